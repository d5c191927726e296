//! Makes random calls of every kind on any world, and writes down every answer.
//!
//! The determinism check runs this file too, so it draws no `usize` and does no trigonometry: both vary by machine.

use hydrant::*;
use std::cell::RefCell;
use std::fmt::{Debug, Write};

const SIDES: [Side; 6] = [Side::Top, Side::Top, Side::Top, Side::Bottom, Side::Left, Side::Right];
const RESPONSES: [Response; 5] = [Response::Slide, Response::Stop, Response::Bounce, Response::Cross, Response::Ignore];
const KINDS: [Kinds; 4] = [Kinds::ALL, Kinds::ALL, Kinds::ACTORS, Kinds::SOLIDS];
/// Half the side of the play area, in pixels.
const REACH: i32 = 120;
const POPULATION: usize = 70;

#[derive(Clone)]
pub struct Player {
    pub rng: fastrand::Rng,
    /// Units to a pixel.
    pixel: f64,
    /// Lengths are multiples of a pixel over this. Round numbers make exact ties.
    fineness: i32,
    home: Vector,
    fence: Option<BodyId>,
}

fn note(log: &mut dyn Write, answer: impl Debug) {
    writeln!(log, "{answer:?}").expect("the log takes anything");
}

impl Player {
    /// For a world that is measured in pixels and lies round the origin.
    pub fn new(seed: u64) -> Self {
        Self { rng: fastrand::Rng::with_seed(seed), pixel: 1.0, fineness: 7, home: Vector::ZERO, fence: None }
    }

    /// A fenced world full of bodies, at any scale and place.
    pub fn with_world(seed: u64) -> (Self, World) {
        let mut player = Self::new(seed);
        let mut world = if player.chance(50) { World::y_up() } else { World::new() };
        (player.pixel, player.fineness) = (player.pick(&[1.0, 1.0 / 32.0]), player.pick(&[1, 7, 9973]));
        player.home = Vector::new(1.0, -0.7) * player.pick(&[0.0, 0.0, 1e9]);
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]];
        let fence = Shape::polyline(corners.map(|corner| Vector::from(corner) * (f64::from(REACH) * player.pixel)));
        player.fence = world.insert(Body::solid(fence.at(player.home)).layer(!0)).ok();
        (0..POPULATION).for_each(|_| _ = player.insert(&mut world));
        (player, world)
    }

    pub fn play(&mut self, world: &mut World, calls: u32, log: &mut dyn Write) {
        for _ in 0..calls {
            match self.rng.u8(..20) {
                0..10 => self.travel(world, log),
                10..14 => self.change(world, log),
                14..19 => self.ask(world, log),
                // Some events are left waiting.
                _ => std::iter::from_fn(|| world.next_event()).take(self.pick(&[2, 99])).for_each(|e| note(log, e)),
            }
        }
    }

    fn chance(&mut self, percent: u8) -> bool {
        self.rng.u8(..100) < percent
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.rng.u32(..options.len() as u32) as usize]
    }

    fn maybe<T>(&mut self, percent: u8, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.chance(percent).then(|| make(self))
    }

    fn length(&mut self, low: i32, high: i32) -> f64 {
        f64::from(self.rng.i32(low * self.fineness..=high * self.fineness)) / f64::from(self.fineness) * self.pixel
    }

    fn offset(&mut self, reach: i32) -> Vector {
        Vector::new(self.length(-reach, reach), self.length(-reach, reach))
    }

    fn spot(&mut self) -> Vector {
        self.home + self.offset(REACH - 10)
    }

    fn delta(&mut self) -> Vector {
        let reach = self.pick(&[3, 3, 8, 8, 30, 500]);
        let Vector { x, y } = self.offset(reach);
        self.pick(&[[x, y], [x, y], [x, y], [x, 0.0], [0.0, y]]).into()
    }

    fn degrees(&mut self) -> f64 {
        let any = f64::from(self.rng.i32(-400_000..400_000)) / 1000.0;
        self.pick(&[any / 100.0, any / 100.0, any / 10.0, any, 90.0, -30.0])
    }

    fn layers(&mut self) -> u32 {
        self.pick(&[!0, !0, !0, 1, 3, 6, 0])
    }

    /// Now and then it is stale, or of another kind.
    fn body(&mut self, world: &World, kind: Option<Kind>) -> BodyId {
        let kind = kind.filter(|_| self.chance(97));
        let suits =
            |&body: &BodyId| Some(body) != self.fence && kind.is_none_or(|kind| kind_of(world, body) == Some(kind));
        let mut bodies: Vec<BodyId> = world.bodies().filter(suits).collect();
        bodies.extend(BodyId::from_bits(1 << 32 | 1));
        self.pick(&bodies)
    }

    fn convex(&mut self, reach: i32) -> Shape {
        let (width, height) = (self.length(4, 2 * reach), self.length(4, 2 * reach));
        let shape = match self.rng.u8(..6) {
            0..3 => Rect::new(0.0, 0.0, width, height).into(),
            3 => Circle::new(0.0, 0.0, width / 2.0).into(),
            4 => Capsule::new(0.0, 0.0, width, height).into(),
            _ => Shape::polygon([[0.0, height], [width, height], [self.length(0, reach), 0.0]]),
        };
        if self.chance(20) { shape.rotated(f64::from(self.rng.i32(-999..999)) / 2.0) } else { shape }
    }

    fn shape(&mut self, kind: Kind) -> Shape {
        let (a, b) = (self.length(8, 16), self.length(8, 16));
        match self.rng.u8(..10) {
            _ if kind == Kind::Actor => self.convex(8),
            8 => {
                let hole = [[0.0, b], [a, 2.0 * b], [2.0 * a, b]];
                Shape::polygon_with_holes([[0.0, 0.0], [3.0 * a, 0.0], [3.0 * a, 3.0 * b], [0.0, 3.0 * b]], [hole])
            }
            9 => {
                let last = self.convex(8).at(self.offset(16));
                let last = if kind == Kind::Solid { last.one_way(self.pick(&SIDES)) } else { last };
                Shape::compound([self.convex(8).tag(1), self.convex(8).at(self.offset(16)).layer(2), last])
            }
            0 => Shape::polygon([[0, 0], [1, 2], [3, 0], [3, 3], [0, 3]].map(|[x, y]| [a * x as f64, b * y as f64])),
            1 => Shape::polyline([Vector::ZERO, Vector::new(2.0 * a, 0.0), self.offset(30)]),
            2 => {
                let palette = [
                    Tile::empty(),
                    Tile::full().tag(1),
                    Tile::shapes([Shape::polygon([[0.0, b], [a, b], [a, 0.0]])]),
                    Tile::shapes([self.convex(4), self.convex(4).tag(self.rng.u32(..2))]).layer(2),
                    Tile::full().one_way(self.pick(&SIDES)),
                    Tile::full().sensor().tag(5),
                ];
                let cells: Vec<u16> = (0..15).map(|_| self.rng.u16(..10).saturating_sub(4)).collect();
                TileGrid::from_cells(5, [a, b], cells).palette(palette).into()
            }
            _ => self.convex(20),
        }
    }

    fn platformer(&mut self) -> Platformer {
        let mut settings = Platformer::new().max_slope(self.pick(&[45.0, 45.0, 20.5, 70.0])).up(self.pick(&SIDES));
        settings.snap = self.maybe(30, |player| player.length(0, 6));
        settings.ledge_assist = self.length(-4, 4).max(0.0);
        settings.step_height(self.length(-4, 8).max(0.0)).corner_correction(self.length(-4, 4).max(0.0))
    }

    fn insert(&mut self, world: &mut World) -> Result<BodyId> {
        let kind = self.pick(&[Kind::Actor, Kind::Actor, Kind::Solid, Kind::Solid, Kind::Sensor]);
        let offset = Origin::Offset(self.offset(4));
        let body = Body::new(kind, self.shape(kind).at(self.spot()))
            .origin(self.pick(&[Origin::Shape, Origin::Center, Origin::Feet, offset]))
            .layer(self.pick(&[1, 1, 2, 5]))
            .mask(self.layers())
            .detects(self.pick(&KINDS))
            .user_data(self.rng.u64(..))
            .angle(self.maybe(10, Self::degrees).unwrap_or(0.0))
            .carries(kind == Kind::Actor && self.chance(30))
            .enabled(self.chance(95));
        world.insert(match kind {
            Kind::Solid if self.chance(25) => body.one_way(self.pick(&SIDES)),
            Kind::Actor if self.chance(65) => body.platformer(self.platformer()).pushable_by(self.pick(&[0, 1, !0])),
            Kind::Actor => body.corner_assist(self.length(-4, 4).max(0.0)).pushable_by(self.pick(&[0, !0])),
            Kind::Sensor if self.chance(30) => body.attached_to(self.body(world, Some(Kind::Actor))),
            _ => body,
        })
    }

    fn travel(&mut self, world: &mut World, log: &mut dyn Write) {
        let kind = self.chance(65).then_some(Kind::Actor);
        let (body, mut delta) = (self.body(world, kind), self.delta());
        if kind_of(world, body) != Some(Kind::Actor) {
            // Nothing else would keep it inside the fence.
            delta = (self.spot() - world.center(body).unwrap_or(self.home)) * self.pick(&[0.02, 0.05, 0.25]);
        } else if self.chance(70) {
            delta.y = if world.is_y_up() { -delta.y.abs() } else { delta.y.abs() };
        }
        let asked = RefCell::new(Vec::new());
        let respond = |part: &Part| {
            asked.borrow_mut().push((part.body, part.cell));
            RESPONSES[(part.user_data % 5) as usize]
        };
        let options = MoveOptions::new().drop_through(self.chance(30)).snap(self.chance(70));
        let options = options.turn(self.maybe(25, Self::degrees).unwrap_or(0.0));
        let moved = match self.rng.u8(..16) {
            0 => world.move_with(body, delta, options.respond(&respond)),
            1 => world.move_with(body, delta, options.response(self.pick(&RESPONSES))),
            2 => world.dry_run_with(body, delta, options),
            3 => world.separate(body),
            4 => world.turn_by(body, self.degrees()),
            5 => world.move_with(body, delta, options),
            6 => world.move_together(&[body, self.body(world, Some(Kind::Solid))], self.offset(4)),
            7 => {
                let crowd = [(); 4].map(|()| self.body(world, Some(Kind::Actor)));
                let done = world.move_crowd(&crowd, &crowd.map(|_| self.offset(4)));
                return note(log, (done, crowd.map(|member| world.position(member))));
            }
            _ => world.move_by(body, delta),
        };
        note(log, (moved.map(|moved| (moved.clip(delta), moved)), asked.take()));
    }

    fn change(&mut self, world: &mut World, log: &mut dyn Write) {
        let [solid, actor, sensor] = [Kind::Solid, Kind::Actor, Kind::Sensor].map(|kind| self.body(world, Some(kind)));
        let any = self.body(world, None);
        let shape = self.shape(kind_of(world, any).unwrap_or(Kind::Solid));
        let done = match self.rng.u8(..24) {
            0..4 if world.len() < POPULATION => return note(log, self.insert(world)),
            0..3 => world.remove(any),
            3 => world.set_enabled(any, self.chance(85)),
            4 => world.set_layer(any, self.layers()),
            5 => world.set_mask(any, self.layers()),
            6 => world.set_user_data(any, self.rng.u64(..)),
            7 => world.set_detects(sensor, self.pick(&KINDS)),
            8 => world.set_one_way(solid, self.maybe(30, |player| player.pick(&SIDES))),
            9 => world.set_pushable_by(actor, self.layers()),
            10 => world.set_corner_assist(actor, self.length(0, 4)),
            11 => world.set_platformer(actor, self.maybe(70, Self::platformer)),
            12 => world.set_carrier(actor, self.pick(&[None, None, Some(solid), Some(sensor), Some(any)])),
            13 => world.set_attached_to(sensor, self.pick(&[None, Some(solid), Some(actor)])),
            14 => return note(log, world.set_shape(any, shape)),
            15 => world.force_shape(any, shape),
            16 => world.teleport(any, self.spot()),
            17 => world.set_angle(any, self.degrees()),
            18 => world.set_up(actor, self.offset(3)),
            19 => world.set_carries(actor, self.chance(70)),
            20 => return note(log, world.set_shape_nudged(actor, self.convex(10), self.length(0, 12))),
            _ => {
                let grids = world.bodies().filter(|&body| world.tile(body, [0, 0]).is_some()).chain([any]);
                let grid = self.pick(&grids.collect::<Vec<_>>());
                world.set_tile(grid, [self.rng.u32(..5), self.rng.u32(..3)], self.rng.u16(..6))
            }
        };
        note(log, done);
    }

    fn ask(&mut self, world: &World, log: &mut dyn Write) {
        let (body, at, delta) = (self.body(world, None), self.spot(), self.delta() * 4.0);
        let (shape, excluded, asked) = (self.convex(10).at(at), [self.body(world, None)], RefCell::new(Vec::new()));
        let keep = |part: &Part| {
            asked.borrow_mut().push((part.body, part.cell));
            !part.user_data.is_multiple_of(3)
        };
        let one_ways = self.pick(&[OneWays::FromOpenSide, OneWays::Solid, OneWays::Ignore]);
        let narrow = Filter::new().kinds(self.pick(&KINDS)).one_ways(one_ways).exclude(&excluded);
        let masked = narrow.mask(self.layers());
        let filter = self.pick(&[Filter::new(), narrow, masked, narrow.matching(&keep)]);
        let near = |size: f64| Rect::new(at.x, at.y, size * self.pixel, size * self.pixel);
        let (mut rect, mut circle) = (near(30.0), Circle::new(at.x, at.y, 9.0 * self.pixel));
        match self.rng.u8(..17) {
            0 => note(log, world.cast_ray(at, delta, filter)),
            1 => note(log, world.cast_ray_all(at, delta, filter)),
            2 => note(log, world.cast_shape(shape, delta, filter)),
            3 => note(log, world.cast_shape_all(shape, delta, filter)),
            4 => note(log, world.at_point(at, filter)),
            5 => note(log, world.in_shape(self.shape(Kind::Solid).at(at), filter)),
            6 => note(log, world.probe(body, delta, filter)),
            7 => note(log, world.fits(body, delta, shape, filter)),
            8 => note(log, world.sensors_overlapping(body, filter)),
            9 => note(log, world.touches(body, self.pick(&SIDES), filter)),
            10 => note(log, (world.touching(body), world.floor(body), world.info(body), world.shape(body))),
            11 => note(log, world.outlines(rect, filter).map(|all| (all.first().map(Outline::border), all))),
            12 => {
                note(log, world.cell_at(body, at).map(|cell| (world.tile(body, cell), world.cell_bounds(body, cell))))
            }
            13 => {
                let (mut mover, obstacle) = (shape, self.convex(10).at(at + self.offset(6)));
                note(log, (block_shape(&mut mover, &obstacle), mover.position()));
            }
            14 => note(log, world.nearest(at, self.length(0, 60), filter)),
            15 => note(log, world.is_way_clear(body, at, at + delta, filter)),
            _ => {
                let (Vector { x, y }, size) = (at + self.offset(12), self.length(4, 20));
                note(log, (block_rectangle(&mut rect, &Rect::new(x, y, size, size)), rect));
                note(log, (block_circle(&mut circle, &Circle::new(x, y, size)), circle));
            }
        }
        note(log, asked.take());
    }
}

fn kind_of(world: &World, body: BodyId) -> Option<Kind> {
    world.info(body).map(|info| info.kind)
}
