//! Giving an actor another shape, as near as it fits to where the actor is.

use hydrant::{BodyId, Filter, MoveOptions, OneWays, Response, Vector};
use hydrant_scenario::{Change, Motion, Recorder, ShapeSpec};

use crate::error::Result;

/// In eighths of the new shape. It then still overlaps the old one, so it cannot be on the far side of a wall.
const LONGEST_NUDGE: i8 = 3;

/// Tells whether there was room. An actor that was on a floor stays on one, if any is within reach.
pub fn reshape(recorder: &mut Recorder, body: BodyId, shape: ShapeSpec) -> Result<bool> {
    let world = recorder.world();
    let Some((info, old)) = world.info(body).zip(world.bounds(body)) else { return Ok(false) };
    let mut trial = world.clone();
    trial.force_shape(body, shape.to_shape(world.is_y_up())?)?;
    let Some((new, position)) = trial.bounds(body).zip(trial.position(body)) else { return Ok(false) };

    // A platformer keeps its feet where they are, and any other actor its centre.
    let down = -info.platformer.and(world.up(body)).unwrap_or_default();
    let sinking = Vector::new(down.x * (old.width - new.width), down.y * (old.height - new.height)) * 0.5;
    let in_place = position + (old.center() - new.center()) + sinking;
    // A box rests on a slope by one corner, so the middle of its feet is up to this far above the ground.
    let fall = down * (old.width.max(old.height) / 2.0);
    let was_on_floor = world.floor(body).is_some();

    let blockers = Filter::new().mask(info.mask).one_ways(OneWays::Ignore);
    let mut nearest_free = None;
    for place in nudges(Vector::new(new.width, new.height)).into_iter().map(|nudge| in_place + nudge) {
        trial.teleport(body, place)?;
        if !trial.probe(body, Vector::ZERO, blockers)?.is_empty() {
            continue;
        }
        nearest_free.get_or_insert(place);
        if !was_on_floor {
            break;
        }
        if trial.dry_run_with(body, fall, MoveOptions::new().response(Response::Stop))?.touching.floor {
            put(recorder, body, shape, place)?;
            recorder.move_with(body, Motion { response: Response::Stop, ..Motion::by(fall) })?;
            return Ok(true);
        }
    }
    let Some(place) = nearest_free else { return Ok(false) };
    put(recorder, body, shape, place)?;
    Ok(true)
}

fn put(recorder: &mut Recorder, body: BodyId, shape: ShapeSpec, place: Vector) -> Result<()> {
    recorder.apply(body, Change::ForceShape(shape))?;
    recorder.apply(body, Change::Teleport(place))?;
    Ok(())
}

/// The shortest first.
fn nudges(size: Vector) -> Vec<Vector> {
    let along = |length: f64| (-LONGEST_NUDGE..=LONGEST_NUDGE).map(move |eighths| f64::from(eighths) * length / 8.0);
    let mut nudges: Vec<_> = along(size.x).flat_map(|x| along(size.y).map(move |y| Vector::new(x, y))).collect();
    nudges.sort_by(|a, b| a.length().total_cmp(&b.length()));
    nudges
}
