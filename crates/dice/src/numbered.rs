//! Numbers a rule's states in the order in which they are first seen, so that the engine can work
//! with small integers and be compiled once for all games.

use std::cell::RefCell;
use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

/// The distinct values seen so far, each with its number.
pub(crate) struct Numbered<T> {
    values: RefCell<Vec<T>>,
    index: RefCell<Index>,
}

/// The number of each value, by its hash. Of values with the same hash, each later one takes the
/// next hash that is free.
#[derive(Default)]
struct Index(FxHashMap<u64, usize>);

impl Index {
    /// Returns the number of the value that has this `hash` and passes `is_match`. If there is
    /// none, it assigns the next unused number.
    fn find_or_add(&mut self, mut hash: u64, is_match: &dyn Fn(usize) -> bool) -> usize {
        let unused = self.0.len();
        loop {
            let id = *self.0.entry(hash).or_insert(unused);
            if id == unused || is_match(id) {
                return id;
            }
            hash = hash.wrapping_add(1);
        }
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
