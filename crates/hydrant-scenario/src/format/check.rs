use super::action::{MOTION, motion_entries, read_motion};
use super::fact::{self, Schema};
use super::table::{Entries, Fault, Field, Node, Table, entry};
use super::value::Segment;
use crate::Check;
use crate::check::{DEFAULT_TOLERANCE, FilterSpec, Query, Question};
use hydrant::Vector;

/// The key that opens each kind of check, the other keys of its question, and what it may expect.
const KINDS: &[(&str, &[&str], &[Schema])] = &[
    ("body", &[], &[fact::STATE, fact::MOVE]),
    ("events", &[], &[fact::EVENTS]),
    ("dry_run", MOTION, &[fact::MOVE]),
    ("clip", &["velocity"], &[fact::CLIP]),
    ("ray", &["filter"], &[fact::CAST]),
    ("cast", &["by", "filter"], &[fact::CAST]),
    ("point", &["filter"], &[fact::OVERLAP]),
    ("region", &["filter"], &[fact::OVERLAP]),
    ("probe", &["offset", "filter"], &[fact::OVERLAP]),
    ("fit", &["shape", "offset", "filter"], &[fact::FIT]),
    ("touches", &["side", "filter"], &[fact::TOUCHES]),
    ("nearest", &["radius", "filter"], &[fact::NEAREST]),
    ("path", &["to", "max_length", "filter"], &[fact::PATH]),
    ("toward", &["to"], &[fact::CLIP]),
];

impl Field for Check {
    fn read(node: Node) -> Result<Self, Fault> {
        let table = node.open_table()?;
        let opening = table.one_of(&KINDS.iter().map(|kind| kind.0).collect::<Vec<_>>())?;
        let (_, keys, schemas) = KINDS.iter().find(|kind| kind.0 == opening.key).unwrap_or(&KINDS[0]);
        let expected = fact::read_record(table, schemas, &[&[opening.key], keys, &["within"]])?;
        let within = table.get("within")?.unwrap_or(DEFAULT_TOLERANCE);
        if within < 0.0 {
            return Err(table.one_of(&["within"])?.expected("a number of 0 or more"));
        }
        Ok(Self { question: read_question(opening, table)?, expected, within })
    }

    fn write(&self) -> String {
        let entries = question_entries(&self.question).and(fact::entries(&self.expected));
        entries.unless("within", &self.within, &DEFAULT_TOLERANCE).inline()
    }
}

fn read_question(opening: Node, table: Table) -> Result<Question, Fault> {
    let query = match opening.key {
        "body" => return Ok(Question::Body(opening.read()?)),
        "events" => return Ok(Question::Events),
        "dry_run" => return Ok(Question::DryRun(opening.read()?, read_motion(table)?)),
        "clip" => return Ok(Question::Clip(opening.read()?, table.require("velocity")?)),
        "toward" => return Ok(Question::Toward(opening.read()?, table.require("to")?)),
        "nearest" => Query::Nearest { point: opening.read()?, radius: table.require("radius")? },
        "path" => Query::Path { body: opening.read()?, to: table.require("to")?, max_length: table.get("max_length")? },
        "ray" => {
            let Segment { x, y, dx, dy } = opening.read()?;
            Query::Ray { from: Vector::new(x, y), by: Vector::new(dx, dy) }
        }
        "cast" => Query::Cast { shape: opening.read()?, by: table.require("by")? },
        "point" => Query::Point(opening.read()?),
        "region" => Query::Region(opening.read()?),
        "probe" => Query::Probe { body: opening.read()?, offset: table.or_default("offset")? },
        "fit" => {
            Query::Fit { body: opening.read()?, offset: table.or_default("offset")?, shape: table.require("shape")? }
        }
        _ => Query::Touches { body: opening.read()?, side: table.require("side")? },
    };
    Ok(Question::Query(query, table.or_default("filter")?))
}

fn question_entries(question: &Question) -> Entries {
    let (query, filter) = match question {
        Question::Body(body) => return entry("body", body),
        Question::Events => return Entries::default(),
        Question::DryRun(body, motion) => return entry("dry_run", body).and(motion_entries(motion)),
        Question::Clip(body, velocity) => return entry("clip", body).with("velocity", velocity),
        Question::Toward(body, to) => return entry("toward", body).with("to", to),
        Question::Query(query, filter) => (query, filter),
    };
    let entries = match query {
        Query::Ray { from, by } => entry("ray", &Segment { x: from.x, y: from.y, dx: by.x, dy: by.y }),
        Query::Cast { shape, by } => entry("cast", shape).with("by", by),
        Query::Nearest { point, radius } => entry("nearest", point).with("radius", radius),
        Query::Path { body, to, max_length } => {
            entry("path", body).with("to", to).maybe("max_length", max_length.as_ref())
        }
        Query::Point(point) => entry("point", point),
        Query::Region(shape) => entry("region", shape),
        Query::Probe { body, offset } => entry("probe", body).with("offset", offset),
        Query::Fit { body, offset, shape } => entry("fit", body).with("shape", shape).with("offset", offset),
        Query::Touches { body, side } => entry("touches", body).with("side", side),
    };
    entries.unless("filter", filter, &FilterSpec::default())
}

/// What a failure calls the thing that it checked.
pub fn subject(question: &Question, key: &str) -> String {
    match question {
        Question::Body(body) => format!("{key} of {body}"),
        Question::Events => key.to_owned(),
        _ => format!("{key} of {}", question_entries(question).inline()),
    }
}

impl Field for FilterSpec {
    fn read(node: Node) -> Result<Self, Fault> {
        let table = node.table(&[&["mask", "kinds", "exclude", "one_ways", "tag"]])?;
        Ok(Self {
            mask: table.get("mask")?,
            kinds: table.get("kinds")?,
            exclude: table.or_default("exclude")?,
            one_ways: table.get("one_ways")?,
            tag: table.get("tag")?,
        })
    }

    fn write(&self) -> String {
        Entries::default()
            .maybe("mask", self.mask.as_ref())
            .maybe("kinds", self.kinds.as_ref())
            .unless("exclude", &self.exclude, &Vec::new())
            .maybe("one_ways", self.one_ways.as_ref())
            .maybe("tag", self.tag.as_ref())
            .inline()
    }
}
