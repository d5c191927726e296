//! Box2D's capsule mover: gather planes, solve, cast, and repeat. It has no box mover, so a box is the capsule inside it.
//!
//! Safety, for every block here: ids come from the live world, and each pointer outlives the call that takes it.

use super::{Engine, Likeness, Rollback};
use crate::game::{Call, Game};
use crate::scene::{Scene, Solid, Vec2};
use boxdd_sys::ffi::*;
use std::ffi::c_void;

const ITERATIONS: usize = 5;
const ORIGIN: b2Vec2 = b2Vec2 { x: 0.0, y: 0.0 };
const UPRIGHT: b2Rot = b2Rot { c: 1.0, s: 0.0 };
const EVERYTHING: b2QueryFilter = b2QueryFilter { categoryBits: 1, maskBits: u64::MAX };

/// One pixel to the unit: as fast as 16, and the mover's slop of 0.005 units then counts as no overlap.
pub fn vector(v: Vec2) -> b2Vec2 {
    b2Vec2 { x: v[0] as f32, y: v[1] as f32 }
}

pub struct Box2d {
    pub world: b2WorldId,
    capsule: b2Capsule,
    /// Each actor's centre, and its body and shape if it blocks others.
    actors: Vec<(b2Vec2, Option<(b2BodyId, b2ShapeId)>)>,
    gathered: Gathered,
    call: Call,
}

#[derive(Default)]
struct Gathered {
    own_shape: Option<i32>,
    planes: Vec<b2CollisionPlane>,
}

unsafe extern "C" fn gather(shape: b2ShapeId, result: *const b2PlaneResult, context: *mut c_void) -> bool {
    let (gathered, plane) = unsafe { (&mut *context.cast::<Gathered>(), (*result).plane) };
    if gathered.own_shape != Some(shape.index1) {
        gathered.planes.push(b2CollisionPlane { plane, pushLimit: f32::MAX, push: 0.0, clipVelocity: true });
    }
    true
}

unsafe extern "C" fn count(_: b2ShapeId, context: *mut c_void) -> bool {
    unsafe { *context.cast::<usize>() += 1 };
    true
}

pub unsafe fn add(ground: b2BodyId, solid: &Solid) {
    unsafe {
        let shape = b2DefaultShapeDef();
        match *solid {
            Solid::Box(centre, [w, h], angle) => {
                let turn = b2Rot { c: angle.cos() as f32, s: angle.sin() as f32 };
                b2CreatePolygonShape(ground, &shape, &b2MakeOffsetBox(w as f32, h as f32, vector(centre), turn));
            }
            Solid::Circle(centre, radius) => {
                b2CreateCircleShape(ground, &shape, &b2Circle { center: vector(centre), radius: radius as f32 });
            }
            Solid::Ground([left, right, ..]) => {
                b2CreateSegmentShape(ground, &shape, &b2Segment { point1: vector(left), point2: vector(right) });
            }
            Solid::Outline(ref points) => {
                for (&a, &b) in points.iter().zip(points.iter().cycle().skip(1)) {
                    b2CreateSegmentShape(ground, &shape, &b2Segment { point1: vector(a), point2: vector(b) });
                }
            }
        }
    }
}

impl Engine for Box2d {
    const LIKENESS: Likeness = Likeness { rounds_boxes: true, splits_outlines: true };

    fn new(scene: &Scene) -> Self {
        let Game { form, call, actors_block, .. } = scene.game;
        let half = form.half();
        let b2Vec2 { x: radius, y: reach } = vector([half[0], half[1] - half[0]]);
        let capsule = b2Capsule { center1: b2Vec2 { x: 0.0, y: -reach }, center2: b2Vec2 { x: 0.0, y: reach }, radius };
        unsafe {
            let (world, shape) = (b2CreateWorld(&b2DefaultWorldDef()), b2DefaultShapeDef());
            let body = |position, type_| b2CreateBody(world, &b2BodyDef { position, type_, ..b2DefaultBodyDef() });
            let ground = body(ORIGIN, b2BodyType_b2_staticBody);
            scene.solids.iter().for_each(|solid| add(ground, solid));
            let own_shape = |own| match reach {
                0.0 => b2CreateCircleShape(own, &shape, &b2Circle { center: ORIGIN, radius }),
                _ => b2CreateCapsuleShape(own, &shape, &capsule),
            };
            let actors = scene.actors.iter().map(|&at| {
                let own = actors_block.then(|| body(vector(at), b2BodyType_b2_kinematicBody));
                (vector(at), own.map(|own| (own, own_shape(own))))
            });
            let actors = actors.collect();
            b2World_RebuildStaticTree(world);
            Self { world, capsule, actors, gathered: Gathered::default(), call }
        }
    }

    fn move_by(&mut self, actor: usize, delta: Vec2) -> (Vec2, bool) {
        let ((mut at, own), delta, gathered) = (self.actors[actor], vector(delta), &mut self.gathered);
        let goal = b2Vec2 { x: at.x + delta.x, y: at.y + delta.y };
        gathered.own_shape = own.map(|(_, shape)| shape.index1);
        // When to stop iterating. The coarse value is faster in a crowd, but snags on floors.
        let tolerance = if own.is_some() { 0.16 } else { 0.01 };
        for _ in 0..ITERATIONS {
            let mut step = b2Vec2 { x: goal.x - at.x, y: goal.y - at.y };
            gathered.planes.clear();
            if self.call != Call::Stop {
                unsafe {
                    b2World_CollideMover(
                        self.world,
                        at,
                        &self.capsule,
                        EVERYTHING,
                        Some(gather),
                        (&raw mut *gathered).cast(),
                    );
                    step = b2SolvePlanes(step, gathered.planes.as_mut_ptr(), gathered.planes.len() as i32).translation;
                }
            }
            let fraction = unsafe { b2World_CastMover(self.world, at, &self.capsule, step, EVERYTHING) };
            at = b2Vec2 { x: at.x + step.x * fraction, y: at.y + step.y * fraction };
            if self.call == Call::Stop
                || (step.x * step.x + step.y * step.y) * fraction * fraction < tolerance * tolerance
            {
                break;
            }
        }
        self.actors[actor].0 = at;
        if let Some((body, _)) = own {
            unsafe { b2Body_SetTransform(body, at, UPRIGHT) };
        }
        ([at.x, at.y].map(f64::from), gathered.planes.iter().any(|p| p.plane.normal.y < -0.7))
    }

    fn cast_ray(&mut self, origin: Vec2, delta: Vec2) -> Option<f64> {
        let result = unsafe { b2World_CastRayClosest(self.world, vector(origin), vector(delta), EVERYTHING) };
        result.hit.then_some(result.fraction.into())
    }

    fn count_in_circle(&mut self, centre: Vec2, radius: f64) -> usize {
        let mut found = 0usize;
        unsafe {
            let proxy = b2MakeProxy(&ORIGIN, 1, radius as f32);
            b2World_OverlapShape(self.world, vector(centre), &proxy, EVERYTHING, Some(count), (&raw mut found).cast());
        }
        found
    }
}

/// Box2D's own snapshot, into a buffer that is kept, so that its size is not asked for each time.
impl Rollback for Box2d {
    type Snapshot = (Vec<u8>, Vec<b2Vec2>);

    fn save(&self, (image, centres): &mut Self::Snapshot) {
        let write =
            |image: &mut Vec<u8>| unsafe { b2World_Snapshot(self.world, image.as_mut_ptr(), image.len() as i32) };
        let (room, size) = (image.len(), write(image) as usize);
        image.resize(size, 0);
        if size > room {
            write(image);
        }
        centres.clear();
        centres.extend(self.actors.iter().map(|actor| actor.0));
    }

    fn restore(&mut self, (image, centres): &Self::Snapshot) {
        assert!(unsafe { b2World_Restore(self.world, image.as_ptr(), image.len() as i32) }, "the image is refused");
        self.actors.iter_mut().zip(centres).for_each(|(actor, &centre)| actor.0 = centre);
    }
}

impl Drop for Box2d {
    fn drop(&mut self) {
        unsafe { b2DestroyWorld(self.world) }
    }
}
