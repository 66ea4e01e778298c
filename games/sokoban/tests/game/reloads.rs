//! A round that is reloaded, whatever has happened to storage.

use crate::support::*;
use curbcut::host::{Effect, Input};
use curbcut::testing::Player;
use curbcut::{Action, Game};
use curbcut_sokoban::{Cell, Sokoban};

const KEY: &str = "progress.sokoban";
const LONG_PUSH: &str = "#######\n#@$  .#\n#######\n";

fn board(sim: &Sim) -> (Cell, Vec<Cell>, u32) {
    let round = round(sim);
    let boxes = Cell::all(round.level()).filter(|&cell| round.has_box(cell)).collect();
    (round.player(), boxes, round.moves())
}

fn stored(sim: &Sim, key: &str) -> Option<String> {
    sim.storage().into_iter().find(|(each, _)| each == key).map(|(_, text)| text)
}

#[track_caller]
fn assert_reloads(sim: &Sim) {
    let mut leaving = sim.clone();
    leaving.input(Input::Visible(false));
    let later = reopen(&leaving, "level=1");
    assert_eq!((board(&later), later.highlight()), (board(sim), sim.highlight()));
}

/// One push into an imported level, and the file as the host will hand it back.
fn in_an_imported_round() -> (Sim, Action) {
    let mut sim = playing(LONG_PUSH, "scheme=two-switch");
    walk(&mut sim, "r");
    sim.tap("Space");
    sim.tap("Space");
    sim.input(Input::Visible(false));
    let kept = |effect| match effect {
        Effect::KeepFile { name, bytes } => Some(Action::KeptFile { name, bytes }),
        _ => None,
    };
    let file = sim.take_effects().into_iter().find_map(kept).unwrap();
    (sim, file)
}

#[test]
fn a_reload_at_any_stop_of_any_turn_restores_the_board_and_the_highlight() {
    let mut sim = open("scheme=one-switch&level=1");
    for letter in FIRST_SOLUTION[..FIRST_SOLUTION.len() - 1].chars() {
        walk(&mut sim, &letter.to_string());
        for _ in 0..8 {
            assert_reloads(&sim);
            sim.tap("Space");
        }
    }
}

#[test]
fn a_page_that_dies_without_warning_comes_back_as_its_last_selection_left_it() {
    for player in [Player::OneSwitch, Player::TwoSwitch] {
        let mut sim = open(&format!("{}&level=1", player.link()));
        for id in ["push:1,3:up", "undo", "push:1,3:up"] {
            player.choose(&mut sim, id).unwrap();
            let later = reopen(&sim, "level=1");
            assert_eq!((board(&later), later.highlight()), (board(&sim), sim.highlight()));
        }
    }
}

#[test]
fn progress_cut_short_at_any_length_loses_no_move() {
    let mut sim = open("level=1");
    walk(&mut sim, "dlUr");
    for key in [KEY, "progress.sokoban.good", "place.sokoban"] {
        for length in 0..stored(&sim, key).unwrap().len() {
            let mut storage = sim.storage();
            storage.iter_mut().find(|(each, _)| each == key).unwrap().1.truncate(length);
            let later = Sim::with_storage(Sokoban::default(), "level=1", storage);
            assert_eq!(board(&later), board(&sim), "{key} at {length}");
        }
    }
}

#[test]
fn two_tabs_keep_each_others_progress() {
    let mut one = open("level=1");
    let mut other = reopen(&one, "level=2");
    walk(&mut one, FIRST_SOLUTION);
    other.input(Input::Stored { key: KEY.into(), text: stored(&one, KEY) });
    walk(&mut other, "u");
    assert_eq!(name(&reopen(&other, ""), "levels"), "Levels, 1 of 155 solved");
    assert_eq!(round(&reopen(&other, "level=2")).moves(), 1);
}

#[test]
fn each_player_has_their_own_progress() {
    let players = r#"{"version":1,"names":{"1":"Al","2":"Bo"}}"#;
    let storage = vec![("players".into(), players.into())];
    let mut bo = Sim::with_storage(Sokoban::default(), "player=Bo&level=1", storage);
    walk(&mut bo, "u");
    let al = reopen(&bo, "player=Al&level=1");
    assert_eq!((round(&al).moves(), round(&reopen(&al, "player=Bo&level=1")).moves()), (0, 1));
}

#[test]
fn continue_goes_straight_into_the_last_round_or_else_the_first() {
    assert_eq!(open("continue").view().status, "Level 1, 0 moves");
    let mut sim = open("level=2");
    walk(&mut sim, "u");
    assert_eq!(board(&reopen(&sim, "continue")), board(&sim));
}

#[test]
fn continue_waits_for_an_imported_collection_and_restores_its_highlight() {
    let (sim, file) = in_an_imported_round();
    let mut later = reopen(&sim, "continue");
    later.wait(2000);
    assert!(later.view().title_screen);
    later.send(file);
    assert_eq!((board(&later), later.highlight()), (board(&sim), sim.highlight()));
}

#[test]
fn a_collection_that_comes_after_the_player_has_moved_on_leaves_them_there() {
    let (sim, file) = in_an_imported_round();
    let mut later = reopen(&sim, "continue");
    clicks(&mut later, "credits");
    later.send(file);
    assert_eq!(later.view().screen, "credits");
}

#[test]
fn a_reload_keeps_each_menu_and_its_way_back_while_a_new_visit_starts_at_the_title() {
    for (ids, behind) in [
        ("credits", "title"),
        ("collections", "title"),
        ("levels", "title"),
        ("levels level:3 levels", "round:microban:3"),
    ] {
        let mut sim = open("scheme=two-switch");
        clicks(&mut sim, ids);
        sim.tap("Space");
        let before = (sim.game().screen(), sim.highlight().map(String::from));
        sim.reload(Sokoban::default());
        assert_eq!((sim.game().screen(), sim.highlight().map(String::from)), before, "{ids}");
        assert!(reopen(&sim, "").view().title_screen);
        sim.send(Action::Choose("back".into()));
        assert_eq!(sim.view().screen, behind);
    }
}

#[test]
fn a_reload_keeps_a_win_with_its_result_and_its_undo() {
    let mut sim = open("scheme=direct&level=1");
    walk(&mut sim, &format!("ud{FIRST_SOLUTION}"));
    clicks(&mut sim, "again");
    walk(&mut sim, FIRST_SOLUTION);
    sim.reload(Sokoban::default());
    assert_eq!(sim.view().panel.as_ref().unwrap().text, "33 moves. A new best!");
    clicks(&mut sim, "levels");
    sim.reload(Sokoban::default());
    clicks(&mut sim, "back undo");
    assert_eq!(sim.view().status, "Level 1, 32 moves, best 33");
}

#[test]
fn the_address_of_a_win_that_is_not_stored_leads_into_the_last_round() {
    assert_eq!(open("continue=solved").view().screen, "round:microban:1");
}

#[test]
fn a_reload_keeps_the_level_list_of_an_imported_collection() {
    let (mut sim, file) = in_an_imported_round();
    clicks(&mut sim, "main-menu levels");
    let before = sim.game().screen();
    sim.reload(Sokoban::default());
    sim.send(file);
    assert_eq!(sim.game().screen(), before);
}

#[test]
fn a_collection_that_was_removed_is_not_waited_for() {
    let (mut sim, _) = in_an_imported_round();
    clicks(&mut sim, "main-menu collections remove continue");
    assert_eq!(reopen(&sim, "continue").view().screen, "round:microban:1");
}
