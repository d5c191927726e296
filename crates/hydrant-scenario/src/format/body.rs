use super::shape;
use super::table::{Entries, Fault, Field, Node, Table, entry};
use super::value::{OpenSide, read_word, write_word};
use crate::{BodySpec, Copies, Setting};
use hydrant::{Kind, Origin, Platformer};

pub const SETTINGS: &[&str] = &[
    "enabled",
    "layer",
    "mask",
    "user_data",
    "one_way",
    "platformer",
    "corner_assist",
    "pushable",
    "pushable_by",
    "carrier",
    "attached_to",
    "detects",
    "carries",
    "up",
    "angle",
];

/// In the order of the file.
pub fn read_settings(table: Table) -> Result<Vec<Setting>, Fault> {
    if table.find("pushable").is_some() {
        table.one_of(&["pushable", "pushable_by"])?;
    }
    let read = |node: Node| {
        Ok(match node.key {
            "enabled" => Setting::Enabled(node.read()?),
            "layer" => Setting::Layer(node.read()?),
            "mask" => Setting::Mask(node.read()?),
            "user_data" => Setting::UserData(node.read()?),
            "one_way" => Setting::OneWay(node.read::<OpenSide>()?.0),
            "platformer" => Setting::Platformer(node.read()?),
            "corner_assist" => Setting::CornerAssist(node.read()?),
            "pushable" => Setting::PushableBy(if node.read()? { u32::MAX } else { 0 }),
            "pushable_by" => Setting::PushableBy(node.read()?),
            "carrier" => Setting::Carrier(node.read()?),
            "attached_to" => Setting::AttachedTo(node.read()?),
            "carries" => Setting::Carries(node.read()?),
            "up" => Setting::Up(node.read()?),
            "angle" => Setting::Angle(node.read()?),
            _ => Setting::Detects(node.read()?),
        })
    };
    table.nodes().filter(|node| SETTINGS.contains(&node.key)).map(read).collect()
}

/// A key can be given only once, so the last setting of each kind is the one written.
pub fn setting_entries(settings: &[Setting]) -> Entries {
    let kind = std::mem::discriminant;
    let last_of_kind = |&(at, setting): &(usize, &Setting)| settings[at + 1..].iter().all(|s| kind(s) != kind(setting));
    settings.iter().enumerate().filter(last_of_kind).fold(Entries::default(), |entries, (_, setting)| match setting {
        Setting::Enabled(enabled) => entries.with("enabled", enabled),
        Setting::Layer(layer) => entries.with("layer", layer),
        Setting::Mask(mask) => entries.with("mask", mask),
        Setting::UserData(data) => entries.with("user_data", data),
        Setting::OneWay(open) => entries.with("one_way", &OpenSide(*open)),
        Setting::Platformer(settings) => entries.with("platformer", settings),
        Setting::CornerAssist(distance) => entries.with("corner_assist", distance),
        Setting::PushableBy(layers @ (0 | u32::MAX)) => entries.with("pushable", &(*layers != 0)),
        Setting::PushableBy(layers) => entries.with("pushable_by", layers),
        Setting::Carrier(name) => entries.with("carrier", name),
        Setting::AttachedTo(name) => entries.with("attached_to", name),
        Setting::Detects(kinds) => entries.with("detects", kinds),
        Setting::Carries(carries) => entries.with("carries", carries),
        Setting::Up(up) => entries.with("up", up),
        Setting::Angle(degrees) => entries.with("angle", degrees),
    })
}

pub fn entries(body: &BodySpec) -> Entries {
    Entries::default()
        .maybe("name", body.name.as_ref())
        .unless("kind", &body.kind, &Kind::Solid)
        .and(shape::entries(&body.shape))
        .unless("origin", &body.origin, &Origin::Shape)
        .maybe("copies", body.copies.as_ref())
        .and(setting_entries(&body.settings))
}

impl Field for BodySpec {
    fn read(node: Node) -> Result<Self, Fault> {
        let [forms, placing] = shape::KEYS;
        let table = node.table(&[&["name", "kind"], forms, placing, &["origin", "copies"], SETTINGS])?;
        Ok(Self {
            name: table.get("name")?,
            kind: table.get("kind")?.unwrap_or(Kind::Solid),
            shape: shape::read(table)?,
            origin: table.or_default("origin")?,
            copies: table.get("copies")?,
            settings: read_settings(table)?,
        })
    }

    fn write(&self) -> String {
        entries(self).inline()
    }
}

impl Field for Copies {
    fn read(node: Node) -> Result<Self, Fault> {
        let table = node.table(&[&["count", "offset"]])?;
        Ok(Self { count: table.require("count")?, offset: table.require("offset")? })
    }

    fn write(&self) -> String {
        entry("count", &self.count).with("offset", &self.offset).inline()
    }
}

const ORIGINS: [(&str, Origin); 3] = [("shape", Origin::Shape), ("center", Origin::Center), ("feet", Origin::Feet)];

impl Field for Origin {
    fn read(node: Node) -> Result<Self, Fault> {
        if node.value.is_array() { node.read().map(Self::Offset) } else { read_word(node, &ORIGINS) }
    }

    fn write(&self) -> String {
        if let Self::Offset(offset) = self { offset.write() } else { write_word(self, &ORIGINS) }
    }
}

impl Field for Platformer {
    fn read(node: Node) -> Result<Self, Fault> {
        if node.value.as_bool() == Some(true) {
            return Ok(Self::new());
        }
        let table = node.table(&[&["max_slope", "snap", "step_height", "corner_correction", "ledge_assist", "up"]])?;
        table.nodes().try_fold(Self::new(), |settings, node| {
            Ok(match node.key {
                "max_slope" => settings.max_slope(node.read()?),
                "snap" => settings.snap(node.read()?),
                "step_height" => settings.step_height(node.read()?),
                "corner_correction" => settings.corner_correction(node.read()?),
                "ledge_assist" => settings.ledge_assist(node.read()?),
                _ => settings.up(node.read()?),
            })
        })
    }

    fn write(&self) -> String {
        let default = Self::new();
        Entries::default()
            .unless("max_slope", &self.max_slope, &default.max_slope)
            .maybe("snap", self.snap.as_ref())
            .unless("step_height", &self.step_height, &default.step_height)
            .unless("corner_correction", &self.corner_correction, &default.corner_correction)
            .unless("ledge_assist", &self.ledge_assist, &default.ledge_assist)
            .unless("up", &self.up, &default.up)
            .inline()
    }
}
