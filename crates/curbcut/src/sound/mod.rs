//! Sounds that a game or the engine asks for.

mod synth;
mod tune;

pub use tune::{Note, Timbre, Tune};

/// A synthesised sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cue {
    /// The highlight moved.
    Tick,
    /// The scan is on its blank step.
    Blank,
    /// Something was selected.
    Select,
    /// A menu or a row was left.
    Back,
    /// Something cannot be done.
    Refuse,
    /// A press was too short to count.
    Short,
    /// A hold is under way; the pitch rises with the step, from 0 to 7.
    Hold(u8),
    /// A marker moved; the pitch rises with the step, from 0 to 15.
    Marker(u8),
    /// A marker is on a target.
    Target,
    /// A footstep.
    Step,
    /// Something heavy slid along.
    Slide,
    /// Something was walked into.
    Bump,
    /// Something was taken back.
    Undo,
    /// Something went right.
    Score,
    /// Something may have gone wrong.
    Warn,
    /// A round was won.
    Win,
    /// A round was lost.
    Lose,
    /// A sound of the game's own.
    Tune(&'static Tune),
}

impl Cue {
    pub(crate) const HIGHEST_MARKER: u8 = 15;
}

/// A sound to play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sound {
    /// What plays if there is no file, or the file fails to load.
    pub cue: Cue,
    /// The address of a sound file.
    pub file: Option<String>,
    pan: i8,
}

impl Sound {
    /// A sound file, with a built-in cue to fall back on.
    pub fn file(address: impl Into<String>, fallback: Cue) -> Self {
        Self { cue: fallback, file: Some(address.into()), pan: 0 }
    }

    /// Places its cue between the left ear, at -100, and the right, at 100. Audio elements cannot
    /// pan, so each place is a sound of its own to render: use a few.
    pub fn pan(self, pan: i8) -> Self {
        Self { pan: pan.clamp(-100, 100), ..self }
    }

    /// Its cue as a WAV file, synthesised on the spot.
    pub fn wav(&self) -> Vec<u8> {
        synth::wav(self.cue, self.pan)
    }
}

impl From<Cue> for Sound {
    fn from(cue: Cue) -> Self {
        Self { cue, file: None, pan: 0 }
    }
}
