//! How Hydrant's costs grow with the size of a scene. Each case is run at several sizes, and says what it measured.

mod cliffs;
mod polygons;
mod scale;
mod tenfold;
mod threads;
mod together;

use crate::heap;
use hydrant::{Body, BodyId, World};
use std::io::{self, Write};
use std::time::Instant;

pub struct Study {
    pub name: &'static str,
    cases: &'static [Case],
}

pub const STUDIES: &[Study] = &[
    Study { name: "scale", cases: scale::CASES },
    Study { name: "cliffs", cases: cliffs::CASES },
    Study { name: "polygons", cases: polygons::CASES },
    Study { name: "threads", cases: threads::CASES },
    Study { name: "tenfold", cases: tenfold::CASES },
    Study { name: "together", cases: together::CASES },
];

struct Case {
    name: &'static str,
    /// What a size counts.
    counts: &'static str,
    sizes: &'static [usize],
    run: fn(usize) -> Vec<Figure>,
}

/// What was measured, and its cost. Less is better.
struct Figure {
    of: &'static str,
    unit: &'static str,
    cost: f64,
}

impl Figure {
    fn time(of: &'static str, start: Instant, calls: usize) -> Self {
        Self { of, unit: "ns", cost: start.elapsed().as_nanos() as f64 }.shared_by(calls)
    }

    fn memory(of: &'static str, usage: heap::Usage, things: usize) -> Self {
        Self { of, unit: "bytes", cost: usage.held as f64 }.shared_by(things)
    }

    fn as_share_of(&self, of: &'static str, whole: &Self) -> Self {
        Self { of, unit: "percent", cost: 100.0 * self.cost / whole.cost }
    }

    fn shared_by(self, count: usize) -> Self {
        Self { cost: self.cost / count as f64, ..self }
    }
}

impl Study {
    /// Runs the cases that `is_chosen`, and prints the least of each figure over the rounds.
    pub fn report(&self, is_chosen: impl Fn(&str) -> bool, rounds: usize, json: bool) -> io::Result<()> {
        let (mut out, workload) = (io::stdout(), self.name);
        for Case { name, counts, sizes, run } in self.cases.iter().filter(|case| is_chosen(case.name)) {
            let runs: Vec<Vec<_>> = (0..rounds).map(|_| sizes.iter().map(|&size| run(size)).collect()).collect();
            let least = |size: usize, figure: usize| {
                runs.iter().map(|round| round[size][figure].cost).fold(f64::INFINITY, f64::min)
            };
            if !json {
                let columns: String = sizes.iter().map(|size| format!("{size:13}")).collect();
                writeln!(out, "{:44}{columns}   last / first", format!("{workload}: {name}, by {counts}"))?;
            }
            for (figure, Figure { of, unit, .. }) in runs[0][0].iter().enumerate() {
                let values: Vec<f64> = (0..sizes.len()).map(|size| least(size, figure)).collect();
                if json {
                    for (size, value) in sizes.iter().zip(values) {
                        let row = format!(r#""case":"{name}","of":"{of}","size":{size},"{unit}":{value:.1}"#);
                        writeln!(out, r#"{{"workload":"{workload}","engine":"hydrant",{row}}}"#)?;
                    }
                } else {
                    let columns: String = values.iter().map(|value| format!("{value:13.0}")).collect();
                    let growth = values[values.len() - 1] / values[0];
                    writeln!(out, "  {:42}{columns}{growth:15.2}", format!("{of}, {unit}"))?;
                }
            }
        }
        if json { Ok(()) } else { writeln!(out) }
    }

    pub fn case_names(&self) -> impl Iterator<Item = &'static str> {
        self.cases.iter().map(|case| case.name)
    }
}

/// The mean time of `work` on each number below `count`.
fn each<T>(of: &'static str, count: usize, mut work: impl FnMut(usize) -> T) -> Figure {
    let start = Instant::now();
    (0..count).for_each(|index| _ = std::hint::black_box(work(index)));
    Figure::time(of, start, count)
}

/// As `each`, for as many calls as fit in a moment, since a cliff may make one a million times slower.
fn awhile<T>(of: &'static str, mut work: impl FnMut(usize) -> T) -> Figure {
    let (start, mut count) = (Instant::now(), 0);
    while start.elapsed().as_millis() < 40 {
        let end = count + count / 4 + 1;
        (count..end).for_each(|index| _ = std::hint::black_box(work(index)));
        count = end;
    }
    Figure::time(of, start, count)
}

fn add(world: &mut World, body: Body) -> BodyId {
    world.insert(body).expect("the body is valid")
}

/// Moves the actors in turn. Each goes one way and then back, so that the scene stays as it was made.
fn pace(of: &'static str, world: &mut World, actors: &[BodyId], [x, y]: [f64; 2]) -> Figure {
    awhile(of, |call| {
        let way = if (call / actors.len() / 8).is_multiple_of(2) { 1.0 } else { -1.0 };
        world.move_by(actors[call % actors.len()], [x * way, y]).expect("the move is valid").position
    })
}
