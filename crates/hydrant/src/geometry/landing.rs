//! Turns the estimated time of a hit into a lattice point that is exactly free.

use super::face::Face;
use crate::lattice::{Point, Real};

/// The point nearest to `from + delta * time` that clears `face` and is free, backing off toward `from` if need be.
#[inline(always)]
pub fn land(from: Point, delta: Point, time: f64, face: &Face, mut is_free: impl FnMut(Point) -> bool) -> Point {
    let ideal = on_face(from, delta, time, face);
    let nearest = from + ideal.round();
    let is_outside = |point: Point| face.is_round() || face.is_axial() && point == nearest || face.clears(point);
    if is_outside(nearest) && is_free(nearest) {
        return nearest;
    }
    land_nearby(from, delta, time, ideal, &mut |point| is_outside(point) && is_free(point))
}

#[inline(never)]
fn land_nearby(from: Point, delta: Point, time: f64, ideal: Real, is_good: &mut dyn FnMut(Point) -> bool) -> Point {
    let mut first_good = |points: &[Point]| points.iter().map(|&point| from + point).find(|&point| is_good(point));
    let mut found = first_good(&neighbours(ideal)[1..]);
    let (mut retreat, length) = (1.0, delta.longest() as f64);
    while found.is_none() && retreat < time * length {
        found = first_good(&neighbours(delta.real() * (time - retreat / length)));
        retreat *= 2.0;
    }
    found.unwrap_or(from)
}

/// `delta * time`, which on an axial face is made to lie exactly on it.
#[inline]
fn on_face(from: Point, delta: Point, time: f64, face: &Face) -> Real {
    let mut ideal = delta.real() * time;
    if face.is_axial() {
        let exact = (face.ends[0] + face.normal * face.radius - from).real();
        if face.normal.x != 0 { ideal.x = exact.x } else { ideal.y = exact.y }
    }
    ideal
}

/// The corners of the lattice square round `ideal`, nearest first. A whole coordinate is kept.
fn neighbours(ideal: Real) -> [Point; 4] {
    let nearest = ideal.round();
    let error = ideal - nearest.real();
    let toward = |error: f64| i64::from(error > 0.0) - i64::from(error < 0.0);
    let (x, y) = (Point::new(toward(error.x), 0), Point::new(0, toward(error.y)));
    let (second, third) = if error.x.abs() > error.y.abs() { (x, y) } else { (y, x) };
    [nearest, nearest + second, nearest + third, nearest + x + y]
}
