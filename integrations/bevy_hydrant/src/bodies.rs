//! The system parameter, and how it knows of entities that were spawned or despawned a moment ago.

use crate::body::Body;
use crate::frame::Frame;
use crate::sync::Tracked;
use crate::world::{Arrival, CollisionWorld};
use bevy_ecs::change_detection::Tick;
use bevy_ecs::entity::{EntityHashMap, EntityHashSet};
use bevy_ecs::prelude::*;
use bevy_ecs::system::{SystemAccess, SystemMeta, SystemParam, SystemParamValidationError};
use bevy_ecs::world::unsafe_world_cell::UnsafeWorldCell;
use bevy_transform::components::Transform;
use std::ops::{Deref, DerefMut};

/// The system parameter that moves bodies and asks about them. Its methods are those of [`CollisionWorld`].
///
/// It sees every spawn and despawn whose command has been applied, even earlier in the same tick. It borrows no
/// component, so a system can have any query beside it.
pub struct Bodies<'w>(ResMut<'w, CollisionWorld>);

impl Deref for Bodies<'_> {
    type Target = CollisionWorld;

    fn deref(&self) -> &CollisionWorld {
        &self.0
    }
}

impl DerefMut for Bodies<'_> {
    fn deref_mut(&mut self) -> &mut CollisionWorld {
        &mut self.0
    }
}

type Resources = (ResMut<'static, CollisionWorld>, ResMut<'static, News>);

// The derive has no way to run code as the parameter is fetched.
// SAFETY: `Resources` registers all access, and is all that is fetched.
unsafe impl SystemParam for Bodies<'_> {
    type State = <Resources as SystemParam>::State;
    type Item<'w, 's> = Bodies<'w>;

    fn init_state(world: &mut World) -> Self::State {
        Resources::init_state(world)
    }

    fn init_access(state: &Self::State, meta: &mut SystemMeta, access: &mut SystemAccess, world: &mut World) {
        Resources::init_access(state, meta, access, world);
    }

    unsafe fn get_param<'w>(
        state: &mut Self::State,
        meta: &SystemMeta,
        world: UnsafeWorldCell<'w>,
        tick: Tick,
    ) -> Result<Bodies<'w>, SystemParamValidationError> {
        // SAFETY: the caller's promises about this parameter are the same ones about `Resources`.
        let (mut world, mut news) = unsafe { Resources::get_param(state, meta, world, tick) }?;
        if !(news.gone.is_empty() && news.arrivals.is_empty()) {
            world.dismiss(news.gone.drain());
            world.admit(news.arrivals.drain().map(|(_, arrival)| arrival).collect());
        }
        Ok(Bodies(world))
    }
}

/// What came and went since the last sync. A sync discards it and looks for itself, so that the spawns and despawns
/// with which a rollback restores entities never touch the restored world.
#[derive(Resource, Default)]
pub struct News {
    arrivals: EntityHashMap<Arrival>,
    gone: EntityHashSet,
    spawn_count: u64,
}

impl News {
    pub fn clear(&mut self) {
        self.arrivals.clear();
        self.gone.clear();
    }
}

/// An entity may be given its place after its body, so each of the three components renews its arrival.
pub fn note_arrival(
    inserted: On<Insert<(Body, Transform, ChildOf)>>,
    mut bodies: Query<(&Body, &Transform, &mut Tracked)>,
    places: Query<(&Transform, Has<Body>)>,
    parents: Query<&ChildOf>,
    world: Res<CollisionWorld>,
    mut news: ResMut<News>,
) {
    let entity = inserted.entity;
    let Ok((body, transform, mut tracked)) = bodies.get_mut(entity) else { return };
    if tracked.spawn_number == 0 {
        news.spawn_count += 1;
        let (shown, shown_rotation) = (transform.translation.truncate(), transform.rotation);
        *tracked = Tracked { shown, shown_rotation, spawn_number: news.spawn_count };
    }
    news.gone.remove(&entity);
    if world.body_id(entity).is_none() {
        let frame = Frame::new(
            parents.iter_ancestors(entity),
            |ancestor| places.get(ancestor).ok().map(|place| world.true_transform(ancestor, place.0)),
            |ancestor| world.body_id(ancestor).is_some() || places.get(ancestor).is_ok_and(|place| place.1),
        );
        news.arrivals.insert(entity, tracked.arrival(entity, body, frame, *transform));
    }
}

pub fn note_departure<C: Component>(removed: On<Remove<C>>, mut news: ResMut<News>) {
    news.arrivals.remove(&removed.entity);
    news.gone.insert(removed.entity);
}
