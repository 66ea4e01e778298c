//! Turns a pointer going down and coming up on the same item into a click.

use super::Controls;
use crate::Device;
use crate::protocol::Phase;

#[derive(Clone, Debug, Default)]
pub(super) struct Pointer {
    /// While it is down: the id that it went down on, if any.
    down_on: Option<Option<String>>,
}

impl Pointer {
    pub fn down_on(&self) -> Option<Option<&str>> {
        self.down_on.as_ref().map(Option::as_deref)
    }

    pub fn cancel(&mut self) {
        self.down_on = None;
    }
}

impl Controls {
    /// Follows a pointer. Returns its target if that has now been clicked.
    pub fn point(
        &mut self,
        device: Device,
        target: Option<String>,
        phase: Phase,
    ) -> Option<Option<String>> {
        let down_on = self.pointer.down_on.take();
        if phase == Phase::Down {
            (self.pointer.down_on, self.device) = (Some(target), device);
            return None;
        }
        down_on.filter(|down_on| phase == Phase::Up && *down_on == target)
    }
}
