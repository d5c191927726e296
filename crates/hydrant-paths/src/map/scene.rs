//! The world as one actor finds it, in steps.

use crate::geometry::{Bounds, FURTHEST, STEPS_PER_UNIT, to_steps, to_units};
use alloc::vec::Vec;
use hydrant::{Barrier, BodyId, Filter, Kind, Rect, Vector, World};

/// The actor must be one of the world's.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub world: &'a World,
    pub actor: BodyId,
    pub filter: Filter<'a>,
}

impl Scene<'_> {
    /// The world's own exact answer. No way leads out of its range.
    pub fn is_way_clear(&self, from: Vector, to: Vector) -> bool {
        self.world.is_way_clear(self.actor, to_units(from), to_units(to), self.filter) == Ok(true)
    }

    pub fn is_free(&self, place: Vector) -> bool {
        self.is_way_clear(place, place)
    }

    /// Round every body, or every solid.
    pub fn extent(&self, only_solids: bool) -> Bounds {
        let is_wanted = |&body: &BodyId| !only_solids || self.world.info(body).is_some_and(|it| it.kind == Kind::Solid);
        let rects = self.world.bodies().filter(is_wanted).filter_map(|body| self.world.bounds(body));
        rects.map(Self::bounds_of).fold(Bounds::EMPTY, Bounds::union)
    }

    pub fn bounds_of(rect: Rect) -> Bounds {
        Bounds { min: to_steps(rect.min()), max: to_steps(rect.max()) }
    }

    /// What blocks in `region`, unless there are more than `most` pieces of it.
    pub fn barriers(&self, region: Bounds, most: usize) -> Option<Vec<Barrier>> {
        if !region.meets(&Bounds::point(Vector::ZERO).grown(FURTHEST)) {
            return Some(Vec::new());
        }
        let (corner, size) = (to_units(region.min), to_units(region.size()));
        let found = self.world.barriers(self.actor, Rect::new(corner.x, corner.y, size.x, size.y), self.filter, most);
        let mut barriers: Vec<Barrier> = Vec::new();
        for mut barrier in found.ok().flatten()? {
            barrier.points.iter_mut().for_each(|point| *point = to_steps(*point));
            barrier.radius = libm::round(barrier.radius * STEPS_PER_UNIT);
            if !barriers.iter_mut().rev().take(MOST_TO_JOIN).any(|earlier| join(earlier, &barrier)) {
                barriers.push(barrier);
            }
        }
        Some(barriers)
    }
}

/// Tiles come in rows, so the one above is not long ago.
const MOST_TO_JOIN: usize = 16;

/// Makes a box take in the one just after it, if together they block as one box would.
fn join(first: &mut Barrier, second: &Barrier) -> bool {
    let (Some(a), Some(b)) = (as_box(first), as_box(second)) else { return false };
    let is_column = (a.min.x, a.max.x, a.max.y) == (b.min.x, b.max.x, b.min.y);
    let is_row = (a.min.y, a.max.y, a.max.x) == (b.min.y, b.max.y, b.min.x);
    let open = first.open.unwrap_or(Vector::ZERO);
    let joins = first.open == second.open && (is_column && open.y == 0.0 || is_row && open.x == 0.0);
    if joins {
        first.points.copy_from_slice(&corners_of(a.union(b)));
    }
    joins
}

fn as_box(barrier: &Barrier) -> Option<Bounds> {
    let [min, _, max, _] = barrier.points[..] else { return None };
    Some(Bounds { min, max }).filter(|&bounds| barrier.radius == 0.0 && barrier.points == corners_of(bounds))
}

fn corners_of(Bounds { min, max }: Bounds) -> [Vector; 4] {
    [min, Vector::new(max.x, min.y), max, Vector::new(min.x, max.y)]
}
