use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::Item;
use crate::error::listing;
use crate::model::{Format, Layer, Level, Properties, with_members};

/// Text with more commas than this is no enum.
const MOST_FLAGS: usize = 32;

/// The names that rules can use on some layers, each with the number of cells and objects that have it.
/// It displays as one line for each kind of name.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// For `class=`.
    pub classes: BTreeMap<String, usize>,
    /// For `property=`: by name, then by value.
    pub properties: BTreeMap<String, BTreeMap<String, usize>>,
    /// For `shapes`.
    pub with_shapes: usize,
    /// For `value=`: by number and name, which may be empty.
    pub values: BTreeMap<(u32, String), usize>,
    /// Also for `value=`: the groups that values are in.
    pub value_groups: BTreeMap<String, usize>,
    /// For `tag=`.
    pub tags: BTreeMap<String, usize>,
    /// For `entity=`.
    pub entities: BTreeMap<String, usize>,
    /// For `tile=`: the ids of tiles. Those of IntGrid cells are in `values`.
    pub tiles: BTreeMap<u32, usize>,
}

impl Level {
    /// Counts what rules could choose on some of this level's layers. Pass [`layers`](Self::layers) for all of them.
    pub fn census<'a>(&self, layers: impl IntoIterator<Item = &'a Layer>) -> Census {
        let mut census = Census::default();
        // A layer of another level has indices that mean nothing here.
        for layer in layers.into_iter().filter(|&layer| self.layers.as_ptr_range().contains(&&raw const *layer)) {
            let mut overridden = BTreeMap::<String, usize>::new();
            let inherited: BTreeSet<&str> = layer.group_classes.iter().chain([&layer.class]).map(|c| &**c).collect();
            let mut total = 0;
            for item in Item::on_layer(self, layer) {
                let own = item.class_and_properties();
                let owners = || own.into_iter().chain(item.shapes().iter().map(|it| (&*it.class, &it.properties)));
                for (name, value) in BTreeSet::from_iter(owners().flat_map(|(_, it)| self.spellings(it))) {
                    *census.properties.entry(name).or_default().entry(value).or_default() += item.count;
                }
                if !layer.properties.is_empty() {
                    let names = own.iter().flat_map(|(_, it)| self.spellings(it)).map(|(name, _)| name);
                    add(&mut overridden, BTreeSet::from_iter(names), item.count);
                }
                if let Some(tile) = item.tile.filter(|_| item.value().is_none() && !item.is_decoration) {
                    *census.tiles.entry(tile.number).or_default() += item.count;
                }
                let classes = BTreeSet::from_iter(owners().map(|(class, _)| class).filter(|c| !inherited.contains(c)));
                match (item.value(), self.format) {
                    (Some(value), _) => {
                        *census.values.entry((value.number, value.class.clone())).or_default() += item.count;
                        add(&mut census.value_groups, &value.tags, item.count);
                    }
                    (None, Format::Ldtk) => add(&mut census.entities, classes, item.count),
                    (None, Format::Tiled) => add(&mut census.classes, classes, item.count),
                }
                add(&mut census.tags, item.tags(), item.count);
                census.with_shapes += if item.shapes().is_empty() { 0 } else { item.count };
                total += item.count;
            }
            add(&mut census.classes, inherited, total);
            for (name, value) in self.spellings(&layer.properties) {
                let count = total - overridden.get(&name).unwrap_or(&0);
                *census.properties.entry(name).or_default().entry(value).or_default() += count;
            }
        }
        census
    }

    /// Each name and value by which a rule can choose these properties: with members of classes, and flags of enums.
    pub(super) fn spellings(&self, properties: &Properties) -> Vec<(String, String)> {
        // The members of LDtk's points and references say nothing about what a thing is.
        if self.format == Format::Ldtk {
            return properties.iter().map(|(name, value)| (name.clone(), value.to_string())).collect();
        }
        let mut spellings = Vec::new();
        for (path, value) in with_members(properties) {
            match self.enums.names(&path, value).filter(|names| (1..=MOST_FLAGS).contains(&names.len())) {
                Some(names) => spellings.extend(names.into_iter().map(|name| (path.clone(), name.to_owned()))),
                None => spellings.push((path, value.to_string())),
            }
        }
        spellings
    }
}

fn add(counts: &mut BTreeMap<String, usize>, names: impl IntoIterator<Item = impl AsRef<str>>, count: usize) {
    for name in names.into_iter().filter(|name| !name.as_ref().is_empty()) {
        *counts.entry(name.as_ref().to_owned()).or_default() += count;
    }
}

impl fmt::Display for Census {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let counted = |counts: &BTreeMap<String, usize>| {
            listing(counts.iter().map(|(name, count)| format!("{} ({count})", printable(name))))
        };
        let properties = self.properties.iter().flat_map(|(name, values)| {
            // Coordinates and dialogue would bury the properties that mark something.
            if values.len() > 4 || values.keys().any(|value| value.len() > 32) {
                return vec![format!("{} ({})", printable(name), values.values().sum::<usize>())];
            }
            values.iter().map(|(value, count)| format!("{}={} ({count})", printable(name), printable(value))).collect()
        });
        let values = self.values.iter().map(|((number, name), count)| match &**name {
            "" => format!("{number} ({count})"),
            name => format!("{number} {} ({count})", printable(name)),
        });
        let lines = [
            ("classes", counted(&self.classes)),
            ("properties", listing(properties)),
            ("tiles with shapes", if self.with_shapes == 0 { String::new() } else { self.with_shapes.to_string() }),
            ("values", listing(values)),
            ("value groups", counted(&self.value_groups)),
            ("tags", counted(&self.tags)),
            ("entities", counted(&self.entities)),
            ("tile ids", ranges(self.tiles.keys().copied().collect())),
        ];
        lines.iter().filter(|(_, list)| !list.is_empty()).try_for_each(|(title, list)| writeln!(f, "{title}: {list}"))
    }
}

/// Ids in order, as in "1-4, 7".
fn ranges(ids: Vec<u32>) -> String {
    listing(ids.chunk_by(|a, b| b - a == 1).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    }))
}

/// A name as it is or, if that would be unclear or upset a terminal, quoted.
fn printable(name: &str) -> String {
    if name.contains(|c: char| c.is_control() || c == ',') { format!("{name:?}") } else { name.to_owned() }
}
