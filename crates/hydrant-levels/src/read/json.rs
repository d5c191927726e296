//! JSON read one level at a time. Values stay slices of the file, so each knows its line, and the fields that
//! collision does not need are never interpreted.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{File, survey};
use crate::error::{Error, Result};
use crate::limits::JSON_ENTRIES;

pub(super) type Members<'a> = Vec<(Cow<'a, str>, &'a str)>;

/// Reads a slice of `file` as any type that serde can make.
pub(super) fn decode<'a, T: Deserialize<'a>>(file: &File, text: &'a str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| fault(file, text, &error))
}

pub(super) fn members<'a>(file: &File, text: &'a str) -> Result<Members<'a>> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let members = reader.deserialize_map(Object).and_then(|members| reader.end().map(|()| members));
    members.map_err(|error| fault(file, text, &error))
}

pub(super) fn items<'a>(file: &File, text: &'a str) -> Result<Vec<&'a str>> {
    serde_json::Deserializer::from_str(text).deserialize_seq(List).map_err(|error| fault(file, text, &error))
}

const TOO_MANY: &str = "too many entries";

/// serde_json counts lines from the start of the slice; this counts them from the start of the file.
fn fault(file: &File, text: &str, error: &serde_json::Error) -> Error {
    if error.is_eof() {
        return file.cut_short();
    }
    let line_start: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let offset = file.offset_of(text) + line_start + error.column().saturating_sub(1);
    let message = error.to_string();
    match message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause) {
        TOO_MANY => file.locate(offset, survey::too_long()),
        cause => file.malformed(offset, format_args!("bad JSON: {cause}")),
    }
}

fn gather<T, E: de::Error>(mut next: impl FnMut() -> Result<Option<T>, E>) -> Result<Vec<T>, E> {
    let mut entries = Vec::new();
    while let Some(entry) = next()? {
        if entries.len() == JSON_ENTRIES {
            return Err(E::custom(TOO_MANY));
        }
        entries.push(entry);
    }
    Ok(entries)
}

/// A string that is borrowed unless it has escapes.
#[derive(serde::Deserialize)]
pub(super) struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

struct Object;

impl<'a> Visitor<'a> for Object {
    type Value = Members<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        gather(|| Ok(map.next_entry::<Text, &RawValue>()?.map(|(key, value)| (key.0, value.get()))))
    }
}

struct List;

impl<'a> Visitor<'a> for List {
    type Value = Vec<&'a str>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        gather(|| Ok(list.next_element::<&RawValue>()?.map(RawValue::get)))
    }
}
