//! Reloads, other tabs and damaged records.

use crate::support::*;
use curbcut::testing::{Hand, Player};
use curbcut::{Action, Game, Record};
use curbcut_golf::Golf;

#[test]
fn a_reload_in_mid_shot_resumes_there_paused() {
    let mut sim = clicking();
    go_to_hole(&mut sim, 6);
    click(&mut sim, &["line:bank", "power:hard"]);
    sim.wait(500);
    let mut later = reload(&mut sim.clone());
    later.wait(10_000);
    assert_eq!((screen(&later), ball(&later)), ("curbcut:paused", ball(&sim)));
    click(&mut later, &["continue"]);
    watch_the_roll(&mut later);
    watch_the_roll(&mut sim);
    assert_eq!((ball(&later), later.caption()), (ball(&sim), sim.caption()));
}

#[test]
fn every_moment_of_aimless_play_is_saved_whole() {
    let (mut sim, mut dice) = (clicking(), Dice(7));
    let mut seen = std::collections::BTreeSet::new();
    for step in 0..1500 {
        if step % 200 == 199 {
            import(&mut sim, "a.txt", if step % 400 == 199 { "Hole:\nT.O" } else { "?" });
        }
        let view = sim.view();
        let rows = view.placed.iter().flat_map(|row| row.children.get(step % 11));
        let nodes =
            view.panel.iter().flat_map(|panel| &panel.nodes).chain(rows).chain(&view.commands);
        let mut ids: Vec<String> = nodes.map(|node| node.id.clone()).collect();
        ids.retain(|id| {
            !["exit", "settings", "help"].contains(&id.as_str()) && !id.starts_with("rename")
        });
        ids.extend((step % 40 == 0).then(|| "main-menu".into()));
        seen.insert(view.screen.clone());
        sim.click(&ids[dice.below(ids.len())]);
        sim.wait(dice.below(8) as u64 * 1000);

        let mut loaded = Golf::default();
        loaded.load(&sim.game().save().unwrap().to_string().parse().unwrap()).unwrap();
        assert_eq!((loaded.screen(), loaded.save()), (sim.game().screen(), sim.game().save()));
    }
    seen.retain(|screen| !screen.starts_with("curbcut:"));
    assert_eq!(seen.len(), 14, "{seen:?}");
}

#[test]
fn another_tab_s_game_is_taken_up() {
    let (mut here, mut there) = (clicking(), clicking());
    import(&mut there, "Theirs.txt", "Hole:\nT.O");
    here.send(Action::SavedElsewhere(there.game().save().unwrap()));
    assert_eq!(here.game().screen(), there.game().screen());
}

#[test]
fn reset_forgets_scores_and_keeps_courses() {
    let mut sim = clicking();
    import(&mut sim, "Mine.txt", "Hole:\nT.O");
    click(&mut sim, &["start"]);
    finish_hole(&mut sim, &mut Hand::new(Player::Clicks));
    sim.send(Action::ResetProgress);
    let mut sim = reload(&mut sim);
    click(&mut sim, &["courses"]);
    assert_eq!(sim.node("course:2").unwrap().detail, "1 hole, par 2");
}

#[test]
fn a_damaged_record_is_refused_with_its_cause_and_an_odd_one_is_absorbed() {
    let load = |text: &str| {
        let mut game = Golf::default();
        game.load(&text.parse::<Record>().unwrap())
            .map(|()| screen(&Sim::open(game, "")).to_owned())
    };
    assert_eq!(load("{}"), Err("it has no version".into()));
    assert!(load(r#"{"version":1,"courses":{"1":"Hole:\nT"}}"#).unwrap_err().contains("no cup"));
    assert!(load(r#"{"version":1,"round":{"strokes":"x"}}"#).unwrap_err().contains("strokes"));
    assert_eq!(load(r#"{"version":1,"place":"editor","course":7,"hole":99}"#), Ok("title".into()));
    let odd = r#"{"version":1,"place":"round","round":{"scores":"1 1 1 1 1 1 1 1 1 1 1","strokes":"-32000 32000 5"}}"#;
    assert_eq!(load(odd), Ok("aim".into()));
}

#[test]
fn a_record_that_was_left_on_the_list_of_tools_opens_in_the_editor() {
    let record = r#"{"version":1,"place":"tools","course":1,"courses":{"1":"Hole:\nT.O"}}"#;
    let mut game = Golf::default();
    game.load(&record.parse().unwrap()).unwrap();
    assert_eq!(screen(&Sim::open(game, "")), "editor");
}

#[test]
fn the_first_version_s_record_still_loads() {
    let mut game = Golf::default();
    game.load(&include_str!("../samples/progress-1.json").parse().unwrap()).unwrap();
    assert_eq!(game.courses().last().unwrap().name, "Mine");
    assert_eq!(Sim::open(game, "").view().status, "Hole 2, par 3, 1 stroke");
}
