//! The report for programs.

use super::Report;
use hydrant::Rect;
use hydrant_levels::{Layer, Level, Object, Properties, Value};
use serde_json::{Value as Json, json};
use std::io::{self, Write};

pub fn write(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let Report { level, placed, .. } = report;
    let rooms = level.rooms().iter().map(
        |room| json!({ "name": room.name, "bounds": rect(room.bounds), "properties": properties(&room.properties) }),
    );
    let rules = report.rules.iter().map(|(role, rule)| json!({ "role": role.to_string(), "rule": rule.to_string() }));
    let blocking = placed.tallies().iter().map(|tally| {
        json!({ "layer": tally.layer, "role": tally.role.to_string(), "cells": tally.cells, "objects": tally.objects })
    });
    let left_out = level.left_out(&report.rules);
    let left_out = left_out
        .iter()
        .map(|it| json!({ "role": it.role.to_string(), "rule": it.rule.to_string(), "cells": it.cells }));
    let head = json!({
        "format": format!("{:?}", level.format()).to_lowercase(),
        "orientation": level.orientation().to_string(),
        "files": Json::from_iter(level.files().iter().map(|file| file.display().to_string())),
        "bounds": rect(level.bounds()),
        "tile_size": <[f64; 2]>::from(level.tile_size()),
        "properties": properties(level.properties()),
        "level_names": level.level_names(),
        "rooms": Json::from_iter(rooms),
        "spawn": level.spawn().map(object),
        "rules": Json::from_iter(rules),
        "rules_are_guessed": report.is_guessed,
        "blocking": Json::from_iter(blocking),
        "left_out": Json::from_iter(left_out),
        "bodies": placed.bodies().count(),
        "warnings": Json::from_iter(placed.warnings().iter().map(ToString::to_string)),
    });
    writeln!(out, "{{")?;
    for (key, value) in head.as_object().into_iter().flatten() {
        writeln!(out, "\"{key}\": {value},")?;
    }
    write_list(out, "layers", level.layers().iter().map(|each| layer(level, each)))?;
    writeln!(out, ",")?;
    write_list(out, "objects", level.objects().iter().map(object))?;
    writeln!(out, "\n}}")
}

/// An entry to a line, and one at a time: as a single tree, a large level's objects would take gigabytes.
fn write_list(out: &mut impl Write, key: &str, entries: impl Iterator<Item = Json>) -> io::Result<()> {
    write!(out, "\"{key}\": [")?;
    for (index, entry) in entries.enumerate() {
        write!(out, "{}\n  {entry}", if index == 0 { "" } else { "," })?;
    }
    write!(out, "\n]")
}

fn layer(level: &Level, layer: &Layer) -> Json {
    let census = level.census([layer]);
    let values =
        census.values.iter().map(|((value, name), cells)| json!({ "value": value, "name": name, "cells": cells }));
    json!({
        "name": layer.name,
        "path": layer.path,
        "kind": format!("{:?}", layer.kind).to_lowercase(),
        "class": layer.class,
        "properties": properties(&layer.properties),
        "visible": layer.visible,
        "room": layer.room,
        "bounds": level.layer_bounds(layer).map(rect),
        "cells": layer.cell_count(),
        "objects": layer.objects.len(),
        "counts": {
            "classes": census.classes,
            "properties": census.properties,
            "with_shapes": census.with_shapes,
            "values": Json::from_iter(values),
            "value_groups": census.value_groups,
            "tags": census.tags,
            "entities": census.entities,
            "tiles": census.tiles,
        },
    })
}

fn object(object: &Object) -> Json {
    json!({
        "id": object.id,
        "name": object.name,
        "class": object.class,
        "tags": object.tags,
        "kind": object.kind.to_string(),
        "layer": object.layer,
        "position": <[f64; 2]>::from(object.position),
        "rotation": object.rotation,
        "bounds": rect(object.bounds),
        "properties": properties(&object.properties),
    })
}

fn rect(Rect { x, y, width, height }: Rect) -> Json {
    json!({ "x": x, "y": y, "width": width, "height": height })
}

fn properties(properties: &Properties) -> Json {
    properties.iter().map(|(name, each)| (name.clone(), value(each))).collect()
}

fn value(of: &Value) -> Json {
    match of {
        Value::Bool(flag) => json!(flag),
        Value::Number(number) => json!(number),
        Value::List(items) => items.iter().map(value).collect(),
        Value::Map(members) => properties(members),
        text => json!(text.to_string()),
    }
}
