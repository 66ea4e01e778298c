//! What a part of the engine asks for. The engine passes each request to the part that it concerns.

use crate::facts::{Arrival, Stroke};
use crate::keymap::Translation;
use crate::mechanics::Mechanic;
use crate::operation::{BackupOp, Op, Page};
use crate::profile::{Profile, Switch};
use crate::protocol::{Effect, KeptFile};
use crate::{Action, Button, Item, Millis, Prosody, Record, Sound};

#[derive(Clone, Debug)]
pub(crate) enum Request {
    Game(Action),
    Host(Effect),
    Announce(Announcement),
    Navigate(Navigation),
    Control(Adjustment),
    Store(Change),

    /// Selects this item: refuses it, guards it or performs it.
    Choose(Box<Item>),
    /// Selects this item, now that a carer has shown who they are.
    Admit(Box<Item>),
    Perform(Op),
    /// Does what this button does.
    Press(Button),
    /// A pointer has moved onto this id, or onto none.
    Hover(Option<String>),
    /// A pointer holds this switch down, by an on-screen button.
    HoldSwitch(Switch),

    Open(Page),
    CloseTop,
    /// Closes pages until this many are left.
    CloseTo(usize),
    /// Closes every page, on the way to doing something in the game.
    LeaveShell,
    /// Lays the top screen out again, with the highlight where it is.
    Rebuild,
    /// Starts on the top screen as if it were another.
    Arrive(Arrival),
    /// As `Arrive(Told)`, but a switch that is down goes on counting.
    ArriveMidPress,

    /// Puts these settings in force, without storing them.
    Apply(Box<Profile>),
    /// Changes the settings, on trial if a switch asked for it and it could strand the player.
    ChangeProfile {
        profile: Box<Profile>,
        change: String,
        by_switch: bool,
    },
    /// Goes on with a change of language, now that there are words in the new one to do it with.
    ConfirmLanguage {
        before: Box<Profile>,
        by_switch: bool,
    },
    /// Says how a setting has changed.
    ReportChange(String),
    EndFirstRun,
    /// The player has done what only a direct player would, so the first-run page is not needed.
    PlaysDirectly,
    SavePlace,

    /// Has the widget bring itself up to date again, with the facts as the
    /// requests before this one have left them.
    UpdateWidget,
    /// Gives the map what is stored of it.
    LoadMaps,
    /// Lists this mechanic's settings, though the game did not declare it.
    UseMechanic(Mechanic),
}

/// What may cut a message short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    /// The highlight's name: any later words replace it.
    Label,
    /// What happened: only the player's next action replaces it.
    Outcome,
    /// What happened by itself. It weighs as an outcome, but is told again if it is cut short.
    News,
    /// News that is being said for the second time. If it is interrupted again, it is dropped.
    Retold,
    /// News of what to do next, which goes stale.
    Advice,
    /// Where the player has arrived. It weighs as an outcome, and has a live region of its own.
    Arrival,
    /// A warning or a line of story: nothing replaces it.
    Lasting,
}

/// For the announcer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Announcement {
    /// The player has acted, so the answer to their last action is stale.
    PlayerActed,
    Sound(Sound),
    /// Words that Repeat will say again.
    Message(Weight, String, Prosody),
    /// An outcome that Repeat will say again, and its caption, which has other words.
    Captioned {
        said: String,
        shown: String,
    },
    /// More words for this turn's caption, which are not spoken.
    Shown(String),
    /// Words that are not worth repeating, so that the last message still can be.
    Answer(String),
    /// The answer is the phrase with this key.
    Notice(&'static str),
    /// The phrase with this key, heard to its end.
    Warning(&'static str),
    /// Words that are true only for a moment, so that later ones replace them.
    Remark(String),
    /// A line of dialogue, which is all that Repeat then says.
    Line(String),
    /// Words that are said only the first time that they are asked for.
    Tip(Tip, String),
    /// The question of a trial, put by the route of these settings, which the player is known to hear.
    Trial(String, Box<Profile>),
    /// A few words in the game's own voice, to show how it sounds now.
    VoiceSample,
    /// This id and label were selected.
    Chosen(String, String),
    /// The selection has an answer of its own, so it needs no confirming.
    SkipConfirmation,
    Arrived(Option<Arrival>),
    /// Says the highlight's name, even if it has not moved.
    SayLabel,
    /// The highlight has taken a step with this sound, or tried to. Its name is said either way.
    Stepped(crate::Cue),
    /// Leaves the highlight's name unsaid.
    SkipLabel,
    DropAdvice,
}

/// Something that a player needs to be told only once in a visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tip {
    Controls,
    StartScanning,
    NextLine,
    LeaveMapMode,
    Mechanic(Mechanic),
}

/// For the navigator.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Navigation {
    Clear,
    First,
    /// Highlights this id, or nothing if it is not there.
    To(String),
    ToOrFirst(String),
    ToOrStay(String),
    /// If nothing is highlighted, highlights what a new screen would.
    Ensure,
    /// Starts the scan's wait on this stop again.
    RestartWait,
    /// Says how to bring the highlight, if there is a list and no highlight on it.
    PromptToScan,
    /// A pointer has acted on the game's world, so a direct player needs no highlight.
    PointedAtWorld,
    /// Each hotspot's button is now here, by the hotspot's index.
    MoveHotspots(Vec<Option<(f32, f32)>>),
    /// The screen with this id is to start afresh, and not on its last highlight.
    Forget(String),
    /// The screen before this one is to come back with this id highlighted.
    ReturnTo(String),
}

/// For the controls, mostly from a widget that takes presses for itself.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Adjustment {
    /// The press will not step or select. Holding the select switch still pauses.
    Claim,
    /// The press will do nothing more at all.
    Spend,
    /// Holding the press will do nothing.
    NoHold,
    /// Counts the hold from this much later.
    DelayHold(Millis),
    /// Holding the press does nothing before this time.
    NoHoldBefore(Millis),
    /// Counts a direct player's hold of Enter from this much later.
    DelayEnterHold(Millis),
    /// The player has said that the control which they keep pressing is not their switch.
    NotASwitch,
    /// The pointer of [`Request::HoldSwitch`] has let go.
    ReleaseSwitch,
    /// The pointer that is down will click nothing when it comes up.
    NoClick,
    /// A second tap at once on the same thing would do something else, so it is dropped.
    IgnoreDoubleTap,
    /// Controls mean something else, for the length of one input.
    Translate(Translation),
}

/// For the store.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    /// Stores the settings in force. A locked player's are kept only for the visit.
    SaveProfile,
    /// The settings in force are those that later changes are measured from.
    KeepProfileUnsaved,
    /// A carer has given these settings to the player whose page is open.
    EditProfile(Box<Profile>),
    Roster(RosterChange),
    BecomePlayer(String),
    RemovePlayer,
    /// The game is being left at once, and the next page is to tell the player this.
    Leave(String),
    LastGame(String),
    /// The one switch that a newcomer has settled on, for the other games of this visit.
    OnlySwitch(Option<Stroke>),
    SaveMaps {
        old: Record,
        new: Record,
    },
    ResetProgress,
    /// Writes a backup with these, which only the host knows.
    Export {
        date: String,
        files: Option<Vec<KeptFile>>,
    },
    /// Asks whether to load the backup that has this text.
    OfferBackup(String),
    UseBackup {
        op: BackupOp,
        by_switch: bool,
    },
    /// The host has stored all of a commit, or none.
    Committed(bool),
    /// The host could not store something.
    Failed,
}

/// A change to the list of players. A name or a picture is for the one whose page is open.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RosterChange {
    /// Adds a player with this name, and opens their set-up.
    Add(String),
    Rename(String),
    Picture(&'static str),
    /// The carer's new word, and what they were about to select.
    Word {
        word: String,
        wanted: Option<Box<Item>>,
    },
}

/// Requests, in the order that they are to be carried out.
#[derive(Clone, Debug, Default)]
#[must_use]
pub(crate) struct Requests(Vec<Request>);

impl Requests {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn of(request: impl Into<Request>) -> Self {
        Self(vec![request.into()])
    }

    pub fn push(&mut self, request: impl Into<Request>) {
        self.0.push(request.into());
    }

    pub fn append(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    pub fn player_acted(&mut self) {
        self.push(Announcement::PlayerActed);
    }

    pub fn play(&mut self, sound: impl Into<Sound>) {
        self.push(Announcement::Sound(sound.into()));
    }

    /// Says what happened.
    pub fn tell(&mut self, text: impl Into<String>) {
        self.push(Announcement::Message(Weight::Outcome, text.into(), Prosody::default()));
    }

    /// Says something that must be heard to its end.
    pub fn warn(&mut self, text: impl Into<String>) {
        self.push(Announcement::Message(Weight::Lasting, text.into(), Prosody::default()));
    }

    pub fn answer(&mut self, text: impl Into<String>) {
        self.push(Announcement::Answer(text.into()));
    }

    pub fn notice(&mut self, key: &'static str) {
        self.push(Announcement::Notice(key));
    }

    pub fn refuse(&mut self, reason: impl Into<String>) {
        self.play(crate::Cue::Refuse);
        self.answer(reason);
    }

    pub fn apply(&mut self, profile: Profile) {
        self.push(Request::Apply(Box::new(profile)));
    }

    pub fn change_profile(&mut self, profile: Profile, change: String, by_switch: bool) {
        self.push(Request::ChangeProfile { profile: Box::new(profile), change, by_switch });
    }

    #[cfg(test)]
    pub fn has(&self, request: impl Into<Request>) -> bool {
        // A function has no sure identity, so requests are compared as they print.
        let wanted = format!("{:?}", request.into());
        self.0.iter().any(|each| format!("{each:?}") == wanted)
    }
}

impl IntoIterator for Requests {
    type Item = Request;
    type IntoIter = std::vec::IntoIter<Request>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

macro_rules! requests_from {
    ($($variant:ident($type:ty)),+) => {$(
        impl From<$type> for Request {
            fn from(value: $type) -> Self {
                Self::$variant(value)
            }
        }
    )+};
}
requests_from!(
    Game(Action),
    Host(Effect),
    Announce(Announcement),
    Navigate(Navigation),
    Control(Adjustment),
    Store(Change),
    Perform(Op)
);
