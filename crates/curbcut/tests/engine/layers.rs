//! The shape of the engine's source: each module imports only from the layers below its own.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. Any module that is not listed is plain data, and lies below them all.
const LAYERS: [&str; 8] = [
    "context",
    "keymap outline",
    "facts",
    "legend request",
    "address announcer clock controls navigator presenter shell store wake widgets",
    "engine",
    "host",
    "check testing",
];

fn layer_of(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.split(' ').any(|each| each == module))
}

fn files_in(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files_in(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// Each source file's path within `src`, and its code without the comments.
fn sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |file: PathBuf| {
        let text = fs::read_to_string(&file).unwrap();
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        (file.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/"), code)
    };
    files_in(root.clone()).into_iter().map(read).collect()
}

/// The first name of each path that follows `crate::`.
fn imports(code: &str) -> Vec<&str> {
    fn first_name(path: &str) -> &str {
        path.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
    }
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.map(first_name).collect()
}

#[test]
fn no_part_imports_another_part_or_anything_above_it() {
    let mut upwards = Vec::new();
    for (file, code) in sources() {
        let module = file.split(['/', '.']).next().unwrap();
        for import in imports(&code).into_iter().filter(|&import| import != module) {
            let is_allowed = layer_of(import).is_none() || layer_of(import) < layer_of(module);
            if !is_allowed && (module, import) != ("check", "testing") {
                upwards.push(format!("{file} imports {import}"));
            }
        }
    }
    assert_eq!(upwards, [""; 0]);
}

#[test]
fn only_the_engines_own_files_can_change_it() {
    let changes_it = |code: &str| code.contains("impl Engine") || code.contains("&mut Engine");
    let mut files: Vec<_> = sources().into_iter().filter(|(_, code)| changes_it(code)).collect();
    files.sort();
    let files: Vec<_> = files.iter().map(|(file, _)| file).collect();
    assert_eq!(
        files,
        [
            "engine/input.rs",
            "engine/language.rs",
            "engine/mod.rs",
            "engine/requests.rs",
            "engine/storage.rs"
        ]
    );
}
