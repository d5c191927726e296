//! `hydrant inspect`: what a level holds, and what of it would block.

mod json;
mod text;

use crate::level_args::LevelArgs;
use crate::output::{self, Output};
use crate::svg::Picture;
use anyhow::Result;
use hydrant::{Filter, Kinds, OneWays, Rect, World};
use hydrant_levels::{Level, Loader, ObjectKind, Placed, Rules};
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Args {
    /// A Tiled map or world, or an LDtk project
    #[arg(value_name = "LEVEL")]
    file: PathBuf,
    /// Draw what would block
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Print the report as JSON, with every object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    level: LevelArgs,
}

struct Report {
    level: Level,
    rules: Rules,
    is_guessed: bool,
    world: World,
    placed: Placed,
}

pub fn run(args: &Args, out: &mut Output) -> Result<ExitCode> {
    let loader = args.level.level.iter().fold(Loader::new(), Loader::level);
    let level = args.level.project.iter().fold(loader, Loader::project).open(&args.file)?;
    let given = args.level.rules();
    let is_guessed = given.is_empty();
    let rules = if is_guessed { level.conventions() } else { given };
    let mut world = World::new();
    let placed = level.insert_into(&mut world, &rules)?;
    let report = Report { level, rules, is_guessed, world, placed };

    if let Some(file) = &args.svg {
        report.picture()?.save(file)?;
    }
    let mut out = BufWriter::new(out);
    if args.json { json::write(&report, &mut out) } else { text::write(&report, &mut out) }?;
    out.flush()?;
    report.placed.warnings().iter().for_each(|warning| output::note(format_args!("warning: {warning}")));
    Ok(ExitCode::SUCCESS)
}

impl Report {
    fn file(&self) -> String {
        self.level.files()[0].display().to_string()
    }

    fn picture(&self) -> Result<Picture> {
        let Self { level, world, placed, .. } = self;
        let bodies = placed.bodies().filter_map(|body| world.bounds(body)).reduce(Rect::union);
        let mut picture = Picture::new(bodies.into_iter().fold(level.bounds(), Rect::union), false, &self.file());
        let rooms = level.rooms().iter().map(|room| (room.bounds, &*room.name));
        for (bounds, name) in rooms.chain(level.rooms().is_empty().then_some((level.bounds(), "the map's edge"))) {
            let (min, max) = (bounds.min(), bounds.max());
            picture.path(&[min, [max.x, min.y].into(), max, [min.x, max.y].into(), min], "#e0dcd3", name);
        }
        let everything = Filter::new().kinds(Kinds::ALL).one_ways(OneWays::Solid);
        for outline in bodies.map(|region| world.outlines(region, everything)).transpose()?.unwrap_or_default() {
            let source = placed.source(level, outline.part.body, outline.part.tag);
            picture.outline(&outline, &source.map(|source| source.to_string()).unwrap_or_default());
        }
        let points = level.objects().iter().filter(|object| object.kind == ObjectKind::Point);
        for object in points.chain(level.spawn().filter(|spawn| spawn.kind != ObjectKind::Point)) {
            picture.mark(object.bounds.center(), "#c2410c");
            picture.label(object.bounds.center(), if object.name.is_empty() { &object.class } else { &object.name });
        }
        Ok(picture)
    }
}
