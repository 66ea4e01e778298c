//! What a game implements, and what it is told.

use crate::hotspots::{Intent, Target};
use crate::map::Spot;
use crate::mechanics::{Mechanic, Side};
use crate::profile::Scheme;
use crate::{Catalogue, Choice, Record, Reply, Screen};

/// A game's rules. It knows nothing of devices, scanning or speech.
pub trait Game {
    /// What is on the screen now. Asked at the start, and after every action.
    fn screen(&self) -> Screen;

    /// Does what the player chose, and says what came of it.
    fn act(&mut self, action: Action) -> Reply;

    /// Facts that hold for the whole game. By default it has no id, and so its progress belongs to
    /// the address or the program that it is run from.
    fn about(&self) -> About {
        About::without_id(&self.screen().title)
    }

    /// The player's progress, if the game keeps any. Asked after every action. A game that starts
    /// with `None` erases its progress by going back to `None`.
    fn save(&self) -> Option<Record> {
        None
    }

    /// Takes up what [`save`](Self::save) returned on an earlier visit, or has just returned in
    /// another tab. So it replaces the progress that the game has, and does not add to it.
    ///
    /// # Errors
    /// The cause, if the record cannot be used. It is then set aside, not erased.
    fn load(&mut self, _saved: &Record) -> Result<(), String> {
        Ok(())
    }
}

/// Something that the player asks of the game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// The id of a chosen item, command or option.
    Choose(String),
    /// One of a map's tools was used, or one of its buildings placed.
    At {
        /// The id of the tool or the building.
        id: String,
        /// Where the cursor was.
        spot: Spot,
    },
    /// Something was done in a scene of [`hotspots`](crate::hotspots), by any means.
    Scene {
        /// What.
        intent: Intent,
        /// To what.
        target: Target,
    },
    /// The player took a shot with the screen's [`Aim`](crate::mechanics::Aim).
    Aimed {
        /// The aim's id.
        id: String,
        /// In degrees: within its arc, unless it goes [all round](crate::mechanics::Aim::all_round).
        angle: f32,
    },
    /// The player let the screen's [`Charge`](crate::mechanics::Charge) go.
    Charged {
        /// The charge's id.
        id: String,
        /// From 0 to 100.
        power: f32,
    },
    /// A pointer was dragged from one placed item onto the next, on a screen with a
    /// [brush](Screen::brush).
    Dragged {
        /// The id of the item that it left.
        from: String,
        /// The id of the item that it has reached.
        to: String,
        /// Whether `from` is where it went down.
        is_first: bool,
    },
    /// The player turns this way during the [`Tick`](Self::Tick) that comes next.
    Steer(Side),
    /// The time that [`Screen::tick`] asked for has passed.
    Tick,
    /// A parameter of the address that opened the game, such as `level=12`.
    Link {
        /// The part before `=`.
        name: String,
        /// The part after it, which may be empty.
        value: String,
    },
    /// A file that the player picked after [`Reply::pick_file`].
    File {
        /// Its name, without a folder.
        name: String,
        /// Its contents.
        bytes: Vec<u8>,
    },
    /// A file that [`Reply::keep_file`] stored on an earlier visit.
    KeptFile {
        /// The name that it was kept under.
        name: String,
        /// Its contents.
        bytes: Vec<u8>,
    },
    /// What the player entered after [`Reply::ask_for_text`].
    Text {
        /// The id that it was asked for under.
        id: String,
        /// The text, trimmed and never empty.
        text: String,
    },
    /// Another tab has stored this progress. Unless the game would then save just that, the record
    /// goes on to [`Game::load`], so only a game that needs more has to answer.
    SavedElsewhere(Record),
    /// The id of the game that this player played last. Sent at the start, to a game with no hub.
    LastPlayed(String),
    /// The ids of all that a carer has hidden from this player. Sent to a game with no hub: at the
    /// start if there are any, and whenever they change.
    Hidden(Vec<String>),
    /// The game's [phrases](About::words) in the player's language, to use from now on. Sent at the
    /// start, unless that is the language that it has already, and whenever it changes.
    Language(Catalogue),
    /// The player chose Exit Game. Sent only after [`About::handles_exit`], or when a
    /// [guest](Screen::guest) is to be closed.
    Exit,
    /// The player chose Reset Progress, and confirmed it. Sent only to a game that saves.
    ResetProgress,
}

impl Action {
    /// What was chosen, as the game's own [`Choice`]. That is also the tool or building of an
    /// [`At`](Self::At), the aim or charge that was taken, and what a [`Text`](Self::Text) was asked
    /// for under. A hotspot can be hovered over as well as used, so ask its [`Target::choice`].
    pub fn choice<C: Choice>(&self) -> Option<C> {
        match self {
            Self::Choose(id)
            | Self::At { id, .. }
            | Self::Aimed { id, .. }
            | Self::Charged { id, .. }
            | Self::Text { id, .. } => C::from_id(id),
            _ => None,
        }
    }

    /// The id of what was chosen; empty for any other kind of action.
    pub fn id(&self) -> &str {
        match self {
            Self::Choose(id) => id,
            _ => "",
        }
    }
}

/// How the on-screen controls are arranged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum TouchLayout {
    /// The cross bottom right, and the screen's commands stacked bottom left.
    #[default]
    OneThumb,
    /// The cross bottom left, and A and B bottom right.
    Handheld,
}

/// Facts that hold for a whole game.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct About {
    pub(crate) id: String,
    /// Whether the author chose the id.
    pub(crate) has_id: bool,
    pub(crate) location: Option<String>,
    pub(crate) title: String,
    pub(crate) words: Option<Catalogue>,
    pub(crate) language: Option<String>,
    pub(crate) hub: Option<String>,
    pub(crate) touch_layout: Option<TouchLayout>,
    pub(crate) handheld: bool,
    pub(crate) mechanics: Vec<Mechanic>,
    pub(crate) tab_is_start: bool,
    pub(crate) saves: bool,
    pub(crate) stores: bool,
    pub(crate) handles_exit: bool,
    pub(crate) leaves_frame: bool,
    pub(crate) default_scheme: Option<Scheme>,
    pub(crate) header: bool,
    pub(crate) footer: bool,
    pub(crate) pad: bool,
}

impl About {
    /// `id` names the game's saved progress, so it must never change.
    pub fn new(id: impl Into<String>, title: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            has_id: true,
            location: None,
            title: title.into(),
            words: None,
            language: None,
            hub: None,
            touch_layout: None,
            handheld: false,
            mechanics: Vec::new(),
            tab_is_start: false,
            saves: false,
            stores: true,
            handles_exit: false,
            leaves_frame: true,
            default_scheme: None,
            header: true,
            footer: true,
            pad: true,
        }
    }

    pub(crate) fn without_id(title: &str) -> Self {
        Self { has_id: false, ..Self::new("game", title) }
    }

    /// The game's phrases, which come back translated in an [`Action::Language`]. The phrase `title`,
    /// if they have one, is the game's title.
    pub fn words(self, words: &Catalogue) -> Self {
        Self { words: Some(words.clone()), ..self }
    }

    /// The language tag of a game that has plain strings and no [`words`](Self::words), so that a voice
    /// of that language speaks them. Otherwise they are taken to be English.
    pub fn language(self, language: &str) -> Self {
        Self { language: crate::words::tags::tidied(language), ..self }
    }

    /// Offers Exit Game, which leads to this address.
    pub fn hub(mut self, address: impl Into<String>) -> Self {
        self.hub = Some(address.into());
        self
    }

    /// Arranges the on-screen controls this way, unless the player chose another.
    pub fn touch_layout(mut self, layout: TouchLayout) -> Self {
        self.touch_layout = Some(layout);
        self
    }

    /// Gives the game a handheld's manner: its touch layout, and a swaying ▶ on the highlight.
    pub fn handheld(self) -> Self {
        Self {
            handheld: true,
            touch_layout: self.touch_layout.or(Some(TouchLayout::Handheld)),
            ..self
        }
    }

    /// Lists a mechanic's settings on every screen, and offers a switch player its forms before
    /// their first round. Otherwise both wait until a screen has the mechanic.
    pub fn mechanic(mut self, mechanic: Mechanic) -> Self {
        if !self.mechanics.contains(&mechanic) {
            self.mechanics.push(mechanic);
        }
        self
    }

    /// Makes Tab a Start button. Shift+Tab still leaves the game.
    pub fn tab_is_start(mut self) -> Self {
        self.tab_is_start = true;
        self
    }

    /// Offers Reset Progress. A [`Session`](crate::host::Session) sets this for a game that saves.
    pub fn saves(mut self) -> Self {
        self.saves = true;
        self
    }

    /// Offers Exit Game, which comes to the game as [`Action::Exit`].
    pub fn handles_exit(self) -> Self {
        Self { handles_exit: true, ..self }
    }

    /// Leaves out the first-run page: a player with no profile starts with this scheme.
    pub fn default_scheme(self, scheme: Scheme) -> Self {
        Self { default_scheme: Some(scheme), ..self }
    }

    /// Leaves out the title, the status line and the header's buttons. Pause stays.
    pub fn without_header(self) -> Self {
        Self { header: false, ..self }
    }

    /// Leaves out the mode, the highlight's name and the legend.
    pub fn without_footer(self) -> Self {
        Self { footer: false, ..self }
    }

    /// Leaves out the on-screen pad, unless the player asks for it always.
    pub fn without_pad(self) -> Self {
        Self { pad: false, ..self }
    }

    /// Leaves out the Exit Game that a game with no [`hub`](Self::hub) offers inside a frame, for a
    /// page around it that would not answer.
    pub fn without_exit(self) -> Self {
        Self { leaves_frame: false, ..self }
    }

    /// Reads and stores nothing, not even the profile.
    pub fn without_storage(self) -> Self {
        Self { stores: false, ..self }
    }

    /// The game's id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// For hosts: says where the game is run from, which tells apart games that set no id.
    pub fn located_at(self, location: impl Into<String>) -> Self {
        Self { location: Some(location.into()), ..self }
    }

    /// For hosts: what the game's progress and files are stored under. If this is not the
    /// [`id`](Self::id), the game also takes up what is stored under that.
    pub fn save_id(&self) -> String {
        match &self.location {
            Some(location) if !self.has_id => format!("{}({location})", self.id),
            _ => self.id.clone(),
        }
    }
}
