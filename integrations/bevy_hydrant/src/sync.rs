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
use bevy_math::{Quat, Vec2};
use bevy_transform::components::Transform;

/// What the plugin knows of an entity that a rollback must not restore.
#[derive(Component, Debug, Default)]
pub struct Tracked {
    /// The translation that the plugin last left in its `Transform`.
    pub shown: Vec2,
    /// The same for its rotation.
    pub shown_rotation: Quat,
    /// From 1 up.
    pub spawn_number: u64,
}

impl Tracked {
    /// A translation that the game has written. One that a rollback has restored, or left alone, is not.
    pub fn written(&self, transform: &Transform, settled: Vec2) -> Option<Vec2> {
        Some(transform.translation.truncate()).filter(|&now| now != self.shown && now != settled)
    }

    /// The same for a rotation.
    pub fn written_rotation(&self, transform: &Transform, settled: Quat) -> Option<Quat> {
        Some(transform.rotation).filter(|&now| now != self.shown_rotation && now != settled)
    }

    pub fn arrival(&mut self, entity: Entity, body: &Body, frame: Frame, transform: Transform) -> Arrival {
        (self.shown, self.shown_rotation) = (transform.translation.truncate(), transform.rotation);
        Arrival { entity, body: body.clone(), frame, transform, spawn_number: self.spawn_number }
    }

    pub fn show_rotation(&mut self, transform: &mut Mut<Transform>, rotation: Quat) {
        self.shown_rotation = rotation;
        transform.reborrow().map_unchanged(|transform| &mut transform.rotation).set_if_neq(rotation);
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
    fn frame(&self, world: &CollisionWorld, entity: Entity) -> Frame {
        Frame::new(
            self.parents.iter_ancestors(entity),
            |ancestor| Some(world.true_transform(ancestor, self.transforms.get(ancestor).ok()?)),
            |ancestor| world.body_id(ancestor).is_some(),
        )
    }
}

pub fn sync(mut world: ResMut<CollisionWorld>, mut news: ResMut<News>, mut scene: Scene) {
    news.clear();
    let is_gone = |entity| !scene.members.contains(entity);
    let gone: Vec<_> = world.entities().filter(|&entity| is_gone(entity)).collect();
    world.dismiss(gone);
    world.forget_refusals(is_gone);

    let mut entities: Vec<_> = world.entities().collect();
    entities.sort_by_cached_key(|&entity| scene.parents.iter_ancestors(entity).count());
    let mut linked = Vec::with_capacity(entities.len());
    for entity in entities {
        // Its ancestors have been read, so the frame has their turns.
        let frame = scene.frame(&world, entity);
        read(&mut world, &scene, entity, &frame);
        linked.push((entity, frame));
    }
    // Only now, since a solid that follows its parent may have carried any actor.
    linked.iter().for_each(|(entity, frame)| write(&mut world, &mut scene, *entity, frame));

    if scene.members.count() > linked.len() {
        admit(&mut world, &mut scene);
    }
}

fn read(world: &mut CollisionWorld, scene: &Scene, entity: Entity, frame: &Frame) {
    let Ok(member) = scene.members.get(entity) else { return };
    let place = scene.transforms.get(entity).ok().zip(world.links.get(&entity));
    let translation = place.and_then(|(transform, link)| member.tracked.written(transform, link.translation));
    let rotation =
        place.and_then(|(transform, link)| member.tracked.written_rotation(transform, link.bearing.rotation));
    world.set_asleep(entity, member.is_disabled);
    let followed = world.follow(entity, frame, translation);
    let applied = member.body.filter(|_| !member.is_disabled).map_or(Ok(()), |body| world.apply(entity, body));
    let oriented = world.orient(entity, frame, rotation, followed.clone().unwrap_or_default());
    let outcome = followed.and(applied).and(oriented);
    world.report(entity, outcome);
}

fn write(world: &mut CollisionWorld, scene: &mut Scene, entity: Entity, frame: &Frame) {
    if let (Ok(mut member), Ok(mut transform)) = (scene.members.get_mut(entity), scene.transforms.get_mut(entity))
        && let Some(translation) = world.settle(entity, frame)
    {
        member.tracked.show(&mut transform, translation);
        member.tracked.show_rotation(&mut transform, world.links[&entity].bearing.rotation);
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
            let (frame, transform) = (scene.frame(world, entity), *scene.transforms.get(entity).ok()?);
            let mut member = scene.members.get_mut(entity).ok()?;
            Some(member.tracked.arrival(entity, member.body?, frame, transform))
        });
        world.admit(arrivals.collect());
    }
}
