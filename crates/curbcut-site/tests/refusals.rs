//! A build that cannot work says why, before it compiles anything.

use curbcut_site::{Page, Workspace};

fn refusal(pages: &[Page]) -> String {
    let target = tempfile::tempdir().unwrap();
    let workspace = Workspace::open(env!("CARGO_MANIFEST_DIR")).unwrap();
    workspace.build(pages, &target).unwrap_err().to_string()
}

#[test]
fn an_unknown_package_is_named() {
    let message = refusal(&[Page::new("chess", "chess", "Chess")]);
    assert_eq!(message, "the workspace has no package named `chess`");
}

#[test]
fn an_unknown_binary_is_named() {
    let message = refusal(&[Page::new("curbcut-site", "chess", "Chess")]);
    assert_eq!(message, "the package `curbcut-site` has no binary named `chess`");
}

#[test]
fn two_packages_cannot_share_a_binary_name() {
    let message = refusal(&[Page::new("one", "game", "One"), Page::new("two", "game", "Two")]);
    assert_eq!(message, "two packages each have a binary named `game`; rename one");
}

#[test]
fn a_missing_workspace_is_named() {
    let message = Workspace::open("no-such-folder").unwrap_err().to_string();
    assert!(message.starts_with("no-such-folder: "), "{message}");
}
