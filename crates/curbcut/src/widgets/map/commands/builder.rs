//! Adds commands to a screen, and moves those that it has out of the way.

use crate::context::Context;
use crate::operation::{MapOp, Op};
use crate::screen::Role;
use crate::widgets::map::explorer::Explorer;
use crate::{Button, Command, Direction, Icon, Item, Rank, Screen};

/// In the order of [`Direction::ALL`].
pub(super) const DIRECTION_KEYS: [[&str; 2]; 4] =
    [["KeyE", "ArrowUp"], ["KeyF", "ArrowRight"], ["KeyD", "ArrowDown"], ["KeyS", "ArrowLeft"]];

/// A screen that is being given its commands.
pub(super) struct Builder<'a> {
    pub explorer: &'a Explorer,
    pub context: &'a Context,
    pub screen: Screen,
    /// The phrase that names the group of whatever is added next.
    pub group: &'static str,
}

impl Builder<'_> {
    /// The label is the phrase `key`. Shortcuts that the screen has already stay its own.
    pub fn add(&mut self, key: &str, keys: &str, icon: Icon, rank: Rank, op: Op) -> &mut Command {
        let commands = &mut self.screen.commands;
        let is_free = |key: &&str| {
            !commands.iter().any(|it| it.keys.iter().any(|taken| is_same_key(taken, key)))
        };
        let keys = keys.split_whitespace().filter(is_free).map(String::from).collect();
        let item = Item::new(format!("curbcut:{key}"), self.explorer.landmark_phrase(key));
        let (item, group) = (item.icon(icon).does(op), self.context.words.get(self.group).into());
        commands.push_mut(Command { item, keys, rank, group, ..Command::default() })
    }

    pub fn run(
        &mut self,
        key: &str,
        keys: &str,
        icon: Icon,
        rank: Rank,
        op: MapOp,
    ) -> &mut Command {
        self.add(key, keys, icon, rank, Op::Map(op))
    }

    /// One for each direction, on ESDF and the arrows after `chord`. With no chord, on the pad.
    pub fn each_way(&mut self, key: &str, chord: &str, rank: Rank, op: fn(Direction) -> MapOp) {
        for direction in Direction::ALL {
            let [letter, arrow] = DIRECTION_KEYS[direction as usize];
            let keys = match chord {
                "" => letter.into(),
                _ => format!("{chord}{letter} {chord}{arrow}"),
            };
            let key = format!("{key}.{}", direction.id());
            self.run(&key, &keys, Icon::Arrow(direction), rank, op(direction)).button =
                chord.is_empty().then_some(direction.into());
        }
    }

    pub fn back(&mut self, key: &str, rank: Rank, op: MapOp) {
        self.group = "map";
        let command = self.run(key, "", Icon::Back, rank, op);
        (command.button, command.role) = (Some(Button::B), Role::Back);
    }

    /// Whether the player has no directions, and must pick every command from the screen.
    pub fn picks(&self) -> bool {
        self.context.profile.scans() || self.context.profile.dwell > 0
    }

    /// What a player who picks needs at hand, and anyone else has a quicker way to.
    pub fn for_switches(&self, otherwise: Rank) -> Rank {
        if self.picks() { Rank::Frequent } else { otherwise }
    }

    /// Takes all the items and commands away, but for the way out. Returns the commands.
    pub fn clear(&mut self) -> Vec<Command> {
        let screen = &mut self.screen;
        (screen.items, screen.ignored, screen.no_repeat) = Default::default();
        (screen.start, screen.ranked) = (None, false);
        let mut commands = std::mem::take(&mut screen.commands);
        let way_out = commands.iter().position(|command| command.role == Role::MainMenu);
        screen.commands.extend(way_out.map(|index| commands.remove(index)));
        commands
    }

    /// Leaves the commands so far on their keys and in Actions, but out of the scan. Only the moves
    /// can stay on their buttons, and those that do are given `moves` as their rank.
    pub fn set_aside(&mut self, moves: Option<Rank>) {
        for command in &mut self.screen.commands {
            command.button.take_if(|button| !button.is_direction() || moves.is_none());
            command.rank = command.button.and(moves).unwrap_or(Rank::Shortcut);
            command.role = if command.role == Role::Back { Role::Other } else { command.role };
        }
    }
}

/// `KeyW` and `w` are one key on most keyboards.
fn is_same_key(one: &str, other: &str) -> bool {
    let spelling = |key: &str| key.replace("Key", "").to_ascii_lowercase();
    one.eq_ignore_ascii_case(other)
        || one.len().abs_diff(other.len()) == 3 && spelling(one) == spelling(other)
}
