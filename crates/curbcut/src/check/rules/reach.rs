//! Every item and command is reached, by one switch, two switches, the pad and bare clicks.

use crate::check::Cost;
use crate::check::choices::{self, family, heading, stands_for};
use crate::check::examiner::{Examiner, Found};
use crate::check::finding::{Finding, UNREACHABLE, UNREACHED_SCREEN};
use crate::check::pairs::changes_in;
use crate::check::states::Graph;
use crate::check::ways::Visitor;
use crate::engine::Inspector;
use crate::host::Effect;
use crate::operation::Op;
use crate::profile::{Profile, Scheme};
use crate::screen::Role;
use crate::testing::{Player, Sim};
use crate::{Cue, Game, Item, Millis};

const PLAYERS: [(Player, Scheme); 4] = [
    (Player::OneSwitch, Scheme::OneSwitch),
    (Player::TwoSwitch, Scheme::TwoSwitch),
    (Player::Gamepad, Scheme::Direct),
    (Player::Clicks, Scheme::Direct),
];
/// A report lists no more of one screen's items than this.
const MOST_COSTS: usize = 200;

/// A game with a menu open, and the presses that it took.
type Opened<G> = (Sim<G>, u32);

/// The choice that opens a sub-list, and what it costs to get there.
#[derive(Clone, Default)]
pub(in crate::check) struct WayIn {
    label: String,
    presses: u32,
    millis: Millis,
}

/// Two screens with the same layout are scanned and steered alike, whatever their words.
fn layout_of(engine: Inspector<'_>) -> u64 {
    let top = engine.top_screen();
    let entries = engine.outline().entries.iter().map(|entry| {
        let place = entry.item.bounds.filter(|_| top.has_cursor());
        (entry.parent, entry.stop, entry.tile, place.map(|it| [it.x, it.y].map(f32::to_bits)))
    });
    let commands = top.commands.iter().map(|it| (family(&it.item.id), it.button.map(|it| it.id())));
    let ignored = top.ignored.iter().map(|(button, _)| button.id());
    choices::hash_of((
        (heading(&top.id), top.kind as u8, top.in_motion, top.options.len()),
        (entries.collect::<Vec<_>>(), commands.collect::<Vec<_>>(), ignored.collect::<Vec<_>>()),
    ))
}

/// Whether this player is meant to get at it some other way, or not at all.
fn is_excused(engine: Inspector<'_>, player: Player, item: &Item) -> bool {
    let top = engine.top_screen();
    let is_pad = player == Player::Gamepad;
    // Placed items stand in for the directions, for those who have none.
    is_pad && top.is_steered() && item.bounds.is_some()
        // The way out is checked by itself. It may lie on the next screen, as after Press Start.
        || engine.open_page().is_none() && !choices::is_play(item) && !player.is_offered(engine, &item.id)
        // Text entry has these twice: on B and Start, and in its grid.
        || matches!(item.id.as_str(), "curbcut:done" | "curbcut:delete")
        // A page that waits for a key or a switch must take every press for the answer.
        || top.id == "curbcut:listen"
        || is_pad && top.command_as(Role::Start).is_some() && !player.is_offered(engine, &item.id)
}

impl<G: Game + Clone> Examiner<'_, G> {
    pub fn check_layout(&mut self, sim: &Sim<G>) {
        if !self.is_first(("layout", layout_of(sim.engine()))) {
            return;
        }
        self.coverage.layouts += 1;
        for (player, scheme) in PLAYERS {
            let mut sim = sim.clone();
            let Profile { mechanics, language, .. } = sim.profile().clone();
            let plain = Profile { scheme, mechanics, language, ..Profile::default() };
            if *sim.profile() != plain {
                sim.store_profile(&changes_in(&plain));
            }
            sim.forget();
            self.reach_all(&sim, player);
            match player {
                Player::TwoSwitch => self.check_scan_is_spoken(&sim),
                Player::Gamepad | Player::Clicks => self.check_way_out_by(&sim, player),
                _ => self.check_focus_returns(&sim),
            }
        }
    }

    fn reach_all(&mut self, sim: &Sim<G>, player: Player) {
        let engine = sim.engine();
        let screen = &engine.top_screen().id;
        // Actions and Settings are opened once, for all that lies there.
        let mut menus: Vec<(&str, Option<Opened<G>>)> = Vec::new();
        for item in choices::items(engine).into_iter().filter(|it| !is_excused(engine, player, it))
        {
            let mut visitor = Visitor::new(player, sim.profile());
            let mut attempt = sim.clone();
            if let Some(menu) = visitor.menu_for(sim, &item.id) {
                if !self.is_first(("in a menu", visitor.name(), heading(screen), &item.id)) {
                    continue;
                }
                if menus.iter().all(|(name, _)| *name != menu) {
                    let opened = visitor.make_for(&mut attempt, menu);
                    menus.push((menu, opened.map(|()| (attempt.clone(), visitor.presses))));
                }
                if let Some((_, Some(opened))) = menus.iter().find(|(name, _)| *name == menu) {
                    (attempt, visitor.presses) = opened.clone();
                }
            }
            let is_reached = visitor.select(&mut attempt, &item.id).is_some()
                && attempt.take_effects().iter().any(|effect| shows_selection(effect, item));
            // What is only offered while a ball rolls is gone when it stops.
            let still_there = &attempt.engine().context().screen;
            let has_passed = engine.is_running()
                && engine.top_screen().items.is_empty()
                && (still_there.id != *screen
                    || still_there.commands.len() != engine.top_screen().commands.len());
            if is_reached && player == Player::OneSwitch {
                let (id, label) = (item.id.clone(), item.label.clone());
                let way_in = self.ways_in.get(&choices::offer_of(engine)).cloned();
                let WayIn { label: within, presses, millis } = way_in.unwrap_or_default();
                let presses = presses + visitor.presses;
                let millis = millis + attempt.last_input() - sim.now();
                let costs = &mut self.note_screen(sim).costs;
                if costs.len() < MOST_COSTS && costs.iter().all(|cost| cost.id != id) {
                    costs.push(Cost { id, label, within, presses, millis });
                }
            } else if !is_reached && !has_passed {
                let problem = format!("{} cannot select \"{}\".", visitor.name(), item.label);
                self.report(UNREACHABLE, &attempt, (screen, visitor.name()), problem);
            }
        }
    }

    /// A sub-list takes the place of its screen's own list, and the game knows nothing of it.
    pub fn note_sub_list(&mut self, before: &Sim<G>, choice: &str, after: &Sim<G>) {
        let (engine, next) = (before.engine(), after.engine());
        let opens = |it: &&Item| it.id == choice && !matches!(it.op, None | Some(Op::Dialogue(_)));
        let is_sub_list = engine.top_screen().id == next.top_screen().id
            && choices::items(engine).iter().any(opens)
            && engine.games_screen() == next.games_screen();
        let cost = self.note_screen(before).costs.iter().find(|cost| cost.id == choice);
        if let Some(Cost { label, presses, millis, .. }) = cost.filter(|_| is_sub_list).cloned() {
            let millis = millis + after.now() - after.last_input();
            self.ways_in.entry(choices::offer_of(next)).or_insert(WayIn { label, presses, millis });
        }
    }

    pub fn check_declared(&mut self, graph: &Graph) {
        let by_switch = graph.reached_by_switch();
        for declared in &self.plan.screens {
            let states = graph.states.iter().zip(&by_switch);
            let states = states.filter(|(state, _)| stands_for(declared, &state.top));
            let problem = match states.map(|(_, &by_switch)| by_switch).max() {
                Some(true) => {
                    self.coverage.declared += 1;
                    continue;
                }
                Some(false) => "Only time leads to it, and that stands still for a switch player.",
                None => "No choice that was tried leads to it.",
            };
            let script = self.plan.script("scheme=one-switch", "");
            let finding = Finding::new(UNREACHED_SCREEN, declared, problem.into(), script);
            self.found.push(Found { finding, key: 0 });
        }
    }
}

fn shows_selection(effect: &Effect, item: &Item) -> bool {
    match effect {
        Effect::Pulse(id) => *id == item.id,
        Effect::Play(sound) => item.locked.is_some() && sound.cue == Cue::Refuse,
        // Start and B open and close the shell's pages without the button for that.
        Effect::Highlight(_) | Effect::Caption(_) => item.id == "pause",
        _ => false,
    }
}
