//! What the JavaScript package needs beyond the public API. None of it is stable.

use crate::error::Error;
use crate::handle::BodyId;
use crate::lattice::{Direction, Point};
use crate::motion::{Contact, Effect, Moved};
use crate::shape::Filling;
use crate::store::{Body, BodyInfo};
use crate::vector::Vector;
use crate::world::World;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::num::NonZeroU32;

/// An error as plain values, from which `js/src/library-error.ts` words its message.
pub struct ErrorFields {
    /// The variant's name, in kebab case.
    pub code: &'static str,
    /// The library's name for what was wrong.
    pub argument: &'static str,
    /// The variant's floats, in order. Each language writes them in its own way.
    pub numbers: Vec<f64>,
    /// Its texts and counts, in order.
    pub words: Vec<String>,
}

/// It is here, and not in the binding, so that a new variant does not compile until it has a code.
pub fn error_fields(error: &Error) -> ErrorFields {
    let fields = |code, argument, numbers: &[f64], words: &[&dyn ToString]| ErrorFields {
        code,
        argument,
        numbers: numbers.to_vec(),
        words: words.iter().map(|word| word.to_string()).collect(),
    };
    match *error {
        Error::NotFinite { argument, value } => fields("not-finite", argument, &[value], &[]),
        Error::NotPositive { argument, value } => fields("not-positive", argument, &[value], &[]),
        Error::OutOfRange { argument, value, min, max } => fields("out-of-range", argument, &[value, min, max], &[]),
        Error::StaleHandle { argument, .. } => fields("stale-handle", argument, &[], &[]),
        Error::SelfCrossing { edges: [[a, b], [c, d]] } => {
            fields("self-crossing", "polygon", &[a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y], &[])
        }
        Error::MisplacedHole { index } => fields("misplaced-hole", "holes", &[], &[&index]),
        Error::Repeated { argument, .. } => fields("repeated", argument, &[], &[]),
        Error::PartialRow { cells, columns } => fields("partial-row", "grid", &[], &[&cells, &columns]),
        Error::Unsuitable { argument, found, needed } => fields("unsuitable", argument, &[], &[&found, &needed]),
        Error::NotASave => fields("not-a-save", "bytes", &[], &[]),
        Error::NewerSave { version, newest } => fields("newer-save", "bytes", &[], &[&version, &newest]),
        Error::TruncatedSave { length, needed } => fields("truncated-save", "bytes", &[], &[&length, &needed]),
        Error::DamagedSave { reason } => fields("damaged-save", "bytes", &[], &[&reason]),
    }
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
///
/// It is below 2^53, and below 12 unless the actor's up is slanted.
pub fn effect_code(contact: &Contact) -> u64 {
    match contact.effect {
        Effect::Project => 0,
        Effect::Reflect => 1,
        Effect::Halt => 2,
        Effect::Cancel(facing) => {
            let Point { x, y } = facing.vector();
            let reach = if facing.is_slanted() { SLANTED_REACH } else { 1 };
            (3 + (x + reach) * (2 * reach + 1) + y + reach) as u64
        }
    }
}

/// More than either part of a slanted direction.
const SLANTED_REACH: i64 = 1 << 25;

/// [`Moved::clip`], for the result whose contacts had these normals and effect codes.
pub fn clip(velocity: Vector, surfaces: impl IntoIterator<Item = (Vector, u64)>) -> Vector {
    let mut moved = Moved::default();
    for (normal, code) in surfaces {
        let effect = match code {
            0 => Effect::Project,
            1 => Effect::Reflect,
            2 => Effect::Halt,
            _ => {
                let (place, reach) = (code as i64 - 3, if code < 12 { 1 } else { SLANTED_REACH });
                let [x, y] = [place / (2 * reach + 1), place % (2 * reach + 1)].map(|part| part - reach);
                Effect::Cancel(Direction::from_vector(Point::new(x, y)))
            }
        };
        let body = BodyId { slot: 0, generation: NonZeroU32::MIN };
        moved.contacts.push(Contact { body, cell: None, tag: 0, point: Vector::ZERO, normal, fraction: 0.0, effect });
    }
    moved.clip(velocity)
}
