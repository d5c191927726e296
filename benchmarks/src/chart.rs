//! Draws each workload's times as bars, to the scale of its slowest engine.

use crate::report::{FLOOR, HYDRANT, Row, median};

const LINE: usize = 20;
const BARS_START: f64 = 160.0;
const LONGEST_BAR: f64 = 380.0;

/// Leaves out the workloads that have no peers.
pub fn chart(results: &[(&str, Vec<Row>)]) -> String {
    let (mut marks, mut y) = (String::new(), 2 * LINE);
    for (workload, rows) in results {
        let rows: Vec<_> = rows.iter().filter(|row| row.engine != FLOOR).collect();
        let [hydrant @ Row { engine: HYDRANT, .. }, _, ..] = rows[..] else { continue };
        let slowest = rows.iter().map(|row| median(&row.times)).fold(0.0, f64::max);
        y += LINE / 2;
        marks += &format!("<text x='12' y='{y}' font-weight='bold'>{workload}</text>\n");
        for row @ Row { engine, times, .. } in rows {
            let (time, top) = (median(times), y - 12);
            let width = LONGEST_BAR * time / slowest;
            let (fill, ratio) = match *engine {
                HYDRANT => ("#d8402f", String::new()),
                _ => ("#9aa3ad", format!(", {:.1} times as long", row.ratio_to(hydrant))),
            };
            let time = if time < 1e4 { format!("{time:.0} ns") } else { format!("{:.0} µs", time / 1e3) };
            marks += &format!("<text x='96' y='{y}'>{engine}</text>");
            marks += &format!("<rect x='{BARS_START}' y='{top}' width='{width:.1}' height='15' fill='{fill}'/>");
            marks += &format!("<text x='{:.1}' y='{y}'>{time}{ratio}</text>\n", BARS_START + width + 6.0);
            y += LINE;
        }
    }
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='760' height='{y}' font-family='sans-serif' font-size='13'>\n\
        <rect width='100%' height='100%' fill='white'/>\n\
        <text x='12' y='22'>Time for one unit of work. Shorter is better.</text>\n{marks}</svg>\n"
    )
}

#[test]
fn bars_are_in_proportion_to_the_times() {
    let row = |engine, time| Row { engine, times: vec![time], faults: Vec::new() };
    let svg = chart(&[("tiles", vec![row(HYDRANT, 50.0), row(FLOOR, 9.0), row("peer", 500.0)]), ("alone", vec![])]);
    assert!(svg.contains("width='38.0'") && svg.contains("width='380.0'") && svg.contains("10.0 times as long"));
    assert!(!svg.contains(FLOOR) && !svg.contains("alone"));
}
