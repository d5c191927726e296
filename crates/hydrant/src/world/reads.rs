//! Plain reads. Each gives `None` for a stale handle.

use super::World;
use crate::geometry::{Figure, Member};
use crate::handle::BodyId;
use crate::lattice::{self, named};
use crate::motion::{self, Contact, MoveOptions, Mover, Touching};
use crate::shape::{Cell, Rect, Shape};
use crate::store::{BodyInfo, Form, Geometry, Kind, Record};
use crate::vector::{IntoVector, Vector};

impl World {
    #[inline]
    fn record(&self, body: BodyId) -> Option<&Record> {
        self.store.find(body).map(|slot| self.store.record(slot))
    }

    /// How many bodies there are, disabled ones included.
    pub fn len(&self) -> usize {
        self.store.len
    }

    /// Whether there are no bodies.
    pub fn is_empty(&self) -> bool {
        self.store.len == 0
    }

    /// Whether the handle names a body.
    pub fn contains(&self, body: BodyId) -> bool {
        self.store.find(body).is_some()
    }

    /// Every body, in the order of their handles.
    pub fn bodies(&self) -> impl Iterator<Item = BodyId> + '_ {
        (0..)
            .zip(&self.store.records)
            .filter(|(_, record)| record.form != Form::Vacant)
            .map(|(slot, _)| self.store.id(slot))
    }

    /// Where the body's [`Origin`](crate::Origin) is.
    #[inline]
    pub fn position(&self, body: BodyId) -> Option<Vector> {
        self.record(body).map(|record| record.position().to_units())
    }

    /// The smallest rectangle round the body.
    #[inline]
    pub fn bounds(&self, body: BodyId) -> Option<Rect> {
        self.record(body).map(|record| Rect::from_bounds(record.bounds))
    }

    /// The middle of the body's bounds.
    #[inline]
    pub fn center(&self, body: BodyId) -> Option<Vector> {
        self.record(body).map(|record| (record.bounds.min + record.bounds.max).to_units() * 0.5)
    }

    /// The body's shape as it stands, turned and on the lattice. A body that is made from it blocks just as this one does.
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// let ball = world.insert(Body::actor(Circle::new(0.0, 0.0, 8.0)))?;
    /// world.move_by(ball, [5.0, 0.0])?;
    /// let shape = world.shape(ball).unwrap();
    /// assert_eq!(shape.form(), &ShapeForm::Circle { radius: 8.0 });
    /// assert_eq!(shape.position(), Vector::new(5.0, 0.0));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn shape(&self, body: BodyId) -> Option<Shape> {
        let record = self.record(body)?;
        let (rest, position) = (self.store.rest_shape(body.slot), record.position());
        let rotation = self.store.angle(body.slot).rotation();
        let placed = |figure: Figure| figure.turned(rotation).shifted(position);
        Some(match &rest.geometry {
            Geometry::Plain if rest.form == Form::Round => {
                Shape::of_figure(&placed(Figure::Round(rest.bounds)), position)
            }
            Geometry::Plain => Shape::of_figure(&placed(Figure::Box(rest.bounds)), position),
            Geometry::Compound(compound) => {
                let member = |own: &Member| Member {
                    figure: placed(own.figure.clone().shifted(rest.bounds.min)),
                    info: own.info,
                };
                Shape::of_members(compound.members.iter().map(member), position)
            }
            Geometry::Grid(grid) => grid.described().at((record.bounds.min + grid.corner()).to_units()).into(),
        })
    }

    /// The direction against an actor's gravity, with length 1. `None` also for other kinds of body.
    pub fn up(&self, actor: BodyId) -> Option<Vector> {
        let settings = self.store.settings(self.store.find(actor)?);
        let head = || settings.head(self.store.y_up).vector().to_direction();
        (settings.kind == Kind::Actor).then(|| settings.up.unwrap_or_else(head))
    }

    /// See [`Body::user_data`](crate::Body::user_data).
    #[inline]
    pub fn user_data(&self, body: BodyId) -> Option<u64> {
        self.store.find(body).map(|slot| self.store.details(slot).user_data)
    }

    /// All of the body's settings.
    pub fn info(&self, body: BodyId) -> Option<BodyInfo> {
        self.store.find(body).map(|slot| self.store.info(slot))
    }

    /// A cell's index into the palette. `None` also outside the grid, or if the body is not a grid.
    pub fn tile(&self, grid: BodyId, cell: impl Into<Cell>) -> Option<u16> {
        let (tiles, cell) = (self.store.grid(self.store.find(grid)?)?, cell.into());
        tiles.has(cell).then(|| tiles.value(cell))
    }

    /// The cell that a point lies in. A point on a line between cells is in the one with the greater number.
    pub fn cell_at<M>(&self, grid: BodyId, point: impl IntoVector<M>) -> Option<Cell> {
        let point = lattice::position(point.into_vector(), named!("point")).ok()?;
        self.store.grid(self.store.find(grid)?)?.cell_at(point - self.record(grid)?.bounds.min)
    }

    /// Where a cell is.
    pub fn cell_bounds(&self, grid: BodyId, cell: impl Into<Cell>) -> Option<Rect> {
        let (tiles, cell) = (self.store.grid(self.store.find(grid)?)?, cell.into());
        tiles
            .has(cell)
            .then(|| Rect::from_bounds(tiles.cell_bounds(cell).shifted(self.store.record(grid.slot).bounds.min)))
    }

    fn mover(&self, actor: BodyId) -> Option<Mover<'_>> {
        let record = self.record(actor)?;
        (record.kind == Kind::Actor && record.is_enabled()).then(|| Mover::new((&self.store).into(), actor.slot))
    }

    /// What an actor touches now. It comes from geometry, so it is right before any move. For other kinds of body all
    /// is `false`; [`touches`](Self::touches) works for those.
    pub fn touching(&self, body: BodyId) -> Option<Touching> {
        let of_actor = |_| motion::touching((&self.store).into(), body.slot, MoveOptions::new());
        self.contains(body).then(|| self.mover(body).map(of_actor).unwrap_or_default())
    }

    /// What a platformer actor stands on; of two floors, the more level, and then the one under more of it.
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// let ice = world.insert(Body::solid(Rect::new(0.0, 16.0, 100.0, 16.0)))?;
    /// let dog = world.insert(Body::actor(Rect::new(8.0, 0.0, 16.0, 16.0)).platformer(Platformer::new()))?;
    /// assert_eq!(world.floor(dog).map(|floor| floor.body), Some(ice));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn floor(&self, actor: BodyId) -> Option<Contact> {
        self.mover(actor)?.floor()
    }
}
