//! Groups that are pushed, solids that move as one, and actors that carry.

use crate::figures::{Dice, Figure, for_seeds, for_seeds_and, steps, units};
use crate::oracle::{Pt, add};
use crate::scene::{Scene, Spec};
use hydrant::*;

fn block(dice: &Dice, [x, y, width, height]: [i64; 4]) -> Spec {
    Spec::new(Kind::Solid, Figure::Rect([width, height].map(|v| v * dice.pixel)), [x, y].map(|v| v * dice.pixel))
}

/// Adds actors of any shape at free places between two corners, in pixels.
fn scatter(
    dice: &mut Dice,
    scene: &mut Scene,
    count: usize,
    [from, to]: [Pt; 2],
    dress: impl Fn(&mut Dice, Spec) -> Spec,
) {
    for _ in 0..count {
        let spec = Spec::new(Kind::Actor, dice.convex(10), [0, 1].map(|axis| dice.length(from[axis], to[axis])));
        let (spec, hull) = (dress(dice, spec.clone()), spec.hull());
        if !scene.blockers(None, !0).any(|(_, other)| other.overlaps(&hull)) {
            scene.add(spec);
        }
    }
}

fn either_kind(dice: &mut Dice, spec: Spec) -> Spec {
    Spec { platformer: dice.rng.bool().then(Platformer::new), ..spec }
}

#[track_caller]
fn assert_all_free(scene: &Scene) {
    let blockers: Vec<_> = scene.blockers(None, !0).collect();
    for actor in scene.of_kind(Kind::Actor) {
        let hull = scene.spec(actor).hull();
        assert!(!blockers.iter().any(|(id, other)| *id != actor && other.overlaps(&hull)), "{}", scene.around(actor));
    }
}

#[test]
fn nobody_is_crushed_with_open_space_ahead() {
    // In the rare ones, a rider of the ram is turned aside by others.
    for_seeds_and(300, &[858, 1121, 1806, 2627, 3867, 4947], |dice| {
        let (mut scene, height) = (Scene::empty(false), dice.pick(&[24, 40, 100]));
        let is_walled = dice.chance(0.8);
        for top in [0, -height - 10].into_iter().filter(|_| is_walled) {
            scene.add(block(dice, [-200, top, 6000, 10]));
        }
        let figure = if dice.chance(0.3) { dice.star(60) } else { dice.convex(60) };
        let ram = scene.add(Spec::new(Kind::Solid, figure, [-60 * dice.pixel, dice.length(-height, 0)]));
        let count = dice.pick(&[2, 10, 40, 100]);
        scatter(dice, &mut scene, count, [[0, -height], [200, 0]], either_kind);
        for actor in scene.of_kind(Kind::Actor).into_iter().filter(|_| dice.rng.bool()) {
            scene.go(actor, [0, 100 * 2250], MoveOptions::new());
        }
        let speed = dice.pick(&[4, 12, 40, 200]);
        for _ in 0..20 {
            let delta = [dice.length(1, speed), if is_walled { 0 } else { dice.length(-2, 2) }];
            let moved = scene.go(ram, delta, MoveOptions::new());
            assert_eq!(moved.crushes(), [], "by {delta:?}{}", scene.around(moved.crushes()[0].actor));
            assert_all_free(&scene);
        }
    });
}

#[test]
fn somebody_is_crushed_before_a_piston_closes() {
    for_seeds(150, |dice| {
        let mut scene = Scene::empty(false);
        for wall in [[-10, 0, 200, 10], [-10, -70, 200, 10], [150, -60, 10, 60]] {
            scene.add(block(dice, wall));
        }
        let piston = scene.add(block(dice, [-10, -60, 10, 60]));
        scatter(dice, &mut scene, 30, [[0, -60], [150, 0]], either_kind);
        let widest = scene
            .of_kind(Kind::Actor)
            .iter()
            .map(|&actor| scene.spec(actor).hull().extent(0))
            .map(|(a, b)| b - a)
            .max();
        let speed = dice.pick(&[4, 12, 60]);
        while scene.go(piston, [dice.length(1, speed), 0], MoveOptions::new()).crushes().is_empty() {
            assert_all_free(&scene);
            assert!(140 * dice.pixel - scene.spec(piston).at[0] >= widest.unwrap());
        }
    });
}

#[test]
fn solids_that_move_together_act_as_one_compound() {
    for_seeds(300, |dice| {
        let parts: Vec<_> = (0..dice.rng.u8(2..12)).map(|_| (dice.convex(20), dice.point(40), 0)).collect();
        let (mut whole, mut apart) = (Scene::empty(false), World::new());
        let compound = whole.add(Spec::new(Kind::Solid, Figure::Parts(parts.clone()), [0, 0]));
        let group: Vec<_> =
            parts.iter().map(|(figure, at, _)| apart.insert(Body::solid(figure.shape(*at))).unwrap()).collect();
        scatter(dice, &mut whole, 12, [[-60, -80], [60, 40]], either_kind);
        let twin = |(id, spec): &(BodyId, Spec)| (*id, apart.insert(spec.body()).unwrap());
        let twins: Vec<_> = whole.bodies[1..].iter().map(twin).collect();
        for _ in 0..30 {
            let delta = dice.point(8);
            let crushes = whole.go(compound, delta, MoveOptions::new()).crushes().len();
            assert_eq!(apart.move_together(&group, units(delta)).unwrap().crushes().len(), crushes);
            for &(own, twin) in &twins {
                assert_eq!(steps(apart.position(twin).unwrap()), whole.spec(own).at, "{}", whole.around(own));
            }
            // An actor's own way out of a crush goes by which bodies it is in.
            if crushes > 0 {
                return;
            }
            for &(own, twin) in &twins {
                let delta = add(dice.point(3), [0, 4 * dice.pixel]);
                whole.go(own, delta, MoveOptions::new());
                apart.move_by(twin, units(delta)).unwrap();
            }
        }
    });
}

#[test]
fn a_pushable_heap_comes_to_rest() {
    for_seeds(12, |dice| {
        let mut scene = Scene::empty(false);
        let rim = |dice: &mut Dice, x: i64| [x * dice.pixel, dice.length(-200, -100)];
        scene.add(Spec::new(Kind::Solid, Figure::Line(vec![rim(dice, -200), [0, 0], rim(dice, 200)]), [0, 0]));
        scatter(dice, &mut scene, 24, [[-40, -160], [40, -70]], |_, spec| Spec { pushable: true, ..spec });
        let (actors, fall) = (scene.of_kind(Kind::Actor), units([0, 3 * dice.pixel / 2]));
        let mut tick = || {
            let moves = actors.iter().map(|&actor| scene.world.move_by(actor, fall).unwrap());
            moves
                .map(|moved| {
                    moved.displaced().iter().fold(moved.delta.length(), |most, other| most.max(other.by.length()))
                })
                .fold(0.0, f64::max)
        };
        assert!((0..1500).any(|_| tick() < fall[1] / 1000.0), "they still move by {}", tick());
    });
}

#[test]
fn a_tower_of_mounts_stays_free_of_itself_and_of_the_world() {
    for_seeds(300, |dice| {
        let mut scene = Scene::pen(dice, false);
        let (mut tower, column) = (Vec::new(), dice.length(-60, 60));
        for _ in 0..6 {
            let spec = Spec::new(Kind::Actor, dice.convex(12), [column + dice.length(-4, 4), -70 * dice.pixel]);
            let up = if scene.world.is_y_up() { Side::Bottom } else { Side::Top };
            if !scene.blockers(None, !0).any(|(_, other)| other.overlaps(&spec.hull())) {
                let actor =
                    scene.add(Spec { platformer: Some(Platformer::new().up(up)), pushable: dice.rng.bool(), ..spec });
                scene.world.set_carries(actor, dice.chance(0.8)).unwrap();
                scene.go(actor, [0, 200 * dice.pixel], MoveOptions::new());
                tower.push(actor);
            }
        }
        for _ in (0..40).filter(|_| !tower.is_empty()) {
            let (mount, delta) = (dice.pick(&[tower[0], tower[tower.len() / 2]]), dice.delta());
            let turn = if dice.chance(0.1) { dice.turn() } else { 0.0 };
            assert_eq!(scene.go(mount, delta, MoveOptions::new().turn(turn)).crushes(), []);
            assert_all_free(&scene);
            tower.iter().for_each(|&actor| _ = scene.go(actor, [0, 8 * dice.pixel], MoveOptions::new()));
        }
    });
}

#[test]
fn a_row_of_any_length_is_pushed_and_carried_whole() {
    let mut world = World::new();
    let belt = world.insert(Body::solid(Rect::new(-100.0, 10.0, 200_000.0, 10.0))).unwrap();
    let piston = world.insert(Body::solid(Rect::new(-20.0, 0.0, 10.0, 10.0))).unwrap();
    let walker =
        |x: f64| Body::actor(Rect::new(x, 0.0, 10.0, 10.0)).platformer(Platformer::new()).pushable().carries(true);
    let row: Vec<_> = (-1..10_000).map(|i| world.insert(walker(f64::from(i) * 10.0)).unwrap()).collect();
    for (body, displaced) in [(piston, 10_001), (row[0], 10_000), (belt, 10_001)] {
        let moved = world.move_by(body, [3.0, 0.0]).unwrap();
        assert_eq!((moved.delta.x, moved.displaced().len(), moved.crushes().len()), (3.0, displaced, 0));
        assert!(moved.displaced().iter().all(|other| other.by == Vector::new(3.0, 0.0)));
    }
}

#[test]
fn a_throng_gives_way_only_to_one_that_it_cannot_push() {
    // A triangle of balls that all but touch, with its tip toward the dog.
    let shove = |rows: i32, dress: fn(Body) -> Body| {
        let mut world = World::new();
        for (row, place) in (0..rows).flat_map(|row| (0..=row).map(move |place| (f64::from(row), f64::from(place)))) {
            world.insert(Body::actor(Circle::new(row * 10.4, (place - row / 2.0) * 12.01, 6.0)).pushable()).unwrap();
        }
        let dog = world.insert(dress(Body::actor(Circle::new(-12.0, 0.0, 6.0)))).unwrap();
        let moved = world.move_by(dog, [2.0, 0.0]).unwrap();
        (moved.delta.x, moved.displaced().len())
    };
    assert!(shove(4, Body::pushable).0 > 1.99, "ten are no throng");
    assert!(shove(12, |dog| dog).0 > 1.99);
    let (gone, displaced) = shove(12, Body::pushable);
    assert!(gone < 1.99 && displaced < 10, "it went {gone} and moved {displaced}");
}

#[test]
fn a_mount_is_stopped_by_a_rider_that_is_held_up_and_ignores_it() {
    let mut world = World::new();
    world.insert(Body::solid(Rect::new(50.0, -50.0, 10.0, 100.0)).layer(2)).unwrap();
    let mount = world.insert(Body::actor(Rect::new(0.0, 0.0, 10.0, 10.0))).unwrap();
    let rider = world.insert(Body::actor(Rect::new(40.0, 0.0, 10.0, 10.0)).mask(2)).unwrap();
    world.set_carrier(rider, Some(mount)).unwrap();
    assert_eq!(world.move_by(mount, [100.0, 0.0]).unwrap().position.x, 30.0);

    world.set_mask(rider, !0).and(world.teleport(rider, [25.0, 0.0])).unwrap();
    assert!(world.move_by(mount, [-5.0, 0.0]).unwrap().overlapping, "it is inside its rider");
}
