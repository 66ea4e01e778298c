//! The simulated mouse. It knows no layout, so whoever moves it says what it finds there.

use super::Sim;
use crate::host::{Gesture, Input, NodeKind, Phase, Point};
use crate::{Device, Game, Millis};

/// Further than any tremor, and a tremor.
const MOVE: f32 = 200.0;
const JITTER: f32 = 3.0;
/// The size of a scene's picture.
const FRAME: f32 = 1000.0;

/// What is down, the id that it went down on, and where it is now.
type Dragged = (Device, Option<String>, (f32, f32));

#[derive(Clone, Debug, Default)]
pub(super) struct Mouse {
    x: f32,
    on: String,
    dragged: Option<Dragged>,
}

impl<G: Game> Sim<G> {
    /// Moves the mouse well away from where it was, onto the node with this id.
    pub fn point(&mut self, id: &str) {
        self.note(format!("point {id}"), 0);
        self.move_mouse(MOVE, id);
    }

    /// Moves the mouse by a few pixels, where it finds the node with this id.
    pub fn tremble(&mut self, id: &str) {
        self.note(format!("tremble {id}"), 0);
        self.move_mouse(JITTER, id);
    }

    fn move_mouse(&mut self, by: f32, id: &str) {
        let was_on = std::mem::replace(&mut self.mouse.on, id.into());
        self.mouse.x += by;
        if self.view.dwells && was_on != id {
            self.input(Input::Hover(Some(id.into())));
        }
        self.input(Input::Position((self.mouse.x, 0.0)));
    }

    /// Presses the mouse's button for this long, where the mouse is.
    pub fn press_mouse(&mut self, millis: Millis) {
        self.note(format!("press {millis}"), millis);
        let device = Device::Pointer;
        let hotspot = self.hotspot_at(&self.mouse.on);
        let target = hotspot.is_none().then(|| self.mouse.on.clone());
        let point = |gesture| {
            let point = Point { device, pointer: 1, gesture, at: hotspot?, frame: (FRAME, FRAME) };
            Some(Input::Point(point))
        };
        let pointer = |phase| Some(Input::Pointer { device, target: target.clone(), phase });
        for input in [point(Gesture::Down), pointer(Phase::Down)].into_iter().flatten() {
            self.input(input);
        }
        self.wait(millis);
        for input in [pointer(Phase::Up), point(Gesture::Up)].into_iter().flatten() {
            self.input(input);
        }
    }

    /// Takes a mouse or a finger along these points of the game's world, in a frame 1,000 pixels
    /// square, with `millis` between each and the next. It stays down until [`lift`](Self::lift).
    /// `on` is the id of the button that it goes down on, if any.
    pub fn drag(&mut self, device: Device, on: Option<&str>, path: &[(f32, f32)], millis: Millis) {
        for (step, &at) in path.iter().enumerate() {
            self.mouse.dragged = Some((device, on.map(String::from), at));
            if step > 0 {
                self.wait(millis);
                self.tell_world(if on.is_some() { Gesture::Leave } else { Gesture::Move });
                continue;
            }
            self.input(Input::Position(at));
            self.input(Input::Contact {
                device,
                button: 0,
                on_a_button: on.is_some(),
                phase: Phase::Down,
            });
            self.tell_world(if on.is_some() { Gesture::Cancel } else { Gesture::Down });
            self.input(Input::Pointer { device, target: on.map(String::from), phase: Phase::Down });
        }
    }

    /// Ends a [`drag`](Self::drag).
    pub fn lift(&mut self) {
        if let Some((device, target, _)) = self.mouse.dragged.clone() {
            self.input(Input::Pointer { device, target, phase: Phase::Up });
            self.tell_world(Gesture::Up);
        }
        self.mouse.dragged = None;
    }

    fn tell_world(&mut self, gesture: Gesture) {
        if let Some((device, _, at)) = self.mouse.dragged {
            let point = Point { device, pointer: 1, gesture, at, frame: (FRAME, FRAME) };
            self.input(Input::Point(point));
        }
    }

    /// Where it is in the picture, if this is the id of a hotspot, which lets the pointer through.
    pub(crate) fn hotspot_at(&self, id: &str) -> Option<(f32, f32)> {
        let node = self.node(id).filter(|node| node.kind == NodeKind::Hotspot)?;
        let (x, y) = node.bounds?.centre();
        Some((x * FRAME, y * FRAME))
    }
}
