//! The tower, where the letter finds its reader.

use crate::model::Cause::{Ask, Look, Start, Use, With};
use crate::model::Speaker::{Ines, Marit, Narrator, Tomas};
use crate::model::{Chapter, Place, beat, sight, thing};

pub(super) const CHAPTER: Chapter = Chapter {
    id: "clock-room",
    places: &[
        Place {
            id: "parlour",
            things: &[
                thing("shelf").later("take-oil"),
                thing("tomas").later("wind-clock").speaks(Tomas),
                thing("teapot").later("take-bob"),
                thing("chair"),
                thing("to-works").leads_to("works"),
            ],
        },
        Place {
            id: "works",
            things: &[
                thing("to-parlour").leads_to("parlour"),
                thing("card"),
                thing("wheels").later("oil-wheels"),
                thing("rod").later("hang-bob"),
                thing("drum").later("wind-clock"),
            ],
        },
    ],
    scenery: &[
        sight("workbench"),
        sight("tower-window"),
        sight("portrait"),
        sight("stove"),
        sight("dial"),
        sight("ladder"),
        sight("bell"),
        sight("stairs"),
    ],
    beats: &[
        beat("climb", Start, &[Narrator]),
        beat("offer-letter", With("letter", "tomas"), &[Narrator, Tomas, Ines, Tomas, Narrator]),
        beat("ask-marit", Ask("tomas"), &[Ines, Tomas]).needs(&["offer-letter"]),
        beat("ask-time", Ask("tomas"), &[Ines, Tomas]).needs(&["offer-letter"]),
        beat("read-card", Use("card"), &[Narrator]).or(Look("card")).follows(&["offer-letter"]),
        beat("take-oil", Use("shelf"), &[Narrator]).follows(&["read-card"]),
        beat("oil-wheels", With("oil", "wheels"), &[Narrator, Tomas, Narrator])
            .needs(&["take-oil"]),
        beat("take-bob", Use("teapot"), &[Narrator]).follows(&["read-card"]),
        beat("hang-bob", With("bob", "rod"), &[Narrator]).needs(&["take-bob"]),
        beat("ask-for-crank", Use("tomas"), &[Narrator, Tomas, Ines, Narrator]).needs(&[
            "offer-letter",
            "oil-wheels",
            "hang-bob",
        ]),
        beat("wind-clock", With("crank", "drum"), &[Narrator]).needs(&["ask-for-crank"]),
        beat("deliver-letter", With("letter", "tomas"), &[Narrator, Tomas, Narrator, Marit, Marit])
            .needs(&["wind-clock"])
            .with_reason(),
        beat("look-at-chair", Look("chair"), &[Narrator, Tomas, Ines])
            .or(Use("chair"))
            .needs(&["deliver-letter"])
            .last(),
    ],
};
