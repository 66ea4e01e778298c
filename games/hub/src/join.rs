//! Makes one `games.json` of the site's own and another hub's.

use crate::list::{Entry, List, Opening, page_of};
use curbcut::Record;

/// Two lists of games as one.
#[derive(Clone, Debug)]
pub struct Joined {
    /// The text of a `games.json`, which tells of the faults too.
    pub json: String,
    /// A sentence for each thing that was left out.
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
        Err(cause) => list.faults.push(format!("The list of games could not be read: {cause}.")),
    }

    let mut record = Record::default();
    record.set(&["games"], list.games.iter().map(written).collect::<Vec<_>>());
    record.set(&["faults"], texts(&list.faults));
    if let Some(address) = list.report {
        record.set(&["report"], address);
    }
    Joined { json: record.to_string(), faults: list.faults }
}

fn written(game: &Entry) -> Record {
    let mut record = Record::default();
    let Entry { id, title, description, path, opening, image, genres } = game;
    let image = image.iter().map(|image| ("image", image));
    let fields = [("id", id), ("title", title), ("description", description), ("path", path)];
    for (name, text) in fields.into_iter().chain(image) {
        record.set(&[name], text.as_str());
    }
    record.set(&["genres"], texts(genres));
    record.set(&["frame"], *opening == Opening::Frame);
    record
}

fn texts(texts: &[String]) -> Vec<Record> {
    texts.iter().map(|text| text.as_str().into()).collect()
}
