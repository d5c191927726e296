//! Outlines, for debug drawing.

use super::World;
use crate::error::Result;
use crate::geometry::{Convex, are_within};
use crate::lattice::{self, Bounds, COORDINATES, Point, STEPS_PER_UNIT, named, units};
use crate::query::Filter;
use crate::shape::Rect;
use crate::store::{Part, Piece};
use crate::vector::Vector;
use alloc::vec::Vec;
use core::f64::consts::TAU;

/// One convex piece of a body, just as it blocks: all that lies within `radius` of `points`.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Outline {
    /// Whose piece it is.
    pub part: Part,
    /// One point for a circle, two for a segment or a capsule, or the corners of a convex polygon.
    pub points: Vec<Vector>,
    /// Zero but for circles and capsules.
    pub radius: f64,
}

impl Outline {
    /// The border as a closed loop of points, with 32 of them to a full circle.
    pub fn border(&self) -> Vec<Vector> {
        let ([first, .., last] | [first @ last]) = self.points[..] else { return Vec::new() };
        if self.radius == 0.0 {
            return self.points.clone();
        }
        let facing = libm::atan2(last.y - first.y, last.x - first.x) - TAU / 4.0;
        let on_circle = |(center, step): (Vector, u8)| {
            let (sin, cos) = libm::sincos(facing + TAU * f64::from(step) / 32.0);
            center + Vector::new(cos, sin) * self.radius
        };
        let second_half = if first == last { 17..=31 } else { 16..=32 };
        (0..=16).map(|step| (last, step)).chain(second_half.map(|step| (first, step))).map(on_circle).collect()
    }
}

impl World {
    /// The convex pieces of all that is in `region` or touches it. `Filter::new().kinds(Kinds::ALL)` includes the sensors.
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// world.insert(Body::solid(Rect::new(0.0, 0.0, 32.0, 48.0)))?;
    /// let camera = Rect::new(0.0, 0.0, 640.0, 360.0);
    /// let loops: Vec<_> = world.outlines(camera, Filter::new())?.iter().map(Outline::border).collect();
    /// assert_eq!(loops[0].len(), 4);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn outlines(&self, region: Rect, filter: Filter) -> Result<Vec<Outline>> {
        let (bounds, mut outlines) = (clip(region)?, Vec::new());
        for slot in self.store.near(&bounds.into(), filter.classes()) {
            self.store.pieces(slot, &bounds.into(), |piece| self.add_outline(piece, bounds, &filter, &mut outlines));
        }
        Ok(outlines)
    }

    fn add_outline(&self, piece: &Piece, bounds: Bounds, filter: &Filter, outlines: &mut Vec<Outline>) {
        let shape = &piece.convex;
        let is_shown = || bounds.encloses(shape.bounds) || are_within(0, &Convex::boxed(bounds), shape);
        if filter.admits(&self.store, piece) && is_shown() {
            let place = |&point: &Point| (point + shape.bounds.min).to_units();
            let points = shape.with_core(|core| core.iter().map(place).collect());
            outlines.push(Outline { part: self.store.part(piece), points, radius: units(shape.radius) });
        }
    }
}

/// A view may reach past the world's range, so it is clipped rather than refused.
pub(super) fn clip(region: Rect) -> Result<Bounds> {
    let sizes = [(region.width, "region.width"), (region.height, "region.height")];
    sizes.into_iter().try_for_each(|(size, name)| lattice::check_number(size, name, 0.0, f64::MAX).map(drop))?;
    let limit = *COORDINATES.end() as f64 / STEPS_PER_UNIT;
    let clipped = |Vector { x, y }: Vector| {
        lattice::position(Vector::new(x.clamp(-limit, limit), y.clamp(-limit, limit)), named!("region"))
    };
    Ok(Bounds { min: clipped(region.min())?, max: clipped(region.max())? })
}
