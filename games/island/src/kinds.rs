//! What a tile can be, hold or be noted as.
#![expect(missing_docs, reason = "the names say it all")]

use curbcut::Timbre::{Bar, Bell, Scrape, Thud};
use curbcut::map::{Kind, KindId};
use curbcut::{Catalogue, Cue, Tune};

/// The open sea, which belongs to no island.
pub const SEA: KindId = 0;
/// A pond, or the shallows around an island.
pub const WATER: KindId = 1;
pub const SAND: KindId = 2;
pub const GRASS: KindId = 3;
pub const FERTILE: KindId = 4;

pub const TREE: KindId = 5;
pub const SAPLING: KindId = 6;
pub const ROCK: KindId = 7;
pub const ORE: KindId = 8;
pub const KEEP: KindId = 9;

pub const COTTAGE: KindId = 10;
pub const LONGHOUSE: KindId = 11;
pub const WELL: KindId = 12;
pub const FARM: KindId = 13;
pub const FISHERY: KindId = 14;
pub const WINDMILL: KindId = 15;
pub const WOODCUTTER: KindId = 16;
pub const QUARRY: KindId = 17;
pub const MINE: KindId = 18;
pub const SMITHY: KindId = 19;
pub const HARBOUR: KindId = 20;
pub const LIGHTHOUSE: KindId = 21;

/// The note on a tree that is to be felled.
pub const MARKED: KindId = 22;
/// The note on a building that is not yet finished.
pub const BUILDING: KindId = 23;
/// The note on a workplace that has no worker, nothing to work with or no room for its goods.
pub const IDLE: KindId = 24;

/// Where each good comes from, in the order of [`Good::ALL`](crate::Good::ALL).
pub(crate) const SOURCES: [KindId; 5] = [TREE, ROCK, FERTILE, ORE, SMITHY];

/// A kind's id in the language files, and its sound under the cursor.
struct Entry(&'static str, Tune);

macro_rules! entry {
    ($id:literal $(, $note:expr)*) => {
        Entry($id, Tune::new($id, &[$($note),*]))
    };
}

/// In the order of the ids. Ground is one soft sound, and a building two notes.
#[rustfmt::skip]
static ENTRIES: [Entry; 25] = [
    entry!("sea"),
    entry!("water", (Bell, 19, 0, 70, 10), (Bell, 24, 40, 110, 9)),
    entry!("sand", (Scrape, 36, 0, 90, 11)),
    entry!("grass", (Scrape, 16, 0, 60, 16)),
    entry!("fertile", (Thud, -8, 0, 90, 24), (Scrape, 4, 0, 70, 16)),
    entry!("tree", (Bar, 0, 0, 130, 28)),
    entry!("sapling", (Bar, 24, 0, 80, 16)),
    entry!("rock", (Thud, 7, 0, 60, 30)),
    entry!("ore", (Thud, 7, 0, 60, 24), (Bell, 28, 10, 160, 12)),
    entry!("keep", (Bell, 0, 0, 280, 20), (Bell, 7, 0, 280, 16)),
    entry!("cottage", (Bar, 7, 0, 90, 22), (Bar, 4, 70, 130, 22)),
    entry!("longhouse", (Bar, -5, 0, 100, 26), (Bar, -8, 80, 160, 26)),
    entry!("well", (Bar, 12, 0, 70, 18), (Bell, 26, 90, 150, 11)),
    entry!("farm", (Scrape, 21, 0, 70, 14), (Bar, 9, 60, 130, 22)),
    entry!("fishery", (Bell, 21, 0, 80, 12), (Bar, 14, 60, 120, 20)),
    entry!("windmill", (Scrape, 9, 0, 130, 20), (Scrape, 16, 110, 130, 18)),
    entry!("woodcutter", (Bar, 2, 0, 60, 26), (Bar, 2, 90, 80, 26)),
    entry!("quarry", (Thud, 9, 0, 50, 26), (Thud, 4, 80, 70, 26)),
    entry!("mine", (Thud, -12, 0, 120, 32), (Bell, 23, 80, 110, 11)),
    entry!("smithy", (Bell, 31, 0, 70, 11), (Bell, 31, 90, 150, 11)),
    entry!("harbour", (Bell, -5, 0, 160, 20), (Bell, 0, 110, 220, 20)),
    entry!("lighthouse", (Bell, 16, 0, 200, 14), (Bell, 24, 80, 280, 14)),
    entry!("marked"),
    entry!("being-built"),
    entry!("idle"),
];

/// The kinds as a world holds them, with their ids for names.
pub(crate) fn unnamed() -> Vec<Kind> {
    ENTRIES.iter().map(|Entry(id, _)| Kind::new(id, id, id)).collect()
}

/// The kinds as a player hears them.
pub(crate) fn named(words: &Catalogue) -> Vec<Kind> {
    let kind = |(kind, Entry(id, tune)): (KindId, &'static Entry)| {
        let name = words.phrase(&format!("name-{id}"));
        // Only the source of a good is ever named inside one of the engine's sentences.
        let one =
            if SOURCES.contains(&kind) { &words.phrase(&format!("nearest-{id}")) } else { &name };
        let kind = match kind {
            MARKED | BUILDING | IDLE => Kind::new(&name, one, one),
            _ => Kind::counted(&name, one, &format!("count-{id}")),
        };
        kind.sound(Cue::Tune(tune))
    };
    (0..).zip(&ENTRIES).map(kind).collect()
}

/// "tree".
pub(crate) fn id(kind: KindId) -> &'static str {
    ENTRIES[usize::from(kind)].0
}
