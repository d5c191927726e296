//! Run it as `cargo xtask bench`, or from this folder, so that `.cargo/config.toml` builds Box2D with `NDEBUG`.

use benchmarks::check::Faults;
use benchmarks::engines::floor::{FloorCrowd, FloorTiles};
use benchmarks::engines::{box2d::Box2d, hydrant::Hydrant, rapier::Rapier};
use benchmarks::growth::{STUDIES, Study};
use benchmarks::js;
use benchmarks::level_load;
use benchmarks::scene::Scene;
use benchmarks::stage;
use benchmarks::workload::{Run, crowd, rays, rollback, slopes, tiles};
use clap::{Parser, builder::PossibleValuesParser};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::exit;

const _: () = assert!(option_env!("CFLAGS").is_some(), "build from this folder, or set CFLAGS=-DNDEBUG");

const HYDRANT: &str = "hydrant";
/// Hand-written code that does only the bare job. It shows the limit, and is not a peer.
const FLOOR: &str = "floor";
/// Hydrant on plain `tiles`, which the dressed scenes are measured against.
const PLAIN: &str = "plain";
const RAPIER: &str = "rapier";
const BOX2D: &str = "box2d";
const PHASER: &str = "phaser";
const CHECK2D: &str = "check2d";
const BUMP: &str = "bump";
const TILED: &str = "tiled";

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
}

/// One engine's results on one workload.
struct Row {
    engine: &'static str,
    /// Nanoseconds a unit, in each round.
    times: Vec<f64>,
    faults: Faults,
}

fn main() -> io::Result<()> {
    let options = Options::parse();
    let mut chosen = WORKLOADS.iter().filter(|workload| is_chosen(&options.workloads, workload.name));
    let report = if options.json { print_json } else { print_table };
    let mut studies = STUDIES.iter().filter(|study| is_chosen(&options.workloads, study.name));
    let study =
        |study: &Study| study.report(|case| is_chosen(&options.cases, case), options.rounds.get(), options.json);
    let compared = chosen.try_for_each(|workload| report(workload.name, &measure(workload, &options)));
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

fn print_json(workload: &str, rows: &[Row]) -> io::Result<()> {
    rows.iter().try_for_each(|Row { engine, times, .. }| {
        writeln!(io::stdout(), r#"{{"workload":"{workload}","engine":"{engine}","ns":{:.1}}}"#, median(times))
    })
}

fn print_table(workload: &str, rows: &[Row]) -> io::Result<()> {
    let Some(first) = rows.first() else { return Ok(()) };
    // Each round's ratio is taken by itself, so that a busy moment weighs on both of its sides.
    let ratio = |row: &Row| median(&row.times.iter().zip(&first.times).map(|(a, b)| a / b).collect::<Vec<_>>());
    let mut out = io::stdout();
    for row @ Row { engine, times, faults } in rows {
        let (ns, best) = (median(times), times.iter().copied().fold(f64::INFINITY, f64::min));
        let faults = faults.iter().map(|(name, count)| format!("{count} {name}")).collect::<Vec<_>>().join(", ");
        writeln!(out, "{workload:6} {engine:8}{ns:8.1} ns  (best {best:7.1}) {:6.1}x  {faults}", ratio(row))?;
    }
    let peers = rows.iter().filter(|row| first.engine == HYDRANT && ![HYDRANT, FLOOR].contains(&row.engine));
    if let Some((peer, ratio)) = peers.map(|row| (row.engine, ratio(row))).min_by(|a, b| a.1.total_cmp(&b.1)) {
        writeln!(out, "{workload:6} Hydrant is {ratio:.1} times as fast as the fastest peer, {peer}")?;
    }
    if let [Row { engine: PLAIN, .. }, dressed] = rows {
        writeln!(out, "{workload:6} A move costs {:.2} times as much as in plain tiles", ratio(dressed))?;
    }
    writeln!(out)
}

fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}
