//! Times 2D movement engines on the same scenes and inputs. Lengths are pixels, y is down.
//!
//! To add an engine, implement [`Engine`] (and [`Rays`] and [`Rollback`]) and add its rows in `main.rs`.

pub mod chart;
pub mod check;
pub mod check_slopes;
pub mod engines {
    pub mod box2d;
    pub mod floor;
    pub mod hydrant;
    pub mod rapier;
}
pub mod growth;
mod heap;
pub mod js;
pub mod level_load;
pub mod report;
pub mod scene;
pub mod stage;
pub mod workload;

use scene::Scene;

pub type Vec2 = [f64; 2];

#[derive(Clone, Copy)]
pub struct Moved {
    /// The actor's minimum corner.
    pub position: Vec2,
    pub on_floor: bool,
}

pub trait Engine {
    /// Whether actors are capsules inscribed in their boxes, so that the checker judges the right shape.
    const ROUND: bool = false;
    /// Whether to ask for no fall while on a floor.
    const NO_GRAVITY_ON_FLOOR: bool = false;

    /// Not timed.
    fn new(scene: &Scene) -> Self;
    fn move_by(&mut self, actor: usize, delta: Vec2) -> Moved;
    /// Index upkeep, timed.
    fn end_tick(&mut self) {}
}

pub trait Rays: Engine {
    /// The fraction of `delta` at which the ray first hits a solid.
    fn cast_ray(&self, origin: Vec2, delta: Vec2) -> Option<f64>;
}

/// Saves and restores the whole world in memory, by the quickest means that the engine has.
pub trait Rollback: Engine {
    type Snapshot: Default;
    /// `snapshot` is used again and again, so that its memory can be.
    fn save(&self, snapshot: &mut Self::Snapshot);
    fn restore(&mut self, snapshot: &Self::Snapshot);
}
