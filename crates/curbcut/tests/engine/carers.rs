//! The carers' place: the players, and what a carer does for each.

use crate::classroom::*;
use crate::hand::press_on;
use crate::stage::*;
use crate::support::*;
use curbcut::host::{Effect, Input};
use curbcut::profile::Scheme;
use curbcut::{About, Device, Icon};

const ONE: &str = r#""scheme": "one-switch""#;
const TWO: &str = r#""scheme": "two-switch""#;
const BY_TOUCH: &str = r#""scheme": "one-switch", "bindings": [["Touch", "select"]]"#;
const EVERYTHING: &str = r#""hidden": ["undo", "actions", "help", "main-menu", "curbcut:mute",
    "restart", "continue", "slower", "exit", "pause", "settings", "cancel"]"#;

/// Amy has one switch, and Bo, who is current, has two.
fn class() -> Sim {
    classroom(hub(), 2, ONE, TWO)
}

fn add_player(sim: &mut Sim, name: &str) {
    sim.clicks("curbcut:carers curbcut:player.add");
    enter(sim, name);
}

fn players(sim: &Sim) -> String {
    let mut later = visit(sim, "");
    later.clicks("curbcut:players");
    later.menu().replace(" | For Carers | Back", "")
}

#[test]
fn someone_who_plays_alone_never_meets_players_and_the_scan_passes_for_carers_by() {
    let mut sim = open(hub(), TWO_SWITCHES);
    assert_eq!((sim.node("curbcut:players"), sim.stored("players")), (None, None));
    assert!(sim.node("curbcut:carers").is_some());
    assert!(!sim.steps(12).contains("For Carers"));
    assert!(open(fruit().title_screen(), DIRECT).node("curbcut:carers").is_none());
}

#[test]
fn each_player_has_a_picture_and_a_line_on_how_they_play() {
    let mut sim = classroom(hub(), 2, &format!(r#"{ONE}, "scan": 3000, {LOCKED}"#), TWO);
    sim.clicks("curbcut:carers");
    enter(&mut sim, "carer");
    assert_eq!(
        sim.menu(),
        "Amy, One switch, 3 seconds, locked | Bo, Two switches, not locked | Add a Player | Language of These Pages, English | Back"
    );
    sim.clicks("curbcut:player.1");
    assert_eq!(
        sim.menu(),
        "Play as Amy | Set Up | Language, English | Show or Hide | Lock, On | Change Name | Change Picture | Backup | \
         Remove Player | Back"
    );
    assert!(sim.view().panel.as_ref().unwrap().nodes.iter().all(|node| node.icon.is_some()));
}

#[test]
fn a_carer_changes_player_in_two_taps_with_no_trial() {
    let mut sim = class();
    sim.clicks("curbcut:players");
    assert_eq!(sim.menu(), "Amy | Bo, Current | For Carers | Back");
    sim.clicks("curbcut:player.1");
    assert!(restarts(&mut sim));
    let later = visit(&sim, "");
    assert_eq!((later.screen(), later.profile().scheme), ("hub", Scheme::OneSwitch));
}

#[test]
fn a_link_names_the_player_and_an_unknown_name_changes_nothing() {
    let first = visit(&class(), "player=Amy");
    assert_eq!(visit(&first, "").profile().scheme, Scheme::OneSwitch);
    let mut bo = visit(&first, "player=bo");
    assert_eq!((bo.screen(), bo.profile().scheme), ("hub", Scheme::TwoSwitch));
    assert!(bo.take_effects().contains(&Effect::Link { name: "player".into(), value: None }));
    let nobody = visit(&first, "player=Cy");
    assert!(nobody.caption().contains("\"Cy\""));
    assert_eq!(nobody.profile().scheme, Scheme::OneSwitch);
}

#[test]
fn a_name_that_is_taken_is_refused_and_another_player_can_be_renamed() {
    let mut sim = class();
    sim.clicks("curbcut:carers curbcut:player.1 curbcut:player.rename");
    enter(&mut sim, "BO");
    assert_eq!((sim.screen(), sim.caption()), ("typing", "There is a player called BO already"));
    enter(&mut sim, "Ann");
    assert_eq!((sim.screen(), players(&sim).as_str()), ("player", "Ann | Bo, Current"));
}

#[test]
fn eighteen_players_have_different_pictures_and_a_carer_can_choose_one() {
    let mut sim = class();
    let mut pictures = Vec::new();
    sim.clicks("curbcut:carers");
    for number in 3..=18 {
        sim.clicks("curbcut:player.add");
        enter(&mut sim, &format!("P{number}"));
        sim.clicks("curbcut:back");
    }
    for name in (3..=18).map(|number| format!("P{number}")).chain(["Amy", "Bo"].map(String::from)) {
        let picture = visit(&sim, &format!("player={name}")).node("curbcut:players").unwrap().icon;
        assert!(!pictures.contains(&picture), "{name} has {picture:?} too");
        pictures.push(picture);
    }
    let mut sim = class();
    sim.clicks("curbcut:carers curbcut:player.1 curbcut:player.picture curbcut:player.cat");
    assert_eq!(visit(&sim, "player=Amy").node("curbcut:players").unwrap().icon, Some(Icon::Cat));
}

#[test]
fn removing_another_player_asks_first_and_leaves_the_carer_among_the_players() {
    let mut sim = classroom(hub(), 1, ONE, TWO);
    let profile = sim.stored("profile");
    sim.clicks("curbcut:carers curbcut:player.2 curbcut:player.remove cancel");
    assert!(sim.stored("player2.profile").is_some());
    sim.clicks("curbcut:player.remove continue");
    assert_eq!((restarts(&mut sim), sim.screen()), (false, "carers"));
    assert!(!sim.storage().iter().any(|(key, _)| key.starts_with("player2.")));
    assert_eq!((sim.stored("profile"), visit(&sim, "").node("curbcut:players")), (profile, None));
}

#[test]
fn the_first_player_is_removed_like_any_other_and_takes_nobody_elses_records() {
    for current in [1, 2] {
        let mut stored = classroom(hub(), current, ONE, TWO).storage();
        let own = ["progress.golf", "progress.golf.good", "place.golf", "last-game", "undo"];
        let others = ["player2.progress.golf", "narbe-voice-settings"];
        stored
            .extend(own.iter().chain(&others).map(|&key| (key.into(), r#"{"version":1}"#.into())));
        let mut sim = Sim::visit(hub(), "", stored);
        sim.clicks("curbcut:carers curbcut:player.1 curbcut:player.remove continue");
        assert_eq!(restarts(&mut sim), current == 1);
        sim.reload(hub());
        assert_eq!((sim.profile().scheme, sim.node("curbcut:players")), (Scheme::TwoSwitch, None));
        assert!(own.iter().chain(&["profile"]).all(|key| sim.stored(key).is_none()));
        assert!(others.iter().all(|key| sim.stored(key).is_some()));
    }
}

#[test]
fn removing_the_only_player_leaves_a_new_device() {
    let mut sim = open(hub(), ONE_SWITCH);
    sim.clicks("curbcut:carers curbcut:player.1 curbcut:player.remove continue");
    assert_eq!(visit(&sim, "").screen(), "first-run");
}

#[test]
fn two_tabs_can_each_add_a_player_and_each_keeps_its_own() {
    let (mut one, mut other) = (class(), class());
    add_player(&mut one, "Cy");
    other.input(Input::Stored { key: "players".into(), text: one.stored("players") });
    assert_eq!(other.node("curbcut:players").unwrap().label, "Bo");
    add_player(&mut other, "Di");
    assert_eq!(players(&other), "Amy | Bo, Current | Cy | Di");
}

#[test]
fn a_tab_whose_player_was_removed_stores_nothing_under_another_name() {
    let (mut one, mut other) = (class(), class());
    one.clicks("curbcut:carers curbcut:player.2 curbcut:player.remove continue");
    other.input(Input::Stored { key: "players".into(), text: one.stored("players") });
    assert!(restarts(&mut other));
    other.tap("m");
    assert_eq!(other.stored("profile"), one.stored("profile"));
}

#[test]
fn a_newer_versions_players_can_be_used_and_are_not_overwritten() {
    let newer = r#"{"version":2,"names":{"1":"Al","2":"Bo"}}"#;
    let sim = Sim::with_storage(hub(), "player=Bo", vec![("players".into(), newer.into())]);
    assert_eq!(sim.node("curbcut:players").unwrap().label, "Bo");
    assert_eq!(sim.stored("players").unwrap(), newer);
}

#[test]
fn a_backup_is_saved_and_loaded_for_the_player_whose_page_is_open() {
    let mut sim = class();
    sim.clicks("curbcut:carers curbcut:player.1 curbcut:backup curbcut:backup.save");
    let file = |effect| {
        if let Effect::Download { name, text } = effect { Some((name, text)) } else { None }
    };
    let (name, text) = sim.take_effects().into_iter().find_map(file).unwrap();
    assert!(name.contains("Amy") && text.contains(r#""scheme":"one-switch""#), "{name} {text}");

    sim.input(Input::Backup(text.replace("one-switch", "inverse")));
    sim.wait(1000);
    sim.clicks("continue");
    let schemes = ["", "player=Amy"].map(|link| visit(&sim, link).profile().scheme);
    assert_eq!(schemes, [Scheme::TwoSwitch, Scheme::Inverse]);
}

#[test]
fn a_game_is_hidden_from_one_player_alone_and_can_be_shown_again() {
    let mut sim = class();
    let toggle = "curbcut:carers curbcut:player.2 curbcut:shown curbcut:shown.game:golf";
    sim.clicks(toggle);
    assert_eq!(sim.node("curbcut:shown.game:golf").unwrap().picture.as_deref(), Some("Golf.svg"));
    sim.clicks("curbcut:back curbcut:back curbcut:back");
    assert!(sim.node("game:golf").is_none() && sim.node("game:rally").is_some());
    assert!(visit(&sim, "player=Amy").node("game:golf").is_some());
    sim.clicks(toggle);
    assert!(visit(&sim, "").node("game:golf").is_some());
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
fn a_switch_cannot_open_the_carers_pages() {
    let mut sim = open(hub(), ONE_SWITCH);
    sim.scans_to("settings curbcut:more curbcut:carers");
    assert_eq!(
        (sim.screen(), sim.caption()),
        ("more", "That is for a carer. A switch cannot do it.")
    );
}

#[test]
fn nothing_scans_on_the_carers_pages_and_the_players_switch_selects_nothing_there() {
    let mut sim = classroom(hub(), 1, ONE, TWO);
    let before = sim.storage();
    touch(&mut sim, "carers player.2");
    let highlight = sim.highlight().map(String::from);
    for _ in 0..20 {
        sim.tap("Enter");
        sim.tap("m");
        sim.wait(500);
    }
    assert_eq!((sim.screen(), sim.highlight()), ("player", highlight.as_deref()));
    touch(&mut sim, "back back");
    assert_eq!((sim.profile().scheme, sim.storage()), (Scheme::OneSwitch, before));
    assert_eq!(sim.highlight(), Some("game:golf"));
}

#[test]
fn the_carers_pages_close_by_themselves_or_sooner_for_a_switch() {
    for (wait, presses) in [(120_000, false), (30_000, true)] {
        let mut sim = classroom(hub(), 1, ONE, TWO);
        sim.clicks("curbcut:carers");
        sim.wait(100_000);
        sim.clicks("curbcut:player.2");
        sim.wait(wait - 2000);
        assert_eq!(sim.screen(), "player");
        sim.wait(2000);
        if presses {
            sim.hold_for("Enter", 6000);
        }
        assert_eq!((sim.screen(), sim.profile().scheme), ("hub", Scheme::OneSwitch));
        assert_eq!(sim.chosen(), "");
    }
}

#[test]
fn where_any_touch_is_the_switch_a_carer_gets_in_by_reading_and_a_player_does_not() {
    let mut sim = classroom(hub(), 1, BY_TOUCH, TWO);
    sim.clicks("curbcut:carers");
    for _ in 0..60 {
        if sim.screen() == "typing" {
            touch(&mut sim, "typing.A typing.done");
        }
    }
    assert_eq!(sim.screen(), "hub");

    sim.clicks("curbcut:carers");
    touch(&mut sim, "typing.O typing.P typing.E typing.N typing.done player.1");
    press_on(&mut sim, Device::Touch, 0, None);
    assert_eq!(sim.screen(), "player");
}

#[test]
fn another_tabs_change_waits_until_the_carer_has_left() {
    let mut sim = classroom(hub(), 1, ONE, TWO);
    sim.clicks("curbcut:carers");
    sim.store_profile(r#"{"version":1,"scheme":"inverse"}"#);
    assert!(!sim.view().scanning);
    sim.clicks("curbcut:back");
    assert_eq!(sim.profile().scheme, Scheme::Inverse);
}

#[test]
fn a_new_players_first_page_leads_back_to_the_others() {
    let mut sim = open(hub(), "scheme=direct");
    add_player(&mut sim, "Bo");
    let mut sim = visit(&sim, "player=Bo");
    assert_eq!(
        (sim.screen(), name(sim.node("curbcut:players").unwrap()).as_str()),
        ("first-run", "Bo")
    );
    sim.clicks("curbcut:players curbcut:player.1");
    assert_eq!(visit(&sim, "").screen(), "hub");
}
