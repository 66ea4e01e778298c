//! Storage that fails or fills: nothing stored is lost, and nothing is claimed that did not happen.

use crate::bell::*;
use crate::support::Playing;
use curbcut::testing::Disk;

/// What somebody who opened a new tab would find.
#[derive(Clone, Debug, PartialEq)]
struct Stored {
    amy: (u32, u32),
    is_muted: bool,
    ben: Option<(u32, u32)>,
    has_cy: bool,
}

fn stored(tab: &Tab) -> Stored {
    let player = |name: &str| {
        let tab = new_tab(tab, &format!("player={name}"));
        (!tab.caption().contains("cannot be")).then_some(tab)
    };
    let amy = player("Amy").expect("Amy is still a player");
    assert!(!amy.caption().contains("set aside"));
    Stored {
        amy: scan_and_rings(&amy),
        is_muted: amy.setting("muted"),
        ben: player("Ben").as_ref().map(scan_and_rings),
        has_cy: player("Cy").is_some(),
    }
}

/// A visit by Amy, who has a scan of 4000 and two rings. Returns how many writes it asked for.
fn visit(disk: Disk, bens_backup: &str) -> usize {
    let mut tab = device_of("Amy", 4000, 2);
    tab.set_disk(disk);
    tab.take_effects();

    // Play goes on from one game to the next, stored or not.
    tab.reload(game("hub"));
    tab.tap("m");
    tab.reload(bell());
    tab.clicks("ring");
    tab.reload(game("hub"));
    tab.reload(bell());
    assert_eq!((scan_and_rings(&tab), tab.setting("muted")), ((4000, 3), true));
    let warnings =
        tab.effects().iter().filter(|it| format!("{it:?}").contains("Caption(\"This dev"));
    let (warnings, now) = (warnings.count(), stored(&tab));
    assert!([(4000, 2), (4000, 3)].contains(&now.amy));
    assert!(now.amy.1 == 3 && now.is_muted || warnings > 0, "it failed in silence");
    assert!(warnings <= 1, "it said so {warnings} times");

    tab.clicks("import");
    assert_eq!(tab.heard().contains("could not be stored"), tab.kept_files().is_empty());
    assert!(save_backup(&mut tab).1.contains(r#""rings":3"#));

    // Each of these is stored and announced, or refused aloud with nothing changed.
    let ask =
        |tab: &mut Tab, request: &dyn Fn(&mut Tab) -> bool, claim, change: fn(&mut Stored)| {
            tab.reload(bell());
            let (mut expected, files) = (stored(tab), tab.kept_files().to_vec());
            let in_play = scan_and_rings(tab);
            tab.take_effects();
            let is_done = request(tab);
            let heard = tab.heard();
            assert_eq!(heard.contains(claim), is_done, "{heard}");
            if is_done {
                change(&mut expected);
            } else {
                assert!(heard.contains("This device is full, or is not saving."), "{heard}");
                tab.reload(bell());
                assert_eq!((scan_and_rings(tab), tab.kept_files()), (in_play, &files[..]));
            }
            // What could not be stored earlier may have found room meanwhile.
            let mut now = stored(tab);
            if expected.amy == (4000, 2) && now.amy == (4000, 3) {
                now.amy = expected.amy;
            }
            assert_eq!(now, expected, "{claim}");
            is_done
        };
    let replace = |tab: &mut Tab| load_backup(tab, bens_backup, "continue");
    if ask(&mut tab, &replace, "is loaded", |it| (it.amy, it.is_muted) = ((1000, 5), false)) {
        assert!(tab.kept_files().iter().any(|file| file.name == "bens"));
        let undo =
            |tab: &mut Tab| restarts_after(tab, &format!("{BACKUP} curbcut:backup.undo continue"));
        if !ask(&mut tab, &undo, "is back", |it| (it.amy, it.is_muted) = ((4000, 3), true)) {
            let mut later = new_tab(&tab, "");
            assert!(undo(&mut later), "what the backup replaced is still kept");
            assert_eq!(scan_and_rings(&later), (4000, 3));
        }
    }
    let add = |tab: &mut Tab| load_backup(tab, bens_backup, "curbcut:backup.add");
    ask(&mut tab, &add, "Ben was added", |it| it.ben = Some((1000, 5)));
    ask(&mut tab, &|tab| add_player(tab, "Cy"), "Cy was added", |it| it.has_cy = true);
    tab.writes()
}

fn bens_backup() -> String {
    let mut ben = device_of("Ben", 1000, 5);
    ben.update(curbcut::Reply::new().keep_file("bens", vec![1]));
    save_backup(&mut ben).1
}

fn bytes_stored(tab: &Tab) -> usize {
    tab.storage().iter().map(|(_, text)| text.len()).sum()
}

#[test]
fn storage_fails_at_each_write_of_a_visit_in_turn() {
    let backup = bens_backup();
    let writes = visit(Disk::Working, &backup);
    assert!(writes > 25, "only {writes} writes");
    for disk in (0..writes).flat_map(|write| [Disk::FailsAt(write), Disk::FailsFrom(write)]) {
        println!("{disk:?}");
        visit(disk, &backup);
    }
}

#[test]
fn storage_fills_at_each_stage_of_a_visit() {
    let (backup, least) = (bens_backup(), bytes_stored(&device_of("Amy", 4000, 2)));
    for room in (0..12_000).step_by(150) {
        println!("{room} bytes of room");
        visit(Disk::Holds(least + room), &backup);
    }
}

#[test]
fn what_was_refused_is_stored_once_there_is_room_unless_another_tab_has_newer() {
    for (elsewhere, rings) in [(None, 3), (Some(r#"{"version":1,"rings":9}"#), 9)] {
        let mut tab = device_of("Amy", 4000, 2);
        tab.set_disk(Disk::FailsFrom(0));
        tab.clicks("ring");
        elsewhere.inspect(|progress| tab.store_progress(progress));
        tab.set_disk(Disk::Working);
        tab.reload(game("hub"));
        assert_eq!(new_tab(&tab, "").game().rings, rings);
    }
}

#[test]
fn progress_never_crowds_out_a_profile_or_a_new_player() {
    let large = format!(r#"{{"version":1,"log":"{}"}}"#, "x".repeat(5000));
    let mut stored = device_of("Amy", 4000, 2).storage();
    stored.extend(["progress.log", "progress.log.good"].map(|key| (key.into(), large.clone())));
    let mut tab = Tab::with_storage(bell(), "", stored);
    tab.set_disk(Disk::Holds(bytes_stored(&tab)));
    assert!(add_player(&mut tab, "Cy"));
    tab.tap("m");
    assert!(new_tab(&tab, "player=Cy").setting::<bool>("muted"));
    assert_eq!(tab.stored("progress.log"), Some(large));
}

#[test]
fn a_player_is_removed_from_a_full_device_and_a_name_that_is_not_stored_is_not_shown() {
    let mut tab = device_of("Amy", 4000, 2);
    add_player(&mut tab, "Cy");
    tab.set_disk(Disk::FailsFrom(0));
    tab.clicks(&format!("{CARERS} curbcut:player.2 curbcut:player.rename"));
    tab.type_text("Di");
    tab.clicks("curbcut:done");
    assert!(tab.caption().starts_with("The name was not changed"));
    tab.reload(bell());
    assert_eq!(tab.node("curbcut:players").unwrap().label, "Cy");

    tab.set_disk(Disk::Holds(0));
    assert!(restarts_after(
        &mut tab,
        &format!("{CARERS} curbcut:player.2 curbcut:player.remove continue")
    ));
    assert!(!stored(&tab).has_cy);
}

#[test]
fn a_change_of_player_that_cannot_be_stored_lasts_for_the_visit_and_is_told() {
    let mut tab = device_of("Amy", 4000, 2);
    add_player(&mut tab, "Cy");
    tab.set_disk(Disk::FailsFrom(0));
    tab.clicks("curbcut:players curbcut:player.1");
    tab.take_effects();
    tab.reload(bell());
    assert_eq!(tab.heard().matches("not saving").count(), 1);
    tab.reload(game("hub"));
    assert_eq!(tab.profile().scan, 4000);
    assert!(!tab.heard().contains("not saving"));
}
