//! One-way surfaces of every make.

use crate::figures::{Dice, Figure, for_seeds, steps};
use crate::oracle::{Pt, add};
use crate::scene::{Scene, Spec};
use hydrant::*;

/// From x = -100 to 100 or more, within 30 pixels of y = 0. No actor spans more than two of its segments.
fn lay_bridge(dice: &mut Dice, scene: &mut Scene) {
    let one_way = |figure, at| Spec { one_way: Some(Side::Top), ..Spec::new(Kind::Solid, figure, at) };
    let mut line: Vec<Pt> = vec![[-100 * dice.pixel, 0]];
    while let Some(&[x, height]) = line.last().filter(|last| last[0] < 100 * dice.pixel) {
        let run = dice.length(24, 30);
        let rise = dice.pick(&[0, run, run / 2, run / 5]) * if height > 0 { -1 } else { 1 };
        line.push([x + run, height + rise]);
    }
    match dice.rng.u8(..3) {
        0 => _ = scene.add(one_way(Figure::Line(line), [0, 0])),
        1 => line.windows(2).for_each(|ends| _ = scene.add(one_way(Figure::Line(ends.to_vec()), [0, 0]))),
        _ => {
            let tiles = Figure::Tiles { size: [8 * dice.pixel; 2], columns: 26, cells: vec![4; 26] };
            scene.add(Spec::new(Kind::Solid, tiles, [-100 * dice.pixel, 0]));
        }
    }
}

#[test]
fn a_bridge_is_jumped_through_landed_on_and_dropped_through_at_any_speed() {
    for_seeds(600, |dice| {
        let (mut scene, pixel) = (Scene::empty(false), dice.pixel);
        lay_bridge(dice, &mut scene);
        let spec = Spec::new(Kind::Actor, dice.convex(10), [dice.length(-60, 60), 60 * pixel]);
        let dog = scene.add(Spec { platformer: Some(Platformer::new()), ..spec });
        let speed = dice.pick(&[pixel, 3 * pixel, 40 * pixel, 120 * pixel]);
        for _ in 0..120 * pixel / speed {
            let moved = scene.go(dog, [0, -speed], MoveOptions::new());
            assert!(steps(moved.delta) == [0, -speed] && !moved.touching.ceiling, "{moved:?}{}", scene.around(dog));
        }
        let (x, has_landed) =
            (scene.spec(dog).at[0], (0..120).any(|_| scene.go(dog, [0, speed], MoveOptions::new()).touching.floor));
        let hull = scene.spec(dog).hull();
        let is_resting = scene.is_clear(dog, &hull) && !scene.is_clear(dog, &hull.shifted([0, 8]));
        assert!(has_landed && is_resting && scene.spec(dog).at[0] == x, "{}", scene.around(dog));

        // Separate segments are separate surfaces, so it may land on the next.
        let (before, is_one_body) = (scene.spec(dog).at, scene.bodies.len() == 2);
        scene.go(dog, [0, speed], MoveOptions::new().drop_through(true));
        (0..120 * pixel / speed).for_each(|_| _ = scene.go(dog, [0, speed], MoveOptions::new()));
        let is_through = scene.spec(dog).at == add(before, [0, 120 * pixel + speed]);
        assert!(
            scene.spec(dog).at[1] > before[1] && (is_through || !is_one_body),
            "from {before:?} at {speed}{}",
            scene.around(dog)
        );
    });
}
