//! `curbcut export`, run as a user would.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

fn export(folder: &Path) -> Output {
    Command::new(env!("CARGO_BIN_EXE_curbcut")).arg("export").arg(folder).output().unwrap()
}

#[test]
fn writes_every_page_into_a_new_folder() {
    let parent = tempfile::tempdir().unwrap();
    let site = parent.path().join("not/there yet");
    assert!(export(&site).status.success());

    for page in [site.clone(), site.join("sokoban")] {
        assert!(fs::read(page.join("index.html")).unwrap().starts_with(b"<!doctype html>"));
        assert!(fs::read(page.join("game.wasm")).unwrap().starts_with(b"\0asm"));
    }
}

#[test]
fn replaces_an_earlier_export_and_keeps_other_files() {
    let site = tempfile::tempdir().unwrap();
    fs::write(site.path().join("index.html"), "old").unwrap();
    fs::write(site.path().join("CNAME"), "mine").unwrap();
    assert!(export(site.path()).status.success());

    assert_ne!(fs::read_to_string(site.path().join("index.html")).unwrap(), "old");
    assert_eq!(fs::read_to_string(site.path().join("CNAME")).unwrap(), "mine");
}

#[test]
fn every_module_can_say_why_it_crashed() {
    let folder = tempfile::tempdir().unwrap();
    assert!(export(folder.path()).status.success());
    let site = curbcut_site::Site::read(&folder).unwrap();
    let modules: Vec<_> = site.files().filter(|(path, _)| path.ends_with(".wasm")).collect();

    assert!(modules.len() > 1);
    for (path, module) in modules {
        let module = String::from_utf8_lossy(module);
        // The panic hook writes the first, and the second is a message.
        for text in ["panicked at ", "index out of bounds"] {
            assert!(module.contains(text), "{path} lacks {text:?}");
        }
    }
}

#[test]
fn every_module_keeps_to_what_the_oldest_browsers_run() {
    use wasmparser::{Validator, WasmFeatures as Features};
    // No `externref`, which Safari 15 has but is reported to trap on, and no SIMD, which it lacks.
    let features = Features::WASM1
        | Features::BULK_MEMORY
        | Features::MULTI_VALUE
        | Features::SATURATING_FLOAT_TO_INT
        | Features::SIGN_EXTENSION;
    let folder = tempfile::tempdir().unwrap();
    assert!(export(folder.path()).status.success());
    let site = curbcut_site::Site::read(&folder).unwrap();
    let modules: Vec<_> = site.files().filter(|(path, _)| path.ends_with(".wasm")).collect();

    assert!(modules.len() > 1);
    for (path, module) in modules {
        let fault = Validator::new_with_features(features).validate_all(module).err();
        assert!(fault.is_none(), "{path}: {fault:?}");
    }
}

#[test]
fn modules_name_no_folder_of_the_machine_that_built_them() {
    let site = tempfile::tempdir().unwrap();
    assert!(export(site.path()).status.success());
    let module = fs::read(site.path().join("sokoban/game.wasm")).unwrap();
    let module = String::from_utf8_lossy(&module);

    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap();
    let own_sources = checkout.join("crates");
    for folder in [own_sources.to_str().unwrap(), "registry/src", ".cargo", ".rustup"] {
        assert!(!module.contains(folder), "the module names {folder}");
    }
}

#[test]
fn names_the_folder_that_it_cannot_make() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let output = export(file.path());

    assert_eq!(output.status.code(), Some(1));
    let message = String::from_utf8(output.stderr).unwrap();
    let expected = format!("cannot make the folder {}", file.path().display());
    assert!(message.contains(&expected), "{message}");
}

#[test]
fn puts_an_address_for_reports_in_the_list_and_refuses_a_bad_one() {
    let site = tempfile::tempdir().unwrap();
    let export = |address: &str| {
        let mut curbcut = Command::new(env!("CARGO_BIN_EXE_curbcut"));
        curbcut.arg("export").arg(site.path()).args(["--report", address]).output().unwrap().status
    };
    assert_eq!(export("the office").code(), Some(1));
    assert!(!site.path().join("index.html").exists());

    assert!(export("mailto:help@school.test").success());
    let list: curbcut::Record =
        fs::read_to_string(site.path().join("games.json")).unwrap().parse().unwrap();
    assert_eq!(list.text(&["report"]), Some("mailto:help@school.test"));
    assert!(!list.list(&["games"]).is_empty());
}
