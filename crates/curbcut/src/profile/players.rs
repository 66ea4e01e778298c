//! The named players of one device.

use crate::{Catalogue, Icon, Record};

const VERSION: u32 = 1;
const FIRST: &str = "1";
const PICTURES: [Icon; 6] =
    [Icon::Star, Icon::Moon, Icon::Heart, Icon::Sun, Icon::Leaf, Icon::Drop];

/// The stored record itself: `current`, and under `names` each player's name by their number.
#[derive(Clone, Debug)]
pub(crate) struct Players(pub Record);

impl Default for Players {
    fn default() -> Self {
        Self::from_record(Record::default())
    }
}

impl Players {
    pub fn from_record(mut record: Record) -> Self {
        record.set(&["version"], VERSION);
        if record.text(&["names", FIRST]).is_none() {
            record.set(&["names", FIRST], "");
        }
        Self(record)
    }

    pub fn ids(&self) -> Vec<&str> {
        self.0
            .get(&["names"])
            .iter()
            .flat_map(|names| names.fields())
            .map(|(id, _)| id.as_str())
            .collect()
    }

    pub fn current(&self) -> &str {
        self.0.text(&["current"]).filter(|id| self.ids().contains(id)).unwrap_or(FIRST)
    }

    /// The first player's keys have no prefix, so someone who plays alone never meets any of this.
    pub fn prefix(&self) -> String {
        Self::prefix_of(self.current())
    }

    pub fn prefix_of(id: &str) -> String {
        if id == FIRST { String::new() } else { format!("player{id}.") }
    }

    pub fn is_first(&self) -> bool {
        self.current() == FIRST
    }

    pub fn name(&self, id: &str, words: &Catalogue) -> String {
        let name = self.0.text(&["names", id]).filter(|_| self.has_name(id));
        name.map_or_else(|| words.fill("player.unnamed", &[("number", id)]), String::from)
    }

    pub fn has_name(&self, id: &str) -> bool {
        self.0.text(&["names", id]).is_some_and(|name| !name.trim().is_empty())
    }

    pub fn named(&self, name: &str, words: &Catalogue) -> Option<String> {
        self.ids()
            .into_iter()
            .find(|id| self.name(id, words).eq_ignore_ascii_case(name.trim()))
            .map(String::from)
    }

    pub fn picture(id: &str) -> Icon {
        PICTURES[id.parse::<usize>().unwrap_or(1).saturating_sub(1) % PICTURES.len()]
    }
}
