//! Version 1 of the stored format. Games keep files in it, so it never changes.
//!
//! Lengths are in steps of 1/72,000 of a unit.

use super::wire::{Reader, Sink, Wire, choices, records};
use alloc::vec::Vec;
use core::num::NonZeroU32;

pub const VERSION: u32 = 1;
/// The side of a square block of cells.
const BLOCK: u32 = 32;

pub type Point = [i64; 2];

records! {
    struct World {
        y_up: bool,
        /// For each slot, how many bodies it has held.
        generations: Vec<NonZeroU32>,
        /// The empty slots whose generations have not run out, the next to be used last.
        vacant: Vec<u32>,
        /// In order of slot.
        bodies: Vec<Body>,
        /// The oldest first.
        events: Vec<Event>,
    }

    struct Handle {
        slot: u32,
        generation: NonZeroU32,
    }

    struct Body {
        slot: u32,
        settings: Settings,
        /// Where the shape is measured from.
        corner: Point,
        shape: Shape,
    }

    struct Settings {
        /// How many bodies were inserted before this one.
        birth: u64,
        position: Point,
        origin: Origin,
        enabled: bool,
        layer: u32,
        mask: u32,
        user_data: u64,
        detects: Detects,
        role: Role,
    }

    struct Detects {
        solids: bool,
        actors: bool,
        sensors: bool,
    }

    struct Actor {
        platformer: Option<Platformer>,
        corner_assist: u32,
        pushable_by: u32,
        /// The one that the game named.
        carrier: Option<Handle>,
        footing: Footing,
        /// It may have been removed.
        last_carrier: Option<Handle>,
        crush: Option<Crush>,
    }

    struct Platformer {
        up: Side,
        /// In degrees.
        max_slope: f64,
        snap: Option<u32>,
        step_height: u32,
        corner_correction: u32,
    }

    struct Crush {
        /// It may have been removed.
        by: Handle,
        /// 2^30 long.
        direction: Point,
    }

    struct Grid {
        columns: u32,
        rows: u32,
        cell_size: Point,
        palette: Vec<Tile>,
        /// See `blocks`. One whose cells are all 0 is an empty list. It still takes a byte, so that a few bytes cannot
        /// ask for a huge grid.
        blocks: Vec<Vec<u16>>,
    }

    struct Tile {
        filling: Filling,
        one_way: Option<Side>,
        sensor: bool,
        layer: Option<u32>,
        tag: u32,
    }

    struct Event {
        is_enter: bool,
        body: Handle,
        sensor: Handle,
        tag: u32,
        body_data: u64,
        sensor_data: u64,
    }
}

choices! {
    enum Role {
        Solid { one_way: Option<Side> } = 0,
        Actor { actor: Actor } = 1,
        Sensor { host: Option<Handle> } = 2,
    }

    enum Origin {
        Offset { offset: Point } = 0,
        Center = 1,
        Feet = 2,
    }

    enum Side {
        Top = 0,
        Bottom = 1,
        Left = 2,
        Right = 3,
    }

    enum Footing {
        Plain = 0,
        Rising = 1,
        Straddling = 2,
    }

    enum Shape {
        Figure { figure: Figure } = 0,
        Grid { grid: Grid } = 1,
    }

    enum Figure {
        Box { corners: [Point; 2] } = 0,
        /// The circle or upright capsule that fills a box.
        Round { corners: [Point; 2] } = 1,
        Capsule { ends: [Point; 2], radius: i64 } = 2,
        Polygon { points: Vec<Point> } = 3,
        Polyline { points: Vec<Point> } = 4,
    }

    enum Filling {
        Empty = 0,
        Full = 1,
        /// Measured from the cell's minimum corner.
        Figures { figures: Vec<Figure> } = 2,
    }
}

/// The blocks of a grid, row by row, each as the column and row of its cells, row by row.
pub fn blocks(columns: u32, rows: u32) -> impl Iterator<Item = impl Iterator<Item = [u32; 2]> + Clone> {
    let spans = |count: u32| (0..count).step_by(BLOCK as usize).map(move |first| first..count.min(first + BLOCK));
    spans(rows).flat_map(move |rows| {
        spans(columns)
            .map(move |columns| rows.clone().flat_map(move |row| columns.clone().map(move |column| [column, row])))
    })
}
