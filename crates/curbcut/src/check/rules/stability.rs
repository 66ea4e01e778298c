//! The order and the ids are stable, and focus is restored.

use crate::check::choices;
use crate::check::examiner::Examiner;
use crate::check::finding::{LOST_FOCUS, REORDERED, SHIFTING_ID};
use crate::check::ways::Visitor;
use crate::engine::Inspector;
use crate::operation::Page;
use crate::screen::Role;
use crate::testing::{Player, Sim};
use crate::{Game, Item, Screen};

/// A choice with one of these in its label asks for a new order.
const WORDS_OF_ORDER: [&str; 8] =
    ["sort", "sorted", "shuffle", "reverse", "reorder", "arrange", "rearrange", "swap"];

/// The game's own items and commands, in the order that the highlight takes them.
fn own_items(engine: Inspector<'_>) -> Vec<&Item> {
    let outline = engine.outline();
    let items = outline.tiles.iter().map(|&tile| &outline.entries[tile].item);
    items.filter(|item| choices::is_play(item) && !item.id.starts_with("curbcut:")).collect()
}

/// An item that has kept its label and changed its id, as it was and as it is.
fn renamed<'a>(old: &[&'a Item], new: &[&'a Item]) -> Option<(&'a Item, &'a Item)> {
    let only = |list: &[&'a Item], label: &str| {
        let mut alike = list.iter().filter(|item| item.label == label);
        alike.next().copied().filter(|_| alike.next().is_none())
    };
    let mut pairs = old.iter().filter_map(|it| only(old, &it.label).zip(only(new, &it.label)));
    pairs.find(|(old, new)| old.id != new.id)
}

impl<G: Game + Clone> Examiner<'_, G> {
    pub fn check_order(&mut self, before: &Sim<G>, choice: &str, after: &Sim<G>) {
        let (top, next) = (before.engine().top_screen(), after.engine().top_screen());
        if top.id != next.id || top.ranked || next.ranked || before.engine().open_page().is_some() {
            return;
        }
        let (old, new) = (own_items(before.engine()), own_items(after.engine()));
        let place_in = |list: &[&Item], item: &Item| list.iter().position(|it| it.id == item.id);
        let kept: Vec<_> = old.iter().filter_map(|it| Some((place_in(&new, it)?, it))).collect();
        let sorts = |it: &&Item| it.id == choice && choices::has_word(&it.label, &WORDS_OF_ORDER);
        if let Some([(_, one), (_, other)]) = kept.windows(2).find(|pair| pair[0].0 > pair[1].0)
            && !choices::items(before.engine()).iter().any(sorts)
        {
            let problem = format!("\"{}\" and \"{}\" changed places.", one.label, other.label);
            self.report(REORDERED, after, (&top.id, ""), problem);
        }
        let labels = |list: &[&Item]| list.iter().map(|it| it.label.clone()).collect::<Vec<_>>();
        // The squares of a grid keep their ids as things move over them.
        let has_squares = top.grid.is_some() || top.board.is_some();
        // A new question may have an answer that the last one had.
        let is_new_list = (&top.title, &top.text) != (&next.title, &next.text)
            && new.iter().any(|new| old.iter().all(|old| old.label != new.label));
        let renamed = match labels(&old) == labels(&new) {
            true => {
                old.iter().copied().zip(new.iter().copied()).find(|(old, new)| old.id != new.id)
            }
            false => renamed(&old, &new).filter(|_| !has_squares && !is_new_list),
        };
        if let Some((old, new)) = renamed {
            let problem = format!("\"{}\" went from the id {} to {}.", old.label, old.id, new.id);
            self.report(SHIFTING_ID, after, (&top.id, ""), problem);
        }
    }

    /// Where a choice leads to a screen that has Back, goes back, and looks for that choice.
    pub fn check_coming_back(&mut self, before: &Sim<G>, choice: &str, after: &Sim<G>) {
        let (top, next) = (before.engine().top_screen(), after.engine().top_screen());
        let item = top.items.iter().find(|item| item.id == choice && !item.is_guarded());
        let back = next.command_as(Role::Back).filter(|back| !back.item.is_guarded());
        let (Some(item), Some(back)) = (item, back) else { return };
        // A ranked list is made afresh, and a dialog asks its question anew.
        let forgets = top.ranked || top.is_dialog() || top.widget.is_some() || top.id == next.id;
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
}
