//! Which bodies a query looks at.

use crate::geometry::Region;
use crate::handle::BodyId;
use crate::index::Classes;
use crate::motion::OneWays;
use crate::store::{Kinds, Part, Piece, Store, class};
use core::fmt;

/// Narrows a query. By default it sees the solids and actors on every layer, and no sensors.
///
/// ```
/// # use hydrant::*;
/// # let mut world = World::new();
/// # let dog = world.insert(Body::actor(Circle::new(0.0, 0.0, 8.0)))?;
/// const WALLS: u32 = 1;
/// let hit = world.cast_ray([0.0, 0.0], [300.0, 0.0], Filter::new().mask(WALLS).exclude(&[dog]))?;
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Filter<'a> {
    mask: Option<u32>,
    pub(crate) kinds: Kinds,
    excluded: &'a [BodyId],
    pub(crate) one_ways: OneWays,
    keep: Option<&'a dyn Fn(&Part) -> bool>,
}

impl<'a> Filter<'a> {
    /// The default.
    #[inline]
    pub const fn new() -> Self {
        let kinds = Kinds(Kinds::SOLIDS.0 | Kinds::ACTORS.0);
        Self { mask: None, kinds, excluded: &[], one_ways: OneWays::FromOpenSide, keep: None }
    }

    /// Only what is on one of these layers. Without this, a query about a body uses that body's own mask.
    #[inline]
    pub const fn mask(self, mask: u32) -> Self {
        Self { mask: Some(mask), ..self }
    }

    /// Only these kinds.
    #[inline]
    pub const fn kinds(self, kinds: Kinds) -> Self {
        Self { kinds, ..self }
    }

    /// Not these bodies.
    #[inline]
    pub const fn exclude(self, bodies: &'a [BodyId]) -> Self {
        Self { excluded: bodies, ..self }
    }

    /// How to treat one-way surfaces.
    #[inline]
    pub const fn one_ways(self, one_ways: OneWays) -> Self {
        Self { one_ways, ..self }
    }

    /// Only what `keep` says yes to. It may be asked more than once, and about what is near but never reached.
    #[inline]
    pub const fn matching(self, keep: &'a dyn Fn(&Part) -> bool) -> Self {
        Self { keep: Some(keep), ..self }
    }

    pub(crate) fn or_mask(self, mask: u32) -> Self {
        Self { mask: self.mask.or(Some(mask)), ..self }
    }

    #[inline]
    pub(crate) fn classes(&self) -> Classes {
        match self.mask {
            Some(mask) => class::on(mask),
            None if self.kinds == Kinds::ACTORS => class::ACTOR,
            None => class::ANY,
        }
    }

    #[inline]
    pub(crate) fn has_callback(&self) -> bool {
        self.keep.is_some()
    }

    /// Passes on at least the bodies that meet `region` and that it may admit, some perhaps twice. The broad phase's order
    /// differs in a loaded world, so it is kept from a callback.
    pub(crate) fn each_body(&self, store: &Store, region: &Region, visit: &mut dyn FnMut(u32)) {
        if self.has_callback() {
            store.near(region, self.classes()).into_iter().for_each(visit);
        } else {
            store.each_near(region, self.classes(), visit);
        }
    }

    #[inline(always)]
    pub(crate) fn admits(&self, store: &Store, piece: &Piece) -> bool {
        self.mask.is_none_or(|mask| mask & piece.layer != 0)
            && self.kinds.contains(piece.kind)
            && (piece.one_way.is_none() || self.one_ways != OneWays::Ignore)
            && (self.excluded.is_empty() || !self.excluded.contains(&store.id(piece.source.slot)))
            && self.keep.is_none_or(|keep| keep(&store.part(piece)))
    }
}

impl Default for Filter<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Filter<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { mask, kinds, excluded, one_ways, .. } = self;
        let mut f = f.debug_struct("Filter");
        f.field("mask", mask)
            .field("kinds", kinds)
            .field("excluded", excluded)
            .field("one_ways", one_ways)
            .finish_non_exhaustive()
    }
}
