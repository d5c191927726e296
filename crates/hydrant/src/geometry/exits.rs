//! Proposals for the nearest way out of obstacles, from the origin.
//!
//! The nearest point outside a union of obstacles is the nearest point of one border, or a point where two borders
//! cross.

use super::obstacle::{Edge, Pair};
use crate::lattice::{Point, Real};
use alloc::vec::Vec;

#[derive(Clone, Copy)]
enum Curve {
    Segment(Real, Real),
    Circle(Real, f64),
}

/// A proposal on a slanted border may round to the inside, so each is made again on a border this much further out.
const PADDINGS: [f64; 2] = [0.0, 1.0];

fn border(obstacle: &Pair, padding: f64) -> Vec<Curve> {
    let radius = obstacle.obstacle().radius as f64;
    let flat = |&Edge { from, to, .. }: &Edge| {
        let along = (to - from).unit();
        let out = along.right() * if (to - from).is_axial() { radius } else { radius + padding };
        Curve::Segment(from.real() + out - along * padding, to.real() + out + along * padding)
    };
    obstacle.with_edges(|edges| {
        let rounds =
            edges.iter().filter(|_| radius > 0.0).map(|edge| Curve::Circle(edge.from.real(), radius + padding));
        edges.iter().filter(|edge| edge.from != edge.to).map(flat).chain(rounds).collect()
    })
}

/// From the centre of a circle all ways are equal, so there it proposes the `preferred` one.
pub fn exits(obstacle: &Pair, preferred: Point, mut propose: impl FnMut(Point)) {
    for curve in PADDINGS.into_iter().flat_map(|padding| border(obstacle, padding)) {
        propose(
            match curve {
                Curve::Segment(from, to) => {
                    from + (to - from).unit() * (-from.dot((to - from).unit())).clamp(0.0, (to - from).length())
                }
                Curve::Circle(center, radius) if center == Real::default() => preferred.unit() * radius,
                Curve::Circle(center, radius) => center - center.unit() * radius,
            }
            .round(),
        );
    }
}

pub fn shared_exits(a: &Pair, b: &Pair, mut propose: impl FnMut(Point)) {
    for padding in PADDINGS {
        let others = border(b, padding);
        for first in border(a, padding) {
            others.iter().for_each(|&second| crossings(first, second, &mut |point| propose(point.round())));
        }
    }
}

fn crossings(first: Curve, second: Curve, found: &mut impl FnMut(Real)) {
    let mut either_side = |middle: Real, along: Real, squared: f64, keep: &dyn Fn(f64) -> bool| {
        let offsets = [-1.0, 1.0].map(|sign| sign * libm::sqrt(squared));
        offsets
            .into_iter()
            .filter(|&offset| squared >= 0.0 && keep(offset))
            .for_each(|offset| found(middle + along * offset));
    };
    match (first, second) {
        (Curve::Segment(a, b), Curve::Segment(c, d)) => {
            let turn = (b - a).cross(d - c);
            let (on_first, on_second) = ((c - a).cross(d - c) / turn, (c - a).cross(b - a) / turn);
            if (0.0..=1.0).contains(&on_first) && (0.0..=1.0).contains(&on_second) {
                found(a + (b - a) * on_first);
            }
        }
        (Curve::Segment(a, b), Curve::Circle(center, radius))
        | (Curve::Circle(center, radius), Curve::Segment(a, b)) => {
            let along = (b - a).unit();
            let (ahead, aside) = ((center - a).dot(along), (center - a).cross(along));
            let on_segment = |offset| (0.0..=(b - a).length()).contains(&(ahead + offset));
            either_side(a + along * ahead, along, radius * radius - aside * aside, &on_segment);
        }
        (Curve::Circle(a, radius), Curve::Circle(b, other)) if a != b => {
            let (apart, along) = ((b - a).length(), (b - a).unit());
            let ahead = (apart * apart + radius * radius - other * other) / (2.0 * apart);
            either_side(a + along * ahead, along.right(), radius * radius - ahead * ahead, &|_| true);
        }
        _ => {}
    }
}
