//! Pages through The Dead Letter as prose, a paragraph at a time, and says each one.

// A part of Curbcut's own programs, which may change in any version.
#![doc(hidden)]

use curbcut::{
    About, Action, Button, Catalogue, Choice, Command, Direction, Game, Icon, Item, Reply, Screen,
};
use curbcut_adventure_story::prose::{Passage, passages};
use curbcut_adventure_story::{CHAPTERS, words};

/// All that the reader can choose.
#[derive(Choice, PartialEq)]
enum Move {
    Next,
    Down,
    Previous,
    Up,
    Again,
    Chapters,
    /// By its number, from 1.
    Chapter(usize),
    Play,
    Back,
}

/// The parameters of the address. Each has a number.
#[derive(Choice)]
enum Link {
    Chapter,
    At,
}

/// A place in the story.
#[derive(Clone, Debug)]
pub struct Reading {
    words: Catalogue,
    passages: Vec<Passage>,
    at: usize,
    lists_chapters: bool,
}

impl Default for Reading {
    fn default() -> Self {
        Self { words: words(), passages: passages(), at: 0, lists_chapters: false }
    }
}

impl Reading {
    /// The phrases, in the reader's language.
    pub fn words(&self) -> &Catalogue {
        &self.words
    }

    /// The id of the element that is being read.
    pub fn current_id(&self) -> String {
        self.passages[self.at].id(self.at)
    }

    fn start_of(&self, number: usize) -> Option<usize> {
        self.passages.iter().position(|&passage| passage == Passage::Chapter(number))
    }

    fn chapter_heading(&self) -> String {
        let heading =
            self.passages[..=self.at].iter().rfind(|it| matches!(it, Passage::Chapter(_)));
        heading.map(|heading| heading.text(&self.words)).unwrap_or_default()
    }

    /// `otherwise` is the key of what is said if there is no such passage.
    fn turn_to(&mut self, at: Option<usize>, otherwise: &str) -> Reply {
        let Some(at) = at.filter(|&at| at < self.passages.len()) else {
            return Reply::new().refuse(self.words.phrase(otherwise));
        };
        self.at = at;
        Reply::new().say(self.passages[at].text(&self.words))
    }
}

impl Game for Reading {
    fn about(&self) -> About {
        About::new("adventure", self.words.phrase("title"))
            .words(&self.words)
            .hub("../../?from=adventure")
            .without_pad()
    }

    fn screen(&self) -> Screen {
        let screen = if self.lists_chapters {
            let item = |number: usize| {
                Item::new(Move::Chapter(number), Passage::Chapter(number).text(&self.words))
            };
            Screen::new("chapters", self.words.phrase("chapters"))
                .dialog()
                .items((1..=CHAPTERS.len()).map(item))
                .command(Command::back())
        } else {
            let arrow = Icon::Arrow;
            let command = |id: Move, key: &str| Command::new(id, self.words.phrase(key));
            Screen::new("prose", "")
                .without_panel()
                // Next and Previous stand in for the directions, so a scan needs no stops for those.
                .ranked()
                .whereabouts(self.passages[self.at].text(&self.words))
                .command(
                    command(Move::Next, "prose-next")
                        .button(Button::A)
                        .icon(arrow(Direction::Down)),
                )
                // It comes second, so that a late press loses nothing.
                .command(command(Move::Again, "prose-again").icon(Icon::Speech))
                .command(command(Move::Previous, "prose-previous").icon(arrow(Direction::Up)))
                .command(command(Move::Chapters, "chapters").button(Button::B).icon(Icon::List))
                .command(command(Move::Play, "prose-play").key("g").icon(Icon::Play))
                .command(Command::toward(Direction::Up))
                .command(Command::toward(Direction::Down))
        };
        screen
            .status(self.chapter_heading())
            .help(self.words.phrase("prose-help"))
            .link(Link::At, self.at.to_string())
    }

    fn act(&mut self, action: Action) -> Reply {
        const MISSING: &str = "prose-missing";
        if let Action::Language(words) = action {
            self.words = words;
            return Reply::new();
        }
        if let Action::Link { name, value } = &action {
            let number = value.trim().parse().ok();
            return match Link::from_id(name) {
                Some(Link::Chapter) => {
                    self.turn_to(number.and_then(|it| self.start_of(it)), MISSING)
                }
                Some(Link::At) => self.turn_to(number, MISSING),
                None => Reply::new(),
            };
        }
        let Some(choice) = action.choice() else { return Reply::new() };
        self.lists_chapters = choice == Move::Chapters;
        match choice {
            Move::Next | Move::Down => self.turn_to(Some(self.at + 1), "the-end"),
            Move::Again => self.turn_to(Some(self.at), MISSING),
            Move::Previous | Move::Up => self.turn_to(self.at.checked_sub(1), "prose-beginning"),
            Move::Chapter(number) => self.turn_to(self.start_of(number), MISSING),
            Move::Play => Reply::new().open("../?continue"),
            Move::Chapters | Move::Back => Reply::new(),
        }
    }
}
