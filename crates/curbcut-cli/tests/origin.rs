//! The build script tells where the program came from by the folders around its source.

#[path = "../build/origin.rs"]
mod origin;

use std::fs;

/// The variables for a source at `checkout`, in a folder that also has `file`.
fn variables(checkout: &str, file: &str, text: &str) -> Vec<String> {
    let root = tempfile::tempdir().unwrap();
    let file = root.path().join(file);
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, text).unwrap();
    let found = origin::variables(&root.path().join(checkout).join("crates/curbcut-cli"));
    let root = root.path().to_str().unwrap();
    found.into_iter().map(|(name, value)| format!("{name}={}", value.replace(root, ""))).collect()
}

#[test]
fn a_checkout_goes_by_its_path() {
    assert_eq!(variables("mine", "mine/Cargo.toml", ""), ["CURBCUT_CHECKOUT=/mine"]);
}

#[test]
fn a_packaged_crate_goes_by_its_version() {
    assert!(variables("src", "src/crates/curbcut-cli/Cargo.toml.orig", "").is_empty());
}

#[test]
fn an_install_from_git_goes_by_its_address_and_commit_with_no_login() {
    for record in [
        "abc1234ff\t\thttps://example.org/a/curbcut\n",
        "abc1234ff\tnot-for-merge\tbranch 'main' of https://me:token@example.org/a/curbcut\n",
    ] {
        assert_eq!(
            variables("git/checkouts/curbcut-9/abc1234", "git/db/curbcut-9/FETCH_HEAD", record),
            ["CURBCUT_GIT_URL=https://example.org/a/curbcut", "CURBCUT_GIT_REV=abc1234ff"]
        );
    }
}
