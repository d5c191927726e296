//! From records to geometry, under the same checks as a shape that a game inserts.

use super::envelope::require;
use super::v1;
use crate::error::Result;
use crate::geometry::{Compound, Figure};
use crate::lattice::{self, Bounds, DISPLACEMENTS, MAX_PALETTE, MAX_POINTS, Point, SIZES, named};
use crate::shape::{Filling, TileGrid};
use crate::store::{Kind, Placed};
use crate::tiles::{Grid, TileKind};
use crate::vector::Side;
use alloc::{sync::Arc, vec::Vec};

pub fn placed(shape: &v1::Shape, corner: Point, kind: Kind) -> Result<Placed> {
    match shape {
        v1::Shape::Grid { grid: saved } => {
            require(kind != Kind::Actor, "an actor is a tile grid")?;
            Placed::from_grid(corner, grid(saved)?)
        }
        v1::Shape::Figure { figure: saved } => {
            let figure = figure(saved, corner)?;
            if kind == Kind::Actor {
                figure.check_convex("an actor's shape")?;
                Placed::check_actor_size(&figure)?;
            }
            Ok(Placed::from_figure(corner, figure, kind))
        }
    }
}

fn figure(saved: &v1::Figure, corner: Point) -> Result<Figure> {
    let place = |point: v1::Point| coordinate(offset(point).map(|Point { x, y }| [x + corner.x, y + corner.y])?);
    let place_all = |points: &[v1::Point]| {
        lattice::check_count(points.len(), "the number of points", 2..=MAX_POINTS)?;
        points.iter().copied().map(place).collect::<Result<Vec<_>>>()
    };
    let area = |[min, max]: [v1::Point; 2]| {
        let bounds = Bounds { min: place(min)?, max: place(max)? };
        require(bounds.smaller_side() > 0, "a shape has no area").map(|()| bounds)
    };
    let figure = match *saved {
        v1::Figure::Box { corners } => Figure::Box(area(corners)?),
        v1::Figure::Round { corners } => {
            let bounds = area(corners)?;
            require(bounds.smaller_side() % 2 == 0, "a radius is not a whole number of steps")?;
            Figure::Round(bounds)
        }
        v1::Figure::Capsule { ends: [from, to], radius } => {
            require(SIZES.contains(&radius), "a radius is out of range")?;
            Figure::capsule([place(from)?, place(to)?], radius)
        }
        v1::Figure::Polygon { ref points } => Figure::polygon(&place_all(points)?, Point::ZERO)?,
        v1::Figure::Polyline { ref points } => Figure::polyline(place_all(points)?)?,
    };
    lattice::check_in_range(figure.bounds(), named!("the shape's furthest point")).map(|()| figure)
}

fn grid(saved: &v1::Grid) -> Result<Grid> {
    let (columns, rows, cell_size) = (saved.columns, saved.rows, offset(saved.cell_size)?);
    TileGrid::new(columns, rows, cell_size.to_units()).check()?;
    lattice::check_count(saved.palette.len(), "the number of tiles in the palette", 1..=MAX_PALETTE)?;
    // Before the grid is made, so that its memory is in proportion to the bytes that were read.
    require(v1::blocks(columns, rows).count() == saved.blocks.len(), "a grid has the wrong number of blocks")?;
    let palette = saved.palette.iter().map(tile).collect::<Result<_>>()?;
    let mut grid = Grid::new(Point::new(columns.into(), rows.into()), cell_size, palette, &[]);
    for (cells, values) in v1::blocks(columns, rows).zip(&saved.blocks).filter(|(_, values)| !values.is_empty()) {
        require(cells.clone().count() == values.len(), "a block has the wrong number of cells")?;
        for (cell, &value) in cells.zip(values).filter(|&(_, &value)| value != 0) {
            lattice::check_count(value.into(), "a cell's index into the palette", 0..=saved.palette.len() - 1)?;
            grid.set(cell.into(), value);
        }
    }
    Ok(grid)
}

fn tile(&v1::Tile { ref filling, ref one_way, sensor, layer, tag }: &v1::Tile) -> Result<TileKind> {
    let filling = match filling {
        v1::Filling::Empty => Filling::Empty,
        v1::Filling::Full => Filling::Full,
        v1::Filling::Figures { figures } => {
            require(!figures.is_empty(), "a tile's list of shapes is empty")?;
            let figures = figures.iter().map(|saved| figure(saved, Point::ZERO));
            Filling::Shapes(Arc::new(Compound::new(figures.collect::<Result<_>>()?)))
        }
    };
    Ok(TileKind { filling, one_way: one_way.as_ref().map(side), sensor, layer, tag })
}

const OUT_OF_RANGE: &str = "a coordinate is out of range";

/// From one point of the world to another.
fn offset([x, y]: v1::Point) -> Result<Point> {
    require(DISPLACEMENTS.contains(&x) && DISPLACEMENTS.contains(&y), OUT_OF_RANGE).map(|()| Point::new(x, y))
}

pub fn coordinate([x, y]: v1::Point) -> Result<Point> {
    let point = Point::new(x, y);
    require(Bounds::WORLD.encloses(Bounds::point(point)), OUT_OF_RANGE).map(|()| point)
}

pub fn side(saved: &v1::Side) -> Side {
    match saved {
        v1::Side::Top => Side::Top,
        v1::Side::Bottom => Side::Bottom,
        v1::Side::Left => Side::Left,
        v1::Side::Right => Side::Right,
    }
}
