//! Something that goes on by itself, and is turned left and right.

use crate::Item;
use crate::screen::check_length;

/// A road to steer along. Give it to [`Screen::steering`](crate::Screen::steering), on a screen
/// that has a [`tick`](crate::Screen::tick).
///
/// While the player turns, [`Action::Steer`](crate::Action::Steer) comes before each tick. Their
/// speed setting makes a tick up to 2.5 times as long, so count time in ticks, and let no change
/// of lane take over 0.5 s at full speed.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Steering {
    pub(crate) lane: usize,
    pub(crate) lanes: usize,
    /// The id and the call of the fork ahead.
    pub(crate) fork: Option<(String, String)>,
    pub(crate) choices: Vec<Item>,
    /// `None` if the game does not tell.
    pub(crate) is_in_danger: Option<bool>,
    pub(crate) is_near_fork: bool,
}

impl Steering {
    /// The car is nearest to this lane, counted from 0 on the left, of so many. A change is heard,
    /// and a tap or a click turns until there is one.
    pub fn new(lane: usize, lanes: usize) -> Self {
        Self {
            lane,
            lanes,
            fork: None,
            choices: Vec::new(),
            is_in_danger: None,
            is_near_fork: false,
        }
    }

    /// The decision that is coming. `call` is spoken once for each `id`, and again after a
    /// pause; keep it short.
    ///
    /// For a player who picks from a list, time stands still until they do. The game gets the
    /// item's id, and must then drop the fork and drive to that lane by itself. For anyone else
    /// time runs on, and the game drops the fork once it is passed.
    pub fn fork(
        self,
        id: impl Into<String>,
        call: impl Into<String>,
        choices: impl IntoIterator<Item = Item>,
    ) -> Self {
        let (fork, choices) = (Some((id.into(), call.into())), choices.into_iter().collect());
        Self { fork, choices, ..self }
    }

    /// Whether the car is near to harm that a turn could still avoid. A switch player who has pressed
    /// nothing for a while is then stopped in time, and is otherwise left to drive on for longer.
    pub fn in_danger(self, yes: bool) -> Self {
        Self { is_in_danger: Some(yes), ..self }
    }

    /// Whether there is only just time left to steer for the fork. If the game's voice has not yet
    /// finished the call, the car waits here.
    pub fn near_fork(self, yes: bool) -> Self {
        Self { is_near_fork: yes, ..self }
    }

    pub(crate) fn find_mistake(&self) -> Result<(), String> {
        match &self.fork {
            _ if self.lane >= self.lanes || self.lanes > 100 => {
                Err("its steering needs 1 to 100 lanes, and the car in one of them".into())
            }
            Some((id, _)) if self.choices.is_empty() => {
                Err(format!("the fork \"{id}\" has no choices, so a list could never pass it"))
            }
            Some((_, call)) => check_length(call),
            None => Ok(()),
        }
    }
}
