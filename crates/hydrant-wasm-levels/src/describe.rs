//! A level as JSON, in the shapes that `js/src/levels/types.ts` declares.

use hydrant::{Rect, Vector};
use hydrant_levels::{Census, Layer, LeftOut, Level, Object, Placed, Properties, Role, Rules, Source, TileType, View};
use serde_json::{Map, Value};
use std::fmt::{Debug, Display};

pub const ROLES: [(Role, &str); 3] = [(Role::Solid, "solid"), (Role::OneWay, "oneWay"), (Role::Sensor, "sensor")];

/// Like `json!`, but it leaves out what is null, and compiles to far less.
macro_rules! record {
    ($($key:ident: $value:expr),* $(,)?) => {
        record(&mut [$((stringify!($key), Value::from($value))),*])
    };
}

fn record(fields: &mut [(&str, Value)]) -> Value {
    fields.iter_mut().filter(|(_, value)| !value.is_null()).map(|(key, value)| (*key, value.take())).collect()
}

fn list<T>(items: impl IntoIterator<Item = T>, describe: impl Fn(T) -> Value) -> Value {
    items.into_iter().map(describe).collect()
}

fn text(value: impl Display) -> Value {
    value.to_string().into()
}

fn variant(value: impl Debug) -> String {
    format!("{value:?}").to_lowercase()
}

fn role(role: Role) -> Option<&'static str> {
    ROLES.iter().find(|named| named.0 == role).map(|named| named.1)
}

fn vector(Vector { x, y }: Vector) -> Value {
    record! { x: x, y: y }
}

pub fn rect(Rect { x, y, width, height }: Rect) -> Value {
    record! { x: x, y: y, width: width, height: height }
}

fn color([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn properties(properties: &Properties) -> Value {
    properties.iter().map(|(name, value)| (name.as_str(), property(value))).collect()
}

fn property(value: &hydrant_levels::Value) -> Value {
    use hydrant_levels::Value::{Bool, List, Map, Number};
    match value {
        Bool(flag) => (*flag).into(),
        Number(number) => (*number).into(),
        List(items) => list(items, property),
        Map(members) => properties(members),
        other => text(other),
    }
}

fn object_index(level: &Level, object: &Object) -> Option<usize> {
    level.objects().element_offset(object)
}

pub fn level(level: &Level) -> Value {
    record! {
        format: variant(level.format()),
        orientation: text(level.orientation()),
        bounds: rect(level.bounds()),
        tileSize: vector(level.tile_size()),
        background: level.background().map(color),
        properties: properties(level.properties()),
        layers: list(level.layers(), |it| layer(level, it)),
        objects: list(level.objects(), object),
        rooms: list(level.rooms(), |it| record! {
            name: &*it.name, bounds: rect(it.bounds), properties: properties(&it.properties),
        }),
        levelNames: list(level.level_names(), text),
        files: list(level.files(), |path| text(path.display())),
        images: list(level.images(), |it| record! { path: text(it.path.display()), transparent: it.transparent.map(color) }),
        warnings: list(level.warnings(), text),
        spawn: level.spawn().and_then(|it| object_index(level, it)),
        view: level.view().map(|view| if view == View::Side { "side" } else { "topDown" }),
    }
}

fn layer(level: &Level, layer: &Layer) -> Value {
    record! {
        name: &*layer.name,
        path: &*layer.path,
        kind: variant(layer.kind),
        class: &*layer.class,
        properties: properties(&layer.properties),
        visible: layer.visible,
        room: layer.room,
        cellCount: layer.cell_count(),
        bounds: level.layer_bounds(layer).map(rect),
    }
}

fn object(object: &Object) -> Value {
    record! {
        id: &*object.id,
        name: &*object.name,
        class: &*object.class,
        tags: list(&object.tags, text),
        properties: properties(&object.properties),
        kind: variant(object.kind),
        position: vector(object.position),
        rotation: object.rotation,
        bounds: rect(object.bounds),
        points: list(object.points(), vector),
        layer: object.layer,
    }
}

fn tile(tile: &TileType) -> Value {
    record! {
        number: tile.number,
        id: tile.id,
        tileset: tile.tileset.as_deref(),
        class: &*tile.class,
        tags: list(&tile.tags, text),
        properties: properties(&tile.properties),
        shapeCount: tile.shape_count(),
    }
}

pub fn source(level: &Level, source: &Source) -> Value {
    record! {
        role: role(source.role),
        layer: level.layers().element_offset(source.layer),
        object: source.object.and_then(|it| object_index(level, it)),
        tile: source.tile.map(tile),
    }
}

pub fn placed(placed: &Placed) -> Value {
    record! {
        tallies: list(placed.tallies(), |it| record! {
            layer: it.layer, role: role(it.role), cells: it.cells, objects: it.objects,
        }),
        warnings: list(placed.warnings(), text),
    }
}

pub fn rules(rules: &Rules) -> Value {
    let of = |role| list(rules.iter().filter(|rule| rule.0 == role), |rule| text(rule.1));
    ROLES.into_iter().map(|(role, name)| (name, of(role))).collect()
}

pub fn left_out(all: &[LeftOut]) -> Value {
    list(all, |it| record! { rule: text(&it.rule), role: role(it.role), cells: it.cells })
}

pub fn census(census: &Census) -> Value {
    let counts = |counts: &std::collections::BTreeMap<String, usize>| -> Value {
        counts.iter().map(|(name, &count)| (name.as_str(), count)).collect()
    };
    record! {
        classes: counts(&census.classes),
        properties: census.properties.iter().map(|(name, values)| (name.clone(), counts(values))).collect::<Map<_, _>>(),
        withShapes: census.with_shapes,
        values: list(&census.values, |((number, name), &count)| record! { number: *number, name: &**name, count: count }),
        valueGroups: counts(&census.value_groups),
        tags: counts(&census.tags),
        entities: counts(&census.entities),
        tiles: census.tiles.iter().map(|(id, &count)| (id.to_string(), Value::from(count))).collect::<Map<_, _>>(),
    }
}

pub fn error(error: &hydrant_levels::Error) -> Value {
    let mut kind = format!("{:?}", error.kind());
    kind[..1].make_ascii_lowercase();
    let file = error.file().map(|file| text(file.display()));
    record! { message: text(error), kind: kind, file: file, line: error.line() }
}
