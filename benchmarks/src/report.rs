//! Prints the results, as text or as lines of JSON.

use crate::measure::{Entry, Row, Summary, median};
use crate::workload::HYDRANT;
use std::io::{self, Write};

#[derive(Clone, Copy, PartialEq)]
pub enum Report {
    Text,
    Json,
}

impl Report {
    pub fn heading(self) -> io::Result<()> {
        match self {
            Self::Text => writeln!(io::stdout(), "{:25}{:>7}   nanoseconds a unit (result)", "workload", "ratio"),
            Self::Json => Ok(()),
        }
    }

    pub fn row(self, row: &Row) -> io::Result<()> {
        match self {
            Self::Text => write!(io::stdout(), "{}", text(row)),
            Self::Json => row.entries.iter().try_for_each(|entry| writeln!(io::stdout(), "{}", json(row, entry))),
        }
    }

    pub fn summary(self, group: &str, summary: &Summary) -> io::Result<()> {
        let (rows, mean, (worst, ratio)) = (summary.ratios.len(), summary.geometric_mean, summary.worst);
        let line = match self {
            Self::Text => format!(
                "{group}: over {rows} rows, the geometric mean is {mean:.2}x and the worst is {worst}, {ratio:.2}x"
            ),
            Self::Json => format!(
                r#"{{"group":"{group}","rows":{rows},"geometric_mean":{mean:.2},"worst":"{worst}","worst_ratio":{ratio:.2}}}"#
            ),
        };
        writeln!(io::stdout(), "{line}")
    }
}

fn text(row: &Row) -> String {
    let ratio = row.ratio().map_or(String::new(), |ratio| format!("{ratio:.2}x"));
    let mut line = format!("{:25}{ratio:>7}", row.workload);
    for Entry { engine, warm_up, times } in &row.entries {
        let result = warm_up.result.map_or(String::new(), |result| format!(" ({result:.3})"));
        line += &format!("   {engine} {:6.*}{result}", decimals(times), median(times.clone()));
    }
    if let Some(cost) = row.cost_over_plain() {
        line += &format!("   {cost:.2} times the cost of a plain move");
    }
    let faults: Vec<_> = row.entries.iter().filter_map(faults_in_words).collect();
    if faults.is_empty() { line + "\n" } else { format!("{line}\n{:35}faults: {}\n", "", faults.join("; ")) }
}

fn decimals(times: &[f64]) -> usize {
    usize::from(times[0] < 100.0)
}

fn faults_in_words(entry: &Entry) -> Option<String> {
    let found = entry.warm_up.faults.as_ref()?.iter().filter(|(_, count)| *count > 0);
    let found: Vec<_> = found.map(|(name, count)| format!("{count} {name}")).collect();
    Some(format!("{} {}", entry.engine, if found.is_empty() { "none".into() } else { found.join(", ") }))
}

fn json(row: &Row, Entry { engine, warm_up, times }: &Entry) -> String {
    let mut fields = format!(r#""workload":"{}","engine":"{engine}","ns":{:.1}"#, row.workload, median(times.clone()));
    let mut numbers = vec![("result", warm_up.result)];
    if *engine == HYDRANT {
        numbers.extend([("ratio", row.ratio()), ("cost_over_plain", row.cost_over_plain())]);
    }
    fields.extend(numbers.iter().filter_map(|&(name, number)| Some(format!(r#","{name}":{:.3}"#, number?))));
    if let Some(faults) = &warm_up.faults {
        let counts: Vec<_> = faults.iter().map(|(name, count)| format!(r#""{name}":{count}"#)).collect();
        fields += &format!(r#","faults":{{{}}}"#, counts.join(","));
    }
    format!("{{{fields}}}")
}
