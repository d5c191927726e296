//! Hydrant: `turn_by` for a plank, and a move with a turn for a car.

use super::cars::{Cars, Pose};
use super::see_saws::{self, HALF, SeeSaws};
use crate::engines::{Engine, Hydrant};
use crate::scene::{Scene, Vec2};
use hydrant::{Body, BodyId, MoveOptions, Origin, Rect};

pub struct HydrantSeeSaws {
    riders: Hydrant,
    /// Each with its angle.
    planks: Vec<(BodyId, f64)>,
}

impl SeeSaws for HydrantSeeSaws {
    fn new(scene: &Scene) -> Self {
        let mut riders = Hydrant::new(scene);
        let plank = Body::solid(Rect::new(0.0, 0.0, 2.0 * HALF[0], 2.0 * HALF[1])).origin(Origin::Center);
        let insert = |pivot: Vec2| (riders.world.insert(plank.clone().at(pivot)).unwrap(), 0.0);
        Self { planks: see_saws::pivots(scene).map(insert).collect(), riders }
    }

    fn turn(&mut self, angles: &[f64]) {
        for ((plank, angle), goal) in self.planks.iter_mut().zip(angles) {
            *angle += self.riders.world.turn_by(*plank, goal.to_degrees() - *angle).unwrap().turned;
        }
    }

    fn move_by(&mut self, rider: usize, delta: Vec2) -> (Vec2, bool) {
        self.riders.move_by(rider, delta)
    }
}

pub struct HydrantCars(Hydrant);

impl Cars for HydrantCars {
    fn new(scene: &Scene) -> Self {
        Self(Hydrant::new(scene))
    }

    fn drive(&mut self, car: usize, delta: Vec2, radians: f64) {
        let Hydrant { world, actors, .. } = &mut self.0;
        world.move_with(actors[car], delta, MoveOptions::new().turn(radians.to_degrees())).unwrap();
    }

    fn pose(&self, car: usize) -> Pose {
        let (world, car) = (&self.0.world, self.0.actors[car]);
        Pose { centre: world.position(car).unwrap().into(), radians: world.angle(car).unwrap().to_radians() }
    }
}
