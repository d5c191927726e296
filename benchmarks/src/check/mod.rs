//! Counts faults from a log of an engine's answers. It shares no collision code with any engine.

mod geometry;
mod log;
mod moves;
mod pieces;
mod queries;
#[cfg(test)]
mod tests;
mod turned;

use crate::engines::Likeness;
use crate::game::{Form, Play};
use crate::scene::Scene;
use geometry::Figure;

pub use log::{Log, Logged, Step};
pub use turned::{gap, turned_boxes_that_meet_anything};

/// Named counts, out of all the units of a run.
pub type Faults = Vec<(&'static str, usize)>;

/// An overlap counts from this depth, and a ray is wrong from this far off.
pub const DEPTH: f64 = 0.01;
/// Room allowed for an engine's skin when asking whether a floor or wall is near.
pub const SKIN: f64 = 1.0;

pub fn faults(scene: &Scene, log: &Log, likeness: Likeness) -> Faults {
    let (form, [width, height]) = (scene.game.form, scene.game.form.half());
    let radius = if matches!(form, Form::Box(_)) && !likeness.rounds_boxes { 0.0 } else { width };
    let actor = Figure { centre: [0.0; 2], half: [width - radius, height - radius], radius };
    let solids = pieces::of_scene(scene, likeness.splits_outlines && matches!(scene.game.play, Play::Blasts(_)));
    match scene.game.play {
        Play::Rays(_) => vec![("wrong hits", queries::wrong_hits(&solids, &log.rays))],
        Play::Blasts(_) => vec![("wrong counts", queries::wrong_counts(scene, &solids, actor, &log.blasts))],
        _ => moves::faults(scene, &solids, actor, &log.steps),
    }
}
