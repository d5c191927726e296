//! The name by which a game refers to a body.

use core::{fmt, num::NonZeroU32};

/// Names a body in the world that it was inserted into, and in copies of that world.
///
/// Once the body is removed the handle is stale for good, even if a new body takes its place.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BodyId {
    pub(crate) slot: u32,
    pub(crate) generation: NonZeroU32,
}

impl BodyId {
    /// The handle as a number, to store or send.
    pub fn to_bits(self) -> u64 {
        u64::from(self.generation.get()) << 32 | u64::from(self.slot)
    }

    /// The reverse of [`to_bits`](Self::to_bits). `None` for a number that no handle gives.
    pub fn from_bits(bits: u64) -> Option<Self> {
        Some(Self { slot: bits as u32, generation: NonZeroU32::new((bits >> 32) as u32)? })
    }
}

impl fmt::Debug for BodyId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "BodyId({}v{})", self.slot, self.generation)
    }
}
