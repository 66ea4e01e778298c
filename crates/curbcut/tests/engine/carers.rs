//! Named players, and what a carer hides or locks for each.

use crate::stage::*;
use crate::support::*;
use curbcut::host::{Effect, Input};
use curbcut::profile::Scheme;
use curbcut::{About, Screen};

const CARERS: &str = "settings curbcut:more curbcut:carers";
const EVERYTHING: &str = r#""hidden": ["undo", "actions", "help", "main-menu", "curbcut:mute",
    "restart", "continue", "slower", "exit", "pause", "settings", "cancel"]"#;

fn hub() -> Screen {
    let games = ["Golf", "Rally"].map(|game| item(game).optional(game.to_lowercase()));
    Screen::new("hub", "Games").title_screen().items(games)
}

fn visit(sim: &Sim, link: &str) -> Sim {
    Sim::visit(hub().into(), link, sim.storage())
}

fn enter(sim: &mut Sim, text: &str) {
    sim.input(Input::Typed(text.into()));
    sim.clicks("curbcut:done");
}

fn add_player(sim: &mut Sim, name: &str) {
    sim.clicks(&format!("{CARERS} curbcut:player.add"));
    enter(sim, name);
}

/// The first player has one switch, and Bo, who is current, has two.
fn classroom() -> Sim {
    let mut sim = open(hub(), ONE_SWITCH);
    add_player(&mut sim, "Bo");
    assert!(sim.take_effects().contains(&Effect::Restart));
    let mut sim = visit(&sim, "");
    sim.clicks("curbcut:first-run.two-switch");
    sim
}

#[test]
fn someone_who_plays_alone_never_meets_players() {
    let sim = open(hub(), ONE_SWITCH);
    assert_eq!((sim.node("curbcut:players"), sim.stored("players")), (None, None));
}

#[test]
fn a_carer_changes_player_in_two_taps_with_no_trial() {
    let mut sim = classroom();
    sim.clicks("curbcut:players");
    assert_eq!(sim.menu(), "Player 1 | Bo, Current | For Carers | Back");
    let pictures = ["1", "2"].map(|id| sim.node(&format!("curbcut:player.{id}")).unwrap().icon);
    assert!(pictures[0].is_some() && pictures[1].is_some() && pictures[0] != pictures[1]);
    sim.clicks("curbcut:player.1");
    let later = visit(&sim, "");
    assert_eq!((later.screen(), later.profile().scheme), ("hub", Scheme::OneSwitch));
}

#[test]
fn a_link_names_the_player_and_an_unknown_name_changes_nothing() {
    let first = visit(&classroom(), "player=Player 1");
    assert_eq!(visit(&first, "").profile().scheme, Scheme::OneSwitch);
    let mut bo = visit(&first, "player=bo");
    assert_eq!((bo.screen(), bo.profile().scheme), ("hub", Scheme::TwoSwitch));
    assert!(bo.take_effects().contains(&Effect::Link { name: "player".into(), value: None }));
    let nobody = visit(&first, "player=Cy");
    assert!(nobody.caption().contains("\"Cy\""));
    assert_eq!(nobody.profile().scheme, Scheme::OneSwitch);
}

#[test]
fn a_name_that_is_taken_is_refused() {
    let mut sim = classroom();
    add_player(&mut sim, "BO");
    assert_eq!((sim.screen(), sim.caption()), ("typing", "There is a player called BO already"));
}

#[test]
fn removing_a_player_asks_first_and_erases_only_what_was_theirs() {
    let mut sim = classroom();
    let profile = sim.stored("profile");
    sim.clicks(&format!("{CARERS} curbcut:player.remove cancel curbcut:player.remove continue"));
    sim.input(Input::Visible(false));
    assert!(!sim.storage().iter().any(|(key, _)| key.starts_with("player2.")));
    assert_eq!((sim.stored("profile"), visit(&sim, "").node("curbcut:players")), (profile, None));
}

#[test]
fn two_tabs_can_each_add_a_player_and_each_keeps_its_own() {
    let (mut one, mut other) = (classroom(), classroom());
    add_player(&mut one, "Cy");
    other.input(Input::Stored { key: "players".into(), text: one.stored("players") });
    assert_eq!(other.node("curbcut:players").unwrap().label, "Bo");
    add_player(&mut other, "Di");
    let mut later = visit(&other, "player=Bo");
    later.clicks("curbcut:players");
    assert_eq!(later.menu(), "Player 1 | Bo, Current | Cy | Di | For Carers | Back");
}

#[test]
fn a_tab_whose_player_was_removed_stores_nothing_under_another_name() {
    let (mut one, mut other) = (classroom(), classroom());
    one.clicks(&format!("{CARERS} curbcut:player.remove continue"));
    other.input(Input::Stored { key: "players".into(), text: one.stored("players") });
    assert!(other.take_effects().contains(&Effect::Restart));
    other.tap("m");
    assert_eq!(other.stored("profile"), one.stored("profile"));
}

#[test]
fn a_newer_versions_players_can_be_used_and_are_not_overwritten() {
    let newer = r#"{"version":2,"names":{"1":"Al","2":"Bo"}}"#;
    let sim = Sim::with_storage(hub().into(), "player=Bo", vec![("players".into(), newer.into())]);
    assert_eq!(sim.node("curbcut:players").unwrap().label, "Bo");
    assert_eq!(sim.stored("players").unwrap(), newer);
}

#[test]
fn a_switch_cannot_hide_lock_or_change_player() {
    for ids in ["curbcut:lock", "curbcut:player.add", "curbcut:shown curbcut:shown.golf"] {
        let mut sim = open(hub(), ONE_SWITCH);
        let before = sim.stored("profile");
        sim.scans_to(&format!("{CARERS} {ids}"));
        assert_eq!(sim.caption(), "That is for a carer. A switch cannot do it.");
        assert_eq!(sim.stored("profile"), before);
    }
    let mut sim = classroom();
    sim.clicks("curbcut:players");
    sim.taps("Space Enter");
    assert_eq!(visit(&sim, "").profile().scheme, Scheme::TwoSwitch);
}

#[test]
fn a_game_is_hidden_from_one_player_alone_and_can_be_shown_again() {
    let mut sim = classroom();
    sim.clicks(&format!("{CARERS} curbcut:shown curbcut:shown.golf"));
    let mut later = visit(&sim, "");
    assert!(later.node("golf").is_none() && later.node("rally").is_some());
    assert!(visit(&sim, "player=Player 1").node("golf").is_some());
    later.clicks(&format!("{CARERS} curbcut:shown curbcut:shown.golf"));
    assert!(visit(&later, "").node("golf").is_some());
}

#[test]
fn continue_slower_and_a_way_out_remain_whatever_is_hidden() {
    let mut stage = Stage::new(puzzle());
    let mut sim = one_switch_with(stage.clone(), EVERYTHING);
    sim.scans_to("pause");
    assert_eq!(sim.menu(), "Continue | Slower | Settings | Exit Game");

    stage.about = About::new("stage", "Stage");
    let mut sim = one_switch_with(stage, EVERYTHING);
    sim.scans_to("pause");
    assert_eq!(sim.menu(), "Continue | Slower | Settings | Main Menu");
}

#[test]
fn a_hidden_entry_is_gone_from_actions_too() {
    let mut sim = one_switch_with(puzzle(), r#""hidden": ["curbcut:mute", "restart"]"#);
    sim.scans_to("pause actions");
    assert_eq!((sim.node("curbcut:mute"), sim.node("restart")), (None, None));
}

#[test]
fn locked_settings_say_why_and_slower_still_works() {
    let mut sim = one_switch_with(fruit(), r#""version": 1, "settings-locked": true"#);
    sim.scans_to("pause settings");
    assert_eq!((sim.screen(), sim.caption()), ("paused", "Ask your carer"));
    sim.scans_to("slower");
    assert_eq!(sim.profile().scan, 3000);
}

#[test]
fn a_carer_can_unlock_settings_with_or_without_a_title_screen() {
    for screen in [hub(), fruit()] {
        let mut sim = open(screen.clone(), ONE_SWITCH);
        sim.clicks(&format!("{CARERS} curbcut:lock"));
        let mut sim = Sim::visit(screen.into(), "", sim.storage());
        sim.clicks("curbcut:players curbcut:carers");
        enter(&mut sim, "career");
        assert_eq!(sim.caption(), "That is not the word");
        enter(&mut sim, "Carer");
        sim.clicks("curbcut:lock");
        assert!(!visit(&sim, "").setting::<bool>("settings-locked"));
    }
}

#[test]
fn slower_lasts_for_the_visit_while_settings_is_locked() {
    let mut sim = one_switch_with(fruit(), r#""version": 1, "settings-locked": true"#);
    sim.scans_to("pause slower");
    sim.tap("m");
    assert_eq!((sim.profile().scan, visit(&sim, "").profile().scan), (3000, 2000));
}

fn asked_for_the_word() -> Sim {
    let mut sim = one_switch_with(hub(), r#""bindings": [["Touch", "select"]]"#);
    sim.clicks("curbcut:players");
    sim
}

#[test]
fn a_carer_gets_in_by_touch_where_any_touch_is_the_switch() {
    let mut sim = asked_for_the_word();
    for key in "typing.C typing.A typing.R typing.E typing.R typing.done carers lock".split(' ') {
        crate::hand::press_on(&mut sim, curbcut::Device::Touch, 0, Some(&format!("curbcut:{key}")));
    }
    assert!(sim.setting::<bool>("settings-locked"));
}

#[test]
fn the_carers_question_closes_by_itself() {
    let mut sim = asked_for_the_word();
    sim.wait(30_000);
    assert_eq!(sim.screen(), "hub");
}

#[test]
fn a_new_players_first_page_leads_back_to_the_others() {
    let mut sim = open(hub(), "scheme=direct");
    add_player(&mut sim, "Bo");
    let mut sim = visit(&sim, "");
    assert_eq!(
        (sim.screen(), name(sim.node("curbcut:players").unwrap()).as_str()),
        ("first-run", "Bo")
    );
    sim.clicks("curbcut:players curbcut:player.1");
    assert_eq!(visit(&sim, "").screen(), "hub");
}
