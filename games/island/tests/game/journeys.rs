//! Whole games, from the title screen to the ending. Run with `--nocapture` for what they cost.

use crate::expert::Expert;
use crate::listener::Listener;
use crate::support::*;
use curbcut::map::KindId;
use curbcut::testing::Player;
use curbcut::{Action, Game};
use curbcut_island::kinds::*;
use curbcut_island::{Craft, Difficulty, Island};

/// The quickest order of building that a search over orders found for [`SEED`].
#[rustfmt::skip]
const QUICKEST: &[KindId] = &[
    COTTAGE, QUARRY, COTTAGE, WOODCUTTER, COTTAGE, QUARRY, WELL, FISHERY, FISHERY, HARBOUR,
    WOODCUTTER, LONGHOUSE, MINE, QUARRY, SMITHY, QUARRY, FISHERY, SMITHY, COTTAGE, LIGHTHOUSE, FARM,
    WOODCUTTER, WOODCUTTER, MINE, HARBOUR, LIGHTHOUSE,
];

fn play_by_ear(player: Player, seed: u32) {
    let mut listener = Listener::new(player, seed, "en");
    listener.play();
    let (presses, sim) = (listener.ears.presses, listener.ears.into_sim());
    assert!(world(sim.game()).is_finished());
    assert_eq!(sim.switch_questions(), 0);
    let (minutes, game_minutes) = (sim.now() as f32 / 60_000.0, world(sim.game()).ticks() / 60);
    println!(
        "{player:?}, seed {seed}: {presses} presses, {minutes:.1} min ({game_minutes} in the game)"
    );
}

#[test]
fn a_player_who_uses_only_what_is_spoken_finishes() {
    [SEED, 1, 2].into_iter().for_each(|seed| play_by_ear(Player::Keyboard, seed));
}

#[test]
fn so_does_one_with_a_single_switch_and_no_holds() {
    [SEED, 3, 4].into_iter().for_each(|seed| play_by_ear(Player::OneSwitch, seed));
}

#[test]
fn an_expert_who_keeps_the_starting_speed_needs_a_quarter_of_an_hour() {
    let (mut sim, mut expert, mut orders) = (open("new"), Expert(QUICKEST), 0);
    while !world(sim.game()).is_finished() {
        assert!(sim.now() < 30 * 60_000, "this is no expert");
        match expert.next(world(sim.game())) {
            Action::Tick => sim.wait(1000),
            order => {
                orders += 1;
                sim.send(order);
            }
        }
    }
    println!("Expert, seed {SEED}: {orders} orders, {:.1} min", sim.now() as f32 / 60_000.0);
    assert!(sim.now() >= 15 * 60_000);
}

/// The day on which the expert finishes, taking the crafts that have these places in each hand.
fn last_day(difficulty: Difficulty, picks: [usize; 4]) -> u32 {
    let (mut game, mut expert) = (Island::new(SEED), Expert(QUICKEST));
    (0..(difficulty as usize + 2) % 3).for_each(|_| choose(&mut game, "difficulty"));
    choose(&mut game, "new");
    while world(&game).last_day().is_none() {
        let world = world(&game);
        assert!(world.ticks() < AGE);
        let learn = |hand: [Craft; 3]| Action::Choose(hand[picks[world.crafts().len()]].into());
        let action = world.offer().map_or_else(|| expert.next(world), learn);
        _ = game.act(action);
    }
    world(&game).last_day().unwrap()
}

#[test]
fn the_choice_of_crafts_matters_and_three_stars_can_be_had_on_each_difficulty() {
    for difficulty in Difficulty::ALL {
        let days = [0, 1, 2].map(|pick| last_day(difficulty, [pick; 4]));
        println!("Expert, {difficulty:?}, with three sets of crafts: days {days:?}");
        let (least, most) = (*days.iter().min().unwrap(), *days.iter().max().unwrap());
        assert!(least < most && difficulty.stars(least) == 3, "{days:?}");
    }
}

#[test]
fn each_difficulty_takes_longer_than_the_one_before() {
    let ticks = [2, 0, 1].map(|changes| {
        let mut game = Island::new(SEED);
        (0..changes).for_each(|_| choose(&mut game, "difficulty"));
        _ = game.act(Action::Choose("new".into()));
        follow_advice_until(&mut game, |world| world.is_finished());
        let world = world(&game);
        println!("{:?}, by the advice alone: {} min", world.difficulty(), world.ticks() / 60);
        assert_eq!(world.difficulty().stars(world.last_day().unwrap()), 1);
        world.ticks()
    });
    assert!(ticks[0] < ticks[1] && ticks[1] < ticks[2] && ticks[2] < 60 * 60, "{ticks:?}");
}
