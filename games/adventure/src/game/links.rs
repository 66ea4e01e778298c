//! The address says what is open and what Ines attends to, so a reload comes back to the same
//! moment, while a player who comes from the hub hears the place described.

use super::acting::SHORTEST_WALK;
use super::{Adventure, Panel};
use crate::Progress;
use curbcut::{Reply, Screen};

impl Adventure {
    pub(super) fn linked(&self, screen: Screen) -> Screen {
        let name = match self.panel {
            Panel::Title => return screen,
            Panel::Chapters { from_title: true } => return screen.link("menu", "chapters"),
            Panel::Chapters { .. } => "chapters",
            Panel::Bag => "bag",
            Panel::Talk(_) => "talk",
            Panel::None if self.errand.is_some() => "walk",
            Panel::None => "continue",
        };
        screen.link(name, self.attending.unwrap_or_default())
    }

    /// An address may be older than the story that is stored. What no longer fits is left out.
    pub(super) fn follow_link(&mut self, name: &str, value: &str) -> Reply {
        match name {
            "new" => return self.jump_to(Progress::start_of(0)),
            "menu" if value == "chapters" => {
                self.panel = Panel::Chapters { from_title: true };
                return Reply::new();
            }
            "continue" | "chapters" | "bag" | "talk" | "walk" => {}
            _ => return Reply::new(),
        }
        let reply = self.play();
        let thing = self.progress.place.things.iter().find(|thing| thing.id == value);
        self.attending = thing.map(|thing| thing.id);
        match (name, thing.filter(|thing| self.progress.shows(thing))) {
            ("chapters", _) => self.panel = Panel::Chapters { from_title: false },
            _ if self.progress.telling.is_some() || self.progress.is_finished() => {}
            ("bag", _) if self.progress.bag().next().is_some() => self.panel = Panel::Bag,
            ("talk", Some(person)) if person.speaker.is_some() => self.panel = Panel::Talk(person),
            ("walk", Some(thing)) => {
                self.errand = Some((thing, self.set_off(thing).max(SHORTEST_WALK)));
            }
            _ => {}
        }
        reply
    }
}
