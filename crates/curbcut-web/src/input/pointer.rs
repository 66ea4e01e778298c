//! Fingers, pointers, and the bare clicks of screen readers and voice control.

use super::scene;
use crate::boot;
use crate::dom::{self, document};
use crate::events::{self, device_of, target_of};
use crate::inbox::Inbox;
use crate::output::Audio;
use crate::page::{self, Layout, Stage};
use curbcut::host::{Gesture, Input, Phase, View};
use curbcut::{Button, Device, Millis};
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

/// A click this soon after a pointer came up belongs to the same gesture.
const SAME_GESTURE: Millis = 500;
/// How many pixels a wheel scrolls for each line.
const LINE: f64 = 32.0;

pub(crate) struct Pointers {
    inbox: &'static Inbox,
    layout: &'static Layout,
    stage: &'static Stage,
    // Safari allows sound only after it was used inside one of the player's events.
    audio: &'static Audio,
    /// The pointers that went down on the pad, each with the button that it is on now.
    on_pad: RefCell<Vec<(i32, Option<Button>)>>,
    /// The pointers that are acting as switches, each with its mouse button.
    switches: RefCell<Vec<(i32, u8)>>,
    /// The pointer that went down anywhere else.
    elsewhere: Cell<Option<i32>>,
    hovered: RefCell<Option<String>>,
    /// When the last gesture ended, and whether it did anything.
    gesture: Cell<Option<(Millis, bool)>>,
    last_was_touch: Cell<bool>,
    last_was_switch: Cell<bool>,
}

impl Pointers {
    pub fn attach(
        inbox: &'static Inbox,
        layout: &'static Layout,
        stage: &'static Stage,
        audio: &'static Audio,
    ) {
        let pointers = Box::leak(Box::new(Self {
            inbox,
            layout,
            stage,
            audio,
            on_pad: RefCell::default(),
            switches: RefCell::default(),
            elsewhere: Cell::new(None),
            hovered: RefCell::default(),
            gesture: Cell::new(None),
            last_was_touch: Cell::new(false),
            last_was_switch: Cell::new(false),
        }));
        pointers.listen();
        if let Some(at) = boot::pointer_at_swap() {
            inbox.input(Input::OpenedAt(at));
        }
    }

    fn listen(&'static self) {
        let root = self.layout.root();
        events::listen(root, "pointerdown", move |event| self.down(event.unchecked_ref()));
        events::listen(&document(), "pointermove", move |event| {
            self.slide(event.unchecked_ref());
            self.hover(&event, target_of(&event));
            self.tell_scene(&event, Gesture::Move);
            if self.dwells(&event) {
                self.tell_position(&event);
            }
        });
        events::listen(&document(), "pointerout", move |event| {
            if dom::get(&event, "relatedTarget").is_null() {
                self.tell_scene(&event, Gesture::Leave);
            }
        });
        events::listen(&document(), "pointerup", move |event| {
            self.end(event.unchecked_ref(), Phase::Up)
        });
        events::listen(&document(), "pointercancel", move |event| {
            self.end(event.unchecked_ref(), Phase::Cancel)
        });
        // The capture phase also brings `pointerleave` for each inner element. Only the root's counts.
        events::listen(root, "pointerleave", move |event| {
            self.hover(&event, target_of(&event).filter(|it| it == root as &Element))
        });
        events::listen(root, "click", move |event| self.click(&event));
        // The engine moves the focus. The browser would move it to whatever is under a finger afterwards.
        events::listen(root, "mousedown", move |event| {
            if target_of(&event).is_none_or(|target| target.tag_name() != "INPUT") {
                event.prevent_default();
                self.layout.take_focus();
            }
        });
        events::listen(root, "contextmenu", move |event| {
            if self.last_was_touch.get() || self.last_was_switch.get() {
                event.prevent_default();
            }
            if !self.last_was_switch.get() {
                self.tell_scene(&event, Gesture::Menu);
                self.tell_map_of_menu(&event);
            }
        });
        events::listen(self.stage.canvas(), "wheel", move |event| self.scroll(&event));
        // For a pointer that is a switch: a finger that slides would start a scroll, which cancels
        // the press, and releasing a mouse's back button would leave the page.
        for kind in ["touchmove", "mouseup"] {
            events::listen(root, kind, move |event| {
                if self.last_was_switch.get() {
                    event.prevent_default();
                }
            });
        }
    }

    fn down(&self, event: &PointerEvent) {
        self.last_was_touch.set(device_of(event) == Device::Touch);
        self.last_was_switch.set(false);
        self.gesture.set(None);
        let Some(target) = target_of(event).filter(|_| !is_from_screen_reader(event)) else {
            return;
        };
        self.tell_position(event);
        let (device, button) = (device_of(event), event.button() as u8);
        let on_a_button = target.closest("button, input, a").is_ok_and(|button| button.is_some());
        // A carer must be able to reach their pages even if every touch is a switch.
        if !page::id_at(&target).is_some_and(|id| View::is_for_carers(&id))
            && self.inbox.input_at(
                self.inbox.time_of(event),
                Input::Contact { device, button, on_a_button, phase: Phase::Down },
            )
        {
            self.last_was_switch.set(true);
            return self.switches.borrow_mut().push((event.pointer_id(), button));
        }
        if button != 0 {
            return;
        }
        self.tell_scene(event, Gesture::Down);
        // A touch is captured by its first target, which would hide where it slides to.
        let _ = target.release_pointer_capture(event.pointer_id());

        let (now, pointer) = (self.inbox.time_of(event), event.pointer_id());
        if let Some(button) = page::pad_button_at(&target) {
            self.on_pad.borrow_mut().push((pointer, Some(button)));
            self.inbox.input_at(now, Input::Pad { pointer, button, phase: Phase::Down });
        } else {
            self.elsewhere.set(Some(pointer));
            self.inbox.input_at(
                now,
                Input::Pointer {
                    device: device_of(event),
                    target: self.id_under(&target, event),
                    phase: Phase::Down,
                },
            );
        }
    }

    fn dwells(&self, event: &Event) -> bool {
        self.layout.view().dwells && device_of(event) != Device::Touch
    }

    fn hover(&self, event: &Event, target: Option<Element>) {
        let target =
            target.filter(|it| self.dwells(event) && self.layout.root().contains(Some(it)));
        if let Some(id) = target.as_ref().map(page::id_at)
            && self.hovered.replace(id.clone()) != id
        {
            self.inbox.input(Input::Hover(id));
        }
    }

    fn tell_position(&self, event: &Event) {
        if let Some(at) = events::position_of(event) {
            self.inbox.input_at(self.inbox.time_of(event), Input::Position(at));
        }
    }

    /// A thumb may roll from one arm of the cross to another, but not onto A or B.
    fn slide(&self, event: &PointerEvent) {
        // A browser also sends moves of no distance, when the page changes under the pointer.
        // Before iOS 17 it does not give the distance.
        let has_moved = dom::get(event, "movementX") != 0 || dom::get(event, "movementY") != 0;
        if has_moved && device_of(event) == Device::Pointer && !self.layout.view().placed_shown {
            self.inbox.input(Input::Hover(None));
        }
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
                self.inbox
                    .input_at(self.inbox.time_of(event), Input::Pad { pointer, button, phase });
            }
        }
    }

    fn end(&self, event: &PointerEvent, phase: Phase) {
        let (now, pointer) = (self.inbox.time_of(event), event.pointer_id());
        // A cancelled press has no position. One on a page's own element may open a question too.
        if phase == Phase::Up && dom::get(event, "width").as_f64() >= Some(1.0) {
            self.tell_position(event);
        }
        let on_pad = self.on_pad.borrow().iter().position(|(each, _)| *each == pointer);
        let switch = self.switches.borrow().iter().position(|(each, _)| *each == pointer);
        let input = if let Some(index) = switch {
            self.gesture.set(Some((now, true)));
            let (_, button) = self.switches.borrow_mut().remove(index);
            Some(Input::Contact { device: device_of(event), button, on_a_button: false, phase })
        } else if let Some(index) = on_pad {
            self.gesture.set(Some((now, true)));
            self.on_pad.borrow_mut().remove(index).1.map(|button| Input::Pad {
                pointer,
                button,
                phase,
            })
        } else if self.elsewhere.get() == Some(pointer) {
            self.elsewhere.set(None);
            let under = target_of(event).filter(|target| self.layout.root().contains(Some(target)));
            let phase = if under.is_some() { phase } else { Phase::Cancel };
            let target = under.and_then(|target| self.id_under(&target, event));
            let acts = target.is_some() || self.layout.view().tap_only || self.layout.view().scene;
            self.gesture.set(Some((now, acts)));
            Some(Input::Pointer { device: device_of(event), target, phase })
        } else {
            None
        };
        self.audio.unlock();
        if let Some(input) = input {
            self.inbox.input_at(now, input);
        }
        self.tell_scene(event, if phase == Phase::Up { Gesture::Up } else { Gesture::Cancel });
    }

    /// Acts only on a click whose pointer events did nothing, or that had none. Pointer events are
    /// preferred because phones send no click after a slow release.
    fn click(&self, event: &Event) {
        let now = self.inbox.time_of(event);
        // The engine follows this link itself, without loading a new document.
        if target_of(event).is_some_and(|it| it.closest(".cc-lead").is_ok_and(|it| it.is_some())) {
            event.prevent_default();
        }
        let gesture = self.gesture.take().filter(|(ended, _)| now < ended + SAME_GESTURE);
        let Some(target) = target_of(event).filter(|_| !gesture.is_some_and(|(_, acted)| acted))
        else {
            return;
        };
        self.audio.unlock();
        if let Some(id) = page::id_at(&target) {
            // A phone gives a finger that just missed a button to that button. It is still a tap.
            match gesture.is_some() && self.last_was_touch.get() {
                true => self.tap(Device::Touch, Some(id)),
                false => self.inbox.input(Input::Activate(id)),
            }
        } else if let Some(button) = page::pad_button_at(&target) {
            self.inbox.input(Input::PadClick(button));
        } else if gesture.is_none() && self.layout.view().tap_only {
            self.inbox.input(Input::Activate(View::WORLD.into()));
        } else if gesture.is_none() {
            self.tap(Device::Pointer, None);
        }
    }

    fn tap(&self, device: Device, target: Option<String>) {
        for phase in [Phase::Down, Phase::Up] {
            self.inbox.input(Input::Pointer { device, target: target.clone(), phase });
        }
    }

    fn id_under(&self, target: &Element, event: &PointerEvent) -> Option<String> {
        page::id_at(target).or_else(|| self.stage.tile_under(target, event))
    }

    /// A finger's long press is timed by the engine, which has the player's setting for it.
    fn tell_map_of_menu(&self, event: &Event) {
        let tile =
            target_of(event).and_then(|it| self.stage.tile_under(&it, event.unchecked_ref()));
        if let Some(id) = tile.filter(|_| !self.last_was_touch.get()) {
            self.inbox.input(Input::ContextMenu(id));
        }
    }

    /// The wheel pans a map. With Ctrl it stays the browser's zoom.
    fn scroll(&self, event: &Event) {
        let is_map = self.layout.view().board.is_some_and(|board| !board.is_whole());
        if !is_map || dom::get(event, "ctrlKey").is_truthy() {
            return;
        }
        event.prevent_default();
        // Firefox counts a mouse's wheel in lines.
        let unit = if dom::get(event, "deltaMode") == 0 { 1.0 } else { LINE };
        let delta = |name| (dom::get(event, name).as_f64().unwrap_or(0.0) * unit) as i16;
        let (x, y) = (delta("deltaX"), delta("deltaY"));
        let is_sideways = x == 0 && dom::get(event, "shiftKey").is_truthy();
        self.tell_scene(
            event,
            if is_sideways { Gesture::Scroll(y, 0) } else { Gesture::Scroll(x, y) },
        );
    }

    fn tell_scene(&self, event: &Event, gesture: Gesture) {
        if self.layout.view().scene {
            scene::report(self.inbox, self.stage.canvas(), event, gesture);
        }
    }
}

/// VoiceOver on iOS sends pointers of under a pixel at wrong places, and TalkBack a mouse with no
/// pressure, which in Safari every mouse lacks. Each then sends a click on the right element.
fn is_from_screen_reader(event: &PointerEvent) -> bool {
    let has_no_size = dom::get(event, "width").as_f64() < Some(1.0);
    event.pressure() == 0.0
        && (has_no_size || dom::text(event, "pointerType") == "mouse" && !dom::is_safari())
}
