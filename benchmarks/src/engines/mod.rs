//! Each engine as a game would call it. The peers have the best settings found for them.
//!
//! To add one, implement [`Engine`] and [`Rollback`], and name it in `workload.rs`.

pub mod box2d;
mod floor;
pub mod hydrant;
pub mod rapier;
mod staged;

use crate::scene::{Scene, Vec2};

pub use self::{box2d::Box2d, floor::Floor, hydrant::Hydrant, rapier::Rapier, staged::Staged};

pub trait Engine {
    /// Whether to ask for no fall while on a floor.
    const NO_GRAVITY_ON_FLOOR: bool = false;
    const LIKENESS: Likeness = Likeness::EXACT;

    /// Not timed.
    fn new(scene: &Scene) -> Self;
    /// Gives the new centre, and whether it is on a floor.
    fn move_by(&mut self, actor: usize, delta: Vec2) -> (Vec2, bool);
    /// Index upkeep, timed.
    fn end_tick(&mut self) {}
    /// The fraction of `delta` at which the ray first hits a solid.
    fn cast_ray(&mut self, origin: Vec2, delta: Vec2) -> Option<f64>;
    /// How many things overlap the circle.
    fn count_in_circle(&mut self, centre: Vec2, radius: f64) -> usize;
}

/// How an engine's shapes differ from the scene's, so that the checker judges it by its own.
#[derive(Clone, Copy)]
pub struct Likeness {
    /// A box actor is the capsule inside it.
    pub rounds_boxes: bool,
    /// Each edge of an outline is a thing of its own.
    pub splits_outlines: bool,
}

impl Likeness {
    pub const EXACT: Self = Self { rounds_boxes: false, splits_outlines: false };
}

/// Saves and restores the whole world in memory, by the quickest means that the engine has.
pub trait Rollback: Engine {
    type Snapshot: Default;
    /// `snapshot` is used again and again, so that its memory can be.
    fn save(&self, snapshot: &mut Self::Snapshot);
    fn restore(&mut self, snapshot: &Self::Snapshot);
}
