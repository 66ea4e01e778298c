//! Fits the page to its window: measures it, and draws it again as the engine's `Fit` says.
//!
//! The style sheets have no media queries for size. They answer only to what this puts on the root.

use super::skeleton::Skeleton;
use super::{measure, shrink};
use crate::boot;
use crate::dom::{self, set_attribute, set_flag, set_number};
use curbcut::host::{Fit, Measures, Room, Step, View};
use std::cell::{Cell, RefCell};
use web_sys::ResizeObserver;

/// These keep the greatest height that they have had on a screen, so that its world holds still.
const STEADY: [&str; 3] = ["bar", "commands", "foot"];
/// Whatever has words that must not break.
const WORDED: &str = ".cc-title, .cc-status, .cc-heading, .cc-text, .cc-caption, .cc-prompt-text, \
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
    is_stale: Cell<bool>,
    /// The size of a sample of text, which tells of a new font or of the player's own text spacing.
    sample: Cell<(f32, f32)>,
    /// Room was given up for a long caption, and is to be taken back when that goes.
    is_lent: Cell<bool>,
}

impl Fitter {
    pub fn new(skeleton: Skeleton) -> Self {
        Self {
            skeleton,
            fit: RefCell::default(),
            is_stale: Cell::new(false),
            sample: Cell::default(),
            is_lent: Cell::new(false),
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
        let window = measure::size(&skeleton.part("window"));
        // Out of sight, everything measures nothing.
        if window.0 < 1.0 || window.1 < 1.0 {
            self.is_stale.set(false);
            return Outcome::Unchanged;
        }
        let sample = measure::size(&skeleton.part("sample"));
        let is_repaid = self.is_lent.get() && !measure::is_caption_long(skeleton);
        if fit.follow(view, window) | (self.sample.replace(sample) != sample) | is_repaid {
            fit.restart();
            self.is_lent.set(false);
            self.draw(&fit, view);
        }
        loop {
            let measures = measure::page(skeleton, view);
            let is_caption_long = measure::is_caption_long(skeleton);
            if is_caption_long && self.is_caption_in_the_way(&fit, view, &measures) {
                if shrink::by_a_step(&skeleton.part("messages"), SMALLEST_PROSE) {
                    continue;
                }
                self.is_lent.set(true);
            }
            match fit.step(view, &measures) {
                Step::Redraw => self.draw(&fit, view),
                Step::Report(room) => return Outcome::Report(room),
                Step::Done => break,
            }
        }
        self.is_stale.set(false);
        Outcome::Fitted
    }

    /// Shrinks any word that is still too wide, once everything has its place.
    pub fn finish(&self, view: &View) {
        let skeleton = &self.skeleton;
        shrink::wide_words(&dom::find_all(&skeleton.root, WORDED));
        if let Some(panel) = &view.panel {
            let text = skeleton.part("text");
            let must_shrink = || !panel.can_part_text && measure::is_cut(&text);
            while must_shrink() && shrink::by_a_step(&text, SMALLEST_PROSE) {}
            // What scrolls must be within a keyboard's reach.
            set_attribute(&text, "tabindex", measure::is_cut(&text).then_some("0"));
        }
        let parts = STEADY.map(|name| skeleton.part(name));
        let heights = parts.each_ref().map(|part| measure::size(part).1);
        for (part, height) in parts.iter().zip(heights) {
            set_number(part, "--steady", height as i32);
        }
    }

    /// A caption shrinks before a button moves or the world grows too small.
    fn is_caption_in_the_way(&self, fit: &Fit, view: &View, measures: &Measures) -> bool {
        fit.is_short_of_room(view, measures) || measure::is_world_covered(&self.skeleton)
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
        for name in STEADY {
            set_number(&self.skeleton.part(name), "--steady", 0);
        }
    }
}
