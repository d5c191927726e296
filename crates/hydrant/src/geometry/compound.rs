//! Any number of figures, held as convex pieces.

use super::bounds_tree::BoundsTree;
use super::convex::{Convex, with_corners_of};
use super::decompose::decompose;
use super::figure::Figure;
use super::hull::{Hull, edges};
use super::polygon::is_convex;
use super::region::Region;
use crate::digest::Digest;
use crate::lattice::{Bounds, Point};
use alloc::{boxed::Box, vec::Vec};
use core::ops::Range;
use smallvec::SmallVec;

/// A convex polygon with more corners is cut up too, since a sweep costs as much as a piece has corners.
const MOST_UNCUT_CORNERS: usize = 64;
/// Up to this many pieces are quicker to test one by one than to look up in a tree.
const MOST_SCANNED: usize = 24;

#[derive(Debug, Clone)]
pub struct Compound {
    pub bounds: Bounds,
    /// What it was built from, and the digest of that, for saving.
    pub figures: Vec<Figure>,
    pub digest: u64,
    pieces: Pieces,
    /// The cuts inside a polygon must not act as one-way surfaces. So if there are any, the figures are also held with
    /// each such polygon as its edges.
    uncut: Option<Box<Pieces>>,
}

#[derive(Debug, Clone)]
struct Pieces {
    list: SmallVec<[Stored; 1]>,
    tree: Option<BoundsTree>,
}

#[derive(Debug, Clone)]
struct Stored {
    bounds: Bounds,
    radius: i64,
    hull: Option<Hull>,
    /// For an edge of a polygon, the way that it faces.
    outward: Option<Point>,
}

impl Stored {
    fn upright(Convex { bounds, radius, .. }: Convex) -> Self {
        Self { bounds, radius, hull: None, outward: None }
    }

    fn slanted(core: &[Point], radius: i64) -> Self {
        let bounds = Bounds::around(core).grown(radius);
        Self { bounds, radius, hull: Some(Hull::new(core, bounds.min)), outward: None }
    }

    #[inline]
    fn convex(&self) -> Convex<'_> {
        Convex { bounds: self.bounds, radius: self.radius, hull: self.hull.as_ref() }
    }
}

impl Pieces {
    /// `cut` adds the pieces of a polygon that cannot be one.
    fn new(figures: &[Figure], is_whole: impl Fn(&[Point]) -> bool, cut: fn(&[Point]) -> Vec<Stored>) -> Self {
        let mut list = SmallVec::<[Stored; 1]>::new();
        for figure in figures {
            match figure {
                Figure::Box(bounds) => list.push(Stored::upright(Convex::boxed(*bounds))),
                Figure::Round(bounds) => list.push(Stored::upright(Convex::round(*bounds))),
                Figure::Capsule(ends, radius) => list.push(Stored::slanted(ends, *radius)),
                Figure::Polyline(line) => list.extend(line.windows(2).map(|ends| Stored::slanted(ends, 0))),
                Figure::Polygon(outline) if is_whole(outline) => list.push(Stored::slanted(outline, 0)),
                Figure::Polygon(outline) => list.extend(cut(outline)),
            }
        }
        let tree = (list.len() > MOST_SCANNED).then(|| {
            let (mut points, mut ranges) = (Vec::new(), Vec::<Range<usize>>::new());
            for piece in &list {
                let first = points.len();
                add_enclosing_points(&piece.convex(), &mut points);
                ranges.push(first..points.len());
            }
            BoundsTree::new(&ranges.into_iter().map(|range| &points[range]).collect::<Vec<_>>())
        });
        Self { list, tree }
    }

    /// Fills an empty list with the numbers of at least those that meet `region`, in order.
    #[inline(never)]
    fn search(&self, tree: &BoundsTree, region: &Region, found: &mut SmallVec<[u32; 32]>) {
        let note = |index: usize| {
            found.extend(region.meets(self.list[index].bounds).then_some(index as u32));
            false
        };
        tree.any(|envelope| envelope.meets(region), note);
        found.sort_unstable();
    }
}

/// Adds points whose convex hull encloses `shape`.
pub fn add_enclosing_points(shape: &Convex, points: &mut Vec<Point>) {
    with_corners_of(Bounds::point(shape.bounds.min).grown(shape.radius), |offsets| {
        for &offset in offsets {
            shape.with_core(|core| points.extend(core.iter().map(|&corner| corner + offset)));
        }
    });
}

fn convex_pieces(outline: &[Point]) -> Vec<Stored> {
    decompose(outline).iter().map(|piece| Stored::slanted(piece, 0)).collect()
}

fn edge_pieces(outline: &[Point]) -> Vec<Stored> {
    edges(outline).map(|(a, b)| Stored { outward: Some((b - a).right()), ..Stored::slanted(&[a, b], 0) }).collect()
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
        let is_whole = |outline: &[Point]| outline.len() <= most_corners && is_convex(outline);
        let has_cuts = figures.iter().any(|figure| matches!(figure, Figure::Polygon(outline) if !is_whole(outline)));
        Self {
            bounds: figures.iter().fold(Bounds::EMPTY, |all, figure| all.union(figure.bounds())),
            digest: Digest::of(figures.iter().map(Figure::digest)),
            pieces: Pieces::new(&figures, is_whole, convex_pieces),
            uncut: has_cuts.then(|| Box::new(Pieces::new(&figures, is_whole, edge_pieces))),
            figures,
        }
    }

    /// How many pieces it has.
    pub fn len(&self) -> usize {
        self.pieces.list.len()
    }

    #[inline]
    pub fn piece(&self, index: usize) -> Convex<'_> {
        self.pieces.list[index].convex()
    }

    /// Passes on, in order, at least the pieces that meet `region`, with their numbers. Given the `open` side of a
    /// one-way shape, a polygon that is cut up comes as the edges that face that way.
    #[inline(always)]
    pub fn pieces<'a>(&'a self, region: &Region, open: Option<Point>, mut visit: impl FnMut(u32, Convex<'a>)) {
        let pieces = self.uncut.as_deref().filter(|_| open.is_some()).unwrap_or(&self.pieces);
        let mut check = |number: u32, piece: &'a Stored| {
            let is_open = piece.outward.zip(open).is_none_or(|(outward, open)| outward.dot(open) > 0);
            if is_open
                && piece.hull.as_ref().is_none_or(|hull| region.may_meet_hull(hull, piece.bounds.min, piece.radius))
            {
                visit(number, piece.convex());
            }
        };
        let Some(tree) = &pieces.tree else {
            return (0..)
                .zip(&pieces.list)
                .filter(|(_, piece)| region.meets(piece.bounds))
                .for_each(|(number, piece)| check(number, piece));
        };
        let mut found = SmallVec::new();
        pieces.search(tree, region, &mut found);
        found.iter().for_each(|&number| check(number, &pieces.list[number as usize]));
    }
}
