//! Read Instead, and a picture that cannot be drawn.

use crate::scenery::*;
use crate::support::*;
use curbcut::Screen;
use curbcut::host::{Input, NodeKind};

fn story() -> Screen {
    garden().plain_version("read/#two")
}

#[test]
fn it_is_a_link_that_is_also_in_actions() {
    let mut sim = open(story(), DIRECT);
    let lead = sim.view().lead.clone().unwrap();
    assert_eq!((lead.kind, lead.address.as_deref()), (NodeKind::Link, Some("read/#two")));
    sim.clicks("curbcut:read pause actions curbcut:read");
    assert_eq!(sim.take_transcript().matches("open read/#two").count(), 2);
}

#[test]
fn it_leads_the_first_run_page_too() {
    let mut sim = Sim::visit(story().title_screen().into(), "", Vec::new());
    assert_eq!(sim.screen(), "first-run");
    sim.clicks("curbcut:read");
    assert!(sim.take_transcript().contains("open read/#two"));
}

#[test]
fn a_scan_comes_to_it_late_and_never_first() {
    let mut sim = open(story(), TWO_SWITCHES);
    assert_eq!(sim.steps(4), "Climb Tree | Open Gate | Ring Bell | -");
    sim.tap("Space");
    assert_eq!(sim.highlight(), Some("curbcut:read"));
    let sim = open(shot(garden_of(Vec::new())).plain_version("read/"), ONE_SWITCH);
    assert_eq!(sim.highlight(), Some("pause"));
}

#[test]
fn it_is_offered_at_once_and_only_once_when_the_picture_fails() {
    let mut sim = open(story(), ONE_SWITCH);
    sim.start_afresh();
    sim.input(Input::Picture(false));
    assert_eq!(sim.menu(), "Continue | Read Instead | Exit Game");
    assert!(sim.heard().starts_with("The picture cannot be shown."));
    sim.scans_to("continue");
    sim.input(Input::Picture(false));
    sim.scans_to("gate curbcut:use");
    assert_eq!((sim.chosen().as_str(), sim.view().picture_lost), ("Tap:gate", true));
}

#[test]
fn the_offer_goes_when_the_picture_comes_back() {
    let mut sim = open(story(), DIRECT);
    sim.input(Input::Picture(false));
    sim.input(Input::Picture(true));
    assert_eq!((sim.screen(), sim.caption()), ("garden", "The picture is back"));
}

#[test]
fn the_offer_waits_until_a_newcomer_has_said_how_they_play() {
    let mut sim = Sim::visit(story().into(), "", Vec::new());
    sim.input(Input::Picture(false));
    sim.clicks("curbcut:first-run.direct");
    assert_eq!(sim.screen(), "picture");
}
