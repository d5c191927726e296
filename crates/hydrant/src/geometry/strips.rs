//! Cuts an area into strips: simple polygons that a line of constant x crosses at most once. See `rings` for the sweep.

use crate::lattice::Point;
use alloc::collections::VecDeque;
use alloc::{vec, vec::Vec};

/// The side of a strip, or of a band, with the lesser y or the greater.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Border {
    Lower,
    Upper,
}

/// What the sweep has passed of one strip.
struct Strip {
    /// Counter-clockwise, from the latest corner of its upper border to the latest of its lower.
    corners: VecDeque<Point>,
    latest: Border,
}

impl Strip {
    fn starting_at(corner: Point) -> Self {
        Self { corners: vec![corner].into(), latest: Border::Lower }
    }

    fn with(mut self, corner: Point, border: Border) -> Self {
        match border {
            Border::Lower => self.corners.push_back(corner),
            Border::Upper => self.corners.push_front(corner),
        }
        Self { latest: border, ..self }
    }
}

/// The area between two edges that the line crosses.
enum Band {
    One(Strip),
    /// Two bands that have joined. The next corner draws the cut between their strips.
    Joined {
        lower: Strip,
        upper: Strip,
    },
}

#[derive(Default)]
pub struct Strips {
    /// In order of y.
    bands: VecDeque<Band>,
    /// Counter-clockwise.
    pub finished: Vec<Vec<Point>>,
}

impl Strips {
    /// The counts are of the edges that pass below `corner`, that arrive at it and that leave it.
    pub fn pass(&mut self, corner: Point, below: usize, arriving: usize, leaving: usize) {
        let mut place = below / 2;
        let (has_area_below, has_area_above) = (below % 2 == 1, (below + arriving) % 2 == 1);
        let (lower, upper) = if has_area_below && arriving == 0 {
            self.bands.remove(place).map(|band| split(band, corner)).unzip()
        } else {
            let lower = if has_area_below { self.extend(place, corner, Border::Upper) } else { None };
            for _ in 0..(arriving - usize::from(has_area_below)) / 2 {
                let ended = self.extend(place, corner, Border::Lower);
                self.finished.extend(ended.map(|strip| strip.corners.into()));
            }
            (lower, if has_area_above { self.extend(place, corner, Border::Lower) } else { None })
        };

        let mut add = |band: Band| {
            self.bands.insert(place, band);
            place += 1;
        };
        match (lower, upper) {
            (Some(lower), Some(upper)) if leaving == 0 => add(Band::Joined { lower, upper }),
            (lower, upper) => {
                let new = (0..(leaving - usize::from(has_area_below)) / 2).map(|_| Strip::starting_at(corner));
                lower.into_iter().chain(new).chain(upper).map(Band::One).for_each(add);
            }
        }
    }

    /// Takes a band out, and gives the strip of it that goes on past a corner on this border.
    fn extend(&mut self, place: usize, corner: Point, border: Border) -> Option<Strip> {
        let (ended, going_on) = match self.bands.remove(place)? {
            Band::One(strip) => return Some(strip.with(corner, border)),
            Band::Joined { lower, upper } if border == Border::Lower => (lower, upper),
            Band::Joined { lower, upper } => (upper, lower),
        };
        self.finished.push(ended.with(corner, border).corners.into());
        Some(going_on.with(corner, border))
    }
}

/// The strips below and above a corner that lies inside a band. The cut between them goes back to its latest corner.
fn split(band: Band, corner: Point) -> (Strip, Strip) {
    let (lower, upper) = match band {
        Band::Joined { lower, upper } => (lower, upper),
        Band::One(strip) if strip.latest == Border::Lower => {
            (Strip::starting_at(strip.corners[strip.corners.len() - 1]), strip)
        }
        Band::One(strip) => {
            let upper = Strip::starting_at(strip.corners[0]);
            (strip, upper)
        }
    };
    (lower.with(corner, Border::Upper), upper.with(corner, Border::Lower))
}
