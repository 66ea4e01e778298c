### The Dead Letter: a short point-and-click story, and the same story as a page of prose.
### docs/languages.md says how to translate this file. All of it is spoken aloud too, often to a
### player who cannot read or cannot see the picture, so it must be clear to the ear.
###
### THE STORY
### Ines, the last clerk of the Dead Letter Office, takes its last letter to a snowbound railway halt.
### It is addressed "To the one who winds the clock". Marit wrote it before she died, 31 years ago,
### and her Tomas let the clock stop and has refused the letter ever since. Ines mends and winds the
### clock, and so the letter turns out to be hers. At dawn she goes home, or stays. It is set about
### 1920, in no real country.
###
### THE TONE
### Dry, gentle and understated, in short sentences. Objects are treated as if they had feelings. Where
### a joke does not carry over, write one that does. Ines tells it in the first person and the past tense.
### Hints are in the present tense. Hints, help and buttons speak to the player, whose gender is unknown.
###
### THE PEOPLE
### Ines       A woman of about fifty. Exact, stubborn and kind. She is the narrator
### Conductor  A man. Calm and official
### Porter     A large, mild, chatty man, who can hardly see without his spectacles
### Tomas      An old man, who mends watches. Tidy, curt and grieving
### Marit      A woman, who kept the clock. Brisk and warm. She speaks only through her letter
### All are strangers to Ines, so they use the polite form of "you". Keep the names Ines, Tomas, Marit and
### Varn, or spell them in your script.
###
### GLOSSARY
### dead letter  A letter that could be neither delivered nor returned. The Office dealt with those
### halt         A very small railway station
### up, down     The up train goes up the valley, and the down train goes back
### porter       The station's one worker
### brazier      An iron basket for a coal fire, outdoors
### to wind      To tighten or raise what drives a clock
### bob          The round weight at the end of a pendulum
### drum, crank  The clock's rope is wound onto the drum, with a loose handle, the crank
### bag          Ines's bag, which holds what the player has picked up
###
### CLUES THAT DEPEND ON WORDING
### A player solves the puzzles from these words, so keep to them. Each is marked "Clue" below.
### 1. The address. "To the one who winds the clock" must show no gender, and name an act and not a
###    trade: it seems to mean Tomas, and comes to mean Ines. Use the same words wherever it is quoted,
###    and the same verb for every "wind". Marit cannot know whether her reader is a man or a woman.
### 2. The opening teaches the buttons by naming them in passing. Use the word of the engine's Look button
###    (its phrase `look`) for "look", and those of `hint` and `bag` below for "hint" and "bag".
### 3. The ticket is in the book, since Ines marks her place with any small card.
### 4. The "gentleman in the yard" is the snowman, who wears the spectacles. Say "gentleman" and "yard"
###    the same way each time, and do not give away that he is made of snow.
### 5. The gate needs something hot poured on it, and the "water" is snow. Do not say "snow" where the
###    English only hints at it. The three kettles in the bag need three different names.
### 6. The card lists three jobs: oil, bob and turns. Use the same words wherever it is quoted or echoed.
### 7. The bob serves as a teapot stand, and is called only a "brass disc" until the player works that out.
###    "Round" and "brass" link the teapot to the hint, and the disc's "hook" fits the pendulum's "loop".
### 8. The drum's "square peg" takes the crank, which Tomas hides. Use one word for "crank".
### 9. The "chair" in Marit's letter is the parlour's empty chair, and looking at it ends the chapter.
### A hint is a nudge, so do not make it plainer than it is. Asked again, the game names the very button.
###
### THE KEYS
### Each chapter has its story in order, and then what can be seen in it.
### beat-…-1-porter    A paragraph, with its number and its speaker. The game adds the speaker's name and
###                    the quotation marks. "narrator" is Ines telling the story, and "ines" is Ines aloud.
###                    The prose page is these paragraphs alone
### beat-…-hint        A nudge towards that step, before it has happened
### beat-…-too-soon    Ines says why that step cannot be taken yet
### beat-…-topic       A button: what to ask a person about. Keep it short
### keepsake-…-name    A thing in the bag, on a button. Keep it short
### keepsake-…-look    Ines describes it, as she takes it in hand
### place-…            A place's heading, and what a glance at it takes in
### thing-…-verb       With the name, it makes a button, such as "Open Book". The engine's phrase `hotspot`
###                    sets their order. Each verb serves one name, so give it any preposition, article or
###                    particle that it needs. Keep both short. A switch player also hears the verb alone,
###                    on a page that the name heads: "Book. Use, Open"
### thing-…-name       It also stands alone, in the list of things to look at
### thing-…-look       Ines describes it
### thing-…-later      The same, once the story has changed it
### thing-…-idle       Ines tells what came of using it to no purpose. For a person, their own greeting
### thing-…-not-yet    Ines tells what came of using it before the story had pointed to it
### sight-…            Scenery: its name, and what Ines says of it
### A key in braces with no $, such as { hint }, stands for that phrase of this file.

title = The Dead Letter
# Its line in the list of games.
summary = A story, to play or read

## Speakers

speaker-ines = Ines
speaker-conductor = Conductor
speaker-porter = Porter
speaker-tomas = Tomas
speaker-marit = Marit
# $text is what somebody says aloud, with its own full stop. Use your language's quotation marks.
quoted = “{ $text }”
# $text is one or more sentences, and $speaker is the name of whoever says them.
line = { $speaker }: { $text }

## CHAPTER 1
## Ines wakes in a railway carriage at night. This chapter teaches the controls.

chapter-night-train-title = The Night Train

## The story begins

# The lamp is the first thing to use.
beat-wake-1-narrator = I woke in the dark, on the last train of the year. Somewhere near my elbow a lamp had almost gone out.

## She turns up the lamp

beat-light-lamp-hint = It is very dark, and there is a lamp.
# Clue 2: "look".
beat-light-lamp-1-narrator = I turned up the lamp. The letter lay on the table, where I had fallen asleep over it. The address was faint enough to need a close look.

## She looks at the letter

# Clue 2: "looking".
beat-read-address-hint = The letter needs looking at, not picking up.
# Clue 1.
beat-read-address-1-narrator = “To the one who winds the clock, Varn Halt.” No name. Posted thirty-one years ago, and sent back by every postman since.
beat-read-address-2-narrator = I was the last clerk of the Dead Letter Office. It had closed on Friday, with every drawer empty but one.

## She takes the letter

beat-take-letter-hint = The letter should not be left on a train.
# Clue 2: "look".
beat-take-letter-too-soon = Not yet. I wanted one more look at that address.
# Clue 2: "bag". "It" is the letter, and the cough is the conductor's.
beat-take-letter-1-narrator = I put it in my bag. I do not like to leave a thing unfinished. Behind me, somebody coughed in an official way.
keepsake-letter-name = Letter
# Clue 1.
keepsake-letter-look = To the one who winds the clock, Varn Halt.

## She talks to the conductor

beat-meet-conductor-hint = Somebody is waiting to be noticed.
beat-meet-conductor-1-conductor = Varn Halt in five minutes, if you are sure. Ticket, please.
# Clue 2: "hint". "It" is the ticket.
beat-meet-conductor-2-narrator = It was not in my coat, or my glove. I have found addresses in burnt mailbags, and I could not think where I had put it. I could have done with a hint.

## The player asks for a hint

# Clue 3. She is talking to herself.
beat-remember-1-narrator = Think, Ines. What does a clerk do with any small piece of card? She marks her place with it. My book was on the seat.

## She opens the book

# Clue 3.
beat-find-ticket-hint = A ticket makes a good bookmark.
# Clue 2: "bag".
beat-find-ticket-1-narrator = Page ninety. Out of pure habit I put the ticket straight in my bag, while the conductor watched it go.
keepsake-ticket-name = Ticket
# It is a single ticket, with no return.
keepsake-ticket-look = One way. I had not thought that through.

## She gives the conductor the ticket

beat-show-ticket-hint = The ticket is in the bag. The conductor would like it.
# "It" is the ticket, and to clip is to punch a hole in it.
beat-show-ticket-1-narrator = I got it out again, and he clipped it.
# "Got down" is got off the train. Six is in the morning.
beat-show-ticket-2-conductor = Nobody has got down at Varn since the clock stopped. We come back through at six. Far end of the aisle, madam.

## She walks to the end of the aisle

beat-walk-aisle-hint = The door is a short walk away.
beat-walk-aisle-1-narrator = I walked down the carriage as the brakes took hold.

## She opens the door

beat-leave-train-hint = The train will not wait.
beat-leave-train-1-narrator = I opened the door, and the cold came in to look at me.

## Chapter 1, things to use: Carriage

place-carriage-name = Carriage
place-carriage-description = A wooden carriage, with snow going by the window.

thing-lamp-verb = Turn up
thing-lamp-name = Lamp
thing-lamp-look = A bead of blue flame, all but out.
thing-lamp-later = Railway brass, polished thin.
# It was as bright as it would go.
thing-lamp-idle = It was giving all it had.

thing-letter-verb = Take
thing-letter-name = Letter
thing-letter-look = Soft at the corners from thirty-one years in a drawer.
thing-letter-not-yet = Something pale lay on the table. I needed more light.

thing-window-verb = Wipe
thing-window-name = Window
thing-window-look = Pines, snow, and my own face, looking doubtful.
thing-window-not-yet = Pines and snow, going by in the dark.
# What she sees after wiping it.
thing-window-idle = More pines.

thing-conductor-verb = Talk to
thing-conductor-name = Conductor
thing-conductor-look = He had the calm of a man who is never early.
thing-conductor-later = He was pretending not to wonder about me.
thing-conductor-idle = Ticket, please. No hurry. Well, a little.

thing-book-verb = Open
thing-book-name = Book
# The first sentence is its title.
thing-book-look = A Guide to the Upper Valleys. Varn got one line.
# Clue 3.
thing-book-not-yet = My guidebook, with my place marked. I had no use for it just yet.
# The book's one line: there is nothing to eat or drink there.
thing-book-idle = “Varn Halt: no refreshments.”

thing-aisle-verb = Walk to
thing-aisle-name = End of the aisle
thing-aisle-look = A strip of worn carpet, leading to the door.
thing-aisle-not-yet = There was no sense in queuing for the door just yet.
thing-aisle-idle = I stood there, swaying.

thing-door-verb = Open
thing-door-name = Carriage door
thing-door-look = Frost on the inside of the glass.
thing-door-not-yet = The train was still moving, and nobody had clipped my ticket.

## Chapter 1, scenery

sight-seat-name = Seat
# A junction is where railway lines meet.
sight-seat-look = It had taken the shape of me, somewhere after the junction.
sight-table-name = Table
sight-table-look = Ringed by forty years of other people's tea.
sight-rack-name = Luggage rack
sight-rack-look = One case and one hat. It had not taken long to pack.
sight-poster-name = Poster
# It quotes an advertisement.
sight-poster-look = “See the Upper Valleys.” It did not say why.
sight-far-window-name = Far window
sight-far-window-look = The same pines, a moment sooner.

## CHAPTER 2
## The halt, at midnight, in snow. Ines must thaw the gate to the clock tower.

chapter-varn-halt-title = Varn Halt

## She is left on the platform

# The clock in the picture shows this time, so keep it.
beat-arrive-1-narrator = The train took its lights away up the valley. Varn Halt was a platform, a lamp, and a clock tower far too good for it, stopped at ten past four.

## She talks to the porter

# Clue 1.
beat-meet-porter-hint = The porter will know who winds the clock.
# He cannot see who has come, and wonders if it is the delivery of milk.
beat-meet-porter-1-porter = Good evening, sir. Or madam. Or is it the milk?
# Clue 1. "The post" is the mail.
beat-meet-porter-2-ines = It is the post. Who winds the clock?
# Clue 5.
beat-meet-porter-3-porter = Nobody. Tomas lives up there, past the garden gate, but he doesn't wind it. The gate's frozen, mind. I'd boil you a kettle, only I daren't strike a match without my spectacles.
# Clue 4. "Them" is the spectacles.
beat-meet-porter-4-porter = The schoolchildren borrowed them. They said it was for a gentleman in the yard.

## She may ask him about the clock

beat-ask-clock-topic = The clock
beat-ask-clock-1-ines = Why did the clock stop?
beat-ask-clock-2-porter = That was Marit's clock. Wound it every morning, and sang on the stairs. She was ill one winter, and after that Tomas let it run down. Ten past four, it got to.

## She may ask him about Tomas

beat-ask-tomas-topic = Tomas
beat-ask-tomas-1-ines = Does Tomas never come down?
# "Close" as friends are.
beat-ask-tomas-2-porter = I send his groceries up on a rope. He sends the basket down with the corners dusted. We're quite close.

## She searches the snowman

# Clue 4.
beat-take-spectacles-hint = There is a very still gentleman in the yard.
# Clue 4. The carrot is his nose.
beat-take-spectacles-1-narrator = The only gentleman in the yard was made of snow. I lifted the spectacles off his carrot, and he took it well.
keepsake-spectacles-name = Spectacles
keepsake-spectacles-look = Thick as jam jars, and as cold.

## She gives the porter his spectacles

beat-return-spectacles-hint = The porter would be glad of what is in the bag.
beat-return-spectacles-1-narrator = I gave the porter back his spectacles.
beat-return-spectacles-2-porter = Oh! There you are. And there's the mountain. Here, miss, you have the matches. I want to look at everything for a bit.
keepsake-matches-name = Matches
# She needs only one to light a fire.
keepsake-matches-look = Three left. I am good with one.

## She uses the matches on the brazier

# "Laid" is filled with fuel, and "a light" is a flame.
beat-light-brazier-hint = The brazier is laid, and only needs a light.
# These yards are a length: about three metres.
beat-light-brazier-1-narrator = The brazier caught at the first match. The snow turned gold for three yards around.

## She takes the kettle

beat-take-kettle-hint = Hot water starts with a kettle.
beat-take-kettle-1-narrator = I took the kettle from the bench. It was empty, and the station tap wore an icicle as long as my arm.
keepsake-kettle-name = Empty kettle
keepsake-kettle-look = Dented, sooty and dry.

## She uses the kettle on the snowdrift

# Clue 5.
beat-fill-kettle-hint = There is water all over the yard, in a manner of speaking.
beat-fill-kettle-1-narrator = There was no shortage of water, if one was not particular about its shape. I packed the kettle from the snowdrift.
keepsake-snow-kettle-name = Kettle of snow
keepsake-snow-kettle-look = Packed to the lid. It wanted a fire.

## She puts the kettle on the brazier

beat-boil-kettle-hint = Snow and a fire make hot water.
beat-boil-kettle-too-soon = The brazier was as cold as the snow. It needed lighting first.
# It plays on the proverb "a watched pot never boils".
beat-boil-kettle-1-narrator = I set the kettle on the coals, and we watched it together. It boiled anyway.
keepsake-hot-kettle-name = Boiling kettle
keepsake-hot-kettle-look = It muttered to itself.

## She pours the kettle over the gate

beat-thaw-gate-hint = The gate is frozen, and the kettle is hot.
# "It" is the boiling water.
beat-thaw-gate-1-narrator = I poured it over the gate. The ice went clear, ticked twice, and slid off the latch in one piece.

## She opens the gate

beat-open-gate-hint = The gate will open now.
beat-open-gate-1-narrator = The gate opened on a garden under snow, and a door, and eighty-four stairs. I counted. It is a habit.

## Chapter 2, things to use: Platform

place-platform-name = Platform
place-platform-description = One lamp, one bench, and a porter beside a cold brazier.

thing-timetable-verb = Read
thing-timetable-name = Timetable
# The frame has room for forty trains.
thing-timetable-look = Two trains a day, in a frame built for forty.
# The up train and the down train.
thing-timetable-idle = Up, 11.50 at night. Down, 6 in the morning. That was all of it.

thing-kettle-verb = Take
thing-kettle-name = Kettle
thing-kettle-look = It sat on the bench like a passenger.

thing-porter-verb = Talk to
thing-porter-name = Porter
thing-porter-look = A large, mild man, squinting at a spot beside me.
thing-porter-later = He kept looking at things, for the pleasure of it.
thing-porter-idle = Yes, miss?

# To touch.
thing-brazier-verb = Feel
thing-brazier-name = Brazier
thing-brazier-look = Laid with coal and kindling, and never lit.
thing-brazier-later = The only warm colour for miles.
thing-brazier-idle = It was a good place for a fire.

thing-to-yard-verb = Walk to
thing-to-yard-name = Yard
thing-to-yard-look = A path went round to the foot of the tower.

## Chapter 2, things to use: Yard

place-yard-name = Yard
place-yard-description = A snowman, a deep drift, and an iron gate below the clock tower.

thing-to-platform-verb = Walk to
thing-to-platform-name = Platform
thing-to-platform-look = My own footprints, going back to the lamp.

thing-snowman-verb = Search
thing-snowman-name = Snowman
# Clue 4. The spectacles make him look scholarly.
thing-snowman-look = A scholarly snowman. Something glinted on his carrot.
# "Them" is the spectacles.
thing-snowman-later = He looked younger without them.
# As at a customs post.
thing-snowman-idle = He had nothing more to declare.

thing-drift-verb = Dig in
thing-drift-name = Snowdrift
thing-drift-look = Clean, deep, and as much as anyone could want.
# Clue 5. "Wanted" is needed.
thing-drift-idle = Water, of a kind. It only wanted something to be carried in.

thing-gate-verb = Open
thing-gate-name = Garden gate
thing-gate-look = The latch was a single lump of ice.
thing-gate-later = Dripping, and a little ashamed.
# Clue 5. "Wanted" is needed.
thing-gate-idle = Frozen solid. It wanted something hot poured over it.

# To shout up at.
thing-tower-verb = Call to
thing-tower-name = Clock tower
# The clock's hands.
thing-tower-look = The hands stood at ten past four. Below them, one window was lit.
thing-tower-idle = I called. A curtain moved, and went back.

## Chapter 2, scenery

# A hut where the station's lamps are kept.
sight-lamp-room-name = Lamp room
sight-lamp-room-look = Locked, and smelling of paraffin. The tap outside had frozen in mid-drip.
# A large piece of luggage.
sight-trunk-name = Trunk
# The label says that somebody will collect it. Nobody has.
sight-trunk-look = Labelled “To be called for”. It had not been.
sight-bench-name = Bench
sight-bench-look = It seated four, or one and the snow.
# The sign with the station's name.
sight-name-board-name = Name board
# The name is short, as if the sign painter charged for each letter of the alphabet.
sight-name-board-look = VARN. They had been paying by the letter.
sight-lamp-post-name = Station lamp
sight-lamp-post-look = It lit the platform, and left the rest to the moon.
sight-lantern-name = Lantern
sight-lantern-look = It showed the path between the platform and the yard.
sight-hare-name = Hare
sight-hare-look = The only one who had come to meet the train.
sight-wall-name = Garden wall
sight-wall-look = Too icy to climb, for a person with a letter to deliver.

## CHAPTER 3
## The top of the tower. Tomas will not take the letter, so Ines gets the clock going.

chapter-clock-room-title = The Clock Room

## She reaches the top of the stairs

beat-climb-1-narrator = At the top was a warm, narrow room, and an old man who had heard every one of the stairs and had not got up.

## She offers Tomas the letter

beat-offer-letter-hint = There is a letter in the bag, and it has come a long way.
beat-offer-letter-1-narrator = I held out the letter. He looked at the handwriting for a long time, and put his hands under his knees.
# Clue 1.
beat-offer-letter-2-tomas = That is for the one who winds the clock. Nobody winds the clock. So I told the last nine postmen.
beat-offer-letter-3-ines = And if somebody did?
# The clock would not run.
beat-offer-letter-4-tomas = It wouldn't go.
# The arch leads to the clockwork, which is where to go next.
beat-offer-letter-5-narrator = But he glanced towards the arch as he said it, and he did not tell me not to.

## She may ask him about Marit

beat-ask-marit-topic = Marit
beat-ask-marit-1-ines = Tell me about Marit.
beat-ask-marit-2-tomas = She did the clock, and I did the watches. She said I had the patience and she had the arms. She always knew what I would do next. It was very annoying.

## She may ask him about the time that the clock shows

beat-ask-time-topic = Ten past four
beat-ask-time-1-ines = Why ten past four?
beat-ask-time-2-tomas = People think that is when she died. It is only when the last of her winding ran out. A day and a half, I sat and listened to it.

## She reads the card, which Marit wrote

beat-read-card-hint = Whoever kept the clock may have left instructions beside it.
# Clue 6. "Hand" is handwriting, and "her" is the clock.
beat-read-card-1-narrator = A card was pinned up by the clockwork, in the same hand as my letter. “Oil her. Hang the bob. Forty turns, and don't be timid.”

## She searches the shelf

# Clue 6.
beat-take-oil-hint = The card says to oil her. Tomas keeps his tools in the parlour.
beat-take-oil-1-narrator = There was an oil can on the parlour shelf. The oil was fresh. He had been buying it all this time.
keepsake-oil-name = Oil can
# Its "nose" is its spout.
keepsake-oil-look = Long in the nose, and half full.

## She oils the clock's wheels

beat-oil-wheels-hint = The wheels are dry.
beat-oil-wheels-1-narrator = I gave each wheel a drop.
# He calls from the next room. Oil belongs on the axles of the cogwheels.
beat-oil-wheels-2-tomas = The pivots, not the teeth!
beat-oil-wheels-3-narrator = He could not possibly have seen from there.

## She lifts the teapot

# Clues 6 and 7.
beat-take-bob-hint = A pendulum's bob is round, flat and brass. So is a teapot stand.
# Clue 7.
beat-take-bob-1-narrator = Under the teapot was a brass disc with a hook on its back. He had put it where he would have to see it every day.
# Clue 7: do not call it a bob.
keepsake-bob-name = Brass disc
keepsake-bob-look = Heavy, with a hook on the back and a tea stain on the front.

## She hangs the disc on the pendulum

# Clue 7.
beat-hang-bob-hint = The pendulum has an empty loop.
# A working horse's collar, by which it pulls.
beat-hang-bob-1-narrator = I hooked the disc onto the pendulum. It took the weight like a horse taking its collar.

## She talks to Tomas again

# Clue 8.
beat-ask-for-crank-hint = Only the crank is missing, and only one person could have it.
beat-ask-for-crank-1-narrator = That left the crank. I have a nose for where things are, and I went and stood in front of him.
# "Her" is Marit, who was the last to wind it.
beat-ask-for-crank-2-tomas = If you wind it, that will be the end of her winding. It will be just a clock.
# While it ran, the whole valley took its time from it.
beat-ask-for-crank-3-ines = It is just a clock now. It used to be the time.
beat-ask-for-crank-4-narrator = After a while he reached inside his cardigan. The crank was warm.
keepsake-crank-name = Crank
# The hand was Marit's.
keepsake-crank-look = The handle was worn to the shape of a smaller hand.

## She uses the crank on the drum

# Clue 8.
beat-wind-clock-hint = The drum has a square peg.
# Clue 6.
beat-wind-clock-1-narrator = Forty turns. I was not timid. The pendulum leaned out, and came back, and the whole tower began, quietly, to count.

## She offers the letter again, and it is hers to read

# Clue 1. Do not say who.
beat-deliver-letter-hint = Somebody has wound the clock. The letter can be delivered.
beat-deliver-letter-too-soon = He shook his head. The clock was not going yet.
beat-deliver-letter-1-narrator = I held out the letter again. His face was wet, and he was very nearly smiling.
# Clue 1. "It" is the clock.
beat-deliver-letter-2-tomas = Read the envelope, postmistress. I didn't wind it.
# At work she opened only other people's. The flap is the envelope's.
beat-deliver-letter-3-narrator = In twenty-six years I had never opened a letter that was addressed to me. I made a poor job of the flap.
# Clue 1: show no gender for the reader. "He" is Tomas, the first "it" is the clock, and the rest is of the letter.
# "Stubborn" comes back in the first ending.
beat-deliver-letter-4-marit = Dear stranger. He will let it stop, and he will not take this from anyone. So it will go round and round until it meets somebody as stubborn as he is.
# Clues 1 and 9.
beat-deliver-letter-5-marit = If you are reading this, he gave you the crank. Thank you. Now get him down those stairs, and make him eat an egg. There is a chair, if you want it. It was always meant for sitting in.

## She looks at the empty chair

# Clues 2 and 9.
beat-look-at-chair-hint = The letter mentioned a chair. It is worth a look.
# The scarf was Marit's.
beat-look-at-chair-1-narrator = I looked at the chair. Tomas got up, took the red scarf off the back of it, and put it on.
# "She" is Marit, in the letter.
beat-look-at-chair-2-tomas = What does she say?
beat-look-at-chair-3-ines = She says, an egg.

## Chapter 3, things to use: Parlour

place-parlour-name = Parlour
place-parlour-description = A stove, two armchairs, and an old man in one of them.

thing-shelf-verb = Search
thing-shelf-name = Shelf
# The oil can, with its spout. Do not name it.
thing-shelf-look = Small tools, in order of size. Something had a long tin nose.
thing-shelf-later = Small tools, and a clean ring where the can had stood.
# The rest of the tools.
thing-shelf-idle = The rest were too delicate for a clerk.

thing-tomas-verb = Talk to
thing-tomas-name = Tomas
thing-tomas-look = Very tidy, like a room that nobody uses.
thing-tomas-later = His head was on one side. He was counting.
thing-tomas-idle = Well? You have not climbed all that way for the view.

thing-teapot-verb = Lift
thing-teapot-name = Teapot
# Clue 7.
thing-teapot-look = It stood on something round and brass, too good for a teapot.
thing-teapot-later = It stood on the bare table, and was none the worse.
# The tea has stood too long.
thing-teapot-idle = Stewed, and only enough for one.

thing-chair-verb = Sit in
# Clue 9.
thing-chair-name = Empty chair
thing-chair-look = Dusted every day. A red scarf hung over its back.
thing-chair-idle = Not that chair. He did not have to say so.

thing-to-works-verb = Walk to
thing-to-works-name = Clockwork
thing-to-works-look = Beyond the arch, the moon came through the clock face.

## Chapter 3, things to use: Clockwork

place-works-name = Clockwork
place-works-description = Great brass wheels, standing still before the moonlit dial.

thing-to-parlour-verb = Walk to
thing-to-parlour-name = Parlour
thing-to-parlour-look = Stove light, on the boards.

thing-card-verb = Read
# A small written notice.
thing-card-name = Card
# Clue 6. These are the words on it.
thing-card-look = Oil her. Hang the bob. Forty turns, and don't be timid.

thing-wheels-verb = Push
# The clock's cogwheels.
thing-wheels-name = Wheels
thing-wheels-look = Not a speck of dust, and not a drop of oil.
thing-wheels-later = They shone like wet stones.
thing-wheels-idle = I left the pushing to the clock.

thing-rod-verb = Swing
thing-rod-name = Pendulum
# Clue 7.
thing-rod-look = A long rod, with an empty loop where its weight should hang.
thing-rod-later = Whole again, with the tea stain to the wall.
thing-rod-idle = It swung twice, and thought better of it.

thing-drum-verb = Turn
thing-drum-name = Winding drum
# Clue 8.
thing-drum-look = A square peg, made for a crank.
thing-drum-later = Fat with rope. Good for a day and a night.
thing-drum-idle = Fingers were no use on it.

## Chapter 3, scenery

sight-workbench-name = Workbench
sight-workbench-look = Six drawers of other people's watches, all mended, and none sent back.
sight-tower-window-name = Window
sight-tower-window-look = From here he could see everyone who did not get off the train.
sight-portrait-name = Portrait
sight-portrait-look = A small woman in a red scarf, about to say something.
sight-stove-name = Stove
sight-stove-look = The one thing in the tower that had been kept going.
sight-dial-name = Clock face
# Seen from behind, hands at ten past four seem to show ten to eight.
sight-dial-look = From behind, it was ten to eight. That was no better.
sight-ladder-name = Ladder
sight-ladder-look = It went up to the bell. Eighty-four stairs had been enough.
sight-bell-name = Bell
sight-bell-look = It had been holding its breath for thirty-one years.
sight-stairs-name = Stairs
sight-stairs-look = I had not come up all those to go down with the job undone.

## CHAPTER 4
## The platform at dawn. The player chooses one of two endings.

chapter-first-light-title = First Light

## She and Tomas come down from the tower

beat-descend-1-narrator = It took us until nearly six to get down, with rests. All along the valley, people had come out in their nightshirts to check their watches.

## She talks to Tomas

beat-breakfast-hint = Tomas has something to say.
# "It" is the clock, and "wants" is needs. He is asking her to stay, without asking.
beat-breakfast-1-tomas = It wants winding every day, you know. I haven't the arms. I only mention it.
beat-breakfast-2-narrator = The down train had come in, and stood breathing. My office was shut, and my bag was empty. For once nobody had written down where I was to go.

## She may ask the porter about the post

# The mail.
beat-ask-post-topic = The post
beat-ask-post-1-ines = Do you get much post here?
# A sack of mail with addresses that nobody can read. He knows very well that this is her kind of work.
beat-ask-post-2-porter = There's a sack in the lamp room that nobody could make head or tail of. Been there years. I don't suppose that's in your line.

## One ending: she boards the train

beat-go-home-hint = Take the train, or stay. Either is an ending.
beat-go-home-too-soon = I could not go without a word to Tomas.
beat-go-home-1-narrator = I got on the train. As it pulled out the clock struck six, and a red scarf went up and down until the pines closed in.
# "The stubborn one" is Ines, in the word that Marit's letter used.
beat-go-home-2-narrator = The porter does the winding now. Tomas writes every week, to tell me how badly. He never puts more on the envelope than “The stubborn one”, and it has not gone astray yet.

## The other ending: she stays

beat-stay-too-soon = Tomas was trying to catch my eye.
beat-stay-1-narrator = I told the conductor that I had only paid one way. The clock struck six, and the train left on time for the first morning in thirty-one years.
# "You" is the reader, and the address is that of the letter.
beat-stay-2-narrator = It is eighty-four stairs, and forty turns. The chair is very comfortable. If you should want to write, you know the address.

## Chapter 4, things to use: Platform at dawn

place-dawn-name = Platform at dawn
place-dawn-description = Pink snow, two men at breakfast, and the down train waiting.

thing-train-verb = Board
thing-train-name = Down train
thing-train-look = The same conductor, holding the same door.

thing-dawn-tomas-verb = Talk to
thing-dawn-tomas-name = Tomas
thing-dawn-tomas-look = Outdoors, he was taller.
# "Her" is Marit.
thing-dawn-tomas-idle = It is a perfectly good egg. Don't tell her.

thing-dawn-porter-verb = Talk to
thing-dawn-porter-name = Porter
thing-dawn-porter-look = He was frying eggs on the coal shovel.
# He offers her the last egg.
thing-dawn-porter-idle = One more going, miss.

# To go on living there. It chooses an ending.
thing-path-verb = Stay at
thing-path-name = Clock tower
# The time that it shows, which is correct.
thing-path-look = Two minutes to six, and right.

## Chapter 4, scenery

# The steam locomotive.
sight-engine-name = Engine
sight-engine-look = It stood and steamed, like a horse that knows the way home.
sight-dawn-lamp-room-name = Lamp room
sight-dawn-lamp-room-look = The tap outside had begun to drip.
sight-notice-name = Timetable
# The down train.
sight-notice-look = Down, 6 in the morning. For once it was going to be true.
sight-dawn-bench-name = Bench
sight-dawn-bench-look = Somebody had brushed the snow off one end.
sight-dawn-name-board-name = Name board
sight-dawn-name-board-look = VARN. It had begun to look like an address.
sight-fire-name = Brazier
# Still burning.
sight-fire-look = Still going, on my one match.
sight-dawn-hare-name = Hare
sight-dawn-hare-look = It had stayed up to see how things came out.
sight-dawn-snowman-name = Snowman
# He is melting.
sight-dawn-snowman-look = He was taking the sunrise badly.

## Menus

# Under the title.
subtitle = A short story, to play or to read
# Buttons, which begin the story or go on with it. A chapter's title follows each.
play = Play
continue = Continue
# A button, and the heading of the list that it opens.
chapters = Chapters
# A button in that list. $number is from 1 to 4, and $title is the chapter's title.
numbered-chapter = { $number }. { $title }
# A button, which goes back to the point that the player left by beginning a chapter. The player says it.
earlier = Where I Was Before
# $title is the title of the chapter that the saved point is in. A "place" is a point in the story.
forget-question = Only one place can be kept. Forget where you were before, in { $title }?
restart-question = Start this chapter again?
# It follows that question. A "place" is a point in the story.
restart-warning = Only one earlier place can be kept.
# A link asked for a new game, which would have lost a saved point.
new-refused = An earlier place is kept already, so this story goes on. { chapters } begins it again.
progress-reset = Progress was reset
# A setting, which is on or off.
guided = Only What Matters
guided-description = When on, only what moves the story on is offered, for a player who tires of searching.
help = Use things, look at them, and talk to people. To use something from your bag, take it in hand, then choose what to use it on. { hint } gives a nudge, and then the very step. Nothing can go wrong, and nothing is timed.
# The heading of the last screen, and the last words of the prose.
the-end = The End
ending = The letter is delivered. The last chapter has another ending.
# A button.
last-chapter-again = Play the Last Chapter Again

## In a scene
##
## Some phrases here are given ids, which a translation may select on, to agree in gender or case.
## A keepsake's id is one of: ticket, spectacles, matches, kettle, snow-kettle, hot-kettle, oil, bob, crank, letter.
## A thing's id is the middle of its keys above, less any "dawn-": lamp, to-yard, tomas and so on.

# Above the picture, and as a chapter begins. $number is from 1 to 4, and $title is the chapter's title.
status = Chapter { $number }, { $title }
# $chapter is the phrase above. $name is the name of what Ines holds, and $keepsake is its id.
status-in-hand = { $chapter }. { $name } in hand
# Four buttons, which must be short. The first is also the heading of the bag's list.
bag = Bag
hint = Hint
# It puts what Ines holds back in the bag.
put-away = Put Away
# It tells the last part of the story again.
again = Say That Again
# These two stand in for a thing's verb while Ines holds something: "Give it to Porter". Like any
# verb, each is also heard alone.
# $keepsake is the id of what she holds, and $thing is conductor, porter or tomas.
give-to = Give it to
# "Use it on Lamp". $keepsake is the id of what she holds, and $thing is the id of what it would be used on.
use-on = Use it on
# Ines has gained something. $name is its name, and $keepsake is its id.
gained = In the bag: { $name }
# She has taken something out of the bag. Its description follows. $name is its name, and $keepsake is its id.
in-hand = { $name } in hand.
# It has been put back in the bag. $keepsake is its id.
was-put-away = Put away
# A man turns down what Ines offers. $keepsake is its id, and $thing is conductor, porter or tomas.
no-use = That's no use to me.
# Ines tells of trying something on the wrong thing. $keepsake is the id of what she held, and $thing is that thing's.
no-good = That would have done no good. I put it back in my bag.
empty-bag = The bag is empty
# The player chose something while Ines was still walking.
busy = One moment
not-now = That cannot be done now

## The second hint, which tells the player the very button to choose

# $verb and $name make a thing's button, so put them as the engine's phrase `hotspot` does. $thing is its id.
step-use = { $verb } { $name }.
# Use the word of the engine's Look button. $name is a thing's name, and $thing is letter or chair.
step-look = Look at { $name }.
# $name is the name of something in the bag, and $keepsake is its id.
step-hold = Choose { bag }, then { $name }.
step-put-away = Choose { put-away }.

## Captions of sounds, for a player who cannot hear them

sound-rails = Wheels on the rails
sound-flame = A flame catches
sound-whistle = The kettle whistles
sound-ice = Ice cracks
sound-clock = The clock ticks, and strikes
# The tune that she sang on the stairs.
sound-marit = Marit's tune
sound-found = Something is found

## The prose page

# A heading. $number is from 1 to 4, and $title is the chapter's title.
prose-chapter = Chapter { $number }: { $title }
# In bold, before what somebody says aloud. $speaker is their name.
prose-speaker = { $speaker }:
# The heading between the two endings.
prose-other-ending = Or it may have ended like this
# Two links: to the game, and to the list of games.
prose-play-link = Play instead
prose-hub-link = All games
# Four buttons, which must be short. Three read out the next, the same or the previous paragraph.
prose-next = Next
prose-again = Again
prose-previous = Previous
# It leaves the prose for the game.
prose-play = Play Instead
prose-help = The whole story, to read or to hear. { prose-next } says the next paragraph.
# There is no previous paragraph.
prose-beginning = This is the beginning
# A link named a chapter or a paragraph that does not exist.
prose-missing = The story has no such place
