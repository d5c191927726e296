use crate::Error;
use hydrant::World;
use hydrant_levels::{Level, Loader, Placed, Role, Rules};
use std::io;
use std::path::{Path, PathBuf};

/// Stands in for the disk.
pub type ReadFile = fn(&Path) -> io::Result<Vec<u8>>;

/// A Tiled or LDtk file, and the rules that say what in it blocks. With no rules, the usual conventions decide.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct LevelSpec {
    /// As this process would open it. A scenario file holds it relative to itself.
    pub file: PathBuf,
    /// One level of an LDtk project.
    pub name: Option<String>,
    /// Rules for what is solid, such as `layer=Ground`.
    pub solid: Vec<String>,
    /// Rules for one-way surfaces.
    pub one_way: Vec<String>,
    /// Rules for sensors.
    pub sensor: Vec<String>,
}

/// A level that is in a world.
#[derive(Debug)]
pub struct Loaded {
    pub level: Level,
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
            solid: texts(Role::Solid),
            one_way: texts(Role::OneWay),
            sensor: texts(Role::Sensor),
        }
    }

    pub(crate) fn load(&self, world: &mut World, read: Option<ReadFile>) -> Result<Loaded, Error> {
        let roles = [(Role::Solid, &self.solid), (Role::OneWay, &self.one_way), (Role::Sensor, &self.sensor)];
        let given = roles.into_iter().flat_map(|(role, texts)| texts.iter().map(move |text| Ok((role, text.parse()?))));
        let given = given.collect::<Result<Rules, hydrant_levels::Error>>()?;
        let loader = self.name.iter().fold(Loader::new(), Loader::level);
        let level = read.map_or_else(|| loader.open(&self.file), |read| loader.load(&self.file, read))?;
        let rules = if given.is_empty() { level.conventions() } else { given };
        let placed = level.insert_into(world, &rules)?;
        Ok(Loaded { level, rules, placed })
    }
}

impl From<hydrant_levels::Error> for Error {
    fn from(error: hydrant_levels::Error) -> Self {
        Self::new(error)
    }
}
