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
            let next = self.details(slot).next_follower;
            let before = self.chain(former.slot).take_while(|&follower| follower != slot).last();
            match before {
                Some(before) => self.details[before as usize].next_follower = next,
                None => self.set_first_follower(former.slot, next),
            }
        }
        if let Some(leader) = leader {
            self.details[slot as usize].next_follower = self.details(leader).first_follower;
            self.set_first_follower(leader, slot);
        }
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
        let mut slots: Slots = self.chain(leader).filter(|&slot| self.record(slot).kind == kind).collect();
        slots.sort_unstable();
        slots
    }
}
