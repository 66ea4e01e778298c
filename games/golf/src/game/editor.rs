//! The editor: pick a tool, then pick squares or drag across them. Every change is saved as it is made.

use super::tools::{TOOLS, Tool};
use super::{Golf, MARGIN, Move, Place, board};
use crate::{COLUMNS, Hole, Layout, ROWS, Square, caddie, picture, tunes};
use curbcut::{Command, Cue, Icon, Item, Rank, Rect, Reply, Screen};
use std::sync::Arc;

pub(super) const HELP: &str = "Choose a tool, then choose each square to put it on. Choose a slope \
    or a bank again to turn it. Par is worked out for you, and every change is saved.";
const MOST_UNDOS: usize = 50;

#[derive(Clone, Debug)]
pub(super) struct Editor {
    pub tool: Tool,
    /// The hole before each change, the latest last.
    pub earlier: Vec<Arc<Hole>>,
    /// The drag under way has changed the hole, so its further changes share that step of Undo.
    pub has_painted: bool,
}

impl Default for Editor {
    fn default() -> Self {
        Self { tool: TOOLS[0], earlier: Vec::new(), has_painted: false }
    }
}

impl Golf {
    fn verdict(&self) -> String {
        self.hole().par.map_or("Cannot be played yet".into(), |par| format!("Par {par}"))
    }

    fn is_on_last_hole(&self) -> bool {
        self.hole + 1 == self.course().holes.len()
    }

    pub(super) fn editor_screen(&self) -> Screen {
        let (hole, in_hand) = (self.hole(), self.editor.tool);
        let tool = |tool: Tool| {
            let item = Item::new(Move::Tool(tool), tool.name).value(tool.meaning);
            match tool.name == in_hand.name {
                true => item.picture(picture::of_tile(in_hand.tile)).icon(Icon::Check),
                false => item.picture(picture::of_tile(tool.tile)),
            }
        };
        let item = |square: Square| {
            let centre = square.centre();
            Item::new(Move::Square(square), square.to_string())
                .value(hole.layout.tile(square).name())
                .at(Rect::around(centre.x + MARGIN, centre.y + MARGIN, 1.0))
        };
        let row = |row: i32| {
            let squares = (0..COLUMNS).map(|column| item(Square(column, row)));
            Item::group(Move::Row(row + 1), format!("Row {}", row + 1), squares)
        };
        let (tee, cup) = (Square::under(hole.layout.tee()), Square::under(hole.layout.cup()));
        let next = match (self.is_on_last_hole(), self.no_room_for_hole()) {
            (true, None) => Command::new(Move::AddHole, "Add a Hole").icon(Icon::Plus),
            _ => Command::new(Move::Next, "Next Hole").icon(Icon::Flag),
        };
        Screen::new("editor", "Editor")
            .board(board(0))
            .brush()
            .text(format!("Choose a square for {}.", in_hand.name.to_ascii_lowercase()))
            .status(format!("{}. {}. {}", self.hole + 1, hole.name, self.verdict()))
            .whereabouts(format!("The tee is at {tee}, and the cup at {cup}."))
            .grid(TOOLS.len() / 2, 2)
            .items(TOOLS.map(tool))
            .items((0..ROWS).map(row))
            .command(Command::new(Move::NextTool, "Next Tool").key("t").rank(Rank::Shortcut))
            .command(Command::undo())
            .command(Command::new(Move::Test, "Test").icon(Icon::Play))
            .command(next)
            .command(Command::back())
            .command(Command::main_menu())
    }

    pub(super) fn choose_in_editor(&mut self, choice: Move) -> Reply {
        match choice {
            Move::Square(square) => self.put(square),
            Move::Tool(tool) => self.take_up(tool).restart_scan(),
            Move::NextTool => self.take_up(self.editor.tool.next()),
            Move::Test => self.practise(),
            Move::Undo => self.undo_change(),
            Move::AddHole => self.add_hole().restart_scan(),
            Move::Next => {
                self.turn_to(self.course, if self.is_on_last_hole() { 0 } else { self.hole + 1 });
                Reply::new().say(format!("Hole {}, {}", self.hole + 1, self.hole().name))
            }
            _ => self.go(Place::Hole),
        }
    }

    fn take_up(&mut self, tool: Tool) -> Reply {
        self.editor.tool = tool;
        Reply::new().say_and_show(tool.name, format!("{}: {}", tool.name, tool.meaning))
    }

    fn put(&mut self, square: Square) -> Reply {
        let mut layout = self.hole().layout.clone();
        if let Err(reason) = self.editor.tool.apply(&mut layout, square) {
            return Reply::new().refuse(reason);
        }
        self.keep_for_undo();
        let reply = self.change(layout, square);
        // The next square is unlikely to be in this row, which takes long to leave.
        if self.editor.tool.stands_alone() { reply.restart_scan() } else { reply }
    }

    /// Squares that will not take the tool are passed over in silence.
    pub(super) fn drag(&mut self, from: Square, to: Square, is_first: bool) -> Reply {
        let mut layout = self.hole().layout.clone();
        self.editor.has_painted &= !is_first;
        self.editor.tool.drag(&mut layout, from, to, is_first);
        if layout == self.hole().layout {
            return Reply::new();
        }
        if !std::mem::replace(&mut self.editor.has_painted, true) {
            self.keep_for_undo();
        }
        self.change(layout, to)
    }

    fn keep_for_undo(&mut self) {
        if self.editor.earlier.len() == MOST_UNDOS {
            self.editor.earlier.remove(0);
        }
        self.editor.earlier.push(Arc::new(self.hole().clone()));
    }

    fn change(&mut self, layout: Layout, square: Square) -> Reply {
        let par = caddie::par(&layout);
        let news = match par {
            Ok(par) if self.hole().par == Some(par) => String::new(),
            Ok(par) => format!("Par {par}."),
            Err(fault) => fault.into(),
        };
        let said = format!("{} at {square}. {news}", layout.tile(square).name());
        // What was written about the hole may no longer be true.
        let name = self.hole().name.clone();
        *self.hole_mut() = Hole { name, about: String::new(), par: par.ok(), layout };
        let sound = tunes::at(&tunes::PLACED, square.centre());
        Reply::new().sound(sound).say_and_show(said.trim_end(), news)
    }

    fn undo_change(&mut self) -> Reply {
        let Some(earlier) = self.editor.earlier.pop() else {
            return Reply::new().refuse("Nothing to undo");
        };
        let hole = self.hole_mut();
        *hole = Hole { name: hole.name.clone(), ..Arc::unwrap_or_clone(earlier) };
        Reply::new().sound(Cue::Undo).say(format!("Undone. {}.", self.verdict()))
    }
}
