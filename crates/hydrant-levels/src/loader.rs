use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::loading::{Loading, Step};
use crate::model::{Chunk, Layer, Level, Object, Stamp, Value};
use crate::read::{Exchange, Files, Node};

/// Loads a level with options. [`Level::open`] and [`Level::load`] use the defaults.
///
/// ```
/// let level = hydrant_levels::Loader::new().level("Entrance").open("tests/fixtures/caves.ldtk")?;
/// assert_eq!(level.rooms()[0].name, "Entrance");
/// # Ok::<(), hydrant_levels::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Loader {
    pub(crate) choice: Choice,
    pub(crate) project: Option<PathBuf>,
}

/// Which levels of a project or a world to load.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) enum Choice {
    #[default]
    FirstWorld,
    Named(String),
    Every,
}

impl Loader {
    /// A loader that takes a whole Tiled map or world, or the whole first world of an LDtk project.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes one level of an LDtk project, by its name, `World/Level` or iid, with its top-left corner at (0, 0).
    /// The name of a world takes that whole world. Of a Tiled world it takes one map, by its file's name.
    #[must_use]
    pub fn level(self, name: impl Into<String>) -> Self {
        Self { choice: Choice::Named(name.into()), ..self }
    }

    /// Takes the levels of every world and depth, though they may lie over one another: for [`Level::insert_room`].
    #[must_use]
    pub fn every_level(self) -> Self {
        Self { choice: Choice::Every, ..self }
    }

    /// Takes the defaults of Tiled's classes from this `.tiled-project` file, instead of looking for one.
    #[must_use]
    pub fn project(self, path: impl Into<PathBuf>) -> Self {
        Self { project: Some(path.into()), ..self }
    }

    /// Reads the level, and the files that it refers to, from disk.
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Level> {
        finish(self.start(path)?, read_file, list_folder)
    }

    /// Reads the level through `read`, which is asked for `path` and then once for each file that it refers to.
    /// Those paths are joined to the referring file's folder, with `..` and backslashes resolved.
    ///
    /// It cannot look in folders, so it finds no Tiled project that is not named, and refuses a world's patterns.
    pub fn load(&self, path: impl AsRef<Path>, read: impl FnMut(&Path) -> io::Result<Vec<u8>>) -> Result<Level> {
        finish(self.start(path)?, read, |_| Err(io::Error::other("`load` cannot list folders; use `open` or `start`")))
    }

    /// Begins a load that stops whenever it needs something, for files that have to be waited for.
    ///
    /// ```
    /// use hydrant_levels::{Loader, Step};
    ///
    /// let mut step = Loader::new().start("tests/fixtures/yard.tmx")?;
    /// let level = loop {
    ///     step = match step {
    ///         Step::File(request) => {
    ///             let bytes = std::fs::read(request.path()); // or await a download
    ///             request.answer(bytes)?
    ///         }
    ///         Step::Folder(request) => request.answer(Err(std::io::ErrorKind::Unsupported.into()))?,
    ///         Step::Done(level) => break level,
    ///     };
    /// };
    /// assert_eq!(level.files().len(), 2);
    /// # Ok::<(), hydrant_levels::Error>(())
    /// ```
    pub fn start(&self, path: impl AsRef<Path>) -> Result<Step> {
        let (loader, path, exchange) = (self.clone(), path.as_ref().to_owned(), Exchange::default());
        let files = Files::new(exchange.clone(), least_weight);
        let reader = async move { loader.read(&path, files).await.map_err(|error| error.in_file(&path)) };
        Loading { exchange, reader: Box::pin(reader) }.resume()
    }

    async fn read(&self, path: &Path, mut files: Files) -> Result<Level> {
        let file = files.read(path).await?;
        let mut level = self.parse(&file.parse()?.root()?, &mut files).await?;
        for image in &mut level.images.all {
            if let Ok(Some(true_path)) = files.respell(&image.path).await {
                image.path = true_path;
            }
        }
        files.warnings.0.iter().for_each(|warning| level.warnings.add(format_args!("{warning}")));
        level.layer_names = level.layers.iter().flat_map(|layer| [layer.name.clone(), layer.path.clone()]).collect();
        level.files = files.paths;
        Ok(level)
    }

    async fn parse(&self, root: &Node<'_>, files: &mut Files) -> Result<Level> {
        if ["defs", "layerInstances"].iter().any(|key| root.has(key)) {
            #[cfg(feature = "ldtk")]
            return crate::ldtk::read(root, &self.choice, files).await;
            #[cfg(not(feature = "ldtk"))]
            return Err(Error::missing_feature("ldtk"));
        }
        #[cfg(feature = "tiled")]
        return crate::tiled::read(root, self, files).await;
        #[cfg(not(feature = "tiled"))]
        return Err(if root.has("layers") || root.has("maps") {
            Error::missing_feature("tiled")
        } else {
            not_a_level()
        });
    }
}

pub(crate) fn not_a_level() -> Error {
    let advice = "for a tileset or a Tiled project, open a map that uses it";
    let cause = format_args!("this is neither a Tiled map or world nor an LDtk project; {advice}");
    Error::new(ErrorKind::Unsupported, cause)
}

fn finish(
    mut step: Step,
    mut read: impl FnMut(&Path) -> io::Result<Vec<u8>>,
    list: fn(&Path) -> io::Result<Vec<String>>,
) -> Result<Level> {
    loop {
        step = match step {
            Step::File(request) => {
                let bytes = read(request.path());
                request.answer(bytes)?
            }
            Step::Folder(request) => {
                let names = list(request.path());
                request.answer(names)?
            }
            Step::Done(level) => return Ok(*level),
        };
    }
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to be refused.
    File::open(path)?.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn list_folder(path: &Path) -> io::Result<Vec<String>> {
    let entries = fs::read_dir(Path::new(".").join(path))?;
    entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
}

/// For the tags and lists that a large level is made of, in either editor.
fn least_weight(name: &str) -> usize {
    match name {
        "object" | "objects" | "entityInstances" => size_of::<Object>(),
        "layer" | "objectgroup" | "imagelayer" | "group" | "layers" => size_of::<Layer>(),
        "gridTiles" | "autoLayerTiles" => size_of::<Chunk>() + size_of::<Stamp>(),
        "property" | "properties" => Value::OVERHEAD,
        _ => 0,
    }
}

impl Level {
    /// Reads a Tiled map or world, or an LDtk project, from disk. See [`Loader::open`].
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Loader::new().open(path)
    }

    /// Reads a Tiled map or world, or an LDtk project, through a function. See [`Loader::load`].
    pub fn load(path: impl AsRef<Path>, read: impl FnMut(&Path) -> io::Result<Vec<u8>>) -> Result<Self> {
        Loader::new().load(path, read)
    }
}
