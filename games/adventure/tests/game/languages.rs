//! The story in other languages than English.

use crate::support::*;
use curbcut::host::Languages;
use curbcut::testing::{Effort, Player, assert_words_used};
use curbcut::{Action, Catalogue, Game};
use curbcut_adventure::Adventure;
use curbcut_adventure_story::{CHAPTERS, Cause, KEEPSAKES, beats, words};
use std::collections::BTreeSet;

/// The keys of the story's own phrases, which are made from ids.
const STORY: [&str; 7] =
    ["beat-", "chapter-", "keepsake-", "place-", "sight-", "speaker-", "thing-"];

#[test]
fn every_phrase_is_used() {
    assert_words_used(
        &words(),
        &["src", "../adventure-story/src", "../adventure-read/src"],
        &STORY,
    );
}

#[test]
fn the_story_asks_for_each_of_its_phrases_and_for_no_other() {
    // Each phrase is its own key here, as a missing one is anywhere.
    let english = words();
    let keys = english.keys().into_iter().filter(|key| STORY.iter().any(|it| key.starts_with(it)));
    let keys: BTreeSet<_> = keys.map(String::from).collect();
    let file: String = keys.iter().map(|key| format!("{key} = {key}\n")).collect();
    let words = &Catalogue::new("en", file + "quoted = { $text }");

    let mut asked = BTreeSet::new();
    for chapter in &CHAPTERS {
        asked.insert(chapter.title(words));
        asked.extend(chapter.scenery.iter().flat_map(|it| [it.name(words), it.look(words)]));
        asked.extend(chapter.places.iter().flat_map(|it| [it.name(words), it.description(words)]));
        for thing in chapter.places.iter().flat_map(|place| place.things) {
            asked.extend([
                thing.verb(words),
                thing.name(words),
                thing.look(words),
                thing.idle(words),
            ]);
            asked.extend(thing.later.map(|_| thing.later_look(words)));
            asked.extend(thing.noticed.map(|_| thing.not_yet(words)));
        }
    }
    for beat in beats() {
        asked.extend(beat.lines().flat_map(|it| [it.speaker.name(words), it.text(words)]));
        asked.extend(beat.hint(words));
        asked.extend(beat.has_reason.then(|| beat.too_soon(words)));
        asked.extend(matches!(beat.cause, Cause::Ask(_)).then(|| beat.topic(words)));
    }
    asked.extend(KEEPSAKES.iter().flat_map(|it| [it.name(words), it.look(words)]));
    assert_eq!(Vec::from_iter(asked.symmetric_difference(&keys)), [""; 0]);
}

fn reader_of(sim: Sim) -> Reader {
    let mut reader = Reader { sim, player: Player::Clicks, effort: Effort::default() };
    reader.listen();
    reader
}

#[track_caller]
fn assert_translated(sim: &mut Sim, when: &str) {
    assert_eq!(sim.plain_words(), [""; 0], "{when}");
    sim.take_effects();
}

#[test]
fn no_text_bypasses_the_language_file() {
    let profile = r#"{"sound-captions":true,"speech":"voice"}"#;
    let stored = vec![("profile".into(), profile.into())];
    let mut reader = reader_of(Sim::with_storage(Adventure::default(), "lang=en-XA&new", stored));
    for beat in beats().filter(|beat| beat.id != "stay") {
        // A copy tries what the story does not need: hints, and each thing with and without the bag.
        let mut tries = vec!["hint hint".to_owned(), "bag hold:letter put-away".into()];
        for node in &reader.sim.view().placed {
            tries.push(node.id.clone());
            tries.push(format!("curbcut:look curbcut:look.{}", node.id));
            tries.push(format!("bag hold:letter hint hint {}", node.id));
        }
        for ids in tries {
            let mut sim = reader.sim.clone();
            for id in ids.split(' ') {
                sim.click(id);
                sim.wait(2000);
                assert_translated(&mut sim, &format!("{ids} before {}", beat.id));
            }
        }
        reader.bring_about(beat);
        assert_translated(&mut reader.sim, beat.id);
    }
    for id in ["chapters", "chapter:1", "thing:lamp", "pause", "restart"] {
        reader.choose(id);
        reader.listen();
        assert_translated(&mut reader.sim, id);
    }
    let mut sim = Sim::with_storage(Adventure::default(), "new", reader.sim.storage());
    assert_translated(&mut sim, "a refused link");
    sim.send(Action::ResetProgress);
    assert_translated(&mut sim, "a reset");
    for id in ["chapters", "back", "settings"] {
        Player::Clicks.choose(&mut sim, id).unwrap();
        assert_translated(&mut sim, id);
    }
}

const GERMAN: &str = "
speaker-conductor = Schaffner
beat-show-ticket-2-conductor = Um sechs kommen wir zurück.
quoted = „{ $text }“
no-good = { $keepsake ->
    [ticket] Ich steckte sie wieder ein.
   *[other] Ich steckte es wieder ein.
}";

fn holding_the_ticket() -> Reader {
    let languages = Languages::from(Catalogue::built_in()).fetched("de", None, Some(GERMAN.into()));
    let mut reader = reader_of(Sim::with_words(Adventure::default(), "new", languages));
    reader.play_until("show-ticket");
    reader.choose("bag");
    reader.choose("hold:ticket");
    reader
}

#[test]
fn a_change_of_language_keeps_the_story_and_the_line() {
    let mut reader = holding_the_ticket();
    reader.choose("thing:conductor");
    reader.sim.wait(5000);
    reader.choose("curbcut:next");
    let before = reader.sim.game().save();
    reader.sim.store_profile(r#"{"version":1,"language":"de"}"#);
    let line = reader.sim.view().panel.as_ref().unwrap().line.clone().unwrap();
    assert_eq!((&*line.speaker, &*line.text), ("Schaffner", "„Um sechs kommen wir zurück.“"));
    assert_eq!(reader.sim.game().save(), before);
}

#[test]
fn what_is_in_hand_stays_there_and_a_translation_can_agree_with_it() {
    let mut reader = holding_the_ticket();
    reader.sim.store_profile(r#"{"version":1,"language":"de"}"#);
    reader.use_thing("lamp");
    assert_eq!(reader.sim.caption(), "Ines: Ich steckte sie wieder ein.");
}
