//! Edits the text that is being entered, and hands it over.

use super::{Shell, carers, lock};
use crate::Action;
use crate::context::Context;
use crate::operation::{Edit, MapOp, Op, Page, Purpose};
use crate::request::{Navigation, Request, Requests};

impl Shell {
    /// The real text field has changed, and its own echo is answer enough.
    pub fn typed(&mut self, context: &Context, text: &str) -> Requests {
        self.note_carer(context);
        let Some(Page::TextEntry(entry)) = self.top_mut() else { return Requests::new() };
        entry.text = text.chars().filter(|c| !c.is_control()).take(entry.most).collect();
        entry.is_selected = false;
        Requests::of(Request::Rebuild)
    }

    pub(super) fn edit(&mut self, context: &Context, edit: Edit) -> Requests {
        let mut requests = Requests::new();
        let Some(Page::TextEntry(entry)) = self.top_mut() else { return requests };
        // A space or Delete goes on from the old text, so that mending a name is no dearer.
        if edit != Edit::Flip
            && std::mem::take(&mut entry.is_selected)
            && matches!(edit, Edit::Add(key) if key != ' ')
        {
            entry.text.clear();
        }
        let outcome = match edit {
            Edit::Add(_) if entry.text.chars().count() >= entry.most => Err("typing.full"),
            Edit::Add(key) => {
                let starts_a_word = entry.text.is_empty() || entry.text.ends_with([' ', '-']);
                let small = key.to_lowercase().next().unwrap_or(key);
                entry.text.push(if starts_a_word { key } else { small });
                Ok(())
            }
            Edit::Delete => entry.text.pop().map(drop).ok_or("typing.empty"),
            Edit::Accent => accent(context, &mut entry.text).ok_or("typing.no-accent"),
            Edit::Flip => {
                entry.digits ^= true;
                Ok(())
            }
            Edit::Accept if entry.text.trim().is_empty() => Err("typing.empty"),
            Edit::Accept => {
                let (purpose, text) = (entry.purpose.clone(), entry.text.trim().to_owned());
                // A wrong word cannot be seen, and so cannot be put right.
                if purpose.is_barrier() {
                    entry.text.clear();
                }
                return accept(context, purpose, text);
            }
        };
        if let Err(reason) = outcome {
            requests.refuse(context.phrase(reason));
            return requests;
        }
        requests.push(Request::Rebuild);
        // A scan is shortest from the top, where the commonest letters are.
        if context.profile.scans() && !matches!(edit, Edit::Delete | Edit::Accent) {
            requests.push(Navigation::First);
        }
        match entry.spoken(&context.words).as_str() {
            "" => requests.notice("typing.empty"),
            text => requests.answer(context.words.as_own(text)),
        }
        requests
    }
}

/// Changes the last letter to the next in its group, if it has one.
fn accent(context: &Context, text: &mut String) -> Option<()> {
    let last = text.chars().next_back()?;
    let small = last.to_lowercase().next()?;
    let mut groups = context.words.data("typing.accents").flat_map(str::split_whitespace);
    let group = groups.find(|group| group.contains(small))?;
    let next = group.chars().cycle().skip_while(|&letter| letter != small).nth(1)?;
    text.pop();
    text.push(if last == small { next } else { next.to_uppercase().next()? });
    Some(())
}

fn accept(context: &Context, purpose: Purpose, text: String) -> Requests {
    match purpose {
        Purpose::Game(id) => {
            let mut requests = Requests::of(Request::LeaveShell);
            requests.push(Action::Text { id, text });
            requests
        }
        Purpose::Bookmark(digit) => Requests::of(Op::Map(MapOp::NameBookmark(digit, text))),
        Purpose::NewPlayer => carers::name_player(context, text, true),
        Purpose::Rename => carers::name_player(context, text, false),
        Purpose::Unlock(wanted) => lock::try_word(context, &text, wanted),
        Purpose::Prove(wanted) => lock::try_proof(context, &text, wanted),
        Purpose::NewWord(wanted) => lock::ask_again(context, text, wanted),
        Purpose::SameWord(word, wanted) => lock::choose_word(context, word, &text, wanted),
    }
}
