//! An aim and a charge, each of which picks one number from a range.

use super::Mechanic;
use crate::Item;
use crate::screen::check_length;

/// The marker moves in whole thousandths, so that it goes the same way however time is sliced.
pub(crate) const FINE: f32 = 1000.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Gauge {
    pub mechanic: Mechanic,
    pub id: String,
    pub verb: Option<String>,
    pub least: f32,
    pub greatest: f32,
    pub start: Option<f32>,
    pub origin: Option<(f32, f32)>,
    /// For each of `items`, its value and whether it is a target.
    pub marks: Vec<(f32, bool)>,
    pub items: Vec<Item>,
}

impl Gauge {
    fn new(mechanic: Mechanic, id: String, least: f32, greatest: f32) -> Self {
        let (marks, items) = (Vec::new(), Vec::new());
        Self { mechanic, id, verb: None, least, greatest, start: None, origin: None, marks, items }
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
        mark.unwrap_or(((self.least * FINE + position as f32) / FINE).min(self.greatest))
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
