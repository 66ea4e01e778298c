//! A hub on a device that several pupils share, and what their carer does there.

use crate::hand::press_on;
use crate::stage::*;
use crate::support::*;
use curbcut::host::Effect;
use curbcut::{About, Device, Item, Screen};

pub const WORD: &str = "Tulip";
pub const LOCKED: &str = r#""settings-locked": true"#;

pub fn hub() -> Stage {
    let game = |title: &str| {
        let id = format!("game:{}", title.to_lowercase());
        Item::new(&id, title).picture(format!("{title}.svg")).optional(id)
    };
    let games = ["Golf", "Rally"].map(game);
    let screen = Screen::new("hub", "Games").title_screen().items(games.clone()).games(games);
    let mut stage = Stage::new(screen);
    stage.about = About::new("hub", "Games");
    stage
}

/// Amy is player 1 and Bo player 2, and their profiles have these fields. `current` is the tab's.
pub fn classroom(stage: impl Into<Stage>, current: u32, amy: &str, bo: &str) -> Sim {
    let players =
        format!(r#"{{"version":1,"names":{{"1":"Amy","2":"Bo"}},"current":"{current}"}}"#);
    let profile = |fields: &str| format!(r#"{{"version":1,{fields}}}"#);
    let stored =
        [("players", players), ("profile", profile(amy)), ("player2.profile", profile(bo))];
    Sim::visit(stage.into(), "", stored.map(|(key, text)| (key.into(), text)).into())
}

/// Opens the hub in a new tab.
pub fn visit(sim: &Sim, link: &str) -> Sim {
    Sim::visit(hub(), link, sim.storage())
}

pub fn enter(sim: &mut Sim, text: &str) {
    sim.type_text(text);
    sim.clicks("curbcut:done");
}

/// Types a new word, and then again.
pub fn choose_word(sim: &mut Sim, word: &str) {
    enter(sim, word);
    enter(sim, word);
}

/// Touches each of these buttons of the shell, whose ids are given without `curbcut:`.
#[track_caller]
pub fn touch(sim: &mut Sim, ids: &str) {
    for id in ids.split(' ').map(|id| format!("curbcut:{id}")) {
        assert!(sim.node(&id).is_some(), "{id} is not on {}", sim.screen());
        sim.wait(100);
        press_on(sim, Device::Touch, 0, Some(&id));
    }
}

pub fn restarts(sim: &mut Sim) -> bool {
    sim.take_effects().contains(&Effect::Restart)
}
