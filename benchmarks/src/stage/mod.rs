//! Scenes with more in them than the peers' harnesses have, to show that Hydrant's speed on `tiles` is general.

mod check;
mod dressed;
mod level;

use crate::check::Faults;
use crate::scene::{Rect, Scene};
use crate::workload::run_and_jump;
use crate::{Engine, Moved, Vec2};
use hydrant::{Body, BodyId, Platformer, World};

pub use dressed::{metres, mixed};
pub use level::level;

const ACTOR_SIZE: Vec2 = [12.0, 14.0];
/// A layer that no scenery is on.
const WALKERS: u32 = 1 << 31;

/// All that the actors move among.
#[derive(Clone)]
pub struct Stage {
    scenery: World,
    /// The world's units in one of the driver's pixels.
    scale: f64,
    platforms: Vec<Platform>,
}

/// A solid that goes to and fro, in the driver's pixels.
#[derive(Clone, Copy)]
struct Platform {
    start: Rect,
    velocity: Vec2,
}

impl Platform {
    const TICKS_EACH_WAY: usize = 64;

    fn offset(&self, tick: usize) -> Vec2 {
        let phase = tick % (2 * Self::TICKS_EACH_WAY);
        self.velocity.map(|speed| speed * phase.min(2 * Self::TICKS_EACH_WAY - phase) as f64)
    }
}

impl Stage {
    fn into_scene(self, actors: Vec<Vec2>) -> Scene {
        Scene { actors, actor_size: ACTOR_SIZE, stage: Some(self), ..Scene::default() }
    }

    fn rect(&self, Rect { min, max }: Rect) -> hydrant::Rect {
        let [x, y, width, height] = [min[0], min[1], max[0] - min[0], max[1] - min[1]].map(|v| v * self.scale);
        hydrant::Rect::new(x, y, width, height)
    }
}

/// Drives a scene that has a stage just as `tiles` is driven.
pub fn run(scene: &Scene, faults: Option<&mut Faults>) -> f64 {
    run_and_jump::<Staged>(scene, faults, check::moves)
}

struct Staged {
    world: World,
    scale: f64,
    inverse_scale: f64,
    actors: Vec<BodyId>,
    platforms: Vec<(BodyId, Platform)>,
    tick: usize,
    events: usize,
}

impl Engine for Staged {
    fn new(scene: &Scene) -> Self {
        let stage = scene.stage.as_ref().expect("the scene has a stage");
        let mut world = stage.scenery.clone();
        let mut insert = |body| world.insert(body).expect("the body is valid");
        let platforms = stage.platforms.iter().map(|&it| (insert(Body::solid(stage.rect(it.start))), it)).collect();
        let actor = |&at| Body::actor(stage.rect(Rect::new(at, ACTOR_SIZE))).platformer(Platformer::new());
        let actors = scene.actors.iter().map(|at| insert(actor(at).layer(WALKERS).mask(!WALKERS))).collect();
        Self { world, scale: stage.scale, inverse_scale: 1.0 / stage.scale, actors, platforms, tick: 0, events: 0 }
    }

    #[inline]
    fn move_by(&mut self, actor: usize, delta: Vec2) -> Moved {
        let moved = self.world.move_by(self.actors[actor], delta.map(|v| v * self.scale)).expect("the move is valid");
        Moved { position: (moved.position * self.inverse_scale).into(), on_floor: moved.touching.floor }
    }

    fn end_tick(&mut self) {
        for (body, platform) in &self.platforms {
            let (from, to) = (platform.offset(self.tick), platform.offset(self.tick + 1));
            self.world.move_by(*body, [0, 1].map(|a| (to[a] - from[a]) * self.scale)).expect("the move is valid");
        }
        self.tick += 1;
        self.events += std::iter::from_fn(|| self.world.next_event()).count();
    }
}

#[test]
fn actors_set_off_the_sensors_of_each_stage() {
    for scene in [mixed(), metres(), level(None).unwrap()] {
        let mut staged = Staged::new(&scene);
        staged.end_tick();
        staged.events = 0;
        (0..scene.actors.len()).for_each(|actor| _ = staged.move_by(actor, [20.0, 100.0]));
        staged.end_tick();
        assert!(staged.events > 20, "{}", staged.events);
    }
}
