//! The mouse and fingers: as switches, on the on-screen pad, on buttons and on the game's world.

use super::Queue;
use crate::output::Shown;
use crate::shell::{self, Target};
use crate::{Frame, host};
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use curbcut::host::{Gesture, Input, Phase, Point, View};
use curbcut::{Button, Device, Millis};

const MOUSE: i32 = -1;
const SECONDARY: u8 = 2;
/// How far one line of the wheel scrolls, in pixels.
const LINE: f32 = 48.0;

/// What a press turned out to be as it went down.
#[derive(Clone, Copy, PartialEq)]
enum Press {
    Switch,
    /// With the button that it is on now.
    OnPad(Option<Button>),
    Elsewhere,
}

#[derive(Default)]
pub struct Pointers {
    /// `None` outside the window.
    mouse: Option<Vec2>,
    hovered: Option<String>,
    /// By pointer and mouse button.
    presses: Vec<((i32, u8), Press)>,
}

/// One pointer at one moment.
struct Touch<'a> {
    world: &'a mut World,
    at: Millis,
    pointer: i32,
    position: Option<Vec2>,
    target: Option<Target>,
}

impl Pointers {
    pub fn lifted(&self) -> Self {
        Self { mouse: self.mouse, ..default() }
    }

    pub fn read(&mut self, world: &mut World, at: Millis, event: &WindowEvent) {
        match event {
            // It has not moved; the window has opened under it.
            WindowEvent::CursorMoved(moved) if moved.delta.unwrap_or_default() == Vec2::ZERO => {
                self.mouse = Some(moved.position)
            }
            WindowEvent::CursorMoved(moved) => self.move_mouse(world, at, Some(moved.position)),
            WindowEvent::CursorLeft(_) => self.move_mouse(world, at, None),
            WindowEvent::MouseButtonInput(event) => {
                let (mouse, button) =
                    (Touch::new(world, at, MOUSE, self.mouse), number(event.button));
                match event.state.is_pressed() {
                    true => self.down(mouse, button),
                    false => self.end(mouse, button, Phase::Up),
                }
            }
            WindowEvent::MouseWheel(wheel) => {
                let step = if wheel.unit == MouseScrollUnit::Line { LINE } else { 1.0 };
                shell::scroll_by(world, -wheel.y * step);
            }
            WindowEvent::TouchInput(touch) => {
                let pointer = (touch.id % i32::MAX as u64) as i32;
                let finger = Touch::new(world, at, pointer, Some(touch.position));
                match touch.phase {
                    TouchPhase::Started => return self.down(finger, 0),
                    TouchPhase::Moved => return self.slide(finger),
                    TouchPhase::Ended => self.end(finger, 0, Phase::Up),
                    TouchPhase::Canceled => self.end(finger, 0, Phase::Cancel),
                }
                // Only now, or the pad would push the button from under the first touch.
                world.resource_mut::<Queue>().has_been_touched = true;
            }
            _ => {}
        }
    }

    fn move_mouse(&mut self, world: &mut World, at: Millis, position: Option<Vec2>) {
        self.mouse = position;
        let mut mouse = Touch::new(world, at, MOUSE, position);
        let View { dwells, placed_shown, .. } = *mouse.view();
        let id = mouse.button_id();
        if dwells && std::mem::replace(&mut self.hovered, id.clone()) != id {
            mouse.send(Input::Hover(id));
        } else if !placed_shown {
            mouse.send(Input::Hover(None));
        }
        self.slide(mouse);
        if let Some(position) = position.filter(|_| dwells) {
            host::input(world, at, Input::Position(position.into()));
        }
    }

    fn down(&mut self, mut touch: Touch<'_>, button: u8) {
        let (device, pointer, phase) = (touch.device(), touch.pointer, Phase::Down);
        touch.tell_position();
        let on_a_button = matches!(touch.target, Some(Target::Node(_) | Target::Pad(_)));
        let press = if !touch.button_id().is_some_and(|id| View::is_for_carers(&id))
            && touch.send(Input::Contact { device, button, on_a_button, phase })
        {
            Press::Switch
        } else if button == SECONDARY {
            if let Some(tile) = touch.id().filter(|_| touch.target == Some(Target::Stage)) {
                touch.send(Input::ContextMenu(tile));
            }
            return touch.tell_scene(Gesture::Menu);
        } else if button != 0 {
            return;
        } else if let Some(Target::Pad(button)) = touch.target {
            touch.send(Input::Pad { pointer, button, phase });
            Press::OnPad(Some(button))
        } else {
            touch.tell_scene(Gesture::Down);
            touch.send(Input::Pointer { device, target: touch.id(), phase });
            Press::Elsewhere
        };
        self.presses.retain(|(each, _)| *each != (pointer, button));
        self.presses.push(((pointer, button), press));
    }

    /// A thumb may roll from one arm of the cross to another, but not onto A or B.
    fn slide(&mut self, mut touch: Touch<'_>) {
        touch.tell_scene(Gesture::Move);
        let pointer = touch.pointer;
        let press = self.presses.iter_mut().find(|(each, _)| *each == (pointer, 0));
        let Some((_, Press::OnPad(held))) = press else { return };
        let under = if let Some(Target::Pad(button)) = touch.target { Some(button) } else { None };
        if under != *held {
            let under = under.filter(|button| matches!(button, Button::Toward(_)));
            let left = std::mem::replace(held, under);
            for (button, phase) in [(left, Phase::Up), (under, Phase::Down)] {
                _ = button.map(|button| touch.send(Input::Pad { pointer, button, phase }));
            }
        }
    }

    fn end(&mut self, mut touch: Touch<'_>, button: u8, phase: Phase) {
        let (device, pointer) = (touch.device(), touch.pointer);
        touch.tell_position();
        let press = self.presses.extract_if(.., |(each, _)| *each == (pointer, button)).next();
        match press.map(|(_, press)| press) {
            Some(Press::Switch) => {
                touch.send(Input::Contact { device, button, on_a_button: false, phase });
            }
            Some(Press::OnPad(Some(button))) => {
                _ = touch.send(Input::Pad { pointer, button, phase })
            }
            Some(Press::Elsewhere) => {
                let phase = if touch.position.is_some() { phase } else { Phase::Cancel };
                touch.send(Input::Pointer { device, target: touch.id(), phase });
                touch.tell_scene(if phase == Phase::Up { Gesture::Up } else { Gesture::Cancel });
            }
            Some(Press::OnPad(None)) | None => {}
        }
    }
}

impl<'a> Touch<'a> {
    fn new(world: &'a mut World, at: Millis, pointer: i32, position: Option<Vec2>) -> Self {
        let target = position.and_then(|position| shell::target_at(world, position));
        Self { world, at, pointer, position, target }
    }

    fn send(&mut self, input: Input) -> bool {
        host::input(self.world, self.at, input)
    }

    fn tell_position(&mut self) {
        if let Some(position) = self.position {
            self.send(Input::Position(position.into()));
        }
    }

    fn view(&self) -> &View {
        &self.world.resource::<Shown>().view
    }

    fn device(&self) -> Device {
        if self.pointer == MOUSE { Device::Pointer } else { Device::Touch }
    }

    fn button_id(&self) -> Option<String> {
        if let Some(Target::Node(id)) = &self.target { Some(id.clone()) } else { None }
    }

    /// Of the button under it, or else of the map's tile.
    fn id(&self) -> Option<String> {
        let frame = self.world.resource::<Frame>();
        if self.target != Some(Target::Stage) || frame.cursor.is_none() {
            return self.button_id();
        }
        let point = self.position? - frame.area.min;
        Some(frame.board?.id_at(point.x, point.y))
    }

    /// Off the stage, a press cancels and a move leaves.
    fn tell_scene(&mut self, gesture: Gesture) {
        let gesture = match gesture {
            _ if !self.view().scene => return,
            _ if self.target == Some(Target::Stage) => gesture,
            Gesture::Down => Gesture::Cancel,
            Gesture::Move => Gesture::Leave,
            Gesture::Menu => return,
            _ => gesture,
        };
        let area = self.world.resource::<Frame>().area;
        let at = (self.position.unwrap_or_default() - area.min).into();
        let (device, pointer) = (self.device(), self.pointer);
        self.send(Input::Point(Point { device, pointer, gesture, at, frame: area.size().into() }));
    }
}

/// As browsers number them.
fn number(button: MouseButton) -> u8 {
    match button {
        MouseButton::Left => 0,
        MouseButton::Middle => 1,
        MouseButton::Right => SECONDARY,
        MouseButton::Back => 3,
        MouseButton::Forward => 4,
        MouseButton::Other(number) => number.clamp(5, u8::MAX.into()) as u8,
    }
}
