//! The bit budget, at the stated limits and with overflow checks on, and scenes that are merely very large.

use crate::figures::{Dice, STEPS, for_seeds, units};
use crate::oracle::{Pt, cross};
use hydrant::*;

const LIMIT: i64 = 1 << 50;

fn extreme(dice: &mut Dice, low_bit: u32, high_bit: u32) -> i64 {
    let (bit, any) = (dice.rng.u32(low_bit..=high_bit), dice.rng.i64(1 << low_bit..=1 << high_bit));
    dice.pick(&[1 << low_bit, 1 << high_bit, 1 << bit, (1 << bit) + 1, any]).min(1 << high_bit)
}

fn anywhere(dice: &mut Dice) -> [f64; 2] {
    units([0, 1].map(|_| extreme(dice, 0, 50) * dice.pick(&[-1, 0, 1])))
}

fn any_shape(dice: &mut Dice, low_bit: u32, high_bit: u32) -> Shape {
    let [width, height] = units([0, 1].map(|_| extreme(dice, low_bit, high_bit)));
    let shape: Shape = match dice.rng.u8(..6) {
        0 => Rect::new(0.0, 0.0, width, height).into(),
        1 => Capsule::new(0.0, 0.0, width, height).into(),
        2 => Circle::new(0.0, 0.0, width / 2.0).into(),
        3 => Shape::polygon([[0.0, 0.0], [width, 0.0], [width * dice.rng.f64(), height]]),
        4 => Shape::polygon((0..4).map(|_| anywhere(dice)).collect::<Vec<_>>()),
        _ => TileGrid::from_cells(2, [width / 2.0, height / 2.0], [1, 0, 1, 1]).into(),
    };
    shape.rotated(dice.pick(&[0.0, 0.0, 0.0, 45.0, 1e-7, 33.3])).at(if dice.rng.bool() {
        anywhere(dice)
    } else {
        [0.0; 2]
    })
}

#[test]
fn nothing_overflows_or_ends_inside_at_the_limits() {
    for_seeds(500, |dice| {
        let (mut world, mut actors) = (World::new(), Vec::new());
        for _ in 0..8 {
            let solid = Body::new(dice.pick(&[Kind::Solid, Kind::Solid, Kind::Sensor]), any_shape(dice, 0, 51));
            let _ = world.insert(if dice.chance(0.2) { solid.one_way(Side::Top) } else { solid });
            let (actor, reach) = (Body::actor(any_shape(dice, 4, 28)).pushable(), units([extreme(dice, 0, 30), 0])[0]);
            let settings = Platformer::new().max_slope(dice.pick(&[0.0, 45.0, 89.0])).step_height(reach).snap(reach);
            let actor = if dice.rng.bool() {
                actor.platformer(settings.corner_correction(reach))
            } else {
                actor.corner_assist(reach)
            };
            actors.extend(world.insert(actor));
        }
        let all: Vec<_> = world.bodies().collect();
        for _ in 0..if all.is_empty() { 0 } else { 30 } {
            let (id, delta) = (dice.pick(&all), Vector::from(anywhere(dice)) * dice.pick(&[1.0, 2.0]));
            let is_free = |world: &World| world.probe(id, [0.0; 2], Filter::new()).unwrap().is_empty();
            let (was_free, before) = (is_free(&world), world.position(id));
            let options = MoveOptions::new().response(dice.pick(&[Response::Slide, Response::Slide, Response::Bounce]));
            match world.move_with(id, delta, options) {
                Ok(_) => assert!(!actors.contains(&id) || !was_free || is_free(&world), "{id:?} by {delta:?}"),
                Err(error) => assert!(matches!(error, Error::OutOfRange { .. }) && world.position(id) == before),
            }
            let hit = world.cast_ray(anywhere(dice), delta, Filter::new()).unwrap();
            assert!(hit.is_none_or(|hit| (0.0..=1.0).contains(&hit.fraction) && hit.normal.length() > 0.99));
        }
    });
}

#[test]
fn a_move_across_the_whole_range_lands_flush() {
    let edge = (LIMIT as f64 / STEPS).floor();
    let mut world = World::new();
    world.insert(Body::solid(Rect::new(edge - 10.0, -edge, 10.0, 2.0 * edge))).unwrap();
    world.insert(Body::solid(TileGrid::new(1000, 1000, [16.0, 16.0]))).unwrap();
    let dog = world.insert(Body::actor(Rect::new(-edge, -edge, 1.0, 1.0))).unwrap();
    let moved = world.move_by(dog, [2.0 * edge - 1.0, 2.0 * edge - 1.0]).unwrap();
    assert_eq!(moved.position, Vector::new(edge - 11.0, edge - 1.0));
}

#[test]
fn a_row_of_ten_thousand_crates_is_pushed_and_then_blocks() {
    let mut world = World::new();
    let crate_at = |index: u32| Body::actor(Rect::new(f64::from(index) * 16.0, 0.0, 16.0, 16.0)).pushable();
    let crates: Vec<_> = (1..=10_000).rev().map(|index| world.insert(crate_at(index)).unwrap()).collect();
    world.insert(Body::solid(Rect::new(160_021.0, -50.0, 10.0, 100.0))).unwrap();
    let dog = world.insert(Body::actor(Rect::new(0.0, 0.0, 16.0, 16.0))).unwrap();
    for went in [3.0, 2.0] {
        let moved = world.move_by(dog, [3.0, 0.0]).unwrap();
        assert_eq!((moved.delta.x, moved.displaced().len()), (went, 10_000));
    }
    assert_eq!(world.position(crates[0]).unwrap().x, 160_005.0);
}

fn twice_the_area(points: &[Pt]) -> i128 {
    (0..points.len()).map(|i| cross(points[i], points[(i + 1) % points.len()])).sum::<i128>().abs()
}

fn assert_pieces_fill(points: &[Pt]) -> bool {
    let mut world = World::new();
    if world.insert(Body::solid(Shape::polygon(points.iter().copied().map(units)))).is_err() {
        return false;
    }
    let outlines = world.outlines(Rect::new(-1e9, -1e9, 2e9, 2e9), Filter::new()).unwrap();
    let pieces =
        outlines.iter().map(|outline| outline.points.iter().copied().map(crate::figures::steps).collect::<Vec<_>>());
    let convex_areas = pieces.map(|piece| twice_the_area(&crate::oracle::convex_hull(piece)));
    assert_eq!(convex_areas.sum::<i128>(), twice_the_area(points), "{points:?}");
    true
}

#[test]
fn the_pieces_of_a_concave_polygon_fill_it_exactly() {
    for_seeds(300, |dice| {
        // Grown a point at a time on a coarse grid, so that many points are in line.
        let mut points: Vec<Pt> = vec![[0, 0], [8000, 0], [0, 8000]];
        for _ in 0..150 {
            let mut grown = points.clone();
            grown.insert(dice.rng.usize(..=points.len()), [0, 1].map(|_| dice.rng.i64(-4..12) * 1000));
            points = if assert_pieces_fill(&grown) { grown } else { points };
        }
        assert!(points.len() > 8);
    });
}

#[test]
fn a_polygon_of_a_hundred_thousand_points_is_cut_up_whole() {
    let hills = (0..100_000).map(|i| [i * 300_000, (f64::sin(i as f64 / 9.0) * 2e6) as i64 + i * 7919 % 100_000]);
    assert!(assert_pieces_fill(&hills.chain([[30_000_000_000, 9_000_000], [0, 9_000_000]]).collect::<Vec<_>>()));
}
