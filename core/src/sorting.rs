//! One sort for all lists that are not in a hot loop.
//!
//! The standard sorts are compiled anew for each key and closure, at some kilobytes a time, which
//! the browser would have to download before its first board.

use std::cmp::Ordering;

pub trait Arrange<T> {
    /// A stable sort that takes each key once, in order.
    fn arrange_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Arrange<T> for [T] {
    fn arrange_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let mut order = order_of(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
        for place in 0..order.len() {
            // An item whose first place was filled earlier has been swapped to where `order` says.
            let mut source = order[place];
            while source < place {
                source = order[source];
            }
            order[place] = source;
            self.swap(place, source);
        }
    }
}

/// `collect` for a B-tree, whose own would bring in another copy of the standard sort.
pub fn gather<T, C: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> C {
    let mut all = C::default();
    all.extend(items);
    all
}

#[inline(never)]
fn order_of(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by(|&a, &b| compare(a, b));
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        for count in 0..60 {
            let mut ours: Vec<usize> = (0..count).map(|at| at * at * 31 % 47).collect();
            let mut standard = ours.clone();
            ours.arrange_by(|item| item % 7);
            standard.sort_by_key(|item| item % 7);
            assert_eq!(ours, standard);
        }
    }
}
