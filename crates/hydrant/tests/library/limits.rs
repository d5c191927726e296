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

/// Its teeth are of many lengths, up to its width.
fn comb(teeth: i64) -> Vec<Pt> {
    let pitch = 32 * STEPS as i64;
    let tooth = |i: i64| {
        let (x, tip) = (i * pitch, -pitch * (1 + i * 7919 % teeth));
        [[x, 0], [x, tip], [x + pitch / 2, tip], [x + pitch / 2, 0]]
    };
    (0..teeth).flat_map(tooth).chain([[teeth * pitch, 0], [teeth * pitch, pitch], [0, pitch]]).collect()
}

#[test]
fn a_small_region_of_a_great_polygon_holds_few_and_small_pieces() {
    let turned = |[x, y]: Pt, angle: f64| {
        [x as f64 * angle.cos() - y as f64 * angle.sin(), x as f64 * angle.sin() + y as f64 * angle.cos()]
            .map(|v| v as i64)
    };
    let spoke = |i: i64, radius: i64| turned([radius * 72_000, 0], i as f64 / 4000.0 * std::f64::consts::TAU);
    let disc: Vec<Pt> = (0..4000).map(|i| spoke(i, 12_000)).collect();
    let sunburst = (0..4000).map(|i| spoke(i, 12_000 + i % 2 * (9000 + i * 7919 % 40_000))).collect();
    let slanted_comb = comb(1000).into_iter().map(|point| turned(point, 0.7)).collect();
    for (name, points) in [("disc", disc), ("sunburst", sunburst), ("comb", comb(1000)), ("slanted comb", slanted_comb)]
    {
        assert!(assert_pieces_fill(&points), "{name}");
        let mut world = World::new();
        world.insert(Body::solid(Shape::polygon(points.iter().copied().map(units)))).unwrap();
        for [x, y] in points[1000..3000].iter().step_by(97).copied().map(units) {
            let near = world.outlines(Rect::new(x - 4.0, y - 4.0, 8.0, 8.0), Filter::new()).unwrap();
            let corners: usize = near.iter().map(|piece| piece.points.len()).sum();
            assert!((3..250).contains(&corners), "{name}: {corners} corners near {x}, {y}");
        }
    }
}

#[test]
fn a_crossing_is_found_anywhere_in_a_great_polygon() {
    for_seeds(20, |dice| {
        let (mut points, tooth) = (comb(300), dice.rng.usize(1..299));
        // Its tip is bent to cross its neighbour's side by one step.
        points[4 * tooth + 2] = [points[4 * tooth + 4][0] + 1, -1000];
        let refusal = Shape::polygon(points.into_iter().map(units)).validate();
        assert!(matches!(refusal, Err(Error::SelfCrossing { .. })), "tooth {tooth}: {refusal:?}");
    });
}

#[test]
fn a_convex_polygon_of_many_corners_blocks_the_same_as_a_solid_and_as_an_actor() {
    let corner = |i: u32| f64::from(i) / 200.0 * std::f64::consts::TAU;
    let wheel = Shape::polygon((0..200).map(|i| [100.0 * corner(i).cos(), 100.0 * corner(i).sin()]));
    let [(cut, pieces), (whole, one)] = [Kind::Solid, Kind::Actor].map(|kind| {
        let mut world = World::new();
        world.insert(Body::new(kind, &wheel)).unwrap();
        let mut world = World::from_bytes(&world.to_bytes()).unwrap();
        let pieces = world.outlines(Rect::new(-200.0, -200.0, 400.0, 400.0), Filter::new()).unwrap().len();
        let dog = world.insert(Body::actor(Rect::new(-70.0, -130.0, 8.0, 8.0)).platformer(Platformer::new())).unwrap();
        world.move_by(dog, [20.0, 0.0]).and(world.move_by(dog, [0.0, 100.0])).unwrap();
        ((0..40).map(|_| world.move_by(dog, [2.0, 1.0]).unwrap().position).collect::<Vec<_>>(), pieces)
    });
    assert!(pieces > 1 && one == 1);
    assert!(cut.iter().zip(&whole).all(|(a, b)| (*a - *b).length() < 1e-3), "{cut:?} {whole:?}");
    assert!((cut[39].x - 30.0).abs() < 1e-3);
}

#[test]
fn a_polygon_of_a_hundred_thousand_points_is_cut_up_whole() {
    let hills = (0..100_000).map(|i| [i * 300_000, (f64::sin(i as f64 / 9.0) * 2e6) as i64 + i * 7919 % 100_000]);
    assert!(assert_pieces_fill(&hills.chain([[30_000_000_000, 9_000_000], [0, 9_000_000]]).collect::<Vec<_>>()));
}

#[test]
fn a_short_move_cannot_leave_the_range() {
    let edge = ((1u64 << 50) as f64 / STEPS).floor();
    for [x, y] in [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]] {
        let mut world = World::new();
        let dog = world.insert(Body::actor(Circle::new(x * (edge - 9.0), y * (edge - 9.0), 8.0))).unwrap();
        assert!(matches!(world.move_by(dog, [2.0 * x, 2.0 * y]), Err(Error::OutOfRange { .. })), "toward {x}, {y}");
    }
}
