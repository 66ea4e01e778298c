//! Every focus, selection and refusal is spoken, and labels are present, short and distinct.

use crate::check::choices::{self, WAIT};
use crate::check::examiner::{Examiner, leaves};
use crate::check::finding::{
    BROKEN_SCREEN, LONG_LABEL, MUTE_LABEL, NO_REASON, SAME_LABEL, SILENT_REFUSAL, UNSPOKEN,
};
use crate::host::{Effect, NodeKind};
use crate::operation::Op;
use crate::outline::Entry;
use crate::testing::Sim;
use crate::words::marks;
use crate::{Cue, Game, Millis};
use std::collections::BTreeSet;

/// Some three seconds of speech.
const LONGEST_LABEL: usize = 45;
/// A label that has not come after this long never will.
const LONGEST_DELAY: Millis = 120_000;

pub(super) fn spoken(effects: &[Effect]) -> impl Iterator<Item = &str> {
    effects.iter().filter_map(|effect| match effect {
        Effect::Speak(utterance) => Some(utterance.text.as_str()),
        _ => None,
    })
}

impl<G: Game + Clone> Examiner<'_, G> {
    pub fn check_words(&mut self, sim: &Sim<G>) {
        let engine = sim.engine();
        let (screen, words) = (&engine.top_screen().id, &engine.context().words);
        for item in choices::items(engine) {
            let (label, place) = (marks::spoken(&item.label), (screen.as_str(), item.id.as_str()));
            if !label.chars().any(char::is_alphanumeric) {
                let problem = format!("A voice says nothing for the label \"{label}\".");
                self.report(MUTE_LABEL, sim, place, problem);
            } else if label.chars().count() > LONGEST_LABEL && !self.plan.is_pseudo() {
                let problem = format!("\"{label}\" has over {LONGEST_LABEL} characters.");
                self.report(LONG_LABEL, sim, place, problem);
            }
        }
        let entries = &engine.outline().entries;
        // The name of a group of the game's own tells its items from those of another.
        let section = |entry: &Entry| {
            let mut lineage = std::iter::successors(entry.parent, |&index| entries[index].parent);
            lineage.find(|&index| entries[index].kind == NodeKind::Section)
        };
        let mut names = BTreeSet::new();
        let sections = entries.iter().filter(|entry| entry.kind == NodeKind::Section);
        for entry in engine.buttons().filter(|it| it.kind != NodeKind::Tucked).chain(sections) {
            let name = entry.name(words);
            if !names.insert((section(entry), name.trim().to_lowercase())) {
                let problem = format!("Two buttons are both called \"{name}\".");
                self.report(SAME_LABEL, sim, (screen, &entry.item.id), problem);
            }
        }
    }

    /// Steps through every list of the screen, and listens for each stop's name.
    pub fn check_scan_is_spoken(&mut self, from: &Sim<G>) {
        let mut sim = from.clone();
        let outline = from.engine().outline();
        let list = from.engine().focused_id().and_then(|id| outline.find(&id));
        for _ in list.map_or(&outline.top[..], |index| outline.list_of(index)) {
            sim.forget();
            sim.tap("Space");
            let engine = sim.engine();
            if choices::offer_of(engine) != choices::offer_of(from.engine()) {
                return;
            }
            let Some(index) = sim.highlight().and_then(|id| outline.find(id)) else { continue };
            let entry = &outline.entries[index];
            let label = marks::spoken(&entry.item.label);
            let (label, end) = (label.trim(), sim.now() + LONGEST_DELAY);
            let names_it = |text: &str| text.starts_with(label) || label.starts_with(text);
            while !spoken(&sim.take_effects()).any(names_it) {
                if choices::offer_of(sim.engine()) != choices::offer_of(from.engine()) {
                    return;
                }
                if !(sim.is_speaking() && sim.now() < end && sim.advance()) {
                    let problem = format!("The highlight came to \"{label}\" in silence.");
                    return self.report(
                        UNSPOKEN,
                        &sim,
                        (&from.engine().top_screen().id, ""),
                        problem,
                    );
                }
            }
            if entry.item.op == Some(Op::Enter) {
                let mut inside = sim.clone();
                inside.tap("Enter");
                self.check_scan_is_spoken(&inside);
            }
        }
    }

    pub fn check_answer(&mut self, before: &Sim<G>, id: &str, after: &Sim<G>, effects: &[Effect]) {
        let place = (before.engine().top_screen().id.as_str(), id);
        let items = choices::items(before.engine());
        let Some(item) = items.iter().find(|item| item.id == id && id != WAIT) else { return };
        let label = &item.label;
        let confirmation = before.engine().context().words.fill("selected", &[("label", label)]);
        let confirmation = marks::spoken(&confirmation);
        let is_refusal =
            |it: &Effect| matches!(it, Effect::Play(sound) if sound.cue == Cue::Refuse);
        // The rest of a line of dialogue is already being spoken.
        let reveals = item.op == Some(Op::Dialogue(crate::operation::DialogueOp::Reveal));
        let is_heard = spoken(effects).next().is_some() || after.is_speaking();
        if effects.iter().any(is_refusal) && spoken(effects).any(|text| text == confirmation) {
            let problem = format!("\"{label}\" is refused, but the voice says \"{confirmation}\".");
            self.report(SILENT_REFUSAL, after, place, problem);
        } else if !is_heard && !reveals && !effects.iter().any(leaves) {
            self.report(UNSPOKEN, after, place, format!("Nothing is said after \"{label}\"."));
        }
    }

    /// The engine refuses a screen that is wrong in itself, and tells the developer why.
    pub fn check_faults(&mut self, sim: &Sim<G>, effects: &[Effect]) {
        for effect in effects {
            if let Effect::Fault(fault) = effect {
                let rule = match fault {
                    // The files themselves are checked for these.
                    fault if fault.starts_with("language \"") => continue,
                    fault if fault.contains("has no label") => MUTE_LABEL,
                    fault if fault.contains("is locked with no reason") => SILENT_REFUSAL,
                    fault if fault.contains("with no reason") => NO_REASON,
                    _ => BROKEN_SCREEN,
                };
                let screen = fault.strip_prefix("screen \"").and_then(|it| it.split('"').next());
                self.report(rule, sim, (screen.unwrap_or(""), fault), format!("{fault}."));
            }
        }
    }
}
