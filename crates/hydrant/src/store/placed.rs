//! A body's shape, on the lattice.

use super::{Form, Kind};
use crate::error::Result;
use crate::geometry::{Compound, Figure};
use crate::lattice::{self, ACTOR_SIZES, Bounds, Point, named};
use crate::shape::{self, Rounding, Shape};
use crate::tiles::Grid;
use alloc::{sync::Arc, vec};

/// Measured from the minimum corner of the body's bounds.
#[derive(Debug, Clone, Default)]
pub enum Geometry {
    #[default]
    Plain,
    Compound(Arc<Compound>),
    Grid(Arc<Grid>),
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
            return Self::new(shape);
        }
        let (position, figure) = shape.convex_figure("an actor's shape")?;
        Self::check_actor_size(&figure)?;
        Ok(Self::from_figure(position, figure, kind))
    }

    /// Rounded as an actor of that shape would be, so that queries agree with moves.
    #[inline]
    pub fn for_query(shape: &Shape) -> Result<Self> {
        shape.figure(Rounding::Size).map(|(position, figure)| Self::from_figure(position, figure, Kind::Solid))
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
        let shape::Form::Grid(grid) = &shape.form else {
            let (position, figure) = shape.figure(Rounding::Edges)?;
            return Ok(Self::from_figure(position, figure, Kind::Solid));
        };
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
            _ => (Form::Other, Geometry::Compound(Arc::new(compound(vec![figure.shifted(-bounds.min)])))),
        };
        Self { bounds, position, form, geometry }
    }
}
