//! Paths in random scenes are walked, and compared with the oracle's.

use crate::oracle;
use crate::scene::{Scene, seeds};
use hydrant::*;
use hydrant_paths::{PathOptions, Pathfinder};

fn compare_with_the_oracle(count: u64, has_one_ways: bool) {
    let (mut bent, mut incomplete) = (0, 0);
    for seed in seeds(count) {
        let (mut scene, mut paths) = (Scene::new(seed, has_one_ways), Pathfinder::new());
        let start = scene.place_actor();
        let goals: Vec<Vector> = (0..12).map(|_| scene.point()).collect();
        let reached = oracle::reach(&scene, start, &goals);
        for goal in goals {
            let path = paths.find(&scene.world, scene.actor, goal).unwrap();
            let end = path.points[path.points.len() - 1];
            assert_eq!((path.points[0], path.complete), (start, end == goal), "seed {seed}");
            scene.walk(&path, seed);
            if let Some(&(_, length)) = reached.iter().find(|(at, _)| *at == goal) {
                assert!(
                    path.complete && path.length <= length * 1.01,
                    "seed {seed}: {length} to {goal:?}, not {path:?}"
                );
            }
            let nearest = reached.iter().map(|&(at, _)| (at - goal).length()).fold(f64::MAX, f64::min);
            assert!((end - goal).length() <= nearest + 1e-3, "seed {seed}: {nearest} from {goal:?}, not {path:?}");
            bent += usize::from(path.points.len() > 2);
            incomplete += usize::from(!path.complete);

            let most = path.length * scene.rng.f64() * 1.5;
            let short = paths.find_with(&scene.world, scene.actor, goal, PathOptions::new().max_length(most)).unwrap();
            scene.walk(&short, seed);
            assert!(short.length <= most + 1e-4, "seed {seed}");
            assert!(short.complete || !path.complete || most < path.length * 1.01, "seed {seed}");
            let (miss, distance) = ((short.points[short.points.len() - 1] - goal).length(), (start - goal).length());
            let gain = if scene.is_clear(start, goal) { most.min(distance) } else { 0.0 };
            assert!(miss <= distance - gain + 1e-3, "seed {seed}: {most} toward {goal:?} is not {short:?}");
        }
    }
    assert!(bent > 3 * count as usize && incomplete > count as usize, "{bent} bent, {incomplete} incomplete");
}

#[test]
fn paths_are_walked_and_are_shortest() {
    compare_with_the_oracle(150, false);
}

#[test]
fn paths_among_one_way_surfaces_are_walked_and_are_shortest() {
    compare_with_the_oracle(80, true);
}

/// A wall of two pieces across the way, turned about the middle of its gap.
fn passes(actor: Shape, gap: f64, degrees: f64, is_round: bool) -> bool {
    let mut world = World::new();
    for side in [-1.0, 1.0] {
        let near = side * (gap / 2.0 + if is_round { 50.0 } else { 0.0 });
        let (sin, cos) = degrees.to_radians().sin_cos();
        let turned = |[x, y]: [f64; 2]| [x * cos - y * sin, x * sin + y * cos];
        let wall = [[-10.0, near], [10.0, near], [10.0, side * 900.0], [-10.0, side * 900.0]];
        world.insert(Body::solid(Shape::polygon(wall.map(turned)))).unwrap();
        if is_round {
            let [x, y] = turned([0.0, near]);
            world.insert(Body::solid(Circle::new(x, y, 50.0))).unwrap();
        }
    }
    let dog = world.insert(Body::actor(actor).origin(Origin::Center).at([-150.0, 20.0])).unwrap();
    let path = Pathfinder::new().find(&world, dog, [150.0, 30.0]).unwrap();
    for &point in &path.points {
        assert_eq!(world.move_by(dog, point - world.position(dog).unwrap()).unwrap().position, point);
    }
    assert!(path.complete, "there is always the long way round");
    path.length < 1000.0
}

#[test]
fn an_actor_passes_a_gap_just_if_it_fits() {
    let (square, circle) = (|| Rect::new(0.0, 0.0, 16.0, 16.0).into(), || Circle::new(0.0, 0.0, 8.0).into());
    for is_round in [false, true] {
        assert!(passes(square(), 16.0, 0.0, is_round) && passes(circle(), 16.0, 0.0, is_round));
        assert!(!passes(square(), 15.9999, 0.0, is_round) && !passes(circle(), 15.9999, 0.0, is_round));
        for degrees in [-40.0, -3.0, 0.01, 17.0, 36.869_897_645_844_02, 45.0] {
            assert!(passes(circle(), 16.016, degrees, is_round) && !passes(circle(), 15.999, degrees, is_round));
            passes(circle(), 16.0, degrees, is_round);
        }
    }
}

#[test]
fn an_actor_that_starts_inside_is_freed_first() {
    let mut world = World::new();
    world.insert(Body::solid(Rect::new(0.0, 0.0, 200.0, 100.0))).unwrap();
    for (x, freed) in [(-6.0, -8.0), (30.0, -8.0)] {
        let dog = world.insert(Body::actor(Circle::new(x, 50.0, 8.0)).mask(1).layer(2)).unwrap();
        let path = Pathfinder::new().find(&world, dog, [300.0, 50.0]).unwrap();
        assert_eq!((path.points[0], path.complete), (Vector::new(freed, 50.0), true));
        assert_eq!(Pathfinder::new().toward(&world, dog, [300.0, 50.0]).unwrap(), Vector::new(-1.0, 0.0));
    }
}

#[test]
fn masks_and_filters_choose_what_is_gone_round() {
    let (mut world, mut paths) = (World::new(), Pathfinder::new());
    let water = world.insert(Body::solid(Rect::new(40.0, -50.0, 20.0, 100.0)).layer(2)).unwrap();
    world.insert(Body::sensor(Rect::new(20.0, -50.0, 5.0, 100.0))).unwrap();
    let [dog, duck] =
        [3, 1].map(|mask| world.insert(Body::actor(Circle::new(0.0, 0.0, 4.0)).mask(mask).layer(4)).unwrap());
    world.insert(Body::actor(Circle::new(80.0, 0.0, 4.0))).unwrap();
    let mut is_straight =
        |actor, options: PathOptions| paths.find_with(&world, actor, [100.0, 0.0], options).unwrap().length == 100.0;
    let (plain, solids) = (PathOptions::new(), Filter::new().kinds(Kinds::SOLIDS));
    assert!(!is_straight(dog, plain) && is_straight(duck, plain));
    assert!(
        is_straight(dog, plain.filter(solids.exclude(&[water]))) && !is_straight(duck, plain.filter(solids.mask(2)))
    );
    assert!(!is_straight(duck, plain.filter(Filter::new())));
    assert!(!is_straight(duck, plain.filter(Filter::new().kinds(Kinds::SENSORS))));
}
