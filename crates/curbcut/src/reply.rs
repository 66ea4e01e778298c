//! A game's answer to an action.

use crate::map::Spot;
use crate::protocol::Effect;
use crate::{Cue, Sound};

/// Overrides the player's voice settings for one message. Each is a percentage of normal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prosody {
    /// How fast.
    pub rate: Option<u32>,
    /// How high.
    pub pitch: Option<u32>,
    /// How loud.
    pub volume: Option<u32>,
}

impl Prosody {
    /// `None` leaves that setting as the player has it.
    pub const fn new(rate: Option<u32>, pitch: Option<u32>, volume: Option<u32>) -> Self {
        Self { rate, pitch, volume }
    }
}

/// Words that are said at once.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Message {
    Outcome(String),
    Captioned { said: String, shown: String },
    Warning(String),
    Line { speaker: String, text: String },
    Hint(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Part {
    Message(Message),
    News(String),
    Advice(String),
    Prosody(Prosody),
    Sound(Sound),
    Vibrate(u32),
    Host(Effect),
    GoTo(Spot),
    OpenSettings,
    RestartScan,
    AskForText { id: String, prompt: String, text: String, most: usize },
}

/// What came of an action: words, sounds and requests, in order.
///
/// If it has no words and the screen stays the same, the engine confirms the selection itself.
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Reply {
    parts: Vec<Part>,
}

impl Reply {
    /// An empty reply.
    pub fn new() -> Self {
        Self::default()
    }

    /// Its parts in the order to carry them out, with each prosody ahead of its message.
    pub(crate) fn into_parts(mut self) -> Vec<Part> {
        let last_message = self.parts.iter().rposition(|part| matches!(part, Part::Message(_)));
        let last_prosody = self.parts.iter().rposition(|part| matches!(part, Part::Prosody(_)));
        if let Some((message, prosody)) = last_message.zip(last_prosody)
            && prosody > message
            && !matches!(self.parts[..message].last(), Some(Part::Prosody(_)))
        {
            self.parts[message..=prosody].rotate_right(1);
        }
        self.parts
    }

    fn with(mut self, part: Part) -> Self {
        self.parts.push(part);
        self
    }

    /// Says what happened. The player's next action may cut it short; a moving highlight cannot.
    pub fn say(self, text: impl Into<String>) -> Self {
        self.with(Part::Message(Message::Outcome(text.into())))
    }

    /// As [`say`](Self::say), with other words for the caption. Use it where the ear needs what the
    /// eye already has, such as coordinates. An empty `shown` clears the caption.
    pub fn say_and_show(self, said: impl Into<String>, shown: impl Into<String>) -> Self {
        self.with(Part::Message(Message::Captioned { said: said.into(), shown: shown.into() }))
    }

    /// Says, in one brief line, why the action cannot be done.
    pub fn refuse(self, reason: impl Into<String>) -> Self {
        self.sound(Cue::Refuse).say(reason)
    }

    /// Says something that the player must hear to the end.
    pub fn warn(self, text: impl Into<String>) -> Self {
        self.with(Part::Message(Message::Warning(text.into())))
    }

    /// Says something that happened by itself. It waits for a lull, so that it never drowns the
    /// answer to a command, and it ends a wait.
    pub fn news(self, text: impl Into<String>) -> Self {
        self.with(Part::News(text.into()))
    }

    /// Says what to do next, as [`news`](Self::news) does. If it has not been told when later advice
    /// comes, or when the player uses a tool or places a building, it is stale and is dropped.
    pub fn advice(self, text: impl Into<String>) -> Self {
        self.with(Part::Advice(text.into()))
    }

    /// A line of story, led by its speaker and heard to the end.
    pub fn line(self, speaker: impl Into<String>, text: impl Into<String>) -> Self {
        self.with(Part::Message(Message::Line { speaker: speaker.into(), text: text.into() }))
    }

    /// A hint, led by the word "Hint" and heard to the end.
    pub fn hint(self, text: impl Into<String>) -> Self {
        self.with(Part::Message(Message::Hint(text.into())))
    }

    /// Speaks the next message of this reply in another manner, or the last if none follows.
    pub fn prosody(self, prosody: Prosody) -> Self {
        self.with(Part::Prosody(prosody))
    }

    /// Plays a [`Cue`] or a [`Sound`], unless the player turned sound off.
    pub fn sound(self, sound: impl Into<Sound>) -> Self {
        self.with(Part::Sound(sound.into()))
    }

    /// Asks for a vibration, unless the player turned it off or the device has none.
    pub fn vibrate(self, millis: u32) -> Self {
        self.with(Part::Vibrate(millis))
    }

    /// Takes the map's cursor to this spot, and says what is there. If that is in another region,
    /// the player is told which, and how to cross.
    pub fn go_to(self, spot: Spot) -> Self {
        self.with(Part::GoTo(spot))
    }

    /// Takes a switch player back to the start of the scan, as after a choice inside a group that
    /// they will not want again. Nobody else's cursor moves.
    pub fn restart_scan(self) -> Self {
        self.with(Part::RestartScan)
    }

    /// Opens Settings.
    pub fn open_settings(self) -> Self {
        self.with(Part::OpenSettings)
    }

    /// Has the player enter up to `most` characters, starting from `text`. They come back as
    /// [`Action::Text`](crate::Action::Text), unless the player cancels.
    pub fn ask_for_text(
        self,
        id: impl Into<String>,
        prompt: impl Into<String>,
        text: impl Into<String>,
        most: usize,
    ) -> Self {
        self.with(Part::AskForText {
            id: id.into(),
            prompt: prompt.into(),
            text: text.into(),
            most,
        })
    }

    /// Leaves for another address.
    pub fn open(self, address: impl Into<String>) -> Self {
        self.with(Part::Host(Effect::Open(address.into())))
    }

    /// Opens the file picker, which a switch cannot work: mark the item that leads here with
    /// [`Item::one_way_door`](crate::Item::one_way_door).
    ///
    /// The file arrives as [`Action::File`](crate::Action::File). A longer one than `max_bytes` is
    /// cut to one byte more than that, so that the game can refuse it in its own words.
    pub fn pick_file(self, max_bytes: u32) -> Self {
        self.with(Part::Host(Effect::PickFile { max_bytes }))
    }

    /// Gives the player a text file. A browser may ask where to put it, which a switch cannot answer.
    pub fn download(self, name: impl Into<String>, text: impl Into<String>) -> Self {
        self.with(Part::Host(Effect::Download { name: name.into(), text: text.into() }))
    }

    /// Stores a file, which later visits get as [`Action::KeptFile`](crate::Action::KeptFile).
    pub fn keep_file(self, name: impl Into<String>, bytes: Vec<u8>) -> Self {
        self.with(Part::Host(Effect::KeepFile { name: name.into(), bytes }))
    }

    /// Removes a stored file.
    pub fn forget_file(self, name: impl Into<String>) -> Self {
        self.with(Part::Host(Effect::ForgetFile { name: name.into() }))
    }
}
