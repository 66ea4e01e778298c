//! A game's language files as JSON, and the blanks of its phrases.

use curbcut::map::Kind;
use curbcut::{About, Catalogue, Command, Icon, Item};
use curbcut_data::{Action, NoTiles, Read, look_up, read, write};

fn value<T: Read>(json: &str) -> Result<T, String> {
    read(json, &mut NoTiles)
}

fn about(fields: &str) -> Result<About, String> {
    value(&format!(r#"{{"id": "a", "title": "A", {fields}}}"#))
}

#[test]
fn a_game_states_its_language_or_gives_its_files() {
    let plain = || About::new("a", "A");
    assert_eq!(about(r#""language": "pt_br""#), Ok(plain().language("pt-BR")));
    let files = r#""words": {"es": "a = Uno", "en": "a = One"}"#;
    assert_eq!(about(files), Ok(plain().words(&Catalogue::new("en", "a = One"))));
    let spanish = plain().words(&Catalogue::new("es", "a = Uno"));
    assert_eq!(about(&format!(r#"{files}, "language": "ES""#)), Ok(spanish));
}

#[test]
fn a_wrong_tag_or_a_missing_original_is_named() {
    for (fields, mistake) in [
        (r#""language": "Spanish""#, "language cannot be \"Spanish\"; give a language tag"),
        (r#""words": {"en": "", "es.ftl": ""}"#, "words has a key that cannot be \"es.ftl\""),
        (r#""words": {"es": ""}"#, "it has no text for words.en; give it, or set language"),
        (r#""words": "a = One""#, "words must be an object"),
    ] {
        let found = about(fields).unwrap_err();
        assert!(found.starts_with(mistake), "{found}");
    }
}

#[test]
fn a_blank_is_a_text_a_number_or_a_list() {
    let file = "has = { $name }: { $things }, { $count ->\n [one] una\n *[other] { $count }\n}";
    let words = Catalogue::new("es", file);
    let has = |count: &str| {
        let blanks = format!(r#"{{"name": "Ana", "things": ["pan", 7], "count": {count}}}"#);
        look_up(&words, "has", Some(&blanks))
    };
    assert_eq!(has("1").unwrap(), "Ana: pan y 7, una");
    assert_eq!(has("2.5").unwrap(), "Ana: pan y 7, 2,5");
    assert_eq!(has("\"1\"").unwrap(), "Ana: pan y 7, 1");
    assert_eq!(has("true").unwrap_err(), "count must be a string, a number or a list, not true");
    assert_eq!(look_up(&words, "unknown", None).unwrap(), "unknown");
}

#[test]
fn a_change_of_language_is_written_with_its_tag() {
    let action = Action::of(curbcut::Action::Language(Catalogue::new("ar", ""))).unwrap();
    assert_eq!(write(&action), r#"{"type":"language","language":"ar"}"#);
}

#[test]
fn a_kind_is_counted_by_a_name_or_by_a_phrase() {
    let kind = |more: &str| value::<Kind>(&format!(r#"{{"name": "Tree", "one": "tree"{more}}}"#));
    assert_eq!(kind(r#", "counted": "trees""#), Ok(Kind::counted("Tree", "tree", "trees")));
    for wrong in ["", r#", "counted": "trees", "several": "trees""#] {
        assert_eq!(kind(wrong).unwrap_err(), "it must have either several or counted");
    }
}

#[test]
fn an_item_or_a_command_declares_that_it_destroys() {
    let json = |icon| format!(r#"{{"id": "a", "label": "A", "destroys": true, "icon": "{icon}"}}"#);
    assert_eq!(value(&json("globe")), Ok(Item::new("a", "A").destroys().icon(Icon::Globe)));
    assert_eq!(value(&json("forward")), Ok(Command::new("a", "A").destroys().icon(Icon::Forward)));
}
