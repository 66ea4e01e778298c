//! Making holes and courses.

use crate::support::*;
use curbcut::Action;
use curbcut::host::Effect;
use curbcut::testing::{Hand, Player};
use curbcut_golf::{Square, Tile};
use std::collections::BTreeSet;

#[test]
fn one_switch_makes_tests_names_exports_and_imports_a_hole() {
    let (mut sim, mut hand) = (open("one-switch", "list"), Hand::new(Player::OneSwitch).late(1500));
    let mut presses = 0;
    let mut choose = |sim: &mut Sim, ids: &[&str]| {
        presses += ids.iter().map(|id| hand.choose(sim, id).unwrap().presses).sum::<u32>();
    };
    choose(&mut sim, &["courses", "new-course", "square:F4", "tool:water", "square:F5"]);
    choose(&mut sim, &["tool:cup", "square:K2", "test"]);
    finish_hole(&mut sim, &mut Hand::new(Player::OneSwitch).late(1500));
    choose(&mut sim, &["done", "back", "rename-hole", "curbcut:typing.S", "curbcut:typing.done"]);
    choose(&mut sim, &["back", "back"]);

    let mut sim = reload(&mut sim);
    let made = own_course(&sim);
    let tiles = [Square(5, 3), Square(5, 4), Square(10, 1)].map(|it| made.holes[0].layout.tile(it));
    assert_eq!((tiles, made.holes[0].name.as_str()), ([Tile::Wall, Tile::Water, Tile::Cup], "S"));
    choose(&mut sim, &["export"]);
    let download = |effect| {
        if let Effect::Download { name, text } = effect { Some((name, text)) } else { None }
    };
    let (name, file) = sim.take_effects().into_iter().find_map(download).unwrap();
    assert_eq!(name, "My Course.txt");

    let mut elsewhere = open("one-switch", "list");
    choose(&mut elsewhere, &["courses", "import"]);
    let picks =
        |sim: &mut Sim| sim.take_effects().iter().any(|it| matches!(it, Effect::PickFile { .. }));
    assert!(text(&elsewhere).contains("switch") && !picks(&mut elsewhere));
    choose(&mut elsewhere, &["continue"]);
    assert!(picks(&mut elsewhere));
    import(&mut elsewhere, &name, file);
    assert_eq!(own_course(&elsewhere), made);
    println!("made, named, exported and imported in {presses} presses");
}

#[test]
fn a_hole_that_cannot_be_played_says_why_until_it_is_mended() {
    let mut sim = editing();
    click(&mut sim, &["square:F2", "square:F3", "square:F4", "square:F5", "square:F6"]);
    assert_eq!(sim.caption(), "There is no dry way from the tee to the cup.");
    click(&mut sim, &["test"]);
    assert_eq!((screen(&sim), sim.caption().contains("no dry way")), ("editor", true));
    let mut aside = sim.clone();
    click(&mut aside, &["back", "back", "back", "start"]);
    assert!(aside.caption().contains("New Hole cannot be played yet"), "{}", aside.caption());
    click(&mut sim, &["tool:tunnel", "square:D4"]);
    assert_eq!(sim.caption(), "The tunnel needs a second end.");
    click(&mut sim, &["square:H4"]);
    assert_eq!(sim.caption(), "Par 2.");
    sim.tap(".");
    assert_eq!(sim.caption(), "Tunnel at H4. Par 2.");
    click(&mut sim, &["square:H2"]);
    assert!(sim.caption().contains("both its ends"));
}

#[test]
fn choosing_again_turns_a_slope_and_flips_a_bank_and_undo_takes_it_all_back() {
    let mut sim = editing();
    let blank = own_course(&sim);
    click(&mut sim, &["tool:slope", "square:E2", "square:E2", "square:F2"]);
    click(&mut sim, &["tool:bank", "square:A2", "square:A6", "square:A6"]);
    let names =
        ["E2", "F2", "A2", "A6"].map(|it| &sim.node(&format!("square:{it}")).unwrap().detail);
    assert_eq!(names, ["Slope down", "Slope down", "Rising bank", "Falling bank"]);
    let mut sim = reload(&mut sim);
    click(&mut sim, &["undo"; 6]);
    assert_eq!(own_course(&sim), blank);
}

#[test]
fn the_tee_and_the_cup_can_be_moved_but_not_covered() {
    let mut sim = editing();
    click(&mut sim, &["square:B4"]);
    assert_eq!(sim.caption(), "Move the tee first");
    click(&mut sim, &["tool:tee", "square:A2"]);
    let layout = &own_course(&sim).holes[0].layout;
    assert_eq!(layout.squares_of(Tile::Tee).collect::<Vec<_>>(), [Square(0, 1)]);
}

#[test]
fn deleting_asks_first() {
    let mut sim = editing();
    click(&mut sim, &["back", "back", "add-hole", "back", "delete-hole", "cancel"]);
    assert_eq!(own_course(&sim).holes.len(), 2);
    click(&mut sim, &["delete-hole", "continue", "back", "delete-course", "cancel"]);
    assert_eq!((sim.game().courses().count(), own_course(&sim).holes.len()), (2, 1));
    click(&mut sim, &["delete-course", "continue"]);
    assert_eq!(reload(&mut sim).game().courses().count(), 1);
}

#[test]
fn editing_a_course_leaves_a_round_on_it_alone() {
    let mut sim = editing();
    click(&mut sim, &["back", "back", "back", "start"]);
    putt(&mut sim, "line:cup", "power:medium");
    let lie = ball(&sim);
    click(&mut sim, &["main-menu", "courses", "course:2", "holes", "hole:1", "edit", "square:D4"]);
    let mut sim = reload(&mut sim);
    click(&mut sim, &["main-menu"]);
    assert_eq!(sim.node("play").unwrap().detail, "My Course as it was, hole 1");
    click(&mut sim, &["play"]);
    assert_eq!(ball(&sim), lie);
}

#[test]
fn a_name_cannot_break_the_file_that_it_is_saved_in() {
    let mut sim = editing();
    sim.send(Action::Text { id: "rename-hole".into(), text: "; a:\nPar: 9 <b>".into() });
    assert_eq!(own_course(&reload(&mut sim)).holes[0].name, "; a: Par: 9 <b>");
}

#[test]
fn there_is_room_for_twelve_courses_of_eighteen_holes() {
    let mut sim = editing();
    for _ in 0..17 {
        click(&mut sim, &["back", "back", "add-hole"]);
    }
    click(&mut sim, &["back", "back", "add-hole"]);
    assert!(sim.caption().contains("at most 18 holes"), "{}", sim.caption());
    (0..12).for_each(|_| import(&mut sim, "more.txt", "Hole:\nT.O"));
    assert!(text(&sim).contains("room for 12 courses"));
    assert_eq!(reload(&mut sim).game().courses().count(), 13);
}

#[test]
fn the_next_hole_is_one_step_away_and_the_tool_comes_too() {
    let mut sim = editing();
    click(&mut sim, &["tool:sand", "add-hole", "square:C2", "back", "back", "hole:1", "edit"]);
    click(&mut sim, &["next"]);
    assert_eq!(sim.view().status, "2. New Hole 2. Par 2");
    assert_eq!(sim.node("square:C2").unwrap().detail, "Sand");
}

#[test]
fn a_key_changes_the_tool_and_leaves_the_cursor_on_its_square() {
    let mut sim = editing();
    click(&mut sim, &["square:F4"]);
    sim.tap("t");
    sim.tap("t");
    sim.tap("Enter");
    assert_eq!(own_course(&sim).holes[0].layout.tile(Square(5, 3)), Tile::Sand);
}

#[test]
fn one_switch_puts_any_tool_on_any_square_within_a_minute() {
    let mut start = open("one-switch", "list");
    click(&mut start, &["courses", "new-course"]);
    for ids in [["tool:water", "square:F4"], ["tool:cup", "square:K7"]] {
        let (mut sim, mut hand) = (start.clone(), Hand::new(Player::OneSwitch));
        let presses = ids.map(|id| hand.choose(&mut sim, id).unwrap().presses).iter().sum::<u32>();
        let seconds = (sim.now() - start.now()) / 1000;
        println!("{ids:?}: {presses} presses, {seconds} s");
        assert!(presses == 4 && seconds < 60);
    }
}

#[test]
fn play_starts_a_course_as_it_is_now_and_never_a_deleted_one() {
    let mut sim = editing();
    click(&mut sim, &["back", "back", "back", "start", "main-menu", "courses", "course:2"]);
    sim.send(Action::Text { id: "rename-course".into(), text: "Mine".into() });
    click(&mut sim, &["holes", "hole:1", "edit", "tool:tee", "square:D4", "main-menu"]);
    let mut sim = reload(&mut sim);
    assert_eq!(sim.node("play").unwrap().detail, "Mine");
    click(&mut sim, &["play"]);
    assert_eq!(ball(&sim), Square(3, 3).centre());

    finish_hole(&mut sim, &mut Hand::new(Player::Clicks));
    click(&mut sim, &["done", "courses", "course:2", "holes", "hole:1", "edit", "tool:tunnel"]);
    click(&mut sim, &["square:F2", "main-menu"]);
    assert_eq!(sim.node("play").unwrap().detail, "The Garden");
    click(
        &mut sim,
        &["courses", "course:2", "holes", "hole:1", "edit", "undo", "main-menu", "play"],
    );
    putt(&mut sim, "line:cup", "power:medium");
    click(&mut sim, &["main-menu", "courses", "course:2", "delete-course"]);
    assert!(text(&sim).contains("ends the round"), "{}", text(&sim));
    click(&mut sim, &["continue", "back", "play"]);
    assert_eq!(
        (ball(&sim), sim.view().status.as_str()),
        (Square(1, 3).centre(), "Hole 1, par 2, 0 strokes")
    );
}

#[test]
fn every_course_and_hole_is_listed_with_its_own_picture() {
    let mut sim = clicking();
    click(&mut sim, &["courses"]);
    assert!(sim.node("course:1").unwrap().picture.is_some());
    click(&mut sim, &["course:1", "holes"]);
    let pictures: BTreeSet<_> = listed(&sim).iter().filter_map(|it| it.picture.as_ref()).collect();
    assert_eq!(pictures.len(), 9);
}
