//! An app, and short ways to drive it.

pub use bevy_app::prelude::*;
pub use bevy_ecs::prelude::*;
pub use bevy_hydrant::prelude::*;
pub use bevy_math::prelude::*;
pub use bevy_shape::prelude::*;
pub use bevy_time::prelude::*;
pub use bevy_transform::prelude::*;

use bevy_ecs::system::SystemState;
use bevy_time::{TimePlugin, TimeUpdateStrategy};

pub fn app_with(plugin: HydrantPlugin) -> App {
    let mut app = App::new();
    app.add_plugins((TaskPoolPlugin::default(), TimePlugin, TransformPlugin, plugin));
    app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
    // No time passes in the first frame.
    app.update();
    app
}

/// Each `update` is one frame with one fixed tick.
pub fn app() -> App {
    app_with(HydrantPlugin::default())
}

pub fn at(x: f32, y: f32) -> Transform {
    Transform::from_xyz(x, y, 0.0)
}

pub fn square(size: f32) -> Rectangle {
    Rectangle::new(size, size)
}

pub fn walker() -> Body {
    Body::actor(square(10.0)).platformer(Platformer::new())
}

pub trait Drive {
    fn spawn(&mut self, bundle: impl Bundle) -> Entity;
    fn edit<C: Component<Mutability = bevy_ecs::component::Mutable>>(&mut self, entity: Entity) -> Mut<'_, C>;
    /// Does what a system with a `Bodies` parameter could.
    fn bodies<T>(&mut self, system: impl FnOnce(&mut Bodies) -> T) -> T;
    fn translation(&self, entity: Entity) -> Vec2;
    /// Takes the messages so far, as (kind, sensor, body).
    fn sensed(&mut self) -> Vec<(EventKind, Entity, Entity)>;

    fn shift(&mut self, entity: Entity, x: f32, y: f32) -> Moved {
        self.bodies(|bodies| bodies.move_by(entity, vec2(x, y))).unwrap()
    }

    fn position(&mut self, entity: Entity) -> Vec2 {
        self.bodies(|bodies| bodies.position(entity)).unwrap()
    }
}

impl Drive for App {
    fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.world_mut().spawn(bundle).id()
    }

    fn edit<C: Component<Mutability = bevy_ecs::component::Mutable>>(&mut self, entity: Entity) -> Mut<'_, C> {
        self.world_mut().get_mut(entity).unwrap()
    }

    fn bodies<T>(&mut self, system: impl FnOnce(&mut Bodies) -> T) -> T {
        let mut state = SystemState::<Bodies>::new(self.world_mut());
        system(&mut state.get_mut(self.world_mut()).unwrap())
    }

    fn translation(&self, entity: Entity) -> Vec2 {
        self.world().get::<Transform>(entity).unwrap().translation.truncate()
    }

    fn sensed(&mut self) -> Vec<(EventKind, Entity, Entity)> {
        let mut messages = self.world_mut().resource_mut::<Messages<SensorEvent>>();
        messages.drain().map(|event| (event.kind, event.sensor, event.body)).collect()
    }
}
