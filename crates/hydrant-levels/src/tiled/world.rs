//! A `.world` file, which lays maps out beside each other.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use hydrant::{Rect, Vector};

use super::patterns::{Pattern, may_be_a_map};
use super::{Reader, map};
use crate::error::{Error, ErrorKind, Result};
use crate::limits::{self, Budget, PATTERNS, WORLD_MAPS, Weight};
use crate::loader::Choice;
use crate::model::{Orientation, Properties, Room, no_such_level, several_levels, union};
use crate::read::{File, Node};

/// A map of the world, before it is read.
struct Entry {
    path: PathBuf,
    /// Where the world's file names it.
    offset: usize,
    room: Room,
}

pub(super) fn is_world(root: &Node) -> Result<bool> {
    let is_marked = root.tag().is_none() && root.text("type")?.is_some_and(|kind| kind == "world");
    Ok(!map::is_map(root) && (is_marked || root.has("maps") || root.has("patterns")))
}

impl Reader<'_> {
    pub async fn read_world(&mut self, world: &Node<'_>, choice: &Choice) -> Result<()> {
        self.level.properties = self.read_properties(world)?;
        let mut entries = Vec::new();
        for node in world.list("maps")? {
            let node = node?;
            add_entry(&mut entries, &node, &node.need::<String>("fileName")?, node.vector("x", "y")?)?;
        }
        self.add_matches(world, &mut entries).await?;
        tell_apart(&mut entries);
        self.level.level_names = entries.iter().map(|entry| entry.room.name.clone()).collect();
        if let Choice::Named(name) = choice {
            entries.retain(|entry| entry.room.is_called(name));
            match &mut entries[..] {
                [] => return Err(no_such_level(name, &self.level.level_names)),
                [entry] => entry.room.bounds = Rect::default(),
                several => return Err(several_levels(name, several.iter().map(|entry| &entry.room.name))),
            }
        }
        if entries.is_empty() {
            self.level.warnings.add(format_args!("the world has no maps"));
        }

        self.files.announce(entries.iter().map(|entry| entry.path.clone()));
        // A world can have one map in several places.
        let mut maps = HashMap::<PathBuf, File>::new();
        for Entry { path, offset, room } in entries {
            if let Some(file) = maps.get(&path) {
                self.files.reuse(file)?;
            } else {
                let file = self.files.read(&path).await.map_err(|error| {
                    world.file().locate(offset, error.within(format_args!("cannot read the map {}", path.display())))
                })?;
                maps.insert(path.clone(), file);
            }
            self.read_room(&maps[&path], room).await.map_err(|error| error.in_file(&path))?;
        }

        self.level.bounds = union(self.level.rooms.iter().map(|room| room.bounds)).unwrap_or_default();
        // The boxes round other maps overlap where their cells interlock.
        if self.level.orientation == Orientation::Orthogonal && *choice != Choice::Every {
            self.level.warn_of_overlaps();
        }
        Ok(())
    }

    async fn add_matches(&mut self, world: &Node<'_>, entries: &mut Vec<Entry>) -> Result<()> {
        let nodes = world.list("patterns")?.take(PATTERNS + 1).collect::<Result<Vec<Node>>>()?;
        let Some(first) = nodes.first() else { return Ok(()) };
        if nodes.len() > PATTERNS {
            return Err(first.locate(limits::exceeded(format_args!("{PATTERNS} patterns in a world"))));
        }
        let patterns = nodes.iter().map(Pattern::read).collect::<Result<Vec<Pattern>>>()?;
        let folder = self.files.folders.list(world.file().folder()).await.map_err(|why| {
            let cause = format_args!("patterns need the names of the files in the world's folder: {why}");
            first.locate(Error::new(ErrorKind::Read, cause))
        })?;
        let names: Vec<&str> = folder.names().filter(|name| may_be_a_map(name)).collect();
        let letters: usize = names.iter().map(|name| name.len()).sum();
        Budget::matching().spend(letters.saturating_mul(patterns.len())).map_err(|error| first.locate(error))?;

        let mut taken: HashSet<PathBuf> = entries.iter().map(|entry| entry.path.clone()).collect();
        for (node, pattern) in nodes.iter().zip(patterns) {
            let mut is_used = false;
            for name in &names {
                let Some(corner) = pattern.place(name).map_err(|error| node.locate(error))? else { continue };
                is_used = true;
                if taken.insert(node.file().resolve(name)) {
                    add_entry(entries, node, name, corner)?;
                }
            }
            if !is_used {
                let pattern = pattern.regex.as_str();
                self.level.warnings.add(format_args!("the pattern {pattern:?} matches no map in the world's folder"));
            }
        }
        Ok(())
    }

    async fn read_room(&mut self, file: &File, room: Room) -> Result<()> {
        let document = file.parse()?;
        let root = document.root()?;
        if !map::is_map(&root) {
            return Err(root.malformed("this is used as a map, but is not one"));
        }
        let first = self.level.layers.len();
        let (bounds, properties) = self.read_map(&root, room.bounds.min()).await?;
        self.contents.spend(size_of::<Room>() + room.aliases.weight() + properties.weight())?;
        self.level.add_room(Room { bounds, properties, ..room }, first);
        Ok(())
    }
}

fn add_entry(entries: &mut Vec<Entry>, node: &Node, file_name: &str, corner: Vector) -> Result<()> {
    if entries.len() == WORLD_MAPS {
        return Err(node.locate(limits::exceeded(format_args!("{WORLD_MAPS} maps in a world"))));
    }
    let file_name = file_name.replace('\\', "/");
    let stem = file_name.rsplit_once('.').filter(|(_, extension)| !extension.contains('/')).map(|(stem, _)| stem);
    let room = Room {
        name: stem.unwrap_or(&file_name).to_owned(),
        bounds: Rect::new(corner.x, corner.y, 0.0, 0.0),
        properties: Properties::new(),
        layers: 0..0,
        aliases: vec![file_name.clone()],
    };
    entries.push(Entry { path: node.file().resolve(&file_name), offset: node.offset(), room });
    Ok(())
}

/// Calls the second room of a name `name#2`, and so on.
fn tell_apart(entries: &mut [Entry]) {
    let mut counts = HashMap::<String, usize>::new();
    for Entry { room, .. } in entries {
        let count = counts.entry(room.name.clone()).or_default();
        *count += 1;
        if *count > 1 {
            room.name = format!("{}#{count}", room.name);
        }
        room.aliases.insert(0, room.name.clone());
    }
}
