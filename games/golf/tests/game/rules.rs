//! Penalties, Undo, the stroke limit and the score card.

use crate::support::*;
use curbcut::testing::{Hand, Player};

#[test]
fn water_costs_a_stroke_says_so_and_can_be_undone() {
    let mut sim = clicking();
    go_to_hole(&mut sim, 4);
    let tee = ball(&sim);
    putt(&mut sim, "line:onward", "power:hard");
    assert!(sim.caption().contains("water. That costs a stroke"), "{}", sim.caption());
    assert_eq!((ball(&sim), sim.view().status.as_str()), (tee, "Practice, par 3, 2 strokes"));
    click(&mut sim, &["undo"]);
    assert_eq!(sim.view().status, "Practice, par 3, 0 strokes");
}

#[test]
fn back_leads_from_the_power_to_the_aim_and_undo_stops_a_rolling_ball() {
    let mut sim = clicking();
    click(&mut sim, &["play"]);
    let tee = ball(&sim);
    click(&mut sim, &["line:up", "back"]);
    assert_eq!(screen(&sim), "aim");
    click(&mut sim, &["line:cup", "power:hard"]);
    assert_ne!(ball(&sim), tee);
    click(&mut sim, &["undo"]);
    assert_eq!((screen(&sim), ball(&sim)), ("aim", tee));
}

#[test]
fn a_restart_can_be_undone() {
    let mut sim = clicking();
    click(&mut sim, &["play"]);
    putt(&mut sim, "line:cup", "power:medium");
    let lie = ball(&sim);
    click(&mut sim, &["pause", "restart"]);
    assert_ne!(ball(&sim), lie);
    click(&mut sim, &["undo"]);
    assert_eq!((ball(&sim), sim.caption().contains("Restart undone")), (lie, true));
}

fn tap_along(sim: &mut Sim, strokes: u32) {
    for _ in 0..strokes {
        click(sim, &["line:cup", "curbcut:charge.others", "curbcut:step.0"]);
        watch_the_roll(sim);
    }
}

#[test]
fn a_new_player_has_no_stroke_limit() {
    let mut sim = clicking();
    click(&mut sim, &["play"]);
    tap_along(&mut sim, 5);
    assert_eq!(sim.view().panel.as_ref().unwrap().title, "Stroke 6");
}

#[test]
fn outside_no_fail_the_last_stroke_is_announced_and_can_be_had_back() {
    let mut sim = open("two-switch", "list");
    click(&mut sim, &["difficulty", "no-fail", "back", "play"]);
    tap_along(&mut sim, 4);
    sim.wait(20_000);
    assert!(sim.take_spoken().iter().any(|words| words.contains("Last Stroke")));
    tap_along(&mut sim, 1);
    assert_eq!((screen(&sim), sim.game().scores()), ("result", vec![6]));
    click(&mut sim, &["undo"]);
    assert_eq!(screen(&sim), "aim");
}

#[test]
fn the_card_keeps_each_hole_s_score_and_its_best() {
    let (mut sim, mut hand) = (clicking(), Hand::new(Player::Clicks));
    click(&mut sim, &["play"]);
    tap_along(&mut sim, 2);
    finish_hole(&mut sim, &mut hand);
    assert_eq!(text(&sim), "3 strokes, par 2, best 3. In all, 3 strokes, 1 over par.");
    click(&mut sim, &["again"]);
    finish_hole(&mut sim, &mut hand);
    assert!(sim.caption().contains("A new best!"), "{}", sim.caption());
    click(&mut sim, &["again"]);
    tap_along(&mut sim, 1);
    finish_hole(&mut sim, &mut hand);
    click(&mut sim, &["scores"]);
    assert_eq!(sim.node("score:1").unwrap().detail, "2 strokes, par 2, best 1");
    assert_eq!(sim.node("score:2").unwrap().detail, "Par 3");
}

#[test]
fn practice_leaves_the_round_alone_and_a_new_round_asks_first() {
    let mut sim = clicking();
    click(&mut sim, &["play"]);
    tap_along(&mut sim, 1);
    let lie = ball(&sim);
    click(&mut sim, &["main-menu"]);
    go_to_hole(&mut sim, 5);
    finish_hole(&mut sim, &mut Hand::new(Player::Clicks));
    click(&mut sim, &["done", "back", "start", "cancel", "main-menu", "play"]);
    assert_eq!(ball(&sim), lie);
}

#[test]
fn pause_has_undo_and_restart() {
    let mut sim = clicking();
    go_to_hole(&mut sim, 1);
    click(&mut sim, &["pause"]);
    assert!(sim.node("undo").is_some() && sim.node("restart").is_some());
}
