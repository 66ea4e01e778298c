//! What is said, and when time passes.

use crate::support::*;
use curbcut::host::NodeKind;
use curbcut::testing::Player;
use curbcut::{Action, Game, Reply};
use curbcut_island::kinds::*;
use curbcut_island::{ISLANDS, Step};

fn is_news(reply: &Reply) -> bool {
    format!("{reply:?}").contains("News")
}

fn answer(sim: &mut Sim, key: &str) -> String {
    sim.tap(key);
    sim.caption().into()
}

#[test]
fn the_first_goal_leads_a_newcomer_from_step_to_step() {
    let mut sim = open("new");
    assert_eq!(
        answer(&mut sim, "o"),
        "Goal 1 of 12: Fell 3 trees. You have 0. Next: find trees, and chop 3."
    );
    assert_eq!(answer(&mut sim, "Shift+o"), "Tree. Next: chop this tree.");
    assert_eq!(answer(&mut sim, "c"), "Marked. 2 more to mark.");
    assert_eq!(answer(&mut sim, "c"), "Unmarked");
    for key in ["c", "w", "c", "w"] {
        sim.tap(key);
    }
    assert_eq!(answer(&mut sim, "c"), "Marked. Next: wait.");
    sim.wait(60_000);
    assert_eq!(
        sim.caption(),
        "The first timber is in. Goal 2 of 12: Build a woodcutter. Next: build a woodcutter. Choose Build, then Works."
    );
    assert_eq!(sim.view().status, "9 wood, 0 stone, 0 food, 2 workers, day 2");
}

#[test]
fn goal_says_what_is_short() {
    assert_eq!(
        answer(&mut host(&at_goal(3), ""), "o"),
        "Goal 3 of 12: House 4 workers. You have 2. Next: wait. For a cottage, you are short of 13 wood."
    );
}

#[test]
fn a_player_who_strays_to_a_closed_island_is_led_back() {
    let mut sim = host(&at_goal(2), "");
    sim.tap("n");
    assert!(answer(&mut sim, "o").ends_with(
        "Next, on Alder: build a woodcutter. To get there, choose More, then Next Island."
    ));
    assert!(answer(&mut sim, "Shift+o").starts_with("The place is on Alder."));
    sim.tap("Shift+n");
    assert!(
        answer(&mut sim, "Shift+o")
            .ends_with("Next, here: build a woodcutter. Choose Build, then Works.")
    );
    for key in ["b", "Enter", "Enter"] {
        sim.tap(key);
    }
    assert_eq!(
        answer(&mut sim, "Enter"),
        "Woodcutter ordered. It will make 30 wood a minute. Next: wait. First choose Done."
    );
    assert_eq!(sim.node("curbcut:map.wait").unwrap().kind, NodeKind::Button);
}

#[test]
fn once_no_more_can_be_paid_for_the_scan_goes_straight_to_done() {
    let mut sim = host(&at_goal(2), Player::OneSwitch.link());
    for id in
        ["show", "curbcut:map.build", "curbcut:map.category.0", "woodcutter", "curbcut:map.place"]
    {
        Player::OneSwitch.choose(&mut sim, id).unwrap();
    }
    assert_eq!(sim.highlight(), Some("curbcut:map.done"));
}

#[test]
fn goal_and_show_me_name_the_same_island_wherever_the_cursor_is() {
    let island_in = |reply: Reply, lead: &str| {
        let reply = format!("{reply:?}");
        ["Alder", "Skerry", "Barley"]
            .iter()
            .position(|name| reply.contains(&format!("{lead} {name}")))
    };
    let (mut game, mut crossings) = (at_goal(7), 0);
    while let Some(action) = advised(world(&game)) {
        if action != Action::Tick || world(&game).ticks().is_multiple_of(20) {
            for (_, keep) in ISLANDS {
                let named = island_in(game.act(at("goal", keep)), "Next, on");
                assert_eq!(island_in(game.act(at("show", keep)), "place is on"), named);
                crossings += u32::from(named.is_some());
            }
        }
        _ = game.act(action);
    }
    assert!(crossings > 0);
}

#[test]
fn a_click_on_a_building_shows_its_state_and_remove_asks_first() {
    let game = at_goal(9);
    let mut sim = host(&game, "");
    let mut click = |kind| {
        let mut all = (0..3).flat_map(|island| spots(world(&game), island, kind));
        let spot = all.next().unwrap();
        sim.click(&format!("curbcut:cell:{},{}", spot.x, spot.y));
        sim.caption().to_owned()
    };
    assert_eq!(click(COTTAGE), "Cottage. Housing 2.");
    assert_eq!(click(LIGHTHOUSE), "Lighthouse. Lights an island.");
    sim.tap("Delete");
    assert!(sim.view().panel.as_ref().unwrap().text.starts_with("Lighthouse. Remove it?"));
    clicks(&mut sim, "cancel");
    assert_eq!(world(sim.game()).standing(LIGHTHOUSE), 1);
    sim.tap("Delete");
    clicks(&mut sim, "continue");
    assert_eq!(world(sim.game()).standing(LIGHTHOUSE), 0);
}

#[test]
fn survey_and_remove_answer_for_the_tile() {
    let game = at_goal(5);
    let first = |island, kind| spots(world(&game), island, kind).next().unwrap();
    let mut sim = host(&game, "");
    for (id, spot, text) in [
        ("survey", first(0, TREE), "Felling it gives 3 wood. It grows back."),
        ("survey", first(0, COTTAGE), "Cottage, housing 2."),
        ("survey", first(0, WOODCUTTER), "Woodcutter, making 18 wood a minute."),
        ("survey", first(1, ORE), "A mine here would make 18 iron a minute, from 12 food."),
        ("survey", ISLANDS[0].1, "The keeps share one store of goods."),
        ("remove", first(0, QUARRY), "Quarry removed. You get back 16 wood."),
    ] {
        sim.send(at(id, spot));
        assert_eq!(sim.caption(), text);
        sim.wait(300);
    }
}

#[test]
fn time_stands_still_while_a_switch_player_chooses_and_passes_when_they_wait() {
    for player in [Player::OneSwitch, Player::TwoSwitch] {
        let mut sim = host(&at_goal(6), player.link());
        let before = sim.game().save();
        for id in ["goal", "curbcut:map.find", "curbcut:map.find.5", "curbcut:map.build"] {
            sim.wait(5 * 60_000);
            player.choose(&mut sim, id).unwrap();
        }
        assert!(world(sim.game()).is_under_way());
        assert_eq!(sim.game().save(), before);

        let mut sim = host(sim.game(), player.link());
        let ticks = world(sim.game()).ticks();
        player.choose(&mut sim, "curbcut:map.wait").unwrap();
        sim.wait(5 * 60_000);
        assert!((1..=60).contains(&(world(sim.game()).ticks() - ticks)));
    }
}

#[test]
fn an_idle_game_asks_for_no_ticks() {
    let mut sim = open("new");
    sim.wait(60_000);
    assert_eq!((sim.deadline(), world(sim.game()).ticks()), (None, 0));
}

#[test]
fn news_waits_for_a_player_who_is_busy_with_their_own_commands() {
    let mut game = at_goal(4);
    follow_advice_until(&mut game, |world| world.standing(QUARRY) > 0);
    let mut sim = host(&game, "speech=voice");
    sim.wait(9000);
    while world(sim.game()).goal().unwrap().number == 4 || sim.now() < 60_000 {
        for key in ["f", "s"] {
            sim.take_spoken();
            sim.tap(key);
            let heard = sim.take_spoken();
            assert!(heard.len() == 1 && heard[0].contains(", 16"), "{heard:?}");
        }
    }
    sim.wait(10_000);
    assert!(sim.take_spoken().contains(&"Quarry built.".into()));
}

#[test]
fn a_whole_game_has_under_two_pieces_of_news_a_minute() {
    let (mut game, mut news) = (begin(SEED), 0);
    while let Some(action) = advised(world(&game)) {
        let was_waiting = action == Action::Tick;
        let is_news = is_news(&game.act(action));
        let step = world(&game).next_step();
        let has_work = matches!(step, Some(Step::Build(..) | Step::Chop(_)));
        assert!(is_news || !(was_waiting && has_work), "{step:?} came unannounced");
        news += u32::from(is_news);
    }
    assert!(news < 2 * world(&game).ticks() / 60, "{news}");
}

#[test]
fn a_player_who_does_nothing_is_not_nagged() {
    let mut game = begin(SEED);
    while let Some(action) = advised(world(&game)) {
        let is_order = action != Action::Tick;
        _ = game.act(action);
        if is_order {
            let mut idle = game.clone();
            let news: Vec<_> = (0..600).map(|_| idle.act(Action::Tick)).filter(is_news).collect();
            assert!(news.len() <= 6, "{news:#?}");
        }
    }
}

#[test]
fn the_ending_is_told_once_and_play_goes_on() {
    let mut game = at_goal(12);
    follow_advice_until(&mut game, |world| world.standing(LIGHTHOUSE) == 3);
    let mut sim = host(&game, "speech=voice");
    sim.wait(5 * 60_000);
    assert!(sim.take_spoken().contains(&"The last lamp catches.".into()));
    clicks(&mut sim, "play");
    let ticks = world(sim.game()).ticks();
    sim.wait(60_000);
    assert!(world(sim.game()).ticks() > ticks && sim.game().scene().in_play);
    assert_eq!(answer(&mut sim, "o"), "All three lighthouses are lit. Build as you please.");
}
