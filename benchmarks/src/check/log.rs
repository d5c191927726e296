//! An engine that notes all that another is asked, and its answers.

use crate::engines::Engine;
use crate::scene::{Scene, Vec2};

#[derive(Default)]
pub struct Log {
    /// Every actor's move, tick after tick.
    pub steps: Vec<Step>,
    pub rays: Vec<Ray>,
    pub blasts: Vec<Blast>,
}

pub struct Step {
    pub from: Vec2,
    pub delta: Vec2,
    pub to: Vec2,
    pub on_floor: bool,
}

pub struct Ray {
    pub origin: Vec2,
    pub delta: Vec2,
    pub hit: Option<f64>,
}

pub struct Blast {
    pub centre: Vec2,
    pub radius: f64,
    pub count: usize,
}

pub struct Logged<E> {
    engine: E,
    centres: Vec<Vec2>,
    pub log: Log,
}

impl<E: Engine> Engine for Logged<E> {
    const NO_GRAVITY_ON_FLOOR: bool = E::NO_GRAVITY_ON_FLOOR;

    fn new(scene: &Scene) -> Self {
        Self { engine: E::new(scene), centres: scene.actors.clone(), log: Log::default() }
    }

    fn move_by(&mut self, actor: usize, delta: Vec2) -> (Vec2, bool) {
        let (to, on_floor) = self.engine.move_by(actor, delta);
        let from = std::mem::replace(&mut self.centres[actor], to);
        self.log.steps.push(Step { from, delta, to, on_floor });
        (to, on_floor)
    }

    fn end_tick(&mut self) {
        self.engine.end_tick();
    }

    fn cast_ray(&mut self, origin: Vec2, delta: Vec2) -> Option<f64> {
        let hit = self.engine.cast_ray(origin, delta);
        self.log.rays.push(Ray { origin, delta, hit });
        hit
    }

    fn count_in_circle(&mut self, centre: Vec2, radius: f64) -> usize {
        let count = self.engine.count_in_circle(centre, radius);
        self.log.blasts.push(Blast { centre, radius, count });
        count
    }
}
