//! The largest and the smallest maps, and an author's mistakes.

use crate::isles::*;
use crate::support::*;
use curbcut::host::Effect;
use curbcut::map::{Kind, Spot, Tile, TileMap};

#[test]
fn a_map_past_the_limit_is_refused_with_the_limit() {
    for (width, height) in [(4097, 1), (1, u32::MAX), (0, 5)] {
        let error = TileMap::new(width, height, vec![Kind::new("A", "a", "a")]).unwrap_err();
        let limits = "is outside the limits of 1 × 1 and 4,096 × 4,096";
        assert_eq!(error.to_string(), format!("a map of {width} × {height} {limits}"));
    }
    for kinds in [Vec::new(), vec![Kind::new("A", "a", "")]] {
        let error = TileMap::new(1, 1, kinds).unwrap_err();
        assert_eq!(error.to_string(), "a map needs 1 to 65,534 kinds, each with its three names");
    }
}

#[test]
fn a_bad_change_is_refused_and_changes_nothing() {
    let mut tiles = blank_tiles(2, 2);
    let error = tiles.set(Spot::new(2, 0), land(None)).unwrap_err();
    assert_eq!(error.to_string(), "the spot 2, 0 is off the map");
    for tile in [Tile::new(99), land(99), land(None).noted(99)] {
        let error = tiles.set(Spot::new(1, 0), tile).unwrap_err();
        assert_eq!(error.to_string(), "the tile at 1, 0 has a kind that the map lacks");
    }
    assert_eq!(tiles, blank_tiles(2, 2));
}

#[test]
fn a_map_that_cannot_be_explored_is_a_fault_that_says_what_to_do() {
    let with_region = |name, keep| {
        let mut game = Isles::new();
        game.regions = vec![(name, keep)];
        game
    };
    for (game, problem) in [
        (
            Isles::on(blank_tiles(3, 3)),
            "its map has nowhere for the cursor; add a region, and put tiles in it",
        ),
        (with_region(" ", None), "region 0 of its map has no name; give it one"),
        (
            with_region("Home", Some(Spot::new(99, 0))),
            "the landmark of \"Home\" is not on one of its tiles",
        ),
    ] {
        let fault = Effect::Fault(format!("screen \"play\": {problem}"));
        assert!(Sim::open(game, VOICED).take_effects().contains(&fault), "{problem}");
    }
}

#[test]
fn a_map_of_one_tile_and_no_keep_answers_every_command() {
    let mut tiles = blank_tiles(1, 1);
    tiles.set(Spot::new(0, 0), land(None)).unwrap();
    open_game(Isles::on(tiles), VOICED).assert_plays(
        "e        => Edge, Grass, 1, 1
         Shift+f  => Edge, Grass, 1, 1
         h        => There is no keep here
         n        => There is no other island
         w        => No other matching tiles
         v; v     => Edge, Edge, Edge, Edge, Edge, Edge, Edge, Edge | 8 edge
         Alt+s    => Nothing to the west
         Ctrl+d   => Nothing to the south
         g        => Grass, 1, 1
         /; Enter => Find | Grass, 1 | Grass, 1, 1. | 1 of 1",
    );
}

#[test]
fn the_largest_map_works_from_corner_to_corner() {
    let mut tiles = blank_tiles(4096, 4096);
    for (x, y) in [(0, 0), (4095, 0), (0, 4095), (4095, 4095)] {
        tiles.set(Spot::new(x, y), land(TREE)).unwrap();
    }
    let mut game = Isles::on(tiles);
    game.regions[0].1 = Some(Spot::new(0, 0));
    open_game(game, VOICED).assert_plays(
        "w       => Tree, 4096, 1. | 2 of 4
         w       => Tree, 1, 4096. | 3 of 4
         w       => Tree, 4096, 4096. | 4 of 4
         h       => 4,095 west, 4,095 north
         Shift+d => Edge, Tree, 4096, 4096
         g       => Go to which part? | Tree, 1, 1
         Enter   => Tree, 1, 1",
    );
}
