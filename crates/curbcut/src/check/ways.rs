//! How a player gets to a button that may lie behind menus, by their own controls alone.

use crate::operation::{Op, Page};
use crate::profile::{Moves, Profile, Selects};
use crate::screen::{Kind, Role};
use crate::testing::{Hand, Player, Sim};
use crate::{Game, Millis};

/// More menus than lie on the way to anything.
const MOST_TURNS: usize = 24;
const MOST_MISSES: u32 = 2;
/// Longer than a trial, or two sweeps at their slowest.
const LONGEST_WAIT: Millis = 600_000;

/// A player who knows their settings, and reacts within them.
pub(super) struct Visitor {
    pub player: Player,
    hand: Hand,
    pub presses: u32,
}

impl Visitor {
    pub fn new(player: Player, profile: &Profile) -> Self {
        let scan = Millis::from(profile.scan);
        let credited_to_the_last = Millis::from(profile.late_press).min(scan / 2);
        let reaction = (scan / 2).min(300).max(credited_to_the_last + 20);
        Self { player, hand: Hand::new(player).late(reaction), presses: 0 }
    }

    /// The player whom a profile is set up for.
    pub fn of(profile: &Profile) -> Self {
        let rules = profile.scheme.rules();
        let player = match (rules.moves, rules.selects) {
            (Moves::Freely, _) => Player::Gamepad,
            (_, Selects::ByStillness) => Player::StepAndWait,
            (Moves::ByClock, _) => Player::OneSwitch,
            (Moves::OnPress(_), _) => Player::TwoSwitch,
            (Moves::WhileHeld, _) => Player::Inverse,
        };
        Self::new(player, profile)
    }

    pub fn name(&self) -> &'static str {
        match self.player {
            Player::OneSwitch => "One switch",
            Player::TwoSwitch => "Two switches",
            Player::StepAndWait => "Step and wait",
            Player::Inverse => "Hold to scan",
            Player::Clicks => "Bare clicks",
            Player::Keyboard | Player::Gamepad | Player::Touch => "The pad",
        }
    }

    /// Selects something that the top screen offers them.
    pub fn select<G: Game>(&mut self, sim: &mut Sim<G>, id: &str) -> Option<()> {
        self.player.is_offered(sim.engine(), id).then_some(())?;
        self.presses += self.hand.choose(sim, id).ok()?.presses;
        Some(())
    }

    /// The menu that holds a command or an option which the screen itself does not offer them.
    pub fn menu_for<G: Game>(&self, sim: &Sim<G>, id: &str) -> Option<&'static str> {
        let screen = sim.engine().top_screen();
        match () {
            () if self.player.is_offered(sim.engine(), id) => None,
            () if screen.options.iter().any(|option| option.id == id) => Some("settings"),
            () => screen.commands.iter().any(|it| it.item.id == id).then_some("actions"),
        }
    }

    /// From anywhere, selects `pause`, `settings`, `actions` or `exit`. A title screen is as good
    /// as Pause, since nothing goes on behind it.
    pub fn make_for<G: Game>(&mut self, sim: &mut Sim<G>, goal: &str) -> Option<()> {
        let mut misses = 0;
        for _ in 0..MOST_TURNS {
            let engine = sim.engine();
            let is_at_title = engine.top_screen().kind == Kind::Title;
            if goal == "pause" && (is_at_title || engine.open_page() == Some(&Page::Pause)) {
                return Some(());
            }
            let Some(id) = self.next_step(sim, goal) else {
                self.bide(sim)?;
                continue;
            };
            match self.select(sim, &id) {
                Some(()) if id == goal && goal != "pause" => return Some(()),
                Some(()) => {}
                // The screen may have changed by itself on the way.
                None if misses < MOST_MISSES => misses += 1,
                None => break,
            }
        }
        None
    }

    /// Closes every page of the shell.
    pub fn leave_menus<G: Game>(&mut self, sim: &mut Sim<G>) -> Option<()> {
        for _ in 0..MOST_TURNS {
            if sim.engine().open_page().is_none() {
                return Some(());
            }
            let back = self.way_back(sim)?;
            self.select(sim, &back)?;
        }
        None
    }

    fn way_back<G: Game>(&self, sim: &Sim<G>) -> Option<String> {
        let engine = sim.engine();
        let leads_back = |op: &Option<Op>| matches!(op, Some(Op::Back | Op::Resume));
        let mut buttons = engine.buttons().map(|entry| &entry.item);
        let back = buttons.find(|item| leads_back(&item.op) || item.id == "curbcut:form.list");
        back.map(|item| item.id.clone()).filter(|id| self.player.is_offered(engine, id))
    }

    fn next_step<G: Game>(&self, sim: &Sim<G>, goal: &str) -> Option<String> {
        let engine = sim.engine();
        // The change on trial may be one that they cannot work, so they let it undo itself.
        if engine.is_on_trial() {
            return None;
        }
        let top = engine.top_screen();
        let via_help = (goal == "actions" && top.kind == Kind::Title).then_some("help");
        // Press Start has no cursor, so a pad goes on to the next screen.
        let onward = top.command_as(Role::Start).map(|start| start.item.id.as_str());
        let ways = [Some(goal), Some("pause"), via_help, onward];
        let way = ways.into_iter().flatten().find(|id| self.player.is_offered(engine, id));
        way.map(String::from).or_else(|| self.way_back(sim))
    }

    /// Waits for another screen or a list, as where the game checks in with a switch player.
    fn bide<G: Game>(&mut self, sim: &mut Sim<G>) -> Option<()> {
        let state = |sim: &Sim<G>| {
            let engine = sim.engine();
            (engine.top_screen().id.clone(), engine.outline().top.is_empty(), engine.is_on_trial())
        };
        let (before, end) = (state(sim), sim.now() + LONGEST_WAIT);
        let top = sim.engine().top_screen();
        if sim.profile().scans() && top.is_watched() && top.driven.is_none() && before.1 {
            self.presses += 1;
            self.hand.tap(sim, "Enter");
        }
        while state(sim) == before {
            (sim.advance() && sim.now() < end).then_some(())?;
        }
        sim.wait(0);
        Some(())
    }
}
