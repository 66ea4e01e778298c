//! Charging, in each of its forms.

use crate::range::{Sim, *};
use crate::support::*;
use curbcut::host::{Effect, Input, Phase};
use curbcut::mechanics::Mechanic;
use curbcut::{Button, Cue};

fn charging(scheme: &str) -> Sim {
    in_motion(Mechanic::Charge, scheme)
}

fn powers(sim: &Sim) -> Vec<i32> {
    sim.game().shots.iter().map(|power| power.round() as i32).collect()
}

#[test]
fn power_grows_fast_at_first_and_is_full_at_three_seconds_however_it_is_held() {
    for scheme in ["one-switch", "two-switch", "inverse", "step-and-wait", "direct"] {
        let mut sim = charging(scheme);
        for held in [100, 300, 1500, 3000, 4500] {
            sim.hold_for("Enter", held);
        }
        assert_eq!(powers(&sim), [8, 18, 59, 100, 100], "{scheme}");
    }
}

#[test]
fn the_target_and_a_full_charge_are_heard_on_the_way() {
    let mut sim = charging("one-switch");
    sim.hold_for("Enter", 3500);
    sim.assert_transcript(
        "
          2.910  down Enter
          4.390                voice: Firm
          5.870                voice: Full
          6.400  up Enter
          6.400                voice: Bang
        ",
    );
}

#[test]
fn the_pause_hold_counts_only_from_a_full_charge_and_discards_the_shot() {
    let mut sim = charging("one-switch");
    sim.down("Enter");
    sim.wait(3900);
    assert!(!sim.cues().iter().any(|cue| matches!(cue, Cue::Hold(_))));
    sim.wait(4000);
    assert_eq!(sim.screen(), "range");
    sim.wait(200);
    sim.up("Enter");
    sim.wait(300);
    assert_eq!(sim.screen(), "paused");
    sim.scans_to("continue");
    assert_eq!((powers(&sim), marker(&sim)), (vec![], 0.0));
}

#[test]
fn a_cancelled_or_paused_hold_fires_nothing() {
    for scheme in ["one-switch", "direct"] {
        let pause = Input::Activate("pause".into());
        for ending in [Input::Blur, Input::KeysLost, Input::Visible(false), pause] {
            let mut sim = charging(scheme);
            sim.down("Enter");
            sim.wait(1000);
            sim.input(ending);
            sim.up("Enter");
            sim.wait(500);
            assert_eq!((powers(&sim), marker(&sim)), (vec![], 0.0));
        }
    }
    let mut sim = charging("direct");
    for ending in [Phase::Cancel, Phase::Up] {
        sim.input(finger(1, Button::A, Phase::Down));
        sim.wait(1500);
        sim.input(finger(1, Button::A, ending));
    }
    assert_eq!(powers(&sim), [59]);
}

#[test]
fn chatter_is_one_charge_and_acting_on_the_press_does_not_cut_it_short() {
    let range = Range::new(Mechanic::Charge);
    let mut sim = open_range(range, "one-switch", "moving", r#", "act-on-press": true"#);
    for (down, up) in [(5, 10), (700, 20), (765, 500)] {
        sim.down("Enter");
        sim.wait(down);
        sim.up("Enter");
        sim.wait(up);
    }
    assert_eq!(powers(&sim), [59]);
}

#[test]
fn a_direct_player_who_cannot_hold_sets_the_power_by_steps() {
    let mut sim = charging("direct");
    sim.taps("ArrowUp ArrowRight ArrowRight ArrowLeft");
    assert_eq!((sim.caption(), &*sim.node("curbcut:fire").unwrap().label), ("25%", "Fire"));
    sim.tap("Enter");
    assert_eq!(powers(&sim), [25]);
}

#[test]
fn a_pointer_holds_the_button_and_a_bare_click_opens_the_list() {
    let mut sim = charging("direct");
    sim.input(pointer(Some("curbcut:fire"), Phase::Down));
    sim.wait(1500);
    sim.input(pointer(Some("curbcut:fire"), Phase::Up));
    sim.clicks("curbcut:fire");
    assert_eq!(sim.menu(), "Soft | Firm | Other Powers | Back");
    sim.clicks("firm");
    assert_eq!(powers(&sim), [59, 60]);
}

#[test]
fn a_list_that_is_left_sets_no_power() {
    let mut sim = charging("direct");
    sim.clicks("curbcut:gauge.list");
    sim.taps("ArrowDown Escape");
    assert_eq!(marker(&sim), 0.0);
}

#[test]
fn a_long_charge_by_key_does_not_bring_the_first_run_page_back() {
    let mut sim = charging("direct");
    sim.hold_for("Enter", 7000);
    assert_eq!((sim.screen(), powers(&sim)), ("range", vec![100]));
}

#[test]
fn a_player_who_cannot_hold_is_offered_pause_and_the_list() {
    let mut sim = charging("one-switch");
    sim.wait(15_000);
    sim.scans_to("pause actions curbcut:gauge.list soft");
    assert_eq!(powers(&sim), [20]);
    assert!(!sim.take_effects().iter().any(|effect| matches!(effect, Effect::Fault(_))));
}

#[test]
fn a_reload_comes_back_paused_wherever_a_switch_would_fire() {
    for mechanic in [Mechanic::Aim, Mechanic::Charge] {
        for scheme in ["one-switch", "two-switch"] {
            let mut sim = in_motion(mechanic, scheme);
            sim.input(Input::Visible(false));
            let again = Sim::with_storage(Range::new(mechanic), "", sim.storage());
            assert_eq!(again.screen(), "paused", "{mechanic:?}, {scheme}");
        }
    }
}
