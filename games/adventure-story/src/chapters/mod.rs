//! The chapters, and what is carried from one to the next.

mod clock_room;
mod first_light;
mod night_train;
mod varn_halt;

use crate::{Chapter, Keepsake};

/// The chapters, in order.
pub static CHAPTERS: [Chapter; 4] =
    [night_train::CHAPTER, varn_halt::CHAPTER, clock_room::CHAPTER, first_light::CHAPTER];

/// All that can be in the bag, in the order that it is listed in.
pub static KEEPSAKES: [Keepsake; 10] = [
    Keepsake { id: "ticket", after: "find-ticket", until: "show-ticket" },
    Keepsake { id: "spectacles", after: "take-spectacles", until: "return-spectacles" },
    Keepsake { id: "matches", after: "return-spectacles", until: "light-brazier" },
    Keepsake { id: "kettle", after: "take-kettle", until: "fill-kettle" },
    Keepsake { id: "snow-kettle", after: "fill-kettle", until: "boil-kettle" },
    Keepsake { id: "hot-kettle", after: "boil-kettle", until: "thaw-gate" },
    Keepsake { id: "oil", after: "take-oil", until: "oil-wheels" },
    Keepsake { id: "bob", after: "take-bob", until: "hang-bob" },
    Keepsake { id: "crank", after: "ask-for-crank", until: "wind-clock" },
    Keepsake { id: "letter", after: "take-letter", until: "deliver-letter" },
];
