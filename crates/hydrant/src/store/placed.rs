//! A body's shape, on the lattice.

use super::{Form, Kind};
use crate::error::Result;
use crate::geometry::{Compound, Figure, Member};
use crate::lattice::{self, ACTOR_SIZES, Angle, Bounds, Point, named};
use crate::shape::{Rounding, Shape, ShapeForm};
use crate::tiles::Grid;
use alloc::{sync::Arc, vec, vec::Vec};

/// Measured from the minimum corner of the body's bounds.
#[derive(Debug, Clone, Default)]
pub enum Geometry {
    #[default]
    Plain,
    Compound(Arc<Compound>),
    Grid(Arc<Grid>),
}

impl Geometry {
    /// The layers that its parts or tiles have in place of the body's.
    #[inline]
    pub fn own_layers(&self) -> u32 {
        match self {
            Self::Plain => 0,
            Self::Compound(compound) => compound.own_layers,
            Self::Grid(grid) => grid.own_layers,
        }
    }

    /// Of the thinnest part or tile of a body with these bounds.
    pub fn thickness(&self, bounds: Bounds) -> i64 {
        match self {
            Self::Plain => bounds.smaller_side(),
            Self::Compound(compound) => compound.thickness,
            Self::Grid(grid) => grid.cell_size.x.min(grid.cell_size.y),
        }
    }

    /// Whether it is not yet ready to be one-way.
    pub fn lacks_edges(&self) -> bool {
        matches!(self, Self::Compound(compound) if compound.lacks_edges())
    }

    pub fn add_edges(&mut self) {
        if let Self::Compound(compound) = self {
            Arc::make_mut(compound).add_edges();
        }
    }
}

/// A shape that is checked, rounded and ready to store.
#[derive(Debug, Clone)]
pub struct Placed {
    pub bounds: Bounds,
    /// The point that it was built from.
    pub position: Point,
    pub form: Form,
    pub geometry: Geometry,
}

impl Placed {
    pub fn for_body(shape: &Shape, kind: Kind) -> Result<Self> {
        if kind != Kind::Actor {
            return Self::new(shape).and_then(|placed| placed.check_parts(kind).map(|()| placed));
        }
        let (position, figure) = shape.convex_figure("an actor's shape")?;
        Self::check_actor_size(&figure)?;
        Ok(Self::from_figure(position, figure, kind))
    }

    /// Rounded as an actor of that shape would be, so that queries agree with moves.
    #[inline]
    pub fn for_query(shape: &Shape) -> Result<Self> {
        Self::rounded(shape, Rounding::Size)
    }

    #[inline]
    fn rounded(shape: &Shape, rounding: Rounding) -> Result<Self> {
        if shape.is_single() {
            shape.figure(rounding).map(|(position, figure)| Self::from_figure(position, figure, Kind::Solid))
        } else {
            shape.members(rounding).map(|(position, members)| Self::from_members(position, members))
        }
    }

    #[inline]
    pub fn shifted(self, by: Point) -> Self {
        Self { bounds: self.bounds.shifted(by), position: self.position + by, ..self }
    }

    /// About zero. It must not be a grid.
    pub fn turned(&self, angle: Angle) -> Self {
        if angle.wrapped() == Angle::ZERO {
            return self.clone();
        }
        let (rotation, shape) = (angle.rotation(), self.convex());
        let (corner, compound) = match &self.geometry {
            Geometry::Compound(compound) => compound.turned(-self.bounds.min, rotation),
            _ if rotation.is_quarters() || self.bounds.larger_side() == 2 * shape.radius => {
                let core = self.bounds.grown(-shape.radius);
                let bounds = Bounds::between(rotation.of(core.min), rotation.of(core.max)).grown(shape.radius);
                return Self { bounds, ..self.clone() };
            }
            _ => Compound::of_turned(shape, rotation),
        };
        let bounds = compound.bounds.shifted(corner);
        Self { bounds, position: self.position, form: Form::Other, geometry: Geometry::Compound(Arc::new(compound)) }
    }

    /// No point of it is further from zero.
    pub fn reach(&self) -> i64 {
        self.bounds.max.max(-self.bounds.min).real().length() as i64 + 2
    }

    pub fn check_parts(&self, kind: Kind) -> Result<()> {
        match &self.geometry {
            Geometry::Compound(compound) if compound.has_one_way() => {
                kind.expect(Kind::Solid, "a body with a one-way part")
            }
            _ => Ok(()),
        }
    }

    pub fn check_actor_size(figure: &Figure) -> Result<()> {
        let size = figure.bounds().size();
        let measures =
            [(size.x, "an actor's width"), (size.y, "an actor's height"), (figure.thickness(), "an actor's thickness")];
        measures
            .into_iter()
            .try_for_each(|(steps, name)| lattice::steps(lattice::units(steps), name, ACTOR_SIZES).map(drop))
    }

    pub fn new(shape: &Shape) -> Result<Self> {
        let ShapeForm::Grid { grid } = &shape.form else { return Self::rounded(shape, Rounding::Edges) };
        Self::from_grid(shape.grid_corner()?, Grid::build(grid)?)
    }

    pub fn from_grid(position: Point, grid: Grid) -> Result<Self> {
        let bounds = Bounds { min: Point::ZERO, max: grid.size() }.shifted(position - grid.corner());
        lattice::check_in_range(bounds, named!("the grid's furthest point"))?;
        Ok(Self { bounds, position, form: Form::Other, geometry: Geometry::Grid(Arc::new(grid)) })
    }

    pub fn from_figure(position: Point, figure: Figure, kind: Kind) -> Self {
        let (bounds, compound) = (figure.bounds(), if kind == Kind::Actor { Compound::uncut } else { Compound::new });
        let (form, geometry) = match figure {
            Figure::Box(_) => (Form::Box, Geometry::Plain),
            Figure::Round(_) => (Form::Round, Geometry::Plain),
            _ => (Form::Other, Geometry::Compound(Arc::new(compound(vec![figure.shifted(-bounds.min).into()])))),
        };
        Self { bounds, position, form, geometry }
    }

    /// For a solid or a sensor. There must be one member or more.
    pub fn from_members(position: Point, mut members: Vec<Member>) -> Self {
        if matches!(&members[..], [only] if only.info.is_unset()) {
            return Self::from_figure(position, members.remove(0).figure, Kind::Solid);
        }
        let bounds = members.iter().fold(Bounds::EMPTY, |all, member| all.union(member.figure.bounds()));
        let compound = Compound::new(members.into_iter().map(|member| member.shifted(-bounds.min)).collect());
        Self { bounds, position, form: Form::Other, geometry: Geometry::Compound(Arc::new(compound)) }
    }
}
