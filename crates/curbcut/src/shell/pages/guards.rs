//! Questions that keep a slip from costing anything: the safe answer, a blank, then the other.

use crate::context::Context;
use crate::operation::{Op, PROCEED};
use crate::{Icon, Item, Screen};

pub(super) fn guard(context: &Context, item: &Item) -> Screen {
    let op = Op::Proceed(Box::new(item.operation()));
    let mut proceed = context.fixed_item(PROCEED, Icon::Warning, op);
    let mut text = item.question.clone().unwrap_or_default();
    if item.question.is_some() {
        proceed.label.clone_from(&item.label);
    }
    let warning = match (context.profile.scans(), context.profile.dwell) {
        _ if !item.is_one_way_door => None,
        (true, _) => Some("door.switch"),
        (false, 1..) => Some("door.dwell"),
        // With no question, only a gamepad brings a direct player here.
        (false, 0) => item.question.is_none().then_some("door.gamepad"),
    };
    context.words.append(&mut text, warning.map_or("", |key| context.words.get(key)));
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
