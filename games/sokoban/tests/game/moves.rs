//! Playing a level step by step.

use crate::support::*;
use curbcut::host::{Effect, Input, Phase};
use curbcut::{Board, Direction};

#[test]
fn each_move_says_what_happened() {
    let mut sim = open("level=1&speech=voice");
    assert_eq!(
        heard(&mut sim),
        "Level 1. | Push 2 boxes onto goals. | Arrows: Move. | U: Undo. | R: Restart. \
         | Escape: Levels. | E: Explore. | Enter: Where am I. P: Pause"
    );
    for (key, words) in [
        ("a", "The box is blocked"),
        ("w", "Up, 3, 3"),
        ("d", "Wall"),
        ("s", "Down, 3, 4"),
        ("ArrowDown", "Down, 3, 5"),
        ("ArrowLeft", "Left, 2, 5"),
        ("ArrowUp", "Pushed up to 2, 3"),
        ("z", "Undone, back at 2, 5"),
        ("r", "Restarted"),
        ("r", "Already at the start"),
        ("u", "Restart undone"),
    ] {
        sim.tap(key);
        assert_eq!(heard(&mut sim), words);
    }
    assert_eq!(sim.view().status, "Level 1, 4 moves");
}

#[test]
fn the_ear_is_told_where_and_the_caption_only_what_is_news() {
    let mut sim = open("level=1&speech=voice");
    for (key, said, shown) in [
        ("ArrowDown", "Down, 3, 5", ""),
        ("ArrowLeft", "Left, 2, 5", ""),
        ("ArrowUp", "Pushed up to 2, 3", ""),
        ("u", "Undone, back at 2, 5", "Undone"),
    ] {
        heard(&mut sim);
        sim.tap(key);
        assert!(heard(&mut sim).starts_with(said), "{}", sim.take_transcript());
        assert_eq!(sim.caption(), shown);
    }
}

#[test]
fn undo_has_no_limit() {
    let mut sim = open("level=1");
    walk(&mut sim, &"ud".repeat(600));
    (0..1200).for_each(|_| _ = sim.tap("u"));
    assert_eq!((round(&sim).moves(), sim.caption()), (0, "Undone"));
    sim.tap("u");
    assert_eq!(sim.caption(), "Nothing to undo");
}

#[test]
fn a_win_is_announced_once_and_leads_on() {
    let mut sim = open("level=1&speech=voice");
    walk(&mut sim, &FIRST_SOLUTION[..32]);
    heard(&mut sim);
    walk(&mut sim, "u");
    assert_eq!(heard(&mut sim), "Solved in 33 moves. | Next Level");
    assert!(sim.view().panel.as_ref().unwrap().dialog);
    sim.tap("Enter");
    assert_eq!(sim.view().status, "Level 2, 0 moves");
}

#[test]
fn the_status_keeps_the_best_result() {
    let mut sim = open("level=1");
    for (detour, words, best) in [
        ("ud", "Solved in 35 moves.", 35),
        ("udud", "Solved in 37 moves. Your best is 35.", 35),
        ("", "Solved in 33 moves. A new best!", 33),
    ] {
        walk(&mut sim, &format!("{detour}{FIRST_SOLUTION}"));
        assert_eq!(sim.caption(), words);
        clicks(&mut sim, "again");
        assert_eq!(sim.view().status, format!("Level 1, 0 moves, best {best}"));
    }
}

#[test]
fn escape_opens_the_level_list_which_shows_what_is_solved_and_goes_back_again() {
    let mut sim = open("level=1");
    walk(&mut sim, FIRST_SOLUTION);
    clicks(&mut sim, "next");
    walk(&mut sim, "r");
    sim.tap("Escape");
    let names = ["level:1", "level:2", "level:3"].map(|id| name(&sim, id));
    assert_eq!(names, ["1, Solved", "2, Started", "3"]);
    assert_eq!(sim.highlight(), Some("level:2"));
    sim.tap("Escape");
    assert_eq!(sim.view().status, "Level 2, 1 move");
}

#[test]
fn a_push_and_a_win_vibrate_and_a_step_a_bump_or_an_undo_does_not() {
    let mut sim = playing("#######\n#@ $ .#\n#######", "");
    for (key, millis) in
        [("d", None), ("w", None), ("d", Some(10)), ("u", None), ("d", Some(10)), ("d", Some(60))]
    {
        sim.tap(key);
        let mut effects = sim.take_effects();
        effects.retain(|effect| matches!(effect, Effect::Vibrate(_)));
        assert_eq!(effects, Vec::from_iter(millis.map(Effect::Vibrate)));
    }
}

#[test]
fn one_touch_of_the_pad_is_one_move_however_long() {
    let mut sim = open("level=1");
    sim.input(Input::Pad { pointer: 1, button: Direction::Up.into(), phase: Phase::Down });
    sim.wait(2000);
    assert_eq!(round(&sim).moves(), 1);
}

#[test]
fn a_wide_board_follows_the_player_with_tiles_of_16_px() {
    let mut sim = playing("60#\n#@55-$.#\n60#", "");
    walk(&mut sim, &"r".repeat(50));
    let board = sim.view().board.unwrap();
    assert_eq!(board, Board::new(60, 3).follow(51, 1));
    let placement = board.place(360.0, 400.0, None, None);
    assert_eq!(placement.tile, 16.0);
    assert!((0.0..=344.0).contains(&(placement.x + 51.0 * 16.0)));
}

#[test]
fn a_player_on_a_goal_and_a_box_on_a_goal_count_as_both() {
    let mut sim = playing("######\n#*   #\n# +$ #\n#    #\n######", "");
    sim.tap("?");
    assert!(sim.caption().ends_with("Loose boxes: 4, 3. Empty goals: 3, 3. Boxes on goals: 2, 2."));
    walk(&mut sim, "drrul");
    assert!(round(&sim).is_solved());
}

#[test]
fn a_level_that_starts_solved_is_won_by_moving_a_box_out_and_back() {
    let mut sim = playing("#######\n#     #\n# @*  #\n#######", "");
    assert_eq!(sim.caption(), "Level 1. Move a box, then bring every box back onto a goal.");
    walk(&mut sim, "lrr");
    sim.tap("u");
    assert!(!round(&sim).is_solved());
    walk(&mut sim, "rurrdl");
    assert!(sim.caption().starts_with("Solved in 8 moves."), "{}", sim.caption());
}

#[test]
fn undo_and_restart_still_work_on_the_win() {
    for (key, moves) in [("z", 32), ("r", 0)] {
        let mut sim = open("level=1");
        walk(&mut sim, FIRST_SOLUTION);
        sim.tap(key);
        assert_eq!((round(&sim).level().number(), round(&sim).moves()), (1, moves));
    }
}
