//! Box2D's capsule mover: gather planes, solve, cast, and repeat. The world is never stepped.
//!
//! Safety, for every block here: ids come from the live world, and each pointer outlives the call that takes it.

use crate::scene::Scene;
use crate::{Engine, Moved, Rays, Rollback, Vec2};
use boxdd_sys::ffi::*;
use std::ffi::c_void;

const ITERATIONS: usize = 5;
const ORIGIN: b2Vec2 = b2Vec2 { x: 0.0, y: 0.0 };
const EVERYTHING: b2QueryFilter = b2QueryFilter { categoryBits: 1, maskBits: u64::MAX };

/// One pixel to the unit: as fast as 16, and the mover's slop of 0.005 units then counts as no overlap.
fn vector(v: Vec2) -> b2Vec2 {
    b2Vec2 { x: v[0] as f32, y: v[1] as f32 }
}

pub struct Box2d {
    world: b2WorldId,
    capsule: b2Capsule,
    half: Vec2,
    /// Each actor's centre, and its body and shape if it blocks others.
    actors: Vec<(b2Vec2, Option<(b2BodyId, b2ShapeId)>)>,
    gathered: Gathered,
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

impl Engine for Box2d {
    const ROUND: bool = true;

    fn new(scene: &Scene) -> Self {
        let half = scene.actor_size.map(|v| v / 2.0);
        let b2Vec2 { x: radius, y: reach } = vector([half[0], half[1] - half[0]]);
        let capsule = b2Capsule { center1: b2Vec2 { x: 0.0, y: -reach }, center2: b2Vec2 { x: 0.0, y: reach }, radius };
        unsafe {
            let (world, shape) = (b2CreateWorld(&b2DefaultWorldDef()), b2DefaultShapeDef());
            let body = |position, type_| b2CreateBody(world, &b2BodyDef { position, type_, ..b2DefaultBodyDef() });
            let ground = body(ORIGIN, b2BodyType_b2_staticBody);
            for solid in &scene.solids {
                let size = vector([0, 1].map(|a| (solid.max[a] - solid.min[a]) / 2.0));
                let centre = vector([0, 1].map(|a| (solid.max[a] + solid.min[a]) / 2.0));
                b2CreatePolygonShape(
                    ground,
                    &shape,
                    &b2MakeOffsetBox(size.x, size.y, centre, b2Rot { c: 1.0, s: 0.0 }),
                );
            }
            // The top edges alone are a little faster than the pieces.
            for [point1, point2, ..] in scene.pieces().map(|piece| piece.map(vector)) {
                b2CreateSegmentShape(ground, &shape, &b2Segment { point1, point2 });
            }
            let actors = scene.actors.iter().map(|at| {
                let centre = vector([at[0] + half[0], at[1] + half[1]]);
                let own = scene.top_down.then(|| body(centre, b2BodyType_b2_kinematicBody));
                (centre, own.map(|own| (own, b2CreateCircleShape(own, &shape, &b2Circle { center: ORIGIN, radius }))))
            });
            let actors = actors.collect();
            b2World_RebuildStaticTree(world);
            Self { world, capsule, half, actors, gathered: Gathered::default() }
        }
    }

    fn move_by(&mut self, actor: usize, delta: Vec2) -> Moved {
        let ((mut at, own), delta, gathered) = (self.actors[actor], vector(delta), &mut self.gathered);
        let goal = b2Vec2 { x: at.x + delta.x, y: at.y + delta.y };
        gathered.own_shape = own.map(|(_, shape)| shape.index1);
        // When to stop iterating. The coarse value is faster in a crowd, but snags on floors.
        let tolerance = if own.is_some() { 0.16 } else { 0.01 };
        for _ in 0..ITERATIONS {
            gathered.planes.clear();
            let (step, fraction) = unsafe {
                b2World_CollideMover(
                    self.world,
                    at,
                    &self.capsule,
                    EVERYTHING,
                    Some(gather),
                    (&raw mut *gathered).cast(),
                );
                let left = b2Vec2 { x: goal.x - at.x, y: goal.y - at.y };
                let step = b2SolvePlanes(left, gathered.planes.as_mut_ptr(), gathered.planes.len() as i32).translation;
                (step, b2World_CastMover(self.world, at, &self.capsule, step, EVERYTHING))
            };
            at = b2Vec2 { x: at.x + step.x * fraction, y: at.y + step.y * fraction };
            if (step.x * step.x + step.y * step.y) * fraction * fraction < tolerance * tolerance {
                break;
            }
        }
        self.actors[actor].0 = at;
        if let Some((body, _)) = own {
            unsafe { b2Body_SetTransform(body, at, b2Rot { c: 1.0, s: 0.0 }) };
        }
        let position = [0, 1].map(|a| f64::from([at.x, at.y][a]) - self.half[a]);
        Moved { position, on_floor: gathered.planes.iter().any(|p| p.plane.normal.y < -0.7) }
    }
}

impl Rays for Box2d {
    fn cast_ray(&self, origin: Vec2, delta: Vec2) -> Option<f64> {
        let result = unsafe { b2World_CastRayClosest(self.world, vector(origin), vector(delta), EVERYTHING) };
        result.hit.then_some(result.fraction.into())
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
