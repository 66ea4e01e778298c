//! Carries out the engine's effects.

pub mod files;
mod folder;
pub mod reader;
mod shown;
pub mod sound;
mod storage;
#[cfg(feature = "tts")]
mod system_voice;
mod voice;

pub use files::Files;
pub use shown::Shown;
pub use storage::Storage;
#[cfg(test)]
pub use voice::Speaker;
pub use voice::Synthesiser;

use crate::host::{self, Host};
use crate::input::{Event, Queue};
use bevy::input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest};
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};
use curbcut::host::{Effect, Input, Notice};
use curbcut::in_language;
use std::time::Duration;

pub fn carry_out(world: &mut World, effect: Effect) {
    let now = host::now(world);
    let Some(effect) = world.resource_mut::<Shown>().take(now, effect) else { return };
    match effect {
        Effect::Speak(utterance) => {
            let text = in_language(&utterance.language, &utterance.text);
            // A screen reader is then the only voice that there may be.
            if !world.resource::<Synthesiser>().speak(utterance) {
                world.resource_mut::<Shown>().announcements.push(text);
            }
        }
        Effect::Hush => world.resource::<Synthesiser>().hush(),
        Effect::Vibrate(millis) => rumble(world, millis),
        Effect::Fullscreen(is_wanted) => set_fullscreen(world, is_wanted),
        Effect::Save { key, text } => world.resource_mut::<Storage>().put(key, Some(text)),
        Effect::Erase { key } => world.resource_mut::<Storage>().put(key, None),
        Effect::Commit { writes, files } => {
            let is_stored = world.resource_mut::<Storage>().commit(writes, &files);
            world.resource_mut::<Queue>().add(Event::Engine(Input::Committed(is_stored)));
        }
        Effect::SaveForTab(text) => world.resource_mut::<Storage>().save_for_window(text),
        Effect::GatherBackup => files::gather_backup(world),
        Effect::KeepFile { name, bytes } => keep_file(world, &name, Some(bytes)),
        Effect::ForgetFile { name } => keep_file(world, &name, None),
        Effect::Download { name, text } => files::download(world, &name, &text),
        Effect::PickBackup => files::pick_backup(world),
        Effect::PickFile { max_bytes } => files::ask_for_drop(world, max_bytes),
        Effect::Open(_) => world.resource_mut::<Queue>().add(Event::Notice(Notice::NoBrowser)),
        Effect::Exit(_) => _ = world.write_message(AppExit::Success),
        Effect::Link { name, value } => {
            let parameters = &mut world.resource_mut::<Host>().parameters;
            parameters.retain(|(each, _)| *each != name);
            parameters.extend(value.map(|value| (name, value)));
        }
        Effect::Fault(message) => warn!("{message}"),
        Effect::Pass { .. } => warn_once!("a screen's guest can be shown only in a browser"),
        // Every frame is drawn anyway; sounds have a system; a restart waits for the other effects.
        Effect::Repaint | Effect::Play(_) | Effect::Restart => {}
        _ => warn_once!("the engine is newer than curbcut-bevy; update both together"),
    }
}

fn keep_file(world: &mut World, name: &str, bytes: Option<Vec<u8>>) {
    let failure = if bytes.is_some() { Input::FileNotKept } else { Input::FileNotForgotten };
    if let Some(game) = &world.resource::<Files>().game
        && !world.resource::<Storage>().keep_file(game, name, bytes.as_deref())
    {
        world.resource_mut::<Queue>().add(Event::Engine(failure));
    }
}

fn rumble(world: &mut World, millis: u32) {
    let mut gamepads = world.query_filtered::<Entity, With<Gamepad>>();
    for gamepad in gamepads.iter(world).collect::<Vec<_>>() {
        let (duration, intensity) =
            (Duration::from_millis(millis.into()), GamepadRumbleIntensity::WEAK_MAX);
        world.write_message(GamepadRumbleRequest::Add { duration, intensity, gamepad });
    }
}

fn set_fullscreen(world: &mut World, is_wanted: bool) {
    for mut window in world.query_filtered::<&mut Window, With<PrimaryWindow>>().iter_mut(world) {
        window.mode = match is_wanted {
            true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            false => WindowMode::Windowed,
        };
    }
}
