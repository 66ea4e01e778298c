//! Files that come from the player, and go to them.

use super::desk::{DIRECT, Desk, Home};
use super::games::*;
use crate::{CurbcutPlugin, Playing};
use bevy::prelude::*;
use curbcut::host::Effect;
use curbcut::testing::Sim;
use curbcut::{Action, Reply};
use curbcut_island::Island;
use std::path::PathBuf;

const TO_BACKUP: [&str; 3] = ["Settings", "More", "Backup"];
const LOAD: &str = "Load from a File";
const REPLACE: &str = "Replace Player 1";

fn drop_file(desk: &mut Desk, path_buf: PathBuf) {
    let window = desk.window();
    desk.send(FileDragAndDrop::DroppedFile { window, path_buf });
    desk.rest();
}

/// A browser's download is this text, as it is.
#[test]
fn an_island_from_a_browsers_backup_is_played_on() {
    let mut browser = Sim::open(Island::new(1), "seed=4242&scan=4000");
    for label in ["Settings", "More", "Backup", "Save to a File"] {
        browser.click(&browser.find(label).unwrap_or("settings".into()));
    }
    let Some(Effect::Download { name, text }) =
        browser.take_effects().into_iter().find(|it| matches!(it, Effect::Download { .. }))
    else {
        panic!("there was no backup")
    };
    let mut desk = Desk::open(CurbcutPlugin::game(|| Island::new(2)).parameters(DIRECT), |_| {});
    desk.home.write(&format!("downloads/{name}"), text);
    desk.choose(&TO_BACKUP);
    desk.choose(&[LOAD, REPLACE, "Continue"]);
    let scene = desk.world().resource::<Playing<Island>>().scene();
    assert_eq!((scene.in_play, scene.world.seed()), (true, 4242));
    assert!(desk.close().read("config/profile.json").contains(r#""scan":4000"#));
}

#[test]
fn a_saved_backup_replaces_no_earlier_one_and_the_latest_is_loaded() {
    let mut desk = bell(Home::new(), &DIRECT);
    for rings in [1, 2] {
        desk.world().resource_mut::<Rings>().0 = rings;
        desk.choose(&TO_BACKUP);
        desk.choose(&["Save to a File", "Back", "Back", "Back"]);
    }
    desk.choose(&["Ring the bell"]);
    desk.choose(&TO_BACKUP);
    desk.choose(&[LOAD, REPLACE]);
    assert_eq!((desk.rings(), desk.view().screen.as_str()), (2, "tower"));
    let files = std::fs::read_dir(desk.home.path("downloads")).unwrap();
    let mut texts = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
    assert!(texts.any(|text| text.contains(r#""rings":1"#)));
    desk.choose(&["Ring the bell"]);
    assert_eq!(bell(desk.close(), &[]).rings(), 3);
}

#[test]
fn with_no_backup_to_load_and_nowhere_to_save_one_the_rows_say_so() {
    let mut desk = bell(Home::new(), &DIRECT);
    desk.home.write("downloads", "a file, where the folder should be");
    desk.choose(&TO_BACKUP);
    desk.choose(&[LOAD]);
    assert!(desk.caption().starts_with("There is no backup in your downloads"));
    desk.choose(&["Save to a File"]);
    assert_eq!(desk.caption(), "The file could not be saved");
}

#[test]
fn a_dropped_file_that_is_no_backup_changes_nothing() {
    let mut desk = bell(Home::new(), &DIRECT);
    desk.tap(KeyCode::Enter);
    let paths = [desk.home.write("photo.png", b"\x89PNG\xff"), desk.home.path("missing")];
    let answers = paths.map(|path| {
        drop_file(&mut desk, path);
        desk.caption().split(':').next().unwrap().to_owned()
    });
    assert_eq!(answers, ["Nothing was changed", "That file could not be read"]);
    assert_eq!(desk.rings(), 1);
}

#[test]
fn a_game_that_asks_for_a_file_gets_the_next_that_is_dropped_cut_to_its_limit() {
    let mut desk = letters(&DIRECT);
    desk.answer(Reply::new().pick_file(3));
    assert_eq!(desk.caption(), "Drop the file on this window");
    let path = desk.home.write("levels.txt", "abcdefg");
    drop_file(&mut desk, path);
    assert_eq!(desk.actions(), [Action::File { name: "levels.txt".into(), bytes: b"abcd".into() }]);
}

#[test]
fn an_address_is_answered_and_not_followed() {
    let mut desk = letters(&DIRECT);
    desk.answer(Reply::new().open("/rules/"));
    assert_eq!(desk.caption(), "That opens only in a browser");
}
