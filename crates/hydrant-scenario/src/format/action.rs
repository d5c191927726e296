use super::body::{SETTINGS, read_settings, setting_entries};
use super::crowd::{crowd_entries, read_crowd};
use super::table::{Entries, Fault, Field, Node, Table, entry};
use crate::{Action, Change, Exception, Motion, TileEdit};
use hydrant::Response;

const VERBS: &[&str] = &[
    "move",
    "move_together",
    "teleport",
    "separate",
    "remove",
    "insert",
    "set",
    "set_shape",
    "set_tile",
    "set_tile_id",
    "turn",
    "walk",
    "move_crowd",
];
pub const MOTION: &[&str] = &["by", "response", "responses", "drop_through", "snap", "turn"];

impl Field for Action {
    fn read(node: Node) -> Result<Self, Fault> {
        let table = node.open_table()?;
        // On a move, `turn` is no verb.
        let is_verb = |&key: &&str| key != "turn" || table.find("move").is_none();
        let verb = table.one_of(&VERBS.iter().copied().filter(is_verb).collect::<Vec<_>>())?;
        let allow = |keys: &[&str]| table.allow(&[&[verb.key], keys]);
        let change = match verb.key {
            "insert" => return allow(&[]).and_then(|()| verb.read()).map(|body| Self::Insert(Box::new(body))),
            "set_tile_id" => {
                allow(&["cell", "id"])?;
                let (layer, cell, id) = (verb.read()?, table.require("cell")?, table.get("id")?);
                return Ok(Self::SetTileId(TileEdit { layer, cell, id }));
            }
            "move_crowd" => return read_crowd(table).map(Self::Crowd),
            "walk" => allow(&["to"]).and_then(|()| table.require("to")).map(Change::Walk)?,
            "move" => allow(MOTION).and_then(|()| read_motion(table)).map(Change::Move)?,
            "move_together" => {
                allow(&["by"])?;
                let mut names = verb.read::<Vec<String>>()?.into_iter();
                let first = names.next().ok_or_else(|| verb.expected("one name or more"))?;
                return Ok(Self::Change(first, Change::MoveTogether(names.collect(), table.require("by")?)));
            }
            "turn" => allow(&["degrees"]).and_then(|()| table.require("degrees")).map(Change::Turn)?,
            "teleport" => {
                allow(&["center", "position"])?;
                let goal = table.one_of(&["center", "position"])?;
                if goal.key == "center" { Change::TeleportCenter(goal.read()?) } else { Change::Teleport(goal.read()?) }
            }
            "separate" => allow(&[]).map(|()| Change::Separate)?,
            "remove" => allow(&[]).map(|()| Change::Remove)?,
            "set" => {
                allow(SETTINGS)?;
                table.any_of(SETTINGS)?;
                Change::Set(read_settings(table)?)
            }
            "set_shape" => {
                allow(&["shape", "force", "nudge"])?;
                let shape = table.require("shape")?;
                match table.get("nudge")? {
                    Some(distance) => {
                        table.one_of(&["force", "nudge"]).map(|_| Change::SetShapeNudged(shape, distance))?
                    }
                    None if table.or_default("force")? => Change::ForceShape(shape),
                    None => Change::SetShape(shape),
                }
            }
            _ => {
                allow(&["cell", "tile"])?;
                Change::SetTile(table.require("cell")?, table.require("tile")?)
            }
        };
        Ok(Self::Change(verb.read()?, change))
    }

    fn write(&self) -> String {
        let (name, change) = match self {
            Self::Insert(body) => return entry("insert", &**body).inline(),
            Self::SetTileId(TileEdit { layer, cell, id }) => {
                return entry("set_tile_id", layer).with("cell", cell).maybe("id", id.as_ref()).inline();
            }
            Self::Crowd(crowd) => return crowd_entries(crowd).inline(),
            Self::Change(name, change) => (name, change),
        };
        let entries = match change {
            Change::Move(motion) => entry("move", name).and(motion_entries(motion)),
            Change::MoveTogether(others, by) => {
                entry("move_together", &[std::slice::from_ref(name), others].concat()).with("by", by)
            }
            Change::Turn(degrees) => entry("turn", name).with("degrees", degrees),
            Change::Teleport(position) => entry("teleport", name).with("position", position),
            Change::TeleportCenter(center) => entry("teleport", name).with("center", center),
            Change::Separate => entry("separate", name),
            Change::Walk(goal) => entry("walk", name).with("to", goal),
            Change::Remove => entry("remove", name),
            Change::Set(settings) => entry("set", name).and(setting_entries(settings)),
            Change::SetShape(shape) => entry("set_shape", name).with("shape", shape),
            Change::SetShapeNudged(shape, distance) => {
                entry("set_shape", name).with("shape", shape).with("nudge", distance)
            }
            Change::ForceShape(shape) => entry("set_shape", name).with("shape", shape).with("force", &true),
            Change::SetTile(cell, tile) => entry("set_tile", name).with("cell", cell).with("tile", tile),
        };
        entries.inline()
    }
}

pub fn read_motion(table: Table) -> Result<Motion, Fault> {
    Ok(Motion {
        by: table.require("by")?,
        response: table.or_default("response")?,
        responses: table.or_default("responses")?,
        drop_through: table.or_default("drop_through")?,
        snap: table.get("snap")?.unwrap_or(true),
        turn: table.or_default("turn")?,
    })
}

pub fn motion_entries(motion: &Motion) -> Entries {
    entry("by", &motion.by)
        .unless("response", &motion.response, &Response::Slide)
        .unless("responses", &motion.responses, &Vec::new())
        .unless("drop_through", &motion.drop_through, &false)
        .unless("snap", &motion.snap, &true)
        .unless("turn", &motion.turn, &0.0)
}

impl Field for Exception {
    fn read(node: Node) -> Result<Self, Fault> {
        let table = node.table(&[&["body", "layer", "tag", "response"]])?;
        let (body, layer, tag) = (table.get("body")?, table.get("layer")?, table.get("tag")?);
        Ok(Self { body, layer, tag, response: table.require("response")? })
    }

    fn write(&self) -> String {
        Entries::default()
            .maybe("body", self.body.as_ref())
            .maybe("layer", self.layer.as_ref())
            .maybe("tag", self.tag.as_ref())
            .with("response", &self.response)
            .inline()
    }
}
