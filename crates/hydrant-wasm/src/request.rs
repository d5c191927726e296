//! Descriptions, as lists of numbers that `js/src/request.ts` writes in the same order.
//!
//! A list starts with its length, and what is optional is a list of at most one.

use crate::callback::Callback;
use crate::codes::{self, KINDS, ONE_WAYS, SIDES};
use alloc::vec::Vec;
use hydrant::_bindings::info_mut;
use hydrant::{
    Body, BodyId, BodyInfo, Capsule, Circle, Filter, Origin, Part, Platformer, Rect, Shape, Side, Tile, TileGrid,
    Vector,
};

/// JavaScript holds a handle as two numbers, and only ever those that it was given.
pub fn id(slot: u32, generation: u32) -> BodyId {
    BodyId::from_bits(u64::from(generation) << 32 | u64::from(slot)).expect("a generation is never 0")
}

pub struct Request<'a> {
    numbers: core::slice::Iter<'a, f64>,
    /// A grid's cells come apart, at a quarter of the size.
    cells: Vec<u16>,
}

impl<'a> Request<'a> {
    pub fn new(numbers: &'a [f64]) -> Self {
        Self::with_cells(numbers, Vec::new())
    }

    pub fn with_cells(numbers: &'a [f64], cells: Vec<u16>) -> Self {
        Self { numbers: numbers.iter(), cells }
    }

    #[inline(never)]
    pub fn number(&mut self) -> f64 {
        self.numbers.next().copied().unwrap_or(f64::NAN)
    }

    #[inline(never)]
    pub fn whole(&mut self) -> u32 {
        self.number() as u32
    }

    pub fn flag(&mut self) -> bool {
        self.whole() != 0
    }

    pub fn bits(&mut self) -> u64 {
        u64::from(self.whole()) | u64::from(self.whole()) << 32
    }

    pub fn id(&mut self) -> BodyId {
        id(self.whole(), self.whole())
    }

    pub fn side(&mut self) -> Side {
        SIDES[self.whole() as usize]
    }

    pub fn vector(&mut self) -> Vector {
        Vector::new(self.number(), self.number())
    }

    pub fn rect(&mut self) -> Rect {
        Rect::new(self.number(), self.number(), self.number(), self.number())
    }

    pub fn circle(&mut self) -> Circle {
        Circle::new(self.number(), self.number(), self.number())
    }

    pub fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.flag().then(|| read(self))
    }

    pub fn list<T>(&mut self, read: fn(&mut Self) -> T) -> Vec<T> {
        (0..self.whole()).map(|_| read(self)).collect()
    }

    pub fn shape(&mut self) -> Shape {
        let shape: Shape = match self.whole() {
            0 => Rect::new(0.0, 0.0, self.number(), self.number()).into(),
            1 => Circle::new(0.0, 0.0, self.number()).into(),
            2 => Capsule::new(0.0, 0.0, self.number(), self.number()).into(),
            3 => Shape::polygon_with_holes(self.points(), self.list(Self::points)),
            4 => Shape::polyline(self.points()),
            5 => Shape::compound(self.list(Self::part)),
            _ => TileGrid::from_cells(self.whole(), self.vector(), core::mem::take(&mut self.cells))
                .palette(self.list(Self::tile))
                .into(),
        };
        shape.at(self.vector()).rotated(self.number())
    }

    fn points(&mut self) -> Vec<Vector> {
        self.list(Self::vector)
    }

    fn part(&mut self) -> Shape {
        let mut part = self.shape();
        if self.flag() {
            part = part.one_way(self.side());
        }
        if self.flag() {
            part = part.layer(self.whole());
        }
        part.tag(self.whole())
    }

    fn tile(&mut self) -> Tile {
        let mut tile = if self.flag() { Tile::shapes(self.list(Self::shape)) } else { Tile::full() };
        if self.flag() {
            tile = tile.sensor();
        }
        if self.flag() {
            tile = tile.one_way(self.side());
        }
        if self.flag() {
            tile = tile.layer(self.whole());
        }
        tile.tag(self.whole())
    }

    pub fn platformer(&mut self) -> Platformer {
        let mut settings = Platformer::new();
        let Platformer { max_slope, step_height, corner_correction, ledge_assist, .. } = &mut settings;
        for number in [max_slope, step_height, corner_correction, ledge_assist] {
            *number = self.optional(Self::number).unwrap_or(*number);
        }
        settings.snap = self.optional(Self::number);
        settings.up = self.optional(Self::side).unwrap_or(settings.up);
        settings
    }

    pub fn body(&mut self) -> Body {
        let mut body = Body::new(KINDS[self.whole() as usize], self.shape()).origin(match self.whole() {
            0 => Origin::Shape,
            1 => Origin::Center,
            2 => Origin::Feet,
            _ => Origin::Offset(self.vector()),
        });
        if self.flag() {
            body = body.at(self.vector());
        }
        self.settings(info_mut(&mut body));
        body
    }

    /// Only the settings that were given are sent, so the defaults are the library's.
    pub fn settings(&mut self, info: &mut BodyInfo) {
        for _ in 0..self.whole() {
            match self.whole() {
                0 => info.enabled = self.flag(),
                1 => info.layer = self.whole(),
                2 => info.mask = self.whole(),
                3 => info.one_way = self.optional(Self::side),
                4 => info.platformer = self.optional(Self::platformer),
                5 => info.corner_assist = self.number(),
                6 => info.pushable_by = self.whole(),
                7 => info.detects = codes::kinds(self.whole()),
                8 => info.attached_to = self.optional(Self::id),
                9 => info.carrier = self.optional(Self::id),
                10 => info.carries = self.flag(),
                11 => info.up = self.optional(Self::vector),
                _ => info.user_data = self.bits(),
            }
        }
    }

    /// Lends a filter, which borrows its list and its callback.
    pub fn with_filter<T>(&mut self, callback: Option<Callback>, query: impl FnOnce(&mut Self, Filter) -> T) -> T {
        let (excluded, mut filter) = (self.list(Self::id), Filter::new());
        if self.flag() {
            filter = filter.mask(self.whole());
        }
        if self.flag() {
            filter = filter.kinds(codes::kinds(self.whole()));
        }
        if self.flag() {
            filter = filter.one_ways(ONE_WAYS[self.whole() as usize]);
        }
        let keep = callback.map(|callback| move |part: &Part| callback.about(part) != 0);
        if let Some(keep) = &keep {
            filter = filter.matching(keep);
        }
        query(self, filter.exclude(&excluded))
    }
}
