//! Each choice crosses the boundary as its index in one of these lists. `js/src/codes.ts` has the same order.

use hydrant::{Kind, Kinds, OneWays, Response, Side};

pub const KINDS: [Kind; 3] = [Kind::Solid, Kind::Actor, Kind::Sensor];
pub const SIDES: [Side; 4] = [Side::Top, Side::Bottom, Side::Left, Side::Right];
pub const RESPONSES: [Response; 5] =
    [Response::Slide, Response::Stop, Response::Bounce, Response::Cross, Response::Ignore];
pub const ONE_WAYS: [OneWays; 3] = [OneWays::FromOpenSide, OneWays::Solid, OneWays::Ignore];

pub fn index_of<T: PartialEq>(choices: &[T], choice: T) -> u32 {
    choices.iter().take_while(|&other| *other != choice).count() as u32
}

/// A set of choices has a bit for each index.
pub fn bits<const N: usize>(flags: [bool; N]) -> u32 {
    flags.iter().rev().fold(0, |bits, &flag| bits << 1 | u32::from(flag))
}

pub fn kinds(bits: u32) -> Kinds {
    let sets = [Kinds::SOLIDS, Kinds::ACTORS, Kinds::SENSORS].into_iter().enumerate();
    sets.filter(|(index, _)| bits >> index & 1 != 0).fold(Kinds::NONE, |all, (_, set)| all | set)
}
