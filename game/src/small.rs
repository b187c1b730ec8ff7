//! Collections that cost the browser's first download little. Each type in a B-tree adds some
//! kilobytes, and so does each that is collected into one, so short maps are [`litemap::LiteMap`]s.

use std::collections::BTreeMap;

/// The items in order, each once.
pub fn set_of<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    tiny_sort::stable::sort(&mut items);
    items.dedup();
    items
}

pub fn map_of<K: Ord, V>(entries: impl IntoIterator<Item = (K, V)>) -> BTreeMap<K, V> {
    let mut map = BTreeMap::new();
    map.extend(entries);
    map
}
