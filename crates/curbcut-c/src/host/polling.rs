//! Turns the [`Driver`](curbcut::host::Driver)'s needs and effects into events for the caller.

use super::{Host, Visit};
use crate::effects;
use crate::event::*;
use crate::status::{Failure, Outcome};
use curbcut::host::{Effect, Highlight, Input, Need, Phase, TAB_KEY, View};
use curbcut::profile::Route;
use curbcut::{Action, Device, Millis};
use std::mem::{replace, take};

const MOST_WAITING: usize = 10_000;
/// With nothing due, a caller that sleeps as long as it is told to wakes about once a minute.
const LONGEST_WAIT: Millis = CURBCUT_NONE as Millis;
const STRAY_TIME: &str = "now: a time was far from those around it, and was corrected; \
    give every call milliseconds by one clock that does not go back";

/// An input that the engine has yet to be given.
pub(crate) enum Waiting {
    Input(Input),
    /// The stored text, as another program has left it.
    Store(Vec<u8>),
    /// A mouse button or a finger, which points only if it is not a switch.
    Contact {
        device: Device,
        button: u8,
        target: Option<String>,
        phase: Phase,
    },
}

/// What follows an input that the engine does not claim.
pub(super) enum IfUnclaimed {
    /// The caller is told that the key with this code is its own.
    KeyUnused(String),
    /// This input goes in next, at this time by the steady clock.
    Input(Millis, Input),
    Nothing,
}

impl Host {
    pub fn queue(&mut self, now: Millis, waiting: Waiting) -> Outcome {
        if self.arrivals.len() + self.inputs.len() >= MOST_WAITING {
            return Err(Failure::order(
                "the limit of 10,000 inputs are waiting; call curbcut_poll",
            ));
        }
        self.arrivals.push((now, waiting));
        Ok(())
    }

    pub fn poll(&mut self, now: Millis) -> Outcome<&CurbcutEvent> {
        if self.screen.is_none() {
            return Err(Failure::order("there is no screen yet; call curbcut_show first"));
        }
        self.lent_texts.clear();
        let mut event = self.next_event(now);
        effects::unmark(&mut event, &self.language);
        Ok(&self.lent.insert(Box::new(event.into())).event)
    }

    pub(super) fn next_event(&mut self, now: Millis) -> Event {
        let now = self.admit_arrivals(now);
        loop {
            if let Some(event) = self.events.pop_front().or_else(|| self.step(now)) {
                return event;
            }
        }
    }

    /// Puts the poll and the new inputs on the steady clock, and returns the poll's time.
    fn admit_arrivals(&mut self, now: Millis) -> Millis {
        self.clock.follow(now);
        // An input with a stray time takes that of the next, so that it cuts no press short.
        let mut next = self.clock.now();
        for (at, _) in self.arrivals.iter_mut().rev() {
            next = self.clock.place(*at).unwrap_or(next);
            *at = next;
        }
        self.inputs.extend(self.arrivals.drain(..));
        if take(&mut self.clock.has_strayed) {
            self.fault_once(STRAY_TIME.into());
        }
        self.clock.now()
    }

    /// Does the next thing that there is to do, which may give an event or queue some.
    fn step(&mut self, now: Millis) -> Option<Event> {
        let need =
            if self.has_new_tiles { Some(Need::Screen) } else { self.visit.driver.next_need() };
        match need {
            Some(Need::Act(Action::SavedElsewhere(progress))) => {
                Some(self.follow_progress(&progress))
            }
            Some(Need::Act(action)) => effects::of_action(action),
            // The game did not show one after its action, so the last one still holds.
            Some(Need::Screen) => {
                let Failure(_, text) = self.show_again().err()?;
                Some(Event { text, ..Event::of(CURBCUT_EVENT_FAULT) })
            }
            // The game calls `curbcut_save` without being asked.
            Some(Need::Progress) => None,
            None => self.feed_driver(now),
        }
    }

    /// The driver has run out of work. Gives it more, or else tells the caller how long to wait.
    fn feed_driver(&mut self, now: Millis) -> Option<Event> {
        if let Some(if_unclaimed) = self.visit.in_hand.take() {
            self.finish_input(if_unclaimed);
            return None;
        }
        self.answer_commit(now);
        let visit = &mut self.visit;
        let next = self.inputs.front().map_or(now, |(at, _)| *at);
        let time = next.saturating_sub(*visit.origin.get_or_insert(next));
        if let Some((at, waiting)) = self.inputs.pop_front() {
            self.begin_input(at, time, waiting);
        } else if visit.deadline.is_some_and(|due| due <= time) && visit.ticked != Some(time) {
            visit.input(time, Input::Tick, IfUnclaimed::Nothing);
        } else if visit.reached.replace(time) != Some(time) {
            visit.driver.wait_until(time);
        } else if visit.is_changed {
            self.take_output();
        } else {
            let wait = visit.deadline.map_or(LONGEST_WAIT, |due| due.saturating_sub(time));
            let number = wait.clamp(1, LONGEST_WAIT) as u32;
            return Some(Event { number, ..Event::of(CURBCUT_EVENT_IDLE) });
        }
        None
    }

    /// `at` is by the steady clock, and `time` by the engine's.
    fn begin_input(&mut self, at: Millis, time: Millis, waiting: Waiting) {
        let (input, if_unclaimed) = match waiting {
            Waiting::Input(Input::KeyDown(key)) => {
                let unused = IfUnclaimed::KeyUnused(key.code.clone());
                (Input::KeyDown(key), unused)
            }
            Waiting::Input(input) => (input, IfUnclaimed::Nothing),
            Waiting::Store(text) => return self.follow_store(at, &text),
            Waiting::Contact { device, button, target, phase } => {
                // A carer must be able to reach their pages even if every touch is a switch.
                let is_carers =
                    phase == Phase::Down && target.as_deref().is_some_and(View::is_for_carers);
                let contact =
                    Input::Contact { device, button, on_a_button: target.is_some(), phase };
                let pointer = (button == 0).then_some(Input::Pointer { device, target, phase });
                match (is_carers, pointer) {
                    (true, Some(pointer)) => (pointer, IfUnclaimed::Nothing),
                    (true, None) => return,
                    (false, Some(pointer)) => (contact, IfUnclaimed::Input(at, pointer)),
                    (false, None) => (contact, IfUnclaimed::Nothing),
                }
            }
        };
        if matches!(input, Input::Voices(_)) {
            self.voices = Some(input.clone());
        }
        self.visit.input(time, input, if_unclaimed);
    }

    fn finish_input(&mut self, if_unclaimed: IfUnclaimed) {
        match if_unclaimed {
            _ if self.visit.driver.was_claimed() => {}
            IfUnclaimed::KeyUnused(id) => {
                self.events.push_back(Event { id, ..Event::of(CURBCUT_EVENT_KEY_UNUSED) });
            }
            IfUnclaimed::Input(at, input) => self.inputs.push_front((at, Waiting::Input(input))),
            IfUnclaimed::Nothing => {}
        }
        self.take_output();
    }

    fn take_output(&mut self) {
        let output = self.visit.driver.output();
        (self.visit.deadline, self.visit.is_changed) = (output.deadline, false);
        self.visit.reached = None;
        let (mut stores, mut restarts) = (false, false);
        for effect in output.effects {
            stores |= matches!(
                effect,
                Effect::Save { .. } | Effect::Erase { .. } | Effect::Commit { .. }
            );
            match effect {
                Effect::Save { key, text } => self.store.set(&key, text),
                Effect::Erase { key } => self.store.remove(&key),
                Effect::Commit { writes, .. } => self.commit(writes),
                Effect::SaveForTab(text) => self.tab = Some(text),
                Effect::GatherBackup => self.gather_backup(),
                Effect::Restart => restarts = true,
                Effect::Show(ref view) => {
                    self.language.clone_from(&view.language);
                    self.events.extend(effects::of_effect(effect, &mut self.sounds));
                }
                Effect::Highlight(ref highlight) => {
                    let announcement = self.visit.announce_focus(highlight.as_ref());
                    self.events.extend(effects::of_effect(effect, &mut self.sounds));
                    self.events.extend(announcement);
                }
                other => self.events.extend(effects::of_effect(other, &mut self.sounds)),
            }
        }
        if stores {
            self.offer_store();
        }
        if restarts {
            self.restart();
        }
    }

    /// Does what a reload does in a browser, so that a mod has nothing to do.
    fn restart(&mut self) {
        let mut stored = self.store.entries();
        stored.extend(self.tab.clone().map(|text| (TAB_KEY.into(), text)));
        let words = self.visit.driver.game_words().cloned();
        self.visit = Visit::start(&self.about, &self.languages, stored, "");
        self.events.extend([CURBCUT_EVENT_HUSH, CURBCUT_EVENT_RESTART].map(Event::of));
        self.tell_of_return_to_original(words);
        if let Some(voices) = self.voices.clone() {
            self.visit.driver.input(0, voices);
        }
    }
}

impl Visit {
    /// In a browser a screen reader follows the focus by itself, but here it has none to follow.
    fn announce_focus(&mut self, highlight: Option<&Highlight>) -> Option<Event> {
        let focus = highlight.map(|it| (it.id.clone(), it.name.clone()));
        let is_new = replace(&mut self.focus, focus) != self.focus;
        let is_read = is_new && self.driver.profile().route() == Route::Reader;
        let text = highlight.filter(|_| is_read)?.name.clone();
        Some(Event { name: "focus".into(), text, ..Event::of(CURBCUT_EVENT_ANNOUNCE) })
    }

    fn input(&mut self, time: Millis, input: Input, if_unclaimed: IfUnclaimed) {
        self.ticked = (input == Input::Tick).then_some(time);
        self.in_hand = Some(if_unclaimed);
        self.driver.input(time, input);
    }
}
