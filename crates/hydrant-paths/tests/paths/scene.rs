//! Random scenes, kept as plain shapes too so that the oracle need not ask the world.

use fastrand::Rng;
use hydrant::*;
use hydrant_paths::Path;
use std::f64::consts::TAU;

pub const SIDE: f64 = 160.0;

/// All within `radius` of the hull of `points`.
#[derive(Debug, Clone)]
pub struct Blob {
    pub points: Vec<Vector>,
    pub radius: f64,
    pub is_one_way: bool,
}

pub struct Scene {
    pub world: World,
    pub blobs: Vec<Blob>,
    pub actor: BodyId,
    /// Measured from its origin.
    pub actor_blob: Blob,
    pub solids: Vec<BodyId>,
    pub grid: Option<BodyId>,
    pub rng: Rng,
    /// All is in multiples of 8, which makes exact fits and ties.
    is_snapped: bool,
}

pub fn seeds(count: u64) -> impl Iterator<Item = u64> {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    number("HYDRANT_SEED").map_or(0..count * number("HYDRANT_SOAK").unwrap_or(1), |seed| seed..seed + 1)
}

fn rect_blob(Rect { x, y, width, height }: Rect) -> Blob {
    let points = [[x, y], [x + width, y], [x + width, y + height], [x, y + height]].map(Vector::from).to_vec();
    Blob { points, radius: 0.0, is_one_way: false }
}

fn blob(points: &[Vector], radius: f64) -> Blob {
    Blob { points: points.to_vec(), radius, is_one_way: false }
}

impl Scene {
    pub fn new(seed: u64, has_one_ways: bool) -> Self {
        Self::shifted(seed, has_one_ways, Vector::ZERO)
    }

    /// The blobs are not shifted.
    pub fn shifted(seed: u64, has_one_ways: bool, shift: Vector) -> Self {
        let (mut rng, mut world) = (Rng::with_seed(seed), World::new());
        let (is_snapped, size) = (rng.bool(), [4.0, 8.0, 8.0, 16.0][rng.usize(..4)]);
        let triangle = [[0.0, 0.0], [size, size / 4.0], [size / 2.0, size]].map(Vector::from);
        let (shape, actor_blob): (Shape, _) = match rng.usize(..6) {
            0 | 1 => (Rect::new(0.0, 0.0, size, size).into(), rect_blob(Rect::new(0.0, 0.0, size, size))),
            2 | 3 => (Circle::new(0.0, 0.0, size / 2.0).into(), blob(&[Vector::ZERO], size / 2.0)),
            4 => {
                let ends = [-0.5, 0.5].map(|y| Vector::new(0.0, y * size));
                (Capsule::new(0.0, 0.0, size, 2.0 * size).into(), blob(&ends, size / 2.0))
            }
            _ => (Shape::polygon(triangle), blob(&triangle, 0.0)),
        };
        let actor = world.insert(Body::actor(shape).layer(2).mask(1)).unwrap();
        let mut scene =
            Self { world, blobs: Vec::new(), actor, actor_blob, solids: Vec::new(), grid: None, rng, is_snapped };
        if scene.rng.usize(..3) == 0 {
            scene.add_grid();
        }
        for _ in 0..scene.rng.usize(1..if scene.grid.is_some() { 5 } else { 22 }) {
            scene.add_solid(has_one_ways);
        }
        for solid in scene.solids.clone() {
            scene.world.teleport(solid, scene.world.position(solid).unwrap() + shift).unwrap();
        }
        scene
    }

    pub fn number(&mut self, low: f64, high: f64) -> f64 {
        let step = if self.is_snapped { 8.0 } else { 1.0 / 64.0 };
        ((low + self.rng.f64() * (high - low)) / step).ceil() * step
    }

    pub fn point(&mut self) -> Vector {
        Vector::new(self.number(-8.0, SIDE), self.number(-8.0, SIDE))
    }

    fn add_grid(&mut self) {
        let share = self.rng.f64() * 0.4;
        let cells: Vec<u16> = (0..100).map(|_| (self.rng.f64() < share).into()).collect();
        for cell in (0..100).filter(|&cell| cells[cell] == 1) {
            self.blobs.push(rect_blob(Rect::new((cell % 10) as f64 * 16.0, (cell / 10) as f64 * 16.0, 16.0, 16.0)));
        }
        self.grid = Some(self.world.insert(Body::solid(TileGrid::from_cells(10, [16.0, 16.0], cells))).unwrap());
        self.solids.extend(self.grid);
    }

    pub fn add_solid(&mut self, may_be_one_way: bool) {
        let (at, [a, b]) = (self.point(), [self.number(1.0, 24.0), self.number(1.0, 70.0)]);
        let (shape, mut blob): (Shape, _) = match self.rng.usize(..7) {
            kind @ 0..3 => {
                let rect = if kind == 0 { Rect::new(at.x, at.y, a, b) } else { Rect::new(at.x, at.y, b, a) };
                (rect.into(), rect_blob(rect))
            }
            3 => (Circle::new(at.x, at.y, a).into(), blob(&[at], a)),
            4 => {
                let ends = [at, at + Vector::new(self.number(-90.0, 90.0), b)];
                (Shape::segment(ends[0], ends[1]), blob(&ends, 0.0))
            }
            5 => {
                let points = [at, at + Vector::new(b, -a), at + Vector::new(a, b)];
                (Shape::polygon(points), blob(&points, 0.0))
            }
            _ => {
                let turn = self.rng.f64() * TAU;
                let (along, across) = (Vector::new(turn.cos(), turn.sin()), Vector::new(-turn.sin(), turn.cos()));
                let points = [at, at + along * b, at + along * b + across * a, at + across * a];
                (Shape::polygon(points), blob(&points, 0.0))
            }
        };
        let mut body = Body::solid(shape);
        if may_be_one_way && self.rng.usize(..3) == 0 {
            body = body.one_way([Side::Top, Side::Bottom, Side::Left, Side::Right][self.rng.usize(..4)]);
            blob.is_one_way = true;
        }
        self.solids.push(self.world.insert(body).unwrap());
        self.blobs.push(blob);
    }

    pub fn is_clear(&self, from: Vector, to: Vector) -> bool {
        self.world.is_way_clear(self.actor, from, to, Filter::new()).unwrap()
    }

    /// Puts the actor at a random place, or where it is freed to from there, which is against something.
    pub fn place_actor(&mut self) -> Vector {
        let place = self.point();
        self.world.teleport(self.actor, place).unwrap();
        self.world.separate(self.actor).unwrap().position
    }

    /// Walks a path in a copy of the world, and checks its length.
    pub fn walk(&self, path: &Path, seed: u64) {
        let (mut world, mut length) = (self.world.clone(), 0.0);
        world.teleport(self.actor, path.points[0]).unwrap();
        for leg in path.points.windows(2) {
            assert_eq!(world.move_by(self.actor, leg[1] - leg[0]).unwrap().position, leg[1], "seed {seed}");
            length += (leg[1] - leg[0]).length();
        }
        assert!((path.length - length).abs() < 1e-6, "seed {seed}");
    }
}
