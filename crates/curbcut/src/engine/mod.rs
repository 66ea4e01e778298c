//! The engine: routes between its parts, and takes the earliest of their deadlines.
//!
//! Its own rules are only those that involve several parts. This file has what a host calls; `input` decides who gets each
//! input, `requests` passes on what the parts ask of each other, `language` puts the player's in force, and `storage` connects the store.

mod input;
#[cfg(feature = "testing")]
mod inspection;
mod language;
mod requests;
mod storage;

#[cfg(feature = "testing")]
pub(crate) use inspection::Inspector;

use crate::address::Address;
use crate::announcer::Announcer;
use crate::clock::Clock;
use crate::context::Context;
use crate::controls::Controls;
use crate::earliest;
use crate::facts::{Arrival, Chooser};
use crate::mechanics::Marker;
use crate::navigator::Navigator;
use crate::operation::{Page, Purpose};
use crate::presenter::{Overlays, Presenter, Subject};
use crate::profile::Profile;
use crate::protocol::{Effect, Guest, Input, Output};
use crate::reply::Part;
use crate::request::{Announcement, Navigation, Weight};
use crate::screen::Kind;
use crate::shell::Shell;
use crate::store::Store;
use crate::wake::Wake;
use crate::widgets::{self, Event, Facts, Widgets};
use crate::words::Languages;
use crate::{About, Action, Button, Catalogue, Millis, Prosody, Reply, Screen, ScreenError};
use std::collections::VecDeque;

/// Far beyond any real clock, and far enough from overflow that no deadline can reach it.
const END_OF_TIME: Millis = Millis::MAX / 2;
/// Ticks that come more often than this are too many to store each.
const RACING: Millis = 100;

/// Turns one description of a screen into every way to play it.
///
/// After each [`handle`](Self::handle), give the game every [`next_action`](Self::next_action),
/// pass back its [`reply`](Self::reply) and its screen, and then take the
/// [`output`](Self::output). The [`Driver`](crate::host::Driver) does this.
#[derive(Clone, Debug)]
pub struct Engine {
    context: Context,

    controls: Controls,
    navigator: Navigator,
    shell: Shell,
    widgets: Widgets,
    announcer: Announcer,
    store: Store,
    presenter: Presenter,
    clock: Clock,
    address: Address,
    wake: Wake,

    /// The game's own screen, while the player has it without what a carer has hidden.
    whole_screen: Option<Screen>,
    /// The language that the host was last asked to fetch for the profile.
    fetching: Option<String>,
    /// The game's next screen is the same one in other words.
    is_reworded: bool,
    /// What made the selection in hand.
    chooser: Chooser,
    actions: VecDeque<Action>,
    effects: Vec<Effect>,
}

impl Engine {
    /// An engine at time 0, with the default profile and an empty screen.
    pub fn new(about: About, languages: Languages) -> Self {
        let mut engine = Self {
            store: Store::default(),
            context: Context::new(about, languages),
            controls: Controls::new(),
            navigator: Navigator::default(),
            shell: Shell::default(),
            widgets: Widgets::default(),
            announcer: Announcer::default(),
            presenter: Presenter::default(),
            clock: Clock::default(),
            address: Address::default(),
            wake: Wake::default(),
            whole_screen: None,
            fetching: None,
            is_reworded: false,
            chooser: Chooser::default(),
            actions: VecDeque::new(),
            effects: Vec::new(),
        };
        engine.use_language(engine.context.language.clone());
        engine.rebuild();
        engine
    }

    /// Hands over the game's screen. An unchanged one causes no effect.
    ///
    /// # Errors
    /// A mistake in the screen, such as an id that is used twice. The screen before it stays.
    pub fn show(&mut self, screen: Screen) -> Result<(), ScreenError> {
        self.show_prepared(screen.prepared(&self.context.words)?);
        Ok(())
    }

    fn show_prepared(&mut self, mut screen: Screen) {
        let is_reworded = std::mem::take(&mut self.is_reworded);
        let shown = self.context.without_hidden(&screen);
        self.whole_screen = shown.map(|shown| std::mem::replace(&mut screen, shown));
        if screen == *self.games_screen() {
            return;
        }
        let requests = self.address.follow_screen(&self.context, &screen);
        self.run(requests);
        if screen.id != self.context.screen.id || self.widgets.is_replaced_in(&screen) {
            self.flush_widget();
        }
        let resumed = self.store.take_place();
        let requests = self.widgets.show(&self.context, &screen, resumed.as_ref(), is_reworded);
        self.run(requests);
        self.replace_screen(screen);

        // A game that was in motion comes back paused.
        if resumed.is_some() && self.context.screen.in_motion && !self.context.is_shell_open() {
            self.open(Page::Pause);
        }
        // A link that led to the title screen was no link into play after all.
        let is_on_title = self.context.screen.kind == Kind::Title && !self.context.is_shell_open();
        if is_on_title && self.shell.is_first_run() {
            self.open(Page::FirstRun);
        }
    }

    /// Tells the player and the developer that [`show`](Self::show) refused a screen.
    pub fn report_broken_screen(&mut self, error: &ScreenError) {
        self.effects.push(Effect::Fault(error.to_string()));
        self.announcer.report_broken_screen(&self.context);
    }

    /// Lets time pass as far as the next overdue tick or selection, and returns whether it has
    /// reached `now`. Before an input, repeat it until it has, and answer the actions each time,
    /// so that the input meets the screen that they led to, at any frame rate.
    pub fn advance(&mut self, now: Millis) -> bool {
        let (now, tick) = (now.min(END_OF_TIME), self.wind_clock());
        let not_before = self.clock.skip_stall(tick, now);
        let due = earliest(&[tick, self.controls.release_deadline()]);
        let overdue = due.filter(|&due| due < now);
        self.catch_up(overdue.map_or(now, |due| due.max(not_before)));
        overdue.is_none()
    }

    /// Takes one input. A time earlier than the last is taken as the last.
    ///
    /// Returns whether a key was the game's, so that the host keeps it from the platform. So it must
    /// with a pointer's press that is dropped as a tremor.
    pub fn handle(&mut self, now: Millis, input: Input) -> bool {
        self.catch_up(now);
        if !self.controls.admit(&self.context, &input) {
            return true;
        }
        self.tell_widget(Event::BeforeInput(&input));
        self.chooser = Chooser::Direct;
        self.wake.hear(self.context.now, &input);
        let is_claimed = self.route(input);
        self.controls.end_translation();
        self.offer_mechanic_forms();
        self.tell_widget(Event::Update);
        is_claimed
    }

    /// The next thing that the player asks of the game.
    pub fn next_action(&mut self) -> Option<Action> {
        let action = self.actions.pop_front()?;
        self.controls.note_action(&self.context, &action);
        self.is_reworded |= matches!(action, Action::Language(_));
        Some(action)
    }

    /// Takes the game's answer to an action, or anything that it has to say unasked.
    pub fn reply(&mut self, reply: Reply) {
        let mut prosody = Prosody::default();
        for part in reply.into_parts() {
            match part {
                Part::Message(message) => {
                    self.announcer.reply(&self.context, message, std::mem::take(&mut prosody))
                }
                Part::Prosody(next) => prosody = next,
                Part::News(text) => self.add_news(Weight::News, text),
                Part::Advice(text) => self.add_news(Weight::Advice, text),
                Part::Sound(sound) => self.announce(Announcement::Sound(sound)),
                Part::Vibrate(millis) => self
                    .effects
                    .extend(self.context.profile.vibration.then_some(Effect::Vibrate(millis))),
                Part::Host(effect) => self.effects.push(effect),
                Part::GoTo(spot) => self.tell_widget(Event::GoTo(spot)),
                Part::RestartScan if self.context.profile.scans() => {
                    self.navigate(Navigation::First)
                }
                Part::RestartScan => {}
                Part::OpenSettings => self.choose(self.context.settings_item()),
                Part::AskForText { id, prompt, text, most } => {
                    self.open(Page::text_entry(Purpose::Game(id), prompt, &text, most))
                }
            }
        }
    }

    /// All that has come of the inputs, replies and screens since the last call.
    pub fn output(&mut self) -> Output {
        if self.shell.is_picture_lost() {
            let requests = self.shell.report_picture();
            self.run(requests);
        }
        self.offer_mechanic_forms();
        self.tell_widget(Event::Update);
        let marker = self.widgets.marker();
        self.announcer.settle(&self.context, self.navigator.layout(), self.controls.keys());
        if self.announcer.turn().arrival.is_some() && !self.context.is_shell_open() {
            self.tell_widget(Event::Arrived);
        }
        self.present(marker);
        self.fetch_language();
        self.chooser = Chooser::Direct;

        let tick = self.wind_clock();
        let (context, held, quiet) = (&self.context, self.controls.held(), self.announcer.quiet());
        let deadlines = [
            tick,
            self.controls.deadline(context),
            self.navigator.scan_deadline(context, held, quiet),
            self.navigator.countdown_deadline(held, quiet),
            self.shell.deadline(),
            self.widgets.deadline(),
            self.announcer.deadline(context, self.navigator.layout()),
        ];
        let deadline = earliest(&deadlines);
        let awake_until = self.wake.until(&self.context);
        if !self.context.languages.keeps_marks() {
            self.effects.iter_mut().for_each(Effect::remove_marks);
        }
        Output { effects: std::mem::take(&mut self.effects), deadline, awake_until }
    }

    /// The player's settings, including a change that is still on trial.
    pub fn profile(&self) -> &Profile {
        &self.context.profile
    }

    /// The engine's phrases in the player's language.
    pub fn words(&self) -> &Catalogue {
        &self.context.words
    }

    /// The game's, if it has files.
    pub fn game_words(&self) -> Option<&Catalogue> {
        self.context.game_words.as_ref()
    }

    /// Whether any key, finger or gamepad holds this button down.
    pub fn is_held(&self, button: Button) -> bool {
        self.controls.held().has(button)
    }

    /// Whether a touch or a mouse button is a switch, so that the host must hear it everywhere.
    pub fn has_contact_switch(&self) -> bool {
        self.context.profile.has_pointer_switch()
    }

    /// The guest that the host is to show, if the game's screen has one. Ask after each output.
    pub fn guest(&self) -> Option<Guest> {
        widgets::frame_for_host(&self.context)
    }

    /// Whether ticks come too often for the progress to be stored after each.
    pub fn is_racing(&self) -> bool {
        self.context.screen.in_motion && self.tick_period().is_some_and(|period| period < RACING)
    }

    /// The screen as the game gave it.
    fn games_screen(&self) -> &Screen {
        self.widgets.given().unwrap_or(&self.context.screen)
    }

    /// What is highlighted on the game's own screen, whatever lies over it.
    fn focus_in_game<'a>(shell: &'a Shell, navigator: &'a Navigator) -> Option<&'a str> {
        shell.focus_beneath().unwrap_or_else(|| Some(&navigator.focused()?.item.id))
    }

    fn replace_screen(&mut self, screen: Screen) {
        let old = std::mem::replace(&mut self.context.screen, screen);
        if old.id == self.context.screen.id {
            let is_next_turn =
                self.announcer.turn().chosen.is_some() && !self.context.is_shell_open();
            self.rebuild();
            if is_next_turn
                && old.ranked
                && old.items != self.context.screen.items
                && self.navigator.start_ranked_list(&self.context)
            {
                self.announce(Announcement::SayLabel);
            }
            return;
        }

        // Only the game's own items are worth coming back to. A ranked list is made afresh, and a
        // dialog asks its question anew.
        let own = || Some(&*self.navigator.focused().filter(|it| it.is_games_own())?.item.id);
        let left_on = self.shell.focus_beneath().unwrap_or_else(own).map(String::from);
        let restore = self.navigator.recall(&self.context.screen.id);
        self.navigator.remember(&old.id, left_on.filter(|_| !old.ranked && !old.is_dialog()));
        if self.context.is_shell_open() {
            self.shell.replace_beneath(restore);
            self.rebuild();
        } else {
            self.arrive(Arrival::New, restore);
        }
    }

    fn present(&mut self, marker: Option<Marker>) {
        self.announcer.take_sounds(&mut self.effects);
        let subject = Subject {
            context: &self.context,
            layout: self.navigator.layout(),
            keys: self.controls.keys(),
            page: self.shell.top(),
            keep_clear_of: self.controls.opened_at().filter(|_| self.shell.is_guarding()),
            is_picture_lost: self.shell.is_picture_lost(),
            prompt: self.announcer.prompt(),
        };
        let overlays = Overlays {
            cursor: self.widgets.cursor(&self.context),
            marker,
            hold: self.controls.hold(),
            countdown: self.navigator.countdown(),
            lit: self.controls.touched(),
        };
        let wants_label = self.announcer.wants_label();
        let label = self.presenter.show(&subject, &overlays, wants_label, &mut self.effects);
        self.announcer.finish(&self.context, label, &mut self.effects);
    }

    /// Settles what the clock alone decides, such as a hold that has lasted long enough. The scan
    /// is left for a tick, so that an input meets the highlight that the player saw.
    fn catch_up(&mut self, now: Millis) {
        self.context.now = self.context.now.max(now.min(END_OF_TIME));
        self.run_clock();
        if self.context.is_due(self.widgets.deadline()) {
            self.tell_widget(Event::Due);
        }
        self.run_press();
        self.set_aside(None);
        if let Some((stroke, names)) = self.controls.take_stroke(&self.context) {
            self.learn_switch(stroke, &names);
        }
        if self.context.is_due(self.shell.trial_deadline()) {
            self.undo_trial();
        }
        if self.context.is_due(self.shell.carer_deadline()) {
            self.run(self.shell.go_on_without_carer(&self.context, None));
        }
        if self.context.is_due(self.shell.page_deadline()) {
            let requests = self.shell.run_page(&self.context, self.announcer.quiet());
            self.run(requests);
        }
        if let Some(source) = self.controls.take_held_enter(&self.context)
            && !self.shell.has_carer()
        {
            self.ask_how_they_play(source);
        }
    }

    fn tick_period(&self) -> Option<Millis> {
        self.clock.period(&self.context, self.navigator.has_list(), self.announcer.last_acted())
    }

    fn wind_clock(&mut self) -> Option<Millis> {
        self.clock.wind(self.context.now, self.tick_period())
    }

    fn run_clock(&mut self) {
        let period = self.tick_period();
        let ticks = self.clock.run(self.context.now, period);
        for _ in 0..ticks {
            self.tell_widget(Event::Tick);
            // The widget may have stopped time.
            if self.tick_period() == period {
                self.actions.push_back(Action::Tick);
            }
        }
        if ticks > 0 {
            self.effects.push(Effect::Repaint);
        }
    }

    fn add_news(&mut self, weight: Weight, text: String) {
        self.announcer.add_news(weight, text);
        self.tell_widget(Event::News);
    }

    fn tell_widget(&mut self, event: Event<'_>) {
        if self.widgets.is_active() {
            self.run_widget(event);
        }
    }

    fn run_widget(&mut self, event: Event<'_>) {
        let facts = Facts {
            context: &self.context,
            layout: self.navigator.layout(),
            keys: self.controls.keys(),
            held: self.controls.held(),
            quiet: self.announcer.quiet(),
            turn: self.announcer.turn(),
            chooser: self.chooser,
            focus_in_game: Self::focus_in_game(&self.shell, &self.navigator),
            is_asking: self.shell.is_asking(),
        };
        let requests = self.widgets.handle(event, &facts);
        self.run(requests);
    }

    fn offer_mechanic_forms(&mut self) {
        if self.widgets.has_mechanic()
            && let Some(offer) = self.shell.offer_forms(&self.context)
        {
            self.open(offer);
            self.shell.mark_unheard();
        }
    }

    /// Brings forward whatever the widget has put off, since there may be no later chance.
    fn flush_widget(&mut self) {
        if self.widgets.deadline().is_some() {
            self.tell_widget(Event::Due);
        }
    }
}
