//! Judging bodies that turn.

use super::geometry::Figure;
use super::pieces::{self, Buckets, Piece};
use crate::game::Form;
use crate::scene::{Scene, Solid, Vec2};

/// From a solid to an upright capsule. It is negative if they overlap.
pub fn gap(solid: &Solid, capsule: Form, centre: Vec2) -> f64 {
    let [radius, height] = capsule.half();
    Piece::of_solid(solid).gap(Figure { centre, half: [0.0, height - radius], radius })
}

/// Over all ticks, how many boxes meet the scenery or another box of the same tick.
pub fn turned_boxes_that_meet_anything(scene: &Scene, ticks: impl Iterator<Item = Vec<Solid>>) -> usize {
    let scenery = pieces::of_scene(scene, false);
    let count = |boxes: Vec<Solid>| {
        let boxes: Vec<_> = boxes.iter().map(Piece::of_solid).collect();
        let others = Buckets::new(boxes.iter().collect(), |piece| piece.bounds);
        let meets_anything = |piece: &&Piece| {
            let near = scenery.near(piece.bounds).into_iter().chain(others.near(piece.bounds).into_iter().copied());
            near.filter(|&other| !std::ptr::eq(*piece, other)).any(|other| piece.meets_piece(other))
        };
        boxes.iter().filter(meets_anything).count()
    };
    ticks.map(count).sum()
}
