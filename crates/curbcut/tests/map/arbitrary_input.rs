//! What must hold whatever is pressed, on a map that keeps changing.

use crate::isles::*;
use crate::support::*;
use curbcut::host::{Effect, Input};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use std::collections::BTreeSet;

/// Every key of the map's but those that cross to another island.
const KEYS: &str = "e s d f Shift+e Shift+f Shift+f Alt+f Ctrl+s h v Ctrl+v w Shift+w / g b c t q \
    Shift+q y r Ctrl+r 1 Ctrl+1 k + - ? Enter Enter Enter Enter Space Space Escape ArrowDown p";

#[derive(Clone, Debug)]
enum Step {
    Do(String),
    /// Picks among the nodes that are drawn at the time.
    Click(usize),
    Send(Input),
}

fn harmless_step() -> impl Strategy<Value = Step> {
    let on_a_tile = |order: &'static str| {
        (0..20, 0..7).prop_map(move |(x, y)| Step::Do(format!("game {order} {x} {y} {TREE}")))
    };
    prop_oneof![
        20 => select(KEYS.split(' ').collect::<Vec<_>>()).prop_map(|key| Step::Do(key.into())),
        2 => (1..21, 1..8).prop_map(|(x, y)| Step::Do(format!("tile {x},{y}"))),
        2 => prop_oneof![on_a_tile("plant"), on_a_tile("clear")],
        2 => select(vec!["wait 700", "wait 4000", "hold", "game news Rain", "type Oak"])
            .prop_map(|step| Step::Do(step.into())),
    ]
}

fn any_step() -> impl Strategy<Value = Step> {
    let order = |order: &'static str| {
        (1..21, 1..8).prop_map(move |(x, y)| Step::Do(format!("game {order} {x} {y}")))
    };
    let damaged = Input::Stored { key: "progress.isles.maps".into(), text: Some("{".into()) };
    let scheme =
        Input::Stored { key: "profile".into(), text: Some(r#"{"scheme": "one-switch"}"#.into()) };
    let inputs = vec![Input::Visible(false), Input::Visible(true), Input::Blur, damaged, scheme];
    prop_oneof![
        12 => harmless_step(),
        5 => (0..60_usize).prop_map(Step::Click),
        2 => prop_oneof![order("flood"), order("crop"), order("show"), order("rename")],
        1 => select(vec!["n", "Shift+n"]).prop_map(|key| Step::Do(key.into())),
        1 => select(inputs).prop_map(Step::Send),
    ]
}

fn drawn_ids(sim: &Sim) -> Vec<String> {
    let view = sim.view();
    let listed = view.panel.iter().flat_map(|panel| &panel.nodes);
    let nodes = flatten(listed.chain(&view.placed).chain(&view.commands).chain(&view.pause));
    nodes.into_iter().map(|node| node.id.clone()).collect()
}

fn take(sim: &mut Sim, step: Step) {
    match step {
        // Without a scan, a long hold of Enter asks anew how the player plays.
        Step::Do(step) if step == "hold" && !sim.view().scanning => {}
        Step::Do(step) => sim.does(&step),
        Step::Click(nth) => {
            let ids = drawn_ids(sim);
            sim.click(&ids[nth % ids.len()]);
        }
        Step::Send(input) => _ = sim.input(input),
    }
}

fn link() -> impl Strategy<Value = &'static str> {
    select(vec![VOICED, "speech=reader", ONE_SWITCH, TWO_SWITCHES])
}

proptest! {
    #![proptest_config(Config {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn the_cursor_leaves_its_island_only_when_it_is_asked_to(
        link in link(),
        steps in prop::collection::vec(harmless_step(), 1..60),
    ) {
        let mut sim = open(link);
        for step in steps {
            let is_tap = matches!(&step, Step::Do(step) if step.starts_with("tile"));
            take(&mut sim, step);
            // A tap on another island asks to go there too.
            if is_tap && ["Sandbank", "Speck"].iter().any(|name| sim.caption().contains(name)) {
                break;
            }
            let effects = sim.take_effects();
            let is_asked = |it: &Effect| matches!(it, Effect::Pulse(id) if id.ends_with("-region"));
            if effects.iter().any(is_asked) {
                break;
            }
            for effect in effects {
                if let Effect::Cursor(Some(cursor)) = effect {
                    prop_assert_eq!(sim.game().tiles.get(cursor.spot).unwrap().region(), Some(0));
                }
            }
        }
    }

    #[test]
    fn nothing_panics_no_id_is_drawn_twice_and_escape_leads_to_pause(
        link in link(),
        steps in prop::collection::vec(any_step(), 1..80),
    ) {
        let mut game = Isles::busy();
        // With a keep, most floods would be an author's mistake.
        game.regions[0].1 = None;
        let mut sim = open_game(game, link);
        for step in steps {
            take(&mut sim, step);
            // Settings could give Escape another meaning.
            if sim.screen() == "settings" {
                sim.does("Escape");
            }
            let ids = drawn_ids(&sim);
            prop_assert_eq!(ids.iter().collect::<BTreeSet<_>>().len(), ids.len(), "{:?}", ids);
            prop_assert!(sim.deadline().is_none_or(|deadline| deadline >= sim.now()));
        }
        let pauses = (0..12).any(|_| {
            // In text entry, Escape deletes.
            if sim.node("cancel").is_some() { sim.click("cancel") } else { sim.does("Escape") }
            sim.screen() == "paused"
        });
        prop_assert!(pauses, "stuck on {}", sim.screen());
    }
}
