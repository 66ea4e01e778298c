//! Crafts, and the stars at the end.

use crate::support::*;
use curbcut::testing::Player;
use curbcut::{Action, Game};
use curbcut_island::kinds::*;
use curbcut_island::{Craft, Good, Island, Step, World};

fn learn(game: &mut Island, craft: Craft) {
    _ = game.act(Action::Choose(craft.into()));
}

/// One game at its third goal, without this craft and with it.
fn without_and_with(craft: Craft) -> [Island; 2] {
    let dealt = |seed| {
        let mut game = begin(seed);
        follow_advice_until(&mut game, |world| world.offer().is_some());
        world(&game).offer().unwrap().contains(&craft).then_some(game)
    };
    let without = (0..100).find_map(dealt).expect("it is never in a first hand");
    let mut with = without.clone();
    learn(&mut with, craft);
    [without, with]
}

#[test]
fn each_craft_does_what_it_says() {
    use Craft::*;
    let measure =
        |craft, of: &dyn Fn(&World) -> u32| without_and_with(craft).map(|it| of(world(&it)));
    for (craft, kind, more) in [
        (Saws, WOODCUTTER, 12),
        (Wedges, QUARRY, 12),
        (Ploughs, FARM, 24),
        (Nets, FISHERY, 18),
        (Carts, MINE, 18),
        (Bellows, SMITHY, 12),
    ] {
        let site = curbcut_island::ISLANDS[0].1;
        let [before, after] = measure(craft, &|world| 6 * world.batch(design(kind), site));
        assert_eq!(after - before, more, "{craft:?}");
    }
    let price = |world: &World, kind| world.price(design(kind)).unwrap()[Good::Wood];
    assert_eq!(measure(Thrift, &|world| price(world, WOODCUTTER)), [16, 12]);
    assert_eq!(measure(Masonry, &|world| price(world, HARBOUR)), [50, 40]);
    assert_eq!(measure(Salvage, &|world| world.stock()[Good::Stone]), [0, 60]);

    let housed = without_and_with(Lofts).map(|mut game| {
        follow_advice_until(&mut game, |world| world.goal().unwrap().number == 4);
        world(&game).workers().len()
    });
    assert_eq!(housed, [4, 5]);
    let felled = without_and_with(Forestry).map(|mut game| {
        let tree = spots(world(&game), 0, TREE).next().unwrap();
        order(&mut game, "chop", tree);
        let gain =
            |world: &World| world.gains().iter().find(|it| it.spot == tree).map(|it| it.amount);
        follow_advice_until(&mut game, |world| gain(world).is_some());
        gain(world(&game))
    });
    assert_eq!(felled, [Some(3), Some(6)]);
    let [slow, quick] = without_and_with(Cranes).map(|mut game| {
        follow_advice_until(&mut game, |world| world.goal().unwrap().number == 4);
        world(&game).ticks()
    });
    assert_eq!(slow - quick, 6, "a cottage takes 12 ticks");
}

#[test]
fn any_crafts_leave_the_advice_sound_and_each_game_is_offered_all_twelve() {
    let mut first_hands = Vec::new();
    for seed in 0..12 {
        let (mut game, mut dice, mut offered) = (begin(seed), Dice(seed.into()), Vec::new());
        while !world(&game).is_finished() {
            follow_advice_until(&mut game, |world| world.offer().is_some() || world.is_finished());
            let Some(hand) = world(&game).offer() else { break };
            offered.extend(hand.map(String::from));
            learn(&mut game, dice.pick(hand).unwrap());
            let mut reloaded = Island::new(0);
            reloaded.load(&game.save().unwrap()).unwrap();
            assert_eq!(reloaded.save(), game.save());
        }
        first_hands.push(offered[..3].to_vec());
        offered.sort_unstable();
        offered.dedup();
        assert_eq!((offered.len(), world(&game).crafts().len()), (12, 4));
    }
    first_hands.sort();
    first_hands.dedup();
    assert!(first_hands.len() >= 10, "{first_hands:?}");
}

#[test]
fn a_craft_that_is_not_on_offer_is_refused() {
    let [mut game, _] = without_and_with(Craft::Salvage);
    learn(&mut game, Craft::Salvage);
    let before = game.save();
    learn(&mut game, Craft::Salvage);
    assert_eq!(game.save(), before);
}

#[test]
fn one_switch_hears_of_the_offer_and_can_leave_it_or_take_it() {
    let mut game = at_goal(2);
    follow_advice_until(&mut game, |world| world.next_step() == Some(Step::Wait));
    let mut sim = host(&game, &format!("{}&speech=voice", Player::OneSwitch.link()));
    let choose = |sim: &mut Sim, ids: &str| {
        ids.split(' ').for_each(|id| _ = Player::OneSwitch.choose(sim, id).unwrap());
    };
    choose(&mut sim, "curbcut:map.wait");
    sim.wait(40_000);
    assert!(sim.take_spoken().join(" ").contains("choose More, then Crafts."));
    let craft = world(sim.game()).offer().unwrap()[1];
    choose(&mut sim, "curbcut:map.menu crafts back curbcut:map.menu crafts");
    sim.reload(Island::new(999));
    choose(&mut sim, &format!("{} continue", String::from(craft)));
    assert_eq!((world(sim.game()).crafts(), &*sim.view().screen), (&[craft][..], "play"));
    assert!(sim.node("crafts").is_none());
}

#[test]
fn the_ending_says_what_to_beat_and_only_a_sooner_finish_replaces_the_best() {
    let mut game = at_goal(13);
    let day = world(&game).last_day().unwrap();
    let best = |game: &Island| game.save().unwrap().number::<u32>(&["bests", "steady"]);
    let sim = reopen(&host(&game, ""), "continue=ending");
    let verdict = format!("Day {day} earns one star. Finish by day 26 for another.");
    assert!(sim.view().panel.as_ref().unwrap().text.ends_with(&verdict));

    choose(&mut game, "restart");
    run(&mut game, 600);
    follow_advice_until(&mut game, World::is_finished);
    assert_eq!((world(&game).last_day(), best(&game)), (Some(day + 10), Some(day)));

    choose(&mut game, "restart");
    while !world(&game).is_finished() {
        follow_advice_until(&mut game, |world| world.offer().is_some() || world.is_finished());
        world(&game).offer().into_iter().for_each(|hand| learn(&mut game, hand[0]));
    }
    assert!(best(&game) < Some(day) && best(&game) == world(&game).last_day());
}
