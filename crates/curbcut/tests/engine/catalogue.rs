//! Language files, and the phrases that come of them.

use crate::stage::*;
use crate::support::*;
use curbcut::Catalogue;
use curbcut::host::Effect;
use std::path::Path;

fn translated(catalogue: &str, link: &str) -> Sim {
    Sim::with_words(fruit().into(), link, Catalogue::parse(catalogue).unwrap())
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

fn mistakes(words: &Catalogue) -> Vec<String> {
    words.mistakes().iter().map(|it| format!("{}: {}", it.line(), it.problem())).collect()
}

#[test]
fn a_translation_chooses_its_word_order_and_the_rest_stays_english() {
    let mut sim =
        translated("\u{feff}language = de\r\n# Wahl\r\nselected = Gewählt: { $label }", VOICED);
    sim.tap("Enter");
    assert_eq!((sim.caption(), sim.view().language.as_str()), ("Gewählt: Apple", "de"));
    assert_eq!(sim.node("pause").unwrap().label, "Pause");
}

#[test]
fn plural_forms_and_numbers_are_the_languages_own() {
    let forms = "n = { $n ->\n\t[zero] z\n\t[one] o\n\t[two] t\n\t[few] f\n\t[many] m\n\t*[other] x\n} { $n }";
    let said = |language, n: f64| Catalogue::new(language, forms).fill("n", &[("n", &n)]);
    let arabic = [0.0, 1.0, 2.0, 3.0, 11.0, 100.0].map(|n| said("ar", n));
    assert_eq!(arabic, ["z 0", "o 1", "t 2", "f 3", "m 11", "x 100"]);
    assert_eq!([0.0, 1.5, 2.0].map(|n| said("fr", n)), ["o 0", "o 1,5", "x 2"]);
    assert_eq!([1.0, 1234.5].map(|n| said("de", n)), ["o 1", "x 1.234,5"]);
    assert_eq!([1234.0, 12345.0].map(|n| said("es", n)), ["x 1234", "x 12.345"]);
    assert_eq!([0.1 + 0.2, -3.0].map(|n| said("en", n)), ["x 0.3", "x -3"]);
    assert_eq!([f64::NAN, 1e20].map(|n| said("en", n)), ["x NaN", "x 100000000000000000000"]);
}

#[test]
fn lists_and_sentences_are_joined_as_the_language_joins_them() {
    let list = |language, things: &[&str]| Catalogue::new(language, "").list(things);
    assert_eq!(list("en", &["a", "b", "c"]), "a, b, and c");
    assert_eq!(list("es", &["madera", "islas"]), "madera e islas");
    assert_eq!(list("ja", &["木", "石", "魚"]), "木、石、魚");
    let words = Catalogue::default();
    assert_eq!(words.sentences(["One.", "", "Two."]), "One. Two.");
    assert_eq!(words.sentences(["一。", "二。"]), "一。二。");
}

#[test]
fn a_translation_may_agree_with_a_blank_that_only_the_originals_comment_offers() {
    let english = "# $kind is cup or plate.\nbroken = Broken\nfull = Full";
    let spanish = "broken = { $kind ->\n [cup] Rota\n *[plate] Roto\n }\nfull = { $kind }";
    let words = Catalogue::new("en", english).with_translation("es", spanish).translated("es-MX");
    assert_eq!(words.fill("broken", &[("kind", &"cup")]), "Rota");
    assert_eq!(mistakes(&words), ["5: \"full\" has no blank { $kind } in the original"]);
    assert_eq!(words.missing(), ["full"]);
}

#[test]
fn braces_in_a_games_words_stay_as_they_are() {
    let mut sim = open(fruit().item(curbcut::Item::new("odd", "{ $label } {x")), DIRECT);
    sim.clicks("odd");
    assert_eq!(sim.caption(), "{ $label } {x selected");
}

#[test]
fn a_mistake_is_named_with_its_line_and_costs_only_its_phrase() {
    let deep = format!("pause = {}1{}", "{".repeat(100_000), "}".repeat(100_000));
    for (text, mistake) in [
        ("\n\npause", "3: expected \"key = phrase\""),
        ("paws = Halt", "1: no phrase has the key \"paws\""),
        (
            "on = An\r\npause =",
            "2: \"pause\" has no words; leave the line out to keep the original",
        ),
        ("on = An\rpause", "2: expected \"key = phrase\""),
        ("on = An\non = Ein", "2: \"on\" is here twice, and only the first counts"),
        ("gauge.fire = Feuer", "1: the key \"gauge.fire\" has a dot; write a hyphen in its place"),
        ("pause = { $name }", "1: \"pause\" has no blank { $name } in the original"),
        (
            "pause = { Halt",
            "1: \"pause\" is not valid Fluent: Expected a token starting with \"}\"",
        ),
        (&deep, "1: \"pause\" is past the limit of 100 brackets"),
        (
            "pause = { 99999999999999999999999 ->\n [one] a\n *[other] b\n }",
            "1: \"pause\" has a long number in braces; write it outside them",
        ),
    ] {
        let text = format!("{text}\nhelp = Hilfe");
        assert_eq!(mistakes(&Catalogue::parse(&text).unwrap()), [mistake]);
        let sim = translated(&text, DIRECT);
        assert_eq!(["pause", "help"].map(|id| &*sim.node(id).unwrap().label), ["Pause", "Hilfe"]);
        let problem = mistake.split_once(": ").unwrap().1;
        let is_told = |it: &Effect| matches!(it, Effect::Fault(fault) if fault.ends_with(problem));
        assert!(sim.effects().iter().any(is_told), "{problem}");
    }
}

#[test]
fn a_phrase_that_comes_out_empty_or_endless_or_circular_gives_way_to_the_original() {
    let long = format!("pause = {}", "a".repeat(10_001));
    for text in ["pause = { \"\" }", "pause = { pause }", "pause = { -none }", &long] {
        assert_eq!(translated(text, DIRECT).node("pause").unwrap().label, "Pause");
    }
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let error = Catalogue::parse(&"#".repeat(32 * 1024 * 1024 + 1)).unwrap_err();
    assert_eq!(error.to_string(), "catalogue, line 1: it is past the limit of 32 MB");
}

#[test]
fn a_key_that_no_file_has_stands_for_itself() {
    let words = Catalogue::new("en", "a-b = Found\nblank = { $needed }");
    assert_eq!(["a.b", "typo"].map(|key| words.phrase(key)), ["Found", "typo"]);
    assert_eq!(words.fill("blank", &[("other", &1)]), "blank");
}

#[test]
fn the_made_up_language_has_no_plain_letter_and_is_two_fifths_longer() {
    let (english, pseudo) = (Catalogue::default(), Catalogue::default().translated("en-XA"));
    for key in ["pause", "reset-question", "setting-scheme-one-switch"] {
        let (short, long) = (english.phrase(key), pseudo.phrase(key));
        assert!(!long.contains(|it: char| it.is_ascii_alphabetic()), "{long}");
        assert!(long.chars().count() * 5 + 2 >= short.chars().count() * 7, "{long}");
    }
}

#[test]
fn a_mechanics_phrases_are_translated_like_any_other() {
    let screen = curbcut::Screen::new("s", "S").aim(curbcut::mechanics::Aim::new("a", 0.0, 9.0));
    let sim =
        Sim::with_words(screen.into(), DIRECT, Catalogue::parse("gauge-fire = Feuer").unwrap());
    let labels = ["curbcut:fire", "curbcut:gauge.list"].map(|id| &*sim.node(id).unwrap().label);
    assert_eq!(labels, ["Feuer", "List"]);
}

/// Keys that are put together at run time are checked as the crawl opens every page.
#[test]
fn every_key_that_the_engine_names_exists() {
    let (source, english) = (engine_source(), Catalogue::default());
    let calls = "words.get words.fill words.count words.data .notice ::Notice Announcement::Warning \
        .phrase context.item context.dialog context.submenu fixed_item";
    for call in calls.split(' ') {
        let opening = format!("{call}(\"");
        assert!(source.contains(&opening), "{call} is no longer how a phrase is named");
        for rest in source.split(&opening).skip(1) {
            let named = rest.split('"').next().unwrap();
            assert!(english.has(named), "\"{named}\" is missing");
        }
    }
}

#[test]
fn every_phrase_is_used() {
    let source = engine_source().replace('.', "-");
    let package = ["retrofit/phrases.js", "page/survey.js"].map(|file| {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../js/src");
        std::fs::read_to_string(folder.join(file)).unwrap()
    });
    let package = package.concat();
    let is_named = |word: &str| source.contains(&format!("\"{word}\""));
    // Some keys are a fixed start, and then one or two names that the source has.
    let is_made_of_names = |rest: &str| {
        let mut cuts = rest.match_indices('-').map(|(at, _)| (&rest[..at], &rest[at + 1..]));
        is_named(rest) || cuts.any(|(first, second)| is_named(first) && is_named(second))
    };
    let is_used = |key: &str| {
        let key = key.trim_end_matches("-about").trim_end_matches("-means");
        match key.split_once('-') {
            _ if is_named(key) => true,
            Some(("map", rest)) => match (rest.strip_prefix("part-"), key.rsplit_once('-')) {
                (Some(side), _) => is_named(side),
                (_, Some((command, "up" | "right" | "down" | "left"))) => {
                    is_named(command) || is_named(&format!("{command}-{{}}"))
                }
                _ => false,
            },
            // The site builder has a test of its own for these.
            Some(("page", rest)) => rest.starts_with("load-"),
            // The npm package says these.
            Some(("retrofit" | "adopted", _)) => package.contains(&format!("\"{key}\"")),
            // A key's code, or part of one, which comes from the device.
            Some(("control", code)) if code.starts_with(char::is_uppercase) => true,
            Some(("setting" | "value" | "mode" | "target" | "control", rest)) => {
                is_made_of_names(rest)
            }
            _ => false,
        }
    };
    let english = Catalogue::default();
    assert_eq!(Vec::from_iter(english.keys().into_iter().filter(|key| !is_used(key))), [""; 0]);
}
