use std::collections::HashSet;

use super::rule::{Role, Rule, Rules, Term};
use crate::error::{Error, ErrorKind, Result, listing};
use crate::model::{Affine, Figure, Format, Layer, Level, Object, Properties, Sheet, Stamp, TileShape, TileType};

/// What rules are asked about: an object, or a tile wherever one layer has it.
#[derive(Clone, Copy)]
pub(crate) struct Item<'a> {
    pub layer: &'a Layer,
    pub object: Option<&'a Object>,
    pub tile: Option<&'a TileType>,
    /// From the tile's pixels to the level's, or to the cell's.
    transform: Affine,
    pub is_decoration: bool,
    pub count: usize,
}

impl<'a> Item<'a> {
    pub fn of_stamp(level: &'a Level, layer: &'a Layer, sheet: &Sheet, stamp: &Stamp) -> Self {
        let (tile, is_decoration) = (Some(&level.tiles[stamp.tile]), sheet.is_decoration);
        Self { layer, object: None, tile, transform: stamp.transform, is_decoration, count: stamp.count }
    }

    pub fn of_object(level: &'a Level, object: &'a Object) -> Self {
        Self {
            layer: &level.layers[object.layer],
            object: Some(object),
            tile: object.tile.map(|(tile, _)| &level.tiles[tile]),
            transform: object.tile.map_or(Affine::IDENTITY, |(_, transform)| transform),
            is_decoration: false,
            count: 1,
        }
    }

    pub fn on_layer(level: &'a Level, layer: &'a Layer) -> impl Iterator<Item = Self> {
        let stamps = layer.sheets.iter().flat_map(|sheet| sheet.stamps.iter().map(move |stamp| (sheet, stamp)));
        let cells = stamps.map(|(sheet, stamp)| Self::of_stamp(level, layer, sheet, stamp));
        cells.chain(level.objects[layer.objects.clone()].iter().map(|object| Self::of_object(level, object)))
    }

    pub fn shapes(&self) -> &'a [TileShape] {
        self.tile.map_or(&[], |tile| &tile.shapes)
    }

    /// What it would block with: its tile's collision shapes if there are any, or else its whole outline.
    pub fn parts(self) -> impl Iterator<Item = (Option<&'a TileShape>, Figure)> {
        let whole = match (self.object, self.tile) {
            _ if !self.shapes().is_empty() => None,
            (Some(object), _) => object.figure.clone(),
            (None, tile) => tile.map(|tile| tile.whole().then(self.transform)),
        };
        let shapes = self.shapes().iter().map(move |shape| (Some(shape), shape.figure.then(self.transform)));
        shapes.chain(whole.map(|figure| (None, figure)))
    }

    /// An object has taken its tile's class and properties already.
    pub fn class_and_properties(&self) -> Option<(&'a str, &'a Properties)> {
        let of_object = self.object.map(|object| (&*object.class, &object.properties));
        of_object.or(self.tile.map(|tile| (&*tile.class, &tile.properties)))
    }

    pub fn value(&self) -> Option<&'a TileType> {
        self.tile.filter(|tile| tile.tileset.is_none())
    }

    pub fn tags(&self) -> &'a [String] {
        match (self.object, self.tile) {
            (Some(object), _) => &object.tags,
            (None, Some(tile)) if self.value().is_none() => &tile.tags,
            _ => &[],
        }
    }
}

/// Applies rules to one level.
pub(crate) struct Matcher<'a> {
    level: &'a Level,
    layer_names: HashSet<&'a str>,
}

impl<'a> Matcher<'a> {
    pub fn new(level: &'a Level) -> Self {
        Self { level, layer_names: level.layers.iter().flat_map(|layer| [&*layer.name, &layer.path]).collect() }
    }

    pub fn role(&self, rules: &Rules, item: &Item, shape: Option<&TileShape>) -> Option<Role> {
        rules.iter().filter(|(_, rule)| self.chooses(rule, item, shape)).map(|(role, _)| role).max()
    }

    /// Whether a rule chooses anything that could block.
    pub(super) fn finds(&self, rule: &Rule) -> bool {
        self.items().any(|item| item.parts().any(|(shape, _)| self.chooses(rule, &item, shape)))
    }

    pub fn check(&self, rules: &Rules) -> Result<()> {
        let Some((_, rule)) = rules.iter().find(|(_, rule)| !rules.may_match_nothing && !self.finds(rule)) else {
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

    fn items(&self) -> impl Iterator<Item = Item<'a>> {
        self.level.layers.iter().flat_map(|layer| Item::on_layer(self.level, layer))
    }

    fn chooses(&self, rule: &Rule, item: &Item, shape: Option<&TileShape>) -> bool {
        // `layer=` on an IntGrid means its values, not the art that the editor paints over them.
        let reaches_decoration = || rule.0.iter().any(|term| matches!(term, Term::Tag(_) | Term::Property(..)));
        (!item.is_decoration || reaches_decoration()) && rule.0.iter().all(|term| self.holds(term, item, shape))
    }

    fn holds(&self, term: &Term, item: &Item, shape: Option<&TileShape>) -> bool {
        let layer = item.layer;
        let of_shape = shape.map(|shape| (&*shape.class, &shape.properties));
        let nearest_first = [of_shape, item.class_and_properties(), Some((&layer.class, &layer.properties))];
        let mut owners = nearest_first.into_iter().flatten();
        match term {
            Term::Layer(name) if self.layer_names.contains(&**name) => layer.name == *name || layer.path == *name,
            Term::Layer(name) => layer.groups.contains(name),
            Term::Class(name) => owners.any(|(class, _)| class == name) || layer.group_classes.contains(name),
            Term::Property(name, spelling) => owners
                .find_map(|(_, properties)| properties.get(name))
                .is_some_and(|value| spelling.as_ref().map_or_else(|| value.is_on(), |text| value.is_spelled(text))),
            Term::Shapes => !item.shapes().is_empty(),
            Term::Value(name) => item.value().is_some_and(|value| {
                name.parse() == Ok(value.number) || value.class == *name || value.tags.contains(name)
            }),
            Term::Tag(name) => item.tags().contains(name),
            Term::Entity(name) => self.level.format == Format::Ldtk && item.object.is_some_and(|it| it.class == *name),
        }
    }
}
