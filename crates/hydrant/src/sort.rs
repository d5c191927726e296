//! A stable sort whose code is shared. Each use of `core`'s sorts compiles to kilobytes of its own, which a page
//! must download, and nearly every list here has only a few items.

use alloc::vec::Vec;
use core::cmp::Ordering;

const SHORT: usize = 16;

pub trait Arrange<T> {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    #[inline]
    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.arrange_by(|a, b| key(a).cmp(&key(b)));
    }

    #[inline]
    fn arrange(&mut self)
    where
        T: Ord,
    {
        self.arrange_by(T::cmp);
    }

    /// For plain numbers on a hot path: `core`'s quicker sort, except where the code is downloaded.
    fn arrange_quickly(&mut self)
    where
        T: Ord;
}

impl<T> Arrange<T> for [T] {
    #[inline]
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if self.len() > 1 {
            sort(self.len(), &mut (self, compare));
        }
    }

    #[inline]
    fn arrange_quickly(&mut self)
    where
        T: Ord,
    {
        if cfg!(target_arch = "wasm32") { self.arrange() } else { self.sort_unstable() }
    }
}

trait List {
    fn compare(&self, a: usize, b: usize) -> Ordering;
    fn swap(&mut self, a: usize, b: usize);
}

impl<T, F: Fn(&T, &T) -> Ordering> List for (&mut [T], F) {
    fn compare(&self, a: usize, b: usize) -> Ordering {
        self.1(&self.0[a], &self.0[b])
    }

    fn swap(&mut self, a: usize, b: usize) {
        self.0.swap(a, b);
    }
}

#[inline]
fn sort(len: usize, list: &mut dyn List) {
    if len > SHORT {
        return sort_long(len, list);
    }
    for mut at in 1..len {
        while at > 0 && list.compare(at, at - 1).is_lt() {
            list.swap(at, at - 1);
            at -= 1;
        }
    }
}

/// Sorts the indices, then follows each cycle of that permutation.
#[inline(never)]
fn sort_long(len: usize, list: &mut dyn List) {
    let mut sources = sorted_indices(len, list);
    for start in 0..len {
        let mut at = start;
        loop {
            let source = core::mem::replace(&mut sources[at], at);
            if source == start {
                break;
            }
            list.swap(at, source);
            at = source;
        }
    }
}

/// Merges runs of twice the length in each pass.
fn sorted_indices(len: usize, list: &dyn List) -> Vec<usize> {
    let mut runs: Vec<usize> = (0..len).collect();
    let (mut merged, mut width) = (runs.clone(), 1);
    while width < len {
        let (mut left, mut middle, mut right, mut end) = (0, 0, 0, 0);
        for (at, place) in merged.iter_mut().enumerate() {
            if at == end {
                (middle, end) = (len.min(at + width), len.min(at + 2 * width));
                (left, right) = (at, middle);
            }
            let is_right_next = left == middle || right < end && list.compare(runs[right], runs[left]).is_lt();
            let next = if is_right_next { &mut right } else { &mut left };
            *place = runs[*next];
            *next += 1;
        }
        (runs, merged, width) = (merged, runs, 2 * width);
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_standard_stable_sort() {
        let mut rng = fastrand::Rng::with_seed(1);
        for len in 0..200 {
            let mut ours: Vec<_> = (0..len).map(|index| (rng.u8(..20), index)).collect();
            let mut theirs = ours.clone();
            ours.arrange_by_key(|item| item.0);
            theirs.sort_by_key(|item| item.0);
            assert_eq!(ours, theirs);
        }
    }
}
