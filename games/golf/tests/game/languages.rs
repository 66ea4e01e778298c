//! All that Golf says comes from its language file, and a change of language costs nothing.

use crate::support::*;
use curbcut::testing::{Hand, Player, assert_words_used};
use curbcut::{Action, Game};
use curbcut_golf::{Golf, Scene, words};

fn profile(language: &str) -> String {
    format!(
        r#"{{"version":1,"scheme":"direct","aiming":"list","charging":"list","speech":"voice",
        "sound-captions":true,"language":"{language}"}}"#
    )
}

fn in_made_up_language() -> Sim {
    Sim::with_storage(Golf::default(), "", vec![("profile".into(), profile("en-XA"))])
}

#[track_caller]
fn assert_translated(sim: &mut Sim) {
    let mut plain = sim.plain_words();
    // A file's extension.
    plain.retain(|word| word != "txt");
    assert!(plain.is_empty(), "{plain:?} on {}", screen(sim));
    sim.take_effects();
}

#[track_caller]
fn visit(sim: &mut Sim, ids: &str) {
    for id in ids.split_ascii_whitespace() {
        click(sim, &[id]);
        assert_translated(sim);
    }
}

#[test]
fn every_phrase_is_used() {
    let prefixes = "against-par distance bearing- course-garden difficulty- event- fault- hazard- \
        heading- hole- line- near- power- tile- tool-";
    assert_words_used(&words(), &["src"], &Vec::from_iter(prefixes.split(' ')));
}

#[test]
fn no_text_of_a_round_bypasses_the_file() {
    let mut sim = in_made_up_language();
    visit(&mut sim.clone(), "help");
    visit(&mut sim, "difficulty no-fail no-fail easy play");
    for hole in 1..=9 {
        visit(&mut sim.clone(), "pause actions curbcut:where");
        for difficulty in ["medium", "hard", "easy"] {
            let mut aside = sim.clone();
            aside.send(Action::Choose(difficulty.into()));
            aside.send(Action::Choose("play".into()));
            let lines = listed(&aside).iter().filter(|it| it.id.starts_with("line:"));
            for line in lines {
                let mut aside = aside.clone();
                visit(&mut aside, &format!("{} power:hard", line.id));
                watch_the_roll(&mut aside);
                assert_translated(&mut aside);
            }
        }
        finish_hole(&mut sim, &mut Hand::new(Player::Clicks));
        assert_translated(&mut sim);
        visit(&mut sim, if hole < 9 { "scores score:1 back next" } else { "scores" });
    }
    let Scene::Card(_, card) = sim.game().scene(None, None) else { panic!("no card is drawn") };
    assert!(card.rows.iter().chain([&card.name, &card.total]).all(|text| !text.is_ascii()));
}

#[test]
fn no_text_of_the_editor_or_the_lists_bypasses_the_file() {
    let mut sim = in_made_up_language();
    visit(&mut sim, "courses course:1 holes back copy hole:9 edit undo back practise back back");
    visit(&mut sim, "add-hole square:B4 square:J4 square:A1");
    for (tool, column) in "wall green sand water slope bank bumper tunnel tee cup"
        .split(' ')
        .zip("ABCDEFGHIJ".chars())
    {
        let square = format!("square:{column}2");
        visit(&mut sim, &format!("tool:{tool} {square} {square}"));
    }
    visit(&mut sim, "test undo back delete-hole continue back export rename-course cancel");
    visit(&mut sim, "delete-course continue new-course");
    for file in ["", "T", "Hole:\nT.x", "Hole:\nT", "Hole:\nT~O", "Hole:\nT.O\n.", "Hole:\nT.O"] {
        import(&mut sim, "é", file);
        assert_translated(&mut sim);
    }
}

#[test]
fn a_change_of_language_loses_nothing_and_leaves_nothing_in_the_old_one() {
    let (mut round, mut practice, mut refused) = (clicking(), clicking(), clicking());
    click(&mut round, &["play"]);
    finish_hole(&mut round, &mut Hand::new(Player::Clicks));
    click(&mut round, &["next"]);
    go_to_hole(&mut practice, 3);
    for sim in [&mut round, &mut practice] {
        let line = by_picture(sim);
        putt(sim, &line, "power:medium");
    }
    import(&mut refused, "é", "Hole: é\nT~O");

    for mut sim in [round, practice, refused] {
        let (saved, english) = (sim.game().save(), sim.game().screen());
        sim.take_effects();
        sim.store_profile(&profile("en-XA"));
        assert_eq!(sim.game().save(), saved);
        assert_ne!(sim.game().screen(), english);
        let mut later = in_made_up_language();
        later.send(Action::SavedElsewhere(saved.unwrap()));
        assert_eq!(later.game().screen(), sim.game().screen());
        assert_translated(&mut later);
        sim.store_profile(&profile("en"));
        assert_eq!(sim.game().screen(), english);
    }
}

#[test]
fn resetting_progress_keeps_the_language() {
    let mut sim = in_made_up_language();
    sim.send(Action::ResetProgress);
    assert_translated(&mut sim);
}

#[test]
fn a_translation_cannot_make_a_name_that_its_file_would_not_hold() {
    let long = "é".repeat(300);
    let file = format!(
        "name-copy = {long}\nhole-island = Île\n    Par: x\nhole-island-about = {long}\n\
         name-new-course = {long}\nname-new-hole = {long}"
    );
    let mut game = Golf::default();
    _ = game.act(Action::Language(words().with_translation("eo", file).translated("eo")));
    for id in ["courses", "course:1", "copy", "main-menu", "courses", "new-course"] {
        _ = game.act(Action::Choose(id.into()));
    }
    let mut later = Golf::default();
    later.load(&game.save().unwrap()).unwrap();
    assert!(later.courses().eq(game.courses()));
    let copy = later.courses().nth(1).unwrap();
    assert_eq!((&*copy.holes[0].name, &*copy.holes[8].name), ("Opening Putt", "Île Par: x"));
}

#[test]
fn a_record_that_has_a_refusal_as_text_opens_at_the_courses() {
    let mut game = Golf::default();
    game.load(&r#"{"version":1,"place":"refused","refusal":"No."}"#.parse().unwrap()).unwrap();
    assert_eq!(screen(&Sim::open(game, "")), "courses");
}
