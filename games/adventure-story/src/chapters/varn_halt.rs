//! The platform, and the frozen gate.

use crate::model::Cause::{Ask, Start, Use, With};
use crate::model::Speaker::{Ines, Narrator, Porter};
use crate::model::{Chapter, Place, beat, sight, thing};

pub(super) const CHAPTER: Chapter = Chapter {
    id: "varn-halt",
    places: &[
        Place {
            id: "platform",
            things: &[
                thing("timetable"),
                thing("kettle").until("take-kettle"),
                thing("porter").later("return-spectacles").speaks(Porter),
                thing("brazier").later("light-brazier"),
                thing("to-yard").leads_to("yard"),
            ],
        },
        Place {
            id: "yard",
            things: &[
                thing("to-platform").leads_to("platform"),
                thing("snowman").later("take-spectacles"),
                thing("drift"),
                thing("gate").later("thaw-gate"),
                thing("tower"),
            ],
        },
    ],
    scenery: &[
        sight("lamp-room"),
        sight("trunk"),
        sight("bench"),
        sight("name-board"),
        sight("lamp-post"),
        sight("lantern"),
        sight("hare"),
        sight("wall"),
    ],
    beats: &[
        beat("arrive", Start, &[Narrator]),
        beat("meet-porter", Use("porter"), &[Porter, Ines, Porter, Porter]),
        beat("ask-clock", Ask("porter"), &[Ines, Porter]).needs(&["meet-porter"]),
        beat("ask-tomas", Ask("porter"), &[Ines, Porter]).needs(&["meet-porter"]),
        beat("take-spectacles", Use("snowman"), &[Narrator]).follows(&["meet-porter"]),
        beat("return-spectacles", With("spectacles", "porter"), &[Narrator, Porter])
            .needs(&["meet-porter", "take-spectacles"]),
        beat("light-brazier", With("matches", "brazier"), &[Narrator])
            .needs(&["return-spectacles"]),
        beat("take-kettle", Use("kettle"), &[Narrator]),
        beat("fill-kettle", With("kettle", "drift"), &[Narrator]).needs(&["take-kettle"]),
        beat("boil-kettle", With("snow-kettle", "brazier"), &[Narrator])
            .needs(&["fill-kettle", "light-brazier"])
            .with_reason(),
        beat("thaw-gate", With("hot-kettle", "gate"), &[Narrator]).needs(&["boil-kettle"]),
        beat("open-gate", Use("gate"), &[Narrator]).needs(&["thaw-gate"]).last(),
    ],
};
