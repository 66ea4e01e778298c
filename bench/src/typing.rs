//! Spelling names on the engine's grid, and on an alphabetical one that is scanned the same way.

use curbcut::testing::{Hand, Sim};
use curbcut::{Action, Game, Item, Reply, Screen};

use crate::{Cost, ONE_SWITCH, choose, for_each};

const NAMES: &str = "OLIVER AMELIA MUHAMMAD ISLA GEORGE AVA NOAH FREYA JACK SOPHIA \
    WEI PRIYA JOSE FATIMA DAVID MARY JAMES SARAH THOMAS ZOE";

#[derive(Default)]
struct Asking;

impl Game for Asking {
    fn screen(&self) -> Screen {
        Screen::new("ask", "Name").item(Item::new("ask", "Ask"))
    }

    fn act(&mut self, _: Action) -> Reply {
        Reply::new().ask_for_text("name", "Name", "", 12)
    }
}

#[derive(Default)]
struct Alphabet(String);

impl Game for Alphabet {
    fn screen(&self) -> Screen {
        let keys =
            ('A'..='Z').map(String::from).chain(["Space", "Delete", "Done"].map(String::from));
        // A new id sends the scan back to the first row after each letter.
        let screen = Screen::new(self.0.len().to_string(), "").grid(6, 5);
        screen.items(keys.map(|key| Item::new(&key, &key)))
    }

    fn act(&mut self, action: Action) -> Reply {
        self.0 += action.id();
        Reply::new().say(&self.0)
    }
}

pub fn by_frequency(hand: &mut Hand) -> Cost {
    spell::<Asking>(hand, "curbcut:typing.")
}

pub fn by_alphabet(hand: &mut Hand) -> Cost {
    spell::<Alphabet>(hand, "")
}

/// What is said on arrival is not counted.
fn spell<G: Game + Default>(hand: &mut Hand, prefix: &str) -> Cost {
    let spell_one = |name: &str| {
        let mut sim = Sim::open(G::default(), ONE_SWITCH);
        if sim.node("ask").is_some() {
            sim.click("ask");
        }
        while sim.is_speaking() && sim.advance() {}
        let start = sim.now() as f64 / 1000.0;
        let keys: Vec<_> = name.chars().map(|letter| format!("{prefix}{letter}")).collect();
        let [presses, end] = choose(hand, &mut sim, &keys);
        [presses, end - start]
    };
    let costs: Vec<_> = NAMES.split(' ').map(spell_one).collect();
    for_each(&costs, NAMES.replace(' ', "").len())
}
