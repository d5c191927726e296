//! Bends the wishes of a crowd so that it flows. It knows no world, and keeps nothing from one move to the next.
//!
//! Members go one at a time, each after those that are ahead of it. One that has gone has the right of way: the others keep
//! their distance from it, and back off if it has come too near. So nobody pushes, no pressure builds up, and of two that
//! meet at a door one always gives way.

mod arrival;
mod member;
mod neighbours;
mod steering;

pub use member::Member;
pub use steering::Wall;

use crate::error::Result;
use crate::lattice::Point;
use alloc::{vec, vec::Vec};
use neighbours::Neighbours;
use steering::Steering;

/// Makes a move of the member with this index, and tells how far that went. But if it is given a list, and the world would
/// block the move, it lists the walls and moves nothing.
pub type Go<'a> = &'a mut dyn FnMut(usize, Point, Option<&mut Vec<Wall>>) -> Result<Point>;

pub fn flow(members: &mut [Member], go: Go) -> Result<()> {
    let longest = members.iter().fold(0.0, |longest, member| member.speed.max(longest));
    let (neighbours, mut steering) = (Neighbours::find(members, longest), Steering::new(longest));
    for index in 0..members.len() {
        let others = neighbours.of(index).iter().map(|&other| &members[other as usize]);
        if let Some(way) = arrival::way_left(&members[index], others) {
            members[index].shorten_wish(way);
        }
    }
    let mut walls = Vec::new();
    for index in leaders_first(members, &neighbours) {
        let member = &members[index];
        let bent = steering.bend(member, neighbours.of(index).iter().map(|&other| &members[other as usize]));
        let mut went = go(index, bent, steering.is_hemmed_in().then_some(&mut walls))?;
        if !walls.is_empty() {
            went = go(index, steering.bend_along(member, walls.drain(..)), None)?;
        }
        members[index].go(went.real());
    }
    Ok(())
}

/// Each member comes after its neighbours that are ahead of it, unless they go round in a circle.
fn leaders_first(members: &[Member], neighbours: &Neighbours) -> Vec<usize> {
    let (mut order, mut is_seen) = (Vec::with_capacity(members.len()), vec![false; members.len()]);
    let mut waiting = Vec::new();
    for first in 0..members.len() {
        if !core::mem::replace(&mut is_seen[first], true) {
            waiting.push((first, neighbours.of(first).iter()));
        }
        while let Some((index, rest)) = waiting.last_mut() {
            let is_leader = |&other: &usize| !is_seen[other] && members[*index].is_behind(&members[other]);
            if let Some(leader) = rest.map(|&other| other as usize).find(is_leader) {
                is_seen[leader] = true;
                waiting.push((leader, neighbours.of(leader).iter()));
            } else {
                order.push(*index);
                waiting.pop();
            }
        }
    }
    order
}
