//! Whatever time takes away must wait in some mode, for a switch player and for any other.

use crate::toy::*;
use curbcut::check::Checker;
use curbcut::{Item, Reply, Screen};

#[test]
fn a_question_that_runs_out_with_no_mode_that_waits() {
    let game = toy(
        |it| match it.room {
            0 if it.is_broken => Screen::new("menu", "Menu").item(Item::new("to:1", "Play")),
            0 => Screen::new("menu", "Menu")
                .items([Item::new("to:1", "Play"), Item::new("to:2", "Relax")]),
            room => {
                let screen = Screen::new("quiz", "Quiz").items(["Yes", "No"].map(item));
                if room == 1 { screen.tick(4000).in_motion() } else { screen }
            }
        },
        |it, id| {
            it.room *= u32::from(id.starts_with("to:"));
            Reply::new()
        },
    );
    let (finding, transcript) = caught(game, "timer");
    assert_eq!(finding.screen, "quiz");
    assert!(transcript.rfind("screen menu") > transcript.find("screen quiz"), "{transcript}");
}

/// Slow enough for any scan to get to Pause.
fn timed(screen: Screen, is_timed: bool) -> Screen {
    if is_timed { screen.tick(120_000).in_motion() } else { screen }
}

#[test]
fn a_timer_that_stands_still_only_for_a_switch() {
    let game = toy(
        |it| {
            let screen = match (it.room, it.score) {
                (0, 0) => Screen::new("fuse", "Fuse").item(item("Blow")).tick(9000),
                (0, _) => Screen::new("fuse", "Fuse").item(item("Blow")),
                _ => cellar(),
            };
            if it.is_broken { screen } else { screen.option(item("Calm").toggle(it.score == 1)) }
        },
        |it, id| {
            it.score ^= u32::from(id == "calm");
            it.room |= u32::from(id == "tick");
            Reply::new()
        },
    );
    let sound = Checker::new(game.clone()).run();
    assert!(sound.for_a_person[0].starts_with("On fuse: whether any player can choose the mode"));
    let (finding, transcript) = caught(game, "timer");
    assert!(finding.problem.contains("no switch") && transcript.contains("screen cellar"));
}

#[test]
fn an_untimed_first_level_is_no_mode_of_the_second() {
    let game = toy(
        |it| {
            let level = Screen::new(format!("level:{}", it.room), "Level").item(item("Solve"));
            let level = level.option(item("Calm").toggle(it.score == 1));
            timed(level, it.room == 1 && (it.is_broken || it.score == 0))
        },
        |it, id| {
            *(if id == "calm" { &mut it.score } else { &mut it.room }) ^= 1;
            Reply::new()
        },
    );
    assert_eq!(caught(game, "timer").0.screen, "level:1");
}

#[test]
fn a_question_that_gives_way_to_another_with_the_same_answers() {
    let screens: [fn(&Toy) -> Screen; 2] = [
        |it| {
            let screen = Screen::new(format!("sum:{}", it.room), "Sums");
            timed(screen.items(["Odd", "Even"].map(item)), it.is_broken)
        },
        |it| {
            let screen = Screen::new("sum", "Sums").text(format!("{} and 4", it.room));
            timed(screen.items(["Odd", "Even"].map(item)), it.is_broken)
        },
    ];
    let onward = |it: &mut Toy, _: &str| {
        it.room = (it.room + 1) % 3;
        Reply::new()
    };
    let found = screens.map(|screen| caught(toy(screen, onward), "timer").0.screen);
    assert_eq!(found, ["sum:0", "sum"]);
}

#[test]
fn a_choice_that_is_added_does_not_hide_the_timer_behind_it() {
    let game = toy(
        |it| {
            let hint = (it.ticks == 1).then(|| item("Hint"));
            let riddle = Screen::new("riddle", "Riddle").item(Item::new("to:1", "Answer"));
            if it.room == 0 { timed(riddle.items(hint), true) } else { cellar() }
        },
        |it, id| {
            it.room |= u32::from(id == "tick" && it.ticks == 1 && it.is_broken);
            it.ticks = u32::from(it.room == 0 && (id == "tick" || it.ticks == 1));
            Reply::new()
        },
    );
    assert_eq!(caught(game, "timer").0.screen, "riddle");
}

/// Its clock stands still for a switch player.
fn kiln() -> Toy {
    toy(
        |it| match it.room {
            0 => Screen::new("kiln", "Kiln").item(item("Peek")).tick(1000),
            _ => cellar(),
        },
        |it, id| {
            it.ticks = (it.ticks + u32::from(id == "tick")).min(500);
            assert!(!it.is_broken || it.ticks < 500, "too hot");
            Reply::new()
        },
    )
}

#[test]
fn a_panic_that_only_a_long_wait_with_no_switch_comes_to() {
    assert_eq!(caught(kiln(), "panic").0.screen, "kiln");
}

#[test]
fn a_game_with_choices_between_its_ticks_is_never_called_exhaustive() {
    let report = Checker::new(kiln()).run();
    assert!(!report.exhaustive && report.states == 3, "{report}");
    assert!(report.sampled.iter().any(|line| line.starts_with("On kiln: time")), "{report}");
}

#[test]
fn a_declared_screen_that_a_switch_player_cannot_wait_for() {
    let game = toy(
        |it| {
            let porch = Screen::new("porch", "Porch").item(item("Door").locked("Not yet"));
            let porch = if it.is_broken { porch.tick(60_000) } else { timed(porch, true) };
            if it.room == 0 { porch } else { cellar() }
        },
        |it, id| {
            it.room |= u32::from(id == "tick");
            Reply::new()
        },
    );
    let (finding, _) = caught_with(game, "unreached-screen", |it, _| it.screens(["cellar"]));
    assert!(finding.problem.contains("stands still for a switch"));
}
