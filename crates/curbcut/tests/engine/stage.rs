//! A game that shows whatever a test puts on it, and notes what is chosen.

use curbcut::hotspots::Target;
use curbcut::{About, Action, Board, Button, Command, Direction, Game, Item, Rank, Reply, Screen};

/// Choosing an id that is `to:` and a screen's index goes to that screen.
#[derive(Clone, Debug)]
pub struct Stage {
    screens: Vec<Screen>,
    at: usize,
    replies: Vec<(String, Reply)>,
    pub about: About,
    pub chosen: Vec<String>,
}

impl Stage {
    pub fn new(screen: Screen) -> Self {
        let about = About::new("stage", "Stage").hub("../").saves();
        Self { screens: vec![screen], at: 0, replies: Vec::new(), about, chosen: Vec::new() }
    }

    pub fn then(mut self, screen: Screen) -> Self {
        self.screens.push(screen);
        self
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn screen_count(&self) -> usize {
        self.screens.len()
    }

    pub fn answering(mut self, id: &str, reply: Reply) -> Self {
        self.replies.push((id.into(), reply));
        self
    }
}

impl From<Screen> for Stage {
    fn from(screen: Screen) -> Self {
        Self::new(screen)
    }
}

impl Game for Stage {
    fn about(&self) -> About {
        self.about.clone()
    }

    fn screen(&self) -> Screen {
        self.screens[self.at].clone()
    }

    fn act(&mut self, action: Action) -> Reply {
        let id = match &action {
            Action::ResetProgress => "reset progress".into(),
            Action::Exit => "exit".into(),
            Action::Text { id, text } => format!("{id}={text}"),
            Action::Scene { intent, target: Target::Floor([x, _, z]) } => {
                format!("{intent:?}:{x:.1},{z:.1}")
            }
            Action::Scene { intent, target } => format!("{intent:?}:{}", target.id().unwrap_or("")),
            action => action.id().to_owned(),
        };
        self.chosen.push(id.clone());
        if let Some(index) = id.strip_prefix("to:") {
            self.at = index.parse().unwrap();
        }
        let reply = self.replies.iter().find(|(each, _)| *each == id);
        reply.map(|(_, reply)| reply.clone()).unwrap_or_default()
    }
}

/// An item whose id is its label in small letters.
pub fn item(label: &str) -> Item {
    Item::new(label.to_lowercase(), label)
}

pub fn fruit() -> Screen {
    Screen::new("fruit", "Fruit").items(["Apple", "Pear", "Plum"].map(item))
}

pub fn numbers(count: usize) -> Screen {
    Screen::new("numbers", "Numbers").items((1..=count).map(|number| item(&number.to_string())))
}

/// A screen on which the directions steer.
pub fn field() -> Screen {
    let screen = Screen::new("field", "Field");
    Direction::ALL.into_iter().map(Command::toward).fold(screen, Screen::command)
}

/// A steered board with every standard command.
pub fn puzzle() -> Screen {
    field()
        .board(Board::new(5, 5))
        .command(Command::undo())
        .command(Command::restart())
        .command(Command::main_menu())
        .command(Command::new("look", "Look").key("l").group("Senses").rank(Rank::Rare))
        .command(Command::new("listen", "Listen").group("Senses").rank(Rank::Rare))
        .option(item("Hints").toggle(true))
}

/// A screen with nothing to choose between.
pub fn dialogue() -> Screen {
    Screen::new("talk", "Ann").text("Hello.").command(Command::new("on", "Go on").button(Button::A))
}
