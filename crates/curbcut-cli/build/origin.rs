//! Finds out where this program's source came from, so that a new game can depend on the same.

use std::fs;
use std::path::Path;

/// The variables for `src/source.rs`. A packaged crate has none, and so goes by its version.
pub fn variables(package: &Path) -> Vec<(&'static str, String)> {
    // Cargo keeps the manifest under this name when it packages a crate.
    let is_packaged = package.join("Cargo.toml.orig").exists();
    let Some(checkout) = package.ancestors().nth(2).filter(|_| !is_packaged) else {
        return Vec::new();
    };
    match cargos_clone(checkout) {
        Some((url, rev)) => vec![("CURBCUT_GIT_URL", url), ("CURBCUT_GIT_REV", rev)],
        None => vec![("CURBCUT_CHECKOUT", checkout.display().to_string())],
    }
}

/// Cargo fetches into `git/db/NAME`, and checks that out in `git/checkouts/NAME/SHORT_REV`.
/// Only the record of the fetch has the address.
fn cargos_clone(checkout: &Path) -> Option<(String, String)> {
    let short_rev = checkout.file_name()?.to_str()?;
    let repository = checkout.parent()?;
    let git = repository.parent().filter(|folder| folder.ends_with("checkouts"))?.parent()?;
    let record = git.join("db").join(repository.file_name()?).join("FETCH_HEAD");
    let record = fs::read_to_string(record).ok()?;

    let url =
        record.lines().next()?.rsplit(['\t', ' ']).next().filter(|url| url.contains("://"))?;
    let head = fs::read_to_string(checkout.join(".git/refs/heads/master")).unwrap_or_default();
    let rev = head.lines().chain(record.split_whitespace()).find(|rev| rev.starts_with(short_rev));
    Some((without_login(url), rev.unwrap_or(short_rev).to_owned()))
}

/// A token in the address would be committed with the game.
fn without_login(url: &str) -> String {
    let Some((scheme @ ("http" | "https"), rest)) = url.split_once("://") else {
        return url.into();
    };
    let authority = rest.split('/').next().unwrap_or_default();
    format!("{scheme}://{}", &rest[authority.rfind('@').map_or(0, |at| at + 1)..])
}
