//! The report for people.

use super::Report;
use hydrant_levels::{Format, Layer, LayerKind, Level, Orientation, Rules};
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

pub fn write(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let level = &report.level;
    let (bounds, tile) = (level.bounds(), level.tile_size());
    let format = match (level.format(), level.orientation()) {
        (Format::Ldtk, _) => "an LDtk project".to_owned(),
        _ if !level.level_names().is_empty() => "a Tiled world".to_owned(),
        (_, Orientation::Orthogonal) => "a Tiled map".to_owned(),
        (_, orientation) => format!("a Tiled map ({orientation})"),
    };
    let rounded = |pixels: f64| (pixels * 100.0).round() / 100.0;
    write!(out, "{}: {format}, {} by {} pixels", report.file(), rounded(bounds.width), rounded(bounds.height))?;
    writeln!(out, " from ({}, {}), with tiles of {} by {}", rounded(bounds.x), rounded(bounds.y), tile.x, tile.y)?;
    if !level.level_names().is_empty() {
        let names: Vec<String> = level.level_names().iter().map(|name| name.escape_debug().to_string()).collect();
        writeln!(out, "Levels ({} of {} loaded): {}", level.rooms().len(), names.len(), names.join(", "))?;
    }

    let is_project = |file: &&PathBuf| file.extension().is_some_and(|extension| extension == "tiled-project");
    for project in level.files().iter().filter(is_project) {
        writeln!(out, "Project: {}", project.display())?;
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
    write_left_out(report, out)?;
    level.spawn().into_iter().try_for_each(|spawn| writeln!(out, "Spawn point: {spawn}"))
}

fn write_left_out(report: &Report, out: &mut impl Write) -> io::Result<()> {
    const MOST: usize = 20;
    let left_out = report.level.left_out(&report.rules);
    if !left_out.is_empty() {
        writeln!(out, "Left out of layers that have solids. To make them block, add to the rules above:")?;
    }
    for each in left_out.iter().take(MOST) {
        let option = Rules::new().with(each.role, each.rule.clone()).to_string();
        let shown: String = option.chars().map(|c| if c.is_control() { '?' } else { c }).collect();
        writeln!(out, "  {shown}  ({})", counted(each.cells, "cell"))?;
    }
    match left_out.len().saturating_sub(MOST) {
        0 => Ok(()),
        more => writeln!(out, "  and {more} more, which --json lists"),
    }
}

/// By the index of the first of each. A layer is listed once for all the levels that have it.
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
