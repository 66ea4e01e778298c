//! Queues what happens in a frame, and delivers it in order.
//!
//! It reads messages, and never `ButtonInput`, which loses a press that is shorter than a frame.

mod gamepad;
mod keyboard;
mod pointer;

use crate::host::{self, Host};
use crate::output::{Storage, Synthesiser, files, reader};
use bevy::a11y::ActionRequest;
use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent, WindowMode};
use curbcut::Millis;
use curbcut::host::{Input, Notice, Surroundings};
use gamepad::Gamepads;
use keyboard::Keyboard;
use pointer::Pointers;
use std::collections::VecDeque;

pub enum Event {
    Window(WindowEvent),
    Gamepad(GamepadEvent),
    Reader(accesskit::ActionRequest),
    Engine(Input),
    Notice(Notice),
}

/// Each with the time of the frame that it came in.
#[derive(Resource, Default)]
pub struct Queue {
    events: VecDeque<(Millis, Event)>,
    has_been_touched: bool,
}

impl Queue {
    /// For what comes of an effect. It is taken as happening along with the input before it.
    pub fn add(&mut self, event: Event) {
        self.events.push_back((0, event));
    }

    /// The engine's time starts again.
    pub fn restart(&mut self) {
        self.events.iter_mut().for_each(|(at, _)| *at = 0);
    }
}

#[derive(Default)]
pub struct Devices {
    keyboard: Keyboard,
    gamepads: Gamepads,
    pointers: Pointers,
}

pub fn collect(
    mut queue: ResMut<Queue>,
    (host, time): (Res<Host>, Res<Time<Real>>),
    (synthesiser, storage): (Res<Synthesiser>, Res<Storage>),
    mut window: MessageReader<WindowEvent>,
    mut gamepads: MessageReader<GamepadEvent>,
    mut reader: MessageReader<ActionRequest>,
) {
    let failure = storage.take_failure().then_some(Input::SaveFailed);
    let events = (synthesiser.news().into_iter().chain(failure).map(Event::Engine))
        .chain(window.read().cloned().map(Event::Window))
        .chain(gamepads.read().cloned().map(Event::Gamepad))
        .chain(reader.read().map(|request| Event::Reader(request.0.clone())));
    let now = host.now(&time);
    queue.events.extend(events.map(|event| (now, event)));
}

pub fn deliver(world: &mut World, mut devices: Local<Devices>) {
    loop {
        let next = world.resource::<Queue>().events.front().map(|(at, _)| *at);
        if !host::is_ready(world, next.unwrap_or(0)) {
            return;
        }
        let Some((at, event)) = world.resource_mut::<Queue>().events.pop_front() else {
            return finish(world);
        };
        match event {
            Event::Window(event) => devices.window_event(world, at, event),
            Event::Gamepad(event) => {
                _ = devices.gamepads.read(&event).map(|input| host::input(world, at, input));
            }
            Event::Reader(request) => {
                _ = reader::input_of(world, &request).map(|input| host::input(world, at, input));
            }
            Event::Engine(input) => {
                if let Input::Voices(voices) = &input {
                    world.resource_mut::<Host>().voices.clone_from(voices);
                }
                host::input(world, at, input);
            }
            Event::Notice(notice) => host::notify(world, at, notice),
        }
    }
}

/// The tick comes after the frame's input, which must meet the highlight that the player saw.
fn finish(world: &mut World) {
    let (now, surroundings) = (host::now(world), surroundings(world));
    if world.resource::<Host>().surroundings != surroundings {
        world.resource_mut::<Host>().surroundings = surroundings.clone();
        host::input(world, now, Input::Surroundings(surroundings));
    }
    if world.resource::<Host>().deadline().is_some_and(|deadline| deadline <= now) {
        host::input(world, now, Input::Tick);
    }
}

/// With no window there is nothing to close, or to fill the display with.
pub fn surroundings(world: &mut World) -> Surroundings {
    let mut windows = world.query_filtered::<&Window, With<PrimaryWindow>>();
    let window = windows.iter(world).next();
    let mut surroundings = Surroundings::default();
    surroundings.locale = world.resource::<Host>().locale.clone();
    surroundings.desktop = window.is_some();
    surroundings.fullscreen = window.map(|window| window.mode != WindowMode::Windowed);
    // Nothing tells of a touch screen until it is used.
    surroundings.coarse_pointer = world.resource::<Queue>().has_been_touched;
    surroundings
}

impl Devices {
    fn window_event(&mut self, world: &mut World, at: Millis, event: WindowEvent) {
        match event {
            WindowEvent::KeyboardInput(key) => self.keyboard.read(world, at, &key),
            // Bevy follows this with a release of each key that was down, which must not select.
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                (self.keyboard, self.pointers) = (default(), self.pointers.lifted());
                host::input(world, at, Input::Blur);
            }
            // Another game may have been played meanwhile.
            WindowEvent::WindowFocused(_) => {
                for (key, text) in world.resource_mut::<Storage>().changes_on_disk() {
                    host::input(world, at, Input::Stored { key, text });
                }
            }
            WindowEvent::WindowOccluded(window) => {
                let hidden = &mut world.resource_mut::<Host>().is_hidden;
                if std::mem::replace(hidden, window.occluded) != window.occluded {
                    host::input(world, at, Input::Visible(!window.occluded));
                }
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                files::take_dropped(world, at, &path_buf);
            }
            event => self.pointers.read(world, at, &event),
        }
    }
}
