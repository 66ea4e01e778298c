//! What is saved must come back, and must go when the player resets it.

use crate::toy::*;
use curbcut::check::Checker;
use curbcut::testing::Sim;
use curbcut::{Action, Reply};

fn house(saves: Saves) -> Toy {
    let game = toy(
        |it| if it.room == 0 { hall() } else { cellar() },
        |it, _| {
            it.score = it.room;
            Reply::new()
        },
    );
    Toy { saves, ..game }
}

#[test]
fn a_game_that_has_nothing_to_save_at_first_is_loaded_and_reset() {
    let game = house(Saves::OnceBegun);
    let mut sim = Sim::open(game.clone(), "");
    sim.click("to:1");
    sim.reload(game.clone());
    assert_eq!(sim.view().screen, "cellar");
    sim.send(Action::ResetProgress);
    sim.reload(game.clone());
    assert_eq!(sim.view().screen, "hall");

    let report = Checker::new(game).run();
    report.assert_passed();
    assert!(report.proved[1].contains("a reload"), "{report}");
}

#[test]
fn a_newer_versions_progress_outlasts_a_game_with_nothing_to_save() {
    let stored = (String::from("progress.toy"), String::from(r#"{"version":2,"room":1}"#));
    let mut sim = Sim::with_storage(house(Saves::OnceBegun), "", vec![stored.clone()]);
    sim.click("to:0");
    assert!(sim.game().room == 0 && sim.storage().contains(&stored));
}

#[test]
fn a_save_that_leaves_out_what_only_the_games_key_shows() {
    let by_score = |it: Checker<Toy>, _| it.same_when(|toy| toy.score.to_string());
    let (finding, _) = caught_with(house(Saves::Forgetfully), "bad-resume", by_score);
    assert_eq!(finding.problem, "After a reload, its `same_when` key is \"0\", not \"1\".");
}

#[test]
fn a_reset_that_the_game_ignores() {
    let (finding, transcript) = caught(house(Saves::ForGood), "no-reset");
    assert!(clicks(&finding).ends_with("settings curbcut:reset continue"), "{finding}");
    assert!(transcript.rfind("screen cellar") > transcript.find("curbcut:reset"), "{transcript}");
}
