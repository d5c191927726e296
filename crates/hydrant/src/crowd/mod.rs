//! Bends the wishes of a crowd so that it flows. It knows no world, and keeps nothing from one move to the next.
//!
//! Members go one at a time, each after those that are ahead of it. One that has gone has the right of way: the others keep
//! their distance from it, and back off if it has come too near. So nobody pushes, no pressure builds up, and of two that
//! meet at a door one always gives way.

mod member;
mod neighbours;
mod steering;

pub use member::Member;

use crate::error::Result;
use crate::lattice::Point;
use alloc::{vec, vec::Vec};
use neighbours::Neighbours;
use steering::Steering;

/// Gives `go` the index and the bent move of each member, and is told how far that member went.
pub fn flow(members: &mut [Member], go: &mut dyn FnMut(usize, Point) -> Result<Point>) -> Result<()> {
    let longest = members.iter().fold(0.0, |longest, member| member.speed.max(longest));
    let (neighbours, mut steering) = (Neighbours::find(members, longest), Steering::new(longest));
    for index in leaders_first(members, &neighbours) {
        let others = neighbours.of(index).iter().map(|&other| &members[other as usize]);
        let went = go(index, steering.bend(&members[index], others))?;
        members[index].center += went.real();
        members[index].has_gone = true;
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
