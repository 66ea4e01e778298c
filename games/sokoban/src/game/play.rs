//! A round: its screens, and what each turn says.

use super::{Move, Sokoban, count};
use crate::round::Obstacle;
use crate::{Cell, Push, survey};
use curbcut::{Board, Command, Cue, Direction, Icon, Item, Rank, Rect, Reply, Screen};
use curbcut_sokoban_levels::{Level, Tile};

/// Arrows on two sides of one box just clear each other at this size, in cells.
const ARROW_SIZE: f32 = 0.62;
/// The most boxes, goals or pushes that are worth listing.
const MOST_PLACES: usize = 12;
const MOST_PUSHES: usize = 10_000;
const STUCK: &str = "A box can no longer reach any goal.";

impl Sokoban {
    /// What the round's screens share.
    fn board_screen(&self, id: &str, title: &str) -> Screen {
        let (level, player, number) = (self.round.level(), self.round.player(), self.number());
        let board = Board::new(level.width() as u32, level.height() as u32)
            .follow(player.x.into(), player.y.into());
        let best = self.best(number).map(|best| format!(", best {best}")).unwrap_or_default();
        Screen::new(format!("{id}:{}:{number}", self.shelf().key), title)
            .board(board)
            .status(format!("Level {number}, {}{best}", count(self.round.moves(), "move", "moves")))
    }

    pub(super) fn round_screen(&self) -> Screen {
        let level = self.round.level();
        let task = match (level.boxes().len(), self.round.boxes_home()) {
            _ if self.is_stuck() => format!("{STUCK} Undo, or restart."),
            (boxes, home) if boxes == home => {
                "Move a box, then bring every box back onto a goal.".into()
            }
            // The scan waits while this is said, and whoever has solved a level knows what to do.
            (boxes, _) if self.progress.solved_count(&self.shelf().key) > 0 => {
                format!("{}.", count(boxes, "box", "boxes"))
            }
            (1, _) => "Push the box onto the goal.".into(),
            (boxes, _) => format!("Push {boxes} boxes onto goals."),
        };
        let title = own_title(level);
        let mut screen = self
            .board_screen("round", &format!("Level {}", level.number()))
            .text(if title.is_empty() {
                task
            } else {
                format!("{}. {task}", title.trim_end_matches('.'))
            })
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
        if let Ok(map) = survey::map_of(&self.round) {
            screen = screen.map(map);
        }
        screen
            .command(Command::undo())
            .command(Command::restart())
            .command(levels_command().rank(Rank::Occasional))
            .command(Command::main_menu())
    }

    fn is_stuck(&self) -> bool {
        self.warns() && self.round.stuck_boxes().next().is_some()
    }

    fn push_item(&self, push: Push) -> Item {
        let direction = push.direction.id();
        // What matters most comes first, since a fast scan cuts a label short.
        let result = match push.dooms && self.warns() {
            true => ", stuck",
            false if self.round.is_goal(push.to()) => ", goal",
            false => "",
        };
        let label = match push.again {
            true => format!("Push {direction} again{result}"),
            false => format!("Push {direction}{result}, {}", push.from),
        };
        let (x, y) = push.direction.offset();
        let edge = |cell: u8, offset: i32| f32::from(cell) + 0.5 + 0.5 * offset as f32;
        let bounds = Rect::around(edge(push.from.x, x), edge(push.from.y, y), ARROW_SIZE);
        Item::new(push.choice(), label).icon(Icon::Arrow(push.direction)).at(bounds)
    }

    fn whereabouts(&self) -> String {
        let (round, level) = (&self.round, self.round.level());
        let mut text = format!(
            "You are in column {}, row {}.",
            u32::from(round.player().x) + 1,
            u32::from(round.player().y) + 1
        );
        for direction in Direction::ALL {
            let cell = round.player().toward(direction);
            let what = match (round.has_box(cell), cell.tile(level)) {
                (true, Tile::Goal) => "box on goal",
                (true, _) => "box",
                (false, Tile::Goal) => "goal",
                (false, Tile::Floor) => "floor",
                (false, _) => "wall",
            };
            text += &format!(" {}, {what}.", capitalised(direction));
        }
        if self.is_stuck() {
            text += &format!(" {STUCK}");
        }
        for (name, has_box, is_goal) in [
            ("Loose boxes", true, false),
            ("Empty goals", false, true),
            ("Boxes on goals", true, true),
        ] {
            let cells = Cell::all(level)
                .filter(|&cell| round.has_box(cell) == has_box && round.is_goal(cell) == is_goal);
            let cells: Vec<String> = cells.map(|cell| cell.to_string()).collect();
            match cells.len() {
                0 => {}
                1..=MOST_PLACES => text += &format!(" {name}: {}.", cells.join("; ")),
                many => text += &format!(" {name}: {many} in all."),
            }
        }
        text
    }

    pub(super) fn solved_screen(&self) -> Screen {
        let next = self.next_level().map(|_| Item::new(Move::Next, "Next Level").icon(Icon::Play));
        self.board_screen("solved", "Solved")
            .dialog()
            .text(self.result())
            .items(next)
            .item(Item::new(Move::Again, "Play Again").icon(Icon::Restart))
            .command(levels_command())
            .command(Command::undo().key("z").rank(Rank::Rare))
            .command(Command::restart().rank(Rank::Rare))
            .command(Command::main_menu())
    }

    fn result(&self) -> String {
        let moves = self.round.moves();
        let record = match self.earlier_best {
            Some(best) if moves < best => " A new best!".into(),
            Some(best) if moves > best => format!(" Your best is {best}."),
            None if self.progress.solved_count(&self.shelf().key) == self.shelf().levels.len() => {
                " That was the last unsolved level!".into()
            }
            _ => String::new(),
        };
        format!("{}.{record}", count(moves, "move", "moves"))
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
                Some(true) => Reply::new().sound(Cue::Undo).say("Restart undone"),
                Some(false) => Reply::new()
                    .sound(Cue::Undo)
                    .say_and_show(format!("Undone, back at {}", self.round.player()), "Undone"),
                None => return Reply::new().refuse("Nothing to undo"),
            },
            Move::Restart if self.round.moves() == 0 => {
                return Reply::new().refuse("Already at the start");
            }
            Move::Restart => {
                self.round.restart();
                Reply::new().sound(Cue::Undo).say("Restarted")
            }
            Move::Up => self.walk(&[Direction::Up]),
            Move::Right => self.walk(&[Direction::Right]),
            Move::Down => self.walk(&[Direction::Down]),
            Move::Left => self.walk(&[Direction::Left]),
            _ => {
                let Some(push) = self.round.pushes().into_iter().find(|it| it.choice() == turn)
                else {
                    return Reply::new().refuse("That cannot be done now");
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
            Err(Obstacle::Wall) => return Reply::new().sound(Cue::Bump).say("Wall"),
            Err(Obstacle::StuckBox) => {
                return Reply::new().sound(Cue::Bump).say("The box is blocked");
            }
            Ok(()) if self.round.is_solved() => return self.win(),
            Ok(()) => {}
        }

        let (round, direction) = (&self.round, steps[steps.len() - 1]);
        let Some(cell) = round.motion().pushed else {
            let goal = if round.is_goal(round.player()) { ", goal" } else { "" };
            let said = format!("{}, {}{goal}", capitalised(direction), round.player());
            return Reply::new().sound(Cue::Step).say_and_show(said, "");
        };
        let (reply, pushed) =
            (Reply::new().vibrate(10), format!("Pushed {} to {cell}", direction.id()));
        if self.is_stuck() {
            return reply.sound(Cue::Warn).say_and_show(format!("{pushed}. {STUCK}"), STUCK);
        }
        let reply = if round.is_goal(cell) {
            let score = format!("{} of {}", round.boxes_home(), round.level().boxes().len());
            let said = format!("{pushed}, on goal, {score}");
            reply.sound(Cue::Score).say_and_show(said, format!("{score} boxes on goals"))
        } else {
            reply.sound(Cue::Slide).say_and_show(pushed, "")
        };
        // A player who cannot see would only find that the list has gone quiet.
        if round.pushes().is_empty() { reply.say("No pushes left") } else { reply }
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
        Reply::new().sound(Cue::Win).vibrate(60).say(format!("Solved in {}", self.result()))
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

fn levels_command() -> Command {
    Command::new(Move::Levels, "Levels").key("Escape").icon(Icon::Grid)
}

fn capitalised(direction: Direction) -> &'static str {
    ["Up", "Right", "Down", "Left"][direction as usize]
}
