//! A list of convex pieces, with a tree to find them by if there are many.

use super::bounds_tree::BoundsTree;
use super::convex::{Convex, with_corners_of};
use super::hull::Hull;
use super::region::Region;
use super::turning::turned_corners;
use crate::lattice::{Bounds, Point, Rotation};
use crate::part_info::PartInfo;
use alloc::vec::Vec;
use core::ops::Range;
use smallvec::SmallVec;

/// Up to this many pieces are quicker to test one by one than to look up in a tree.
const MOST_SCANNED: usize = 24;

pub type List = SmallVec<[Stored; 1]>;

#[derive(Debug, Clone)]
pub struct Pieces {
    pub list: List,
    tree: Option<BoundsTree>,
}

/// What a piece is of its figure.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Share {
    /// All of it, or a segment of a polyline.
    Whole,
    /// Some of the area of a polygon that is cut up.
    Cut,
    /// An edge of one, with the way that it faces.
    Edge { outward: Point },
}

#[derive(Debug, Clone)]
pub struct Stored {
    pub bounds: Bounds,
    radius: i64,
    hull: Option<Hull>,
    pub share: Share,
    pub info: PartInfo,
}

impl Stored {
    pub fn upright(Convex { bounds, radius, .. }: Convex, info: PartInfo) -> Self {
        Self { bounds, radius, hull: None, share: Share::Whole, info }
    }

    pub fn slanted(core: &[Point], radius: i64, share: Share, info: PartInfo) -> Self {
        let bounds = Bounds::around(core).grown(radius);
        Self { bounds, radius, hull: Some(Hull::new(core, bounds.min)), share, info }
    }

    /// Measured from `pivot`. Pieces that shared a corner still do.
    pub fn turned(&self, pivot: Point, rotation: Rotation) -> Self {
        let (radius, info, offset) = (self.radius, self.info, self.bounds.min - pivot);
        let core = self.convex().with_core(|core| turned_corners(core.iter().map(|&point| point + offset), rotation));
        let share = match self.share {
            Share::Edge { outward } => Share::Edge { outward: rotation.of(outward) },
            share => share,
        };
        if core.len() > 1 && (self.hull.is_some() || !rotation.is_quarters()) {
            return Self::slanted(&core, radius, share, info);
        }
        let mut bounds = Bounds::around(&core).grown(radius);
        // A speck that is rounded to a point must keep a size.
        bounds.max = bounds.max.max(bounds.min + Point::new(1, 1));
        Self { bounds, radius, hull: None, share, info }
    }

    #[inline]
    pub fn convex(&self) -> Convex<'_> {
        Convex { bounds: self.bounds, radius: self.radius, hull: self.hull.as_ref() }
    }
}

impl Pieces {
    pub fn new(list: List) -> Self {
        let tree = (list.len() > MOST_SCANNED).then(|| with_outlines(&list, BoundsTree::new));
        Self { list, tree }
    }

    /// Measured from `pivot`.
    pub fn turned_list(&self, pivot: Point, rotation: Rotation) -> List {
        self.list.iter().map(|piece| piece.turned(pivot, rotation)).collect()
    }

    /// For the same pieces in other places, which are then shifted. Those that were neighbours still are.
    pub fn refitted(&self, mut list: List, by: Point) -> Self {
        list.iter_mut().for_each(|piece| piece.bounds = piece.bounds.shifted(by));
        let tree = self.tree.as_ref().map(|tree| with_outlines(&list, |outlines| tree.refitted(outlines)));
        Self { list, tree }
    }

    /// Passes on, in order, at least those that meet `region`, with their numbers.
    #[inline(always)]
    pub fn each_near<'a>(&'a self, region: &Region, mut visit: impl FnMut(u32, &'a Stored)) {
        let mut check = |number: u32, piece: &'a Stored| {
            if piece.hull.as_ref().is_none_or(|hull| region.may_meet_hull(hull, piece.bounds.min, piece.radius)) {
                visit(number, piece);
            }
        };
        let Some(tree) = &self.tree else {
            let near = (0..).zip(&self.list).filter(|(_, piece)| region.meets(piece.bounds));
            return near.for_each(|(number, piece)| check(number, piece));
        };
        let mut found = SmallVec::new();
        self.search(tree, region, &mut found);
        found.iter().for_each(|&number| check(number, &self.list[number as usize]));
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

fn with_outlines<T>(list: &[Stored], with: impl FnOnce(&[&[Point]]) -> T) -> T {
    let (mut points, mut ranges) = (Vec::new(), Vec::<Range<usize>>::new());
    for piece in list {
        let first = points.len();
        add_enclosing_points(&piece.convex(), &mut points);
        ranges.push(first..points.len());
    }
    with(&ranges.into_iter().map(|range| &points[range]).collect::<Vec<_>>())
}

/// Adds points whose convex hull encloses `shape`.
pub fn add_enclosing_points(shape: &Convex, points: &mut Vec<Point>) {
    with_corners_of(Bounds::point(shape.bounds.min).grown(shape.radius), |offsets| {
        for &offset in offsets {
            shape.with_core(|core| points.extend(core.iter().map(|&corner| corner + offset)));
        }
    });
}
