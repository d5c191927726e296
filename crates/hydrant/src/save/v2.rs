//! Version 2 of the stored format: version 1's records, and then tagged sections for what those cannot hold. A new
//! kind of section needs no new records, but takes a new version number, so that an older library can say why it fails.
//!
//! A world that needs no section is written as version 1.

use super::v1::{self, Handle};
use super::wire::{Reader, Sink, Wire, choices, records};
use alloc::vec::Vec;

pub const VERSION: u32 = 2;

records! {
    struct World {
        base: v1::World,
        sections: Vec<Section>,
    }

    struct Intrusion {
        actor: u32,
        /// It has walked into the actor in that slot. It may have been removed.
        walker: Handle,
        /// In steps.
        approach: v1::Point,
    }

    /// A shape that version 1 cannot hold. Its own record there has a box in its place.
    struct Compound {
        slot: u32,
        /// For a tile of that body, its index into the palette.
        tile: Option<u16>,
        /// Measured from where that box is.
        members: Vec<Member>,
    }

    /// The settings of an actor that version 1 cannot hold.
    struct Actor {
        slot: u32,
        carries: bool,
        /// Of length 1.
        up: Option<[f64; 2]>,
        ledge_assist: u32,
    }

    /// A body that is turned. Its record in version 1 has its shape at rest, measured from its origin.
    struct Turned {
        slot: u32,
        /// In steps of 1/72,000 of a degree.
        angle: i64,
    }

    /// The place of a rider or an attached sensor on a body that turns.
    struct Seat {
        slot: u32,
        /// It may have been removed.
        on: Handle,
        /// From that body's origin, when it was at `angle`.
        offset: v1::Point,
        angle: i64,
    }

    struct Member {
        figure: Figure,
        tag: u32,
        layer: Option<u32>,
        one_way: Option<v1::Side>,
    }
}

choices! {
    enum Section {
        Intrusions { intrusions: Vec<Intrusion> } = 0,
        /// In order of slot, and then of tile.
        Compounds { compounds: Vec<Compound> } = 1,
        /// In order of slot, as are the next two.
        Actors { actors: Vec<Actor> } = 2,
        Angles { bodies: Vec<Turned> } = 3,
        Seats { seats: Vec<Seat> } = 4,
    }

    enum Figure {
        Simple { figure: v1::Figure } = 0,
        /// A polygon's outline, and then its holes.
        Rings { rings: Vec<Vec<v1::Point>> } = 1,
    }
}

impl From<v1::World> for World {
    fn from(base: v1::World) -> Self {
        Self { base, sections: Vec::new() }
    }
}
