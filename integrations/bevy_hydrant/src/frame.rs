//! What an entity's translation is measured from.

use crate::angle::turned;
use bevy_ecs::entity::Entity;
use bevy_math::{Affine2, DVec3, Quat, Vec2};
use bevy_transform::components::Transform;
use hydrant::IntoVector;

/// Worked out from the ancestors' `Transform`s, since `GlobalTransform` is a frame old.
#[derive(Debug, Clone, Copy, Default)]
pub struct Frame {
    /// The nearest ancestor that has a body.
    pub parent: Option<Entity>,
    /// From the entity's translation to its offset from that body, or from the world's origin. Leaving the body's own
    /// translation out keeps its rounding to `f32` from reaching the entity.
    pub to_offset: Affine2,
    pub depth: u32,
}

impl Frame {
    /// `ancestors` go from the parent up. One with no `Transform` ends the chain, as it does for Bevy.
    pub fn new(
        ancestors: impl Iterator<Item = Entity>,
        transform: impl Fn(Entity) -> Option<Transform>,
        has_body: impl Fn(Entity) -> bool,
    ) -> Self {
        let mut frame = Self::default();
        for (ancestor, transform) in ancestors.map_while(|ancestor| Some((ancestor, transform(ancestor)?))) {
            frame.parent = frame.parent.or(has_body(ancestor).then_some(ancestor));
            let axes = transform.compute_affine();
            let shift = if frame.parent.is_some() { Vec2::ZERO } else { transform.translation.truncate() };
            frame.to_offset =
                Affine2::from_cols(axes.x_axis.truncate(), axes.y_axis.truncate(), shift) * frame.to_offset;
            frame.depth += 1;
        }
        frame
    }

    pub fn offset(&self, translation: Vec2) -> Vec2 {
        self.to_offset.transform_point2(translation)
    }

    /// The angle in the world of an entity with this rotation. It goes by the y axis, which a flip from left to right
    /// leaves alone, and is rounded so that a quarter turn in `f32` comes out exact.
    pub fn heading(&self, rotation: Quat) -> f64 {
        let up = self.to_offset.matrix2.as_dmat2() * (rotation.as_dquat() * DVec3::Y).truncate();
        (libm::atan2(-up.x, up.y).to_degrees() * 1000.0).round() / 1000.0
    }

    /// A turn in the world as one in this frame, which may be mirrored.
    pub fn local_turn(&self, degrees: f64) -> f64 {
        if self.to_offset.matrix2.determinant() < 0.0 { -degrees } else { degrees }
    }

    /// As it will be once its parent shows this turn.
    pub fn after_turn(self, degrees: f64) -> Self {
        let [x_axis, y_axis] = [Vec2::X, Vec2::Y].map(|axis| turned(axis.into_vector(), degrees).to());
        Self { to_offset: Affine2::from_cols(x_axis, y_axis, Vec2::ZERO) * self.to_offset, ..self }
    }

    /// `None` under an ancestor whose scale is zero.
    pub fn translation(&self, offset: Vec2) -> Option<Vec2> {
        (self.to_offset.matrix2.determinant() != 0.0).then(|| self.to_offset.inverse().transform_point2(offset))
    }
}
