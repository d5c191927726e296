use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::model::{Chunk, Layer, Level, Object, Stamp, Value};
use crate::read::{Files, Node};

/// Loads a level with options. [`Level::open`] and [`Level::load`] use the defaults.
///
/// ```
/// let level = hydrant_levels::Loader::new().level("Entrance").open("tests/fixtures/caves.ldtk")?;
/// assert_eq!(level.rooms()[0].name, "Entrance");
/// # Ok::<(), hydrant_levels::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Loader {
    level: Option<String>,
}

impl Loader {
    /// A loader that takes a whole Tiled map, or the whole first world of an LDtk project.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes one level of an LDtk project, by its name, `World/Level` or iid, with its top-left corner at (0, 0).
    /// The name of a world takes that whole world.
    #[must_use]
    pub fn level(mut self, name: impl Into<String>) -> Self {
        self.level = Some(name.into());
        self
    }

    /// Reads the level, and the files that it refers to, from disk.
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Level> {
        self.load(path, |path| {
            let mut bytes = Vec::new();
            // One byte past the limit is enough to be refused.
            File::open(path)?.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes)?;
            Ok(bytes)
        })
    }

    /// Reads the level through `read`, which is asked for `path` and then once for each file that it refers to.
    /// Those paths are joined to the referring file's folder, with `..` and backslashes resolved.
    pub fn load(&self, path: impl AsRef<Path>, mut read: impl FnMut(&Path) -> io::Result<Vec<u8>>) -> Result<Level> {
        let path = path.as_ref();
        let mut files = Files::new(&mut read, least_weight);
        let file = files.read(path).map_err(|error| error.in_file(path))?;
        let mut level = self.parse(&file.parse()?.root()?, &mut files).map_err(|error| error.in_file(path))?;
        level.files = files.into_paths();
        Ok(level)
    }

    fn parse(&self, root: &Node, files: &mut Files) -> Result<Level> {
        if ["defs", "layerInstances"].iter().any(|key| root.has(key)) {
            #[cfg(feature = "ldtk")]
            return crate::ldtk::read(root, self.level.as_deref(), files);
            #[cfg(not(feature = "ldtk"))]
            return Err(Error::missing_feature("ldtk"));
        }
        if root.tag() != Some("map") && !root.has("layers") {
            let cause = "this is neither a Tiled map nor an LDtk project; for a tileset, open a map that uses it";
            return Err(Error::new(ErrorKind::Unsupported, cause));
        }
        if let Some(name) = &self.level {
            let cause = format_args!("there is no level {name:?} to choose: a Tiled map is a single level");
            return Err(Error::new(ErrorKind::NoMatch, cause));
        }
        #[cfg(feature = "tiled")]
        return crate::tiled::read(root, files);
        #[cfg(not(feature = "tiled"))]
        return Err(Error::missing_feature("tiled"));
    }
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
    /// Reads a Tiled map or an LDtk project from disk. See [`Loader::open`].
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Loader::new().open(path)
    }

    /// Reads a Tiled map or an LDtk project through a function. See [`Loader::load`].
    pub fn load(path: impl AsRef<Path>, read: impl FnMut(&Path) -> io::Result<Vec<u8>>) -> Result<Self> {
        Loader::new().load(path, read)
    }
}
