//! Any number of figures, held as convex pieces.

use super::bounds_tree::BoundsTree;
use super::convex::{Convex, with_corners_of};
use super::decompose::{decompose, decompose_rings};
use super::figure::Figure;
use super::hull::{Hull, edges};
use super::polygon::is_convex;
use super::region::Region;
use crate::digest::Digest;
use crate::lattice::{Bounds, Point};
use crate::part_info::PartInfo;
use alloc::{boxed::Box, vec::Vec};
use core::{ops::Range, slice};
use smallvec::SmallVec;

/// A convex polygon with more corners is cut up too, since a sweep costs as much as a piece has corners.
const MOST_UNCUT_CORNERS: usize = 64;
/// Up to this many pieces are quicker to test one by one than to look up in a tree.
const MOST_SCANNED: usize = 24;

/// A figure of a compound, with the settings that are its own.
#[derive(Debug, Clone)]
pub struct Member {
    pub figure: Figure,
    pub info: PartInfo,
}

impl From<Figure> for Member {
    fn from(figure: Figure) -> Self {
        Self { figure, info: PartInfo::default() }
    }
}

impl Member {
    pub fn shifted(self, by: Point) -> Self {
        Self { figure: self.figure.shifted(by), ..self }
    }

    fn digest(&self) -> u64 {
        if self.info.is_unset() { self.figure.digest() } else { Digest::of([self.figure.digest(), self.info.digest()]) }
    }

    /// The rings of a polygon that cannot be one piece.
    fn rings_to_cut(&self, most_corners: usize) -> &[Vec<Point>] {
        match &self.figure {
            Figure::Polygon(outline) if outline.len() > most_corners || !is_convex(outline) => slice::from_ref(outline),
            Figure::Rings(rings) => rings,
            _ => &[],
        }
    }
}

#[derive(Debug, Clone)]
pub struct Compound {
    pub bounds: Bounds,
    /// What it was built from, and the digest of that, for saving.
    pub members: Vec<Member>,
    pub digest: u64,
    /// The layers that members have of their own.
    pub own_layers: u32,
    pieces: Pieces,
    /// The cuts inside a polygon must not act as one-way surfaces. So a polygon that is cut up is also held as its
    /// edges, once it may be one-way.
    edges: Option<Box<Pieces>>,
}

#[derive(Debug, Clone)]
struct Pieces {
    list: SmallVec<[Stored; 1]>,
    tree: Option<BoundsTree>,
}

/// What a piece is of its figure.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Share {
    /// All of it, or a segment of a polyline.
    Whole,
    /// Some of the area of a polygon that is cut up.
    Cut,
    /// An edge of one, with the way that it faces.
    Edge { outward: Point },
}

#[derive(Debug, Clone)]
struct Stored {
    bounds: Bounds,
    radius: i64,
    hull: Option<Hull>,
    share: Share,
    info: PartInfo,
}

impl Stored {
    fn upright(Convex { bounds, radius, .. }: Convex, info: PartInfo) -> Self {
        Self { bounds, radius, hull: None, share: Share::Whole, info }
    }

    fn slanted(core: &[Point], radius: i64, share: Share, info: PartInfo) -> Self {
        let bounds = Bounds::around(core).grown(radius);
        Self { bounds, radius, hull: Some(Hull::new(core, bounds.min)), share, info }
    }

    #[inline]
    fn convex(&self) -> Convex<'_> {
        Convex { bounds: self.bounds, radius: self.radius, hull: self.hull.as_ref() }
    }
}

impl Pieces {
    fn new(list: SmallVec<[Stored; 1]>) -> Self {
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

    /// Passes on, in order, at least those that meet `region`, with their numbers.
    #[inline(always)]
    fn each_near<'a>(&'a self, region: &Region, mut visit: impl FnMut(u32, &'a Stored)) {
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

/// Adds points whose convex hull encloses `shape`.
pub fn add_enclosing_points(shape: &Convex, points: &mut Vec<Point>) {
    with_corners_of(Bounds::point(shape.bounds.min).grown(shape.radius), |offsets| {
        for &offset in offsets {
            shape.with_core(|core| points.extend(core.iter().map(|&corner| corner + offset)));
        }
    });
}

fn add_pieces(member: &Member, most_corners: usize, list: &mut SmallVec<[Stored; 1]>) {
    let (info, is_cut) = (member.info, !member.rings_to_cut(most_corners).is_empty());
    let whole = |core: &[Point], radius| Stored::slanted(core, radius, Share::Whole, info);
    let cut = |core: &Vec<Point>| Stored::slanted(core, 0, Share::Cut, info);
    match &member.figure {
        Figure::Box(bounds) => list.push(Stored::upright(Convex::boxed(*bounds), info)),
        Figure::Round(bounds) => list.push(Stored::upright(Convex::round(*bounds), info)),
        Figure::Capsule(ends, radius) => list.push(whole(ends, *radius)),
        Figure::Polyline(line) => list.extend(line.windows(2).map(|ends| whole(ends, 0))),
        Figure::Polygon(outline) if is_cut => list.extend(decompose(outline).iter().map(cut)),
        Figure::Polygon(outline) => list.push(whole(outline, 0)),
        Figure::Rings(rings) => list.extend(decompose_rings(rings).iter().map(cut)),
    }
}

impl Compound {
    pub fn new(members: Vec<Member>) -> Self {
        let mut compound = Self::build(members, MOST_UNCUT_CORNERS);
        if compound.has_one_way() {
            compound.add_edges();
        }
        compound
    }

    /// Its grid may be made one-way at any time.
    pub fn of_tile(members: Vec<Member>) -> Self {
        let mut compound = Self::build(members, MOST_UNCUT_CORNERS);
        compound.add_edges();
        compound
    }

    /// Each convex figure stays one piece, as a mover must.
    pub fn uncut(members: Vec<Member>) -> Self {
        Self::build(members, usize::MAX)
    }

    fn build(members: Vec<Member>, most_corners: usize) -> Self {
        let mut list = SmallVec::new();
        members.iter().for_each(|member| add_pieces(member, most_corners, &mut list));
        Self {
            bounds: members.iter().fold(Bounds::EMPTY, |all, member| all.union(member.figure.bounds())),
            digest: Digest::of(members.iter().map(Member::digest)),
            own_layers: members.iter().fold(0, |all, member| all | member.info.layer.unwrap_or(0)),
            pieces: Pieces::new(list),
            edges: None,
            members,
        }
    }

    pub fn has_one_way(&self) -> bool {
        self.members.iter().any(|member| member.info.one_way.is_some())
    }

    pub fn lacks_edges(&self) -> bool {
        self.edges.is_none() && self.pieces.list.iter().any(|piece| piece.share == Share::Cut)
    }

    pub fn add_edges(&mut self) {
        let mut list = SmallVec::new();
        for member in &self.members {
            let edge = |(a, b): (Point, Point)| {
                Stored::slanted(&[a, b], 0, Share::Edge { outward: (b - a).right() }, member.info)
            };
            member.rings_to_cut(MOST_UNCUT_CORNERS).iter().for_each(|ring| list.extend(edges(ring).map(edge)));
        }
        self.edges = (!list.is_empty()).then(|| Box::new(Pieces::new(list)));
    }

    /// How many pieces it has.
    pub fn len(&self) -> usize {
        self.pieces.list.len()
    }

    #[inline]
    pub fn piece(&self, index: usize) -> Convex<'_> {
        self.pieces.list[index].convex()
    }

    /// Passes on, in order, at least the pieces that meet `region`, with their numbers. If `open` gives a side for a
    /// polygon that is cut up, that comes as the edges that face that way.
    #[inline(always)]
    pub fn pieces<'a>(
        &'a self,
        region: &Region,
        open: impl Fn(&PartInfo) -> Option<Point>,
        mut visit: impl FnMut(u32, Convex<'a>, &PartInfo),
    ) {
        let mut first_number = 0;
        for pieces in [Some(&self.pieces), self.edges.as_deref()].into_iter().flatten() {
            pieces.each_near(region, |number, piece| {
                let is_wanted = match piece.share {
                    Share::Whole => true,
                    Share::Cut => self.edges.is_none() || open(&piece.info).is_none(),
                    Share::Edge { outward } => open(&piece.info).is_some_and(|open| outward.dot(open) > 0),
                };
                if is_wanted {
                    visit(first_number + number, piece.convex(), &piece.info);
                }
            });
            first_number += pieces.list.len() as u32;
        }
    }
}
