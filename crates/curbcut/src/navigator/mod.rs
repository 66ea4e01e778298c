//! The navigator: where the highlight is, how it moves, and what a gesture selects.

mod countdown;
mod direct;
mod scan;
#[cfg(test)]
mod tests;

use crate::context::{Context, FIRST_RUN};
use crate::facts::Layout;
use crate::keymap::Keymap;
use crate::operation::{Op, SceneOp};
use crate::outline::{Entry, Index, Outline};
use crate::request::{Announcement, Navigation, Request, Requests, Tip};
use crate::{Command, Direction, Millis, Rect, Screen, legend};
use countdown::Countdown;

const MOST_REMEMBERED: usize = 256;

#[derive(Clone, Copy, Debug)]
enum Scan {
    Running {
        /// How often it has been through this list, unanswered.
        passes: u32,
        /// The stop that it has just left, and until when a late press counts for that.
        previous: Option<(Index, Millis)>,
    },
    /// Nobody has answered for some passes, so it waits for a press.
    Resting,
}

impl Default for Scan {
    fn default() -> Self {
        Self::Running { passes: 0, previous: None }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Navigator {
    /// The top screen, laid out.
    outline: Outline,
    focus: Option<Index>,
    /// The place in a long list whose page is shown. Pages change their size with the room.
    in_view: usize,
    /// When the scan's wait on this stop began.
    since: Millis,
    scan: Scan,
    countdown: Option<Countdown>,
    /// Whether a direct player last chose by moving the highlight, and not by pointing at a scene.
    uses_highlight: bool,
    /// The ids of the game's screens, each with the id of its highlight, the latest last.
    remembered: Vec<(String, String)>,
}

impl Navigator {
    pub fn layout(&self) -> Layout<'_> {
        Layout {
            outline: &self.outline,
            focus: self.focus,
            page: self.page(),
            since: self.since,
            is_resting: matches!(self.scan, Scan::Resting),
            is_counting_down: self.countdown.is_some(),
        }
    }

    pub fn focused(&self) -> Option<&Entry> {
        self.focus.map(|index| &self.outline.entries[index])
    }

    pub fn focused_id(&self) -> Option<String> {
        self.focused().map(|entry| entry.item.id.clone())
    }

    pub fn focused_name(&self, context: &Context) -> Option<String> {
        self.focused().map(|entry| entry.name(&context.words))
    }

    /// Whether there is anything to scan.
    pub fn has_list(&self) -> bool {
        !self.outline.top.is_empty()
    }

    pub fn navigate(&mut self, context: &Context, keymap: &Keymap, to: Navigation) -> Requests {
        let mut requests = Requests::new();
        let find = |id: &str| self.outline.find(id);
        match to {
            Navigation::Clear => self.set_focus(context, None),
            Navigation::First => self.set_focus(context, self.first_stop(context)),
            Navigation::To(id) => self.set_focus(context, find(&id)),
            Navigation::ToOrFirst(id) => {
                self.set_focus(context, find(&id).or_else(|| self.first_stop(context)))
            }
            Navigation::ToOrStay(id) => self.set_focus(context, find(&id).or(self.focus)),
            Navigation::Ensure if self.focus.is_none() => {
                self.set_focus(context, self.opening_focus(context))
            }
            Navigation::RestartWait => self.restart_wait(context),
            Navigation::PromptToScan if self.focus.is_none() && self.has_list() => {
                let how = legend::how_to_start_scanning(context, keymap);
                requests.push(Announcement::Tip(Tip::StartScanning, how));
            }
            Navigation::Ensure | Navigation::PromptToScan => {}
            Navigation::PointedAtWorld => {
                (self.countdown, self.uses_highlight) = (None, false);
                if !context.profile.scans() {
                    self.set_focus(context, None);
                }
            }
            Navigation::MoveHotspots(places) => self.move_hotspots(&places),
            Navigation::Forget(screen) => self.remembered.retain(|(each, _)| *each != screen),
            Navigation::ReturnTo(id) => {
                if let Some((_, focus)) = self.remembered.last_mut() {
                    *focus = id;
                }
            }
        }
        requests
    }

    pub fn restart_wait(&mut self, context: &Context) {
        self.since = context.now;
    }

    /// Moves the highlight, and turns to its page.
    fn set_focus(&mut self, context: &Context, entry: Option<Index>) {
        let pages = entry.and_then(|index| self.outline.pages_of(index));
        if pages.is_some_and(|pages| !pages.contains(&self.page())) {
            self.bring_into_view(entry);
        }
        (self.focus, self.since, self.scan) = (entry, context.now, Scan::default());
    }

    fn page(&self) -> usize {
        (self.in_view / self.outline.page_size()).min(self.outline.page_count() - 1)
    }

    fn bring_into_view(&mut self, entry: Option<Index>) {
        let positions = entry.and_then(|index| self.outline.positions_of(index));
        self.in_view = positions.map_or(0, |positions| *positions.start());
    }

    /// Where the highlight goes when nothing says otherwise.
    fn first_stop(&self, context: &Context) -> Option<Index> {
        let outline = &self.outline;
        let start = context.top().start.as_ref().and_then(|id| outline.find(id));
        if !context.profile.scans() {
            return start.or(outline.tiles.first().copied());
        }
        // Deep inside its groups, the start would be a long way from the screen's way out. And a
        // scan could never move on from something that is not one of its stops.
        let start = start.and_then(|start| outline.lineage(start).last());
        start.filter(|&it| outline.entries[it].stop.is_some()).or(outline.top.first().copied())
    }

    /// Where it is on a new screen, which may be nowhere.
    fn opening_focus(&self, context: &Context) -> Option<Index> {
        let screen = context.top();
        let appears = if context.profile.scans() {
            context.rules().starts_highlighted()
        } else if screen.is_scene {
            // Someone who points at a scene has no use for a ring in it.
            self.uses_highlight
        } else {
            // Enter may be a switch, so on the first-run page it must find nothing to select.
            screen.has_cursor() && screen.id != FIRST_RUN
        };
        self.first_stop(context).filter(|_| appears)
    }

    /// Lays the same screen out again. The highlight follows its id, or else goes to a neighbour.
    pub fn rebuild(&mut self, context: &Context) {
        let before = self.focused().map(|entry| (entry.item.id.clone(), entry.tile));
        let was_on_pager = self.focus.is_some_and(|it| self.outline.paging.contains(&it));
        self.outline = Outline::new(context);

        let Some((id, tile)) = before else {
            // The scan's wait runs on, or a screen that keeps changing would hold it up for ever.
            if let Some(entry) = self.opening_focus(context)
                && !matches!(self.scan, Scan::Resting)
            {
                self.set_focus(context, Some(entry));
            }
            return;
        };
        if let Some(entry) = self.outline.find(&id) {
            let (since, passes) = (self.since, self.passes());
            self.set_focus(context, Some(entry));
            (self.since, self.scan) = (since, Scan::Running { passes, previous: None });
        } else if context.top().is_listless() {
            self.set_focus(context, self.opening_focus(context));
        } else {
            let tile = if was_on_pager { Some(self.in_view) } else { tile };
            let (tiles, tile) = (&self.outline.tiles, tile.filter(|_| !context.top().ranked));
            let neighbour = tile.and_then(|tile| tiles.get(tile).or(tiles.last())).copied();
            self.set_focus(context, neighbour.or_else(|| self.first_stop(context)));
        }
    }

    /// Starts on another screen, with the highlight on `restore` if that is there.
    pub fn arrive(&mut self, context: &Context, restore: Option<String>) {
        let screen = context.top();
        self.outline = Outline::new(context);
        let find = |id: &String| self.outline.find(id);
        let start = screen.start.as_ref().and_then(find);
        // Where the switches drive the game, a highlight would promise what no press does.
        let restored = restore.as_ref().filter(|_| screen.driven.is_none()).and_then(find);
        self.bring_into_view(start);
        self.countdown = None;
        self.set_focus(context, restored.or_else(|| self.opening_focus(context)));
    }

    /// A ranked list has been made afresh, where last turn's likeliest may be the least likely.
    /// Returns whether the scan has gone back to its start.
    pub fn start_ranked_list(&mut self, context: &Context) -> bool {
        let is_on_an_item = self.focus.is_some_and(|it| !self.outline.commands.contains(&it));
        let restarts = context.profile.scans() && is_on_an_item;
        if restarts {
            self.set_focus(context, self.first_stop(context));
        }
        restarts
    }

    /// The player has moved on from the shell, so their next press must not open it again.
    pub fn leave_shell_button(&mut self, context: &Context) {
        if self.focused().is_some_and(|entry| !entry.is_games_own()) {
            let scans = context.profile.scans();
            let entry = if scans { self.first_stop(context) } else { self.opening_focus(context) };
            self.set_focus(context, entry);
        }
    }

    /// The id that the game's screen with this id was left on.
    pub fn recall(&self, screen: &str) -> Option<String> {
        self.remembered.iter().find(|(each, _)| each == screen).map(|(_, id)| id.clone())
    }

    /// Notes the id that a screen was left on.
    pub fn remember(&mut self, screen: &str, focus: Option<String>) {
        self.remembered.retain(|(each, _)| each != screen);
        if self.remembered.len() == MOST_REMEMBERED {
            self.remembered.remove(0);
        }
        self.remembered.extend(focus.map(|id| (screen.into(), id)));
    }

    pub fn forget_screens(&mut self) {
        self.remembered.clear();
    }

    /// Selects by id; `None` if that is not on the screen.
    pub fn select_id(&mut self, context: &Context, id: &str) -> Option<Requests> {
        Some(self.select(context, self.outline.find(id)?))
    }

    fn select(&mut self, context: &Context, entry: Index) -> Requests {
        if self.outline.entries[entry].is_blank() {
            return Requests::of(Op::Blank);
        }
        // With no list to scan, a highlight left by a carer's click would never move, and the
        // switch would select that item for ever.
        let would_strand = context.profile.scans() && !self.has_list();
        self.set_focus(context, Some(entry).filter(|_| !would_strand));
        Requests::of(Request::Choose(Box::new(self.outline.entries[entry].item.clone())))
    }

    /// Selects a command of the top screen, or a standing one, and leaves the highlight alone.
    pub fn select_command(&mut self, context: &Context, id: &str) -> Requests {
        let find = |commands: &[Command]| {
            commands.iter().find(|command| command.item.id == id).map(|it| it.item.clone())
        };
        let Screen { commands, .. } = context.top();
        let Some(item) = find(commands).or_else(|| find(&context.standing_commands())) else {
            return Requests::new();
        };
        self.restart_wait(context);
        Requests::of(Request::Choose(Box::new(item)))
    }

    /// Does what one of the navigator's own items does.
    pub fn perform(&mut self, context: &Context, op: &Op) -> Requests {
        let mut requests = match *op {
            Op::TurnPage(direction) => return self.turn_page(context, direction),
            Op::Enter => self.enter_group(context),
            Op::Leave => self.leave_group(context),
            _ => return self.select_nothing(context),
        };
        // Where the highlight lands says it all.
        requests.push(Announcement::SkipConfirmation);
        requests
    }

    fn turn_page(&mut self, context: &Context, direction: Direction) -> Requests {
        let page = self.outline.turned(self.page(), direction);
        self.in_view = page * self.outline.page_size();
        if context.profile.scans() {
            self.set_focus(context, self.outline.first_on_page(page));
        }
        Requests::of(Announcement::Answer(self.outline.page_label(page, &context.words)))
    }

    fn move_hotspots(&mut self, places: &[Option<(f32, f32)>]) {
        for entry in 0..self.outline.entries.len() {
            if let Some(Op::Scene(SceneOp::Choose(index))) = self.outline.entries[entry].item.op {
                let place = places.get(index).copied().flatten();
                self.outline.place(entry, place.map(|(x, y)| Rect::around(x, y, 0.0)));
            }
        }
    }
}
