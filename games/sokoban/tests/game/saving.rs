//! Links, and progress that outlasts a visit.

use crate::support::*;
use curbcut::host::{Effect, Input};
use curbcut_sokoban::Sokoban;

const KEY: &str = "progress.sokoban";

fn with_progress(text: &str, link: &str) -> Sim {
    Sim::with_storage(Sokoban::default(), link, vec![(KEY.into(), text.into())])
}

fn stored(sim: &Sim, key: &str) -> String {
    sim.storage().into_iter().find(|(each, _)| each == key).unwrap().1
}

#[test]
fn a_link_goes_straight_into_its_level_and_the_address_follows_the_player() {
    let mut sim = open("level=155");
    assert_eq!(sim.view().status, "Level 155, 0 moves");
    clicks(&mut sim, "levels level:154 main-menu");
    let value = |effect| if let Effect::Link { value, .. } = effect { Some(value) } else { None };
    let values: Vec<_> = sim.take_effects().into_iter().filter_map(value).collect();
    assert_eq!(
        values,
        [Some("155"), None, Some("round-levels"), None, Some("154"), None]
            .map(|it| it.map(String::from))
    );
}

#[test]
fn a_link_to_no_level_is_named_and_leaves_the_player_on_the_title_screen() {
    for value in ["0", "156", "-1", "two", ""] {
        let sim = open(&format!("level={value}"));
        assert_eq!(sim.caption(), format!("There is no level \"{value}\". They go from 1 to 155."));
        assert!(sim.view().title_screen);
    }
}

#[test]
fn a_round_resumes_where_it_was_left_and_can_still_be_undone() {
    let mut sim = open("level=1");
    walk(&mut sim, "dlU");
    sim.tap("r");
    walk(&mut sim, "u");
    let mut by_menu = reopen(&sim, "");
    assert_eq!(name(&by_menu, "play"), "Continue, Level 1");
    clicks(&mut by_menu, "play");
    for mut later in [by_menu, reopen(&sim, "level=1")] {
        assert_eq!(round(&later).player(), round(&sim).player());
        clicks(&mut later, "undo undo");
        assert_eq!((round(&later).moves(), round(&later).has_box((1, 2).into())), (3, true));
    }
}

#[test]
fn whoever_leaves_after_a_win_comes_back_to_the_next_level() {
    let mut sim = open("level=1");
    walk(&mut sim, FIRST_SOLUTION);
    let later = reopen(&sim, "");
    assert_eq!(name(&later, "play"), "Continue, Level 2");
    assert_eq!(name(&later, "levels"), "Levels, 1 of 155 solved");
}

#[test]
fn reset_progress_forgets_the_levels_and_keeps_the_option() {
    let mut sim = open("level=1");
    walk(&mut sim, FIRST_SOLUTION);
    clicks(&mut sim, "pause settings warn curbcut:reset continue");
    assert_eq!(sim.caption(), "Progress was reset");
    let later = reopen(&sim, "");
    assert_eq!(name(&later, "levels"), "Levels, 0 of 155 solved");
    assert!(!later.game().warns());
}

#[test]
fn damaged_progress_is_set_aside_and_play_goes_on() {
    let mut sim = with_progress("{\"version\": 1, \"coll", "level=1");
    walk(&mut sim, "u");
    assert_eq!(stored(&sim, "progress.sokoban.damaged"), "{\"version\": 1, \"coll");
    assert_eq!(round(&reopen(&sim, "level=1")).moves(), 1);
}

#[test]
fn saved_turns_are_played_up_to_the_first_that_is_impossible() {
    for turns in ["d l uuuuuu r", "d l é r"] {
        let text = format!(
            r#"{{"version":1,"collections":{{"microban":{{"rounds":{{"1":"{turns}"}}}}}}}}"#
        );
        let sim = with_progress(&text, "level=1");
        assert_eq!((round(&sim).moves(), round(&sim).has_box((1, 3).into())), (2, true));
    }
}

#[test]
fn unknown_fields_are_kept_and_a_newer_versions_progress_is_not_overwritten() {
    let after_a_move = |text| {
        let mut sim = with_progress(text, "level=1");
        walk(&mut sim, "u");
        stored(&sim, KEY)
    };
    let kept = after_a_move(r#"{"version":1,"medals":3}"#);
    assert!(kept.contains(r#""medals":3"#) && kept.contains("rounds"));
    assert_eq!(after_a_move(r#"{"version": 2}"#), r#"{"version": 2}"#);
}

#[test]
fn the_stored_sample_of_version_1_opens_whole() {
    let sample = ("progress.sokoban".into(), include_str!("../samples/progress-1.json").into());
    let mut sim = Sim::with_storage(Sokoban::default(), "continue", vec![sample]);
    assert_eq!((sim.view().status.as_str(), sim.game().warns()), ("Level 2, 4 moves", false));
    clicks(&mut sim, "undo undo undo");
    assert_eq!(round(&sim).moves(), 2, "the moves before the restart are still there");
    clicks(&mut sim, "levels level:1");
    assert_eq!(sim.view().status, "Level 1, 0 moves, best 33");
}

#[test]
fn continue_from_the_hub_after_a_win_leads_to_the_next_level() {
    let mut sim = open("level=1");
    walk(&mut sim, FIRST_SOLUTION);
    assert_eq!(reopen(&sim, "continue").view().status, "Level 2, 0 moves");
}

/// Tells one tab what the other has stored, as a browser does.
fn tell(tab: &mut Sim, other: &Sim) {
    tab.input(Input::Stored { key: KEY.into(), text: Some(stored(other, KEY)) });
}

#[test]
fn an_old_tab_plays_on_from_a_newer_tabs_position() {
    let mut old = open("level=1");
    let mut new = reopen(&old, "level=1");
    walk(&mut new, "dlU");
    tell(&mut old, &new);
    walk(&mut old, "r");
    assert_eq!(round(&reopen(&old, "level=1")).moves(), 4);
}

#[test]
fn an_old_tab_keeps_a_newer_tabs_best_score() {
    let mut old = open("level=1");
    let mut new = reopen(&old, "level=1");
    walk(&mut new, FIRST_SOLUTION);
    tell(&mut old, &new);
    walk(&mut old, &format!("ud{FIRST_SOLUTION}"));
    assert_eq!(reopen(&old, "level=1").view().status, "Level 1, 0 moves, best 33");
}

#[test]
fn another_tab_moves_continue_but_not_a_player_who_is_on_another_level() {
    let (mut on_title, mut in_round) = (open(""), open("level=2"));
    let new = open("level=3");
    tell(&mut on_title, &new);
    tell(&mut in_round, &new);
    assert_eq!(name(&on_title, "play"), "Continue, Level 3");
    assert_eq!(in_round.view().status, "Level 2, 0 moves");
}
