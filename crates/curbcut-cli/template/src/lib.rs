//! The game describes its screen and answers choices. Curbcut does every way of playing it.

pub mod rules;

use curbcut::{
    About, Action, Catalogue, Choice, Command, Cue, Direction, Game, Icon, Item, Record, Reply,
    Screen,
};
use rules::{FEWEST, GOAL, MOST, Move, PLACES, Place, Stones};

/// Names the players' saved progress, so it must not change once the game is published.
const ID: &str = "my-game";

/// All that the player can choose.
#[derive(Choice, Clone, Copy, PartialEq)]
pub enum Pick {
    /// Moves the stone of this number, from 1, to this place.
    Move(usize, Place),
    /// Goes on to the next cairn.
    Next,
    /// What [`Command::restart`] comes back as.
    Restart,
}

/// The whole state of the game.
#[derive(Clone, Debug)]
pub struct MyGame {
    /// Where the stones lie.
    pub stones: Stones,
    /// The phrases of `languages/`, in the player's language.
    words: Catalogue,
}

impl Default for MyGame {
    fn default() -> Self {
        Self { stones: Stones::new(FEWEST), words: curbcut::include_words!("en") }
    }
}

impl MyGame {
    /// The move that a pick stands for, if it is allowed now.
    pub fn move_for(&self, pick: Pick) -> Option<Move> {
        self.stones.moves().into_iter().find(|&each| pick_for(each) == pick)
    }

    fn make(&mut self, chosen: Move) -> Reply {
        self.stones.make(chosen);
        if self.stones.is_solved() {
            return Reply::new().sound(Cue::Win);
        }
        let stone = chosen.stone + 1;
        let outcome = match self.stones.pile(chosen.to).nth(1) {
            Some(under) => {
                self.words.fill("on-stone", &[("stone", &stone), ("under", &(under + 1))])
            }
            None => self.words.fill("on-sand", &[("stone", &stone)]),
        };
        Reply::new().sound(Cue::Slide).say(outcome)
    }

    fn count(&self) -> usize {
        self.stones.places().len()
    }

    /// All that the picture shows, for a player who cannot see it.
    fn in_words(&self) -> String {
        let describe = |(place, name): (usize, &str)| {
            let pile: Vec<_> = self.stones.pile(place).map(|n| (n + 1).to_string()).collect();
            let stones = self.words.list(&pile);
            self.words
                .fill("pile", &[("place", &name), ("count", &pile.len()), ("stones", &stones)])
        };
        self.words.sentences(PLACES.map(Place::name).into_iter().enumerate().map(describe))
    }

    fn move_item(&self, each: Move) -> Item {
        let way = if each.to < each.from { Direction::Left } else { Direction::Right };
        let (stone, place) = (each.stone + 1, PLACES[each.to].name());
        let label = self.words.fill("move", &[("stone", &stone), ("place", &place)]);
        Item::new(pick_for(each), label).icon(Icon::Arrow(way))
    }
}

fn pick_for(each: Move) -> Pick {
    Pick::Move(each.stone + 1, PLACES[each.to])
}

impl Game for MyGame {
    fn about(&self) -> About {
        // Nothing is steered, so the picture can have the on-screen pad's room.
        About::new(ID, self.words.phrase("title")).words(&self.words).without_pad()
    }

    fn screen(&self) -> Screen {
        let (words, count) = (&self.words, self.count());
        let screen = if self.stones.is_solved() {
            let next = if count < MOST { "add-stone" } else { "play-again" };
            Screen::new("solved", words.phrase("solved"))
                .text(words.fill("moved-all", &[("count", &count)]))
                .item(Item::new(Pick::Next, words.phrase(next)).icon(Icon::Play))
        } else {
            Screen::new("shore", words.fill("shore", &[("count", &count)]))
                .text(words.phrase("rules"))
                .items(self.stones.moves().into_iter().map(|each| self.move_item(each)))
                .command(Command::restart().confirm(words.phrase("restart-question")))
        };
        let there = self.stones.pile(GOAL).count();
        screen
            .status(words.fill("at-flag", &[("there", &there), ("count", &count)]))
            .whereabouts(self.in_words())
            .help(words.sentences([words.phrase("rules"), words.phrase("smallest")]))
    }

    fn act(&mut self, action: Action) -> Reply {
        let count = self.count();
        match (action.choice(), action) {
            (Some(Pick::Next), _) if count < MOST => self.stones = Stones::new(count + 1),
            (Some(Pick::Next), _) | (_, Action::ResetProgress) => self.stones = Stones::new(FEWEST),
            (_, Action::Language(words)) => self.words = words,
            (Some(Pick::Restart), _) => self.stones = Stones::new(count),
            (Some(pick), _) if let Some(chosen) = self.move_for(pick) => return self.make(chosen),
            _ => {}
        }
        Reply::new()
    }

    fn save(&self) -> Option<Record> {
        let places: Vec<_> = self.stones.places().iter().map(|&n| Record::from(n as u32)).collect();
        let mut record = Record::new(1);
        record.set(&["places"], places);
        Some(record)
    }

    fn load(&mut self, saved: &Record) -> Result<(), String> {
        let places: Option<_> = saved.list(&["places"]).iter().map(|n| n.number(&[])).collect();
        self.stones = places.and_then(Stones::at).ok_or("no cairn has these stones")?;
        Ok(())
    }
}
