//! The tower, where the letter finds its reader.

use crate::model::Cause::{Ask, Look, Start, Use, With};
use crate::model::{Chapter, Place, beat, say, sight, tell, thing};

#[rustfmt::skip]
pub(super) const CHAPTER: Chapter = Chapter {
    title: "The Clock Room",
    places: &[
        Place {
            id: "parlour",
            name: "Parlour",
            description: "A stove, two armchairs, and an old man in one of them.",
            things: &[
                thing("shelf", "Search", "Shelf", "Small tools, in order of size. Something had a long tin nose.", "The rest were too delicate for a clerk.")
                    .later("take-oil", "Small tools, and a clean ring where the can had stood."),
                thing("tomas", "Talk to", "Tomas", "Very tidy, like a room that nobody uses.", "Well? You have not climbed all that way for the view.")
                    .later("wind-clock", "His head was on one side. He was counting.").speaks(),
                thing("teapot", "Lift", "Teapot", "It stood on something round and brass, too good for a teapot.", "Stewed, and only enough for one.")
                    .later("take-bob", "It stood on the bare table, and was none the worse."),
                thing("chair", "Sit in", "Empty chair", "Dusted every day. A red scarf hung over its back.", "Not that chair. He did not have to say so."),
                thing("to-works", "Walk to", "Clockwork", "Beyond the arch, the moon came through the clock face.", "").leads_to("works"),
            ],
        },
        Place {
            id: "works",
            name: "Clockwork",
            description: "Great brass wheels, standing still before the moonlit dial.",
            things: &[
                thing("to-parlour", "Walk to", "Parlour", "Stove light, on the boards.", "").leads_to("parlour"),
                thing("card", "Read", "Card", "Oil her. Hang the bob. Forty turns, and don't be timid.", "Oil her. Hang the bob. Forty turns, and don't be timid."),
                thing("wheels", "Push", "Wheels", "Not a speck of dust, and not a drop of oil.", "I left the pushing to the clock.")
                    .later("oil-wheels", "They shone like wet stones."),
                thing("rod", "Swing", "Pendulum", "A long rod, with an empty loop where its weight should hang.", "It swung twice, and thought better of it.")
                    .later("hang-bob", "Whole again, with the tea stain to the wall."),
                thing("drum", "Turn", "Winding drum", "A square peg, made for a crank.", "Fingers were no use on it.")
                    .later("wind-clock", "Fat with rope. Good for a day and a night."),
            ],
        },
    ],
    scenery: &[
        sight("workbench", "Workbench", "Six drawers of other people's watches, all mended, and none sent back."),
        sight("tower-window", "Window", "From here he could see everyone who did not get off the train."),
        sight("portrait", "Portrait", "A small woman in a red scarf, about to say something."),
        sight("stove", "Stove", "The one thing in the tower that had been kept going."),
        sight("dial", "Clock face", "From behind, it was ten to eight. That was no better."),
        sight("ladder", "Ladder", "It went up to the bell. Eighty-four stairs had been enough."),
        sight("bell", "Bell", "It had been holding its breath for thirty-one years."),
        sight("stairs", "Stairs", "I had not come up all those to go down with the job undone."),
    ],
    beats: &[
        beat("climb", Start, &[
            tell("At the top was a warm, narrow room, and an old man who had heard every one of the stairs and had not got up."),
        ]),
        beat("offer-letter", With("letter", "tomas"), &[
            tell("I held out the letter. He looked at the handwriting for a long time, and put his hands under his knees."),
            say("Tomas", "That is for the one who winds the clock. Nobody winds the clock. So I told the last nine postmen."),
            say("Ines", "And if somebody did?"),
            say("Tomas", "It wouldn't go."),
            tell("But he glanced towards the arch as he said it, and he did not tell me not to."),
        ]).hint("There is a letter in the bag, and it has come a long way."),
        beat("ask-marit", Ask("tomas", "Marit"), &[
            say("Ines", "Tell me about Marit."),
            say("Tomas", "She did the clock, and I did the watches. She said I had the patience and she had the arms. She always knew what I would do next. It was very annoying."),
        ]).needs(&["offer-letter"], ""),
        beat("ask-time", Ask("tomas", "Ten past four"), &[
            say("Ines", "Why ten past four?"),
            say("Tomas", "People think that is when she died. It is only when the last of her winding ran out. A day and a half, I sat and listened to it."),
        ]).needs(&["offer-letter"], ""),
        beat("read-card", Use("card"), &[
            tell("A card was pinned up by the clockwork, in the same hand as my letter. “Oil her. Hang the bob. Forty turns, and don't be timid.”"),
        ]).or(Look("card")).follows(&["offer-letter"])
            .hint("Whoever kept the clock may have left instructions beside it."),
        beat("take-oil", Use("shelf"), &[
            tell("There was an oil can on the parlour shelf. The oil was fresh. He had been buying it all this time."),
        ]).follows(&["read-card"])
            .hint("The card says to oil her. Tomas keeps his tools in the parlour."),
        beat("oil-wheels", With("oil", "wheels"), &[
            tell("I gave each wheel a drop."),
            say("Tomas", "The pivots, not the teeth!"),
            tell("He could not possibly have seen from there."),
        ]).needs(&["take-oil"], "").hint("The wheels are dry."),
        beat("take-bob", Use("teapot"), &[
            tell("Under the teapot was a brass disc with a hook on its back. He had put it where he would have to see it every day."),
        ]).follows(&["read-card"])
            .hint("A pendulum's bob is round, flat and brass. So is a teapot stand."),
        beat("hang-bob", With("bob", "rod"), &[
            tell("I hooked the disc onto the pendulum. It took the weight like a horse taking its collar."),
        ]).needs(&["take-bob"], "").hint("The pendulum has an empty loop."),
        beat("ask-for-crank", Use("tomas"), &[
            tell("That left the crank. I have a nose for where things are, and I went and stood in front of him."),
            say("Tomas", "If you wind it, that will be the end of her winding. It will be just a clock."),
            say("Ines", "It is just a clock now. It used to be the time."),
            tell("After a while he reached inside his cardigan. The crank was warm."),
        ]).needs(&["offer-letter", "oil-wheels", "hang-bob"], "").hint("Only the crank is missing, and only one person could have it."),
        beat("wind-clock", With("crank", "drum"), &[
            tell("Forty turns. I was not timid. The pendulum leaned out, and came back, and the whole tower began, quietly, to count."),
        ]).needs(&["ask-for-crank"], "").hint("The drum has a square peg."),
        beat("deliver-letter", With("letter", "tomas"), &[
            tell("I held out the letter again. His face was wet, and he was very nearly smiling."),
            say("Tomas", "Read the envelope, postmistress. I didn't wind it."),
            tell("In twenty-six years I had never opened a letter that was addressed to me. I made a poor job of the flap."),
            say("Marit", "Dear stranger. He will let it stop, and he will not take this from anyone. So it will go round and round until it meets somebody as stubborn as he is."),
            say("Marit", "If you are reading this, he gave you the crank. Thank you. Now get him down those stairs, and make him eat an egg. There is a chair, if you want it. It was always meant for sitting in."),
        ]).needs(&["wind-clock"], "He shook his head. The clock was not going yet.").hint("Somebody has wound the clock. The letter can be delivered."),
        beat("look-at-chair", Look("chair"), &[
            tell("I looked at the chair. Tomas got up, took the red scarf off the back of it, and put it on."),
            say("Tomas", "What does she say?"),
            say("Ines", "She says, an egg."),
        ]).or(Use("chair")).needs(&["deliver-letter"], "").hint("The letter mentioned a chair. It is worth a look.").last(),
    ],
};
