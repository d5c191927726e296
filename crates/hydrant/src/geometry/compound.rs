//! Any number of figures, held as convex pieces.

use super::convex::Convex;
use super::decompose::{decompose, decompose_rings};
use super::figure::Figure;
use super::hull::edges;
use super::pieces::{List, Pieces, Share, Stored};
use super::polygon::is_convex;
use super::region::Region;
use crate::digest::Digest;
use crate::lattice::{Bounds, Point, Rotation};
use crate::part_info::PartInfo;
use alloc::{boxed::Box, vec::Vec};
use core::slice;

/// A convex polygon with more corners is cut up too, since a sweep costs as much as a piece has corners.
const MOST_UNCUT_CORNERS: usize = 64;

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
    /// What it was built from, and the digest of that, for saving. One that was `turned` has none.
    pub members: Vec<Member>,
    pub digest: u64,
    /// The layers that members have of their own.
    pub own_layers: u32,
    /// Of its thinnest member.
    pub thickness: i64,
    pieces: Pieces,
    /// The cuts inside a polygon must not act as one-way surfaces. So a polygon that is cut up is also held as its
    /// edges, once it may be one-way.
    edges: Option<Box<Pieces>>,
}

fn add_pieces(member: &Member, most_corners: usize, list: &mut List) {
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
        let mut list = List::new();
        members.iter().for_each(|member| add_pieces(member, most_corners, &mut list));
        Self {
            bounds: members.iter().fold(Bounds::EMPTY, |all, member| all.union(member.figure.bounds())),
            digest: Digest::of(members.iter().map(Member::digest)),
            own_layers: members.iter().fold(0, |all, member| all | member.info.layer.unwrap_or(0)),
            thickness: members.iter().map(|member| member.figure.thickness()).min().unwrap_or(0),
            pieces: Pieces::new(list),
            edges: None,
            members,
        }
    }

    /// Turns its pieces about `pivot`, with no new cuts. Gives where the corner of its bounds then lies from there.
    pub fn turned(&self, pivot: Point, rotation: Rotation) -> (Point, Self) {
        let list = self.pieces.turned_list(pivot, rotation);
        let bounds = list.iter().fold(Bounds::EMPTY, |all, piece| all.union(piece.bounds));
        let turn_edges = |edges: &Pieces| Box::new(edges.refitted(edges.turned_list(pivot, rotation), -bounds.min));
        let compound = Self {
            bounds: bounds.shifted(-bounds.min),
            members: Vec::new(),
            pieces: self.pieces.refitted(list, -bounds.min),
            edges: self.edges.as_deref().map(turn_edges),
            ..*self
        };
        (bounds.min, compound)
    }

    /// One convex piece, measured from the corner of its bounds.
    pub fn of_turned(shape: Convex, rotation: Rotation) -> (Point, Self) {
        let mut piece = Stored::upright(shape, PartInfo::default()).turned(Point::ZERO, rotation);
        let corner = piece.bounds.min;
        piece.bounds = piece.bounds.shifted(-corner);
        let (bounds, thickness) = (piece.bounds, shape.bounds.smaller_side());
        let pieces = Pieces::new([piece].into());
        (corner, Self { bounds, members: Vec::new(), digest: 0, own_layers: 0, thickness, pieces, edges: None })
    }

    pub fn has_one_way(&self) -> bool {
        self.members.iter().any(|member| member.info.one_way.is_some())
    }

    pub fn lacks_edges(&self) -> bool {
        self.edges.is_none() && self.pieces.list.iter().any(|piece| piece.share == Share::Cut)
    }

    pub fn add_edges(&mut self) {
        let mut list = List::new();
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
