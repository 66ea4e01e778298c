//! The player's own collections.

use crate::support::*;
use curbcut::Action;
use curbcut::host::Effect;
use curbcut::testing::Player;

fn kept_files(sim: &mut Sim) -> Vec<Action> {
    let kept = |effect| match effect {
        Effect::KeepFile { name, bytes } => Some(Action::KeptFile { name, bytes }),
        _ => None,
    };
    sim.take_effects().into_iter().filter_map(kept).collect()
}

fn collections(sim: &Sim) -> Vec<&str> {
    let nodes = sim.view().panel.iter().flat_map(|panel| &panel.nodes);
    nodes.filter(|node| node.id.starts_with("collection:")).map(|node| &*node.label).collect()
}

#[test]
fn a_switch_player_is_warned_before_the_file_picker_opens() {
    let mut sim = open("scheme=one-switch");
    for (id, opens) in [("collections", false), ("import", false), ("continue", true)] {
        Player::OneSwitch.choose(&mut sim, id).unwrap();
        let effects = sim.take_effects();
        assert_eq!(effects.iter().any(|effect| matches!(effect, Effect::PickFile { .. })), opens);
    }
}

#[test]
fn a_good_file_opens_its_levels_and_is_there_with_its_progress_on_the_next_visit() {
    let mut sim = open("");
    import(&mut sim, "my_levels.sok", &format!("{ONE_PUSH}\n######\n#@$ .#\n######"));
    assert_eq!(sim.caption(), "2 levels loaded from my levels.");
    clicks(&mut sim, "level:1");
    walk(&mut sim, "r");

    let mut later = reopen(&sim, "");
    kept_files(&mut sim).into_iter().for_each(|file| later.send(file));
    assert_eq!(later.view().status, "my levels");
    assert_eq!(name(&later, "play"), "Continue, Level 2");
    assert_eq!(name(&later, "levels"), "Levels, 1 of 2 solved");
}

#[test]
fn a_refused_level_gets_its_number_line_and_cause_and_the_others_can_be_played() {
    let mut sim = open("");
    import(&mut sim, "mixed.xsb", &format!("{ONE_PUSH}\n#####\n#@$@#\n#####\n\n{ONE_PUSH}"));
    assert_eq!(
        sim.view().panel.as_ref().unwrap().text,
        "2 levels loaded from mixed. 1 level was refused."
    );
    let refusal = "Level 2, at line 5, cannot be played: it has 2 players, and needs just one.";
    assert_eq!(name(&sim, "refusal:0"), refusal);
    clicks(&mut sim, "refusal:0");
    assert_eq!(sim.caption(), refusal);
    clicks(&mut sim, "levels level:1");
    walk(&mut sim, "r");
    clicks(&mut sim, "next");
    assert_eq!(sim.view().status, "Level 3, 0 moves");
}

#[test]
fn a_file_with_nothing_to_play_is_refused_by_name_and_not_kept() {
    for text in ["", "Dear diary", "\0\u{1}\u{2}", &" ".repeat(16 * 1024 * 1024 + 1)] {
        let mut sim = open("");
        clicks(&mut sim, "collections");
        import(&mut sim, "notes.txt", text);
        assert!(sim.caption().starts_with("notes.txt: "), "{}", sim.caption());
        assert_eq!((kept_files(&mut sim), collections(&sim)), (vec![], vec!["Microban"]));
    }
}

#[test]
fn a_file_whose_every_level_is_refused_offers_no_levels() {
    let mut sim = open("");
    import(&mut sim, "bad.xsb", "#####\n#@$@#\n#####");
    assert_eq!(
        sim.view().panel.as_ref().unwrap().text,
        "No level could be loaded. 1 level was refused."
    );
    assert_eq!((kept_files(&mut sim), sim.node("levels")), (vec![], None));
}

#[test]
fn the_same_file_twice_is_one_collection_under_its_first_name() {
    let mut sim = open("");
    import(&mut sim, "mine.xsb", ONE_PUSH);
    import(&mut sim, "mine (1).xsb", ONE_PUSH);
    assert_eq!(sim.caption(), "1 level loaded from mine.");
    clicks(&mut sim, "back collections");
    assert_eq!((kept_files(&mut sim).len(), collections(&sim)), (1, vec!["Microban", "mine"]));
}

#[test]
fn a_title_stays_text_and_is_left_out_only_if_it_just_numbers_the_level() {
    for (title, said) in [
        ("<b>Bold</b> & {label}", "<b>Bold</b> & {label}. "),
        ("1st steps", "1st steps. "),
        ("1984", "1984. "),
        ("1 Easy", "Easy. "),
        ("1", ""),
        ("Level 1", ""),
    ] {
        let sim = playing(&format!("{ONE_PUSH}Title: {title}\n"), "");
        assert_eq!(sim.caption(), format!("Level 1. {said}Push the box onto the goal."));
    }
}

#[test]
fn removing_a_collection_asks_first_and_then_forgets_its_file() {
    let mut sim = open("");
    import(&mut sim, "mine.xsb", ONE_PUSH);
    let [Action::KeptFile { name, .. }] = &kept_files(&mut sim)[..] else { panic!("none kept") };
    clicks(&mut sim, "back collections remove cancel");
    assert_eq!(collections(&sim), ["Microban", "mine"]);
    clicks(&mut sim, "remove continue");
    assert_eq!((sim.caption(), collections(&sim)), ("mine was removed", vec!["Microban"]));
    assert!(sim.take_effects().contains(&Effect::ForgetFile { name: name.clone() }));
    assert_eq!(sim.node("remove"), None);
}

#[test]
fn a_locked_player_can_neither_import_nor_remove_what_everyone_shares() {
    let mut sim = open("");
    import(&mut sim, "shared.xsb", ONE_PUSH);
    sim.store_profile(r#"{"version":1,"settings-locked":true}"#);
    clicks(&mut sim, "main-menu collections");
    for id in ["remove", "import"] {
        clicks(&mut sim, id);
        assert_eq!(sim.view().screen, "curbcut:typing");
        clicks(&mut sim, "cancel");
    }
    assert_eq!(sim.kept_files().len(), 1);
}
