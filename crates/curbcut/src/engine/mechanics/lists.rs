//! The list form of an aim or a charge: the game's named marks, and then every step of the range.

use super::super::output::Arrival;
use super::{Engine, Listing, Move};
use crate::mechanics::{FINE, Gauge};
use crate::screen::Role;
use crate::shell::{Context, Op};
use crate::{Button, Command, Cue, Icon, Item, Rank, Screen};

/// An arc that is narrower than this is listed degree by degree.
const NARROW: i32 = 36 * FINE as i32;

impl Gauge {
    pub(super) fn dress_as_list(&self, context: &Context, mut screen: Screen) -> Screen {
        let listing = context.motion.listing;
        let is_every = listing == Listing::Every || self.marks.is_empty();
        let items = if is_every { self.every_step(context) } else { self.named(context) };
        if let Some(start) = self.start.filter(|_| listing == Listing::Usual) {
            let pick = Some(Op::Mechanic(Move::Pick(self.position_of(start))));
            let item = items.iter().find(|item| item.op == pick);
            screen.start = screen.start.take().or(item.map(|item| item.id.clone()));
        }
        screen.items.splice(..0, items);
        if listing != Listing::Usual {
            let back = Move::Show(Listing::Usual);
            let back = context.move_command("back", Icon::Back, back, Rank::Frequent);
            screen.commands.retain(|command| command.role != Role::Back);
            screen.lead_with(vec![Command { role: Role::Back, ..back }.button(Button::B)]);
        }
        screen
    }

    fn named(&self, context: &Context) -> Vec<Item> {
        let pick = |(position, _, item): (i32, bool, &Item)| {
            item.clone().does(Op::Mechanic(Move::Pick(position)))
        };
        let others = if self.is_aim() { "aim.others" } else { "charge.others" };
        let others = context.item(others, Op::Mechanic(Move::Show(Listing::Every)));
        self.placed_marks().map(pick).chain([others.icon(Icon::More)]).collect()
    }

    /// From left to right through straight ahead, or from the weakest power that does anything.
    fn every_step(&self, context: &Context) -> Vec<Item> {
        let step = FINE as i32 * if self.span() < NARROW { 1 } else { 5 };
        let first = if self.is_aim() { self.span() / 2 % step } else { step };
        let item = |(index, position): (usize, i32)| {
            Item::new(format!("curbcut:step.{index}"), self.measure(context, position))
                .does(Op::Mechanic(Move::Pick(position)))
        };
        (first..=self.span()).step_by(step as usize).enumerate().map(item).collect()
    }
}

impl Engine {
    /// The position that the highlight stands for; for a group, its middle.
    pub(super) fn highlighted_position(&self) -> Option<i32> {
        let entries = &self.outline.entries;
        let position = |index: usize| match entries[index].item.op {
            Some(Op::Mechanic(Move::Pick(position))) => Some(position),
            _ => None,
        };
        let (first, last) = entries[self.focus.entry?].ends;
        Some((position(first)? + position(last)?) / 2)
    }

    pub(super) fn show_listing(&mut self, gauge: &Gauge, listing: Listing) {
        self.context.motion.listing = listing;
        if !gauge.is_aim() {
            self.context.motion.at = 0;
        }
        let is_back = listing == Listing::Usual;
        self.play(if is_back { Cue::Back } else { Cue::Select });
        self.arrive(Arrival::Return, None);
    }
}
