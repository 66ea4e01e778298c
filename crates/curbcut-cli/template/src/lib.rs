//! The game describes its screen and answers choices. Curbcut does every way of playing it.

pub mod rules;

use curbcut::{
    About, Action, Choice, Command, Cue, Direction, Game, Icon, Item, Record, Reply, Screen,
};
use rules::{FEWEST, GOAL, MOST, Move, PLACES, Place, Stones};

/// Names the players' saved progress, so it must not change once the game is published.
const ID: &str = "my-game";
const TITLE: &str = "My Game";
const RULES: &str =
    "Move the cairn to the flag on the right. A stone can rest only on a larger one.";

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
}

impl Default for MyGame {
    fn default() -> Self {
        Self { stones: Stones::new(FEWEST) }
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
        let under = self.stones.pile(chosen.to).nth(1);
        let under = under.map_or("the sand".into(), |stone| format!("stone {}", stone + 1));
        Reply::new().sound(Cue::Slide).say(format!("Stone {} rests on {under}", chosen.stone + 1))
    }

    fn count(&self) -> usize {
        self.stones.places().len()
    }

    /// All that the picture shows, for a player who cannot see it.
    fn in_words(&self) -> String {
        let describe = |(place, name)| {
            let pile: Vec<_> = self.stones.pile(place).map(|n| (n + 1).to_string()).collect();
            let pile = if pile.is_empty() { "nothing".into() } else { pile.join(" on ") };
            format!("The {name} has {pile}.")
        };
        PLACES.map(Place::name).into_iter().enumerate().map(describe).collect::<Vec<_>>().join(" ")
    }
}

fn pick_for(each: Move) -> Pick {
    Pick::Move(each.stone + 1, PLACES[each.to])
}

fn move_item(each: Move) -> Item {
    let way = if each.to < each.from { Direction::Left } else { Direction::Right };
    let label = format!("Stone {} to the {}", each.stone + 1, PLACES[each.to].name());
    Item::new(pick_for(each), label).icon(Icon::Arrow(way))
}

impl Game for MyGame {
    fn about(&self) -> About {
        // Nothing is steered, so the picture can have the on-screen pad's room.
        About::new(ID, TITLE).without_pad()
    }

    fn screen(&self) -> Screen {
        let count = self.count();
        let screen = if self.stones.is_solved() {
            let next = if count < MOST { "Add a stone" } else { "Play again" };
            Screen::new("solved", "The cairn stands")
                .text(format!("You moved all {count} stones."))
                .item(Item::new(Pick::Next, next).icon(Icon::Play))
        } else {
            Screen::new("shore", format!("A cairn of {count}"))
                .text(RULES)
                .items(self.stones.moves().into_iter().map(move_item))
                .command(Command::restart().confirm("Put every stone back on the left?"))
        };
        screen
            .status(format!("{} of {count} at the flag", self.stones.pile(GOAL).count()))
            .whereabouts(self.in_words())
            .help(format!("{RULES} Stone 1 is the smallest."))
    }

    fn act(&mut self, action: Action) -> Reply {
        let count = self.count();
        match (action.choice(), action) {
            (Some(Pick::Next), _) if count < MOST => self.stones = Stones::new(count + 1),
            (Some(Pick::Next), _) | (_, Action::ResetProgress) => *self = Self::default(),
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
