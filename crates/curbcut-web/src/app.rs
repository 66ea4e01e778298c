//! Builds the host's parts, gives the game what they report, and hands each effect to its part.
//!
//! No part knows of the [`App`]: each reports through the [`Inbox`]. The parts last as long as the
//! module does, so they are leaked, and their listeners hold plain references.

use crate::embedder::embedder;
use crate::guest::Guests;
use crate::inbox::{Inbox, Message};
use crate::input::{Keyboard, Pointers, gamepad, surroundings, text_box};
use crate::output::{
    Audio, KeptFiles, Picker, Voice, WakeLock, address, device, languages, retention, storage,
};
use crate::page::{Layout, Stage};
use crate::running::{self, Painter, Running};
use crate::timer::Timer;
use crate::{dom, narbe};
use curbcut::host::{Effect, Input};
use curbcut::{Catalogue, Game, Millis};
use std::cell::RefCell;

/// How a game is to be run.
pub(crate) struct Options<G> {
    pub words: Catalogue,
    pub painter: Option<Painter<G>>,
    /// The binary that picked files pass through.
    pub file_converter: Option<&'static str>,
    pub has_guests: bool,
}

pub(crate) struct App {
    pub inbox: &'static Inbox,
    pub layout: &'static Layout,
    pub stage: &'static Stage,
    game: &'static RefCell<dyn Running>,
    audio: &'static Audio,
    voice: &'static Voice,
    kept_files: &'static KeptFiles,
    guests: Option<&'static Guests>,
    picker: Picker,
    timer: Timer,
    wake_lock: WakeLock,
}

impl App {
    pub fn launch<G: Game + 'static>(game: G, options: Options<G>) -> &'static Self {
        let Options { words, painter, file_converter, has_guests } = options;
        let about = game.about().located_at(address::path());
        let (draws, files_owner) = (painter.is_some(), game.save().map(|_| about.clone()));
        let game = &*Box::leak(Box::new(RefCell::new(running::start(about, game, words, painter))));

        let inbox = Inbox::new();
        let layout = Layout::mount(inbox, draws);
        let stage = Stage::attach(inbox, layout.root(), |frame| game.borrow_mut().draw(frame));
        let (audio, voice) = (Audio::new(), Voice::attach(inbox));
        let keyboard = Keyboard::attach(inbox, layout, audio, voice);
        text_box::attach(inbox, layout);
        Pointers::attach(inbox, layout, stage, audio);
        gamepad::attach(inbox);
        surroundings::attach(inbox);
        storage::attach(inbox);
        narbe::attach(inbox);
        let app = &*Box::leak(Box::new(Self {
            inbox,
            layout,
            stage,
            game,
            audio,
            voice,
            kept_files: KeptFiles::open(inbox, files_owner.as_ref()),
            guests: has_guests.then(|| Guests::attach(inbox, layout, keyboard, audio)),
            picker: Picker::new(inbox, file_converter),
            timer: Timer::new(inbox),
            wake_lock: WakeLock::new(inbox),
        }));
        // Last, so that the first frame already allows for what the parts found, such as a gamepad.
        inbox.open(|now, messages| app.run(now, messages));
        app
    }

    fn run(&'static self, now: Millis, messages: Vec<Message>) -> bool {
        let mut is_claimed = false;
        for message in messages {
            match message {
                Message::Input(Input::Blur) if self.guests.is_some_and(Guests::is_taking_focus) => {
                    continue;
                }
                Message::Input(Input::Visible(is_visible)) => self.stage.set_hidden(!is_visible),
                _ => {}
            }
            is_claimed = self.game.borrow_mut().receive(now, message);
        }
        self.flush();
        is_claimed
    }

    fn flush(&'static self) {
        let output = self.game.borrow_mut().output();
        if let Some(embedder) = embedder() {
            embedder.settled(self.game.borrow().driver());
        }
        if let Some(guests) = self.guests {
            guests.want(self.game.borrow().driver().guest());
        }
        let needs_fitting = output.effects.iter().any(may_change_layout);
        let rewords = |effect: &Effect| matches!(effect, Effect::Show(view) if self.stage.take_language(&view.language));
        let redraws =
            output.effects.iter().any(rewords) || output.effects.iter().any(may_change_picture);
        for effect in output.effects {
            match embedder() {
                Some(embedder) => _ = embedder.intercept(effect).map(|it| self.carry_out(it)),
                None => self.carry_out(effect),
            }
        }
        if needs_fitting || self.layout.is_fitting() {
            self.layout.fit();
        }
        if redraws {
            self.stage.refresh();
        }
        self.timer.set(output.deadline);
        self.wake_lock.hold_until(output.awake_until);
    }

    fn carry_out(&'static self, effect: Effect) {
        match effect {
            Effect::Show(view) => {
                let looks_different = self.stage.show(&view);
                self.layout.show(*view);
                if looks_different {
                    self.stage.measure();
                }
            }
            Effect::Highlight(highlight) => {
                self.layout.highlight(highlight.as_ref());
                self.stage.highlight(highlight);
            }
            Effect::Cursor(cursor) => self.stage.show_cursor(cursor),
            Effect::Marker(marker) => self.stage.show_marker(marker),
            Effect::MoreText => self.layout.show_more_text(),
            Effect::Repaint => {}
            Effect::Place(hotspots) => self.layout.place(&hotspots),
            Effect::Hover(id) => self.layout.hover(id.as_deref()),
            Effect::Pulse(id) => self.layout.pulse(&id),
            Effect::Hold(percent) => self.layout.hold(percent),
            Effect::Countdown(percent) => self.layout.countdown(percent),
            Effect::Lit(buttons) => self.layout.light(&buttons),
            Effect::Caption(text) => self.layout.caption(&text),
            Effect::Announce(region, text) => self.layout.announce(region, &text),
            Effect::Speak(utterance) => self.voice.speak(utterance),
            Effect::Hush => self.voice.hush(),
            Effect::Play(sound) => self.audio.play(sound),
            Effect::Vibrate(millis) => device::vibrate(millis),
            Effect::Fullscreen(is_on) => device::set_fullscreen(is_on),
            Effect::FetchLanguage(language) => languages::fetch(self.inbox, &language),
            Effect::AskToRetain => retention::ask(),
            Effect::Pass { switch, is_down } => {
                self.guests.inspect(|guests| guests.pass(switch, is_down));
            }
            Effect::Save { key, text } => storage::write(self.inbox, &key, Some(&text)),
            Effect::Erase { key } => storage::write(self.inbox, &key, None),
            Effect::Commit { writes, files } => self.kept_files.commit(writes, files),
            Effect::SaveForTab(text) => storage::save_for_tab(&text),
            Effect::GatherBackup => self.kept_files.gather(),
            Effect::Restart => address::restart(),
            Effect::Download { name, text } => device::download(&name, &text),
            Effect::PickBackup => self.picker.pick_backup(),
            Effect::Exit(hub) => address::exit(&hub),
            Effect::Link { name, value } => address::set_parameter(&name, value.as_deref()),
            Effect::Open(to) => address::open(&to),
            Effect::PickFile { max_bytes } => self.picker.pick_file(max_bytes),
            Effect::KeepFile { name, bytes } => self.kept_files.keep(name, bytes),
            Effect::ForgetFile { name } => self.kept_files.forget(name),
            Effect::Fault(message) => dom::warn(&message),
            _ => dom::warn("the engine is newer than curbcut-web; update both together"),
        }
    }
}

fn may_change_layout(effect: &Effect) -> bool {
    matches!(effect, Effect::Show(_) | Effect::Highlight(_) | Effect::Caption(_))
}

fn may_change_picture(effect: &Effect) -> bool {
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
