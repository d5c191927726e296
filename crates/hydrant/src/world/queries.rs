//! What is where. Answers come in the order of their handles, then by column and row.

use super::{Filter, World, sensing};
use crate::error::{Error, Result};
use crate::geometry::{Convex, Region};
use crate::handle::BodyId;
use crate::lattice::{self, Bounds, Point, named};
use crate::motion::OneWays;
use crate::shape::Shape;
use crate::sort::Arrange;
use crate::store::{Geometry, Kinds, Part, Piece, Placed};
use crate::vector::IntoVector;
use alloc::vec::Vec;

fn in_order(mut parts: Vec<Part>) -> Vec<Part> {
    parts.arrange_by_key(|part| (part.body, part.cell));
    parts.dedup();
    parts
}

impl World {
    pub(super) fn each_piece<'a>(&'a self, region: &Region, filter: &Filter, visit: &mut dyn FnMut(Piece<'a>)) {
        for slot in self.store.near(region, filter.classes()) {
            self.store.pieces(slot, Point::ZERO, region, |piece| {
                if filter.admits(&self.store, &piece) {
                    visit(piece);
                }
            });
        }
    }

    fn each_overlapping<'a>(&'a self, shape: &Convex, filter: &Filter, visit: &mut dyn FnMut(Piece<'a>)) {
        self.each_piece(&shape.bounds.into(), filter, &mut |piece| {
            if shape.overlaps(&piece.convex) {
                visit(piece);
            }
        });
    }

    pub(super) fn query_shape(shape: Shape) -> Result<Placed> {
        Placed::new(&shape).and_then(Self::not_a_grid)
    }

    fn not_a_grid(placed: Placed) -> Result<Placed> {
        let grid = Error::Unsuitable { argument: "shape", found: "a tile grid", needed: "any other shape" };
        if matches!(placed.geometry, Geometry::Grid(_)) { Err(grid) } else { Ok(placed) }
    }

    /// What the point is inside. A point on a surface is not inside, but one on a seam between flush pieces is in both.
    pub fn at_point<M>(&self, point: impl IntoVector<M>, filter: Filter) -> Result<Vec<Part>> {
        let point = lattice::position(point.into_vector(), named!("point"))?;
        let dot = |x, y| Convex::boxed(Bounds::point(point + Point::new(x, y)));
        let (mut inside, mut on_border, mut covered) = (Vec::new(), Vec::new(), [false; 4]);
        self.each_piece(&Bounds::point(point).into(), &filter, &mut |piece| {
            if dot(0, 0).overlaps(&piece.convex) {
                inside.push(self.store.part(&piece));
            } else if dot(0, 0).is_within(0, &piece.convex) {
                on_border.push(self.store.part(&piece));
                for (covered, (x, y)) in covered.iter_mut().zip([(-1, -1), (1, -1), (-1, 1), (1, 1)]) {
                    *covered |= dot(x, y).is_within(0, &piece.convex);
                }
            }
        });
        inside.extend(on_border.into_iter().filter(|_| covered == [true; 4]));
        Ok(in_order(inside))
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
        Self::query_shape(shape.into())?.each_convex(|convex| {
            self.each_overlapping(&convex, &filter, &mut |piece| parts.push(self.store.part(&piece)))
        });
        Ok(in_order(parts))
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
    /// let is_at_ledge = world.probe(slime, [16.0, 1.0], Filter::new())?.is_empty();
    /// # assert!(is_at_ledge);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn probe<M>(&self, body: BodyId, offset: impl IntoVector<M>, filter: Filter) -> Result<Vec<Part>> {
        let (slot, offset) =
            (self.store.slot(body, "body")?, lattice::displacement(offset.into_vector(), named!("offset"))?);
        let mut parts = Vec::new();
        self.each_own_piece(slot, |own| {
            self.probe_with(slot, own.convex, offset, filter, &mut |piece| parts.push(self.store.part(piece)))
        });
        Ok(in_order(parts))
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
        let (slot, offset) =
            (self.store.slot(body, "body")?, lattice::displacement(offset.into_vector(), named!("offset"))?);
        let mut fits = true;
        Self::not_a_grid(self.place(slot, shape.into())?)?
            .each_convex(|convex| self.probe_with(slot, convex, offset, filter, &mut |_| fits = false));
        Ok(fits)
    }

    pub(super) fn each_own_piece<'a>(&'a self, slot: u32, visit: impl FnMut(Piece<'a>)) {
        self.store.pieces(slot, Point::ZERO, &self.store.record(slot).bounds.into(), visit);
    }

    fn probe_with(&self, slot: u32, shape: Convex, offset: Point, filter: Filter, visit: &mut dyn FnMut(&Piece)) {
        let filter = filter.or_mask(self.store.record(slot).mask);
        self.each_overlapping(&shape.shifted(offset), &filter, &mut |piece| {
            let is_same_part =
                |other: &Piece| (other.source.slot, other.source.cell) == (piece.source.slot, piece.source.cell);
            let is_met = || {
                self.with_field(shape, &filter, &is_same_part, |field| {
                    field.first_hit(Point::ZERO, field.frame.local(offset)).is_some()
                })
            };
            if piece.source.slot != slot && (piece.one_way.is_none() || filter.one_ways == OneWays::Solid || is_met()) {
                visit(&piece);
            }
        });
    }

    /// The sensors and sensor tiles that see this body now. The filter's kinds do not matter.
    pub fn sensors_overlapping(&self, body: BodyId, filter: Filter) -> Result<Vec<Part>> {
        let (slot, mut parts) = (self.store.slot(body, "body")?, Vec::new());
        if self.store.has_sensors() && self.store.record(slot).is_enabled() {
            self.each_own_piece(slot, |own| {
                self.each_overlapping(&own.convex, &filter.kinds(Kinds::SENSORS), &mut |sensor| {
                    parts.extend(sensing::sees(&self.store, &sensor, &own).then(|| self.store.part(&sensor)));
                });
            });
        }
        Ok(in_order(parts))
    }
}
