//! Simulated players win Microban through the engine.
//!
//! `MICROBAN_SOLUTIONS` names another file of solutions to play.

use crate::support::{direction, round};
use curbcut::testing::{Effort, Player, Sim};
use curbcut_sokoban::Sokoban;

fn solutions() -> Vec<(u32, String)> {
    let text = match std::env::var("MICROBAN_SOLUTIONS") {
        Ok(file) => std::fs::read_to_string(file).unwrap(),
        Err(_) => include_str!("../data/microban-solutions.txt").to_owned(),
    };
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let solutions: Vec<_> = lines
        .map(|line| {
            line.split_once(' ')
                .map(|(number, moves)| (number.parse().unwrap(), moves.into()))
                .unwrap()
        })
        .collect();
    assert!(solutions.len() >= 153);
    solutions
}

fn open(player: Player, number: u32) -> Sim<Sokoban> {
    Sim::open(Sokoban::default(), &format!("level={number}&{}", player.link()))
}

fn win_by_steps(player: Player) {
    for (number, moves) in solutions() {
        let mut sim = open(player, number);
        moves.chars().for_each(|letter| player.press(&mut sim, direction(letter)));
        assert!(round(&sim).is_solved(), "level {number}");
        assert_eq!(sim.switch_questions(), 0, "level {number}");
        let moves = moves.len();
        let caption = sim.caption().replace(',', "");
        assert!(caption.starts_with(&format!("Solved in {moves} move")), "{caption}");
    }
}

/// Returns the effort, and the number of pushes.
fn win_by_pushes(player: Player) -> (Effort, u32) {
    let (mut effort, mut pushes) = (Effort::default(), 0);
    for (number, moves) in solutions() {
        let mut sim = open(player, number);
        let mut at = round(&sim).player();
        for letter in moves.chars() {
            at = at.toward(direction(letter));
            if letter.is_ascii_uppercase() {
                let id = format!("push:{},{}:{}", at.x, at.y, direction(letter).id());
                effort += player.choose(&mut sim, &id).unwrap();
                pushes += 1;
            }
        }
        assert!(round(&sim).is_solved(), "level {number}");
        assert_eq!(sim.switch_questions(), 0, "level {number}");
        assert!(round(&sim).moves() as usize <= moves.len(), "the walks are the shortest");
    }
    (effort, pushes)
}

#[test]
fn the_keyboard_wins_every_level() {
    win_by_steps(Player::Keyboard);
}

#[test]
fn a_gamepad_wins_every_level() {
    win_by_steps(Player::Gamepad);
}

#[test]
fn touch_wins_every_level() {
    win_by_steps(Player::Touch);
}

#[test]
fn bare_clicks_win_every_level_with_one_for_each_push() {
    let (effort, pushes) = win_by_pushes(Player::Clicks);
    assert_eq!(effort.presses, pushes);
}

#[test]
fn two_switches_win_every_level() {
    let (effort, _) = win_by_pushes(Player::TwoSwitch);
    println!("two switches: {} presses", effort.presses);
}

#[test]
fn one_switch_wins_every_level_within_its_budget() {
    let (effort, pushes) = win_by_pushes(Player::OneSwitch);
    // A player waits out each stop that they pass, and half of each that they select.
    let steps = effort.stops_passed + effort.presses.div_ceil(2);
    println!("one switch: {steps} scan steps and {} presses for {pushes} pushes", effort.presses);

    // The budget is for all 155 solutions, which have 5,428 pushes.
    let share = |budget: u32| budget * pushes / 5428;
    assert!(steps <= share(9000), "{steps} scan steps");
    assert!(effort.presses <= share(5500), "{} presses", effort.presses);
}
