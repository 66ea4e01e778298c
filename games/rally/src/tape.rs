//! What the player did on each tick of a run.

use crate::LANES;
use std::fmt;

/// Far longer than the slowest run.
const MOST_TICKS: u32 = 30_000;

/// What is done on one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Nothing.
    Straight,
    /// Steering left.
    Left,
    /// Steering right.
    Right,
    /// A lane was picked, which the car drives to by itself.
    Pick(usize),
}

const LETTERS: [(Control, char); 3 + LANES] = [
    (Control::Straight, 's'),
    (Control::Left, 'l'),
    (Control::Right, 'r'),
    (Control::Pick(0), 'A'),
    (Control::Pick(1), 'B'),
    (Control::Pick(2), 'C'),
];

/// Each control, and for how many ticks it lasted. It is written as `260s1A340s12r`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tape(Vec<(Control, u32)>);

impl Tape {
    pub fn push(&mut self, control: Control) {
        match self.0.last_mut() {
            Some((last, ticks)) if *last == control => *ticks += 1,
            _ => self.0.push((control, 1)),
        }
    }

    /// One for each tick.
    pub fn controls(&self) -> impl Iterator<Item = Control> {
        self.0.iter().flat_map(|&(control, ticks)| std::iter::repeat_n(control, ticks as usize))
    }

    pub fn read(text: &str) -> Result<Self, String> {
        let mut total = 0;
        let run = |part: &str| {
            let (control, ticks) = LETTERS.iter().find_map(|&(control, letter)| {
                Some((control, part.strip_suffix(letter)?.parse::<u32>().ok()?))
            })?;
            total = ticks.saturating_add(total);
            (total <= MOST_TICKS).then_some((control, ticks))
        };
        let runs = text.split_inclusive(|it: char| !it.is_ascii_digit()).map(run);
        runs.collect::<Option<_>>().map(Self).ok_or_else(|| "a run's inputs cannot be read".into())
    }
}

impl fmt::Display for Tape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(control, ticks)| {
            let letter = LETTERS.iter().find(|(each, _)| each == control).map_or('s', |it| it.1);
            write!(f, "{ticks}{letter}")
        })
    }
}
