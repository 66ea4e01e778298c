//! The list form of an aim or a charge: the game's named marks, and then every step of the range.

use super::{GaugeWidget, command};
use crate::context::Context;
use crate::facts::{Arrival, Layout};
use crate::mechanics::FINE;
use crate::operation::{Listing, MechanicOp, Op};
use crate::request::{Request, Requests};
use crate::screen::Role;
use crate::{Button, Command, Cue, Icon, Item, Rank, Screen};

/// An arc that is narrower than this is listed degree by degree.
const NARROW: i32 = 36 * FINE as i32;

fn pick(position: i32) -> Op {
    Op::Mechanic(MechanicOp::Pick(position))
}

/// The position that the highlight stands for; for a group, its middle.
pub(super) fn highlighted_position(layout: Layout<'_>) -> Option<i32> {
    let position = |index: usize| match layout.outline.entries[index].item.op {
        Some(Op::Mechanic(MechanicOp::Pick(position))) => Some(position),
        _ => None,
    };
    let (first, last) = layout.focused()?.ends;
    Some((position(first)? + position(last)?) / 2)
}

impl GaugeWidget {
    pub(super) fn add_list_to(&self, context: &Context, mut screen: Screen) -> Screen {
        let is_every = self.listing == Listing::Every || self.gauge.marks.is_empty();
        let items = if is_every { self.every_step(context) } else { self.named(context) };
        if let Some(start) = self.gauge.start.filter(|_| self.listing == Listing::Usual) {
            let start = Some(pick(self.gauge.position_of(start)));
            let item = items.iter().find(|item| item.op == start);
            screen.start = screen.start.take().or(item.map(|item| item.id.clone()));
        }
        screen.items.splice(..0, items);
        if self.listing != Listing::Usual {
            let back = MechanicOp::Show(Listing::Usual);
            let back = command(context, "back", Icon::Back, back, Rank::Frequent);
            screen.commands.retain(|command| command.role != Role::Back);
            screen.lead_with(vec![Command { role: Role::Back, ..back }.button(Button::B)]);
        }
        screen
    }

    fn named(&self, context: &Context) -> Vec<Item> {
        let marks = self.gauge.placed_marks().map(|(at, _, item)| item.clone().does(pick(at)));
        let others = if self.is_aim() { "aim.others" } else { "charge.others" };
        let others = context.item(others, Op::Mechanic(MechanicOp::Show(Listing::Every)));
        marks.chain([others.icon(Icon::More)]).collect()
    }

    /// From left to right through straight ahead, or from the weakest power that does anything.
    fn every_step(&self, context: &Context) -> Vec<Item> {
        let span = self.gauge.span();
        let step = FINE as i32 * if span < NARROW { 1 } else { 5 };
        let first = if self.is_aim() { span / 2 % step } else { step };
        let item = |(index, position): (usize, i32)| {
            Item::new(format!("curbcut:step.{index}"), self.measure(context, position))
                .does(pick(position))
        };
        (first..=span).step_by(step as usize).enumerate().map(item).collect()
    }

    pub(super) fn show_listing(&mut self, listing: Listing, requests: &mut Requests) {
        self.listing = listing;
        if !self.is_aim() {
            self.at = 0;
        }
        requests.play(if listing == Listing::Usual { Cue::Back } else { Cue::Select });
        requests.push(Request::Arrive(Arrival::Return));
    }
}
