use std::collections::BTreeMap;
use std::fmt;

use crate::limits::Weight;

/// Tiled's custom properties, or LDtk's fields, by name.
pub type Properties = BTreeMap<String, Value>;

/// The value of a property. Colours, file names and enum values are text.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// True or false.
    Bool(bool),
    /// A number, or the id of the object that a Tiled property refers to.
    Number(f64),
    /// Text. Old Tiled files store every value this way.
    Text(String),
    /// A Tiled list or an LDtk array.
    List(Vec<Value>),
    /// The members of a Tiled class, or of an LDtk point, tile or entity reference.
    Map(Properties),
}

impl Value {
    /// What a value costs in a map, its text aside.
    pub(crate) const OVERHEAD: usize = 128;

    /// A boolean, also from the numbers 1 and 0 and from text that spells any of these.
    pub fn as_bool(&self) -> Option<bool> {
        match (self, self.as_number()) {
            (Self::Bool(value), _) => Some(*value),
            (Self::Text(text), _) if text.trim().eq_ignore_ascii_case("true") => Some(true),
            (Self::Text(text), _) if text.trim().eq_ignore_ascii_case("false") => Some(false),
            (_, Some(1.0)) => Some(true),
            (_, Some(0.0)) => Some(false),
            _ => None,
        }
    }

    /// A number, also from text that spells one.
    pub fn as_number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    /// The text, if it is text.
    pub fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Anything but false and zero. Empty text is on, since a bare name is a common way to mark a tile.
    pub(crate) fn is_on(&self) -> bool {
        self.as_bool() != Some(false)
    }

    /// Whether this value, or an item of this list, is what a rule spells.
    pub(crate) fn is_spelled(&self, spelling: &str) -> bool {
        let other = Self::Text(spelling.to_owned());
        match self {
            Self::List(items) => items.iter().any(|item| item.is_spelled(spelling)),
            Self::Map(_) => false,
            _ => {
                *self == other
                    || self.as_number().is_some_and(|number| other.as_number() == Some(number))
                    || self.as_bool().is_some_and(|value| other.as_bool() == Some(value))
            }
        }
    }
}

/// The property with this name or, failing that, the member that a path such as `body.solid` leads to.
pub(crate) fn find_property<'a>(properties: &'a Properties, path: &str) -> Option<&'a Value> {
    properties.get(path).or_else(|| {
        path.match_indices('.').find_map(|(dot, _)| match properties.get(&path[..dot])? {
            Value::Map(members) => find_property(members, &path[dot + 1..]),
            _ => None,
        })
    })
}

/// Every property, and every member of one, by its path.
pub(crate) fn with_members(properties: &Properties) -> Vec<(String, &Value)> {
    /// A name is repeated in the path of each member, so a huge one must not be.
    const LONGEST_NAME: usize = 100;
    let mut all = Vec::new();
    let mut open = vec![(String::new(), properties)];
    while let Some((start, members)) = open.pop() {
        for (name, value) in members {
            let path = format!("{start}{name}");
            match value {
                Value::Map(members) if path.len() <= LONGEST_NAME => open.push((format!("{path}."), members)),
                _ => {}
            }
            all.push((path, value));
        }
    }
    all
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bool(value) => value.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::List(items) => write!(f, "[{}]", items.iter().map(Self::to_string).collect::<Vec<_>>().join(", ")),
            Self::Map(members) => {
                let members: Vec<_> = members.iter().map(|(name, value)| format!("{name}: {value}")).collect();
                write!(f, "{{{}}}", members.join(", "))
            }
        }
    }
}

impl Weight for Value {
    fn weight(&self) -> usize {
        Self::OVERHEAD
            + match self {
                Self::Text(text) => text.len(),
                Self::List(items) => items.weight(),
                Self::Map(members) => members.weight(),
                Self::Bool(_) | Self::Number(_) => 0,
            }
    }
}

impl Weight for Properties {
    fn weight(&self) -> usize {
        // A B-tree with anything in it holds a whole node.
        let node = if self.is_empty() { 0 } else { 512 };
        node + self.iter().map(|(name, value)| name.len() + value.weight()).sum::<usize>()
    }
}
