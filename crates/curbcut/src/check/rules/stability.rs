//! The order is stable, focus is restored, and a reload gives the same screen and highlight.

use crate::check::choices;
use crate::check::examiner::Examiner;
use crate::check::finding::{BAD_RESUME, LOST_FOCUS, REORDERED, RESTLESS_SCREEN, SHIFTING_ID};
use crate::check::ways::Visitor;
use crate::engine::Engine;
use crate::screen::Role;
use crate::shell::Page;
use crate::testing::{Player, Sim};
use crate::{Game, Item, Screen};

/// The game's own items and commands, in the order that the highlight takes them.
fn own_items(engine: &Engine) -> Vec<&Item> {
    let outline = engine.outline();
    let items = outline.tiles.iter().map(|&tile| &outline.entries[tile].item);
    items.filter(|item| choices::is_play(item) && !item.id.starts_with("curbcut:")).collect()
}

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
        let marks = screen.field.as_ref().map_or(&[][..], |field| field.0.items());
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

impl<G: Game + Clone> Examiner<'_, G> {
    pub fn check_order(&mut self, before: &Sim<G>, after: &Sim<G>) {
        let (top, next) = (before.engine().top_screen(), after.engine().top_screen());
        if top.id != next.id || top.ranked || next.ranked || before.engine().open_page().is_some() {
            return;
        }
        let (old, new) = (own_items(before.engine()), own_items(after.engine()));
        let place_in = |list: &[&Item], item: &Item| list.iter().position(|it| it.id == item.id);
        let kept: Vec<_> = old.iter().filter_map(|it| Some((place_in(&new, it)?, it))).collect();
        if let Some([(_, one), (_, other)]) = kept.windows(2).find(|pair| pair[0].0 > pair[1].0) {
            let problem = format!("\"{}\" and \"{}\" changed places.", one.label, other.label);
            self.report(REORDERED, after, (&top.id, ""), problem);
        }
        let labels = |list: &[&Item]| list.iter().map(|it| it.label.clone()).collect::<Vec<_>>();
        let renamed = old.iter().zip(&new).find(|(old, new)| old.id != new.id);
        if let Some((old, new)) = renamed.filter(|_| labels(&old) == labels(&new)) {
            let problem = format!("\"{}\" went from the id {} to {}.", old.label, old.id, new.id);
            self.report(SHIFTING_ID, after, (&top.id, ""), problem);
        }
    }

    /// Where a choice leads to a screen that has Back, goes back, and looks for that choice.
    pub fn check_coming_back(&mut self, before: &Sim<G>, choice: &str, after: &Sim<G>) {
        let (top, next) = (before.engine().top_screen(), after.engine().top_screen());
        let item = top.items.iter().find(|item| item.id == choice && item.guard.is_none());
        let back = next.command_as(Role::Back).filter(|back| back.item.guard.is_none());
        let (Some(item), Some(back)) = (item, back) else { return };
        // A ranked list is made afresh, and a dialog asks its question anew.
        let forgets = top.ranked || top.is_dialog() || top.field.is_some() || top.id == next.id;
        if forgets
            || !self.is_first(("coming back", choices::family(&top.id), choices::family(choice)))
        {
            return;
        }
        let mut sim = after.clone();
        choices::take(&mut sim, &back.item.id);
        let (engine, again) = (sim.engine(), sim.engine().top_screen());
        let labels =
            |screen: &Screen| screen.items.iter().map(|it| it.label.clone()).collect::<Vec<_>>();
        let is_same =
            again.title == top.title && labels(again) == labels(top) && again.start == top.start;
        let highlighted = engine.focused_id().and_then(|id| engine.outline().find(&id));
        let label = highlighted.map(|index| &engine.outline().entries[index].item.label);
        if is_same && label != Some(&item.label) {
            let problem = format!("Back from \"{}\", the highlight is not on it.", item.label);
            self.report(LOST_FOCUS, &sim, (&top.id, ""), problem);
        }
    }

    pub fn check_focus_returns(&mut self, from: &Sim<G>) {
        let engine = from.engine();
        if engine.open_page().is_some() || engine.is_running() || engine.outline().top.len() < 2 {
            return;
        }
        let mut sim = from.clone();
        sim.tap("Space");
        let (screen, highlight) = (&engine.top_screen().id, sim.engine().focused_id());
        let is_on_a_button = sim.highlight().is_some();
        sim.tap("p");
        if sim.engine().open_page() == Some(&Page::Pause) && is_on_a_button {
            Visitor::new(Player::OneSwitch, from.profile()).leave_menus(&mut sim);
            if sim.engine().focused_id() != highlight {
                let problem = "After Pause, the highlight is not where it was.".into();
                self.report(LOST_FOCUS, &sim, (screen, ""), problem);
            }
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
        if before.game().save().is_none() || !engine.context().about.stores {
            return;
        }
        let mut sim = before.clone();
        sim.reload(self.plan.game.clone());
        let effects = sim.take_effects();
        self.check_faults(&sim, &effects);
        let resumed = sim.engine();
        let line = |engine: &Engine| engine.context().screen.line.as_ref().map(|it| it.number);
        let is_own = |id: &String| !id.starts_with("curbcut:");
        let highlight = engine.highlight_in_game().filter(is_own);
        // The engine's own modes, such as a map's, are not kept.
        let is_same_offer = engine.context().screen.items == resumed.context().screen.items
            && engine.context().screen.commands.len() == resumed.context().screen.commands.len();
        let problem = match difference(screen, resumed.games_screen()) {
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
