//! The state machine: inputs and the time go in; actions, effects and a deadline come out.

mod backup;
mod buttons;
mod caring;
mod clock;
mod contacts;
mod counting;
mod dwell;
pub(crate) mod exploring;
mod first_run;
mod focus;
mod guest;
mod inputs;
#[cfg(feature = "testing")]
mod inspection;
mod map_answers;
mod mechanics;
mod narbe;
mod news;
mod output;
mod perform;
mod picture;
mod pointing;
mod preferences;
mod reaction;
mod rebinding;
#[cfg(feature = "testing")]
mod routes;
mod scan;
mod scene;
mod speech;
mod storing;
mod switching;
mod telling;
mod typing;
mod view;

pub(crate) use guest::Guest;
pub(crate) use mechanics::{Briefed, Motion, Move};
pub(crate) use scene::{Deed, Scene};
pub(crate) use telling::Cueing;

use crate::devices::{Gamepads, Keymap, Pad, SwitchFilter};
use crate::host::{Effect, Input, Output, Surroundings};
use crate::mechanics::Marker;
use crate::narrator::{Narrator, Voices};
use crate::outline::Outline;
use crate::profile::{Players, Profile};
use crate::screen::Event;
use crate::shell::Context;
use crate::{About, Action, Button, Catalogue, Device, Millis, Screen, ScreenError};
use clock::Clock;
use dwell::Countdown;
use first_run::FirstRun;
use focus::{Focus, Layer};
use output::{Told, Turn};
use preferences::Trial;
use storing::Storage;
use switching::Press;

/// Far beyond any real clock, and far enough from overflow that no deadline can reach it.
const END_OF_TIME: Millis = Millis::MAX / 2;

/// Turns one description of a screen into every way to play it.
///
/// After each [`handle`](Self::handle), give the game every [`next_action`](Self::next_action),
/// pass back its [`reply`](Self::reply) and its screen, and then take the
/// [`output`](Self::output). A [`Session`](crate::host::Session) does this for a Rust game.
#[derive(Clone, Debug)]
pub struct Engine {
    now: Millis,
    context: Context,
    storage: Storage,
    first_run: Option<FirstRun>,
    /// A control that has no use, and how often it has been pressed in a row.
    unused_presses: Option<(String, u8)>,
    trial: Option<Trial>,
    /// When the top page next does something by itself, such as giving up on a key.
    page_due: Option<Millis>,
    /// When the screen's field does.
    field_due: Option<Millis>,
    /// What the field last gave the game to draw.
    marker: Option<Marker>,
    clock: Clock,
    stay: guest::Stay,

    /// The shell's open pages, and the screen of the last of them.
    stack: Vec<Layer>,
    shell_screen: Option<Screen>,
    /// These three belong to the topmost screen.
    outline: Outline,
    keymap: Keymap,
    focus: Focus,
    /// The ids of the game's screens, each with the id of its focus, the latest last.
    remembered: Vec<(String, String)>,

    device: Device,
    /// Whether the player last chose by moving the highlight, and not by pointing at the world.
    is_steering: bool,
    visible: bool,
    picture_lost: bool,
    /// The player has yet to be told of that.
    owes_prose: bool,
    /// The codes of the keys that went down as ours.
    keys_down: Vec<String>,
    /// The mouse buttons and touches that went down as switches.
    contacts_down: Vec<String>,
    /// The code of an Enter key that is down, and since when.
    enter_down: Option<(String, Millis)>,
    countdown: Option<Countdown>,
    gamepads: Gamepads,
    pad: Pad,
    switches: SwitchFilter,
    press: Option<Press>,
    /// While a pointer is down: the id that it went down on, if any.
    pointer: Option<Option<String>>,
    /// Until when a press on a question belongs to the click that opened it.
    double_click_until: Millis,

    narrator: Narrator,
    last_message: String,
    /// A press has been spent on unlocking speech, and no other will be.
    unlock_spent: bool,

    turn: Turn,
    told: Told,
    actions: Vec<Action>,
    effects: Vec<Effect>,
}

impl Engine {
    /// An engine at time 0, with the default profile and an empty screen.
    pub fn new(about: About, words: Catalogue) -> Self {
        let context = Context {
            screen: Screen::new("curbcut:start", &about.title),
            bare: None,
            explorer: None,
            scene: None,
            bookmark: 0,
            is_typing: false,
            count_step: 0,
            motion: Motion::default(),
            briefed: Briefed::default(),
            words: words.with(about.words),
            about,
            profile: Profile::default(),
            surroundings: Surroundings::default(),
            voices: Voices::default(),
            players: Players::default(),
        };
        let mut engine = Self {
            now: 0,
            context,
            storage: Storage::default(),
            first_run: None,
            unused_presses: None,
            trial: None,
            page_due: None,
            field_due: None,
            marker: None,
            clock: Clock::default(),
            stay: guest::Stay::default(),
            stack: Vec::new(),
            shell_screen: None,
            outline: Outline::default(),
            keymap: Keymap::default(),
            focus: Focus::default(),
            remembered: Vec::new(),
            device: Device::Keyboard,
            is_steering: false,
            visible: true,
            picture_lost: false,
            owes_prose: false,
            keys_down: Vec::new(),
            contacts_down: Vec::new(),
            enter_down: None,
            countdown: None,
            gamepads: Gamepads::default(),
            pad: Pad::default(),
            switches: SwitchFilter::default(),
            press: None,
            pointer: None,
            double_click_until: 0,
            narrator: Narrator::default(),
            last_message: String::new(),
            unlock_spent: false,
            turn: Turn::default(),
            told: Told::default(),
            actions: Vec::new(),
            effects: Vec::new(),
        };
        engine.rebuild();
        engine
    }

    /// Hands over the game's screen. An unchanged one causes no effect.
    ///
    /// # Errors
    /// A mistake in the screen, such as an id that is used twice. The screen before it stays.
    pub fn show(&mut self, screen: Screen) -> Result<(), ScreenError> {
        let screen = screen.prepared(&self.context.words)?;
        if screen != *self.context.bare.as_ref().unwrap_or(&self.context.screen) {
            self.relink(&screen);
            if screen.id != self.context.screen.id {
                self.run_field(true);
                self.context.bookmark = 0;
            }
            self.context.bare = screen.field.is_some().then(|| screen.clone());
            self.tell_field(Event::Shown);
            self.replace_screen(screen);
            self.show_cursor();
            self.resume();
            self.welcome_on_title();
        }
        Ok(())
    }

    /// Lets time pass as far as the next overdue tick or selection, and returns whether it has
    /// reached `now`. Before an input, repeat it until it has, and answer the actions each time,
    /// so that the input meets the screen that they led to.
    pub fn advance(&mut self, now: Millis) -> bool {
        let overdue = self.overdue(now);
        self.catch_up(overdue.unwrap_or(now));
        overdue.is_none()
    }

    /// Takes one input. A time earlier than the last is taken as the last.
    ///
    /// Returns whether a key was the game's, so that the host keeps it from the platform.
    pub fn handle(&mut self, now: Millis, input: Input) -> bool {
        self.catch_up(now);
        self.tell_field(Event::Coming(&input));
        let claimed = self.dispatch(input);
        self.tell_field(Event::Look);
        claimed
    }

    /// The next thing that the player asks of the game.
    pub fn next_action(&mut self) -> Option<Action> {
        (!self.actions.is_empty()).then(|| self.actions.remove(0))
    }

    /// All that has come of the inputs, replies and screens since the last call.
    pub fn output(&mut self) -> Output {
        self.offer_prose();
        self.marker = None;
        self.tell_field(Event::Look);
        self.settle();
        let deadlines = [
            self.wind_clock(),
            self.field_due,
            self.news_deadline(),
            self.switches.deadline(),
            self.press_deadline(),
            self.scan_deadline(),
            self.repeat_deadline(),
            self.narrator.deadline(),
            self.trial.as_ref().map(|trial| trial.until),
            self.page_due,
            self.countdown_deadline(),
            self.recall_deadline(),
        ];
        Output {
            effects: std::mem::take(&mut self.effects),
            deadline: deadlines.into_iter().flatten().min(),
        }
    }

    /// The player's settings, including a change that is still on trial.
    pub fn profile(&self) -> &Profile {
        &self.context.profile
    }

    /// Whether any key, finger or gamepad holds this button down.
    pub fn is_held(&self, button: Button) -> bool {
        self.pad.is_held(button)
    }

    /// Settles what the clock alone decides, such as a hold that has lasted long enough.
    ///
    /// The scan is left for a tick: an input must meet the highlight that the player saw.
    pub(crate) fn catch_up(&mut self, now: Millis) {
        self.now = self.now.max(now.min(END_OF_TIME));
        self.run_clock();
        self.run_field(false);
        self.run_press();
        self.run_trial();
        self.run_page();
        self.run_recall();
    }

    fn tell_field(&mut self, event: Event<'_>) {
        if let Some(field) = self.context.bare.as_ref().and_then(|bare| bare.field.clone()) {
            field.0.handle(self, event);
        }
    }

    /// While a screen is being handed over: the field that it had until now, if it is of this type.
    fn field_before<T: 'static>(&self) -> Option<&T> {
        let Context { bare, screen, .. } = &self.context;
        let field =
            screen.field.as_ref().filter(|_| bare.as_ref().is_some_and(|it| it.id == screen.id));
        (&*field?.0 as &dyn std::any::Any).downcast_ref()
    }

    /// `is_last_chance` brings forward whatever the field has put off.
    fn run_field(&mut self, is_last_chance: bool) {
        if self.field_due.take_if(|due| is_last_chance || *due <= self.now).is_some() {
            self.tell_field(Event::Due);
        }
    }

    pub(crate) fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    fn top(&self) -> &Screen {
        self.shell_screen.as_ref().unwrap_or(&self.context.screen)
    }

    fn is_due(&self, deadline: Option<Millis>) -> bool {
        deadline.is_some_and(|deadline| deadline <= self.now)
    }
}
