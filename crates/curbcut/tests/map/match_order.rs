//! Next Match and Previous Match, against a list of every tile that is simply sorted.

use crate::isles::*;
use crate::support::*;
use curbcut::map::{KindId, Spot, Tile, TileMap};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

#[derive(Clone, Debug)]
enum Step {
    Next,
    Previous,
    Find(KindId),
    Plant(u32, u32, KindId),
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        8 => Just(Step::Next),
        6 => Just(Step::Previous),
        1 => (TREE..=ROCK).prop_map(Step::Find),
        2 => (0..9_u32, 0..9_u32, TREE..=ROCK).prop_map(|(x, y, kind)| Step::Plant(x, y, kind)),
    ]
}

/// Two islands that are mingled with each other and with the sea, and a keep on the first.
fn game() -> impl Strategy<Value = Isles> {
    let tiles = [land(None), land(TREE), land(TREE), land(ROCK), land(TREE).in_region(1)];
    let tile = prop::sample::select([&tiles[..], &[Tile::new(SEA)]].concat());
    (1..10_u32, 1..10_u32, prop::collection::vec(tile, 81), 0..81_u32).prop_map(
        |(width, height, all, keep)| {
            let mut tiles = blank_tiles(width, height);
            let spot = |index: u32| Spot::new(index % width, index / width % height);
            all.into_iter().zip(0..).for_each(|(tile, at)| tiles.set(spot(at), tile).unwrap());
            tiles.set(spot(keep), land(TREE)).unwrap();
            let mut game = Isles::on(tiles);
            game.regions = vec![("Home", Some(spot(keep))), ("Away", None)];
            game
        },
    )
}

/// The square of the distance, then the bearing clockwise from north.
fn rank(origin: Spot, spot: Spot) -> (f64, f64) {
    let east = f64::from(spot.x) - f64::from(origin.x);
    let north = f64::from(origin.y) - f64::from(spot.y);
    (east * east + north * north, libm::atan2(east, north).rem_euclid(std::f64::consts::TAU))
}

fn in_order(tiles: &TileMap, origin: Spot, kind: KindId) -> Vec<Spot> {
    let matches = tiles.iter().filter(|(_, tile)| tile.region() == Some(0) && tile.kind() == kind);
    let mut spots: Vec<Spot> = matches.map(|(spot, _)| spot).collect();
    spots.sort_by(|&a, &b| rank(origin, a).partial_cmp(&rank(origin, b)).unwrap());
    spots
}

proptest! {
    #![proptest_config(Config {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_result_is_the_next_in_order_on_the_island_as_it_is_now(
        game in game(),
        steps in prop::collection::vec(step(), 1..40),
    ) {
        let mut at = game.regions[0].1.unwrap();
        let mut sim = open_game(game, VOICED);
        // Where the cycle began, and what it is of.
        let mut cycle = None;
        for step in steps {
            let tiles = sim.game().tiles.clone();
            match step {
                Step::Plant(x, y, kind) => {
                    sim.does(&format!("game plant {x} {y} {kind}"));
                    continue;
                }
                Step::Find(kind) if in_order(&tiles, at, kind).is_empty() => continue,
                Step::Find(kind) => {
                    cycle = Some((at, kind));
                    sim.does(&format!("/; click .find.{kind}"));
                }
                Step::Next => sim.does("w"),
                Step::Previous => sim.does("Shift+w"),
            }
            let (origin, kind) = *cycle.get_or_insert((at, tiles.get(at).unwrap().kind()));
            let order = in_order(&tiles, origin, kind);
            let (here, rank) = (rank(origin, at), |&&spot: &&Spot| rank(origin, spot));
            let expected = match step {
                Step::Next => order.iter().find(|it| rank(it) > here).or(order.first()),
                Step::Previous => order.iter().rfind(|it| rank(it) < here).or(order.last()),
                _ => order.first(),
            };
            let Some(&spot) = expected.filter(|&&it| it != at || matches!(step, Step::Find(_))) else {
                prop_assert_eq!(sim.caption(), "No other matching tiles");
                cycle = None;
                continue;
            };
            at = spot;
            let name = tiles.kinds()[usize::from(kind)].name();
            let place = order.iter().position(|&each| each == at).unwrap() + 1;
            let words = format!("{name}, {}, {}. {place} of {}", at.x + 1, at.y + 1, order.len());
            let heard = sim.heard().replace(" | ", " ");
            prop_assert!(heard.ends_with(&words), "{heard} does not end with {words}");
        }
    }
}
