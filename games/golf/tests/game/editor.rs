//! Making holes and courses.

use crate::support::*;
use curbcut::Action;
use curbcut::host::Effect;
use curbcut::testing::{Hand, Player};
use curbcut_golf::{Course, Square, Tile};

fn own_course(sim: &Sim) -> Course {
    sim.game().courses().last().unwrap().clone()
}

fn editing() -> Sim {
    let mut sim = clicking();
    click(&mut sim, &["courses", "new-course"]);
    sim
}

#[test]
fn one_switch_makes_tests_names_exports_and_imports_a_hole() {
    let (mut sim, mut hand) = (open("one-switch", "list"), Hand::new(Player::OneSwitch).late(1500));
    let mut presses = 0;
    let mut choose = |sim: &mut Sim, ids: &[&str]| {
        presses += ids.iter().map(|id| hand.choose(sim, id).unwrap().presses).sum::<u32>();
    };
    choose(&mut sim, &["courses", "new-course", "square:F4", "tools", "tool:water", "square:F5"]);
    choose(&mut sim, &["tools", "tool:cup", "square:K2", "test"]);
    finish_hole(&mut sim, &mut Hand::new(Player::OneSwitch).late(1500));
    choose(&mut sim, &["done", "back", "rename-hole", "curbcut:typing.S", "curbcut:typing.done"]);
    choose(&mut sim, &["back", "back"]);

    let mut sim = reload(&mut sim);
    let made = own_course(&sim);
    let tiles = [Square(5, 3), Square(5, 4), Square(10, 1)].map(|it| made.holes[0].layout.tile(it));
    assert_eq!(
        (tiles, made.holes[0].name.as_str()),
        ([Tile::Wall, Tile::Water, Tile::Cup], "New Holes")
    );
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
    assert_eq!(sim.caption(), "Wall at F6. There is no dry way from the tee to the cup.");
    click(&mut sim, &["test"]);
    assert_eq!((screen(&sim), sim.caption().contains("no dry way")), ("editor", true));
    let mut aside = sim.clone();
    click(&mut aside, &["back", "back", "back", "start"]);
    assert!(aside.caption().contains("New Hole cannot be played yet"), "{}", aside.caption());
    click(&mut sim, &["tools", "tool:tunnel", "square:D4"]);
    assert_eq!(sim.caption(), "Tunnel at D4. The tunnel needs a second end.");
    click(&mut sim, &["square:H4"]);
    assert_eq!(sim.caption(), "Tunnel at H4. Par 2.");
    click(&mut sim, &["square:H2"]);
    assert!(sim.caption().contains("both its ends"));
}

#[test]
fn choosing_again_turns_a_slope_and_flips_a_bank_and_undo_takes_it_all_back() {
    let mut sim = editing();
    let blank = own_course(&sim);
    click(&mut sim, &["tools", "tool:slope", "square:E2", "square:E2", "square:F2"]);
    click(&mut sim, &["tools", "tool:bank", "square:A2", "square:A6", "square:A6"]);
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
    click(&mut sim, &["tools", "tool:tee", "square:A2"]);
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
fn editing_or_deleting_a_course_leaves_a_round_on_it_alone() {
    let mut sim = editing();
    click(&mut sim, &["back", "back", "back", "start"]);
    putt(&mut sim, "line:cup", "power:medium");
    let lie = ball(&sim);
    click(&mut sim, &["main-menu", "courses", "course:2", "holes", "hole:1", "edit", "square:D4"]);
    click(&mut sim, &["back", "back", "back", "delete-course", "continue"]);
    let mut sim = reload(&mut sim);
    click(&mut sim, &["back", "play"]);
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
fn the_first_square_that_a_switch_comes_to_takes_the_first_tool() {
    let mut sim = open("one-switch", "list");
    click(&mut sim, &["courses", "new-course"]);
    sim.tap("Enter");
    sim.tap("Enter");
    assert_eq!(sim.caption(), "Wall at A2.");
}
