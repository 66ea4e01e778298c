//! Fits a view to its window. A host measures what it has drawn, and this says what to give up.

use super::saving::{FOR_THE_HEADER, FOR_THE_PANEL, FOR_THE_WORLD, Saving};
use crate::protocol::{ListStyle, Look, Panel, Room, View};

/// The shorter side of a window, in pixels, up to which it is a phone's, and from which a tablet's.
const PHONE: f32 = 480.0;
const TABLET: f32 = 600.0;
/// A list beside a board is of moves to compare, so up to this many are all due a place.
const MOST_MOVES: usize = 8;
/// More than any list is given.
const MANY: usize = 64;

/// What a host has drawn, in logical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Measures {
    /// Whether the header is too wide, or its status is squeezed into more than two lines.
    pub is_header_crowded: bool,
    /// Whether the commands and the pad run out of their place.
    pub are_controls_crowded: bool,
    /// Whether the caption takes more than the room that is kept for it.
    pub is_caption_long: bool,
    /// The width and height that are left for the world and the panel together.
    pub main: (f32, f32),
    /// The panel, if there is one.
    pub panel: Option<PanelMeasures>,
}

/// A panel as it was drawn. Each size of a button includes one gap.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PanelMeasures {
    /// By how much its contents are too high for it.
    pub excess: f32,
    /// The height of all its text.
    pub text: f32,
    /// Whether only a part of its text can be seen.
    pub is_text_cut: bool,
    /// The greatest width that its list could have, with one gap.
    pub width: f32,
    /// The width at which every button reads well, and breaks no word.
    pub column: f32,
    /// The height of its highest button.
    pub row: f32,
}

/// What the host is to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// Draw the same view with the [savings](Fit::savings) and [size](Fit::size) as they are now,
    /// and measure again.
    Redraw,
    /// Send [`Input::Room`](super::Input::Room), draw what comes of it, and measure again.
    Report(Room),
    /// Nothing: it fits, or there is no more to give up.
    Done,
}

/// All that a fit depends on. When any of it changes, fitting starts again.
#[derive(Clone, Debug, Default, PartialEq)]
struct Subject {
    screen: String,
    window: (f32, f32),
    look: Look,
    has_pad: bool,
    items: usize,
}

/// Gives up as little as it must for a screen to fit. While that screen lasts nothing is taken
/// back, so that a board or a button holds still as the words around it change.
#[derive(Clone, Debug, Default)]
pub struct Fit {
    subject: Subject,
    savings: Vec<Saving>,
    size: u32,
    is_stacked: bool,
    room: Room,
    reported: Room,
    /// Something was saved after rows were given up, so more of them may fit now.
    may_regain_rows: bool,
}

impl Fit {
    /// Call it with each view and each new size of window. Returns whether fitting has started again.
    pub fn follow(&mut self, view: &View, window: (f32, f32)) -> bool {
        let subject = Subject {
            screen: view.screen.clone(),
            window,
            look: view.look.clone(),
            has_pad: view.pad.is_some(),
            items: view.panel.as_ref().map_or(0, |panel| panel.size),
        };
        let is_new = subject != self.subject;
        if is_new {
            self.subject = subject;
            self.restart();
        }
        is_new
    }

    /// Takes back all that was given up, for when text has changed its size by itself.
    pub fn restart(&mut self) {
        let Subject { screen, window: (width, height), look, .. } = &self.subject;
        let is_phone = width.min(*height) <= PHONE;
        self.savings = if is_phone { vec![Saving::NoHeader] } else { Vec::new() };
        self.room =
            Room { screen: screen.clone(), columns: MANY, rows: MANY, has_more_text: false };
        (self.size, self.may_regain_rows) = (look.size, false);
    }

    /// What has been given up.
    pub fn savings(&self) -> &[Saving] {
        &self.savings
    }

    /// The size to draw at, as a percentage. It is the player's own, unless nothing else would do.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// From 0 on a phone to 1 on a tablet or larger: how generous buttons and gaps are to be.
    pub fn roominess(&self) -> f32 {
        let (width, height) = self.subject.window;
        ((width.min(height) - PHONE) / (TABLET - PHONE)).clamp(0.0, 1.0)
    }

    /// Whether things go side by side, and not one above another.
    pub fn is_wide(&self) -> bool {
        self.subject.window.0 > self.subject.window.1
    }

    /// Whether a panel stands under the world, and not beside it.
    pub fn is_stacked(&self) -> bool {
        self.is_stacked
    }

    /// Decides on one change, from the measures of the view as it is drawn now.
    pub fn step(&mut self, view: &View, measures: &Measures) -> Step {
        if self.save_for_page(view, measures) {
            return Step::Redraw;
        }
        let is_tall = !self.is_wide() || measures.main.0 < measures.main.1 * 1.1;
        if self.is_stacked != is_tall && !measures.is_caption_long {
            self.is_stacked ^= true;
            self.note_more_room(true);
            return Step::Redraw;
        }
        if let Some((panel, measured)) = view.panel.as_ref().zip(measures.panel) {
            let columns = (measured.width / measured.column) as usize;
            self.room.columns = self.room.columns.min(columns.max(1));
            // Heights tell nothing while the list stands in columns that it is about to leave.
            if self.room == self.reported && self.fit_height(view, panel, measured) {
                return Step::Redraw;
            }
        }
        if view.panel.is_none() || self.room == self.reported {
            return Step::Done;
        }
        self.reported.clone_from(&self.room);
        Step::Report(self.room.clone())
    }

    /// Whether the world or the panel has too little room.
    pub fn is_short_of_room(&self, view: &View, measures: &Measures) -> bool {
        let is_cut =
            |it: PanelMeasures| it.excess > 0.0 || it.is_text_cut && !self.room.has_more_text;
        self.is_world_short(view, measures) || measures.panel.is_some_and(is_cut)
    }

    fn is_world_short(&self, view: &View, measures: &Measures) -> bool {
        let (width, height) = self.subject.window;
        // A long caption soon goes, so the world may lend it some room.
        let share = if measures.is_caption_long { 0.6 } else { 1.0 };
        let least_height = (height * 0.5).min(width * 0.7) * share;
        let is_world_small = measures.main.0 < width * 0.35 || measures.main.1 < least_height;
        // A dialog's own needs decide how much room it gets.
        let is_covered = view.paused || view.panel.as_ref().is_some_and(|it| it.line.is_some());
        measures.are_controls_crowded || is_world_small && !is_covered
    }

    /// Returns whether it has saved anything.
    fn save_for_page(&mut self, view: &View, measures: &Measures) -> bool {
        measures.is_header_crowded && self.save(FOR_THE_HEADER)
            || self.is_world_short(view, measures) && (self.save(FOR_THE_WORLD) || self.shrink())
    }

    /// Gives up rows, or else saves something. Returns whether it has saved anything.
    fn fit_height(&mut self, view: &View, panel: &Panel, measured: PanelMeasures) -> bool {
        let drawn = panel.arrangement;
        if measured.excess <= 0.0 {
            // Text that is in parts would lose all its room to them.
            if std::mem::take(&mut self.may_regain_rows)
                && !self.savings.contains(&Saving::TextInParts)
            {
                self.room.rows = MANY;
            }
            self.room.has_more_text |= measured.is_text_cut;
            return false;
        }
        if drawn.style == ListStyle::Gallery && self.save(&[Saving::NoDetails])
            || measured.text > self.subject.window.1 * 0.6
                && self.save(&[Saving::NoArt, Saving::TextInParts])
        {
            return true;
        }
        let fewest = self.fewest_rows(view, panel);
        if drawn.rows > fewest {
            let too_many = (measured.excess / measured.row).ceil() as usize;
            self.room.rows = drawn.rows.saturating_sub(too_many.max(1)).max(fewest);
            return false;
        }
        let has_saved = self.save(FOR_THE_PANEL) || self.shrink();
        if !has_saved && !drawn.is_whole {
            // In a wider column, a long label takes fewer lines.
            self.room.columns = drawn.columns.saturating_sub(1).max(1);
        }
        has_saved
    }

    fn fewest_rows(&self, view: &View, panel: &Panel) -> usize {
        let are_moves = view.board.is_some() && !view.paused && panel.size <= MOST_MOVES;
        let (items, columns) = match panel.arrangement {
            _ if self.savings.contains(&Saving::OneRow) => (1, 1),
            // The letters can spread into more columns, and a board cannot.
            it if it.is_whole && panel.field.is_none() => (panel.size, it.columns),
            it if it.is_whole => (panel.size, self.room.columns),
            _ if are_moves => (panel.size, self.room.columns),
            it => (panel.size.min(fewest_items(it.style)), self.room.columns),
        };
        items.div_ceil(columns).max(1)
    }

    /// Takes the first of these that is left. Returns whether there was one.
    fn save(&mut self, savings: &[Saving]) -> bool {
        let next = savings.iter().find(|saving| !self.savings.contains(saving));
        self.savings.extend(next);
        // These were given up for a second row, in vain.
        if next == Some(&Saving::OneRow) {
            self.savings.retain(|it| !matches!(it, Saving::HeaderIcons | Saving::CommandIcons));
        }
        self.note_more_room(next.is_some())
    }

    /// The last resort of a player who asked for a larger size. Returns whether it was possible.
    fn shrink(&mut self) -> bool {
        let old = self.size;
        self.size = (old * 7 / 8).max(old.min(100));
        self.note_more_room(self.size < old)
    }

    fn note_more_room(&mut self, has_more: bool) -> bool {
        if has_more {
            self.may_regain_rows |= self.room.rows < MANY;
            self.room.columns = MANY;
        }
        has_more
    }
}

/// Room is saved until a page holds this many of its list's items.
fn fewest_items(style: ListStyle) -> usize {
    match style {
        ListStyle::Menu => 3,
        ListStyle::Gallery => 6,
        ListStyle::Tiles => 10,
    }
}
