//! Undo and Restart, from the pause menu.

use crate::support::*;
use curbcut::{Action, Game};
use curbcut_island::Step;
use curbcut_island::kinds::*;

#[test]
fn undo_takes_back_a_mark_but_not_a_felled_tree() {
    let mut sim = open("new");
    let tree = spots(world(sim.game()), 0, TREE).next().unwrap();
    sim.send(at("chop", tree));
    clicks(&mut sim, "pause undo");
    assert_eq!(world(sim.game()).tiles().get(tree).unwrap().note(), None);
    assert_eq!(sim.caption(), "The tree is unmarked");
    clicks(&mut sim, "pause undo");
    assert_eq!(sim.caption(), "Nothing to undo");

    sim.send(at("chop", tree));
    sim.wait(120_000);
    clicks(&mut sim, "pause undo");
    assert_eq!(sim.caption(), "That tree is already down");
}

#[test]
fn undo_cancels_a_building_or_its_removal_and_leaves_a_finished_one() {
    let mut game = begin(SEED);
    follow_advice_until(&mut game, |world| matches!(world.next_step(), Some(Step::Build(..))));
    let Some(Action::At { spot, .. }) = advised(world(&game)) else { panic!("no advice") };
    let stock = world(&game).stock();
    let (ground, build) =
        (world(&game).tiles().get(spot).unwrap().kind(), advised(world(&game)).unwrap());
    _ = game.act(build.clone());
    let building = world(&game).tiles().get(spot).unwrap().kind();
    choose(&mut game, "undo");
    assert_eq!(
        (world(&game).stock(), world(&game).tiles().get(spot).unwrap().kind()),
        (stock, ground)
    );

    _ = game.act(build);
    order(&mut game, "remove", spot);
    choose(&mut game, "undo");
    assert_eq!(world(&game).tiles().get(spot).unwrap().kind(), building);
    run(&mut game, 300);
    choose(&mut game, "undo");
    assert_eq!(world(&game).tiles().get(spot).unwrap().kind(), building);
}

#[test]
fn restart_asks_and_begins_the_same_islands_and_keeps_the_game() {
    let mut sim = host(&at_goal(3), "");
    let seed = world(sim.game()).seed();
    let goal = |sim: &Sim| world(sim.game()).goal().unwrap().number;
    clicks(&mut sim, "pause restart");
    assert_eq!(goal(&sim), 3);
    clicks(&mut sim, "continue");
    assert_eq!((goal(&sim), world(sim.game()).seed()), (1, seed));
    clicks(&mut sim, "pause main-menu previous");
    assert_eq!(goal(&sim), 3);
}

#[test]
fn a_falling_tree_can_be_captioned() {
    let stored = vec![("profile".into(), r#"{"sound-captions": true}"#.into())];
    let mut sim = Sim::with_storage(curbcut_island::Island::new(SEED), "new", stored);
    let trees: Vec<_> = spots(world(sim.game()), 0, TREE).take(2).collect();
    trees.into_iter().for_each(|tree| sim.send(at("chop", tree)));
    while !sim.caption().contains("[A tree falls]") {
        assert!(sim.advance() && sim.now() < 120_000, "{}", sim.caption());
    }
}
