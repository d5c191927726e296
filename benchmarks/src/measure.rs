//! Runs the engines in interleaved rounds, and compares their times.

use crate::check::Faults;
use crate::scene::Scene;
use crate::workload::{Entrant, FLOOR, HYDRANT, PLAIN};

/// Of one run.
pub struct Outcome {
    /// For one unit of work.
    pub nanoseconds: f64,
    /// The share of the distance asked that was gone, or a query's mean answer, or the megabytes at the peak of a load.
    /// It exposes an engine that is fast because its actors are stuck.
    pub result: Option<f64>,
    /// None if the run was not checked.
    pub faults: Option<Faults>,
}

/// One engine's runs of a workload.
pub struct Entry {
    pub engine: &'static str,
    /// Its time is not used.
    pub warm_up: Outcome,
    /// Nanoseconds a unit, in each round.
    pub times: Vec<f64>,
}

/// Every engine's runs of a workload.
pub struct Row {
    pub workload: &'static str,
    pub entries: Vec<Entry>,
}

pub fn measure(scene: &Scene, entrants: &[Entrant], rounds: usize, is_checked: bool) -> Vec<Entry> {
    let warm_up = |it: &Entrant| Entry { engine: it.engine, warm_up: (it.run)(scene, is_checked), times: Vec::new() };
    let mut entries: Vec<_> = entrants.iter().map(warm_up).collect();
    for _ in 0..rounds {
        for (entry, entrant) in entries.iter_mut().zip(entrants) {
            entry.times.push((entrant.run)(scene, false).nanoseconds);
        }
    }
    entries
}

impl Row {
    /// How many times as fast as the faster peer Hydrant is.
    pub fn ratio(&self) -> Option<f64> {
        self.ratio_against(|engine| ![HYDRANT, FLOOR, PLAIN].contains(&engine))
    }

    /// How many times as much a unit costs as a plain move.
    pub fn cost_over_plain(&self) -> Option<f64> {
        self.ratio_against(|engine| engine == PLAIN).map(f64::recip)
    }

    /// Each round's ratio is taken by itself, so that a busy moment weighs on both of its sides.
    fn ratio_against(&self, is_rival: impl Fn(&str) -> bool) -> Option<f64> {
        let hydrant = self.entries.iter().find(|entry| entry.engine == HYDRANT)?;
        let ratio_in = |(round, time): (usize, &f64)| {
            let rivals = self.entries.iter().filter(|entry| is_rival(entry.engine));
            rivals.map(|entry| entry.times[round] / time).reduce(f64::min)
        };
        hydrant.times.iter().enumerate().map(ratio_in).collect::<Option<_>>().map(median)
    }
}

/// The ratios of several workloads.
pub struct Summary {
    pub ratios: Vec<(&'static str, f64)>,
    pub geometric_mean: f64,
    pub worst: (&'static str, f64),
}

impl Summary {
    /// Of the rows that have a ratio, if any has.
    pub fn of<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Option<Self> {
        let ratios: Vec<_> = rows.into_iter().filter_map(|row| Some((row.workload, row.ratio()?))).collect();
        let worst = *ratios.iter().min_by(|a, b| a.1.total_cmp(&b.1))?;
        let geometric_mean = (ratios.iter().map(|(_, ratio)| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        Some(Self { ratios, geometric_mean, worst })
    }
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

#[test]
fn a_ratio_is_against_the_faster_peer_of_each_round() {
    let entry = |&(engine, times): &(&'static str, [f64; 3])| Entry {
        engine,
        warm_up: Outcome { nanoseconds: 0.0, result: None, faults: None },
        times: times.into(),
    };
    let row = |workload, entries: &[_]| Row { workload, entries: entries.iter().map(entry).collect() };
    let ours = (HYDRANT, [10.0, 10.0, 20.0]);
    let rows = [
        row("ahead", &[ours, ("a", [80.0, 900.0, 900.0]), ("b", [900.0, 70.0, 900.0]), (FLOOR, [1.0; 3])]),
        row("behind", &[ours, ("a", [5.0; 3])]),
        row("staged", &[ours, (PLAIN, [5.0; 3])]),
    ];
    let summary = Summary::of(&rows).unwrap();
    assert_eq!(summary.ratios, [("ahead", 8.0), ("behind", 0.5)]);
    assert_eq!(summary.worst, ("behind", 0.5));
    assert!((summary.geometric_mean - 2.0).abs() < 1e-12);
    assert_eq!(rows[2].cost_over_plain(), Some(2.0));
}
