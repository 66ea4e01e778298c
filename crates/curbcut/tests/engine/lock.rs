//! What a locked player cannot do, and the carer's word.

use crate::classroom::*;
use crate::stage::*;
use crate::support::*;
use curbcut::host::{Effect, Input};
use curbcut::profile::Scheme;
use curbcut::{About, Button, Command, Screen};

const FREE: &str = r#""scheme": "direct""#;

/// Amy is current, and a carer has locked her and chosen the word.
fn locked_with_word() -> Sim {
    let mut sim = classroom(hub(), 1, FREE, FREE);
    sim.clicks("curbcut:carers curbcut:player.1 curbcut:lock");
    choose_word(&mut sim, WORD);
    sim.clicks("curbcut:back curbcut:back");
    assert!(sim.setting::<bool>("settings-locked"));
    sim
}

fn opens_with(sim: &Sim, word: &str) -> bool {
    let mut sim = visit(sim, "");
    sim.clicks("curbcut:carers");
    enter(&mut sim, word);
    sim.screen() == "carers"
}

#[test]
fn only_the_chosen_word_opens_and_it_is_not_shown_spoken_or_stored() {
    let mut sim = locked_with_word();
    assert!(opens_with(&sim, "tULIP") && !opens_with(&sim, "carer") && !opens_with(&sim, "open"));
    assert!(!format!("{:?}", sim.storage()).to_lowercase().contains("tulip"));

    sim.clicks("curbcut:carers");
    assert!(!format!("{:?}", sim.view()).to_lowercase().contains("tulip"));
    sim.start_afresh();
    touch(&mut sim, "typing.T typing.U typing.L typing.I typing.P");
    sim.tap("?");
    let field = sim.view().panel.clone().unwrap().field.unwrap();
    assert!(field.is_secret && !sim.heard().to_lowercase().contains("tul"));
}

#[test]
fn a_new_word_that_is_mistyped_locks_nobody_out() {
    let mut sim = classroom(hub(), 1, FREE, FREE);
    sim.clicks("curbcut:carers curbcut:player.1 curbcut:lock");
    enter(&mut sim, "tulop");
    enter(&mut sim, WORD);
    assert!(sim.caption().starts_with("The two were not the same"));
    assert!(!visit(&sim, "").setting::<bool>("settings-locked"));
    enter(&mut sim, WORD);
    enter(&mut sim, "tulip");
    assert!(visit(&sim, "").setting::<bool>("settings-locked") && opens_with(&sim, WORD));
}

#[test]
fn a_device_that_was_locked_before_there_was_a_word_opens_with_the_manuals() {
    for stage in [hub(), fruit().title_screen().into(), fruit().into()] {
        let is_hub = stage.about.id() == "hub";
        let mut sim = one_switch_with(stage, &format!(r#""version": 1, {LOCKED}"#));
        sim.clicks(if is_hub { "curbcut:carers" } else { "curbcut:players" });
        enter(&mut sim, "career");
        assert!(sim.caption().starts_with("That is not the word"));
        enter(&mut sim, "Carer");
        if !is_hub {
            sim.clicks("curbcut:carers");
        }
        sim.clicks("curbcut:player.1 curbcut:lock");
        assert!(!visit(&sim, "").setting::<bool>("settings-locked"));
    }
}

#[test]
fn the_manuals_way_round_a_forgotten_word_sets_a_new_one_and_loses_nothing() {
    let manual = include_str!("../../../../docs/carers.md");
    let section = manual.split("If you forget the word").nth(1).unwrap();
    let mut sim = locked_with_word();
    let others = |sim: &Sim| {
        sim.storage().into_iter().filter(|it| !it.0.starts_with("players")).collect::<Vec<_>>()
    };
    let before = others(&sim);
    sim.clicks("curbcut:carers");
    enter(&mut sim, section.split('`').nth(1).unwrap());
    choose_word(&mut sim, "daisy");
    assert_eq!((sim.screen(), others(&sim)), ("carers", before));
    assert!(opens_with(&sim, "daisy") && !opens_with(&sim, WORD));
}

#[test]
fn the_word_is_asked_for_again_once_the_carer_has_left_or_has_been_idle() {
    for is_idle in [false, true] {
        let mut sim = locked_with_word();
        sim.clicks("curbcut:carers");
        enter(&mut sim, WORD);
        sim.clicks("curbcut:player.2 curbcut:back curbcut:player.1 curbcut:back");
        if is_idle {
            sim.wait(120_000)
        } else {
            sim.clicks("curbcut:back")
        }
        assert_eq!(sim.screen(), "hub");
        sim.clicks("curbcut:carers");
        assert_eq!(sim.screen(), "typing");
    }
}

#[test]
fn the_question_for_the_word_is_left_by_a_switch_or_by_waiting() {
    for scheme in Scheme::NAMES.iter().filter(|&&name| name != "direct") {
        for presses in [false, true] {
            let mut sim = classroom(hub(), 1, &format!(r#""scheme": "{scheme}", {LOCKED}"#), FREE);
            sim.clicks("curbcut:carers");
            sim.wait(if presses { 5000 } else { 45_000 });
            if presses {
                sim.tap("Enter");
            }
            assert!(sim.screen() == "hub" && sim.view().scanning, "{scheme}");
        }
    }
}

#[test]
fn a_switch_that_sends_a_character_does_not_type_it_into_the_carers_field() {
    let amy = format!(r#""scheme": "one-switch", "bindings": [["Digit1", "select"]], {LOCKED}"#);
    let mut sim = classroom(hub(), 1, &amy, FREE);
    sim.clicks("curbcut:carers");
    let field = sim.view().panel.clone().unwrap().field.unwrap();
    assert!(!field.is_started_by("Digit1", "1") && field.is_started_by("Digit2", "2"));
}

#[test]
fn a_locked_player_cannot_become_another_nor_another_become_or_alter_them() {
    let ways = [
        (1, "curbcut:players"),
        (1, "curbcut:carers"),
        (2, "curbcut:players curbcut:player.1"),
        (2, "curbcut:players curbcut:carers"),
        (2, "curbcut:carers"),
        (2, "settings curbcut:more curbcut:carers"),
    ];
    for (current, ids) in ways {
        let mut sim = classroom(hub(), current, LOCKED, FREE);
        sim.clicks(ids);
        assert_eq!((restarts(&mut sim), sim.screen()), (false, "typing"), "{ids}");
    }
}

#[test]
fn the_word_is_typed_once_to_go_from_one_locked_player_to_another() {
    let mut sim = classroom(hub(), 1, LOCKED, LOCKED);
    sim.clicks("curbcut:players");
    enter(&mut sim, "carer");
    sim.clicks("curbcut:player.2");
    assert_eq!(visit(&sim, "").node("curbcut:players").unwrap().label, "Bo");
}

#[test]
fn locked_settings_say_why() {
    let mut sim = one_switch_with(fruit(), LOCKED);
    sim.scans_to("pause settings");
    assert_eq!((sim.screen(), sim.caption()), ("paused", "Ask your carer"));
}

#[test]
fn settings_that_were_open_close_when_the_lock_is_turned_on() {
    let mut sim = classroom(fruit(), 1, FREE, FREE);
    sim.clicks("settings curbcut:more curbcut:carers curbcut:player.1 curbcut:lock");
    choose_word(&mut sim, WORD);
    sim.clicks("curbcut:back curbcut:back");
    assert_eq!(sim.screen(), "fruit");
}

/// Presses Q until it has been found to be the switch, and kept.
fn find_q(sim: &mut Sim) {
    sim.wait(21_000);
    for _ in 0..100 {
        if sim.screen() == "switch-question" {
            break;
        }
        sim.tap("KeyQ");
        sim.wait(1000);
    }
    sim.tap("KeyQ");
    while sim.highlight() != Some("curbcut:keep") {
        assert!(sim.advance() && sim.screen() == "trial");
    }
    sim.tap("KeyQ");
}

#[test]
fn whatever_a_locked_player_changes_lasts_from_game_to_game_and_is_never_stored() {
    let narbe = |sim: &mut Sim| {
        sim.input(surroundings(|it| it.framed = true));
        let text = Some(r#"{"autoScan":true,"scanSpeedIndex":3}"#.into());
        sim.input(Input::Stored { key: "narbe-scan-settings".into(), text });
    };
    let first_run = |sim: &mut Sim| {
        sim.hold_for("Enter", 5500);
        sim.wait(1000);
        sim.tap("Enter");
    };
    type Change = fn(&mut Sim);
    let changes: [(&str, &str, Change); 6] = [
        ("direct", "", find_q),
        ("one-switch", "", |sim| sim.scans_to("pause slower")),
        ("direct", "", |sim| _ = sim.tap("m")),
        ("direct", "scheme=two-switch&scan=5000", |_| {}),
        ("direct", "", first_run),
        ("two-switch", "", narbe),
    ];
    for (index, (scheme, link, change)) in changes.into_iter().enumerate() {
        let stored = format!(r#"{{"version":1,"scheme":"{scheme}",{LOCKED}}}"#);
        let own = open_stored(fruit(), "", &stored).profile().clone();
        let mut sim = open_stored(fruit(), link, &stored);
        change(&mut sim);
        let changed = sim.profile().clone();
        assert_ne!(changed, own, "change {index} did nothing");
        for next in [hub(), fruit().into()] {
            sim.reload(next);
            assert_eq!(sim.profile(), &changed, "change {index}");
        }
        assert_eq!(sim.stored("profile"), Some(stored), "change {index}");
    }
}

#[test]
fn a_carers_change_wins_over_the_visits_but_hiding_a_game_keeps_the_switch() {
    let mut sim = classroom(hub(), 1, LOCKED, FREE);
    find_q(&mut sim);
    sim.clicks("curbcut:carers");
    enter(&mut sim, "carer");
    touch(&mut sim, "player.1 shown shown.game:golf back back back");
    assert_eq!((sim.profile().scheme, sim.node("game:golf")), (Scheme::OneSwitch, None));
    sim.clicks("curbcut:carers");
    enter(&mut sim, "carer");
    touch(&mut sim, "player.1 set-up way.direct back back back back");
    assert_eq!((sim.screen(), sim.profile().scheme), ("hub", Scheme::Direct));
}

#[test]
fn the_next_player_does_not_inherit_a_visits_changes() {
    let mut sim = classroom(hub(), 1, LOCKED, LOCKED);
    sim.tap("m");
    sim.clicks("curbcut:players");
    enter(&mut sim, "carer");
    sim.clicks("curbcut:player.2");
    sim.reload(hub());
    assert!(!sim.setting::<bool>("muted"));
}

#[test]
fn a_hidden_game_that_is_opened_by_its_address_goes_back_to_the_hub_and_says_why() {
    let hidden =
        format!(r#"{{"version":1,"scheme":"one-switch",{LOCKED},"hidden":["game:stage"]}}"#);
    let leaves = |sim: &mut Sim| sim.take_effects().contains(&Effect::Exit("../".into()));
    let mut in_play = open(fruit(), ONE_SWITCH);
    in_play.store_profile(&hidden);
    let at_start = open_stored(fruit(), "level=1", &hidden);
    assert_eq!(at_start.stored("last-game"), None);
    for mut sim in [in_play, at_start] {
        assert!(leaves(&mut sim) && sim.node("apple").is_none());
        sim.scans_to("exit");
        assert!(leaves(&mut sim));
        sim.reload(hub());
        assert!(sim.heard().contains("That game is hidden"));
    }
}

#[test]
fn a_hidden_command_has_no_key_no_button_and_no_place_in_actions() {
    let hidden = r#"{"version":1,"hidden":["undo","restart","curbcut:mute"]}"#;
    let mut sim = open_stored(puzzle(), "", hidden);
    for id in ["undo", "restart"] {
        assert!(sim.node(id).is_none());
        sim.click(id);
    }
    sim.taps("u z r m");
    sim.touch(Button::B);
    sim.clicks("actions");
    assert!(["undo", "restart", "curbcut:mute"].iter().all(|id| sim.node(id).is_none()));
    assert_eq!((sim.chosen().as_str(), sim.setting("muted")), ("", false));

    sim.tap("p");
    sim.store_profile(r#"{"version":1}"#);
    sim.tap("r");
    assert_eq!(sim.chosen(), "restart");
}

fn shelf() -> Stage {
    let remove = item("Remove").confirm("Really?").for_carers();
    let wipe = Command::new("wipe", "Wipe").key("x").for_carers();
    let mut stage =
        Stage::new(Screen::new("shelf", "Shelf").item(item("Play")).item(remove).command(wipe));
    stage.about = About::new("shelf", "Shelf").hub("../");
    stage
}

#[test]
fn a_games_item_for_carers_takes_the_word_once_anyone_is_locked() {
    let mut nobody = classroom(shelf(), 1, r#""scheme": "one-switch""#, FREE);
    nobody.scans_to("remove continue");
    assert_eq!(nobody.chosen(), "remove");

    for current in [1, 2] {
        let mut sim = classroom(shelf(), current, LOCKED, FREE);
        sim.tap("x");
        assert_eq!(sim.screen(), "typing");
        sim.clicks("cancel remove");
        enter(&mut sim, "carer");
        assert_eq!((sim.screen(), sim.chosen().as_str()), ("careful", ""));
        sim.clicks("continue remove");
        assert_eq!((sim.screen(), sim.chosen().as_str()), ("typing", "remove"));
    }

    let mut sim = classroom(shelf(), 1, &format!(r#""scheme": "one-switch", {LOCKED}"#), FREE);
    sim.scans_to("remove");
    assert_eq!((sim.screen(), sim.chosen().as_str()), ("shelf", ""));
}

#[test]
fn a_locked_player_cannot_load_a_backup_that_is_dropped_on_the_window() {
    let mut sim = classroom(hub(), 1, LOCKED, FREE);
    for way_in in [None, Some("curbcut:carers")] {
        way_in.inspect(|id| sim.clicks(id));
        sim.input(Input::Backup(include_str!("../samples/backup-2.json").into()));
        assert!(sim.screen() != "backup.load" && sim.caption() == "Ask your carer");
    }
}
