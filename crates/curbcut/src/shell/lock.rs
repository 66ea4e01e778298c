//! Stands between a player and whatever is a carer's, and asks for the carer's word.
//!
//! To put something behind the word, mark the item that leads to it with [`Item::for_carers`], or
//! put it on a page that opens from For Carers.

use super::Shell;
use crate::Item;
use crate::context::Context;
use crate::facts::Chooser;
use crate::operation::{LONGEST_NAME, Op, Page, Purpose};
use crate::request::{Change, Request, Requests, RosterChange};
use crate::words::is_same_word;

impl Shell {
    pub fn has_admitted_carer(&self) -> bool {
        self.pages().any(|page| {
            matches!(page, Page::Carers | Page::Handover(_) | Page::Players { is_admitted: true })
        })
    }

    /// Closes Settings, which may have been open when the lock was turned on.
    pub fn close_settings(&self) -> Requests {
        let depth = self.pages().position(|page| *page == Page::Settings);
        depth.map_or_else(Requests::new, |depth| Requests::of(Request::CloseTo(depth)))
    }

    /// What happens in place of selecting a carer's item; `None` if it can go ahead.
    pub fn bar_the_way(
        &self,
        context: &Context,
        item: &Item,
        chooser: Chooser,
        is_anyone_locked: impl FnOnce() -> bool,
    ) -> Option<Requests> {
        let opens_carers = item.op == Some(Op::Open(Page::Carers));
        if !(item.is_for_carers || opens_carers) || self.has_admitted_carer() {
            return None;
        }
        let leads_in = opens_carers || matches!(item.op, Some(Op::Open(Page::Players { .. })));
        let is_locked = is_anyone_locked();
        let wanted = Box::new(item.clone());
        let (purpose, prompt) = match chooser {
            // No scan runs on a carer's pages, so a switch has no business there.
            Chooser::Switch if leads_in || is_locked => {
                let mut requests = Requests::new();
                requests.refuse(context.phrase("carers.only"));
                return Some(requests);
            }
            _ if is_locked => (Purpose::Unlock(wanted), context.phrase("carers.unlock")),
            _ if leads_in && context.is_any_tap_a_switch() => {
                let word = context.words.data("carers.proof").next().unwrap_or_default();
                (Purpose::Prove(wanted), context.words.fill("carers.prove", &[("word", &word)]))
            }
            _ => return None,
        };
        Some(Requests::of(Request::Open(Page::text_entry(purpose, prompt, "", LONGEST_NAME))))
    }
}

/// The page that asks for a new word. `wanted` is selected once that is stored.
pub(super) fn word_chooser(context: &Context, wanted: Option<Item>) -> Page {
    let purpose = Purpose::NewWord(wanted.map(Box::new));
    Page::text_entry(purpose, context.phrase("carers.choose-word"), "", LONGEST_NAME)
}

pub(super) fn ask_again(context: &Context, word: String, wanted: Option<Box<Item>>) -> Requests {
    let (purpose, prompt) = (Purpose::SameWord(word, wanted), context.phrase("carers.word-again"));
    Requests::of(Op::Replace(Page::text_entry(purpose, prompt, "", LONGEST_NAME)))
}

pub(super) fn choose_word(
    context: &Context,
    word: String,
    again: &str,
    wanted: Option<Box<Item>>,
) -> Requests {
    if is_same_word(&word, again) {
        return Requests::of(Change::Roster(RosterChange::Word { word, wanted }));
    }
    let mut requests = Requests::of(Op::Replace(word_chooser(context, wanted.map(|item| *item))));
    requests.refuse(context.phrase("carers.words-differ"));
    requests
}

pub(super) fn try_word(context: &Context, text: &str, wanted: Box<Item>) -> Requests {
    if is_any(context, "carers.forgot", text) {
        return Requests::of(Op::Replace(word_chooser(context, Some(*wanted))));
    }
    admit_if(context, context.players.is_word(text, &context.words), wanted)
}

pub(super) fn try_proof(context: &Context, text: &str, wanted: Box<Item>) -> Requests {
    admit_if(context, is_any(context, "carers.proof", text), wanted)
}

/// Whether the text is this phrase, in the player's language or in the manual's English.
fn is_any(context: &Context, key: &str, text: &str) -> bool {
    context.words.data(key).any(|word| is_same_word(word, text))
}

fn admit_if(context: &Context, is_right: bool, wanted: Box<Item>) -> Requests {
    let mut requests = Requests::new();
    if is_right {
        requests.push(Request::CloseTop);
        requests.push(Request::Admit(wanted));
    } else {
        requests.push(Request::Rebuild);
        requests.refuse(context.phrase("carers.wrong"));
    }
    requests
}
