//! Lists with an item for each body grow by an eighth, since doubling them would waste up to half of a world's memory.

use alloc::vec::Vec;

#[inline]
pub fn reserve_one<T>(list: &mut Vec<T>) {
    if list.len() == list.capacity() {
        list.reserve_exact(list.len() / 8 + 8);
    }
}
