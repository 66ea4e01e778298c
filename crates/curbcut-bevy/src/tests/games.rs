//! Small games for the tests.

use super::desk::{Desk, Home};
use crate::{Answer, Choice, CurbcutPlugin, Played, Progress};
use bevy::prelude::*;
use curbcut::{About, Action, Command, Item, Record, Reply, Screen};

/// Every action that the game has read.
#[derive(Resource, Default)]
pub struct Log(pub Vec<Played>);

pub fn note(mut played: MessageReader<Played>, mut log: ResMut<Log>) {
    log.0.extend(played.read().cloned());
}

/// A game with this screen, which only notes what it is asked.
pub fn bare(screen: Screen, parameters: &[&str], set_up: impl FnOnce(&mut App)) -> Desk {
    noting(CurbcutPlugin::new(About::new("bare", "Bare"), screen).parameters(parameters), set_up)
}

pub fn noting(plugin: CurbcutPlugin, set_up: impl FnOnce(&mut App)) -> Desk {
    Desk::open(plugin, |app| set_up(app.init_resource::<Log>().add_systems(Update, note)))
}

pub fn letters(parameters: &[&str]) -> Desk {
    letters_of(About::new("bare", "Bare"), parameters)
}

pub fn letters_of(about: About, parameters: &[&str]) -> Desk {
    let items = ["a", "b", "c"].map(|id| Item::new(id, format!("Letter {id}")));
    let screen = Screen::new("letters", "Letters").items(items);
    let screen = screen.command(Command::new("chord", "Chord").key("Ctrl+e"));
    noting(CurbcutPlugin::new(about, screen).parameters(parameters), |_| {})
}

impl Desk {
    /// The ids that have been chosen, with spaces between.
    pub fn chosen(&mut self) -> String {
        let ids = self.world().resource::<Log>().0.iter().map(|played| played.action.id());
        ids.filter(|id| !id.is_empty()).collect::<Vec<_>>().join(" ")
    }

    pub fn actions(&mut self) -> Vec<Action> {
        self.world().resource::<Log>().0.iter().map(|played| played.action.clone()).collect()
    }

    pub fn answer(&mut self, reply: Reply) {
        self.world().write_message(Answer(reply));
        self.rest();
    }

    pub fn rings(&mut self) -> u32 {
        self.world().resource::<Rings>().0
    }
}

#[derive(Resource, Default)]
pub struct Rings(pub u32);

impl Progress for Rings {
    fn save(&self) -> Record {
        let mut record = Record::new(1);
        record.set(&["rings"], self.0);
        record
    }

    fn load(saved: &Record) -> Result<Self, String> {
        saved.number(&["rings"]).map(Self).ok_or("it has no rings".into())
    }
}

pub fn ring(
    mut played: MessageReader<Played>,
    mut rings: ResMut<Rings>,
    mut answers: MessageWriter<Answer>,
) {
    for _ in played.read().filter(|played| played.action.id() == "ring") {
        rings.0 += 1;
        answers.write(Answer(Reply::new().say(format!("Ring {}", rings.0))));
    }
}

pub fn bell_plugin(parameters: &[&str]) -> CurbcutPlugin {
    let plugin = CurbcutPlugin::new(About::new("bell", "Bell"), Screen::new("tower", "Tower"));
    plugin.saving::<Rings>().parameters(parameters)
}

pub fn hang_bell(app: &mut App) -> &mut App {
    app.world_mut().spawn(Choice(Item::new("ring", "Ring the bell")));
    app
}

/// One bell, whose rings are saved.
pub fn bell(home: Home, parameters: &[&str]) -> Desk {
    Desk::open_in(home, bell_plugin(parameters), |app| _ = hang_bell(app).add_systems(Update, ring))
}
