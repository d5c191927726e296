//! Random shapes in whole steps, each known both to the library and to the oracle.

use crate::oracle::{Hull, Pt, add, convex_hull, cross, sub};
use hydrant::*;

pub const STEPS: f64 = 72_000.0;

pub fn units(point: Pt) -> [f64; 2] {
    point.map(|steps| steps as f64 / STEPS)
}

pub fn steps(vector: Vector) -> Pt {
    [vector.x, vector.y].map(|units| (units * STEPS).round() as i64)
}

/// Runs `case` on `count` seeds, or on `HYDRANT_SOAK` times as many, on every core. `HYDRANT_SEED` picks one.
pub fn for_seeds(count: u64, case: impl Fn(&mut Dice) + std::panic::RefUnwindSafe + Sync) {
    for_seeds_and(count, &[], case);
}

/// As `for_seeds`, with some more seeds that make rare cases.
pub fn for_seeds_and(count: u64, rare: &[u64], case: impl Fn(&mut Dice) + std::panic::RefUnwindSafe + Sync) {
    let setting = |name| std::env::var(name).ok().map(|value| value.parse::<u64>().expect(name));
    let seeds: Vec<u64> = match setting("HYDRANT_SEED") {
        Some(seed) => vec![seed],
        None => rare.iter().copied().chain(0..count * setting("HYDRANT_SOAK").unwrap_or(1)).collect(),
    };
    let cores = std::thread::available_parallelism().unwrap().get();
    let fails = |seed: &u64| {
        let outcome = std::panic::catch_unwind(|| case(&mut Dice::new(*seed)));
        outcome.inspect_err(|_| eprintln!("that was seed {seed}")).is_err()
    };
    let failures = |core| seeds.iter().copied().skip(core).step_by(cores).filter(fails).take(10).collect::<Vec<_>>();
    let failed: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|core| scope.spawn(move || failures(core))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    assert!(failed.is_empty(), "failed with HYDRANT_SEED in {failed:?}");
}

pub struct Dice {
    pub rng: fastrand::Rng,
    /// Steps to a pixel: a world in pixels, or one in metres.
    pub pixel: i64,
    /// Lengths are multiples of this. Round numbers make the exact ties where engines break.
    pub grain: i64,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        let pixel = if rng.bool() { 72_000 } else { 2_250 };
        Self { grain: rng.choice([1, 1, pixel, 4 * pixel]).unwrap(), pixel, rng }
    }

    pub fn chance(&mut self, share: f64) -> bool {
        self.rng.f64() < share
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.rng.usize(..options.len())]
    }

    /// Between two numbers of pixels.
    pub fn length(&mut self, low: i64, high: i64) -> i64 {
        let first = -(-low * self.pixel).div_euclid(self.grain);
        self.rng.i64(first..=(high * self.pixel / self.grain).max(first)) * self.grain
    }

    pub fn point(&mut self, reach: i64) -> Pt {
        [self.length(-reach, reach), self.length(-reach, reach)]
    }

    /// Mostly a game's move, sometimes along an axis, tiny or very long.
    pub fn delta(&mut self) -> Pt {
        let reach = self.pick(&[4, 4, 8, 8, 30, 1000]);
        let [x, y] = if self.chance(0.05) { [0, 1].map(|_| self.rng.i64(-5..=5)) } else { self.point(reach) };
        self.pick(&[[x, y], [x, y], [x, y], [x, 0], [0, y], [x, x]])
    }

    /// Mostly a game's turn, sometimes a quarter turn or a very long one. Each is a whole number of the library's steps.
    pub fn turn(&mut self) -> f64 {
        let most = self.pick(&[2, 2, 10, 10, 60, 400]);
        // At 30 degrees, half of all corners lie midway between two steps, and might be rounded either way.
        let odd = f64::from(self.rng.i32(-most * 500..most * 500) * 2 + 1) / 1000.0;
        self.pick(&[odd, odd, odd, odd, odd, 90.0, -90.0])
    }

    pub fn rect(&mut self, low: i64, high: i64) -> Figure {
        Figure::Rect([self.length(low, high), self.length(low, high)])
    }

    pub fn convex(&mut self, reach: i64) -> Figure {
        match self.rng.u8(..5) {
            0 | 1 => self.rect(4, 2 * reach),
            2 => Figure::Round([self.length(2, reach); 2]),
            3 => Figure::Round([self.length(2, reach), self.length(2, reach)]),
            _ => {
                let core = [[-4, 0], [4, 0], [0, self.pick(&[-4, 4])]].map(|point: Pt| point.map(|v| v * self.pixel));
                Figure::Convex(convex_hull((0..self.rng.u8(..5)).map(|_| self.point(reach)).chain(core).collect()))
            }
        }
    }

    pub fn any(&mut self, reach: i64) -> Figure {
        match self.rng.u8(..10) {
            0 => self.star(reach),
            1 => {
                let first = [self.length(4, reach), self.pick(&[0, 1]) * self.length(-reach, reach)];
                Figure::Line(
                    [[0, 0], first].into_iter().chain((0..self.rng.u8(..3)).map(|_| self.point(reach))).collect(),
                )
            }
            2 => self.tiles(&[0, 0, 0, 0, 0, 1, 1, 2, 3, 4, 7]),
            3 => {
                let part = |dice: &mut Self| (dice.convex(reach / 2), dice.point(reach), dice.rng.u32(..4));
                Figure::Parts((0..self.rng.u8(1..5)).map(|_| part(self)).collect())
            }
            4 if self.chance(0.5) => Figure::Frame([0, 1].map(|_| self.length(12, 2 * reach)), self.length(1, 4)),
            _ => self.convex(reach),
        }
    }

    pub fn star(&mut self, reach: i64) -> Figure {
        let spokes = [[1, 0], [0, 1], [-1, 0], [0, -1]].map(|spoke: Pt| (spoke, self.length(4, reach)));
        let mut points: Vec<Pt> = spokes.iter().map(|&(spoke, length)| spoke.map(|v| v * length)).collect();
        points.extend((0..self.rng.u8(..12)).map(|_| self.point(reach)).filter(|&point| point != [0, 0]));
        points.sort_by(|a, b| ((a[1], a[0]) < (0, 0)).cmp(&((b[1], b[0]) < (0, 0))).then(0.cmp(&cross(*a, *b))));
        points.dedup_by(|a, b| cross(*a, *b) == 0);
        if self.rng.bool() {
            points.reverse();
        }
        Figure::Star(points)
    }

    pub fn tiles(&mut self, values: &[u16]) -> Figure {
        let (columns, rows) = (self.rng.usize(1..9), self.rng.usize(1..7));
        let size = [0, 1].map(|_| self.pick(&[8, 16, 16]) * self.pixel);
        Figure::Tiles { size, columns, cells: (0..columns * rows).map(|_| self.pick(values)).collect() }
    }
}

/// Measured from the body's position.
#[derive(Debug, Clone)]
pub enum Figure {
    Rect(Pt),
    /// Half its width and height.
    Round(Pt),
    Convex(Vec<Pt>),
    /// A polygon of which every point can be seen from the origin.
    Star(Vec<Pt>),
    Line(Vec<Pt>),
    /// A rectangle of this size, with a hole that leaves walls this thick.
    Frame(Pt, i64),
    /// Each with its place and its tag. One with the tag 4 is one-way.
    Parts(Vec<(Figure, Pt, u32)>),
    /// 1 is full, 2 and 3 are slopes, 4 is one-way, 5 and 6 are sensors, and 7 and 8 are boxes that fill a part. The value is also the tag.
    Tiles {
        size: Pt,
        columns: usize,
        cells: Vec<u16>,
    },
}

#[derive(Debug, Clone)]
pub struct Piece {
    pub hull: Hull,
    pub cell: Option<Cell>,
    pub tag: u32,
}

fn tile_corners(value: u16, [width, height]: Pt) -> Vec<Pt> {
    match value {
        2 | 3 => vec![[0, height], [width, height], [if value == 2 { width } else { 0 }, 0]],
        7 => Hull::rect([0, 0], [width, height / 4]).points,
        8 => Hull::rect([width / 4, 0], [width / 2, height]).points,
        _ => Hull::rect([0, 0], [width, height]).points,
    }
}

impl Figure {
    /// Whether the oracle's pieces have no corners but the figure's own, so that it rounds a turn as the library does.
    pub fn turns_exactly(&self) -> bool {
        !matches!(self, Self::Star(_) | Self::Frame(..) | Self::Tiles { .. })
    }

    pub fn shape(&self, at: Pt) -> Shape {
        let polygon = |points: &[Pt]| Shape::polygon(points.iter().copied().map(units));
        let shape: Shape = match self {
            Self::Rect(size) => Rect::new(0.0, 0.0, units(*size)[0], units(*size)[1]).into(),
            Self::Round(half) => Capsule::new(0.0, 0.0, 2.0 * units(*half)[0], 2.0 * units(*half)[1]).into(),
            Self::Convex(points) | Self::Star(points) => polygon(points),
            Self::Line(points) => Shape::polyline(points.iter().copied().map(units)),
            Self::Frame(size, wall) => {
                let ring = |inset: i64| {
                    Hull::rect([inset; 2], size.map(|side| side - 2 * inset)).points.into_iter().map(units)
                };
                Shape::polygon_with_holes(ring(0), [ring(*wall)])
            }
            Self::Parts(parts) => Shape::compound(parts.iter().map(|(figure, at, tag)| {
                let shape = figure.shape(*at).tag(*tag);
                if *tag == 4 { shape.one_way(Side::Top) } else { shape }
            })),
            Self::Tiles { size, columns, cells } => {
                let [rising, falling] = [2, 3].map(|value| Tile::shapes([polygon(&tile_corners(value, *size))]));
                let [plank, post] = [7, 8].map(|value| {
                    let corners = tile_corners(value, *size);
                    let ([x, y], [width, height]) = (units(corners[0]), units(sub(corners[2], corners[0])));
                    Tile::shapes([Rect::new(x, y, width, height)])
                });
                let (one_way, sensor) = (Tile::full().one_way(Side::Top), Tile::full().sensor());
                let palette =
                    [Tile::empty(), Tile::full(), rising, falling, one_way, sensor.clone(), sensor, plank, post];
                let tagged = palette.into_iter().zip(0..).map(|(tile, tag)| tile.tag(tag));
                TileGrid::from_cells(*columns as u32, units(*size), cells.clone()).palette(tagged).into()
            }
        };
        shape.at(units(at))
    }

    pub fn pieces(&self, at: Pt) -> Vec<Piece> {
        let hulls = match self {
            Self::Rect(size) => vec![Hull::rect([0, 0], *size)],
            Self::Round([x, y]) => {
                vec![Hull::new([[x - x.min(y), y - x.min(y)], [x.min(y) - x, x.min(y) - y]], *x.min(y))]
            }
            Self::Convex(points) => vec![Hull::new(points.clone(), 0)],
            Self::Star(points) => {
                (0..points.len()).map(|i| Hull::new([[0, 0], points[i], points[(i + 1) % points.len()]], 0)).collect()
            }
            Self::Line(points) => points.windows(2).map(|ends| Hull::new(ends.to_vec(), 0)).collect(),
            &Self::Frame([width, height], wall) => {
                let [level, upright] = [[width, wall], [wall, height]];
                let walls =
                    [([0, 0], level), ([0, height - wall], level), ([0, 0], upright), ([width - wall, 0], upright)];
                walls.map(|(corner, size)| Hull::rect(corner, size)).to_vec()
            }
            Self::Parts(parts) => {
                let piece = |(figure, offset, tag): &(Self, Pt, u32)| Piece {
                    hull: figure.hull(add(at, *offset)),
                    cell: None,
                    tag: *tag,
                };
                return parts.iter().map(piece).collect();
            }
            Self::Tiles { size, columns, cells } => {
                let tile = |(index, &value): (usize, &u16)| {
                    let cell = Cell::new((index % columns) as u32, (index / columns) as u32);
                    let hull = Hull::new(tile_corners(value, *size), 0);
                    let corner = [i64::from(cell.column) * size[0], i64::from(cell.row) * size[1]];
                    Piece { hull: hull.shifted(add(at, corner)), cell: Some(cell), tag: value.into() }
                };
                return cells.iter().enumerate().filter(|cell| *cell.1 != 0).map(tile).collect();
            }
        };
        hulls.iter().map(|hull| Piece { hull: hull.shifted(at), cell: None, tag: 0 }).collect()
    }

    pub fn hull(&self, at: Pt) -> Hull {
        self.pieces(at).remove(0).hull
    }
}
