//! Blocking with no world.

use crate::figures::{for_seeds, steps};
use hydrant::*;

const HYDRANT: Rect = Rect::new(100.0, 100.0, 32.0, 48.0);

#[test]
fn block_rectangle_moves_by_the_smaller_overlap_and_names_the_movers_side() {
    for ([x, y], side, to) in [
        ([88.0, 110.0], Some(Side::Right), [84.0, 110.0]),
        ([129.0, 110.0], Some(Side::Left), [132.0, 110.0]),
        ([108.0, 87.0], Some(Side::Bottom), [108.0, 84.0]),
        ([108.0, 145.0], Some(Side::Top), [108.0, 148.0]),
        ([84.0, 110.0], None, [84.0, 110.0]),
        // Equal overlaps resolve vertically, and equal centres toward negative x or y.
        ([88.0, 88.0], Some(Side::Bottom), [88.0, 84.0]),
        ([108.0, 116.0], Some(Side::Right), [84.0, 116.0]),
    ] {
        let mut dog = Rect::new(x, y, 16.0, 16.0);
        assert_eq!((block_rectangle(&mut dog, &HYDRANT), [dog.x, dog.y]), (side, to));
    }
    let mut twin = Rect::new(0.0, 0.0, 8.0, 8.0);
    assert_eq!((block_rectangle(&mut twin, &Rect::new(0.0, 0.0, 8.0, 8.0)), twin.y), (Some(Side::Bottom), -8.0));
}

#[test]
fn what_is_not_a_shape_overlaps_nothing() {
    for bad in [f64::NAN, f64::INFINITY, 0.0, -5.0] {
        assert_eq!(block_rectangle(&mut Rect { width: bad, ..HYDRANT }, &HYDRANT), None);
        assert_eq!(block_circle(&mut Circle::new(0.0, 0.0, 9.0), &Circle::new(1.0, 0.0, bad)), None);
    }
}

#[test]
fn blocking_again_changes_nothing() {
    for_seeds(20_000, |dice| {
        let far = dice.pick(&[0.0, 1e3, -1e9]);
        let mut number = |from: f64| from + dice.rng.f64() * 10.0;
        let [mut a, b] = [0, 1].map(|_| Rect::new(number(far), number(far), number(0.1), number(0.1)));
        block_rectangle(&mut a, &b);
        assert_eq!(block_rectangle(&mut a, &b), None);
        let [mut a, b] = [a, b].map(|rect| Circle::new(rect.x, rect.y, rect.width));
        let was_pushed = block_circle(&mut a, &b).is_some();
        assert_eq!(block_circle(&mut a, &b), None);
        assert!(!was_pushed || ((a.x - b.x).hypot(a.y - b.y) - a.radius - b.radius).abs() < 1e-6);
    });
}

#[test]
fn block_shape_parts_any_two_convex_shapes_and_only_just() {
    for_seeds(3000, |dice| {
        let [(a, a_at), (b, b_at)] = [0, 1].map(|_| (dice.convex(20), dice.point(15)));
        let (mut mover, hull, other) = (a.shape(a_at), a.hull(a_at), b.hull(b_at));
        let pushed = block_shape(&mut mover, &b.shape(b_at)).unwrap().map(steps);
        assert_eq!(pushed.is_some(), hull.overlaps(&other));
        let after = hull.shifted(pushed.unwrap_or_default());
        assert!(!after.overlaps(&other) && (pushed.is_none() || after.grown(3).overlaps(&other)));
        assert_eq!(block_shape(&mut mover, &b.shape(b_at)), Ok(None));
    });
}
