//! A game's own enum, wherever the engine takes or gives an id.

use curbcut::hotspots::{Hotspot, Hotspots};
use curbcut::map::{Kind, Map, Spot, Tile, TileMap};
use curbcut::mechanics::{Aim, Charge};
use curbcut::testing::{Player, Sim};
use curbcut::{Action, Choice, Command, Direction, Game, Item, Rect, Reply, Screen};
#[cfg(not(target_arch = "wasm32"))]
use proptest::prelude::*;

#[derive(Choice, Clone, Debug, PartialEq)]
enum Move {
    Go,
    GoOn(Speed),
    Push((u8, u8), Direction),
    Swap { this: String, that: (String, String), last: String },
    Game(String),
    Name,
    Undo,
    Restart,
    Back,
    MainMenu,
    Chop,
    Left,
}

#[derive(Choice, Clone, Debug, PartialEq)]
enum Speed {
    FlatOut,
    Gear(i8),
}

/// Shows one screen, and notes each choice that comes back.
struct Listener(Screen, Vec<Move>);

impl Game for Listener {
    fn screen(&self) -> Screen {
        self.0.clone()
    }

    fn act(&mut self, action: Action) -> Reply {
        self.1.extend(match &action {
            Action::Scene { target, .. } => target.choice::<Move>(),
            action => action.choice(),
        });
        match action.choice() {
            Some(Move::Game(_)) => Reply::new().ask_for_text(Move::Name, "Name", "", 8),
            _ => Reply::new(),
        }
    }
}

fn room() -> Screen {
    Screen::new("room", "Room")
}

fn open(screen: Screen) -> Sim<Listener> {
    Sim::open(Listener(screen, Vec::new()), "")
}

fn after_key(screen: Screen, key: &str) -> Vec<Move> {
    let mut sim = open(screen);
    sim.tap(key);
    sim.game().1.clone()
}

#[test]
fn an_id_is_the_name_and_then_the_values() {
    for (choice, id) in [
        (Move::MainMenu, "main-menu"),
        (Move::GoOn(Speed::FlatOut), "go-on:flat-out"),
        (Move::GoOn(Speed::Gear(-1)), "go-on:gear:-1"),
        (Move::Push((2, 11), Direction::Up), "push:2,11:up"),
        (Move::Game("added:100%".into()), "game:added:100%"),
        (Move::Game(String::new()), "game:"),
    ] {
        assert_eq!(choice.to_id(), id);
        assert_eq!(Move::from_id(id), Some(choice));
    }
}

#[test]
fn an_id_of_something_else_is_no_choice() {
    for id in ["", "stop", "go:", "go:1", "go-on", "push:2:up", "push:2,300:up", "push:2,1:up:1"] {
        assert_eq!(Move::from_id(id), None, "{id}");
    }
    assert_eq!(Action::LastPlayed("go".into()).choice::<Move>(), None);
}

#[cfg(not(target_arch = "wasm32"))]
proptest! {
    #[test]
    fn values_that_hold_separators_come_back_whole(
        [this, one, other, last] in prop::array::uniform4("[:,%psé]{0,5}"),
    ) {
        let choice = Move::Swap { this, that: (one, other), last };
        prop_assert_eq!(Move::from_id(&choice.to_id()), Some(choice));
    }
}

#[test]
fn a_standard_command_comes_back_as_the_variant_of_its_name() {
    for (command, choice) in [
        (Command::undo(), Move::Undo),
        (Command::restart(), Move::Restart),
        (Command::back(), Move::Back),
        (Command::main_menu(), Move::MainMenu),
        (Command::toward(Direction::Left), Move::Left),
    ] {
        let mut sim = open(room().item(Item::new(Move::Go, "Go")).command(command));
        Player::Clicks.choose(&mut sim, &choice.to_id()).unwrap();
        assert_eq!(sim.game().1, [choice]);
    }
}

#[test]
fn whatever_else_has_an_id_comes_back_too() {
    let items = [Item::new(Move::Name, "Name"), Item::new(Move::Go, "Go")];
    let gate = Hotspot::new(Move::Go, "Open", "Gate").rect(Rect::around(0.5, 0.5, 0.2));
    for screen in [
        room().items(items).start_at(Move::Go),
        room().press_start(Move::Go),
        room().aim(Aim::new(Move::Go, 0.0, 90.0).mark(10.0, Item::new(Move::Left, "Left"))),
        room().charge(Charge::new(Move::Go).mark(10.0, Item::new(Move::Left, "Soft"))),
    ] {
        assert_eq!(after_key(screen.clone(), "Enter"), [Move::Go], "{screen:?}");
    }

    let mut sim = open(room().hotspots(Hotspots::new([gate])));
    sim.click("go");
    assert_eq!(sim.game().1, [Move::Go]);
}

#[test]
fn a_maps_tools_come_back() {
    let mut tiles = TileMap::new(1, 1, vec![Kind::new("Tree", "tree", "trees")]).unwrap();
    tiles.set(Spot::new(0, 0), Tile::new(0).in_region(0)).unwrap();
    let tool = Command::new(Move::Go, "Go").key("o");
    let map = Map::new("wood", &tiles).region("Wood", None).chop(&[0]).tool(tool, &[], "");
    assert_eq!(after_key(room().map(map.clone()), "c"), [Move::Chop]);
    assert_eq!(after_key(room().map(map), "o"), [Move::Go]);
}

#[test]
fn text_comes_back_with_what_it_was_asked_for_under() {
    let mut sim = open(room().item(Item::new(Move::Game("new".into()), "New")));
    sim.tap("Enter");
    sim.type_text("Ada");
    sim.click("curbcut:done");
    assert_eq!(sim.game().1.last(), Some(&Move::Name));
}
