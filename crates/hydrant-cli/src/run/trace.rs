//! One JSON line for a tick.

use hydrant_scenario::{Stage, Tick};
use serde_json::json;

/// Built as text because a JSON map would sort its keys.
pub fn line(tick: &Tick, stage: &Stage) -> String {
    let world = stage.world();
    let bodies = stage.named().filter_map(|(name, id)| {
        let (center, touching) = (<[f64; 2]>::from(world.center(id)?), world.touching(id).unwrap_or_default());
        Some(format!(
            r#"{}:{{"center":{},"on_floor":{},"on_wall":{},"on_ceiling":{}}}"#,
            json!(name),
            json!(center),
            touching.floor,
            touching.wall,
            touching.ceiling
        ))
    });
    let bodies = bodies.collect::<Vec<_>>().join(",");
    format!(r#"{{"tick":{},"bodies":{{{bodies}}},"events":{}}}"#, tick.number, json!(tick.events))
}
