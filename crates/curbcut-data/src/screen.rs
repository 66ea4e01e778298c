//! What is on the screen.

use crate::item::AnyCommand;
use crate::macros::{set, turn_on};
use crate::map::AnyMap;
use crate::readable;
use crate::values::Words;
use curbcut::hotspots::Hotspots;
use curbcut::map::Spot;
use curbcut::mechanics::{Aim, Charge, Steering};
use curbcut::{Board, Button, Device, Dialogue, Item, Screen, Tally};

readable! {
    /// A world of square cells, which the game draws and the host fits to the window.
    Board: Board = |reader| {
        columns: u32,
        rows: u32,
        /// Keeps this cell in view when the board is too large for its frame.
        follow: Option<Spot>,
        /// Shows only about this many cells across, and pans.
        span: Option<u32>,
    } {
        let mut board = Board::new(columns, rows);
        set!(board: span);
        follow.map_or(board, |spot| board.follow(spot.x, spot.y))
    }
}

struct Grid(usize, usize);

readable! {
    /// The size of a page of a grid.
    Grid: Grid = |reader| { columns: usize, rows: usize, } { Grid(columns, rows) }
}

struct Link(String, String);

readable! {
    /// A parameter of the page's address.
    Link: Link = |reader| { name: String, value: Words, } { Link(name, value.0) }
}

struct Ignored(Button, String);

readable! {
    /// A button that does nothing here. Pressing it speaks the reason.
    Ignored: Ignored = |reader| { button: Button, reason: String, } { Ignored(button, reason) }
}

struct PassingMessage(String, String);

readable! {
    /// A passing message. A touch anywhere chooses its id, for the game to take it away.
    PassingMessage: PassingMessage = |reader| { id: String, text: String, } { PassingMessage(id, text) }
}

readable! {
    /// What is on the screen, and what can be done there.
    Screen: Screen = |reader| {
        /// A new id is a change of screen: its title is spoken, and its own focus is restored.
        id: String,
        /// Shown, and spoken on arrival.
        title: String,
        /// Words that are shown, and spoken on arrival. Say what to do next.
        text: Option<String>,
        /// A line for the top bar, such as the score. It is spoken only when asked for.
        status: Option<Words>,
        /// What "Where am I" adds for a player who cannot see the game's world.
        whereabouts: Option<String>,
        /// The rules, for the top of Help. The engine adds the controls.
        help: Option<String>,
        /// Things to choose. A long list is paged and grouped by the engine.
        items: Vec<Item>,
        /// Things that can be done here, whatever is highlighted.
        commands: Vec<AnyCommand>,
        /// The game's own options, for Settings.
        options: Vec<Item>,
        /// Makes this the title screen, which offers Help, Settings and Exit in place of Pause.
        title_screen: bool,
        /// Shows this over the game's world, with the rest out of reach.
        dialog: bool,
        /// Marks a passing screen, such as a fade, on which Start opens no menu.
        transition: bool,
        /// Makes this a handheld's title screen. A, Start or a touch anywhere chooses this id.
        press_start: Option<String>,
        /// Makes this a heads-up display, for while the player only watches.
        heads_up: bool,
        /// A passing message on a heads-up display.
        cue: Option<PassingMessage>,
        /// Things move by themselves here, so time runs for a switch player too, and a reload comes
        /// back paused.
        in_motion: bool,
        /// Has the action "tick" come every so many milliseconds.
        tick: Option<u32>,
        /// Leaves all the room to the game's world, on a screen with neither a board nor items.
        without_panel: bool,
        /// Lays the items out in a grid.
        grid: Option<Grid>,
        /// Keeps the first item out of the groups that a long list is scanned by.
        pin_first: bool,
        /// The items are made afresh each turn, the likeliest first.
        ranked: bool,
        /// Scans the placed items in the order given, and not by where they are.
        in_order: bool,
        /// Lets a pointer be dragged across the placed items, which gives the action "dragged".
        brush: bool,
        /// Puts the highlight on this item at first.
        start_at: Option<String>,
        /// Kept in the address, so that a reload comes back here through the action "link".
        link: Option<Link>,
        /// Offers Read Instead, a link to this address.
        plain_version: Option<String>,
        /// Buttons that do nothing here.
        ignore: Vec<Ignored>,
        /// Stops held directions from repeating.
        no_repeat: bool,
        /// Stops them from repeating on these devices.
        no_repeat_on: Vec<Device>,
        /// Overrides whether the whole screen is its A button.
        tap_only: Option<bool>,
        /// A board, in whose cells the items' bounds are measured.
        board: Option<Board>,
        /// A tile map, with a cursor and the commands to explore it.
        map: Option<AnyMap>,
        /// Things to use and look at in a drawn scene.
        scene: Option<Hotspots>,
        /// Lines of story. The screen's items are the answers that come with the last line.
        dialogue: Option<Dialogue>,
        /// Has the player pick an angle.
        aim: Option<Aim>,
        /// Has the player pick a power.
        charge: Option<Charge>,
        /// Has the player steer.
        steering: Option<Steering>,
        /// Counts a score up.
        tally: Option<Tally>,
    } {
        let fields = [
            map.is_some(), scene.is_some(), dialogue.is_some(), aim.is_some(), charge.is_some(),
            steering.is_some(), tally.is_some(),
        ];
        if fields.iter().filter(|&&is_given| is_given).count() > 1 {
            reader.fail(
                "has more than one of map, scene, dialogue, aim, charge, steering and tally; \
                 give each a screen of its own",
            );
        }
        let mut screen = Screen::new(id, title).items(items);
        screen = commands.into_iter().fold(screen, |screen, it| screen.command(it.0));
        screen = options.into_iter().fold(screen, Screen::option);
        screen = ignore.into_iter().fold(screen, |screen, it| screen.ignore(it.0, it.1));
        screen = no_repeat_on.into_iter().fold(screen, Screen::no_repeat_on);
        turn_on!(screen: title_screen, dialog, transition, heads_up, in_motion, without_panel);
        turn_on!(screen: pin_first, ranked, in_order, brush, no_repeat);
        let (hotspots, map) = (scene, map.and_then(|map| map.0));
        set!(screen: text, status, whereabouts, help, press_start, tick, start_at, plain_version);
        set!(screen: tap_only, board, map, hotspots, dialogue, aim, charge, steering, tally);
        if let Some(PassingMessage(id, text)) = cue {
            screen = screen.cue(id, text);
        }
        if let Some(Grid(columns, rows)) = grid {
            screen = screen.grid(columns, rows);
        }
        if let Some(Link(name, value)) = link {
            screen = screen.link(name, value);
        }
        screen
    }
}
