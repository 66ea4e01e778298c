//! What outlasts a visit, whatever happens to storage, and backups of it.

use crate::stage::*;
use crate::support::*;
use curbcut::host::{Effect, Input};
use curbcut::profile::Scheme;

const BACKUP: &str = "settings curbcut:more curbcut:backup";
const GOLF: &str = r#"{"version":1,"holes":3}"#;

fn with(entries: &[(&str, &str)], link: &str) -> Sim {
    let storage = entries.iter().map(|&(key, text)| (key.into(), text.into())).collect();
    Sim::with_storage(fruit().into(), link, storage)
}

fn export(mut sim: Sim) -> String {
    sim.clicks(&format!("{BACKUP} curbcut:backup.save"));
    sim.click("continue");
    let file = |effect| if let Effect::Download { text, .. } = effect { Some(text) } else { None };
    sim.take_effects().into_iter().find_map(file).unwrap()
}

fn backup() -> String {
    export(with(
        &[("progress.golf", GOLF), ("progress.plain", "{}")],
        "scheme=two-switch&scan=4000",
    ))
}

#[test]
fn a_game_in_motion_comes_back_paused_and_a_still_one_does_not() {
    for (screen, expected) in [(field().in_motion(), "paused"), (field(), "field")] {
        let mut sim = open(screen.clone(), ONE_SWITCH);
        assert_eq!(sim.screen(), "field");
        sim.input(Input::Visible(false));
        assert_eq!(Sim::visit(screen.into(), "", sim.storage()).screen(), expected);
    }
}

#[test]
fn a_profile_cut_short_at_any_length_is_set_aside_and_its_good_copy_used() {
    let whole = open(fruit(), "scheme=one-switch&scan=4000").stored("profile").unwrap();
    for cut in (0..whole.len()).map(|length| &whole[..length]) {
        for (profile, good) in [(cut, whole.as_str()), (&whole, cut)] {
            let sim = with(&[("profile", profile), ("profile.good", good)], "");
            assert_eq!((sim.profile().scheme, sim.profile().scan), (Scheme::OneSwitch, 4000));
            assert_eq!(sim.stored("profile.damaged").as_deref(), (profile == cut).then_some(cut));
        }
    }
}

#[test]
fn with_no_good_copy_the_player_is_told_and_asked_afresh() {
    let sim = Sim::visit(fruit().into(), "", vec![("profile".into(), "{\"sch".into())]);
    assert_eq!((sim.screen(), sim.stored("profile.damaged")), ("first-run", Some("{\"sch".into())));
    assert_eq!(sim.caption(), "Saved data could not be read, so it was set aside");
}

#[test]
fn denied_storage_is_told_once_and_play_goes_on() {
    let mut sim = open(fruit(), ONE_SWITCH);
    for id in ["apple", "pear", "plum"] {
        sim.input(Input::SaveFailed);
        sim.scans_to(id);
    }
    assert_eq!(sim.heard().matches("not saving").count(), 1);
    assert_eq!(sim.chosen(), "apple pear plum");
}

#[test]
fn a_newer_profile_is_used_and_the_player_is_told_that_changes_will_not_last() {
    let newer = r#"{"version":2,"scheme":"one-switch"}"#;
    let mut sim = with(&[("profile", newer)], "");
    sim.scans_to("pause slower");
    assert_eq!((sim.profile().scan, sim.stored("profile").unwrap().as_str()), (3000, newer));
    assert!(sim.heard().contains("not saving"));
}

#[test]
fn a_backup_carries_the_profile_and_all_progress_to_another_device() {
    let mut sim =
        with(&[("progress.golf", r#"{"version":1,"old":1}"#), ("progress.rally", GOLF)], "");
    sim.input(Input::Backup(backup()));
    sim.clicks("continue");
    assert!(sim.take_effects().contains(&Effect::Restart));
    let later = Sim::visit(fruit().into(), "", sim.storage());
    assert_eq!((later.profile().scheme, later.profile().scan), (Scheme::TwoSwitch, 4000));
    assert_eq!(
        ["golf", "rally"].map(|game| later.stored(&format!("progress.{game}")).unwrap()),
        [GOLF; 2]
    );
}

#[test]
fn a_backup_restored_by_switch_keeps_the_profile_as_the_question_says() {
    let mut sim = open(fruit(), ONE_SWITCH);
    let profile = sim.stored("profile");
    sim.input(Input::Backup(backup()));
    assert!(sim.heard().contains("A switch keeps the settings"));
    sim.scans_to("continue");
    assert_eq!((sim.stored("profile"), sim.stored("progress.golf")), (profile, Some(GOLF.into())));
}

#[test]
fn a_backup_holds_and_replaces_only_the_current_players_records() {
    let players = ("players", r#"{"version":1,"current":"2","names":{"1":"Al","2":"Bo"}}"#);
    assert!(!export(with(&[players, ("progress.golf", GOLF)], "")).contains("holes"));
    let mut sim = with(&[players], "");
    sim.input(Input::Backup(backup()));
    sim.clicks("continue");
    assert_eq!(
        (sim.stored("progress.golf"), sim.stored("player2.progress.golf")),
        (None, Some(GOLF.into()))
    );
}

#[test]
fn a_backup_does_not_overwrite_a_newer_versions_progress() {
    let mut sim = with(&[("progress.golf", r#"{"version":2}"#)], "");
    sim.input(Input::Backup(backup()));
    sim.clicks("continue");
    assert_eq!(sim.stored("progress.golf").unwrap(), r#"{"version":2}"#);
}

#[test]
fn a_bad_backup_or_a_cancelled_one_changes_nothing() {
    let good = backup();
    let mut bad: Vec<String> = (0..good.len()).map(|length| good[..length].into()).collect();
    bad.extend([
        GOLF.into(),
        good.replace(GOLF, "7"),
        good.replacen(r#""version":2"#, r#""version":3"#, 1),
        good.replace(r#""profile":{"version":1"#, r#""profile":{"version":2"#),
        r#"{"version":1,"format":"curbcut-backup","records":{"players":{}}}"#.into(),
    ]);
    let mut sim = open(fruit(), ONE_SWITCH);
    let before = sim.storage();
    for file in bad {
        sim.input(Input::Backup(file.clone()));
        assert!(
            sim.screen() == "fruit" && sim.caption().starts_with("Nothing was changed"),
            "{file}"
        );
    }
    sim.input(Input::Backup(good));
    sim.scans_to("cancel");
    assert_eq!(sim.storage(), before);
}

#[test]
fn a_trial_that_a_late_backup_covers_still_goes_away() {
    let mut sim = open(fruit(), ONE_SWITCH);
    sim.scans_to("pause curbcut:mute");
    sim.input(Input::Backup(backup()));
    sim.wait(60_000);
    assert_eq!((sim.screen(), sim.setting::<bool>("muted")), ("paused", false));
}
