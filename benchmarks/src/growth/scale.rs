//! A crowd of boxes among crates, at one density, from a thousand bodies to a million.

use super::{Case, Figure, add, each};
use crate::heap;
use crate::rng::Rng;
use hydrant::{Body, BodyId, Filter, Rect, World};

const SIZES: &[usize] = &[1000, 10_000, 100_000, 1_000_000];

pub const CASES: &[Case] = &[
    // Each move is far from the last, so in a large world it finds nothing in the processor's caches.
    Case { name: "scattered", counts: "bodies", sizes: SIZES, run: |count| run(count, false) },
    // As a level editor or a generator of chunks lists them.
    Case { name: "in-rows", counts: "bodies", sizes: SIZES, run: |count| run(count, true) },
];

fn run(count: usize, in_rows: bool) -> Vec<Figure> {
    let mut bodies = crowd(count);
    if in_rows {
        bodies.sort_by_key(|(rect, _)| [rect.y as u32 / 64, rect.x as u32]);
    }
    let (mut world, mut actors, mut rng) = (World::new(), Vec::with_capacity(count), Rng(4));
    let (insert, memory) = heap::measure(|| {
        each("an insert", count, |index| match bodies[index] {
            (rect, true) => actors.push(add(&mut world, Body::actor(rect))),
            (rect, false) => _ = add(&mut world, Body::solid(rect)),
        })
    });
    let walkers: Vec<(BodyId, _)> = actors.into_iter().map(|actor| (actor, rng.direction(2.0))).collect();
    // Every size runs the same ticks, since a crowd gets dearer as it jams.
    let mut next = walkers.iter().cycle();
    let moves = each("a move", TICKS * walkers.len(), |_| {
        next.next().map(|&(actor, heading)| world.move_by(actor, heading).expect("the move is valid").position)
    });
    vec![moves, insert, Figure::memory("a body", memory, count)]
}

const TICKS: usize = 8;

/// Boxes, and whether each is an actor. No actor overlaps anything.
pub fn crowd(count: usize) -> Vec<(Rect, bool)> {
    let (mut rng, side) = (Rng(2), (2048.0 * (count as f64 / 5500.0).sqrt()) as usize);
    let (mut taken, mut bodies) = (World::new(), Vec::with_capacity(count));
    while bodies.len() < count {
        let is_actor = bodies.len() >= count / 11;
        let [x, y] = [0, 1].map(|_| rng.whole(0, side) as f64);
        let [width, height] = [0, 1].map(|_| if is_actor { 12.0 } else { rng.whole(16, 48) as f64 });
        let rect = Rect::new(x, y, width, height);
        if !is_actor || taken.in_shape(rect, Filter::new()).expect("the box is valid").is_empty() {
            add(&mut taken, Body::solid(rect));
            bodies.push((rect, is_actor));
        }
    }
    bodies
}
