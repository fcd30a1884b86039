//! One sort for all callers, since each type that is sorted adds kilobytes to the WebAssembly.

/// The items in the order of their keys; equal keys keep their order.
pub fn ordered<T>(items: Vec<T>, key: &dyn Fn(&T) -> u64) -> Vec<T> {
    if items.is_sorted_by_key(key) {
        return items;
    }
    let mut keys: Vec<_> = items.iter().map(key).zip(0_usize..).collect();
    keys.sort_unstable();
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    keys.into_iter().filter_map(|(_, position)| items[position].take()).collect()
}
