//! Rapier's `KinematicCharacterController` over parentless colliders, with no physics step.

use super::{Engine, Likeness, Rollback};
use crate::game::{Call, Form, Game};
use crate::scene::{Scene, Solid, Vec2};
use rapier2d::control::{CharacterLength, KinematicCharacterController};
use rapier2d::parry::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use rapier2d::parry::query::{DefaultQueryDispatcher, ShapeCastOptions};
use rapier2d::prelude::*;

const PIXELS_PER_UNIT: f64 = 16.0;

fn length(pixels: f64) -> f32 {
    (pixels / PIXELS_PER_UNIT) as f32
}

pub fn vector(v: Vec2) -> Vector {
    Vector::new(length(v[0]), length(v[1]))
}

pub fn pixels(v: Vector) -> Vec2 {
    [v.x, v.y].map(|v| f64::from(v) * PIXELS_PER_UNIT)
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
    call: Call,
}

/// An outline is given as separate segments, its fastest form.
pub fn colliders(solid: &Solid) -> Vec<ColliderBuilder> {
    let segment =
        |(&a, &b): (&Vec2, &Vec2)| ColliderBuilder::segment(Vector::ZERO, vector(b) - vector(a)).translation(vector(a));
    match *solid {
        Solid::Box(centre, [w, h], angle) => {
            vec![ColliderBuilder::cuboid(length(w), length(h)).translation(vector(centre)).rotation(angle as f32)]
        }
        Solid::Circle(centre, radius) => vec![ColliderBuilder::ball(length(radius)).translation(vector(centre))],
        Solid::Ground([left, right, ..]) => vec![segment((&left, &right))],
        Solid::Outline(ref points) => points.iter().zip(points.iter().cycle().skip(1)).map(segment).collect(),
    }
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
    const LIKENESS: Likeness = Likeness { rounds_boxes: false, splits_outlines: true };

    fn new(scene: &Scene) -> Self {
        let Game { form, call, actors_block, .. } = scene.game;
        let is_platformer = scene.game.is_platformer();
        let mut set = ColliderSet::new();
        scene.solids.iter().flat_map(colliders).for_each(|collider| _ = set.insert(collider));
        let half = vector(form.half());
        let shape = match form {
            Form::Box(_) => SharedShape::cuboid(half.x, half.y),
            Form::Circle(_) => SharedShape::ball(half.x),
            Form::Capsule(_) => SharedShape::capsule_y(half.y - half.x, half.x),
        };
        let mut own = |at| actors_block.then(|| set.insert(ColliderBuilder::new(shape.clone()).translation(at)));
        let actors = scene.actors.iter().map(|&at| (vector(at), own(vector(at)))).collect();
        let leaves = set.iter().map(|(handle, c)| (handle.into_raw_parts().0 as usize, c.compute_aabb()));
        let tree = Bvh::from_iter(BvhBuildStrategy::Binned, leaves);
        let mut controller = KinematicCharacterController { up: -Vector::Y, ..Default::default() };
        let is_flat = !scene.tiles.is_empty();
        if !is_platformer || is_flat || call == Call::NoSnap {
            controller.snap_to_ground = None;
        }
        if !is_platformer {
            // Slide along everything. The nudge is faster than the default of 1e-4, and gives far fewer overlaps.
            (controller.max_slope_climb_angle, controller.min_slope_slide_angle) = (f32::MAX, f32::MIN);
            controller.normal_nudge_factor = 3e-3;
        } else if !is_flat {
            // The fastest values that give no overlaps on a terrain.
            (controller.normal_nudge_factor, controller.offset) = (3e-3, CharacterLength::Relative(3e-3));
        }
        let (bodies, workspace) = Default::default();
        Self { bodies, colliders: set, tree, workspace, controller, shape, half, actors, call }
    }

    fn move_by(&mut self, actor: usize, delta: Vec2) -> (Vec2, bool) {
        let (centre, own) = self.actors[actor];
        let keep = |_: ColliderHandle, collider: &Collider| collider.user_data != 7;
        let filter = QueryFilter { exclude_collider: own, ..Default::default() };
        let queries = self.queries(if self.call == Call::Callback { filter.predicate(&keep) } else { filter });
        let (pose, delta) = (Pose::from_translation(centre), vector(delta));
        let (by, on_floor) = if self.call == Call::Stop {
            let options =
                ShapeCastOptions { max_time_of_impact: 1.0, stop_at_penetration: false, ..Default::default() };
            let hit = queries.cast_shape(&pose, delta, &*self.shape, options);
            (delta * hit.map_or(1.0, |hit| hit.1.time_of_impact * 0.99), false)
        } else {
            let moved = self.controller.move_shape(1.0 / 60.0, &queries, &*self.shape, &pose, delta, |_| {});
            (moved.translation, moved.grounded)
        };
        let centre = centre + by;
        self.actors[actor].0 = centre;
        if let Some(own) = own {
            self.colliders[own].set_translation(centre);
            self.tree.insert(Aabb::from_half_extents(centre, self.half), own.into_raw_parts().0);
        }
        (pixels(centre), on_floor)
    }

    /// A rebuild pays for itself: it beats both a plain refit and the incremental optimiser that a step runs.
    fn end_tick(&mut self) {
        if self.actors[0].1.is_some() {
            self.tree.rebuild(&mut self.workspace, BvhBuildStrategy::Binned);
            self.tree.refit(&mut self.workspace);
        }
    }

    fn cast_ray(&mut self, origin: Vec2, delta: Vec2) -> Option<f64> {
        let ray = Ray::new(vector(origin), vector(delta));
        self.queries(QueryFilter::default()).cast_ray(&ray, 1.0, true).map(|(_, time)| time.into())
    }

    fn count_in_circle(&mut self, centre: Vec2, radius: f64) -> usize {
        let (queries, ball) = (self.queries(QueryFilter::default()), Ball::new(length(radius)));
        queries.intersect_shape(Pose::from_translation(vector(centre)), &ball).count()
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
