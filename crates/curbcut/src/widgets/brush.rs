//! Follows a pointer that is dragged from one placed item across others.

use super::{Event, Facts, Running};
use crate::context::Context;
use crate::protocol::{Gesture, Input, Point};
use crate::request::{Adjustment, Navigation, Requests};
use crate::{Action, Item, Millis, Screen};

/// How near to an item's middle the pointer must come, as a share of its size. Short of the edge,
/// so that a tap which slips is still a tap.
const CORE: f32 = 0.4;
/// A host reports a fast pointer only here and there, so its way is tried at this many places.
const SAMPLES: u16 = 64;

#[derive(Clone, Debug, Default)]
pub(super) struct BrushWidget {
    stroke: Option<Stroke>,
}

#[derive(Clone, Debug)]
struct Stroke {
    pointer: i32,
    /// The item that it was on last, and where it is in the world.
    on: String,
    at: (f32, f32),
    has_left_first: bool,
}

fn find<'a>(items: &'a [Item], is_it: &dyn Fn(&Item) -> bool) -> Option<&'a Item> {
    items.iter().find_map(|item| match &item.children {
        Some(children) => find(children, is_it),
        None => is_it(item).then_some(item),
    })
}

impl Stroke {
    fn begin(facts: &Facts<'_>, point: &Point) -> Option<Self> {
        let id = facts.held.pointer??;
        let at = find(&facts.context.screen.items, &|it| it.id == id && it.is_plain())?.centre()?;
        Some(Self { pointer: point.pointer, on: id.into(), at, has_left_first: false })
    }

    fn follow(&mut self, screen: &Screen, point: &Point, requests: &mut Requests) {
        let (left, top, across, down) = screen.world_in(point.frame);
        let to = ((point.at.0 - left) / across, (point.at.1 - top) / down);
        let from = std::mem::replace(&mut self.at, to);
        for share in (1..=SAMPLES).map(|sample| f32::from(sample) / f32::from(SAMPLES)) {
            let (x, y) = (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
            let is_under = |item: &Item| {
                item.bounds.is_some_and(|it| {
                    let (middle_x, middle_y) = it.centre();
                    (x - middle_x).abs() <= it.width * CORE
                        && (y - middle_y).abs() <= it.height * CORE
                })
            };
            let item = find(&screen.items, &is_under);
            let Some(item) = item.filter(|it| it.id != self.on && it.is_plain()) else { continue };
            let is_first = !std::mem::replace(&mut self.has_left_first, true);
            requests.player_acted();
            requests.push(Adjustment::NoClick);
            requests.push(Navigation::ToOrStay(item.id.clone()));
            let from = std::mem::replace(&mut self.on, item.id.clone());
            requests.push(Action::Dragged { from, to: item.id.clone(), is_first });
        }
    }
}

impl Running for BrushWidget {
    fn add_to(&self, context: &Context, screen: Screen) -> Screen {
        let gestures =
            vec![context.hint(context.tap(), "select"), context.hint("control.drag", "brush")];
        Screen { is_pointed_at: true, gestures, ..screen }
    }

    fn handle(&mut self, event: Event<'_>, facts: &Facts<'_>, requests: &mut Requests) {
        match event {
            // To a host, a pointer that is over an item's button has left the world.
            Event::Input(Input::Point(point)) => match point.gesture {
                Gesture::Move | Gesture::Leave if facts.context.is_in_play() => {
                    self.stroke = self.stroke.take().or_else(|| Stroke::begin(facts, &point));
                    if let Some(stroke) = &mut self.stroke
                        && stroke.pointer == point.pointer
                    {
                        stroke.follow(&facts.context.screen, &point, requests);
                    }
                }
                _ => self.stroke = None,
            },
            Event::Covered | Event::Cancelled => self.stroke = None,
            _ => {}
        }
    }

    fn deadline(&self) -> Option<Millis> {
        None
    }
}
