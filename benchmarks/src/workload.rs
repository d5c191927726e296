//! The drivers. Each builds a fresh world, runs once and returns nanoseconds per unit, its own loop included.
//! Given `faults`, it also records and checks the run; that run's time is not meant to be used.

use crate::check::{self, Faults, Step};
use crate::scene::{Rng, Scene, TILE};
use crate::{Engine, Rays, Rollback, Vec2, check_slopes};
use std::hint::black_box;
use std::time::Instant;

pub type Run = fn(&Scene, Option<&mut Faults>) -> f64;

pub fn tiles<E: Engine>(scene: &Scene, faults: Option<&mut Faults>) -> f64 {
    run_and_jump::<E>(scene, faults, |scene, steps| check::moves(scene, steps, E::ROUND))
}

pub fn slopes<E: Engine>(scene: &Scene, faults: Option<&mut Faults>) -> f64 {
    run_and_jump::<E>(scene, faults, check_slopes::moves)
}

/// Whether each actor wants to jump, tick after tick.
pub fn jumps(scene: &Scene) -> Vec<bool> {
    let mut rng = Rng(3);
    (0..300 * scene.actors.len()).map(|_| rng.unit() < 1.0 / 30.0).collect()
}

/// Each actor's move for the first 60 ticks, and then for the next.
pub fn headings(scene: &Scene) -> Vec<Vec2> {
    let mut rng = Rng(4);
    (0..2 * scene.actors.len()).map(|_| rng.direction(2.0)).collect()
}

pub(crate) fn run_and_jump<E: Engine>(
    scene: &Scene,
    faults: Option<&mut Faults>,
    check: fn(&Scene, &[Step]) -> Faults,
) -> f64 {
    let jumps = jumps(scene);
    let walk = |i: usize| [[2.0, -2.0][i % 2], 0.0];
    let mut actors: Vec<_> = scene.actors.iter().enumerate().map(|(i, &at)| (at, walk(i), false)).collect();
    let (mut engine, mut steps) = (E::new(scene), Vec::new());
    let start = Instant::now();
    for jumps in jumps.chunks(actors.len()) {
        for (i, ((at, [vx, vy], on_floor), &jump)) in actors.iter_mut().zip(jumps).enumerate() {
            *vy = match (*on_floor, jump) {
                (true, true) => -7.0,
                (true, false) if E::NO_GRAVITY_ON_FLOOR => 0.0,
                (true, false) => 0.5,
                (false, _) => f64::min(*vy + 0.5, 8.0),
            };
            let moved = engine.move_by(i, [*vx, *vy]);
            if faults.is_some() {
                steps.push(Step { from: *at, delta: [*vx, *vy], moved });
            }
            // Walls and ceilings are read from positions, so that every engine is driven by the same rule.
            if (moved.position[0] - at[0]).abs() < 1.0 {
                *vx = -*vx;
            }
            if *vy < 0.0 && moved.position[1] - at[1] > *vy * 0.5 {
                *vy = 0.0;
            }
            (*at, *on_floor) = (moved.position, moved.on_floor);
        }
        engine.end_tick();
    }
    let ns = per_unit(start, jumps.len());
    black_box(actors);
    faults.into_iter().for_each(|faults| *faults = check(scene, &steps));
    ns
}

pub fn crowd<E: Engine>(scene: &Scene, faults: Option<&mut Faults>) -> f64 {
    run_crowd::<E>(scene, faults).0
}

/// Also gives the world as the run left it.
fn run_crowd<E: Engine>(scene: &Scene, faults: Option<&mut Faults>) -> (f64, E) {
    let (headings, count) = (headings(scene), scene.actors.len());
    let (mut engine, mut positions, mut steps) = (E::new(scene), scene.actors.clone(), Vec::new());
    let start = Instant::now();
    for tick in 0..120 {
        for (i, (at, &delta)) in positions.iter_mut().zip(&headings[tick / 60 * count..]).enumerate() {
            let moved = engine.move_by(i, delta);
            if faults.is_some() {
                steps.push(Step { from: *at, delta, moved });
            }
            *at = moved.position;
        }
        engine.end_tick();
    }
    let ns = per_unit(start, 120 * count);
    black_box(positions);
    faults.into_iter().for_each(|faults| *faults = check::moves(scene, &steps, E::ROUND));
    (ns, engine)
}

/// As in a game, the world changes between each save and its restore, and goes on afterwards. Those ticks are not timed.
pub fn rollback<E: Rollback>(scene: &Scene, faults: Option<&mut Faults>) -> f64 {
    let (mut rng, mut engine, mut snapshot) = (Rng(7), run_crowd::<E>(scene, None).1, E::Snapshot::default());
    let headings: Vec<Vec2> = scene.actors.iter().map(|_| rng.direction(2.0)).collect();
    let tick = |engine: &mut E| {
        let moves = headings.iter().enumerate().map(|(i, &delta)| engine.move_by(i, delta).position);
        let positions: Vec<Vec2> = moves.collect();
        engine.end_tick();
        positions
    };
    let (mut times, mut differences) = (Vec::new(), 0);
    for _ in 0..15 {
        let start = Instant::now();
        engine.save(black_box(&mut snapshot));
        let saving = per_unit(start, 1);
        let guessed = tick(&mut engine);
        let start = Instant::now();
        engine.restore(black_box(&snapshot));
        times.push(saving + per_unit(start, 1));
        differences += tick(&mut engine).iter().zip(&guessed).filter(|(replayed, guessed)| replayed != guessed).count();
    }
    faults.into_iter().for_each(|faults| *faults = vec![("moves that differ on replay", differences)]);
    // The median leaves out the first save, which has to allocate.
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

pub fn rays<E: Rays>(scene: &Scene, faults: Option<&mut Faults>) -> f64 {
    let mut rng = Rng(5);
    let mut ray = || (rng.empty_tile(&scene.tiles).map(|v| v + 0.5 + rng.unit() * (TILE - 1.0)), rng.direction(256.0));
    let rays: Vec<(Vec2, Vec2)> = (0..100_000).map(|_| ray()).collect();
    let (engine, mut hits) = (E::new(scene), vec![Some(1.0); rays.len()]);
    let start = Instant::now();
    for (hit, &(origin, delta)) in hits.iter_mut().zip(&rays) {
        *hit = engine.cast_ray(origin, delta);
    }
    let ns = per_unit(start, rays.len());
    black_box(&hits);
    faults.into_iter().for_each(|faults| *faults = check::rays(scene, &rays, &hits));
    ns
}

fn per_unit(start: Instant, units: usize) -> f64 {
    start.elapsed().as_nanos() as f64 / units as f64
}

#[test]
fn a_restore_that_does_nothing_is_caught() {
    use crate::engines::floor::FloorCrowd;

    struct Forgetful(FloorCrowd);
    impl Engine for Forgetful {
        fn new(scene: &Scene) -> Self {
            Self(FloorCrowd::new(scene))
        }
        fn move_by(&mut self, actor: usize, delta: Vec2) -> crate::Moved {
            self.0.move_by(actor, delta)
        }
    }
    impl Rollback for Forgetful {
        type Snapshot = ();
        fn save(&self, (): &mut ()) {}
        fn restore(&mut self, (): &()) {}
    }
    let differences = |run: Run| {
        let mut faults = Faults::new();
        run(&Scene::crowd(), Some(&mut faults));
        faults[0].1
    };
    assert_eq!(differences(rollback::<FloorCrowd>), 0);
    assert!(differences(rollback::<Forgetful>) > 5000);
}
