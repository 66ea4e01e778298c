//! Asks a carer for what the platform needs in order to keep saved games.

use super::Context;
use crate::operation::{Op, Page};
use crate::protocol::Retention;
use crate::{Icon, Item, Screen};

impl Context {
    /// The button that stays on title screens until it has been done.
    pub fn retention_item(&self) -> Option<Item> {
        let item = match self.surroundings.retention {
            Retention::Settled => return None,
            Retention::OnPermission => self.item("keep-saves", Op::AskToRetain).one_way_door(),
            Retention::OnInstalling => {
                self.item("install", Op::Open(Page::Fixed(Box::new(self.how_to_install()))))
            }
        };
        Some(item.icon(Icon::Home))
    }

    fn how_to_install(&self) -> Screen {
        let how =
            if self.surroundings.coarse_pointer { "install.touch" } else { "install.desktop" };
        let paragraphs = ["install.why", how, "install.move"].map(|key| self.words.get(key));
        self.submenu("install").text(paragraphs.join("\n"))
    }

    /// The phrase with this key, and then the request if it is needed. An installed copy starts
    /// empty, so the best time to ask is before anything has been set up.
    pub fn with_request_to_install(&self, key: &str) -> String {
        let mut text = self.phrase(key);
        if self.surroundings.retention == Retention::OnInstalling {
            self.words.append(&mut text, self.words.get("install.ask"));
        }
        text
    }
}
