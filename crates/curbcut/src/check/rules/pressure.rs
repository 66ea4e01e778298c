//! A fail state or a hold has an alternative; flashes are slow; help quotes no times.

use super::quoted_time::quoted_time;
use crate::check::choices;
use crate::check::examiner::{Examiner, Found};
use crate::check::finding::{
    FAST_FLASH, Finding, NEEDS_A_HOLD, NEVER_SETTLES, NO_SAFE_MODE, QUOTED_TIME, Rule,
};
use crate::host::Effect;
use crate::screen::Widget;
use crate::testing::Sim;
use crate::{Cue, Game};
use std::collections::BTreeSet;

/// Faults that hold only if no state anywhere shows their alternative.
#[derive(Default)]
pub(in crate::check) struct Pressure {
    /// Each with the name of the alternative that would excuse it.
    suspected: Vec<(String, Finding)>,
    pub alternatives: BTreeSet<String>,
}

impl<G: Game + Clone> Examiner<'_, G> {
    pub fn suspect(
        &mut self,
        rule: Rule,
        sim: &Sim<G>,
        screen: &str,
        unless: String,
        problem: &str,
    ) {
        let finding = Finding::new(rule, screen, problem.into(), self.script(sim));
        let (plan, suspected) = (self.plan, &mut self.pressure.suspected);
        let allowance = |screen: &str| plan.allowance_for(rule.id, screen);
        let is_alike = |known: &Finding| allowance(&known.screen) == allowance(screen);
        match suspected.iter_mut().find(|(name, known)| *name == unless && is_alike(known)) {
            Some((_, known)) if finding.script.len() < known.script.len() => *known = finding,
            Some(_) => {}
            None => suspected.push((unless, finding)),
        }
    }

    pub fn check_pressure(&mut self, sim: &Sim<G>) {
        let screen = sim.engine().games_screen();
        // Screens often share their help.
        let allowance = self.plan.allowance_for(QUOTED_TIME.id, &screen.id);
        if let Some(time) = quoted_time(&screen.help)
            && self.is_first(("quoted", &time, allowance))
        {
            self.report(
                QUOTED_TIME,
                sim,
                (&screen.id, &time),
                format!("Its help says \"{time}\"."),
            );
        }
        if self.plan.no_fail.as_ref().is_some_and(|is_on| is_on(sim.game())) {
            self.pressure.alternatives.insert("no fail".into());
        }
        match &screen.widget {
            Some(Widget::Steering(steering)) if steering.fork.is_some() => {
                self.pressure.alternatives.insert("fork".into());
            }
            Some(Widget::Steering(_)) => {
                let problem = "Its steering never offers a list, so it needs a hold in time.";
                self.suspect(NEEDS_A_HOLD, sim, &screen.id, "fork".into(), problem);
            }
            _ => {}
        }
    }

    pub fn note_pressure(
        &mut self,
        before: &Sim<G>,
        choice: &str,
        after: &Sim<G>,
        effects: &[Effect],
    ) {
        let (engine, screen) = (before.engine(), &before.engine().games_screen().id);
        if effects.iter().any(|it| matches!(it, Effect::Play(sound) if sound.cue == Cue::Lose)) {
            if self.plan.no_fail.as_ref().is_some_and(|is_on| is_on(before.game())) {
                let problem = "It can be lost in its no-fail mode.".into();
                self.report(NO_SAFE_MODE, after, (screen, ""), problem);
            }
            let problem = "It can be lost, and no mode was reached in which it cannot.";
            self.suspect(NO_SAFE_MODE, after, screen, "no fail".into(), problem);
        }
        let has_waited_in_vain = choice != choices::IDLE
            && after.now() - before.now() >= choices::FOR_EVER
            && choices::offer_of(engine) == choices::offer_of(after.engine());
        if has_waited_in_vain && !choices::has_decisions(engine) {
            let problem = "After five minutes it has neither ended nor offered anything.".into();
            self.report(NEVER_SETTLES, after, (screen, ""), problem);
        }
    }

    pub fn check_alternatives(&mut self) {
        let Pressure { suspected, alternatives } = std::mem::take(&mut self.pressure);
        let unexcused = suspected.into_iter().filter(|(unless, _)| !alternatives.contains(unless));
        let fast = self.plan.flashes.iter().filter(|(_, period)| period * 3 <= 1000);
        let fast = fast.map(|(name, period)| {
            let problem = format!("\"{name}\" flashes every {period} ms.");
            Finding::new(FAST_FLASH, "", problem, self.plan.script("scheme=one-switch", ""))
        });
        let findings = unexcused.map(|(_, finding)| finding).chain(fast);
        let found: Vec<Found> = findings.map(|finding| Found { finding, key: 0 }).collect();
        self.found.extend(found);
    }
}
