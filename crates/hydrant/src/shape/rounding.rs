//! Checks a shape and puts it on the lattice.

use super::{Filling, Shape, ShapeForm, Tile};
use crate::error::{Error, Result};
use crate::geometry::{Compound, Figure, Member};
use crate::lattice::{self, Bounds, COORDINATES, MAX_PARTS, MAX_POINTS, Point, SIZES, named, steps};
use crate::part_info::PartInfo;
use crate::vector::Vector;
use alloc::{sync::Arc, vec, vec::Vec};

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
        let ShapeForm::Grid { grid } = &self.form else { return self.members(Rounding::Edges).map(drop) };
        self.grid_corner()?;
        grid.check()?;
        grid.palette.iter().try_for_each(|tile| tile.rounded().map(drop))
    }

    pub(crate) fn grid_corner(&self) -> Result<Point> {
        lattice::check_number(self.degrees, "the rotation of a grid", 0.0, 0.0)?;
        self.check_no_info("a grid")?;
        lattice::position(self.position, named!("grid.position"))
    }

    fn check_no_info(&self, argument: &'static str) -> Result<()> {
        let (found, needed) = ("a part, with its own tag, layer or one-way side", "a shape with none of those");
        if self.info.is_unset() { Ok(()) } else { Err(Error::Unsuitable { argument, found, needed }) }
    }

    /// Whether it is one figure, with no settings of its own.
    #[inline]
    pub(crate) fn is_single(&self) -> bool {
        self.info.is_unset() && !matches!(self.form, ShapeForm::Compound { .. })
    }

    /// The shape's position, and the shape in the same coordinates. It must not be a compound.
    #[inline]
    pub(crate) fn figure(&self, rounding: Rounding) -> Result<(Point, Figure)> {
        self.frame().figure(&self.form, rounding)
    }

    /// As `figure`, for any shape but a grid.
    pub(crate) fn members(&self, rounding: Rounding) -> Result<(Point, Vec<Member>)> {
        let parts = match &self.form {
            ShapeForm::Compound { parts } if !parts.is_empty() => parts,
            _ => {
                let (position, figure) = self.figure(rounding)?;
                return Ok((position, vec![Member { figure, info: self.info }]));
            }
        };
        lattice::check_count(parts.len(), "the number of parts in a compound", 0..=MAX_PARTS)?;
        let position = lattice::position(self.position, named!("position"))?;
        lattice::check_number(self.degrees, "degrees", f64::MIN, f64::MAX)?;
        let member = |part: &Shape| {
            let frame = self.frame().holding(part.frame());
            Ok(Member { figure: frame.figure(&part.form, rounding)?.1, info: frame.info })
        };
        Ok((position, parts.iter().map(member).collect::<Result<_>>()?))
    }

    pub(crate) fn convex_figure(&self, argument: &'static str) -> Result<(Point, Figure)> {
        let found = match self.form {
            ShapeForm::Grid { .. } => "a tile grid",
            ShapeForm::Compound { .. } => "a compound",
            _ => {
                self.check_no_info(argument)?;
                let (position, figure) = self.figure(Rounding::Size)?;
                return figure.check_convex(argument).map(|()| (position, figure));
            }
        };
        Err(Error::Unsuitable { argument, found, needed: Figure::CONVEX })
    }
}

/// All of a shape but its form.
#[derive(Clone, Copy)]
pub struct Frame {
    pub position: Vector,
    pub degrees: f64,
    pub info: PartInfo,
}

impl Frame {
    /// Where a part is, if its compound is here.
    pub fn holding(self, part: Self) -> Self {
        Self {
            position: self.position + Turn::new(self.degrees).apply(part.position),
            degrees: self.degrees + part.degrees,
            info: part.info.or(self.info),
        }
    }

    fn figure(self, form: &ShapeForm, rounding: Rounding) -> Result<(Point, Figure)> {
        let names: lattice::Names = match form {
            ShapeForm::Rect { .. } => named!("rect"),
            ShapeForm::Circle { .. } => named!("circle"),
            ShapeForm::Capsule { .. } => named!("capsule"),
            _ => named!("position"),
        };
        let position = lattice::position(self.position, names)?;
        let turn = Turn::new(lattice::check_number(self.degrees, "degrees", f64::MIN, f64::MAX)?);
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
        let figure = match *form {
            ShapeForm::Rect { size } => {
                steps(size.x, "rect.width", SIZES).and(steps(size.y, "rect.height", SIZES))?;
                if turn.is_quarters() {
                    steps(self.position.x + turn.apply(size).x, "rect.x + rect.width", COORDINATES)?;
                    steps(self.position.y + turn.apply(size).y, "rect.y + rect.height", COORDINATES)?;
                    let Bounds { min, max } = Bounds::between(Point::ZERO, place(size)?);
                    Figure::Box(Bounds { min, max: max.max(min + Point::new(1, 1)) })
                } else {
                    let corners = [Vector::ZERO, Vector::new(size.x, 0.0), size, Vector::new(0.0, size.y)];
                    Figure::polygon(&[place_all(&corners, 4)?], position)?
                }
            }
            ShapeForm::Circle { radius } => Figure::capsule([Point::ZERO; 2], steps(radius, "circle.radius", SIZES)?),
            ShapeForm::Capsule { size } => {
                let sizes = || 2..=*SIZES.end();
                steps(size.x, "capsule.width", sizes()).and(steps(size.y, "capsule.height", sizes()))?;
                let half = lattice::displacement(size * 0.5, named!("capsule"))?;
                let radius = half.x.min(half.y);
                let end = turn.apply((half - Point::new(radius, radius)).to_units());
                let end = lattice::displacement(end, named!("capsule"))?;
                Figure::capsule([-end, end], radius)
            }
            ShapeForm::Polygon { ref points, ref holes } => {
                let rings = || [points].into_iter().chain(holes);
                lattice::check_count(rings().map(Vec::len).sum(), "the number of points", 3..=MAX_POINTS)?;
                Figure::polygon(&rings().map(|ring| place_all(ring, 3)).collect::<Result<Vec<_>>>()?, position)?
            }
            ShapeForm::Polyline { ref points } => Figure::polyline(place_all(points, 2)?)?,
            // Any other has been taken apart.
            ShapeForm::Compound { .. } => {
                return Err(Error::Unsuitable { argument: "compound", found: "empty", needed: "one part or more" });
            }
            ShapeForm::Grid { .. } => return Err(Shape::NOT_A_GRID),
        };
        let figure = figure.shifted(position);
        lattice::check_in_range(figure.bounds(), named!("the shape's furthest point"))?;
        Ok((position, figure))
    }
}

impl Tile {
    pub(crate) fn rounded(&self) -> Result<Filling<Arc<Compound>>> {
        Ok(match &self.filling {
            Filling::Empty => Filling::Empty,
            Filling::Full => Filling::Full,
            Filling::Shapes(shapes) => {
                let mut members = Vec::new();
                for shape in shapes {
                    members.extend(shape.members(Rounding::Edges)?.1);
                }
                Filling::Shapes(Arc::new(Compound::of_tile(members)))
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
    fn new(degrees: f64) -> Self {
        if degrees == 0.0 {
            return Self { sin: 0.0, cos: 1.0 };
        }
        let degrees = libm::fmod(degrees, 360.0);
        let (sin, cos) = libm::sincos(degrees.to_radians());
        let exact = |value| if libm::fmod(degrees, 90.0) == 0.0 { libm::round(value) } else { value };
        Self { sin: exact(sin), cos: exact(cos) }
    }

    fn is_quarters(self) -> bool {
        self.sin == 0.0 || self.cos == 0.0
    }

    fn apply(self, Vector { x, y }: Vector) -> Vector {
        Vector::new(x * self.cos - y * self.sin, x * self.sin + y * self.cos)
    }
}
