//! The platform, and the frozen gate.

use crate::model::Cause::{Ask, Start, Use, With};
use crate::model::{Chapter, Place, beat, say, sight, tell, thing};

#[rustfmt::skip]
pub(super) const CHAPTER: Chapter = Chapter {
    title: "Varn Halt",
    places: &[
        Place {
            id: "platform",
            name: "Platform",
            description: "One lamp, one bench, and a porter beside a cold brazier.",
            things: &[
                thing("timetable", "Read", "Timetable", "Two trains a day, in a frame built for forty.", "Up, 11.50 at night. Down, 6 in the morning. That was all of it."),
                thing("kettle", "Take", "Kettle", "It sat on the bench like a passenger.", "").until("take-kettle"),
                thing("porter", "Talk to", "Porter", "A large, mild man, squinting at a spot beside me.", "Yes, miss?")
                    .later("return-spectacles", "He kept looking at things, for the pleasure of it.").speaks(),
                thing("brazier", "Feel", "Brazier", "Laid with coal and kindling, and never lit.", "It was a good place for a fire.")
                    .later("light-brazier", "The only warm colour for miles."),
                thing("to-yard", "Walk to", "Yard", "A path went round to the foot of the tower.", "").leads_to("yard"),
            ],
        },
        Place {
            id: "yard",
            name: "Yard",
            description: "A snowman, a deep drift, and an iron gate below the clock tower.",
            things: &[
                thing("to-platform", "Walk to", "Platform", "My own footprints, going back to the lamp.", "").leads_to("platform"),
                thing("snowman", "Search", "Snowman", "A scholarly snowman. Something glinted on his carrot.", "He had nothing more to declare.")
                    .later("take-spectacles", "He looked younger without them."),
                thing("drift", "Dig in", "Snowdrift", "Clean, deep, and as much as anyone could want.", "Water, of a kind. It only wanted something to be carried in."),
                thing("gate", "Open", "Garden gate", "The latch was a single lump of ice.", "Frozen solid. It wanted something hot poured over it.")
                    .later("thaw-gate", "Dripping, and a little ashamed."),
                thing("tower", "Call to", "Clock tower", "The hands stood at ten past four. Below them, one window was lit.", "I called. A curtain moved, and went back."),
            ],
        },
    ],
    scenery: &[
        sight("lamp-room", "Lamp room", "Locked, and smelling of paraffin. The tap outside had frozen in mid-drip."),
        sight("trunk", "Trunk", "Labelled “To be called for”. It had not been."),
        sight("bench", "Bench", "It seated four, or one and the snow."),
        sight("name-board", "Name board", "VARN. They had been paying by the letter."),
        sight("lamp-post", "Station lamp", "It lit the platform, and left the rest to the moon."),
        sight("lantern", "Lantern", "It showed the path between the platform and the yard."),
        sight("hare", "Hare", "The only one who had come to meet the train."),
        sight("wall", "Garden wall", "Too icy to climb, for a person with a letter to deliver."),
    ],
    beats: &[
        beat("arrive", Start, &[
            tell("The train took its lights away up the valley. Varn Halt was a platform, a lamp, and a clock tower far too good for it, stopped at ten past four."),
        ]),
        beat("meet-porter", Use("porter"), &[
            say("Porter", "Good evening, sir. Or madam. Or is it the milk?"),
            say("Ines", "It is the post. Who winds the clock?"),
            say("Porter", "Nobody. Tomas lives up there, past the garden gate, but he doesn't wind it. The gate's frozen, mind. I'd boil you a kettle, only I daren't strike a match without my spectacles."),
            say("Porter", "The schoolchildren borrowed them. They said it was for a gentleman in the yard."),
        ]).hint("The porter will know who winds the clock."),
        beat("ask-clock", Ask("porter", "The clock"), &[
            say("Ines", "Why did the clock stop?"),
            say("Porter", "That was Marit's clock. Wound it every morning, and sang on the stairs. She was ill one winter, and after that Tomas let it run down. Ten past four, it got to."),
        ]).needs(&["meet-porter"], ""),
        beat("ask-tomas", Ask("porter", "Tomas"), &[
            say("Ines", "Does Tomas never come down?"),
            say("Porter", "I send his groceries up on a rope. He sends the basket down with the corners dusted. We're quite close."),
        ]).needs(&["meet-porter"], ""),
        beat("take-spectacles", Use("snowman"), &[
            tell("The only gentleman in the yard was made of snow. I lifted the spectacles off his carrot, and he took it well."),
        ]).follows(&["meet-porter"]).hint("There is a very still gentleman in the yard."),
        beat("return-spectacles", With("spectacles", "porter"), &[
            tell("I gave the porter back his spectacles."),
            say("Porter", "Oh! There you are. And there's the mountain. Here, miss, you have the matches. I want to look at everything for a bit."),
        ]).needs(&["meet-porter", "take-spectacles"], "").hint("The porter would be glad of what is in the bag."),
        beat("light-brazier", With("matches", "brazier"), &[
            tell("The brazier caught at the first match. The snow turned gold for three yards around."),
        ]).needs(&["return-spectacles"], "").hint("The brazier is laid, and only needs a light."),
        beat("take-kettle", Use("kettle"), &[
            tell("I took the kettle from the bench. It was empty, and the station tap wore an icicle as long as my arm."),
        ]).hint("Hot water starts with a kettle."),
        beat("fill-kettle", With("kettle", "drift"), &[
            tell("There was no shortage of water, if one was not particular about its shape. I packed the kettle from the snowdrift."),
        ]).needs(&["take-kettle"], "").hint("There is water all over the yard, in a manner of speaking."),
        beat("boil-kettle", With("snow-kettle", "brazier"), &[
            tell("I set the kettle on the coals, and we watched it together. It boiled anyway."),
        ]).needs(&["fill-kettle", "light-brazier"], "The brazier was as cold as the snow. It needed lighting first.")
            .hint("Snow and a fire make hot water."),
        beat("thaw-gate", With("hot-kettle", "gate"), &[
            tell("I poured it over the gate. The ice went clear, ticked twice, and slid off the latch in one piece."),
        ]).needs(&["boil-kettle"], "").hint("The gate is frozen, and the kettle is hot."),
        beat("open-gate", Use("gate"), &[
            tell("The gate opened on a garden under snow, and a door, and eighty-four stairs. I counted. It is a habit."),
        ]).needs(&["thaw-gate"], "").hint("The gate will open now.").last(),
    ],
};
