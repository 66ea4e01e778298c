//! Pages through The Dead Letter as prose, a paragraph at a time, and says each one.

// A part of Curbcut's own programs, which may change in any version.
#![doc(hidden)]

use curbcut::{About, Action, Button, Command, Direction, Game, Icon, Item, Reply, Screen};
use curbcut_adventure_story::prose::{Passage, passages};
use curbcut_adventure_story::{CHAPTERS, TITLE};

/// A place in the story.
#[derive(Clone, Debug)]
pub struct Reading {
    passages: Vec<Passage>,
    at: usize,
    lists_chapters: bool,
}

impl Default for Reading {
    fn default() -> Self {
        Self { passages: passages(), at: 0, lists_chapters: false }
    }
}

impl Reading {
    /// The id of the element that is being read.
    pub fn current_id(&self) -> String {
        self.passages[self.at].id(self.at)
    }

    fn start_of(&self, chapter: &str) -> Option<usize> {
        let chapter = Passage::Chapter(chapter.trim().parse().ok()?);
        self.passages.iter().position(|&passage| passage == chapter)
    }

    fn chapter_heading(&self) -> String {
        let heading =
            self.passages[..=self.at].iter().rfind(|it| matches!(it, Passage::Chapter(_)));
        heading.map(|heading| heading.text()).unwrap_or_default()
    }

    fn turn_to(&mut self, at: Option<usize>, otherwise: &str) -> Reply {
        let Some(at) = at.filter(|&at| at < self.passages.len()) else {
            return Reply::new().refuse(otherwise);
        };
        self.at = at;
        Reply::new().say(self.passages[at].text())
    }
}

impl Game for Reading {
    fn about(&self) -> About {
        About::new("adventure", TITLE).hub("../../?from=adventure").without_pad()
    }

    fn screen(&self) -> Screen {
        let screen = if self.lists_chapters {
            let item = |number: usize| {
                Item::new(format!("chapter:{number}"), Passage::Chapter(number).text())
            };
            Screen::new("chapters", "Chapters")
                .dialog()
                .items((1..=CHAPTERS.len()).map(item))
                .command(Command::back())
        } else {
            let arrow = Icon::Arrow;
            Screen::new("prose", "")
                .without_panel()
                // Next and Previous stand in for the directions, so a scan needs no stops for those.
                .ranked()
                .whereabouts(self.passages[self.at].text())
                .command(
                    Command::new("next", "Next").button(Button::A).icon(arrow(Direction::Down)),
                )
                // It comes second, so that a late press loses nothing.
                .command(Command::new("again", "Again").icon(Icon::Speech))
                .command(Command::new("previous", "Previous").icon(arrow(Direction::Up)))
                .command(Command::new("chapters", "Chapters").button(Button::B).icon(Icon::List))
                .command(Command::new("play", "Play Instead").key("g").icon(Icon::Play))
                .command(Command::toward(Direction::Up))
                .command(Command::toward(Direction::Down))
        };
        screen
            .status(self.chapter_heading())
            .help("The whole story, to read or to hear. Next says the next paragraph.")
            .link("at", self.at.to_string())
    }

    fn act(&mut self, action: Action) -> Reply {
        const MISSING: &str = "The story has no such place";
        let id = match &action {
            Action::Link { name, value } if name == "chapter" => {
                return self.turn_to(self.start_of(value), MISSING);
            }
            Action::Link { name, value } if name == "at" => {
                return self.turn_to(value.parse().ok(), MISSING);
            }
            action => action.id(),
        };
        self.lists_chapters = id == "chapters";
        match id {
            "next" | "down" => self.turn_to(Some(self.at + 1), "The End"),
            "again" => self.turn_to(Some(self.at), MISSING),
            "previous" | "up" => self.turn_to(self.at.checked_sub(1), "This is the beginning"),
            "play" => Reply::new().open("../?continue"),
            _ => id
                .strip_prefix("chapter:")
                .map_or_else(Reply::new, |it| self.turn_to(self.start_of(it), MISSING)),
        }
    }
}
