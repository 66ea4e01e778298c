//! The opening, which waits at each step for the player to try something new.

use crate::model::Cause::{Hint, Look, Start, Use, With};
use crate::model::{Chapter, Place, beat, say, sight, tell, thing};

#[rustfmt::skip]
pub(super) const CHAPTER: Chapter = Chapter {
    title: "The Night Train",
    places: &[Place {
        id: "carriage",
        name: "Carriage",
        description: "A wooden carriage, with snow going by the window.",
        things: &[
            thing("lamp", "Turn up", "Lamp", "A bead of blue flame, all but out.", "It was giving all it had.")
                .later("light-lamp", "Railway brass, polished thin."),
            thing("letter", "Take", "Letter", "Soft at the corners from thirty-one years in a drawer.", "")
                .noticed("light-lamp", "Something pale lay on the table. I needed more light.").until("take-letter"),
            thing("window", "Wipe", "Window", "Pines, snow, and my own face, looking doubtful.", "More pines.")
                .noticed("read-address", "Pines and snow, going by in the dark."),
            thing("conductor", "Talk to", "Conductor", "He had the calm of a man who is never early.", "Ticket, please. No hurry. Well, a little.")
                .later("show-ticket", "He was pretending not to wonder about me.")
                .after("take-letter").speaks(),
            thing("book", "Open", "Book", "A Guide to the Upper Valleys. Varn got one line.", "“Varn Halt: no refreshments.”")
                .noticed("remember", "My guidebook, with my place marked. I had no use for it just yet."),
            thing("aisle", "Walk to", "End of the aisle", "A strip of worn carpet, leading to the door.", "I stood there, swaying.")
                .noticed("show-ticket", "There was no sense in queuing for the door just yet.").until("walk-aisle"),
            thing("door", "Open", "Carriage door", "Frost on the inside of the glass.", "")
                .noticed("walk-aisle", "The train was still moving, and nobody had clipped my ticket."),
        ],
    }],
    scenery: &[
        sight("seat", "Seat", "It had taken the shape of me, somewhere after the junction."),
        sight("table", "Table", "Ringed by forty years of other people's tea."),
        sight("rack", "Luggage rack", "One case and one hat. It had not taken long to pack."),
        sight("poster", "Poster", "“See the Upper Valleys.” It did not say why."),
        sight("far-window", "Far window", "The same pines, a moment sooner."),
    ],
    beats: &[
        beat("wake", Start, &[
            tell("I woke in the dark, on the last train of the year. Somewhere near my elbow a lamp had almost gone out."),
        ]),
        beat("light-lamp", Use("lamp"), &[
            tell("I turned up the lamp. The letter lay on the table, where I had fallen asleep over it. The address was faint enough to need a close look."),
        ]).hint("It is very dark, and there is a lamp."),
        beat("read-address", Look("letter"), &[
            tell("“To the one who winds the clock, Varn Halt.” No name. Posted thirty-one years ago, and sent back by every postman since."),
            tell("I was the last clerk of the Dead Letter Office. It had closed on Friday, with every drawer empty but one."),
        ]).needs(&["light-lamp"], "").hint("The letter needs looking at, not picking up."),
        beat("take-letter", Use("letter"), &[
            tell("I put it in my bag. I do not like to leave a thing unfinished. Behind me, somebody coughed in an official way."),
        ]).needs(&["read-address"], "Not yet. I wanted one more look at that address.").hint("The letter should not be left on a train."),
        beat("meet-conductor", Use("conductor"), &[
            say("Conductor", "Varn Halt in five minutes, if you are sure. Ticket, please."),
            tell("It was not in my coat, or my glove. I have found addresses in burnt mailbags, and I could not think where I had put it. I could have done with a hint."),
        ]).needs(&["take-letter"], "").hint("Somebody is waiting to be noticed."),
        beat("remember", Hint, &[
            tell("Think, Ines. What does a clerk do with any small piece of card? She marks her place with it. My book was on the seat."),
        ]).needs(&["meet-conductor"], ""),
        beat("find-ticket", Use("book"), &[
            tell("Page ninety. Out of pure habit I put the ticket straight in my bag, while the conductor watched it go."),
        ]).needs(&["meet-conductor"], "").follows(&["remember"]).hint("A ticket makes a good bookmark."),
        beat("show-ticket", With("ticket", "conductor"), &[
            tell("I got it out again, and he clipped it."),
            say("Conductor", "Nobody has got down at Varn since the clock stopped. We come back through at six. Far end of the aisle, madam."),
        ]).needs(&["find-ticket"], "").hint("The ticket is in the bag. The conductor would like it."),
        beat("walk-aisle", Use("aisle"), &[
            tell("I walked down the carriage as the brakes took hold."),
        ]).needs(&["show-ticket"], "").hint("The door is a short walk away."),
        beat("leave-train", Use("door"), &[
            tell("I opened the door, and the cold came in to look at me."),
        ]).needs(&["show-ticket"], "").follows(&["walk-aisle"]).hint("The train will not wait.").last(),
    ],
};
