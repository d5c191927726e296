//! Makes the collision world and the entities agree.
//!
//! It goes by what they hold and not by what has happened to them, so it is right after any rollback.

use crate::bodies::News;
use crate::body::Body;
use crate::frame::Frame;
use crate::world::{Arrival, CollisionWorld};
use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use bevy_ecs::system::SystemParam;
use bevy_math::Vec2;
use bevy_transform::components::Transform;

/// What the plugin knows of an entity that a rollback must not restore.
#[derive(Component, Debug, Default)]
pub struct Tracked {
    /// The translation that the plugin last left in its `Transform`.
    pub shown: Vec2,
    /// From 1 up.
    pub spawn_number: u64,
}

impl Tracked {
    /// A translation that the game has written. One that a rollback has restored, or left alone, is not.
    pub fn written(&self, transform: &Transform, settled: Vec2) -> Option<Vec2> {
        Some(transform.translation.truncate()).filter(|&now| now != self.shown && now != settled)
    }

    pub fn arrival(&mut self, entity: Entity, body: &Body, frame: Frame, translation: Vec2) -> Arrival {
        self.shown = translation;
        Arrival { entity, body: body.clone(), frame, translation, spawn_number: self.spawn_number }
    }

    /// Leaves z alone, and Bevy's change detection too when nothing changes.
    pub fn show(&mut self, transform: &mut Mut<Transform>, translation: Vec2) {
        self.shown = translation;
        if transform.translation.truncate() != translation {
            transform.translation = translation.extend(transform.translation.z);
        }
    }
}

/// Marks an entity whose body was inserted by a level, and so has no [`Body`].
#[derive(Component, Debug, Default)]
#[require(Transform, Tracked)]
pub struct Adopted;

#[derive(QueryData)]
#[query_data(mutable)]
struct Member {
    entity: Entity,
    body: Option<&'static Body>,
    tracked: &'static mut Tracked,
    is_disabled: Has<Disabled>,
}

type HasBody = (Or<(With<Body>, With<Adopted>)>, Allow<Disabled>);

#[derive(SystemParam)]
pub struct Scene<'w, 's> {
    members: Query<'w, 's, Member, HasBody>,
    transforms: Query<'w, 's, &'static mut Transform, Allow<Disabled>>,
    parents: Query<'w, 's, &'static ChildOf, Allow<Disabled>>,
}

impl Scene<'_, '_> {
    fn frame(&self, entity: Entity, has_body: impl Fn(Entity) -> bool) -> Frame {
        Frame::new(
            self.parents.iter_ancestors(entity),
            |ancestor| self.transforms.get(ancestor).ok().copied(),
            has_body,
        )
    }
}

pub fn sync(mut world: ResMut<CollisionWorld>, mut news: ResMut<News>, mut scene: Scene) {
    news.clear();
    let is_gone = |entity| !scene.members.contains(entity);
    let gone: Vec<_> = world.entities().filter(|&entity| is_gone(entity)).collect();
    world.dismiss(gone);
    world.forget_refusals(is_gone);

    let has_body = |entity| world.body_id(entity).is_some();
    let mut linked: Vec<_> = world.entities().map(|entity| (entity, scene.frame(entity, has_body))).collect();
    linked.sort_by_key(|(_, frame)| frame.depth);
    linked.iter().for_each(|(entity, frame)| read(&mut world, &scene, *entity, frame));
    // Only now, since a solid that follows its parent may have carried any actor.
    linked.iter().for_each(|(entity, frame)| write(&mut world, &mut scene, *entity, frame));

    if scene.members.count() > linked.len() {
        admit(&mut world, &mut scene);
    }
}

fn read(world: &mut CollisionWorld, scene: &Scene, entity: Entity, frame: &Frame) {
    let Ok(member) = scene.members.get(entity) else { return };
    let written = scene
        .transforms
        .get(entity)
        .ok()
        .and_then(|transform| member.tracked.written(transform, world.links.get(&entity)?.translation));
    world.set_asleep(entity, member.is_disabled);
    let mut outcome = world.follow(entity, frame, written);
    if let Some(body) = member.body.filter(|_| !member.is_disabled) {
        outcome = outcome.and(world.apply(entity, body));
    }
    world.report(entity, outcome);
}

fn write(world: &mut CollisionWorld, scene: &mut Scene, entity: Entity, frame: &Frame) {
    if let (Ok(mut member), Ok(mut transform)) = (scene.members.get_mut(entity), scene.transforms.get_mut(entity))
        && let Some(translation) = world.settle(entity, frame)
    {
        member.tracked.show(&mut transform, translation);
    }
}

fn admit(world: &mut CollisionWorld, scene: &mut Scene) {
    let mut waiting: Vec<_> = (scene.members.iter())
        .filter(|member| world.body_id(member.entity).is_none() && !member.is_disabled)
        .map(|member| (scene.parents.iter_ancestors(member.entity).count(), member.entity))
        .collect();
    waiting.sort_by_key(|(depth, _)| *depth);
    // A generation at a time, since a child's frame depends on which of its ancestors were let in.
    for generation in waiting.chunk_by(|a, b| a.0 == b.0) {
        let arrivals = generation.iter().filter_map(|&(_, entity)| {
            let frame = scene.frame(entity, |ancestor| world.body_id(ancestor).is_some());
            let translation = scene.transforms.get(entity).ok()?.translation.truncate();
            let mut member = scene.members.get_mut(entity).ok()?;
            Some(member.tracked.arrival(entity, member.body?, frame, translation))
        });
        world.admit(arrivals.collect());
    }
}
