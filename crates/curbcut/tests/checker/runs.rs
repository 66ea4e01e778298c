//! A game that panics, hangs or never settles is a finding, and the check comes back.

use crate::toy::*;
use curbcut::check::Checker;
use curbcut::{Item, Reply, Screen};
use std::time::Duration;

fn counter(it: &Toy) -> Screen {
    Screen::new("counter", "Counter")
        .status(it.score.to_string())
        .items(["Up", "Hum", "Down"].map(item))
}

#[test]
fn a_panic_comes_with_the_fewest_choices_that_cause_it() {
    let game = toy(counter, |it, id| {
        match id {
            "up" => it.score = (it.score + 1).min(5),
            "hum" => it.ticks = (it.ticks + 1) % 3,
            _ => assert!(!it.is_broken || it.score != 2, "the stairs end"),
        }
        Reply::new()
    });
    let (finding, _) = caught(game, "panic");
    assert_eq!(
        (&*finding.problem, &*clicks(&finding)),
        ("It panicked: the stairs end", "up up down")
    );
}

#[test]
fn a_panic_has_its_screen_and_leaves_nothing_proved() {
    let game = toy(
        |it| if it.room == 0 { hall() } else { cellar() },
        |_, id| if id == "to:0" { panic!("no stairs") } else { Reply::new() },
    );
    let report = Checker::new(game).run();
    assert_eq!((&*report.findings[0].screen, report.exhaustive), ("cellar", false));
    assert!(report.proved.is_empty(), "{report}");
}

#[test]
fn states_that_differ_only_in_their_title_or_their_whereabouts() {
    let screens: [fn(&Toy) -> Screen; 2] = [
        |it| Screen::new("path", format!("Mile {}", it.score)).item(item("Walk")),
        |it| Screen::new("path", "Path").whereabouts(it.score.to_string()).item(item("Walk")),
    ];
    let walk = |it: &mut Toy, _: &str| {
        it.score = (it.score + 1) % 30;
        assert!(!it.is_broken || it.score < 29, "off the map");
        Reply::new()
    };
    for screen in screens {
        let (finding, _) = caught(Toy { saves: Saves::Nothing, ..toy(screen, walk) }, "panic");
        assert_eq!(finding.problem, "It panicked: off the map");
    }
}

#[test]
fn a_panic_on_the_first_screen_is_a_finding_too() {
    let game = toy(|it| if it.is_broken { panic!("no screen") } else { cellar() }, silent);
    assert_eq!(caught(game, "panic").0.script, "open /toy/?scheme=one-switch\n");
}

#[test]
fn a_game_that_never_returns() {
    let game = toy(
        |it| if it.room == 0 { hall() } else { cellar() },
        |it, id| {
            if it.is_broken && id == "to:0" {
                loop {
                    std::thread::park();
                }
            }
            Reply::new()
        },
    );
    let patience = |is_broken| Duration::from_secs(if is_broken { 3 } else { 600 });
    let (finding, _) = caught_with(game, "hang", |it, is_broken| it.patience(patience(is_broken)));
    assert!(clicks(&finding).starts_with("to:1"), "{finding}");
}

#[test]
fn a_transition_that_never_ends() {
    let game = toy(
        |it| {
            if it.room == 0 {
                hall()
            } else {
                Screen::new("fade", "Loading").transition().tick(500)
            }
        },
        |it, id| {
            it.room *= u32::from(it.is_broken || id != "tick");
            Reply::new()
        },
    );
    assert_eq!(caught(game, "never-settles").0.screen, "fade");
}

#[test]
fn a_screen_that_the_engine_refuses() {
    let game = toy(
        |it| cellar().item(Item::new(if it.is_broken { "to:0" } else { "dig" }, "Dig")),
        silent,
    );
    assert!(caught(game, "broken-screen").0.problem.contains("used twice"));
}

#[test]
fn a_route_that_asks_for_what_is_not_there() {
    let game = toy(|it| if it.room == 0 { hall() } else { cellar() }, silent);
    let report = Checker::new(game).route("", ["to:1", "fly"]).run();
    assert_eq!(report.findings[0].problem, "A guide chose \"fly\" from: to:0.");
}
