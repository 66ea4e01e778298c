//! The editor: pick a tool, then pick squares. Every change is saved as it is made.

use super::tools::{TOOLS, Tool};
use super::{Golf, MARGIN, Move, Place, board};
use crate::{COLUMNS, Hole, ROWS, Square, caddie, tunes};
use curbcut::{Command, Cue, Icon, Item, Rect, Reply, Screen};
use std::sync::Arc;

pub(super) const HELP: &str = "Choose a tool, then choose each square to put it on. Choose a slope \
    or a bank again to turn it. Par is worked out for you, and every change is saved.";
const MOST_UNDOS: usize = 50;

#[derive(Clone, Debug)]
pub(super) struct Editor {
    pub tool: Tool,
    /// The hole before each change, the latest last.
    pub earlier: Vec<Arc<Hole>>,
}

impl Default for Editor {
    fn default() -> Self {
        Self { tool: TOOLS[0], earlier: Vec::new() }
    }
}

impl Golf {
    fn verdict(&self) -> String {
        self.hole().par.map_or("Cannot be played yet".into(), |par| format!("Par {par}"))
    }

    pub(super) fn editor_screen(&self) -> Screen {
        let (hole, tool) = (self.hole(), self.editor.tool);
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
        // A scan enters a row at its first square, so it starts on a row where that one will do.
        let takes_tool =
            |&square: &Square| { tool }.apply(&mut hole.layout.clone(), square).is_ok();
        let start = (0..ROWS).map(|row| Square(0, row)).chain(Square::all()).find(takes_tool);
        Screen::new("editor", "Editor")
            .board(board(0))
            .text(format!("Choose a square for {}.", tool.name.to_ascii_lowercase()))
            .status(format!("{}. {}", hole.name, self.verdict()))
            .whereabouts(format!("The tee is at {tee}, and the cup at {cup}."))
            .items((0..ROWS).map(row))
            .start_at(Move::Square(start.unwrap_or_default()))
            .command(
                Command::new(Move::Tools, format!("Tool: {}", tool.name)).key("t").icon(tool.icon),
            )
            .command(Command::undo())
            .command(Command::new(Move::Test, "Test").icon(Icon::Play))
            .command(Command::back())
            .command(Command::main_menu())
    }

    pub(super) fn tool_list(&self) -> Screen {
        let item =
            |tool: Tool| Item::new(Move::Tool(tool), tool.name).value(tool.meaning).icon(tool.icon);
        Screen::new("tools", "Tools")
            .items(TOOLS.map(item))
            .command(Command::back())
            .command(Command::main_menu())
    }

    pub(super) fn choose_in_editor(&mut self, choice: Move) -> Reply {
        match (choice, self.place) {
            (Move::Square(square), _) => self.change(square),
            (Move::Tool(tool), _) => {
                self.editor.tool = tool;
                self.go(Place::Editor)
            }
            (_, Place::Tools) => self.go(Place::Editor),
            (Move::Tools, _) => self.go(Place::Tools),
            (Move::Test, _) => self.practise(),
            (Move::Undo, _) => self.undo_change(),
            _ => self.go(Place::Hole),
        }
    }

    fn change(&mut self, square: Square) -> Reply {
        let before = self.hole().clone();
        let mut layout = before.layout.clone();
        if let Err(reason) = self.editor.tool.apply(&mut layout, square) {
            return Reply::new().refuse(reason);
        }
        let (par, done) =
            (caddie::par(&layout), format!("{} at {square}.", layout.tile(square).name()));
        let reply = Reply::new().sound(tunes::at(&tunes::PLACED, square.centre())).say(match par {
            Ok(par) if before.par == Some(par) => done,
            Ok(par) => format!("{done} Par {par}."),
            Err(fault) => format!("{done} {fault}"),
        });
        // What was written about the hole may no longer be true.
        let name = before.name.clone();
        *self.hole_mut() = Hole { name, about: String::new(), par: par.ok(), layout };
        if self.editor.earlier.len() == MOST_UNDOS {
            self.editor.earlier.remove(0);
        }
        self.editor.earlier.push(Arc::new(before));
        reply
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
