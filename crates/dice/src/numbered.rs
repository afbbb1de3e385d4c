//! Numbers a rule's states in the order in which they are first seen, so that the engine can work
//! with small integers and be compiled once for all games.

use std::cell::RefCell;
use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

/// The distinct values seen so far, each with its number.
pub(crate) struct Numbered<T> {
    values: RefCell<Vec<T>>,
    index: RefCell<Index>,
}

/// The hash and the number of each value, sorted by hash for binary search.
#[derive(Default)]
struct Index(Vec<(u64, usize)>);

impl Index {
    /// Returns the number of the value that has this `hash` and passes `is_match`. If there is
    /// none, it assigns the next unused number.
    fn find_or_add(&mut self, hash: u64, is_match: &dyn Fn(usize) -> bool) -> usize {
        let place = self.0.partition_point(|&(known, _)| known < hash);
        let same_hash = self.0[place..].iter().take_while(|&&(known, _)| known == hash);
        same_hash.map(|&(_, id)| id).find(|&id| is_match(id)).unwrap_or_else(|| {
            self.0.insert(place, (hash, self.0.len()));
            self.0.len() - 1
        })
    }
}

impl<T> Default for Numbered<T> {
    fn default() -> Self {
        Self { values: RefCell::default(), index: RefCell::default() }
    }
}

impl<T: Clone + Eq + Hash> Numbered<T> {
    pub fn id(&self, value: T) -> usize {
        let (mut values, hash) = (self.values.borrow_mut(), FxBuildHasher.hash_one(&value));
        let id = self.index.borrow_mut().find_or_add(hash, &|id| values[id] == value);
        if id == values.len() {
            values.push(value);
        }
        id
    }

    pub fn get(&self, id: usize) -> T {
        self.values.borrow()[id].clone()
    }
}

/// The value for `key` in a list that is sorted by key. A default one is inserted if there is none.
pub(crate) fn entry<K: Ord, V: Default>(sorted: &mut Vec<(K, V)>, key: K) -> &mut V {
    let place = sorted.binary_search_by(|(known, _)| known.cmp(&key)).unwrap_or_else(|place| {
        sorted.insert(place, (key, V::default()));
        place
    });
    &mut sorted[place].1
}
