//! What a carer does: changes player, and hides or locks things for one.

use crate::context::Context;
use crate::operation::{CarerOp, LONGEST_NAME, Page, Purpose};
use crate::request::{Change, Request, Requests};

pub(super) fn perform(context: &Context, op: CarerOp, by_switch: bool) -> Requests {
    let mut requests = Requests::new();
    // None of this has a trial, and another player's profile could strand this one.
    if by_switch {
        requests.refuse(context.phrase("carers.only"));
        return requests;
    }
    let mut profile = context.profile.clone();
    match op {
        CarerOp::Become(id) => return Requests::of(Change::BecomePlayer(id)),
        CarerOp::Ask(purpose) => return Requests::of(Request::Open(question(context, purpose))),
        CarerOp::Remove => return Requests::of(Change::RemovePlayer),
        CarerOp::Lock => profile.settings_locked ^= true,
        CarerOp::Hide(id) if profile.hidden.contains(&id) => profile.hidden.retain(|it| *it != id),
        CarerOp::Hide(id) => profile.hidden.push(id),
    }
    requests.apply(profile);
    requests.push(Change::SaveProfile);
    requests
}

fn question(context: &Context, purpose: Purpose) -> Page {
    let Context { players, words, .. } = context;
    let name = players.name(players.current(), words);
    let text = if purpose == Purpose::Rename { &name } else { "" };
    let prompt = match purpose {
        Purpose::Unlock => words.fill("carers.unlock", &[("word", words.get("carers.word"))]),
        _ => context.phrase("player.name"),
    };
    Page::text_entry(purpose, prompt, text, LONGEST_NAME)
}

/// Names the current player, or a new one who then becomes current.
pub(super) fn name_player(context: &Context, name: String, is_new: bool) -> Requests {
    let Context { players, words, .. } = context;
    if players.named(&name, words).is_some_and(|owner| is_new || owner != players.current()) {
        let mut requests = Requests::new();
        requests.refuse(words.fill("player.taken", &[("name", &name)]));
        return requests;
    }
    Requests::of(if is_new { Change::AddPlayer(name) } else { Change::RenamePlayer(name) })
}
