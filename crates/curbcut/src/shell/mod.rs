//! The engine's own menus. Each is an ordinary [`Screen`], whose items say what they do.

mod carers;
mod controls;
mod first_run;
mod guards;
mod legend;
mod pause;
mod settings;
mod typing;

pub(crate) use carers::Care;
pub(crate) use first_run::{ONE_SWITCH, TWO_SWITCHES, Timing};
pub(crate) use legend::Meaning;
pub(crate) use pause::as_item;
pub(crate) use settings::Section;
pub(crate) use typing::{Edit, Purpose, TYPING, Typing};

use crate::engine::{Briefed, Cueing, Deed, Motion, Move, Scene};
use crate::explorer::{Errand, Explorer, MapPage};
use crate::host::Surroundings;
use crate::narrator::Voices;
use crate::profile::settings::{MUTED, Setting};
use crate::profile::{Players, Profile, Route, Scheme, Target};
use crate::{About, Catalogue, Command, Direction, Icon, Item, Rank, Record, Screen};

/// A function and its argument. Only the games that can come to it link it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Linked<F> {
    pub function: F,
    pub argument: u32,
}

/// Functions have no sure identity. Whatever holds one has an id that tells them apart.
impl<F> PartialEq for Linked<F> {
    fn eq(&self, other: &Self) -> bool {
        self.argument == other.argument
    }
}

/// One of the shell's screens.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Page {
    Pause,
    Actions,
    Help,
    /// Continue or Pause, for a switch player on a screen that has no list.
    CheckIn,
    /// The question that comes before this item.
    Guard(Box<Item>),
    /// Undo or Keep, for the change that this describes.
    Trial(String),
    Settings,
    More,
    Section(Section),
    Values(&'static Setting),
    MoreSpeeds,
    Keys,
    /// Waits for the key or button to give to this target.
    Listen(Target),
    FirstRun,
    Timing(Timing),
    /// The scan speed that Find my speed arrived at.
    Proposal(u32),
    Typing(Box<Typing>),
    Backup,
    Players,
    Carers,
    /// What a carer can hide.
    Shown,
    Map(MapPage),
    /// One that a field made, and that does not change while it is open.
    Made(Screen),
    NoPicture,
}

/// What selecting one of the engine's own items does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Op {
    /// Closes the shell, and gives the game this id.
    Game(String),
    /// Gives the game this id, with Settings still open.
    GameOption(String),
    /// Closes the shell, and does something on the map.
    Explore(Errand),
    Scene(Deed),
    Dialogue(Cueing),
    Mechanic(Move),
    /// Leaves for this address.
    Visit(String),
    ResetProgress,
    Open(Page),
    /// Closes the top page and opens this one in its place.
    Replace(Page),
    Back,
    /// Closes every page.
    Resume,
    /// Closes a guard, and does what it guarded.
    Proceed(Box<Op>),
    /// Closes any list of values, and changes a setting.
    Set(&'static Setting, u32),
    NextScheme,
    Slower,
    NextVoice,
    ResetKeys,
    Keep,
    /// Answers the first-run page.
    Start(Scheme, Option<Route>),
    Edit(Edit),
    Care(Care),
    Export,
    Import,
    Restore(Record),
    Exit,
    Fullscreen,
    Repeat,
    Where,
    /// Says the item's own words again.
    Restate,
    Turn(Direction),
    Enter,
    Leave,
    Blank,
}

/// All that the shell's screens are made from.
#[derive(Clone, Debug)]
pub(crate) struct Context {
    pub about: About,
    pub words: Catalogue,
    pub profile: Profile,
    pub surroundings: Surroundings,
    pub voices: Voices,
    pub players: Players,
    /// The game's own screen, with whatever its field adds.
    pub screen: Screen,
    /// That screen as the game gave it, if it has a field.
    pub bare: Option<Screen>,
    pub explorer: Option<Box<Explorer>>,
    pub scene: Option<Box<Scene>>,
    /// How far the screen's field has got, such as a dialogue's line. A reload comes back to it.
    pub bookmark: usize,
    /// That line is still appearing.
    pub is_typing: bool,
    /// How much of a tally's row has been counted.
    pub count_step: u8,
    pub motion: Motion,
    pub briefed: Briefed,
}

impl Context {
    pub fn page(&self, page: &Page) -> Screen {
        let mut screen = match page {
            Page::Pause => self.pause(),
            Page::Actions => self.actions(),
            Page::Help => self.help(),
            Page::CheckIn => self.check_in(),
            Page::Guard(item) => self.guard(item),
            Page::Trial(change) => self.trial(change),
            Page::Settings => self.settings(),
            Page::More => self.more(),
            Page::Section(section) => self.section(*section),
            Page::Values(setting) => self.values(setting),
            Page::MoreSpeeds => self.more_speeds(),
            Page::Keys => self.keys(),
            Page::Listen(target) => self.listen(target),
            Page::FirstRun => self.first_run(),
            Page::Timing(timing) => self.timing(timing),
            Page::Proposal(speed) => self.proposal(*speed),
            Page::Typing(typing) => return self.typing(typing),
            Page::Backup => self.backup(),
            Page::Players => self.players(),
            Page::Carers => self.carers(),
            Page::Shown => self.shown(),
            Page::Made(screen) => screen.clone(),
            Page::NoPicture => self.no_picture(),
            Page::Map(page) => match &self.explorer {
                Some(explorer) => (page.function)(explorer, self, page.argument),
                None => self.pause(),
            },
        };
        screen.items.retain(|item| !self.is_hidden(item));
        screen
    }

    /// Whether the player wants less motion.
    pub fn is_still(&self) -> bool {
        self.profile.appearance.look().reduced_motion.unwrap_or(self.surroundings.reduced_motion)
    }

    /// A screen whose title is the phrase with this key.
    pub fn dialog(&self, key: &str) -> Screen {
        Screen::new(format!("curbcut:{key}"), self.words.get(key)).of_shell()
    }

    /// A dialog that ends with Back.
    pub fn submenu(&self, key: &str) -> Screen {
        let item = self.item("back", Op::Back).icon(Icon::Back);
        self.dialog(key).command(Command { item, ..Command::default() })
    }

    pub fn item(&self, key: &str, op: Op) -> Item {
        own_item(key, op, &self.words)
    }

    /// The commands that every screen has, though only the pause and Actions menus show them.
    pub fn standing_commands(&self) -> Vec<Command> {
        let command = |item: Item, key: &str| {
            Command { item, rank: Rank::Rare, ..Command::default() }.key(key)
        };
        let mut commands = vec![
            command(self.item("repeat", Op::Repeat).icon(Icon::Speech), "."),
            command(self.item("where", Op::Where).icon(Icon::Help), "?"),
        ];
        commands.extend(self.fullscreen_item().map(|item| command(item, "f")));
        commands.push(command(self.mute_item(), "m"));
        commands
    }

    pub fn settings_item(&self) -> Item {
        let item = fixed_item("settings", Icon::Settings, Op::Open(Page::Settings), &self.words);
        if self.profile.settings_locked { item.locked(self.words.get("lock.reason")) } else { item }
    }

    pub fn game_handles_exit(&self) -> bool {
        self.about.handles_exit || self.screen.has_guest
    }

    pub fn exit_item(&self) -> Option<Item> {
        if self.surroundings.is_desktop() {
            return Some(fixed_item("exit", Icon::Exit, Op::Exit, &self.words).one_way_door());
        }
        let leads_somewhere = self.about.hub.is_some()
            || self.game_handles_exit()
            || self.surroundings.framed && self.about.leaves_frame;
        leads_somewhere.then(|| fixed_item("exit", Icon::Exit, Op::Exit, &self.words))
    }

    fn fullscreen_item(&self) -> Option<Item> {
        Some(
            self.item("fullscreen", Op::Fullscreen)
                .icon(Icon::Fullscreen)
                .toggle(self.surroundings.fullscreen?),
        )
    }

    fn mute_item(&self) -> Item {
        let muted = self.profile.muted;
        self.item("mute", Op::Set(MUTED, (!muted).into())).icon(Icon::Sound).toggle(muted)
    }
}

/// An item labelled by the phrase with this key, under an id that no game can have.
pub(crate) fn own_item(key: &str, op: Op, words: &Catalogue) -> Item {
    Item::new(format!("curbcut:{key}"), words.get(key)).does(op)
}

/// An item whose id outside programs rely on.
fn fixed_item(id: &str, icon: Icon, op: Op, words: &Catalogue) -> Item {
    Item::new(id, words.get(id)).icon(icon).does(op)
}

pub(crate) fn pause_item(words: &Catalogue) -> Item {
    fixed_item("pause", Icon::Pause, Op::Open(Page::Pause), words)
}

pub(crate) fn help_item(words: &Catalogue) -> Item {
    fixed_item("help", Icon::Help, Op::Open(Page::Help), words)
}

pub(crate) fn read_item(address: &str, words: &Catalogue) -> Item {
    own_item("read", Op::Visit(address.into()), words).icon(Icon::List)
}

/// A scan step on which nothing is highlighted.
pub(crate) fn blank(name: &str) -> Item {
    Item::new(format!("curbcut:blank:{name}"), "").does(Op::Blank)
}
