//! Fingers, pointers, and the bare clicks of screen readers and voice control.

use super::keyboard::target_of;
use crate::app::App;
use crate::dom::{self, document};
use crate::output::is_safari;
use crate::page;
use curbcut::host::{Input, Phase};
use curbcut::{Button, Device, Millis};
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

/// A click this soon after a pointer came up belongs to the same gesture.
const SAME_GESTURE: Millis = 500;

#[derive(Default)]
struct Pointers {
    /// Those that went down on the pad, each with the button that it is on now.
    on_pad: RefCell<Vec<(i32, Option<Button>)>>,
    /// The one that went down anywhere else.
    elsewhere: Cell<Option<i32>>,
    /// When the last gesture ended, and whether it did anything.
    gesture: Cell<Option<(Millis, bool)>>,
    last_was_touch: Cell<bool>,
}

pub(super) fn attach(app: &'static App) {
    let pointers: &'static Pointers = Box::leak(Box::default());
    let root = &app.layout.root;
    dom::listen(root, "pointerdown", move |event| pointers.down(app, event.unchecked_ref()));
    dom::listen(&document(), "pointermove", move |event| {
        pointers.slide(app, event.unchecked_ref())
    });
    dom::listen(&document(), "pointerup", move |event| {
        pointers.end(app, event.unchecked_ref(), Phase::Up)
    });
    dom::listen(&document(), "pointercancel", move |event| {
        pointers.end(app, event.unchecked_ref(), Phase::Cancel)
    });
    dom::listen(root, "click", move |event| pointers.click(app, &event));
    // The engine moves the focus. The browser would move it to whatever is under a finger afterwards.
    dom::listen(root, "mousedown", move |event| {
        event.prevent_default();
        app.layout.take_focus();
    });
    dom::listen(root, "contextmenu", move |event| {
        if pointers.last_was_touch.get() {
            event.prevent_default();
        }
    });
}

impl Pointers {
    fn down(&self, app: &'static App, event: &PointerEvent) {
        self.last_was_touch.set(device_of(event) == Device::Touch);
        self.gesture.set(None);
        let Some(target) =
            target_of(event).filter(|_| event.button() == 0 && !is_from_screen_reader(event))
        else {
            return;
        };
        // A touch is captured by its first target, which would hide where it slides to.
        let _ = target.release_pointer_capture(event.pointer_id());

        let (now, pointer) = (app.time_of(event), event.pointer_id());
        if let Some(button) = page::pad_button_at(&target) {
            self.on_pad.borrow_mut().push((pointer, Some(button)));
            app.input_at(now, Input::Pad { pointer, button, phase: Phase::Down });
        } else {
            self.elsewhere.set(Some(pointer));
            app.input_at(
                now,
                Input::Pointer {
                    device: device_of(event),
                    target: page::id_at(&target),
                    phase: Phase::Down,
                },
            );
        }
    }

    /// A thumb may roll from one arm of the cross to another, but not onto A or B.
    fn slide(&self, app: &'static App, event: &PointerEvent) {
        let pointer = event.pointer_id();
        let mut on_pad = self.on_pad.borrow_mut();
        let Some((_, held)) = on_pad.iter_mut().find(|(each, _)| *each == pointer) else { return };
        let under = target_of(event).and_then(|target| page::pad_button_at(&target));
        if under == *held {
            return;
        }
        let under = under.filter(|button| matches!(button, Button::Toward(_)));
        let left = std::mem::replace(held, under);
        drop(on_pad);
        for (button, phase) in [(left, Phase::Up), (under, Phase::Down)] {
            if let Some(button) = button {
                app.input_at(app.time_of(event), Input::Pad { pointer, button, phase });
            }
        }
    }

    fn end(&self, app: &'static App, event: &PointerEvent, phase: Phase) {
        let (now, pointer) = (app.time_of(event), event.pointer_id());
        let on_pad = self.on_pad.borrow().iter().position(|(each, _)| *each == pointer);
        let input = if let Some(index) = on_pad {
            self.gesture.set(Some((now, true)));
            self.on_pad.borrow_mut().remove(index).1.map(|button| Input::Pad {
                pointer,
                button,
                phase,
            })
        } else if self.elsewhere.get() == Some(pointer) {
            self.elsewhere.set(None);
            let under = target_of(event).filter(|target| app.layout.root.contains(Some(target)));
            let phase = if under.is_some() { phase } else { Phase::Cancel };
            let target = under.and_then(|target| page::id_at(&target));
            self.gesture.set(Some((now, target.is_some() || app.layout.is_tap_only())));
            Some(Input::Pointer { device: device_of(event), target, phase })
        } else {
            return;
        };
        app.audio.unlock();
        if let Some(input) = input {
            app.input_at(now, input);
        }
        app.voice.unlock();
    }

    /// Acts only on a click that no pointer has answered for. Pointers come first because phones
    /// send no click after a slow release.
    fn click(&self, app: &'static App, event: &Event) {
        let now = app.time_of(event);
        let gesture = self.gesture.take().filter(|(ended, _)| now < ended + SAME_GESTURE);
        let Some(target) = target_of(event).filter(|_| !gesture.is_some_and(|(_, acted)| acted))
        else {
            return;
        };
        app.audio.unlock();
        if let Some(id) = page::id_at(&target) {
            app.input(Input::Activate(id));
        } else if let Some(button) = page::pad_button_at(&target) {
            app.input(Input::PadClick(button));
        } else if gesture.is_none() {
            for phase in [Phase::Down, Phase::Up] {
                app.input(Input::Pointer { device: Device::Pointer, target: None, phase });
            }
        }
        app.voice.unlock();
    }
}

fn device_of(event: &PointerEvent) -> Device {
    if event.pointer_type() == "touch" { Device::Touch } else { Device::Pointer }
}

/// VoiceOver on iOS sends pointers of under a pixel at wrong places, and TalkBack a mouse with no
/// pressure, which in Safari every mouse lacks. Each then sends a click on the right element.
fn is_from_screen_reader(event: &PointerEvent) -> bool {
    let has_no_size = dom::get(event, "width").as_f64() < Some(1.0);
    event.pressure() == 0.0 && (has_no_size || event.pointer_type() == "mouse" && !is_safari())
}
