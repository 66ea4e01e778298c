//! Ticks, speeds and Wait.

use crate::isles::Isles;
use crate::support::*;
use curbcut::Millis;
use curbcut::host::Input;

fn days_in(sim: &mut Sim, millis: Millis) -> u32 {
    let before = sim.game().day;
    sim.wait(millis);
    sim.game().day - before
}

#[test]
fn each_speed_is_said_and_sets_the_pace() {
    let mut sim = open_game(Isles::busy(), VOICED);
    assert_eq!(days_in(&mut sim, 10_000), 10);
    for (key, words, days) in [
        ("+", "Medium speed", 20),
        ("Equal==", "Fast speed", 40),
        ("+", "Fast speed", 40),
        ("-", "Medium speed", 20),
        ("-", "Slow speed", 10),
        ("-", "Time stopped", 0),
        ("-", "Time stopped", 0),
    ] {
        sim.tap(key);
        assert_eq!((sim.heard().as_str(), days_in(&mut sim, 10_000)), (words, days));
    }
    assert_eq!(sim.deadline(), None);
}

#[test]
fn time_stands_still_behind_any_menu_and_out_of_sight() {
    let mut sim = open_game(Isles::busy(), VOICED);
    for key in ["p", "b", "/"] {
        sim.tap(key);
        assert_eq!((days_in(&mut sim, 10_000), sim.deadline()), (0, None));
        sim.tap("Escape");
        assert_eq!(days_in(&mut sim, 3000), 3);
    }
    sim.input(Input::Visible(false));
    assert_eq!(days_in(&mut sim, 10_000), 0);
    sim.input(Input::Visible(true));
    assert_eq!(days_in(&mut sim, 3000), 3);
}

#[test]
fn a_page_that_stalled_does_not_catch_up_unseen() {
    let mut sim = open_game(Isles::busy(), VOICED);
    sim.stall(60_000);
    assert_eq!(days_in(&mut sim, 0), 1);
}

#[test]
fn time_stands_still_while_a_switch_player_chooses() {
    for link in [ONE_SWITCH, TWO_SWITCHES] {
        let mut sim = open_game(Isles::busy(), link);
        sim.does("wait 30000; scan .go-to; wait 30000");
        assert_eq!(sim.game().day, 0);
    }
}

#[test]
fn wait_runs_until_there_is_news_even_when_time_is_stopped() {
    let mut sim = open(VOICED);
    sim.assert_plays(
        "t            => Nothing is under way
         -; e; c      => Time stopped | Tree, 4, 3 | Marked
         t; wait 9000 => Waiting | A tree has fallen
         ?            => Isles. | Day 3, Time stopped. | Home. | Grass, 4, 3",
    );
}

#[test]
fn a_wait_with_no_news_ends_by_itself_and_says_the_status() {
    for (busy_until, day) in [(u32::MAX, 60), (9, 9)] {
        let mut game = Isles::new();
        game.busy_until = busy_until;
        let mut sim = open_game(game, TWO_SWITCHES);
        sim.assert_plays(&format!(
            "scan .wait; wait 20000 => Waiting | Time has passed. | Day {day} | Wait"
        ));
        assert_eq!(sim.game().day, day);
    }
}

#[test]
fn a_wait_can_be_stopped_in_every_way() {
    for stop in ["t", "Enter", "Escape", "click .stop"] {
        let mut sim = open_game(Isles::busy(), VOICED);
        sim.does("-; t");
        assert_eq!(days_in(&mut sim, 1000), 8);
        sim.assert_plays(&format!("{stop} => Time has passed"));
        assert_eq!(days_in(&mut sim, 5000), 0, "{stop}");
    }
}

#[test]
fn any_command_of_the_map_ends_a_wait_and_is_answered() {
    for (link, step, answer) in [
        (VOICED, "h", "At keep"),
        (VOICED, "gamepad 15", "Grass"),
        (VOICED, "c", "There is nothing to chop here"),
        (VOICED, "tile 9,3", "Tree"),
        (ONE_SWITCH, "Enter", "Time has passed"),
    ] {
        let mut sim = open_game(Isles::busy(), link);
        sim.does(&format!("-; t; {step}"));
        assert_eq!((sim.caption().to_owned(), days_in(&mut sim, 5000)), (answer.into(), 0));
    }
}
