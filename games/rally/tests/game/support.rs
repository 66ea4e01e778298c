//! Short ways to open Rally and play it.

use crate::planner::Route;
use curbcut::host::Input;
use curbcut::testing::Player;
use curbcut::{Game, Record};
use curbcut_rally::{Race, Rally, STAGES};

pub type Sim = curbcut::testing::Sim<Rally>;

pub const PROGRESS: &str = "progress.rally";
pub const PAUSED: &str = "curbcut:paused";
pub const CHECK_IN: &str = "curbcut:waiting";
/// Fields of a profile.
pub const LISTED: &str = r#""steering":"list""#;
pub const MOVING: &str = r#""steering":"moving""#;
pub const FAST: &str = r#""steering":"moving","driving-speed":"fast""#;

pub fn profile(fields: &str) -> (String, String) {
    (
        "profile".into(),
        format!(r#"{{"version":1,"speech":"voice","driving-speed-chosen":true,{fields}}}"#),
    )
}

/// A first visit to the game, by a player with these settings.
pub fn open(player: Player, fields: &str) -> Sim {
    Sim::with_storage(Rally::default(), player.link(), vec![profile(fields)])
}

/// On the start line of any stage, for a driver who has cleared them all, slowly.
pub fn on_the_grid(player: Player, fields: &str, rung: usize, mode: &str) -> Sim {
    let mut record = Record::new(1);
    record.set(&["files", "1", "name"], "Ace");
    record.set(&["files", "1", "mode"], mode);
    for (stage, field) in STAGES.iter().flat_map(|it| [(it, "time"), (it, "score")]) {
        record.set(&["files", "1", "best", stage.saved_as, field], 999);
    }
    record.set(&["place", "screen"], "race");
    record.set(&["place", "stage"], rung as u32 + 1);
    record.set(&["place", "mode"], mode);
    record.set(&["place", "inputs"], "");
    let mut game = Rally::default();
    game.load(&record).unwrap();
    Sim::with_storage(game, player.link(), vec![profile(fields)])
}

pub fn reload(sim: &mut Sim) -> Sim {
    sim.input(Input::Visible(false));
    Sim::with_storage(Rally::default(), "", sim.storage())
}

#[track_caller]
pub fn clicks(sim: &mut Sim, ids: &str) {
    for id in ids.split(' ') {
        Player::Clicks.choose(sim, id).unwrap();
    }
}

pub fn screen(sim: &Sim) -> &str {
    let id = &sim.view().screen;
    if id.starts_with("stages:") { "stages" } else { id }
}

pub fn race(sim: &Sim) -> &Race {
    sim.game().race().expect("no run is under way")
}

/// Lets time pass until something is so.
#[track_caller]
pub fn until(sim: &mut Sim, is_so: impl Fn(&Sim) -> bool) {
    let patience = sim.now() + 400_000;
    while !is_so(sim) {
        assert!(sim.advance() && sim.now() < patience, "stuck on {}", screen(sim));
    }
}

/// Waits for the next decision. `None` once the race has left the screen.
#[track_caller]
pub fn next_gate(sim: &mut Sim) -> Option<usize> {
    until(sim, |sim| screen(sim) != "race" || race(sim).decision().is_some());
    race(sim).decision()
}

/// Clicks through the rest of a race in the list form.
pub fn pick_lanes(sim: &mut Sim, lane_at: impl Fn(usize) -> usize) {
    while let Some(gate) = next_gate(sim) {
        clicks(sim, &format!("lane:{}", lane_at(gate)));
    }
}

pub fn follow(sim: &mut Sim, route: &Route) {
    pick_lanes(sim, |gate| route[&gate]);
}

/// Waits for the count-up to end.
pub fn await_score(sim: &mut Sim) {
    until(sim, |sim| sim.node("next").is_some());
}

/// A button's label and what is shown after it.
pub fn name(sim: &Sim, id: &str) -> String {
    let node = sim.node(id).unwrap();
    format!("{}, {}", node.label, node.detail).trim_end_matches(", ").into()
}
