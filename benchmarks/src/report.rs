//! The results of one workload, as a table or as JSON.

use crate::check::Faults;
use std::io::{self, Write};

pub const HYDRANT: &str = "hydrant";
/// Hand-written code that does only the bare job. It shows the limit, and is not a peer.
pub const FLOOR: &str = "floor";
/// Hydrant on plain `tiles`, which the dressed scenes are measured against.
pub const PLAIN: &str = "plain";
pub const RAPIER: &str = "rapier";
pub const BOX2D: &str = "box2d";
pub const PHASER: &str = "phaser";
pub const CHECK2D: &str = "check2d";
pub const BUMP: &str = "bump";
pub const TILED: &str = "tiled";

/// One engine's results on one workload.
pub struct Row {
    pub engine: &'static str,
    /// Nanoseconds a unit, in each round.
    pub times: Vec<f64>,
    pub faults: Faults,
}

impl Row {
    /// Each round's ratio is taken by itself, so that a busy moment weighs on both of its sides.
    pub fn ratio_to(&self, other: &Self) -> f64 {
        median(&self.times.iter().zip(&other.times).map(|(a, b)| a / b).collect::<Vec<_>>())
    }
}

pub fn print_json(workload: &str, rows: &[Row]) -> io::Result<()> {
    rows.iter().try_for_each(|Row { engine, times, .. }| {
        writeln!(io::stdout(), r#"{{"workload":"{workload}","engine":"{engine}","ns":{:.1}}}"#, median(times))
    })
}

pub fn print_table(workload: &str, rows: &[Row]) -> io::Result<()> {
    let Some(first) = rows.first() else { return Ok(()) };
    let ratio = |row: &Row| row.ratio_to(first);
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

pub fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}
