//! The list of languages, and the buttons that lead to it.

use crate::context::Context;
use crate::operation::{Op, Page};
use crate::{Icon, Item, Screen};

/// Opens the list, and shows `current`. `None` if there is no other language to choose.
pub(super) fn button(context: &Context, key: &str, current: &str) -> Option<Item> {
    let item = context.item(key, Op::Open(Page::Languages)).icon(Icon::Globe);
    (context.languages.tags().len() > 1).then(|| item.value(context.languages.name(current)))
}

/// `current` is the tag of the language that is to be changed.
pub(super) fn list(context: &Context, current: &str) -> Screen {
    let Context { languages, words, voices, .. } = context;
    let item = |language: &str| {
        let item = Item::new(format!("curbcut:language.{language}"), languages.name(language))
            .does(Op::SetLanguage(language.into()));
        if language == current {
            item.icon(Icon::Check).value(words.get("current"))
        } else if voices.has_none_in(language) {
            // Its own name may go unheard, and this says why.
            item.value(words.get("languages.no-voice"))
        } else {
            item
        }
    };
    let mut screen = context.submenu("languages").items(languages.tags().into_iter().map(item));
    // It is shown and not spoken, since a scan would wait for it in a language that may be the wrong one.
    screen.figures = context.phrase("languages.text");
    screen
}
