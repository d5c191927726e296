use crate::fact::Record;
use crate::{Motion, ShapeSpec};
use hydrant::{Kinds, OneWays, Side, Vector};

pub const DEFAULT_TOLERANCE: f64 = 1e-9;

/// Something that must be true of the world: a question, and what its answer must hold.
#[derive(Debug, Clone, PartialEq)]
pub struct Check {
    pub(crate) question: Question,
    pub(crate) expected: Record,
    pub(crate) within: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Question {
    /// A body's state, and the result of its last move.
    Body(String),
    Events,
    DryRun(String, Motion),
    /// A velocity, clipped against a body's last move.
    Clip(String, Vector),
    Query(Query, FilterSpec),
    /// Which way a body should go to get to a place.
    Toward(String, Vector),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Query {
    Ray { from: Vector, by: Vector },
    Cast { shape: ShapeSpec, by: Vector },
    Point(Vector),
    Region(ShapeSpec),
    Probe { body: String, offset: Vector },
    Fit { body: String, offset: Vector, shape: ShapeSpec },
    Touches { body: String, side: Side },
    Nearest { point: Vector, radius: f64 },
    Path { body: String, to: Vector, max_length: Option<f64> },
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct FilterSpec {
    pub mask: Option<u32>,
    pub kinds: Option<Kinds>,
    pub exclude: Vec<String>,
    pub one_ways: Option<OneWays>,
    pub tag: Option<u32>,
}

impl Question {
    /// The body that it asks about.
    pub fn body(&self) -> Option<&str> {
        match self {
            Self::Body(body) | Self::DryRun(body, _) | Self::Clip(body, _) | Self::Toward(body, _) => Some(body),
            Self::Query(Query::Probe { body, .. } | Query::Fit { body, .. } | Query::Touches { body, .. }, _) => {
                Some(body)
            }
            Self::Query(Query::Path { body, .. }, _) => Some(body),
            Self::Events | Self::Query(..) => None,
        }
    }
}
