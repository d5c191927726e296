//! Exact geometry that shares no code and no method with the library: no Minkowski sums and no sweeps, only separating
//! axes and distances between edges. Lengths are lattice steps, and must stay under about 2^29.

pub type Pt = [i64; 2];

pub fn add(a: Pt, b: Pt) -> Pt {
    [a[0] + b[0], a[1] + b[1]]
}

pub fn sub(a: Pt, b: Pt) -> Pt {
    [a[0] - b[0], a[1] - b[1]]
}

pub fn dot(a: Pt, b: Pt) -> i128 {
    a[0] as i128 * b[0] as i128 + a[1] as i128 * b[1] as i128
}

pub fn cross(a: Pt, b: Pt) -> i128 {
    dot(a, [b[1], -b[0]])
}

/// About zero, from +x toward +y.
pub fn turned([x, y]: Pt, degrees: f64) -> Pt {
    // At 60 degrees an odd length ends on half a step. Whole quarters go first, so that it rounds as it does at 30.
    let quarters = (degrees / 90.0).round();
    let [x, y] = (0..quarters.rem_euclid(4.0) as u8).fold([x, y], |[x, y], _| [-y, x]);
    let ((sin, cos), x, y) = ((degrees - 90.0 * quarters).to_radians().sin_cos(), x as f64, y as f64);
    [x * cos - y * sin, x * sin + y * cos].map(|v| v.round() as i64)
}

/// All within `radius` of the convex hull of `points`.
#[derive(Debug, Clone)]
pub struct Hull {
    pub points: Vec<Pt>,
    pub radius: i64,
}

impl Hull {
    pub fn new(points: impl IntoIterator<Item = Pt>, radius: i64) -> Self {
        Self { points: convex_hull(points.into_iter().collect()), radius }
    }

    pub fn rect([x, y]: Pt, [width, height]: Pt) -> Self {
        Self::new([[x, y], [x + width, y], [x + width, y + height], [x, y + height]], 0)
    }

    pub fn shifted(&self, by: Pt) -> Self {
        Self { points: self.points.iter().map(|&point| add(point, by)).collect(), radius: self.radius }
    }

    pub fn turned(&self, degrees: f64) -> Self {
        Self::new(self.points.iter().map(|&point| turned(point, degrees)), self.radius)
    }

    /// The least width, over all directions.
    pub fn thickness(&self) -> i64 {
        let width = |(a, b): (Pt, Pt)| {
            let heights = self.points.iter().map(|&point| cross(sub(b, a), sub(point, a)));
            (heights.max().unwrap() as f64 / (dot(sub(b, a), sub(b, a)) as f64).sqrt()) as i64
        };
        self.edges().map(width).min().unwrap() + 2 * self.radius
    }

    pub fn swept(&self, by: Pt) -> Self {
        Self::new(self.points.iter().flat_map(|&point| [point, add(point, by)]), self.radius)
    }

    pub fn grown(&self, by: i64) -> Self {
        Self { radius: self.radius + by, ..self.clone() }
    }

    pub fn extent(&self, axis: usize) -> (i64, i64) {
        let values = || self.points.iter().map(|point| point[axis]);
        (values().min().unwrap() - self.radius, values().max().unwrap() + self.radius)
    }

    fn edges(&self) -> impl Iterator<Item = (Pt, Pt)> + '_ {
        (0..self.points.len()).map(|i| (self.points[i], self.points[(i + 1) % self.points.len()]))
    }

    pub fn overlaps(&self, other: &Hull) -> bool {
        self.meets(other, false)
    }

    pub fn touches_or_overlaps(&self, other: &Hull) -> bool {
        self.meets(other, true)
    }

    fn meets(&self, other: &Hull, closed: bool) -> bool {
        let apart = |axis| self.extent(axis).0 > other.extent(axis).1 || other.extent(axis).0 > self.extent(axis).1;
        if apart(0) || apart(1) {
            return false;
        }
        let reach = (self.radius + other.radius) as i128;
        let slack = i128::from(closed);
        let within = |point: Pt, (a, b): (Pt, Pt)| {
            let (edge, offset) = (sub(b, a), sub(point, a));
            let inside = dot(offset, edge) > 0 && dot(offset, edge) < dot(edge, edge);
            dot(offset, offset) < reach * reach + slack
                || inside && cross(edge, offset).pow(2) < reach * reach * dot(edge, edge) + slack
        };
        let corner_is_near =
            |a: &Hull, b: &Hull| a.points.iter().any(|&point| b.edges().any(|edge| within(point, edge)));
        self.core_gap(other) < i128::from(closed || reach > 0)
            || corner_is_near(self, other)
            || corner_is_near(other, self)
    }

    /// The sign of the widest gap between the cores on any axis.
    fn core_gap(&self, other: &Hull) -> i128 {
        let normals =
            self.edges().chain(other.edges()).filter(|(a, b)| a != b).map(|(a, b)| [b[1] - a[1], a[0] - b[0]]);
        let gap = |axis: Pt| {
            let range = |hull: &Hull| {
                hull.points
                    .iter()
                    .fold((i128::MAX, i128::MIN), |(low, high), &p| (low.min(dot(p, axis)), high.max(dot(p, axis))))
            };
            let (a, b) = (range(self), range(other));
            (a.0 - b.1).max(b.0 - a.1).signum()
        };
        normals.chain([[1, 0], [0, 1]]).map(gap).max().unwrap()
    }

    /// Whether this is a bare segment with a stretch that has `a` on one side of it and `b` on the other.
    pub fn lies_between(&self, a: &Hull, b: &Hull) -> bool {
        let (&[from, to], 0) = (&self.points[..], self.radius) else { return false };
        let way = sub(to, from);
        // Which side a hull is on, and the stretch of the line that it lies against.
        let against = |hull: &Hull| {
            let height = |point: &Pt| cross(way, sub(*point, from));
            let reach = i128::from(hull.radius).pow(2) * dot(way, way);
            let side = hull.points.iter().map(height).sum::<i128>().signum();
            let is_beside = hull.points.iter().map(height).all(|h| h * side >= 0 && h * h >= reach);
            let nearest = hull.points.iter().filter(|point| is_beside && height(point).pow(2) == reach);
            let along: Vec<_> = nearest.map(|&point| dot(way, sub(point, from))).collect();
            Some((side, *along.iter().min()?, *along.iter().max()?))
        };
        let (Some(a), Some(b)) = (against(a), against(b)) else { return false };
        a.0 * b.0 < 0 && a.1.max(b.1).max(0) < a.2.min(b.2).min(dot(way, way))
    }

    /// Whether they would still overlap after either is nudged by `depth` in any direction.
    pub fn overlaps_deeply(&self, other: &Hull, depth: i64) -> bool {
        [[-1, -1], [1, -1], [-1, 1], [1, 1]].iter().all(|[x, y]| self.shifted([x * depth, y * depth]).overlaps(other))
    }
}

pub fn convex_hull(mut points: Vec<Pt>) -> Vec<Pt> {
    points.sort();
    points.dedup();
    if points.len() < 3 {
        return points;
    }
    let half = |points: &mut dyn Iterator<Item = &Pt>| {
        let mut chain: Vec<Pt> = Vec::new();
        for &point in points {
            while matches!(chain[..], [.., a, b] if cross(sub(b, a), sub(point, a)) <= 0) {
                chain.pop();
            }
            chain.push(point);
        }
        chain.pop();
        chain
    };
    [half(&mut points.iter()), half(&mut points.iter().rev())].concat()
}

#[test]
fn the_oracle_tells_touching_from_overlapping() {
    let (block, ball) = (Hull::rect([0, 0], [10, 10]), Hull::new([[13, 14]], 5));
    assert!(!block.overlaps(&block.shifted([10, 3])) && block.touches_or_overlaps(&block.shifted([10, 3])));
    assert!(block.overlaps(&block.shifted([9, 9])) && !block.touches_or_overlaps(&block.shifted([11, 0])));
    assert!(!ball.overlaps(&block) && ball.touches_or_overlaps(&block) && ball.grown(1).overlaps(&block));
    assert!(Hull::new([[-5, 5], [15, 6]], 0).overlaps(&block) && !Hull::new([[-5, 0], [15, 0]], 0).overlaps(&block));
}
