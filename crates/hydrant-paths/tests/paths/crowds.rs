//! Crowds flow through doors and past each other, and come to rest.

use crate::scene::{Scene, seeds};
use hydrant::*;
use hydrant_paths::Pathfinder;
use std::f64::consts::TAU;

const SPEED: f64 = 1.5;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Members {
    Soft,
    Blocking,
    BlockingBoxes,
}

struct Crowd {
    world: World,
    actors: Vec<BodyId>,
}

impl Crowd {
    fn new(members: Members, places: impl Iterator<Item = Vector>) -> Self {
        let shape: Shape = match members {
            Members::BlockingBoxes => Rect::new(0.0, 0.0, 16.0, 16.0).into(),
            _ => Circle::new(0.0, 0.0, 8.0).into(),
        };
        let body =
            Body::actor(shape).origin(Origin::Center).layer(2).mask(if members == Members::Soft { 1 } else { 3 });
        let mut world = World::new();
        let actors = places.map(|at| world.insert(body.clone().at(at)).unwrap()).collect();
        Self { world, actors }
    }

    fn places(&self) -> Vec<Vector> {
        self.actors.iter().map(|&actor| self.world.position(actor).unwrap()).collect()
    }

    /// Gives the longest move.
    fn tick(&mut self, mut wish: impl FnMut(&World, usize, Vector) -> Vector) -> f64 {
        let before = self.places();
        let wishes: Vec<Vector> = before.iter().enumerate().map(|(index, &at)| wish(&self.world, index, at)).collect();
        self.world.move_crowd(&self.actors, &wishes).unwrap();
        let longest = self.places().iter().zip(before).map(|(&to, from)| (to - from).length()).fold(0.0, f64::max);
        assert!(longest <= 2.0 * wishes.iter().map(|wish| wish.length()).fold(0.0, f64::max) + 1e-4);
        longest
    }

    /// How far each circle overlaps its nearest neighbour, on average.
    fn overlap(&self) -> f64 {
        let places = self.places();
        let nearest = |own: usize| {
            let others = (0..places.len()).filter(|&other| other != own);
            others.map(|other| (places[other] - places[own]).length()).fold(16.0, f64::min)
        };
        (0..places.len()).map(|own| 16.0 - nearest(own)).sum::<f64>() / places.len() as f64
    }
}

fn seek(at: Vector, goal: Vector) -> Vector {
    (goal - at).normalized() * SPEED.min((goal - at).length())
}

fn rows(count: u32, corner: [f64; 2], in_a_row: u32) -> impl Iterator<Item = Vector> {
    (0..count).map(move |it| Vector::from(corner) + Vector::new((it / in_a_row).into(), (it % in_a_row).into()) * 20.0)
}

/// The ticks that 300 take to pass a door, and their worst overlap. They find their way, or else make for its middle.
fn pass_door(members: Members, width: f64, do_find_way: bool) -> (usize, f64) {
    let (mut crowd, mut paths) = (Crowd::new(members, rows(300, [-310.0, -190.0], 20)), Pathfinder::new());
    for y in [width / 2.0, -width / 2.0 - 900.0] {
        crowd.world.insert(Body::solid(Rect::new(0.0, y, 16.0, 900.0))).unwrap();
    }
    let (actors, mut worst) = (crowd.actors.clone(), 0.0);
    for tick in 0..4000 {
        if crowd.places().iter().all(|at| at.x > 24.0) {
            println!("{members:?} through {width}: {tick} ticks, overlapping by {worst:.2}");
            return (tick, worst);
        }
        crowd.tick(|world, index, at| match do_find_way {
            true => paths.toward(world, actors[index], [2000.0, 0.0]).unwrap() * SPEED,
            false if at.x < 0.0 => seek(at, Vector::new(8.0, 0.0)),
            false => Vector::new(SPEED, 0.0),
        });
        worst = if tick % 50 == 0 { crowd.overlap().max(worst) } else { worst };
    }
    panic!("{members:?} never passed a door of {width}");
}

#[test]
fn a_soft_crowd_passes_a_door_of_two_widths() {
    for do_find_way in [false, true] {
        let (ticks, overlap) = pass_door(Members::Soft, 32.0, do_find_way);
        assert!(ticks <= 1200 && overlap <= 4.0, "{ticks} ticks, overlapping by {overlap}");
    }
}

#[test]
fn a_blocking_crowd_passes_a_door_of_three_widths_and_never_overlaps() {
    for do_find_way in [false, true] {
        let (ticks, overlap) = pass_door(Members::Blocking, 48.0, do_find_way);
        assert!(ticks <= 2000 && overlap == 0.0, "{ticks} ticks, overlapping by {overlap}");
    }
}

#[test]
fn narrower_doors_and_boxes_make_no_arch() {
    pass_door(Members::Blocking, 32.0, true);
    pass_door(Members::BlockingBoxes, 48.0, true);
}

#[test]
fn a_ring_swaps_sides() {
    for members in [Members::Soft, Members::Blocking, Members::BlockingBoxes] {
        for (count, radius) in [(2, 50.0), (4, 50.0), (32, 150.0), (32, 200.0)] {
            let on_ring = |index: u32| (f64::from(index) / f64::from(count) * TAU).sin_cos();
            let mut crowd = Crowd::new(members, (0..count).map(on_ring).map(|(y, x)| Vector::new(x, y) * radius));
            let goals: Vec<Vector> = crowd.places().into_iter().map(|at| -at).collect();
            let has_swapped = |_| {
                crowd.tick(|_, index, at| seek(at, goals[index]));
                crowd.places().iter().zip(&goals).all(|(&at, &goal)| (at - goal).length() < 1.0)
            };
            assert!((0..800).any(has_swapped), "{count} {members:?} at {radius}");
        }
    }
}

#[test]
fn a_pack_round_its_goal_comes_to_rest() {
    for members in [Members::Soft, Members::Blocking, Members::BlockingBoxes] {
        for (count, has_prey) in [(2, false), (7, true), (40, false), (150, false), (150, true)] {
            let mut crowd = Crowd::new(members, rows(count, [30.0, -77.0], 12));
            if has_prey {
                crowd.world.insert(Body::actor(Circle::new(0.0, 0.0, 8.0))).unwrap();
            }
            let is_still = |_| crowd.tick(|_, _, at| seek(at, Vector::ZERO)) == 0.0;
            assert!((0..800).any(is_still), "{count} {members:?}, with prey: {has_prey}");
            assert!(crowd.overlap() <= 4.0);
        }
    }
}

#[test]
fn a_few_come_to_rest_from_any_side() {
    for members in [Members::Soft, Members::Blocking, Members::BlockingBoxes] {
        for (count, side) in [2, 3, 7].into_iter().flat_map(|count| (0..15).map(move |side| (count, f64::from(side)))) {
            let mut crowd = Crowd::new(members, rows(count, [30.0 + 7.3 * side, -77.0 + 11.1 * side], 12));
            let is_still = |_| crowd.tick(|_, _, at| seek(at, Vector::ZERO)) == 0.0;
            assert!((0..800).any(is_still), "{count} {members:?} from side {side}");
        }
    }
}

#[test]
fn a_heap_on_one_spot_spreads_out() {
    let mut crowd = Crowd::new(Members::Soft, (0..200).map(|_| Vector::ZERO));
    (0..200).for_each(|_| _ = crowd.tick(|_, _, _| Vector::new(SPEED, 0.0)));
    assert!(crowd.overlap() <= 4.0, "{}", crowd.overlap());
}

#[test]
fn a_walker_gets_round_one_that_stands_in_its_way() {
    for members in [Members::Soft, Members::Blocking, Members::BlockingBoxes] {
        for way in [[1.0, 0.0], [0.0, -1.0], [-1.0, 1.0]].map(Vector::from) {
            let mut crowd = Crowd::new(members, [way * -40.0, Vector::ZERO].into_iter());
            (0..150).for_each(|_| _ = crowd.tick(|_, index, at| [seek(at, way * 40.0), Vector::ZERO][index]));
            assert_eq!(crowd.places()[0], way * 40.0, "{members:?}");
        }
    }
}

#[test]
fn members_with_nobody_near_go_as_they_wish() {
    let mut crowd = Crowd::new(Members::Blocking, (0..5).map(|index| Vector::new(0.0, 100.0 * f64::from(index))));
    let (mut alone, wishes) = (crowd.world.clone(), [1e-4, 0.01, 1.5, -7.3, 5000.0].map(|x| Vector::new(x, 0.1 * x)));
    crowd.tick(|_, index, _| wishes[index]);
    crowd.actors.iter().zip(wishes).for_each(|(&actor, wish)| _ = alone.move_by(actor, wish).unwrap());
    assert_eq!(crowd.world.checksum(), alone.checksum());
}

#[test]
fn a_mixed_crowd_stays_out_of_what_blocks_it_and_goes_on_alike_once_loaded() {
    for seed in seeds(20) {
        let mut scene = Scene::new(seed, false);
        let mut actors = Vec::new();
        for index in 0..40 {
            let (at, size) = (scene.point(), [2.0, 6.0, 9.0, 30.0][index % 4]);
            let shape: Shape = match index % 3 {
                0 => Circle::new(at.x, at.y, size / 2.0).into(),
                1 => Rect::new(at.x, at.y, size, 2.0 * size).into(),
                _ => Capsule::new(at.x, at.y, 2.0 * size, size).into(),
            };
            let [layer, mask] = [[4, 5], [8, 1]][index / 20];
            actors.push(scene.world.insert(Body::actor(shape).layer(layer).mask(mask)).unwrap());
            scene.world.separate(actors[index]).unwrap();
        }
        let loaded = World::from_bytes(&scene.world.to_bytes()).unwrap();
        let goals: Vec<Vector> = (0..3).map(|_| scene.point()).collect();
        let [first, second] = [scene.world, loaded].map(|world| {
            let mut crowd = Crowd { world, actors: actors.clone() };
            for _ in 0..40 {
                crowd.tick(|_, index, at| seek(at, goals[index % 3]) * (index % 5) as f64);
                let is_free = |&actor: &BodyId| crowd.world.probe(actor, [0.0, 0.0], Filter::new()).unwrap().is_empty();
                assert!(actors.iter().all(is_free), "seed {seed}");
            }
            crowd.world.checksum()
        });
        assert_eq!(first, second, "seed {seed}");
    }
}
