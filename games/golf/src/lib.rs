//! Golf.

use curbcut::{About, Action, Game, Reply, Screen};

/// The game.
#[derive(Clone, Debug, Default)]
pub struct Golf {}

impl Game for Golf {
    fn about(&self) -> About {
        About::new("golf", "Golf").hub("../")
    }

    fn screen(&self) -> Screen {
        Screen::new("title", "Golf").title_screen()
    }

    fn act(&mut self, _: Action) -> Reply {
        Reply::new()
    }
}
