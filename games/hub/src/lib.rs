//! The front page of the Curbcut site: a list of games, played like any other screen.

use curbcut::{About, Action, Game, Item, Reply, Screen};

/// Each game's folder, title and description.
const GAMES: [(&str, &str, &str); 1] = [("sokoban", "Sokoban", "155 box-pushing puzzles")];

/// The list of games.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hub;

impl Game for Hub {
    fn about(&self) -> About {
        About::new("hub", "Curbcut")
    }

    fn screen(&self) -> Screen {
        let item = |(folder, title, description): (&str, &str, &str)| {
            Item::new(format!("game:{folder}"), title)
                .value(description)
                .picture(format!("assets/{folder}.svg"))
        };
        Screen::new("games", "Curbcut").title_screen().text("Choose a game.").items(GAMES.map(item))
    }

    fn act(&mut self, action: Action) -> Reply {
        match action.id().strip_prefix("game:") {
            Some(folder) => Reply::new().open(format!("{folder}/")),
            None => Reply::new(),
        }
    }
}
