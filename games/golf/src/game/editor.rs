//! The editor: pick a tool, then pick squares or drag across them. Every change is saved as it is made.

use super::tools::{TOOLS, Tool};
use super::{Golf, MARGIN, Move, Place, board};
use crate::{COLUMNS, Hole, Layout, ROWS, Square, Tile, caddie, picture, talk, tunes};
use curbcut::{Command, Cue, Icon, Item, Rank, Rect, Reply, Screen};
use std::sync::Arc;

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
        match self.hole().par {
            Some(par) => self.words.fill("editor-par", &[("par", &par)]),
            None => self.words.phrase("editor-unplayable"),
        }
    }

    fn editor_status(&self) -> String {
        let (number, name, verdict) = (self.hole + 1, &self.hole().name, self.verdict());
        self.words
            .fill("editor-status", &[("number", &number), ("name", name), ("verdict", &verdict)])
    }

    fn tile_name(&self, tile: Tile) -> String {
        self.words.phrase(&format!("tile-{}", tile.id()))
    }

    fn is_on_last_hole(&self) -> bool {
        self.hole + 1 == self.course().holes.len()
    }

    pub(super) fn editor_screen(&self) -> Screen {
        let (words, hole, in_hand) = (&self.words, self.hole(), self.editor.tool);
        let tool = |tool: Tool| {
            let item = Item::new(Move::Tool(tool), tool.name(words)).value(tool.meaning(words));
            match tool.id == in_hand.id {
                true => item.picture(picture::of_tile(in_hand.tile)).icon(Icon::Check),
                false => item.picture(picture::of_tile(tool.tile)),
            }
        };
        let item = |square: Square| {
            let centre = square.centre();
            Item::new(Move::Square(square), talk::square(words, square))
                .value(self.tile_name(hole.layout.tile(square)))
                .at(Rect::around(centre.x + MARGIN, centre.y + MARGIN, 1.0))
        };
        let row = |row: i32| {
            let squares = (0..COLUMNS).map(|column| item(Square(column, row)));
            Item::group(Move::Row(row + 1), words.fill("row", &[("number", &(row + 1))]), squares)
        };
        let [tee, cup] = [hole.layout.tee(), hole.layout.cup()]
            .map(|point| talk::square(words, Square::under(point)));
        let next = match (self.is_on_last_hole(), self.no_room_for_hole()) {
            (true, None) => Command::new(Move::AddHole, words.phrase("add-hole")).icon(Icon::Plus),
            _ => Command::new(Move::Next, words.phrase("next-hole")).icon(Icon::Flag),
        };
        Screen::new("editor", words.phrase("editor"))
            .board(board(0))
            .brush()
            .text(words.phrase(&format!("tool-{}-prompt", in_hand.id)))
            .status(self.editor_status())
            .whereabouts(words.fill("editor-where", &[("tee", &tee), ("cup", &cup)]))
            .grid(TOOLS.len() / 2, 2)
            .items(TOOLS.map(tool))
            .items((0..ROWS).map(row))
            .command(
                Command::new(Move::NextTool, words.phrase("next-tool"))
                    .key("t")
                    .rank(Rank::Shortcut),
            )
            .command(Command::undo())
            .command(Command::new(Move::Test, words.phrase("test")).icon(Icon::Play))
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
                let (number, name) = (self.hole + 1, &self.hole().name);
                Reply::new()
                    .say(self.words.fill("turned-to-hole", &[("number", &number), ("name", name)]))
            }
            _ => self.go(Place::Hole),
        }
    }

    fn take_up(&mut self, tool: Tool) -> Reply {
        self.editor.tool = tool;
        let (name, meaning) = (tool.name(&self.words), tool.meaning(&self.words));
        let shown = self.words.fill("tool-taken", &[("name", &name), ("meaning", &meaning)]);
        Reply::new().say_and_show(name, shown)
    }

    fn put(&mut self, square: Square) -> Reply {
        let mut layout = self.hole().layout.clone();
        if let Err(reason) = self.editor.tool.apply(&mut layout, square) {
            let square = talk::square(&self.words, square);
            return Reply::new().refuse(self.words.fill(reason, &[("square", &square)]));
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
        let (words, par) = (&self.words, caddie::par(&layout));
        let news = match par {
            Ok(par) if self.hole().par == Some(par) => String::new(),
            Ok(par) => words.fill("new-par", &[("par", &par)]),
            Err(fault) => fault.explain(words),
        };
        let (tile, place) = (layout.tile(square), talk::square(words, square));
        let name = self.tile_name(tile);
        let placed =
            words.fill("placed", &[("name", &name), ("tile", &tile.id()), ("square", &place)]);
        let said = words.sentences([&placed, &news]);
        // What was written about the hole may no longer be true.
        let hole = self.hole_mut();
        (hole.about, hole.par, hole.layout) = (String::new(), par.ok(), layout);
        let sound = tunes::at(&tunes::PLACED, square.centre());
        Reply::new().sound(sound).say_and_show(said, news)
    }

    fn undo_change(&mut self) -> Reply {
        let Some(earlier) = self.editor.earlier.pop() else {
            return Reply::new().refuse(self.words.phrase("nothing-to-undo"));
        };
        let hole = self.hole_mut();
        *hole = Hole { name: hole.name.clone(), ..Arc::unwrap_or_clone(earlier) };
        let said = self.words.fill("change-undone", &[("verdict", &self.verdict())]);
        Reply::new().sound(Cue::Undo).say(said)
    }
}
