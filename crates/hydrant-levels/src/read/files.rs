use std::fmt::Display;
use std::io;
use std::path::{Component, Path, PathBuf};

use super::Node;
use super::survey::{LeastWeight, Survey};
use crate::error::{Error, ErrorKind, Result};
use crate::limits::Budget;

/// The caller's file function, and a record of what it has been asked for.
pub(crate) struct Files<'a> {
    read: &'a mut dyn FnMut(&Path) -> io::Result<Vec<u8>>,
    paths: Vec<PathBuf>,
    bytes: Budget,
    survey: Survey,
}

impl<'a> Files<'a> {
    pub fn new(read: &'a mut dyn FnMut(&Path) -> io::Result<Vec<u8>>, least_weight: LeastWeight) -> Self {
        Self { read, paths: Vec::new(), bytes: Budget::file_bytes(), survey: Survey::new(least_weight) }
    }

    pub fn read(&mut self, path: &Path) -> Result<File> {
        let bytes = (self.read)(path).map_err(|error| Error::new(ErrorKind::Read, error))?;
        self.paths.push(path.to_owned());
        self.bytes.spend(bytes.len())?;
        let (text, _, garbled) = encoding_rs::UTF_8.decode(&bytes);
        let file = File { path: path.to_owned(), text: text.into_owned() };
        if garbled {
            let offset = file.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            return Err(file.malformed(offset, "this is not UTF-8 text, which the editors save"));
        }
        self.survey.check(&file).map(|()| file)
    }

    /// Reads a file that `referrer` names, which is then the place to blame if it is missing.
    pub fn follow(&mut self, referrer: &Node, what: &str, path: &Path) -> Result<File> {
        self.read(path)
            .map_err(|error| referrer.locate(error.within(format_args!("cannot read the {what} {}", path.display()))))
    }

    pub fn into_paths(self) -> Vec<PathBuf> {
        self.paths
    }
}

pub(crate) struct File {
    pub path: PathBuf,
    pub text: String,
}

impl File {
    pub fn is_xml(&self) -> bool {
        self.text.trim_start().starts_with('<')
    }

    /// The path of a file that this one refers to. `..` is resolved here, as a source in memory would not.
    pub fn resolve(&self, reference: &str) -> PathBuf {
        let joined = self.path.parent().unwrap_or(Path::new("")).join(reference.replace('\\', "/"));
        let mut path = PathBuf::new();
        for component in joined.components() {
            match component {
                Component::CurDir => {}
                Component::ParentDir if path.file_name().is_some() => _ = path.pop(),
                other => path.push(other),
            }
        }
        path
    }

    /// Places an error at a byte of this file, unless it has a file already.
    pub fn locate(&self, offset: usize, error: Error) -> Error {
        if error.file().is_some() {
            return error;
        }
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let column = before.rsplit('\n').next().unwrap_or("").chars().count() + 1;
        error.in_file(&self.path).at(line, column)
    }

    pub fn malformed(&self, offset: usize, cause: impl Display) -> Error {
        self.locate(offset, Error::new(ErrorKind::Malformed, cause))
    }

    pub fn cut_short(&self) -> Error {
        self.malformed(self.text.len(), "the file ends too soon; it is empty or truncated")
    }

    /// Where a slice of this file's text starts.
    pub fn offset_of(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }
}
