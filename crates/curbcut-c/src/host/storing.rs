//! Keeps the stored text in step with the engine and with other programs, and tells the player and
//! the developer when it is not as it should be.

use super::{Host, Waiting};
use crate::event::{CURBCUT_EVENT_RESTART, CURBCUT_EVENT_STORE, Event};
use crate::status::{Failure, Outcome, c_text};
use crate::store::{Condition, Store};
use curbcut::host::{Input, Write};
use curbcut::{Millis, Record, Reply};
use time::OffsetDateTime;

impl Host {
    pub fn report_on_store(&mut self) {
        let outcome = match self.store.condition {
            Condition::Whole => return,
            Condition::Newer => {
                let fault =
                    "stored: a newer version of Curbcut wrote it, so nothing will be stored";
                return self.refuse_to_store(fault.into());
            }
            Condition::Restored => "every record was recovered",
            Condition::Incomplete => "records may be missing",
        };
        self.offer_store();
        self.fault_once(format!(
            "stored: it is damaged, and {outcome}; what could not be read is kept in the new text"
        ));
        self.warn_of_damage();
    }

    pub(super) fn warn_of_damage(&mut self) {
        let key = match self.store.condition {
            Condition::Whole | Condition::Newer => return,
            Condition::Restored => "restored",
            Condition::Incomplete => "set-aside",
        };
        let warning = self.visit.driver.words().phrase(key);
        self.visit.driver.reply(Reply::new().warn(warning));
    }

    pub fn save(&mut self, json: &str) -> Outcome {
        let progress: Record = json.parse().map_err(|it| Failure::data("progress", it))?;
        let (given, stored) = (progress.version(), self.visit.version);
        self.setup = None;
        if given < stored {
            // Not an error, which would end an older release of a game for whoever went back to it.
            self.refuse_to_store(format!(
                "progress: it was not stored, since its version is {given} and the stored one is {stored}"
            ));
        } else {
            self.visit.driver.save(Some(progress));
            (self.visit.version, self.visit.is_changed) = (given, true);
        }
        Ok(())
    }

    fn refuse_to_store(&mut self, fault: String) {
        if self.fault_once(fault) {
            self.inputs.push_back((self.clock.now(), Waiting::Input(Input::SaveFailed)));
        }
    }

    /// The caller stores the whole text at once, so that is all or nothing.
    pub(super) fn commit(&mut self, writes: Vec<Write>) {
        let swap = |(key, text): Write| (key.clone(), self.store.replace(&key, text));
        self.way_back = Some(writes.into_iter().map(swap).collect());
    }

    /// By now the caller has had the commit's `STORE`, and has said so if it could not write it.
    pub(super) fn answer_commit(&mut self, now: Millis) {
        let Some(way_back) = self.way_back.take() else { return };
        let waiting = self.inputs.len();
        self.inputs.retain(|(_, it)| !matches!(it, Waiting::Input(Input::SaveFailed)));
        let is_stored = self.inputs.len() == waiting && self.store.condition != Condition::Newer;
        if !is_stored {
            way_back.into_iter().rev().for_each(|(key, text)| _ = self.store.replace(&key, text));
        }
        let at = self.inputs.front().map_or(now, |(at, _)| *at);
        self.inputs.push_front((at, Waiting::Input(Input::Committed(is_stored))));
    }

    pub(super) fn gather_backup(&mut self) {
        let now = OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc());
        let input = Input::Gathered { date: now.date().to_string(), files: Some(Vec::new()) };
        self.inputs.push_back((self.clock.now(), Waiting::Input(input)));
    }

    /// Takes up each record that differs in a text which another program has stored.
    pub(super) fn follow_store(&mut self, at: Millis, text: &[u8]) {
        let theirs = Store::parse(text);
        if theirs.condition == Condition::Newer {
            self.store.condition = Condition::Newer;
            return self.report_on_store();
        }
        let mut changes: Vec<Write> =
            theirs.entries().into_iter().map(|(key, text)| (key, Some(text))).collect();
        // What a damaged or empty text lacks was lost, and not erased.
        if theirs.condition == Condition::Whole && !changes.is_empty() {
            let ours = self.store.entries().into_iter();
            changes.extend(ours.filter(|(key, _)| !theirs.has(key)).map(|(key, _)| (key, None)));
        }
        // The engine gets the last of these first, and a copy must go before its record does.
        for (key, text) in changes {
            if self.store.replace(&key, text.clone()) != text {
                self.inputs.push_front((at, Waiting::Input(Input::Stored { key, text })));
            }
        }
    }

    /// A game that saves already answers this event by taking up its progress.
    pub(super) fn follow_progress(&mut self, progress: &Record) -> Event {
        (self.visit.progress, self.visit.version) =
            (c_text(&progress.to_string()), progress.version());
        Event::of(CURBCUT_EVENT_RESTART)
    }

    pub(super) fn offer_store(&mut self) {
        if self.store.condition != Condition::Newer {
            // First, since a caller may stop polling at an event that ends the game.
            let text = self.store.text();
            self.events.push_front(Event { text, ..Event::of(CURBCUT_EVENT_STORE) });
        }
    }
}
