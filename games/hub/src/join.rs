//! Makes one `games.json` of the site's own and another hub's.

use crate::fault::Fault;
use crate::list::{Entry, List, Opening, page_of};
use curbcut::{Choice, Record};

/// Two lists of games as one.
#[derive(Clone, Debug)]
pub struct Joined {
    /// The text of a `games.json`, which tells of the faults too.
    pub json: String,
    /// A sentence in English for each thing that was left out.
    pub faults: Vec<String>,
}

/// Lists the games in `other` after those in `own`, each to run in a frame. `other` is the cause
/// instead, if that file could not be read.
pub fn join_lists(own: &str, other: Result<&str, &str>) -> Joined {
    let mut list = List::read(own);
    let own = list.games.clone();
    let admit = |entry: &mut Entry| {
        let is_our_page = own.iter().any(|game| game.path == page_of(&entry.path));
        if entry.opening == Opening::Page && !is_our_page {
            entry.opening = Opening::Frame;
        }
        // The other list may have begun as a copy of ours.
        !own.iter().any(|game| game.id == entry.id && game.path == entry.path)
    };
    match other {
        Ok(other) => list.add(other, admit),
        Err(cause) => list.faults.push(Fault::Unreadable(cause.into())),
    }

    let words = crate::words();
    let faults: Vec<_> = list.faults.iter().map(|fault| fault.sentence(&words)).collect();
    let mut record = Record::default();
    record.set(&["games"], list.games.iter().map(written).collect::<Vec<_>>());
    record.set(&["faults"], texts(&faults));
    record.set(&["fault-ids"], texts(&list.faults.iter().map(Fault::to_id).collect::<Vec<_>>()));
    if let Some(address) = list.report {
        record.set(&["report"], address);
    }
    Joined { json: record.to_string(), faults }
}

fn written(game: &Entry) -> Record {
    let mut record = Record::default();
    let Entry { id, language, title, description, path, opening, image, genres } = game;
    let image = image.iter().map(|image| ("image", image));
    let fields = [
        ("id", id),
        ("language", language),
        ("title", &title.original),
        ("description", &description.original),
        ("path", path),
    ];
    for (name, text) in fields.into_iter().chain(image) {
        record.set(&[name], text.as_str());
    }
    for (name, text) in [("titles", title), ("descriptions", description)] {
        for (tag, translation) in &text.translations {
            record.set(&[name, tag], translation.as_str());
        }
    }
    record.set(&["genres"], texts(genres));
    record.set(&["frame"], *opening == Opening::Frame);
    record
}

fn texts(texts: &[String]) -> Vec<Record> {
    texts.iter().map(|text| text.as_str().into()).collect()
}
