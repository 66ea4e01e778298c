//! A browser that may erase what is saved, and what a carer is asked to do about it.

use crate::stage::*;
use crate::support::*;
use curbcut::host::{Effect, Retention};

const INSTALL: &str = "curbcut:install";

fn on_a_tablet(mut sim: Sim, retention: Retention) -> Sim {
    sim.input(surroundings(|it| (it.retention, it.coarse_pointer) = (retention, true)));
    sim
}

fn text(sim: &Sim) -> String {
    sim.view().panel.as_ref().unwrap().words().1.into()
}

#[test]
fn a_title_screen_asks_for_installing_and_shows_how() {
    let mut sim = on_a_tablet(open(fruit().title_screen(), DIRECT), Retention::OnInstalling);
    sim.clicks(INSTALL);
    assert!(text(&sim).contains("Tap Share, then Add to Home Screen"), "{}", text(&sim));
    sim.clicks("curbcut:back");
    assert!(sim.node(INSTALL).is_some());
    assert!(on_a_tablet(sim, Retention::Settled).node(INSTALL).is_none());
}

#[test]
fn a_switch_player_neither_scans_nor_hears_the_request() {
    let visit = |retention| {
        let mut sim = on_a_tablet(one_switch_with(fruit().title_screen(), ""), retention);
        sim.wait(60_000);
        (sim.take_transcript(), sim.view().header.len())
    };
    let (usual, _) = visit(Retention::Settled);
    for retention in [Retention::OnInstalling, Retention::OnPermission] {
        assert_eq!(visit(retention), (usual.clone(), 1));
    }
}

#[test]
fn the_first_run_page_asks_before_anything_is_set_up() {
    let sim = Sim::visit(fruit().title_screen().into(), "", Vec::new());
    assert!(!text(&sim).contains("Install"));
    assert!(text(&on_a_tablet(sim, Retention::OnInstalling)).contains("Install the site first"));
}

#[test]
fn the_platforms_own_question_comes_only_by_the_button() {
    let mut sim = on_a_tablet(open(fruit().title_screen(), DIRECT), Retention::OnPermission);
    assert!(!sim.take_effects().contains(&Effect::AskToRetain));
    sim.clicks("curbcut:keep-saves");
    assert!(sim.take_effects().contains(&Effect::AskToRetain));
}
