//! Help, and the names of controls.

use crate::stage::*;
use crate::support::*;
use curbcut::testing::Player;

const KEYS: &str = "Move, Arrows | Undo, U, Z | Restart, R | Main Menu, In the Actions menu | Look, L \
    | Listen, In the Actions menu | Where am I, Enter, Space, Question mark | Pause, P, Escape \
    | Repeat, Full stop | Mute, M";

#[test]
fn help_has_the_rules_and_the_screens_real_controls() {
    let mut sim = open(puzzle().help("Find the way out."), DIRECT);
    sim.clicks("help");
    assert_eq!(sim.view().panel.as_ref().unwrap().text, "Find the way out.");
    assert_eq!(sim.menu(), format!("{KEYS} | Touch Help | Gamepad Help | Back"));
}

#[test]
fn on_a_phone_help_names_no_key_and_the_keys_are_one_selection_away() {
    let mut sim = open(puzzle(), DIRECT);
    sim.input(surroundings(|it| it.coarse_pointer = true));
    sim.clicks("help");
    assert_eq!(
        sim.menu(),
        "Move, On-screen arrows | Select, Tap | Undo, Tap its button | Restart, Tap its button \
         | Pause, Tap its button | Everything else, In the Actions menu \
         | Keyboard Help | Gamepad Help | Back"
    );
    sim.clicks("curbcut:controls.keyboard");
    assert_eq!(sim.menu(), format!("{KEYS} | Back"));
}

#[test]
fn a_gamepad_player_gets_the_gamepads_buttons_and_they_stay_when_a_key_is_pressed() {
    let mut sim = open(puzzle(), DIRECT);
    for id in ["pause", "help"] {
        Player::Gamepad.choose(&mut sim, id).unwrap();
    }
    sim.tap("m");
    assert_eq!(
        sim.menu(),
        "Move, Direction pad | Undo, B | Where am I, A | Pause, Start \
         | Everything else, In the Actions menu | Touch Help | Keyboard Help | Back"
    );
}

#[test]
fn help_tells_a_switch_player_of_both_holds_and_quotes_no_time() {
    let mut sim = open(fruit(), ONE_SWITCH);
    sim.scans_to("pause help");
    assert_eq!(
        sim.menu(),
        "Next, Space | Select, Enter | Scan backwards, Hold Space \
         | Pause, Hold Enter, Last in the list | Everything else, In the Actions menu \
         | Touch Help | Keyboard Help | Gamepad Help | Back"
    );
}

#[test]
fn buttons_that_do_nothing_share_one_entry_which_says_why() {
    let mut sim = open(fruit().title_screen(), VOICED);
    sim.clicks("help");
    let unused =
        sim.nodes().into_iter().find(|node| node.label == "Not used here").unwrap().clone();
    assert_eq!(unused.detail, "X, Escape, P");
    assert!(!sim.menu().contains("nothing to pause"));
    sim.start_afresh();
    sim.clicks(&unused.id);
    assert!(sim.heard().ends_with("This is the first screen. | There is nothing to pause"));
}

#[test]
fn no_control_is_called_by_its_code() {
    for (control, name) in [
        ("Numpad8", "Number pad 8"),
        ("NumpadAdd", "Number pad Plus"),
        ("NumpadEnter", "Number pad Enter"),
        ("PageDown", "Page Down"),
        ("ControlLeft", "Left Ctrl"),
        ("BracketRight", "Right bracket"),
        ("ArrowLeft", "Left arrow"),
        ("F7", "F7"),
        ("Button6", "Left trigger"),
        ("Axis1-", "Stick up"),
        ("Axis9+", "Stick 9 the other way"),
        ("Mouse1", "Middle click"),
    ] {
        let sim = one_switch_with(fruit(), &format!(r#""bindings": [["{control}", "select"]]"#));
        assert_eq!(sim.view().hints[0].control, name);
    }
}
