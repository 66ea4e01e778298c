//! Edits the text that is being entered, and hands it over.

use super::{Shell, carers};
use crate::Action;
use crate::context::Context;
use crate::operation::{Edit, MapOp, Op, Page, Purpose};
use crate::request::{Navigation, Request, Requests};

impl Shell {
    /// The real text field has changed, and its own echo is answer enough.
    pub fn typed(&mut self, text: &str) -> Requests {
        let Some(Page::TextEntry(entry)) = self.top_mut() else { return Requests::new() };
        entry.text = text.chars().filter(|c| !c.is_control()).take(entry.most).collect();
        Requests::of(Request::Rebuild)
    }

    pub(super) fn edit(&mut self, context: &Context, edit: Edit) -> Requests {
        let mut requests = Requests::new();
        let Some(Page::TextEntry(entry)) = self.top_mut() else { return requests };
        let outcome = match edit {
            Edit::Add(_) if entry.text.chars().count() >= entry.most => Err("typing.full"),
            Edit::Add(key) => {
                let starts_a_word = entry.text.is_empty() || entry.text.ends_with([' ', '-']);
                entry.text.push(if starts_a_word { key } else { key.to_ascii_lowercase() });
                Ok(())
            }
            Edit::Delete => entry.text.pop().map(drop).ok_or("typing.empty"),
            Edit::Flip => {
                entry.digits ^= true;
                Ok(())
            }
            Edit::Accept if entry.text.trim().is_empty() => Err("typing.empty"),
            Edit::Accept => {
                let (purpose, text) = (entry.purpose.clone(), entry.text.trim().to_owned());
                return self.accept(context, purpose, text);
            }
        };
        if let Err(reason) = outcome {
            requests.refuse(context.phrase(reason));
            return requests;
        }
        requests.push(Request::Rebuild);
        // A scan is shortest from the top, where the commonest letters are.
        if context.profile.scans() && edit != Edit::Delete {
            requests.push(Navigation::First);
        }
        match entry.text.as_str() {
            "" => requests.notice("typing.empty"),
            text => requests.answer(text),
        }
        requests
    }

    fn accept(&self, context: &Context, purpose: Purpose, text: String) -> Requests {
        let mut requests = Requests::new();
        match purpose {
            Purpose::Game(id) => {
                requests.push(Request::LeaveShell);
                requests.push(Action::Text { id, text });
            }
            Purpose::Bookmark(digit) => requests.push(Op::Map(MapOp::NameBookmark(digit, text))),
            Purpose::NewPlayer => return carers::name_player(context, text, true),
            Purpose::Rename => return carers::name_player(context, text, false),
            Purpose::Unlock if text.eq_ignore_ascii_case(context.words.get("carers.word")) => {
                let beneath = self.stack.iter().nth_back(1).map(|layer| &layer.page);
                let is_past_players = beneath == Some(&Page::Players);
                requests.push(Request::CloseTop);
                requests.push(Request::Open(if is_past_players {
                    Page::Carers
                } else {
                    Page::Players
                }));
            }
            Purpose::Unlock => requests.refuse(context.phrase("carers.wrong")),
        }
        requests
    }
}
