//! What an aim and a charge share: a marker, its marks, and taking the shot.

use super::{Engine, Listing, Move};
use crate::host::Input;
use crate::mechanics::{FINE, Gauge, Marker, Mechanic};
use crate::screen::{Behaviour, Event};
use crate::shell::{Context, Op};
use crate::{Action, Command, Cue, Direction, Icon, Item, Rank, Screen};
use std::any::Any;
use std::sync::Arc;

impl Gauge {
    pub(super) fn is_aim(&self) -> bool {
        self.mechanic == Mechanic::Aim
    }

    pub(super) fn is_listed(&self, context: &Context) -> bool {
        context.motion.listing != Listing::Usual || self.mechanic.is_listed(&context.profile)
    }

    /// The button that takes the shot, and those that lead to the marks.
    pub(super) fn commands(&self, context: &Context, fire: &str) -> Vec<Command> {
        let mut fire = context.move_command(fire, Icon::Target, Move::Fire, Rank::Frequent);
        fire.item.id = "curbcut:fire".into();
        if let Some(verb) = self.verb.as_ref().filter(|_| self.is_aim() || context.motion.at > 0) {
            fire.item.label.clone_from(verb);
        }
        let list = Move::Show(Listing::Named);
        let mut commands = vec![
            fire.button(crate::Button::A),
            context.move_command("gauge.list", Icon::List, list, Rank::Occasional),
        ];
        let ways = [("gauge.next", Direction::Up, 1), ("gauge.previous", Direction::Down, -1)];
        for (key, way, sign) in ways.into_iter().filter(|_| !self.marks.is_empty()) {
            let command = context.move_command(key, Icon::Flag, Move::NextMark(sign), Rank::Rare);
            commands.push(command.button(way));
        }
        commands
    }

    /// A position in plain numbers: so many degrees from straight ahead, or so many percent.
    pub(super) fn measure(&self, context: &Context, position: i32) -> String {
        match (self.is_aim(), whole(position - self.span() / 2)) {
            (false, _) => context.words.count("percent", &whole(position).to_string()),
            (true, 0) => context.words.get("aim.ahead").into(),
            (true, off) => aside(context, off),
        }
    }

    /// Where the marker is: by the nearest mark, which tells more than a number does.
    pub(super) fn readout(&self, context: &Context) -> String {
        let (at, words) = (context.motion.at, &context.words);
        let nearest = self.placed_marks().min_by_key(|(position, ..)| (position - at).abs());
        match nearest.map(|(position, _, item)| (whole(at - position), item)) {
            Some((0, item)) => words.pair(&item.label, &item.value),
            Some((off, item)) if self.is_aim() => {
                words.fill("aim.near", &[("aside", &aside(context, off)), ("mark", &item.label)])
            }
            _ => self.measure(context, at),
        }
    }
}

fn whole(thousandths: i32) -> i32 {
    (thousandths + thousandths.signum() * 500) / FINE as i32
}

fn aside(context: &Context, degrees: i32) -> String {
    let key = if degrees < 0 { "aim.left" } else { "aim.right" };
    context.words.count(key, &degrees.abs().to_string())
}

impl Behaviour for Gauge {
    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn items(&self) -> &[Item] {
        &self.items
    }

    fn check(&self) -> Result<(), String> {
        self.find_mistake()
    }

    fn dress(&self, context: &Context, screen: Screen) -> Screen {
        match (self.is_listed(context), self.is_aim()) {
            (true, _) => self.dress_as_list(context, screen),
            (false, true) => self.dress_for_aiming(context, screen),
            (false, false) => self.dress_for_charging(context, screen),
        }
    }

    fn handle(self: Arc<Self>, engine: &mut Engine, event: Event<'_>) {
        let moves = !self.is_listed(&engine.context);
        match event {
            Event::Shown => engine.take_up_gauge(&self),
            Event::Arrived => engine.explain(self.mechanic),
            Event::Perform(Op::Mechanic(does)) => engine.work_gauge(&self, does),
            Event::Input(Input::Point(point)) if moves => engine.point_marker(&self, &point),
            Event::Coming(input) => {
                engine.note_release(input);
                engine.follow_gauge(&self);
            }
            Event::Pressed if moves && engine.stack.is_empty() => match self.is_aim() {
                true => engine.press_to_aim(&self),
                false => engine.press_to_charge(),
            },
            Event::Released(at) if moves => match self.is_aim() {
                true => engine.release_aim(&self, at),
                false => engine.release_charge(&self, at),
            },
            Event::Look => {
                engine.offer_forms();
                engine.follow_gauge(&self);
            }
            _ => {}
        }
    }

    fn whereabouts(&self, context: &Context) -> String {
        if self.is_listed(context) { String::new() } else { self.readout(context) }
    }
}

impl Engine {
    fn take_up_gauge(&mut self, gauge: &Gauge) {
        if self.field_before::<Gauge>().is_some_and(|before| before.continues(gauge)) {
            return;
        }
        self.start_mechanic(gauge.mechanic);
        let usual = if gauge.is_aim() { gauge.span() / 2 } else { 0 };
        let start = gauge.start.map_or(usual, |start| gauge.position_of(start));
        // A bookmark of 0 is none, so a position is kept as one more.
        let resumed = self.resumed_bookmark().map(|bookmark| bookmark.saturating_sub(1) as i32);
        self.context.motion.at = resumed.unwrap_or(start).clamp(0, gauge.span());
        if !self.is_resuming() {
            // Last shot's choice says nothing of this one's.
            let id = self.context.bare.as_ref().map(|bare| &bare.id);
            self.remembered.retain(|(screen, _)| Some(screen) != id);
        }
    }

    /// Brings the marker up to date.
    fn follow_gauge(&mut self, gauge: &Gauge) {
        self.field_due = None;
        let mut at = self.context.motion.at;
        if gauge.is_listed(&self.context) {
            (self.context.motion.grip, self.context.motion.moved_until) = (None, None);
            at = self.highlighted_position().unwrap_or(at);
            self.context.motion.at = at;
        } else if gauge.is_aim() {
            self.follow_aim(gauge);
            at = self.context.motion.at;
        } else {
            at = self.follow_charge(gauge);
        }
        self.tick_for(at, gauge.span());
        self.context.bookmark = self.context.motion.at as usize + 1;
        let value = gauge.value_at(at);
        self.marker =
            Some(if gauge.is_aim() { Marker::Angle(value) } else { Marker::Power(value) });
    }

    fn work_gauge(&mut self, gauge: &Gauge, does: Move) {
        let at = self.context.motion.at;
        self.take_move();
        match does {
            Move::Nudge(_) if self.was_held_by_pointer() => {}
            Move::Nudge(sign) => {
                let step = if gauge.is_aim() { 1 } else { 5 };
                self.set_marker(gauge, at + i32::from(sign) * step * FINE as i32);
            }
            Move::NextMark(sign) => {
                // The nearest one that way, and past the last the first again.
                let ahead = |position: &i32| {
                    ((position - at) * i32::from(sign) - 1).rem_euclid(gauge.span() + 1)
                };
                let next = gauge.placed_marks().map(|(position, ..)| position).min_by_key(ahead);
                self.set_marker(gauge, next.unwrap_or(at));
            }
            Move::Fire if !gauge.is_aim() => self.charge_or_fire(gauge),
            Move::Fire => self.fire(gauge, at),
            Move::Pick(position) => self.fire(gauge, position),
            Move::Show(listing) => self.show_listing(gauge, listing),
        }
    }

    pub(super) fn set_marker(&mut self, gauge: &Gauge, position: i32) {
        let position = position.clamp(0, gauge.span());
        let before = std::mem::replace(&mut self.context.motion.at, position);
        self.play(if before == position { Cue::Bump } else { Cue::Tick });
        self.context.motion.moved_until = None;
        // A charge's button changes its name once a power is set.
        self.rebuild();
        self.answer(&gauge.readout(&self.context));
    }

    pub(super) fn fire(&mut self, gauge: &Gauge, position: i32) {
        let (id, value) = (gauge.id.clone(), gauge.value_at(position));
        self.context.motion.at = position;
        self.turn.chosen = Some(("curbcut:fire".into(), gauge.readout(&self.context)));
        let motion = &mut self.context.motion;
        (motion.grip, motion.moved_until, motion.swept) = (None, None, 0);
        motion.listing = Listing::Usual;
        if !gauge.is_aim() {
            motion.at = 0;
        }
        self.rebuild();
        self.focus.since = self.now;
        self.actions.push(match gauge.is_aim() {
            true => Action::Aimed { id, angle: value },
            false => Action::Charged { id, power: value },
        });
    }
}
