//! The scenery as the checker sees it, and a way to find what is near a place.

use super::geometry::{Edge, Figure, cross, minus, plus, ray_to_circle, ray_to_edge};
use crate::scene::{Scene, Solid, Stage, Vec2};
use hydrant::{Filter, Rect};
use std::collections::HashMap;

/// A polygon, a segment, or a circle about one point.
pub struct Piece {
    /// Clockwise on the screen.
    edges: Vec<Edge>,
    radius: f64,
    /// How many of the edges, from the first, may be exposed.
    exposed: usize,
    pub bounds: Figure,
    pub is_one_way: bool,
}

impl Piece {
    fn new(points: &[Vec2], radius: f64) -> Self {
        let mut edges: Vec<Edge> = points.iter().zip(points.iter().cycle().skip(1)).map(|(&a, &b)| [a, b]).collect();
        if edges.iter().map(|&[a, b]| cross(a, b)).sum::<f64>() < 0.0 {
            edges.iter_mut().for_each(|edge| edge.reverse());
        }
        Self { exposed: edges.len(), edges, radius, bounds: Figure::around(points).grown(radius), is_one_way: false }
    }

    pub fn of_solid(solid: &Solid) -> Self {
        match *solid {
            Solid::Box(centre, [w, h], angle) => {
                let (sin, cos) = angle.sin_cos();
                let turned = |[x, y]: Vec2| plus(centre, [x * cos - y * sin, x * sin + y * cos]);
                Self::new(&[[-w, -h], [w, -h], [w, h], [-w, h]].map(turned), 0.0)
            }
            Solid::Circle(centre, radius) => Self::new(&[centre], radius),
            Solid::Outline(ref points) => Self::new(points, 0.0),
            Solid::Ground(corners) => Self { exposed: 1, ..Self::new(&corners, 0.0) },
        }
    }

    /// Zero or less if they meet.
    pub fn gap(&self, figure: Figure) -> f64 {
        let [x, y] = figure.centre;
        let passes_on_the_right =
            |[a, b]: &&Edge| (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]);
        if self.edges.iter().filter(passes_on_the_right).count() % 2 == 1 {
            return -figure.radius;
        }
        self.edges.iter().map(|&edge| figure.gap_to_edge(edge)).fold(f64::INFINITY, f64::min) - self.radius
    }

    pub fn meets(&self, figure: Figure) -> bool {
        self.bounds.gap(figure) <= 0.0 && self.gap(figure) <= 0.0
    }

    /// Whether two pieces meet, if this one is a polygon that is too small to hold the other.
    pub fn meets_piece(&self, other: &Self) -> bool {
        let point = |at: Vec2| Figure::around(&[at]);
        if other.radius > 0.0 {
            return self.meets(Figure { radius: other.radius, ..point(other.edges[0][0]) });
        }
        let crosses = |&[from, to]: &Edge| {
            let mut fractions = other.edges.iter().filter_map(|&edge| ray_to_edge(from, minus(to, from), edge));
            fractions.any(|fraction| (0.0..=1.0).contains(&fraction))
        };
        self.edges.iter().any(crosses) || other.meets(point(self.edges[0][0]))
    }

    /// In degrees, of each exposed edge that meets the figure: 0 is a level floor, 90 a wall or a circle, 180 a ceiling.
    pub fn slopes_in(&self, figure: Figure) -> impl Iterator<Item = f64> {
        let met = self.edges[..self.exposed].iter().filter(move |&&edge| figure.gap_to_edge(edge) <= self.radius);
        met.map(|&[from, to]| match minus(to, from) {
            [0.0, 0.0] => 90.0,
            [x, y] => y.abs().atan2(x).to_degrees(),
        })
    }

    /// The fraction of `delta` at which a ray from outside first meets it, or 1 if it does not.
    pub fn ray_hit(&self, origin: Vec2, delta: Vec2) -> f64 {
        let hit = |&edge: &Edge| match self.radius {
            0.0 => ray_to_edge(origin, delta, edge),
            radius => ray_to_circle(origin, delta, edge[0], radius),
        };
        self.edges.iter().filter_map(hit).filter(|&fraction| fraction >= 0.0).fold(1.0, f64::min)
    }
}

pub fn of_scene(scene: &Scene, splits_outlines: bool) -> Buckets<Piece> {
    let mut pieces = scene.stage.as_ref().map(of_stage).unwrap_or_default();
    for solid in &scene.solids {
        let piece = Piece::of_solid(solid);
        if splits_outlines && matches!(solid, Solid::Outline(_)) {
            pieces.extend(piece.edges.iter().map(|edge| Piece::new(edge, 0.0)));
        } else {
            pieces.push(piece);
        }
    }
    Buckets::new(pieces, |piece| piece.bounds)
}

/// A stage exists only as a Hydrant world, so its outlines come from there.
fn of_stage(stage: &Stage) -> Vec<Piece> {
    let outlines = stage.scenery.outlines(Rect::new(-1e9, -1e9, 2e9, 2e9), Filter::new()).expect("the region is valid");
    let piece = |outline: &hydrant::Outline| {
        let points: Vec<Vec2> = outline.points.iter().map(|at| [at.x, at.y].map(|v| v / stage.scale)).collect();
        Piece { is_one_way: outline.part.one_way.is_some(), ..Piece::new(&points, outline.radius / stage.scale) }
    };
    outlines.iter().map(piece).collect()
}

/// Things, each listed in every square that its bounds touch.
pub struct Buckets<T> {
    things: Vec<T>,
    squares: HashMap<[i64; 2], Vec<usize>>,
}

impl<T> Buckets<T> {
    pub fn new(things: Vec<T>, bounds: impl Fn(&T) -> Figure) -> Self {
        let mut listed = HashMap::<_, Vec<_>>::new();
        for (index, thing) in things.iter().enumerate() {
            squares(bounds(thing)).for_each(|square| listed.entry(square).or_default().push(index));
        }
        Self { things, squares: listed }
    }

    /// All that meet the figure, and some others, each once.
    pub fn near(&self, figure: Figure) -> Vec<&T> {
        let mut found: Vec<usize> = squares(figure).filter_map(|it| self.squares.get(&it)).flatten().copied().collect();
        found.sort_unstable();
        found.dedup();
        found.into_iter().map(|index| &self.things[index]).collect()
    }
}

fn squares(figure: Figure) -> impl Iterator<Item = [i64; 2]> {
    const SIDE: f64 = 64.0;
    let square = |at: Vec2| at.map(|v| (v / SIDE).floor() as i64);
    let (first, last) = (square(minus(figure.centre, figure.reach())), square(plus(figure.centre, figure.reach())));
    (first[0]..=last[0]).flat_map(move |x| (first[1]..=last[1]).map(move |y| [x, y]))
}
