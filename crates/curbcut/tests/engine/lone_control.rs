//! A player who has one control, whatever it is, and never holds it, is never stranded.

use crate::arbitrary_screens;
use crate::hand::*;
use crate::stage::*;
use crate::support::*;
use curbcut::host::Effect;
use curbcut::profile::Scheme;
use curbcut::{Button, Command, Millis, Screen};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use std::collections::BTreeSet;

const MOST_STEPS: Millis = 60;
const MOST_STEPS_OF_ONE_BUTTON_PLAY: Millis = 230;
const KEYS: &str = "Enter NumpadEnter Space Tab Escape Backspace ArrowUp ArrowRight ArrowDown \
    ArrowLeft w z x p u r m f . 1 F7 PageDown ShiftLeft Ctrl+k";
const SCHEMES: [&str; 6] = ["", "direct", "one-switch", "two-switch", "step-and-wait", "inverse"];
const REST_OF_LINK: [&str; 6] =
    ["", "scan=300", "scan=5000", "speech=off", "speech=reader&scan=1000", "level=3"];
const OUTWARDS: [&str; 6] =
    ["exit", "pause", "curbcut:back", "cancel", "curbcut:form.list", "continue"];

fn hands() -> Vec<Hand> {
    let others = [TILDE_1, Hand::Typing(&["Escape", "1"]), Hand::Stick, Hand::Touch];
    (KEYS.split_whitespace().map(Hand::Key))
        .chain([0, 1, 3, 9, 12, 13, 14, 15].map(Hand::Gamepad))
        .chain([0, 1, 2].map(Hand::Mouse))
        .chain([0, 1, 2].map(Hand::Parked))
        .chain(others)
        .collect()
}

/// `scheme` is in the link, or else was stored by an earlier visit.
fn arrive(stage: Stage, (scheme, is_stored): (&str, bool), rest: &str) -> Sim {
    match (scheme, is_stored) {
        ("", _) => Sim::visit(stage, rest, Vec::new()),
        (_, false) => Sim::visit(stage, &format!("scheme={scheme}&{rest}"), Vec::new()),
        (_, true) => {
            Sim::visit(stage, rest, vec![("profile".into(), format!(r#"{{"scheme":"{scheme}"}}"#))])
        }
    }
}

fn has_a_switch(sim: &Sim, hand: Hand) -> bool {
    let is_bound = sim.stored("profile").is_some_and(|it| it.contains(r#""select"]"#));
    matches!(sim.profile().scheme, Scheme::OneSwitch | Scheme::StepAndWait)
        && !["first-run", "switch-question", "trial"].contains(&sim.screen())
        && (is_bound || matches!(hand, Hand::Key("Enter" | "NumpadEnter")))
}

fn has_left(sim: &mut Sim) -> bool {
    sim.take_effects().iter().any(|effect| matches!(effect, Effect::Exit(_)))
}

/// Presses on what they want if the highlight moves by itself, and otherwise once in each step.
/// Returns how many steps it took to have a switch, or to leave by luck. A first lap, of a list
/// by Tab or a direction or of an aim's arc, looks like ordinary play and is not counted.
fn find_a_switch(sim: &mut Sim, hand: Hand) -> Millis {
    let step = Millis::from(sim.profile().scan.max(2000));
    let mut first_lap = BTreeSet::new();
    while !has_a_switch(sim, hand) && !has_left(sim) && sim.now() < 400 * step {
        let wanted = match sim.screen() {
            "first-run" => Some("curbcut:first-run.one-switch"),
            "switch-question" => Some("curbcut:switch-question.yes"),
            "trial" => Some("curbcut:keep"),
            _ => OUTWARDS.into_iter().find(|id| is_scanned(sim, id)),
        };
        let waits = match sim.profile().scheme {
            Scheme::OneSwitch => wanted.is_some_and(|id| !leads_to(sim, id)),
            Scheme::Inverse => sim.highlight().is_none() && sim.deadline().is_some(),
            Scheme::StepAndWait => sim.highlight() == Some("curbcut:keep"),
            _ => false,
        };
        if waits {
            sim.wait(50);
        } else {
            hand.tap(sim);
            let highlight = sim.highlight().filter(|_| moves_the_highlight(hand));
            first_lap.insert(format!("{:?}", (sim.marker(), highlight)));
            // Under Step and Wait, keeping still for a whole step would select.
            let until = sim.now() + if sim.screen() == "trial" { 0 } else { step - 350 };
            let screen = sim.screen().to_owned();
            while sim.now() < until && sim.screen() == screen && !has_a_switch(sim, hand) {
                sim.wait(50);
            }
        }
    }
    (sim.now() / step).saturating_sub(first_lap.len().saturating_sub(1) as Millis)
}

fn moves_the_highlight(hand: Hand) -> bool {
    matches!(hand, Hand::Key("Tab" | "w") | Hand::Gamepad(12..) | Hand::Stick)
        || matches!(hand, Hand::Key(key) if key.starts_with("Arrow"))
}

fn is_scanned(sim: &Sim, id: &str) -> bool {
    sim.node(id).is_some() && sim.view().header.iter().all(|node| node.id != id)
}

fn leaves(sim: &mut Sim, hand: Hand) -> bool {
    let give_up = sim.now() + 30 * 60_000;
    while sim.now() < give_up && !sim.take_transcript().contains("open ../") {
        let way = OUTWARDS.into_iter().find(|id| is_scanned(sim, id));
        match way {
            Some(id) if sim.view().paused || sim.highlight().is_some() => {
                if hand.pick(sim, id) && id == "exit" {
                    return true;
                }
            }
            // Step and Wait shows no highlight until a press, and stillness brings up a menu.
            _ => {
                let (screen, until) = (sim.screen().to_owned(), sim.now() + 120_000);
                while sim.screen() == screen && sim.highlight().is_none() && sim.now() < until {
                    sim.wait(100);
                }
                if sim.highlight().is_none() {
                    hand.tap(sim);
                }
                sim.wait(50);
            }
        }
    }
    sim.now() < give_up
}

/// Returns what went wrong.
fn play(mut sim: Sim, hand: Hand) -> Result<(), String> {
    let steps = find_a_switch(&mut sim, hand);
    let has_switch = has_a_switch(&sim, hand);
    let plays_with_one_button = sim.chosen().ends_with(&["go"; 50].join(" "));
    if steps > if plays_with_one_button { MOST_STEPS_OF_ONE_BUTTON_PLAY } else { MOST_STEPS } {
        return Err(format!("{steps} steps:\n{}", sim.take_transcript()));
    }
    if has_switch && !leaves(&mut sim, hand) {
        return Err(format!("no way out of {}", sim.screen()));
    }
    Ok(())
}

#[test]
fn every_control_under_every_scheme_and_link_becomes_a_switch_that_plays_and_leaves() {
    for (hand, scheme) in hands().into_iter().flat_map(|hand| SCHEMES.map(|it| (hand, it))) {
        for rest in REST_OF_LINK {
            let mut sim = arrive(fruit().into(), (scheme, false), rest);
            let steps = find_a_switch(&mut sim, hand);
            assert!(steps <= MOST_STEPS, "{hand:?}, {scheme}, {rest}: {steps} steps");

            let mut later = Sim::visit(fruit().into(), "", sim.storage());
            hand.picks(&mut later, "pear pause exit");
            assert_eq!(later.chosen(), "pear", "{hand:?}, {scheme}, {rest}");
        }
    }
}

#[test]
fn a_game_that_is_played_with_one_button_is_interrupted_only_much_later() {
    let flap = Command::new("flap", "Flap").button(Button::A);
    let screen = Screen::new("sky", "Sky").command(flap).in_motion();
    let mut sim = arrive(screen.into(), ("direct", true), "");
    let steps = find_a_switch(&mut sim, ENTER);
    assert!((200..MOST_STEPS_OF_ONE_BUTTON_PLAY).contains(&steps), "{steps}");
}

#[test]
fn any_control_under_any_scheme_and_link_gets_out_of_any_screen() {
    let screens = prop::collection::vec(arbitrary_screens::screen(), arbitrary_screens::COUNT);
    let schemes = (select(&SCHEMES[..]), any::<bool>());
    let cases = (screens, select(hands()), schemes, select(&REST_OF_LINK[..]));
    let config = Config {
        cases: 2000,
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let result = runner.run(&cases, |(screens, hand, scheme, rest)| {
        let stage = screens[1..].iter().cloned().fold(Stage::new(screens[0].clone()), Stage::then);
        play(arrive(stage, scheme, rest), hand).map_err(TestCaseError::fail)
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}
