//! An actor never sticks where it could slide.

use crate::figures::{for_seeds_and, steps};
use crate::oracle::{Pt, dot};
use crate::scene::{Scene, Spec};
use hydrant::*;

/// Within 80 degrees of `delta`.
fn ways_on(delta: Pt, length: i64) -> impl Iterator<Item = Pt> {
    let heading = (delta[1] as f64).atan2(delta[0] as f64);
    (-40..=40).map(move |turn| {
        let (sin, cos) = (heading + f64::from(2 * turn).to_radians()).sin_cos();
        [cos, sin].map(|v| (v * length as f64).round() as i64)
    })
}

#[test]
fn a_top_down_actor_that_goes_nowhere_has_no_free_way_on() {
    // In the rare ones, a corner of the actor is on another corner, or a step from it.
    for_seeds_and(1500, &[15147, 16637], |dice| {
        let mut scene = Scene::pen(dice, false);
        let spec = Spec::new(Kind::Actor, dice.convex(12), [0, 0]);
        let Some(dog) = scene.spawn(dice, spec) else { return };
        for _ in 0..12 {
            let delta = dice.delta();
            if dot(delta, delta) < i128::from(dice.pixel * dice.pixel) {
                continue;
            }
            let is_stuck = (0..30).any(|_| steps(scene.go(dog, delta, MoveOptions::new()).delta) == [0, 0]);
            let hull = scene.spec(dog).hull();
            let near: Vec<_> =
                scene.blockers(Some(dog), !0).filter(|it| it.1.overlaps(&hull.grown(dice.pixel))).collect();
            let is_free = |way: &Pt| !near.iter().any(|(_, other)| other.overlaps(&hull.swept(*way)));
            let way = ways_on(delta, dice.pixel / 2).filter(|_| is_stuck).find(is_free);
            assert!(way.is_none(), "by {delta:?} it could go {way:?}{}", scene.around(dog));
        }
    });
}
