//! Passes inputs to the engine, and hands on its effects.

use crate::Answer;
use crate::input::Queue;
use crate::output::{self, Files, Shown, Storage};
use crate::rules::Rules;
use crate::shell::Fitter;
use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};
use curbcut::host::{Effect, Input, Languages, Notice, Surroundings, Voice};
use curbcut::{Action, Catalogue, Millis};
use std::sync::Arc;

/// An effect that has been handed on.
#[derive(Message)]
pub struct Told(pub Effect);

#[derive(Resource)]
pub struct Host {
    rules: Arc<dyn Rules>,
    pub languages: Languages,
    /// What the address would be in a browser, which a restart comes back to.
    pub parameters: Vec<(String, String)>,
    /// When the engine started, by Bevy's real clock.
    origin: Millis,
    deadline: Option<Millis>,
    /// How many fixed ticks there have been.
    pub fixed_ticks: u64,
    /// What a new engine must be told again.
    pub surroundings: Surroundings,
    pub locale: String,
    pub voices: Vec<Voice>,
    pub is_hidden: bool,
    /// Whether it was we who paused the game's clock, and so may start it again.
    stopped_time: bool,
}

impl Host {
    pub fn new(rules: Arc<dyn Rules>, words: Catalogue, parameters: Vec<(String, String)>) -> Self {
        let languages = Languages::from(words).with_built_in().keep_marks();
        Self {
            rules,
            languages: languages.prefer(sys_locale::get_locales()),
            parameters,
            origin: 0,
            deadline: None,
            fixed_ticks: 0,
            surroundings: Surroundings::default(),
            locale: sys_locale::get_locale().unwrap_or_default(),
            voices: Vec::new(),
            is_hidden: false,
            stopped_time: false,
        }
    }

    /// The engine's time in this frame.
    pub fn now(&self, time: &Time<Real>) -> Millis {
        (time.elapsed().as_millis() as Millis).saturating_sub(self.origin)
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.deadline
    }
}

pub fn now(world: &World) -> Millis {
    world.resource::<Host>().now(world.resource())
}

fn rules(world: &World) -> Arc<dyn Rules> {
    world.resource::<Host>().rules.clone()
}

/// The engine's phrases in the player's language.
pub fn words(world: &World) -> &Catalogue {
    world.resource::<Host>().rules.driver(world).words()
}

/// Starts the game from what is stored, or starts it again.
pub fn start(world: &mut World) {
    let (elapsed, surroundings) = (now(world), crate::input::surroundings(world));
    let mut host = world.resource_mut::<Host>();
    host.origin += elapsed;
    host.surroundings = surroundings.clone();
    let voices = host.voices.clone();
    world.insert_resource(Shown::default());
    world.insert_resource(Fitter::default());
    world.resource_mut::<Queue>().restart();

    let rules = rules(world);
    let about = rules.start(world, world.resource::<Storage>().records());
    rules.handle(world, 0, Input::Surroundings(surroundings));
    rules.handle(world, 0, Input::Voices(voices));
    for (name, bytes) in world.resource::<Storage>().kept_files(&about) {
        rules.send(world, 0, Action::KeptFile { name, bytes });
    }
    world.resource_mut::<Files>().game = Some(about);
    settle(world);
}

/// Returns whether the engine claimed it.
pub fn input(world: &mut World, at: Millis, input: Input) -> bool {
    let claimed = rules(world).handle(world, at, input);
    settle(world);
    claimed
}

pub fn send(world: &mut World, at: Millis, action: Action) {
    rules(world).send(world, at, action);
    settle(world);
}

pub fn notify(world: &mut World, at: Millis, notice: Notice) {
    let reply = notice.reply(words(world));
    rules(world).reply(world, at, reply);
    settle(world);
}

/// Whether an input of this time can go in. If not, it would meet a screen that is about to change.
pub fn is_ready(world: &mut World, at: Millis) -> bool {
    let rules = rules(world);
    rules.catch_up(world, at);
    !rules.is_busy(world)
}

/// Whether the effects of an input would come out at once.
pub fn is_settled(world: &World) -> bool {
    !rules(world).holds_output(world)
}

pub fn take_answers(world: &mut World, mut cursor: Local<MessageCursor<Answer>>) {
    let (rules, now) = (rules(world), now(world));
    let answers: Vec<_> = cursor.read(world.resource()).cloned().collect();
    let is_answered = !answers.is_empty();
    for Answer(reply) in answers {
        rules.reply(world, now, reply);
    }
    rules.end_frame(world, is_answered);
    settle(world);
}

fn settle(world: &mut World) {
    let Some(output) = rules(world).output(world) else { return };
    world.resource_mut::<Host>().deadline = output.deadline;
    let restarts = output.effects.contains(&Effect::Restart);
    for effect in output.effects {
        output::carry_out(world, effect.clone());
        world.write_message(Told(effect));
    }
    if restarts {
        output::carry_out(world, Effect::Hush);
        // They led to the last player's screen.
        world.resource_mut::<Host>().parameters.clear();
        start(world);
    }
}

/// As when a page is closed: the engine stores all that it has put off.
pub fn leave(world: &mut World) {
    let now = now(world);
    rules(world).end_frame(world, true);
    input(world, now, Input::Visible(false));
    output::carry_out(world, Effect::Hush);
    world.resource::<Storage>().flush();
}

pub fn note_fixed_tick(mut host: ResMut<Host>) {
    host.fixed_ticks += 1;
}

pub fn keep_time(mut host: ResMut<Host>, shown: Res<Shown>, mut time: ResMut<Time<Virtual>>) {
    let stands_still = shown.view.paused || host.is_hidden;
    if stands_still && !time.is_paused() {
        time.pause();
        host.stopped_time = true;
    } else if !stands_still && std::mem::take(&mut host.stopped_time) {
        time.unpause();
    }
}

/// An app that sleeps between window events would stop the scan, and miss a gamepad or a reader.
pub fn stay_awake(settings: Option<Res<WinitSettings>>, mut redraw: MessageWriter<RequestRedraw>) {
    if settings.is_some_and(|settings| settings.focused_mode != UpdateMode::Continuous) {
        redraw.write(RequestRedraw);
    }
}
