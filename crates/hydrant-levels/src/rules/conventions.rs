//! Guesses from the names that people usually give things. `docs/levels.md` lists them.

use std::collections::BTreeSet;

use super::rule::{Role, Rule, Rules, Term};
use super::words::*;
use super::{Census, Item, Matcher, View};
use crate::model::{Format, Layer, LayerKind, Level, Orientation};

const MARKS: [(Role, &[&str]); 3] = [(Role::OneWay, ONE_WAY), (Role::Sensor, SENSOR), (Role::Sensor, HAZARD)];

impl Level {
    /// The rules that the level's names suggest. They may be none, and each of them matches something in the
    /// level or its tilesets.
    pub fn conventions(&self) -> Rules {
        let census = self.census(&self.layers);
        let mut guess = Guess::new(self, &census);
        guess.solids();
        for (role, stems) in MARKS {
            let is_wanted = |name: &str| is(name, stems);
            guess.add_each(role, guess.properties(is_wanted));
            guess.add_each(role, guess.layers(|layer| is_wanted(&layer.name)));
            guess.add_each(role, guess.types(is_wanted));
        }
        guess.add_each(Role::Sensor, guess.values(|name| is(name, LIQUID)));
        guess.hazards_among_walls();
        guess.unplaced_tiles();
        guess.rules.into_iter().collect()
    }

    /// In a top-down map, the ground is what one walks on, and lies everywhere.
    fn is_mostly_filled(&self, layer: &Layer) -> bool {
        let room = layer.room.map_or(self.bounds, |room| self.rooms[room].bounds);
        let cell = layer.sheets.first().map_or(0.0, |sheet| sheet.layout.cell.x * sheet.layout.cell.y);
        layer.cell_count() as f64 * cell > 0.75 * room.width * room.height
    }
}

struct Guess<'a> {
    level: &'a Level,
    census: &'a Census,
    matcher: Matcher<'a>,
    /// What is never solid: it has a property that says so.
    open: Vec<Term>,
    /// What never blocks at all.
    spawns: Vec<Term>,
    rules: Vec<(Role, Rule)>,
}

/// Trying a rule takes a pass over the level, and a guess with more rules than this is no use to anyone.
const MOST: usize = 100;

/// In order, and each once.
fn terms<'n>(names: impl Iterator<Item = &'n String>, term: impl Fn(String) -> Term) -> Vec<Term> {
    BTreeSet::from_iter(names).into_iter().take(MOST).cloned().map(term).collect()
}

impl<'a> Guess<'a> {
    fn new(level: &'a Level, census: &'a Census) -> Self {
        let mut guess = Self {
            level,
            census,
            matcher: Matcher::new(level),
            open: Vec::new(),
            spawns: Vec::new(),
            rules: Vec::new(),
        };
        (guess.open, guess.spawns) = (guess.property_values(says_open), guess.spawns());
        guess
    }

    fn solids(&mut self) {
        let level = self.level;
        let is_solid = |name: &str| is(name, SOLID);
        let mut marks = self.properties(is_solid);
        marks.retain(|mark| !self.leaves_it_to_a_member(mark));
        self.add_each(Role::Solid, marks);
        self.add_each(
            Role::Solid,
            self.property_values(|path, value| is(member(path), &["bodytype"]) && value == "static"),
        );
        // Where properties say what blocks, a tile's shapes may be only a hit box.
        let is_marked = !self.rules.is_empty();
        let is_denied = |stem: &str| {
            stem.starts_with("no") || ["nocoll", "noncoll", "withoutcoll"].iter().any(|it| stem.contains(it))
        };
        let named_for_it = self.layers(|layer| {
            let stem = stem(&layer.name);
            SOLID.contains(&&*stem) || (stem.contains("collision") && !is_denied(&stem))
        });
        self.add_each(Role::Solid, named_for_it);
        self.add_each(Role::Solid, self.types(is_solid));
        if !is_marked {
            self.add(Role::Solid, vec![Term::Shapes]);
            // A layer of walls in LDtk is usually art, painted from an IntGrid.
            let has_values = !self.census.values.is_empty();
            let walls = self.layers(|layer| is(&layer.name, WALL) && (layer.kind == LayerKind::Values || !has_values));
            self.add_each(Role::Solid, walls);
            self.add_each(Role::Solid, self.types(|name| is(name, WALL)));
            if level.view() != Some(View::TopDown) {
                self.add_each(Role::Solid, self.classes_of_shapes(GROUND));
            }
        }
        // Nobody sees diamonds or hexagons from the side, so their ground is for walking on.
        if self.rules.is_empty() && level.orientation == Orientation::Orthogonal {
            self.add_each(Role::Solid, self.layers(|layer| is(&layer.name, GROUND) && !level.is_mostly_filled(layer)));
        }
        if self.rules.is_empty() {
            self.add_each(Role::Solid, self.values(|name| is(name, GROUND)));
            self.unnamed_first_value();
        }
    }

    fn hazards_among_walls(&mut self) {
        let is_harmful = |name: &str| has_word(name, HARMFUL) && !has_word(name, SUFFERS) || is(name, &["lava"]);
        let mut marks = [self.properties(is_harmful), self.types(is_harmful)].concat();
        marks.extend(self.layers(|layer| is_harmful(&layer.name)));
        marks.extend(self.names(|name| is_harmful(name) || is(name, HAZARD)));
        for mark in marks {
            let (rule, rules) = (Rule(vec![mark]), self.rules.iter().cloned().collect::<Rules>());
            let blocks = |(item, shape)| self.matcher.role(&rules, &item, shape).is_some_and(|it| it != Role::Sensor);
            if self.matcher.chosen(&rule).any(blocks) {
                self.add(Role::Sensor, rule.0);
            }
        }
    }

    /// Planks and spikes that no cell holds yet. Set in a layer of walls, they would otherwise be walls.
    fn unplaced_tiles(&mut self) {
        let mut found = BTreeSet::new();
        for item in Item::in_tilesets(self.level).filter(|_| !self.rules.is_empty()) {
            let Some((class, properties)) = item.class_and_properties() else { continue };
            let switches = self.level.spellings(properties).into_iter().filter(|(_, value)| value == "true");
            for (role, stems) in MARKS {
                found.extend(is(class, stems).then(|| (role, Term::Class(class.to_owned()))));
                let paths = switches.clone().map(|(path, _)| path).filter(|path| is(member(path), stems));
                found.extend(paths.map(|path| (role, Term::Property(path, None))));
            }
        }
        let unplaced = found.into_iter().map(|(role, term)| (role, Rule(vec![term]))).take(MOST - self.rules.len());
        self.rules
            .extend(unplaced.filter(|(_, rule)| !self.matcher.finds(rule) && self.matcher.finds_in_tilesets(rule)));
    }

    /// Adds a rule, less whatever it would choose that must not take this role.
    fn add(&mut self, role: Role, terms: Vec<Term>) {
        if self.rules.len() == MOST {
            return;
        }
        let mut rule = Rule(terms);
        let exceptions = match role {
            Role::Solid => [&self.spawns[..], &self.open],
            Role::OneWay => [&self.spawns[..], &[]],
            Role::Sensor => [&[][..], &[]],
        };
        // `hazard=None` is no hazard.
        let is_the_mark = |path: &str| matches!(&rule.0[..], [Term::Property(name, None)] if name == path);
        let denials = self.property_values(|path, value| role != Role::Solid && is_the_mark(path) && is(value, NO));
        for exception in exceptions.into_iter().flatten().chain(&denials) {
            if self.matcher.chosen(&rule).any(|(item, shape)| self.matcher.holds(exception, &item, shape)) {
                rule.0.push(exception.clone().negated());
            }
        }
        if self.matcher.finds(&rule) && !self.rules.iter().any(|known| known.0 == role && known.1 == rule) {
            self.rules.push((role, rule));
        }
    }

    fn add_each(&mut self, role: Role, terms: Vec<Term>) {
        terms.into_iter().for_each(|term| self.add(role, vec![term]));
    }

    fn layers(&self, is_wanted: impl Fn(&Layer) -> bool) -> Vec<Term> {
        terms(self.level.layers.iter().filter(|layer| is_wanted(layer)).map(|layer| &layer.name), Term::Layer)
    }

    fn names(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Term> {
        // An entity's name is its type.
        let objects = self.level.objects.iter().filter(|_| self.level.format == Format::Tiled);
        terms(objects.map(|object| &object.name).filter(|name| is_wanted(name)), Term::Name)
    }

    fn properties(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Term> {
        terms(self.census.properties.keys().filter(|path| is_wanted(member(path))), |path| Term::Property(path, None))
    }

    fn property_values(&self, is_wanted: impl Fn(&str, &str) -> bool) -> Vec<Term> {
        let all =
            self.census.properties.iter().flat_map(|(path, values)| values.keys().map(move |value| (path, value)));
        let wanted = all.filter(|(path, value)| is_wanted(path, value)).take(MOST);
        wanted.map(|(path, value)| Term::Property(path.clone(), Some(value.clone()))).collect()
    }

    fn values(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Term> {
        let names = self.census.values.keys().map(|(_, name)| name).chain(self.census.value_groups.keys());
        terms(names.filter(|name| is_wanted(name)), Term::Value)
    }

    fn types(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Term> {
        let Census { classes, tags, entities, .. } = self.census;
        let says_what_it_is = |path: &str| has_word(member(path), SORT) || is(member(path), SOLID);
        let each_kind = [
            self.values(&is_wanted),
            terms(classes.keys().filter(|name| is_wanted(name)), Term::Class),
            terms(tags.keys().filter(|name| is_wanted(name)), Term::Tag),
            terms(entities.keys().filter(|name| is_wanted(name)), Term::Entity),
            self.property_values(|path, value| says_what_it_is(path) && !value.starts_with('{') && is_wanted(value)),
        ];
        each_kind.concat()
    }

    /// A floor tile may be something to walk over, but a shape drawn and called a floor is something to stand on.
    fn classes_of_shapes(&self, stems: &[&str]) -> Vec<Term> {
        let is_tile_class = |name: &String| self.level.tiles.iter().any(|tile| tile.class == *name);
        let names = self.census.classes.keys().filter(|name| is(name, stems)).take(MOST);
        terms(names.filter(|name| !is_tile_class(name)), Term::Class)
    }

    /// The level's spawn point, and any others beside it.
    fn spawns(&self) -> Vec<Term> {
        let Some(spawn) = self.level.spawn() else { return Vec::new() };
        let is_a_spawn = |name: &str| {
            let is_its_name = name == spawn.name || name == spawn.class;
            is(name, PLAYER) || (is(name, START) && (is_its_name || stem(name).contains("spawn")))
        };
        let Census { classes, entities, .. } = self.census;
        let each_kind = [
            terms(classes.keys().filter(|name| is_a_spawn(name)), Term::Class),
            terms(entities.keys().filter(|name| is_a_spawn(name)), Term::Entity),
            self.names(is_a_spawn),
        ];
        if is_a_spawn(&spawn.name) || is_a_spawn(&spawn.class) {
            return each_kind.concat();
        }
        vec![Term::Layer(self.level.layers[spawn.layer].name.clone())]
    }

    /// A map saves only the members that were changed. So if `collision.solid` is only ever saved as true, it is false
    /// in every `collision` that lacks it.
    fn leaves_it_to_a_member(&self, mark: &Term) -> bool {
        let Term::Property(name, _) = mark else { return false };
        let start = format!("{name}.");
        let members = self.census.properties.range(start.clone()..).take_while(|(path, _)| path.starts_with(&start));
        let mut switches = members.filter(|(path, _)| is(member(path), SOLID));
        switches.any(|(_, values)| values.keys().all(|value| !is_false(value)))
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
