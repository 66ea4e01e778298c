//! What is kept of each map between visits.

use super::explorer::Explorer;
use super::pace;
use crate::Record;
use crate::map::Spot;

const VERSION: u32 = 1;
/// A game that makes a new world each time must not fill the player's storage.
const MOST_MAPS: usize = 32;

/// Whatever follows a second comma is passed over.
pub(super) fn read_spot(text: &str) -> Option<Spot> {
    let mut numbers = text.split(',').map(|number| number.trim().parse().ok());
    Some(Spot::new(numbers.next()??, numbers.next()??))
}

/// As one value, so that two tabs cannot leave half of each one's.
pub(super) fn write_spot(spot: Spot) -> String {
    format!("{},{}", spot.x, spot.y)
}

impl Explorer {
    /// Takes up what it can use of `stored`, which holds all the game's maps.
    pub fn restore(&mut self, stored: &Record) {
        let own = stored.get(&["maps", &self.map.id]).cloned().unwrap_or_default();
        let spot = own.text(&["cursor"]).and_then(read_spot);
        let region = spot.and_then(|spot| self.map.tiles.get(spot)?.region());
        if let (Some(spot), Some(region)) = (spot, region) {
            (self.spot, self.region) = (spot, region);
        }
        let speed = own.number(&["speed"]).filter(|&speed| speed < pace::SPEEDS.len());
        self.speed = speed.unwrap_or(self.speed);
        self.placing = own.text(&["placing"]).map(String::from);
        self.bookmarks = own.get(&["bookmarks"]).cloned().unwrap_or_default();
        self.follow(self.map.clone());
    }

    /// Adds this map to the record of all the game's maps.
    pub fn written_into(&self, mut record: Record) -> Record {
        let id = self.map.id.as_str();
        record.set(&["version"], VERSION);
        record.set(&["maps", id, "cursor"], write_spot(self.spot));
        record.set(&["maps", id, "speed"], self.speed as u32);
        record.set(&["maps", id, "placing"], self.placing.clone().unwrap_or_default());
        record.set(&["maps", id, "bookmarks"], self.bookmarks.clone());
        let maps = record.get(&["maps"]).map_or(&[][..], Record::fields);
        let oldest = maps.iter().map(|(name, _)| name).find(|name| *name != id);
        if let Some(oldest) = oldest.filter(|_| maps.len() > MOST_MAPS).cloned() {
            record.remove(&["maps", &oldest]);
        }
        record
    }
}
