//! Keeping angles and rotations in step.

use super::CollisionWorld;
use crate::angle::{spun, wrapped};
use crate::frame::Frame;
use bevy_ecs::entity::Entity;
use bevy_math::Quat;
use bevy_transform::components::Transform;

/// In degrees: the most by which rounding makes a heading differ from the turn that it shows.
const HEADING_NOISE: f64 = 0.01;

/// How a body's angle and its entity's rotation stood when the two last agreed.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Bearing {
    pub rotation: Quat,
    /// The rotation, taken through its [`Frame`].
    heading: f64,
    angle: f64,
    /// The angle less the heading. It is zero for a body that takes its angle from its `Transform`.
    lead: f64,
    /// The sum of the body's own swept turns, in its frame.
    pub swept: f64,
    /// How often it was put at an angle.
    pub jumps: u32,
}

impl Bearing {
    pub fn new(frame: &Frame, rotation: Quat, angle: f64, turns: bool) -> Self {
        let heading = frame.heading(rotation);
        Self { rotation, heading, angle, lead: if turns { 0.0 } else { angle - heading }, swept: 0.0, jumps: 0 }
    }
}

impl CollisionWorld {
    /// With its body's rotation, and not one that is only for drawing.
    pub(crate) fn true_transform(&self, entity: Entity, transform: &Transform) -> Transform {
        self.links.get(&entity).map_or(*transform, |link| transform.with_rotation(link.bearing.rotation))
    }

    /// How far a body has turned since the last sync.
    pub(super) fn unshown_turn(&self, entity: Entity) -> Option<f64> {
        let link = self.links.get(&entity)?;
        Some(self.world.angle(link.id)? - link.bearing.angle)
    }

    /// Gives a body the angle that the game has `written` to it or its ancestors, and its entity the turns that the body
    /// has made, apart from the one `inherited` from its parent. Parents go first.
    pub(crate) fn orient(
        &mut self,
        entity: Entity,
        frame: &Frame,
        written: Option<Quat>,
        inherited: f64,
    ) -> hydrant::Result<()> {
        let Some(link) = self.links.get_mut(&entity) else { return Ok(()) };
        let (old, turns) = (link.bearing, link.body.as_ref().is_some_and(|body| body.turns));
        let Some(angle) = self.world.angle(link.id) else { return Ok(()) };
        let rotation = written.unwrap_or(old.rotation);
        let mut new = Bearing { rotation, heading: frame.heading(rotation), angle, ..old };
        let mut own_turn = wrapped(angle - old.angle - inherited);

        let noise = if inherited == 0.0 { 0.0 } else { HEADING_NOISE };
        let is_rotated = written.is_some() || wrapped(new.heading - old.heading - inherited).abs() > noise;
        if turns && (is_rotated || old.lead != 0.0) {
            own_turn = if written.is_some() { 0.0 } else { own_turn };
            self.world.set_angle(link.id, new.heading + own_turn)?;
            (new.angle, new.lead) = (self.world.angle(link.id).unwrap_or(angle), 0.0);
            new.jumps = old.jumps.wrapping_add((new.angle != angle).into());
        } else if is_rotated {
            new.lead = angle - own_turn - new.heading;
        }

        if own_turn != 0.0 {
            // Aimed at the angle itself, so that the rounding of many turns does not add up.
            new.rotation = spun(rotation, frame.local_turn(wrapped(new.angle - new.lead - new.heading)));
            (new.heading, new.swept) = (frame.heading(new.rotation), old.swept + frame.local_turn(own_turn));
        }
        link.bearing = new;
        Ok(())
    }
}
