//! Checks the rings round an area, which may have holes and may touch itself at points, and cuts it into simple polygons.
//!
//! A line sweeps over the corners from least x to greatest, and from least y where x is equal. The edges that it crosses
//! are kept in order of y. So only neighbours in that order can be the first to cross, and the area lies between the
//! first edge and the second, the third and the fourth, and so on.

use super::hull::edges;
use super::strips::Strips;
use crate::lattice::Point;
use crate::order::{sort, sort_by};
use alloc::collections::VecDeque;
use alloc::vec::Vec;
use smallvec::SmallVec;

/// Why some rings bound no area.
#[derive(Debug)]
pub enum Flaw {
    Crossing([[Point; 2]; 2]),
    /// The ring with this number has the area on its wrong side.
    Misplaced(usize),
}

#[derive(Clone, Copy)]
struct Edge {
    first: Point,
    last: Point,
    /// Whether the area lies on its side of greater y.
    opens: bool,
    ring: u32,
}

impl Edge {
    /// Positive if `point` lies on its side of greater y.
    fn side_of(&self, point: Point) -> i128 {
        (self.last - self.first).cross(point - self.first).signum()
    }

    fn crosses(&self, other: &Self) -> bool {
        let parts = |a: &Self, b: &Self| a.side_of(b.first) * a.side_of(b.last) < 0;
        parts(self, other) && parts(other, self)
    }
}

/// Each ring has the area on its left. `strips` is told of each corner, if the area is to be cut up. Tells whether a
/// ring touches itself or another.
pub fn sweep(rings: &[Vec<Point>], mut strips: Option<&mut Strips>) -> Result<bool, Flaw> {
    let mut sweep = Sweep { edges: Vec::new(), crossed: VecDeque::new(), misplaced: None };
    for (ring, points) in (0..).zip(rings) {
        let edge = |(a, b): (Point, Point)| Edge { first: Ord::min(a, b), last: Ord::max(a, b), opens: a < b, ring };
        sweep.edges.extend(edges(points).map(edge));
    }
    let ends = (0..).zip(&sweep.edges).flat_map(|(number, edge)| [(edge.first, number), (edge.last, number)]);
    let mut ends: Vec<(Point, u32)> = ends.collect();
    sort(&mut ends);
    let (mut leaving, mut touches) = (Vec::new(), false);
    for here in ends.chunk_by(|a, b| a.0 == b.0) {
        let corner = here[0].0;
        leaving.clear();
        leaving.extend(here.iter().map(|end| end.1).filter(|&number| sweep.edge(number).first == corner));
        let [below, arriving] = sweep.pass(corner, &mut leaving)?;
        touches |= arriving + leaving.len() > 2;
        if let Some(strips) = &mut strips {
            strips.pass(corner, below, arriving, leaving.len());
        }
    }
    sweep.misplaced.map_or(Ok(touches), |ring| Err(Flaw::Misplaced(ring as usize)))
}

struct Sweep {
    edges: Vec<Edge>,
    /// The numbers of those that the line crosses.
    crossed: VecDeque<u32>,
    /// A ring that crosses itself looks misplaced too, so this is told only if no crossing is found.
    misplaced: Option<u32>,
}

impl Sweep {
    fn edge(&self, number: u32) -> &Edge {
        &self.edges[number as usize]
    }

    fn require_apart(&self, are_apart: bool, pair: [u32; 2]) -> Result<(), Flaw> {
        let as_given = |number| match *self.edge(number) {
            Edge { first, last, opens: true, .. } => [first, last],
            Edge { first, last, .. } => [last, first],
        };
        if are_apart { Ok(()) } else { Err(Flaw::Crossing([pair[0].min(pair[1]), pair[0].max(pair[1])].map(as_given))) }
    }

    /// Takes the line past a corner, given the edges that start there, to which it adds those that run through. Tells
    /// how many edges lie below the corner, and how many arrive at it.
    fn pass(&mut self, corner: Point, leaving: &mut Vec<u32>) -> Result<[usize; 2], Flaw> {
        let below = self.crossed.partition_point(|&number| self.edge(number).side_of(corner) > 0);
        let is_here = |number: &u32| self.edge(*number).side_of(corner) == 0;
        let arriving: SmallVec<[u32; 2]> = self.crossed.range(below..).copied().take_while(is_here).collect();
        leaving.extend(arriving.iter().filter(|&&number| self.edge(number).last != corner));
        let order = |a: &u32, b: &u32| (self.edge(*b).last - corner).cross(self.edge(*a).last - corner).cmp(&0);
        sort_by(leaving, |a, b| order(a, b).then(a.cmp(b)));

        // Rings only touch here if area and no area take turns all the way round the corner.
        for pair in leaving.windows(2) {
            let take_turns = self.edge(pair[0]).opens != self.edge(pair[1]).opens;
            self.require_apart(take_turns && order(&pair[0], &pair[1]).is_ne(), [pair[0], pair[1]])?;
        }
        for pair in arriving.windows(2) {
            self.require_apart(self.edge(pair[0]).opens != self.edge(pair[1]).opens, [pair[0], pair[1]])?;
        }
        if let Some(&lowest) = leaving.first() {
            let &Edge { opens, ring, .. } = self.edge(lowest);
            if let Some(&arrived) = arriving.first() {
                self.require_apart(self.edge(arrived).opens == opens, [arrived, lowest])?;
            }
            self.misplaced = self.misplaced.or((opens != below.is_multiple_of(2)).then_some(ring));
        }

        let arriving = arriving.len();
        replace(&mut self.crossed, below, arriving, leaving.iter().copied());
        for upper in [below, below + leaving.len()].into_iter().filter(|&upper| 0 < upper && upper < self.crossed.len())
        {
            let [a, b] = [self.crossed[upper - 1], self.crossed[upper]];
            self.require_apart(!self.edge(a).crosses(self.edge(b)), [a, b])?;
        }
        Ok([below, arriving])
    }
}

/// Puts `new` in place of `count` items from `start`.
fn replace(list: &mut VecDeque<u32>, start: usize, count: usize, mut new: impl ExactSizeIterator<Item = u32>) {
    let kept = count.min(new.len());
    list.range_mut(start..start + kept).zip(&mut new).for_each(|(old, new)| *old = new);
    list.drain(start + kept..start + count);
    (start + kept..).zip(new).for_each(|(place, item)| list.insert(place, item));
}
