//! How a game can vary one move.

use crate::store::{OneWayPolygons, Part};
use core::fmt;

/// What an actor does about an obstacle in its way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Response {
    /// Goes on along it, and pushes it if it is pushable.
    #[default]
    Slide,
    /// Ends the move there.
    Stop,
    /// Goes on in the mirrored direction. A long move can hit the same thing more than once.
    Bounce,
    /// Passes through it, and lists it in [`Moved::crossed`](crate::Moved::crossed).
    Cross,
    /// Passes through it.
    Ignore,
}

/// How a query treats one-way surfaces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum OneWays {
    /// Casts, probes and touches count those that they meet from the open side. Queries with no direction count all.
    #[default]
    FromOpenSide,
    /// They count from every side.
    Solid,
    /// They never count.
    Ignore,
}

impl OneWays {
    #[inline]
    pub(crate) fn polygons(self) -> OneWayPolygons {
        if self == Self::FromOpenSide { OneWayPolygons::OpenEdges } else { OneWayPolygons::Areas }
    }
}

/// Options for [`World::move_with`](crate::World::move_with). All but `turn` matter only when an actor moves.
///
/// ```
/// # use hydrant::*;
/// # let mut world = World::new();
/// const GLASS: u32 = 2;
/// let pane = world.insert(Body::solid(Rect::new(20.0, -10.0, 1.0, 20.0)).layer(GLASS))?;
/// let bullet = world.insert(Body::actor(Circle::new(0.0, 0.0, 1.0)))?;
///
/// let respond = |part: &Part| if part.layer == GLASS { Response::Cross } else { Response::Stop };
/// let moved = world.move_with(bullet, [100.0, 0.0], MoveOptions::new().respond(&respond))?;
/// assert_eq!((moved.position.x, moved.crossed()[0].body), (100.0, pane));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct MoveOptions<'a> {
    pub(crate) response: Response,
    pub(crate) respond: Option<&'a dyn Fn(&Part) -> Response>,
    pub(crate) drop_through: bool,
    pub(crate) snap: bool,
    pub(crate) turn: f64,
}

impl<'a> MoveOptions<'a> {
    /// What [`World::move_by`](crate::World::move_by) uses.
    pub const fn new() -> Self {
        Self { response: Response::Slide, respond: None, drop_through: false, snap: true, turn: 0.0 }
    }

    /// The same response to every obstacle.
    pub const fn response(self, response: Response) -> Self {
        Self { response, respond: None, ..self }
    }

    /// A response for each obstacle that the actor's mask meets.
    ///
    /// The callback must give the same answer for the same obstacle. It may be asked more than once, and about
    /// obstacles that are near but never reached.
    pub const fn respond(self, choose: &'a dyn Fn(&Part) -> Response) -> Self {
        Self { respond: Some(choose), ..self }
    }

    /// Ignores the one-way surfaces that the actor stands on, and does not snap.
    pub const fn drop_through(self, drop_through: bool) -> Self {
        Self { drop_through, ..self }
    }

    /// With `false`, a platformer actor does not follow the ground downward.
    pub const fn snap(self, snap: bool) -> Self {
        Self { snap, ..self }
    }

    /// Turns the body as it goes, as [`World::turn_by`](crate::World::turn_by) does.
    pub const fn turn(self, degrees: f64) -> Self {
        Self { turn: degrees, ..self }
    }

    /// Whether any obstacle may get another response than to slide.
    #[inline]
    pub(crate) fn may_not_slide(&self) -> bool {
        self.response != Response::Slide || self.respond.is_some()
    }
}

impl Default for MoveOptions<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for MoveOptions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { response, drop_through, snap, turn, .. } = self;
        let mut f = f.debug_struct("MoveOptions");
        f.field("response", response)
            .field("drop_through", drop_through)
            .field("snap", snap)
            .field("turn", turn)
            .finish_non_exhaustive()
    }
}
