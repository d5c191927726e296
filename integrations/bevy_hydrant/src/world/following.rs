//! Keeping bodies and translations in step, through any hierarchy.

use super::{CollisionWorld, Parent};
use crate::angle::{turned, wrapped};
use crate::events::Cause;
use crate::frame::Frame;
use bevy_ecs::entity::Entity;
use bevy_math::Vec2;
use hydrant::{BodyId, IntoVector, Kind, MoveOptions, Vector};

/// As a share of its length: the most by which rounding makes a turned offset differ from the turn that it shows.
const OFFSET_NOISE: f64 = 1e-3;

impl CollisionWorld {
    pub(super) fn as_parent(&self, entity: Entity) -> Option<Parent> {
        let link = self.links.get(&entity)?;
        let (position, angle) = self.world.position(link.id).zip(self.world.angle(link.id))?;
        Some(Parent { entity, position, angle, jumps: [link.teleports, link.bearing.jumps] })
    }

    pub(crate) fn position_of_parent(&self, frame: &Frame) -> Vector {
        frame.parent.and_then(|parent| self.as_parent(parent)).map_or(Vector::ZERO, |parent| parent.position)
    }

    pub(crate) fn relative(&self, id: BodyId, frame: &Frame) -> Vec2 {
        (self.world.position(id).unwrap_or_default() - self.position_of_parent(frame)).to()
    }

    /// Takes a body where its ancestors went, or to a translation that the game has `written`. Parents go first.
    ///
    /// Gives the turn in which it has gone round with its parent.
    pub(crate) fn follow(&mut self, entity: Entity, frame: &Frame, written: Option<Vec2>) -> hydrant::Result<f64> {
        let Some(link) = self.links.get(&entity) else { return Ok(0.0) };
        let (id, translation) = (link.id, written.unwrap_or(link.translation));
        let (offset, parent) = (frame.offset(translation), frame.parent.and_then(|parent| self.as_parent(parent)));
        let (old_offset, old_relative, old_parent) = (link.offset, link.relative, link.parent);
        if written.is_none() && offset == old_offset && parent.is_none() && old_parent.is_none() {
            return Ok(0.0);
        }
        let Some((info, position)) = self.world.info(id).zip(self.world.position(id)) else { return Ok(0.0) };
        let host = self.host(info.kind, frame.parent);
        if host != info.attached_to {
            self.world.set_attached_to(id, host)?;
        }

        // An attached sensor has gone with its host already. Any other child has yet to.
        let (is_attached, is_placed) =
            (info.attached_to.is_some(), written.is_some() || frame.parent != old_parent.map(|parent| parent.entity));
        let change = parent.zip(old_parent).filter(|(now, then)| now.entity == then.entity);
        let sweep = change.filter(|(now, then)| !is_attached && !is_placed && now.jumps == then.jumps);
        let turn = if is_attached { change } else { sweep }.map_or(0.0, |(now, then)| wrapped(now.angle - then.angle));

        let mut is_in_place = is_placed;
        if is_placed {
            self.jump(entity, id, self.position_of_parent(frame) + offset.into_vector())?;
        } else {
            let (offset, old_offset) = (offset.into_vector(), old_offset.into_vector());
            let mut jump = shift_apart_from_turn(old_offset, offset, turn);
            if let Some((now, then)) = change.filter(|_| !is_attached && sweep.is_none()) {
                jump += now.position - then.position;
            }
            if jump != Vector::ZERO {
                self.jump(entity, id, position + jump)?;
            }
            if let Some((now, then)) = sweep {
                // A fitting is aimed at its very place, so that the rounding of many turns does not add up.
                let is_fitting = info.kind != Kind::Actor && (position - then.position).to::<Vec2>() == old_relative;
                is_in_place = is_fitting && turn != 0.0;
                let from = if is_in_place { position - then.position } else { old_offset };
                self.glide(entity, id, now.position - then.position + (offset - from - jump), turn)?;
            }
        }

        let relative = if is_in_place { self.relative(id, frame) } else { old_relative };
        self.links.entry(entity).and_modify(|link| {
            (link.translation, link.offset, link.relative, link.parent) = (translation, offset, relative, parent);
        });
        Ok(turn)
    }

    fn glide(&mut self, entity: Entity, id: BodyId, delta: Vector, turn: f64) -> hydrant::Result<()> {
        if delta != Vector::ZERO || turn != 0.0 {
            self.collect_events(Cause::Sync);
            let moved = self.world.move_with(id, delta, MoveOptions::new().turn(turn))?;
            self.record(&[entity], moved);
        }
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

/// What a flip, or a plain ancestor that moved, has done to an offset that was also turned.
fn shift_apart_from_turn(old: Vector, new: Vector, turn: f64) -> Vector {
    let shift = new - turned(old, turn);
    if turn != 0.0 && shift.length() <= OFFSET_NOISE * new.length() { Vector::ZERO } else { shift }
}
