//! The canvas that the game draws its world on, and the clock that it draws by.

use super::camera::Camera;
use crate::dom::{self, find, set_number, window};
use crate::frame::{Drawn, Frame, Palette};
use crate::inbox::Inbox;
use crate::{boot, events};
use curbcut::host::{Highlight, Input, Look, View};
use curbcut::hotspots::Pose;
use curbcut::map::Cursor;
use curbcut::mechanics::Marker;
use curbcut::{Board, Millis};
use js_sys::Function;
use std::cell::{Cell, OnceCell, RefCell};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement, HtmlElement, MouseEvent, ResizeObserver};

pub(crate) const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";
pub(crate) const HIGH_CONTRAST: &str = "(prefers-contrast: more), (forced-colors: active)";

/// What is read from the browser only when it changes, since reading forces a layout.
#[derive(Default)]
struct Conditions {
    width: f32,
    height: f32,
    scale: f32,
    palette: Palette,
    reduced_motion: bool,
    high_contrast: bool,
}

/// A clock that stands still while the game is paused or out of sight.
#[derive(Clone, Copy, Default)]
struct Clock {
    paused: bool,
    hidden: bool,
    /// The game's time at `since`, by the page's clock.
    elapsed: Millis,
    since: Millis,
}

impl Clock {
    fn runs(self) -> bool {
        !self.paused && !self.hidden
    }

    fn at(self, now: Millis) -> Self {
        let passed = if self.runs() { now.saturating_sub(self.since) } else { 0 };
        Self { elapsed: self.elapsed + passed, since: now, ..self }
    }
}

pub(crate) struct Stage {
    inbox: &'static Inbox,
    painter: Box<dyn Fn(&Frame<'_>) -> Drawn>,
    root: HtmlElement,
    element: HtmlElement,
    canvas: HtmlCanvasElement,
    conditions: RefCell<Conditions>,
    look: RefCell<Look>,
    language: RefCell<String>,
    clock: Cell<Clock>,
    board: Cell<Option<Board>>,
    highlight: RefCell<Option<Highlight>>,
    cursor: RefCell<Option<Cursor>>,
    marker: Cell<Option<Marker>>,
    camera: Camera,
    has_failed: Cell<bool>,
    was_posed: Cell<bool>,
    frame_requested: Cell<bool>,
    /// The canvas was drawn since the last animation frame, so the next one is skipped.
    is_fresh: Cell<bool>,
    on_frame: OnceCell<Function>,
}

impl Stage {
    pub fn attach(
        inbox: &'static Inbox,
        root: &HtmlElement,
        painter: impl Fn(&Frame<'_>) -> Drawn + 'static,
    ) -> &'static Self {
        let stage = &*Box::leak(Box::new(Self {
            inbox,
            painter: Box::new(painter),
            root: root.clone(),
            element: find(root, ".cc-stage"),
            canvas: find(root, "canvas").unchecked_into(),
            conditions: RefCell::default(),
            look: RefCell::default(),
            language: RefCell::default(),
            clock: Cell::default(),
            board: Cell::new(None),
            highlight: RefCell::default(),
            cursor: RefCell::default(),
            marker: Cell::new(None),
            camera: Camera::default(),
            has_failed: Cell::new(false),
            was_posed: Cell::new(false),
            frame_requested: Cell::new(false),
            is_fresh: Cell::new(false),
            on_frame: OnceCell::new(),
        }));
        stage.listen();
        stage
    }

    fn listen(&'static self) {
        let redraw = move || {
            self.measure();
            self.draw();
        };
        if let Ok(observer) = ResizeObserver::new(&dom::callback(move |_| redraw())) {
            boot::when_left(&observer, "disconnect", &[]);
            observer.observe(&self.element);
        }
        // Unless the loss is cancelled, the browser never restores the context.
        for kind in ["webglcontextlost", "webglcontextrestored"] {
            events::listen(&self.canvas, kind, move |event| {
                event.prevent_default();
                redraw();
            });
        }
        // Zooming changes the pixel ratio, and perhaps not the stage's size.
        events::listen(&window(), "resize", move |_| redraw());
        for query in [REDUCED_MOTION, HIGH_CONTRAST] {
            events::watch_media(query, redraw);
        }
    }

    pub fn canvas(&self) -> &HtmlCanvasElement {
        &self.canvas
    }

    pub fn measure(&self) {
        let reduced_motion =
            self.look.borrow().reduced_motion.unwrap_or_else(|| dom::media_matches(REDUCED_MOTION));
        dom::set_flag(&self.root, "data-still", reduced_motion);
        let (bounds, scale) =
            (self.element.get_bounding_client_rect(), window().device_pixel_ratio());
        let pixels = |length: f64| (length * scale + 0.5) as u32;
        // Setting either side clears the canvas, even to the same value.
        if (self.canvas.width(), self.canvas.height())
            != (pixels(bounds.width()), pixels(bounds.height()))
        {
            self.canvas.set_width(pixels(bounds.width()));
            self.canvas.set_height(pixels(bounds.height()));
            // The board is placed afresh, and does not glide from its place in the old size.
            self.camera.forget();
        }
        let style = window().get_computed_style(&self.element).ok().flatten();
        let colour = |name: &str| {
            style.as_ref().and_then(|style| style.get_property_value(name).ok()).unwrap_or_default()
        };
        self.conditions.replace(Conditions {
            width: bounds.width() as f32,
            height: bounds.height() as f32,
            scale: scale as f32,
            palette: Palette {
                background: colour("--cc-background"),
                text: colour("--cc-text"),
                highlight: colour("--cc-highlight-mark"),
            },
            reduced_motion,
            high_contrast: dom::media_matches(HIGH_CONTRAST),
        });
    }

    /// Returns whether the player's choices of appearance have changed.
    pub fn show(&self, view: &View) -> bool {
        self.clock.set(Clock { paused: view.paused, ..self.clock.get().at(self.inbox.now()) });
        self.board.set(view.board);
        self.look.replace(view.look.clone()) != view.look
    }

    /// Returns whether it is a new one, in which the world's own text must be drawn again.
    pub fn take_language(&self, language: &str) -> bool {
        self.language.replace(language.into()) != language
    }

    pub fn set_hidden(&self, hidden: bool) {
        self.clock.set(Clock { hidden, ..self.clock.get().at(self.inbox.now()) });
    }

    pub fn highlight(&self, highlight: Option<Highlight>) {
        self.highlight.replace(highlight);
    }

    pub fn show_marker(&self, marker: Option<Marker>) {
        self.marker.set(marker);
    }

    pub fn show_cursor(&self, cursor: Option<Cursor>) {
        let state = cursor.as_ref().map(|cursor| match cursor.placing {
            Some((_, false)) => "blocked",
            _ => "",
        });
        dom::set_attribute(&self.element, "data-cursor", state);
        if let Some(Cursor { spot, .. }) = cursor {
            set_number(&self.element, "--column", spot.x as i32);
            set_number(&self.element, "--row", spot.y as i32);
        }
        self.cursor.replace(cursor);
    }

    /// The id of the map's tile under a pointer, if it is on a map.
    pub fn tile_under(&self, target: &Element, event: &MouseEvent) -> Option<String> {
        (self.cursor.borrow().is_some() && *target == **self.canvas).then_some(())?;
        Some(self.camera.shown()?.id_at(event.offset_x() as f32, event.offset_y() as f32))
    }

    /// Draws a change now, unless an animation frame is coming that will draw it anyway.
    pub fn refresh(&'static self) {
        self.is_fresh.set(!self.frame_requested.get());
        if self.is_fresh.get() {
            self.draw();
        }
    }

    fn draw(&'static self) {
        // Read before painting. A later time would make a tap that is queued behind a slow frame
        // look like a long press.
        let (now, pose) = (self.inbox.now(), RefCell::default());
        let Some(drawn) = self.paint(&pose) else { return };
        let (pose, is_drawn) = (pose.into_inner(), drawn != Drawn::Failed);
        if self.has_failed.replace(!is_drawn) == is_drawn {
            self.inbox.input(Input::Picture(is_drawn));
        }
        // The first frame with no pose is reported too, so that the hotspots return to their places.
        if self.was_posed.replace(pose.is_some()) || pose.is_some() {
            self.inbox.input_at(now, Input::Pose(pose.unwrap_or_default()));
        }
    }

    fn paint(&'static self, pose: &RefCell<Option<Pose>>) -> Option<Drawn> {
        let (conditions, highlight) = (self.conditions.borrow(), self.highlight.borrow());
        let Conditions { width, height, scale, reduced_motion, high_contrast, .. } = *conditions;
        if width < 1.0 || height < 1.0 {
            return None;
        }
        let bounds = highlight.as_ref().and_then(|highlight| highlight.bounds);
        let cursor = self.cursor.borrow();
        let board = cursor.as_ref().map(|cursor| cursor.board).or(self.board.get());
        let goal = board.map(|board| board.place(width, height, bounds, self.camera.goal()));
        let glides = cursor.is_some() && !reduced_motion && goal.is_some_and(|it| !it.is_panned());
        let board = self.camera.aim(self.inbox.now(), goal, glides);
        let units = board
            .map_or([0.0, 0.0, width, height], |board| [board.x, board.y, board.tile, board.tile]);
        for (name, value) in ["--left", "--top", "--across", "--down"].into_iter().zip(units) {
            set_number(&self.element, name, value as i32);
        }

        let clock = self.clock.get().at(self.inbox.now());
        let drawn = (self.painter)(&Frame {
            canvas: &self.canvas,
            width,
            height,
            scale,
            time: clock.elapsed,
            board,
            cursor: cursor.as_ref(),
            marker: self.marker.get(),
            highlight: highlight.as_ref().map(|highlight| highlight.id.as_str()),
            palette: &conditions.palette,
            reduced_motion,
            high_contrast,
            pose,
        });
        if drawn == Drawn::Moving && clock.runs() || board != goal {
            self.request_frame();
        }
        Some(drawn)
    }

    fn request_frame(&'static self) {
        let on_frame = move |_| {
            self.frame_requested.set(false);
            if self.is_fresh.take() { self.request_frame() } else { self.draw() }
        };
        if !self.frame_requested.replace(true) {
            let on_frame = self.on_frame.get_or_init(|| dom::callback(on_frame));
            let _ = dom::natives().request_animation_frame(on_frame);
        }
    }
}
