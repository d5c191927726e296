//! Ray casts.

use super::World;
use crate::error::Result;
use crate::geometry::Ray;
use crate::lattice::{self, named};
use crate::motion::Contact;
use crate::query::{Filter, rays::RayCast};
use crate::vector::{IntoVector, Vector};
use alloc::vec::Vec;

impl World {
    /// The first thing on the segment from `origin` to `origin + delta`.
    ///
    /// A ray hits what it touches, so it never slips along a seam or between diagonal tiles. It ignores a body that it
    /// starts inside until it has left it, and a surface that it starts on and does not point into. The hit's point is
    /// never inside what was hit, so a beam can be cast on from there.
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// world.insert(Body::solid(Rect::new(100.0, -20.0, 20.0, 40.0)))?;
    /// let hit = world.cast_ray([0.0, 0.0], [400.0, 0.0], Filter::new())?.unwrap();
    /// assert_eq!((hit.point.x, hit.normal.x, hit.fraction), (100.0, -1.0, 0.25));
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    pub fn cast_ray<M, N>(
        &self,
        origin: impl IntoVector<M>,
        delta: impl IntoVector<N>,
        filter: Filter,
    ) -> Result<Option<Contact>> {
        Ok(self.ray_cast(origin.into_vector(), delta.into_vector(), &filter)?.first())
    }

    /// As [`cast_ray`](Self::cast_ray), for every body or cell on the way, nearest first.
    pub fn cast_ray_all<M, N>(
        &self,
        origin: impl IntoVector<M>,
        delta: impl IntoVector<N>,
        filter: Filter,
    ) -> Result<Vec<Contact>> {
        let mut hits = Vec::new();
        self.cast_ray_all_into(origin, delta, filter, &mut hits).map(|()| hits)
    }

    /// As [`cast_ray_all`](Self::cast_ray_all), into a list that it empties first.
    pub fn cast_ray_all_into<M, N>(
        &self,
        origin: impl IntoVector<M>,
        delta: impl IntoVector<N>,
        filter: Filter,
        hits: &mut Vec<Contact>,
    ) -> Result<()> {
        let cast = self.ray_cast(origin.into_vector(), delta.into_vector(), &filter)?;
        Contact::fill(hits, |hits| cast.add_hits(hits));
        Ok(())
    }

    #[inline]
    fn ray_cast<'a>(&'a self, origin: Vector, delta: Vector, filter: &'a Filter) -> Result<RayCast<'a>> {
        let (from, delta) =
            (lattice::position(origin, named!("origin"))?, lattice::displacement(delta, named!("delta"))?);
        Ok(RayCast { store: &self.store, filter, ray: Ray { from, delta } })
    }
}
