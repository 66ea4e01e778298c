//! Sounds of a game's own, as a few notes for the synthesiser.

use std::fmt;

/// What a note is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Timbre {
    /// A marimba bar.
    Bar,
    /// A small bell.
    Bell,
    /// A knock whose pitch drops.
    Thud,
    /// Noise, filtered around the pitch.
    Scrape,
    /// A handheld's square wave.
    Chip,
}

/// A timbre, semitones from middle C, the start and the length in milliseconds, and the loudness
/// as a percentage.
pub type Note = (Timbre, i8, u16, u16, u8);

/// A few notes, to play as [`Cue::Tune`](super::Cue::Tune). They weigh far less than a sound file.
/// The built-in cues are in C major, and peak at about 75%.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tune {
    name: &'static str,
    pub(super) notes: &'static [Note],
}

impl Tune {
    /// `name` is what a test's transcript calls it.
    pub const fn new(name: &'static str, notes: &'static [Note]) -> Self {
        Self { name, notes }
    }
}

impl fmt::Debug for Tune {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
