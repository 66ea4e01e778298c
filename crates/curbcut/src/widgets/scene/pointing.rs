//! Turns a pointer on a scene into taps, looks and hovering.

use crate::context::Context;
use crate::hotspots::{Intent, Target};
use crate::protocol::{Gesture, Point};
use crate::{Device, Millis};

/// A press that strays further than this many pixels is void.
const SLACK: f32 = 8.0;
/// A context-menu event this soon after a touch is the browser's own answer to that touch.
const ECHO: Millis = 800;

/// What a pointer has come to.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Pointed {
    Act(Intent, Target),
    /// It is now over the hotspot with this id, or over none.
    Hover(Option<String>),
    Leave,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Pointing {
    press: Option<Press>,
    /// Those that are on the picture.
    fingers: Vec<i32>,
    last_touch: Option<Millis>,
    /// While a pointer is over the picture: the id of the hotspot under it, if any.
    hovered: Option<Option<String>>,
}

/// A press that may yet count.
#[derive(Clone, Debug)]
struct Press {
    down: Point,
    /// When it becomes a look, if it ever does.
    look_at: Option<Millis>,
    /// Picked as it goes down, since the picture may move before it counts.
    target: Target,
}

impl Pointing {
    /// What still holds in another shot. A finger that is down may be lifted out of its sight.
    pub fn carried_over(self) -> Self {
        Self { last_touch: self.last_touch, ..Self::default() }
    }

    /// `under` is what lies at the point, and `may_look` whether a long press on it is a look.
    pub fn point(
        &mut self,
        context: &Context,
        point: &Point,
        under: Target,
        may_look: bool,
    ) -> Option<Pointed> {
        let (now, is_open) = (context.now, !context.is_shell_open());
        let is_touch = point.device == Device::Touch;
        let is_echo =
            !self.fingers.is_empty() || self.last_touch.is_some_and(|at| now - at <= ECHO);
        if is_touch && point.gesture != Gesture::Menu {
            self.last_touch = Some(now);
        }
        let own = self.press.as_ref().filter(|press| press.down.pointer == point.pointer);
        let is_own = own.is_some();
        let is_steady = own.is_some_and(|Press { down, .. }| {
            let (x, y) = (point.at.0 - down.at.0, point.at.1 - down.at.1);
            x * x + y * y <= SLACK * SLACK
        });

        match point.gesture {
            Gesture::Down => {
                let is_second = self.press.is_some() && !is_own
                    || is_touch && self.fingers.iter().any(|&it| it != point.pointer);
                self.fingers.extend(is_touch.then_some(point.pointer));
                let hold = Millis::from(context.profile.look_hold);
                let look_at = (may_look && hold > 0).then_some(now + hold);
                let press = Press { down: point.clone(), look_at, target: under };
                self.press = (is_open && !is_second).then_some(press);
                None
            }
            Gesture::Move if is_steady => None,
            Gesture::Move => {
                self.press.take_if(|_| is_own);
                (!is_touch && is_open).then_some(())?;
                self.hover(Some(under.id().map(String::from)))
            }
            Gesture::Up | Gesture::Cancel => {
                self.fingers.retain(|&finger| finger != point.pointer);
                let is_up = point.gesture == Gesture::Up;
                let press = self.press.take_if(|_| is_own || !is_up)?;
                (is_up && is_steady).then_some(Pointed::Act(Intent::Tap, press.target))
            }
            Gesture::Menu if is_echo => None,
            Gesture::Menu => {
                self.press = None;
                Some(Pointed::Act(Intent::Look, under))
            }
            Gesture::Leave => self.hover(None),
            Gesture::Scroll(..) => None,
        }
    }

    fn hover(&mut self, hovered: Option<Option<String>>) -> Option<Pointed> {
        let before = std::mem::replace(&mut self.hovered, hovered.clone());
        (before != hovered).then(|| hovered.map_or(Pointed::Leave, Pointed::Hover))
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.press.as_ref()?.look_at
    }

    /// Ends the press, and returns its target if it has lasted long enough to be a look.
    pub fn end_long_press(&mut self, now: Millis) -> Option<Target> {
        let press = self.press.take()?;
        press.look_at.is_some_and(|at| at <= now).then_some(press.target)
    }

    pub fn cancel(&mut self) {
        self.press = None;
        self.fingers.clear();
    }
}
