//! Random scenes with every feature at once, since the faults live where features meet.

use crate::figures::{for_seeds, for_seeds_and, steps, units};
use crate::oracle::{Hull, add, dot};
use crate::scene::{Scene, Spec};
use crate::trial::Trial;
use hydrant::*;

#[test]
fn never_inside_and_never_out_of_the_pen() {
    for_seeds(500, |dice| {
        let mut trial = Trial::new(dice);
        (0..200).for_each(|_| trial.any_move(dice));
    });
}

/// `cargo xtask soak` counts on this making 100,000 moves.
#[test]
fn every_feature_at_once() {
    for_seeds_and(200, &[96_580, 138_040, 139_565, 140_286, 169_374], |dice| {
        let mut trial = Trial::new(dice);
        (0..12).for_each(|_| trial.any_change(dice));
        for _ in 0..10 {
            (0..50).for_each(|_| trial.any_move(dice));
            trial.any_change(dice);
            trial.any_questions(dice);
        }
    });
}

#[test]
fn a_stop_goes_straight_through_nothing_and_stops_only_at_something() {
    for_seeds(300, |dice| {
        let mut scene = Scene::pen(dice, false);
        let spec = Spec::new(Kind::Actor, dice.convex(12), [0, 0]);
        let Some(dog) = scene.spawn(dice, spec) else { return };
        for _ in 0..100 {
            let (before, delta) = (scene.clone(), dice.delta());
            let moved = scene.go(dog, delta, MoveOptions::new().response(Response::Stop));
            let case = format!("by {delta:?}: {moved:#?}{}", before.around(dog));
            let (start, went) = (before.spec(dog).hull(), steps(moved.delta));
            let path = start.swept(went);
            assert!(
                !scene.blockers(Some(dog), !0).any(|(_, other)| path.overlaps_deeply(&other, 2)),
                "through: {case}"
            );
            match moved.contacts() {
                [] => assert!(went == delta && scene.is_clear(dog, &path), "no contact: {case}"),
                [contact] => {
                    assert!(!scene.is_clear(dog, &start.swept(delta).grown(4)), "stopped by nothing: {case}");
                    let point = Hull::new([steps(contact.point)], 40);
                    assert!(point.overlaps(&scene.spec(dog).hull()), "the point is not on the actor: {case}");
                    let on_other = scene
                        .spec(contact.body)
                        .pieces()
                        .iter()
                        .any(|piece| piece.cell == contact.cell && point.overlaps(&piece.hull));
                    // The normal of a graze is square to the move.
                    assert!(on_other && contact.normal.dot(units(delta).into()) < 1e-9, "a wrong contact: {case}");
                }
                _ => panic!("more than one contact: {case}"),
            }
        }
    });
}

#[test]
fn a_constant_push_never_jitters_and_never_traps() {
    for_seeds(400, |dice| {
        let mut scene = Scene::crowded(dice);
        for dog in scene.of_kind(Kind::Actor) {
            let delta = dice.point(8);
            let mut visited = vec![scene.spec(dog).at];
            for _ in 0..150 {
                let moved = scene.go(dog, delta, MoveOptions::new());
                if moved.delta == Vector::ZERO && moved.displaced().is_empty() {
                    break;
                }
                let at = scene.spec(dog).at;
                let returned = moved.delta != Vector::ZERO && visited.contains(&at);
                assert!(
                    !returned,
                    "pushed by {delta:?}, it went round {:?} {moved:#?}{}",
                    &visited[visited.len().saturating_sub(4)..],
                    scene.around(dog)
                );
                visited.push(at);
            }
            for _ in 0..16 {
                let way = dice.point(4);
                if dot(way, way) > 2000 * 2000 && scene.is_clear(dog, &scene.spec(dog).hull().swept(way)) {
                    let tried = scene.world.dry_run_with(dog, units(way), MoveOptions::new().snap(false)).unwrap();
                    let error = add(steps(tried.delta), way.map(|v| -v));
                    assert!(dot(error, error) <= 64, "the way {way:?} is free: {tried:#?}{}", scene.around(dog));
                }
            }
        }
    });
}

#[test]
fn a_side_is_touching_when_a_small_move_that_way_is_blocked() {
    for_seeds(200, |dice| {
        let mut scene = Scene::pen(dice, false);
        let Some(dog) = scene.spawn_any(dice) else { return };
        for _ in 0..100 {
            let touching = scene.go(dog, dice.delta(), MoveOptions::new()).touching;
            let (hull, up) = (scene.spec(dog).hull(), if scene.world.is_y_up() { 1 } else { -1 });
            let lip = (hull.extent(0).1 - hull.extent(0).0) / 1024 + 4;
            for (flag, [x, y]) in [
                (touching.left, [-1, 0]),
                (touching.right, [1, 0]),
                (touching.top, [0, up]),
                (touching.bottom, [0, -up]),
            ] {
                let case = || format!("{flag} toward {x}, {y}{}", scene.around(dog));
                if flag {
                    assert!(!scene.is_clear(dog, &hull.swept([x * 1024, y * 1024]).grown(3)), "{}", case());
                } else {
                    let is_blocked = |aside: i64| !scene.is_clear(dog, &hull.shifted([x + y * aside, y + x * aside]));
                    assert!(
                        ![-lip, 0, lip].into_iter().all(is_blocked)
                            || !scene.is_clear(dog, &hull.shifted([y * lip, x * lip]))
                                && !scene.is_clear(dog, &hull.shifted([-y * lip, -x * lip])),
                        "{}",
                        case()
                    );
                }
            }
        }
    });
}
