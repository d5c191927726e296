//! From geometry to its records.

use super::{v1, v2};
use crate::geometry::{Compound, Figure, Member};
use crate::lattice::{Angle, Bounds, Point};
use crate::part_info::PartInfo;
use crate::shape::Filling;
use crate::store::{Form, Geometry, Store};
use crate::tiles::{Grid, TileKind};
use crate::vector::Side;
use alloc::{vec, vec::Vec};

/// What stands in version 1's records for a shape that is in a section.
const STAND_IN: v1::Figure = v1::Figure::Box { corners: [[0, 0], [1, 1]] };

/// Where a body's shape is measured from, and the shape.
pub fn shape(store: &Store, slot: u32) -> (Point, v1::Shape) {
    let rest = store.rest_shape(slot);
    // At rest, a turned shape might lie out of range.
    let origin = if store.angle(slot) == Angle::ZERO { store.record(slot).position() } else { Point::ZERO };
    let (corner, corners) = (origin + rest.bounds.min, [Point::ZERO, rest.bounds.size()].map(point));
    let figure = match &rest.geometry {
        Geometry::Plain if rest.form == Form::Round => v1::Figure::Round { corners },
        Geometry::Plain => v1::Figure::Box { corners },
        Geometry::Compound(compound) => simple_figures(compound, 1).map_or(STAND_IN, |mut figures| figures.remove(0)),
        Geometry::Grid(tiles) => return (corner + tiles.corner(), v1::Shape::Grid { grid: grid(tiles) }),
    };
    (corner, v1::Shape::Figure { figure })
}

/// Those of a body, or of its tiles, that `shape` leaves out.
pub fn compounds(store: &Store, slot: u32) -> Vec<v2::Compound> {
    let whole = |tile: Option<u16>, compound: &Compound, most: usize| {
        let members = || compound.members.iter().map(member).collect();
        (!is_simple(compound, most)).then(|| v2::Compound { slot, tile, members: members() })
    };
    let of_tile = |(index, kind): (u16, &TileKind)| match &kind.filling {
        Filling::Shapes(compound) => whole(Some(index), compound, usize::MAX),
        _ => None,
    };
    match &store.rest_shape(slot).geometry {
        Geometry::Plain => Vec::new(),
        Geometry::Compound(compound) => whole(None, compound, 1).into_iter().collect(),
        Geometry::Grid(grid) => (0..=u16::MAX).zip(grid.palette.iter()).filter_map(of_tile).collect(),
    }
}

/// Whether version 1 can hold it, where that has room for the `most` figures.
fn is_simple(compound: &Compound, most: usize) -> bool {
    let is_simple = |member: &Member| member.info.is_unset() && !matches!(member.figure, Figure::Rings(_));
    compound.members.len() <= most && compound.members.iter().all(is_simple)
}

fn simple_figures(compound: &Compound, most: usize) -> Option<Vec<v1::Figure>> {
    let simple =
        |member: &Member| if let v2::Figure::Simple { figure } = figure(&member.figure) { Some(figure) } else { None };
    is_simple(compound, most).then(|| compound.members.iter().filter_map(simple).collect())
}

fn member(Member { figure: own, info }: &Member) -> v2::Member {
    let PartInfo { tag, layer, one_way } = *info;
    v2::Member { figure: figure(own), tag, layer, one_way: one_way.map(side) }
}

fn grid(grid: &Grid) -> v1::Grid {
    let (columns, rows) = (grid.count.x as u32, grid.count.y as u32);
    let blocks = v1::blocks(columns, rows).map(|cells| {
        let values = cells.map(|cell| grid.value(cell.into()));
        if values.clone().all(|value| value == 0) { Vec::new() } else { values.collect() }
    });
    let palette = grid.palette.iter().map(tile).collect();
    v1::Grid { columns, rows, cell_size: point(grid.cell_size), palette, blocks: blocks.collect() }
}

fn tile(&TileKind { ref filling, sensor, info: PartInfo { one_way, layer, tag } }: &TileKind) -> v1::Tile {
    let filling = match filling {
        Filling::Empty => v1::Filling::Empty,
        Filling::Full => v1::Filling::Full,
        Filling::Shapes(compound) => {
            v1::Filling::Figures { figures: simple_figures(compound, usize::MAX).unwrap_or(vec![STAND_IN]) }
        }
    };
    v1::Tile { filling, one_way: one_way.map(side), sensor, layer, tag }
}

fn figure(figure: &Figure) -> v2::Figure {
    let all = |points: &Vec<Point>| points.iter().copied().map(point).collect();
    let corners = |bounds: &Bounds| [bounds.min, bounds.max].map(point);
    let figure = match figure {
        Figure::Box(bounds) => v1::Figure::Box { corners: corners(bounds) },
        Figure::Round(bounds) => v1::Figure::Round { corners: corners(bounds) },
        Figure::Capsule(ends, radius) => v1::Figure::Capsule { ends: ends.map(point), radius: *radius },
        Figure::Polygon(points) => v1::Figure::Polygon { points: all(points) },
        Figure::Polyline(points) => v1::Figure::Polyline { points: all(points) },
        Figure::Rings(rings) => return v2::Figure::Rings { rings: rings.iter().map(all).collect() },
    };
    v2::Figure::Simple { figure }
}

#[inline]
pub fn point(Point { x, y }: Point) -> v1::Point {
    [x, y]
}

#[inline]
pub fn side(side: Side) -> v1::Side {
    match side {
        Side::Top => v1::Side::Top,
        Side::Bottom => v1::Side::Bottom,
        Side::Left => v1::Side::Left,
        Side::Right => v1::Side::Right,
    }
}
