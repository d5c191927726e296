//! Box2D. Planks are kinematic bodies, and a rider is its capsule mover, to whose move the plank's is added. That mover
//! cannot turn, so cars are dynamic bodies whose velocities are set. Both need a physics step.
//!
//! Safety, for every block here: ids come from the live world, and each pointer outlives the call that takes it.

use super::TICK;
use super::cars::{Cars, Pose};
use super::see_saws::{self, HALF, SeeSaws};
use crate::engines::box2d::{add, vector};
use crate::engines::{Box2d, Engine};
use crate::scene::{Scene, TILE, Vec2};
use boxdd_sys::ffi::*;

const SUB_STEPS: i32 = 4;

unsafe fn add_box(world: b2WorldId, type_: b2BodyType, centre: Vec2, [width, height]: Vec2) -> b2BodyId {
    unsafe {
        let body = b2CreateBody(world, &b2BodyDef { position: vector(centre), type_, ..b2DefaultBodyDef() });
        let mut shape = b2DefaultShapeDef();
        shape.material.friction = 0.0;
        b2CreatePolygonShape(body, &shape, &b2MakeBox(width as f32, height as f32));
        body
    }
}

pub struct Box2dSeeSaws {
    movers: Box2d,
    /// Each with its pivot.
    planks: Vec<(b2BodyId, Vec2)>,
    /// Each one's centre, and whether it is on a floor.
    riders: Vec<(Vec2, bool)>,
}

impl SeeSaws for Box2dSeeSaws {
    fn new(scene: &Scene) -> Self {
        let movers = Box2d::new(scene);
        let plank = |pivot| (unsafe { add_box(movers.world, b2BodyType_b2_kinematicBody, pivot, HALF) }, pivot);
        let riders = scene.actors.iter().map(|&at| (at, false)).collect();
        Self { planks: see_saws::pivots(scene).map(plank).collect(), riders, movers }
    }

    fn turn(&mut self, angles: &[f64]) {
        for (&(plank, pivot), angle) in self.planks.iter().zip(angles) {
            let (s, c) = (*angle as f32).sin_cos();
            unsafe {
                b2Body_SetTargetTransform(plank, b2Transform { p: vector(pivot), q: b2Rot { c, s } }, TICK, true)
            };
        }
        // No body is dynamic, so there is nothing for more sub-steps to solve.
        unsafe { b2World_Step(self.movers.world, TICK, 1) };
    }

    /// It is told which plank is underfoot, which a game would have to find out.
    fn move_by(&mut self, rider: usize, mut delta: Vec2) -> (Vec2, bool) {
        if let (at, true) = self.riders[rider] {
            let carry = unsafe { b2Body_GetWorldPointVelocity(self.planks[see_saws::plank_of(rider)].0, vector(at)) };
            // Gravity would slide an idle mover down the slope.
            let fall = if delta[0] == 0.0 { 0.0 } else { delta[1] };
            delta = [delta[0] + f64::from(carry.x * TICK), fall + f64::from(carry.y * TICK)];
        }
        self.riders[rider] = self.movers.move_by(rider, delta);
        self.riders[rider]
    }
}

pub struct Box2dCars {
    world: b2WorldId,
    cars: Vec<b2BodyId>,
}

impl Cars for Box2dCars {
    fn new(scene: &Scene) -> Self {
        unsafe {
            // The solver's tolerances are in metres. The setting is global, so `drop` puts it back.
            b2SetLengthUnitsPerMeter(TILE as f32);
            let world = b2CreateWorld(&b2WorldDef { gravity: vector([0.0; 2]), ..b2DefaultWorldDef() });
            let ground = b2CreateBody(world, &b2DefaultBodyDef());
            scene.solids.iter().for_each(|solid| add(ground, solid));
            let car = |&at: &Vec2| add_box(world, b2BodyType_b2_dynamicBody, at, scene.game.form.half());
            let cars = scene.actors.iter().map(car).collect();
            b2World_RebuildStaticTree(world);
            // The first step finds every pair.
            b2World_Step(world, TICK, SUB_STEPS);
            Self { world, cars }
        }
    }

    fn drive(&mut self, car: usize, delta: Vec2, radians: f64) {
        unsafe {
            b2Body_SetLinearVelocity(self.cars[car], vector(delta.map(|v| v / f64::from(TICK))));
            b2Body_SetAngularVelocity(self.cars[car], radians as f32 / TICK);
        }
    }

    fn end_tick(&mut self) {
        unsafe { b2World_Step(self.world, TICK, SUB_STEPS) }
    }

    fn pose(&self, car: usize) -> Pose {
        let b2Transform { p, q } = unsafe { b2Body_GetTransform(self.cars[car]) };
        Pose { centre: [p.x, p.y].map(f64::from), radians: q.s.atan2(q.c).into() }
    }
}

impl Drop for Box2dCars {
    fn drop(&mut self) {
        unsafe {
            b2DestroyWorld(self.world);
            b2SetLengthUnitsPerMeter(1.0);
        }
    }
}
