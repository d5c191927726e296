//! The nearest thing to a point.

use super::World;
use crate::error::Result;
use crate::lattice::{self, DISPLACEMENTS, STEPS_PER_UNIT, named, units};
use crate::query::{Filter, nearest};
use crate::store::Part;
use crate::vector::{IntoVector, Vector};

/// What [`World::nearest`] found.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Nearest {
    /// The body, or its cell.
    pub part: Part,
    /// Its closest point. If the point that was asked about is inside it, that point itself.
    pub point: Vector,
    /// To its closest point.
    pub distance: f64,
}

impl World {
    /// The nearest part to a point, if any is within `radius`, which may be infinite. Of two as near, it gives the first in
    /// the order of [`at_point`](Self::at_point).
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// let cat = world.insert(Body::actor(Circle::new(30.0, 0.0, 8.0)))?;
    /// let target = world.nearest([0.0, 0.0], 100.0, Filter::new().kinds(Kinds::ACTORS))?.unwrap();
    /// assert_eq!((target.part.body, target.point.x, target.distance), (cat, 22.0, 22.0));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn nearest<M>(&self, point: impl IntoVector<M>, radius: f64, filter: Filter) -> Result<Option<Nearest>> {
        self.find_nearest(point.into_vector(), radius, &filter)
    }

    fn find_nearest(&self, point: Vector, radius: f64, filter: &Filter) -> Result<Option<Nearest>> {
        let point = lattice::position(point, named!("point"))?;
        let across_the_world = 2 * DISPLACEMENTS.end();
        let radius = match radius >= units(across_the_world) {
            true => across_the_world,
            false => lattice::steps(radius, "radius", 0..=across_the_world)?,
        };
        Ok(nearest::nearest(&self.store, point, radius, filter).map(|(piece, way)| Nearest {
            part: self.store.part(&piece),
            point: (point.real() + way).to_units(),
            distance: way.length() / STEPS_PER_UNIT,
        }))
    }
}
