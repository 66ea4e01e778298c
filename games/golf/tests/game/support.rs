//! Ways to open the game, and to play it by what its lists say.

use curbcut::host::{Input, Node};
use curbcut::testing::{Hand, Player};
use curbcut::{Action, Game, Icon};
use curbcut_golf::{Course, Golf, Layout, Scene};
use glam::Vec2;

pub type Sim = curbcut::testing::Sim<Golf>;

/// `form` is "list" or "moving", for both the aim and the power.
pub fn open(scheme: &str, form: &str) -> Sim {
    let profile =
        format!(r#"{{"version":1,"scheme":"{scheme}","aiming":"{form}","charging":"{form}"}}"#);
    Sim::with_storage(Golf::default(), "", vec![("profile".into(), profile)])
}

pub fn clicking() -> Sim {
    open("direct", "list")
}

pub fn click(sim: &mut Sim, ids: &[&str]) {
    for id in ids {
        Player::Clicks.choose(sim, id).unwrap();
    }
}

/// Practises a hole of the built-in course.
pub fn go_to_hole(sim: &mut Sim, number: usize) {
    click(sim, &["courses", "course:1", "holes", &format!("hole:{number}")]);
}

pub fn own_course(sim: &Sim) -> Course {
    sim.game().courses().last().unwrap().clone()
}

pub fn editing() -> Sim {
    let mut sim = clicking();
    click(&mut sim, &["courses", "new-course"]);
    sim
}

pub fn import(sim: &mut Sim, name: &str, bytes: impl Into<Vec<u8>>) {
    sim.send(Action::File { name: name.into(), bytes: bytes.into() });
}

pub fn reload(sim: &mut Sim) -> Sim {
    sim.input(Input::Visible(false));
    Sim::with_storage(Golf::default(), "", sim.storage())
}

pub fn screen(sim: &Sim) -> &str {
    &sim.view().screen
}

pub fn text(sim: &Sim) -> &str {
    &sim.view().panel.as_ref().unwrap().text
}

pub fn listed(sim: &Sim) -> &[Node] {
    &sim.view().panel.as_ref().unwrap().nodes
}

pub fn ball(sim: &Sim) -> Vec2 {
    match sim.game().scene(None, None) {
        Scene::Play(play) => play.ball,
        other => panic!("no ball is in play: {other:?}"),
    }
}

pub fn layout(rows: &str) -> Layout {
    Course::read("test", format!("Hole:\n{rows}").as_bytes()).unwrap().holes.remove(0).layout
}

pub fn watch_the_roll(sim: &mut Sim) {
    while screen(sim) == "rolling" {
        assert!(sim.advance());
    }
}

/// The item that a player who cannot read would pick on Easy: a flag, or else a star.
pub fn by_picture(sim: &Sim) -> String {
    let with = |icon| listed(sim).iter().find(|node| node.icon == Some(icon));
    let best = with(Icon::Flag).or(with(Icon::Star));
    best.unwrap_or_else(|| panic!("no flag or star at {:?} of {}", ball(sim), sim.view().status))
        .id
        .clone()
}

/// The item that a player who weighs the words would pick on Easy: one that goes in, or else the
/// one that leaves least.
pub fn by_words(sim: &Sim) -> String {
    let left = |node: &&Node| {
        let words: Vec<&str> = node.detail.split([' ', ',']).collect();
        let metres = words.iter().find_map(|word| word.parse::<u32>().ok());
        match () {
            _ if words.last() == Some(&"in") => 0,
            _ if words.contains(&"half") => 1,
            _ => metres.map_or(u32::MAX, |it| 2 * it + 3 * u32::from(words.contains(&"sand"))),
        }
    };
    listed(sim).iter().min_by_key(left).unwrap().id.clone()
}

/// Picks an item of a list.
pub type Way = fn(&Sim) -> String;

/// Takes one stroke, and returns the presses that it cost.
fn take_stroke(sim: &mut Sim, hand: &mut Hand, way: Way) -> u32 {
    let mut presses = 0;
    for expected in ["aim", "power"] {
        assert_eq!(screen(sim), expected);
        let id = way(sim);
        presses += hand.choose(sim, &id).unwrap().presses;
    }
    watch_the_roll(sim);
    presses
}

pub fn finish_hole(sim: &mut Sim, hand: &mut Hand) -> u32 {
    finish_hole_by(sim, hand, by_picture)
}

pub fn finish_hole_by(sim: &mut Sim, hand: &mut Hand, way: Way) -> u32 {
    let mut presses = 0;
    for _ in 0..12 {
        presses += take_stroke(sim, hand, way);
        if screen(sim) != "aim" {
            return presses;
        }
    }
    panic!("the hole was not finished in 12 strokes");
}

pub fn putt(sim: &mut Sim, line: &str, power: &str) {
    click(sim, &[line, power]);
    watch_the_roll(sim);
}

/// Plays any stroke at all, with no engine between.
pub fn strike(game: &mut Golf, angle: f32, power: f32) {
    _ = game.act(Action::Aimed { id: "aim".into(), angle });
    _ = game.act(Action::Charged { id: "putt".into(), power });
    for _ in 0..500 {
        _ = game.act(Action::Tick);
    }
}

/// The same numbers every time.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    /// A hole of scattered hazards, if it can be played.
    pub fn course(&mut self) -> Option<Course> {
        let bag = b"......................###s~^>v</\\*";
        let mut squares: Vec<u8> = (0..77).map(|_| bag[self.below(bag.len())]).collect();
        for symbol in *b"@@TO" {
            squares[self.below(77)] = symbol;
        }
        let rows: Vec<&[u8]> = squares.chunks(11).collect();
        Course::read("random", &[b"Hole:\n".to_vec(), rows.join(&b'\n')].concat()).ok()
    }
}
