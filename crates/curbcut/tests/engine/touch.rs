//! The on-screen pad, taps, pages and vibration.

use crate::stage::*;
use crate::support::*;
use curbcut::host::{Effect, Input, Phase};
use curbcut::{Button, Direction, Reply, Screen, TouchLayout};

fn on_a_phone(stage: impl Into<Stage>, profile: &str) -> Sim {
    let mut sim = open_stored(stage, DIRECT, profile);
    sim.input(surroundings(|it| it.coarse_pointer = true));
    sim
}

#[test]
fn the_pad_shows_for_a_coarse_pointer_unless_a_setting_says_otherwise() {
    assert!(on_a_phone(field(), "{}").view().pad.is_some());
    assert!(open(field(), DIRECT).view().pad.is_none());
    assert!(on_a_phone(field(), r#"{"show-pad": "never"}"#).view().pad.is_none());
    assert!(open_stored(field(), DIRECT, r#"{"show-pad": "always"}"#).view().pad.is_some());
}

#[test]
fn a_swipe_on_a_board_is_told_of_the_arrows() {
    let mut sim = on_a_phone(field().board(curbcut::Board::new(5, 5)), "{}");
    sim.drag(curbcut::Device::Touch, None, &[(200.0, 500.0), (600.0, 500.0)], 50);
    sim.lift();
    assert_eq!((sim.caption(), sim.chosen().as_str()), ("Use the arrows to move", ""));
}

#[test]
fn the_game_picks_a_layout_and_the_player_can_change_or_mirror_it() {
    let pad = |profile| {
        let mut stage = Stage::new(field());
        stage.about = stage.about.touch_layout(TouchLayout::Handheld);
        on_a_phone(stage, profile).view().pad.clone().map(|pad| (pad.layout, pad.mirrored))
    };
    assert_eq!(pad("{}"), Some((TouchLayout::Handheld, false)));
    let own = r#"{"touch-layout": "one-thumb", "mirror-pad": true}"#;
    assert_eq!(pad(own), Some((TouchLayout::OneThumb, true)));
}

#[test]
fn a_and_b_act_on_the_way_down_together_and_each_lights_only_itself() {
    let mut sim = on_a_phone(dialogue().command(curbcut::Command::undo()), "{}");
    sim.input(finger(1, Button::A, Phase::Down));
    sim.input(finger(2, Button::B, Phase::Down));
    assert_eq!(sim.chosen(), "on undo");
    sim.input(finger(1, Button::A, Phase::Up));
    let lit = |effect| if let Effect::Lit(buttons) = effect { Some(buttons) } else { None };
    let lit: Vec<_> = sim.take_effects().into_iter().filter_map(lit).collect();
    assert_eq!(lit, [vec![Button::A], vec![Button::A, Button::B], vec![Button::B]]);
}

#[test]
fn a_bare_click_on_the_pad_acts_once() {
    let mut sim = on_a_phone(field(), "{}");
    sim.input(Input::PadClick(Direction::Up.into()));
    sim.wait(2000);
    assert_eq!(sim.chosen(), "up");
}

#[test]
fn a_tapped_item_acts_on_release_however_late_and_not_if_the_finger_slid_off() {
    let mut sim = on_a_phone(fruit(), "{}");
    sim.input(pointer(Some("pear"), Phase::Down));
    sim.wait(8000);
    assert_eq!((sim.chosen().as_str(), sim.screen()), ("", "fruit"));
    sim.input(pointer(Some("pear"), Phase::Up));
    sim.input(pointer(Some("apple"), Phase::Down));
    sim.input(pointer(Some("plum"), Phase::Up));
    assert_eq!(sim.chosen(), "pear");
}

#[test]
fn the_whole_screen_is_a_where_no_directions_are_needed() {
    let prompt = || Screen::new("prompt", "Ready?").item(item("Go"));
    for (screen, chosen) in [
        (dialogue(), "on"),
        (prompt(), "go"),
        (prompt().tap_only(false), ""),
        (fruit(), ""),
        (fruit().tap_only(true), "apple"),
        (field(), ""),
    ] {
        let mut sim = on_a_phone(screen, "{}");
        assert_eq!(sim.view().tap_only, !chosen.is_empty());
        assert!(sim.view().pause.is_some());
        sim.input(pointer(None, Phase::Down));
        sim.input(pointer(None, Phase::Up));
        assert_eq!(sim.chosen(), chosen);
    }
}

#[test]
fn a_long_list_comes_in_pages_that_the_d_pad_turns() {
    let mut sim = on_a_phone(numbers(30), "{}");
    let mut pages = Vec::new();
    for _ in 0..4 {
        sim.touch(Direction::Right);
        let paging = sim.view().panel.clone().unwrap().paging.unwrap();
        pages.push(format!("{}: {}", paging.label, sim.highlight().unwrap()));
    }
    assert_eq!(pages, ["Page 1 of 3: 7", "Page 2 of 3: 13", "Page 2 of 3: 19", "Page 3 of 3: 25"]);
}

#[test]
fn only_the_game_asks_for_vibration_and_the_player_can_turn_it_off() {
    let vibrations = |profile| {
        let stage = Stage::new(fruit()).answering("pear", Reply::new().vibrate(25));
        let mut sim = on_a_phone(stage, profile);
        for button in [Button::A, Direction::Down.into(), Button::A, Button::Start, Button::B] {
            sim.touch(button);
        }
        let mut effects = sim.take_effects();
        effects.retain(|effect| matches!(effect, Effect::Vibrate(_)));
        effects
    };
    assert_eq!(vibrations("{}"), [Effect::Vibrate(25)]);
    assert_eq!(vibrations(r#"{"vibration": false}"#), []);
}

#[test]
fn the_pad_is_hidden_over_menus_and_from_switch_players_unless_it_is_asked_for() {
    assert!(on_a_phone(fruit(), "{}").view().pad.is_none());
    assert!(on_a_phone(field(), r#"{"scheme": "one-switch"}"#).view().pad.is_none());
    assert!(on_a_phone(fruit(), r#"{"show-pad": "always"}"#).view().pad.is_some());

    let mut sim = on_a_phone(field(), "{}");
    sim.clicks("pause");
    assert!(sim.view().pad.is_none());
}

#[test]
fn a_handheld_game_has_the_pad_on_its_own_menus_and_not_on_the_shells() {
    let mut stage = Stage::new(fruit());
    stage.about = stage.about.handheld();
    let mut sim = on_a_phone(stage, "{}");
    assert!(sim.view().pad.is_some());
    sim.clicks("pause");
    assert!(sim.view().pad.is_none());
}
