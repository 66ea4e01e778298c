//! Which key does what, and who wins when two want it.

use crate::stage::*;
use crate::support::*;
use curbcut::Command;
use curbcut::host::Effect;

#[test]
fn arrows_wasd_and_ijkl_all_steer() {
    for keys in ["ArrowUp ArrowLeft ArrowDown ArrowRight", "w a s d", "i j k l"] {
        let mut sim = open(field(), DIRECT);
        sim.taps(keys);
        assert_eq!(sim.chosen(), "up left down right");
    }
}

#[test]
fn a_and_b_have_three_keys_each() {
    let mut sim = open(fruit().command(Command::back()), DIRECT);
    sim.taps("z Enter Space x Escape Backspace");
    assert_eq!(sim.chosen(), "apple apple apple back back back");
}

#[test]
fn f_asks_for_fullscreen_and_says_the_new_state_only_once_it_is_so() {
    let mut sim = open(fruit(), VOICED);
    sim.input(surroundings(|it| it.fullscreen = Some(false)));
    sim.tap("f");
    assert!(sim.take_effects().contains(&Effect::Fullscreen(true)));
    sim.tap("p");
    sim.start_afresh();
    sim.clicks("curbcut:fullscreen");
    sim.input(surroundings(|it| it.fullscreen = Some(true)));
    assert_eq!(sim.heard(), "Fullscreen selected | Fullscreen, On");
}

#[test]
fn m_mutes_the_voice_and_the_sounds_until_it_is_pressed_again() {
    let mut sim = open(fruit(), VOICED);
    sim.start_afresh();
    sim.taps("m ArrowDown Enter");
    let is_loud = |effect: &Effect| matches!(effect, Effect::Speak(_) | Effect::Play(_));
    assert!(!sim.take_effects().iter().any(is_loud));
    sim.tap("m");
    assert_eq!(sim.heard(), "Mute, Off");
}

#[test]
fn a_preset_changes_the_hints_and_leaves_the_other_keys_working() {
    for (preset, legend) in [
        ("arrows", "Arrows: Move | X: Back | Z: Select"),
        ("wasd", "W A S D: Move | Escape: Back | Enter: Select"),
        ("ijkl", "I J K L: Move | X: Back | Z: Select"),
    ] {
        let profile = format!(r#"{{"preset": "{preset}"}}"#);
        let mut sim = open_stored(fruit().command(Command::back()), DIRECT, &profile);
        assert_eq!(sim.legend(), format!("{legend} | P: Pause"));
        sim.taps("ArrowDown z s Enter");
        assert_eq!(sim.chosen(), "pear plum");
    }
}

#[test]
fn a_and_b_can_be_swapped() {
    let mut sim = open_stored(fruit().command(Command::back()), DIRECT, r#"{"swap-ab": true}"#);
    sim.taps("x z");
    sim.tap_gamepad(1);
    assert_eq!(sim.chosen(), "apple back apple");
}

#[test]
fn a_command_claims_a_key_before_the_pad_and_before_fullscreen() {
    let mut sim = open(puzzle().command(Command::new("east", "East").key("KeyF")), DIRECT);
    sim.input(surroundings(|it| it.fullscreen = Some(false)));
    sim.taps("z l f");
    assert_eq!(sim.chosen(), "undo look east");
    assert!(!sim.take_effects().contains(&Effect::Fullscreen(true)));
}

#[test]
fn a_switch_claims_a_key_before_a_command() {
    let screen = fruit().command(Command::new("jump", "Jump").key("Space"));
    let mut sim = open(screen, TWO_SWITCHES);
    sim.tap("Space");
    assert_eq!((sim.chosen().as_str(), sim.highlight()), ("", Some("apple")));
}

#[test]
fn a_letter_follows_what_is_printed_and_a_position_does_not() {
    let screen = puzzle()
        .command(Command::new("first", "First").key("Digit1"))
        .command(Command::new("zoom", "Zoom").key("+"));
    let mut sim = open(screen, DIRECT);
    sim.taps("KeyY=z KeyA=q Digit1=& BracketRight=+ + KeyE=г KeyU=г");
    assert_eq!(sim.chosen(), "undo left first zoom zoom undo");
}

#[test]
fn hints_show_what_the_players_keys_print() {
    let mut sim = open_stored(field(), DIRECT, r#"{"preset": "wasd"}"#);
    let labels = [("KeyW", "z"), ("KeyA", "q"), ("KeyZ", "w")];
    sim.input(surroundings(|it| it.key_labels = labels.map(|(a, b)| (a.into(), b.into())).into()));
    assert!(sim.legend().starts_with("Z Q S D: Move"), "{}", sim.legend());
}

#[test]
fn unbound_keys_and_chords_stay_the_browsers() {
    let mut sim = open(puzzle(), DIRECT);
    for key in ["q", "F5", "Tab", "Ctrl+r", "Ctrl+s", "Alt+ArrowLeft", "Meta+r", "Meta+ArrowUp"] {
        assert!(!sim.tap(key), "{key}");
    }
    assert_eq!(sim.chosen(), "");
    assert!(sim.tap("r"));
}

#[test]
fn where_tab_is_start_shift_tab_still_leaves_and_help_says_so() {
    let mut stage = Stage::new(field());
    stage.about = stage.about.tab_is_start();
    let mut sim = open(stage, DIRECT);
    assert!(!sim.tap("Shift+Tab"));
    assert!(sim.tap("Tab"));
    assert_eq!(sim.screen(), "paused");
    sim.clicks("help");
    assert!(sim.menu().contains("Leave the game, Shift+Tab"), "{}", sim.menu());
}
