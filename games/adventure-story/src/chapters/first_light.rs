//! The morning, and a choice.

use crate::model::Cause::{Ask, Start, Use};
use crate::model::{Chapter, Place, beat, say, sight, tell, thing};

#[rustfmt::skip]
pub(super) const CHAPTER: Chapter = Chapter {
    title: "First Light",
    places: &[Place {
        id: "dawn",
        name: "Platform at dawn",
        description: "Pink snow, two men at breakfast, and the down train waiting.",
        things: &[
            thing("train", "Board", "Down train", "The same conductor, holding the same door.", ""),
            thing("tomas", "Talk to", "Tomas", "Outdoors, he was taller.", "It is a perfectly good egg. Don't tell her.").speaks(),
            thing("porter", "Talk to", "Porter", "He was frying eggs on the coal shovel.", "One more going, miss.").speaks(),
            thing("path", "Stay at", "Clock tower", "Two minutes to six, and right.", ""),
        ],
    }],
    scenery: &[
        sight("engine", "Engine", "It stood and steamed, like a horse that knows the way home."),
        sight("lamp-room", "Lamp room", "The tap outside had begun to drip."),
        sight("notice", "Timetable", "Down, 6 in the morning. For once it was going to be true."),
        sight("bench", "Bench", "Somebody had brushed the snow off one end."),
        sight("name-board", "Name board", "VARN. It had begun to look like an address."),
        sight("fire", "Brazier", "Still going, on my one match."),
        sight("hare", "Hare", "It had stayed up to see how things came out."),
        sight("snowman", "Snowman", "He was taking the sunrise badly."),
    ],
    beats: &[
        beat("descend", Start, &[
            tell("It took us until nearly six to get down, with rests. All along the valley, people had come out in their nightshirts to check their watches."),
        ]),
        beat("breakfast", Use("tomas"), &[
            say("Tomas", "It wants winding every day, you know. I haven't the arms. I only mention it."),
            tell("The down train had come in, and stood breathing. My office was shut, and my bag was empty. For once nobody had written down where I was to go."),
        ]).hint("Tomas has something to say."),
        beat("ask-post", Ask("porter", "The post"), &[
            say("Ines", "Do you get much post here?"),
            say("Porter", "There's a sack in the lamp room that nobody could make head or tail of. Been there years. I don't suppose that's in your line."),
        ]),
        beat("go-home", Use("train"), &[
            tell("I got on the train. As it pulled out the clock struck six, and a red scarf went up and down until the pines closed in."),
            tell("The porter does the winding now. Tomas writes every week, to tell me how badly. He never puts more on the envelope than “The stubborn one”, and it has not gone astray yet."),
        ]).needs(&["breakfast"], "I could not go without a word to Tomas.").hint("Take the train, or stay. Either is an ending.").last(),
        beat("stay", Use("path"), &[
            tell("I told the conductor that I had only paid one way. The clock struck six, and the train left on time for the first morning in thirty-one years."),
            tell("It is eighty-four stairs, and forty turns. The chair is very comfortable. If you should want to write, you know the address."),
        ]).needs(&["breakfast"], "Tomas was trying to catch my eye.").last(),
    ],
};
