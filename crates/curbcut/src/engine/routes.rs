//! What a simulated player knows of the screen, as a real one does by sight or from memory.

use super::Engine;
use crate::shell::{Meaning, Op};
use crate::{Button, Direction, Millis};
use std::collections::VecDeque;

impl Engine {
    /// Whether selecting the highlight is a step towards `id`; `None` if that is not on the screen.
    pub(crate) fn focus_leads_to(&self, id: &str) -> Option<bool> {
        let entries = &self.outline.entries;
        let lineage: Vec<usize> =
            std::iter::successors(Some(self.outline.find(id)?), |&index| entries[index].parent)
                .collect();
        Some(self.focus.entry.is_some_and(|focus| {
            let leaves_a_wrong_group = entries[focus].item.op == Some(Op::Leave)
                && entries[focus].parent.is_some_and(|group| !lineage.contains(&group));
            lineage.contains(&focus) || leaves_a_wrong_group
        }))
    }

    /// How long the scan has been on this stop, and how long it will stay, where that is known.
    pub(crate) fn time_on_stop(&self, now: Millis) -> Option<(Millis, Millis)> {
        Some((now.saturating_sub(self.focus.since), self.scan_deadline()?.saturating_sub(now)))
    }

    /// Whether the voice has more to say than the highlight's name.
    pub(crate) fn is_telling(&self) -> bool {
        self.narrator.quiet_at(false).is_none()
    }

    pub(crate) fn is_counting_down(&self) -> bool {
        self.countdown.is_some()
    }

    /// How often Next page must be chosen before `id` is drawn.
    pub(crate) fn turns_to(&self, id: &str) -> Option<usize> {
        let pages = self.outline.pages_of(self.outline.find(id)?);
        let (page, count) = (self.focus.page, self.outline.page_count());
        let other = pages.filter(|pages| !pages.contains(&page));
        Some(other.map_or(0, |pages| (pages.start() + count - page) % count))
    }

    /// The button that gives `id` where no cursor leads to it.
    pub(crate) fn button_of(&self, id: &str) -> Option<Button> {
        let gives = |&button: &Button| match self.context.meaning(self.top(), button) {
            _ if button == Button::A && self.focus.entry.is_some() => false,
            Meaning::Command(command) => command.item.id == id,
            Meaning::Pause => id == "pause",
            _ => false,
        };
        Button::ALL.into_iter().rfind(gives).filter(|_| self.cursor_route_to(id).is_none())
    }

    /// The fewest directions that take the cursor to `id`.
    pub(crate) fn cursor_route_to(&self, id: &str) -> Option<Vec<Direction>> {
        let goal = self.outline.find(id).filter(|_| self.top().has_cursor())?;
        let mut seen = vec![false; self.outline.entries.len()];
        let mut frontier = VecDeque::from([(self.focus.entry, self.focus.page, Vec::new())]);
        while let Some((at, page, route)) = frontier.pop_front() {
            if at == Some(goal) {
                return Some(route);
            }
            for direction in Direction::ALL {
                if let Some(next) = self.outline.neighbour(at, page, direction)
                    && !std::mem::replace(&mut seen[next], true)
                {
                    let page = self.outline.pages_of(next).map_or(page, |pages| *pages.start());
                    frontier.push_back((Some(next), page, [&route[..], &[direction]].concat()));
                }
            }
        }
        None
    }
}
