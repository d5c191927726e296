use crate::Error;
use hydrant::{BodyId, World};
use hydrant_levels::{Level, Loader, Placed, Role, Rules, Step};
use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Files by their paths, which stand in for the disk.
pub type Files<'a> = &'a [(&'a str, &'a [u8])];

/// A Tiled or LDtk file, and the rules that say what in it blocks. With no rules, the usual conventions decide.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct LevelSpec {
    /// As this process would open it. A scenario file holds it relative to itself.
    pub file: PathBuf,
    /// One level of an LDtk project, or one map of a Tiled world.
    pub name: Option<String>,
    /// The Tiled project to use, instead of the nearest. It is held as `file` is.
    pub project: Option<PathBuf>,
    /// Rules for what is solid, such as `layer=Ground`.
    pub solid: Vec<String>,
    /// Rules for one-way surfaces.
    pub one_way: Vec<String>,
    /// Rules for sensors.
    pub sensor: Vec<String>,
}

/// A change to one cell of a level, in the editor's own terms.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TileEdit {
    /// The layer's name or path.
    pub layer: String,
    /// Which of its cells.
    pub cell: LayerCell,
    /// `None` empties the cell.
    pub id: Option<u32>,
}

/// A cell as the editor counts it, which in an infinite map may be below 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LayerCell {
    /// From the left.
    pub column: i32,
    /// From the top.
    pub row: i32,
}

/// A level that is in a world.
#[derive(Debug, Clone)]
pub struct Loaded {
    pub level: Arc<Level>,
    pub rules: Rules,
    pub placed: Placed,
}

impl LevelSpec {
    /// A level with rules that are already parsed.
    pub fn new(file: impl Into<PathBuf>, name: Option<String>, rules: &Rules) -> Self {
        let texts =
            |wanted| rules.iter().filter(|&(role, _)| role == wanted).map(|(_, rule)| rule.to_string()).collect();
        Self {
            file: file.into(),
            name,
            project: None,
            solid: texts(Role::Solid),
            one_way: texts(Role::OneWay),
            sensor: texts(Role::Sensor),
        }
    }

    pub(crate) fn load(&self, world: &mut World, files: Option<Files>) -> Result<Loaded, Error> {
        let roles = [(Role::Solid, &self.solid), (Role::OneWay, &self.one_way), (Role::Sensor, &self.sensor)];
        let given = roles.into_iter().flat_map(|(role, texts)| texts.iter().map(move |text| Ok((role, text.parse()?))));
        let given = given.collect::<Result<Rules, hydrant_levels::Error>>()?;
        let loader = self.name.iter().fold(Loader::new(), Loader::level);
        let loader = self.project.iter().fold(loader, Loader::project);
        let level =
            files.map_or_else(|| loader.open(&self.file), |files| load_from(files, loader.start(&self.file)?))?;
        let rules = if given.is_empty() { level.conventions() } else { given };
        let placed = level.insert_into(world, &rules)?;
        Ok(Loaded { level: Arc::new(level), rules, placed })
    }
}

impl Loaded {
    /// Gives the grids that had to be added for it.
    pub fn set_tile_id(&mut self, world: &mut World, edit: &TileEdit) -> Result<Vec<BodyId>, Error> {
        let Self { level, placed, .. } = self;
        let missing = || Error::new(format!("the level has no layer `{}`", edit.layer));
        let layer = placed.layer(level, &edit.layer).ok_or_else(missing)?;
        let before: BTreeSet<BodyId> = placed.bodies().collect();
        placed.set_tile_id(world, level, layer, [edit.cell.column, edit.cell.row], edit.id)?;
        Ok(placed.bodies().filter(|body| !before.contains(body)).collect())
    }
}

fn load_from(files: Files, mut step: Step) -> Result<Level, hydrant_levels::Error> {
    loop {
        step = match step {
            Step::File(request) => {
                let file = files.iter().find(|(name, _)| Path::new(name) == without_climbs(request.path()));
                request.answer(file.map(|(_, bytes)| bytes.to_vec()).ok_or(io::ErrorKind::NotFound.into()))?
            }
            Step::Folder(request) => {
                let within = files
                    .iter()
                    .filter_map(|(name, _)| Path::new(name).strip_prefix(without_climbs(request.path())).ok());
                let names: BTreeSet<_> = within.filter_map(|path| path.iter().next()?.to_str()).collect();
                request.answer(Ok(names.into_iter().map(String::from).collect()))?
            }
            Step::Done(level) => return Ok(*level),
        };
    }
}

/// As a disk would follow it.
fn without_climbs(path: &Path) -> PathBuf {
    path.iter().fold(PathBuf::new(), |mut plain, step| {
        if step != ".." || !plain.pop() {
            plain.push(step);
        }
        plain
    })
}

impl From<hydrant_levels::Error> for Error {
    fn from(error: hydrant_levels::Error) -> Self {
        Self::new(error)
    }
}
