//! The whole story, by every means.

use crate::support::*;
use curbcut::testing::Player;
use curbcut_adventure_story::{Cause, beats, words};

#[test]
fn every_player_finishes_the_story() {
    use Player::*;
    for player in [Keyboard, Gamepad, Touch, OneSwitch, TwoSwitch, Clicks] {
        let mut reader = Reader::new(player);
        reader.play_until("stay");
        assert_eq!(reader.sim.view().screen, "end", "{player:?}");
        assert_eq!(reader.sim.switch_questions(), 0, "{player:?}");
        println!("{player:?}: {:?}, {} minutes", reader.effort, reader.sim.now() / 60_000);
    }
}

#[test]
fn the_other_ending_is_a_choice_away() {
    let mut reader = Reader::new(Player::OneSwitch);
    reader.play_until("stay");
    reader.choose("chapter:4");
    reader.listen();
    for id in ["breakfast", "stay"] {
        reader.bring_about(beats().find(|beat| beat.id == id).unwrap());
    }
    assert_eq!((reader.sim.view().screen.as_str(), has(&reader.sim, "go-home")), ("end", false));
}

/// Presses when a label is heard that passes the test.
fn press_on(sim: &mut Sim, is_it: impl Fn(&str) -> bool) {
    for _ in 0..200 {
        sim.advance();
        if is_it(&heard(sim)) {
            sim.tap("Enter");
            return;
        }
    }
    panic!("it never came\n{}", sim.take_transcript());
}

#[test]
fn one_switch_and_the_spoken_hints_are_enough() {
    let mut sim = open(Player::OneSwitch);
    let label = |wanted: &str| {
        let wanted = wanted.to_owned();
        move |said: &str| said.ends_with(&wanted)
    };
    for _ in 0..400 {
        sim.wait(1800);
        if sim.view().screen == "end" {
            return;
        } else if is_telling(&sim) {
            heard(&mut sim);
            sim.tap("Enter");
            continue;
        }
        press_on(&mut sim, label("Hint"));
        let said = heard(&mut sim);
        let Some(step) = said.split("Hint: ").nth(1).and_then(|it| it.split('.').next()) else {
            continue;
        };
        if let Some(name) = step.strip_prefix("Choose Bag, then ") {
            press_on(&mut sim, label("Bag"));
            press_on(&mut sim, label(name));
        } else if let Some(name) = step.strip_prefix("Look at ") {
            press_on(&mut sim, label(name));
            press_on(&mut sim, label("Look"));
        } else if beats().filter_map(|it| it.hint(&words())).all(|it| !it.starts_with(step)) {
            press_on(&mut sim, label(step));
            press_on(&mut sim, |said| said.contains("Use, "));
        }
    }
    panic!("the hints led nowhere\n{}", sim.take_transcript());
}

#[test]
fn the_opening_waits_until_each_new_thing_is_tried() {
    let mut reader = Reader::new(Player::Keyboard);
    let offered = |reader: &Reader| {
        reader.sim.view().placed.iter().map(|it| it.label.clone()).collect::<Vec<_>>()
    };
    reader.sim.wait(600_000);
    assert_eq!(offered(&reader), ["Turn up Lamp"]);

    reader.use_thing("lamp");
    reader.use_thing("letter");
    assert_eq!(reader.sim.caption(), "Ines: Not yet. I wanted one more look at that address.");
    reader.look_at("letter");
    reader.use_thing("letter");
    reader.use_thing("conductor");
    assert!(!offered(&reader).contains(&"Open Book".into()), "the book waits for a hint");

    let causes = beats().take_while(|beat| beat.id != "arrive").map(|beat| match beat.cause {
        Cause::Use("aisle") => "walk",
        Cause::Use("conductor") => "talk",
        Cause::Use(_) => "use",
        Cause::Look(_) => "look",
        Cause::With(..) => "bag",
        Cause::Hint => "hint",
        _ => "",
    });
    let taught: std::collections::BTreeSet<_> = causes.collect();
    assert_eq!(Vec::from_iter(taught), ["", "bag", "hint", "look", "talk", "use", "walk"]);
}

#[test]
fn the_keys_open_the_bag_a_hint_and_the_chapters_and_escape_closes_the_top_panel() {
    let mut reader = Reader::new(Player::Keyboard);
    reader.play_until("show-ticket");
    let sim = &mut reader.sim;
    let mut screens = Vec::new();
    for key in ["i", "Escape", "Escape", "Escape", "i", "i"] {
        sim.tap(key);
        screens.push(sim.view().screen.split(':').next().unwrap().to_owned());
    }
    assert_eq!(screens, ["bag", "scene", "chapters", "scene", "bag", "scene"]);
    sim.tap("h");
    assert_eq!(sim.caption(), "Hint: The ticket is in the bag. The conductor would like it.");
    sim.tap("h");
    assert_eq!(sim.caption(), "Hint: Choose Bag, then Ticket.");
}

#[test]
fn the_wrong_thing_from_the_bag_is_refused_and_kept() {
    let mut reader = Reader::new(Player::Clicks);
    reader.play_until("show-ticket");
    for id in ["bag", "hold:ticket"] {
        reader.choose(id);
    }
    assert_eq!(reader.sim.node("thing:lamp").unwrap().label, "Use it on Lamp");
    reader.use_thing("lamp");
    assert!(reader.sim.caption().starts_with("Ines: That would have done no good"));
    reader.choose("bag");
    assert!(reader.sim.node("hold:ticket").is_some());
}

#[test]
fn only_what_matters_offers_a_way_on_at_every_step_and_little_else() {
    let mut reader = Reader::new(Player::Clicks);
    for id in ["settings", "guided", "curbcut:back"] {
        reader.choose(id);
    }
    for beat in beats().filter(|it| !matches!(it.cause, Cause::Ask(..)) && it.id != "stay") {
        assert!(reader.sim.view().placed.len() <= 3, "before {}", beat.id);
        reader.bring_about(beat);
    }
    assert_eq!(reader.sim.view().screen, "end");
}

#[test]
fn whatever_is_chosen_the_story_can_still_be_finished() {
    for seed in 1..=12_u32 {
        let mut reader = Reader::new(Player::Clicks);
        let mut random = seed;
        for _ in 0..700 {
            random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let view = reader.sim.view();
            let panel = view.panel.iter().flat_map(|panel| &panel.nodes);
            let ids = view.placed.iter().chain(panel).chain(&view.commands).map(|it| it.id.clone());
            let ids: Vec<String> = ids.filter(|id| !id.contains("chapter")).collect();
            let Some(id) = ids.get((random >> 16) as usize % ids.len().max(1)) else { break };
            reader.sim.click(id);
            reader.sim.wait((random >> 8 & 1023).into());
            reader.sim.take_transcript();
        }
        reader.sim.wait(2000);
        reader.listen();
        while !reader.sim.view().screen.starts_with("scene") && reader.sim.view().screen != "end" {
            reader.sim.tap("Backspace");
            reader.listen();
        }
        if reader.sim.node("put-away").is_some() {
            reader.choose("put-away");
        }
        for beat in beats().filter(|it| !matches!(it.cause, Cause::Ask(..))) {
            if !has(&reader.sim, beat.id) && reader.sim.view().screen != "end" {
                reader.bring_about(beat);
            }
        }
        assert_eq!(reader.sim.view().screen, "end", "seed {seed}");
    }
}

#[test]
fn the_highlight_stays_with_what_was_just_used_or_else_with_its_neighbour() {
    let mut reader = Reader::new(Player::Keyboard);
    for (until, expected) in [("leave-train", "thing:door"), ("light-brazier", "thing:porter")] {
        for beat in beats().take_while(|beat| beat.id != until) {
            if !has(&reader.sim, beat.id) {
                reader.bring_about(beat);
            }
        }
        assert_eq!(reader.sim.highlight(), Some(expected));
    }
}

#[test]
fn what_was_last_told_can_be_told_again() {
    let mut reader = Reader::new(Player::Keyboard);
    reader.play_until("ask-clock");
    reader.sim.tap("r");
    assert_eq!(reader.sim.view().screen, "beat:meet-porter");
}
