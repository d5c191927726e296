//! A shape in a query is the shape that an actor would have, even if its numbers lie between steps.

use crate::figures::{Dice, for_seeds};
use hydrant::*;

const STEP: f64 = 1.0 / 72_000.0;

/// About 10 wide, from about x = 0.
fn off_the_lattice(dice: &mut Dice) -> Shape {
    let [x, y, width, height] = [0.0, 0.0, 10.0, 14.0].map(|near| near + (dice.rng.f64() * 3.0 - 1.5) * STEP);
    match dice.rng.u8(..4) {
        0 => Rect::new(x, y, width, height).into(),
        1 => Circle::new(x + 5.0, y + 5.0, width / 2.0).into(),
        2 => Capsule::new(x, y, width, height).into(),
        _ => Shape::polygon([[x, y], [x + width, y], [x + 5.0, y + height]]),
    }
}

#[test]
fn queries_and_moves_agree_on_what_fits_a_gap() {
    for_seeds(2000, |dice| {
        let (mut world, shape) = (World::new(), off_the_lattice(dice));
        let top = dice.pick(&[20.0, -5.0]);
        world.insert(Body::solid(Rect::new(-20.0, top, 20.0, 20.0))).unwrap();
        world.insert(Body::solid(Rect::new(10.0, top, 20.0, 20.0))).unwrap();
        let overlapped = world.in_shape(shape.clone(), Filter::new()).unwrap();
        let hit = world.cast_shape(shape.clone(), [0.0, 50.0], Filter::new()).unwrap();
        let dog = world.insert(Body::actor(shape.clone())).unwrap();
        assert_eq!(overlapped, world.probe(dog, [0.0, 0.0], Filter::new()).unwrap(), "{shape:?}");
        if overlapped.is_empty() {
            let moved = world.move_with(dog, [0.0, 50.0], MoveOptions::new().response(Response::Stop)).unwrap();
            let expected = moved.contacts().first().map_or(2.0, |contact| contact.fraction);
            assert!((hit.map_or(2.0, |hit| hit.fraction) - expected).abs() < 1e-12, "{shape:?}");
        }
    });
}
