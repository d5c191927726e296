//! Every body has a name: its own, `NAME[n]` for a copy, `#n` for the nth body if it has none, or `level[n]`.

use crate::Error;
use hydrant::{BodyId, Event, EventKind};
use std::collections::HashMap;
use std::fmt;

/// What a level's bodies are called.
pub const LEVEL: &str = "level";

/// `coin` for `coin[3]`. Any other name stands for itself.
pub fn family(name: &str) -> &str {
    let split = name.strip_suffix(']').and_then(|rest| rest.rsplit_once('['));
    split.filter(|(_, index)| index.parse::<u64>().is_ok()).map_or(name, |(family, _)| family)
}

/// Whether `pattern` is this name or its family.
pub fn covers(pattern: &str, name: &str) -> bool {
    pattern == name || pattern == family(name)
}

/// Keeps the names of removed bodies, which their exit events still need.
#[derive(Debug, Clone, Default)]
pub struct Names {
    ids: HashMap<String, BodyId>,
    names: HashMap<BodyId, String>,
}

impl Names {
    pub fn add(&mut self, name: String, id: BodyId) {
        self.ids.insert(name.clone(), id);
        self.names.insert(id, name);
    }

    /// The last body to have had this name. A family's name stands for its first member.
    pub fn id(&self, name: &str) -> Option<BodyId> {
        self.ids.get(name).or_else(|| self.ids.get(&format!("{name}[0]"))).copied()
    }

    /// The body of this name, or all of its copies.
    pub fn covered_by(&self, name: &str) -> impl Iterator<Item = BodyId> {
        let copies = (0u64..).map_while(move |index| self.ids.get(&format!("{name}[{index}]")));
        self.ids.get(name).into_iter().chain(copies).copied()
    }

    pub fn name(&self, id: BodyId) -> Option<&str> {
        self.names.get(&id).map(String::as_str)
    }

    /// Every body that a script can meet has a name, so the stand-in is only for one inserted behind its back.
    pub fn label(&self, id: BodyId) -> String {
        self.name(id).unwrap_or("?").to_owned()
    }
}

pub fn unknown(name: &str) -> Error {
    Error::new(format!("no body is named `{name}`"))
}

/// A sensor event or a crush, in names.
#[derive(Debug, Clone, PartialEq)]
pub enum Happening {
    Sensed { verb: &'static str, body: String, sensor: String, tag: u32 },
    Crush { actor: String },
}

impl Happening {
    pub fn sensed(event: Event, names: &Names) -> Self {
        let verb = if event.kind == EventKind::Enter { "enter" } else { "exit" };
        Self::Sensed { verb, body: names.label(event.body), sensor: names.label(event.sensor), tag: event.tag }
    }

    /// Whether a check's words describe this. They may leave out the tag, and which copy it was.
    pub fn is(&self, words: &str) -> bool {
        match self {
            Self::Crush { actor } => words.strip_prefix("crush ").is_some_and(|name| covers(name, actor)),
            Self::Sensed { verb, body, sensor, tag } => {
                let tagged = words.strip_suffix(&format!(" tag {tag}"));
                tagged.into_iter().chain([words]).any(|words| {
                    let pair = words.strip_prefix(verb).and_then(|rest| rest.strip_prefix(' '));
                    pair.is_some_and(|pair| splits(pair).any(|(a, b)| covers(a, body) && covers(b, sensor)))
                })
            }
        }
    }

    /// Whether any happening among the known bodies could be described by these words.
    pub fn is_possible(words: &str, known: impl Fn(&str) -> bool) -> bool {
        match words.split_once(' ') {
            Some(("crush", actor)) => known(actor),
            Some(("enter" | "exit", rest)) => {
                let tagged = rest.rsplit_once(" tag ").filter(|(_, tag)| tag.parse::<u32>().is_ok());
                tagged
                    .map(|(pair, _)| pair)
                    .into_iter()
                    .chain([rest])
                    .flat_map(splits)
                    .any(|(a, b)| known(a) && known(b))
            }
            _ => false,
        }
    }
}

/// Names may hold spaces, so any space may be the one between two names.
fn splits(pair: &str) -> impl Iterator<Item = (&str, &str)> {
    pair.match_indices(' ').map(|(at, _)| (&pair[..at], &pair[at + 1..]))
}

impl fmt::Display for Happening {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sensed { verb, body, sensor, tag: 0 } => write!(f, "{verb} {body} {sensor}"),
            Self::Sensed { verb, body, sensor, tag } => write!(f, "{verb} {body} {sensor} tag {tag}"),
            Self::Crush { actor } => write!(f, "crush {actor}"),
        }
    }
}
