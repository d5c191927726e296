//! Guesses from the names that people usually give things. `docs/levels.md` lists them.

use std::collections::BTreeSet;

use super::rule::{Role, Rule, Rules, Term};
use super::{Census, Matcher};
use crate::model::{Layer, LayerKind, Level, Object};

const SOLID: &[&str] = &["collision", "collider", "collide", "collidable", "solid", "blocked", "blocking"];
const WALL: &[&str] = &["wall", "obstacle", "block", "platform"];
const GROUND: &[&str] = &["ground", "terrain", "floor"];
const ONE_WAY: &[&str] = &["oneway", "onewayplatform", "jumpthrough", "jumpthru", "semisolid"];
const SENSOR: &[&str] = &["sensor", "trigger", "ladder", "coin", "pickup", "collectable", "collectible"];
const LIQUID: &[&str] = &["water", "lava"];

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
    /// The rules that the level's names suggest. They may be none, and each of them matches something.
    pub fn conventions(&self) -> Rules {
        let census = self.census(&self.layers);
        let mut guess = Guess { level: self, census: &census, matcher: Matcher::new(self), rules: Vec::new() };

        guess.properties(Role::Solid, SOLID);
        for name in census.properties.keys().filter(|name| stem(name) == "bodytype") {
            guess.add(Role::Solid, vec![Term::Property(name.clone(), Some("static".into()))]);
        }
        // Where properties say what blocks, a tile's shapes may be only a hit box.
        let is_marked = !guess.rules.is_empty();
        guess.layers(Role::Solid, |layer| {
            let stem = stem(&layer.name);
            SOLID.contains(&&*stem) || (stem.contains("collision") && !stem.starts_with("no"))
        });
        guess.types(Role::Solid, SOLID);
        if !is_marked {
            guess.add(Role::Solid, vec![Term::Shapes]);
            // A layer of walls in LDtk is usually art, painted from an IntGrid.
            let has_values = !census.values.is_empty();
            guess
                .layers(Role::Solid, |layer| is(&layer.name, WALL) && (layer.kind == LayerKind::Values || !has_values));
            guess.types(Role::Solid, WALL);
            if self.view() != Some(View::TopDown) {
                guess.classes_of_shapes(GROUND);
            }
        }
        if guess.rules.is_empty() {
            guess.layers(Role::Solid, |layer| is(&layer.name, GROUND) && !self.is_mostly_filled(layer));
        }
        if guess.rules.is_empty() {
            guess.values(Role::Solid, GROUND);
            guess.unnamed_first_value();
        }

        for (role, names) in [(Role::OneWay, ONE_WAY), (Role::Sensor, SENSOR)] {
            guess.properties(role, names);
            guess.layers(role, |layer| is(&layer.name, names));
            guess.types(role, names);
        }
        guess.values(Role::Sensor, LIQUID);
        guess.rules.into_iter().collect()
    }

    /// The object where the player starts, going by its name or class, or else its layer's name.
    pub fn spawn(&self) -> Option<&Object> {
        let best_first: [&[&str]; 2] = [
            &["playerspawn", "playerspawnpoint", "playerstart", "spawnplayer", "player", "hero"],
            &["spawn", "spawnpoint", "start", "startpoint", "startposition", "entrance"],
        ];
        let by_own_name =
            |names| self.objects.iter().find(|object| is(&object.name, names) || is(&object.class, names));
        let by_layer = |names| self.objects.iter().find(|object| is(&self.layers[object.layer].name, names));
        best_first.into_iter().find_map(by_own_name).or_else(|| best_first.into_iter().find_map(by_layer))
    }

    /// A guess from the names in the level and of its file, if any gives a hint: ladders and platforms mean a side view.
    pub fn view(&self) -> Option<View> {
        let census = self.census(&self.layers);
        let file = self.files.first().and_then(|file| file.file_stem()).map(|name| name.to_string_lossy());
        let names = (self.layers.iter().map(|layer| &layer.name))
            .chain(self.rooms.iter().map(|room| &room.name))
            .chain(self.properties.keys().chain(census.properties.keys()))
            .chain(type_names(&census));
        let stems: BTreeSet<String> = names.map(|name| &**name).chain(file.as_deref()).map(stem).collect();
        let mentions = |words: &[&str]| stems.iter().any(|stem| words.iter().any(|word| stem.contains(word)));
        if mentions(&["topdown", "overhead"]) {
            return Some(View::TopDown);
        }
        (mentions(&["platform", "ladder", "gravity", "sidescroll"]) || mentions(ONE_WAY)).then_some(View::Side)
    }

    /// In a top-down map, the ground is what one walks on, and lies everywhere.
    fn is_mostly_filled(&self, layer: &Layer) -> bool {
        let room = layer.room.map_or(self.bounds, |room| self.rooms[room].bounds);
        let cell = layer.sheets.first().map_or(0.0, |sheet| sheet.cell_size.x * sheet.cell_size.y);
        layer.cell_count() as f64 * cell > 0.75 * room.width * room.height
    }
}

struct Guess<'a> {
    level: &'a Level,
    census: &'a Census,
    matcher: Matcher<'a>,
    rules: Vec<(Role, Rule)>,
}

impl Guess<'_> {
    /// Trying a rule takes a pass over the level, and a guess with more rules than this is no use to anyone.
    const MOST: usize = 100;

    fn add(&mut self, role: Role, terms: Vec<Term>) {
        let rule = (role, Rule(terms));
        if self.rules.len() < Self::MOST && !self.rules.contains(&rule) && self.matcher.finds(&rule.1) {
            self.rules.push(rule);
        }
    }

    fn add_each<'n>(&mut self, role: Role, names: impl Iterator<Item = &'n String>, term: impl Fn(String) -> Term) {
        for name in BTreeSet::from_iter(names).into_iter().take(Self::MOST) {
            self.add(role, vec![term(name.clone())]);
        }
    }

    fn layers(&mut self, role: Role, is_wanted: impl Fn(&Layer) -> bool) {
        self.add_each(role, self.level.layers.iter().filter(|it| is_wanted(it)).map(|layer| &layer.name), Term::Layer);
    }

    fn properties(&mut self, role: Role, stems: &[&str]) {
        let names = self.census.properties.keys().filter(|name| is(name, stems));
        self.add_each(role, names, |name| Term::Property(name, None));
    }

    fn values(&mut self, role: Role, stems: &[&str]) {
        let names = self.census.values.keys().map(|(_, name)| name).chain(self.census.value_groups.keys());
        self.add_each(role, names.filter(|name| is(name, stems)), Term::Value);
    }

    fn types(&mut self, role: Role, stems: &[&str]) {
        let census = self.census;
        self.values(role, stems);
        self.add_each(role, census.classes.keys().filter(|name| is(name, stems)), Term::Class);
        self.add_each(role, census.tags.keys().filter(|name| is(name, stems)), Term::Tag);
        self.add_each(role, census.entities.keys().filter(|name| is(name, stems)), Term::Entity);
    }

    /// A floor tile may be something to walk over, but a shape drawn and called a floor is something to stand on.
    fn classes_of_shapes(&mut self, stems: &[&str]) {
        let is_tile_class = |name: &String| self.level.tiles.iter().any(|tile| tile.class == *name);
        let names = self.census.classes.keys().filter(|name| is(name, stems)).take(Self::MOST);
        self.add_each(Role::Solid, names.filter(|name| !is_tile_class(name)), Term::Class);
    }

    /// A new IntGrid layer has one value, 1, with no name, and many projects leave it at that.
    fn unnamed_first_value(&mut self) {
        let level = self.level;
        let has_it = |layer: &&Layer| level.census([*layer]).values.contains_key(&(1, String::new()));
        if let Some(layer) = level.layers.iter().rev().find(has_it) {
            self.add(Role::Solid, vec![Term::Layer(layer.name.clone()), Term::Value("1".into())]);
        }
    }
}

fn type_names(census: &Census) -> impl Iterator<Item = &String> {
    let counts = [&census.classes, &census.value_groups, &census.tags, &census.entities];
    counts.into_iter().flat_map(|names| names.keys()).chain(census.values.keys().map(|(_, name)| name))
}

/// A name's letters in lower case, in the singular: "One-way platforms 2" gives "onewayplatform".
fn stem(name: &str) -> String {
    let mut letters: String = name.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect();
    if letters.ends_with('s') {
        letters.pop();
    }
    letters
}

fn is(name: &str, stems: &[&str]) -> bool {
    stems.contains(&&*stem(name))
}
