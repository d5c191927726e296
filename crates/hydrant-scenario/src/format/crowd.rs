use super::table::{Entries, Fault, Table, entry};
use crate::{Crowd, Wishes};
use hydrant::Vector;

pub fn read_crowd(table: Table) -> Result<Crowd, Fault> {
    let (members, wishes): (Vec<String>, _) = (table.require("move_crowd")?, table.one_of(&["by", "to"])?);
    if wishes.key == "to" {
        table.allow(&[&["move_crowd", "to", "speed"]])?;
        return Ok(Crowd { members, wishes: Wishes::Toward { goal: wishes.read()?, speed: table.require("speed")? } });
    }
    table.allow(&[&["move_crowd", "by"]])?;
    let deltas: Vec<Vector> = wishes.read()?;
    if deltas.len() != members.len() {
        return Err(wishes.expected("one move for each name"));
    }
    Ok(Crowd { members, wishes: Wishes::By(deltas) })
}

pub fn crowd_entries(Crowd { members, wishes }: &Crowd) -> Entries {
    match wishes {
        Wishes::By(deltas) => entry("move_crowd", members).with("by", deltas),
        Wishes::Toward { goal, speed } => entry("move_crowd", members).with("to", goal).with("speed", speed),
    }
}
