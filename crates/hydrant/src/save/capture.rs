//! From a world to its records.

use super::{v1, v2};
use crate::geometry::Figure;
use crate::handle::BodyId;
use crate::lattice::Point;
use crate::shape::Filling;
use crate::store::{Anchor, Details, Footing, Form, Gait, Geometry, Kind, Memory, Settings, Store};
use crate::tiles::{Grid, TileKind};
use crate::vector::Side;
use crate::world::{Event, EventKind, World};
use alloc::vec::Vec;

pub fn world(world: &World) -> v1::World {
    let store = &world.store;
    v1::World {
        y_up: store.y_up,
        generations: store.records.iter().map(|record| record.generation).collect(),
        vacant: store.vacant.clone(),
        bodies: world.bodies().map(|id| body(store, id.slot)).collect(),
        events: world.events.iter().map(event).collect(),
    }
}

pub fn sections(store: &Store) -> Vec<v2::Section> {
    let intrusions: Vec<_> = intrusions(store).collect();
    (!intrusions.is_empty()).then_some(v2::Section::Intrusions { intrusions }).into_iter().collect()
}

pub fn intrusions(store: &Store) -> impl Iterator<Item = v2::Intrusion> {
    store.intrusions.iter().map(|(&(actor, walker), approach)| v2::Intrusion {
        actor,
        walker: handle(walker),
        approach: [approach.x, approach.y],
    })
}

fn body(store: &Store, slot: u32) -> v1::Body {
    let record = store.record(slot);
    let (min, corners) = (record.bounds.min, [Point::ZERO, record.bounds.size()].map(point));
    let (corner, shape) = match &store.geometry[slot as usize] {
        Geometry::Plain if record.form == Form::Round => (min, v1::Figure::Round { corners }.into()),
        Geometry::Plain => (min, v1::Figure::Box { corners }.into()),
        Geometry::Compound(compound) => (min, figure(&compound.figures[0]).into()),
        Geometry::Grid(tiles) => (min + tiles.corner(), v1::Shape::Grid { grid: grid(tiles) }),
    };
    v1::Body { slot, settings: settings(store, slot), corner: point(corner), shape }
}

/// The patterns name every field, so that a new one cannot be left out of the format by mistake.
#[inline]
pub fn settings(store: &Store, slot: u32) -> v1::Settings {
    let record = store.record(slot);
    let Details { user_data, birth, leader, .. } = *store.details(slot);
    let Settings { kind, layer, mask, enabled, one_way, anchor, gait, corner_assist, pushable_by, detects } =
        store.settings(slot);
    let Memory { footing, carrier, crusher } = store.memory(slot);
    let role = match kind {
        Kind::Solid => v1::Role::Solid { one_way: one_way.map(side) },
        Kind::Sensor => v1::Role::Sensor { host: leader.map(handle) },
        Kind::Actor => v1::Role::Actor {
            actor: v1::Actor {
                platformer: gait.as_ref().map(platformer),
                corner_assist: *corner_assist as u32,
                pushable_by: *pushable_by,
                carrier: leader.map(handle),
                footing: match footing {
                    Footing::Plain => v1::Footing::Plain,
                    Footing::Rising => v1::Footing::Rising,
                    Footing::Straddling => v1::Footing::Straddling,
                },
                last_carrier: carrier.map(handle),
                crush: crusher.map(|(by, direction)| v1::Crush { by: handle(by), direction: direction.map(i64::from) }),
            },
        },
    };
    let [solids, actors, sensors] = [Kind::Solid, Kind::Actor, Kind::Sensor].map(|kind| detects.contains(kind));
    v1::Settings {
        birth,
        position: point(record.position()),
        origin: match *anchor {
            Anchor::Offset(offset) => v1::Origin::Offset { offset: point(offset) },
            Anchor::Center => v1::Origin::Center,
            Anchor::Feet => v1::Origin::Feet,
        },
        enabled: *enabled,
        layer: *layer,
        mask: *mask,
        user_data,
        detects: v1::Detects { solids, actors, sensors },
        role,
    }
}

#[inline]
fn platformer(gait: &Gait) -> v1::Platformer {
    v1::Platformer {
        up: side(gait.up_side),
        max_slope: gait.max_slope,
        snap: gait.snap.map(|snap| snap as u32),
        step_height: gait.step_height as u32,
        corner_correction: gait.corner_correction as u32,
    }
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

fn tile(&TileKind { ref filling, one_way, sensor, layer, tag }: &TileKind) -> v1::Tile {
    let filling = match filling {
        Filling::Empty => v1::Filling::Empty,
        Filling::Full => v1::Filling::Full,
        Filling::Shapes(compound) => v1::Filling::Figures { figures: compound.figures.iter().map(figure).collect() },
    };
    v1::Tile { filling, one_way: one_way.map(side), sensor, layer, tag }
}

fn figure(figure: &Figure) -> v1::Figure {
    let all = |points: &[Point]| points.iter().copied().map(point).collect();
    match figure {
        Figure::Box(bounds) => v1::Figure::Box { corners: [bounds.min, bounds.max].map(point) },
        Figure::Round(bounds) => v1::Figure::Round { corners: [bounds.min, bounds.max].map(point) },
        Figure::Capsule(ends, radius) => v1::Figure::Capsule { ends: ends.map(point), radius: *radius },
        Figure::Polygon(points) => v1::Figure::Polygon { points: all(points) },
        Figure::Polyline(points) => v1::Figure::Polyline { points: all(points) },
    }
}

impl From<v1::Figure> for v1::Shape {
    fn from(figure: v1::Figure) -> Self {
        Self::Figure { figure }
    }
}

pub fn event(&Event { kind, body, sensor, tag, body_data, sensor_data }: &Event) -> v1::Event {
    let is_enter = kind == EventKind::Enter;
    v1::Event { is_enter, body: handle(body), sensor: handle(sensor), tag, body_data, sensor_data }
}

#[inline]
pub fn point(Point { x, y }: Point) -> v1::Point {
    [x, y]
}

#[inline]
fn handle(BodyId { slot, generation }: BodyId) -> v1::Handle {
    v1::Handle { slot, generation }
}

#[inline]
fn side(side: Side) -> v1::Side {
    match side {
        Side::Top => v1::Side::Top,
        Side::Bottom => v1::Side::Bottom,
        Side::Left => v1::Side::Left,
        Side::Right => v1::Side::Right,
    }
}
