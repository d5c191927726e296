//! Saving what was played as a scenario file.

use std::{
    fs::{self, File},
    io::ErrorKind,
    path::{Path, PathBuf},
};

use hydrant_scenario::{BodySpec, Recorder, Scenario};

use super::Recording;
use crate::error::{Error, Result};

/// A world of these bodies, ready to record.
pub fn start(scene: &str, bodies: impl IntoIterator<Item = BodySpec>) -> Result<Recorder> {
    let mut scenario = blank(scene);
    scenario.bodies.extend(bodies);
    Ok(Recorder::new(scenario)?)
}

pub fn blank(scene: &str) -> Scenario {
    let mut scenario = Scenario::default();
    scenario.about = format!("Recorded in the playground: {scene}.");
    scenario
}

impl From<&Recorder> for Recording {
    fn from(recorder: &Recorder) -> Self {
        Self { scenario: recorder.scenario(), cut_short: recorder.is_full() }
    }
}

/// Writes the first `recording-N.toml` that the folder does not have.
pub fn save(scenario: &Scenario, folder: &Path) -> Result<PathBuf> {
    let mut number = 1;
    let path = loop {
        let path = folder.join(format!("recording-{number}.toml"));
        // Creating the file claims the name, even against a second playground.
        match File::create_new(&path) {
            Ok(_) => break path,
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(cause) => return Err(Error::Write { path, cause }),
        }
    };
    scenario.save(&path).inspect_err(|_| drop(fs::remove_file(&path)))?;
    Ok(path)
}
