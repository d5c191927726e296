use hydrant::{BodyId, Vector};

use super::*;
use crate::game::fair::{FAIR, Fair, GROUND, LOOP, PLANET};

/// With the dog put at this place, in the shape that so many changes give.
fn fair_with_dog(center: [f64; 2], changes: u32) -> Fair {
    let mut fair = Fair::new().unwrap();
    (0..changes).for_each(|_| drop(fair.change_shape().unwrap()));
    fair.put_dog(center.into());
    fair
}

#[track_caller]
fn until(fair: &mut Fair, buttons: Buttons, mut done: impl FnMut(&Fair) -> bool) {
    let is_done = (0..900).any(|_| {
        fair.tick(buttons).unwrap();
        done(fair)
    });
    assert!(is_done, "stuck at {:?}", dog(fair));
}

fn floor(fair: &Fair) -> Option<BodyId> {
    fair.world().floor(fair.dog().unwrap().body).map(|floor| floor.body)
}

fn angle(fair: &Fair, body: BodyId) -> f64 {
    fair.world().angle(body).unwrap()
}

#[test]
fn each_shape_pushes_through_the_door_and_tips_the_see_saw() {
    for changes in 0..3 {
        let mut fair = fair_with_dog([30.0, 380.0], changes);
        until(&mut fair, RIGHT, |fair| angle(fair, fair.door.body) < -45.0);
        until(&mut fair, RIGHT, |fair| dog(fair).center().x > 230.0);
        until(&mut fair, IDLE, |fair| angle(fair, fair.see_saw.body) == 16.0);
        hold(&mut fair, IDLE, 200);
        assert_eq!(floor(&fair), Some(fair.see_saw.body));
        assert!(angle(&fair, fair.door.body).abs() < 1.0);
        assert_replays(&fair, &[dog(&fair)]);
    }
}

#[test]
fn each_shape_runs_round_the_loop_both_ways_and_never_leaves_the_ground() {
    for changes in 0..3 {
        let mut fair = fair_with_dog([480.0, 380.0], changes);
        until(&mut fair, IDLE, |fair| floor(fair).is_some());
        for (buttons, end) in [(RIGHT, 700.0), (LEFT, 480.0)] {
            let mut highest = GROUND;
            until(&mut fair, buttons, |fair| {
                assert!(floor(fair).is_some(), "shape {changes} fell at {:?}", dog(fair));
                highest = highest.min(dog(fair).y);
                (dog(fair).center().x - end) * buttons.x > 0.0
            });
            assert!(highest < LOOP.y - LOOP.radius + 3.0, "shape {changes} rose to {highest}");
        }
        assert_replays(&fair, &[dog(&fair)]);
    }
}

#[test]
fn each_shape_walks_round_the_planet_and_stands_still_under_it() {
    for changes in 0..3 {
        let mut fair = fair_with_dog([PLANET.x, 40.0], changes);
        until(&mut fair, IDLE, |fair| floor(fair).is_some());
        until(&mut fair, RIGHT, |fair| {
            assert_eq!(floor(fair), Some(fair.planet), "shape {changes}, at {:?}", dog(fair));
            dog(fair).center().x < PLANET.x - 20.0
        });
        hold(&mut fair, IDLE, 30);
        let place = dog(&fair).center();
        hold(&mut fair, IDLE, 300);
        assert!(place.y > PLANET.y && (dog(&fair).center() - place).length() < 0.01, "shape {changes} crept");
        assert_replays(&fair, &[dog(&fair)]);
    }
}

#[test]
fn the_wheel_lifts_the_dog_to_within_a_jump_of_the_planet() {
    let mut fair = fair_with_dog([320.0, 280.0], 0);
    until(&mut fair, IDLE, |fair| floor(fair) == Some(fair.wheel) && angle(fair, fair.wheel) > 30.0);
    assert!(dog(&fair).center().y < 270.0);
    until(&mut fair, Buttons { jump: true, ..RIGHT }, |fair| floor(fair) == Some(fair.planet));
}

#[test]
fn random_play_leaves_the_dog_inside_nothing_and_replays() {
    for (seed, start) in (0..).zip([[40.0, 380.0], [200.0, 340.0], [340.0, 270.0], [470.0, 40.0], [590.0, 380.0]]) {
        let mut fair = fair_with_dog(start, seed as u32 % 3);
        for round in 0..60 {
            mash(&mut fair, 100 * seed + round, 20);
            let Vector { x, y } = dog(&fair).center();
            assert!(is_free(&fair) && (0.0..FAIR.width).contains(&x) && y < GROUND, "seed {seed}: {x}, {y}");
        }
        assert_replays(&fair, &[dog(&fair)]);
    }
}
