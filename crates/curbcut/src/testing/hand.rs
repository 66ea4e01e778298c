//! A player who is late, whose switch bounces, and who presses by mistake.

use super::{Effort, Player, Sim, Unreachable};
use crate::{Game, Millis};

/// How long a steady player takes to react to the highlight.
const REACTION: Millis = 300;
/// More steps than any list needs, twice round.
const PATIENCE: u32 = 400;

/// A [`Player`] with faults. The same seed gives the same presses on every platform.
///
/// A slip or a late press selects whatever is highlighted, as a real one does. So
/// [`choose`](Self::choose) may end on another screen, and says so.
#[derive(Clone, Debug)]
#[must_use]
pub struct Hand {
    player: Player,
    lateness: Millis,
    spread: Millis,
    bounces: u32,
    slips: u32,
    misses: u32,
    random: u64,
}

impl Hand {
    /// A steady hand, which reacts in 300 ms.
    pub fn new(player: Player) -> Self {
        Self { player, lateness: REACTION, spread: 0, bounces: 0, slips: 0, misses: 0, random: 0 }
    }

    /// Starts its chances from this number.
    pub fn seed(self, seed: u64) -> Self {
        Self { random: seed, ..self }
    }

    /// Presses this long after the highlight arrives.
    pub fn late(self, millis: Millis) -> Self {
        Self { lateness: millis, ..self }
    }

    /// Adds up to this much to each lateness, by chance.
    pub fn unsteady(self, millis: Millis) -> Self {
        Self { spread: millis, ..self }
    }

    /// Has this percentage of its presses chatter as they go down, and come again just after.
    pub fn bounces(self, percent: u32) -> Self {
        Self { bounces: percent, ..self }
    }

    /// Presses by mistake on this percentage of the stops that it meant to pass.
    pub fn slips(self, percent: u32) -> Self {
        Self { slips: percent, ..self }
    }

    /// Lets this percentage of the stops that it meant to select go by, and waits for the next time.
    pub fn misses(self, percent: u32) -> Self {
        Self { misses: percent, ..self }
    }

    /// SplitMix64, to a number under `bound`.
    fn below(&mut self, bound: u64) -> u64 {
        self.random = self.random.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.random ^ self.random >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed ^ mixed >> 31) % bound
    }

    fn happens(&mut self, percent: u32) -> bool {
        self.below(100) < percent.into()
    }

    fn reaction(&mut self) -> Millis {
        self.lateness.saturating_add(self.below(self.spread.saturating_add(1)))
    }

    /// Taps a key, with whatever bounce it has.
    pub fn tap<G: Game>(&mut self, sim: &mut Sim<G>, key: &str) {
        sim.press_through(|sim| self.tap_once(sim, key));
    }

    fn tap_once<G: Game>(&mut self, sim: &mut Sim<G>, key: &str) {
        // A player knows how long their own press must last, and how long to leave it after.
        let profile = sim.profile();
        let [shortest, lockout] = [profile.min_press, profile.lockout].map(Millis::from);
        if profile.scans() && (shortest > 80 || lockout > 250) {
            sim.hold_for(key, shortest.max(80));
            return sim.wait(lockout.saturating_sub(250));
        }
        if !self.happens(self.bounces) {
            sim.tap(key);
            return;
        }
        for (down, up) in [(5, 8), (6, 10), (80, 90), (40, 270)] {
            sim.down(key);
            sim.wait(down);
            sim.up(key);
            sim.wait(up);
        }
    }

    /// Gets the highlight to the item or command with this id, and selects it.
    ///
    /// # Errors
    /// If it is not on the screen, if this player's controls do not lead there, or if a press went
    /// astray and led away from it.
    pub fn choose<G: Game>(&mut self, sim: &mut Sim<G>, id: &str) -> Result<Effort, Unreachable> {
        let effort = match self.player {
            Player::OneSwitch | Player::TwoSwitch | Player::StepAndWait | Player::Inverse => {
                // Under inverse scanning, since when the switch has been down.
                let mut is_down = None;
                let effort = self.scan_to(sim, id, &mut is_down);
                if is_down.is_some() {
                    sim.up("Enter");
                    sim.wait(Millis::from(sim.profile().lockout) + 50);
                }
                effort
            }
            Player::Clicks => sim.click_through_pages(id),
            Player::Keyboard | Player::Gamepad | Player::Touch => self.steer_to(sim, id),
        };
        effort.ok_or_else(|| Unreachable::new(self.player, id, &sim.view().screen))
    }

    fn scan_to<G: Game>(
        &mut self,
        sim: &mut Sim<G>,
        id: &str,
        is_down: &mut Option<Millis>,
    ) -> Option<Effort> {
        let mut effort = Effort::default();
        if sim.engine().is_on_the_switch(id) {
            self.tap(sim, "Enter");
            return Some(Effort { presses: 1, ..effort });
        }
        while effort.stops_passed.max(effort.presses) < PATIENCE {
            let at = sim.engine().focused_id();
            let Some(is_right) = sim.engine().focus_leads_to(id) else { break };
            let held = is_down.map_or(0, |since| sim.now() - since);
            let is_too_soon =
                self.player == Player::Inverse && held < sim.profile().min_press.into();
            // A list of one stop never moves on, so only time can make the press long enough.
            if is_right && is_too_soon && sim.engine().outline().top.len() == 1 {
                if is_down.is_none() {
                    *is_down = Some(sim.now());
                    sim.down("Enter");
                }
                sim.wait(Millis::from(sim.profile().min_press) - held);
                continue;
            }
            let is_right = is_right && !is_too_soon;
            let is_slip = !is_right && at.is_some() && self.happens(self.slips);
            let is_miss = is_right && self.misses > 0 && self.happens(self.misses);
            if is_miss || !is_right && !is_slip {
                self.pass(sim, &mut effort, is_down)?;
                continue;
            }
            let (left, wait) = (sim.engine().time_on_stop(sim.now()), self.reaction());
            let list = |sim: &Sim<G>| (sim.view().screen.clone(), sim.engine().outline().top.len());
            let seen = list(sim);
            match self.player {
                // A player who finds the highlight about to leave waits for the next time round.
                Player::OneSwitch if left.is_some_and(|(had, left)| had > 0 && left <= wait) => {
                    self.pass(sim, &mut effort, is_down)?;
                    continue;
                }
                Player::OneSwitch => sim.wait(wait),
                Player::Inverse if is_down.is_some() => sim.wait(wait),
                Player::StepAndWait => {}
                _ => sim.wait(wait.saturating_sub(REACTION)),
            }
            // Nobody goes on with a press for a list that is no longer there.
            if list(sim) != seen {
                effort.stops_passed += 1;
                continue;
            }
            let selected = sim.engine().focused_id();
            self.select(sim, &mut effort, is_down)?;
            if selected.as_deref() == Some(id) {
                return Some(effort);
            }
            effort.stops_passed += u32::from(selected != at);
        }
        None
    }

    /// Lets the highlight go on by one stop, or sends it on.
    fn pass<G: Game>(
        &mut self,
        sim: &mut Sim<G>,
        effort: &mut Effort,
        is_down: &mut Option<Millis>,
    ) -> Option<()> {
        let at = sim.engine().focused_id();
        effort.stops_passed += 1;
        match self.player {
            // With no list the switch is the game's, and only stillness brings up a menu.
            Player::StepAndWait if sim.engine().outline().top.is_empty() => {}
            Player::TwoSwitch | Player::StepAndWait => {
                effort.presses += 1;
                self.tap(sim, if self.player == Player::TwoSwitch { "Space" } else { "Enter" });
                return Some(());
            }
            Player::Inverse if is_down.is_none() => {
                *is_down = Some(sim.now());
                sim.down("Enter");
            }
            Player::OneSwitch if sim.engine().is_resting() => {
                effort.presses += 1;
                self.tap(sim, "Enter");
            }
            _ => {}
        }
        let patience = sim.now() + 600_000;
        while sim.engine().focused_id() == at && !sim.engine().is_resting() {
            (sim.advance() && sim.now() < patience).then_some(())?;
        }
        sim.wait(0);
        Some(())
    }

    fn select<G: Game>(
        &mut self,
        sim: &mut Sim<G>,
        effort: &mut Effort,
        is_down: &mut Option<Millis>,
    ) -> Option<()> {
        if self.player != Player::StepAndWait || !sim.engine().is_counting_down() {
            effort.presses += 1;
            if is_down.take().is_some() {
                sim.up("Enter");
                sim.wait(Millis::from(sim.profile().lockout) + 50);
            } else {
                self.tap(sim, "Enter");
            }
        }
        while sim.engine().is_counting_down() {
            sim.advance().then_some(())?;
        }
        sim.wait(0);
        Some(())
    }

    fn steer_to<G: Game>(&mut self, sim: &mut Sim<G>, id: &str) -> Option<Effort> {
        let mut effort = Effort::default();
        if let Some(button) = sim.engine().button_of(id) {
            self.player.press(sim, button);
            return Some(Effort { presses: 1, ..effort });
        }
        let route = sim.engine().cursor_route_to(id)?;
        for &direction in &route {
            if self.happens(self.slips) {
                self.player.press(sim, crate::Button::A);
                effort.presses += 1;
            }
            self.player.press(sim, direction);
        }
        effort += Effort { presses: route.len() as u32 + 1, stops_passed: route.len() as u32 };
        (sim.highlight() == Some(id)).then(|| {
            self.player.press(sim, crate::Button::A);
            effort
        })
    }
}
