//! A key that is pressed once too often destroys nothing, and the legend tells the truth.

use crate::scenery::garden;
use crate::stage::*;
use crate::support::*;
use curbcut::host::Input;
use curbcut::mechanics::Aim;
use curbcut::{Button, Command, Item, Reply, Screen};

fn title_then(screen: Screen) -> Sim {
    let title = Screen::new("title", "Title").title_screen().item(Item::new("to:1", "Play"));
    open(Stage::new(title).then(screen), DIRECT)
}

fn with_preset(screen: Screen, preset: &str) -> Sim {
    open_stored(screen, DIRECT, &format!(r#"{{"preset": "{preset}"}}"#))
}

fn aim() -> Screen {
    Screen::new("tee", "Tee").aim(Aim::new("shot", -45.0, 45.0)).command(Command::undo())
}

#[test]
fn z_selects_wherever_there_is_something_to_select() {
    for screen in [fruit().command(Command::undo()), aim()] {
        let [by_z, by_enter] = ["z z", "Enter Enter"].map(|keys| {
            let mut sim = title_then(screen.clone());
            sim.taps(keys);
            sim.game().chosen.clone()
        });
        assert_eq!((by_z.len(), by_z), (2, by_enter));
    }
}

#[test]
fn on_a_board_z_undoes_but_not_while_it_is_still_the_key_that_led_there() {
    let mut sim = title_then(puzzle());
    sim.taps("z z z");
    assert_eq!(sim.chosen(), "to:1");
    assert!(sim.caption().starts_with("Nothing was undone"), "{}", sim.caption());
    sim.taps("ArrowUp z z");
    assert_eq!(sim.chosen(), "to:1 up undo undo");
}

#[test]
fn the_b_that_closes_a_menu_does_not_go_on_to_undo_unless_it_is_the_on_screen_pads() {
    let presses: [fn(&mut Sim); 3] =
        [|sim| _ = sim.tap("x"), |sim| sim.tap_gamepad(1), |sim| sim.touch(Button::B)];
    for (press, chosen) in presses.into_iter().zip(["", "", "undo"]) {
        let mut sim = open(puzzle(), DIRECT);
        sim.taps("p ArrowDown");
        press(&mut sim);
        press(&mut sim);
        assert_eq!((sim.screen(), sim.chosen().as_str()), ("field", chosen));
    }
}

#[test]
fn escape_pauses_where_b_undoes() {
    let mut sim = open(puzzle(), DIRECT);
    let screens = [(); 3].map(|()| {
        sim.tap("Escape");
        sim.screen().to_owned()
    });
    assert_eq!(screens, ["paused", "field", "paused"]);
    assert_eq!(sim.chosen(), "");
}

#[test]
fn the_four_keys_of_the_preset_move_whatever_wants_them() {
    let mut sim = with_preset(puzzle(), "ijkl");
    sim.taps("i j k l");
    assert_eq!(sim.chosen(), "up left down right");

    let mut sim =
        with_preset(fruit().command(Command::new("drop", "Drop").key("ArrowDown")), "arrows");
    sim.tap("ArrowDown");
    assert_eq!((sim.chosen().as_str(), sim.highlight()), ("", Some("pear")));

    let sim = with_preset(garden(), "ijkl");
    assert!(sim.legend().starts_with("I J K L: Move") && !sim.legend().contains("| L: Look"));
}

#[test]
fn a_digit_is_a_digit_however_it_is_typed() {
    for shortcut in ["Digit1", "1"] {
        let mut sim = open(fruit().command(Command::new("one", "One").key(shortcut)), DIRECT);
        sim.taps("Digit1=1 Numpad1=1 Digit1=& Shift+Digit1=1");
        assert_eq!(sim.chosen(), "one one one one", "{shortcut}");
        sim.taps("Shift+Digit1=! Numpad1=End Ctrl+Numpad1=1");
        assert_eq!(sim.chosen(), "one one one one", "{shortcut}");
    }
}

#[test]
fn the_legend_follows_a_when_tab_has_put_the_highlight_on_something_else() {
    let mut sim = open(dialogue(), DIRECT);
    assert!(sim.legend().starts_with("Z: Go on"), "{}", sim.legend());
    sim.input(Input::Focus(Some("pause".into())));
    assert!(sim.legend().starts_with("Z: Select"), "{}", sim.legend());
}

#[test]
fn tab_to_cancel_and_enter_binds_nothing() {
    let mut sim = open(puzzle(), DIRECT);
    sim.clicks("settings curbcut:more curbcut:section.controls curbcut:keys curbcut:key.up");
    assert_eq!(sim.legend(), "Wait: Cancel");
    let before = sim.profile().clone();
    sim.tap("Tab");
    sim.input(Input::Focus(Some("cancel".into())));
    sim.tap("Enter");
    assert_eq!((sim.screen(), sim.profile()), ("keys", &before));
}

#[test]
fn in_text_entry_the_keys_that_the_legend_names_do_not_start_typing() {
    let stage =
        Stage::new(fruit()).answering("apple", Reply::new().ask_for_text("name", "Name", "", 8));
    for (preset, typed) in [("arrows", "w a Z"), ("wasd", "z x Z")] {
        let mut sim = open_stored(stage.clone(), DIRECT, &format!(r#"{{"preset": "{preset}"}}"#));
        sim.click("apple");
        let field = sim.view().panel.clone().unwrap().field.unwrap();
        let starts = |key: &&str| field.is_started_by(&format!("Key{}", key.to_uppercase()), key);
        let keys: Vec<_> = "z x p w a Z".split(' ').filter(starts).collect();
        assert_eq!(keys.join(" "), typed);
    }
}
