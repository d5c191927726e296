//! Rapier's `KinematicCharacterController` over parentless colliders, with no physics step.

use crate::scene::Scene;
use crate::{Engine, Moved, Rays, Rollback, Vec2};
use rapier2d::control::{CharacterLength, KinematicCharacterController};
use rapier2d::parry::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use rapier2d::parry::query::DefaultQueryDispatcher;
use rapier2d::prelude::*;

const PIXELS_PER_UNIT: f64 = 16.0;

fn vector(v: Vec2) -> Vector {
    Vector::new((v[0] / PIXELS_PER_UNIT) as f32, (v[1] / PIXELS_PER_UNIT) as f32)
}

pub struct Rapier {
    bodies: RigidBodySet,
    colliders: ColliderSet,
    tree: Bvh,
    workspace: BvhWorkspace,
    controller: KinematicCharacterController,
    shape: SharedShape,
    half: Vector,
    /// Each actor's centre, and its collider if it blocks others.
    actors: Vec<(Vector, Option<ColliderHandle>)>,
}

impl Rapier {
    fn queries<'a>(&'a self, filter: QueryFilter<'a>) -> QueryPipeline<'a> {
        let Self { tree: bvh, bodies, colliders, .. } = self;
        QueryPipeline { dispatcher: &DefaultQueryDispatcher, bvh, bodies, colliders, filter }
    }
}

impl Engine for Rapier {
    /// With gravity, the controller stalls on flat floors.
    const NO_GRAVITY_ON_FLOOR: bool = true;

    fn new(scene: &Scene) -> Self {
        let mut colliders = ColliderSet::new();
        let mut add = |min: Vector, half: Vector| {
            colliders.insert(ColliderBuilder::cuboid(half.x, half.y).translation(min + half))
        };
        for solid in &scene.solids {
            add(vector(solid.min), (vector(solid.max) - vector(solid.min)) / 2.0);
        }
        let half = vector(scene.actor_size) / 2.0;
        let actors = scene.actors.iter().map(|&at| (vector(at) + half, scene.top_down.then(|| add(vector(at), half))));
        let actors = actors.collect();
        // The top edges alone are a little faster than the pieces, and much faster than one polyline.
        for [left, right, ..] in scene.pieces().map(|piece| piece.map(vector)) {
            colliders.insert(ColliderBuilder::segment(Vector::ZERO, right - left).translation(left));
        }
        let leaves = colliders.iter().map(|(handle, c)| (handle.into_raw_parts().0 as usize, c.compute_aabb()));
        let tree = Bvh::from_iter(BvhBuildStrategy::Binned, leaves);
        let mut controller =
            KinematicCharacterController { up: -Vector::Y, snap_to_ground: None, ..Default::default() };
        if scene.top_down {
            // Slide along everything.
            (controller.max_slope_climb_angle, controller.min_slope_slide_angle) = (f32::MAX, f32::MIN);
            // Faster than the default of 1e-4, and with far fewer overlaps.
            controller.normal_nudge_factor = 3e-3;
        }
        let mut shape = SharedShape::cuboid(half.x, half.y);
        if !scene.ground.is_empty() {
            shape = SharedShape::capsule_y(half.y - half.x, half.x);
            // Without snapping it is a tenth faster, but hops down every hill.
            controller.snap_to_ground = KinematicCharacterController::default().snap_to_ground;
            // The fastest values that give no overlaps and no false floor flags.
            (controller.normal_nudge_factor, controller.offset) = (3e-3, CharacterLength::Relative(3e-3));
        }
        let (bodies, workspace) = Default::default();
        Self { bodies, colliders, tree, workspace, controller, shape, half, actors }
    }

    fn move_by(&mut self, actor: usize, delta: Vec2) -> Moved {
        let (centre, own) = self.actors[actor];
        let queries = self.queries(QueryFilter { exclude_collider: own, ..Default::default() });
        let pose = Pose::from_translation(centre);
        let moved = self.controller.move_shape(1.0 / 60.0, &queries, &*self.shape, &pose, vector(delta), |_| {});
        let centre = centre + moved.translation;
        self.actors[actor].0 = centre;
        if let Some(own) = own {
            self.colliders[own].set_translation(centre);
            self.tree.insert(Aabb::from_half_extents(centre, self.half), own.into_raw_parts().0);
        }
        let min = centre - self.half;
        Moved { position: [min.x, min.y].map(|v| f64::from(v) * PIXELS_PER_UNIT), on_floor: moved.grounded }
    }

    /// A rebuild pays for itself: it beats both a plain refit and the incremental optimiser that a step runs.
    fn end_tick(&mut self) {
        if self.actors[0].1.is_some() {
            self.tree.rebuild(&mut self.workspace, BvhBuildStrategy::Binned);
            self.tree.refit(&mut self.workspace);
        }
    }
}

impl Rays for Rapier {
    fn cast_ray(&self, origin: Vec2, delta: Vec2) -> Option<f64> {
        let ray = Ray::new(vector(origin), vector(delta));
        self.queries(QueryFilter::default()).cast_ray(&ray, 1.0, true).map(|(_, t)| t.into())
    }
}

/// It clones only the parts that the controller uses, and serialises nothing.
impl Rollback for Rapier {
    type Snapshot = (ColliderSet, Bvh, Vec<(Vector, Option<ColliderHandle>)>);

    fn save(&self, (colliders, tree, actors): &mut Self::Snapshot) {
        colliders.clone_from(&self.colliders);
        tree.clone_from(&self.tree);
        actors.clone_from(&self.actors);
    }

    fn restore(&mut self, (colliders, tree, actors): &Self::Snapshot) {
        self.colliders.clone_from(colliders);
        self.tree.clone_from(tree);
        self.actors.clone_from(actors);
    }
}
