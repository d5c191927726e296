//! What one part of a body has of its own.

use crate::digest::Digest;
use crate::vector::Side;

/// The settings of a tile, or of one part of a [compound](crate::Shape::compound).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct PartInfo {
    /// What contacts, hits and events report.
    pub tag: u32,
    /// Its layers, in place of the body's.
    pub layer: Option<u32>,
    /// Its open side, in place of the body's.
    pub one_way: Option<Side>,
}

impl PartInfo {
    /// With whatever it leaves unset taken from the whole that it is part of.
    #[inline]
    pub(crate) fn or(self, whole: Self) -> Self {
        let tag = if self.tag == 0 { whole.tag } else { self.tag };
        Self { tag, layer: self.layer.or(whole.layer), one_way: self.one_way.or(whole.one_way) }
    }

    #[inline]
    pub(crate) fn is_unset(self) -> bool {
        self == Self::default()
    }

    pub(crate) fn digest(self) -> u64 {
        let one_way = self.one_way.map_or(u64::MAX, |side| side as u64);
        Digest::of([self.tag.into(), self.layer.map_or(u64::MAX, u64::from), one_way])
    }
}
