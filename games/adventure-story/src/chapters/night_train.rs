//! The opening, which waits at each step for the player to try something new.

use crate::model::Cause::{Hint, Look, Start, Use, With};
use crate::model::Speaker::{Conductor, Narrator};
use crate::model::{Chapter, Place, beat, sight, thing};

pub(super) const CHAPTER: Chapter = Chapter {
    id: "night-train",
    places: &[Place {
        id: "carriage",
        things: &[
            thing("lamp").later("light-lamp"),
            thing("letter").noticed("light-lamp").until("take-letter"),
            thing("window").noticed("read-address"),
            thing("conductor").later("show-ticket").after("take-letter").speaks(Conductor),
            thing("book").noticed("remember"),
            thing("aisle").noticed("show-ticket").until("walk-aisle"),
            thing("door").noticed("walk-aisle"),
        ],
    }],
    scenery: &[sight("seat"), sight("table"), sight("rack"), sight("poster"), sight("far-window")],
    beats: &[
        beat("wake", Start, &[Narrator]),
        beat("light-lamp", Use("lamp"), &[Narrator]),
        beat("read-address", Look("letter"), &[Narrator, Narrator]).needs(&["light-lamp"]),
        beat("take-letter", Use("letter"), &[Narrator]).needs(&["read-address"]).with_reason(),
        beat("meet-conductor", Use("conductor"), &[Conductor, Narrator]).needs(&["take-letter"]),
        beat("remember", Hint, &[Narrator]).needs(&["meet-conductor"]),
        beat("find-ticket", Use("book"), &[Narrator])
            .needs(&["meet-conductor"])
            .follows(&["remember"]),
        beat("show-ticket", With("ticket", "conductor"), &[Narrator, Conductor])
            .needs(&["find-ticket"]),
        beat("walk-aisle", Use("aisle"), &[Narrator]).needs(&["show-ticket"]),
        beat("leave-train", Use("door"), &[Narrator])
            .needs(&["show-ticket"])
            .follows(&["walk-aisle"])
            .last(),
    ],
};
