//! LDtk projects. Only what collision and drawing need is read, as the editor's own fields change with each version.

mod definitions;
mod layers;

use std::path::PathBuf;

use hydrant::{Rect, Vector};

use crate::error::Result;
use crate::limits::{Budget, Weight};
use crate::loader::Choice;
use crate::model::{Format, LayerKind, Level, Properties, Room, no_such_level, overlaps, several_levels, union};
use crate::read::{Files, Node, color};
use definitions::Definitions;

/// A project while it is being read.
struct Reader {
    level: Level,
    definitions: Definitions,
    contents: Budget,
    cells: Budget,
}

/// A level of the project, before its layers are read.
struct Entry<'a> {
    node: Node<'a>,
    world: usize,
    room: Room,
}

pub(crate) async fn read(project: &Node<'_>, choice: &Choice, files: &mut Files) -> Result<Level> {
    let grid = project.get("defaultGridSize")?.filter(|&size| size > 0.0).unwrap_or(16.0);
    let mut level = Level::new(Format::Ldtk, Vector::new(grid, grid));
    let mut contents = Budget::contents();
    let definitions = Definitions::read(project, &mut level.images, &mut contents)?;
    let mut reader = Reader { level, definitions, contents, cells: Budget::cells() };

    if project.has("defs") {
        let entries = reader.choose(project, choice)?;
        let paths = entries.iter().map(Entry::external_path).collect::<Result<Vec<_>>>()?;
        files.announce(paths.iter().flatten().cloned());
        for (entry, path) in entries.into_iter().zip(paths) {
            match path {
                Some(path) => {
                    let file = files.follow(&entry.node, "level", &path).await?;
                    reader.read_room(&file.parse()?.root()?, entry.room)?;
                }
                None => reader.read_room(&entry.node, entry.room)?,
            }
        }
    } else {
        let room = empty_room(project, Vector::ZERO)?;
        if let Choice::Named(name) = choice
            && !room.is_called(name)
        {
            return Err(no_such_level(name, &[room.name]));
        }
        let advice = "the names of values, the tags and the art are in the project: open the .ldtk file to use them";
        reader.level.warnings.add(format_args!("this is one level of an LDtk project, and {advice}"));
        reader.read_room(project, room)?;
    }

    let mut level = reader.level;
    level.bounds = union(level.rooms.iter().map(|room| room.bounds)).unwrap_or_default();
    if *choice != Choice::Every {
        level.warn_of_overlaps();
    }
    let int_grids = level.layers.iter().rev().filter(|layer| layer.kind == LayerKind::Values);
    level.tile_size =
        int_grids.flat_map(|layer| &layer.sheets).next().map_or(level.tile_size, |sheet| sheet.layout.cell);
    Ok(level)
}

impl Entry<'_> {
    fn external_path(&self) -> Result<Option<PathBuf>> {
        Ok(self.node.path("externalRelPath")?.filter(|_| !self.node.has("layerInstances")))
    }
}

impl Reader {
    /// The levels to load, where they are to go.
    fn choose<'a>(&mut self, project: &Node<'a>, choice: &Choice) -> Result<Vec<Entry<'a>>> {
        let (mut worlds, mut entries) = (Vec::<String>::new(), Vec::new());
        for world in project.list("worlds")? {
            let world = world?;
            self.list_levels(&world, worlds.len(), &mut entries)?;
            worlds.push(world.or_default("identifier")?);
        }
        if entries.is_empty() {
            worlds = vec!["World".into()];
            self.list_levels(project, 0, &mut entries)?;
        }
        for Entry { world, room, .. } in &mut entries {
            self.contents.spend(2 * worlds[*world].len())?;
            let full_name = format!("{}/{}", worlds[*world], room.name);
            self.level.level_names.push(if worlds.len() > 1 { &full_name } else { &room.name }.clone());
            room.aliases.insert(0, full_name);
        }
        if *choice == Choice::Every {
            return Ok(entries);
        }

        let mut world = entries.first().map_or(0, |entry| entry.world);
        if let Choice::Named(name) = choice {
            let mut named: Vec<Entry> = entries.extract_if(.., |entry| entry.room.is_called(name)).collect();
            match &mut named[..] {
                [] => {}
                [Entry { room, .. }] => {
                    (room.bounds.x, room.bounds.y) = (0.0, 0.0);
                    return Ok(named);
                }
                several => return Err(several_levels(name, several.iter().map(|entry| &entry.room.aliases[0]))),
            }
            let found = worlds.iter().position(|world| world == name);
            world = found.ok_or_else(|| no_such_level(name, &self.level.level_names))?;
        }
        entries.retain(|entry| entry.world == world);
        self.without_other_floors(entries)
    }

    fn list_levels<'a>(&mut self, world: &Node<'a>, index: usize, entries: &mut Vec<Entry<'a>>) -> Result<()> {
        let layout = world.text("worldLayout")?.unwrap_or_default();
        self.contents.spend(world.size())?;
        // Linear layouts save no positions. Their levels go edge to edge, so that one can walk from each to the next.
        let mut end = Vector::ZERO;
        for node in world.list("levels")? {
            let node = node?;
            let corner = match &*layout {
                "LinearVertical" => Vector::new(0.0, end.y),
                "LinearHorizontal" | "" => Vector::new(end.x, 0.0),
                _ => node.vector("worldX", "worldY")?,
            };
            let room = empty_room(&node, corner)?;
            end = room.bounds.max();
            self.contents.spend(size_of::<Entry>() + node.size())?;
            entries.push(Entry { node, world: index, room });
        }
        Ok(())
    }

    /// Levels at different depths can lie over one another, and would then block each other's rooms.
    fn without_other_floors<'a>(&mut self, entries: Vec<Entry<'a>>) -> Result<Vec<Entry<'a>>> {
        let depths = entries.iter().map(|entry| entry.node.or_default("worldDepth")).collect::<Result<Vec<i32>>>()?;
        let mut order: Vec<usize> = (0..entries.len()).collect();
        order.sort_by_key(|&index| (depths[index].unsigned_abs(), depths[index]));
        let (mut is_kept, mut kept) = (vec![true; entries.len()], Vec::<&Entry>::new());
        for floor in order.chunk_by(|&a, &b| depths[a] == depths[b]) {
            let nearer = kept.len();
            self.contents.spend(nearer.saturating_mul(floor.len()))?;
            for &index in floor {
                let entry = &entries[index];
                match kept[..nearer].iter().find(|other| overlaps(other.room.bounds, entry.room.bounds)) {
                    Some(other) => {
                        is_kept[index] = false;
                        self.level.warnings.add(format_args!(
                            "level {:?} is left out, as it overlaps {:?} at another depth; load it by name",
                            entry.room.name, other.room.name
                        ));
                    }
                    None => kept.push(entry),
                }
            }
        }
        Ok(entries.into_iter().zip(is_kept).filter_map(|(entry, is_kept)| is_kept.then_some(entry)).collect())
    }

    fn read_room(&mut self, node: &Node, room: Room) -> Result<()> {
        if !node.has("layerInstances") {
            return Err(node.missing("layerInstances"));
        }
        let first = self.level.layers.len();
        let mut layers = Vec::new();
        for layer in node.list("layerInstances")? {
            let layer = layer?;
            self.contents.spend(layer.size())?;
            layers.push(layer);
        }
        // LDtk lists the front layer first.
        for layer in layers.iter().rev() {
            self.read_layer(layer, room.bounds).map_err(|error| error.within(format_args!("level {:?}", room.name)))?;
        }
        self.level.background = self.level.background.or(node.text("__bgColor")?.and_then(|text| color(&text)));
        let properties = self.read_fields(node)?;
        self.contents.spend(properties.weight())?;
        self.level.add_room(Room { properties, ..room }, first);
        Ok(())
    }

    /// The fields of a level or an entity, without those that have no value.
    fn read_fields(&mut self, owner: &Node) -> Result<Properties> {
        let mut properties = Properties::new();
        for field in owner.list("fieldInstances")? {
            let field = field?;
            if let Some(value) = field.value("__value", &mut self.contents)? {
                properties.insert(field.need("__identifier")?, value);
            }
        }
        Ok(properties)
    }
}

/// A level before its layers and fields are read.
fn empty_room(level: &Node, corner: Vector) -> Result<Room> {
    Ok(Room {
        bounds: Rect::new(corner.x, corner.y, level.need::<u32>("pxWid")?.into(), level.need::<u32>("pxHei")?.into()),
        name: level.need("identifier")?,
        properties: Properties::new(),
        layers: 0..0,
        aliases: Vec::from_iter(level.get("iid")?),
    })
}
