//! The front page of the Curbcut site: a list of games, played like any other screen.

// A part of Curbcut's own programs, which may change in any version.
#![doc(hidden)]

#[cfg(feature = "check")]
pub mod check;
mod fault;
mod join;
mod list;
mod statement;
mod text;

use curbcut::{About, Action, Catalogue, Choice, Command, Game, Icon, Item, Rank, Reply, Screen};
pub use join::{Joined, join_lists};
pub use list::is_report_address;
use list::{Entry, List, Opening, genres_of};

/// More would keep a listener from the games.
const FAULTS_TOLD: usize = 3;

/// The hub's phrases, in English.
pub fn words() -> Catalogue {
    curbcut::include_words!("en")
}

/// All that the player can choose.
#[derive(Choice)]
enum Move {
    Continue,
    /// By its id in the list.
    Game(String),
    Genres,
    /// As the list spells it, which is empty for all of them.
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

#[derive(Clone, Copy, Debug)]
enum Place {
    Games,
    Genres,
    Statement(usize),
    /// In a frame, the game at this place in the list.
    Guest(usize),
}

/// The list of games.
#[derive(Clone, Debug)]
pub struct Hub {
    words: Catalogue,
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
        Self {
            words: words(),
            list: List::read(games_json),
            place: Place::Games,
            genre: None,
            last_played: None,
            came_from: None,
            hidden: Vec::new(),
        }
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
        let mut screen = Screen::new(id, self.words.phrase("title"))
            .title_screen()
            .text(self.introduction())
            .items(self.continue_slot())
            .pin_first()
            .items(games.iter().map(|game| self.game_item(game)));
        if self.genre.is_some() || genres_of(&shown).values().any(|&count| count < shown.len()) {
            let genres = Command::new(Move::Genres, self.words.phrase("genres"));
            screen = screen.command(genres.icon(Icon::List));
        }
        // It is for whoever can read, so the scan passes it by.
        let about = Command::new(Move::About, self.words.phrase("about"));
        screen = screen.command(about.icon(Icon::Info).rank(Rank::Occasional));

        let just_left = games.iter().find(|game| Some(&game.id) == self.came_from.as_ref());
        let can_continue = self.last_played().is_some() && self.genre.is_none();
        match just_left.or(games.first().filter(|_| !can_continue)) {
            Some(game) => screen.start_at(game.choice()),
            None => screen,
        }
    }

    fn introduction(&self) -> String {
        let (words, faults) = (&self.words, &self.list.faults);
        let mut sentences =
            vec![words.phrase(if self.shown().is_empty() { "no-games" } else { "choose" })];
        sentences.extend(self.genre.as_ref().map(|genre| {
            let name = self.list.genre_name(words, genre);
            let id = text::known_genre(genre).unwrap_or_else(|| "other".into());
            words.fill("chosen-genre", &[("name", &name), ("genre", &id)])
        }));
        sentences.extend(faults.iter().take(FAULTS_TOLD).map(|fault| fault.sentence(words)));
        if faults.len() > FAULTS_TOLD {
            sentences.push(words.fill("more-faults", &[("count", &(faults.len() - FAULTS_TOLD))]));
        }
        words.sentences(sentences)
    }

    /// It is there before anything was played, so that the games never move.
    fn continue_slot(&self) -> Option<Item> {
        let slot = Item::new(Move::Continue, self.words.phrase("continue")).icon(Icon::Play);
        Some(match self.last_played() {
            Some(game) => leading_to(game, pictured(game, slot.value(game.title(&self.words)))),
            None => {
                self.shown().first().map(|_| slot.locked(self.words.phrase("nothing-played")))?
            }
        })
    }

    fn game_item(&self, game: &Entry) -> Item {
        let item =
            Item::new(game.choice(), game.title(&self.words)).value(game.description(&self.words));
        let item = if game.image.is_some() { item } else { item.icon(Icon::Gamepad) };
        leading_to(game, pictured(game, item))
    }

    fn genres(&self) -> Screen {
        let (words, shown) = (&self.words, self.shown());
        let item = |id: &str, label: String, count: usize| {
            Item::new(Move::Genre(id.into()), label)
                .value(words.fill("games", &[("count", &count)]))
        };
        let genres = genres_of(&shown).into_iter();
        Screen::new("genres", words.phrase("genres"))
            .dialog()
            .item(item("", words.phrase("all"), shown.len()))
            .items(genres.map(|(id, count)| item(id, self.list.genre_name(words, id), count)))
            .command(Command::back())
    }

    fn guest(&self, game: &Entry) -> Screen {
        let title = game.title(&self.words);
        Screen::new(format!("guest:{}", game.id), &title)
            .status(title)
            .help(game.description(&self.words))
            .link(Link::Play, &game.id)
            .guest(&game.id, &game.path)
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

fn pictured(game: &Entry, item: Item) -> Item {
    match &game.image {
        Some(image) => item.picture(image),
        None => item,
    }
}

fn leading_to(game: &Entry, item: Item) -> Item {
    if game.opening == Opening::Door { item.one_way_door() } else { item }
}

impl Game for Hub {
    fn about(&self) -> About {
        About::new("hub", self.words.phrase("title")).words(&self.words)
    }

    fn screen(&self) -> Screen {
        let screen = match self.place {
            Place::Games => self.games(),
            Place::Genres => self.genres(),
            Place::Statement(page) => {
                statement::screen(&self.words, page, self.list.report.as_deref())
            }
            Place::Guest(index) => self.guest(&self.list.games[index]),
        };
        screen.games(self.list.games.iter().map(|game| self.game_item(game)))
    }

    fn act(&mut self, action: Action) -> Reply {
        match action {
            Action::Choose(_) if let Some(choice) = action.choice() => return self.choose(choice),
            Action::Language(words) => self.words = words,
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
