use hydrant::{Filter, Vector};

use super::*;
use crate::game::arena::{Arena, WALLS};

/// Walks to each point in turn, with the eight directions that keys give.
fn tour(arena: &mut Arena, points: &[[f64; 2]], throwing: bool) {
    for &point in points {
        let arrived = (0..1500).any(|_| {
            let left = Vector::from(point) - dog(arena).center();
            let key = |left: f64| if left.abs() > 2.0 { left.signum() } else { 0.0 };
            arena.tick(Buttons { x: key(left.x), y: key(left.y), jump: throwing }).unwrap();
            left.length() < 8.0
        });
        assert!(arrived, "stuck at {:?} on the way to {point:?}", dog(arena));
    }
}

#[test]
fn the_door_opens_for_the_last_bone_and_the_game_can_be_won() {
    let mut arena = Arena::new().unwrap();
    let door = arena.world().bounds(arena.door);
    let round =
        [[80.0, 120.0], [150.0, 52.0], [190.0, 140.0], [288.0, 150.0], [340.0, 45.0], [420.0, 45.0], [470.0, 70.0]];
    tour(&mut arena, &round, true);
    tour(&mut arena, &[[530.0, 150.0], [530.0, 300.0], [470.0, 380.0], [288.0, 396.0], [250.0, 310.0]], true);
    assert_eq!((arena.bones.len(), arena.world().bounds(arena.door)), (1, door));
    tour(&mut arena, &[[196.0, 290.0], [440.0, 285.0], [530.0, 285.0], [535.0, 220.0], [600.0, 220.0]], true);
    assert!(arena.won_at.is_some());
    assert_replays(&arena, &[dog(&arena)]);
}

#[test]
fn cats_chase_only_what_they_see_and_nap_when_hit() {
    let mut arena = Arena::new().unwrap();
    hold(&mut arena, IDLE, 30);
    assert!(arena.cats.iter().all(|cat| !cat.sees_dog && cat.nap == 0));
    // The nearest cats are in range of this corner, but the round wall in the middle hides it from some.
    tour(&mut arena, &[[90.0, 130.0], [170.0, 130.0], [232.0, 220.0]], false);
    let in_range = |cat: &&crate::game::arena::Cat| {
        (arena.world().center(cat.body).unwrap() - dog(&arena).center()).length() < 170.0
    };
    let seeing: Vec<_> = arena.cats.iter().filter(in_range).map(|cat| cat.sees_dog).collect();
    assert!(seeing.contains(&true) && seeing.contains(&false));
    hold(&mut arena, IDLE, 200);
    assert!(arena.scratches > 0);
    hold(&mut arena, Buttons { jump: true, ..IDLE }, 30);
    assert!(arena.cats.iter().any(|cat| cat.nap > 0));
}

#[test]
fn hundreds_of_balls_keep_moving_and_none_leaves_the_walls() {
    let mut arena = Arena::new().unwrap();
    let path = mash(&mut arena, 2, 600);
    let places =
        |arena: &Arena| Vec::from_iter(arena.balls.iter().map(|ball| arena.world().center(ball.body).unwrap()));
    assert_replays(&arena, &path);
    let before = places(&arena);
    hold(&mut arena, IDLE, 7);
    let after = places(&arena);
    assert!(before.iter().zip(&after).filter(|(before, after)| before != after).count() >= 300);
    for place in after {
        assert!((16.0..563.0).contains(&place.x) && (16.0..424.0).contains(&place.y), "{place:?}");
        assert!(arena.world().at_point(place, Filter::new().mask(WALLS)).unwrap().is_empty());
    }
}

#[test]
fn the_car_takes_the_dog_along_steers_off_a_wall_and_lets_it_out() {
    let mut arena = Arena::new().unwrap();
    let (car, mut path) = (arena.car.body, Vec::new());
    assert!((0..60).any(|_| arena.tick(DOWN).is_ok() && arena.is_driving));
    hold(&mut arena, UP, 90);
    for (x, y) in [(-1.0, -1.0), (0.0, -1.0), (1.0, 1.0), (1.0, -1.0), (0.0, -1.0), (-1.0, 1.0)] {
        let angle = arena.world().angle(car);
        for _ in 0..70 {
            arena.tick(Buttons { x, y, jump: false }).unwrap();
            path.push(dog(&arena));
            assert!((dog(&arena).center() - arena.world().position(car).unwrap()).length() < 0.01);
            assert!(arena.world().probe(car, [0.0, 0.0], Filter::new().mask(WALLS)).unwrap().is_empty());
        }
        assert_eq!(arena.world().angle(car) != angle, x != 0.0);
    }
    assert_replays(&arena, &path);
    hold(&mut arena, Buttons { jump: true, ..IDLE }, 1);
    assert!(!arena.is_driving && is_free(&arena));
}
