//! Bodies that go with another: sensors with their hosts, and actors with the carriers that they name.

use super::{Details, Kind, Store};
use crate::index::Slots;

impl Store {
    pub fn set_leader(&mut self, slot: u32, leader: Option<u32>) {
        let id = leader.map(|leader| self.id(leader));
        if self.details(slot).leader == id {
            return;
        }
        if let Some(former) = core::mem::replace(&mut self.details[slot as usize].leader, id) {
            let Details { previous_follower, next_follower, .. } = *self.details(slot);
            self.link(former.slot, previous_follower, next_follower);
        }
        if let Some(leader) = leader {
            self.link(leader, slot, self.details(leader).first_follower);
            self.link(leader, Details::NOBODY, slot);
        }
    }

    /// Makes two followers neighbours in their chain. Either may be nobody.
    fn link(&mut self, leader: u32, previous: u32, next: u32) {
        if next != Details::NOBODY {
            self.details[next as usize].previous_follower = previous;
        }
        match previous {
            Details::NOBODY => self.set_first_follower(leader, next),
            _ => self.details[previous as usize].next_follower = next,
        }
    }

    /// The body that a sensor is attached to, or else the body itself.
    pub fn host_of(&self, slot: u32) -> u32 {
        self.details(slot).leader.filter(|_| self.record(slot).kind == Kind::Sensor).map_or(slot, |host| host.slot)
    }

    /// Whether `body` is `leader`, or goes with it through any number of others.
    pub fn follows(&self, body: u32, leader: u32) -> bool {
        let leaders = core::iter::successors(Some(body), |&slot| self.details(slot).leader.map(|next| next.slot));
        // An old save may hold a circle.
        body == leader || self.record(leader).leads() && leaders.take(self.len).any(|slot| slot == leader)
    }

    fn set_first_follower(&mut self, leader: u32, follower: u32) {
        self.details[leader as usize].first_follower = follower;
        self.records[leader as usize].set_leads(follower != Details::NOBODY);
    }

    pub(super) fn dismiss_followers(&mut self, leader: u32) {
        for follower in self.chain(leader).collect::<Slots>() {
            self.set_leader(follower, None);
        }
    }

    fn chain(&self, leader: u32) -> impl Iterator<Item = u32> + '_ {
        let somebody = |slot: u32| (slot != Details::NOBODY).then_some(slot);
        core::iter::successors(somebody(self.details(leader).first_follower), move |&slot| {
            somebody(self.details(slot).next_follower)
        })
    }

    /// By slot.
    pub fn followers(&self, leader: u32, kind: Kind) -> Slots {
        if !self.record(leader).leads() {
            return Slots::new();
        }
        let mut slots: Slots = self.chain(leader).filter(|&slot| self.record(slot).kind == kind).collect();
        slots.sort_unstable();
        slots
    }
}
