//! Version 2 of the stored format: version 1's records, and then tagged sections for what those cannot hold. A feature
//! adds a kind of section, and not a version.
//!
//! A world that needs no section is written as version 1.

use super::v1::{self, Handle};
use super::wire::{Reader, Sink, Wire, choices, records};
use alloc::vec::Vec;

pub const VERSION: u32 = 2;

records! {
    struct World {
        base: v1::World,
        /// In order of kind, with at most one of each, and none that is empty.
        sections: Vec<Section>,
    }

    struct Intrusion {
        actor: u32,
        /// It has walked into the actor in that slot. It may have been removed.
        walker: Handle,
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
