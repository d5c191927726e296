//! Run it as `cargo xtask bench`, or from this folder, so that `.cargo/config.toml` builds Box2D with `NDEBUG`.

use benchmarks::chart::chart;
use benchmarks::check::Faults;
use benchmarks::engines::floor::{FloorCrowd, FloorTiles};
use benchmarks::engines::{box2d::Box2d, hydrant::Hydrant, rapier::Rapier};
use benchmarks::growth::{STUDIES, Study};
use benchmarks::js;
use benchmarks::level_load;
use benchmarks::report::*;
use benchmarks::scene::Scene;
use benchmarks::stage;
use benchmarks::workload::{Run, crowd, rays, rollback, slopes, tiles};
use clap::{Parser, builder::PossibleValuesParser};
use std::io;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::exit;

const _: () = assert!(option_env!("CFLAGS").is_some(), "build from this folder, or set CFLAGS=-DNDEBUG");

struct Workload {
    name: &'static str,
    scene: fn(&Options) -> Scene,
    engines: &'static [(&'static str, Run)],
}

const JS_ENGINES: &[(&str, Run)] = &[
    (HYDRANT, |scene, faults| js::run(HYDRANT, scene, faults)),
    (RAPIER, |scene, faults| js::run(RAPIER, scene, faults)),
    (PHASER, |scene, faults| js::run(PHASER, scene, faults)),
    (CHECK2D, |scene, faults| js::run(CHECK2D, scene, faults)),
    (BUMP, |scene, faults| js::run(BUMP, scene, faults)),
];

const STAGED: &[(&str, Run)] = &[(PLAIN, |_, faults| tiles::<Hydrant>(&Scene::tiles(), faults)), (HYDRANT, stage::run)];

const WORKLOADS: &[Workload] = &[
    Workload {
        name: "tiles",
        scene: |_| Scene::tiles(),
        engines: &[
            (HYDRANT, tiles::<Hydrant>),
            (FLOOR, tiles::<FloorTiles>),
            (RAPIER, tiles::<Rapier>),
            (BOX2D, tiles::<Box2d>),
        ],
    },
    Workload {
        name: "crowd",
        scene: |_| Scene::crowd(),
        engines: &[
            (HYDRANT, crowd::<Hydrant>),
            (FLOOR, crowd::<FloorCrowd>),
            (RAPIER, crowd::<Rapier>),
            (BOX2D, crowd::<Box2d>),
        ],
    },
    Workload {
        name: "rays",
        scene: |_| Scene::tiles(),
        engines: &[
            (HYDRANT, rays::<Hydrant>),
            (FLOOR, rays::<FloorTiles>),
            (RAPIER, rays::<Rapier>),
            (BOX2D, rays::<Box2d>),
        ],
    },
    Workload {
        name: "slopes",
        scene: |_| Scene::slopes(),
        engines: &[(HYDRANT, slopes::<Hydrant>), (RAPIER, slopes::<Rapier>), (BOX2D, slopes::<Box2d>)],
    },
    Workload {
        name: "rollback",
        scene: |_| Scene::crowd(),
        engines: &[
            (HYDRANT, rollback::<Hydrant>),
            (FLOOR, rollback::<FloorCrowd>),
            (RAPIER, rollback::<Rapier>),
            (BOX2D, rollback::<Box2d>),
        ],
    },
    Workload { name: "tiles-mixed", scene: |_| stage::mixed(), engines: STAGED },
    Workload { name: "tiles-metres", scene: |_| stage::metres(), engines: STAGED },
    Workload { name: "tiles-level", scene: level, engines: STAGED },
    Workload {
        name: "level-load",
        scene: |_| Scene::tiles(),
        engines: &[(HYDRANT, level_load::hydrant::<1000, false>), (TILED, level_load::tiled::<1000, false>)],
    },
    Workload {
        name: "level-load-zlib",
        scene: |_| Scene::tiles(),
        engines: &[(HYDRANT, level_load::hydrant::<1000, true>), (TILED, level_load::tiled::<1000, true>)],
    },
    Workload {
        name: "level-load-10x",
        scene: |_| Scene::tiles(),
        engines: &[(HYDRANT, level_load::hydrant::<3162, false>), (TILED, level_load::tiled::<3162, false>)],
    },
    Workload { name: "js-tiles", scene: |_| Scene::tiles(), engines: JS_ENGINES },
    Workload { name: "js-crowd", scene: |_| Scene::crowd(), engines: JS_ENGINES },
];

/// Times Hydrant and its peers on the same scenes, in interleaved rounds, and counts their faults.
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Options {
    /// The workloads to run; all of them by default
    #[arg(value_name = "WORKLOAD", value_parser = PossibleValuesParser::new(workload_names()))]
    workloads: Vec<String>,
    /// Print one JSON line a row
    #[arg(long)]
    json: bool,
    /// Run only these engines
    #[arg(long, value_delimiter = ',', value_parser = [HYDRANT, FLOOR, PLAIN, RAPIER, BOX2D, TILED, PHASER, CHECK2D, BUMP])]
    engines: Vec<String>,
    /// Run only these cases of `scale`, `cliffs` or `polygons`
    #[arg(long, value_delimiter = ',', value_parser = PossibleValuesParser::new(STUDIES.iter().flat_map(Study::case_names)))]
    cases: Vec<String>,
    /// How many timed rounds to take the median of, or in `scale`, `cliffs`, `polygons` and `threads` the best of
    #[arg(long, default_value = "7")]
    rounds: NonZeroUsize,
    /// Do not count faults, so that a profile shows only the engines
    #[arg(long)]
    no_check: bool,
    /// The Tiled or LDtk level for `tiles-level`, in place of the park
    #[arg(long, value_name = "PATH")]
    level: Option<PathBuf>,
    /// Also draw Hydrant beside its peers, as SVG
    #[arg(long, value_name = "PATH")]
    chart: Option<PathBuf>,
}

fn main() -> io::Result<()> {
    let options = Options::parse();
    let mut chosen = WORKLOADS.iter().filter(|workload| is_chosen(&options.workloads, workload.name));
    let report = if options.json { print_json } else { print_table };
    let mut studies = STUDIES.iter().filter(|study| is_chosen(&options.workloads, study.name));
    let study =
        |study: &Study| study.report(|case| is_chosen(&options.cases, case), options.rounds.get(), options.json);
    let mut results = Vec::new();
    let compared = chosen.try_for_each(|workload| {
        let rows = measure(workload, &options);
        report(workload.name, &rows).map(|()| results.push((workload.name, rows)))
    });
    options.chart.iter().try_for_each(|path| std::fs::write(path, chart(&results)))?;
    match compared.and_then(|()| studies.try_for_each(study)) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

fn workload_names() -> impl Iterator<Item = &'static str> {
    WORKLOADS.iter().map(|workload| workload.name).chain(STUDIES.iter().map(|study| study.name))
}

fn level(options: &Options) -> Scene {
    stage::level(options.level.as_deref()).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        exit(1)
    })
}

fn is_chosen(choice: &[String], name: &str) -> bool {
    choice.is_empty() || choice.iter().any(|chosen| chosen == name)
}

fn measure(workload: &Workload, options: &Options) -> Vec<Row> {
    let scene = (workload.scene)(options);
    let engines: Vec<_> = workload.engines.iter().filter(|(name, _)| is_chosen(&options.engines, name)).collect();
    let mut rows = Vec::new();
    for &&(engine, run) in &engines {
        // The checked run is also the warm-up.
        let mut faults = Faults::new();
        run(&scene, (!options.no_check).then_some(&mut faults));
        rows.push(Row { engine, times: Vec::new(), faults });
    }
    for _ in 0..options.rounds.get() {
        rows.iter_mut().zip(&engines).for_each(|(row, (_, run))| row.times.push(run(&scene, None)));
    }
    rows
}
