//! Whose a backup is, what it holds, and how loading one is undone.

use crate::bell::*;
use crate::support::Playing;
use curbcut::host::Input;

const ADD: &str = "curbcut:backup.add";

fn bens_backup() -> String {
    let mut ben = device_of("Ben", 1000, 5);
    ben.clicks("import");
    save_backup(&mut ben).1
}

fn undo(tab: &mut Tab, which: &str) {
    assert!(restarts_after(tab, &format!("{BACKUP} curbcut:backup.{which} continue")));
}

#[test]
fn the_file_and_the_question_name_the_player_and_the_date() {
    let (name, text) = save_backup(&mut device_of("Zoë O'Neil/..", 1000, 0));
    assert_eq!(name, "curbcut-backup-Zoë-O-Neil-2026-03-01.json");
    let mut amira = device_of("Amira", 4000, 2);
    amira.input(Input::Backup(text));
    let question = "This is the backup of Zoë O'Neil/.., from 2026-03-01. \
                    It replaces the settings of Amira, and their progress in its games";
    assert!(amira.view().panel.as_ref().unwrap().words().1.starts_with(question));
    assert_eq!(amira.menu(), "Cancel | Replace Amira | Add as a New Player");
}

#[test]
fn a_load_brings_the_imported_files_says_so_and_can_be_undone_and_redone() {
    let mut tab = device_of("Amira", 4000, 2);
    assert!(load_backup(&mut tab, &bens_backup(), "continue"));
    assert!(tab.heard().contains("The backup is loaded for Amira"));
    assert_eq!(scan_and_rings(&tab), (1000, 5));
    assert_eq!(tab.game().files, [("tune".into(), vec![0, 255, b'"'])]);

    tab.clicks("ring");
    let mut next_day = new_tab(&tab, "");
    assert!(!next_day.heard().contains("backup"));
    undo(&mut next_day, "undo");
    assert_eq!(scan_and_rings(&next_day), (4000, 2));
    undo(&mut next_day, "redo");
    assert_eq!(scan_and_rings(&next_day), (1000, 6));
}

#[test]
fn loading_the_same_backup_again_keeps_the_first_undo() {
    let mut tab = device_of("Amira", 4000, 2);
    (0..2).for_each(|_| assert!(load_backup(&mut tab, &bens_backup(), "continue")));
    undo(&mut tab, "undo");
    assert_eq!(scan_and_rings(&tab), (4000, 2));
}

#[test]
fn a_backup_is_added_as_a_new_player_under_a_name_of_their_own() {
    let mut tab = device_of("Amira", 4000, 2);
    for name in ["Ben", "Ben 2"] {
        assert!(load_backup(&mut tab, &bens_backup(), ADD));
        assert!(tab.heard().contains(&format!("{name} was added from the backup")));
        assert_eq!(scan_and_rings(&new_tab(&tab, &format!("player={name}"))), (1000, 5));
    }
    assert_eq!(scan_and_rings(&new_tab(&tab, "player=Amira")), (4000, 2));
    assert_eq!(tab.kept_files().len(), 1);
}

#[test]
fn a_switch_can_neither_add_a_player_nor_undo_its_way_to_other_settings() {
    let mut tab = new_tab(&device_of("Amira", 4000, 2), "scheme=one-switch");
    tab.input(Input::Backup(bens_backup()));
    tab.scans_to(ADD);
    assert_eq!(tab.caption(), "That is for a carer. A switch cannot do it.");

    let by_switch = bens_backup().replace(r#""direct""#, r#""one-switch""#);
    assert!(load_backup(&mut tab, &by_switch, "continue"));
    let before = tab.stored("profile");
    tab.scans_to(&format!("{BACKUP} curbcut:backup.undo continue"));
    assert_eq!(tab.caption(), "That is for a carer. A switch cannot do it.");
    assert_eq!(tab.stored("profile"), before);
}

#[test]
fn a_damaged_game_in_a_backup_costs_no_progress_however_often_it_is_loaded() {
    let damaged = |junk: &str| bens_backup().replace(r#""rings":5"#, junk);
    for opens_game_between in [true, false] {
        let mut tab = device_of("Amira", 4000, 2);
        for junk in [r#""x":1"#, r#""x":1"#, r#""x":2"#] {
            tab.reload(if opens_game_between { bell() } else { game("hub") });
            tab.input(Input::Backup(damaged(junk)));
            tab.clicks("continue");
        }
        tab.reload(bell());
        assert_eq!(tab.game().rings, 2);
        assert!(tab.heard().contains("its last good copy is being used"));
    }
}

#[test]
fn once_the_game_has_read_a_loaded_record_that_is_its_good_copy() {
    let mut tab = device_of("Amira", 4000, 2);
    load_backup(&mut tab, &bens_backup(), "continue");
    assert_eq!(tab.stored("progress.bell.good"), tab.stored("progress.bell"));
}

#[test]
fn neither_a_new_player_nor_a_backup_gets_the_round_that_was_open() {
    let starts: [fn(&mut Tab) -> bool; 3] = [
        |tab| add_player(tab, "Cy"),
        |tab| load_backup(tab, &bens_backup(), "continue"),
        |tab| load_backup(tab, &bens_backup(), ADD),
    ];
    for start in starts {
        let mut tab = device_of("Amira", 4000, 2);
        tab.clicks("climb");
        tab.reload(bell());
        assert!(tab.game().is_linked && start(&mut tab));
        assert!(!tab.game().is_linked);
    }
}

#[test]
fn the_deepest_record_and_a_file_past_the_limit_on_records_load_again() {
    let deep = format!("{}{}", r#"{"a":"#.repeat(79) + "1", "}".repeat(79));
    let mut tab = Tab::with_storage(bell(), "", vec![("progress.deep".into(), deep.clone())]);
    let large = vec![7; 25 * 1024 * 1024];
    tab.update(curbcut::Reply::new().keep_file("large", large.clone()));
    let (_, text) = save_backup(&mut tab);
    assert!(text.len() > 32 * 1024 * 1024);

    let mut other = device_of("Amira", 4000, 2);
    assert!(load_backup(&mut other, &text, "continue"));
    assert_eq!(other.stored("progress.deep"), Some(deep));
    assert!(other.game().files == [("large".into(), large)]);
}

#[test]
fn a_missing_record_is_replaced_by_its_good_copy_in_a_backup_too() {
    let mut stored = device_of("Amira", 4000, 2).storage();
    stored.retain(|(key, _)| key != "profile" && key != "progress.bell");
    let mut hub = Tab::with_storage(game("hub"), "", stored.clone());
    assert!(save_backup(&mut hub).1.contains(r#""progress.bell":{"version":1,"rings":2}"#));
    let mut tab = Tab::with_storage(bell(), "", stored);
    assert_eq!(scan_and_rings(&tab), (4000, 2));
    assert!(tab.heard().contains("its last good copy is being used"));
}

#[test]
fn reset_progress_erases_every_copy() {
    let mut tab = device_of("Amira", 4000, 77);
    load_backup(&mut tab, &bens_backup(), "continue");
    let mut stored = tab.storage();
    stored.push(("progress.bell.damaged".into(), r#"{"rings":77"#.into()));
    let mut tab = Tab::with_storage(bell(), "", stored);
    tab.clicks("settings curbcut:reset continue");
    let has_rings = |text: &str| text.contains(":77") || text.contains(r#""rings":5"#);
    assert!(!tab.storage().iter().any(|(_, text)| has_rings(text)), "{:?}", tab.storage());
}

#[test]
fn each_kind_of_bad_file_is_named_in_plain_words() {
    let good = bens_backup();
    let mut tab = device_of("Amira", 4000, 2);
    let before = tab.storage();
    for (file, cause) in [
        ("\u{89}PNG".into(), "that file is not a Curbcut backup"),
        (good[..good.len() / 2].into(), "it is damaged, or only part of it was copied"),
        (good.replace(r#""base64":""#, r#""base64":"?"#), "it is damaged"),
        (good.replace(r#""files""#, r#""fiels""#), "it is damaged"),
        (good.replacen(r#""version":2"#, r#""version":3"#, 1), "it is from a newer version"),
    ] {
        tab.input(Input::Backup(file));
        assert!(tab.caption().starts_with(&format!("Nothing was changed: {cause}")), "{cause}");
    }
    assert_eq!(tab.storage(), before);
}

#[test]
fn a_version_2_backup_is_read_whole() {
    let mut tab = device_of("Amira", 2000, 2);
    assert!(load_backup(&mut tab, include_str!("../samples/backup-2.json"), ADD));
    assert_eq!((scan_and_rings(&tab), tab.highlight()), ((4000, 7), Some("import")));
    assert_eq!(tab.node("curbcut:players").unwrap().label, "Zoë");
    assert_eq!(tab.game().files, [("tune".into(), b"Ding".into())]);
}
