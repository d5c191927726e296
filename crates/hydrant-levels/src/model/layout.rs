//! Where a map's cells lie. Diamonds and hexagons fit an upright grid too, if every other line of it is shifted.

use std::fmt;
use std::ops::Range;

use hydrant::Vector;

use super::{Affine, Figure, Form};

/// How the cells of a map are arranged.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Orientation {
    /// Rectangles, in rows and columns.
    Orthogonal,
    /// Diamonds, which together make a diamond.
    Isometric,
    /// Diamonds, with every other row or column shifted.
    Staggered,
    /// Hexagons, with every other row or column shifted.
    Hexagonal,
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// Which lines of a staggered or hexagonal map are shifted by half a cell.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Stagger {
    /// Otherwise rows.
    pub columns: bool,
    /// Otherwise the odd ones.
    pub even: bool,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Layout {
    pub orientation: Orientation,
    /// The box round a cell.
    pub cell: Vector,
    /// From one slot of the upright grid to the next.
    pub pitch: Vector,
    /// How far a shifted cell is from its slot.
    pub shift: Vector,
    /// The lengths of a cell's level and upright sides.
    sides: Vector,
    stagger: Stagger,
}

/// A cell's place in the upright grid.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    pub column: i64,
    pub row: i64,
    pub is_shifted: bool,
}

impl Layout {
    pub fn orthogonal(cell: Vector) -> Self {
        let (orientation, stagger) = (Orientation::Orthogonal, Stagger::default());
        Self { orientation, cell, pitch: cell, shift: Vector::ZERO, sides: cell, stagger }
    }

    pub fn isometric(cell: Vector) -> Self {
        Self::interlocking(Orientation::Isometric, cell, Vector::ZERO, Stagger::default())
    }

    /// `side` is the length of a hexagon's two straight sides, and 0 for a diamond.
    pub fn staggered(orientation: Orientation, tile: Vector, side: f64, stagger: Stagger) -> Self {
        let sides = if stagger.columns { Vector::new(side, 0.0) } else { Vector::new(0.0, side) };
        // Tiled keeps every corner on a whole pixel, so a cell can be a pixel smaller than its tile.
        let slants = Vector::new(((tile.x - sides.x) / 2.0).floor(), ((tile.y - sides.y) / 2.0).floor());
        Self::interlocking(orientation, slants * 2.0 + sides, sides, stagger)
    }

    fn interlocking(orientation: Orientation, cell: Vector, sides: Vector, stagger: Stagger) -> Self {
        let step = (cell + sides) * 0.5;
        let (pitch, shift) = match stagger.columns {
            true => (Vector::new(step.x, cell.y), Vector::new(0.0, step.y)),
            false => (Vector::new(cell.x, step.y), Vector::new(step.x, 0.0)),
        };
        Self { orientation, cell, pitch, shift, sides, stagger }
    }

    pub fn is_orthogonal(&self) -> bool {
        self.orientation == Orientation::Orthogonal
    }

    #[inline]
    pub fn slot(&self, column: i64, row: i64) -> Slot {
        match self.orientation {
            Orientation::Orthogonal => Slot { column, row, is_shifted: false },
            Orientation::Isometric => {
                Slot { column: (column - row) >> 1, row: column + row, is_shifted: (column + row) & 1 == 1 }
            }
            Orientation::Staggered | Orientation::Hexagonal => {
                let line = if self.stagger.columns { column } else { row };
                Slot { column, row, is_shifted: (line & 1 == 0) == self.stagger.even }
            }
        }
    }

    /// The column and row of the cell that has this slot.
    pub fn cell_in(&self, column: i64, row: i64) -> [i64; 2] {
        if self.orientation != Orientation::Isometric {
            return [column, row];
        }
        let across = 2 * column + (row & 1);
        [(row + across) / 2, (row - across) / 2]
    }

    /// The left, top, right and bottom of the slots of some cells, whose own are given.
    pub fn slots_of(&self, cells @ [left, top, right, bottom]: [i64; 4]) -> [i64; 4] {
        if self.orientation != Orientation::Isometric {
            return cells;
        }
        [self.slot(left, bottom - 1).column, left + top, self.slot(right - 1, top).column + 1, right + bottom - 1]
    }

    /// From the top-left corner of the slot (0, 0) to that of the box round a cell.
    pub fn corner(&self, column: i64, row: i64) -> Vector {
        let slot = self.slot(column, row);
        let corner = Vector::new(slot.column as f64 * self.pitch.x, slot.row as f64 * self.pitch.y);
        if slot.is_shifted { corner + self.shift } else { corner }
    }

    /// At least the columns and rows of the cells whose corners lie from `min` to `max`.
    pub fn cells_between(&self, min: Vector, max: Vector) -> [Range<f64>; 2] {
        let min = min - self.shift;
        let (left, top) = ((min.x / self.pitch.x).floor(), (min.y / self.pitch.y).floor());
        let (right, bottom) = ((max.x / self.pitch.x).ceil(), (max.y / self.pitch.y).ceil());
        if self.orientation != Orientation::Isometric {
            return [left..right, top..bottom];
        }
        let (top, bottom) = ((top / 2.0).floor(), (bottom / 2.0).ceil());
        [top + left..bottom + right + 1.0, top - right - 1.0..bottom - left + 1.0]
    }

    /// The column and row of the cell that a point is in, which is measured from the corner of the slot (0, 0).
    pub fn cell_at(&self, point: Vector) -> [i64; 2] {
        let slant = (self.cell - self.sides) * 0.5;
        // 1 on a cell's outline, and less inside it.
        let distance = |[column, row]: [i64; 2]| {
            let from_middle = point - self.corner(column, row) - self.cell * 0.5;
            let (x, y) = (from_middle.x.abs(), from_middle.y.abs());
            let past_corner = (x - self.sides.x / 2.0) / slant.x + (y - self.sides.y / 2.0) / slant.y;
            past_corner.max(2.0 * x / self.cell.x).max(2.0 * y / self.cell.y)
        };
        let slot = |length: f64, pitch: f64| i64::from((length / pitch).floor() as i32);
        let (column, row) = (slot(point.x, self.pitch.x), slot(point.y, self.pitch.y));
        if self.is_orthogonal() {
            return [column, row];
        }
        let near = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(left, up)| self.cell_in(column - left, row - up));
        near.into_iter().min_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(near[0])
    }

    /// The size of a map with so many cells.
    pub fn size(&self, columns: f64, rows: f64) -> Vector {
        if self.orientation == Orientation::Isometric {
            return self.cell * ((columns + rows) / 2.0);
        }
        let lines = if self.stagger.columns { columns } else { rows };
        let overhang = self.cell - self.pitch + if lines > 1.0 { self.shift } else { Vector::ZERO };
        Vector::new(columns * self.pitch.x, rows * self.pitch.y) + overhang
    }

    /// A cell's diamond or hexagon, in its box.
    pub fn outline(&self) -> Figure {
        let (cell, near) = (self.cell, (self.cell - self.sides) * 0.5);
        let far = cell - near;
        let top_and_right = [[near.x, 0.0], [far.x, 0.0], [cell.x, near.y], [cell.x, far.y]];
        let bottom_and_left = [[far.x, cell.y], [near.x, cell.y], [0.0, far.y], [0.0, near.y]];
        let corners = top_and_right.into_iter().chain(bottom_and_left).map(Vector::from);
        Figure { form: Form::Polygon(corners.collect()), transform: Affine::IDENTITY }
    }

    /// Where the slot (0, 0) is in a map with this [`projection`](Self::projection).
    pub fn first_slot(&self, projection: Affine) -> Vector {
        let to_top_corner = if self.orientation == Orientation::Isometric { self.cell.x / 2.0 } else { 0.0 };
        projection.origin - Vector::new(to_top_corner, 0.0)
    }

    /// From the plane that objects are saved in to the picture, for a map with so many rows.
    pub fn projection(&self, rows: f64) -> Affine {
        if self.orientation != Orientation::Isometric {
            return Affine::IDENTITY;
        }
        // A cell measures its height along both axes of that plane.
        let across = self.cell.x / self.cell.y / 2.0;
        let top_corner = Vector::new((rows * self.cell.x / 2.0).floor(), 0.0);
        Affine { x: Vector::new(across, 0.5), y: Vector::new(-across, 0.5), origin: top_corner }
    }
}
