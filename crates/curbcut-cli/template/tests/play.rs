//! Simulated players, who use real presses on simulated time.

use curbcut::Choice;
use curbcut::check::{self, Checker, Property};
use curbcut::testing::{Player, Script, Sim};

use my_game::rules::Place::{self, Left, Middle, Right};
use my_game::{MyGame, Pick};

const SOLUTION: [(usize, Place); 7] =
    [(1, Right), (2, Middle), (1, Middle), (3, Right), (1, Left), (2, Right), (1, Right)];

fn play(moves: &[(usize, Place)]) -> Sim<MyGame> {
    let mut sim = Sim::open(MyGame::default(), Player::OneSwitch.link());
    for &(stone, to) in moves {
        Player::OneSwitch.choose(&mut sim, &Pick::Move(stone, to).to_id()).unwrap();
    }
    sim
}

/// The checker explores the game by itself, and says where a player would be stranded.
#[test]
fn one_switch_can_play_it() {
    // Declaring the ending is what shows that the game can be finished.
    let report = Checker::new(MyGame::default()).screens(["shore", "solved"]).run();

    let page = concat!(env!("CARGO_TARGET_TMPDIR"), "/check.html");
    std::fs::write(page, check::html(std::slice::from_ref(&report))).unwrap();
    println!("The report is also in {page}");

    // To replay a panic or a hang would end this test before its report.
    for finding in report.findings.iter().filter(|it| it.property != Property::Runs) {
        let transcript = Script::parse(&finding.script).unwrap().replay(MyGame::default());
        println!("What a player sees and hears of {}:\n{transcript}", finding.rule);
    }
    report.assert_passed();
}

/// In this made-up language, the checker can tell which text would never be translated.
#[test]
fn all_text_comes_from_the_language_file() {
    Checker::new(MyGame::default()).language("en-XA").run().assert_passed();
}

#[test]
fn moving_the_cairn_leads_to_a_taller_one() {
    let mut sim = play(&SOLUTION);
    Player::OneSwitch.choose(&mut sim, &Pick::Next.to_id()).unwrap();
    assert_eq!(sim.game().stones.places(), [0; 4]);
}

#[test]
fn a_stone_is_never_offered_a_smaller_one_to_rest_on() {
    let sim = play(&[(1, Right)]);
    assert!(sim.node(&Pick::Move(2, Middle).to_id()).is_some());
    assert!(sim.node(&Pick::Move(2, Right).to_id()).is_none());
}

#[test]
fn a_later_visit_finds_the_stones_where_they_were() {
    let stored = play(&SOLUTION[..2]).storage();
    let later = Sim::with_storage(MyGame::default(), "", stored);
    assert_eq!(later.game().stones.places(), [2, 1, 0]);
}
