//! The largest screens that a game may describe.

use curbcut::hotspots::{Hotspot, Hotspots};
use curbcut::map::{Kind, Map, Spot, Tile, TileMap};
use curbcut::testing::Sim;
use curbcut::{Action, Command, Game, Item, Rect, Reply, Screen};

use crate::{Case, Outcome, play};

const ITEMS: usize = 100_000;

pub const CASES: &[Case] = &[
    ("Items in a menu", ITEMS, |count| show(count, |_, count| blank().items(items(count)))),
    ("Items with places", ITEMS, |count| show(count, |_, count| blank().items(placed(count)))),
    ("Items in pairs", ITEMS, |count| show(count, pairs)),
    ("Commands", ITEMS, |count| show(count, commands)),
    ("Options", ITEMS, |count| show(count, options)),
    ("Hotspots, all new after each choice", ITEMS, |count| show(count, hotspots)),
    ("Depth", 32, |depth| show(depth, nested)),
    ("Characters in each of 1,000 labels", 10_000, |length| show(length, long_labels)),
    ("Tiles", 4096 * 4096, map),
];

/// Makes its screen from how often it has acted, and a size.
struct Showing<F> {
    screen: F,
    turn: usize,
    size: usize,
}

impl<F: Fn(usize, usize) -> Screen> Game for Showing<F> {
    fn screen(&self) -> Screen {
        (self.screen)(self.turn, self.size)
    }

    fn act(&mut self, _: Action) -> Reply {
        self.turn += 1;
        Reply::new()
    }
}

fn show(size: usize, screen: fn(usize, usize) -> Screen) -> Outcome {
    let open = |link| Sim::open(Showing { screen, turn: 0, size }, link);
    let mut direct = open("scheme=direct");
    play(&mut direct, "ArrowDown ArrowRight Enter Enter ? p Enter")?;
    assert!(direct.game().turn > 0, "the game heard of no choice");
    drop(direct);
    play(&mut open("scheme=one-switch"), "Enter Enter Space Enter ? p Enter")
}

fn blank() -> Screen {
    Screen::new("large", "Large")
}

fn item(number: usize) -> Item {
    Item::new(number.to_string(), format!("Item {number}"))
}

fn items(count: usize) -> impl Iterator<Item = Item> {
    (0..count).map(item)
}

fn placed(count: usize) -> impl Iterator<Item = Item> {
    (0..count).map(|n| item(n).at(Rect::around((n % 300) as f32, (n / 300) as f32, 1.0)))
}

/// A group counts as an item.
fn pairs(_: usize, count: usize) -> Screen {
    let pair = |n: usize| Item::group(format!("pair {n}"), "Pair", [item(2 * n), item(2 * n + 1)]);
    blank().items((0..count / 3).map(pair)).items((0..count % 3).map(|n| item(count + n)))
}

fn commands(_: usize, count: usize) -> Screen {
    (0..count).map(|n| Command::new(n.to_string(), "Do")).fold(blank(), Screen::command)
}

fn options(_: usize, count: usize) -> Screen {
    items(count - 1).fold(blank().item(item(count)), Screen::option)
}

fn hotspots(turn: usize, count: usize) -> Screen {
    let hotspot = |n: usize| {
        let at = Rect::around(n as f32 / count as f32, 0.5, 0.001);
        Hotspot::new(format!("{turn}:{n}"), "Use", "thing").rect(at)
    };
    blank().hotspots(Hotspots::new((0..count).map(hotspot)))
}

fn nested(_: usize, depth: usize) -> Screen {
    let around = |inner, n: usize| Item::group(format!("group {n}"), "Group", [inner, item(n)]);
    blank().item((1..depth).fold(item(0), around))
}

fn long_labels(_: usize, length: usize) -> Screen {
    let label: String = "Sé. ".chars().cycle().take(length).collect();
    blank().items((0..1000).map(|n| Item::new(n.to_string(), &label)))
}

fn map(area: usize) -> Outcome {
    let (width, height) = (area.isqrt() as u32, area.div_ceil(area.isqrt()) as u32);
    let kinds = ["Grass", "Tree"].map(|name| Kind::new(name, name, name));
    let mut tiles = TileMap::new(width, height, kinds.into()).map_err(|it| it.to_string())?;
    for spot in (0..width * height).map(|n| Spot::new(n % width, n / width)) {
        let tile = Tile::new(0).holding((spot.x ^ spot.y).is_multiple_of(3).then_some(1));
        tiles.set(spot, tile.in_region(0)).map_err(|it| it.to_string())?;
    }
    let screen = |_, _| blank().map(Map::new("map", &tiles).region("All", None));
    let game = Showing { screen, turn: 0, size: area };
    play(
        &mut Sim::open(game, "scheme=direct"),
        "ArrowDown / Enter w Shift+w Shift+d v g Enter Enter",
    )
}
