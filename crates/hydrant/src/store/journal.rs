//! Which solids and sensors have changed lately, so that a `Watcher` need not look at them all.

use alloc::{sync::Arc, vec::Vec};

/// However few bodies there are, this many changes are remembered.
const FEWEST_KEPT: usize = 64;

/// It belongs to one world and is never copied, since two copies go on to differ. It is empty while nobody has a bookmark.
#[derive(Debug, Default)]
pub struct Journal {
    /// Shared with the bookmarks.
    identity: Arc<()>,
    /// How many entries came before those in `slots`.
    forgotten: u64,
    slots: Vec<u32>,
}

/// A place in one journal.
#[derive(Debug, Clone)]
pub struct Bookmark {
    journal: Arc<()>,
    entries: u64,
}

impl Journal {
    /// It keeps no more entries than there are `bodies`, since looking at every body is then as quick.
    #[inline]
    pub fn note(&mut self, slot: u32, bodies: usize) {
        if Arc::strong_count(&self.identity) > 1 {
            if self.slots.len() >= bodies.max(FEWEST_KEPT) {
                self.forget();
            }
            self.slots.push(slot);
        }
    }

    /// Puts every bookmark out of date.
    #[inline]
    pub fn forget(&mut self) {
        self.forgotten += self.slots.len() as u64 + 1;
        self.slots.clear();
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { journal: self.identity.clone(), entries: self.forgotten + self.slots.len() as u64 }
    }

    /// The slots noted since then, some perhaps twice. `None` if it cannot tell.
    #[inline]
    pub fn since(&self, bookmark: &Bookmark) -> Option<&[u32]> {
        let first = bookmark.entries.checked_sub(self.forgotten)?;
        Arc::ptr_eq(&self.identity, &bookmark.journal).then(|| &self.slots[first as usize..])
    }
}
