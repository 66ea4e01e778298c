//! Coming back, and starting again.

use crate::support::*;
use curbcut::testing::Player;
use curbcut::{Action, Game, Record};
use curbcut_adventure::Adventure;
use curbcut_adventure_story::{CHAPTERS, beats, words};

fn reload(sim: &Sim) -> Sim {
    Sim::with_storage(Adventure::default(), "continue", sim.storage())
}

#[test]
fn a_reload_after_any_beat_gives_the_same_screen_and_highlight() {
    let mut reader = Reader::new(Player::OneSwitch);
    for beat in beats().filter(|beat| beat.id != "stay") {
        reader.bring_about(beat);
        let (before, after) = (&reader.sim, reload(&reader.sim));
        assert_eq!(after.view(), before.view(), "after {}", beat.id);
        assert_eq!(after.highlight(), before.highlight(), "after {}", beat.id);
    }
}

#[test]
fn a_reload_keeps_the_line_and_the_thing_in_hand() {
    let mut reader = Reader::new(Player::Clicks);
    reader.play_until("show-ticket");
    for id in ["bag", "hold:ticket"] {
        reader.choose(id);
    }
    reader.sim = reload(&reader.sim);
    reader.choose("thing:conductor");
    reader.sim.wait(5000);
    reader.choose("curbcut:next");
    let sim = reload(&reader.sim);
    let line = sim.view().panel.as_ref().unwrap().line.as_ref().unwrap();
    assert_eq!((line.number, line.speaker.as_str()), (1, "Conductor"));
}

#[test]
fn starting_again_can_be_taken_back() {
    let mut reader = Reader::new(Player::Clicks);
    reader.play_until("light-brazier");
    for _ in 0..2 {
        reader.sim = Sim::with_storage(Adventure::default(), "new", reader.sim.storage());
    }
    assert_eq!(reader.sim.view().screen, "beat:wake");
    reader.listen();
    reader.choose("chapters");
    reader.choose("earlier");
    assert!(has(&reader.sim, "return-spectacles"));
}

#[test]
fn a_stored_game_opens_whole() {
    let mut game = Adventure::default();
    let saved: Record = include_str!("../samples/progress-1.json").parse().unwrap();
    game.load(&saved).unwrap();
    assert_eq!((game.scene().shot.id, game.scene().progress.has("take-kettle")), ("yard", true));
    assert_eq!(game.save(), Some(saved));
}

#[test]
fn damaged_progress_is_refused_with_its_cause() {
    for (now, cause) in [
        ("7", "\"now\" is not a list of one moment"),
        (r#"[{"place":"moon"}]"#, "the story has no place \"moon\""),
        (
            r#"[{"place":"yard","done":["thaw-gate"]}]"#,
            "\"thaw-gate\" cannot have happened by then",
        ),
    ] {
        let saved = format!(r#"{{"version":1,"now":{now}}}"#).parse().unwrap();
        assert_eq!(Adventure::default().load(&saved), Err(cause.into()));
    }
}

#[test]
fn a_tab_that_was_left_open_takes_up_the_other_ones_story() {
    let (mut left, mut played) = (Reader::new(Player::Clicks), Reader::new(Player::Clicks));
    played.play_until("light-brazier");
    let text = played.sim.game().save().map(|record| record.to_string());
    left.sim.input(curbcut::host::Input::Stored { key: "progress.adventure".into(), text });
    left.choose("hint");
    left.use_thing("kettle");
    assert!(has(&reload(&left.sim), "return-spectacles"));
}

#[test]
fn a_reload_keeps_whatever_is_open_and_whatever_ines_is_doing() {
    let mut reader = Reader::new(Player::Clicks);
    reader.play_until("ask-clock");
    let reloaded = |sim: &Sim| {
        let mut later = sim.clone();
        later.reload(Adventure::default());
        later
    };
    for id in ["bag", "back", "chapters", "main-menu", "chapters", "back", "play", "thing:porter"] {
        match id {
            "thing:porter" => reader.choose(id),
            _ => reader.sim.send(Action::Choose(id.into())),
        }
        reader.listen();
        assert_eq!(reloaded(&reader.sim).game().screen(), reader.sim.game().screen(), "{id}");
    }
    assert_eq!(reader.sim.view().screen, "talk:porter");
    reader.sim.send(Action::Choose("goodbye".into()));
    let way = CHAPTERS[1].places[0].things.iter().find(|it| it.leads_to.is_some()).unwrap();
    reader.choose(&format!("thing:{}", way.id));
    reader.sim = reloaded(&reader.sim);
    assert!(reader.sim.view().paused && reader.sim.game().scene().walk.is_some());
    reader.choose("continue");
    reader.listen();
    assert!(reader.sim.view().screen.starts_with("scene:yard"));
}

#[test]
fn a_player_who_comes_from_the_hub_hears_the_place_described() {
    let mut reader = Reader::new(Player::Clicks);
    reader.play_until("ask-clock");
    let mut later = Sim::visit(Adventure::default(), "continue", reader.sim.storage());
    assert!(heard(&mut later).contains(&CHAPTERS[1].places[0].description(&words())));
}

#[test]
fn an_address_that_no_longer_fits_the_story_opens_the_scene() {
    let reader = Reader::new(Player::Clicks);
    for link in ["bag", "talk=porter", "talk=lamp", "walk=moon", "continue=moon"] {
        let sim = Sim::with_storage(Adventure::default(), link, reader.sim.storage());
        assert_eq!(sim.view().screen, reader.sim.view().screen, "{link}");
    }
}

#[test]
fn a_chapter_asks_first_only_if_it_would_push_out_a_place_that_was_earned() {
    let mut reader = Reader::new(Player::Clicks);
    for is_asked in [false, true] {
        reader.play_until("read-address");
        reader.choose("chapters");
        reader.choose("chapter:1");
        assert_eq!(has(&reader.sim, "light-lamp"), is_asked);
        reader.listen();
    }
    reader.choose("continue");
    assert_eq!(reader.sim.view().screen, "beat:wake");
}

#[test]
fn a_link_to_a_new_game_never_drops_a_kept_one() {
    let mut reader = Reader::new(Player::Clicks);
    reader.play_until("light-brazier");
    reader.sim = Sim::with_storage(Adventure::default(), "new", reader.sim.storage());
    reader.listen();
    reader.play_until("return-spectacles");
    let before = reader.sim.game().save();
    let sim = Sim::with_storage(Adventure::default(), "new", reader.sim.storage());
    assert_eq!(sim.game().save(), before);
    assert!(sim.caption().contains("this story goes on"), "{}", sim.caption());
}

#[test]
fn escape_and_then_enter_changes_nothing() {
    let mut reader = Reader::new(Player::Clicks);
    reader.play_until("light-brazier");
    let before = (reader.sim.game().save(), reader.sim.view().screen.clone());
    reader.sim.tap("Escape");
    assert_eq!(reader.sim.view().screen, "chapters");
    reader.sim.tap("Enter");
    assert_eq!((reader.sim.game().save(), reader.sim.view().screen.clone()), before);
}
