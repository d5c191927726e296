//! How far an actor is pushed, and what a crush reports.

use crate::figures::{Dice, Figure, for_seeds, for_seeds_and, steps};
use crate::oracle::{Hull, Pt, dot, sub, turned};
use crate::scene::{Scene, Spec};
use hydrant::*;

fn slab(dice: &Dice, [x, y, width, height]: [i64; 4], degrees: f64) -> Spec {
    let hull = Hull::rect([x, y].map(|v| v * dice.pixel), [width, height].map(|v| v * dice.pixel));
    Spec::new(Kind::Solid, Figure::Convex(hull.turned(degrees).points), [0, 0])
}

/// Its least and greatest x, in a scene that is turned back by `degrees`.
fn span(scene: &Scene, body: BodyId, degrees: f64) -> (i64, i64) {
    scene.spec(body).hull().turned(-degrees).extent(0)
}

#[track_caller]
fn assert_near(found: Pt, expected: Pt, slack: i64) {
    let error = sub(found, expected);
    assert!(dot(error, error) <= i128::from(slack * slack), "{found:?} is not {expected:?}");
}

#[test]
fn a_flat_face_pushes_straight_out_and_just_far_enough() {
    for_seeds(1000, |dice| {
        let (mut scene, degrees) = (Scene::empty(false), dice.turn());
        let mut pusher = slab(dice, [-20, -300, 20, 600], degrees);
        pusher.kind = dice.pick(&[Kind::Solid, Kind::Actor]);
        let pusher = scene.add(pusher);
        let spec = Spec::new(Kind::Actor, dice.convex(8), turned([dice.length(30, 40), 0], degrees));
        let dog = scene.add(Spec { pushable: true, ..spec });
        let (gap, delta) = (span(&scene, dog, degrees).0, [dice.length(0, 100), dice.length(-100, 100)]);
        let moved = scene.go(pusher, turned(delta, degrees), MoveOptions::new());
        let pushed = moved.displaced().first().map_or([0, 0], |dog| steps(dog.by));
        assert_near(pushed, turned([(delta[0] - gap).max(0), 0], degrees), 12);
        assert_near(steps(moved.delta), turned(delta, degrees), 12);
    });
}

#[test]
fn nobody_is_crushed_in_a_slanted_corridor_or_pushed_further_than_needed() {
    // In the rare ones, actors are wedged across the corridor with not a step to spare.
    for_seeds_and(300, &[6426, 6677, 6816, 6944], push_down_a_corridor);
}

fn push_down_a_corridor(dice: &mut Dice) {
    let (mut scene, slant) = (Scene::empty(false), dice.turn());
    let (degrees, height) = (dice.pick(&[0.0, slant]), dice.pick(&[20, 30]));
    for top in [-10, height] {
        scene.add(slab(dice, [-100, top, 2000, 10], degrees));
    }
    let piston = scene.add(slab(dice, [-20, 0, 20, height], degrees));
    for _ in 0..12 {
        let at = turned([dice.length(20, 90), dice.length(0, height)], degrees);
        let spec = Spec::new(Kind::Actor, dice.convex(8), at);
        if !scene.blockers(None, !0).any(|(_, other)| other.overlaps(&spec.hull())) {
            scene.add(spec);
        }
    }
    for _ in 0..8 {
        let moved = scene.go(piston, turned([dice.length(1, 60), 0], degrees), MoveOptions::new());
        let face = span(&scene, piston, degrees).1;
        let gaps = moved.displaced().iter().map(|other| span(&scene, other.body, degrees).0 - face);
        assert!(moved.crushes().is_empty() && gaps.min().is_none_or(|gap| gap < 20), "{moved:?}");
    }
}

#[test]
fn a_crush_reports_what_did_not_fit_on_each_move_that_presses() {
    for_seeds(500, |dice| {
        let (mut scene, slant) = (Scene::empty(false), dice.turn());
        let degrees = dice.pick(&[0.0, slant]);
        let [ram, wall] = [-100, 60].map(|x| scene.add(slab(dice, [x, -300, 100, 600], degrees)));
        let dog = scene.add(Spec::new(Kind::Actor, dice.convex(8), turned([30 * dice.pixel, 0], degrees)));
        let (back, front) = span(&scene, dog, degrees);
        let mut room = 60 * dice.pixel - (front - back);
        for _ in 0..3 {
            let excess = dice.rng.i64(dice.pixel / 2..dice.pixel);
            let moved = scene.go(ram, turned([room + excess, 0], degrees), MoveOptions::new());
            let [crush] = moved.crushes() else { panic!("{moved:?}") };
            assert_eq!((crush.actor, crush.by, crush.against), (dog, ram, wall));
            assert_near(steps(crush.excess), turned([excess, 0], degrees), 12);
            room = 0;
        }
        assert_eq!(scene.go(ram, turned([-dice.pixel / 4, 0], degrees), MoveOptions::new()).crushes(), []);
    });
}

#[test]
fn an_actor_is_squeezed_from_a_wide_wedge_and_crushed_in_a_narrow_one() {
    for (degrees, is_solid, gives_way) in
        [(22.0, true, true), (17.0, true, false), (33.0, false, true), (27.0, false, false)]
    {
        let mut world = World::new();
        let (sin, cos) = f64::to_radians(degrees).sin_cos();
        world.insert(Body::solid(Shape::segment([-900.0, 0.0], [900.0, 0.0])).angle(degrees)).unwrap();
        let ball = world.insert(Body::actor(Circle::new(8.001 * sin, -8.001 * cos, 8.0)).pushable()).unwrap();
        let kind = if is_solid { Kind::Solid } else { Kind::Actor };
        let press = Body::new(kind, Rect::new(0.0, -18.001 - 8.001 * cos, 100.0, 10.0));
        let press = world.insert(press).unwrap();
        let moved = world.move_by(press, [0.0, 2.0]).unwrap();
        let gone = world.position(ball).unwrap().x - 8.001 * sin;
        let expected = if gives_way { 2.0 * cos / sin } else { 0.0 };
        assert!((gone - expected).abs() < 0.01, "at {degrees} it went {gone}");
        assert_eq!(moved.crushes().len(), usize::from(is_solid && !gives_way), "at {degrees}");
    }
}

#[test]
fn a_turning_cage_crushes_one_that_does_not_fit_it_at_a_slant_and_says_so_once() {
    for (width, is_crushed) in [(16.0, true), (23.0, false)] {
        let mut world = World::new();
        let bars = [-10.0 - width / 2.0, width / 2.0].map(|y| Rect::new(-100.0, y, 200.0, 10.0));
        let cage = world.insert(Body::solid(Shape::compound(bars))).unwrap();
        let dog = world.insert(Body::actor(Rect::new(-8.0, -8.0, 16.0, 16.0))).unwrap();
        let moved = world.turn_by(cage, 45.0).unwrap();
        let crushes = Vec::from_iter(moved.crushes().iter().map(|crush| (crush.actor, crush.by)));
        assert_eq!(crushes, Vec::from_iter(is_crushed.then_some((dog, cage))), "{moved:?}");
        assert!(moved.crushes().iter().all(|crush| crush.excess.length() > 0.0));
        assert!(is_crushed || world.position(dog).unwrap() == Vector::new(-8.0, -8.0));
    }
}

#[test]
fn a_rider_that_is_pushed_further_than_its_crate_is_not_pulled_back() {
    for sign in [1.0, -1.0] {
        let mut world = World::new();
        let rect = |x: f64, y, width: f64, height| Rect::new(if sign > 0.0 { x } else { -x - width }, y, width, height);
        let walker = |rect| Body::actor(rect).platformer(Platformer::new());
        world.insert(Body::solid(rect(-100.0, 0.0, 300.0, 10.0))).unwrap();
        let pusher = world.insert(walker(rect(-10.0, -40.0, 10.0, 40.0))).unwrap();
        let low = world.insert(walker(rect(4.0, -10.0, 30.0, 10.0)).pushable().carries(true)).unwrap();
        let high = world.insert(walker(rect(0.0, -20.0, 20.0, 10.0)).pushable()).unwrap();
        let moved = world.move_by(pusher, [10.0 * sign, 0.0]).unwrap();
        let gone = |body| moved.displaced().iter().find(|other| other.body == body).map(|other| other.by * sign);
        assert_eq!([low, high].map(gone), [6.0, 10.0].map(|x| Some(Vector::new(x, 0.0))));
    }
}

#[test]
fn a_straddling_actor_that_is_pushed_up_a_step_keeps_the_floor() {
    let mut world = World::new();
    world.insert(Body::solid(Rect::new(-100.0, 0.0, 300.0, 10.0))).unwrap();
    world.insert(Body::solid(Rect::new(20.0, -6.0, 100.0, 6.0))).unwrap();
    let ball = Body::actor(Circle::new(0.0, -8.0, 8.0)).platformer(Platformer::new().step_height(6.0));
    let (ball, ram) =
        (world.insert(ball).unwrap(), world.insert(Body::solid(Rect::new(-18.0, -50.0, 10.0, 50.0))).unwrap());
    for tick in 1..=60 {
        assert_eq!(world.move_by(ram, [0.5, 0.0]).unwrap().crushes(), []);
        assert!(world.touching(ball).unwrap().floor, "at tick {tick}");
    }
    assert_eq!(world.position(ball), Some(Vector::new(30.0, -14.0)));
}

#[test]
fn ten_neighbours_of_its_own_size_or_so_make_a_throng() {
    let gives_way = |count: usize, size: f64, distance: f64| {
        let mut world = World::new();
        let crate_at = |x, y, size| Body::actor(Rect::new(x, y, size, size)).pushable();
        let dog = world.insert(crate_at(-8.0, 0.0, 8.0)).unwrap();
        world.insert(crate_at(0.0, 0.0, 8.0)).unwrap();
        (0..count).for_each(|_| _ = world.insert(crate_at(0.0, 8.0 + distance, size)).unwrap());
        world.move_by(dog, [2.0, 0.0]).unwrap().delta.x == 2.0
    };
    // The pusher is a neighbour too.
    assert!(gives_way(8, 8.0, 1.0) && !gives_way(9, 8.0, 1.0));
    assert!(gives_way(9, 3.9, 1.0) && !gives_way(9, 4.0, 1.0));
    assert!(gives_way(9, 8.0, 8.0) && !gives_way(9, 8.0, 7.9));
}
