//! What has changed, for whatever keeps its own picture of a world.

use super::World;
use crate::handle::BodyId;
use crate::lattice::{Bounds, Direction};
use crate::shape::Rect;
use crate::store::{Bookmark, Form, Geometry, Kind, Kinds, Store};
use crate::vector::Side;
use alloc::{sync::Arc, vec::Vec};

/// A place where a solid or a sensor has come, gone or changed.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Change {
    /// The body, which may since have been removed.
    pub body: BodyId,
    /// Round the whole body, or round one tile of it.
    pub bounds: Rect,
    /// The kinds of the body and its parts.
    pub kinds: Kinds,
    /// The layers of the body and its parts.
    pub layers: u32,
}

/// Tells where a world's solids and sensors differ from when it last looked: in place, shape, tiles, layers or open side.
///
/// It compares, so it is right across rollback, and even when it is shown another world. That takes a glance at every body.
/// While it stays with one world it looks only at those that were touched.
///
/// ```
/// # use hydrant::*;
/// # let mut world = World::new();
/// let door = world.insert(Body::solid(Rect::new(0.0, 0.0, 16.0, 16.0)))?;
/// let mut watcher = Watcher::new(&world);
/// world.move_by(door, [0.0, 50.0])?;
/// let tops: Vec<f64> = watcher.changes(&world).iter().map(|change| change.bounds.y).collect();
/// assert_eq!(tops, [0.0, 50.0]); // where it was, and where it is
/// assert!(watcher.changes(&world).is_empty());
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Watcher {
    /// By slot.
    seen: Vec<Option<Seen>>,
    bookmark: Option<Bookmark>,
}

impl Watcher {
    /// One that has just looked at `world`. The default one has seen an empty world.
    pub fn new(world: &World) -> Self {
        let mut watcher = Self::default();
        watcher.look(&world.store, &mut |_| {});
        watcher
    }

    /// The changes since the last look. A body that moved has two: where it was, and where it is.
    #[inline]
    pub fn changes(&mut self, world: &World) -> Vec<Change> {
        let mut changes = Vec::new();
        if self.touched(&world.store).is_none_or(|slots| !slots.is_empty()) {
            self.look(&world.store, &mut |change| changes.push(change));
        }
        changes
    }

    #[inline]
    fn touched<'a>(&self, store: &'a Store) -> Option<&'a [u32]> {
        store.journal.since(self.bookmark.as_ref()?)
    }

    fn look(&mut self, store: &Store, report: &mut dyn FnMut(Change)) {
        let count = self.seen.len().max(store.records.len());
        self.seen.resize(count, None);
        match self.touched(store) {
            Some(slots) => slots.iter().for_each(|&slot| self.look_at(store, slot, report)),
            None => (0..count as u32).for_each(|slot| self.look_at(store, slot, report)),
        }
        self.bookmark = Some(store.journal.bookmark());
    }

    fn look_at(&mut self, store: &Store, slot: u32, report: &mut dyn FnMut(Change)) {
        let (seen, traits) = (&mut self.seen[slot as usize], Traits::of(store, slot));
        if let Some(before) = seen.as_mut().filter(|before| Some(before.traits) == traits)
            && before.follow_tiles(&store.geometry[slot as usize], report)
        {
            return;
        }
        let now = traits.map(|traits| Seen { traits, geometry: store.geometry[slot as usize].clone() });
        seen.iter().chain(&now).for_each(|Seen { traits, .. }| report(traits.change(traits.bounds)));
        *seen = now;
    }
}

/// A body as it was. Holding its geometry makes the world copy what it edits, so an unchanged address means no change.
#[derive(Debug, Clone)]
struct Seen {
    traits: Traits,
    geometry: Geometry,
}

impl Seen {
    /// Whether `geometry` differs in no more than some tiles. If so it reports those, and takes it on.
    fn follow_tiles(&mut self, geometry: &Geometry, report: &mut dyn FnMut(Change)) -> bool {
        match (&mut self.geometry, geometry) {
            (Geometry::Plain, Geometry::Plain) => true,
            (Geometry::Compound(before), Geometry::Compound(now)) => Arc::ptr_eq(before, now),
            (Geometry::Grid(before), Geometry::Grid(now)) if Arc::ptr_eq(&before.palette, &now.palette) => {
                let corner = self.traits.bounds.min;
                now.each_difference(before, &mut |cell| report(self.traits.change(now.reach_of(cell).shifted(corner))));
                before.clone_from(now);
                true
            }
            _ => false,
        }
    }
}

/// All that decides what a body blocks, but for its geometry.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Traits {
    body: BodyId,
    bounds: Bounds,
    form: Form,
    kinds: Kinds,
    own_layer: u32,
    layers: u32,
    /// With the way that its top faces.
    one_way: (Option<Side>, Direction),
}

impl Traits {
    /// `None` but for an enabled solid or sensor.
    fn of(store: &Store, slot: u32) -> Option<Self> {
        let record = store.records.get(slot as usize)?;
        let solids = if record.kind == Kind::Solid { Kinds::SOLIDS } else { Kinds::NONE };
        (record.form != Form::Vacant && record.kind != Kind::Actor && record.is_enabled()).then(|| Self {
            body: store.id(slot),
            bounds: record.bounds,
            form: record.form,
            kinds: if record.senses() { solids | Kinds::SENSORS } else { solids },
            own_layer: record.layer,
            layers: store.layers(slot),
            one_way: (record.one_way, store.open_side(slot, Side::Top)),
        })
    }

    fn change(&self, bounds: Bounds) -> Change {
        Change { body: self.body, bounds: Rect::from_bounds(bounds), kinds: self.kinds, layers: self.layers }
    }
}
