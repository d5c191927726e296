//! Saving and restoring a world that has been played in. A unit is one save and one restore.

use crate::driver::drive;
use crate::engines::Rollback;
use crate::measure::{Outcome, median};
use crate::rng::Rng;
use crate::scene::{Scene, Vec2};
use std::hint::black_box;
use std::time::Instant;

/// As in a game, the world changes between each save and its restore, and goes on afterwards. Those ticks are not timed.
pub fn run<E: Rollback>(scene: &Scene, is_checked: bool) -> Outcome {
    let (mut rng, mut engine, mut snapshot) = (Rng(7), drive::<E>(scene).1, E::Snapshot::default());
    let headings: Vec<Vec2> = scene.actors.iter().map(|_| rng.direction(2.0)).collect();
    let tick = |engine: &mut E| {
        let centres = Vec::from_iter(headings.iter().enumerate().map(|(actor, &delta)| engine.move_by(actor, delta).0));
        engine.end_tick();
        centres
    };
    let (mut times, mut differences) = (Vec::new(), 0);
    for _ in 0..15 {
        let start = Instant::now();
        engine.save(black_box(&mut snapshot));
        let saving = start.elapsed();
        let guessed = tick(&mut engine);
        let start = Instant::now();
        engine.restore(black_box(&snapshot));
        times.push((saving + start.elapsed()).as_nanos() as f64);
        differences += tick(&mut engine).iter().zip(&guessed).filter(|(replayed, guessed)| replayed != guessed).count();
    }
    let faults = is_checked.then(|| vec![("moves that differ on replay", differences)]);
    // The median leaves out the first save, which has to allocate.
    Outcome { nanoseconds: median(times), result: None, faults }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{check::Logged, engines::Floor, table::CROWD_OF_BOXES};

    impl Rollback for Logged<Floor> {
        type Snapshot = ();
        fn save(&self, (): &mut ()) {}
        fn restore(&mut self, (): &()) {}
    }

    #[test]
    fn a_restore_that_does_nothing_is_caught() {
        let scene = Scene::new(CROWD_OF_BOXES.blocking(500), 1);
        assert_eq!(run::<Floor>(&scene, true).faults.unwrap()[0].1, 0);
        assert!(run::<Logged<Floor>>(&scene, true).faults.unwrap()[0].1 > 5000);
    }
}
