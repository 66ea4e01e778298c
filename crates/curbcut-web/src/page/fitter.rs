//! Fits the page to its window: measures it, and draws it again as the engine's `Fit` says.
//!
//! The style sheets have no media queries for size. They answer only to what this puts on the root.

use super::skeleton::Skeleton;
use super::steady::{self, Steady};
use super::{measure, messages, panel, shrink};
use crate::boot;
use crate::dom::{self, set_attribute, set_flag, set_number};
use curbcut::host::{Fit, Measures, Room, Step, View};
use std::cell::{Cell, RefCell};
use web_sys::ResizeObserver;

/// Whatever has words that must not break.
const WORDED: &str = ".cc-title, .cc-status, .cc-heading, .cc-text, .cc-caption, .cc-prompt-text, .cc-page, \
    :is(.cc-panel, .cc-commands, .cc-pause) .cc-words";
/// A long caption or line of dialogue shrinks no further than this, in pixels.
const SMALLEST_PROSE: f64 = 14.0;

pub(super) enum Outcome {
    Unchanged,
    /// The engine must hear of this first.
    Report(Room),
    Fitted,
}

pub(super) struct Fitter {
    skeleton: Skeleton,
    fit: RefCell<Fit>,
    steady: Steady,
    is_stale: Cell<bool>,
    /// The size of a sample of text, which tells of a new font or of the player's own text spacing.
    sample: Cell<(f32, f32)>,
    /// The long caption that room was given up for. It is taken back when that goes.
    lent_to: RefCell<Option<String>>,
}

impl Fitter {
    pub fn new(skeleton: Skeleton) -> Self {
        Self {
            skeleton,
            fit: RefCell::default(),
            steady: Steady::default(),
            is_stale: Cell::new(false),
            sample: Cell::default(),
            lent_to: RefCell::default(),
        }
    }

    /// Calls `refit` whenever the window or its text has changed size.
    pub fn watch_window(&'static self, refit: impl Fn() + 'static) {
        let on_resize = dom::callback(move |_| {
            self.invalidate();
            refit();
        });
        if let Ok(observer) = ResizeObserver::new(&on_resize) {
            boot::when_left(&observer, "disconnect", &[]);
            observer.observe(&self.skeleton.part("window"));
            observer.observe(&self.skeleton.part("sample"));
        }
    }

    pub fn invalidate(&self) {
        self.is_stale.set(true);
    }

    pub fn is_stale(&self) -> bool {
        self.is_stale.get()
    }

    pub fn run(&self, view: &View) -> Outcome {
        if !self.is_stale() {
            return Outcome::Unchanged;
        }
        let (skeleton, mut fit) = (&self.skeleton, self.fit.borrow_mut());
        shrink::restore(&skeleton.root);
        set_attribute(&skeleton.part("scrim"), "data-clear", None);
        set_attribute(&skeleton.part("text"), "style", None);
        let window = measure::size(&skeleton.part("window"));
        // Out of sight, everything measures nothing.
        if window.0 < 1.0 || window.1 < 1.0 {
            self.is_stale.set(false);
            return Outcome::Unchanged;
        }
        let (sample, said) = (measure::size(&skeleton.part("sample")), self.said());
        let is_repaid = self.lent_to.borrow().as_ref().is_some_and(|caption| *caption != said);
        if fit.follow(view, window) | (self.sample.replace(sample) != sample) | is_repaid {
            fit.restart();
            self.lend_to(None);
            self.draw(&fit, view);
        }
        loop {
            if let Some(room) = self.settle(&mut fit, view) {
                return Outcome::Report(room);
            }
            if self.lent_to.borrow().is_some() || self.shrink_caption(&fit, view) {
                self.is_stale.set(false);
                return Outcome::Fitted;
            }
            self.lend_to(Some(said.clone()));
        }
    }

    /// Takes steps until the page fits, or the engine must hear of its room. A long caption counts
    /// only if room has been lent to it.
    fn settle(&self, fit: &mut Fit, view: &View) -> Option<Room> {
        let (said, is_lent) = (self.skeleton.part("messages"), self.lent_to.borrow().is_some());
        while is_lent && shrink::by_a_step(&said, SMALLEST_PROSE) {}
        let room = loop {
            if !is_lent && measure::is_caption_long(&self.skeleton) {
                set_flag(&said, "data-folded", true);
            }
            messages::trim_hints(&self.skeleton);
            let mut measures = measure::page(&self.skeleton, view);
            measures.is_caption_long = is_lent;
            match fit.step(view, &measures) {
                Step::Redraw => self.draw(fit, view),
                Step::Report(room) => break Some(room),
                Step::Done => break None,
            }
        };
        set_flag(&said, "data-folded", false);
        room
    }

    /// A long caption shrinks before a button moves or the world grows too small. Returns whether
    /// that was enough.
    fn shrink_caption(&self, fit: &Fit, view: &View) -> bool {
        let skeleton = &self.skeleton;
        while measure::is_caption_long(skeleton) {
            let measures = Measures { is_caption_long: true, ..measure::page(skeleton, view) };
            if !fit.is_short_of_room(view, &measures) && !measure::is_world_covered(skeleton) {
                break;
            }
            if !shrink::by_a_step(&skeleton.part("messages"), SMALLEST_PROSE) {
                return false;
            }
        }
        true
    }

    fn said(&self) -> String {
        self.skeleton.part("messages").text_content().unwrap_or_default()
    }

    fn lend_to(&self, caption: Option<String>) {
        set_flag(&self.skeleton.root, "data-lent", caption.is_some());
        self.lent_to.replace(caption);
    }

    /// Shrinks any word that is still too wide, once everything has its place.
    pub fn finish(&self, view: &View) {
        let skeleton = &self.skeleton;
        shrink::wide_words(&dom::find_all(&skeleton.root, WORDED));
        if let Some(panel) = &view.panel {
            let text = skeleton.part("text");
            let must_shrink = || !panel.can_part_text && measure::is_cut(&text);
            while must_shrink() && shrink::by_a_step(&text, SMALLEST_PROSE) {}
            panel::trim_text(&text);
        }
        self.steady.hold(skeleton, view);
    }

    fn draw(&self, fit: &Fit, view: &View) {
        let root = &self.skeleton.root;
        let savings: Vec<_> = fit.savings().iter().map(|saving| saving.name()).collect();
        set_attribute(root, "data-saving", Some(&savings.join(" ")));
        set_flag(root, "data-wide", fit.is_wide());
        set_flag(root, "data-upright", !fit.is_wide());
        set_flag(root, "data-stacked", fit.is_stacked());
        set_number(root, "--roominess", (fit.roominess() * 100.0) as i32);
        set_number(root, "--size", fit.size() as i32);
        set_number(root, "--chosen-size", view.look.size.max(1) as i32);
        let (width, height) = measure::size(&self.skeleton.part("window"));
        set_number(root, "--window-width", width as i32);
        set_number(root, "--window-height", height as i32);
        steady::release(&self.skeleton);
    }
}
