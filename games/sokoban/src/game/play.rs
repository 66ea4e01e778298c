//! A round: its screens, and what each turn says.

use super::{Move, Sokoban};
use crate::round::Obstacle;
use crate::wording::{self, spot, toward};
use crate::{Cell, Push, survey};
use curbcut::{Board, Command, Cue, Direction, Icon, Item, Rank, Rect, Reply, Screen, in_language};
use curbcut_sokoban_levels::{Level, Tile};

/// Arrows on two sides of one box just clear each other at this size, in cells.
const ARROW_SIZE: f32 = 0.62;
/// The most boxes, goals or pushes that are worth listing.
const MOST_PLACES: usize = 12;
const MOST_PUSHES: usize = 10_000;

impl Sokoban {
    /// What the round's screens share.
    fn board_screen(&self, id: &str, title: &str) -> Screen {
        let (level, player, number) = (self.round.level(), self.round.player(), self.number());
        let board = Board::new(level.width() as u32, level.height() as u32)
            .follow(player.x.into(), player.y.into());
        let (best, moves) = (self.best(number), self.round.moves());
        let key = if best.is_some() { "status-best" } else { "status" };
        let best = best.unwrap_or(0);
        Screen::new(format!("{id}:{}:{number}", self.shelf().key), title)
            .board(board)
            .status(self.words.fill(key, &[("level", &number), ("moves", &moves), ("best", &best)]))
    }

    pub(super) fn round_screen(&self) -> Screen {
        let mut screen = self
            .board_screen("round", &self.level_name())
            .text(self.words.sentences([self.level_title(), self.task()]))
            .whereabouts(self.whereabouts())
            .ranked()
            .items(
                self.round.pushes().into_iter().take(MOST_PUSHES).map(|push| self.push_item(push)),
            );
        if self.is_stuck() {
            screen = screen.start_at(Move::Undo);
        }
        for direction in Direction::ALL {
            screen = screen.command(Command::toward(direction));
        }
        if let Ok(map) = survey::map_of(&self.round, &self.words) {
            screen = screen.map(map);
        }
        screen
            .command(Command::undo())
            .command(Command::restart())
            .command(self.levels_command().rank(Rank::Occasional))
            .command(Command::main_menu())
    }

    /// As a sentence; empty if the level has none of its own.
    fn level_title(&self) -> String {
        let title = own_title(self.round.level()).trim_end_matches('.');
        let title = match self.shelf().language() {
            _ if title.is_empty() => return String::new(),
            Some(language) if language != self.words.language() => in_language(language, title),
            _ => title.into(),
        };
        self.words.fill("level-title", &[("title", &title)])
    }

    fn task(&self) -> String {
        let (words, boxes) = (&self.words, self.round.level().boxes().len());
        if self.is_stuck() {
            return words.sentences([words.phrase("stuck"), words.phrase("stuck-advice")]);
        }
        let key = match self.progress.solved_count(&self.shelf().key) {
            _ if boxes == self.round.boxes_home() => "task-all-home",
            0 => "task",
            // The scan waits while this is said, and whoever has solved a level knows what to do.
            _ => "task-short",
        };
        words.fill(key, &[("count", &boxes)])
    }

    fn levels_command(&self) -> Command {
        Command::new(Move::Levels, self.words.phrase("levels")).key("Escape").icon(Icon::Grid)
    }

    fn is_stuck(&self) -> bool {
        self.warns() && self.round.stuck_boxes().next().is_some()
    }

    fn push_item(&self, push: Push) -> Item {
        let key = match (push.again, push.dooms && self.warns(), self.round.is_goal(push.to())) {
            (false, true, _) => "push-stuck",
            (false, false, true) => "push-goal",
            (false, false, false) => "push",
            (true, true, _) => "push-again-stuck",
            (true, false, true) => "push-again-goal",
            (true, false, false) => "push-again",
        };
        let from = spot(&self.words, push.from);
        let label = toward(&self.words, key, push.direction, &[("spot", &from)]);
        let (x, y) = push.direction.offset();
        let edge = |cell: u8, offset: i32| f32::from(cell) + 0.5 + 0.5 * offset as f32;
        let bounds = Rect::around(edge(push.from.x, x), edge(push.from.y, y), ARROW_SIZE);
        Item::new(push.choice(), label).icon(Icon::Arrow(push.direction)).at(bounds)
    }

    fn whereabouts(&self) -> String {
        let (round, words) = (&self.round, &self.words);
        let mut sentences = vec![wording::at(words, "position", round.player())];
        for direction in Direction::ALL {
            let cell = round.player().toward(direction);
            let thing = words.phrase(match (round.has_box(cell), cell.tile(round.level())) {
                (true, Tile::Goal) => "noun-box-on-goal",
                (true, _) => "noun-box",
                (false, Tile::Goal) => "noun-goal",
                (false, Tile::Floor) => "noun-floor",
                (false, _) => "noun-wall",
            });
            sentences.push(toward(words, "neighbour", direction, &[("thing", &thing)]));
        }
        sentences.extend(self.is_stuck().then(|| words.phrase("stuck")));
        for (few, many, has_box, is_goal) in [
            ("loose-boxes", "loose-boxes-many", true, false),
            ("empty-goals", "empty-goals-many", false, true),
            ("filled-goals", "filled-goals-many", true, true),
        ] {
            let cells: Vec<_> = Cell::all(round.level())
                .filter(|&cell| round.has_box(cell) == has_box && round.is_goal(cell) == is_goal)
                .collect();
            let count = cells.len();
            sentences.push(match count {
                0 => continue,
                1..=MOST_PLACES => {
                    words.fill(few, &[("count", &count), ("spots", &wording::spots(words, &cells))])
                }
                _ => words.fill(many, &[("count", &count)]),
            });
        }
        words.sentences(sentences)
    }

    pub(super) fn solved_screen(&self) -> Screen {
        let item =
            |choice: Move, key: &str, icon| Item::new(choice, self.words.phrase(key)).icon(icon);
        self.board_screen("solved", &self.words.phrase("solved"))
            .dialog()
            .text(self.result("solved-moves"))
            .items(self.next_level().map(|_| item(Move::Next, "next-level", Icon::Play)))
            .item(item(Move::Again, "play-again", Icon::Restart))
            .command(self.levels_command())
            .command(Command::undo().key("z").rank(Rank::Rare))
            .command(Command::restart().rank(Rank::Rare))
            .command(Command::main_menu())
    }

    /// The moves that it took, in the phrase with this key, and how they compare.
    fn result(&self, key: &str) -> String {
        let (moves, words) = (self.round.moves(), &self.words);
        let record = match self.earlier_best {
            Some(best) if moves < best => words.phrase("new-best"),
            Some(best) if moves > best => words.fill("old-best", &[("count", &best)]),
            None if self.progress.solved_count(&self.shelf().key) == self.shelf().levels.len() => {
                words.phrase("all-solved")
            }
            _ => String::new(),
        };
        words.sentences([words.fill(key, &[("count", &moves)]), record])
    }

    /// The level after this one; after the last, the first that is unsolved.
    pub(super) fn next_level(&self) -> Option<&Level> {
        let levels = &self.shelf().levels;
        let following = levels.iter().find(|level| level.number() > self.number());
        following.or_else(|| levels.iter().find(|level| self.best(level.number()).is_none()))
    }

    pub(super) fn take_turn(&mut self, turn: Move) -> Reply {
        let reply = match turn {
            Move::Undo => match self.round.undo() {
                Some(true) => {
                    Reply::new().sound(Cue::Undo).say(self.words.phrase("restart-undone"))
                }
                Some(false) => {
                    let spot = spot(&self.words, self.round.player());
                    let said = self.words.fill("undone-at", &[("spot", &spot)]);
                    Reply::new().sound(Cue::Undo).say_and_show(said, self.words.phrase("undone"))
                }
                None => return Reply::new().refuse(self.words.phrase("nothing-to-undo")),
            },
            Move::Restart if self.round.moves() == 0 => {
                return Reply::new().refuse(self.words.phrase("at-the-start"));
            }
            Move::Restart => {
                self.round.restart();
                Reply::new().sound(Cue::Undo).say(self.words.phrase("restarted"))
            }
            Move::Up => self.walk(&[Direction::Up]),
            Move::Right => self.walk(&[Direction::Right]),
            Move::Down => self.walk(&[Direction::Down]),
            Move::Left => self.walk(&[Direction::Left]),
            _ => {
                let Some(push) = self.round.pushes().into_iter().find(|it| it.choice() == turn)
                else {
                    return Reply::new().refuse(self.words.phrase("impossible"));
                };
                self.walk(&self.round.steps_for(push))
            }
        };
        self.changes = self.changes.wrapping_add(1);
        let history = self.turns_to_save();
        if !self.round.is_solved() {
            self.progress.set_place(&self.shelves[self.shelf].key, self.round.level().number());
        }
        self.progress.set_history(
            &self.shelves[self.shelf].key,
            self.round.level().number(),
            history,
        );
        reply
    }

    fn walk(&mut self, steps: &[Direction]) -> Reply {
        match self.round.walk(steps) {
            Err(Obstacle::Wall) => {
                return Reply::new().sound(Cue::Bump).say(self.words.phrase("bump-wall"));
            }
            Err(Obstacle::StuckBox) => {
                return Reply::new().sound(Cue::Bump).say(self.words.phrase("bump-box"));
            }
            Ok(()) if self.round.is_solved() => return self.win(),
            Ok(()) => {}
        }

        let (round, words, direction) = (&self.round, &self.words, steps[steps.len() - 1]);
        let (count, total) = (round.boxes_home(), round.level().boxes().len());
        let told = |key: &str, cell: Cell| {
            let spot = spot(words, cell);
            toward(words, key, direction, &[("spot", &spot), ("count", &count), ("total", &total)])
        };
        let Some(cell) = round.motion().pushed else {
            let key = if round.is_goal(round.player()) { "stepped-goal" } else { "stepped" };
            return Reply::new().sound(Cue::Step).say_and_show(told(key, round.player()), "");
        };
        let reply = Reply::new().vibrate(10);
        if self.is_stuck() {
            let stuck = words.phrase("stuck");
            let said = words.sentences([&told("pushed-stuck", cell), &stuck]);
            return reply.sound(Cue::Warn).say_and_show(said, stuck);
        }
        let reply = if round.is_goal(cell) {
            let shown = words.fill("boxes-home", &[("count", &count), ("total", &total)]);
            reply.sound(Cue::Score).say_and_show(told("pushed-goal", cell), shown)
        } else {
            reply.sound(Cue::Slide).say_and_show(told("pushed", cell), "")
        };
        // A player who cannot see would only find that the list has gone quiet.
        if round.pushes().is_empty() { reply.say(self.words.phrase("no-pushes")) } else { reply }
    }

    fn win(&mut self) -> Reply {
        let (number, moves) = (self.number(), self.round.moves());
        self.earlier_best = self.best(number);
        let key = &self.shelves[self.shelf].key;
        self.progress.set_best(
            key,
            number,
            self.earlier_best.map_or(moves, |best| best.min(moves)),
        );
        self.progress.set_win(key, number, self.round.history(), self.earlier_best);
        // Whoever leaves now comes back to the next level.
        self.progress.set_place(key, self.next_level().map_or(number, Level::number));
        Reply::new().sound(Cue::Win).vibrate(60).say(self.result("solved-in"))
    }
}

/// Its title without the level's number, which many files put first or use alone.
fn own_title(level: &Level) -> &str {
    let title = level.title();
    let rest =
        title.strip_prefix("Level ").unwrap_or(title).strip_prefix(&level.number().to_string());
    match rest.filter(|rest| !rest.starts_with(char::is_alphanumeric)) {
        Some(rest) => rest.trim_start_matches([' ', '.', ':', '-']),
        None => title,
    }
}
