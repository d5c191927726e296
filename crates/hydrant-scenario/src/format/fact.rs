//! What each key of a check may expect.

use super::table::{Entries, Fault, Field, Node, Table, list};
use crate::fact::{ABSENT, Fact, Measure, Record};
use crate::limits;

/// Keys, and how the value of each is read.
pub type Schema = &'static [(&'static str, Reader)];
type Reader = fn(Node) -> Result<Fact, Fault>;

const FLAG: Reader = |node| node.read().map(Fact::Flag);
const WHOLE: Reader = |node| node.read().map(Fact::Whole);
const NAME: Reader = |node| node.read().map(Fact::Name);
const POINT: Reader = |node| node.read().map(Fact::Point);
const DIRECTION: Reader = |node| node.read().map(Fact::Direction);
const PLAIN: Reader = |node| number(node, Measure::Plain);

const SOURCE: Schema = &[("body", NAME), ("cell", |node| node.read().map(Fact::Cell)), ("tag", WHOLE)];
const SURFACE: Schema = &[("point", POINT), ("normal", DIRECTION), ("fraction", PLAIN)];
const CONTACT: Reader = |node| record(node, &[SOURCE, SURFACE]);
const CONTACT_OR_NONE: Reader = |node| if node.value.as_bool() == Some(false) { Ok(ABSENT) } else { CONTACT(node) };
const CONTACTS: Reader = |node| items(node, CONTACT, Fact::List);
const PARTS: Reader = |node| items(node, |item| record(item, &[SOURCE]), Fact::Set);
const DISPLACED: Schema = &[("body", NAME), ("by", DIRECTION)];
const CRUSH: Schema = &[("body", NAME), ("by", NAME), ("against", NAME), ("excess", DIRECTION)];

/// Of a body, but not of a dry run.
pub const STATE: Schema = &[
    ("center", POINT),
    ("center_x", |node| number(node, Measure::X)),
    ("center_y", |node| number(node, Measure::Y)),
    ("bounds", |node| node.read().map(Fact::Bounds)),
    ("angle", |node| number(node, Measure::Angle)),
    ("floor", CONTACT_OR_NONE),
    ("sensors", PARTS),
    ("user_data", WHOLE),
    ("reshaped", FLAG),
    ("exists", FLAG),
];
/// Of a body or a dry run.
pub const MOVE: Schema = &[
    ("position", POINT),
    ("moved_x", |node| number(node, Measure::DeltaX)),
    ("moved_y", PLAIN),
    ("turned", |node| number(node, Measure::DeltaX)),
    ("on_floor", FLAG),
    ("on_wall", FLAG),
    ("on_ceiling", FLAG),
    ("touching", |node| items(node, |side| side.read().map(Fact::Side), Fact::Set)),
    ("normal", DIRECTION),
    ("overlapping", FLAG),
    ("contacts", CONTACTS),
    ("crossed", CONTACTS),
    ("displaced", |node| items(node, |item| record(item, &[DISPLACED]), Fact::Set)),
    ("crushes", |node| items(node, |item| record(item, &[CRUSH]), Fact::Set)),
];
pub const CAST: Schema = &[("hit", POINT), ("miss", FLAG), ("first", CONTACT_OR_NONE), ("all", CONTACTS)];
pub const OVERLAP: Schema = &[("finds", PARTS)];
pub const TOUCHES: Schema = &[("finds", |node| items(node, CONTACT, Fact::Set))];
pub const NEAREST: Schema =
    &[("miss", FLAG), ("first", |node| record(node, &[SOURCE, &[("point", POINT), ("distance", PLAIN)]]))];
pub const PATH: Schema =
    &[("complete", FLAG), ("length", PLAIN), ("end", POINT), ("points", |node| items(node, POINT, Fact::List))];
pub const FIT: Schema = &[("fits", FLAG)];
pub const CLIP: Schema = &[("gives", DIRECTION)];
pub const EVENTS: Schema = &[("events", |node| items(node, |item| item.read().map(Fact::Words), Fact::List))];

fn number(node: Node, measure: Measure) -> Result<Fact, Fault> {
    node.read().map(|number| Fact::Number(measure, number))
}

/// A list, or only its length.
fn items(node: Node, read: Reader, collect: fn(Vec<Fact>) -> Fact) -> Result<Fact, Fault> {
    if node.value.is_integer() {
        return WHOLE(node);
    }
    let items = node.items()?;
    if items.len() > limits::LIST_LENGTH {
        return Err(node.expected(format!("at most {} entries, or just their number", limits::LIST_LENGTH)));
    }
    items.map(read).collect::<Result<_, _>>().map(collect)
}

/// A table, or only the name of its body.
fn record(node: Node, schemas: &[Schema]) -> Result<Fact, Fault> {
    if node.value.is_str() {
        return Ok(Fact::Record(vec![("body", NAME(node)?)]));
    }
    read_record(node.open_table()?, schemas, &[]).map(Fact::Record)
}

/// Reads the expectations of a table whose other keys are `others`.
pub fn read_record(table: Table, schemas: &[Schema], others: &[&[&str]]) -> Result<Record, Fault> {
    let readers = || schemas.iter().copied().flatten();
    let keys: Vec<&str> = readers().map(|&(key, _)| key).collect();
    table.allow(&[&others.concat(), &keys])?;
    let known = table.nodes().filter_map(|node| Some((node, readers().find(|(key, _)| *key == node.key)?)));
    let record = known.map(|(node, (key, read))| Ok((*key, read(node)?))).collect::<Result<Record, _>>()?;
    // A check that expects nothing could never fail.
    table.any_of(&keys)?;
    Ok(record)
}

pub fn entries(record: &Record) -> Entries {
    record.iter().fold(Entries::default(), |entries, (key, fact)| entries.text(key, &write(fact)))
}

pub fn write(fact: &Fact) -> String {
    match fact {
        Fact::Flag(flag) => flag.write(),
        Fact::Whole(number) => number.write(),
        Fact::Number(_, number) => number.write(),
        Fact::Point(vector) | Fact::Direction(vector) => vector.write(),
        Fact::Bounds(rect) => rect.write(),
        Fact::Name(text) | Fact::Words(text) => text.write(),
        Fact::Cell(cell) => cell.write(),
        Fact::Side(side) => side.write(),
        Fact::Happening(happening) => happening.to_string().write(),
        Fact::Record(record) => match &record[..] {
            [("body", name)] => write(name),
            _ => entries(record).inline(),
        },
        Fact::List(items) | Fact::Set(items) => list(items.iter().map(write)),
    }
}
