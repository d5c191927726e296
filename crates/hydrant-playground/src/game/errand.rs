//! The path on which a click has sent a dog.

use std::collections::VecDeque;

use hydrant::{BodyId, Vector, World};
use hydrant_paths::Pathfinder;

use crate::error::Result;

#[derive(Debug, Clone, Default)]
pub struct Errand {
    paths: Pathfinder,
    /// The places that the dog's origin has yet to reach.
    pub points: VecDeque<Vector>,
    /// Whether they end where the click was, and not just as near as can be.
    pub is_complete: bool,
}

impl Errand {
    /// `goal` is for the dog's centre.
    pub fn start(&mut self, world: &World, dog: BodyId, goal: Vector) -> Result<()> {
        let (origin, center) = world.position(dog).zip(world.center(dog)).unwrap_or_default();
        let path = self.paths.find(world, dog, goal + (origin - center))?;
        (self.points, self.is_complete) = (path.points.into(), path.complete);
        Ok(())
    }

    /// The next tick's move from `place`, which stops at the next point so that no corner is cut.
    pub fn next_move(&mut self, place: Vector, speed: f64) -> Vector {
        while self.points.pop_front_if(|point| *point == place).is_some() {}
        let way = self.points.front().map_or(Vector::ZERO, |&point| point - place);
        if way.length() > speed { way.normalized() * speed } else { way }
    }
}
