//! What a game says of its map, and what it is told of the cursor.

use super::{Building, KindId, Spot, TileMap};
use crate::screen::check_item;
use crate::{Board, Command, Icon};

/// Something that the player has an amount of.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Resource {
    pub(crate) name: String,
    pub(crate) amount: String,
    pub(crate) source: Option<KindId>,
    /// The address of its picture, and the figure beside that.
    pub(crate) shown: Option<(String, String)>,
}

impl Resource {
    /// The amount is anything that can be spoken: `12`, or `"3 of 5"`.
    pub fn new(name: impl Into<String>, amount: impl ToString) -> Self {
        Self { name: name.into(), amount: amount.to_string(), source: None, shown: None }
    }

    /// The kind of tile that it comes from, which the player can then ask to go to.
    pub fn source(self, kind: KindId) -> Self {
        Self { source: Some(kind), ..self }
    }

    /// Keeps it in view, as the picture at this address and a short figure. In a browser, such
    /// resources stand in place of the screen's status, which is still spoken.
    pub fn shown(self, picture: impl Into<String>, figure: impl ToString) -> Self {
        Self { shown: Some((picture.into(), figure.to_string())), ..self }
    }
}

/// A command that works on the tile under the cursor.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tool {
    pub command: Command,
    pub kinds: Vec<KindId>,
    pub refusal: String,
}

/// A tile map as it is now, and what can be done on it. Give it to
/// [`Screen::map`](crate::Screen::map).
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Map {
    pub(crate) id: String,
    pub(crate) tiles: TileMap,
    pub(crate) regions: Vec<(String, Option<Spot>)>,
    pub(crate) landmark: String,
    pub(crate) resources: Vec<Resource>,
    pub(crate) buildings: Vec<Building>,
    pub(crate) tools: Vec<Tool>,
    /// In the order of their spots.
    details: Vec<(Spot, String)>,
    pub(crate) after_placing: String,
    pub(crate) has_speeds: bool,
    pub(crate) has_minimap: bool,
    pub(crate) span: u32,
    /// Whether it is only to be looked at; see [`Map::aside`].
    pub(crate) is_aside: bool,
}

impl Map {
    /// A map that is the screen's whole business. The cursor, the bookmarks and the speed are saved
    /// under `id`, so give each new world its own.
    pub fn new(id: impl Into<String>, tiles: &TileMap) -> Self {
        Self { id: id.into(), is_aside: false, ..Self::aside(tiles) }
    }

    /// A map to look at, on a screen whose directions do something else. The player can ask what
    /// is around the landmark, and search. Explore lends the directions to a cursor, which starts
    /// at the landmark each time.
    pub fn aside(tiles: &TileMap) -> Self {
        Self {
            id: String::new(),
            tiles: tiles.clone(),
            regions: Vec::new(),
            landmark: String::new(),
            resources: Vec::new(),
            buildings: Vec::new(),
            tools: Vec::new(),
            details: Vec::new(),
            after_placing: String::new(),
            has_speeds: false,
            has_minimap: false,
            span: 12,
            is_aside: true,
        }
    }

    /// Adds a region, such as an island, and where its landmark is. The cursor stays within one
    /// region, and starts in the first.
    pub fn region(mut self, name: impl Into<String>, landmark: Option<Spot>) -> Self {
        self.regions.push((name.into(), landmark));
        self
    }

    /// Calls the landmark something other than "keep".
    pub fn landmark(self, name: impl Into<String>) -> Self {
        Self { landmark: name.into(), ..self }
    }

    /// Adds to the resource list. The first ten have a digit each.
    pub fn resources(mut self, resources: impl IntoIterator<Item = Resource>) -> Self {
        self.resources.extend(resources);
        self
    }

    /// Adds to the build menu.
    pub fn buildings(mut self, buildings: impl IntoIterator<Item = Building>) -> Self {
        self.buildings.extend(buildings);
        self
    }

    /// Adds a command that works on these kinds, and comes to the game as
    /// [`Action::At`](crate::Action::At). Anywhere else the player hears `refusal`. With no kinds,
    /// it works everywhere. One that [confirms](Command::confirm) asks only where it works.
    pub fn tool(mut self, command: Command, kinds: &[KindId], refusal: impl Into<String>) -> Self {
        self.tools.push(Tool { command, kinds: kinds.into(), refusal: refusal.into() });
        self
    }

    /// Adds the standard [`tool`](Self::tool) Chop, with the id `chop`, on C. Mark the tile with a
    /// note, or unmark it, and say which.
    pub fn chop(self, trees: &[KindId]) -> Self {
        self.tool(Command::new("chop", "").key("c").icon(Icon::Axe), trees, "")
    }

    /// Lets the player change the pace of [`Screen::tick`](crate::Screen::tick), stop it, and Wait:
    /// let time run on until the game has [`news`](crate::Reply::news). Waiting is how time passes
    /// for a switch player.
    pub fn speeds(self) -> Self {
        Self { has_speeds: true, ..self }
    }

    /// Shows about this many tiles across the frame's shorter side, in place of 12.
    pub fn span(self, tiles: u32) -> Self {
        Self { span: tiles.max(1), ..self }
    }

    /// Says how the thing on this tile is doing, such as "Making 18 wood a minute". It is in the
    /// caption and in the tile's menu, and is spoken when the tile is tapped.
    pub fn detail(mut self, spot: Spot, text: impl Into<String>) -> Self {
        match self.details.binary_search_by_key(&spot, |detail| detail.0) {
            Ok(index) => self.details[index].1 = text.into(),
            Err(index) => self.details.insert(index, (spot, text.into())),
        }
        self
    }

    /// Words to follow the game's reply to Place, after which the building is still in hand. They
    /// are left out for a building that was ordered from its tile's menu.
    pub fn after_placing(self, text: impl Into<String>) -> Self {
        Self { after_placing: text.into(), ..self }
    }

    /// Keeps a corner for a small picture of the whole map, which the game draws at
    /// [`Placement::minimap`](crate::Placement::minimap). A press on it goes to that place.
    pub fn minimap(self) -> Self {
        Self { has_minimap: true, ..self }
    }

    pub(crate) fn detail_at(&self, spot: Spot) -> &str {
        let index = self.details.binary_search_by_key(&spot, |detail| detail.0);
        index.map_or("", |index| &self.details[index].1)
    }

    /// Whether this is the id of a tool that does not work everywhere.
    pub(crate) fn is_for_some_kinds(&self, id: &str) -> bool {
        self.tools.iter().any(|tool| tool.command.item.id == id && !tool.kinds.is_empty())
    }

    /// Where the cursor comes into a region: its landmark, or else its first tile.
    pub(crate) fn entrance(&self, region: u16) -> Option<Spot> {
        let first = || self.tiles.iter().find(|(_, tile)| tile.region == region);
        self.regions.get(usize::from(region))?.1.or_else(|| Some(first()?.0))
    }

    pub(crate) fn find_mistake(&self) -> Result<(), String> {
        if self.regions.len() >= usize::from(u16::MAX) {
            return Err("its map has more than the limit of 65,534 regions".into());
        }
        for ((name, landmark), region) in self.regions.iter().zip(0..) {
            if name.trim().is_empty() {
                return Err(format!("region {region} of its map has no name; give it one"));
            }
            if landmark.is_some_and(|spot| self.tiles.within(region, spot).is_none()) {
                return Err(format!("the landmark of \"{name}\" is not on one of its tiles"));
            }
        }
        if (0..self.regions.len() as u16).all(|region| self.entrance(region).is_none()) {
            return Err(
                "its map has nowhere for the cursor; add a region, and put tiles in it".into()
            );
        }
        let mut ids = Vec::new();
        for Building { category, item, rules, .. } in &self.buildings {
            let id = item.id.as_str();
            if ids.contains(&id) {
                return Err(format!("the id \"{id}\" is used twice; give each its own"));
            }
            check_item(item, 1, &mut ids)?;
            if category.is_empty() || rules.iter().any(|rule| rule.reason.is_empty()) {
                return Err(format!("\"{id}\" needs a category, and a reason for each rule"));
            }
        }
        Ok(())
    }
}

/// The cursor on a map, for drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cursor {
    /// Where it is.
    pub spot: Spot,
    /// The part of the map to show.
    pub board: Board,
    /// The id of the building that is being placed, and whether it can go here.
    pub placing: Option<(String, bool)>,
}
