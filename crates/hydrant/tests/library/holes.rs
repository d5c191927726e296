//! Polygons that have holes or touch themselves, judged by how often their rings wind round a point.

use crate::figures::{Dice, for_seeds, steps, units};
use crate::oracle::{Hull, Pt, cross, dot, sub};
use hydrant::*;

const CELL: i64 = 72_000;
const SIDE: i64 = 6;

fn edges(ring: &[Pt]) -> impl Iterator<Item = (Pt, Pt)> + '_ {
    (0..ring.len()).map(|i| (ring[i], ring[(i + 1) % ring.len()]))
}

/// How often a ring goes round a point, counted the way that the ring mostly turns.
fn turns(ring: &[Pt], point: Pt) -> i128 {
    let passed = edges(ring).filter(|(a, b)| (a[1] <= point[1]) != (b[1] <= point[1]));
    let sides = passed.map(|(a, b)| (cross(sub(b, a), sub(point, a)).signum(), (b[1] - a[1]).signum() as i128));
    let turns: i128 = sides.filter(|(side, way)| side == way).map(|(_, way)| way).sum();
    if edges(ring).map(|(a, b)| cross(a, b)).sum::<i128>() < 0 { -turns } else { turns }
}

/// 1 in the area, and 0 outside it or in a hole. Anything else means that the rings bound no area.
fn winding(rings: &[Vec<Pt>], point: Pt) -> i128 {
    turns(&rings[0], point) - rings[1..].iter().map(|hole| turns(hole, point)).sum::<i128>()
}

/// Whether edges cross or run along each other.
fn is_tangled(rings: &[Vec<Pt>]) -> bool {
    let all: Vec<_> = rings.iter().flat_map(|ring| edges(ring)).collect();
    let sides = |(a, b): (Pt, Pt), (c, d): (Pt, Pt)| [c, d].map(|end| cross(sub(b, a), sub(end, a)).signum());
    let clash = |first @ (a, b): (Pt, Pt), second @ (c, d): (Pt, Pt)| {
        let along = [c, d].map(|end| dot(sub(end, a), sub(b, a)));
        let share_a_stretch = along[0].max(along[1]) > 0 && along[0].min(along[1]) < dot(sub(b, a), sub(b, a));
        let parts = |[one, other]: [i128; 2]| one * other < 0;
        a == b
            || sides(first, second) == [0, 0] && share_a_stretch
            || parts(sides(first, second)) && parts(sides(second, first))
    };
    (0..all.len()).any(|i| (0..all.len()).any(|j| i != j && clash(all[i], all[j])))
}

/// Just beside each stretch of each edge, so that some fall in every face, and all over.
fn samples(rings: &[Vec<Pt>]) -> Vec<Pt> {
    let along = |offset: i64| (0..SIDE * 2).map(move |i| i * CELL / 2 + offset);
    let mut samples: Vec<Pt> = along(1013).flat_map(|x| along(6007).map(move |y| [x, y])).collect();
    for (a, b) in rings.iter().flat_map(|ring| edges(ring)) {
        let [x, y] = sub(b, a).map(|length| length / CELL);
        for (distance, side) in (0..SIDE).flat_map(|i| [1, -1].map(|side| (i * CELL / SIDE + 5003, side))) {
            samples.push([a[0] + x * distance - y * side, a[1] + y * distance + x * side]);
        }
    }
    samples
}

fn shape(rings: &[Vec<Pt>]) -> Shape {
    let in_units = |ring: &Vec<Pt>| ring.iter().copied().map(units).collect::<Vec<_>>();
    Shape::polygon_with_holes(in_units(&rings[0]), rings[1..].iter().map(in_units))
}

fn changed(dice: &mut Dice, rings: &[Vec<Pt>]) -> Vec<Vec<Pt>> {
    let (mut rings, point) = (rings.to_vec(), [0, 1].map(|_| dice.rng.i64(0..=SIDE) * CELL));
    if dice.chance(0.3) {
        let mut near = || point.map(|v| (v + dice.rng.i64(-1..=1) * CELL).clamp(0, SIDE * CELL));
        rings.push(vec![point, near(), near()]);
    } else {
        let ring = dice.rng.usize(..rings.len());
        let place = dice.rng.usize(..=rings[ring].len());
        rings[ring].insert(place, point);
    }
    rings
}

#[test]
fn rings_are_taken_just_if_they_bound_an_area_and_their_pieces_fill_it() {
    for_seeds(60, |dice| {
        let mut rings = vec![Hull::rect([0, 0], [SIDE * CELL; 2]).points];
        for _ in 0..400 {
            let tried = changed(dice, &rings);
            if is_tangled(&tried) {
                continue;
            }
            let mut world = World::new();
            let inserted = world.insert(Body::solid(shape(&tried)));
            let is_area = samples(&tried).into_iter().all(|point| matches!(winding(&tried, point), 0 | 1));
            assert_eq!(inserted.is_ok(), is_area, "{inserted:?} for {tried:?}");
            if !is_area {
                continue;
            }
            let outlines = world.outlines(Rect::new(0.0, 0.0, 9.0, 9.0), Filter::new()).unwrap();
            let pieces: Vec<Vec<Pt>> =
                outlines.iter().map(|piece| piece.points.iter().copied().map(steps).collect()).collect();
            for point in samples(&tried) {
                let holds = |piece: &&Vec<Pt>| edges(piece).all(|(a, b)| cross(sub(b, a), sub(point, a)) > 0);
                assert_eq!(
                    pieces.iter().filter(holds).count() as i128,
                    winding(&tried, point),
                    "{point:?} in {tried:?}"
                );
            }
            rings = tried;
        }
        assert!(rings.concat().len() > 12);
    });
}

#[test]
fn rings_that_cross_are_refused() {
    for_seeds(2000, |dice| {
        let ring =
            |dice: &mut Dice| (0..dice.rng.u8(3..7)).map(|_| [0, 1].map(|_| dice.rng.i64(0..SIDE * CELL))).collect();
        let rings: Vec<Vec<Pt>> = (0..dice.rng.u8(1..3)).map(|_| ring(dice)).collect();
        let refusal = shape(&rings).validate();
        assert_eq!(matches!(refusal, Err(Error::SelfCrossing { .. })), is_tangled(&rings), "{refusal:?} for {rings:?}");
    });
}

#[test]
fn a_one_way_polygon_holds_only_at_the_floors_of_its_outline_and_holes() {
    let square = |from: f64, to: f64| [[from, from], [to, from], [to, to], [from, to]];
    let mut world = World::new();
    let rock = world.insert(Body::solid(Shape::polygon_with_holes(square(0.0, 100.0), [square(40.0, 80.0)]))).unwrap();
    world.set_one_way(rock, Some(Side::Top)).unwrap();
    let dog = world.insert(Body::actor(Rect::new(50.0, 5.0, 4.0, 4.0))).unwrap();
    assert_eq!(world.move_by(dog, [0.0, 500.0]).unwrap().position.y, 76.0);
    world.move_by(dog, [0.0, -500.0]).unwrap();
    assert_eq!(world.move_by(dog, [0.0, 500.0]).unwrap().position.y, -4.0);
}
