//! How far the checker goes, and what it says of that.

use crate::toy::*;
use curbcut::check::{Checker, html};
use curbcut::mechanics::Charge;
use curbcut::{Item, Record, Reply, Screen};

/// A thousand steps, with a summit at the top.
fn stairs() -> Toy {
    toy(
        |it| match it.score {
            1000 => Screen::new("summit", "Summit").item(item("Down")),
            step => Screen::new("stairs", "Stairs").status(step.to_string()).item(item("Up")),
        },
        |it, id| {
            it.score = if id == "up" { it.score + 1 } else { 0 };
            Reply::new()
        },
    )
}

#[test]
fn the_budget_is_counted_in_states_and_a_sample_is_called_one() {
    let mut seen = Vec::new();
    let report =
        Checker::new(stairs()).budget(25).run_with_progress(&mut |states| seen.push(states));
    assert_eq!((report.states, report.exhaustive), (25, false));
    assert_eq!(seen, (1..=25).collect::<Vec<_>>());
    assert!(report.to_string().starts_with("Toy: no findings in a sample of 25 states"));
    assert!(report.sampled[0].ends_with("Others were never reached."));
}

#[test]
fn a_game_says_which_states_are_the_same() {
    let report = Checker::new(stairs()).same_when(|it| (it.score % 4).to_string()).run();
    assert_eq!((report.states, report.exhaustive), (4, true), "{report}");
    assert!(report.proved[0].contains("the game's own key"));

    let stuck = Checker::new(stairs()).same_when(|it| it.score.min(3).to_string()).run();
    assert!(stuck.findings.is_empty() && !stuck.exhaustive, "{stuck}");
}

#[test]
fn a_route_or_a_saved_game_leads_to_what_is_too_deep_to_find() {
    let checker = || Checker::new(stairs()).budget(5).screens(["summit"]);
    assert_eq!(checker().run().findings.len(), 1);
    checker().route("", ["up"; 1000]).run().assert_passed();
    let mut saved = Record::new(1);
    saved.set(&["score"], 999);
    checker().route(saved, ["up"]).run().assert_passed();
}

#[test]
fn the_same_game_gets_the_same_report() {
    let [one, other] = [(); 2].map(|()| Checker::new(stairs()).budget(10).run());
    assert_eq!(one, other);
}

#[test]
fn each_item_has_its_cost_and_each_screen_its_ways_on() {
    let report = Checker::new(toy(|it| if it.room == 0 { hall() } else { cellar() }, silent)).run();
    let hall = &report.screens[0];
    let costs: Vec<_> = hall.costs.iter().map(|it| (&*it.id, it.presses, it.millis)).collect();
    assert_eq!(costs, [("knock", 1, 300), ("to:1", 1, 2800), ("pause", 1, 4800)]);
    assert_eq!(hall.leads_to[0], ("Go in".into(), "cellar".into()));
    let pages = ["paused", "settings", "trial", "keys", "section.appearance", "backup", "careful"];
    for page in pages.map(|page| format!("curbcut:{page}")) {
        assert!(report.screens.iter().any(|screen| screen.id == page), "{page}");
    }
}

#[test]
fn an_item_in_a_sub_list_costs_the_way_in_too() {
    let range =
        |_: &Toy| Screen::new("range", "Range").charge(Charge::new("bow").mark(50.0, item("Half")));
    let game = toy(range, silent);
    let report = Checker::new(game).run();
    let costs = &report.screens.iter().find(|screen| screen.id == "range").unwrap().costs;
    let inside = costs.iter().find(|cost| !cost.within.is_empty()).unwrap();
    let way_in = costs.iter().find(|cost| cost.label == inside.within).unwrap();
    assert!(inside.presses > way_in.presses && inside.millis > way_in.millis, "{costs:?}");
}

#[test]
fn the_graph_draws_ways_on_and_writes_ways_back() {
    let report = Checker::new(toy(|it| if it.room == 0 { hall() } else { cellar() }, silent)).run();
    let page = html(&[report]);
    assert!(page.matches("marker-end").count() == 1 && page.contains("↩ hall<title>Go up"));
}

#[test]
fn markup_in_a_game_stays_text_in_json_and_in_the_page() {
    const MARKUP: &str = "<img src=\"x\"> & co";
    let game = toy(
        |_| Screen::new(MARKUP, MARKUP).items(["a", "b"].map(|id| Item::new(id, MARKUP))),
        silent,
    );
    let report = Checker::new(game).run();
    let json: serde_json::Value = serde_json::from_str(&report.to_record().to_string()).unwrap();
    assert_eq!(
        (&json["game"], &json["states"], &json["exhaustive"]),
        (&"toy".into(), &1.into(), &true.into())
    );
    assert_eq!(
        (&json["findings"][0]["rule"], &json["findings"][0]["screen"]),
        (&"same-label".into(), &MARKUP.into())
    );
    let page = html(&[report]);
    assert!(!page.contains("<img") && page.contains("&lt;img src=&quot;x&quot;> &amp; co"));
}

#[test]
#[should_panic(expected = "Fix: Tell them apart")]
fn a_test_that_asserts_a_pass_fails_with_the_report() {
    let game =
        toy(|_| Screen::new("s", "S").items(["a", "b"].map(|id| Item::new(id, "Go"))), silent);
    Checker::new(game).run().assert_passed();
}
