//! Lets a binding keep a move's result in its own language, and still clip velocities with the library's code.

use super::outcome::{Contact, Effect, Moved};
use crate::handle::BodyId;
use crate::vector::Vector;
use core::num::NonZeroU32;

impl Contact {
    /// What the contact does to a velocity, as a number that means something only to this version.
    #[doc(hidden)]
    #[inline]
    pub fn effect_code(&self) -> u8 {
        match self.effect {
            Effect::Project => 0,
            Effect::Reflect => 1,
            Effect::Halt => 2,
            Effect::Cancel([x, y]) => (7 + 3 * x + y) as u8,
        }
    }
}

impl Moved {
    /// A result that clips as did the one whose contacts had these normals and effect codes.
    #[doc(hidden)]
    pub fn for_clipping(surfaces: impl IntoIterator<Item = (Vector, u8)>) -> Self {
        let mut moved = Self::default();
        for (normal, code) in surfaces {
            let effect = match code {
                0 => Effect::Project,
                1 => Effect::Reflect,
                2 => Effect::Halt,
                _ => Effect::Cancel([(code / 3) as i8 - 2, (code % 3) as i8 - 1]),
            };
            let body = BodyId { slot: 0, generation: NonZeroU32::MIN };
            moved.add_contact(Contact { body, cell: None, tag: 0, point: Vector::ZERO, normal, fraction: 0.0, effect });
        }
        moved
    }
}
