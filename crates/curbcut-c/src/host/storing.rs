//! Tells the player and the developer when what is stored is not as it should be.

use super::{Host, Waiting};
use crate::event::{CURBCUT_EVENT_STORE, Event};
use crate::status::{Failure, Outcome};
use crate::store::Condition;
use curbcut::host::Input;
use curbcut::{Catalogue, Record, Reply};

impl Host {
    /// `words` is the text of the game's catalogue, if it has one.
    pub fn report_on_store(&mut self, words: Option<&str>) {
        let (key, outcome) = match self.store.condition {
            Condition::Whole => return,
            Condition::Newer => {
                let fault =
                    "stored: a newer version of Curbcut wrote it, so nothing will be stored";
                return self.refuse_to_store(fault.into());
            }
            Condition::Restored => ("restored", "every record was recovered"),
            Condition::Incomplete => ("set-aside", "records may be missing"),
        };
        self.offer_store();
        self.fault_once(format!(
            "stored: it is damaged, and {outcome}; what could not be read is kept in the new text"
        ));
        let warning = words.and_then(|it| phrase(it, key)).or(phrase(Catalogue::ENGLISH, key));
        self.visit.driver.reply(Reply::new().warn(warning.unwrap_or_default()));
    }

    pub fn save(&mut self, json: &str) -> Outcome {
        let progress: Record = json.parse().map_err(|it| Failure::data("progress", it))?;
        let (given, stored) = (progress.version(), self.visit.version);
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

    pub(super) fn offer_store(&mut self) {
        if self.store.condition != Condition::Newer {
            // First, since a caller may stop polling at an event that ends the game.
            let text = self.store.text();
            self.events.push_front(Event { text, ..Event::of(CURBCUT_EVENT_STORE) });
        }
    }
}

/// A parsed catalogue gives its phrases only to the engine.
fn phrase<'a>(catalogue: &'a str, key: &str) -> Option<&'a str> {
    let mut phrases =
        catalogue.split(['\n', '\r', '\u{feff}']).filter_map(|line| line.split_once('='));
    phrases.find(|(each, _)| each.trim() == key).map(|(_, text)| text.trim())
}
