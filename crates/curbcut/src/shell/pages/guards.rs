//! Questions that keep a slip from costing anything: the safe answer, a blank, then the other.

use crate::context::Context;
use crate::operation::Op;
use crate::screen::Guard;
use crate::{Icon, Item, Screen};

pub(super) fn guard(context: &Context, item: &Item) -> Screen {
    let op = Op::Proceed(Box::new(item.operation()));
    let mut proceed = context.fixed_item("continue", Icon::Warning, op);
    let text = match &item.guard {
        Some(Guard::Confirm(question)) => {
            proceed.label = item.label.clone();
            question
        }
        _ => context.words.get(match (context.profile.scans(), context.profile.dwell) {
            (true, _) => "door.switch",
            (false, 0) => "door.gamepad",
            (false, _) => "door.dwell",
        }),
    };
    let cancel = context.fixed_item("cancel", Icon::Cancel, Op::Back);
    context.dialog("careful").text(text).items([cancel, Item::blank("guard"), proceed])
}

pub(super) fn trial(context: &Context, change: &str) -> Screen {
    let undo = Item::new("cancel", context.words.get("undo")).icon(Icon::Undo).does(Op::Back);
    let keep = context.item("keep", Op::Keep).icon(Icon::Check);
    context.dialog("trial").text(trial_prompt(context, change)).items([
        undo,
        Item::blank("trial"),
        keep,
    ])
}

pub(in crate::shell) fn trial_prompt(context: &Context, change: &str) -> String {
    let mut prompt = change.to_owned();
    context.words.append(&mut prompt, context.words.get("trial.prompt"));
    prompt
}
