//! Everything must be spoken, in labels that are present, short and distinct.

use crate::toy::*;
use curbcut::{Button, Command, Item, Reply, Screen};

fn menu(labels: [&str; 2]) -> Screen {
    let [one, other] = labels;
    Screen::new("menu", "Menu").item(Item::new("one", one)).item(Item::new("other", other))
}

#[test]
fn two_buttons_with_one_name() {
    let game = toy(|it| menu(["Door", if it.is_broken { "door " } else { "Gate" }]), silent);
    assert!(caught(game, "same-label").0.problem.contains("both called"));
}

#[test]
fn a_label_that_is_only_a_sign() {
    let game = toy(|it| menu(["Back", if it.is_broken { "→" } else { "Onward" }]), silent);
    assert!(caught(game, "mute-label").0.problem.contains('→'));
}

#[test]
fn a_label_that_is_missing_on_a_later_screen() {
    let game = toy(
        |it| {
            let menu = menu(["Back", if it.is_broken { "" } else { "On" }]);
            if it.room == 0 { hall() } else { menu.item(curbcut::Item::new("to:0", "Leave")) }
        },
        silent,
    );
    let (finding, transcript) = caught(game, "mute-label");
    assert_eq!((&*finding.screen, &*clicks(&finding)), ("menu", "to:1"));
    assert!(transcript.contains("could not show its next screen"), "{transcript}");
}

#[test]
fn a_label_that_is_a_sentence() {
    const LONG: &str = "Open the heavy oak door that leads down to the cellar";
    let game = toy(|it| menu(["Back", if it.is_broken { LONG } else { "Open the door" }]), silent);
    assert!(caught(game, "long-label").0.problem.contains(LONG));
}

#[test]
fn a_refusal_with_no_reason() {
    let game = toy(
        |_| menu(["Buy", "Sell"]),
        |it, _| Reply::new().refuse(if it.is_broken { "" } else { "The shop is shut" }),
    );
    let (_, transcript) = caught(game, "silent-refusal");
    assert!(transcript.contains("sound Refuse") && transcript.contains("selected"), "{transcript}");
}

#[test]
fn a_selection_that_leads_to_a_screen_with_no_words() {
    let game = toy(
        |it| match it.room {
            0 => {
                Screen::new("first", "First").command(Command::new("to:1", "On").button(Button::A))
            }
            _ => Screen::new("second", if it.is_broken { "" } else { "Second" })
                .command(Command::new("to:0", "Back").button(Button::A)),
        },
        silent,
    );
    assert_eq!(caught(game, "unspoken").0.problem, "Nothing is said after \"On\".");
}
