//! The replaceable catalogue of phrases.

use crate::stage::*;
use crate::support::*;
use curbcut::Catalogue;
use std::path::Path;

fn translated(catalogue: &str, link: &str) -> Sim {
    Sim::with_words(fruit().into(), link, Catalogue::parse(catalogue).unwrap())
}

fn keys() -> impl Iterator<Item = &'static str> {
    Catalogue::ENGLISH.lines().filter_map(|line| line.split_once(" = ")?.0.split('[').next())
}

/// The engine's code, without its comments.
fn source(folder: &Path) -> String {
    let mut text = String::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("testing") {
            text += &source(&path);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let file = std::fs::read_to_string(path).unwrap();
            text.extend(file.lines().map(str::trim).filter(|line| !line.starts_with("//")));
        }
    }
    text
}

fn engine_source() -> String {
    source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

#[test]
fn a_translation_chooses_its_word_order_and_the_rest_stays_english() {
    let mut sim =
        translated("\u{feff}language = de\r\n# Wahl\r\nselected = Gewählt: {label}", VOICED);
    sim.tap("Enter");
    assert_eq!((sim.caption(), sim.view().language.as_str()), ("Gewählt: Apple", "de"));
    assert_eq!(sim.node("pause").unwrap().label, "Pause");
}

#[test]
fn the_closest_plural_form_wins_and_the_english_ones_are_dropped() {
    let catalogue = "decimal-point = ,\nseconds = {count} many\nseconds[*2] = {count} few\n\
                     seconds[*12] = {count} teen\nseconds[2] = a pair";
    for (scan, label) in [
        (1000, "1 many"),
        (2000, "a pair"),
        (1200, "1,2 few"),
        (12_000, "12 teen"),
        (1050, "1,05 many"),
    ] {
        let mut sim = translated(catalogue, &format!("scan={scan}"));
        sim.clicks("settings");
        assert_eq!(sim.node("curbcut:setting.scan").unwrap().detail, label);
    }
}

#[test]
fn braces_in_a_games_words_stay_as_they_are() {
    let mut sim = open(fruit().item(curbcut::Item::new("odd", "{label} {x")), DIRECT);
    sim.clicks("odd");
    assert_eq!(sim.caption(), "{label} {x selected");
}

#[test]
fn a_mistake_is_refused_with_its_line_and_cause() {
    for (text, error) in [
        ("\n\npause", "line 3: expected \"key = phrase\""),
        ("paws = Halt", "line 1: no phrase has the key \"paws\""),
        (
            "on = An\r\npause =",
            "line 2: \"pause\" has no words; leave the line out to keep the English",
        ),
        ("on = An\rpause", "line 2: expected \"key = phrase\""),
        (
            "selected = {name}",
            "line 1: \"selected\" has no blank {name}; in English it is \"{label} selected\"",
        ),
        (&"#".repeat(32 * 1024 * 1024 + 1), "line 1: it is past the limit of 32 MB"),
    ] {
        assert_eq!(Catalogue::parse(text).unwrap_err().to_string(), format!("catalogue, {error}"));
    }
}

#[test]
fn the_english_catalogue_reads_back_as_what_a_translation_falls_back_on() {
    assert_eq!(Catalogue::parse(Catalogue::ENGLISH).unwrap(), Catalogue::parse("").unwrap());
}

#[test]
fn a_mechanics_phrases_are_translated_like_any_other() {
    let screen = curbcut::Screen::new("s", "S").aim(curbcut::mechanics::Aim::new("a", 0.0, 9.0));
    let sim =
        Sim::with_words(screen.into(), DIRECT, Catalogue::parse("gauge.fire = Feuer").unwrap());
    let labels = ["curbcut:fire", "curbcut:gauge.list"].map(|id| &*sim.node(id).unwrap().label);
    assert_eq!(labels, ["Feuer", "List"]);
}

/// Keys that are put together at run time are checked as the crawl opens every page.
#[test]
fn every_key_that_the_engine_names_exists() {
    let source = engine_source();
    let calls = "words.get words.fill words.count .notice ::Notice Announcement::Warning .phrase context.item \
        context.dialog context.submenu fixed_item";
    for call in calls.split(' ') {
        let opening = format!("{call}(\"");
        assert!(source.contains(&opening), "{call} is no longer how a phrase is named");
        for rest in source.split(&opening).skip(1) {
            let named = rest.split('"').next().unwrap();
            assert!(keys().any(|key| key == named), "\"{named}\" is missing");
        }
    }
}

#[test]
fn every_phrase_is_used() {
    let source = engine_source();
    let is_named = |word: &str| source.contains(&format!("\"{word}\""));
    let is_used = |key: &str| match key.trim_end_matches(".about").split_once('.') {
        _ if is_named(key.trim_end_matches(".about")) => true,
        Some(("typing", sign)) if sign.len() == 1 => Catalogue::ENGLISH
            .lines()
            .filter_map(|line| line.strip_prefix("typing.digits = "))
            .any(|grid| grid.contains(sign)),
        Some(("map", rest)) => match rest.rsplit_once('.') {
            Some(("part", side)) => is_named(side),
            Some((command, "up" | "right" | "down" | "left")) => {
                is_named(&format!("map.{command}"))
            }
            _ => false,
        },
        // The site builder has a test of its own for these.
        Some(("page-load", _)) => true,
        // A key's code, or part of one, which comes from the device.
        Some(("control", code)) if code.starts_with(char::is_uppercase) => true,
        Some(("control", "." | "?")) => is_named(&key["control.".len()..]),
        Some(("setting" | "value" | "mode" | "target" | "control", rest)) => {
            rest.trim_end_matches(".means").split('.').all(is_named)
        }
        _ => false,
    };
    assert_eq!(keys().filter(|key| !is_used(key)).collect::<Vec<_>>(), [""; 0]);
}
