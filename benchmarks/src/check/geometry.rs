//! Distances in plain floats.

use crate::scene::Vec2;

pub type Edge = [Vec2; 2];

pub fn plus(a: Vec2, b: Vec2) -> Vec2 {
    [a[0] + b[0], a[1] + b[1]]
}

pub fn minus(a: Vec2, b: Vec2) -> Vec2 {
    [a[0] - b[0], a[1] - b[1]]
}

pub fn dot(a: Vec2, b: Vec2) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

pub fn cross(a: Vec2, b: Vec2) -> f64 {
    a[0] * b[1] - a[1] * b[0]
}

pub fn length(a: Vec2) -> f64 {
    dot(a, a).sqrt()
}

/// An upright box with a margin of `radius` round it: a box, a circle or a capsule.
#[derive(Clone, Copy)]
pub struct Figure {
    pub centre: Vec2,
    pub half: Vec2,
    pub radius: f64,
}

impl Figure {
    pub fn around(points: &[Vec2]) -> Self {
        let end = |pick: fn(f64, f64) -> f64| [0, 1].map(|a| points.iter().map(|p| p[a]).fold(points[0][a], pick));
        let (min, max) = (end(f64::min), end(f64::max));
        Self { centre: plus(min, max).map(|v| v / 2.0), half: minus(max, min).map(|v| v / 2.0), radius: 0.0 }
    }

    pub fn at(self, centre: Vec2) -> Self {
        Self { centre, ..self }
    }

    /// A box stays sharp, and a round figure round.
    pub fn grown(self, margin: f64) -> Self {
        match self.radius {
            0.0 => Self { half: self.half.map(|v| v + margin), ..self },
            radius => Self { radius: radius + margin, ..self },
        }
    }

    /// Half the size of its bounds.
    pub fn reach(self) -> Vec2 {
        self.half.map(|v| v + self.radius)
    }

    /// Negative by the depth of an overlap.
    pub fn gap(self, other: Self) -> f64 {
        let [x, y] = [0, 1].map(|a| (self.centre[a] - other.centre[a]).abs() - self.half[a] - other.half[a]);
        (if x > 0.0 && y > 0.0 { length([x, y]) } else { x.max(y) }) - self.radius - other.radius
    }

    /// Never below `-radius`, however deep the edge cuts.
    pub fn gap_to_edge(self, edge @ [from, to]: Edge) -> f64 {
        let ([w, h], along) = (self.half, minus(to, from));
        let corners = [[-w, -h], [w, -h], [w, h], [-w, h]].map(|corner| plus(self.centre, corner));
        let sides = corners.map(|corner| cross(along, minus(corner, from)));
        let is_on_its_line = sides.iter().any(|&side| side <= 0.0) && sides.iter().any(|&side| side >= 0.0);
        if is_on_its_line && (Self { radius: 0.0, ..self }).gap(Self::around(&edge)) <= 0.0 {
            return -self.radius;
        }
        let from_ends = edge.map(|end| self.gap(Self::around(&[end])));
        let from_corners = corners.map(|corner| distance_to_edge(corner, edge) - self.radius);
        from_ends.into_iter().chain(from_corners).fold(f64::INFINITY, f64::min)
    }
}

fn distance_to_edge(point: Vec2, [from, to]: Edge) -> f64 {
    let (offset, along) = (minus(point, from), minus(to, from));
    let share = (dot(offset, along) / dot(along, along).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    length(minus(offset, along.map(|v| v * share)))
}

/// The fraction of `delta` at which a ray's line crosses the edge.
pub fn ray_to_edge(origin: Vec2, delta: Vec2, [from, to]: Edge) -> Option<f64> {
    let (offset, along) = (minus(from, origin), minus(to, from));
    let turn = cross(delta, along);
    (0.0..=1.0).contains(&(cross(offset, delta) / turn)).then(|| cross(offset, along) / turn)
}

/// The fraction of `delta` at which a ray's line enters the circle.
pub fn ray_to_circle(origin: Vec2, delta: Vec2, centre: Vec2, radius: f64) -> Option<f64> {
    let (offset, reach) = (minus(centre, origin), length(delta));
    let aside = cross(delta, offset).abs() / reach;
    (aside < radius).then(|| (dot(delta, offset) / reach - (radius * radius - aside * aside).sqrt()) / reach)
}
