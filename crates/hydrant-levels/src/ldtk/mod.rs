//! LDtk projects. Only what collision and drawing need is read, as the editor's own fields change with each version.

mod definitions;
mod layers;

use hydrant::{Rect, Vector};

use crate::error::{Error, ErrorKind, Result, listing};
use crate::limits::{Budget, Weight};
use crate::model::{Format, LayerKind, Level, Properties, Room, overlaps, union};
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
    name: String,
    world: usize,
    bounds: Rect,
}

pub(crate) fn read(project: &Node, name: Option<&str>, files: &mut Files) -> Result<Level> {
    let grid = project.get("defaultGridSize")?.filter(|&size| size > 0.0).unwrap_or(16.0);
    let mut level = Level::new(Format::Ldtk, Vector::new(grid, grid));
    let mut contents = Budget::contents();
    let definitions = Definitions::read(project, &mut level.images, &mut contents)?;
    let mut reader = Reader { level, definitions, contents, cells: Budget::cells() };

    if project.has("defs") {
        for entry in reader.choose(project, name)? {
            match entry.node.path("externalRelPath")?.filter(|_| !entry.node.has("layerInstances")) {
                Some(path) => {
                    let file = files.follow(&entry.node, "level", &path)?;
                    reader.read_room(&file.parse()?.root()?, entry.name, entry.bounds)?;
                }
                None => reader.read_room(&entry.node, entry.name, entry.bounds)?,
            }
        }
    } else {
        let own: String = project.need("identifier")?;
        if let Some(name) = name.filter(|&name| name != own) {
            return Err(no_such_level(name, &[own]));
        }
        let advice = "the names of values, the tags and the art are in the project: open the .ldtk file to use them";
        reader.level.warnings.add(format_args!("this is one level of an LDtk project, and {advice}"));
        reader.read_room(project, own, bounds_at(project, Vector::ZERO)?)?;
    }

    let mut level = reader.level;
    level.bounds = union(level.rooms.iter().map(|room| room.bounds)).unwrap_or_default();
    let int_grids = level.layers.iter().rev().filter(|layer| layer.kind == LayerKind::Values);
    level.tile_size = int_grids.flat_map(|layer| &layer.sheets).next().map_or(level.tile_size, |sheet| sheet.cell_size);
    Ok(level)
}

impl Reader {
    /// The levels to load, where they are to go.
    fn choose<'a>(&mut self, project: &Node<'a>, name: Option<&str>) -> Result<Vec<Entry<'a>>> {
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
        let full_name = |entry: &Entry| format!("{}/{}", worlds[entry.world], entry.name);
        for entry in &entries {
            self.contents.spend(worlds[entry.world].len())?;
            self.level.level_names.push(if worlds.len() > 1 { full_name(entry) } else { entry.name.clone() });
        }

        let mut world = entries.first().map_or(0, |entry| entry.world);
        if let Some(name) = name {
            let has_iid = |entry: &Entry| entry.node.text("iid").is_ok_and(|iid| iid.is_some_and(|iid| iid == name));
            let is_named = |entry: &Entry| entry.name == name || full_name(entry) == name || has_iid(entry);
            let mut named: Vec<Entry> = entries.extract_if(.., |entry| is_named(entry)).collect();
            match &mut named[..] {
                [] => {}
                [entry] => {
                    (entry.bounds.x, entry.bounds.y) = (0.0, 0.0);
                    return Ok(named);
                }
                several => {
                    let choices = listing(several.iter().map(full_name));
                    let cause = format_args!("several levels are called {name:?}; choose one of {choices}");
                    return Err(Error::new(ErrorKind::NoMatch, cause));
                }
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
            let bounds = bounds_at(&node, corner)?;
            end = bounds.max();
            self.contents.spend(size_of::<Entry>() + node.size())?;
            entries.push(Entry { name: node.need("identifier")?, node, world: index, bounds });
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
                match kept[..nearer].iter().find(|other| overlaps(other.bounds, entry.bounds)) {
                    Some(other) => {
                        is_kept[index] = false;
                        self.level.warnings.add(format_args!(
                            "level {:?} is left out, as it overlaps {:?} at another depth; load it by name",
                            entry.name, other.name
                        ));
                    }
                    None => kept.push(entry),
                }
            }
        }
        Ok(entries.into_iter().zip(is_kept).filter_map(|(entry, is_kept)| is_kept.then_some(entry)).collect())
    }

    fn read_room(&mut self, node: &Node, name: String, bounds: Rect) -> Result<()> {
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
            self.read_layer(layer, bounds.min()).map_err(|error| error.within(format_args!("level {name:?}")))?;
        }
        self.level.layers[first..].iter_mut().for_each(|layer| layer.room = Some(self.level.rooms.len()));
        self.level.background = self.level.background.or(node.text("__bgColor")?.and_then(|text| color(&text)));
        let properties = self.read_fields(node)?;
        self.contents.spend(properties.weight())?;
        self.level.rooms.push(Room { name, bounds, properties });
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

fn bounds_at(level: &Node, corner: Vector) -> Result<Rect> {
    Ok(Rect::new(corner.x, corner.y, level.need::<u32>("pxWid")?.into(), level.need::<u32>("pxHei")?.into()))
}

fn no_such_level(name: &str, names: &[String]) -> Error {
    Error::new(ErrorKind::NoMatch, format_args!("there is no level {name:?}; the file has {}", listing(names)))
}
