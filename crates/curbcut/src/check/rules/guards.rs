//! One-way doors are guarded with Cancel first, and what cannot be undone takes two steps.

use crate::check::choices::{self, family, has_word, heading};
use crate::check::coverage::Doubt;
use crate::check::examiner::Examiner;
use crate::check::finding::{GUARD_ORDER, ONE_STEP_LOSS, OPEN_DOOR, Rule};
use crate::check::identity::shown;
use crate::host::Effect;
use crate::operation::Page;
use crate::screen::{Kind, Role};
use crate::testing::Sim;
use crate::{Game, Item, Screen};

/// A guess, for games that do not use [`Item::destroys`].
const WORDS_OF_LOSS: [&str; 11] = [
    "delete",
    "erase",
    "overwrite",
    "borrar",
    "eliminar",
    "löschen",
    "supprimer",
    "effacer",
    "حذف",
    "削除",
    "消去",
];
/// These are as often a move in a game, unless they are done to what a player keeps.
const MILDER_WORDS: [&str; 4] = ["wipe", "discard", "reset", "clear"];
const BELONGINGS: [&str; 17] = [
    "save",
    "saves",
    "saved",
    "progress",
    "game",
    "data",
    "file",
    "slot",
    "score",
    "scores",
    "records",
    "changes",
    "drawing",
    "work",
    "profile",
    "all",
    "everything",
];
const WORDS_OF_REFUSAL: [&str; 14] = [
    "cancel",
    "no",
    "not",
    "don",
    "keep",
    "back",
    "cancelar",
    "abbrechen",
    "nein",
    "annuler",
    "non",
    "إلغاء",
    "キャンセル",
    "いいえ",
];
/// A screen with more choices than this is a menu.
const MOST_ANSWERS: usize = 4;

fn speaks_of_loss(label: &str) -> bool {
    has_word(label, &WORDS_OF_LOSS)
        || has_word(label, &MILDER_WORDS) && has_word(label, &BELONGINGS)
        || matches!(&*choices::words(label).concat(), "reset" | "wipe")
}

/// Whether choosing this item answers a question that the game has put itself.
pub(super) fn is_an_answer(screen: &Screen, item: &Item) -> bool {
    let asks = [&screen.title, &screen.text].iter().any(|text| text.contains(['?', '؟', '？']));
    let refuses = |it: &Item| it.id != item.id && is_refusal(screen, it);
    (asks || has_word(&item.label, &["yes"]))
        && screen.items.len() <= MOST_ANSWERS
        && screen.items.iter().any(refuses)
}

/// Beside an answer that is declared to destroy, any other one declines.
fn is_refusal(screen: &Screen, item: &Item) -> bool {
    has_word(&item.label, &WORDS_OF_REFUSAL)
        || !item.destroys && screen.items.iter().any(|it| it.destroys && it.question.is_none())
}

fn starts_on_cancel(screen: &Screen) -> bool {
    let start = screen.items.iter().find(|item| screen.start.as_ref() == Some(&item.id));
    start.or(screen.items.first()).is_some_and(|item| is_refusal(screen, item))
}

fn is_a_door(effect: &Effect) -> bool {
    match effect {
        Effect::PickFile { .. } | Effect::PickBackup => true,
        // Another page of the same site is reached by a relative address.
        Effect::Open(address) => {
            let start = address.split(['/', '?', '#']).next().unwrap_or_default();
            address.starts_with("//") || start.contains(':')
        }
        _ => false,
    }
}

impl<G: Game + Clone> Examiner<'_, G> {
    pub fn check_door(&mut self, before: &Sim<G>, id: &str, after: &Sim<G>, effects: &[Effect]) {
        let is_guarded = matches!(
            before.engine().open_page(),
            Some(Page::Guard(item)) if item.is_one_way_door
        );
        if effects.iter().any(is_a_door) && !is_guarded {
            let problem = format!("\"{id}\" leads where a switch cannot follow, with no warning.");
            self.report(OPEN_DOOR, after, (&before.engine().games_screen().id, id), problem);
        }
    }

    pub fn check_guard(&mut self, sim: &Sim<G>) {
        let engine = sim.engine();
        let stops = engine.outline().top.iter().map(|&index| &engine.outline().entries[index]);
        let stops: Vec<_> = stops.take(2).collect();
        let is_safe =
            matches!(stops[..], [one, next] if one.item.id == "cancel" && next.is_blank());
        if matches!(engine.open_page(), Some(Page::Guard(_))) && !is_safe {
            let problem = "The question does not begin with Cancel and a blank.".into();
            self.report(GUARD_ORDER, sim, (&engine.games_screen().id, ""), problem);
        }
    }

    /// Whether the player has less `after` choosing this item than they had `before`.
    pub fn is_lost(&self, before: &Sim<G>, item: &Item, after: &Sim<G>) -> bool {
        let engine = before.engine();
        let has_changed = || match engine.context().about.saves {
            true => after.game().save() != before.game().save(),
            false => shown(after.engine().games_screen()) != shown(engine.games_screen()),
        };
        match &self.plan.kept {
            _ if item.destroys => has_changed(),
            Some(kept) => kept(after.game()) < kept(before.game()),
            None => speaks_of_loss(&item.label) && has_changed(),
        }
    }

    /// Whether Undo brings that back.
    pub fn can_undo(&self, before: &Sim<G>, item: &Item, after: &Sim<G>) -> bool {
        let undo = after.engine().top_screen().command_as(Role::Undo).map(|it| it.item.id.clone());
        let mut undone = after.clone();
        undo.is_some_and(|id| choices::take(&mut undone, &id).is_some())
            && !self.is_lost(before, item, &undone)
    }

    /// Whether this kind of choice is being made for the first time, or for the first time with
    /// something to lose.
    pub fn is_first_slip(&mut self, rule: Rule, before: &Sim<G>, id: &str, after: &Sim<G>) -> bool {
        let has_something = match &self.plan.kept {
            Some(kept) => kept(after.game()) > 0,
            None => after.game().save() != self.plan.game.save(),
        };
        let [from, to] = [before, after].map(|it| family(heading(&it.engine().top_screen().id)));
        self.is_first((rule.id, from, family(id), to, has_something))
    }

    pub fn check_loss(&mut self, before: &Sim<G>, id: &str, after: &Sim<G>) {
        let engine = before.engine();
        let items = choices::items(engine);
        let item = items.iter().find(|item| item.id == id && item.op.is_none());
        let Some(item) = item.filter(|_| engine.open_page().is_none()) else { return };
        let next = after.engine().games_screen();
        // The word may only have opened a question of the game's own.
        let has_asked = (self.plan.kept.is_none() || item.destroys)
            && next.items.iter().all(|it| it.id != id)
            && (next.kind == Kind::Dialog && next.id != engine.games_screen().id
                || next.items.iter().any(|it| is_an_answer(next, it)));
        if !self.is_lost(before, item, after) || has_asked || self.can_undo(before, item, after) {
            return;
        }
        let (top, label) = (engine.top_screen(), &item.label);
        if is_an_answer(top, item) && starts_on_cancel(top) {
            self.coverage.doubt(Doubt::OwnQuestion, &top.id);
        } else if is_an_answer(top, item) || top.kind == Kind::Dialog {
            let problem = format!("\"{label}\" is not behind a question that begins with Cancel.");
            self.report(GUARD_ORDER, after, (&top.id, id), problem);
        } else {
            let problem = format!("\"{label}\" loses something for good, and does not ask.");
            self.report(ONE_STEP_LOSS, after, (&top.id, id), problem);
        }
    }
}
