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
    pub(crate) caption: Option<String>,
    pan: i8,
    volume: u32,
}

impl Sound {
    /// A sound file, with a built-in cue to fall back on.
    pub fn file(address: impl Into<String>, fallback: Cue) -> Self {
        Self { file: Some(address.into()), ..fallback.into() }
    }

    /// Places its cue between the left ear, at -100, and the right, at 100. Audio elements cannot
    /// pan, so each place is a sound of its own to render: use a few.
    pub fn pan(self, pan: i8) -> Self {
        Self { pan: pan.clamp(-100, 100), ..self }
    }

    /// Says in a word or two what it tells, such as "Splash", for a player who has turned on Sound
    /// Captions. Give one wherever no words tell the same. It is shown, and never spoken.
    pub fn caption(self, caption: impl Into<String>) -> Self {
        Self { caption: Some(caption.into()).filter(|it| !it.is_empty()), ..self }
    }

    /// As a host is to play it. The caption goes, since hosts keep a rendering of each sound that differs.
    pub(crate) fn for_player(self, volume: u32, is_mono: bool) -> Self {
        Self { caption: None, pan: if is_mono { 0 } else { self.pan }, volume, ..self }
    }

    /// The player's volume, as a percentage of full. A host applies it to a [`file`](Self::file);
    /// [`wav`](Self::wav) has it already.
    pub fn volume(&self) -> u32 {
        self.volume
    }

    /// Its cue as a WAV file, synthesised on the spot.
    pub fn wav(&self) -> Vec<u8> {
        synth::wav(self.cue, self.pan, self.volume)
    }
}

impl From<Cue> for Sound {
    fn from(cue: Cue) -> Self {
        Self { cue, file: None, caption: None, pan: 0, volume: 100 }
    }
}
