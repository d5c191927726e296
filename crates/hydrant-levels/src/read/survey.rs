//! One quick pass over a file before it is parsed. It refuses what is plainly past a limit, which would otherwise be
//! found only after most of it had been built.

use super::File;
use crate::error::{Error, Result};
use crate::limits::{self, Budget, JSON_ENTRIES, NESTING};

/// The least bytes that an element with this tag, or an object in the JSON list under this key, will take.
pub(crate) type LeastWeight = fn(&str) -> usize;

pub(super) struct Survey {
    least_weight: LeastWeight,
    markup: Budget,
    rereading: Budget,
    contents: Budget,
}

/// A JSON list or object whose end has not been reached.
struct Open {
    start: usize,
    objects: usize,
    weight_of_each: usize,
}

impl Survey {
    pub fn new(least_weight: LeastWeight) -> Self {
        let (markup, rereading, contents) = (Budget::xml_markup(), Budget::nested_json(), Budget::contents());
        Self { least_weight, markup, rereading, contents }
    }

    pub fn check(&mut self, file: &File) -> Result<()> {
        if file.is_xml() { self.check_xml(&file.text) } else { self.check_json(file) }
    }

    fn check_xml(&mut self, xml: &str) -> Result<()> {
        for tag in xml.split('<') {
            self.markup.spend(1)?;
            let name = tag.split([' ', '/', '>']).next().unwrap_or(tag);
            self.contents.spend((self.least_weight)(name))?;
            let values = tag.split('=').skip(1).filter(|after| after.trim_ascii_start().starts_with(['"', '\'']));
            // The parser compares each attribute with all before it, so a tag with hundreds is charged for that too.
            (0..).zip(values).try_for_each(|(before, _): (u64, _)| self.markup.spend(1 + before / 32))?;
        }
        Ok(())
    }

    fn check_json(&mut self, file: &File) -> Result<()> {
        let (mut open, mut last_string) = (Vec::<Open>::new(), 0..0);
        let mut bytes = file.text.bytes().enumerate();
        while let Some((offset, byte)) = bytes.next() {
            let outcome = match byte {
                b'"' => {
                    last_string = offset + 1..end_of_string(&mut bytes).unwrap_or(file.text.len());
                    continue;
                }
                b'[' | b'{' if open.len() == NESTING => Err(too_deep()),
                b'[' => {
                    let weight_of_each = (self.least_weight)(&file.text[last_string.clone()]);
                    open.push(Open { start: offset, objects: 0, weight_of_each });
                    continue;
                }
                b'{' => {
                    let outcome = open.last_mut().map_or(Ok(()), |list| self.count_object(list));
                    open.push(Open { start: offset, objects: 0, weight_of_each: 0 });
                    outcome
                }
                b']' | b'}' => self.rereading.spend(open.pop().map_or(0, |closed| offset - closed.start)),
                _ => continue,
            };
            outcome.map_err(|error| file.locate(offset, error))?;
        }
        Ok(())
    }

    fn count_object(&mut self, list: &mut Open) -> Result<()> {
        list.objects += 1;
        if list.objects > JSON_ENTRIES { Err(too_long()) } else { self.contents.spend(list.weight_of_each) }
    }
}

/// Takes the rest of a string, and tells where its closing quote is.
fn end_of_string(bytes: &mut impl Iterator<Item = (usize, u8)>) -> Option<usize> {
    loop {
        match bytes.next()? {
            (offset, b'"') => return Some(offset),
            (_, b'\\') => _ = bytes.next(),
            _ => {}
        }
    }
}

pub(super) fn too_deep() -> Error {
    limits::exceeded(format_args!("{NESTING} levels of nesting"))
}

pub(super) fn too_long() -> Error {
    limits::exceeded(format_args!("{JSON_ENTRIES} entries in one list"))
}
