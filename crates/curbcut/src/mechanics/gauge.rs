//! An aim and a charge, each of which picks one number from a range.

use super::Mechanic;
use crate::Item;
use crate::screen::check_length;

/// The marker moves in whole thousandths, so that it goes the same way however time is sliced.
pub(crate) const FINE: f32 = 1000.0;
pub(crate) const FULL_POWER: i32 = 100 * FINE as i32;
const TURN: i32 = 360 * FINE as i32;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Gauge {
    pub mechanic: Mechanic,
    pub id: String,
    pub verb: Option<String>,
    pub least: f32,
    pub greatest: f32,
    pub start: Option<f32>,
    pub origin: Option<(f32, f32)>,
    pub is_all_round: bool,
    /// The id of the charge that a pull takes too.
    pub pull: Option<String>,
    /// Where a charge's gauge is empty, and where it is full.
    pub track: Option<[(f32, f32); 2]>,
    /// For each of `items`, its value and whether it is a target.
    pub marks: Vec<(f32, bool)>,
    pub items: Vec<Item>,
}

impl Gauge {
    fn new(mechanic: Mechanic, id: String, least: f32, greatest: f32) -> Self {
        Self {
            mechanic,
            id,
            verb: None,
            least,
            greatest,
            start: None,
            origin: None,
            is_all_round: false,
            pull: None,
            track: None,
            marks: Vec::new(),
            items: Vec::new(),
        }
    }

    fn marked(mut self, value: f32, is_target: bool, item: Item) -> Self {
        self.marks.push((value, is_target));
        self.items.push(item);
        self
    }

    /// How far along the range a value lies, in thousandths.
    pub fn position_of(&self, value: f32) -> i32 {
        libm::roundf((value - self.least) * FINE) as i32
    }

    pub fn span(&self) -> i32 {
        self.position_of(self.greatest)
    }

    /// A mark's value is the very number that the game gave.
    pub fn value_at(&self, position: i32) -> f32 {
        let mut values = self.marks.iter().map(|&(value, _)| value);
        let mark = values.find(|&value| self.position_of(value) == position);
        let greatest = if position > self.span() { f32::MAX } else { self.greatest };
        mark.unwrap_or(((self.least * FINE + position as f32) / FINE).min(greatest))
    }

    /// The nearest position that a pad or a pointer can reach.
    pub fn confine(&self, position: i32) -> i32 {
        let behind = (self.span() - TURN) / 2;
        match self.is_all_round {
            true => (position - behind).rem_euclid(TURN) + behind,
            false => position.clamp(0, self.span()),
        }
    }

    /// A position as a number that is never negative, which [`confine`](Self::confine) turns back.
    pub fn stored(position: i32) -> usize {
        (if position < 0 { position + TURN } else { position }) as usize
    }

    /// The nearest mark, if it is no further than this.
    pub fn mark_near(&self, position: i32, within: u32) -> Option<i32> {
        let marks = self.placed_marks().map(|(mark, ..)| mark);
        let nearest = marks.min_by_key(|mark| mark.abs_diff(position));
        nearest.filter(|mark| mark.abs_diff(position) <= within)
    }

    /// Each mark's position, whether it is a target, and its item.
    pub fn placed_marks(&self) -> impl Iterator<Item = (i32, bool, &Item)> {
        let marks = self.marks.iter().zip(&self.items);
        marks.map(|(&(value, is_target), item)| (self.position_of(value), is_target, item))
    }

    /// Whether `other` asks the same question, so that the marker stays where it is.
    pub fn continues(&self, other: &Self) -> bool {
        let question = |it: &Self| (it.mechanic, it.least, it.greatest, it.start, it.origin);
        self.id == other.id && question(self) == question(other)
    }

    pub fn find_mistake(&self) -> Result<(), String> {
        let id = &self.id;
        check_length(id)?;
        if !(1.0..=360.0).contains(&(self.greatest - self.least)) || self.least.abs() > 3600.0 {
            return Err(format!(
                "the arc of \"{id}\" must be 1 to 360 degrees wide, within ten turns of 0, \
                 with its least angle first"
            ));
        }
        if self.verb.as_ref().is_some_and(|verb| verb.trim().is_empty()) {
            return Err(format!("\"{id}\" has an empty verb; give it one, or leave it out"));
        }
        if self.origin.is_some_and(|(x, y)| !(x + y).is_finite()) {
            return Err(format!("the origin of \"{id}\" is not finite"));
        }
        if self.pull.is_some() && self.origin.is_none() {
            return Err(format!("\"{id}\" can be pulled, so it needs an origin"));
        }
        let is_a_line =
            |[from, to]: [(f32, f32); 2]| from != to && (from.0 + from.1 + to.0 + to.1).is_finite();
        if !self.track.is_none_or(is_a_line) {
            return Err(format!("the track of \"{id}\" needs two different, finite ends"));
        }
        let marks =
            self.marks.iter().zip(&self.items).map(|(&(value, _), item)| (value, &*item.id));
        let mut values = marks.chain(self.start.map(|start| (start, "start")));
        match values.find(|(value, _)| !(self.least..=self.greatest).contains(value)) {
            Some((_, name)) => Err(format!("\"{name}\" lies outside the range of \"{id}\"")),
            None => Ok(()),
        }
    }
}

/// An angle to pick. Give it to [`Screen::aim`](crate::Screen::aim); the game gets
/// [`Action::Aimed`](crate::Action::Aimed).
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Aim(pub(crate) Gauge);

impl Aim {
    /// An arc between these angles, in degrees clockwise from up. Its middle is "straight ahead".
    pub fn new(id: impl Into<String>, least: f32, greatest: f32) -> Self {
        Self(Gauge::new(Mechanic::Aim, id.into(), least, greatest))
    }

    /// Starts the marker here, and not straight ahead.
    pub fn start(self, angle: f32) -> Self {
        Self(Gauge { start: Some(angle), ..self.0 })
    }

    /// Says where the shot starts, so that a click or a tap on the world can point it: in cells on
    /// a [`Board`](crate::Board), and otherwise in fractions of the world's width and height.
    pub fn origin(self, x: f32, y: f32) -> Self {
        Self(Gauge { origin: Some((x, y)), ..self.0 })
    }

    /// Lets a mouse or a finger pull back and let go, or flick, to give the angle and the power at
    /// once. The game gets `Aimed`, and straight after it `Charged` with this id. It needs an
    /// [`origin`](Self::origin).
    pub fn pull(self, charge: impl Into<String>) -> Self {
        Self(Gauge { pull: Some(charge.into()), ..self.0 })
    }

    /// Lets a pad or a pointer turn the marker past the ends of the arc, up to half a turn from its
    /// middle. Lists and switches keep to the arc, so it should hold every shot that is needed.
    pub fn all_round(self) -> Self {
        Self(Gauge { is_all_round: true, ..self.0 })
    }

    /// Names the button that takes the shot, in place of "Fire".
    pub fn verb(self, verb: impl Into<String>) -> Self {
        Self(Gauge { verb: Some(verb.into()), ..self.0 })
    }

    /// Names an angle for the list. Give enough of them to play well, in a fixed order.
    pub fn mark(self, angle: f32, item: Item) -> Self {
        Self(self.0.marked(angle, false, item))
    }

    /// A [`mark`](Self::mark) that is also announced when the marker crosses it. At the slower
    /// speeds, a sweep lingers there.
    pub fn target(self, angle: f32, item: Item) -> Self {
        Self(self.0.marked(angle, true, item))
    }
}

/// A power to pick, from 0 to 100. Give it to [`Screen::charge`](crate::Screen::charge); the game
/// gets [`Action::Charged`](crate::Action::Charged).
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Charge(pub(crate) Gauge);

impl Charge {
    /// A charge with no named powers.
    pub fn new(id: impl Into<String>) -> Self {
        Self(Gauge::new(Mechanic::Charge, id.into(), 0.0, 100.0))
    }

    /// Says where the game draws its gauge, from the empty end to the full, in the units of
    /// [`Aim::origin`]. A pointer can then press or drag it, or pull back anywhere else and let go.
    pub fn track(self, empty: (f32, f32), full: (f32, f32)) -> Self {
        Self(Gauge { track: Some([empty, full]), ..self.0 })
    }

    /// Names the button that takes the shot, in place of "Fire".
    pub fn verb(self, verb: impl Into<String>) -> Self {
        Self(Gauge { verb: Some(verb.into()), ..self.0 })
    }

    /// Names a power for the list. Give enough of them to play well, in a fixed order.
    pub fn mark(self, power: f32, item: Item) -> Self {
        Self(self.0.marked(power, false, item))
    }

    /// A [`mark`](Self::mark) that is also announced when the charge reaches it.
    pub fn target(self, power: f32, item: Item) -> Self {
        Self(self.0.marked(power, true, item))
    }
}
