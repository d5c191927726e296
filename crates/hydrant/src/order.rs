//! Stable sorts that all share one copy of `core`'s.
//!
//! Each call of a slice's own `sort` with a new type or closure compiles to 8 kB of code, which a web page must
//! download. These sort the items' places through a `dyn` order, and then put the items there.

use core::cmp::Ordering;
use smallvec::SmallVec;

/// Up to this many items are sorted with no allocation.
const INLINE: usize = 128;

type Places = SmallVec<[u32; INLINE]>;

pub fn sort<T: Ord>(items: &mut [T]) {
    sort_by(items, T::cmp);
}

pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

pub fn sort_by<T>(items: &mut [T], order: impl Fn(&T, &T) -> Ordering) {
    if items.len() < 2 {
        return;
    }
    let mut sources = Places::new();
    find_sources(items.len(), &|a, b| order(&items[a], &items[b]), &mut sources);
    rearrange(&mut sources, &mut |a, b| items.swap(a, b));
}

/// Lists, for each place in turn, the item that belongs there. It lists nothing if all are in order already.
#[inline(never)]
fn find_sources(count: usize, order: &dyn Fn(usize, usize) -> Ordering, sources: &mut Places) {
    if (1..count).any(|place| order(place - 1, place).is_gt()) {
        sources.extend(0..count as u32);
        sources.sort_unstable_by(|&a, &b| order(a as usize, b as usize).then(a.cmp(&b)));
    }
}

/// Follows each cycle of places once, and marks a place that is done as its own source.
#[inline(never)]
fn rearrange(sources: &mut [u32], swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        loop {
            let source = core::mem::replace(&mut sources[place], place as u32) as usize;
            if source == start {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    #[test]
    fn it_agrees_with_the_stable_sort_of_a_slice() {
        let mut random = fastrand::Rng::with_seed(1);
        for count in 0..300 {
            let mut items: Vec<(u8, usize)> = (0..count).map(|place| (random.u8(..20), place)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            super::sort_by_key(&mut items, |item| item.0);
            assert_eq!(items, expected);
        }
    }
}
