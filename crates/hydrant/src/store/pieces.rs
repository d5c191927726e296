//! Every shape and tile as one kind of piece.

use super::{Form, Geometry, Kind, Placed, Store};
use crate::geometry::{Compound, Convex, Region};
use crate::handle::BodyId;
use crate::index::{Grid, TileKind};
use crate::lattice::{Bounds, Point};
use crate::shape::{Cell, Filling};
use crate::vector::Side;

/// A body, or one cell of a grid: what overlap queries return, and what callbacks are shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// The body.
    pub body: BodyId,
    /// The cell, if the body is a grid.
    pub cell: Option<Cell>,
    /// The tile's tag, or 0.
    pub tag: u32,
    /// A sensor tile counts as a sensor, even in a solid grid.
    pub kind: Kind,
    /// The tile's layers, or the body's.
    pub layer: u32,
    /// The body's user data.
    pub user_data: u64,
    /// The open side, if it is one-way.
    pub one_way: Option<Side>,
}

/// Which piece of which body. Its order breaks the last ties.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Source {
    pub slot: u32,
    pub cell: Option<Cell>,
    pub index: u32,
}

#[derive(Debug, Clone, Copy)]
pub struct Piece<'a> {
    pub convex: Convex<'a>,
    pub source: Source,
    pub tag: u32,
    pub layer: u32,
    pub kind: Kind,
    pub one_way: Option<Side>,
}

impl Piece<'_> {
    /// The whole of one cell, given the piece for the whole of its grid.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn of_cell(self, grid: &Grid, cell: Cell, tile: &TileKind) -> Self {
        let kind = if tile.sensor { Kind::Sensor } else { self.kind };
        Self {
            convex: Convex::boxed(grid.cell_bounds(cell).shifted(self.convex.bounds.min)),
            source: Source { cell: Some(cell), ..self.source },
            tag: tile.tag,
            layer: tile.layer.unwrap_or(self.layer),
            kind,
            one_way: tile.one_way.or(self.one_way).filter(|_| kind == Kind::Solid),
        }
    }
}

#[inline]
fn convex(form: Form, bounds: Bounds, geometry: &Geometry) -> Convex<'_> {
    match (form, geometry) {
        (Form::Round, _) => Convex::round(bounds),
        (Form::Other, Geometry::Compound(compound)) => compound.piece(0).shifted(bounds.min),
        _ => Convex::boxed(bounds),
    }
}

impl Placed {
    /// The shape must be convex.
    pub fn convex(&self) -> Convex<'_> {
        convex(self.form, self.bounds, &self.geometry)
    }

    /// Passes on each convex piece of a shape that is not a grid.
    pub fn each_convex<'a>(&'a self, mut visit: impl FnMut(Convex<'a>)) {
        let visit: &mut dyn FnMut(Convex<'a>) = &mut visit;
        let Geometry::Compound(compound) = &self.geometry else { return visit(self.convex()) };
        compound.pieces(&compound.bounds.into(), None, |_, convex| visit(convex.shifted(self.bounds.min)));
    }
}

impl Store {
    /// The shape of an actor, or of any other body that is one convex piece.
    #[inline]
    pub fn convex(&self, slot: u32) -> Convex<'_> {
        convex(self.record(slot).form, self.record(slot).bounds, &self.geometry[slot as usize])
    }

    #[inline]
    pub fn grid(&self, slot: u32) -> Option<&Grid> {
        match &self.geometry[slot as usize] {
            Geometry::Grid(grid) => Some(grid),
            _ => None,
        }
    }

    pub fn part(&self, piece: &Piece) -> Part {
        let (Source { slot, cell, .. }, Piece { tag, layer, kind, one_way, .. }) = (piece.source, *piece);
        Part { body: self.id(slot), cell, tag, kind, layer, user_data: self.details(slot).user_data, one_way }
    }

    /// Passes on, in order, the pieces of a body that meet `region` once it is shifted.
    #[inline]
    pub fn pieces<'a>(&'a self, slot: u32, shift: Point, region: &Region, mut visit: impl FnMut(Piece<'a>)) {
        // Behind `dyn`, all callers share one copy of the cutter.
        self.cut(slot, shift, region, false, &mut visit as &mut dyn FnMut(Piece<'a>));
    }

    /// As `pieces`. With `rims`, a concave one-way polygon comes as the edges on its open side.
    #[inline]
    pub fn cut<'a>(&'a self, slot: u32, shift: Point, region: &Region, rims: bool, visit: impl FnMut(Piece<'a>)) {
        let record = self.record(slot);
        let whole = self.whole(slot, record.form, record.bounds.shifted(shift));
        Cutter { region, rims, y_up: self.y_up, visit }.body(whole, &self.geometry[slot as usize]);
    }

    /// As `cut` with rims, for a body whose bounds are known to meet `region`. One that is a single piece costs next to nothing.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn each_piece_at<'a>(&'a self, slot: u32, region: Bounds, mut visit: impl FnMut(Piece<'a>)) {
        let record = self.record(slot);
        let mut piece = self.whole(slot, record.form, record.bounds);
        if record.form == Form::Other {
            let sole = if let Geometry::Compound(compound) = &self.geometry[slot as usize] {
                compound.sole_piece()
            } else {
                None
            };
            let Some(convex) = sole else {
                return self.cut(slot, Point::ZERO, &region.into(), true, &mut visit as &mut dyn FnMut(Piece<'a>));
            };
            piece.convex = Convex { bounds: record.bounds, ..convex };
        }
        visit(piece);
    }

    /// The shape of a body or tile, if that is one convex polygon.
    #[inline]
    pub fn sole_polygon(&self, slot: u32, cell: Option<Cell>) -> Option<Convex<'_>> {
        let piece = match (&self.geometry[slot as usize], cell) {
            (Geometry::Compound(compound), _) => compound.sole_piece(),
            (Geometry::Grid(grid), Some(cell)) if !grid.is_all_boxes => match &grid.kind(cell).filling {
                Filling::Shapes(compound) => compound.sole_piece(),
                _ => None,
            },
            _ => None,
        };
        piece.filter(|convex| convex.points.len() > 2)
    }

    /// The pieces that the body in `slot` would have with another shape.
    pub fn pieces_of<'a>(&self, slot: u32, placed: &'a Placed, region: &Region, mut visit: impl FnMut(Piece<'a>)) {
        let (whole, visit) = (self.whole(slot, placed.form, placed.bounds), &mut visit as &mut dyn FnMut(Piece<'a>));
        Cutter { region, rims: false, y_up: self.y_up, visit }.body(whole, &placed.geometry);
    }

    /// The pieces of one cell of the grid in `slot`.
    #[inline]
    pub fn cell_pieces<'a>(
        &self,
        slot: u32,
        grid: &'a Grid,
        cell: Cell,
        region: &Region,
        rims: bool,
        visit: impl FnMut(Piece<'a>),
    ) {
        let whole = self.whole(slot, Form::Other, self.record(slot).bounds);
        Cutter { region, rims, y_up: self.y_up, visit }.cell(whole, grid, cell);
    }

    /// The piece in a cell of the grid in `slot`, if that is full.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn full_tile(&self, slot: u32, grid: &Grid, cell: Cell) -> Option<Piece<'static>> {
        let (whole, tile) = (self.whole(slot, Form::Other, self.record(slot).bounds), grid.kind(cell));
        matches!(tile.filling, Filling::Full).then(|| whole.of_cell(grid, cell, tile))
    }

    #[inline]
    fn whole(&self, slot: u32, form: Form, bounds: Bounds) -> Piece<'static> {
        let (record, source) = (self.record(slot), Source { slot, cell: None, index: 0 });
        let convex = convex(form, bounds, &Geometry::Plain);
        Piece { convex, source, tag: 0, layer: record.layer, kind: record.kind, one_way: record.one_way() }
    }
}

struct Cutter<'r, F> {
    region: &'r Region,
    rims: bool,
    y_up: bool,
    visit: F,
}

impl<'a, F: FnMut(Piece<'a>)> Cutter<'_, F> {
    #[inline]
    fn body(&mut self, whole: Piece<'a>, geometry: &'a Geometry) {
        let bounds = whole.convex.bounds;
        match geometry {
            _ if !self.region.meets(bounds) => {}
            Geometry::Plain => (self.visit)(whole),
            Geometry::Compound(compound) => self.compound(whole, compound),
            Geometry::Grid(grid) => {
                grid.each_meeting(&self.region.shifted(-bounds.min), |cell| self.cell(whole, grid, cell))
            }
        }
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn cell(&mut self, whole: Piece<'a>, grid: &'a Grid, cell: Cell) {
        let tile = grid.kind(cell);
        let piece = whole.of_cell(grid, cell, tile);
        match &tile.filling {
            Filling::Full if self.region.meets(piece.convex.bounds) => (self.visit)(piece),
            Filling::Shapes(compound) => self.compound(piece, compound),
            _ => {}
        }
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline)]
    fn compound(&mut self, whole: Piece<'a>, compound: &'a Compound) {
        let corner = whole.convex.bounds.min;
        let open = whole.one_way.filter(|_| self.rims).map(|side| Point::toward(side, self.y_up));
        compound.pieces(&self.region.shifted(-corner), open, |index, convex| {
            (self.visit)(Piece { convex: convex.shifted(corner), source: Source { index, ..whole.source }, ..whole });
        });
    }
}
