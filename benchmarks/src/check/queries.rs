//! Answers each query again, by brute force.

use super::DEPTH;
use super::geometry::{Figure, length, plus};
use super::log::{Blast, Ray};
use super::pieces::{Buckets, Piece};
use crate::scene::Scene;

pub fn wrong_hits(solids: &Buckets<Piece>, rays: &[Ray]) -> usize {
    let is_wrong = |&&Ray { origin, delta, hit }: &&Ray| {
        let near = solids.near(Figure::around(&[origin, plus(origin, delta)]));
        let first = near.iter().map(|piece| piece.ray_hit(origin, delta)).fold(1.0, f64::min);
        (first - hit.unwrap_or(1.0)).abs() * length(delta) > DEPTH
    };
    rays.iter().filter(is_wrong).count()
}

/// What is within `DEPTH` of the rim may be counted or not.
pub fn wrong_counts(scene: &Scene, solids: &Buckets<Piece>, actor: Figure, blasts: &[Blast]) -> usize {
    let actors = Buckets::new(scene.actors.iter().map(|&at| actor.at(at)).collect(), |&figure| figure);
    let count_in = |circle: Figure| {
        let actors = actors.near(circle).iter().filter(|actor| actor.gap(circle) <= 0.0).count();
        actors + solids.near(circle).iter().filter(|piece| piece.meets(circle)).count()
    };
    let is_wrong = |&&Blast { centre, radius, count }: &&Blast| {
        let circle = Figure { centre, half: [0.0; 2], radius };
        !(count_in(circle.grown(-DEPTH))..=count_in(circle.grown(DEPTH))).contains(&count)
    };
    blasts.iter().filter(is_wrong).count()
}
