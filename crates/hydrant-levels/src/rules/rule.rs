use std::fmt;
use std::str::FromStr;

use crate::error::{Error, ErrorKind, Result};

/// What a rule makes of the things that it chooses. If several rules choose one thing, the last role here wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Role {
    /// Blocks from every side.
    Solid,
    /// Blocks only from above.
    OneWay,
    /// Blocks nothing, and reports what enters and leaves it.
    Sensor,
}

impl Role {
    pub(crate) const ALL: [Self; 3] = [Self::Solid, Self::OneWay, Self::Sensor];
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Solid => "solid",
            Self::OneWay => "one-way",
            Self::Sensor => "sensor",
        })
    }
}

/// Chooses tiles and objects. It is parsed from one or more of these, joined by commas, which must all hold:
///
/// | Term | Chooses |
/// |---|---|
/// | `layer=NAME` | what is on the layer with this name or `group/layer` path, or else in the group |
/// | `class=NAME` | what has this class, or is on a layer that has it |
/// | `property=NAME` | what has this property, unless it is false or 0 |
/// | `property=NAME=VALUE` | what has this property with this value |
/// | `property=NAME.MEMBER` | the same, by a member of a class property |
/// | `shapes` | tiles that have collision shapes |
/// | `value=NUMBER`, `value=NAME` | IntGrid cells, by value, its name or its group's name |
/// | `tag=NAME` | LDtk tiles with this enum tag, and entities with this tag |
/// | `entity=NAME` | LDtk entities of this type |
/// | `tile=ID`, `tile=FIRST-LAST` | cells and tile objects, by the id that is their tag |
/// | `name=NAME` | objects with this name |
/// | `not:TERM` | what the term does not choose |
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rule(pub(super) Vec<Term>);

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Term {
    Layer(String),
    Class(String),
    Property(String, Option<String>),
    Shapes,
    Value(String),
    Tag(String),
    Entity(String),
    /// The first and the last id.
    Tile(u32, u32),
    Name(String),
    Not(Box<Term>),
}

impl Term {
    fn parse(text: &str) -> Option<Self> {
        match text.trim_start().strip_prefix("not:") {
            Some(negated) => Self::parse_plain(negated).map(Self::negated),
            None => Self::parse_plain(text),
        }
    }

    pub fn negated(self) -> Self {
        Self::Not(Box::new(self))
    }

    fn parse_plain(text: &str) -> Option<Self> {
        let Some((key, name)) = text.split_once('=') else { return (text.trim() == "shapes").then_some(Self::Shapes) };
        let name = name.to_owned();
        Some(match key.trim() {
            // Tiled allows a layer with no name.
            "layer" => Self::Layer(name),
            _ if name.is_empty() => return None,
            "class" => Self::Class(name),
            "property" => match name.split_once('=') {
                Some((name, value)) => Self::Property(name.to_owned(), Some(value.to_owned())),
                None => Self::Property(name, None),
            },
            "value" => Self::Value(name),
            "tag" => Self::Tag(name),
            "entity" => Self::Entity(name),
            "tile" => {
                let (first, last) = name.split_once('-').unwrap_or((&name, &name));
                let (first, last) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
                (first <= last).then_some(Self::Tile(first, last))?
            }
            "name" => Self::Name(name),
            _ => return None,
        })
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // A comma that is not followed by a term is part of a name.
        let mut terms: Vec<String> = Vec::new();
        for part in text.split(',') {
            match terms.last_mut().filter(|_| Term::parse(part).is_none()) {
                Some(term) => *term += &format!(",{part}"),
                None => terms.push(part.to_owned()),
            }
        }
        terms.iter().map(|term| Term::parse(term)).collect::<Option<_>>().map(Self).ok_or_else(|| {
            let forms = "layer=NAME, class=NAME, property=NAME[=VALUE], shapes, value=NUMBER|NAME, tag=NAME, \
                entity=NAME, tile=ID, tile=FIRST-LAST or name=NAME, any of them after not:";
            Error::new(
                ErrorKind::Argument,
                format_args!("{text:?} is not a rule; write {forms}, or several joined by commas"),
            )
        })
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, term) in self.0.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "," })?;
            term.fmt(f)?;
        }
        Ok(())
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Layer(name) => write!(f, "layer={name}"),
            Self::Class(name) => write!(f, "class={name}"),
            Self::Property(name, None) => write!(f, "property={name}"),
            Self::Property(name, Some(value)) => write!(f, "property={name}={value}"),
            Self::Shapes => f.write_str("shapes"),
            Self::Value(name) => write!(f, "value={name}"),
            Self::Tag(name) => write!(f, "tag={name}"),
            Self::Entity(name) => write!(f, "entity={name}"),
            Self::Tile(first, last) if first == last => write!(f, "tile={first}"),
            Self::Tile(first, last) => write!(f, "tile={first}-{last}"),
            Self::Name(name) => write!(f, "name={name}"),
            Self::Not(term) => write!(f, "not:{term}"),
        }
    }
}

/// Says what in a level is solid, one-way or a sensor. It displays as the command line that means the same.
///
/// ```
/// let rules = hydrant_levels::Rules::new().solid("layer=Ground,property=collides")?.sensor("class=coin")?;
/// assert_eq!(rules.to_string(), "--solid layer=Ground,property=collides --sensor class=coin");
/// # Ok::<(), hydrant_levels::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Rules {
    rules: Vec<(Role, Rule)>,
    pub(super) may_match_nothing: bool,
}

impl Rules {
    /// No rules, which choose nothing. [`Level::conventions`](crate::Level::conventions) makes a guess instead.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a rule.
    #[must_use]
    pub fn with(mut self, role: Role, rule: Rule) -> Self {
        self.rules.push((role, rule));
        self
    }

    /// Parses a [`Rule`] for what is solid, and adds it.
    pub fn solid(self, rule: &str) -> Result<Self> {
        Ok(self.with(Role::Solid, rule.parse()?))
    }

    /// Parses a [`Rule`] for what blocks only from above, and adds it.
    pub fn one_way(self, rule: &str) -> Result<Self> {
        Ok(self.with(Role::OneWay, rule.parse()?))
    }

    /// Parses a [`Rule`] for what is a sensor, and adds it.
    pub fn sensor(self, rule: &str) -> Result<Self> {
        Ok(self.with(Role::Sensor, rule.parse()?))
    }

    /// Lets a rule match nothing, which is otherwise an error: for rules shared by levels that do not all have ladders.
    #[must_use]
    pub fn allow_unmatched(mut self) -> Self {
        self.may_match_nothing = true;
        self
    }

    /// Whether there are no rules.
    pub fn is_empty(&self) -> bool {
        self.rules.is_empty()
    }

    /// The rules, in the order they were added.
    pub fn iter(&self) -> impl Iterator<Item = (Role, &Rule)> {
        self.rules.iter().map(|(role, rule)| (*role, rule))
    }
}

impl FromIterator<(Role, Rule)> for Rules {
    fn from_iter<I: IntoIterator<Item = (Role, Rule)>>(rules: I) -> Self {
        Self { rules: rules.into_iter().collect(), ..Self::default() }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, (role, rule)) in self.iter().enumerate() {
            let (gap, rule) = (if index == 0 { "" } else { " " }, rule.to_string());
            if rule.chars().all(|c| c.is_alphanumeric() || "=,/_-.:".contains(c)) {
                write!(f, "{gap}--{role} {rule}")?;
            } else {
                write!(f, "{gap}--{role} '{}'", rule.replace('\'', r"'\''"))?;
            }
        }
        Ok(())
    }
}
