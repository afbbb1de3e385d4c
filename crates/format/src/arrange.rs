//! Stable sorting that shares one compiled copy of the standard sort. Calling `sort_by` directly
//! compiles a copy for each call site, and those copies would be about 5% of the page's download.

use std::cmp::Ordering;

/// Stable sorting of a slice.
pub trait Arrange<T> {
    /// Sorts by a comparison.
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Sorts by a key, which is computed once for each element.
    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);

    /// Sorts by the natural order.
    fn arrange(&mut self)
    where
        T: Ord,
    {
        self.arrange_by(T::cmp);
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for (a, b) in swaps(self.len(), &|a, b| compare(&self[a], &self[b])) {
            self.swap(a, b);
        }
    }

    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        for (a, b) in swaps(self.len(), &|a, b| keys[a].cmp(&keys[b])) {
            self.swap(a, b);
        }
    }
}

/// The swaps that put `count` things in order.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut source: Vec<usize> = (0..count).collect();
    source.sort_by(|&a, &b| compare(a, b));
    let mut swaps = Vec::new();
    for first in 0..count {
        // Follow one cycle of the permutation. Each swap puts one element in its final place, and
        // moves the element that started at `first` further along.
        let mut place = first;
        while source[place] != first {
            let next = std::mem::replace(&mut source[place], place);
            swaps.push((place, next));
            place = next;
        }
        source[place] = place;
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_the_standard_sorts_order() {
        for count in 0..60 {
            let mut ours: Vec<_> = (0..count).map(|place| (place * 31 % 7, place)).collect();
            let mut standard = ours.clone();
            ours.arrange_by_key(|entry| entry.0);
            standard.sort_by_key(|entry| entry.0);
            assert_eq!(ours, standard);
        }
    }
}
