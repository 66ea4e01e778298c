//! A reload gives the same game, screen and highlight, and Reset Progress is answered.

use crate::check::choices;
use crate::check::examiner::Examiner;
use crate::check::finding::{BAD_RESUME, NO_RESET, RESTLESS_SCREEN};
use crate::check::ways::Visitor;
use crate::engine::Inspector;
use crate::operation::Op;
use crate::testing::{Player, Sim};
use crate::{Game, Item, Screen};

fn names(items: &[Item]) -> String {
    let name = |item: &Item| {
        let inside = item.children.as_deref().map(names).unwrap_or_default();
        let state = item.on.map_or("", |on| if on { "on" } else { "off" });
        let lock = item.locked.as_deref().unwrap_or_default();
        let parts = [&item.label, &item.value, state, lock, &inside];
        let parts: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        format!("{} ({})", parts.join(", "), item.id)
    };
    items.iter().map(name).collect::<Vec<_>>().join("; ")
}

/// The first thing in which two screens differ for a player, with what each has there.
fn difference(one: &Screen, other: &Screen) -> Option<(&'static str, String, String)> {
    let parts = |screen: &Screen| {
        let commands: Vec<Item> = screen.commands.iter().map(|it| it.item.clone()).collect();
        let marks = screen.widget.as_ref().map_or(&[][..], |widget| widget.items());
        [
            ("screen", screen.id.clone()),
            ("title", screen.title.clone()),
            ("status", screen.status.clone()),
            ("text", screen.text.clone()),
            ("list", names(&screen.items) + &names(marks)),
            ("list of commands", names(&commands)),
            ("list of options", names(&screen.options)),
        ]
    };
    let mut pairs = parts(one).into_iter().zip(parts(other));
    pairs.find(|(one, other)| one != other).map(|((name, one), (_, other))| (name, one, other))
}

/// Gets to the question that Reset Progress asks, and returns the id of its Yes.
fn ask_to_reset<G: Game>(sim: &mut Sim<G>) -> Option<String> {
    let button = |sim: &Sim<G>, does: fn(&Op) -> bool| {
        let mut items = sim.engine().buttons().map(|entry| &entry.item);
        items.find(|item| item.op.as_ref().is_some_and(does)).map(|item| item.id.clone())
    };
    let mut clicker = Visitor::new(Player::Clicks, sim.profile());
    clicker.make_for(sim, "settings")?;
    let reset = button(sim, |op| *op == Op::ResetProgress)?;
    clicker.select(sim, &reset)?;
    button(sim, |op| matches!(op, Op::Proceed(_)))
}

impl<G: Game + Clone> Examiner<'_, G> {
    /// A reset may keep some things, so it is enough that it changes the save once.
    pub fn check_reset(&mut self, before: &Sim<G>, choice: &str, after: &Sim<G>) {
        const RESETS: &str = "resets";
        if self.pressure.alternatives.contains(RESETS)
            || choices::is_option(before.engine(), choice)
        {
            return;
        }
        let saved = after.game().save();
        if saved == before.game().save() || saved == self.plan.game.save() {
            return;
        }
        let mut sim = after.clone();
        let Some(yes) = ask_to_reset(&mut sim) else { return };
        let saved = sim.game().save();
        sim.click_at_once(&yes);
        if sim.game().save() == saved {
            let problem = "Reset Progress never changes what is saved.";
            self.suspect(NO_RESET, &sim, &after.engine().games_screen().id, RESETS.into(), problem);
        } else {
            self.pressure.alternatives.insert(RESETS.into());
        }
    }

    pub fn check_resume(&mut self, before: &Sim<G>) {
        let engine = before.engine();
        let screen = engine.games_screen();
        if let Some((part, one, other)) =
            difference(&before.game().screen(), &before.game().screen())
        {
            let problem = format!("Asked twice, its {part} was \"{one}\" and then \"{other}\".");
            return self.report(RESTLESS_SCREEN, before, (&screen.id, ""), problem);
        }
        if !engine.context().about.saves || !engine.context().about.stores {
            return;
        }
        self.coverage.saves = true;
        let mut sim = before.clone();
        sim.reload(self.plan.game.clone());
        let effects = sim.take_effects();
        self.check_faults(&sim, &effects);
        let resumed = sim.engine();
        let line =
            |engine: Inspector<'_>| engine.context().screen.line.as_ref().map(|it| it.number);
        let is_own = |id: &String| !id.starts_with("curbcut:");
        let highlight = engine.highlight_in_game().filter(is_own);
        // The engine's own modes, such as a map's, are not kept.
        let is_same_offer = engine.context().screen.items == resumed.context().screen.items
            && engine.context().screen.commands.len() == resumed.context().screen.commands.len();
        let keys = self.plan.key.as_ref().map(|key| (key(before.game()), key(sim.game())));
        let key = keys.filter(|(old, new)| old != new);
        let key = key.map(|(old, new)| ("`same_when` key", old, new));
        let problem = match difference(screen, resumed.games_screen()).or(key) {
            Some((part, old, new)) => {
                format!("After a reload, its {part} is \"{new}\", not \"{old}\".")
            }
            None if line(engine) != line(resumed) => "A reload loses the line of dialogue.".into(),
            None if is_same_offer
                && highlight.is_some()
                && highlight != resumed.highlight_in_game() =>
            {
                format!(
                    "After a reload, the highlight is not on {}.",
                    highlight.unwrap_or_default()
                )
            }
            None if screen.in_motion && resumed.is_running() => {
                "After a reload, it is in motion and not paused.".into()
            }
            None => return,
        };
        self.report(BAD_RESUME, &sim, (&screen.id, ""), problem);
    }
}
