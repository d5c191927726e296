use crate::{Action, BodySpec, Check, Error, LevelSpec, format, limits};
use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// Some bodies, a script, and what must be true.
#[derive(Debug, Clone, Default)]
pub struct Scenario {
    /// What it shows, in a sentence.
    pub about: String,
    /// Whether y points up.
    pub y_up: bool,
    /// A level to load before the bodies.
    pub level: Option<LevelSpec>,
    /// The bodies that are there from the start.
    pub bodies: Vec<BodySpec>,
    /// The script.
    pub steps: Vec<Step>,
    pub(crate) path: PathBuf,
    pub(crate) lines: HashMap<Place, usize>,
}

/// Actions that repeat for some ticks, and their checks.
#[derive(Debug, Clone, PartialEq)]
pub struct Step {
    /// At least 1.
    pub ticks: u64,
    /// Run in order, once a tick.
    pub actions: Vec<Action>,
    /// Checked after every tick.
    pub always: Vec<Check>,
    /// Checked after the last tick.
    pub expect: Vec<Check>,
}

impl Step {
    pub(crate) fn once(actions: Vec<Action>) -> Self {
        Self { ticks: 1, actions, always: Vec::new(), expect: Vec::new() }
    }

    pub(crate) fn checks(&self) -> impl Iterator<Item = &Check> {
        self.always.iter().chain(&self.expect)
    }
}

/// A part of a scenario that a message can point to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Place {
    Level,
    Body(usize),
    Step(usize),
    Action {
        step: usize,
        index: usize,
    },
    /// `index` counts through [`Step::checks`].
    Check {
        step: usize,
        index: usize,
    },
}

impl Scenario {
    /// Reads a scenario file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| Error::new(error).at(path, None))?;
        check_size(bytes.len(), path)?;
        let text = str::from_utf8(&bytes).map_err(|error| {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            Error::new("this is not UTF-8 text; save the file as UTF-8").at(path, Some(line))
        })?;
        Self::parse(text, path)
    }

    /// Reads a scenario from text. Messages name `path`, and a level is looked for beside it.
    pub fn parse(text: &str, path: impl AsRef<Path>) -> Result<Self, Error> {
        check_size(text.len(), path.as_ref())?;
        format::read(text, path.as_ref())
    }

    /// The text of a file that reads back as this scenario, when it is kept at [`path`](Self::path).
    pub fn to_toml(&self) -> String {
        format::write(self, &self.path)
    }

    /// Writes a scenario file. If that fails, a file that was there is left as it was.
    #[cfg(not(target_family = "wasm"))]
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        use std::io::Write;
        let path = path.as_ref();
        let text = format::write(self, path);
        check_size(text.len(), path)?;
        atomic_write_file::AtomicWriteFile::open(path)
            .and_then(|mut file| file.write_all(text.as_bytes()).and_then(|()| file.commit()))
            .map_err(|error| Error::new(error).at(path, None))
    }

    /// Where it was read from. Empty if it was built in code.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The length of the script.
    pub fn ticks(&self) -> u64 {
        self.steps.iter().fold(0, |sum, step| sum.saturating_add(step.ticks))
    }

    pub(crate) fn locate(&self, place: Place, error: Error) -> Error {
        error.at(&self.path, self.lines.get(&place).copied())
    }
}

fn check_size(bytes: usize, path: &Path) -> Result<(), Error> {
    if bytes > limits::FILE_BYTES {
        let message = format!("a scenario file may be at most {} MiB", limits::FILE_BYTES >> 20);
        return Err(Error::new(message).at(path, None));
    }
    Ok(())
}
