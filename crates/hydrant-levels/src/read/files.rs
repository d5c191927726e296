use std::collections::HashSet;
use std::fmt::Display;
use std::path::{Component, Path, PathBuf};

use super::folders::Folders;
use super::survey::{LeastWeight, Survey};
use super::{Exchange, Node};
use crate::error::{Error, ErrorKind, Result, Warnings, listing};
use crate::limits::Budget;

/// The caller's files, and a record of those that have been read.
pub(crate) struct Files {
    exchange: Exchange,
    pub folders: Folders,
    pub paths: Vec<PathBuf>,
    pub warnings: Warnings,
    /// Those that the caller has been asked for or told of.
    announced: HashSet<PathBuf>,
    bytes: Budget,
    survey: Survey,
}

impl Files {
    pub fn new(exchange: Exchange, least_weight: LeastWeight) -> Self {
        Self {
            folders: Folders::new(exchange.clone()),
            exchange,
            paths: Vec::new(),
            warnings: Warnings::default(),
            announced: HashSet::new(),
            bytes: Budget::file_bytes(),
            survey: Survey::new(least_weight),
        }
    }

    /// Tells the caller which files will be read soon.
    pub fn announce(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        let new = paths.into_iter().filter(|path| self.announced.insert(path.clone()));
        self.exchange.post().upcoming.extend(new);
    }

    pub async fn read(&mut self, path: &Path) -> Result<File> {
        self.announced.insert(path.to_owned());
        let (mut path, mut bytes) = (path.to_owned(), self.exchange.file(path).await);
        if bytes.is_err()
            && let Some(true_path) = self.respell(&path).await?
        {
            bytes = self.exchange.file(&true_path).await;
            path = true_path;
        }
        let bytes = bytes.map_err(|error| Error::new(ErrorKind::Read, error))?;
        self.paths.push(path.clone());
        self.bytes.spend(bytes.len())?;
        let (text, _, garbled) = encoding_rs::UTF_8.decode(&bytes);
        let file = File { path, text: text.into_owned() };
        if garbled {
            let offset = file.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            return Err(file.malformed(offset, "this is not UTF-8 text, which the editors save"));
        }
        self.survey.check(&file).map(|()| file)
    }

    /// Counts a file towards the limits once more, as it is to be parsed once more.
    pub fn reuse(&mut self, file: &File) -> Result<()> {
        self.bytes.spend(file.text.len())?;
        self.survey.check(file)
    }

    /// Reads a file that `referrer` names, which is then the place to blame if it is missing.
    pub async fn follow(&mut self, referrer: &Node<'_>, what: &str, path: &Path) -> Result<File> {
        let file = self.read(path).await;
        file.map_err(|error| referrer.locate(error.within(format_args!("cannot read the {what} {}", path.display()))))
    }

    /// The true path of a file that is named in the wrong letter case, which Windows and macOS let pass.
    pub async fn respell(&mut self, path: &Path) -> Result<Option<PathBuf>> {
        let mut found = self.folders.other_spellings(path).await;
        match &found[..] {
            [] => {}
            [only] => self.warnings.add(format_args!(
                "there is no {}, so {} is used, which differs only in letter case",
                path.display(),
                only.display()
            )),
            several => {
                let choices = listing(several.iter().map(|path| path.display()));
                let cause = format_args!("it is not there, and several files differ only in letter case: {choices}");
                return Err(Error::new(ErrorKind::Read, cause));
            }
        }
        Ok(found.pop())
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

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// The path of a file that this one refers to. `..` is resolved here, as a source in memory would not.
    pub fn resolve(&self, reference: &str) -> PathBuf {
        let joined = self.folder().join(reference.replace('\\', "/"));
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
