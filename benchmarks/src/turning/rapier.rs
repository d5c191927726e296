//! Rapier. Planks are kinematic bodies, which its character controller rides. That controller cannot turn a shape, so
//! cars are dynamic bodies whose velocities are set. Both need a physics step.

use super::TICK;
use super::cars::{self, Cars};
use super::see_saws::{self, HALF, SeeSaws};
use crate::engines::rapier::{colliders, pixels, vector};
use crate::scene::{Scene, Vec2};
use rapier2d::control::{CharacterLength, KinematicCharacterController};
use rapier2d::prelude::*;

fn weightless() -> PhysicsWorld {
    PhysicsWorld { gravity: Vector::ZERO, ..PhysicsWorld::new() }
}

fn cuboid(half: Vec2) -> ColliderBuilder {
    ColliderBuilder::cuboid(vector(half).x, vector(half).y)
}

pub struct RapierSeeSaws {
    world: PhysicsWorld,
    planks: Vec<RigidBodyHandle>,
    controller: KinematicCharacterController,
    shape: Capsule,
    riders: Vec<Vector>,
}

impl SeeSaws for RapierSeeSaws {
    fn new(scene: &Scene) -> Self {
        let (mut world, half) = (weightless(), vector(scene.game.form.half()));
        let plank = |pivot| RigidBodyBuilder::kinematic_position_based().translation(vector(pivot));
        let planks = see_saws::pivots(scene).map(|pivot| world.insert(plank(pivot), cuboid(HALF)).0).collect();
        world.step();
        let controller = KinematicCharacterController {
            up: -Vector::Y,
            // As on a terrain.
            normal_nudge_factor: 3e-3,
            offset: CharacterLength::Relative(3e-3),
            ..Default::default()
        };
        let riders = scene.actors.iter().map(|&at| vector(at)).collect();
        Self { world, planks, controller, shape: Capsule::new_y(half.y - half.x, half.x), riders }
    }

    fn turn(&mut self, angles: &[f64]) {
        for (&plank, &angle) in self.planks.iter().zip(angles) {
            self.world.bodies[plank].set_next_kinematic_rotation(Rotation::new(angle as f32));
        }
        self.world.step();
    }

    fn move_by(&mut self, rider: usize, delta: Vec2) -> (Vec2, bool) {
        let (queries, pose) = (self.world.query_pipeline(), Pose::from_translation(self.riders[rider]));
        let moved = self.controller.move_shape(TICK, &queries, &self.shape, &pose, vector(delta), |_| {});
        self.riders[rider] += moved.translation;
        (pixels(self.riders[rider]), moved.grounded)
    }
}

pub struct RapierCars {
    world: PhysicsWorld,
    cars: Vec<RigidBodyHandle>,
}

impl Cars for RapierCars {
    fn new(scene: &Scene) -> Self {
        let mut world = weightless();
        scene.solids.iter().flat_map(colliders).for_each(|solid| _ = world.insert_collider(solid.friction(0.0), None));
        let shape = cuboid(scene.game.form.half()).friction(0.0);
        let insert = |&at: &Vec2| world.insert(RigidBodyBuilder::dynamic().translation(vector(at)), shape.clone()).0;
        let cars = scene.actors.iter().map(insert).collect();
        // The first step builds the broad phase.
        world.step();
        Self { world, cars }
    }

    fn drive(&mut self, car: usize, delta: Vec2, radians: f64) {
        let body = &mut self.world.bodies[self.cars[car]];
        body.set_linvel(vector(delta) / TICK, true);
        body.set_angvel(radians as f32 / TICK, true);
    }

    fn end_tick(&mut self) {
        self.world.step();
    }

    fn pose(&self, car: usize) -> cars::Pose {
        let body = &self.world.bodies[self.cars[car]];
        cars::Pose { centre: pixels(body.translation()), radians: body.rotation().angle().into() }
    }
}
