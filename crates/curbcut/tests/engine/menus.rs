//! Pause, Actions, Help, and the questions that guard a choice.

use crate::stage::*;
use crate::support::*;
use curbcut::host::Effect;
use curbcut::{Command, Rank, Screen};

#[test]
fn pause_lists_its_entries_in_order_and_stops_the_game() {
    let mut sim = open(puzzle(), ONE_SWITCH);
    sim.input(surroundings(|it| it.fullscreen = Some(false)));
    sim.scans_to("pause");
    assert_eq!(
        sim.menu(),
        "Continue | Slower | Undo | Settings | Exit Game | Actions | Help | Main Menu \
         | Fullscreen, Off | Mute, Off | Restart"
    );
    sim.taps("u r ArrowUp");
    assert!(sim.view().paused);
    assert_eq!(sim.chosen(), "");
}

#[test]
fn pause_has_back_where_there_is_no_undo_and_slower_only_under_auto_scan() {
    let mut sim = open(fruit().command(Command::back()), TWO_SWITCHES);
    sim.clicks("pause");
    assert_eq!(sim.menu(), "Continue | Back | Settings | Exit Game | Actions | Help | Mute, Off");
}

#[test]
fn slower_slows_the_scan_for_good_and_returns_to_continue() {
    let mut sim = open(fruit(), ONE_SWITCH);
    sim.scans_to("pause");
    sim.wait(3000);
    sim.start_afresh();
    sim.tap("Enter");
    assert_eq!(sim.heard(), "Scan Speed, 3 seconds | Continue");
    assert_eq!(Sim::with_storage(fruit().into(), "", sim.storage()).profile().scan, 3000);

    let mut sim = open(fruit(), "scheme=one-switch&scan=20000");
    sim.scans_to("pause slower");
    assert_eq!((sim.caption(), sim.profile().scan), ("This is the slowest scan", 20_000));
}

#[test]
fn a_command_from_pause_closes_it_and_the_scan_starts_from_the_top() {
    let mut sim = open(fruit().command(Command::restart()), ONE_SWITCH);
    sim.scans_to("pause restart");
    assert_eq!((sim.chosen().as_str(), sim.highlight()), ("restart", Some("apple")));
    assert!(sim.heard().ends_with("Restart | Restart selected | Apple"));
}

#[test]
fn actions_lists_every_command_in_groups_with_its_shortcut() {
    let mut sim = open(puzzle(), ONE_SWITCH);
    sim.scans_to("pause actions");
    let groups = sim.view().panel.iter().flat_map(|panel| &panel.nodes);
    assert_eq!(
        groups.map(name).collect::<Vec<_>>().join(" | "),
        "Undo, U | Restart, R | Main Menu | Move | Senses | General"
    );
    assert!(sim.menu().contains("Left, Left arrow | Look, L | Listen | Repeat, Full stop"));
    sim.scans_to("listen");
    assert_eq!((sim.chosen().as_str(), sim.screen()), ("listen", "field"));
}

#[test]
fn a_switch_reaches_the_rare_commands_of_a_title_screen() {
    let screen = fruit().title_screen().command(Command::new("cheat", "Cheat").rank(Rank::Rare));
    let mut sim = open(screen, ONE_SWITCH);
    sim.scans_to("help actions cheat");
    assert_eq!(sim.chosen(), "cheat");
    sim.scans_to("help actions curbcut:mute");
    assert!(sim.setting::<bool>("muted"));
}

#[test]
fn reset_progress_takes_two_steps_and_a_late_press_on_cancel_is_harmless() {
    let mut sim = one_switch_with(fruit(), r#""blank-step": false"#);
    sim.scans_to("pause settings curbcut:reset");
    assert!(sim.heard().ends_with(
        "Are you sure? | This erases all your progress in this game, and cannot be undone. | Cancel"
    ));
    sim.wait(2600);
    sim.tap("Enter");
    assert_eq!((sim.chosen().as_str(), sim.highlight()), ("", Some("cancel")));
    sim.scans_to("continue");
    assert_eq!((sim.chosen().as_str(), sim.screen()), ("reset progress", "fruit"));
}

#[test]
fn a_one_way_door_warns_a_switch_player_and_cancel_comes_first() {
    let mut sim = open(fruit().item(item("Shop").one_way_door()), ONE_SWITCH);
    sim.scans_to("shop");
    assert!(sim.heard().ends_with(
        "Scanning with your switch will stop working there. | You may need help to come back. | Cancel"
    ));
    assert_eq!(sim.steps(2), "- | Continue");
    sim.scans_to("cancel");
    assert_eq!((sim.chosen().as_str(), sim.highlight()), ("", Some("shop")));
    sim.scans_to("shop continue");
    assert_eq!(sim.chosen(), "shop");
}

#[test]
fn a_one_way_door_stops_a_gamepad_and_lets_a_keyboard_through() {
    let mut sim = open(fruit().item(item("Shop").one_way_door()).start_at("shop"), DIRECT);
    sim.tap("Enter");
    sim.tap_gamepad(0);
    assert_eq!(sim.chosen(), "shop");
    assert_eq!(sim.view().panel.as_ref().unwrap().text, "The gamepad will not work there.");
}

#[test]
fn a_selection_is_confirmed_with_words_a_sound_and_a_pulse() {
    let mut sim = open(fruit(), VOICED);
    sim.start_afresh();
    sim.click("pear");
    assert_eq!(sim.clone().heard(), "Pear selected");
    assert_eq!(sim.clone().cues(), [curbcut::Cue::Select]);
    assert!(sim.take_effects().contains(&Effect::Pulse("pear".into())));
}

#[test]
fn an_item_with_a_question_and_a_one_way_door_gives_both() {
    let screen =
        Screen::new("files", "Files").item(item("Replace").one_way_door().confirm("Sure?"));
    let mut sim = open(screen, ONE_SWITCH);
    sim.scans_to("replace");
    let text = &sim.view().panel.as_ref().unwrap().text;
    assert!(text.starts_with("Sure? ") && text.contains("switch"), "{text}");
}
