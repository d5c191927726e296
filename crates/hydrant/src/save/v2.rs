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
}

choices! {
    enum Section {
        Intrusions { intrusions: Vec<Intrusion> } = 0,
    }
}

impl From<v1::World> for World {
    fn from(base: v1::World) -> Self {
        Self { base, sections: Vec::new() }
    }
}
