//! A small game of chopping and building.

use curbcut::map::{Building, Kind, KindId, Map, Resource, Rule, Spot, Tile, TileMap};
use curbcut::{About, Action, Command, Game, Item, Record, Reply, Screen};

/// As the player counts, the keep is at 4, 4. To the east lie Sandbank and, below it, Speck.
const CHART: [&str; 6] = [
    "~~~~~~~~~~~~~~~~~~~",
    "~..T..........R~ss~",
    "~.TT.R..T..H..T~sT~",
    "~..K...........~~~~",
    "~.R..T.T.......~~s~",
    "~ssssssssssssss~~~~",
];
/// Each kind's sign on the chart, and its names.
const KINDS: [(char, [&str; 3]); 9] = [
    ('~', ["Sea", "sea", "sea"]),
    ('.', ["Grass", "grass", "grass"]),
    ('s', ["Sand", "sand", "sand"]),
    ('T', ["Tree", "tree", "trees"]),
    ('R', ["Rock", "rock", "rocks"]),
    ('K', ["Keep", "keep", "keeps"]),
    ('H', ["House", "house", "houses"]),
    ('M', ["Sawmill", "sawmill", "sawmills"]),
    ('*', ["marked", "marked", "marked"]),
];
pub const SEA: KindId = 0;
pub const GRASS: KindId = 1;
pub const TREE: KindId = 3;
pub const ROCK: KindId = 4;
const HOUSE: KindId = 6;
const SAWMILL: KindId = 7;
const MARKED: KindId = 8;
const DAYS_TO_FELL: u32 = 3;

/// A tick is a day, and a second long at the slow speed.
#[derive(Clone, Debug)]
pub struct Isles {
    pub id: String,
    pub tiles: TileMap,
    pub regions: Vec<(&'static str, Option<Spot>)>,
    pub day: u32,
    /// Time passes until this day, and while any tree is marked.
    pub busy_until: u32,
    pub commands: Vec<Command>,
    /// Each marked tree, and the day that it falls.
    marked: Vec<(Spot, u32)>,
    wood: u32,
}

pub fn blank_tiles(width: u32, height: u32) -> TileMap {
    let kinds = KINDS.map(|(_, [name, one, several])| Kind::new(name, one, several));
    TileMap::new(width, height, kinds.into()).unwrap()
}

pub fn land(content: impl Into<Option<KindId>>) -> Tile {
    Tile::new(GRASS).holding(content).in_region(0)
}

impl Isles {
    pub fn new() -> Self {
        let mut tiles = blank_tiles(CHART[0].len() as u32, CHART.len() as u32);
        for (row, y) in CHART.iter().zip(0..) {
            for (sign, x) in row.chars().zip(0..).filter(|&(sign, _)| sign != '~') {
                let kind = KINDS.iter().position(|&(each, _)| each == sign).unwrap() as KindId;
                let tile = if kind < TREE { Tile::new(kind) } else { land(kind) };
                let region = u16::from(x > 15) + u16::from(x > 15 && y > 3);
                tiles.set(Spot::new(x, y), tile.in_region(region)).unwrap();
            }
        }
        let regions = vec![("Home", Some(Spot::new(3, 3))), ("Sandbank", None), ("Speck", None)];
        Self { regions, ..Self::on(tiles) }
    }

    /// With one region, which has no keep.
    pub fn on(tiles: TileMap) -> Self {
        Self {
            id: "isles".into(),
            tiles,
            regions: vec![("Home", None)],
            day: 0,
            busy_until: 0,
            commands: Vec::new(),
            marked: Vec::new(),
            wood: 5,
        }
    }

    pub fn busy() -> Self {
        Self { busy_until: u32::MAX, ..Self::new() }
    }

    fn change(&mut self, spot: Spot, change: impl Fn(Tile) -> Tile) {
        if let Some(tile) = self.tiles.get(spot) {
            self.tiles.set(spot, change(tile)).unwrap();
        }
    }

    fn chop(&mut self, spot: Spot) -> Reply {
        let was_marked = self.marked.extract_if(.., |(each, _)| *each == spot).count() > 0;
        self.marked.extend((!was_marked).then_some((spot, self.day + DAYS_TO_FELL)));
        self.change(spot, |tile| tile.noted((!was_marked).then_some(MARKED)));
        Reply::new().say(if was_marked { "Unmarked" } else { "Marked" })
    }

    fn pass_a_day(&mut self) -> Reply {
        self.day += 1;
        let due = self.marked.iter().position(|&(_, falls)| falls <= self.day);
        let Some((spot, _)) = due.map(|index| self.marked.remove(index)) else {
            return Reply::new();
        };
        self.change(spot, |tile| tile.holding(None).noted(None));
        self.wood += 1;
        Reply::new().news("A tree has fallen")
    }

    /// What a test has happen unasked. Its spots count from 0.
    fn obey(&mut self, order: &str) -> Reply {
        let (verb, rest) = order.split_once(' ').unwrap_or((order, ""));
        let numbers: Vec<u32> = rest.split(' ').filter_map(|word| word.parse().ok()).collect();
        let spot = || Spot::new(numbers[0], numbers[1]);
        match verb {
            "news" => return Reply::new().news(rest),
            "advise" => return Reply::new().advice(rest),
            "show" => return Reply::new().go_to(spot()),
            "plant" => self.change(spot(), |tile| tile.holding(numbers[2] as KindId)),
            "clear" => self.change(spot(), |tile| tile.holding(None)),
            "flood" => self.change(spot(), |_| Tile::new(SEA)),
            "rename" => self.id = rest.into(),
            "crop" => {
                let mut tiles = blank_tiles(numbers[0], numbers[1]);
                // Whatever no longer fits is refused.
                self.tiles.iter().for_each(|(spot, tile)| _ = tiles.set(spot, tile));
                self.tiles = tiles;
            }
            _ => return Reply::new().say(format!("Did {order}")),
        }
        Reply::new()
    }
}

fn buildings() -> [Building; 3] {
    let on_grass = || Rule::on(&[GRASS], "Needs grass");
    [
        Building::new("Homes", Item::new("house", "House").value("2 wood")).rule(on_grass()),
        Building::new("Homes", Item::new("tower", "Tower").locked("Needs 9 stone")),
        Building::new("Work", Item::new("sawmill", "Sawmill"))
            .rule(Rule::in_regions(&[0], "Only at Home"))
            .rule(on_grass())
            .rule(Rule::near(&[TREE], 1, "Needs a tree"))
            .rule(Rule::away_from(&[SAWMILL], 2, "Too near a sawmill"))
            .counts(&[TREE], 1),
    ]
}

impl Game for Isles {
    fn about(&self) -> About {
        About::new("isles", "Isles").hub("/").saves()
    }

    fn screen(&self) -> Screen {
        let map = Map::new(&self.id, &self.tiles)
            .chop(&[TREE])
            .speeds()
            .minimap()
            .detail(Spot::new(11, 2), "Housing 2")
            .buildings(buildings())
            .resources([
                Resource::new("Wood", self.wood).source(TREE),
                Resource::new("Stone", 0).source(ROCK),
                Resource::new("People", "3 of 5"),
            ]);
        let map = self.regions.iter().fold(map, |map, &(name, keep)| map.region(name, keep));
        let screen = Screen::new("play", "Isles").status(format!("Day {}", self.day)).map(map);
        let screen = self.commands.iter().cloned().fold(screen, Screen::command);
        let is_busy = self.day < self.busy_until || !self.marked.is_empty();
        if is_busy { screen.tick(1000) } else { screen }
    }

    fn act(&mut self, action: Action) -> Reply {
        match action {
            Action::At { id, spot } if id == "chop" => self.chop(spot),
            Action::At { id, spot } => {
                self.change(spot, |tile| tile.holding(if id == "house" { HOUSE } else { SAWMILL }));
                Reply::new().say("Built")
            }
            Action::Tick => self.pass_a_day(),
            Action::Choose(order) => self.obey(&order),
            Action::ResetProgress => {
                *self = Self::new();
                Reply::new()
            }
            _ => Reply::new(),
        }
    }

    fn save(&self) -> Option<Record> {
        Some(Record::new(1))
    }
}
