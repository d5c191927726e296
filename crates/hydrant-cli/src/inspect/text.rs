//! The report for people.

use super::Report;
use hydrant_levels::{Format, Layer, LayerKind, Level};
use std::collections::BTreeMap;
use std::io::{self, Write};

pub fn write(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let level = &report.level;
    let (bounds, tile) = (level.bounds(), level.tile_size());
    let format = if level.format() == Format::Ldtk { "an LDtk project" } else { "a Tiled map" };
    write!(out, "{}: {format}, {} by {} pixels", report.file(), bounds.width, bounds.height)?;
    writeln!(out, " from ({}, {}), with tiles of {} by {}", bounds.x, bounds.y, tile.x, tile.y)?;
    if !level.level_names().is_empty() {
        let names: Vec<String> = level.level_names().iter().map(|name| name.escape_debug().to_string()).collect();
        writeln!(out, "Levels ({} of {} loaded): {}", level.rooms().len(), names.len(), names.join(", "))?;
    }

    writeln!(out, "\nLayers, from back to front:")?;
    let listed = listed_layers(level);
    for layers in listed.values() {
        let hidden = if layers.iter().any(|layer| layer.visible) { "" } else { " (hidden)" };
        writeln!(out, "  {:?}{hidden}: {}", layers[0].path, contents(level, layers))?;
        level.census(layers.iter().copied()).to_string().lines().try_for_each(|line| writeln!(out, "      {line}"))?;
    }

    match (report.is_guessed, report.rules.is_empty()) {
        (true, true) => {
            writeln!(out, "\nNo rule was given and none of the usual names is here, so nothing would block.")?;
            writeln!(out, "Say what does with --solid, as in --solid layer=NAME; --help lists the rules.")?;
        }
        (true, false) => writeln!(out, "\nNo rule was given, so the usual names picked: {}", report.rules)?,
        (false, _) => writeln!(out, "\nRules: {}", report.rules)?,
    }
    let mut totals = BTreeMap::<_, [usize; 2]>::new();
    for tally in report.placed.tallies() {
        let [cells, objects] = totals.entry((tally.role, &level.layers()[tally.layer].path)).or_default();
        (*cells, *objects) = (*cells + tally.cells, *objects + tally.objects);
    }
    for ((role, path), [cells, objects]) in totals {
        let amounts = [(cells, "cell"), (objects, "object")].into_iter().filter(|&(count, _)| count > 0);
        let amounts: Vec<String> = amounts.map(|(count, noun)| counted(count, noun)).collect();
        writeln!(out, "  {role:8} {} on {path:?}", amounts.join(" and "))?;
    }
    level.spawn().into_iter().try_for_each(|spawn| writeln!(out, "Spawn point: {spawn}"))
}

/// By the index of the first of each. An LDtk layer is listed once for all the levels that have it.
fn listed_layers(level: &Level) -> BTreeMap<usize, Vec<&Layer>> {
    let (mut listed, mut firsts) = (BTreeMap::<usize, Vec<&Layer>>::new(), BTreeMap::new());
    for (index, layer) in level.layers().iter().enumerate() {
        let first = if layer.room.is_some() { *firsts.entry(&layer.path).or_insert(index) } else { index };
        listed.entry(first).or_default().push(layer);
    }
    listed
}

fn contents(level: &Level, layers: &[&Layer]) -> String {
    let cells = layers.iter().map(|layer| layer.cell_count()).sum();
    let mut kinds = BTreeMap::<_, usize>::new();
    for object in layers.iter().flat_map(|layer| &level.objects()[layer.objects.clone()]) {
        *kinds.entry(object.kind).or_default() += 1;
    }
    match layers[0].kind {
        LayerKind::Tiles => counted(cells, "tile"),
        LayerKind::Values => counted(cells, "IntGrid cell"),
        LayerKind::Objects if kinds.is_empty() => counted(0, "object"),
        LayerKind::Objects => {
            let each: Vec<String> = kinds.iter().map(|(kind, count)| format!("{count} {kind}")).collect();
            format!("{} ({})", counted(kinds.values().sum(), "object"), each.join(", "))
        }
        _ => "a picture".into(),
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
