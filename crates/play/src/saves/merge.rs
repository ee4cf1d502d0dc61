//! Joins what two tabs have made of one record, given what it was before: a three-way merge.
//! A backup has no such past, and is only added.

use std::collections::BTreeSet;

/// Ours if we changed it, and else theirs.
pub fn value<T: Clone + PartialEq>(base: &T, ours: &T, theirs: &T) -> T {
    if ours == base { theirs.clone() } else { ours.clone() }
}

/// A list of distinct keys with what either side added, and without what either removed. It is in
/// our order if we moved anything, and else in theirs.
pub fn list<T: Clone + PartialEq>(base: &[T], ours: &[T], theirs: &[T]) -> Vec<T> {
    let common = |list: &[T], other: &[T]| -> Vec<T> {
        list.iter().filter(|key| other.contains(key)).cloned().collect()
    };
    let we_moved = common(ours, base) != common(base, ours);
    let (leading, other) = if we_moved { (ours, theirs) } else { (theirs, ours) };
    let stays = |key: &&T| !base.contains(key) || other.contains(key);
    let mut merged: Vec<T> = leading.iter().filter(stays).cloned().collect();
    for (place, key) in other.iter().enumerate() {
        if !base.contains(key) && !merged.contains(key) {
            let follower =
                other[place..].iter().find_map(|next| merged.iter().position(|it| it == next));
            merged.insert(follower.unwrap_or(merged.len()), key.clone());
        }
    }
    merged
}

/// Puts after `ours` those of `theirs` whose keys it lacks.
pub(crate) fn add_missing<T: Clone>(ours: &mut Vec<T>, theirs: &[T], key: fn(&T) -> &String) {
    let mut known = BTreeSet::new();
    known.extend(ours.iter().map(|item| key(item).clone()));
    ours.extend(theirs.iter().filter(|item| known.insert(key(item).clone())).cloned());
}
