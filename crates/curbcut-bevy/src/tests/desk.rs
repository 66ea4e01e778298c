//! An app with a window that is never opened, a hand-wound clock and a simulated synthesiser.

use crate::CurbcutPlugin;
use crate::host::{Host, Told};
use crate::output::{Files, Shown, Speaker, Storage, Synthesiser};
use crate::shell::{self, Target};
use accesskit::{Action, ActionData, NodeId, TreeId};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};
use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::audio::AudioPlugin;
use bevy::ecs::message::MessageCursor;
use bevy::input::ButtonState;
use bevy::input::gamepad::*;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::ui::UiGlobalTransform;
use bevy::window::{ExitCondition, PrimaryWindow, WindowEvent, WindowFocused};
use bevy::winit::WinitPlugin;
use curbcut::Millis;
use curbcut::host::{Effect, Input, View};
use curbcut::testing::Transcript;
use std::path::PathBuf;
use std::time::Duration;
use tempfile::TempDir;

pub const DIRECT: [&str; 1] = ["scheme=direct"];
pub const ONE_SWITCH: [&str; 2] = ["scheme=one-switch", "scan=1000"];

pub struct Desk {
    pub app: App,
    pub transcript: Transcript,
    pub effects: Vec<Effect>,
    pub speaker: Speaker,
    /// The utterance under way, and when it ends.
    speaking: Option<(u32, Millis)>,
    told: MessageCursor<Told>,
    /// Last, so that it outlasts the app's writes.
    pub home: Home,
}

/// A player's folders.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, bytes).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }
}

/// Stands in for the system's list of languages.
pub fn prefer(app: &mut App, languages: &[&str]) {
    let mut host = app.world_mut().resource_mut::<Host>();
    host.languages = host.languages.clone().prefer(languages.iter().copied());
}

impl Desk {
    pub fn open(plugin: CurbcutPlugin, set_up: impl FnOnce(&mut App)) -> Self {
        Self::open_in(Home::new(), plugin, set_up)
    }

    pub fn open_in(home: Home, plugin: CurbcutPlugin, set_up: impl FnOnce(&mut App)) -> Self {
        let render_creation = WgpuSettings { backends: None, ..default() }.into();
        let headless = (DefaultPlugins.set(RenderPlugin { render_creation, ..default() }))
            .set(WindowPlugin { exit_condition: ExitCondition::DontExit, ..default() })
            .disable::<AudioPlugin>()
            .disable::<bevy::gilrs::GilrsPlugin>()
            .disable::<bevy::log::LogPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>()
            .disable::<WinitPlugin>();
        let (mut app, (synthesiser, speaker)) = (App::new(), Synthesiser::with_speaker());
        app.insert_resource(synthesiser)
            .add_plugins((headless, plugin.stored_in(home.path("config"))));
        app.world_mut().resource_mut::<Files>().downloads = Some(home.path("downloads"));
        app.world().resource::<AccessibilityRequested>().set(true);
        prefer(&mut app, &["en"]);
        set_up(&mut app);
        app.finish();
        app.cleanup();
        let (transcript, effects, told) = default();
        let mut desk = Self { app, transcript, effects, speaker, speaking: None, told, home };
        desk.frames(4, 0);
        desk
    }

    /// Ends the program.
    pub fn close(self) -> Home {
        drop(self.app);
        self.home
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn now(&self) -> Millis {
        crate::host::now(self.app.world())
    }

    /// One frame, this long after the last.
    pub fn frame(&mut self, millis: Millis) {
        let ended =
            self.speaking.take_if(|(_, ends)| *ends <= crate::host::now(self.app.world()) + millis);
        _ = ended.map(|(id, _)| self.speaker.news.send(Input::SpeechEnded(id)));
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(millis)));
        self.app.update();
        let now = self.now();
        for Told(effect) in self.told.read(self.app.world().resource()) {
            self.transcript.effect(now, effect);
            self.effects.push(effect.clone());
        }
        // As fast as the engine's own simulated voice.
        let length = |text: &str| text.chars().count() as Millis * 1000 / 15;
        for order in self.speaker.orders.try_iter() {
            self.speaking = order.map(|utterance| (utterance.id, now + length(&utterance.text)));
        }
    }

    pub fn frames(&mut self, count: usize, millis: Millis) {
        (0..count).for_each(|_| self.frame(millis));
    }

    /// Lets time pass, with a frame on every deadline.
    pub fn wait(&mut self, millis: Millis) {
        let mut left = millis;
        loop {
            let events =
                [self.app.world().resource::<Host>().deadline(), self.speaking.map(|it| it.1)];
            let next = events.into_iter().flatten().min().map(|at| at.saturating_sub(self.now()));
            let step = next.unwrap_or(left).min(left);
            self.frame(step);
            left -= step;
            if next != Some(step) {
                return;
            }
        }
    }

    /// Long enough for a switch's filter, and for all that follows an input to be laid out.
    pub fn rest(&mut self) {
        self.frame(0);
        self.wait(270);
        self.frames(2, 0);
    }

    pub fn window(&mut self) -> Entity {
        let world = self.world();
        world
            .query_filtered::<Entity, With<PrimaryWindow>>()
            .single(world)
            .unwrap_or(Entity::PLACEHOLDER)
    }

    /// It is read in the next frame.
    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.world().write_message(event.into());
    }

    pub fn key_as(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let window = self.window();
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    pub fn key(&mut self, code: KeyCode, state: ButtonState) {
        let printed = match (code, format!("{code:?}").strip_prefix("Key")) {
            (_, Some(letter)) => Key::Character(letter.to_lowercase().into()),
            (KeyCode::Enter, _) => Key::Enter,
            (KeyCode::Space, _) => Key::Space,
            (KeyCode::Backspace, _) => Key::Backspace,
            (KeyCode::ShiftLeft, _) => Key::Shift,
            (KeyCode::ControlLeft, _) => Key::Control,
            _ => Key::Dead(None),
        };
        self.key_as(code, printed, state);
    }

    pub fn tap(&mut self, code: KeyCode) {
        self.key(code, ButtonState::Pressed);
        self.frame(0);
        self.wait(80);
        self.key(code, ButtonState::Released);
        self.rest();
    }

    pub fn focus_window(&mut self, focused: bool) {
        let window = self.window();
        self.send(WindowFocused { window, focused });
    }

    pub fn connect_gamepad(&mut self) -> Entity {
        let gamepad = self.world().spawn_empty().id();
        let name = "Pad".into();
        self.plug(
            gamepad,
            GamepadConnection::Connected { name, vendor_id: None, product_id: None },
        );
        gamepad
    }

    /// As `bevy_gilrs` does.
    pub fn plug(&mut self, gamepad: Entity, connection: GamepadConnection) {
        let event = GamepadConnectionEvent { gamepad, connection };
        self.world().write_message(event.clone());
        self.world().write_message(RawGamepadEvent::Connection(event));
        self.frame(0);
    }

    pub fn gamepad_button(&mut self, gamepad: Entity, button: GamepadButton, value: f32) {
        let event = RawGamepadButtonChangedEvent { gamepad, button, value };
        self.world().write_message(RawGamepadEvent::Button(event));
    }

    pub fn move_mouse(&mut self, position: Vec2) {
        let window = self.window();
        self.send(CursorMoved { window, position, delta: Some(Vec2::ONE) });
    }

    pub fn mouse(&mut self, button: MouseButton, state: ButtonState) {
        let window = self.window();
        self.send(MouseButtonInput { button, state, window });
    }

    pub fn click_at(&mut self, position: Vec2, button: MouseButton) {
        self.move_mouse(position);
        self.mouse(button, ButtonState::Pressed);
        self.frame(0);
        self.wait(80);
        self.mouse(button, ButtonState::Released);
        self.rest();
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let window = self.window();
        self.send(TouchInput { phase, position, window, force: None, id });
        self.frames(3, 0);
    }

    /// Where the shell has drawn it, in logical pixels.
    pub fn area(&mut self, wanted: &Target) -> Option<Rect> {
        let window = self.window();
        let scale = self.world().get::<Window>(window)?.scale_factor();
        let mut targets = self.world().query::<(&Target, &ComputedNode, &UiGlobalTransform)>();
        let (_, node, at) = targets.iter(self.world()).find(|(target, ..)| *target == wanted)?;
        Some(shell::area_of(node, at, scale)).filter(|area| !area.is_empty())
    }

    pub fn middle_of(&mut self, id: &str) -> Vec2 {
        self.area(&Target::Node(id.into())).unwrap_or_else(|| panic!("{id} is not drawn")).center()
    }

    /// What a screen reader finds whose name starts so.
    pub fn find(&mut self, name: &str) -> Option<(Entity, accesskit::Node)> {
        let mut nodes = self.world().query::<(Entity, &AccessibilityNode)>();
        let found = nodes.iter(self.app.world()).filter(|(_, node)| {
            node.role() != accesskit::Role::Heading
                && node.label().is_some_and(|it| it.starts_with(name))
        });
        let shortest = found.min_by_key(|(_, node)| node.label().map(str::len));
        shortest.map(|(entity, node)| (entity, node.0.clone()))
    }

    pub fn request(&mut self, name: &str, action: Action, data: Option<ActionData>) {
        let (entity, _) = self.find(name).unwrap_or_else(|| panic!("nothing is called {name}"));
        let (target_tree, target_node) = (TreeId::ROOT, NodeId(entity.to_bits()));
        let request = accesskit::ActionRequest { action, target_tree, target_node, data };
        self.world().write_message(ActionRequest(request));
        self.rest();
    }

    /// Clicks each in turn, as a screen reader does.
    pub fn choose(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.request(name, Action::Click, None));
    }

    pub fn finish_writing(&mut self) {
        self.world().resource::<Storage>().flush();
        self.frames(2, 0);
    }

    pub fn view(&self) -> &View {
        &self.app.world().resource::<Shown>().view
    }

    pub fn caption(&self) -> &str {
        &self.app.world().resource::<Shown>().caption
    }

    pub fn highlight(&self) -> Option<&str> {
        self.app.world().resource::<Shown>().highlight.as_ref().map(|it| it.id.as_str())
    }

    /// How many captions so far have had these words.
    pub fn times_told(&self, words: &str) -> usize {
        self.effects
            .iter()
            .filter(|it| matches!(it, Effect::Caption(text) if text.contains(words)))
            .count()
    }
}
