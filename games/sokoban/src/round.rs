//! The rules: one level under way, with all its history.

use crate::cell::{Cell, CellMap};
use curbcut::Direction;
use curbcut_sokoban_levels::{Level, Tile};

/// The letters of the usual notation, in the order of [`Direction::ALL`]. Capitals are pushes.
const LETTERS: [char; 4] = ['u', 'r', 'd', 'l'];
const RESTART: &str = "!";

/// What the last turn did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Motion {
    /// The cells that the player passed through, from the first to the last. Empty after a jump,
    /// such as an undo or a restart.
    pub trail: Vec<Cell>,
    /// Where a box ended up, if the last step pushed one from the trail's last cell.
    pub pushed: Option<Cell>,
    /// The way that the player last stepped or tried to.
    pub facing: Option<Direction>,
    /// Whether they tried, and could not.
    pub bumped: bool,
}

/// What stopped a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Wall,
    StuckBox,
}

/// A level under way.
#[derive(Clone, Debug)]
pub struct Round {
    level: Level,
    boxes: CellMap<bool>,
    /// Where a lone box could still reach a goal from.
    pub(crate) alive: CellMap<bool>,
    player: Cell,
    /// What one undo takes back: a step, a walk that ends in a push, or a restart.
    turns: Vec<String>,
    moves: u32,
    motion: Motion,
}

impl Round {
    /// The level at its start.
    pub fn new(level: Level) -> Self {
        let mut round = Self {
            boxes: CellMap::new(&level),
            alive: crate::pushes::live_cells(&level),
            player: level.player().into(),
            turns: Vec::new(),
            moves: 0,
            motion: Motion::default(),
            level,
        };
        round.reset();
        round
    }

    /// The level as [`history`](Self::history) left it, up to any turn that cannot be played.
    pub(crate) fn resume(level: Level, history: &str) -> Self {
        let mut round = Self::new(level);
        for turn in history.split_whitespace() {
            if turn == RESTART {
                round.restart();
            } else if directions(turn).is_none_or(|steps| round.walk(&steps).is_err()) {
                break;
            }
        }
        round.motion = Motion::default();
        round
    }

    pub(crate) fn history(&self) -> String {
        self.turns.join(" ")
    }

    /// The level.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Where the player is.
    pub fn player(&self) -> Cell {
        self.player
    }

    /// Whether a box stands here.
    pub fn has_box(&self, cell: Cell) -> bool {
        self.boxes.get(cell)
    }

    /// Where the boxes are, in reading order.
    pub fn boxes(&self) -> impl Iterator<Item = Cell> {
        Cell::all(&self.level).filter(|&cell| self.has_box(cell))
    }

    /// The steps taken since the start or the last restart, pushes included.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// What the last turn did.
    pub fn motion(&self) -> &Motion {
        &self.motion
    }

    pub(crate) fn is_goal(&self, cell: Cell) -> bool {
        cell.tile(&self.level) == Tile::Goal
    }

    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        cell.is_open(&self.level) && !self.has_box(cell)
    }

    pub(crate) fn boxes_home(&self) -> usize {
        self.boxes().filter(|&cell| self.is_goal(cell)).count()
    }

    /// Some levels start with every box home, and are solved by taking one out and back.
    pub fn is_solved(&self) -> bool {
        self.last_push().is_some() && self.boxes_home() == self.level.boxes().len()
    }

    /// The direction of the last step, if it was a push.
    pub(crate) fn last_push(&self) -> Option<Direction> {
        let letter = self.turns.last()?.chars().next_back().filter(char::is_ascii_uppercase)?;
        direction(letter)
    }

    /// Takes these steps as one turn, or none of them.
    pub(crate) fn walk(&mut self, steps: &[Direction]) -> Result<(), Obstacle> {
        let mut motion =
            Motion { trail: vec![self.player], facing: steps.last().copied(), ..Motion::default() };
        let mut turn = String::new();
        for &direction in steps {
            match self.step(direction) {
                Ok(pushed) => motion.pushed = pushed,
                Err(obstacle) => {
                    if !turn.is_empty() {
                        self.replay();
                    }
                    self.motion =
                        Motion { facing: Some(direction), bumped: true, ..Motion::default() };
                    return Err(obstacle);
                }
            }
            motion.trail.push(self.player);
            let letter = LETTERS[direction as usize];
            turn.push(if motion.pushed.is_some() { letter.to_ascii_uppercase() } else { letter });
        }
        self.turns.push(turn);
        self.motion = motion;
        Ok(())
    }

    /// Returns where a box went, if one did.
    fn step(&mut self, direction: Direction) -> Result<Option<Cell>, Obstacle> {
        let next = self.player.toward(direction);
        let pushed = self.has_box(next).then(|| next.toward(direction));
        match pushed {
            None if !self.is_free(next) => return Err(Obstacle::Wall),
            None => {}
            Some(beyond) if !self.is_free(beyond) => return Err(Obstacle::StuckBox),
            Some(beyond) => {
                self.boxes.set(next, false);
                self.boxes.set(beyond, true);
            }
        }
        self.player = next;
        self.moves += 1;
        Ok(pushed)
    }

    pub(crate) fn restart(&mut self) {
        self.turns.push(RESTART.into());
        self.reset();
    }

    /// Returns whether what it took back was a restart; `None` if there was nothing.
    pub(crate) fn undo(&mut self) -> Option<bool> {
        let turn = self.turns.pop()?;
        self.replay();
        Some(turn == RESTART)
    }

    fn reset(&mut self) {
        self.boxes = CellMap::new(&self.level);
        for &cell in self.level.boxes() {
            self.boxes.set(cell.into(), true);
        }
        (self.player, self.moves, self.motion) = (self.level.player().into(), 0, Motion::default());
    }

    /// Plays the turns since the last restart again.
    fn replay(&mut self) {
        self.reset();
        let start =
            self.turns.iter().rposition(|turn| turn == RESTART).map_or(0, |restart| restart + 1);
        for direction in directions(&self.turns[start..].concat()).unwrap_or_default() {
            let stepped = self.step(direction);
            debug_assert!(stepped.is_ok(), "a turn that was played once can be played again");
        }
    }
}

fn direction(letter: char) -> Option<Direction> {
    LETTERS
        .iter()
        .position(|each| each.eq_ignore_ascii_case(&letter))
        .map(|index| Direction::ALL[index])
}

fn directions(turn: &str) -> Option<Vec<Direction>> {
    turn.chars().map(direction).collect()
}
