//! Tests of reading, running and recording scenarios, and the run of every scenario in `scenarios/`.

mod bad_input;
mod checks;
mod collection;
mod levels;
mod recording;

use hydrant_scenario::{Error, Runner, Scenario};

/// The failures of a scenario, as they are printed.
fn run(text: &str) -> Result<Vec<String>, Error> {
    let failures = Runner::new(Scenario::parse(text, "test.toml")?)?.finish()?;
    Ok(failures.iter().map(ToString::to_string).collect())
}
