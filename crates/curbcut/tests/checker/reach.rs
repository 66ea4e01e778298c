//! Every screen, item and command must be reached.

use crate::toy::*;
use curbcut::{Button, Command, Direction, Item, Screen};

#[test]
fn a_declared_screen_that_nothing_leads_to() {
    let game = toy(
        |it| match (it.room, it.is_broken) {
            (0, true) => {
                Screen::new("hall", "Hall").item(Item::new("to:1", "Go in").locked("Stuck"))
            }
            (0, false) => hall(),
            _ => cellar(),
        },
        silent,
    );
    let (finding, _) =
        caught_with(game, "unreached-screen", |it, _| it.screens(["hall", "cellar"]));
    assert_eq!(finding.screen, "cellar");
}

#[test]
fn a_list_on_a_screen_whose_directions_all_steer() {
    let game = toy(
        |it| {
            let moves = Direction::ALL.map(Command::toward);
            let screen = moves.into_iter().fold(Screen::new("field", "Field"), Screen::command);
            if it.is_broken {
                screen.item(item("Dig"))
            } else {
                screen.command(Command::new("dig", "Dig"))
            }
        },
        silent,
    );
    assert_eq!(caught(game, "unreachable").0.problem, "The pad cannot select \"Dig\".");
}

#[test]
fn a_menu_that_ignores_the_button_that_selects() {
    let game = toy(
        |it| {
            Screen::new("menu", "Menu")
                .item(item("Play"))
                .ignore(if it.is_broken { Button::A } else { Button::B }, "Not here")
        },
        silent,
    );
    let (finding, transcript) = caught(game, "unreachable");
    assert_eq!(finding.problem, "The pad cannot select \"Play\".");
    assert!(transcript.contains("reader: Not here"), "{transcript}");
}
