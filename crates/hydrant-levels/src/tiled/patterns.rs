//! A world can place maps by the numbers in their files' names.

use hydrant::Vector;
use regex_lite::{Regex, RegexBuilder};

use crate::error::{Error, ErrorKind, Result};
use crate::limits::{self, PATTERN_BYTES};
use crate::read::Node;

pub(super) struct Pattern {
    pub regex: Regex,
    multiplier: Vector,
    offset: Vector,
}

impl Pattern {
    pub fn read(node: &Node) -> Result<Self> {
        let text: String = node.need("regexp")?;
        let too_large = || node.locate(limits::exceeded(format_args!("{} KiB for a pattern", PATTERN_BYTES >> 10)));
        if text.len() > PATTERN_BYTES {
            return Err(too_large());
        }
        let regex = RegexBuilder::new(&text).size_limit(PATTERN_BYTES).build().map_err(|error| {
            // The error has no kinds to tell apart.
            if error.to_string().contains("size limit") {
                return too_large();
            }
            node.locate(Error::new(
                ErrorKind::Unsupported,
                format_args!("the pattern {text:?} cannot be used: {error}"),
            ))
        })?;
        if regex.captures_len() != 3 {
            return Err(node.malformed(format_args!("the pattern {text:?} should capture two numbers, x and y")));
        }
        let multiplier = Vector::new(node.get("multiplierX")?.unwrap_or(1.0), node.get("multiplierY")?.unwrap_or(1.0));
        Ok(Self { regex, multiplier, offset: node.vector("offsetX", "offsetY")? })
    }

    /// Where the map with this file name goes, if the name matches.
    pub fn place(&self, name: &str) -> Result<Option<Vector>> {
        let Some(captures) = self.regex.captures(name) else { return Ok(None) };
        let number = |group: usize| {
            let text = captures.get(group).map_or("", |found| found.as_str());
            text.parse::<i32>().map(f64::from).map_err(|_| {
                let cause = format_args!("in {name:?} the pattern captures {text:?}, which is not a whole number");
                Error::new(ErrorKind::Malformed, cause)
            })
        };
        Ok(Some(Vector::new(number(1)? * self.multiplier.x, number(2)? * self.multiplier.y) + self.offset))
    }
}

/// Pictures and backups often have a map's name too.
pub(super) fn may_be_a_map(name: &str) -> bool {
    let extension = name.rsplit('.').next().unwrap_or("");
    ["tmx", "tmj", "json", "xml"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}
