//! Rally.

use curbcut::{About, Action, Game, Reply, Screen};

/// The game.
#[derive(Clone, Debug, Default)]
pub struct Rally {}

impl Game for Rally {
    fn about(&self) -> About {
        About::new("rally", "Rally").hub("../")
    }

    fn screen(&self) -> Screen {
        Screen::new("title", "Rally").title_screen()
    }

    fn act(&mut self, _: Action) -> Reply {
        Reply::new()
    }
}
