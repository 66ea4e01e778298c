//! The description that a game gives of its screen.

mod board;
mod command;
mod dialogue;
mod item;
mod tally;
mod validate;
mod widget;

pub use board::{Board, Placement, Rect};
pub(crate) use command::Role;
pub use command::{Command, Rank};
pub use dialogue::Dialogue;
pub use item::{Icon, Item, Sample};
pub use tally::Tally;
pub use validate::ScreenError;
pub(crate) use validate::{check_item, check_length};
pub(crate) use widget::{Guest, Widget};

use crate::hotspots::Hotspots;
use crate::map::Map;
use crate::mechanics::{Aim, Charge, Steering};
use crate::protocol::{Amount, Hint, Line};
use crate::{Button, Device};
use std::sync::Arc;

/// Of a screen that is said to be several of these, the later one here counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    #[default]
    Play,
    Title,
    Transition,
    Dialog,
    /// One of the engine's own dialogs.
    Shell,
}

/// What is on the screen, and what can be done there. It is plain data.
///
/// Its methods can be called in any order, except that items and commands are listed in the order
/// that they are added. It may have one widget: a [`map`](Self::map), [`hotspots`](Self::hotspots),
/// a [`dialogue`](Self::dialogue), an [`aim`](Self::aim), a [`charge`](Self::charge),
/// [`steering`](Self::steering), a [`tally`](Self::tally), a [`brush`](Self::brush) or a
/// [`guest`](Self::guest).
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Screen {
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) kind: Kind,
    pub(crate) text: String,
    pub(crate) status: String,
    pub(crate) whereabouts: String,
    pub(crate) help: String,
    pub(crate) items: Vec<Item>,
    pub(crate) commands: Vec<Command>,
    pub(crate) options: Vec<Item>,
    pub(crate) games: Option<Vec<Item>>,
    pub(crate) board: Option<Board>,
    pub(crate) widget: Option<Widget>,
    /// A mistake that was found while it was being built.
    pub(crate) mistake: Option<String>,
    /// What is shown in place of words that are meant for the ear: a dialog's title, or another
    /// screen's caption on arrival.
    pub(crate) shown: Option<String>,
    /// These are set by the widget.
    pub(crate) stock: Vec<Amount>,
    pub(crate) is_pointed_at: bool,
    /// What a mouse or a finger can do on the world.
    pub(crate) gestures: Vec<Hint>,
    /// What the step and select switches do, where they work the widget and scan nothing.
    pub(crate) driven: Option<[String; 2]>,
    /// Shown under the text, and not spoken with it.
    pub(crate) figures: String,
    pub(crate) is_scene: bool,
    pub(crate) is_busy: bool,
    pub(crate) shows_marks: bool,
    pub(crate) line: Option<Line>,
    pub(crate) no_panel: bool,
    pub(crate) is_heads_up: bool,
    pub(crate) plain_version: Option<String>,
    pub(crate) tick: Option<u32>,
    pub(crate) grid: Option<(usize, usize)>,
    pub(crate) is_first_pinned: bool,
    pub(crate) ranked: bool,
    pub(crate) in_order: bool,
    pub(crate) in_motion: bool,
    pub(crate) start: Option<String>,
    pub(crate) link: Option<(String, String)>,
    pub(crate) ignored: Vec<(Button, String)>,
    /// `None` stands for every device.
    pub(crate) no_repeat: Vec<Option<Device>>,
    pub(crate) tap_only: Option<bool>,
}

impl Screen {
    /// A new `id` is a change of screen: its title is spoken, and held buttons are let go.
    /// Each id remembers its own focus.
    pub fn new(id: impl Into<String>, title: impl Into<String>) -> Self {
        Self { id: id.into(), title: title.into(), ..Self::default() }
    }

    /// For bindings: stands for a screen that could not be read. The engine refuses it for this
    /// reason, as it does any screen with a mistake.
    #[doc(hidden)]
    pub fn unreadable(id: impl Into<String>, reason: impl Into<String>) -> Self {
        Self { mistake: Some(reason.into()), ..Self::new(id, "") }
    }

    /// Adds something to choose.
    pub fn item(mut self, item: Item) -> Self {
        self.items.push(item);
        self
    }

    /// Adds several things to choose. A long list is paged and grouped by the engine.
    pub fn items(mut self, items: impl IntoIterator<Item = Item>) -> Self {
        self.items.extend(items);
        self
    }

    /// Adds something that can be done here, whatever is highlighted.
    pub fn command(mut self, command: Command) -> Self {
        self.commands.push(command);
        self
    }

    /// Adds one of the game's own options to Settings.
    pub fn option(mut self, option: Item) -> Self {
        self.options.push(option);
        self
    }

    /// Words that are shown, and spoken on arrival. Say what to do next.
    pub fn text(mut self, text: impl Into<String>) -> Self {
        self.text = text.into();
        self
    }

    /// A line for the top bar, such as the score. It is spoken only when asked for.
    pub fn status(mut self, status: impl Into<String>) -> Self {
        self.status = status.into();
        self
    }

    /// What "Where am I" adds for a player who cannot see the game's world.
    pub fn whereabouts(mut self, text: impl Into<String>) -> Self {
        self.whereabouts = text.into();
        self
    }

    /// The rules, for the top of Help. The engine adds the controls.
    pub fn help(mut self, text: impl Into<String>) -> Self {
        self.help = text.into();
        self
    }

    /// Makes this the game's title screen, which offers Help, Settings and Exit in place of Pause.
    pub fn title_screen(mut self) -> Self {
        self.kind = self.kind.max(Kind::Title);
        self
    }

    /// Makes this a handheld's title screen, with no cursor and a blinking "Press Start". A, Start
    /// or a touch anywhere chooses `id`.
    pub fn press_start(mut self, id: impl Into<String>) -> Self {
        let start = Command { role: Role::Start, ..Command::new(id, "").icon(Icon::Play) };
        self.tap_only.get_or_insert(true);
        self.title_screen().command(start.button(Button::A))
    }

    /// Makes this a heads-up display, for while the player only watches. It is
    /// [`in_motion`](Self::in_motion), A does nothing, and B and Start pause. Back and Undo give up
    /// B, and stay in the pause menu.
    pub fn heads_up(mut self) -> Self {
        self.is_heads_up = true;
        self.in_motion().without_panel()
    }

    /// Shows a passing message on a [heads-up display](Self::heads_up). A touch anywhere chooses
    /// `id`, for the game to take it away. Say it too, in the reply that brings it.
    pub fn cue(self, id: impl Into<String>, text: impl Into<String>) -> Self {
        self.command(Command { role: Role::Cue, ..Command::new(id, text).rank(Rank::Occasional) })
    }

    /// Shows this over the game's world, with the rest of the page out of reach.
    pub fn dialog(mut self) -> Self {
        self.kind = self.kind.max(Kind::Dialog);
        self
    }

    /// Marks a passing screen, such as a fade, on which Start opens no menu.
    pub fn transition(mut self) -> Self {
        self.kind = self.kind.max(Kind::Transition);
        self
    }

    /// Says that things move by themselves here, so that a reload comes back paused.
    pub fn in_motion(mut self) -> Self {
        self.in_motion = true;
        self
    }

    /// Leaves all the room to the game's world, on a screen that has neither a board nor items.
    /// Its title and text are still spoken.
    pub fn without_panel(mut self) -> Self {
        self.no_panel = true;
        self
    }

    /// Shows a board, in whose cells the items' bounds are measured.
    pub fn board(mut self, board: Board) -> Self {
        self.board = Some(board);
        self
    }

    /// Shows a tile map, with a cursor and the commands to explore it. A shortcut that the screen
    /// has for something else stays the screen's.
    pub fn map(self, map: Map) -> Self {
        self.with_widget(Widget::Map(Arc::new(map)))
    }

    /// Lays hotspots over the game's world. The screen's id names the shot: while it lasts, their
    /// order stays as it was first seen, from left to right.
    pub fn hotspots(self, hotspots: Hotspots) -> Self {
        self.with_widget(Widget::Scene(Arc::new(hotspots)))
    }

    /// Shows lines of story over the game's world. The screen's items, if it has any, are the
    /// answers that come with the last line. A reload comes back to the same line.
    pub fn dialogue(self, dialogue: Dialogue) -> Self {
        self.with_widget(Widget::Dialogue(Arc::new(dialogue)))
    }

    /// Has the player pick an angle.
    pub fn aim(self, aim: Aim) -> Self {
        self.with_widget(Widget::Gauge(Arc::new(aim.0)))
    }

    /// Has the player pick a power.
    pub fn charge(self, charge: Charge) -> Self {
        self.with_widget(Widget::Gauge(Arc::new(charge.0)))
    }

    /// Has the player steer. The screen is then [`in_motion`](Self::in_motion).
    pub fn steering(self, steering: Steering) -> Self {
        self.with_widget(Widget::Steering(Arc::new(steering)))
    }

    /// Counts a score up. A carries the count on and B jumps to its end; the screen's items come then.
    pub fn tally(self, tally: Tally) -> Self {
        self.with_widget(Widget::Tally(Arc::new(tally)))
    }

    /// Lets a mouse or a finger be dragged across the [placed](Item::at) items, as in painting. The
    /// game gets [`Action::Dragged`](crate::Action::Dragged), which must do nothing that choosing
    /// them one by one could not. Items that are locked or ask a question are passed over.
    pub fn brush(self) -> Self {
        self.with_widget(Widget::Brush)
    }

    /// For a hub: shows the game at this address in a frame, and passes the player's switches on to
    /// it as Space and Enter. [`Action::Exit`](crate::Action::Exit) asks for the screen to be left,
    /// and the list before it then comes back on the item `game:ID`. `id` is also stored as the game
    /// played last.
    pub fn guest(self, id: impl Into<String>, address: impl Into<String>) -> Self {
        self.with_widget(Widget::Guest(Guest { id: id.into(), address: address.into() }))
    }

    /// For a hub: all its games, hidden or not, for a carer to show or hide from this screen. Each
    /// has the id `game:ID`, by which that game knows not to open. A title screen then has For Carers.
    pub fn games(mut self, games: impl IntoIterator<Item = Item>) -> Self {
        self.games = Some(games.into_iter().collect());
        self
    }

    /// Offers Read Instead, a link to this address, where the same story is told as plain text. It
    /// is offered at once if the game's world cannot be drawn.
    pub fn plain_version(mut self, address: impl Into<String>) -> Self {
        self.plain_version = Some(address.into());
        self
    }

    /// Has [`Action::Tick`](crate::Action::Tick) come every so many milliseconds. Time stands still
    /// behind the shell and out of sight. Unless the screen is [`in_motion`](Self::in_motion), it
    /// also stands still while a switch player has something to choose.
    pub fn tick(mut self, millis: u32) -> Self {
        self.tick = Some(millis.max(1));
        self
    }

    /// Keeps the first item out of the groups that a long list is scanned by, so that it is always
    /// one press away.
    pub fn pin_first(mut self) -> Self {
        self.is_first_pinned = true;
        self
    }

    /// Lays the items out in a grid, with this many columns and rows on a page. A small window may
    /// have fewer. A grid that is all on one page keeps its columns for as long as they can be tapped.
    pub fn grid(mut self, columns: usize, rows: usize) -> Self {
        self.grid = Some((columns, rows));
        self
    }

    /// Says that the items are made afresh each turn, the likeliest first. Their order is kept,
    /// only the unlikely ones are grouped, and Undo comes early.
    pub fn ranked(mut self) -> Self {
        self.ranked = true;
        self
    }

    /// Scans the placed items in the order given, and not by where they are.
    pub fn in_order(mut self) -> Self {
        self.in_order = true;
        self
    }

    /// Puts the highlight on this item at first.
    pub fn start_at(mut self, id: impl Into<String>) -> Self {
        self.start = Some(id.into());
        self
    }

    /// Keeps `name=value` in the address, so that a reload or a bookmark comes back here through
    /// [`Action::Link`](crate::Action::Link).
    pub fn link(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.link = Some((name.into(), value.into()));
        self
    }

    /// Declares that a button does nothing here. Pressing it speaks the reason.
    pub fn ignore(mut self, button: impl Into<Button>, reason: impl Into<String>) -> Self {
        self.ignored.push((button.into(), reason.into()));
        self
    }

    /// Stops held directions from repeating.
    pub fn no_repeat(mut self) -> Self {
        self.no_repeat.push(None);
        self
    }

    /// Stops held directions from repeating on one kind of device.
    pub fn no_repeat_on(mut self, device: Device) -> Self {
        self.no_repeat.push(Some(device));
        self
    }

    /// Overrides whether the whole screen is its A button, which is so when it needs no directions.
    pub fn tap_only(mut self, tap_only: bool) -> Self {
        self.tap_only = Some(tap_only);
        self
    }

    fn with_widget(mut self, widget: Widget) -> Self {
        if let Some(first) = &self.widget {
            let (first, second) = (first.name(), widget.name());
            self.mistake = Some(format!(
                "it has {first} and then {second}, but a screen has room for one widget; \
                 give each a screen of its own"
            ));
        }
        self.widget = Some(widget);
        self
    }

    /// Where the world's top left lies in a frame of this size, and how wide and high its unit is.
    pub(crate) fn world_in(&self, (width, height): (f32, f32)) -> (f32, f32, f32, f32) {
        let placement = self.board.map(|board| board.place(width, height, None, None));
        placement.map_or((0.0, 0.0, width, height), |it| (it.x, it.y, it.tile, it.tile))
    }

    pub(crate) fn has_guest(&self) -> bool {
        matches!(self.widget, Some(Widget::Guest(_)))
    }

    pub(crate) fn titled(mut self, title: String) -> Self {
        self.title = title;
        self
    }

    /// Puts a widget's commands first, on the buttons that they ask for.
    pub(crate) fn lead_with(&mut self, own: Vec<Command>) {
        for command in &mut self.commands {
            command.button.take_if(|button| own.iter().any(|own| own.button == Some(*button)));
        }
        self.commands.splice(..0, own);
    }

    pub(crate) fn command_on(&self, button: Button) -> Option<&Command> {
        self.commands.iter().find(|command| command.button == Some(button))
    }

    pub(crate) fn command_as(&self, role: Role) -> Option<&Command> {
        self.commands.iter().find(|command| command.role == role)
    }

    /// The command that leaves the mode that its widget is in, if it is in one.
    pub(crate) fn way_out_of_mode(&self) -> Option<&Command> {
        self.command_as(Role::Back).filter(|command| command.item.op.is_some())
    }

    pub(crate) fn is_dialog(&self) -> bool {
        matches!(self.kind, Kind::Dialog | Kind::Shell)
    }

    /// Whether commands have taken the directions from the cursor.
    pub(crate) fn is_steered(&self) -> bool {
        self.commands.iter().any(|command| command.button.is_some_and(Button::is_direction))
    }

    /// Whether there is nothing to choose between: at most A to go on, as in a dialogue.
    pub(crate) fn is_listless(&self) -> bool {
        let needs_no_list = |command: &Command| {
            command.button.is_some_and(|button| !button.is_direction())
                || command.rank != Rank::Frequent && command.button.is_none()
        };
        let has_no_items = self.kind != Kind::Title && !self.is_scene && self.items.is_empty();
        self.driven.is_some() || has_no_items && self.commands.iter().all(needs_no_list)
    }

    /// Whether things go on here with nothing for A to do, so that a switch can only mean "wait".
    pub(crate) fn is_watched(&self) -> bool {
        self.in_motion && self.command_on(Button::A).is_none()
    }

    /// Whether a direct player has a cursor here.
    pub(crate) fn has_cursor(&self) -> bool {
        let a_is_all_there_is = self.items.is_empty() && self.command_on(Button::A).is_some();
        !self.is_steered() && !self.is_listless() && !a_is_all_there_is
    }

    pub(crate) fn repeats_on(&self, device: Device) -> bool {
        // A thumb cannot feel the on-screen pad, and on a board every move counts.
        let one_tap_one_move = device == Device::Touch && self.board.is_some_and(Board::is_whole);
        !one_tap_one_move && !self.no_repeat.iter().any(|off| off.is_none_or(|off| off == device))
    }
}
