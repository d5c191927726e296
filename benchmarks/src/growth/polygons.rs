//! Single polygons of very many points, in the forms that break checks for crossings, ear clipping and trees of boxes.

use super::{Case, Figure, add, awhile, each, pace};
use crate::heap;
use crate::rng::Rng;
use crate::scene::Vec2;
use hydrant::{Body, Filter, Rect, Shape, Vector, World};
use std::f64::consts::TAU;

const fn case(name: &'static str, run: fn(usize) -> Vec<Figure>) -> Case {
    Case { name, counts: "points", sizes: &[1000, 10_000, 100_000], run }
}

pub const CASES: &[Case] = &[
    case("terrain", |count| run(terrain(count), 0.0)),
    case("disc", |count| run(disc(count), 0.0)),
    case("comb", |count| run(comb(count), 0.0)),
    case("slanted-comb", |count| run(comb(count), 40.0)),
    case("spiral", |count| run(spiral(count, 100), 0.0)),
    case("square-spiral", |count| run(spiral(count, 4), 0.0)),
    case("sunburst", |count| run(sunburst(count), 0.0)),
];

fn run(points: Vec<Vec2>, degrees: f64) -> Vec<Figure> {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let points: Vec<_> = points.into_iter().map(|[x, y]| Vector::new(x * cos - y * sin, x * sin + y * cos)).collect();
    let (mut world, count) = (World::new(), points.len());
    let insert = |_| add(&mut world, Body::solid(Shape::polygon(points.iter().copied())));
    let (insert, memory) = heap::measure(|| each("an insert, for each point", 1, insert));

    // Beside the middles of edges all round it, on whichever side is free.
    let beside = |edge: usize, side: f64| {
        let along = points[edge + 1] - points[edge];
        points[edge] + along * 0.5 + Vector::new(along.y, -along.x) * (side * 3.0 / along.length())
    };
    let boxed = |at: Vector| Rect::new(at.x - 2.0, at.y - 2.0, 4.0, 4.0);
    let places = (0..count - 1).step_by(count / 100 + 1).flat_map(|edge| [beside(edge, 1.0), beside(edge, -1.0)]);
    let is_free = |&at: &Vector| world.in_shape(boxed(at), Filter::new()).expect("the box is valid").is_empty();
    let (places, mut rng) = (places.filter(is_free).collect::<Vec<_>>(), Rng(5));
    let ray = awhile("a ray", |call| world.cast_ray(places[call % places.len()], rng.direction(256.0), Filter::new()));
    let actors: Vec<_> = places.iter().map(|&at| add(&mut world, Body::actor(boxed(at)))).collect();
    let moves = pace("a move", &mut world, &actors, [2.0, 0.5]);
    vec![insert.shared_by(count), moves, ray, Figure::memory("a point", memory, count)]
}

pub fn terrain(count: usize) -> Vec<Vec2> {
    let (mut rng, width) = (Rng(11), 16.0 * (count - 3) as f64);
    let hills = (0..count - 2).map(|i| [16.0 * i as f64, 100.0 * (i as f64 / 9.0).sin() + 4.0 * rng.unit()]);
    hills.chain([[width, 500.0], [0.0, 500.0]]).collect()
}

fn polar(radius: f64, turns: f64) -> Vec2 {
    let (sin, cos) = (turns * TAU).sin_cos();
    [radius * cos, radius * sin]
}

fn disc(count: usize) -> Vec<Vec2> {
    (0..count).map(|i| polar(3.0 * count as f64, i as f64 / count as f64)).collect()
}

/// Its teeth are of any length up to its width.
fn comb(count: usize) -> Vec<Vec2> {
    let (mut rng, width) = (Rng(12), 8.0 * count as f64);
    let teeth = (0..count / 4).flat_map(|tooth| {
        let (x, tip) = (32.0 * tooth as f64, -16.0 - width * rng.unit());
        [[x, 0.0], [x, tip], [x + 16.0, tip], [x + 16.0, 0.0]]
    });
    teeth.chain([[width, 16.0], [0.0, 16.0]]).collect()
}

/// A wall that winds outward, with so many corners to a turn.
fn spiral(count: usize, corners: usize) -> Vec<Vec2> {
    let side =
        |inner: f64| (0..count / 2).map(move |i| i as f64 / corners as f64).map(move |t| polar(inner + 64.0 * t, t));
    side(200.0).chain(side(224.0).rev()).collect()
}

/// Its spikes are up to ten times as long as its hub is wide.
fn sunburst(count: usize) -> Vec<Vec2> {
    let (mut rng, hub) = (Rng(13), 3.0 * count as f64);
    let mut radius = |i: usize| if i.is_multiple_of(2) { hub } else { hub * (2.0 + 18.0 * rng.unit()) };
    (0..count).map(|i| polar(radius(i), i as f64 / count as f64)).collect()
}
