//! Corner assist steers, and adds no speed.

use crate::boxes::yard;
use crate::figures::{for_seeds, steps, units};
use crate::oracle::{Pt, dot};
use crate::scene::{Scene, Spec};
use hydrant::*;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

#[test]
fn an_assisted_move_ends_no_further_than_it_asked() {
    let steered = AtomicU32::new(0);
    for_seeds(400, |dice| {
        let mut scene = if dice.rng.bool() { yard(dice) } else { Scene::pen(dice, false) };
        let corner_assist = units([dice.length(1, 8), 0])[0];
        let spec = Spec { corner_assist, ..Spec::new(Kind::Actor, dice.convex(8), [0, 0]) };
        let Some(dog) = scene.spawn(dice, spec) else { return };
        let length = |way: Pt| (dot(way, way) as f64).sqrt();
        for _ in 0..12 {
            let delta = dice.delta();
            for _ in 0..20 {
                let moved = scene.go(dog, delta, MoveOptions::new());
                let went = steps(moved.delta);
                // Each landing is rounded to the lattice.
                let rounding = 2.0 * (moved.contacts().len() + 1) as f64;
                assert!(length(went) <= length(delta) + rounding, "by {delta:?}: {moved:#?}{}", scene.around(dog));
                let is_steered = moved.contacts().is_empty() && went != delta;
                steered.fetch_add(is_steered.into(), Relaxed);
            }
        }
    });
    assert!(steered.into_inner() > 100);
}
