//! Questions that keep a slip from costing anything: the safe answer, a blank, then the other.

use super::{Context, Op, blank, fixed_item};
use crate::screen::Guard;
use crate::{Icon, Item, Screen};

impl Context {
    pub(super) fn guard(&self, item: &Item) -> Screen {
        let op =
            Op::Proceed(Box::new(item.op.clone().unwrap_or_else(|| Op::Game(item.id.clone()))));
        let mut proceed = fixed_item("continue", Icon::Warning, op, &self.words);
        let text = match &item.guard {
            Some(Guard::Confirm(question)) => {
                proceed.label = item.label.clone();
                question
            }
            _ => self.words.get(match (self.profile.scans(), self.profile.dwell) {
                (true, _) => "door.switch",
                (false, 0) => "door.gamepad",
                (false, _) => "door.dwell",
            }),
        };
        let cancel = fixed_item("cancel", Icon::Cancel, Op::Back, &self.words);
        self.dialog("careful").text(text).items([cancel, blank("guard"), proceed])
    }

    pub(super) fn trial(&self, change: &str) -> Screen {
        let undo = Item::new("cancel", self.words.get("undo")).icon(Icon::Undo).does(Op::Back);
        let keep = self.item("keep", Op::Keep).icon(Icon::Check);
        self.dialog("trial").text(self.trial_prompt(change)).items([undo, blank("trial"), keep])
    }

    pub fn trial_prompt(&self, change: &str) -> String {
        let mut prompt = change.to_owned();
        self.words.append(&mut prompt, self.words.get("trial.prompt"));
        prompt
    }
}
