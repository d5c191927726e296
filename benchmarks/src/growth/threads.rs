//! Dry runs and casts on one `&World`, shared by several threads. A time is the clock's, over all the threads' calls.

use super::{Case, Figure, add, scale};
use crate::rng::Rng;
use hydrant::{Body, BodyId, Circle, Filter, Rect, World};
use std::hint::black_box;
use std::thread;
use std::time::Instant;

pub const CASES: &[Case] = &[Case { name: "shared", counts: "threads", sizes: &[1, 2, 4, 8], run }];

fn run(threads: usize) -> Vec<Figure> {
    let (mut world, mut rng, mut actors) = (World::new(), Rng(4), Vec::new());
    for (rect, is_actor) in scale::crowd(5500) {
        let body = add(&mut world, if is_actor { Body::actor(rect) } else { Body::solid(rect) });
        actors.extend(is_actor.then(|| (body, rect, rng.direction(1.0))));
    }
    let share = |of, passes: usize, ask: &(dyn Fn(BodyId, Rect, [f64; 2]) -> bool + Sync)| {
        let pass = || actors.iter().filter(|&&(actor, rect, way)| ask(actor, rect, black_box(way))).count();
        let (alone, start) = (pass(), Instant::now());
        thread::scope(|scope| {
            for _ in 0..threads {
                scope.spawn(|| (0..passes / threads).for_each(|_| assert_eq!(pass(), alone, "a thread disagrees")));
            }
        });
        Figure::time(of, start, passes * actors.len())
    };
    vec![
        share("a dry run", 160, &|actor, _, way| {
            world.dry_run(actor, way.map(|v| v * 2.0)).expect("the move is valid").contacts().is_empty()
        }),
        share("a ray", 16, &|actor, rect, way| {
            let hit = world.cast_ray(rect.center(), way.map(|v| v * 64.0), Filter::new().exclude(&[actor]));
            hit.expect("the ray is valid").is_some()
        }),
        share("a shape cast", 16, &|actor, rect, way| {
            let ball = Circle::new(rect.center().x, rect.center().y, 4.0);
            let hit = world.cast_shape(ball, way.map(|v| v * 32.0), Filter::new().exclude(&[actor]));
            hit.expect("the cast is valid").is_some()
        }),
    ]
}
