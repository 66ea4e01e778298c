//! All text comes from the language files, and the language can change at any moment.

use crate::listener::Listener;
use crate::phrases::{Phrases, contains};
use crate::support::*;
use curbcut::testing::{Player, assert_words_used};
use curbcut::{Action, Catalogue, Game};
use curbcut_island::kinds::*;
use curbcut_island::{DESIGNS, Island};
use std::collections::BTreeMap;

const MADE_UP: &str = "lang=en-XA&speech=voice";

fn words() -> Catalogue {
    curbcut::include_words!("en")
}

#[track_caller]
fn assert_translated(sim: &mut Sim) {
    while sim.is_speaking() {
        sim.advance();
    }
    assert_eq!(sim.plain_words(), [""; 0]);
    sim.take_effects();
}

#[track_caller]
fn click_each(sim: &mut Sim, ids: &str) {
    for id in ids.split(' ') {
        clicks(sim, id);
        assert_translated(sim);
    }
}

#[test]
fn every_phrase_is_used() {
    let prefixes = "name- noun- count- nearest- purpose- site- good- amount- goal- story- ground- \
        needs- too-near- survey- detail- craft- effect- difficulty-";
    assert_words_used(&words(), &["src"], &Vec::from_iter(prefixes.split(' ')));
}

#[test]
fn a_blind_spanish_player_reaches_the_third_goal_by_what_is_said() {
    for player in [Player::Keyboard, Player::OneSwitch] {
        let mut listener = Listener::new(player, SEED, "es");
        let spanish = &listener.phrases.game;
        assert_eq!((spanish.language(), spanish.missing()), ("es", vec![]));
        let task = spanish.fill("goal-house", &[("count", &4)]);
        let third = spanish.fill("heading", &[("number", &3), ("total", &12), ("task", &task)]);
        listener.play_until(&third);
        assert_eq!(world(listener.ears.into_sim().game()).goal().unwrap().number, 3);
    }
}

#[test]
fn it_can_be_finished_by_ear_in_every_language_and_no_word_bypasses_the_files() {
    for language in words().languages().into_iter().skip(1).chain(["en-XA"]) {
        let mut listener = Listener::new(Player::Keyboard, SEED, language);
        listener.play();
        assert!(world(listener.ears.into_sim().game()).is_finished(), "{language}");
    }
}

/// A player who cannot read has only the sound of a label to find it by.
#[test]
fn advice_names_each_command_by_its_label() {
    let mut faults = Vec::new();
    for language in words().languages() {
        let Phrases { game, engine } = Phrases::of(language);
        assert_eq!(game.mistakes(), []);
        for (key, file, label) in [
            ("how-to-build", &engine, "map-build"),
            ("how-to-cross", &engine, "map-menu"),
            ("how-to-cross", &engine, "map-next-region"),
            ("how-to-stop", &engine, "map-done"),
            ("how-to-stop-first", &engine, "map-done"),
            ("crafts-first", &engine, "map-menu"),
            ("crafts-first", &game, "crafts"),
            ("no-tree-advice", &game, "show"),
        ] {
            let (advice, name) = (game.fill(key, &[("category", &"")]), file.phrase(label));
            if !file.missing().contains(&label) && !contains(&advice, &name) {
                faults.push(format!("{language}: {key} does not have \"{name}\""));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

/// Some of every building, with a well and a windmill, which the advice never asks for.
fn settled() -> Island {
    let mut game = at_goal(11);
    for kind in [WELL, WINDMILL, LONGHOUSE, FISHERY] {
        run(&mut game, 1500);
        let site = (0..3).find_map(|island| world(&game).sites(design(kind), island).next());
        order(&mut game, design(kind).id(), site.unwrap());
    }
    assert!(DESIGNS.iter().all(|design| world(&game).standing(design.kind) > 0));
    game
}

#[test]
fn no_answer_on_any_kind_of_tile_bypasses_the_files() {
    for game in [at_goal(2), settled()] {
        let tiles = world(&game).tiles().iter();
        let spots = BTreeMap::from_iter(tiles.map(|(spot, it)| ((it.kind(), it.note()), spot)));
        let sim = host(&game, MADE_UP);
        let designs = DESIGNS.iter().map(|design| design.id());
        for id in ["goal", "show", "survey", "chop", "remove"].into_iter().chain(designs) {
            for &spot in spots.values() {
                let mut sim = sim.clone();
                sim.send(at(id, spot));
                sim.send(Action::Choose("undo".into()));
                assert_translated(&mut sim);
            }
        }
    }
}

#[test]
fn no_menu_bypasses_the_files() {
    let mut sim = host(&settled(), &format!("{MADE_UP}&seed=-1"));
    for keys in ["v v", "/", "r", "b", "b Enter", "b ArrowDown Enter", "n", "n"] {
        for key in keys.split(' ').chain(["Escape"; 2]) {
            sim.tap(key);
            assert_translated(&mut sim);
        }
        sim.reload(Island::new(999));
    }
    while let Some(hand) = world(sim.game()).offer() {
        click_each(&mut sim, &format!("crafts {} continue", String::from(hand[0])));
    }
    click_each(&mut sim, "pause restart continue pause main-menu difficulty difficulty previous");
    sim.send(Action::ResetProgress);
    assert_translated(&mut sim);

    let mut sim = reopen(&host(&at_goal(13), MADE_UP), "continue=ending");
    click_each(&mut sim, "main-menu new cancel");
}

#[test]
fn a_change_of_language_loses_nothing_and_leaves_nothing_stale() {
    let mut sim = host(&at_goal(2), "speech=voice");
    for key in ["Shift+o", "b", "Enter", "Enter"] {
        sim.tap(key);
    }
    let saved = sim.game().save();
    sim.store_profile(r#"{"version":1,"language":"en-XA"}"#);
    assert_eq!(sim.game().save(), saved);
    sim.take_effects();
    for key in ["Enter", "v", "v"] {
        sim.tap(key);
        assert_translated(&mut sim);
    }
    assert_eq!(world(sim.game()).standing(WOODCUTTER), 1);
}
