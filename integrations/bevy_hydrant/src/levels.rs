//! Tiled and LDtk levels as entities.

use crate::events::Cause;
use crate::frame::Frame;
use crate::sync::{Adopted, Tracked};
use crate::world::CollisionWorld;
use bevy_ecs::prelude::*;
use bevy_math::Vec2;
use bevy_transform::components::Transform;
use hydrant::{BodyId, IntoVector};
use hydrant_levels::{Level, Placed, Placement, Rules, Source};
use std::sync::Arc;

/// On an entity that a level was inserted into.
#[derive(Component, Debug, Clone)]
#[non_exhaustive]
pub struct PlacedLevel {
    /// The level, with its objects and properties.
    pub level: Arc<Level>,
    /// Its warnings, and the way from its pixels to where it was placed.
    pub placed: Arc<Placed>,
}

impl PlacedLevel {
    /// The tile or object behind a contact, a part or a sensor event, given that one's entity's component and its tag.
    pub fn source(&self, part: &LevelPart, tag: u32) -> Option<Source<'_>> {
        self.placed.source(&self.level, part.0, tag)
    }
}

/// On each grid and object of an inserted level. These entities can be moved and despawned like any with a body.
#[derive(Component, Debug, Clone, Copy)]
#[require(Adopted)]
pub struct LevelPart(BodyId);

/// A command that gives an entity a child for each collider that `rules` choose, and a [`PlacedLevel`].
///
/// The level's top-left corner goes at the entity's translation, and a pixel measures its x scale. If the command
/// fails, nothing is inserted and the error goes to Bevy's error handler.
pub fn insert_level(level: impl Into<Arc<Level>>, rules: Rules) -> impl EntityCommand<Out = Result> {
    let level = level.into();
    move |mut entity: EntityWorldMut| insert(&mut entity, level, None, &rules)
}

pub(crate) fn insert(entity: &mut EntityWorldMut, level: Arc<Level>, room: Option<&str>, rules: &Rules) -> Result {
    let root = entity.insert_if_new(Transform::default()).id();
    let placed = entity.world_scope(|world| place(world, root, &level, room, rules))?;
    entity.insert(PlacedLevel { level, placed: Arc::new(placed) });
    Ok(())
}

fn place(world: &mut World, root: Entity, level: &Level, room: Option<&str>, rules: &Rules) -> Result<Placed> {
    let bodies = world.get_resource::<CollisionWorld>().ok_or("a level needs the HydrantPlugin")?;
    let ancestors = std::iter::successors(Some(root), |&entity| world.get::<ChildOf>(entity).map(ChildOf::parent));
    let frame = Frame::new(ancestors, |entity| world.get(entity).copied(), |entity| bodies.body_id(entity).is_some());
    let corner = bodies.position_of_parent(&frame) + frame.offset(Vec2::ZERO).into_vector();
    let placement = Placement::new().at(corner).scale(frame.to_offset.matrix2.x_axis.length().into());
    let raw = &mut world.resource_mut::<CollisionWorld>().into_inner().world;
    let placed = match room {
        Some(name) => level.insert_room(raw, level.room(name)?, rules, placement)?,
        None => level.insert_with(raw, rules, placement)?,
    };

    for id in placed.bodies() {
        let shown = frame.translation(world.resource::<CollisionWorld>().relative(id, &frame)).unwrap_or_default();
        let (place, tracked) =
            (Transform::from_translation(shown.extend(0.0)), Tracked { shown, ..Tracked::default() });
        let part = world.spawn((LevelPart(id), ChildOf(root), place, tracked)).id();
        world.resource_mut::<CollisionWorld>().link(part, id, None, &frame, &place);
    }
    world.resource_mut::<CollisionWorld>().collect_events(Cause::Sync);
    placed.warnings().iter().for_each(|warning| log::warn!("{warning}"));
    Ok(placed)
}
