//! Pause, Settings and the way out must be reached from everywhere.

use crate::toy::*;
use curbcut::{About, Button, Command, Reply, Screen};

#[test]
fn a_screen_whose_id_keeps_changing_starts_the_scan_again_for_ever() {
    let game = toy(
        |it| {
            let id = if it.is_broken { format!("pond:{}", it.ticks) } else { "pond".into() };
            let screen = Screen::new(id, "Pond").status(format!("Wave {}", it.ticks));
            screen.command(Command::new("look", "Look")).tick(1500).in_motion()
        },
        |it, id| {
            it.ticks = (it.ticks + u32::from(id == "tick")) % 2;
            Reply::new()
        },
    );
    let report = curbcut::check::Checker::new(Toy { is_broken: true, ..game.clone() }).run();
    let problems: Vec<_> = report.findings.iter().map(|it| it.problem.as_str()).collect();
    assert!(problems.contains(&"One switch cannot get to Pause from here."), "{report}");
    curbcut::check::Checker::new(game).run().assert_passed();
}

#[test]
fn a_room_that_takes_both_buttons_that_pause() {
    let game = toy(
        |it| match it.room {
            0 => hall(),
            _ if it.is_broken => cellar().ignore(Button::Start, "No").ignore(Button::B, "No"),
            _ => cellar().ignore(Button::B, "No"),
        },
        silent,
    );
    let (finding, _) = caught(game, "stranded");
    assert_eq!((&*finding.screen, &*clicks(&finding)), ("cellar", "to:1"));
    assert_eq!(finding.problem, "The pad cannot get to Pause from here.");
}

#[test]
fn an_exit_that_the_game_does_not_answer() {
    let mut game = toy(
        |it| if it.room == 0 { hall() } else { cellar() },
        |it, id| {
            if id == "exit" && !it.is_broken { Reply::new().open("../") } else { Reply::new() }
        },
    );
    game.about = About::new("toy", "Toy").handles_exit();
    assert_eq!(caught(game, "exit-stays").0.screen, "cellar");
}

#[test]
fn an_ending_with_no_way_on_in_a_game_with_no_hub() {
    let mut game = toy(
        |it| match it.room {
            0 => hall(),
            _ if it.is_broken => Screen::new("end", "The End"),
            _ => Screen::new("end", "The End").command(Command::restart()),
        },
        |it, id| {
            it.room *= u32::from(id != "restart");
            Reply::new()
        },
    );
    game.about = About::new("toy", "Toy");
    assert_eq!(clicks(&caught(game, "dead-end").0), "to:1");
}

#[test]
fn endless_rounds_that_each_have_a_new_id_hide_that_a_lone_key_gets_nowhere() {
    let game = toy(
        |it| {
            let id = if it.is_broken { format!("round:{}", it.score) } else { "round".into() };
            let screen = Screen::new(id, "Round").status(format!("Round {}", it.score));
            screen
                .items([item("Heads"), item("Tails")])
                .command(Command::restart().confirm("Sure?"))
        },
        |it, id| {
            it.score = if id == "restart" { 0 } else { it.score + 1 };
            Reply::new()
        },
    );
    let (finding, _) = caught(game, "wrong-switch");
    assert_eq!(finding.problem, "A player who has only Enter is never offered it as their switch.");
}
