use std::ops::Range;

use hydrant::Rect;

use super::{Level, Properties, overlaps};
use crate::error::{Error, ErrorKind, Result, listing};

/// One level of an LDtk project, or one map of a Tiled world.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Room {
    /// A level's identifier, or the path from the world to a map, without its extension.
    pub name: String,
    /// Where it lies.
    pub bounds: Rect,
    /// A level's fields, or a map's properties.
    pub properties: Properties,
    /// Its part of [`Level::layers`].
    pub layers: Range<usize>,
    /// What else it answers to. The first tells it from rooms of the same name.
    pub(crate) aliases: Vec<String>,
}

impl Level {
    /// One of [`rooms`](Self::rooms), by any name that [`Loader::level`](crate::Loader::level) takes for it.
    pub fn room(&self, name: &str) -> Result<&Room> {
        let named: Vec<&Room> = self.rooms.iter().filter(|room| room.is_called(name)).collect();
        let error = match named[..] {
            [room] => return Ok(room),
            [] if self.rooms.is_empty() => a_single_level(name),
            [] if self.level_names.iter().any(|known| known == name) => {
                let cause = format_args!("level {name:?} is not loaded; load it by name, or load every level");
                Error::new(ErrorKind::NoMatch, cause)
            }
            [] => no_such_level(name, &self.level_names),
            _ => several_levels(name, named.iter().flat_map(|room| room.aliases.first())),
        };
        Err(self.blame(error))
    }

    /// Adds a room, which has the layers from `first_layer` on.
    pub(crate) fn add_room(&mut self, room: Room, first_layer: usize) {
        self.layers[first_layer..].iter_mut().for_each(|layer| layer.room = Some(self.rooms.len()));
        self.rooms.push(Room { layers: first_layer..self.layers.len(), ..room });
    }

    /// Rooms that lie over one another block each other's insides.
    pub(crate) fn warn_of_overlaps(&mut self) {
        /// Bounds the time that a very long column of rooms takes.
        const MOST_NEIGHBOURS: usize = 1000;
        let mut rooms: Vec<&Room> = self.rooms.iter().collect();
        rooms.sort_by(|a, b| a.bounds.x.total_cmp(&b.bounds.x));
        for (index, room) in rooms.iter().enumerate() {
            let after = rooms[index + 1..].iter().take(MOST_NEIGHBOURS);
            let mut near = after.take_while(|other| other.bounds.x < room.bounds.max().x);
            if let Some(other) = near.find(|other| overlaps(other.bounds, room.bounds)) {
                let outcome = "so each blocks inside the other; load or insert one by name to have it alone";
                self.warnings.add(format_args!("levels {:?} and {:?} overlap, {outcome}", room.name, other.name));
            }
        }
    }
}

impl Room {
    pub(crate) fn is_called(&self, name: &str) -> bool {
        self.name == name || self.aliases.iter().any(|alias| alias == name)
    }
}

pub(crate) fn a_single_level(name: &str) -> Error {
    let cause = format_args!("there is no level {name:?} to choose: a Tiled map is a single level");
    Error::new(ErrorKind::NoMatch, cause)
}

pub(crate) fn no_such_level(name: &str, names: &[String]) -> Error {
    Error::new(ErrorKind::NoMatch, format_args!("there is no level {name:?}; the file has {}", listing(names)))
}

pub(crate) fn several_levels(name: &str, choices: impl IntoIterator<Item = impl std::fmt::Display>) -> Error {
    let cause = format_args!("several levels are called {name:?}; choose one of {}", listing(choices));
    Error::new(ErrorKind::NoMatch, cause)
}
