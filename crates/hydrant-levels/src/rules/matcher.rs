use std::collections::HashSet;

use super::Item;
use super::rule::{Role, Rule, Rules, Term};
use crate::error::{Error, ErrorKind, Result, Warnings, listing};
use crate::model::{Format, Level, TileShape, Value, find_property};

/// Applies rules to one level.
#[derive(Clone, Copy)]
pub(crate) struct Matcher<'a> {
    level: &'a Level,
}

impl<'a> Matcher<'a> {
    pub fn new(level: &'a Level) -> Self {
        Self { level }
    }

    pub fn role(&self, rules: &Rules, item: &Item, shape: Option<&TileShape>) -> Option<Role> {
        rules.iter().filter(|(_, rule)| self.chooses(rule, item, shape)).map(|(role, _)| role).max()
    }

    /// Whether a rule chooses anything that could block.
    pub(super) fn finds(&self, rule: &Rule) -> bool {
        self.chosen(rule).next().is_some()
    }

    /// Whether a rule picks tiles by their own marks, and a tileset has one. A game may set that in a cell later.
    pub(super) fn finds_in_tilesets(&self, rule: &Rule) -> bool {
        matches!(rule.0.first(), Some(Term::Class(_) | Term::Property(..)))
            && Item::in_tilesets(self.level).any(|item| self.chooses(rule, &item, None))
    }

    /// The things that could block and that a rule chooses.
    pub(super) fn chosen(self, rule: &Rule) -> impl Iterator<Item = (Item<'a>, Option<&'a TileShape>)> {
        let parts = self.items().flat_map(|item| item.parts().map(move |(shape, _)| (item, shape)));
        parts.filter(move |(item, shape)| self.chooses(rule, item, *shape))
    }

    /// A misspelled name after `not:` leaves nothing out, so its rule still matches.
    pub fn warn_of_idle_terms(&self, rules: &Rules, warnings: &mut Warnings) {
        for (_, rule) in rules.iter().filter(|_| !rules.may_match_nothing) {
            for term in &rule.0 {
                if let Term::Not(negated) = term
                    && !self.finds(&Rule(vec![(**negated).clone()]))
                {
                    warnings.add(format_args!("in the rule \"{rule}\", \"{term}\" leaves nothing out"));
                }
            }
        }
    }

    pub fn check(&self, rules: &Rules) -> Result<()> {
        let is_used = |role, rule| self.finds(rule) || role != Role::Solid && self.finds_in_tilesets(rule);
        let Some((_, rule)) = rules.iter().find(|&(role, rule)| !rules.may_match_nothing && !is_used(role, rule))
        else {
            return Ok(());
        };
        let verdict = match self.items().any(|item| self.chooses(rule, &item, None)) {
            true => "matches only points and text, which cannot block",
            false => "matches nothing",
        };
        let mut seen = HashSet::new();
        let (filled, empty): (Vec<_>, Vec<_>) =
            self.level.layers.iter().partition(|layer| Item::on_layer(self.level, layer).next().is_some());
        let mut cause = format!("the rule {:?} {verdict}. The level has:", rule.to_string());
        for (title, layers) in [("layers", filled), ("layers with no tiles or objects", empty)] {
            let paths = layers.iter().filter(|layer| seen.insert(&layer.path)).map(|layer| format!("{:?}", layer.path));
            let paths = listing(paths);
            if !paths.is_empty() || title == "layers" {
                cause += &format!("\n  {title}: {}", if paths.is_empty() { "none" } else { &paths });
            }
        }
        cause.extend(self.level.census(&self.level.layers).to_string().lines().map(|line| format!("\n  {line}")));
        Err(self.level.blame(Error::new(ErrorKind::NoMatch, cause)))
    }

    fn items(self) -> impl Iterator<Item = Item<'a>> {
        self.level.layers.iter().flat_map(move |layer| Item::on_layer(self.level, layer))
    }

    fn chooses(&self, rule: &Rule, item: &Item, shape: Option<&TileShape>) -> bool {
        // `layer=` on an IntGrid means its values, not the art that the editor paints over them.
        let reaches_decoration = || rule.0.iter().any(|term| matches!(term, Term::Tag(_) | Term::Property(..)));
        (!item.is_decoration || reaches_decoration()) && rule.0.iter().all(|term| self.holds(term, item, shape))
    }

    pub(super) fn holds(&self, term: &Term, item: &Item, shape: Option<&TileShape>) -> bool {
        let layer = item.layer;
        let of_shape = shape.map(|shape| (&*shape.class, &shape.properties));
        let nearest_first = [of_shape, item.class_and_properties(), Some((&layer.class, &layer.properties))];
        let mut owners = nearest_first.into_iter().flatten();
        match term {
            Term::Layer(name) if self.level.layer_names.contains(&**name) => layer.name == *name || layer.path == *name,
            Term::Layer(name) => layer.groups.contains(name),
            Term::Class(name) => owners.any(|(class, _)| class == name) || layer.group_classes.contains(name),
            Term::Property(name, spelling) => {
                owners.find_map(|(_, properties)| find_property(properties, name)).is_some_and(|value| {
                    spelling.as_ref().map_or_else(|| value.is_on(), |text| self.has(name, value, text))
                })
            }
            Term::Shapes => !item.shapes().is_empty(),
            Term::Value(name) => item.value().is_some_and(|value| {
                name.parse() == Ok(value.number) || value.class == *name || value.tags.contains(name)
            }),
            Term::Tag(name) => item.tags().contains(name),
            Term::Entity(name) => self.level.format == Format::Ldtk && item.object.is_some_and(|it| it.class == *name),
            Term::Tile(first, last) => item.tile.is_some_and(|tile| (*first..=*last).contains(&tile.number)),
            Term::Name(name) => item.object.is_some_and(|object| object.name == *name),
            Term::Not(term) => !self.holds(term, item, shape),
        }
    }

    /// Whether a property's value is what a rule spells, or is an enum with that name among its flags.
    fn has(&self, path: &str, value: &Value, spelling: &str) -> bool {
        value.is_spelled(spelling) || self.level.enums.names(path, value).is_some_and(|names| names.contains(&spelling))
    }
}
