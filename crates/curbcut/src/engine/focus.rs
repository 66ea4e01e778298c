//! Where the highlight is, and how it survives a change of screen.

use super::output::Arrival;
use super::{Deed, Engine, Move};
use crate::outline::{Index, Outline};
use crate::profile::Scheme;
use crate::shell::{Op, Page, Purpose};
use crate::{Millis, Screen, narrator};

const MOST_REMEMBERED: usize = 256;
/// A player may have opened the carer's question by mistake, and be unable to close it.
const TIME_TO_UNLOCK: Millis = 30_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Focus {
    pub entry: Option<Index>,
    /// The stop that Auto Scan has just left, and until when a late press counts for it.
    pub previous: Option<(Index, Millis)>,
    pub page: usize,
    /// When the scan's wait on this stop began.
    pub since: Millis,
    /// How often Auto Scan has been through this list, unanswered.
    pub passes: u32,
    pub resting: bool,
}

/// An open page of the shell.
#[derive(Clone, Debug)]
pub(super) struct Layer {
    pub page: Page,
    /// What was highlighted on the screen beneath.
    return_to: Option<String>,
    /// The screen beneath changed meanwhile, so the player has not heard of it.
    pub beneath_is_new: bool,
}

impl Engine {
    pub(crate) fn focused_id(&self) -> Option<String> {
        self.focus.entry.map(|index| self.outline.entries[index].item.id.clone())
    }

    /// Moves the highlight, and turns to its page.
    pub(super) fn set_focus(&mut self, entry: Option<Index>) {
        let pages = entry.and_then(|index| self.outline.pages_of(index));
        let page =
            pages.filter(|pages| !pages.contains(&self.focus.page)).map(|pages| *pages.start());
        let hint_changes =
            entry.is_some() != self.focus.entry.is_some() && !self.context.profile.scans();
        self.turn.redraw |= page.is_some() || hint_changes;
        self.focus = Focus {
            entry,
            page: page.unwrap_or(self.focus.page),
            since: self.now,
            ..Focus::default()
        };
    }

    /// Where the highlight goes when nothing says otherwise.
    pub(super) fn first_stop(&self) -> Option<Index> {
        let scans = self.context.profile.scans();
        let stops = if scans { &self.outline.top } else { &self.outline.tiles };
        let start = self.top().start.as_ref().and_then(|id| self.outline.find(id));
        // Deep inside its groups, it would be a long way from the screen's way out.
        let outermost = |start| {
            std::iter::successors(Some(start), |&index: &Index| self.outline.entries[index].parent)
                .last()
        };
        let start = if scans { start.and_then(outermost) } else { start };
        // A scan could never move on from something that is not one of its stops.
        start
            .filter(|&start| !scans || self.outline.entries[start].stop.is_some())
            .or(stops.first().copied())
    }

    /// Where it is on a new screen: two switches and a steered screen start with none.
    pub(super) fn opening_focus(&self) -> Option<Index> {
        let appears = match self.context.profile.scheme {
            // Someone who points at a scene has no use for a ring in it.
            Scheme::Direct if self.top().is_scene => self.is_steering,
            // Enter may be a switch, so on the first-run page it must find nothing to select.
            Scheme::Direct => self.top().has_cursor() && self.top_page() != Some(&Page::FirstRun),
            Scheme::OneSwitch | Scheme::Inverse => true,
            Scheme::TwoSwitch | Scheme::StepAndWait => false,
        };
        self.first_stop().filter(|_| appears)
    }

    fn lay_out(&mut self) {
        if let Some(bare) = &self.context.bare
            && let Some(field) = &bare.field
        {
            self.context.screen = field.0.dress(&self.context, bare.clone());
        }
        let context = &self.context;
        self.shell_screen = self.stack.last().map(|layer| context.page(&layer.page));
        self.keymap = context.keymap(self.top());
        if matches!(self.top_page(), Some(Page::Map(_))) {
            self.keymap.steer_with(["KeyE", "KeyF", "KeyD", "KeyS"]);
        }
        self.outline = Outline::new(self.top(), context);
        self.turn.redraw = true;
    }

    /// Lays the same screen out again. The highlight follows its id, or else goes to a neighbour.
    pub(super) fn rebuild(&mut self) {
        let id = self.focused_id();
        let tile = self.focus.entry.and_then(|index| self.outline.entries[index].tile);
        self.lay_out();
        self.focus.page = self.focus.page.min(self.outline.page_count() - 1);

        let Some(id) = id else {
            // The scan's clock runs on, or a screen that keeps changing would hold it up for ever.
            if let Some(entry) = self.opening_focus().filter(|_| !self.focus.resting) {
                self.set_focus(Some(entry));
            }
            return;
        };
        if let Some(entry) = self.outline.find(&id) {
            let Focus { since, passes, .. } = self.focus;
            self.set_focus(Some(entry));
            (self.focus.since, self.focus.passes) = (since, passes);
        } else if self.top().is_listless() {
            self.set_focus(self.opening_focus());
        } else {
            let tiles = &self.outline.tiles;
            let neighbour = tile
                .filter(|_| !self.top().ranked)
                .and_then(|tile| tiles.get(tile).or(tiles.last()));
            self.set_focus(neighbour.copied().or_else(|| self.first_stop()));
        }
    }

    /// Starts on another screen, where nothing that is still held does anything.
    pub(super) fn arrive(&mut self, arrival: Arrival, restore: Option<String>) {
        self.lay_out();
        let start =
            self.top().start.as_ref().and_then(|id| self.outline.pages_of(self.outline.find(id)?));
        self.focus = Focus { page: start.map_or(0, |pages| *pages.start()), ..Focus::default() };
        // Where the switches drive the game, a highlight would promise what no press does.
        let restore = restore.filter(|_| self.top().driven.is_none());
        self.set_focus(
            restore.and_then(|id| self.outline.find(&id)).or_else(|| self.opening_focus()),
        );
        self.pad.forget();
        self.pointer = None;
        self.spend_press();
        self.stop_countdown();
        self.start_page_timer();
        self.turn.arrival = Some(arrival);
    }

    pub(super) fn replace_screen(&mut self, screen: Screen) {
        let old = std::mem::replace(&mut self.context.screen, screen);
        if old.id == self.context.screen.id {
            let is_new_turn = old.ranked && self.turn.chosen.is_some() && self.stack.is_empty();
            self.rebuild();
            // Last turn's likeliest choice may be this turn's least likely.
            if is_new_turn
                && old.items != self.context.screen.items
                && self.context.profile.scans()
                && self.focus.entry.is_some_and(|index| !self.outline.commands.contains(&index))
            {
                self.set_focus(self.first_stop());
                self.turn.relabel = true;
            }
            return;
        }

        let left_on = match self.stack.first_mut() {
            Some(layer) => layer.return_to.take(),
            // Only the game's own items and commands are worth coming back to.
            None => self
                .focused_id()
                .filter(|_| self.focus.entry.is_some_and(|index| self.is_games_own(index))),
        };
        let new_id = &self.context.screen.id;
        let restore =
            self.remembered.iter().find(|(screen, _)| screen == new_id).map(|(_, id)| id.clone());
        self.remembered.retain(|(screen, _)| *screen != old.id);
        if self.remembered.len() == MOST_REMEMBERED {
            self.remembered.remove(0);
        }
        // A ranked list is made afresh, and a dialog asks its question anew.
        self.remembered.extend(
            left_on.filter(|_| !old.ranked && !old.is_dialog()).map(|id| (old.id.clone(), id)),
        );

        match self.stack.first_mut() {
            Some(layer) => {
                (layer.return_to, layer.beneath_is_new) = (restore, true);
                self.rebuild();
            }
            None => self.arrive(Arrival::New, restore),
        }
    }

    pub(super) fn is_games_own(&self, index: Index) -> bool {
        let op = &self.outline.entries[index].item.op;
        matches!(op, None | Some(Op::Scene(Deed::Choose(_)) | Op::Mechanic(Move::Pick(_))))
    }

    pub(super) fn open(&mut self, page: Page) {
        let on_blank = self.focus.entry.is_some_and(|index| self.outline.entries[index].is_blank());
        let return_to = self.focused_id().filter(|_| !on_blank);
        // A finger that lifts while the page is open is not reported.
        self.stop_pointing();
        self.stack.push(Layer { page, return_to, beneath_is_new: false });
        self.arrive(Arrival::New, None);
    }

    /// Also on the way back to a page, since waiting may be the only safe way to leave it.
    fn start_page_timer(&mut self) {
        self.page_due = None;
        match self.top_page() {
            Some(Page::Listen(_)) => self.start_listening(),
            Some(Page::Typing(typing)) if typing.purpose == Purpose::Unlock => {
                self.page_due = Some(self.now + TIME_TO_UNLOCK)
            }
            Some(Page::Timing(_)) => self.wait_for_chime(narrator::estimate(&self.top().text)),
            _ => {}
        }
    }

    pub(super) fn run_page(&mut self) {
        match self.top_page().filter(|_| self.is_due(self.page_due)) {
            Some(Page::Timing(_)) => self.run_timing(),
            Some(_) => {
                self.close_top();
                self.notice("listen.cancelled");
            }
            None => {}
        }
    }

    /// What is highlighted on the game's own screen, whatever lies over it.
    pub(super) fn focus_in_game(&self) -> Option<String> {
        self.stack.first().map_or_else(|| self.focused_id(), |layer| layer.return_to.clone())
    }

    /// Closes pages until `depth` are left.
    pub(super) fn close_to(&mut self, depth: usize) {
        let lowest = self.stack.drain(depth.min(self.stack.len())..).next();
        if let Some(layer) = lowest {
            self.arrive(
                if layer.beneath_is_new { Arrival::New } else { Arrival::Return },
                layer.return_to,
            );
        }
    }

    pub(super) fn close_top(&mut self) {
        self.close_to(self.stack.len().saturating_sub(1));
    }

    pub(super) fn top_page(&self) -> Option<&Page> {
        self.stack.last().map(|layer| &layer.page)
    }
}
