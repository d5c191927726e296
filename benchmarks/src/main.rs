//! Times 2D movement engines on the same scenes and inputs.
//!
//! Run it as `cargo xtask bench`, or from this folder, so that `.cargo/config.toml` builds Box2D with `NDEBUG`.

mod chart;
mod chase;
mod check;
mod driver;
mod engines;
mod game;
mod growth;
mod heap;
mod js;
mod level_load;
mod measure;
mod paths;
mod report;
mod rng;
mod rollback;
mod scene;
mod table;
mod turning;
mod workload;

use clap::{Parser, builder::PossibleValuesParser};
use growth::{STUDIES, Study};
use measure::{Row, Summary, measure};
use report::Report;
use std::error::Error;
use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use table::{ALIASES, GAMES, GROUPS};
use workload::{Workload, engine_names};

const _: () = assert!(option_env!("CFLAGS").is_some(), "build from this folder, or set CFLAGS=-DNDEBUG");

const BUILD_HELP: &str = "`cargo xtask bench --no-lto` builds as a plain `--release` does, in place of fat LTO.";

/// Times Hydrant and its peers on the same scenes, in interleaved rounds, and counts their faults.
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench", after_help = BUILD_HELP)]
struct Options {
    /// The workloads to run, or the groups `games` and `mixes`; all of them by default
    #[arg(value_name = "WORKLOAD", value_parser = PossibleValuesParser::new(names()))]
    workloads: Vec<String>,
    /// Print one JSON line for each engine of a workload, and for each group
    #[arg(long)]
    json: bool,
    /// Run only these engines
    #[arg(long, value_delimiter = ',', value_parser = PossibleValuesParser::new(engine_names()))]
    engines: Vec<String>,
    /// Run only these cases of `scale`, `cliffs`, `polygons`, `tenfold` or `together`
    #[arg(long, value_delimiter = ',', value_parser = PossibleValuesParser::new(STUDIES.iter().flat_map(Study::case_names)))]
    cases: Vec<String>,
    /// How many timed rounds to take the median of, or in the workloads that have cases the best of
    #[arg(long, default_value = "7")]
    rounds: NonZeroUsize,
    /// Chooses the scenery and where the actors start, except in the workloads that have cases
    #[arg(long, default_value = "1")]
    seed: u64,
    /// Do not count faults, so that a profile shows only the engines
    #[arg(long)]
    no_check: bool,
    /// The Tiled or LDtk level for `tiles-level`, in place of the park
    #[arg(long, value_name = "PATH")]
    level: Option<PathBuf>,
    /// A grid map in the Moving AI Lab's format for `paths` to run too, with its trips in `PATH.scen`; it may be repeated
    #[arg(long, value_name = "PATH")]
    grid_map: Vec<PathBuf>,
    /// Also draw the ratios as SVG: those of `games` if any was run, or else all
    #[arg(long, value_name = "PATH")]
    chart: Option<PathBuf>,
}

fn names() -> impl Iterator<Item = &'static str> {
    let groups = GROUPS.iter().map(|(name, _)| *name);
    let workloads = table::workloads().map(|workload| workload.name);
    let studies = STUDIES.iter().map(|study| study.name).chain([paths::NAME]);
    groups.chain(workloads).chain(studies).chain(ALIASES.map(|(alias, _)| alias))
}

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Err(error) if error.downcast_ref().map(io::Error::kind) != Some(io::ErrorKind::BrokenPipe) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let report = if options.json { Report::Json } else { Report::Text };
    let mut rows = Vec::new();
    for workload in table::workloads().filter(|workload| is_wanted(workload.name, &options.workloads)) {
        let mut entrants = workload.entrants();
        entrants.retain(|entrant| is_chosen(entrant.engine, &options.engines));
        if entrants.is_empty() {
            continue;
        }
        let scene = workload.scene(options.seed, options.level.as_deref())?;
        if rows.is_empty() {
            report.heading()?;
        }
        let entries = measure(&scene, &entrants, options.rounds.get(), !options.no_check);
        let row = Row { workload: workload.name, entries };
        report.row(&row)?;
        rows.push(row);
    }
    for (name, group) in GROUPS {
        if let Some(summary) = summarise(&rows, group).filter(|summary| summary.ratios.len() > 1) {
            report.summary(name, &summary)?;
        }
    }
    if let Some(path) = &options.chart {
        draw(&rows, path)?;
    }
    for study in STUDIES.iter().filter(|study| is_chosen(study.name, &options.workloads)) {
        study.report(|case| is_chosen(case, &options.cases), options.rounds.get(), options.json)?;
    }
    if is_chosen(paths::NAME, &options.workloads) {
        paths::report(&options.grid_map, options.rounds.get(), options.json)?;
    }
    Ok(())
}

fn is_chosen(name: &str, choice: &[String]) -> bool {
    choice.is_empty() || choice.iter().any(|chosen| chosen == name)
}

/// By its own name, its group's or an alias.
fn is_wanted(workload: &str, choice: &[String]) -> bool {
    is_chosen(workload, choice)
        || GROUPS.iter().any(|(name, group)| is_chosen(name, choice) && is_in(group, workload))
        || ALIASES.iter().any(|&(alias, name)| is_chosen(alias, choice) && name == workload)
}

fn is_in(group: &[Workload], workload: &str) -> bool {
    group.iter().any(|member| member.name == workload)
}

fn summarise(rows: &[Row], group: &[Workload]) -> Option<Summary> {
    Summary::of(rows.iter().filter(|row| is_in(group, row.workload)))
}

fn draw(rows: &[Row], path: &Path) -> Result<(), String> {
    let summary = summarise(rows, GAMES).or_else(|| Summary::of(rows));
    let svg = chart::chart(&summary.ok_or("there is nothing to chart: no workload ran both Hydrant and a peer")?);
    std::fs::write(path, svg).map_err(|error| format!("cannot write {}: {error}", path.display()))
}
