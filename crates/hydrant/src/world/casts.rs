//! Shape casts and touches.

use super::World;
use crate::error::Result;
use crate::handle::BodyId;
use crate::lattice::{self, Direction, named};
use crate::motion::Contact;
use crate::query::{Filter, casts};
use crate::shape::Shape;
use crate::store::{Kind, Placed};
use crate::vector::{IntoVector, Side};
use alloc::vec::Vec;

impl World {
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
        let placed = Placed::for_query(&shape.into())?;
        let delta = lattice::displacement(delta.into_vector(), named!("delta"))?;
        let mut first = None::<Contact>;
        placed.each_convex(|convex| {
            let hit = casts::first_hit(&self.store, convex, delta, &filter);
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
        let mut hits = Vec::new();
        self.cast_shape_all_into(shape, delta, filter, &mut hits).map(|()| hits)
    }

    /// As [`cast_shape_all`](Self::cast_shape_all), into a list that it empties first.
    pub fn cast_shape_all_into<M>(
        &self,
        shape: impl Into<Shape>,
        delta: impl IntoVector<M>,
        filter: Filter,
        hits: &mut Vec<Contact>,
    ) -> Result<()> {
        let placed = Placed::for_query(&shape.into())?;
        let delta = lattice::displacement(delta.into_vector(), named!("delta"))?;
        Contact::fill(hits, |hits| {
            placed.each_convex(|convex| casts::add_hits(&self.store, convex, delta, &filter, hits))
        });
        Ok(())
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
        let mut touches = Vec::new();
        self.touches_into(body, side, filter, &mut touches).map(|()| touches)
    }

    /// As [`touches`](Self::touches), into a list that it empties first.
    pub fn touches_into(&self, body: BodyId, side: Side, filter: Filter, touches: &mut Vec<Contact>) -> Result<()> {
        let slot = self.store.slot(body, "body")?;
        let record = self.store.record(slot);
        let (direction, filter) = (Direction::toward(side, self.store.y_up).vector(), filter.or_mask(record.mask));
        Contact::fill(touches, |touches| {
            self.store.own_pieces(slot, |own| {
                if own.kind != Kind::Sensor || record.kind == Kind::Sensor {
                    casts::add_touches(&self.store, own, direction, &filter, touches);
                }
            });
        });
        Ok(())
    }
}
