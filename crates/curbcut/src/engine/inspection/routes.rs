//! What a simulated player knows of the screen, as a real one does by sight or from memory.

use super::Inspector;
use crate::legend::{self, Meaning};
use crate::operation::Op;
use crate::{Button, Direction, Millis};
use std::collections::VecDeque;

impl Inspector<'_> {
    /// Whether selecting the highlight is a step towards `id`; `None` if that is not on the screen.
    pub fn focus_leads_to(self, id: &str) -> Option<bool> {
        let entries = &self.outline().entries;
        let lineage: Vec<usize> = self.outline().lineage(self.outline().find(id)?).collect();
        Some(self.layout().focus.is_some_and(|focus| {
            let leaves_a_wrong_group = entries[focus].item.op == Some(Op::Leave)
                && entries[focus].parent.is_some_and(|group| !lineage.contains(&group));
            lineage.contains(&focus) || leaves_a_wrong_group
        }))
    }

    /// How long the scan has been on this stop, and how long it will stay, where that is known.
    pub fn time_on_stop(self, now: Millis) -> Option<(Millis, Millis)> {
        Some((now.saturating_sub(self.layout().since), self.scan_deadline()?.saturating_sub(now)))
    }

    /// Whether the voice has more to say than the highlight's name.
    pub fn is_telling(self) -> bool {
        self.0.announcer.quiet().messages.is_none()
    }

    pub fn is_counting_down(self) -> bool {
        self.layout().is_counting_down
    }

    /// How often Next page must be chosen before `id` is drawn.
    pub fn turns_to(self, id: &str) -> Option<usize> {
        let pages = self.outline().pages_of(self.outline().find(id)?);
        let (page, count) = (self.layout().page, self.outline().page_count());
        let other = pages.filter(|pages| !pages.contains(&page));
        Some(other.map_or(0, |pages| (pages.start() + count - page) % count))
    }

    /// The button that gives `id` where no cursor leads to it.
    pub fn button_of(self, id: &str) -> Option<Button> {
        let gives = |&button: &Button| match legend::meaning(
            self.context(),
            self.context().top(),
            button,
        ) {
            _ if button == Button::A && self.layout().focus.is_some() => false,
            Meaning::Command(command) => command.item.id == id,
            Meaning::Pause => id == "pause",
            _ => false,
        };
        Button::ALL.into_iter().rfind(gives).filter(|_| self.cursor_route_to(id).is_none())
    }

    /// The fewest directions that take the cursor to `id`.
    pub fn cursor_route_to(self, id: &str) -> Option<Vec<Direction>> {
        let goal = self.outline().find(id).filter(|_| self.context().top().has_cursor())?;
        let mut seen = vec![false; self.outline().entries.len()];
        let mut frontier = VecDeque::from([(self.layout().focus, self.layout().page, Vec::new())]);
        while let Some((at, page, route)) = frontier.pop_front() {
            if at == Some(goal) {
                return Some(route);
            }
            for direction in Direction::ALL {
                if let Some(next) = self.outline().neighbour(at, page, direction)
                    && !std::mem::replace(&mut seen[next], true)
                {
                    let page = self.outline().pages_of(next).map_or(page, |pages| *pages.start());
                    frontier.push_back((Some(next), page, [&route[..], &[direction]].concat()));
                }
            }
        }
        None
    }
}
