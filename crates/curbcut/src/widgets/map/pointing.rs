//! Tells a drag, a long press and a press on the minimap from a tap on a tile.

use crate::context::Context;
use crate::map::Spot;
use crate::protocol::{Gesture, Point};
use crate::{Board, Millis};

/// A press that strays further than this many pixels is a drag. An unsteady hand needs the room.
const SLACK: f32 = 14.0;

/// What a pointer has come to, other than a tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pointed {
    /// The map is to move by this many pixels.
    Dragged(i32, i32),
    /// It is down on this spot of the minimap.
    OverMinimap(Spot),
    /// It has come up there.
    LeftMinimap(Spot),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Pointing(Option<Press>);

#[derive(Clone, Debug)]
struct Press {
    pointer: i32,
    /// Where it went down, and once it is a drag, how far the map has followed it.
    at: (f32, f32),
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    /// It is a tap so far. It becomes a long press at this time, if ever.
    Still(Option<Millis>),
    Dragging,
    OnMinimap,
}

impl Pointing {
    pub fn point(&mut self, context: &Context, point: &Point, board: Board) -> Option<Pointed> {
        let on_minimap = board.cell_in_minimap(point.frame, point.at).map(|(x, y)| Spot::new(x, y));
        match point.gesture {
            Gesture::Scroll(x, y) => return Some(Pointed::Dragged(-i32::from(x), -i32::from(y))),
            Gesture::Cancel => self.cancel(),
            Gesture::Down => {
                let hold = Millis::from(context.profile.look_hold);
                let state = match &self.0 {
                    // A second finger makes no tap.
                    Some(first) if first.pointer != point.pointer => State::Dragging,
                    _ if on_minimap.is_some() => State::OnMinimap,
                    _ => State::Still((hold > 0).then_some(context.now + hold)),
                };
                self.0 = Some(Press { pointer: point.pointer, at: point.at, state });
            }
            _ => {}
        }
        let press = self.0.as_mut().filter(|press| press.pointer == point.pointer)?;
        let (x, y) = (point.at.0 - press.at.0, point.at.1 - press.at.1);
        match (point.gesture, press.state) {
            (Gesture::Up, state) => {
                self.cancel();
                on_minimap.filter(|_| state == State::OnMinimap).map(Pointed::LeftMinimap)
            }
            (Gesture::Menu, _) => None,
            (_, State::OnMinimap) => on_minimap.map(Pointed::OverMinimap),
            (_, State::Still(_)) if x * x + y * y <= SLACK * SLACK => None,
            _ => {
                // Whole pixels keep the tiles sharp, and the rest counts towards the next move.
                let (x, y) = (x as i32, y as i32);
                press.at = (press.at.0 + x as f32, press.at.1 + y as f32);
                press.state = State::Dragging;
                Some(Pointed::Dragged(x, y))
            }
        }
    }

    /// Whether the press that is down has become something other than a tap.
    pub fn is_spent(&self) -> bool {
        self.0.as_ref().is_some_and(|press| !matches!(press.state, State::Still(_)))
    }

    pub fn deadline(&self) -> Option<Millis> {
        if let State::Still(long_at) = self.0.as_ref()?.state { long_at } else { None }
    }

    /// Returns whether the press has just become a long one.
    pub fn take_long_press(&mut self, context: &Context) -> bool {
        let is_due = context.is_due(self.deadline());
        if let Some(press) = self.0.as_mut().filter(|_| is_due) {
            press.state = State::Still(None);
        }
        is_due
    }

    pub fn cancel(&mut self) {
        self.0 = None;
    }
}
