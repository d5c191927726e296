//! Path queries beside the `polyanya` crate. Each of Hydrant's paths is walked, and compared with any published length.

mod course;
mod grid_map;
mod hydrant;
mod polyanya;

use crate::game::Form;
use crate::measure::median;
use course::Course;
use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

pub const NAME: &str = "paths";

/// Named costs of one engine on one course. Less is better.
type Costs = Vec<(&'static str, f64)>;

const FIRST_QUERY: &str = "first query, us";
const NEW_TRIP: &str = "a new trip, us";
const KNOWN_TRIP: &str = "a trip again, us";
const CHANGE: &str = "a change and a query, us";
const MEMORY: &str = "memory, kB";

pub fn report(grid_maps: &[PathBuf], rounds: usize, json: bool) -> Result<(), Box<dyn Error>> {
    let mut courses = vec![Course::forest(), Course::rooms("rooms", 256), Course::rooms("rooms-10x", 810)];
    for path in grid_maps {
        let course = grid_map::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
        courses.extend([Course { actor: Form::Circle(course.actor.half()[0]), ..course.clone() }, course]);
    }
    let mut out = io::stdout();
    for course in &courses {
        let (faults, changes) = hydrant::check(course);
        let run = |_| [hydrant::costs(course, &changes), polyanya::costs(course, &changes)];
        let runs: Vec<_> = (0..rounds).map(run).collect();
        let name = format!("{}, {}", course.name, if let Form::Box(_) = course.actor { "box" } else { "circle" });
        let (trips, fault_count) = (course.trips.len(), faults.iter().map(|(_, count)| count).sum::<usize>());
        if !json {
            writeln!(out, "{:44}      hydrant     polyanya   ratio", format!("paths: {name}, {trips} trips"))?;
        }
        for (figure, (of, _)) in runs[0][0].iter().enumerate() {
            let [ours, theirs] = [0, 1].map(|engine| median(runs.iter().map(|run| run[engine][figure].1).collect()));
            let ratio = median(runs.iter().map(|[ours, theirs]| theirs[figure].1 / ours[figure].1).collect());
            if json {
                let costs = format!(r#""hydrant":{ours:.1},"polyanya":{theirs:.1},"ratio":{ratio:.2}"#);
                writeln!(out, r#"{{"workload":"{NAME}","case":{name:?},"of":"{of}",{costs},"faults":{fault_count}}}"#)?;
            } else {
                writeln!(out, "  {of:42}{ours:13.1}{theirs:13.1}{ratio:7.2}x")?;
            }
        }
        if !json {
            let counts: Vec<_> = faults.iter().map(|(name, count)| format!("{count} {name}")).collect();
            writeln!(out, "  Hydrant's faults: {}", counts.join(", "))?;
        }
    }
    Ok(())
}

/// The mean time of `work`, in microseconds.
fn mean_time<I, T>(items: impl ExactSizeIterator<Item = I>, mut work: impl FnMut(I) -> T) -> f64 {
    let (count, start) = (items.len(), Instant::now());
    items.for_each(|item| _ = std::hint::black_box(work(item)));
    start.elapsed().as_secs_f64() * 1e6 / count as f64
}
