//! From records to geometry, under the same checks as a shape that a game inserts.

use super::envelope::require;
use super::{v1, v2};
use crate::error::Result;
use crate::geometry::{Compound, Figure, Member};
use crate::lattice::{self, Bounds, DISPLACEMENTS, MAX_PALETTE, MAX_POINTS, Point, SIZES, named};
use crate::part_info::PartInfo;
use crate::shape::{Filling, TileGrid};
use crate::store::{Kind, Placed};
use crate::tiles::{Grid, TileKind};
use crate::vector::Side;
use alloc::{sync::Arc, vec::Vec};
use core::{iter::Peekable, slice};

/// Those that no body has taken yet.
pub type Compounds<'a> = Peekable<slice::Iter<'a, v2::Compound>>;

pub fn placed(body: &v1::Body, kind: Kind, compounds: &mut Compounds) -> Result<Placed> {
    let corner = coordinate(body.corner)?;
    let mut take = |tile: Option<u16>| compounds.next_if(|next| (next.slot, next.tile) == (body.slot, tile));
    match (&body.shape, take(None)) {
        (v1::Shape::Figure { .. }, Some(compound)) => {
            require(kind != Kind::Actor, "an actor is a compound")?;
            let placed = Placed::from_members(corner, members(compound, corner)?);
            placed.check_parts(kind).map(|()| placed)
        }
        (v1::Shape::Figure { figure: saved }, None) => {
            let figure = figure(saved, corner)?;
            if kind == Kind::Actor {
                figure.check_convex("an actor's shape")?;
                Placed::check_actor_size(&figure)?;
            }
            Ok(Placed::from_figure(corner, figure, kind))
        }
        (v1::Shape::Grid { grid: saved }, compound) => {
            require(kind != Kind::Actor && compound.is_none(), "an actor or a compound is a tile grid")?;
            Placed::from_grid(corner, grid(saved, &mut take)?)
        }
    }
}

fn members(saved: &v2::Compound, corner: Point) -> Result<Vec<Member>> {
    require(!saved.members.is_empty(), "a compound has no parts")?;
    let member = |&v2::Member { figure: ref saved, tag, layer, ref one_way }: &v2::Member| {
        let figure = match saved {
            v2::Figure::Simple { figure: saved } => figure(saved, corner)?,
            v2::Figure::Rings { rings } => {
                lattice::check_count(rings.iter().map(Vec::len).sum(), "the number of points", 3..=MAX_POINTS)?;
                let rings = rings.iter().map(|ring| place_all(ring, corner)).collect::<Result<Vec<_>>>()?;
                Figure::polygon(&rings, Point::ZERO)?
            }
        };
        Ok(Member { figure, info: PartInfo { tag, layer, one_way: one_way.as_ref().map(side) } })
    };
    saved.members.iter().map(member).collect()
}

fn place(point: v1::Point, corner: Point) -> Result<Point> {
    coordinate(offset(point).map(|Point { x, y }| [x + corner.x, y + corner.y])?)
}

fn place_all(points: &[v1::Point], corner: Point) -> Result<Vec<Point>> {
    lattice::check_count(points.len(), "the number of points", 2..=MAX_POINTS)?;
    points.iter().map(|&point| place(point, corner)).collect()
}

fn figure(saved: &v1::Figure, corner: Point) -> Result<Figure> {
    let place = |point: v1::Point| place(point, corner);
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
        v1::Figure::Polygon { ref points } => Figure::polygon(&[place_all(points, corner)?], Point::ZERO)?,
        v1::Figure::Polyline { ref points } => Figure::polyline(place_all(points, corner)?)?,
    };
    lattice::check_in_range(figure.bounds(), named!("the shape's furthest point")).map(|()| figure)
}

/// `take` gives the compound that a tile has in place of its figures, if any.
fn grid<'a>(saved: &v1::Grid, mut take: impl FnMut(Option<u16>) -> Option<&'a v2::Compound>) -> Result<Grid> {
    let (columns, rows, cell_size) = (saved.columns, saved.rows, offset(saved.cell_size)?);
    TileGrid::new(columns, rows, cell_size.to_units()).check()?;
    lattice::check_count(saved.palette.len(), "the number of tiles in the palette", 1..=MAX_PALETTE)?;
    // Before the grid is made, so that its memory is in proportion to the bytes that were read.
    require(v1::blocks(columns, rows).count() == saved.blocks.len(), "a grid has the wrong number of blocks")?;
    let palette = (0..=u16::MAX).zip(&saved.palette).map(|(index, saved)| tile(saved, take(Some(index))));
    let palette = palette.collect::<Result<_>>()?;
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

fn tile(saved: &v1::Tile, compound: Option<&v2::Compound>) -> Result<TileKind> {
    let v1::Tile { ref filling, ref one_way, sensor, layer, tag } = *saved;
    let of_members = |members| Filling::Shapes(Arc::new(Compound::of_tile(members)));
    let filling = match (filling, compound) {
        (_, Some(compound)) => of_members(members(compound, Point::ZERO)?),
        (v1::Filling::Empty, None) => Filling::Empty,
        (v1::Filling::Full, None) => Filling::Full,
        (v1::Filling::Figures { figures }, None) => {
            require(!figures.is_empty(), "a tile's list of shapes is empty")?;
            of_members(figures.iter().map(|saved| Ok(figure(saved, Point::ZERO)?.into())).collect::<Result<_>>()?)
        }
    };
    Ok(TileKind { filling, sensor, info: PartInfo { one_way: one_way.as_ref().map(side), layer, tag } })
}

const OUT_OF_RANGE: &str = "a coordinate is out of range";

/// From one point of the world to another.
pub fn offset([x, y]: v1::Point) -> Result<Point> {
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
