//! Whole rounds, by switch.

use crate::support::*;
use curbcut::testing::{Hand, Player};
use curbcut_golf::{Course, Golf};

fn pars() -> Vec<u32> {
    Course::built_in().holes.iter().map(|hole| hole.par.unwrap()).collect()
}

/// From a first visit, through the offer of forms, to the last card.
fn play_round(player: Player, mut hand: Hand) -> Vec<u32> {
    let mut sim = Sim::open(Golf::default(), player.link());
    let mut presses = 0;
    for id in ["play", "curbcut:form.list", "curbcut:form.list"] {
        presses += hand.choose(&mut sim, id).unwrap().presses;
    }
    presses += finish_hole(&mut sim, &mut hand);
    while screen(&sim) == "result" {
        presses +=
            hand.choose(&mut sim, "next").unwrap().presses + finish_hole(&mut sim, &mut hand);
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
    assert_eq!(play_round(Player::TwoSwitch, Hand::new(Player::TwoSwitch)).len(), 9);
}

#[test]
fn one_switch_finishes_nine_holes() {
    assert_eq!(play_round(Player::OneSwitch, Hand::new(Player::OneSwitch)).len(), 9);
}

#[test]
fn a_late_switch_that_never_holds_makes_par_on_every_hole() {
    let scores = play_round(Player::OneSwitch, Hand::new(Player::OneSwitch).late(1500));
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
fn always_taking_the_first_line_gets_round_but_is_not_the_best_play() {
    let (mut sim, mut hand) = (clicking(), Hand::new(Player::Clicks));
    click(&mut sim, &["play"]);
    for _ in 0..200 {
        let id = match screen(&sim) {
            "aim" => listed(&sim)[0].id.clone(),
            "power" => by_picture(&sim),
            "result" => "next".into(),
            _ => break,
        };
        hand.choose(&mut sim, &id).unwrap();
        watch_the_roll(&mut sim);
    }
    assert_eq!(screen(&sim), "finish");
    let (first, best) =
        (sim.game().scores(), play_round(Player::TwoSwitch, Hand::new(Player::TwoSwitch)));
    println!("the first line every time: {first:?}");
    assert!(first.iter().zip(&best).filter(|(first, best)| first > best).count() >= 3, "{first:?}");
}
