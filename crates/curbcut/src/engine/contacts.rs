//! Pointers: on the items, and as switches in their own right.

use super::Engine;
use crate::devices::Source;
use crate::devices::control::Names;
use crate::host::Phase;
use crate::profile::Target;
use crate::shell::{Page, Purpose};
use crate::{Device, Millis};

/// A press that follows a click this soon is the second half of a double click.
const DOUBLE_CLICK: Millis = 500;

impl Engine {
    /// Whether a touch or a mouse button is a switch, so that the host must hear it everywhere.
    pub fn has_contact_switch(&self) -> bool {
        let is_contact = |control: &str| control == "Touch" || control.starts_with("Mouse");
        let profile = &self.context.profile;
        profile.scans() && profile.bindings.own.iter().any(|(control, _)| is_contact(control))
    }

    /// Returns whether the contact is a switch's, wherever it fell.
    pub(super) fn contact(
        &mut self,
        device: Device,
        button: u8,
        on_a_button: bool,
        phase: Phase,
    ) -> bool {
        let control =
            if device == Device::Touch { "Touch".into() } else { format!("Mouse{button}") };
        let (names, source) = (Names::plain(&control), Source::Contact(control.clone()));
        let target = self.keymap.resolve(&names).cloned();
        if phase != Phase::Down {
            let was_ours = self.contacts_down.contains(&control);
            self.contacts_down.retain(|down| *down != control);
            if phase == Phase::Up {
                self.release(&source)
            } else {
                self.cancel(&|lost| *lost == source)
            }
            self.unlock_speech();
            return was_ours;
        }

        // While a switch is being found, the page's own buttons still work as buttons.
        let is_finding = self.first_run.is_some() && self.trial.is_none();
        let learns = matches!(self.top_page(), Some(Page::Listen(target)) if target.is_switch());
        let is_carers = self.stack.iter().any(|layer| match &layer.page {
            Page::Typing(typing) => typing.purpose == Purpose::Unlock,
            page => *page == Page::Players,
        });
        let is_ours = if on_a_button && button == 0 && (is_finding || learns || is_carers) {
            self.plays_directly();
            false
        } else if learns && self.capture(&names, &source)
            || self.try_as_switch(&control, &source, target.as_ref())
        {
            true
        } else if let Some(target @ Target::Switch(_)) = target {
            self.press(source, &target);
            true
        } else {
            false
        };
        self.contacts_down.extend(is_ours.then_some(control));
        is_ours
    }

    /// An item acts when the pointer comes up on it, and the scan stands still meanwhile.
    pub(super) fn point(&mut self, device: Device, target: Option<String>, phase: Phase) {
        self.unlock_speech();
        self.focus.since = self.now;
        let went_down_on = self.pointer.take();
        let is_guarded = |engine: &Self| matches!(engine.top_page(), Some(Page::Guard(_)));
        let was_guarded = is_guarded(self);
        match phase {
            // The click that brought the question up must not answer it too.
            Phase::Down if was_guarded && self.now < self.double_click_until => {
                self.double_click_until = self.now + DOUBLE_CLICK;
            }
            Phase::Down => {
                self.use_device(device);
                self.pointer = Some(target);
            }
            Phase::Up if went_down_on.as_ref() == Some(&target) => {
                self.turn.by_candidate =
                    self.is_candidate(if device == Device::Touch { "Touch" } else { "Mouse0" });
                match target {
                    Some(id) => {
                        self.activate(&id);
                        self.give_a_back_to_map();
                    }
                    None if self.is_tap_only() => self.tap_anywhere(),
                    None => {}
                }
                if is_guarded(self) && !was_guarded {
                    self.double_click_until = self.now + DOUBLE_CLICK;
                }
            }
            Phase::Up | Phase::Cancel => {}
        }
    }
}
