//! What is where. Answers come in the order of their handles, then by column and row.

use super::{World, sensing};
use crate::error::Result;
use crate::handle::BodyId;
use crate::lattice::{self, named};
use crate::query::{Filter, overlaps};
use crate::shape::Shape;
use crate::store::{Geometry, Kinds, Part, Piece, Placed, Store};
use crate::vector::IntoVector;
use alloc::vec::Vec;

/// Room for a usual answer, so that a new list is allocated once.
const USUAL_PARTS: usize = 16;

/// Fills a list with the parts of pieces, in order and once each.
struct Parts<'a> {
    store: &'a Store,
    list: &'a mut Vec<Part>,
    /// The list is in order if no body comes before this slot.
    next_slot: u32,
    is_in_order: bool,
}

impl<'a> Parts<'a> {
    #[inline(always)]
    fn fill(store: &'a Store, list: &'a mut Vec<Part>, find: impl FnOnce(&mut Self)) {
        list.clear();
        let mut parts = Self { store, list, next_slot: 0, is_in_order: true };
        find(&mut parts);
        if !parts.is_in_order {
            let open_side = |part: &Part| part.one_way.map(|side| side as u8);
            // In place, since a list that is kept must allocate nothing.
            parts.list.sort_unstable_by_key(|part| (part.body.slot, part.cell, part.tag, part.layer, open_side(part)));
            parts.list.dedup();
        }
    }

    #[inline(always)]
    fn add(&mut self, piece: &Piece) {
        self.is_in_order &= piece.source.slot >= self.next_slot;
        self.next_slot = piece.source.slot + 1;
        if self.list.len() == self.list.capacity() {
            self.list.reserve(USUAL_PARTS);
        }
        self.list.push(self.store.part(piece));
    }
}

impl World {
    fn fill(&self, list: &mut Vec<Part>, find: impl FnOnce(&mut dyn FnMut(&Piece))) {
        Parts::fill(&self.store, list, |parts| find(&mut |piece| parts.add(piece)));
    }

    /// What the point is inside. A point on a surface is not inside, but one on a seam between flush pieces is in both.
    pub fn at_point<M>(&self, point: impl IntoVector<M>, filter: Filter) -> Result<Vec<Part>> {
        let mut parts = Vec::new();
        self.at_point_into(point, filter, &mut parts).map(|()| parts)
    }

    /// As [`at_point`](Self::at_point), into a list that it empties first.
    pub fn at_point_into<M>(&self, point: impl IntoVector<M>, filter: Filter, parts: &mut Vec<Part>) -> Result<()> {
        let point = lattice::position(point.into_vector(), named!("point"))?;
        self.fill(parts, |found| overlaps::each_at_point(&self.store, point, &filter, found));
        Ok(())
    }

    /// What overlaps a shape, which may be anything but a grid. Touching is not overlapping.
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// let cat = world.insert(Body::actor(Circle::new(30.0, 0.0, 8.0)))?;
    /// let caught = world.in_shape(Circle::new(0.0, 0.0, 25.0), Filter::new().kinds(Kinds::ACTORS))?;
    /// assert_eq!(caught[0].body, cat);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn in_shape(&self, shape: impl Into<Shape>, filter: Filter) -> Result<Vec<Part>> {
        let mut parts = Vec::new();
        self.in_shape_into(shape, filter, &mut parts).map(|()| parts)
    }

    /// As [`in_shape`](Self::in_shape), into a list that it empties first. With a list that is kept, an upright box, circle
    /// or capsule allocates nothing.
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// # world.insert(Body::actor(Circle::new(30.0, 0.0, 8.0)))?;
    /// let mut caught = Vec::new();
    /// for (x, count) in [(0.0, 1), (100.0, 0)] {
    ///     world.in_shape_into(Circle::new(x, 0.0, 25.0), Filter::new(), &mut caught)?;
    ///     assert_eq!(caught.len(), count);
    /// }
    /// # Ok::<(), Error>(())
    /// ```
    pub fn in_shape_into(&self, shape: impl Into<Shape>, filter: Filter, parts: &mut Vec<Part>) -> Result<()> {
        self.find_in_shape(&Placed::for_query(&shape.into())?, &filter, parts);
        Ok(())
    }

    fn find_in_shape(&self, shape: &Placed, filter: &Filter, list: &mut Vec<Part>) {
        Parts::fill(&self.store, list, |parts| {
            shape.each_convex(|convex| {
                let add = &mut |piece: &Piece| parts.add(piece);
                overlaps::each_overlapping(&self.store, (&convex, &shape.fellows()), filter, add);
            });
        });
    }

    /// What the body would overlap if it were `offset` from where it is.
    ///
    /// It counts only the one-way surfaces that would block the body on its way there.
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// # world.insert(Body::solid(Rect::new(0.0, 16.0, 20.0, 16.0)))?;
    /// # let slime = world.insert(Body::actor(Rect::new(4.0, 0.0, 16.0, 16.0)))?;
    /// let can_teleport = world.probe(slime, [0.0, 40.0], Filter::new())?.is_empty();
    /// # assert!(can_teleport);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn probe<M>(&self, body: BodyId, offset: impl IntoVector<M>, filter: Filter) -> Result<Vec<Part>> {
        let mut parts = Vec::new();
        self.probe_into(body, offset, filter, &mut parts).map(|()| parts)
    }

    /// As [`probe`](Self::probe), into a list that it empties first.
    pub fn probe_into<M>(
        &self,
        body: BodyId,
        offset: impl IntoVector<M>,
        filter: Filter,
        parts: &mut Vec<Part>,
    ) -> Result<()> {
        let slot = self.store.slot(body, "body")?;
        let offset = lattice::displacement(offset.into_vector(), named!("offset"))?;
        self.fill(parts, |found| {
            self.store.own_pieces(slot, |own| {
                let fellows = self.store.fellows(own, |_| true);
                overlaps::probe(&self.store, slot, (&own.convex, &fellows), offset, filter, found);
            });
        });
        Ok(())
    }

    /// Whether the body would overlap nothing if it had this shape and were `offset` from where it is. The shape is
    /// placed as [`set_shape`](Self::set_shape) would, and one-way surfaces count as in [`probe`](Self::probe).
    pub fn fits<M>(
        &self,
        body: BodyId,
        offset: impl IntoVector<M>,
        shape: impl Into<Shape>,
        filter: Filter,
    ) -> Result<bool> {
        let slot = self.store.slot(body, "body")?;
        let offset = lattice::displacement(offset.into_vector(), named!("offset"))?;
        let placed = self.place(slot, shape.into())?.placed;
        if matches!(placed.geometry, Geometry::Grid(_)) {
            return Err(Shape::NOT_A_GRID);
        }
        let mut fits = true;
        placed.each_convex(|convex| {
            overlaps::probe(&self.store, slot, (&convex, &placed.fellows()), offset, filter, &mut |_| fits = false);
        });
        Ok(fits)
    }

    /// The sensors and sensor tiles that see this body now. The filter's kinds do not matter.
    pub fn sensors_overlapping(&self, body: BodyId, filter: Filter) -> Result<Vec<Part>> {
        let mut parts = Vec::new();
        self.sensors_overlapping_into(body, filter, &mut parts).map(|()| parts)
    }

    /// As [`sensors_overlapping`](Self::sensors_overlapping), into a list that it empties first.
    pub fn sensors_overlapping_into(&self, body: BodyId, filter: Filter, parts: &mut Vec<Part>) -> Result<()> {
        let (store, filter) = (&self.store, filter.kinds(Kinds::SENSORS));
        let slot = store.slot(body, "body")?;
        self.fill(parts, |found| {
            sensing::each_sensor_of(store, slot, &mut |sensor| {
                if filter.admits(store, sensor) {
                    found(sensor);
                }
            });
        });
        Ok(())
    }
}
