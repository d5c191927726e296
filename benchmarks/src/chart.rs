//! Draws each workload's ratio as a bar from the line where Hydrant and the faster peer are level.

use crate::measure::Summary;

const WIDTH: f64 = 760.0;
const LINE: usize = 22;
const TOP: usize = 76;
const BARS_START: f64 = 200.0;
const BARS_WIDTH: f64 = 500.0;

/// The scale is logarithmic, so that one long bar does not flatten the rest.
pub fn chart(Summary { ratios, geometric_mean, worst }: &Summary) -> String {
    let best = ratios.iter().map(|&(_, ratio)| ratio).fold(2.0, f64::max);
    let (low, high) = (worst.1.min(1.0).log2().floor(), best.log2().ceil());
    let x_of = |ratio: f64| BARS_START + BARS_WIDTH * (ratio.log2() - low) / (high - low);
    let (mut marks, bottom) = (String::new(), TOP + LINE * ratios.len());
    for ratio in (low as i32..=high as i32).map(|power| 2f64.powi(power)) {
        let (x, stroke) = (x_of(ratio), if ratio == 1.0 { "#333" } else { "#e2e5e9" });
        marks += &format!("<path d='M{x:.1} {TOP}V{bottom}' stroke='{stroke}'/>");
        marks += &format!("<text x='{x:.1}' y='{}' text-anchor='middle' fill='#666'>{ratio}×</text>\n", TOP - 6);
    }
    for (index, &(workload, ratio)) in ratios.iter().enumerate() {
        let (left, right) = (x_of(ratio.min(1.0)), x_of(ratio.max(1.0)));
        let (top, fill) = (TOP + LINE * index + 3, if ratio < 1.0 { "#9aa3ad" } else { "#d8402f" });
        marks += &format!("<text x='12' y='{}'>{workload}</text>", top + 12);
        marks += &format!("<rect x='{left:.1}' y='{top}' width='{:.1}' height='16' fill='{fill}'/>", right - left);
        marks += &format!("<text x='{:.1}' y='{}'>{ratio:.1}×</text>\n", right + 6.0, top + 12);
    }
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{}' font-family='sans-serif' font-size='13'>\n\
        <rect width='100%' height='100%' fill='white'/>\n\
        <text x='12' y='22' font-weight='bold'>Hydrant's speed over the faster peer's</text>\n\
        <text x='12' y='42'>Further right is better. The geometric mean is {geometric_mean:.1}×.</text>\n{marks}</svg>\n",
        bottom + 12
    )
}

#[test]
fn bars_go_each_way_from_the_level_line_by_the_logarithm() {
    let svg = chart(&Summary { ratios: vec![("a", 8.0), ("b", 0.5)], geometric_mean: 2.0, worst: ("b", 0.5) });
    assert!(svg.contains("x='325.0' y='79' width='375.0'") && svg.contains("x='200.0' y='101' width='125.0'"), "{svg}");
}
