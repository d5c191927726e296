//! Uses all that a loaded world remembers of each body, which random calls would take long to do.

use hydrant::{Kind, World};

/// Moves and turns each body, and then moves the solids together. Gives the answers.
pub fn stir(world: &mut World, rng: &mut fastrand::Rng) -> String {
    let mut little = || f64::from(rng.i8(-9..=9));
    let (mut bodies, mut answers) = (world.bodies().collect::<Vec<_>>(), Vec::new());
    for &body in &bodies {
        answers.push(world.move_by(body, [little(), little()]));
        answers.push(world.turn_by(body, little()));
    }
    bodies.retain(|&body| world.info(body).is_some_and(|info| info.kind == Kind::Solid));
    answers.push(world.move_together(&bodies, [little(), little()]));
    format!("{answers:?}")
}
