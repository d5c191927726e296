//! Smooth motion between fixed ticks.

use crate::angle::spun;
use crate::sync::Tracked;
use crate::world::CollisionWorld;
use bevy_ecs::prelude::*;
use bevy_math::Vec2;
use bevy_time::{Fixed, Time};
use bevy_transform::components::Transform;

/// Draws a body between where the last two fixed ticks left it, so that it moves and turns smoothly.
///
/// Only its `Transform` is affected, and only from `Update` on: fixed ticks see the true one. A teleport, or a move
/// outside the fixed tick, is shown at once.
#[derive(Component, Debug, Clone, Default)]
pub struct Interpolated {
    from: Option<Stop>,
    to: Option<Stop>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Stop {
    translation: Vec2,
    swept: f64,
    teleports: u32,
}

impl Stop {
    fn now(world: &CollisionWorld, entity: Entity) -> Option<Self> {
        let link = world.links.get(&entity)?;
        Some(Self { translation: link.translation, swept: link.bearing.swept, teleports: link.teleports })
    }
}

pub fn begin_tick(world: Res<CollisionWorld>, mut bodies: Query<(Entity, &mut Interpolated)>) {
    bodies.iter_mut().for_each(|(entity, mut path)| path.from = Stop::now(&world, entity));
}

pub fn end_tick(world: Res<CollisionWorld>, mut bodies: Query<(Entity, &mut Interpolated)>) {
    bodies.iter_mut().for_each(|(entity, mut path)| path.to = Stop::now(&world, entity));
}

type Drawn<'w, 's> = Query<'w, 's, (Entity, &'static Interpolated, &'static mut Tracked, &'static mut Transform)>;

pub fn show_between(world: Res<CollisionWorld>, time: Option<Res<Time<Fixed>>>, bodies: Drawn) {
    show(&world, bodies, time.map(|time| time.overstep_fraction()));
}

/// So that no tick, and no snapshot taken before one, sees a `Transform` that was only for drawing.
pub fn show_true(world: Res<CollisionWorld>, bodies: Drawn) {
    show(&world, bodies, None);
}

fn show(world: &CollisionWorld, mut bodies: Drawn, fraction: Option<f32>) {
    for (entity, path, mut tracked, mut transform) in &mut bodies {
        let Some(now) = Stop::now(world, entity) else { continue };
        let from = path.from.filter(|from| path.to == Some(now) && from.teleports == now.teleports).zip(fraction);
        let rotation = world.links[&entity].bearing.rotation;
        if tracked.written_rotation(&transform, rotation).is_none() {
            let back = from.map_or(0.0, |(from, fraction)| (from.swept - now.swept) * f64::from(1.0 - fraction));
            tracked.show_rotation(&mut transform, spun(rotation, back));
        }
        if tracked.written(&transform, now.translation).is_none() {
            // Unlike `lerp`, this leaves a body that stands still exactly where it is.
            let between =
                |(from, fraction): (Stop, f32)| from.translation + (now.translation - from.translation) * fraction;
            tracked.show(&mut transform, from.map_or(now.translation, between));
        }
    }
}
