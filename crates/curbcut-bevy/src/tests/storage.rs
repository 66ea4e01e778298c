//! The configuration folder.

use super::desk::{DIRECT, Desk, Home, ONE_SWITCH};
use super::games::*;
use bevy::prelude::*;
use curbcut::{Action, Reply, Screen};
use std::fs;

const PROGRESS: &str = "config/progress.bell.json";

/// A one-switch player has rung twice, and left.
fn played_home() -> Home {
    let mut desk = bell(Home::new(), &ONE_SWITCH);
    desk.choose(&["Ring the bell", "Ring the bell"]);
    desk.close()
}

fn file_names(home: &Home) -> Vec<String> {
    let entries = fs::read_dir(home.path("config")).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn the_profile_and_the_progress_outlast_the_program() {
    let home = played_home();
    let expected = ["place.bell", "profile.good", "profile", "progress.bell.good", "progress.bell"];
    assert_eq!(file_names(&home), expected.map(|key| format!("{key}.json")));
    let mut desk = bell(home, &[]);
    assert_eq!((desk.rings(), desk.view().mode.as_str()), (2, "One Switch"));
}

#[test]
fn progress_that_changes_with_no_action_is_stored_too() {
    let mut desk = bell(Home::new(), &DIRECT);
    desk.world().resource_mut::<Rings>().0 = 9;
    desk.frame(16);
    assert_eq!(bell(desk.close(), &[]).rings(), 9);
}

#[test]
fn a_torn_or_damaged_file_loses_nothing_and_is_set_aside() {
    for damaged in
        [&b""[..], br#"{"version":1,"ri"#, b"\0\0\0\0", b"\xff\xfe\x00", br#"{"version":1}"#]
    {
        let home = played_home();
        home.write(PROGRESS, damaged);
        let mut desk = bell(home, &[]);
        assert_eq!((desk.rings(), desk.times_told("last good copy")), (2, 1), "{damaged:?}");
        let kept = desk.close().read("config/progress.bell.damaged.json");
        assert!(kept.as_bytes() == damaged || !damaged.is_ascii(), "{kept:?}");
    }
}

#[test]
fn a_write_that_was_cut_short_leaves_the_last_file_in_force() {
    let home = played_home();
    home.write("config/progress.bell.json.77.draft", r#"{"version":1,"rings":3"#);
    let mut desk = bell(home, &[]);
    assert_eq!((desk.rings(), desk.times_told("damaged")), (2, 0));
}

#[test]
fn a_file_that_an_editor_saved_as_utf_16_is_read() {
    let (home, text) = (played_home(), "\u{feff}{\r\n \"version\": 1, \"rings\": 5\r\n}");
    home.write(PROGRESS, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(bell(home, &[]).rings(), 5);
}

#[test]
fn a_file_that_cannot_be_read_whole_is_never_replaced() {
    let home = played_home();
    fs::File::create(home.path(PROGRESS)).unwrap().set_len(40_000_000).unwrap();
    let mut desk = bell(home, &[]);
    desk.choose(&["Ring the bell"]);
    let mut desk = bell(desk.close(), &[]);
    assert_eq!(
        (desk.rings(), fs::metadata(desk.home.path(PROGRESS)).unwrap().len()),
        (3, 40_000_000)
    );
}

#[test]
fn with_a_folder_that_cannot_be_written_play_goes_on_and_the_player_is_told_once() {
    let home = Home::new();
    home.write("config", "a file, where the folder should be");
    let mut desk = bell(home, &DIRECT);
    for _ in 0..2 {
        desk.tap(KeyCode::Enter);
        desk.finish_writing();
    }
    assert_eq!((desk.rings(), desk.times_told("not saving")), (2, 1));
}

#[test]
fn what_another_program_stored_is_taken_up_when_the_window_is_returned_to() {
    let mut desk = bell(Home::new(), &DIRECT);
    desk.finish_writing();
    desk.home.write("config/profile.json", r#"{"version":1,"scheme":"two-switch"}"#);
    desk.home.write(PROGRESS, r#"{"version":1,"rings":40}"#);
    desk.focus_window(true);
    desk.rest();
    assert_eq!((desk.rings(), desk.view().mode.as_str()), (40, "Two Switches"));
}

#[test]
fn reset_progress_adds_the_resource_anew() {
    let home = played_home();
    let mut desk = Desk::open_in(home, bell_plugin(&[]), |app| {
        let count = |mut commands: Commands| _ = commands.spawn(Name::new("Level"));
        hang_bell(app).add_systems(Update, count.run_if(resource_added::<Rings>));
    });
    desk.choose(&["Settings", "Reset Progress", "Reset Progress"]);
    let mut names = desk.world().query::<&Name>();
    assert_eq!(names.iter(desk.world()).filter(|name| name.as_str() == "Level").count(), 2);
    assert_eq!(bell(desk.close(), &[]).rings(), 0);
}

#[test]
fn a_kept_file_comes_back_under_any_name_and_stays_in_the_folder() {
    let (name, bytes) = (String::from("../../Zoë's 100%.xsb"), vec![0, 255]);
    let mut desk = letters(&DIRECT);
    desk.answer(
        Reply::new().keep_file(&name, bytes.clone()).keep_file("gone", vec![1]).forget_file("gone"),
    );
    let plugin =
        crate::CurbcutPlugin::new(curbcut::About::new("bare", "Bare"), Screen::new("s", "S"));
    let mut desk = Desk::open_in(desk.close(), plugin, |app| {
        app.init_resource::<Log>().add_systems(Update, note);
    });
    assert_eq!(desk.actions(), [Action::KeptFile { name, bytes }]);
    assert_eq!(fs::read_dir(desk.home.path("")).unwrap().count(), 1);
}

/// Sets no id, keeps the names of the files that it gets, and forgets them.
#[derive(Default)]
struct Nameless(Vec<String>);

impl curbcut::Game for Nameless {
    fn screen(&self) -> Screen {
        Screen::new("s", "S")
    }

    fn act(&mut self, action: Action) -> Reply {
        let Action::KeptFile { name, .. } = action else { return Reply::new() };
        self.0.push(name.clone());
        Reply::new().forget_file(name).keep_file("new", vec![1])
    }

    fn save(&self) -> Option<curbcut::Record> {
        Some(curbcut::Record::new(1))
    }
}

#[test]
fn a_game_with_no_id_stores_under_its_programs_name_and_still_gets_shared_files() {
    let home = Home::new();
    fs::create_dir_all(home.path("config/game.files")).unwrap();
    home.write("config/game.files/old.kept", "old");
    let plugin = crate::CurbcutPlugin::game(Nameless::default).parameters(DIRECT);
    let mut desk = Desk::open_in(home, plugin, |_| {});
    assert_eq!(desk.world().resource::<crate::Playing<Nameless>>().0, ["old"]);

    let (home, program) = (desk.close(), std::env::current_exe().unwrap());
    let id = format!("game%28{}%29", program.file_stem().unwrap().display());
    assert!(home.path(&format!("config/place.{id}.json")).exists());
    assert!(home.path(&format!("config/{id}.files/new.kept")).exists());
    assert_eq!(fs::read_dir(home.path("config/game.files")).unwrap().count(), 0);
}

#[test]
fn a_maps_cursor_is_stored_as_the_program_closes() {
    let open = |home| {
        let island = crate::CurbcutPlugin::game(|| curbcut_island::Island::new(7));
        Desk::open_in(home, island.parameters(["scheme=direct", "continue"]), |_| {})
    };
    let cursor =
        |desk: &mut Desk| desk.world().resource::<crate::Frame>().cursor.clone().unwrap().spot;
    let mut desk = open(Home::new());
    let start = cursor(&mut desk);
    desk.key(KeyCode::ArrowRight, bevy::input::ButtonState::Pressed);
    desk.world().write_message(AppExit::Success);
    desk.frame(16);
    assert_eq!(cursor(&mut open(desk.close())), start.offset(1, 0));
}

#[test]
fn each_player_has_progress_of_their_own() {
    let home = played_home();
    home.write(
        "config/players.json",
        r#"{"version":1,"current":"2","names":{"1":"Ann","2":"Bo"}}"#,
    );
    let mut desk = bell(home, &DIRECT);
    desk.choose(&["Ring the bell"]);
    let rings_of_bo = desk.rings();
    desk.world().insert_resource(crate::CurrentScreen(Screen::new("title", "Bell").title_screen()));
    desk.rest();
    desk.choose(&["Bo", "Ann"]);
    assert_eq!((rings_of_bo, desk.rings(), desk.view().mode.as_str()), (1, 2, "One Switch"));
}

#[test]
fn a_new_player_does_not_follow_the_last_ones_link() {
    let screen =
        Screen::new("round", "Round").item(curbcut::Item::new("a", "A")).link("level", "7");
    let mut desk = bare(screen, &DIRECT, |_| {});
    desk.choose(&["Pause", "Settings", "More", "For Carers", "Add a Player", "A", "Done"]);
    desk.choose(&["Back"]);
    let player = desk.view().panel.as_ref().unwrap().nodes.iter().find(|node| node.label == "A");
    let player = player.unwrap().id.clone();
    let middle = desk.middle_of(&player);
    desk.click_at(middle, MouseButton::Left);
    desk.choose(&["Play as A"]);
    assert_eq!(desk.view().screen, "curbcut:first-run");
}
