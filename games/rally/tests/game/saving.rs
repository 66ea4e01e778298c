//! Reloads, other tabs and damaged saves.

use crate::menus::{new_driver, skip_talk};
use crate::support::*;
use curbcut::testing::Player;
use curbcut::{Action, Game, Record};
use curbcut_rally::Rally;

#[track_caller]
fn assert_round_trip(sim: &Sim) {
    let mut loaded = Rally::default();
    loaded.load(&sim.game().save().unwrap().to_string().parse().unwrap()).unwrap();
    assert_eq!(loaded.screen(), sim.game().screen());
}

fn loaded(json: &str) -> Result<Rally, String> {
    let mut game = Rally::default();
    game.load(&json.parse().unwrap()).map(|()| game)
}

#[test]
fn a_reload_in_mid_race_resumes_there_paused() {
    let sim = &mut on_the_grid(Player::Keyboard, MOVING, 2, "Rally");
    sim.wait(20_000);
    sim.hold_for("ArrowRight", 400);
    sim.wait(17_123);
    let before = race(sim).clone();
    let sim = &mut reload(sim);
    sim.wait(5000);
    assert_eq!((screen(sim), race(sim)), (PAUSED, &before));
    clicks(sim, "continue");
    until(sim, |sim| !sim.is_speaking());
    assert_eq!(race(sim), &before, "the car stands while the gate is called again");
    sim.wait(1000);
    assert!(race(sim).time() > before.time());
}

#[test]
fn every_screen_is_saved_whole() {
    let sim = &mut open(Player::Keyboard, LISTED);
    let visit = |sim: &mut Sim, ids: &str| {
        for id in ids.split(' ') {
            clicks(sim, id);
            assert_round_trip(sim);
        }
    };
    visit(sim, "start file:3 ready-name");
    skip_talk(sim);
    visit(sim, "pause back erase back file:3 modes mode:pro stage:1");
    skip_talk(sim);
    pick_lanes(sim, |_| 0);
    visit(sim, "pause actions replay pause back cruise");
    pick_lanes(sim, |_| 0);
    assert_round_trip(sim);
    await_score(sim);
    visit(sim, "stages replay");
}

#[test]
fn a_run_that_is_steered_all_the_way_is_saved_in_little_room() {
    let sim = &mut on_the_grid(Player::Keyboard, FAST, 9, "Cruise");
    while screen(sim) == "race" {
        sim.tap("ArrowLeft");
        sim.tap("ArrowRight");
    }
    let size = sim.game().save().unwrap().to_string().len();
    assert!(size < 4000, "{size}");
}

#[test]
fn another_tabs_progress_is_taken_up() {
    let (here, there) = (&mut open(Player::Keyboard, LISTED), new_driver());
    here.send(Action::SavedElsewhere(there.game().save().unwrap()));
    assert_eq!(screen(here), "stages");
    here.send(Action::SavedElsewhere(Record::new(1)));
    assert_eq!(screen(here), "stages");
}

#[test]
fn reset_progress_empties_every_file() {
    let sim = &mut new_driver();
    sim.send(Action::ResetProgress);
    assert_eq!(reload(sim).game().save(), Rally::default().save());
}

#[test]
fn a_record_that_is_no_save_is_refused_with_its_cause() {
    for (json, cause) in [
        (r#"{"version":7}"#, "its version is 7, and not 1"),
        (r#"{"version":1}"#, "it has no save files"),
        (r#"{"version":1,"files":[1]}"#, "its save files cannot be read"),
        (r#"{"version":1,"files":{"2":"x"}}"#, "its save file 2 cannot be read"),
    ] {
        assert_eq!(loaded(json).unwrap_err(), cause);
    }
}

#[test]
fn a_damaged_place_or_field_costs_no_medals() {
    let best = r#"{"Clover Lane":{"time":480,"score":9},"Salt Flats":{"time":-1}}"#;
    let file = format!(r#"{{"name":4,"mode":"x","best":{best},"last run":{{"inputs":"9é"}}}}"#);
    for place in [
        r#"{"screen":"race","stage":11,"inputs":""}"#,
        r#"{"screen":"race","stage":1,"inputs":"4294967295s4294967295s"}"#,
        r#"{"screen":"race","stage":1,"inputs":"12"}"#,
        r#"{"screen":"replay","tick":5}"#,
        r#"{"screen":"briefing","stage":0}"#,
        r#"{"screen":"name"}"#,
        "null",
    ] {
        let json = format!(r#"{{"version":1,"files":{{"1":{file}}},"file":0,"place":{place}}}"#);
        let game = loaded(&json).unwrap();
        assert_eq!(game.screen(), Rally::default().screen(), "{place}");
        assert_eq!(game.driver().unwrap().bests.iter().flatten().count(), 1);
    }
}

#[test]
fn a_save_that_was_cut_short_gives_way_to_the_last_good_copy() {
    let mut storage = new_driver().storage();
    let (_, text) = storage.iter_mut().find(|(key, _)| key == PROGRESS).unwrap();
    text.truncate(30);
    let sim = Sim::with_storage(Rally::default(), "", storage);
    assert_eq!(sim.game().driver().unwrap().name, "Ace");
}

#[test]
fn progress_of_version_1_opens_whole() {
    let sample = include_str!("../samples/progress-1.json").trim_end();
    assert_eq!(loaded(sample).unwrap().save().unwrap().to_string(), sample);
}

#[test]
fn a_backup_that_the_game_cannot_read_costs_none_of_its_progress() {
    let sample = include_str!("../samples/progress-1.json").trim_end();
    let mut sim = Sim::with_storage(Rally::default(), "", vec![(PROGRESS.into(), sample.into())]);
    let records = r#"{"profile": {"version": 1}, "progress.rally": {"version": 1, "files": 7}}"#;
    let backup = format!(r#"{{"format": "curbcut-backup", "version": 1, "records": {records}}}"#);
    sim.input(curbcut::host::Input::Backup(backup));
    sim.click("continue");
    let later = Sim::visit(Rally::default(), "", sim.storage());
    assert!(later.storage().iter().any(|(key, _)| key == "progress.rally.damaged"));
    assert_eq!(later.game().save().unwrap().to_string(), sample);
}
