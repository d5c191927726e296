//! Tiled saves an enum's value as text or as a number. This keeps what is needed to find a name in either.

use std::collections::HashMap;
use std::sync::Arc;

use super::Value;

/// An enum of a Tiled project.
#[derive(Debug)]
pub(crate) struct Enumeration {
    pub names: Vec<String>,
    pub has_flags: bool,
}

/// The properties and class members that hold an enum, by name. Without the project, only that much is known of one.
#[derive(Debug, Clone, Default)]
pub(crate) struct Enums(HashMap<String, Option<Arc<Enumeration>>>);

impl Enums {
    pub fn add(&mut self, property: &str, enumeration: Option<Arc<Enumeration>>) {
        let known = self.0.entry(property.to_owned()).or_default();
        *known = enumeration.or(known.take());
    }

    /// The names in the value of the property or member at `path`, if it is an enum.
    pub fn names<'a>(&'a self, path: &str, value: &'a Value) -> Option<Vec<&'a str>> {
        let member = path.rsplit_once('.').map(|(_, member)| member);
        let known = self.0.get(path).or_else(|| self.0.get(member?));
        match *value {
            // JSON does not say which members of a class are enums.
            Value::Text(ref text) if known.is_some() || member.is_some() => Some(text.split(',').collect()),
            Value::Number(number) => {
                let Enumeration { names, has_flags } = &**known?.as_ref()?;
                if !has_flags {
                    return Some(vec![names.get(usize::try_from(number as i64).ok()?)?]);
                }
                let set = (0..64).zip(names).filter(|(bit, _)| (number as i64 >> bit) & 1 == 1);
                Some(set.map(|(_, name)| &**name).collect())
            }
            Value::List(ref items) if known.is_some() => {
                Some(items.iter().filter_map(|item| self.names(path, item)).flatten().collect())
            }
            _ => None,
        }
    }
}
