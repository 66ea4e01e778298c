//! The front page of the Curbcut site: a list of games, played like any other screen.

// A part of Curbcut's own programs, which may change in any version.
#![doc(hidden)]

#[cfg(feature = "check")]
pub mod check;
mod join;
mod list;
mod statement;

use curbcut::{About, Action, Choice, Command, Game, Icon, Item, Rank, Reply, Screen};
pub use join::{Joined, join_lists};
pub use list::is_report_address;
use list::{Entry, List, Opening, genres_of};

/// More would keep a listener from the games.
const FAULTS_TOLD: usize = 3;

/// All that the player can choose.
#[derive(Choice)]
enum Move {
    Continue,
    /// By its id in the list.
    Game(String),
    Genres,
    /// By its name, which is empty for all of them.
    Genre(String),
    About,
    Report,
    Next,
    Previous,
    Back,
}

/// The parameters of the address. Each names a game.
#[derive(Choice)]
enum Link {
    From,
    Play,
}

#[derive(Clone, Copy, Debug, Default)]
enum Place {
    #[default]
    Games,
    Genres,
    Statement(usize),
    /// In a frame, the game at this place in the list.
    Guest(usize),
}

/// The list of games.
#[derive(Clone, Debug, Default)]
pub struct Hub {
    list: List,
    place: Place,
    genre: Option<String>,
    last_played: Option<String>,
    /// The game that the player has just left.
    came_from: Option<String>,
    /// The ids of the items that a carer has hidden from this player.
    hidden: Vec<String>,
}

impl Hub {
    /// Lists the games in the text of a `games.json`. Bad entries are skipped, and the page says so.
    pub fn new(games_json: &str) -> Self {
        Self { list: List::read(games_json), ..Self::default() }
    }

    fn last_played(&self) -> Option<&Entry> {
        self.list.find(self.last_played.as_ref()?).filter(|game| self.is_shown(game))
    }

    fn is_shown(&self, game: &Entry) -> bool {
        !self.hidden.contains(&game.choice().into())
    }

    fn shown(&self) -> Vec<&Entry> {
        self.list.games.iter().filter(|game| self.is_shown(game)).collect()
    }

    /// Leaves a game or a genre that a carer has just hidden.
    fn hide(&mut self, ids: Vec<String>) {
        self.hidden = ids;
        if matches!(self.place, Place::Guest(index) if !self.is_shown(&self.list.games[index])) {
            self.place = Place::Games;
        }
        let genres = genres_of(&self.shown());
        self.genre = self.genre.clone().filter(|genre| genres.contains_key(genre.as_str()));
    }

    fn games(&self) -> Screen {
        let is_of_genre =
            |game: &&Entry| self.genre.as_ref().is_none_or(|g| game.genres.contains(g));
        let shown = self.shown();
        let games: Vec<_> = shown.iter().copied().filter(is_of_genre).collect();
        let id = self.genre.as_ref().map_or("games".into(), |genre| format!("games:{genre}"));
        let mut screen = Screen::new(id, "Curbcut")
            .title_screen()
            .text(self.introduction())
            .items(self.continue_slot())
            .pin_first()
            .items(games.iter().map(|game| game_item(game)));
        if self.genre.is_some() || genres_of(&shown).values().any(|&count| count < shown.len()) {
            screen = screen.command(Command::new(Move::Genres, "Genre").icon(Icon::List));
        }
        // It is for whoever can read, so the scan passes it by.
        screen = screen
            .command(Command::new(Move::About, "About").icon(Icon::Info).rank(Rank::Occasional));

        let just_left = games.iter().find(|game| Some(&game.id) == self.came_from.as_ref());
        let can_continue = self.last_played().is_some() && self.genre.is_none();
        match just_left.or(games.first().filter(|_| !can_continue)) {
            Some(game) => screen.start_at(game.choice()),
            None => screen,
        }
    }

    fn introduction(&self) -> String {
        let faults = &self.list.faults;
        let lead = if self.shown().is_empty() { "There are no games." } else { "Choose a game." };
        let mut sentences = vec![lead.to_owned()];
        sentences.extend(self.genre.as_ref().map(|genre| format!("Genre: {genre}.")));
        sentences.extend(faults.iter().take(FAULTS_TOLD).cloned());
        if faults.len() > FAULTS_TOLD {
            sentences.push(format!("And {} more.", faults.len() - FAULTS_TOLD));
        }
        sentences.join(" ")
    }

    /// It is there before anything was played, so that the games never move.
    fn continue_slot(&self) -> Option<Item> {
        let slot = Item::new(Move::Continue, "Continue").icon(Icon::Play);
        Some(match self.last_played() {
            Some(game) => leading_to(game, pictured(game, slot.value(&game.title))),
            None => self.shown().first().map(|_| slot.locked("Nothing played yet"))?,
        })
    }

    fn genres(&self) -> Screen {
        let item = |id: &str, label: &str, count: usize| {
            let games = if count == 1 { "game" } else { "games" };
            Item::new(Move::Genre(id.into()), label).value(format!("{count} {games}"))
        };
        let shown = self.shown();
        Screen::new("genres", "Genre")
            .dialog()
            .item(item("", "All", shown.len()))
            .items(genres_of(&shown).into_iter().map(|(genre, count)| item(genre, genre, count)))
            .command(Command::back())
    }

    /// Returns whether that game is one that runs in a frame.
    fn enter_frame(&mut self, id: &str) -> bool {
        let is_it =
            |game: &Entry| game.id == id && game.opening == Opening::Frame && self.is_shown(game);
        let Some(index) = self.list.games.iter().position(is_it) else { return false };
        self.place = Place::Guest(index);
        (self.last_played, self.came_from) = (Some(id.into()), Some(id.into()));
        true
    }

    fn choose(&mut self, choice: Move) -> Reply {
        match (choice, self.place) {
            (Move::Continue, _) => {
                if let Some(Entry { id, path, .. }) = self.last_played().cloned()
                    && !self.enter_frame(&id)
                {
                    let joint = if path.contains('?') { '&' } else { '?' };
                    return Reply::new().open(format!("{path}{joint}continue"));
                }
            }
            (Move::Genres, _) => self.place = Place::Genres,
            (Move::About, _) => self.place = Place::Statement(0),
            (Move::Report, _) => {
                if let Some(address) = &self.list.report {
                    return Reply::new().open(address);
                }
            }
            (Move::Next, Place::Statement(page)) => self.place = Place::Statement(page + 1),
            (Move::Previous, Place::Statement(page)) => self.place = Place::Statement(page - 1),
            (Move::Back, _) => self.place = Place::Games,
            (Move::Genre(genre), _) => {
                self.genre = (!genre.is_empty()).then_some(genre);
                self.place = Place::Games;
            }
            (Move::Game(id), _) => {
                if !self.enter_frame(&id)
                    && let Some(game) = self.list.find(&id)
                {
                    return Reply::new().open(&game.path);
                }
            }
            (Move::Next | Move::Previous, _) => {}
        }
        Reply::new()
    }
}

fn game_item(game: &Entry) -> Item {
    let item = Item::new(game.choice(), &game.title).value(&game.description);
    let item = if game.image.is_some() { item } else { item.icon(Icon::Gamepad) };
    leading_to(game, pictured(game, item))
}

fn pictured(game: &Entry, item: Item) -> Item {
    match &game.image {
        Some(image) => item.picture(image),
        None => item,
    }
}

fn guest(game: &Entry) -> Screen {
    Screen::new(format!("guest:{}", game.id), &game.title)
        .status(&game.title)
        .help(&game.description)
        .link(Link::Play, &game.id)
        .guest(&game.id, &game.path)
}

fn leading_to(game: &Entry, item: Item) -> Item {
    if game.opening == Opening::Door { item.one_way_door() } else { item }
}

impl Game for Hub {
    fn about(&self) -> About {
        About::new("hub", "Curbcut")
    }

    fn screen(&self) -> Screen {
        let screen = match self.place {
            Place::Games => self.games(),
            Place::Genres => self.genres(),
            Place::Statement(page) => statement::screen(page, self.list.report.as_deref()),
            Place::Guest(index) => guest(&self.list.games[index]),
        };
        screen.games(self.list.games.iter().map(game_item))
    }

    fn act(&mut self, action: Action) -> Reply {
        match action {
            Action::Choose(_) if let Some(choice) = action.choice() => return self.choose(choice),
            Action::LastPlayed(id) => self.last_played = Some(id),
            Action::Hidden(ids) => self.hide(ids),
            Action::Link { name, value } => match Link::from_id(&name) {
                Some(Link::From) => self.came_from = Some(value),
                Some(Link::Play) => _ = self.enter_frame(&value),
                None => {}
            },
            Action::Exit => self.place = Place::Games,
            _ => {}
        }
        Reply::new()
    }
}
