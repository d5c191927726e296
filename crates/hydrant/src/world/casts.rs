//! Shape casts and touches: the sweep that moves use, without the move.

use super::{Filter, World};
use crate::error::Result;
use crate::geometry::Convex;
use crate::handle::BodyId;
use crate::lattice::{self, Point, named};
use crate::motion::{Contact, Field, Response, Scope};
use crate::shape::Shape;
use crate::store::{Kind, Piece};
use crate::vector::{IntoVector, Side};
use alloc::vec::Vec;

impl World {
    pub(super) fn with_field<T>(
        &self,
        shape: Convex,
        filter: &Filter,
        wanted: &dyn Fn(&Piece) -> bool,
        with: impl FnOnce(&mut Field) -> T,
    ) -> T {
        let respond = |piece: &Piece| {
            if wanted(piece) && filter.admits(&self.store, piece) { Response::Stop } else { Response::Ignore }
        };
        let scope = Scope {
            view: (&self.store).into(),
            classes: filter.classes(),
            one_ways: filter.one_ways,
            respond: &respond,
        };
        with(&mut Field::new(scope, shape, Point::toward(Side::Top, self.store.y_up)))
    }

    /// The first thing that a shape would hit if it went by `delta`, as an actor would: what it only brushes is no hit.
    /// What it overlaps at the start is hit at fraction 0.
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// world.insert(Body::solid(Rect::new(0.0, 60.0, 100.0, 10.0)))?;
    /// let landing = world.cast_shape(Circle::new(50.0, 0.0, 10.0), [0.0, 100.0], Filter::new())?.unwrap();
    /// assert_eq!((landing.point.y, landing.fraction), (60.0, 0.5));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn cast_shape<M>(
        &self,
        shape: impl Into<Shape>,
        delta: impl IntoVector<M>,
        filter: Filter,
    ) -> Result<Option<Contact>> {
        let (placed, delta) =
            (Self::query_shape(shape.into())?, lattice::displacement(delta.into_vector(), named!("delta"))?);
        let mut first = None::<Contact>;
        placed.each_convex(|convex| {
            let hit = self.with_field(convex, &filter, &|_| true, |field| {
                let delta = field.frame.local(delta);
                if let Some(surface) = field.overlapped() {
                    return Some(field.contact(&surface, Point::ZERO, 0.0));
                }
                let advance = field.advance(Point::ZERO, delta);
                let hit = advance.hit?;
                let surface = field.blockers(advance.end, delta).first().copied().unwrap_or(hit);
                Some(field.contact(&surface, advance.end, advance.time))
            });
            first = first.into_iter().chain(hit).min_by(|a, b| a.fraction.total_cmp(&b.fraction));
        });
        Ok(first)
    }

    /// As [`cast_shape`](Self::cast_shape), for every body or cell on the way, nearest first.
    pub fn cast_shape_all<M>(
        &self,
        shape: impl Into<Shape>,
        delta: impl IntoVector<M>,
        filter: Filter,
    ) -> Result<Vec<Contact>> {
        let (placed, delta) =
            (Self::query_shape(shape.into())?, lattice::displacement(delta.into_vector(), named!("delta"))?);
        let mut hits = Vec::new();
        placed.each_convex(|convex| {
            self.with_field(convex, &filter, &|_| true, |field| {
                let delta = field.frame.local(delta);
                field.each_met(Point::ZERO, delta, false, |field, time, surface| {
                    hits.push(field.contact(&surface, delta.scaled(time), time))
                });
            });
        });
        Contact::keep_first_of_each(&mut hits);
        Ok(hits)
    }

    /// What touches a body of any kind on one side: all that would block a small move that way.
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// let plate = world.insert(Body::solid(Rect::new(0.0, 16.0, 32.0, 4.0)))?;
    /// let dog = world.insert(Body::actor(Rect::new(8.0, 0.0, 16.0, 16.0)))?;
    /// assert_eq!(world.touches(plate, Side::Top, Filter::new())?[0].body, dog);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn touches(&self, body: BodyId, side: Side, filter: Filter) -> Result<Vec<Contact>> {
        let (slot, mut touches) = (self.store.slot(body, "body")?, Vec::new());
        let record = self.store.record(slot);
        self.each_own_piece(slot, |own| {
            if own.kind == Kind::Sensor && record.kind != Kind::Sensor {
                return;
            }
            self.with_field(own.convex, &filter.or_mask(record.mask), &|piece| piece.source.slot != slot, |field| {
                let blockers = field.blockers(Point::ZERO, field.frame.local(Point::toward(side, self.store.y_up)));
                touches.extend(blockers.iter().map(|surface| field.contact(surface, Point::ZERO, 0.0)));
            });
        });
        Contact::keep_first_of_each(&mut touches);
        Ok(touches)
    }
}
