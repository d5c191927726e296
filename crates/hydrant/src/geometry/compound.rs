//! Any number of figures, held as convex pieces.

use super::bounds_tree::BoundsTree;
use super::convex::{Convex, edges};
use super::decompose::decompose;
use super::figure::Figure;
use super::polygon::is_convex;
use super::region::Region;
use crate::digest::Digest;
use crate::lattice::{Bounds, Point};
use alloc::vec::Vec;
use core::ops::Range;
use smallvec::SmallVec;

/// The first fields are all that one small piece needs, so they are kept together in memory.
#[derive(Debug, Clone)]
#[repr(C)]
pub struct Compound {
    pub bounds: Bounds,
    /// The radius of its piece, if it has only one.
    sole_radius: Option<i64>,
    points: SmallVec<[Point; 4]>,
    /// What it was built from, and the digest of that, for saving.
    pub figures: Vec<Figure>,
    pub digest: u64,
    pieces: Vec<Stored>,
    tree: BoundsTree,
}

#[derive(Debug, Clone)]
struct Stored {
    points: Range<usize>,
    radius: i64,
    role: Role,
}

/// The cuts inside a concave polygon must not act as one-way surfaces, so it is also held as its rim.
#[derive(Debug, Clone, Copy)]
enum Role {
    Whole,
    Cut,
    Rim { outward: Point },
}

impl Compound {
    pub fn new(figures: Vec<Figure>) -> Self {
        let (mut pieces, mut points, mut all_bounds) = (Vec::new(), SmallVec::new(), Vec::new());
        let mut add = |bounds: Bounds, core: &[Point], radius, role| {
            let lowest = (0..core.len()).min_by_key(|&i| (core[i].y, core[i].x)).unwrap_or(0);
            let first = points.len();
            points.extend(core[lowest..].iter().chain(&core[..lowest]).map(|&point| point - bounds.min));
            pieces.push(Stored { points: first..points.len(), radius, role });
            all_bounds.push(bounds);
        };
        for figure in &figures {
            match figure {
                Figure::Box(bounds) => add(*bounds, &[], 0, Role::Whole),
                Figure::Round(bounds) => add(*bounds, &[], Convex::round(*bounds).radius, Role::Whole),
                Figure::Capsule(ends, radius) => add(figure.bounds(), ends, *radius, Role::Whole),
                Figure::Polyline(line) => {
                    line.windows(2).for_each(|ends| add(Bounds::around(ends), ends, 0, Role::Whole))
                }
                Figure::Polygon(outline) if is_convex(outline) => add(figure.bounds(), outline, 0, Role::Whole),
                Figure::Polygon(outline) => {
                    decompose(outline).iter().for_each(|piece| add(Bounds::around(piece), piece, 0, Role::Cut));
                    for (a, b) in edges(outline) {
                        add(Bounds::between(a, b), &[a, b], 0, Role::Rim { outward: (b - a).right() });
                    }
                }
            }
        }
        let bounds = all_bounds.iter().fold(Bounds::EMPTY, |a, &b| a.union(b));
        let digest = Digest::of(figures.iter().map(Figure::digest));
        let sole_radius = if let [Stored { radius, .. }] = pieces[..] { Some(radius) } else { None };
        Self { sole_radius, bounds, figures, digest, pieces, points, tree: BoundsTree::new(all_bounds) }
    }

    #[inline]
    pub fn piece(&self, index: usize) -> Convex<'_> {
        let Stored { points, radius, .. } = &self.pieces[index];
        Convex { bounds: self.tree.item(index), radius: *radius, points: &self.points[points.clone()] }
    }

    /// Passes on the pieces that meet `region`, with their numbers. Given the `open` side of a one-way shape, a concave
    /// polygon comes as the edges that face that way.
    #[inline]
    pub fn pieces<'a>(&'a self, region: &Region, open: Option<Point>, mut visit: impl FnMut(u32, Convex<'a>)) {
        if let Some(radius) = self.sole_radius {
            // The usual case, without the memory reads of the tree.
            if region.meets(self.bounds) {
                visit(0, Convex { bounds: self.bounds, radius, points: &self.points });
            }
            return;
        }
        self.tree.any(region, |index| {
            let wanted = match self.pieces[index].role {
                Role::Whole => true,
                Role::Cut => open.is_none(),
                Role::Rim { outward } => open.is_some_and(|open| outward.dot(open) > 0),
            };
            if wanted {
                visit(index as u32, self.piece(index));
            }
            false
        });
    }
}
