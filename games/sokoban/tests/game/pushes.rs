//! Playing with switches, by choosing pushes.

use crate::support::*;
use curbcut::testing::Player;
use curbcut::{Direction, Icon};
use std::collections::BTreeSet;

const ROOM: &str = "########\n#      #\n#      #\n#@$   .#\n#      #\n########";

/// The names of one pass of the scan, from where it stands.
fn pass(sim: &Sim) -> Vec<String> {
    let mut sim = sim.clone();
    let mut names = Vec::new();
    while let Some(id) = sim.highlight() {
        names.push(name(&sim, id));
        sim.tap("Space");
    }
    names
}

#[test]
fn a_blind_player_with_one_switch_hears_each_choice_and_what_came_of_it() {
    let mut sim = open("scheme=one-switch");
    assert_eq!(heard(&mut sim), "Sokoban | Play, Level 1");
    sim.tap("Enter");
    assert_eq!(heard(&mut sim), "Level 1. | Push 2 boxes onto goals. | Push down, 2, 4");
    sim.wait(2500);
    assert_eq!(heard(&mut sim), "Push up, 2, 4");
    sim.tap("Enter");
    assert_eq!(heard(&mut sim), "Pushed up to 2, 3 | Push down, goal, 2, 3");
}

#[test]
fn the_same_push_comes_first_then_the_nearest_with_the_doomed_last() {
    let mut sim = playing(ROOM, "scheme=one-switch");
    sim.tap("Enter");
    assert_eq!(
        pass(&sim),
        [
            "Push right again",
            "Push up, 4, 4",
            "Push left, 4, 4",
            "Undo",
            "Push down, stuck, 4, 4",
            "Pause"
        ]
    );
}

#[test]
fn the_walk_is_done_for_the_player_and_undone_with_the_push() {
    let mut sim = playing(ROOM, "scheme=two-switch");
    Player::TwoSwitch.choose(&mut sim, "push:2,3:up").unwrap();
    assert_eq!((round(&sim).moves(), round(&sim).has_box((2, 2).into())), (3, true));
    Player::TwoSwitch.choose(&mut sim, "undo").unwrap();
    assert_eq!((round(&sim).moves(), round(&sim).has_box((2, 3).into())), (0, true));
}

#[test]
fn after_a_restart_the_scan_begins_at_the_likeliest_push() {
    let mut sim = open("level=2&scheme=one-switch");
    let at_the_start = pass(&sim);
    walk(&mut sim, "ulld");
    Player::OneSwitch.choose(&mut sim, "pause").unwrap();
    Player::OneSwitch.choose(&mut sim, "restart").unwrap();
    assert_eq!(pass(&sim), at_the_start);
}

#[test]
fn only_pushes_that_can_be_walked_to_and_made_are_listed_as_arrows() {
    let sim = playing("#######\n#@$  .#\n#######", "scheme=one-switch");
    let [arrow] = &sim.view().placed[..] else { panic!("{:?}", sim.view().placed) };
    assert_eq!(
        (arrow.id.as_str(), arrow.icon),
        ("push:2,1:right", Some(Icon::Arrow(Direction::Right)))
    );
    assert_eq!(arrow.bounds.unwrap().centre(), (3.0, 1.5));
    assert!(sim.view().placed_shown);
}

#[test]
fn every_level_tells_its_pushes_apart_and_has_undo_early_and_pause_last() {
    for number in 1..=155 {
        let names = pass(&open(&format!("level={number}&scheme=one-switch")));
        assert_eq!(BTreeSet::from_iter(&names).len(), names.len(), "{names:?}");
        assert!(names.iter().take(4).any(|name| name == "Undo"), "{names:?}");
        assert!(names.len() <= 12 && names.last().unwrap() == "Pause", "{names:?}");
    }
}

#[test]
fn a_doomed_box_is_warned_of_unless_the_player_turned_that_off() {
    let mut sim = playing(ROOM, "scheme=one-switch&speech=voice");
    let mut unwarned = sim.clone();
    clicks(&mut sim, "push:2,3:down");
    assert_eq!(sim.caption(), "A box can no longer reach any goal.");
    assert!(heard(&mut sim).contains("Pushed down to 3, 5. | A box can no longer reach any goal."));
    clicks(&mut unwarned, "settings warn curbcut:back");
    assert_eq!(name(&unwarned, "push:2,3:down"), "Push down, 3, 4");
    clicks(&mut unwarned, "push:2,3:down");
    let said = heard(&mut unwarned);
    assert!(said.contains("Pushed down to 3, 5") && !said.contains("no longer"), "{said}");
}

#[test]
fn a_player_with_no_push_left_is_told_and_offered_undo() {
    let mut sim = playing("#######\n#.@$  #\n#######", "scheme=one-switch");
    clicks(&mut sim, "settings warn curbcut:back push:3,1:right");
    heard(&mut sim);
    clicks(&mut sim, "push:4,1:right");
    assert_eq!(heard(&mut sim), "Pushed right to 6, 2 | No pushes left | Undo");
}

#[test]
fn a_lost_level_says_so_until_it_is_undone_and_offers_undo_first() {
    let mut sim = open("level=1&scheme=one-switch");
    clicks(&mut sim, "push:3,4:right");
    assert_eq!(sim.highlight(), Some("undo"));
    clicks(&mut sim, "push:1,3:up");
    assert!(sim.caption().ends_with("A box can no longer reach any goal."));
    let later = reopen(&sim, "level=1");
    assert_eq!(later.caption(), "Level 1. A box can no longer reach any goal. Undo, or restart.");
    clicks(&mut sim, "undo undo");
    assert_eq!(round(&sim).stuck_boxes().count(), 0);
}

#[test]
fn a_click_on_the_board_describes_it_whatever_is_highlighted() {
    let mut sim = open("level=1");
    clicks(&mut sim, "push:1,3:up");
    sim.click(curbcut::host::View::WORLD);
    assert!(sim.caption().starts_with("Level 1, 3 moves. You are in column 2, row 4."));
}

#[test]
fn moving_a_mouse_shows_the_pushes_and_a_key_hides_them() {
    let mut sim = open("level=1");
    sim.input(curbcut::host::Input::Hover(None));
    assert!(sim.view().placed_shown);
    walk(&mut sim, "d");
    assert!(!sim.view().placed_shown);
}

#[test]
fn a_scan_of_the_level_list_starts_on_the_current_page_as_a_whole() {
    let mut sim = open("level=93&scheme=one-switch");
    clicks(&mut sim, "levels");
    assert_eq!(name(&sim, sim.highlight().unwrap()), "81 to 100");
}
