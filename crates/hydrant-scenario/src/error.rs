use std::fmt;
use std::path::{Path, PathBuf};

/// Why a scenario could not be used. It displays as `file:line: message`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// Empty for a scenario that was built in code.
    pub path: PathBuf,
    /// Counted from 1.
    pub line: Option<usize>,
    /// The cause.
    pub message: String,
}

impl Error {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self { path: PathBuf::new(), line: None, message: message.to_string() }
    }

    pub(crate) fn at(self, path: &Path, line: Option<usize>) -> Self {
        Self { path: path.to_owned(), line, ..self }
    }
}

impl From<hydrant::Error> for Error {
    fn from(error: hydrant::Error) -> Self {
        Self::new(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_place(f, &self.path, self.line)?;
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// A check that did not hold.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// The scenario's file.
    pub path: PathBuf,
    /// The check's line.
    pub line: Option<usize>,
    /// Counted from 1.
    pub step: usize,
    /// Counted from 1, over the whole scenario.
    pub tick: u64,
    /// What was checked, such as `center of dog`.
    pub subject: String,
    /// What the file says.
    pub expected: String,
    /// What was found, as a file would say it.
    pub actual: String,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { path, line, step, tick, subject, expected, actual } = self;
        write_place(f, path, *line)?;
        write!(f, "step {step}, tick {tick}: {subject}: expected {expected}, actual {actual}")
    }
}

fn write_place(f: &mut fmt::Formatter, path: &Path, line: Option<usize>) -> fmt::Result {
    match line {
        Some(line) => write!(f, "{}:{line}: ", path.display()),
        None if path.as_os_str().is_empty() => Ok(()),
        None => write!(f, "{}: ", path.display()),
    }
}
