//! Orders, workers and production.

use crate::support::*;
use curbcut::map::{KindId, Spot};
use curbcut_island::kinds::*;
use curbcut_island::{Activity, DESIGNS, Good, ISLANDS, Island, Refusal, World};
use std::collections::BTreeSet;

fn kind_and_note(game: &Island, spot: Spot) -> (KindId, Option<KindId>) {
    let tile = world(game).tiles().get(spot).unwrap();
    (tile.kind(), tile.note())
}

/// A game at this goal, whose stores have been left to fill.
fn rich(goal: usize) -> Island {
    let mut game = at_goal(goal);
    run(&mut game, 1500);
    game
}

#[track_caller]
fn build(game: &mut Island, kind: KindId, site: Spot) {
    order(game, design(kind).id(), site);
    assert_eq!(kind_and_note(game, site), (kind, Some(BUILDING)));
    while kind_and_note(game, site).1 == Some(BUILDING) {
        run(game, 1);
    }
}

fn site(game: &Island, kind: KindId, island: u16) -> Spot {
    world(game).sites(design(kind), island).next().unwrap()
}

#[test]
fn a_worker_walks_to_a_marked_tree_and_fells_it_and_it_grows_back() {
    let mut game = begin(SEED);
    let tree = spots(world(&game), 0, TREE).next().unwrap();
    order(&mut game, "chop", tree);
    assert_eq!(kind_and_note(&game, tree), (TREE, Some(MARKED)));

    let mut activities = Vec::new();
    while world(&game).gains().is_empty() {
        run(&mut game, 1);
        let worker = world(&game).workers().iter().find(|it| it.activity != Activity::Resting);
        activities.push(worker.unwrap().activity);
    }
    assert_eq!((activities[0], activities.pop()), (Activity::Walking, Some(Activity::Felling)));
    let gain = world(&game).gains()[0];
    assert_eq!((gain.spot, gain.good, gain.amount), (tree, Good::Wood, 3));
    assert_eq!(kind_and_note(&game, tree), (SAPLING, None));

    run(&mut game, 120);
    assert_eq!(world(&game).progress(tree), Some(0.5));
    run(&mut game, 120);
    assert_eq!(kind_and_note(&game, tree), (TREE, None));
    assert!(!world(&game).is_under_way());
}

#[test]
fn an_unmarked_tree_is_left_standing() {
    let mut game = begin(SEED);
    let tree = spots(world(&game), 0, TREE).next().unwrap();
    order(&mut game, "chop", tree);
    run(&mut game, 3);
    order(&mut game, "chop", tree);
    run(&mut game, 60);
    assert_eq!((kind_and_note(&game, tree), world(&game).stock()[Good::Wood]), ((TREE, None), 0));
}

#[test]
fn there_are_twelve_buildings_in_four_categories() {
    let mut sim = open("new");
    sim.tap("b");
    let labels: Vec<_> =
        sim.view().panel.as_ref().unwrap().nodes.iter().map(|it| &it.label).collect();
    assert_eq!(labels[..4], ["Works", "Homes", "Food", "Sea"]);
    assert_eq!(DESIGNS.iter().map(|design| design.id()).collect::<BTreeSet<_>>().len(), 12);
}

#[test]
fn a_refused_order_gives_its_reason_and_changes_nothing() {
    let game = rich(5);
    let before = world(&game);
    let first = |island, kind| spots(before, island, kind).next().unwrap();
    let said = |refusal: Refusal| refusal.text(game.scene().words);
    let closed = "It takes a harbour to open this island";
    for (kind, spot, reason) in [
        (COTTAGE, first(0, TREE), "Needs clear grass"),
        (FARM, first(0, GRASS), "Needs fertile land"),
        (MINE, first(0, ROCK), "Goes on ore, which is on Skerry"),
        (MINE, first(1, ORE), closed),
        (COTTAGE, Spot::new(u32::MAX, 3), closed),
        (HARBOUR, first(0, SAND), "Not until goal 6"),
        (LONGHOUSE, first(0, GRASS), "You are short of 24 food"),
    ] {
        let mut after = before.clone();
        assert_eq!(said(after.build(design(kind), spot).unwrap_err()), reason);
        assert_eq!((after.stock(), after.tiles()), (before.stock(), before.tiles()));
    }
    assert_eq!(said(before.clone().chop(first(2, TREE)).unwrap_err()), closed);
    assert_eq!(said(before.clone().remove(ISLANDS[0].1).unwrap_err()), "No building here");
}

#[test]
fn removing_any_building_gives_back_its_price_and_its_ground() {
    let games = [rich(9), rich(11)];
    for design in &DESIGNS {
        let before = games.iter().map(world).find(|it| it.afford(design).is_ok()).unwrap();
        let spot = (0..3).find_map(|island| before.sites(design, island).next()).unwrap();
        let mut after = before.clone();
        after.build(design, spot).unwrap();
        assert_ne!(after.stock(), before.stock());
        after.remove(spot).unwrap();
        assert_eq!((after.stock(), after.tiles()), (before.stock(), before.tiles()));
    }
}

#[test]
fn a_workplace_makes_what_its_site_promises_and_the_best_site_twice_the_worst() {
    let mut game = rich(7);
    let (quarry, before) = (design(QUARRY), world(&game).clone());
    let mut sites: Vec<_> = before.sites(quarry, 1).collect();
    sites.sort_by_key(|&site| before.batch(quarry, site));
    assert_eq!([sites[0], sites[sites.len() - 1]].map(|it| before.batch(quarry, it)), [2, 5]);

    let best = sites[sites.len() - 1];
    build(&mut game, QUARRY, best);
    run(&mut game, 60);
    let mut made = 0;
    for _ in 0..60 {
        run(&mut game, 1);
        made += world(&game)
            .gains()
            .iter()
            .filter(|it| it.spot == best)
            .map(|it| it.amount)
            .sum::<u32>();
    }
    assert_eq!(made, 30);
}

#[test]
fn a_well_makes_room_in_the_homes_near_it_and_a_windmill_helps_the_farms() {
    let mut game = rich(11);
    let workers = world(&game).workers().len();
    let well = site(&game, WELL, 0);
    build(&mut game, WELL, well);
    assert!(world(&game).workers().len() > workers);

    let food = |world: &World| -> u32 {
        let farms = world.tiles().iter().filter(|(_, tile)| tile.kind() == FARM);
        farms.map(|(spot, _)| world.batch(design(FARM), spot)).sum()
    };
    let (before, windmill) = (food(world(&game)), site(&game, WINDMILL, 0));
    build(&mut game, WINDMILL, windmill);
    assert!(food(world(&game)) >= before + 2);
}

#[test]
fn a_workplace_with_no_worker_is_idle_until_a_home_is_built() {
    let mut game = at_goal(3);
    run(&mut game, 300);
    let (quarry, farm) = (site(&game, QUARRY, 0), site(&game, FARM, 0));
    build(&mut game, QUARRY, quarry);
    build(&mut game, FARM, farm);
    run(&mut game, 60);
    assert_eq!((kind_and_note(&game, farm).1, world(&game).stock()[Good::Food]), (Some(IDLE), 0));

    let cottage = site(&game, COTTAGE, 0);
    build(&mut game, COTTAGE, cottage);
    run(&mut game, 40);
    assert_eq!(kind_and_note(&game, farm).1, None);
    assert!(world(&game).stock()[Good::Food] > 0);
}

#[test]
fn each_harbour_opens_one_island_and_workers_sail_there() {
    let open = |game: &Island| [0, 1, 2].map(|island| world(game).is_open(island));
    assert_eq!(open(&at_goal(6)), [true, false, false]);
    assert_eq!(open(&at_goal(10)), [true, true, true]);
    let mut game = at_goal(7);
    assert_eq!(open(&game), [true, true, false]);
    follow_advice_until(&mut game, |world| world.standing(MINE) > 0);
    let is_sailing =
        |world: &World| world.workers().iter().any(|it| it.activity == Activity::Sailing);
    follow_advice_until(&mut game, is_sailing);
    assert!(world(&game).tiles().iter().any(|(_, tile)| tile.note() == Some(BUILDING)));
}

#[test]
fn a_game_left_alone_comes_to_rest_and_loses_nothing_that_its_goal_needs() {
    for goal in [2, 4, 6, 8, 9, 11, 12] {
        let mut game = at_goal(goal);
        for _ in 0..AGE {
            let before = world(&game).clone();
            if !before.is_under_way() {
                break;
            }
            run(&mut game, 1);
            let (price, after) = (before.goal_price(), world(&game));
            assert!(!before.stock().covers(price) || after.stock().covers(price), "goal {goal}");
            assert_eq!(after.workers().len(), before.workers().len());
        }
        assert!(!world(&game).is_under_way(), "goal {goal}");
    }
}

#[test]
fn the_game_ends_with_a_lighthouse_on_each_island() {
    let game = at_goal(13);
    assert_eq!([0, 1, 2].map(|island| spots(world(&game), island, LIGHTHOUSE).count()), [1, 1, 1]);
    assert_eq!((world(&game).goal(), world(&game).next_step()), (None, None));
}
