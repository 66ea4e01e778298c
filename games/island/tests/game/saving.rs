//! Links, and games that outlast a visit.

use crate::support::*;
use curbcut::host::{Effect, Input};
use curbcut::{Action, Game, Record};
use curbcut_island::kinds::*;
use curbcut_island::{Difficulty, Good, Island, World};
use std::sync::LazyLock;

const KEY: &str = "progress.island";
const SAMPLE: &str = include_str!("../samples/progress-1.json");
const SAMPLE_2: &str = include_str!("../samples/progress-2.json");

fn stored(sim: &Sim, key: &str) -> String {
    sim.storage().into_iter().find(|(each, _)| each == key).unwrap().1
}

fn seed_and_goal(sim: &Sim) -> (u32, usize) {
    assert!(sim.game().scene().in_play);
    (world(sim.game()).seed(), world(sim.game()).goal().unwrap().number)
}

fn load(text: &str) -> Result<Island, String> {
    static BLANK: LazyLock<Island> = LazyLock::new(|| Island::new(0));
    let (mut record, mut game) = (Record::new(1), BLANK.clone());
    record.set(&["game"], text);
    game.load(&record)?;
    choose(&mut game, "play");
    Ok(game)
}

fn text(game: &Island) -> String {
    game.save().unwrap().text(&["game"]).unwrap().into()
}

#[test]
fn a_game_that_is_reloaded_at_any_stage_goes_just_as_one_that_is_not() {
    let (mut game, mut longest) = (begin(SEED), 0);
    while let Some(action) = advised(world(&game)) {
        // Seven shares no factor with the length of a batch, so every phase of one is met.
        if action == Action::Tick && !world(&game).ticks().is_multiple_of(7) {
            _ = game.act(action);
            continue;
        }
        let mut reloaded = load(&text(&game)).unwrap();
        assert_eq!(world(&reloaded).tiles(), world(&game).tiles());
        assert_eq!(reloaded.act(action.clone()), game.act(action));
        assert_eq!(text(&reloaded), text(&game));
        longest = longest.max(game.save().unwrap().to_string().len());
    }
    assert!(longest < 700, "a record of {longest} bytes is written on every tick");
}

#[test]
fn new_leaves_the_address_so_that_a_reload_resumes() {
    let mut sim = open("new&seed=12");
    let link =
        |effect| if let Effect::Link { name, value } = effect { Some((name, value)) } else { None };
    let links: Vec<_> = sim.take_effects().into_iter().filter_map(link).collect();
    let expected = [("new", None), ("seed", None), ("continue", Some(String::new()))];
    assert_eq!(links, expected.map(|(name, value)| (name.to_owned(), value)));
    assert_eq!(seed_and_goal(&reopen(&sim, "continue")), (12, 1));
}

#[test]
fn continue_with_nothing_to_continue_begins_a_game() {
    assert_eq!(seed_and_goal(&open("continue")), (SEED, 1));
}

#[test]
fn an_unasked_new_game_keeps_the_old_one_however_often_it_comes() {
    let mut sim = reopen(&host(&at_goal(6), ""), "new");
    assert!(sim.caption().contains("Your last game is kept"), "{}", sim.caption());
    for _ in 0..3 {
        assert_ne!(seed_and_goal(&sim).0, SEED);
        sim.send(advised(world(sim.game())).unwrap());
        sim.wait(3000);
        sim = reopen(&sim, "new");
    }
    clicks(&mut sim, "main-menu");
    assert_eq!(sim.node("previous").unwrap().detail, "Goal 6 of 12");
    clicks(&mut sim, "previous");
    assert_eq!(seed_and_goal(&sim), (SEED, 6));
}

#[test]
fn a_link_never_drops_either_of_two_games_that_have_been_played() {
    let mut sim = reopen(&host(&at_goal(6), ""), "new");
    while seed_and_goal(&sim).1 < 2 {
        sim.send(advised(world(sim.game())).unwrap_or(curbcut::Action::Tick));
    }
    for link in ["new", "seed=99", "seed=99&new"] {
        let later = reopen(&sim, link);
        assert_eq!(later.game().save(), sim.game().save(), "{link}");
        assert!(later.caption().contains("Two games are kept already"), "{}", later.caption());
    }
}

#[test]
fn a_seed_takes_up_the_game_on_those_islands_or_else_begins_one() {
    let sim = host(&at_goal(6), "");
    for link in ["seed=7", "seed=7&new", "new&seed=7"] {
        assert_eq!(seed_and_goal(&reopen(&sim, link)), (7, 6), "{link}");
    }
    for link in ["seed=8", "seed=8&new", "new&seed=8"] {
        let other = reopen(&sim, link);
        assert_eq!(seed_and_goal(&other), (8, 1), "{link}");
        assert_eq!(seed_and_goal(&reopen(&other, "seed=7")), (7, 6), "{link}");
    }
}

#[test]
fn a_link_to_no_seed_is_named_and_leaves_the_player_on_the_title_screen() {
    for value in ["-1", "4294967296", "two", ""] {
        let sim = open(&format!("seed={value}"));
        assert_eq!(
            sim.caption(),
            format!("There is no seed \"{value}\". They go from 0 to 4294967295.")
        );
        assert!(sim.view().title_screen);
    }
}

#[test]
fn new_game_asks_first_if_one_is_under_way_and_takes_the_chosen_difficulty() {
    let mut sim = reopen(&host(&at_goal(3), ""), "");
    clicks(&mut sim, "difficulty new cancel");
    assert_eq!(
        (world(sim.game()).seed(), world(sim.game()).difficulty()),
        (SEED, Difficulty::Steady)
    );
    clicks(&mut sim, "new continue");
    assert_eq!((seed_and_goal(&sim), world(sim.game()).difficulty()), ((999, 1), Difficulty::Hard));
}

#[test]
fn reset_progress_forgets_both_games() {
    let mut sim = reopen(&host(&at_goal(3), ""), "new");
    sim.send(Action::ResetProgress);
    let later = reopen(&sim, "");
    assert!(later.node("new").is_some() && later.node("play").or(later.node("previous")).is_none());
}

#[test]
fn two_tabs_leave_one_whole_world_or_the_other() {
    let one = host(&at_goal(7), "");
    let mut tabs = [reopen(&one, "seed=8"), one];
    for turn in 0..40 {
        let (now, other) = (turn % 2, 1 - turn % 2);
        let action = advised(world(tabs[now].game())).unwrap();
        tabs[now].send(action);
        let written = stored(&tabs[now], KEY);
        tabs[other].input(Input::Stored { key: KEY.into(), text: Some(written) });
        assert_eq!(text(reopen(&tabs[now], "continue").game()), text(tabs[now].game()));
    }
}

#[test]
fn damage_is_named() {
    let workers = "14 16 0 0,16 16 0 0";
    let whole =
        |plots: &str, marks: &str| format!("7 1 0 0 0;0 0 0 0 0;{plots};{marks};;{workers}");
    assert!(load(&whole("", "")).is_ok());
    for (text, cause) in [
        (String::new(), "it does not have eight parts"),
        (whole("", "").replace("7 1 0 0", "7 3 0 0"), "its difficulty is unknown"),
        (whole("", "").replace("7 1 0 0", "7 1 0 13"), "it is past the last goal"),
        (whole("", "").replace(";0 0", ";-1 0"), "its stock cannot be read"),
        (whole("", "").replace(";0 0", ";4294967295 0"), "its stock is impossibly large"),
        (whole("", "").replace("14 16", "14 62"), "a worker is off the map"),
        (whole("15 16 5 1 0", ""), "a building's kind is unknown"),
        (whole("15 15 10 1 0", ""), "its cottage at 15, 15 is impossible"),
        (whole("15 16 10 1 0", ""), "its workers do not match its homes"),
        (whole("", "") + ";0;", "one of its crafts was never on offer"),
        (whole("", "") + ";;1", "its last day is impossible"),
        (whole("", "15 16 0"), "one of its marked trees, at 15, 16, is impossible"),
    ] {
        assert_eq!(load(&text).err(), Some(format!("\"game\" is damaged: {cause}")));
    }
}

#[test]
fn a_save_with_any_number_changed_or_its_end_cut_off_is_refused_or_playable() {
    let sample: Record = SAMPLE_2.parse().unwrap();
    let whole = sample.text(&["game"]).unwrap();
    let pieces: Vec<_> = whole.split_inclusive([' ', ',', ';']).collect();
    let mut refused = 0;
    for (index, piece) in pieces.iter().enumerate() {
        let (before, after) = (pieces[..index].concat(), pieces[index + 1..].concat());
        let gap = piece.trim_start_matches(|it: char| it.is_ascii_digit());
        let changed = ["0", "12", "4294967295", "é"].map(|it| format!("{before}{it}{gap}{after}"));
        for text in changed.iter().chain([&before]) {
            let Ok(mut game) = load(text) else {
                refused += 1;
                continue;
            };
            for _ in 0..12 {
                _ = game.screen();
                _ = game.act(advised(world(&game)).unwrap_or(Action::Tick));
            }
            assert!(load(&self::text(&game)).is_ok(), "{text}");
        }
    }
    assert!(refused > 2 * pieces.len());
}

#[test]
fn a_damaged_save_is_set_aside_and_a_new_game_can_begin() {
    let damaged = r#"{"version":1,"game":12}"#;
    let sim = Sim::with_storage(Island::new(SEED), "continue", vec![(KEY.into(), damaged.into())]);
    assert_eq!(
        (stored(&sim, "progress.island.damaged"), seed_and_goal(&sim)),
        (damaged.into(), (SEED, 1))
    );
}

#[test]
fn the_stored_sample_of_version_1_opens_whole_and_can_be_finished() {
    let sim = Sim::with_storage(Island::new(0), "continue", vec![(KEY.into(), SAMPLE.into())]);
    assert_eq!(seed_and_goal(&sim), (7, 8));
    let mut game = sim.game().clone();
    let (old, new): (Record, _) = (SAMPLE.parse().unwrap(), game.save().unwrap());
    for field in ["game", "previous"] {
        assert_eq!(new.text(&[field]).unwrap(), format!("{};;", old.text(&[field]).unwrap()));
    }
    assert!(world(&game).offer().is_some(), "it is dealt the crafts that it has earned");
    assert!(world(&game).standing(SMITHY) > 0 && world(&game).stock()[Good::Stone] > 0);
    follow_advice_until(&mut game, World::is_finished);
}

#[test]
fn the_stored_sample_of_version_2_opens_whole() {
    let sim = Sim::with_storage(Island::new(0), "", vec![(KEY.into(), SAMPLE_2.into())]);
    assert_eq!(sim.game().save().unwrap(), SAMPLE_2.parse().unwrap());
    assert_eq!(world(sim.game()).crafts().len(), 2);
    assert_eq!(sim.node("difficulty").unwrap().detail, "Steady, best: day 24, two stars");
}

#[test]
fn a_tab_that_was_left_open_takes_up_the_other_ones_game_and_stands_still() {
    let mut here = host(&at_goal(4), "");
    let mut left = reopen(&here, "continue");
    let later = at_goal(6);
    for sim in [&mut here, &mut left] {
        sim.input(Input::Stored {
            key: "progress.island".into(),
            text: later.save().map(|it| it.to_string()),
        });
        sim.wait(10_000);
        assert_eq!(text(sim.game()), text(&later));
    }
    left.tap("ArrowUp");
    left.wait(3000);
    assert_eq!((seed_and_goal(&left).1, text(left.game()) == text(&later)), (6, false));
}

#[test]
fn a_wait_that_brings_nothing_ends_with_the_next_step() {
    let mut sim = host(&at_goal(4), "");
    for _ in 0..8 {
        sim.tap("t");
        sim.wait(12_000);
    }
    assert!(
        sim.caption().starts_with("Time has passed. Goal 4") && sim.caption().contains("Next"),
        "{}",
        sim.caption()
    );
}

#[test]
fn a_reload_keeps_the_ending_but_its_address_gives_nothing_away() {
    let mut game = begin(SEED);
    follow_advice_until(&mut game, |world| world.is_finished());
    let link = "continue=ending";
    let mut sim = reopen(&host(&game, ""), link);
    sim.reload(Island::new(999));
    assert_eq!(sim.view().screen, "ending");
    let visit = |game: &Island, link: &str| reopen(&host(game, ""), link).view().screen.clone();
    assert_eq!(visit(&game, "continue"), "play");
    assert_eq!(visit(&at_goal(2), link), "play");
}
