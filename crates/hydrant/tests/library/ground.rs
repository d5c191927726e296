//! Walkable ground costs no speed, however it is cut into pieces and whatever walks on it.

use crate::figures::{Dice, Figure, for_seeds, for_seeds_and, steps, units};
use crate::oracle::{Pt, add, dot, sub};
use crate::scene::{Scene, Spec};
use hydrant::*;

/// From left to right with y down, with slopes of up to 45 degrees, and with steps of up to `step` on level ground.
fn skyline(dice: &mut Dice, step: i64) -> Vec<Pt> {
    let mut points = vec![[-400 * dice.pixel, 0], [-300 * dice.pixel, 0]];
    while points[points.len() - 1][0] < 400 * dice.pixel {
        let (last, run) = (points[points.len() - 1], dice.length(4, 40));
        if step > 0 && dice.chance(0.3) {
            let (landing, rise) = (32 * dice.pixel, dice.pick(&[-step, step, step / 3, -step / 2]));
            let riser = dice.pick(&[0, 0, rise.abs() / 3]);
            points.extend([[landing, 0], [landing + riser, rise], [2 * landing, rise]].map(|offset| add(last, offset)));
        } else {
            let any = dice.rng.i64(-run..=run);
            points.push(add(last, [run, dice.pick(&[0, run, -run, run / 2, -run / 2, any, any])]));
        }
    }
    points
}

fn lay(dice: &mut Dice, scene: &mut Scene, skyline: &[Pt], has_steps: bool) {
    let depth = 1000 * dice.pixel;
    let solid = |figure| Spec::new(Kind::Solid, figure, [0, 0]);
    match dice.rng.u8(..if has_steps { 3 } else { 5 }) {
        0 => _ = scene.add(solid(Figure::Line(skyline.to_vec()))),
        1 => {
            let outline =
                skyline.iter().copied().chain([[skyline[skyline.len() - 1][0], depth], [skyline[0][0], depth]]);
            scene.world.insert(Body::solid(Shape::polygon(outline.map(units)))).unwrap();
        }
        2 => {
            let mut columns: Vec<_> = skyline.windows(2).filter(|top| top[0][0] != top[1][0]).collect();
            dice.rng.shuffle(&mut columns);
            columns.iter().for_each(|top| {
                _ = scene.add(solid(Figure::Convex(vec![top[0], top[1], [top[1][0], depth], [top[0][0], depth]])))
            });
        }
        3 => _ = scene.add(Spec { one_way: Some(Side::Top), ..solid(Figure::Line(skyline.to_vec())) }),
        _ => skyline
            .windows(2)
            .for_each(|top| _ = scene.add(Spec { one_way: Some(Side::Top), ..solid(Figure::Line(top.to_vec())) })),
    }
}

#[test]
fn walking_keeps_its_speed_and_stays_on_the_floor() {
    for_seeds(1500, |dice| {
        let step = dice.pick(&[0, 0, 3, 6]) * dice.pixel;
        let (mut scene, skyline) = (Scene::empty(false), skyline(dice, step));
        lay(dice, &mut scene, &skyline, step > 0);
        let settings = Platformer::new().step_height(units([step, 0])[0]).snap(units([step, 0])[0]);
        let dog = scene.add(Spec {
            platformer: Some(settings),
            ..Spec::new(Kind::Actor, dice.convex(12), [-350 * dice.pixel, -50 * dice.pixel])
        });
        assert!(scene.go(dog, [0, 100 * dice.pixel], MoveOptions::new()).touching.floor);
        let (mut sign, most) = (1, dice.pick(&[1, 4, 8, 60]));
        for _ in 0..300 {
            let x = scene.spec(dog).at[0];
            sign = if x.abs() > 300 * dice.pixel { -x.signum() } else { sign };
            let delta = [dice.length(0, most) * if dice.chance(0.1) { -sign } else { sign }, dice.length(0, 4)];
            let delta = if (x + delta[0]).abs() > 370 * dice.pixel { [0, delta[1]] } else { delta };
            let before = scene.spec(dog).at;
            let moved = scene.go(dog, delta, MoveOptions::new());
            let case = || {
                format!(
                    "step {step}, from {before:?} by {delta:?}: {moved:#?}{}{:?}",
                    scene.around(dog),
                    skyline.iter().filter(|p| (p[0] - x).abs() < 80 * dice.pixel).collect::<Vec<_>>()
                )
            };
            assert!(steps(moved.delta)[0] == delta[0] && moved.touching.floor && !moved.touching.wall, "{}", case());
            assert!(delta[0] != 0 || moved.delta.y == 0.0, "it crept: {}", case());
        }
    });
}

#[test]
fn stairs_with_narrow_treads_cost_no_speed() {
    for_seeds(1500, |dice| {
        let (mut scene, rise) = (Scene::empty(false), dice.length(2, 6));
        let tread = rise + dice.length(1, 14);
        for step in 0..8 {
            let left = if step == 0 { -200 * dice.pixel } else { step * tread };
            scene.add(Spec::new(Kind::Solid, Figure::Rect([500 * dice.pixel, rise]), [left, -step * rise]));
        }
        let settings = Platformer::new().step_height(units([rise, 0])[0]).snap(units([rise, 0])[0]);
        let settings = settings.max_slope(dice.pick(&[45.0, 45.0, 30.0, 10.0, 60.0]));
        let [across, high] = [dice.length(4, 12), dice.length(4, 12)];
        let figure = match dice.rng.u8(..5) {
            0 => dice.rect(4, 24),
            1 => Figure::Convex(vec![[0, -high], [across, 0], [0, high], [-across, 0]]),
            2 => dice.convex(12),
            _ => Figure::Round([across, dice.pick(&[across, 12 * dice.pixel])]),
        };
        let dog = scene.add(Spec {
            platformer: Some(settings),
            ..Spec::new(Kind::Actor, figure, [-30 * dice.pixel, -40 * dice.pixel])
        });
        scene.go(dog, [0, 100 * dice.pixel], MoveOptions::new());
        let ticks = dice.pick(&[1, 10, 50, 200]);
        for sign in [1, -1] {
            for _ in 0..ticks {
                let delta = [sign * 200 * dice.pixel / ticks, dice.pixel];
                let moved = scene.go(dog, delta, MoveOptions::new());
                assert!(
                    steps(moved.delta)[0] == delta[0] && moved.touching.floor,
                    "{rise} by {tread}, {delta:?}: {moved:#?}{}",
                    scene.around(dog)
                );
            }
        }
    });
}

#[test]
fn sliding_along_a_slanted_wall_of_pieces_loses_no_speed() {
    // In the rare ones, a move ends exactly on the corner of a lip.
    for_seeds_and(5000, &[8534, 21696, 23151, 30647], slide_along_a_slanted_wall);
}

fn slide_along_a_slanted_wall(dice: &mut Dice) {
    let (mut scene, edge) = (Scene::empty(dice.rng.bool()), [dice.length(4, 24), dice.length(-24, 24)]);
    let (behind, is_noisy) = ([-edge[1], edge[0]], dice.chance(0.3));
    for index in -80..80 {
        let figure = match dice.rng.u8(..3) {
            0 => Figure::Line(vec![[0, 0], edge]),
            1 => Figure::Convex(vec![[0, 0], edge, behind]),
            _ => Figure::Convex(vec![[0, 0], edge, add(edge, behind), behind]),
        };
        let noise = [0, 1].map(|_| if is_noisy { dice.rng.i64(0..=1) } else { 0 });
        scene.add(Spec::new(Kind::Solid, figure, add(edge.map(|v| v * index), noise)));
    }
    let length = (dot(edge, edge) as f64).sqrt();
    let mix = |along: i64, into: i64| [0, 1].map(|a| ((edge[a] * along + behind[a] * into) as f64 / length) as i64);
    let dog = scene.add(Spec::new(Kind::Actor, dice.convex(12), mix(0, -40 * dice.pixel)));
    let along = dice.length(1, 4) * dice.pick(&[-1, 1]);
    let delta = mix(along, dice.length(2, 8));
    for _ in 0..60 {
        let moved = scene.go(dog, delta, MoveOptions::new());
        let lost = dot(sub(delta, steps(moved.delta)), edge) as f64 / length;
        assert!(lost.abs() <= 6.0, "by {delta:?} it lost {lost}, noisy: {is_noisy}: {moved:#?}{}", scene.around(dog));
    }
}

#[test]
fn a_step_is_taken_up_to_its_limit_and_no_further_whatever_the_foot_and_the_edge() {
    for_seeds(1000, |dice| {
        let (mut scene, pixel, sign) = (Scene::empty(false), dice.pixel, dice.pick(&[1, -1]));
        let (limit, is_within) = (dice.length(5, 8), dice.rng.bool());
        let rise = if is_within { limit } else { limit + pixel / 2 };
        scene.add(Spec::new(Kind::Solid, Figure::Rect([400 * pixel, 20 * pixel]), [-200 * pixel, 0]));
        // A round edge is measured to where it stops being a floor.
        let radius = dice.pick(&[0, pixel]);
        let top = rise + (radius as f64 * (1.0 - 0.5f64.sqrt())) as i64;
        let edge = Spec::new(Kind::Solid, Figure::Round([100 * pixel, radius]), [sign * 100 * pixel, radius - top]);
        let kerb =
            Spec::new(Kind::Solid, Figure::Rect([200 * pixel, top - radius]), [(sign - 1) * 100 * pixel, radius - top]);
        [kerb].into_iter().chain((radius > 0).then_some(edge)).for_each(|spec| _ = scene.add(spec));

        let settings = Platformer::new().step_height(units([limit, 0])[0]).snap(units([limit, 0])[0]);
        let figure = if dice.rng.bool() { dice.rect(10, 20) } else { Figure::Round([dice.length(4, 8), 12 * pixel]) };
        let spec = Spec::new(Kind::Actor, figure, [sign * 40 * pixel, -60 * pixel]);
        let dog = scene.add(Spec { platformer: Some(settings), ..spec });
        scene.go(dog, [0, 100 * pixel], MoveOptions::new());
        let speed = dice.pick(&[pixel / 2, 2 * pixel, 5 * pixel]);
        let mut walk = |way: i64| {
            let moves = (0..80 * pixel / speed).map(|_| scene.go(dog, [way * speed, pixel], MoveOptions::new()));
            moves.fold((true, 0), |(kept, gone), moved| (kept && moved.touching.floor, gone + steps(moved.delta)[0]))
        };
        let ((kept_the_floor, _), (_, back)) = (walk(-sign), walk(sign));
        let case = format!("{rise} with a limit of {limit}, and an edge of {radius}{}", scene.around(dog));
        assert_eq!((kept_the_floor, back == sign * 80 * pixel), (is_within, is_within), "{case}");
    });
}
