//! Checks a shape and puts it on the lattice.

use super::{Filling, Form, Shape, Tile};
use crate::error::{Error, Result};
use crate::geometry::{Compound, Figure};
use crate::lattice::{self, Bounds, COORDINATES, MAX_POINTS, Point, SIZES, named, steps};
use crate::vector::Vector;
use alloc::{sync::Arc, vec::Vec};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rounding {
    /// Each edge goes to the nearest step, so that solids which were flush stay flush.
    Edges,
    /// The size goes to the nearest step, so that an actor is the same size wherever it is made.
    Size,
}

impl Shape {
    pub(crate) const NOT_A_GRID: Error =
        Error::Unsuitable { argument: "shape", found: "a tile grid", needed: "any other shape" };

    /// Gives the error that inserting the shape as a solid would, if any.
    pub fn validate(&self) -> Result<()> {
        let Form::Grid(grid) = &self.form else { return self.figure(Rounding::Edges).map(drop) };
        self.grid_corner()?;
        grid.check()?;
        grid.palette.iter().try_for_each(|tile| tile.rounded().map(drop))
    }

    pub(crate) fn grid_corner(&self) -> Result<Point> {
        lattice::check_number(self.degrees, "the rotation of a grid", 0.0, 0.0)?;
        lattice::position(self.position, named!("grid.position"))
    }

    /// The shape's position, and the shape in the same coordinates.
    pub(crate) fn figure(&self, rounding: Rounding) -> Result<(Point, Figure)> {
        let names: lattice::Names = match self.form {
            Form::Rect { .. } => named!("rect"),
            Form::Circle { .. } => named!("circle"),
            Form::Capsule { .. } => named!("capsule"),
            _ => named!("position"),
        };
        let position = lattice::position(self.position, names)?;
        let turn = Turn::new(self.degrees)?;
        let place = |point: Vector| match rounding {
            Rounding::Edges => Ok(lattice::position(self.position + turn.apply(point), named!("point"))? - position),
            Rounding::Size => lattice::displacement(turn.apply(point), named!("point")),
        };
        let place_all = |points: &[Vector], least: usize| {
            lattice::check_count(points.len(), "the number of points", least..=MAX_POINTS)?;
            points
                .iter()
                .map(|&point| lattice::position(point, named!("point")).and_then(|_| place(point)))
                .collect::<Result<Vec<_>>>()
        };
        let figure = match self.form {
            Form::Rect { size } => {
                steps(size.x, "rect.width", SIZES).and(steps(size.y, "rect.height", SIZES))?;
                if turn.is_quarters() {
                    steps(self.position.x + turn.apply(size).x, "rect.x + rect.width", COORDINATES)?;
                    steps(self.position.y + turn.apply(size).y, "rect.y + rect.height", COORDINATES)?;
                    let Bounds { min, max } = Bounds::between(Point::ZERO, place(size)?);
                    Figure::Box(Bounds { min, max: max.max(min + Point::new(1, 1)) })
                } else {
                    let corners = [Vector::ZERO, Vector::new(size.x, 0.0), size, Vector::new(0.0, size.y)];
                    Figure::polygon(&place_all(&corners, 4)?, position)?
                }
            }
            Form::Circle { radius } => Figure::capsule([Point::ZERO; 2], steps(radius, "circle.radius", SIZES)?),
            Form::Capsule { size } => {
                let sizes = || 2..=*SIZES.end();
                steps(size.x, "capsule.width", sizes()).and(steps(size.y, "capsule.height", sizes()))?;
                let half = lattice::displacement(size * 0.5, named!("capsule"))?;
                let radius = half.x.min(half.y);
                let end = turn.apply((half - Point::new(radius, radius)).to_units());
                let end = lattice::displacement(end, named!("capsule"))?;
                Figure::capsule([-end, end], radius)
            }
            Form::Polygon(ref points) => Figure::polygon(&place_all(points, 3)?, position)?,
            Form::Polyline(ref points) => Figure::polyline(place_all(points, 2)?)?,
            Form::Grid(_) => return Err(Self::NOT_A_GRID),
        };
        let figure = figure.shifted(position);
        lattice::check_in_range(figure.bounds(), named!("the shape's furthest point"))?;
        Ok((position, figure))
    }

    pub(crate) fn convex_figure(&self, argument: &'static str) -> Result<(Point, Figure)> {
        if let Form::Grid(_) = self.form {
            return Err(Error::Unsuitable { argument, found: "a tile grid", needed: Figure::CONVEX });
        }
        self.figure(Rounding::Size).and_then(|placed| placed.1.check_convex(argument).map(|()| placed))
    }
}

impl Tile {
    pub(crate) fn rounded(&self) -> Result<Filling<Arc<Compound>>> {
        Ok(match &self.filling {
            Filling::Empty => Filling::Empty,
            Filling::Full => Filling::Full,
            Filling::Shapes(shapes) => {
                let figures = shapes.iter().map(|shape| Ok(shape.figure(Rounding::Edges)?.1));
                Filling::Shapes(Arc::new(Compound::new(figures.collect::<Result<_>>()?)))
            }
        })
    }
}

#[derive(Clone, Copy)]
struct Turn {
    sin: f64,
    cos: f64,
}

impl Turn {
    /// Quarter turns are exact.
    fn new(degrees: f64) -> Result<Self> {
        if degrees == 0.0 {
            return Ok(Self { sin: 0.0, cos: 1.0 });
        }
        let degrees = libm::fmod(lattice::check_number(degrees, "degrees", f64::MIN, f64::MAX)?, 360.0);
        let (sin, cos) = libm::sincos(degrees.to_radians());
        let exact = |value| if libm::fmod(degrees, 90.0) == 0.0 { libm::round(value) } else { value };
        Ok(Self { sin: exact(sin), cos: exact(cos) })
    }

    fn is_quarters(self) -> bool {
        self.sin == 0.0 || self.cos == 0.0
    }

    fn apply(self, Vector { x, y }: Vector) -> Vector {
        Vector::new(x * self.cos - y * self.sin, x * self.sin + y * self.cos)
    }
}
