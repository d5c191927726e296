//! What a game asks of a search, and what it is told.

use alloc::vec::Vec;
use hydrant::{Filter, Vector};

/// A way for one actor.
#[derive(Debug, Clone, PartialEq, Default)]
#[non_exhaustive]
pub struct Path {
    /// Places for the actor's origin. The first is where it is, or where it is freed to. A straight move from each reaches
    /// the next.
    pub points: Vec<Vector>,
    /// From the first point to the last.
    pub length: f64,
    /// Whether it ends at the goal. Otherwise it ends at the nearest place that the actor can reach.
    pub complete: bool,
}

/// Options for [`Pathfinder::find_with`](crate::Pathfinder::find_with).
///
/// ```
/// # use hydrant::*;
/// # use hydrant_paths::*;
/// # let mut world = World::new();
/// # let dog = world.insert(Body::actor(Circle::new(0.0, 0.0, 8.0)))?;
/// let path = Pathfinder::new().find_with(&world, dog, [500.0, 0.0], PathOptions::new().max_length(100.0))?;
/// assert!(!path.complete && path.length <= 100.0);
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Clone, Copy)]
#[must_use]
pub struct PathOptions<'a> {
    pub(crate) max_length: f64,
    pub(crate) filter: Option<Filter<'a>>,
}

impl<'a> PathOptions<'a> {
    /// What [`Pathfinder::find`](crate::Pathfinder::find) uses: any length, round the solids in the actor's mask.
    pub const fn new() -> Self {
        Self { max_length: f64::INFINITY, filter: None }
    }

    /// No path is longer than this, and the search goes no further.
    pub const fn max_length(self, max_length: f64) -> Self {
        Self { max_length, ..self }
    }

    /// Goes round what passes this filter. `Filter::new()` is the solids and the other actors in the actor's mask.
    ///
    /// Nothing is remembered of such a search, so each costs as much as a first one.
    pub const fn filter(self, filter: Filter<'a>) -> Self {
        Self { filter: Some(filter), ..self }
    }
}

impl Default for PathOptions<'_> {
    fn default() -> Self {
        Self::new()
    }
}
