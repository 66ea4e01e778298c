//! What AccessKit is given, and what it asks for; and the game's own voice and sounds.

use super::desk::{DIRECT, Desk, Home, ONE_SWITCH};
use super::games::*;
use crate::output::sound::Clip;
use crate::shell::Target;
use accesskit::{Action, ActionData, Role};
use bevy::a11y::AccessibilityNode;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use curbcut::{Cue, Reply, Sound};
use std::sync::atomic::Ordering;

fn focus(desk: &mut Desk) -> (Entity, accesskit::Node) {
    let entity = desk.world().resource::<InputFocus>().get().unwrap();
    (entity, desk.world().get::<AccessibilityNode>(entity).unwrap().0.clone())
}

/// By whichever means this platform has.
fn announced(desk: &mut Desk) -> String {
    desk.frames(4, 300);
    let mut nodes = desk.world().query::<&AccessibilityNode>();
    let live = nodes.iter(desk.world()).find(|node| node.live().is_some());
    let live = live.and_then(|node| node.value()).map(String::from);
    live.or(focus(desk).1.description().map(String::from)).unwrap_or_default()
}

#[test]
fn the_focus_is_on_the_highlight_and_has_its_bounds() {
    let mut desk = letters(&DIRECT);
    desk.tap(KeyCode::ArrowDown);
    let ((_, node), area) = (focus(&mut desk), desk.area(&Target::Node("b".into())).unwrap());
    assert_eq!((node.role(), node.label()), (Role::Button, Some("Letter b")));
    assert_eq!(
        node.bounds().map(|it| (it.x0 as f32, it.y1 as f32)),
        Some((area.min.x, area.max.y))
    );
}

#[test]
fn a_readers_focus_moves_the_highlight_and_its_click_chooses_once() {
    let mut desk = letters(&DIRECT);
    desk.request("Letter c", Action::Focus, None);
    assert_eq!((desk.highlight().map(String::from), desk.chosen()), (Some("c".into()), "".into()));
    desk.choose(&["Letter b"]);
    assert_eq!(desk.chosen(), "b");
}

#[test]
fn a_button_keeps_its_node_while_the_screen_changes_around_it() {
    let mut desk = bell(Home::new(), &DIRECT);
    let (before, _) = focus(&mut desk);
    desk.world().spawn(crate::Choice(curbcut::Item::new("new", "New")));
    desk.tap(KeyCode::Enter);
    assert_eq!(focus(&mut desk).0, before);
}

#[test]
fn a_dialog_hides_all_else_and_no_icon_is_a_nameless_image() {
    let mut desk = letters(&DIRECT);
    desk.choose(&["Pause"]);
    assert!(desk.find("Continue").is_some() && desk.find("Letter").is_none());
    let mut nodes = desk.world().query::<&AccessibilityNode>();
    let hidden: Vec<_> = nodes
        .iter(desk.world())
        .filter(|it| it.role() == Role::Image)
        .map(|it| it.is_hidden())
        .collect();
    assert!(hidden.len() > 5 && !hidden.contains(&false));
}

#[test]
fn the_same_message_twice_is_a_change_both_times() {
    let mut desk = letters(&DIRECT);
    assert_eq!(announced(&mut desk), "Letters. Letter a");
    let heard = [(); 2].map(|()| {
        desk.answer(Reply::new().say("Wall"));
        announced(&mut desk)
    });
    assert_eq!(heard, ["Wall", "Wall\u{a0}"]);
}

#[test]
fn a_reader_can_fill_the_text_field() {
    let mut desk = letters(&DIRECT);
    desk.answer(Reply::new().ask_for_text("name", "Name", "", 9));
    desk.request("Name", Action::SetValue, Some(ActionData::Value("Zoë".into())));
    desk.choose(&["Done"]);
    assert_eq!(desk.actions(), [curbcut::Action::Text { id: "name".into(), text: "Zoë".into() }]);
}

#[test]
fn without_a_synthesiser_the_games_words_go_to_the_reader() {
    let mut desk = bell(Home::new(), &["scheme=direct", "speech=voice"]);
    desk.wait(3000);
    desk.speaker.is_working.store(false, Ordering::Relaxed);
    desk.tap(KeyCode::Enter);
    assert_eq!(announced(&mut desk), "Ring 1");
}

#[test]
fn the_scan_goes_on_when_the_synthesiser_never_answers() {
    let mut desk = letters(&ONE_SWITCH);
    desk.speaker.news = std::sync::mpsc::channel().0;
    desk.answer(Reply::new().warn("Listen"));
    assert!((0..20).any(|_| {
        desk.wait(500);
        desk.highlight() == Some("c")
    }));
}

/// The channels and the length of each cue that is waiting for an output device.
fn cues(desk: &mut Desk) -> Vec<(u16, usize)> {
    use bevy::audio::{Decodable, Source};
    let mut players = desk.world().query::<&AudioPlayer<Clip>>();
    let (world, clips) = (desk.app.world(), desk.app.world().resource::<Assets<Clip>>());
    let decoders = players.iter(world).map(|player| clips.get(&player.0).unwrap().decoder());
    decoders.map(|decoder| (decoder.channels().get(), decoder.count())).collect()
}

#[test]
fn a_cue_is_played_whole_and_is_cleared_away_where_there_is_no_output() {
    let (mut desk, sound) = (letters(&DIRECT), Sound::from(Cue::Win).pan(-50));
    desk.answer(Reply::new().sound(sound.clone()));
    assert_eq!(cues(&mut desk), [(2, (sound.wav().len() - 44) / 2)]);
    desk.wait(3000);
    assert_eq!(cues(&mut desk), []);
}

#[test]
fn a_cue_follows_the_players_volume_and_wish_for_mono() {
    let [usual, changed] =
        [r#""mono": false"#, r#""mono": true, "effects-volume": 20"#].map(|it| {
            let home = Home::new();
            home.write("config/profile.json", format!(r#"{{"version": 1, {it}}}"#));
            let mut desk = bell(home, &[]);
            desk.answer(Reply::new().sound(Sound::from(Cue::Win).pan(-50)));
            let clips = desk.app.world().resource::<Assets<Clip>>();
            let loudest = clips.iter().flat_map(|(_, clip)| clip.clone()).fold(0.0, f32::max);
            (cues(&mut desk)[0].0, loudest)
        });
    assert_eq!((usual.0, changed.0), (2, 1));
    assert!(changed.1 < usual.1 / 2.0, "{usual:?} {changed:?}");
}

#[test]
fn a_sound_file_that_cannot_be_loaded_gives_way_to_its_cue() {
    let screen = curbcut::Screen::new("s", "S");
    let mut desk = bare(screen, &DIRECT, |app| _ = app.init_asset::<AudioSource>());
    desk.world()
        .write_message(crate::Answer(Reply::new().sound(Sound::file("none.ogg", Cue::Win))));
    // The asset server has threads of its own.
    while cues(&mut desk).is_empty() {
        desk.frame(0);
    }
    assert_eq!(cues(&mut desk).len(), 1);
}
