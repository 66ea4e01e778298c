//! Passes inputs to the engine, and carries out its effects.

use crate::dom::{self, window};
use crate::embed::embedder;
use crate::input;
use crate::output::{Audio, Files, Voice, address, backup, storage};
use crate::page::{Layout, Stage};
use crate::running::Running;
use curbcut::host::{Effect, Input};
use curbcut::{Action, Millis};
use js_sys::Function;
use std::cell::{Cell, OnceCell, RefCell};
use web_sys::Event;

/// An event that claims to be older than this has a timestamp from another clock.
const OLDEST_EVENT: f64 = 10_000.0;

/// There is one for the life of the module, so every listener holds a plain reference to it.
pub(crate) struct App {
    pub running: RefCell<Box<dyn Running>>,
    pub layout: Layout,
    pub stage: Stage,
    pub audio: Audio,
    pub voice: Voice,
    pub files: Files,
    origin: f64,
    /// The engine's deadline, and the timer that is set for it.
    timer: Cell<Option<(Millis, f64)>>,
    on_timer: OnceCell<Function>,
    /// Effects are being carried out, so what they cause waits in `deferred`.
    busy: Cell<bool>,
    deferred: RefCell<Vec<Input>>,
}

impl App {
    pub fn launch(running: Box<dyn Running>, draws: bool, files: Files) -> &'static Self {
        let layout = Layout::mount(draws);
        let app: &'static Self = Box::leak(Box::new(Self {
            running: RefCell::new(running),
            stage: Stage::new(&layout.root),
            layout,
            audio: Audio::default(),
            voice: Voice::default(),
            files,
            origin: clock(),
            timer: Cell::new(None),
            on_timer: OnceCell::new(),
            busy: Cell::new(true),
            deferred: RefCell::default(),
        }));
        if crate::site::is_swap() {
            // The last game's speech was cancelled a moment ago, so the first words must wait.
            app.voice.hush(0);
        }
        // What the listeners find at the start is deferred, so that the first frame is the right one.
        input::attach(app);
        storage::attach(app);
        crate::narbe::attach(app);
        Voice::attach(app);
        Stage::attach(app);
        Files::attach(app, &app.files);
        app.busy.set(false);
        app.flush();
        app
    }

    pub fn now(&self) -> Millis {
        (clock() - self.origin) as Millis
    }

    /// When an event happened, which on a busy page is well before it is handled.
    pub fn time_of(&self, event: &Event) -> Millis {
        let delay = clock() - event.time_stamp();
        self.now().saturating_sub(if delay < OLDEST_EVENT { delay as Millis } else { 0 })
    }

    pub fn is_busy(&self) -> bool {
        self.busy.get()
    }

    pub fn input(&'static self, input: Input) {
        self.input_at(self.now(), input);
    }

    /// Returns whether the engine claimed it.
    pub fn input_at(&'static self, now: Millis, input: Input) -> bool {
        if self.busy.get() {
            self.deferred.borrow_mut().push(input);
            return false;
        }
        let claimed = self.running.borrow_mut().handle(now, input);
        self.flush();
        claimed
    }

    pub fn send(&'static self, action: Action) {
        self.running.borrow_mut().send(self.now(), action);
        self.flush();
    }

    pub fn flush(&'static self) {
        self.busy.set(true);
        loop {
            for input in self.deferred.take() {
                self.running.borrow_mut().handle(self.now(), input);
            }
            let output = self.running.borrow_mut().output();
            let redraws = output.effects.iter().any(is_seen);
            for effect in output.effects {
                match embedder() {
                    Some(embedder) => _ = embedder.intercept(effect).map(|it| self.carry_out(it)),
                    None => self.carry_out(effect),
                }
            }
            if redraws {
                Stage::refresh(self);
            }
            self.wake_at(output.deadline);
            if self.deferred.borrow().is_empty() {
                break;
            }
        }
        self.busy.set(false);
    }

    fn carry_out(&'static self, effect: Effect) {
        match effect {
            Effect::Show(view) => {
                let looks_different = self.stage.show(self.now(), &view);
                self.layout.show(*view);
                if looks_different {
                    self.stage.measure(&self.layout.root);
                }
            }
            Effect::Highlight(highlight) => {
                self.layout.highlight(highlight.as_ref());
                self.stage.highlight(highlight);
            }
            Effect::Cursor(cursor) => self.stage.show_cursor(cursor),
            Effect::Marker(marker) => self.stage.marker.set(marker),
            Effect::Repaint => {}
            Effect::Place(hotspots) => self.layout.place(&hotspots),
            Effect::Hover(id) => self.layout.hover(id.as_deref()),
            Effect::Pulse(id) => self.layout.pulse(&id),
            Effect::Hold(percent) => self.layout.hold(percent),
            Effect::Countdown(percent) => self.layout.countdown(percent),
            Effect::Lit(buttons) => self.layout.pad.light(&buttons),
            Effect::Caption(text) => self.layout.caption(&text),
            Effect::Announce(region, text) => self.layout.announce(region, &text),
            Effect::Speak(utterance) => Voice::speak(self, utterance),
            Effect::Hush => self.voice.hush(self.now()),
            Effect::Play(sound) => self.audio.play(sound),
            Effect::Vibrate(millis) => {
                _ = dom::call(&window().navigator(), "vibrate", &[&millis.into()])
            }
            Effect::Fullscreen(true) => dom::ignore_rejection(dom::call(
                &dom::get(&dom::document(), "documentElement"),
                "requestFullscreen",
                &[],
            )),
            Effect::Fullscreen(false) => {
                dom::ignore_rejection(dom::call(&dom::document(), "exitFullscreen", &[]))
            }
            Effect::Save { key, text } => {
                if !storage::write(&key, &text) {
                    self.input(Input::SaveFailed);
                }
            }
            Effect::Erase { key } => storage::erase(&key),
            Effect::Restart => address::restart(),
            Effect::Download { name, text } => backup::download(&name, &text),
            Effect::PickBackup => backup::pick(self),
            Effect::Exit(hub) => address::exit(&hub),
            Effect::Link { name, value } => address::set_parameter(&name, value.as_deref()),
            Effect::Open(to) => address::open(&to),
            Effect::PickFile { max_bytes } => self.files.pick(self, max_bytes),
            Effect::KeepFile { name, bytes } => self.files.keep(self, &name, Some(&bytes)),
            Effect::ForgetFile { name } => self.files.keep(self, &name, None),
            Effect::Fault(message) => dom::warn(&message),
            _ => dom::warn("the engine is newer than curbcut-web; update both together"),
        }
    }

    fn wake_at(&'static self, deadline: Option<Millis>) {
        if self.timer.get().map(|(at, _)| at) == deadline {
            return;
        }
        if let Some((_, timer)) = self.timer.take() {
            dom::call(&dom::natives(), "clearTimeout", &[&timer.into()]);
        }
        let Some(deadline) = deadline else { return };
        let on_timer = self.on_timer.get_or_init(|| {
            dom::callback(|_| {
                // A timer can fire a fraction early by the page's own clock.
                let due = self.timer.take().map_or(0, |(at, _)| at);
                self.input_at(self.now().max(due), Input::Tick);
            })
        });
        let delay = deadline.saturating_sub(self.now()).min(i32::MAX as Millis) as i32;
        // web-sys would cut the handle to 32 bits, and a simulated clock's handles are longer.
        let timer = dom::call(&dom::natives(), "setTimeout", &[on_timer, &delay.into()]);
        self.timer.set(timer.and_then(|timer| Some((deadline, timer.as_f64()?))));
    }
}

/// Whether the game's picture may have changed with this.
fn is_seen(effect: &Effect) -> bool {
    matches!(
        effect,
        Effect::Highlight(_)
            | Effect::Pulse(_)
            | Effect::Caption(_)
            | Effect::Cursor(_)
            | Effect::Hover(_)
            | Effect::Repaint
            | Effect::Marker(_)
    )
}

fn clock() -> f64 {
    dom::natives().performance().map_or(0.0, |performance| performance.now())
}
