//! Whole rounds, by switch.

use crate::support::*;
use curbcut::testing::{Hand, Player};
use curbcut_golf::{Course, Golf};

fn pars() -> Vec<u32> {
    Course::built_in().holes.iter().map(|hole| hole.par.unwrap()).collect()
}

/// From a first visit, through the offer of forms, to the last card.
fn play_round(player: Player, mut hand: Hand, way: Way) -> Vec<u32> {
    let mut sim = Sim::open(Golf::default(), player.link());
    let mut presses = 0;
    for id in ["play", "curbcut:form.list", "curbcut:form.list"] {
        presses += hand.choose(&mut sim, id).unwrap().presses;
    }
    presses += finish_hole_by(&mut sim, &mut hand, way);
    while screen(&sim) == "result" {
        presses += hand.choose(&mut sim, "next").unwrap().presses
            + finish_hole_by(&mut sim, &mut hand, way);
    }
    assert_eq!((screen(&sim), sim.switch_questions()), ("finish", 0));
    let scores = sim.game().scores();
    let total: u32 = scores.iter().sum();
    assert!(text(&sim).contains(&format!("{total} strokes")), "{}", text(&sim));
    println!("{hand:?}: {scores:?}, {total} strokes, {presses} presses, {} s", sim.now() / 1000);
    scores
}

#[test]
fn two_switches_finish_nine_holes() {
    assert_eq!(play_round(Player::TwoSwitch, Hand::new(Player::TwoSwitch), by_words).len(), 9);
}

#[test]
fn one_switch_finishes_nine_holes() {
    assert_eq!(play_round(Player::OneSwitch, Hand::new(Player::OneSwitch), by_words).len(), 9);
}

#[test]
fn a_late_switch_that_never_holds_makes_par_on_every_hole() {
    let scores = play_round(Player::OneSwitch, Hand::new(Player::OneSwitch).late(1500), by_words);
    assert_eq!(scores.len(), 9);
    assert!(scores.iter().zip(pars()).all(|(&score, par)| score <= par), "{scores:?}");
}

#[test]
fn a_late_switch_reaches_pause_at_every_point_of_a_round() {
    let (mut sim, mut hand) = (open("one-switch", "list"), Hand::new(Player::OneSwitch).late(1500));
    hand.choose(&mut sim, "play").unwrap();
    loop {
        let (mut aside, at) = (sim.clone(), screen(&sim).to_owned());
        if at == "rolling" {
            // With no list to be in, any press stops the ball and offers Pause.
            hand.tap(&mut aside, "Enter");
        }
        hand.choose(&mut aside, "pause").unwrap();
        assert_eq!(screen(&aside), "curbcut:paused", "from {at}");
        let next = match at.as_str() {
            "finish" => break,
            "result" => "next".into(),
            "rolling" => {
                watch_the_roll(&mut sim);
                continue;
            }
            _ => by_picture(&sim),
        };
        hand.choose(&mut sim, &next).unwrap();
    }
}

#[test]
fn the_stars_make_par_and_a_player_who_weighs_the_lines_does_better() {
    let strokes = |way| -> u32 {
        play_round(Player::OneSwitch, Hand::new(Player::OneSwitch), way).iter().sum()
    };
    let (led, weighed, par) = (strokes(by_picture), strokes(by_words), pars().iter().sum::<u32>());
    assert!(led <= par && weighed + 5 <= led, "{led}, {weighed}");
}

#[test]
fn the_right_power_is_at_no_one_stop_of_the_list() {
    for way in [by_picture, by_words] {
        let (mut sim, mut stops) = (clicking(), [0; 6]);
        click(&mut sim, &["play"]);
        while screen(&sim) != "finish" {
            let id = if screen(&sim) == "result" { "next".into() } else { way(&sim) };
            if screen(&sim) == "power" {
                stops[listed(&sim).iter().position(|node| node.id == id).unwrap()] += 1;
            }
            click(&mut sim, &[&id]);
            watch_the_roll(&mut sim);
        }
        let all: u32 = stops.iter().sum();
        println!("{stops:?}");
        assert!(
            stops.iter().all(|&times| times * 2 < all) && stops[4] + stops[5] <= 1,
            "{stops:?}"
        );
    }
}

#[test]
fn undo_is_scanned_after_all_the_lines_and_pause_last() {
    let mut sim = open("two-switch", "list");
    go_to_hole(&mut sim, 4);
    putt(&mut sim, "line:onward", "power:medium");
    let mut step = |_| {
        sim.tap("Space");
        sim.highlight().map(String::from)
    };
    let stops: Vec<String> = (0..20).map_while(&mut step).collect();
    let (lines, rest) = stops.split_at(stops.len() - 4);
    assert!(lines.len() > 3 && lines.iter().all(|id| id.starts_with("line:")), "{stops:?}");
    assert_eq!(rest, ["curbcut:aim.others", "undo", "back", "pause"]);
}
