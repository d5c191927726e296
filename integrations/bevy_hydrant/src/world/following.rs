//! Keeping bodies and translations in step, through any hierarchy.

use super::{CollisionWorld, Parent};
use crate::events::Cause;
use crate::frame::Frame;
use bevy_ecs::entity::Entity;
use bevy_math::Vec2;
use hydrant::{BodyId, IntoVector, Vector};

impl CollisionWorld {
    pub(super) fn as_parent(&self, entity: Entity) -> Option<Parent> {
        let link = self.links.get(&entity)?;
        Some(Parent { entity, position: self.world.position(link.id)?, teleports: link.teleports })
    }

    pub(crate) fn position_of_parent(&self, frame: &Frame) -> Vector {
        frame.parent.and_then(|parent| self.as_parent(parent)).map_or(Vector::ZERO, |parent| parent.position)
    }

    pub(crate) fn relative(&self, id: BodyId, frame: &Frame) -> Vec2 {
        (self.world.position(id).unwrap_or_default() - self.position_of_parent(frame)).to()
    }

    /// Takes a body where its ancestors went, or to a translation that the game has `written`. Parents go first.
    pub(crate) fn follow(&mut self, entity: Entity, frame: &Frame, written: Option<Vec2>) -> hydrant::Result<()> {
        let Some(link) = self.links.get(&entity) else { return Ok(()) };
        let (id, translation) = (link.id, written.unwrap_or(link.translation));
        let (offset, parent) = (frame.offset(translation), frame.parent.and_then(|parent| self.as_parent(parent)));
        let (old_offset, old_parent) = (link.offset, link.parent);
        if written.is_none() && offset == old_offset && parent.is_none() && old_parent.is_none() {
            return Ok(());
        }
        let Some((info, position)) = self.world.info(id).zip(self.world.position(id)) else { return Ok(()) };
        let host = self.host(info.kind, frame.parent);
        if host != info.attached_to {
            self.world.set_attached_to(id, host)?;
        }

        if written.is_some() || frame.parent != old_parent.map(|parent| parent.entity) {
            self.jump(entity, id, self.position_of_parent(frame) + offset.into_vector())?;
            let relative = self.relative(id, frame);
            self.links.entry(entity).and_modify(|link| link.relative = relative);
        } else {
            let (mut jump, mut glide) = (offset.into_vector() - old_offset.into_vector(), Vector::ZERO);
            // An attached sensor has gone with its host already.
            if let Some((now, then)) = parent.zip(old_parent).filter(|_| info.attached_to.is_none()) {
                let way = if now.teleports == then.teleports { &mut glide } else { &mut jump };
                *way += now.position - then.position;
            }
            if jump != Vector::ZERO {
                self.jump(entity, id, position + jump)?;
            }
            if glide != Vector::ZERO {
                self.collect_events(Cause::Sync);
                let moved = self.world.move_by(id, glide)?;
                self.record(entity, moved);
            }
        }

        self.links.entry(entity).and_modify(|link| {
            (link.translation, link.offset, link.parent) = (translation, offset, parent);
        });
        Ok(())
    }

    /// The translation that shows where the body is. It keeps its very bits until the body moves.
    pub(crate) fn settle(&mut self, entity: Entity, frame: &Frame) -> Option<Vec2> {
        let relative = self.relative(self.body_id(entity)?, frame);
        let link = self.links.get_mut(&entity)?;
        if relative != link.relative
            && let Some(translation) = frame.translation(relative)
        {
            (link.translation, link.offset, link.relative) = (translation, frame.offset(translation), relative);
        }
        Some(link.translation)
    }
}
