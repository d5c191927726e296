//! What the JavaScript package needs beyond the public API. None of it is stable.

use crate::error::Error;
pub use crate::error::Word;
use crate::handle::BodyId;
use crate::motion::{Contact, Effect, Moved};
use crate::shape::Filling;
use crate::store::{Body, BodyInfo};
use crate::vector::Vector;
use crate::world::World;
use core::num::NonZeroU32;

/// Lends an error's message: a text, and a word for each `{}` in it.
pub fn with_message<T>(error: &Error, with: impl FnOnce(&'static str, &[Word]) -> T) -> T {
    error.with_message(with)
}

/// The settings of a body that is yet to be inserted.
pub fn info_mut(body: &mut Body) -> &mut BodyInfo {
    &mut body.info
}

/// The last index of a grid's palette that is an empty tile.
pub fn empty_tile(world: &World, grid: BodyId) -> Option<u16> {
    let palette = &world.store.grid(world.store.find(grid)?)?.palette;
    palette.iter().rposition(|tile| matches!(tile.filling, Filling::Empty)).map(|index| index as u16)
}

/// What a contact does to a velocity, so that a result which is kept in another language can still [`clip`].
pub fn effect_code(contact: &Contact) -> u8 {
    match contact.effect {
        Effect::Project => 0,
        Effect::Reflect => 1,
        Effect::Halt => 2,
        Effect::Cancel([x, y]) => (7 + 3 * x + y) as u8,
    }
}

/// [`Moved::clip`], for the result whose contacts had these normals and effect codes.
pub fn clip(velocity: Vector, surfaces: impl IntoIterator<Item = (Vector, u8)>) -> Vector {
    let mut moved = Moved::default();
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
    moved.clip(velocity)
}
