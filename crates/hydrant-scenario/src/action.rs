use crate::{BodySpec, Crowd, Setting, ShapeSpec, TileEdit};
use hydrant::{Cell, IntoVector, Moved, Reshape, Response, Vector};

/// One thing that a script does.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// Adds a body.
    Insert(Box<BodySpec>),
    /// Does something to the body of this name.
    Change(String, Change),
    /// Sets a cell of the level by the editor's id.
    SetTileId(TileEdit),
    /// Moves several actors as a crowd.
    Crowd(Crowd),
}

/// A call that changes one body.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Change {
    /// Moves it.
    Move(Motion),
    /// Moves it and the bodies of these names as one, so far.
    MoveTogether(Vec<String>, Vector),
    /// Turns it by so many degrees.
    Turn(f64),
    /// Puts its position here.
    Teleport(Vector),
    /// Puts the centre of its bounds here.
    TeleportCenter(Vector),
    /// Takes it to the nearest free place.
    Separate,
    /// Finds a path to this place, and moves it from each point to the next.
    Walk(Vector),
    /// Takes it out of the world.
    Remove,
    /// Changes these settings, in order.
    Set(Vec<Setting>),
    /// Gives it a new shape, if that fits.
    SetShape(ShapeSpec),
    /// Gives it a new shape, if that fits once it is shifted by up to this distance.
    SetShapeNudged(ShapeSpec, f64),
    /// Gives it a new shape, even if that overlaps.
    ForceShape(ShapeSpec),
    /// Sets a cell to the tile that this character stands for.
    SetTile(Cell, char),
}

/// A move and its options.
#[derive(Debug, Clone, PartialEq)]
pub struct Motion {
    /// How far.
    pub by: Vector,
    /// What to do at an obstacle that `responses` does not match.
    pub response: Response,
    /// The first that matches an obstacle decides.
    pub responses: Vec<Exception>,
    /// Whether to drop through the one-way surfaces underfoot.
    pub drop_through: bool,
    /// Whether a platformer actor keeps to the ground.
    pub snap: bool,
    /// How many degrees to turn on the way.
    pub turn: f64,
}

impl Motion {
    /// A plain move.
    pub fn by<M>(delta: impl IntoVector<M>) -> Self {
        let by = delta.into_vector();
        Self { by, response: Response::Slide, responses: Vec::new(), drop_through: false, snap: true, turn: 0.0 }
    }
}

/// The response to the obstacles that match all the conditions given.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Exception {
    /// This body, or any of its copies.
    pub body: Option<String>,
    /// Anything on one of these layers.
    pub layer: Option<u32>,
    /// Tiles with this tag.
    pub tag: Option<u32>,
    /// What to do.
    pub response: Response,
}

/// What the library answered to a [`Change`].
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "most outcomes are moves, and a move should not allocate")]
pub enum Outcome {
    /// The result of a move or a separation.
    Moved(Moved),
    /// Whether a new shape was taken.
    Reshape(Reshape),
    /// The call has no result.
    Done,
}
