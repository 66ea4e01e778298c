//! `curbcut languages`, which also holds our own translations to being whole.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::{TempDir, tempdir};

/// What it printed on both streams, and whether it succeeded.
fn languages(folder: impl AsRef<Path>, options: &[&str]) -> (String, bool) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_curbcut"));
    let output = command.current_dir(folder).arg("languages").args(options).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (text.replace('\\', "/"), output.status.success())
}

fn game(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

#[test]
fn every_language_that_we_ship_is_complete() {
    let expected =
        ["en", "ar", "de", "es", "fr", "ja"].map(|tag| format!("{tag}: complete\n")).concat();
    for folder in ["../curbcut", "../../games"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        assert_eq!(languages(folder, &[]), (expected.clone(), true));
    }
}

#[test]
fn it_names_each_mistake_missing_phrase_and_missing_file() {
    let folder = game(&[
        ("a/en.ftl", "one = One\ntwo = Two"),
        ("a/es.ftl", "one = Uno\ntow = Dos"),
        ("a/sw.ftl", "one = Moja\ntwo = Mbili"),
        ("b/en.ftl", "one = One"),
        ("b/es.ftl", "one = Uno"),
        ("node_modules/other/de.ftl", "one = Eins"),
    ]);
    let expected = "\
en: complete
es:
  a/es.ftl:2: no phrase has the key \"tow\"
  a/es.ftl: lacks two
sw:
  b/sw.ftl: there is no such file
  the engine's own pages lack it; add languages/shell/sw.ftl
curbcut: some phrases are missing or mistaken
";
    assert_eq!(languages(&folder, &[]), (expected.into(), false));
}

#[test]
fn a_translation_of_the_engine_is_held_to_the_engines_file() {
    let folder = game(&[("languages/shell/sw.ftl", "language = sw\npause = Sitisha")]);
    let (text, _) = languages(&folder, &[]);
    assert!(text.contains("sw.ftl: lacks continue\n") && !text.contains("lacks pause\n"), "{text}");
}

#[test]
fn the_usual_slips_of_a_translator_are_named() {
    let english =
        "a = To { $name }\nb = { $n ->\n [one] One\n *[other] Many\n}\nc = Next\nd = Last";
    let slips =
        "a = Para $name\nb = { $n ->\n [um] Um\n *[outro] Muitos\n}\nc = Seguinte\n d = Último";
    let folder = game(&[
        ("en.ftl", english),
        ("pt.ftl", slips),
        ("shell/pt.ftl", curbcut::Catalogue::ENGLISH),
    ]);
    let (text, _) = languages(&folder, &[]);
    for slip in [
        "pt.ftl:1: \"a\" has $name outside braces",
        "pt.ftl:2: \"b\" has [um]; a plural form is one of zero,",
        "pt.ftl:6: \"d\" has become part of \"c\"",
        "shell/pt.ftl: its language-name is still English",
    ] {
        assert!(text.contains(slip), "{text}");
    }
}

#[test]
fn a_game_that_is_written_in_another_language_says_which() {
    let folder = game(&[("languages/es.ftl", "one = Uno"), ("languages/de.ftl", "one = Eins")]);
    assert!(languages(&folder, &[]).0.contains("name the original with --from"));
    assert_eq!(
        languages(&folder, &["--from", "es"]),
        ("es: complete\nde: complete\n".into(), true)
    );
    let empty = game(&[]);
    assert!(languages(&empty, &[]).0.contains("no folder with language files"));
}
