//! Pages come from each package's `Cargo.toml`.

use std::fs;
use std::path::Path;

use curbcut_site::{Page, Workspace};
use tempfile::TempDir;

/// A workspace of packages, each given as its name and the lines of its table.
fn workspace(packages: &[(&str, &str)]) -> TempDir {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join("Cargo.toml"), "[workspace]\nresolver = '3'\nmembers = ['games/*']")
        .unwrap();
    for (name, table) in packages {
        let folder = root.path().join("games").join(name);
        fs::create_dir_all(folder.join("src")).unwrap();
        fs::write(folder.join("src/main.rs"), "fn main() {}").unwrap();
        let manifest = format!(
            "[package]\nname = '{name}'\nedition = '2024'\n[package.metadata.curbcut]\n{table}"
        );
        fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    }
    root
}

fn addresses(folder: impl AsRef<Path>, names: &[String]) -> Result<Vec<String>, String> {
    let pages = Workspace::open(folder).and_then(|workspace| workspace.pages(names));
    Ok(pages.map_err(|error| error.to_string())?.iter().map(Page::address).collect())
}

#[test]
fn the_front_page_gives_the_order_from_any_folder_of_its_site() {
    let root =
        workspace(&[("hub", "pages = ['zip', 'arc']"), ("arc", ""), ("zip", "folder = 'a/b'")]);
    for folder in ["", "games/hub", "games/arc/src"] {
        assert_eq!(addresses(root.path().join(folder), &[]).unwrap(), ["", "a/b/", "arc/"]);
    }
}

#[test]
fn pages_can_be_picked_by_name() {
    let root = workspace(&[("hub", "pages = ['arc']"), ("arc", "")]);
    assert_eq!(addresses(&root, &["arc".into()]).unwrap(), ["arc/"]);
    let message = addresses(&root, &["ark".into()]).unwrap_err();
    assert_eq!(message, "the site has no page called `ark`; its pages are hub, arc");
}

#[test]
fn among_separate_games_the_folder_decides() {
    let root = workspace(&[("arc", ""), ("zip", "")]);
    assert!(addresses(&root, &[]).unwrap_err().contains("several games (arc, zip)"));
    assert_eq!(addresses(root.path().join("games/zip"), &[]).unwrap(), [""]);
}

#[test]
fn a_fault_in_a_table_is_named_with_its_file() {
    for (table, fault) in [
        ("titel = 'A'", "there is no key `titel`; the keys are title, "),
        ("title = ' '", "`title` must be a string that is not empty"),
        ("budget = '200k'", "`budget` must be a whole number of bytes, not \"200k\""),
        ("genres = 'Puzzle'", "`genres` must be a list"),
        ("folder = 'arc'", "front page has no `folder`"),
        ("pages = ['zip']", "no package named `zip`"),
        ("pages = ['arc']", "`arc` in the site twice"),
    ] {
        let message = addresses(workspace(&[("arc", table)]), &[]).unwrap_err();
        assert!(message.contains("Cargo.toml: in [package.metadata.curbcut], "), "{message}");
        assert!(message.contains(fault), "{message}");
    }
}

#[test]
fn a_second_binary_must_be_told_apart() {
    let root = workspace(&[("arc", "")]);
    let more = root.path().join("games/arc/src/bin");
    fs::create_dir(&more).unwrap();
    fs::write(more.join("tool.rs"), "fn main() {}").unwrap();
    assert!(addresses(&root, &[]).unwrap_err().ends_with("set `binary` to one of arc, tool"));
}

#[test]
fn another_wasm_bindgen_is_named_with_the_fix() {
    let root = workspace(&[("arc", "[dependencies]\nwasm-bindgen.path = '../../old'")]);
    let old = root.path().join("old");
    fs::create_dir_all(old.join("src")).unwrap();
    fs::write(old.join("src/lib.rs"), "").unwrap();
    let manifest = "[package]\nname = 'wasm-bindgen'\nversion = '0.2.100'\nedition = '2024'";
    fs::write(old.join("Cargo.toml"), manifest).unwrap();

    let workspace = Workspace::open(&root).unwrap();
    let built = workspace.build(&workspace.pages(&[]).unwrap(), root.path().join("target"));
    let message = built.unwrap_err().to_string();
    assert!(message.contains("wasm-bindgen 0.2.100, but this program needs"), "{message}");
    assert!(message.contains("`curbcut pin`"), "{message}");
}

#[test]
fn the_manuals_tables_describe_a_site() {
    let manual = include_str!("../../../docs/publishing.md").replace("\r\n", "\n");
    let table = |block| str::strip_prefix(block, "toml\n[package.metadata.curbcut]\n");
    let tables: Vec<_> = manual.split("```").filter_map(table).collect();
    let root = workspace(&[("hub", tables[1]), ("tides", tables[0]), ("dunes", "")]);
    assert_eq!(addresses(root.path(), &[]).unwrap(), ["", "tides/", "dunes/"]);
}
