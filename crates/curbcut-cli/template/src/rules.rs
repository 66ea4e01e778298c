//! The puzzle: move a cairn to the right, a stone at a time, never a larger one onto a smaller.

/// Where stones can lie.
#[derive(curbcut::Choice, Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// Where the cairn starts.
    Left,
    /// In between.
    Middle,
    /// At the flag.
    Right,
}

impl Place {
    /// What the language files know it by.
    pub fn name(self) -> &'static str {
        ["left", "middle", "right"][self as usize]
    }
}

/// The places, from left to right. The rules count them from 0.
pub const PLACES: [Place; 3] = [Place::Left, Place::Middle, Place::Right];
/// The place that the cairn must get to.
pub const GOAL: usize = 2;
/// How many stones the first cairn has.
pub const FEWEST: usize = 3;
/// How many the last has.
pub const MOST: usize = 5;

/// Taking the top stone of one place to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    /// The stone, where 0 is the smallest.
    pub stone: usize,
    /// The place that it leaves.
    pub from: usize,
    /// The place that it goes to.
    pub to: usize,
}

/// The place of each stone, from the smallest.
#[derive(Clone, Debug, PartialEq)]
pub struct Stones(Vec<usize>);

impl Stones {
    /// A cairn on the left.
    pub fn new(count: usize) -> Self {
        Self(vec![0; count])
    }

    /// Stones in these places, if a game can have them.
    pub fn at(places: Vec<usize>) -> Option<Self> {
        let fits = (FEWEST..=MOST).contains(&places.len());
        (fits && places.iter().all(|&place| place < PLACES.len())).then_some(Self(places))
    }

    /// The place of each stone, from the smallest.
    pub fn places(&self) -> &[usize] {
        &self.0
    }

    /// The stones in one place, from the top down.
    pub fn pile(&self, place: usize) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&stone| self.0[stone] == place)
    }

    /// Every move that is allowed now.
    pub fn moves(&self) -> Vec<Move> {
        let top = |place| self.pile(place).next();
        let mut moves = Vec::new();
        for from in 0..PLACES.len() {
            let Some(stone) = top(from) else { continue };
            let free = (0..PLACES.len()).filter(|&to| top(to).is_none_or(|under| under > stone));
            moves.extend(free.map(|to| Move { stone, from, to }));
        }
        moves
    }

    /// Makes one of the [`moves`](Self::moves).
    pub fn make(&mut self, chosen: Move) {
        self.0[chosen.stone] = chosen.to;
    }

    /// Whether the whole cairn has arrived.
    pub fn is_solved(&self) -> bool {
        self.0.iter().all(|&place| place == GOAL)
    }
}
