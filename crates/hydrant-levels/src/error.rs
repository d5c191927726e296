use std::fmt;
use std::path::{Path, PathBuf};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a level could not be read or inserted. It displays as `file:line:column: cause`, as far as those are known.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    file: Option<PathBuf>,
    place: Option<(usize, usize)>,
    cause: String,
}

/// The kinds of [`Error`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file could not be read.
    Read,
    /// A file is broken, or is not a level.
    Malformed,
    /// A file is sound but of a kind that cannot be used, such as an oblique map.
    Unsupported,
    /// The level is past a documented limit.
    Limit,
    /// A rule or a placement makes no sense.
    Argument,
    /// A rule or a level's name matches nothing in the file.
    NoMatch,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: impl fmt::Display) -> Self {
        Self { kind, file: None, place: None, cause: cause.to_string() }
    }

    #[cfg(not(all(feature = "zstd", feature = "ldtk")))]
    pub(crate) fn missing_feature(name: &str) -> Self {
        Self::new(ErrorKind::Unsupported, format_args!("reading this needs the `{name}` feature of hydrant-levels"))
    }

    /// Names the file, unless a file nearer to the cause is named already.
    pub(crate) fn in_file(mut self, file: &Path) -> Self {
        self.file.get_or_insert_with(|| file.to_owned());
        self
    }

    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        self.place = Some((line, column));
        self
    }

    pub(crate) fn within(mut self, subject: impl fmt::Display) -> Self {
        self.cause = format!("{subject}: {}", self.cause);
        self
    }

    /// What kind of error this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The file that holds the fault, which may be a tileset or a template.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// The line of the fault in that file, from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.map(|(line, _)| line)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (&self.file, self.place) {
            (Some(file), Some((line, column))) => write!(f, "{}:{line}:{column}: ", file.display())?,
            (Some(file), None) => write!(f, "{}: ", file.display())?,
            (None, _) => {}
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}

/// Something odd that did not stop the level from loading. It displays as a sentence that names the thing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Warning(String);

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Warnings without repeats, and no more than anyone would read.
#[derive(Debug, Clone, Default)]
pub(crate) struct Warnings(pub Vec<Warning>);

impl Warnings {
    const MOST: usize = 200;

    pub fn add(&mut self, text: fmt::Arguments) {
        let warning = match self.0.len() {
            ..Self::MOST => Warning(text.to_string()),
            Self::MOST => Warning("further warnings are left out".into()),
            _ => return,
        };
        if !self.0.contains(&warning) {
            self.0.push(warning);
        }
    }
}

/// Joins names for a message, cutting a long list short.
pub(crate) fn listing(names: impl IntoIterator<Item = impl fmt::Display>) -> String {
    const MOST: usize = 60;
    let mut names = names.into_iter();
    let shown: Vec<String> = names.by_ref().take(MOST).map(|name| name.to_string()).collect();
    match names.count() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
