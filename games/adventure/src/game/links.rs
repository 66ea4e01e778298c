//! The address says what is open and what Ines attends to, so a reload comes back to the same
//! moment, while a player who comes from the hub hears the place described.

use super::acting::SHORTEST_WALK;
use super::{Adventure, Move, Panel};
use crate::Progress;
use curbcut::{Choice, Reply, Screen};

/// The parameters of the address.
#[derive(Choice, Clone, Copy)]
enum Link {
    New,
    Menu,
    Continue,
    Chapters,
    Bag,
    Talk,
    Walk,
}

impl Adventure {
    pub(super) fn linked(&self, screen: Screen) -> Screen {
        let name = match self.panel {
            Panel::Title => return screen,
            Panel::Chapters { from_title: true } => return screen.link(Link::Menu, Move::Chapters),
            Panel::Chapters { .. } => Link::Chapters,
            Panel::Bag => Link::Bag,
            Panel::Talk(_) => Link::Talk,
            Panel::None if self.errand.is_some() => Link::Walk,
            Panel::None => Link::Continue,
        };
        screen.link(name, self.attending.unwrap_or_default())
    }

    /// An address may be older than the story that is stored. What no longer fits is left out.
    pub(super) fn follow_link(&mut self, name: &str, value: &str) -> Reply {
        let Some(link) = Link::from_id(name) else { return Reply::new() };
        match link {
            // A link cannot ask first, so it never drops either of the two places that are kept.
            Link::New if self.earlier.is_some() && !self.progress.is_at_start() => {
                return self.play().warn(self.words.phrase("new-refused"));
            }
            Link::New => return self.jump_to(Progress::start_of(0)),
            Link::Menu => {
                if Move::from_id(value) == Some(Move::Chapters) {
                    self.panel = Panel::Chapters { from_title: true };
                }
                return Reply::new();
            }
            _ => {}
        }
        let reply = self.play();
        let thing = self.progress.chapter().find(value).map(|(_, thing)| thing);
        self.attending = thing.map(|thing| thing.id);
        match (link, thing.filter(|thing| self.progress.shows(thing))) {
            (Link::Chapters, _) => self.panel = Panel::Chapters { from_title: false },
            _ if self.progress.telling.is_some() || self.progress.is_finished() => {}
            (Link::Bag, _) if self.progress.bag().next().is_some() => self.panel = Panel::Bag,
            (Link::Talk, Some(person)) if person.speaker.is_some() && self.is_here(person) => {
                self.panel = Panel::Talk(person)
            }
            (Link::Walk, Some(thing)) => {
                self.errand = Some((thing, self.set_off(thing).max(SHORTEST_WALK)));
            }
            _ => {}
        }
        reply
    }
}
