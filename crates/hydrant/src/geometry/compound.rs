//! Any number of figures, held as convex pieces.

use super::bounds_tree::BoundsTree;
use super::convex::{Convex, edges};
use super::decompose::decompose;
use super::figure::Figure;
use super::polygon::is_convex;
use super::region::Region;
use crate::digest::Digest;
use crate::lattice::{Bounds, Point};
use crate::sort::Arrange;
use alloc::vec::Vec;
use core::ops::Range;
use smallvec::SmallVec;

/// A convex polygon with more corners is cut up too, since a sweep costs as much as a piece has corners.
const MOST_UNCUT_CORNERS: usize = 64;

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
    bounds: Bounds,
    points: Range<usize>,
    radius: i64,
    role: Role,
}

/// The cuts inside a polygon must not act as one-way surfaces, so it is also held as its rim.
#[derive(Debug, Clone, Copy)]
enum Role {
    Whole,
    Cut,
    Rim { outward: Point },
}

impl Compound {
    pub fn new(figures: Vec<Figure>) -> Self {
        Self::build(figures, MOST_UNCUT_CORNERS)
    }

    /// Each convex figure stays one piece, as a mover must.
    pub fn uncut(figures: Vec<Figure>) -> Self {
        Self::build(figures, usize::MAX)
    }

    fn build(figures: Vec<Figure>, most_corners: usize) -> Self {
        let (mut pieces, mut points, mut hulls) = (Vec::new(), SmallVec::new(), Vec::new());
        let mut add = |bounds: Bounds, core: &[Point], radius, role| {
            let lowest = (0..core.len()).min_by_key(|&i| (core[i].y, core[i].x)).unwrap_or(0);
            let first = points.len();
            points.extend(core[lowest..].iter().chain(&core[..lowest]).map(|&point| point - bounds.min));
            pieces.push(Stored { bounds, points: first..points.len(), radius, role });
            let Bounds { min, max } = bounds;
            let corners = [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)];
            hulls.push(if core.is_empty() || radius > 0 { &corners } else { core }.to_vec());
        };
        for figure in &figures {
            match figure {
                Figure::Box(bounds) => add(*bounds, &[], 0, Role::Whole),
                Figure::Round(bounds) => add(*bounds, &[], Convex::round(*bounds).radius, Role::Whole),
                Figure::Capsule(ends, radius) => add(figure.bounds(), ends, *radius, Role::Whole),
                Figure::Polyline(line) => {
                    line.windows(2).for_each(|ends| add(Bounds::around(ends), ends, 0, Role::Whole))
                }
                Figure::Polygon(outline) if outline.len() <= most_corners && is_convex(outline) => {
                    add(figure.bounds(), outline, 0, Role::Whole)
                }
                Figure::Polygon(outline) => {
                    decompose(outline).iter().for_each(|piece| add(Bounds::around(piece), piece, 0, Role::Cut));
                    for (a, b) in edges(outline) {
                        add(Bounds::between(a, b), &[a, b], 0, Role::Rim { outward: (b - a).right() });
                    }
                }
            }
        }
        let bounds = pieces.iter().fold(Bounds::EMPTY, |all, piece| all.union(piece.bounds));
        let tree = BoundsTree::new(&hulls.iter().map(Vec::as_slice).collect::<Vec<_>>());
        let digest = Digest::of(figures.iter().map(Figure::digest));
        let sole_radius = if let [Stored { radius, .. }] = pieces[..] { Some(radius) } else { None };
        Self { sole_radius, bounds, figures, digest, pieces, points, tree }
    }

    /// The usual case, which needs none of the memory reads of the tree.
    #[inline]
    pub fn sole_piece(&self) -> Option<Convex<'_>> {
        self.sole_radius.map(|radius| Convex { bounds: self.bounds, radius, points: &self.points })
    }

    /// Whether it is just its bounds.
    #[inline]
    pub fn is_box(&self) -> bool {
        self.sole_radius == Some(0) && self.points.is_empty()
    }

    #[inline]
    pub fn piece(&self, index: usize) -> Convex<'_> {
        let Stored { bounds, points, radius, .. } = &self.pieces[index];
        Convex { bounds: *bounds, radius: *radius, points: &self.points[points.clone()] }
    }

    /// Passes on, in order, at least the pieces that meet `region`, with their numbers. Given the `open` side of a
    /// one-way shape, a polygon that is cut up comes as the edges that face that way.
    #[inline]
    pub fn pieces<'a>(&'a self, region: &Region, open: Option<Point>, mut visit: impl FnMut(u32, Convex<'a>)) {
        match self.sole_piece() {
            _ if !region.meets(self.bounds) => {}
            // Only the bounds of a far larger piece tell little.
            Some(piece) if self.bounds.smaller_side() / 16 <= region.bounds.larger_side() => visit(0, piece),
            _ => {
                let mut found = SmallVec::new();
                self.search(region, open, &mut found);
                found.iter().for_each(|&index| visit(index, self.piece(index as usize)));
            }
        }
    }

    #[inline(never)]
    fn search(&self, region: &Region, open: Option<Point>, found: &mut SmallVec<[u32; 32]>) {
        let note = |index: usize| {
            let Stored { bounds, role, .. } = self.pieces[index];
            let wanted = match role {
                Role::Whole => true,
                Role::Cut => open.is_none(),
                Role::Rim { outward } => open.is_some_and(|open| outward.dot(open) > 0),
            };
            if wanted && region.meets(bounds) {
                found.push(index as u32);
            }
            false
        };
        self.tree.any(|envelope| envelope.meets(region), note);
        found.arrange();
    }
}
