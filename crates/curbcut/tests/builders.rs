//! A builder gives the same result whichever of its methods is called first.

use curbcut::check::Checker;
use curbcut::host::Effect;
use curbcut::hotspots::{Hotspot, Hotspots};
use curbcut::map::{Building, Kind, Map, Resource, Rule, Tile, TileMap};
use curbcut::mechanics::{Aim, Charge};
use curbcut::testing::Sim;
use curbcut::{
    About, Action, Board, Command, Cue, Game, Item, Prosody, Rect, Reply, Screen, TouchLayout,
};
use std::fmt::Debug;

/// Calls each pair of methods both ways round.
#[track_caller]
fn commute<T: Clone + Debug + PartialEq>(start: T, calls: &[fn(T) -> T]) {
    for first in calls {
        for second in calls {
            assert_eq!(second(first(start.clone())), first(second(start.clone())));
        }
    }
}

fn item() -> Item {
    Item::new("mill", "Mill")
}

#[test]
fn maps_and_boards() {
    let tiles = TileMap::new(1, 1, vec![Kind::new("Tree", "tree", "trees")]).unwrap();
    commute(
        Map::new("wood", &tiles),
        &[
            |it| it.region("Wood", None),
            |it| it.landmark("hut"),
            |it| it.resources([Resource::new("Logs", 2)]),
            |it| it.buildings([Building::new("Works", item())]),
            |it| it.chop(&[0]),
            |it| it.speeds(),
            |it| it.span(5),
        ],
    );
    commute(
        Building::new("Works", item()),
        &[|it| it.rule(Rule::on(&[0], "Needs a tree")), |it| it.counts(&[0], 2)],
    );
    commute(Tile::new(0), &[|it| it.holding(1), |it| it.noted(2), |it| it.in_region(3)]);
    commute(Board::new(9, 9), &[|it| it.follow(2, 3), |it| it.span(4)]);
}

#[test]
fn hotspots() {
    let gate = || Hotspot::new("gate", "Open", "Gate");
    commute(
        gate(),
        &[
            |it| it.rect(Rect::around(0.5, 0.5, 0.1)),
            |it| it.position([1.0; 3]),
            |it| it.hidden(true),
            |it| it.children([Hotspot::new("latch", "Lift", "Latch")]),
        ],
    );
    commute(
        Hotspots::new([gate()]),
        &[|it| it.camera([1.0; 16]), |it| it.floor(0.0), |it| it.busy(true)],
    );
}

#[test]
fn aims_and_charges() {
    commute(
        Aim::new("aim", 0.0, 90.0),
        &[
            |it| it.start(5.0),
            |it| it.origin(1.0, 2.0),
            |it| it.verb("Throw"),
            |it| it.target(9.0, item()),
        ],
    );
    commute(Charge::new("charge"), &[|it| it.verb("Throw"), |it| it.mark(9.0, item())]);
}

/// Gives one reply to everything. A voice cannot say its item's label, which the checker finds.
#[derive(Clone)]
struct Sign(Reply);

impl Game for Sign {
    fn screen(&self) -> Screen {
        Screen::new("sign", "Sign").item(Item::new("plus", "+"))
    }

    fn act(&mut self, _: Action) -> Reply {
        self.0.clone()
    }
}

#[test]
fn prosody_before_or_after_its_message() {
    let slow = Prosody::new(Some(50), None, None);
    for reply in [
        Reply::new().prosody(slow).say("Hush"),
        Reply::new().say("Hush").sound(Cue::Score).prosody(slow),
    ] {
        let mut sim = Sim::open(Sign(reply), "speech=voice");
        sim.click("plus");
        sim.wait(3000);
        let rate = sim.take_effects().into_iter().find_map(|effect| match effect {
            Effect::Speak(utterance) if utterance.text == "Hush" => Some(utterance.rate),
            _ => None,
        });
        assert_eq!(rate, Some(50));
    }
}

#[test]
fn the_checkers_allowances() {
    for screens in [["", "sign"], ["sign", ""]] {
        let allow = |checker: Checker<Sign>, screen| checker.allow("mute-label", screen, "A sign");
        let checker = Checker::new(Sign(Reply::new().say("Plus")));
        let report = screens.into_iter().fold(checker, allow).run();
        let used = report.allowed.iter().filter(|it| !it.findings.is_empty());
        assert_eq!(used.map(|it| it.screen.as_str()).collect::<Vec<_>>(), ["sign"]);
    }
}

#[test]
fn screens_items_and_about() {
    commute(
        Screen::new("play", "Play"),
        &[
            Screen::title_screen,
            Screen::dialog,
            Screen::transition,
            Screen::heads_up,
            Screen::ranked,
            |it| it.tap_only(false),
            |it| it.tick(100),
            |it| it.board(Board::new(2, 2)),
            |it| it.item(item()),
            |it| it.press_start("go"),
        ],
    );
    let tiles = TileMap::new(1, 1, vec![Kind::new("Tree", "tree", "trees")]).unwrap();
    let (play, map) = (Screen::new("play", "Play"), Map::new("wood", &tiles).chop(&[0]));
    assert_eq!(
        play.clone().command(Command::back()).heads_up().map(map.clone()),
        play.map(map).heads_up().command(Command::back()),
    );
    commute(
        item(),
        &[
            Item::one_way_door,
            |it| it.confirm("Sure?"),
            |it| it.locked("Shut"),
            |it| it.toggle(true),
        ],
    );
    commute(
        About::new("mill", "Mill"),
        &[About::handheld, About::saves, |it| it.touch_layout(TouchLayout::OneThumb)],
    );
}
