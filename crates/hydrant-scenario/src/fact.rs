//! The values that checks compare. What a file expects and what the world answers are both facts.

use crate::names::{self, Happening};
use hydrant::{Cell, Rect, Side, Vector};

/// Facts by key.
pub type Record = Vec<(&'static str, Fact)>;

/// Numbers say what they measure, so that a scenario can be mirrored and shifted.
#[derive(Debug, Clone, PartialEq)]
pub enum Fact {
    /// Also `false` for something that is absent, such as the floor of an actor in the air.
    Flag(bool),
    /// A tag, or the length of a list.
    Whole(u64),
    Number(Measure, f64),
    Point(Vector),
    Direction(Vector),
    Bounds(Rect),
    Name(String),
    Cell(Cell),
    Side(Side),
    /// An event as a file describes it.
    Words(String),
    Happening(Happening),
    /// An expected record matches one that has more keys.
    Record(Record),
    List(Vec<Fact>),
    /// A list whose order does not matter.
    Set(Vec<Fact>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    X,
    Y,
    /// What a mirror negates: a distance along x, or a turn.
    DeltaX,
    /// Of a body, in degrees.
    Angle,
    Plain,
}

pub const ABSENT: Fact = Fact::Flag(false);

pub fn lookup<'a>(record: &'a Record, key: &str) -> Option<&'a Fact> {
    record.iter().find(|(name, _)| *name == key).map(|(_, fact)| fact)
}

impl Fact {
    /// Whether `actual` is what this expects.
    pub fn accepts(&self, actual: &Self, within: f64) -> bool {
        let close = |a: f64, b: f64| (a - b).abs() <= within;
        let both_close = |a: Vector, b: Vector| close(a.x, b.x) && close(a.y, b.y);
        match (self, actual) {
            (Self::Number(Measure::Angle, a), Self::Number(_, b)) => close(*a, *b) || close((a - b).abs(), 360.0),
            (Self::Number(_, a), Self::Number(_, b)) => close(*a, *b),
            (Self::Point(a), Self::Point(b)) | (Self::Direction(a), Self::Direction(b)) => both_close(*a, *b),
            (Self::Bounds(a), Self::Bounds(b)) => {
                both_close(a.min(), b.min()) && close(a.width, b.width) && close(a.height, b.height)
            }
            (Self::Name(pattern), Self::Name(name)) => names::covers(pattern, name),
            (Self::Words(words), Self::Happening(happening)) => happening.is(words),
            (Self::Record(expected), Self::Record(actual)) => {
                expected.iter().all(|(key, fact)| lookup(actual, key).is_some_and(|found| fact.accepts(found, within)))
            }
            (Self::Whole(length), Self::List(items)) => *length == items.len() as u64,
            (Self::List(a), Self::List(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.accepts(b, within)),
            (Self::Set(a), Self::List(b)) => a.len() == b.len() && pair_up(a.len(), |i, j| a[i].accepts(&b[j], within)),
            _ => self == actual,
        }
    }

    /// The facts inside this one.
    pub fn children(&self) -> Vec<&Self> {
        match self {
            Self::Record(record) => record.iter().map(|(_, fact)| fact).collect(),
            Self::List(items) | Self::Set(items) => items.iter().collect(),
            _ => Vec::new(),
        }
    }
}

/// Whether each of `count` patterns can have an item of its own. Taking the first that fits is not enough, since a
/// loose pattern may take the only item that a strict one accepts.
fn pair_up(count: usize, fits: impl Fn(usize, usize) -> bool) -> bool {
    fn seat(pattern: usize, owners: &mut [Option<usize>], tried: &mut [bool], options: &[Vec<usize>]) -> bool {
        let free = options[pattern].iter().find(|&&item| owners[item].is_none());
        let found = free.or_else(|| {
            options[pattern].iter().find(|&&item| {
                !std::mem::replace(&mut tried[item], true)
                    && owners[item].is_some_and(|owner| seat(owner, owners, tried, options))
            })
        });
        found.inspect(|&&item| owners[item] = Some(pattern)).is_some()
    }
    let options: Vec<Vec<usize>> = (0..count).map(|i| (0..count).filter(|&j| fits(i, j)).collect()).collect();
    let mut owners = vec![None; count];
    (0..count).all(|pattern| seat(pattern, &mut owners, &mut vec![false; count], &options))
}
