//! Planks that rock, each with five riders. Four pace to and fro, and one stands still.

use crate::check::{self, Faults};
use crate::game::Game;
use crate::measure::Outcome;
use crate::scene::{Scene, Solid, Vec2};
use std::time::Instant;

pub const HALF: Vec2 = [64.0, 4.0];
const RIDERS_EACH: usize = 5;
/// Walkers turn back this far from the pivot.
const BEAT: f64 = 44.0;
const GRAVITY: f64 = 0.5;

pub trait SeeSaws {
    /// Not timed. The planks start level.
    fn new(scene: &Scene) -> Self;
    /// Turns every plank to its angle, in radians.
    fn turn(&mut self, angles: &[f64]);
    /// Gives the rider's new centre, and whether it is on a floor.
    fn move_by(&mut self, rider: usize, delta: Vec2) -> (Vec2, bool);
}

pub fn plank_of(rider: usize) -> usize {
    rider / RIDERS_EACH
}

fn pivot(plank: usize) -> Vec2 {
    [100.0 + 160.0 * (plank % 12) as f64, 100.0 + 110.0 * (plank / 12) as f64]
}

pub fn pivots(scene: &Scene) -> impl Iterator<Item = Vec2> {
    (0..plank_of(scene.actors.len())).map(pivot)
}

/// Up to 20 degrees either way, and each plank at its own pace.
fn angle(plank: usize, tick: usize) -> f64 {
    20f64.to_radians() * ((tick + 1) as f64 / (30.0 + (plank % 23) as f64)).sin()
}

fn is_idle(rider: usize) -> bool {
    rider.is_multiple_of(RIDERS_EACH)
}

pub fn scene(game: Game, seed: u64) -> Scene {
    let rider = |rider: usize| {
        let [x, y] = pivot(plank_of(rider));
        [x + 18.0 * (rider % RIDERS_EACH) as f64 - 36.0, y - HALF[1] - game.form.half()[1] - 0.25]
    };
    let actors = (0..game.count).map(rider).collect();
    Scene { game, seed, tiles: Vec::new(), solids: Vec::new(), actors, stage: None }
}

/// A unit is one rider's tick, with its share of the turning. The result is the share of them that end on a floor.
pub fn run<E: SeeSaws>(scene: &Scene, is_checked: bool) -> Outcome {
    let (mut engine, Game { count, ticks, .. }) = (E::new(scene), scene.game);
    let angles_at = |tick| (0..plank_of(count)).map(|plank| angle(plank, tick)).collect();
    let angles: Vec<Vec<f64>> = (0..ticks).map(angles_at).collect();
    let way = |rider: usize| if is_idle(rider) { 0.0 } else { [1.0, -1.0][rider % 2] };
    let mut velocities: Vec<Vec2> = (0..count).map(|rider| [way(rider), GRAVITY]).collect();
    let (mut places, mut on_floors, start) = (Vec::with_capacity(count * ticks), 0, Instant::now());
    for angles in &angles {
        engine.turn(angles);
        for (rider, [way, fall]) in velocities.iter_mut().enumerate() {
            let (at, on_floor) = engine.move_by(rider, [*way, *fall]);
            let offset = at[0] - pivot(plank_of(rider))[0];
            *way = if offset * *way > BEAT { -*way } else { *way };
            *fall = if on_floor { GRAVITY } else { f64::min(*fall + GRAVITY, 8.0) };
            on_floors += usize::from(on_floor);
            places.push(at);
        }
    }
    let (units, time) = (places.len() as f64, start.elapsed().as_nanos() as f64);
    let faults = is_checked.then(|| faults(scene, &places));
    Outcome { nanoseconds: time / units, result: Some(on_floors as f64 / units), faults }
}

fn faults(scene: &Scene, places: &[Vec2]) -> Faults {
    let (count, mut overlaps, mut hops, mut creeps) = (scene.game.count, 0, 0, 0);
    for (index, &at) in places.iter().enumerate() {
        let (rider, tick) = (index % count, index / count);
        let (pivot, angle) = (pivot(plank_of(rider)), angle(plank_of(rider), tick));
        let gap = check::gap(&Solid::Box(pivot, HALF, angle), scene.game.form, at);
        overlaps += usize::from(gap < -check::DEPTH);
        hops += usize::from(gap > check::SKIN);
        if is_idle(rider) && tick + 1 == scene.game.ticks {
            // The capsule rests on its lower end, which is this far along the plank.
            let [width, height] = scene.game.form.half();
            let along = (at[0] - pivot[0]) * angle.cos() + (at[1] + height - width - pivot[1]) * angle.sin();
            creeps += usize::from((along - (scene.actors[rider][0] - pivot[0])).abs() > check::SKIN);
        }
    }
    vec![("overlaps", overlaps), ("hops", hops), ("idle riders that crept", creeps)]
}

#[test]
fn riders_that_the_planks_do_not_move_are_found_out() {
    struct Deaf(Vec<Vec2>);
    impl SeeSaws for Deaf {
        fn new(scene: &Scene) -> Self {
            Self(scene.actors.clone())
        }
        fn turn(&mut self, _: &[f64]) {}
        fn move_by(&mut self, rider: usize, _: Vec2) -> (Vec2, bool) {
            (self.0[rider], true)
        }
    }
    let scene = scene(Game { count: 10, ticks: 60, ..crate::table::RIDERS }, 1);
    assert!(run::<Deaf>(&scene, true).faults.unwrap().iter().all(|&(_, count)| count > 0));
    assert!(run::<super::HydrantSeeSaws>(&scene, true).faults.unwrap().iter().all(|&(_, count)| count == 0));
}
