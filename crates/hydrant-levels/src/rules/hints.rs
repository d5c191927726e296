//! What a level's names suggest about how it is played.

use std::collections::BTreeSet;

use super::words::{ONE_WAY, PLAYER, START, is, stem};
use crate::model::{Level, Object, Orientation};

/// How a level is meant to be seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum View {
    /// From the side, with gravity.
    Side,
    /// From above.
    TopDown,
}

impl Level {
    /// The object where the player starts, going by its name or class, or else its layer's name.
    pub fn spawn(&self) -> Option<&Object> {
        let best_first = [PLAYER, START];
        let by_own_name =
            |names| self.objects.iter().find(|object| is(&object.name, names) || is(&object.class, names));
        let by_layer = |names| self.objects.iter().find(|object| is(&self.layers[object.layer].name, names));
        best_first.into_iter().find_map(by_own_name).or_else(|| best_first.into_iter().find_map(by_layer))
    }

    /// A guess from the names in the level and of its file, if any gives a hint: ladders and platforms mean a side view.
    /// Diamonds and hexagons are seen from above.
    pub fn view(&self) -> Option<View> {
        if self.orientation != Orientation::Orthogonal {
            return Some(View::TopDown);
        }
        let census = self.census(&self.layers);
        let file = self.files.first().and_then(|file| file.file_stem()).map(|name| name.to_string_lossy());
        let types = [&census.classes, &census.value_groups, &census.tags, &census.entities];
        let names = (self.layers.iter().map(|layer| &layer.name))
            .chain(self.rooms.iter().flat_map(|room| room.properties.keys().chain([&room.name])))
            .chain(self.properties.keys().chain(census.properties.keys()))
            .chain(types.into_iter().flat_map(|names| names.keys()))
            .chain(census.values.keys().map(|(_, name)| name));
        let stems: BTreeSet<String> = names.map(|name| &**name).chain(file.as_deref()).map(stem).collect();
        let mentions = |words: &[&str]| stems.iter().any(|stem| words.iter().any(|word| stem.contains(word)));
        if mentions(&["topdown", "overhead"]) {
            return Some(View::TopDown);
        }
        (mentions(&["platform", "ladder", "gravity", "sidescroll"]) || mentions(ONE_WAY)).then_some(View::Side)
    }
}
