//! A list that most ticks leave alone, so that a rollback seldom has to copy it.

use alloc::{sync::Arc, vec::Vec};
use core::ops::{Deref, DerefMut};

/// Unlike a list that is copied on write, it never makes a move allocate.
#[derive(Debug)]
pub struct SeldomChanged<T> {
    items: Vec<T>,
    /// Lists that share one are equal. `clone_from` hands it on, and any change gives it up.
    seal: Option<Arc<()>>,
}

impl<T> Default for SeldomChanged<T> {
    fn default() -> Self {
        Self { items: Vec::new(), seal: None }
    }
}

impl<T: Clone> SeldomChanged<T> {
    pub fn clone_from(&mut self, source: &Self) {
        if !matches!((&self.seal, &source.seal), (Some(own), Some(other)) if Arc::ptr_eq(own, other)) {
            self.items.clone_from(&source.items);
            self.seal = Some(source.seal.clone().unwrap_or_default());
        }
    }
}

impl<T> Deref for SeldomChanged<T> {
    type Target = Vec<T>;

    #[inline]
    fn deref(&self) -> &Vec<T> {
        &self.items
    }
}

impl<T> DerefMut for SeldomChanged<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Vec<T> {
        self.seal = None;
        &mut self.items
    }
}
