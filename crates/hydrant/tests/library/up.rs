//! Up in any direction.

use crate::figures::{Dice, for_seeds, for_seeds_and};
use hydrant::*;

fn turned(vector: impl Into<Vector>, degrees: f64) -> Vector {
    let (Vector { x, y }, (sin, cos)) = (vector.into(), degrees.to_radians().sin_cos());
    Vector::new(x * cos - y * sin, x * sin + y * cos)
}

/// Flat stretches, slopes, low steps, cliffs and a few roofs and planks, each a polygon of its own.
fn course(dice: &mut Dice) -> Vec<(Vec<[f64; 2]>, bool)> {
    let (mut pieces, mut x, mut y) = (Vec::new(), -30.0, 0.0);
    for index in 0..14 {
        let width = 40.0 + 30.0 * dice.rng.f64();
        let rise = if index == 0 { 0.0 } else { width * dice.pick(&[0.0, 0.0, 0.3, -0.3, 0.8, -0.8]) };
        pieces.push((vec![[x, y], [x + width, y - rise], [x + width, 900.0], [x, 900.0]], false));
        if index > 0 && dice.chance(0.3) {
            let (top, is_plank) = (y.min(y - rise) - 31.7, dice.rng.bool());
            pieces.push((vec![[x, top], [x + 25.0, top], [x + 25.0, top + 5.0], [x, top + 5.0]], is_plank));
        }
        (x, y) = (x + width, y - rise + dice.pick(&[0.0, 0.0, 0.0, 2.5, -2.5, 13.0, -13.0]));
    }
    pieces
}

#[test]
fn a_tilted_world_plays_as_a_level_one_does() {
    // In the rare one, a step is met with no room for rounding.
    for_seeds_and(300, &[1584], |dice| {
        let (pieces, tilt) = (course(dice), dice.turn());
        let settings = Platformer::new().step_height(4.0).snap(4.0).corner_correction(3.0).ledge_assist(3.0);
        let mut worlds = [0.0, tilt].map(|degrees| {
            let mut world = World::new();
            for (points, is_plank) in &pieces {
                let body = Body::solid(Shape::polygon(points.clone())).angle(degrees);
                world.insert(if *is_plank { body.one_way(Side::Top) } else { body }).unwrap();
            }
            world
        });
        let half_height = dice.pick(&[5.0, 8.0]);
        let shape: Shape = match dice.rng.bool() {
            true => Capsule::new(0.0, 0.0, 10.0, 2.0 * half_height).into(),
            false => Rect::new(-5.0, -half_height, 10.0, 2.0 * half_height).into(),
        };
        let dog = Body::actor(shape).origin(Origin::Center).at([0.0, -20.0]).platformer(settings);
        let [level, tilted] = &mut worlds;
        level.insert(dog.clone()).unwrap();
        let dog = tilted.insert(dog.angle(tilt).up(turned([0.0, -1.0], tilt))).unwrap();
        let mut velocity = Vector::ZERO;
        for _ in 0..300 {
            // Each move starts from the same place, since a difference at a brink would grow.
            let start = turned(level.position(dog).unwrap(), tilt);
            if (tilted.position(dog).unwrap() - start).length() > 0.001 {
                tilted.teleport(dog, start).and_then(|()| tilted.separate(dog)).unwrap();
                // A teleport ends the straddling of a step, which must be so for both.
                level.teleport(dog, level.position(dog).unwrap()).unwrap();
            }
            velocity = Vector::new(dice.pick(&[1.0, 1.0, 1.0, -0.7]) * (1.0 + 2.0 * dice.rng.f64()), velocity.y + 0.37);
            let expected = level.move_by(dog, velocity).unwrap();
            let moved = tilted.move_by(dog, turned(velocity, tilt)).unwrap();
            let is_near = |found: Vector, level: Vector| (found - turned(level, tilt)).length() < 0.02;
            // A jump that is lifted exactly level with a ledge may or may not graze it.
            let is_floor_alike = velocity.y < 0.0 || moved.touching.floor == expected.touching.floor;
            let is_clip_alike = is_near(moved.clip(turned(velocity, tilt)), expected.clip(velocity));
            let is_alike = is_near(moved.position, expected.position) && is_floor_alike && is_clip_alike;
            assert!(is_alike, "tilted by {tilt}, by {velocity:?}:\n{expected:?}\n{moved:?}");
            velocity = expected.clip(velocity);
            velocity.y = if expected.touching.floor && dice.chance(0.1) { -5.3 } else { velocity.y };
        }
    });
}

#[test]
fn an_actor_whose_up_follows_the_floor_runs_round_a_loop_or_a_planet() {
    for_seeds(200, |dice| {
        let (mut world, radius, sides) = (World::new(), 40.0 + 100.0 * dice.rng.f64(), dice.pick(&[12, 24, 100]));
        let ring = (0..=sides).map(|side| turned([0.0, radius], 360.0 * f64::from(side) / f64::from(sides)));
        let (shape, is_loop): (Shape, _) = match dice.rng.u8(..4) {
            0 => (Circle::new(0.0, 0.0, radius).into(), false),
            1 => (Shape::polygon(ring.skip(1)), false),
            2 => (Shape::polyline(ring), true),
            _ => (Shape::polygon_with_holes(ring.clone().skip(1).map(|point| point * 2.0), [ring.skip(1)]), true),
        };
        world.insert(Body::solid(shape)).unwrap();
        let start = if is_loop { radius - 20.0 } else { -radius - 20.0 };
        let shape: Shape =
            if dice.rng.bool() { Circle::new(0.0, 0.0, 6.0).into() } else { Rect::new(0.0, 0.0, 10.0, 10.0).into() };
        let dog = Body::actor(shape).origin(Origin::Center).at([0.0, start]).platformer(Platformer::new());
        let dog = world.insert(dog).unwrap();
        let mut at = world.move_by(dog, [0.0, 40.0]).unwrap().position;
        let (speed, mut round) = (dice.pick(&[1.0, -1.0]) * (1.0 + 7.0 * dice.rng.f64()), 0.0);
        for tick in 0..2000 {
            let up = world.floor(dog).unwrap_or_else(|| panic!("it left the ground at {at:?}")).normal;
            world.set_up(dog, up).unwrap();
            let moved = world.move_by(dog, Vector::new(-up.y, up.x) * speed - up * 0.4).unwrap();
            assert!(moved.touching.floor && moved.delta.length() > 0.9 * speed.abs(), "at tick {tick}: {moved:?}");
            round += (at.x * moved.position.y - at.y * moved.position.x).atan2(at.dot(moved.position));
            at = moved.position;
        }
        assert!(round.abs() > 2.0 * std::f64::consts::PI);
    });
}

#[test]
fn a_side_that_is_named_later_takes_the_place_of_a_direction() {
    let mut world = World::new();
    let dog = world.insert(Body::actor(Circle::new(0.0, 0.0, 5.0)).platformer(Platformer::new())).unwrap();
    assert_eq!(world.up(dog), Some(Vector::new(0.0, -1.0)));
    world.set_up(dog, [3e300, 4e300]).unwrap();
    world.set_platformer(dog, Some(Platformer::new().step_height(2.0))).unwrap();
    assert_eq!(world.up(dog), Some(Vector::new(0.6, 0.8)));
    world.set_platformer(dog, Some(Platformer::new().up(Side::Left))).unwrap();
    assert_eq!(world.up(dog), Some(Vector::new(-1.0, 0.0)));
}
