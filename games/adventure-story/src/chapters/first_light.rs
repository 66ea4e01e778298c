//! The morning, and a choice.

use crate::model::Cause::{Ask, Start, Use};
use crate::model::Speaker::{Ines, Narrator, Porter, Tomas};
use crate::model::{Chapter, Place, beat, sight, thing};

pub(super) const CHAPTER: Chapter = Chapter {
    id: "first-light",
    places: &[Place {
        id: "dawn",
        things: &[
            thing("train"),
            thing("tomas").key("dawn-tomas").speaks(Tomas),
            thing("porter").key("dawn-porter").speaks(Porter),
            thing("path"),
        ],
    }],
    scenery: &[
        sight("engine"),
        sight("lamp-room").key("dawn-lamp-room"),
        sight("notice"),
        sight("bench").key("dawn-bench"),
        sight("name-board").key("dawn-name-board"),
        sight("fire"),
        sight("hare").key("dawn-hare"),
        sight("snowman").key("dawn-snowman"),
    ],
    beats: &[
        beat("descend", Start, &[Narrator]),
        beat("breakfast", Use("tomas"), &[Tomas, Narrator]),
        beat("ask-post", Ask("porter"), &[Ines, Porter]),
        beat("go-home", Use("train"), &[Narrator, Narrator])
            .needs(&["breakfast"])
            .with_reason()
            .last(),
        beat("stay", Use("path"), &[Narrator, Narrator]).needs(&["breakfast"]).with_reason().last(),
    ],
};
