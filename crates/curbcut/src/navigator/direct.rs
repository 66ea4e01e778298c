//! What the virtual gamepad's buttons, a tap and the platform's own focus do.

use super::Navigator;
use crate::context::Context;
use crate::legend::{self, Meaning};
use crate::operation::{Op, Page};
use crate::request::{Announcement, Request, Requests};
use crate::screen::Role;
use crate::{Button, Cue, Direction};

impl Navigator {
    pub fn press_button(&mut self, context: &Context, button: Button) -> Requests {
        let screen = context.top();
        self.uses_highlight |= self.focus.is_some() && screen.is_scene || button.is_direction();
        let meaning = legend::meaning(context, screen, button);
        // Whatever is highlighted is what A confirms, even where Tab or a scan put the highlight.
        // A game can turn A off for its own items, but not for the shell's.
        if let (Button::A, Some(entry)) = (button, self.focus)
            && !(matches!(meaning, Meaning::Ignored(_))
                && self.outline.entries[entry].is_games_own())
        {
            return self.select(context, entry);
        }
        let op = match meaning {
            Meaning::Cursor(direction) => return self.move_cursor(context, direction),
            Meaning::Select => {
                self.set_focus(context, self.first_stop(context));
                return Requests::new();
            }
            Meaning::Command(command) => {
                if button.is_direction() && !context.profile.scans() {
                    self.set_focus(context, None);
                }
                return self.select_command(context, &command.item.id);
            }
            Meaning::Ignored(reason) => {
                let mut requests = Requests::of(Announcement::PlayerActed);
                requests.refuse(reason);
                return requests;
            }
            Meaning::Where => Op::Where,
            Meaning::Back => Op::Back,
            Meaning::Pause => Op::Open(Page::Pause),
            Meaning::Resume => Op::Resume,
        };
        let mut requests = Requests::of(Announcement::PlayerActed);
        requests.push(op);
        requests
    }

    fn move_cursor(&mut self, context: &Context, direction: Direction) -> Requests {
        let Some(entry) = self.outline.neighbour(self.focus, self.page(), direction) else {
            return Requests::of(Announcement::Stepped(Cue::Bump));
        };
        self.set_focus(context, Some(entry));
        Requests::of(Announcement::Stepped(Cue::Tick))
    }

    /// A tap on no item; `None` unless all of this screen is its A button.
    pub fn tap_anywhere(&mut self, context: &Context) -> Option<Requests> {
        self.outline.is_tap_only.then(|| match context.top().command_as(Role::Cue) {
            Some(cue) => Requests::of(Request::Choose(Box::new(cue.item.clone()))),
            None => self.press_button(context, Button::A),
        })
    }

    /// Tab or a screen reader has moved the platform's focus to this id, or to the game's world.
    pub fn follow_focus(&mut self, context: &Context, id: Option<&str>) {
        let entry = id.and_then(|id| self.outline.find(id));
        // The blank step has no node to focus, and a cursor stays where it is when the focus leaves.
        let shown = self.focus.filter(|&index| !self.outline.entries[index].is_blank());
        if entry != shown && (entry.is_some() || !context.top().has_cursor()) {
            self.uses_highlight |= entry.is_some();
            self.set_focus(context, entry);
        }
    }
}
