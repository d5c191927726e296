//! Every shape and tile as one kind of piece.

use super::{Form, Geometry, Kind, Placed, Record, Stance, Store};
use crate::geometry::{Compound, Convex, Region};
use crate::handle::BodyId;
use crate::lattice::{Angle, Bounds, Point};
use crate::part_info::PartInfo;
use crate::shape::{Cell, Filling};
use crate::tiles::Grid;
use crate::vector::Side;
use core::ops::Range;

/// A body, one cell of a grid, or the like parts of a compound: what overlap queries return, and what callbacks are shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// The body.
    pub body: BodyId,
    /// The cell, if the body is a grid.
    pub cell: Option<Cell>,
    /// The tile's or part's tag, or 0.
    pub tag: u32,
    /// A sensor tile counts as a sensor, even in a solid grid.
    pub kind: Kind,
    /// The tile's or part's layers, or the body's.
    pub layer: u32,
    /// The body's user data.
    pub user_data: u64,
    /// The open side, if it is one-way. It turns with the body.
    pub one_way: Option<Side>,
}

/// Which piece of which body. Its order breaks the last ties.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Source {
    pub slot: u32,
    pub cell: Option<Cell>,
    pub index: u32,
}

#[derive(Debug, Clone, Copy)]
pub struct Piece<'a> {
    pub convex: Convex<'a>,
    pub source: Source,
    /// More than 1 for a run: that many full tiles of one kind side by side, of which `source` names the first.
    pub cells: u32,
    pub tag: u32,
    pub layer: u32,
    pub kind: Kind,
    pub one_way: Option<Side>,
}

impl<'a> Piece<'a> {
    /// Runs are cut to the region that was searched, so two searches may give one as two that share cells.
    pub fn is(&self, other: &Piece) -> bool {
        let share_cells = || self.convex.bounds.overlaps(other.convex.bounds) && self.cells.max(other.cells) > 1;
        self.source == other.source || self.source.slot == other.source.slot && share_cells()
    }

    /// Whether a game is shown both as one `Part`.
    #[inline]
    pub fn is_of_same_part(&self, other: &Piece) -> bool {
        let part = |piece: &Piece| (piece.source.slot, piece.source.cell, piece.tag, piece.layer, piece.one_way);
        part(self) == part(other)
    }

    /// Whether what lies on a seam between two pieces of one body is inside them. A sensor is one for each tag.
    pub fn joins(&self, other: &Piece) -> bool {
        self.kind == other.kind && (self.kind != Kind::Sensor || self.tag == other.tag)
    }

    /// Some of the cells of a run, counted from its first.
    #[inline(always)]
    pub fn stretch(&self, cells: Range<u32>, cell_width: i64) -> Self {
        let mut stretch = Self { cells: cells.end - cells.start, ..*self };
        if let Some(cell) = &mut stretch.source.cell
            && self.cells > 1
        {
            let left = self.convex.bounds.min.x;
            cell.column += cells.start;
            stretch.convex.bounds.min.x = left + cell_width * i64::from(cells.start);
            stretch.convex.bounds.max.x = left + cell_width * i64::from(cells.end);
        }
        stretch
    }

    #[inline(always)]
    pub fn cell_width(&self) -> i64 {
        let width = self.convex.bounds.size().x;
        if self.cells == 1 { width } else { (width as u64 / u64::from(self.cells)) as i64 }
    }

    /// Passes on itself, or each cell of a run.
    #[inline]
    pub fn each_cell(&self, mut visit: impl FnMut(&Self)) {
        if self.cells == 1 {
            return visit(self);
        }
        let width = self.cell_width();
        (0..self.cells).for_each(|cell| visit(&self.stretch(cell..cell + 1, width)));
    }

    /// Its cell and shape or, of a run, those of the first cell that `mover` touches most.
    #[inline(always)]
    pub fn cell_touched_by(&self, mover: &Convex, normal: Point) -> (Option<Cell>, Convex<'a>) {
        if self.cells == 1 {
            return (self.source.cell, self.convex);
        }
        let (start, width) = (self.convex.bounds.min.x, self.cell_width());
        let [a, b] = mover.extreme(-normal).map(|end| end.x - start);
        let (left, right) = (a.min(b).max(0), a.max(b));
        let first = (left as u64 / width as u64) as i64;
        let seam = (first + 1) * width;
        let is_next_wider = (right - seam).min(width) > seam - left;
        let number = ((first + i64::from(is_next_wider)) as u32).min(self.cells - 1);
        let cell = self.stretch(number..number + 1, width);
        (cell.source.cell, cell.convex)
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
    #[inline]
    pub fn convex(&self) -> Convex<'_> {
        convex(self.form, self.bounds, &self.geometry)
    }

    /// Passes on each convex piece of a shape that is not a grid.
    pub fn each_convex<'a>(&'a self, mut visit: impl FnMut(Convex<'a>)) {
        self.each_convex_near(self.bounds, &mut visit);
    }

    #[inline]
    fn each_convex_near<'a>(&'a self, bounds: Bounds, visit: &mut dyn FnMut(Convex<'a>)) {
        let Geometry::Compound(compound) = &self.geometry else { return visit(self.convex()) };
        let corner = self.bounds.min;
        compound.pieces(&bounds.shifted(-corner).into(), |_| None, |_, convex, _| visit(convex.shifted(corner)));
    }

    /// All its pieces join each other.
    #[inline]
    pub fn fellows(&self) -> impl Fn(Bounds, &mut dyn FnMut(&Convex)) {
        |bounds, visit| self.each_convex_near(bounds, &mut |convex| visit(&convex))
    }
}

/// How a concave one-way polygon is cut up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OneWayPolygons {
    /// Into convex areas, like any other.
    Areas,
    /// Into the edges on its open side.
    OpenEdges,
}

impl Store {
    /// The shape of an actor, or of any other body that is one convex piece.
    #[inline]
    pub fn convex(&self, slot: u32) -> Convex<'_> {
        let record = self.record(slot);
        convex(record.form, record.bounds, self.geometry_of(slot))
    }

    /// The shape of a body that its bounds tell all of.
    #[inline(always)]
    pub fn plain_shape(&self, slot: u32) -> Option<Convex<'static>> {
        let record = self.record(slot);
        (record.form != Form::Other).then(|| convex(record.form, record.bounds, &Geometry::Plain))
    }

    /// Spares a plain body the reading of more memory.
    #[inline(always)]
    pub fn geometry_of(&self, slot: u32) -> &Geometry {
        if self.record(slot).form == Form::Other { &self.geometry[slot as usize] } else { &Geometry::Plain }
    }

    #[inline]
    pub fn grid(&self, slot: u32) -> Option<&Grid> {
        match self.geometry_of(slot) {
            Geometry::Grid(grid) => Some(grid),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn part(&self, piece: &Piece) -> Part {
        let (Source { slot, cell, .. }, Piece { tag, layer, kind, one_way, .. }) = (piece.source, *piece);
        Part { body: self.id(slot), cell, tag, kind, layer, user_data: self.details(slot).user_data, one_way }
    }

    /// Passes on, in order, at least the pieces of a body that meet `region` once it is shifted. Tiles come in runs.
    #[inline(always)]
    pub fn runs<'a>(
        &'a self,
        slot: u32,
        shift: Point,
        region: &Region,
        polygons: OneWayPolygons,
        visit: &mut impl FnMut(&Piece<'a>),
    ) {
        let record = self.record(slot);
        let bounds = record.bounds.shifted(shift);
        if record.form == Form::Other {
            let cutter = Cutter { store: self, slot, corner: bounds.min, turn: Angle::ZERO, region, polygons };
            cutter.cut(&self.geometry[slot as usize], visit);
        } else if region.meets(bounds) {
            visit(&whole(record, slot, convex(record.form, bounds, &Geometry::Plain)));
        }
    }

    /// As `runs`, for areas and single tiles of a body where it is.
    #[inline(always)]
    pub fn pieces<'a>(&'a self, slot: u32, region: &Region, mut visit: impl FnMut(&Piece<'a>)) {
        let record = self.record(slot);
        if record.form == Form::Other {
            self.runs(slot, Point::ZERO, region, OneWayPolygons::Areas, &mut |run| run.each_cell(&mut visit));
        } else if region.bounds.meets(record.bounds) {
            visit(&whole(record, slot, convex(record.form, record.bounds, &Geometry::Plain)));
        }
    }

    pub fn own_pieces<'a>(&'a self, slot: u32, mut visit: impl FnMut(&Piece<'a>)) {
        self.pieces(slot, &self.record(slot).bounds.into(), &mut visit as &mut dyn FnMut(&Piece<'a>));
    }

    /// The pieces that join this one and that `count`.
    #[inline]
    pub fn fellows(&self, piece: &Piece, counts: impl Fn(&Piece) -> bool) -> impl Fn(Bounds, &mut dyn FnMut(&Convex)) {
        move |bounds, visit| {
            let mut offer = |other: &Piece| {
                if piece.joins(other) && counts(other) {
                    visit(&other.convex);
                }
            };
            self.pieces(piece.source.slot, &bounds.into(), &mut offer as &mut dyn FnMut(&Piece));
        }
    }

    /// As `runs`, for the body in `slot` if it stood otherwise.
    #[inline(never)]
    pub fn runs_of<'a>(
        &self,
        slot: u32,
        (stance, shift): (&'a Stance, Point),
        region: &Region,
        polygons: OneWayPolygons,
        visit: &mut dyn FnMut(&Piece<'a>),
    ) {
        let (placed, turn) = (&stance.placed, stance.angle - self.angle(slot));
        if placed.form == Form::Other {
            let cutter = Cutter { store: self, slot, corner: placed.bounds.min + shift, turn, region, polygons };
            cutter.cut(&placed.geometry, visit);
        } else if region.meets(placed.bounds.shifted(shift)) {
            visit(&whole(self.record(slot), slot, placed.convex().shifted(shift)));
        }
    }

    /// As `runs`, for one cell of the grid in `slot`.
    #[inline]
    pub fn cell_pieces<'a>(
        &self,
        slot: u32,
        grid: &'a Grid,
        cell: Cell,
        region: &Region,
        polygons: OneWayPolygons,
        visit: &mut dyn FnMut(&Piece<'a>),
    ) {
        let corner = self.record(slot).bounds.min;
        Cutter { store: self, slot, corner, turn: Angle::ZERO, region, polygons }.run(grid, cell, 1, visit);
    }
}

#[inline(always)]
fn whole<'a>(record: &Record, slot: u32, convex: Convex<'a>) -> Piece<'a> {
    let source = Source { slot, cell: None, index: 0 };
    Piece { convex, source, cells: 1, tag: 0, layer: record.layer, kind: record.kind, one_way: record.one_way }
}

/// Finds the pieces of one body that is more than its bounds.
struct Cutter<'c> {
    store: &'c Store,
    slot: u32,
    /// The minimum corner of its bounds.
    corner: Point,
    /// From the angle that is stored.
    turn: Angle,
    region: &'c Region,
    polygons: OneWayPolygons,
}

impl Cutter<'_> {
    #[inline(never)]
    fn cut<'a>(&self, geometry: &'a Geometry, visit: &mut dyn FnMut(&Piece<'a>)) {
        match geometry {
            Geometry::Plain => {}
            Geometry::Compound(compound) => self.compound(
                &whole(self.store.record(self.slot), self.slot, Convex::boxed(Bounds::point(self.corner))),
                compound,
                visit,
            ),
            Geometry::Grid(grid) => {
                grid.each_run(self.region, self.corner, &mut |cell, count| self.run(grid, cell, count, visit))
            }
        }
    }

    #[inline(always)]
    fn run<'a>(&self, grid: &'a Grid, cell: Cell, cells: u32, visit: &mut dyn FnMut(&Piece<'a>)) {
        let (tile, body) = (grid.kind(cell), self.store.record(self.slot));
        let kind = if tile.sensor { Kind::Sensor } else { body.kind };
        let mut bounds = grid.cell_bounds(cell).shifted(self.corner);
        bounds.max.x += grid.cell_size.x * i64::from(cells - 1);
        let piece = Piece {
            convex: Convex::boxed(bounds),
            source: Source { slot: self.slot, cell: Some(cell), index: 0 },
            cells,
            tag: tile.info.tag,
            layer: tile.info.layer.unwrap_or(body.layer),
            kind,
            one_way: tile.info.one_way.or(body.one_way).filter(|_| kind == Kind::Solid),
        };
        match &tile.filling {
            // Each cell that is open to one side is a surface, as each row of planks is.
            Filling::Full if matches!(piece.one_way, Some(Side::Left | Side::Right)) => piece.each_cell(visit),
            Filling::Full if self.region.meets(bounds) => visit(&piece),
            Filling::Shapes(compound) => self.compound(&piece, compound, visit),
            _ => {}
        }
    }

    /// `whole` has the settings that the parts leave unset, and the corner that they are measured from.
    #[inline(never)]
    fn compound<'a>(&self, whole: &Piece<'a>, compound: &'a Compound, visit: &mut dyn FnMut(&Piece<'a>)) {
        let corner = whole.convex.bounds.min;
        let one_way = |info: &PartInfo| info.one_way.or(whole.one_way).filter(|_| whole.kind == Kind::Solid);
        let open = |info: &PartInfo| {
            let side = one_way(info).filter(|_| self.polygons == OneWayPolygons::OpenEdges)?;
            Some(self.store.open_side(self.slot, side).turned(self.turn).vector())
        };
        compound.pieces(&self.region.shifted(-corner), open, |index, convex, info| {
            visit(&Piece {
                convex: convex.shifted(corner),
                source: Source { index, ..whole.source },
                tag: if info.tag == 0 { whole.tag } else { info.tag },
                layer: info.layer.unwrap_or(whole.layer),
                one_way: one_way(info),
                ..*whole
            });
        });
    }
}
