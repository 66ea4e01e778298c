//! Games that set no id once shared one save, which players may still have.
//!
//! Nothing says which game it is from, so it stays where it is, and each game starts from a copy.

/// The names of the shared records to copy, each with its new name. `has` tells which exist.
///
/// There are none once the game has any record of its own. Its place outlasts Reset Progress, so
/// erased progress does not come back.
pub(super) fn copies(
    shared_id: &str,
    own_id: &str,
    has: impl Fn(&str) -> bool,
) -> Vec<(String, String)> {
    let names = |id: &str| {
        let progress = |ending| format!("progress.{id}{ending}");
        [&["", ".good", ".maps", ".maps.good"].map(progress)[..], &[format!("place.{id}")]].concat()
    };
    let (shared, own) = (names(shared_id), names(own_id));
    if own.iter().any(|name| has(name)) {
        return Vec::new();
    }
    shared.into_iter().zip(own).filter(|(shared, _)| has(shared)).collect()
}
