//! From the title to the start line.

use crate::support::*;
use curbcut::testing::Player;
use curbcut::{Action, Direction, Icon};
use curbcut_rally::Mode;

pub fn skip_talk(sim: &mut Sim) {
    while matches!(screen(sim), "welcome" | "briefing" | "farewell") {
        sim.tap("Enter");
    }
}

pub fn new_driver() -> Sim {
    let mut sim = open(Player::Keyboard, LISTED);
    clicks(&mut sim, "start file:1 ready-name");
    skip_talk(&mut sim);
    sim
}

#[test]
fn a_switch_player_is_named_in_one_press() {
    let sim = &mut open(Player::OneSwitch, LISTED);
    clicks(sim, "start file:2");
    let effort = Player::OneSwitch.choose(sim, "ready-name").unwrap();
    assert_eq!((effort.presses, sim.game().driver().unwrap().name.as_str()), (1, "Dash"));
}

#[test]
fn cancelling_a_name_comes_back_to_the_ready_one() {
    let sim = &mut open(Player::Keyboard, LISTED);
    clicks(sim, "start file:1 own-name cancel");
    assert_eq!(name(sim, "ready-name"), "Call Me Ace");
    sim.send(Action::Text { id: "name".into(), text: "<b>Zoë 山".into() });
    assert_eq!(reload(sim).game().driver().unwrap().name, "<b>Zoë 山");
}

#[test]
fn a_new_driver_is_in_cruise_and_told_why_a_stage_is_locked() {
    let sim = &mut new_driver();
    assert_eq!(sim.game().driver().unwrap().mode, Mode::Cruise);
    clicks(sim, "stage:10");
    assert_eq!((screen(sim), sim.caption()), ("stages", "Clear stage 9 first"));
}

#[test]
fn the_chosen_mode_is_the_next_runs() {
    let sim = &mut new_driver();
    clicks(sim, "modes mode:pro stage:1");
    skip_talk(sim);
    pick_lanes(sim, |_| 0);
    assert_eq!(screen(sim), "out");
    clicks(sim, "stages stage:2");
    assert_eq!(screen(sim), "stages");
}

#[test]
fn erasing_asks_first_and_spares_the_other_files() {
    let sim = &mut new_driver();
    clicks(sim, "pause back file:2 ready-name");
    skip_talk(sim);
    clicks(sim, "pause back erase erase:1 cancel back");
    assert!(name(sim, "file:1").contains("Ace"));
    clicks(sim, "erase erase:1 continue");
    let sim = &reload(sim);
    assert_eq!(name(sim, "file:1"), "File 1, New driver");
    assert_eq!(name(sim, "file:2"), "File 2, Dash, 0 of 10 stages, 0 gold");
}

#[test]
fn one_switch_can_leave_from_save_select() {
    let sim = &mut open(Player::OneSwitch, LISTED);
    clicks(sim, "start");
    Player::OneSwitch.choose(sim, "exit").unwrap();
    assert!(sim.take_transcript().contains("open ../?from=rally"));
}

#[test]
fn a_worse_run_keeps_the_earlier_medals_and_mode() {
    let sim = &mut new_driver();
    clicks(sim, "modes mode:rally stage:1");
    skip_talk(sim);
    pick_lanes(sim, |gate| [0, 2, 1, 0, 0, 2, 2, 1][gate]);
    await_score(sim);
    clicks(sim, "stages");
    assert_eq!(sim.highlight(), Some("stage:2"));
    clicks(sim, "modes mode:cruise stage:1");
    pick_lanes(sim, |_| 0);
    await_score(sim);
    clicks(sim, "stages");
    assert_eq!(name(sim, "stage:1"), "1 Clover Lane, Silver time, gold score, Rally");
}

#[test]
fn one_switch_picks_any_stage_from_its_page_in_two_presses() {
    let sim = &mut on_the_grid(Player::OneSwitch, LISTED, 0, "Cruise");
    sim.send(Action::Choose("stages".into()));
    assert!(sim.view().panel.as_ref().unwrap().paging.is_some());
    let presses = |number| {
        Player::OneSwitch.choose(&mut sim.clone(), &format!("stage:{number}")).unwrap().presses
    };
    assert_eq!((1..=10).map(presses).collect::<Vec<_>>(), [2, 2, 2, 2, 2, 2, 2, 2, 2, 1]);
}

#[test]
fn lanes_and_stages_are_told_apart_by_their_pictures() {
    let icons = |sim: &Sim, ids: [&str; 3]| ids.map(|id| sim.node(id).unwrap().icon.unwrap());
    let sim = &mut new_driver();
    clicks(sim, "stage:1");
    skip_talk(sim);
    next_gate(sim);
    let arrows = [Direction::Left, Direction::Up, Direction::Right].map(Icon::Arrow);
    assert_eq!(icons(sim, ["lane:0", "lane:1", "lane:2"]), arrows);
    pick_lanes(sim, |gate| [0, 2, 1, 0, 0, 2, 2, 1][gate]);
    await_score(sim);
    clicks(sim, "stages");
    assert_eq!(icons(sim, ["stage:1", "stage:2", "stage:3"]), [Icon::Star, Icon::Play, Icon::Lock]);
}

#[test]
fn pause_has_undo_and_restart() {
    let mut sim = on_the_grid(Player::Keyboard, LISTED, 0, "cruise");
    if screen(&sim) != PAUSED {
        clicks(&mut sim, "pause");
    }
    assert!(sim.node("undo").is_some() && sim.node("restart").is_some());
}

#[test]
fn the_beeps_of_the_count_can_be_captioned() {
    let mut sim = on_the_grid(Player::Keyboard, r#""sound-captions":true"#, 0, "cruise");
    if screen(&sim) == PAUSED {
        clicks(&mut sim, "continue");
    }
    until(&mut sim, |sim| sim.caption().ends_with("[Beep, 1]"));
}

#[test]
fn a_file_is_renamed_and_keeps_its_bests() {
    let sim = &mut on_the_grid(Player::Clicks, LISTED, 0, "Cruise");
    let bests = sim.game().driver().unwrap().bests;
    clicks(sim, "pause main-menu continue start rename rename:1");
    sim.type_text("Zoë");
    clicks(sim, "curbcut:done");
    assert_eq!(sim.caption(), "Ace is now Zoë");
    let later = reload(sim);
    let driver = later.game().driver().unwrap();
    assert_eq!((driver.name.as_str(), driver.bests), ("Zoë", bests));
}

#[test]
fn medals_are_named_after_the_count_and_the_stage_list_then_has_the_bests() {
    let sim = &mut on_the_grid(Player::Clicks, LISTED, 0, "Cruise");
    pick_lanes(sim, |_| 1);
    let names_medals = |sim: &Sim| format!("{:?}", sim.view().panel).contains("for score");
    assert!(!names_medals(sim) && !sim.take_spoken().concat().contains("for score"));
    await_score(sim);
    sim.wait(10_000);
    assert!(names_medals(sim) && sim.take_spoken().concat().contains("for score"));

    let best = sim.game().driver().unwrap().bests[0].unwrap();
    clicks(sim, "again pause actions stages continue");
    sim.input(curbcut::host::Input::Focus(Some("stage:1".into())));
    let shown = &sim.node("stage:1").unwrap().description;
    assert_eq!(
        *shown,
        format!("{}.{} seconds, {} points", best.time / 10, best.time % 10, best.score)
    );
}
