//! A game that drops parts of the shell, or takes them over.

use crate::stage::*;
use crate::support::*;
use curbcut::host::Effect;
use curbcut::{About, Reply};

fn with(about: About, link: &str) -> Sim {
    let mut stage = Stage::new(fruit()).answering("apple", Reply::new().open_settings());
    stage.about = about;
    open(stage, link)
}

fn plain() -> About {
    About::new("stage", "Stage")
}

#[test]
fn each_part_can_be_dropped_alone_and_pause_stays() {
    let whole = || plain().hub("../");
    let abouts = [
        whole().without_header(),
        whole().without_footer(),
        whole().without_pad(),
        whole().without_storage(),
        plain(),
    ];
    for (dropped, about) in abouts.into_iter().enumerate() {
        let mut sim = with(about.handheld(), VOICED);
        sim.input(surroundings(|it| it.coarse_pointer = true));
        let view = sim.view().clone();
        sim.clicks("pause");
        let parts = [
            view.has_header && !view.header.is_empty(),
            view.has_footer,
            view.pad.is_some(),
            !sim.storage().is_empty(),
            sim.node("exit").is_some(),
        ];
        assert_eq!(parts, [0, 1, 2, 3, 4].map(|part| part != dropped));
    }
}

#[test]
fn a_game_without_storage_reads_none_and_offers_no_backup() {
    let mut stage = Stage::new(fruit());
    stage.about = plain().without_storage();
    let mut sim = open_stored(stage, "", r#"{"scan": 4000}"#);
    sim.clicks("settings curbcut:more");
    assert_eq!((sim.profile().scan, sim.node("curbcut:backup")), (2000, None));
}

#[test]
fn a_game_can_open_settings_and_the_player_comes_back_to_its_item() {
    let mut sim = with(plain().without_header(), ONE_SWITCH);
    sim.scans_to("apple");
    assert_eq!(sim.screen(), "settings");
    sim.scans_to("curbcut:back");
    assert_eq!((sim.screen(), sim.highlight()), ("fruit", Some("apple")));
}

#[test]
fn a_game_can_handle_reset_and_exit_itself() {
    let mut sim = with(plain().hub("../").saves().handles_exit(), ONE_SWITCH);
    sim.scans_to("pause settings curbcut:reset continue pause exit");
    assert_eq!((sim.chosen().as_str(), sim.screen()), ("reset progress exit", "fruit"));
    assert!(!sim.take_effects().iter().any(|effect| matches!(effect, Effect::Exit(_))));
}
