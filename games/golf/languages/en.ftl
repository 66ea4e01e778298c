### Golf's phrases. Most are spoken, often to a player who cannot read, so they are short.
### docs/languages.md says how to translate this file.
###
### Left, right, top and bottom are the screen's, in every language: a hole is never mirrored.

title = Golf
summary = Nine holes of mini golf

## Counts. Other phrases use these by name, as in { strokes }. Where your grammar needs another
## form, write it out in that phrase, with the same blank.

strokes =
    { $strokes ->
        [one] { $strokes } stroke
       *[other] { $strokes } strokes
    }
holes =
    { $holes ->
        [one] { $holes } hole
       *[other] { $holes } holes
    }
# $metres is a whole number. Keep the [0] line, which stands for half a metre.
distance =
    { $metres ->
        [0] half a metre
        [one] { $metres } metre
       *[other] { $metres } metres
    }
degrees =
    { $degrees ->
        [one] { $degrees } degree
       *[other] { $degrees } degrees
    }
# Par is the number of strokes that a good player takes. $gap is how many strokes from it.
against-par =
    { $side ->
        [under] { $gap } under par
        [over] { $gap } over par
       *[level] level par
    }
# A square, such as C2. $column is a letter from A to K, and $x is its number, from 1 to 11.
square = { $column }{ $row }
# A hole in a list.
numbered-hole = { $number }. { $name }

## The title screen, Help and Settings

help = Get the ball into the cup in as few strokes as you can. Aim, then choose the power. Walls and banks turn the ball, slopes carry it, sand slows it, and water costs a stroke. Undo is always free.
play = Play
continue = Continue
# Under Continue. $hole is the hole's number.
continue-at = { $course }, hole { $hole }
# The course has been edited since the round began.
continue-as-it-was = { $course } as it was, hole { $hole }
courses = Courses
courses-detail = Practise, make and share
difficulty = Difficulty
difficulty-description = How much advice each shot gets, so that a beginner and an expert can both enjoy it.
# $difficulty is its id: easy, medium or hard.
difficulty-now = It is { $name } now.
difficulty-set = { $name }. { $meaning }.
difficulty-easy = Easy
difficulty-easy-meaning = Tells where a shot will end
difficulty-medium = Medium
difficulty-medium-meaning = Warns of hazards
difficulty-hard = Hard
difficulty-hard-meaning = Warns only of water
no-fail = No-Fail Mode
no-fail-description = When on, a hole has no stroke limit, for a player who is upset by losing.
no-fail-on = No-fail mode is on. Take as many strokes as you like.
no-fail-off = No-fail mode is off. A hole ends at three over par.
was-reset = Scores were reset. Your own courses are kept.
not-now = That cannot be done now
nothing-to-undo = Nothing to undo

## The course that comes with the game. A name has at most 24 characters, and what is said about a
## hole has at most 200. A bank is a diagonal rail, and a bumper is a post, as in pinball.

course-garden = The Garden
hole-opening-putt = Opening Putt
hole-opening-putt-about = A straight, level lane, with the cup at the right end.
# A hole with a sharp bend.
hole-dog-leg = Dog Leg
hole-dog-leg-about = The lane runs right, then turns up. There is a bank in the corner.
# A lie is where the ball rests.
hole-sandy-lie = Sandy Lie
hole-sandy-lie-about = A bunker guards the cup. The walls offer a way round it.
hole-mill-pond = Mill Pond
hole-mill-pond-about = The cup is straight across a pond. The dry way is along the bottom.
hole-hillside = Hillside
hole-hillside-about = The middle of the lane falls away into sand. Aim high.
hole-pinball = Pinball
hole-pinball-about = Six bumpers stand in the way, and each throws the ball back harder.
hole-rabbit-hole = Rabbit Hole
hole-rabbit-hole-about = Two lawns, joined by a tunnel. The ball comes out the way it went in.
# A zigzag road.
hole-switchback = Switchback
hole-switchback-about = Right along the top, back down a ramp, then right again past sand.
hole-island = The Island
hole-island-about = Down, along, and up a narrow ramp to an island. Too hard is wet.

## On the tee

introduction = Hole { $number }, { $name }, par { $par }.
introduction-practice = { $name }, par { $par }.
has-no-hazards = It has no hazards.
# $hazards is a list of the five that follow, and $count is how many are in it.
has-hazards = It has { $hazards }.
hazard-sand = sand
hazard-water = water
hazard-slope = a slope
hazard-bumper = a bumper
hazard-tunnel = a tunnel
# The top bar, which has little room. $strokes
status = Hole { $number }, par { $par }, { strokes }
# $strokes
status-practice = Practice, par { $par }, { strokes }

## Where things are. Each $bearing is one of these eight, and $way is its id, such as up-right.

bearing-up = straight up
bearing-up-right = up and right
bearing-right = to the right
bearing-down-right = down and right
bearing-down = straight down
bearing-down-left = down and left
bearing-left = to the left
bearing-up-left = up and left
# It is said before every stroke. $metres, $way
cup-in-sight = Cup { distance } away, { $bearing }.
# $metres
cup-past-water = Cup { distance } away, round the water.
# $metres
cup-out-of-sight = Cup { distance } away, out of sight.
lie-tee = The ball is on the tee, at { $square }.
lie-sand = The ball is in sand, at { $square }.
lie-slope = The ball is on a slope, at { $square }.
lie-green = The ball is on the green, at { $square }.
# Which way to play, to get nearer to the cup. $way
way-on = The way on is { $bearing }.
# $metres, $way
near-sand = Sand, { distance } { $bearing }.
# $metres, $way
near-water = Water, { distance } { $bearing }.
# $metres, $way
near-slope = A slope, { distance } { $bearing }.
# $metres, $way
near-bumper = A bumper, { distance } { $bearing }.
# $metres, $way
near-tunnel = A tunnel, { distance } { $bearing }.

## Aiming. A line is a way to aim, named for what the ball meets first. Its button has little room.

stroke = Stroke { $number }
last-stroke = Last Stroke
# A button, which goes on from aiming to choosing the power.
set-power = Set Power
line-cup = At the cup
line-onward = Along the green
line-tunnel = Into the tunnel
line-slope = Use the slope
line-lay-up = Into the open
# "Off" is "bouncing off".
line-up = Off the top wall
line-right = Off the right wall
line-down = Off the bottom wall
line-left = Off the left wall
line-bank = Off a bank
line-bumper = Off a bumper

## Under a line: its heading, which is the nearest of four ways and how far it leans from that.

heading-up = Straight up
heading-right = To the right
heading-down = Straight down
heading-left = To the left
# $degrees
heading-up-left = Up, { degrees } left
# $degrees
heading-up-right = Up, { degrees } right
# $degrees
heading-right-up = Right, { degrees } up
# $degrees
heading-right-down = Right, { degrees } down
# $degrees
heading-down-right = Down, { degrees } right
# $degrees
heading-down-left = Down, { degrees } left
# $degrees
heading-left-down = Left, { degrees } down
# $degrees
heading-left-up = Left, { degrees } up

## Advice, under a line or a power. A fast scan cuts it short, so warnings and praise come first.

risks-water = Risks water. { $heading }
risks-sand = Risks sand. { $heading }
meets-slope = Meets a slope. { $heading }
can-go-in = Can go in
goes-in = Goes in
ends-in-water = Into the water
ends-in-sand = Into the sand
# How far from the cup the ball will stop. The steady choice is the safe, simple one. $metres
leaves =
    { $praise ->
        [steady] Steady, leaves { distance }
        [best] Best, leaves { distance }
       *[none] Leaves { distance }
    }
# $metres
leaves-in-sand =
    { $praise ->
        [steady] Steady, leaves { distance }, in sand
        [best] Best, leaves { distance }, in sand
       *[none] Leaves { distance }, in sand
    }
# $metres
rolls = Rolls { distance }

## Power. The six run from the softest to the hardest, and each needs a word of its own.

power = Power
# The button that hits the ball.
putt = Putt
power-tap = Tap
power-gentle = Gentle
power-medium = Medium
power-firm = Firm
power-hard = Hard
power-full = Full

## What a stroke did: "Off the top wall, through sand, and into the cup!" It tells up to three
## events, and then its end. $order is "first" for the event that opens the sentence.

# A title, while the ball moves.
rolling = Rolling
event-up =
    { $order ->
        [first] Off the top wall
       *[later] off the top wall
    }
event-right =
    { $order ->
        [first] Off the right wall
       *[later] off the right wall
    }
event-down =
    { $order ->
        [first] Off the bottom wall
       *[later] off the bottom wall
    }
event-left =
    { $order ->
        [first] Off the left wall
       *[later] off the left wall
    }
event-bank =
    { $order ->
        [first] Off a bank
       *[later] off a bank
    }
event-bumper =
    { $order ->
        [first] Off a bumper
       *[later] off a bumper
    }
event-sand =
    { $order ->
        [first] Through sand
       *[later] through sand
    }
event-slope =
    { $order ->
        [first] Over a slope
       *[later] over a slope
    }
event-tunnel =
    { $order ->
        [first] Through the tunnel
       *[later] through the tunnel
    }
event-lip =
    { $order ->
        [first] Too fast over the cup
       *[later] too fast over the cup
    }
# One event after another.
events = { $earlier }, { $next }
# $count is how many events there were.
end-in-cup =
    { $count ->
        [0] Into the cup!
       *[other] { $events }, and into the cup!
    }
end-in-water =
    { $count ->
        [0] Into the water. That costs a stroke, and the ball goes back.
       *[other] { $events }, and into the water. That costs a stroke, and the ball goes back.
    }
end-in-sand =
    { $count ->
        [0] Into the sand.
       *[other] { $events }, and into the sand.
    }
end-on-green =
    { $count ->
        [0] At rest on the green.
       *[other] { $events }, and at rest on the green.
    }
stroke-undone = Stroke taken back
restart-undone = Restart undone
restarted = Back on the tee

## Captions of sounds

sound-wall = Off the wall
sound-bank = Off the bank
sound-bumper = Off a bumper
sound-sand = Into sand
sound-slope = On a slope
sound-tunnel = Through the tunnel
sound-lip = Over the lip of the cup
sound-cup = In the cup
sound-splash = Splash

## Scores. $best is the player's fewest strokes. $state is "best" if there is one, "new" if there
## is none yet, and "unplayable" for a hole that cannot be finished, which has no $par either.

score-hole-in-one = Hole in One
# Three or more under par. The next five run from two under to two over.
score-albatross = Albatross
score-eagle = Eagle
score-birdie = Birdie
score-par = Par
score-bogey = Bogey
score-double-bogey = Double Bogey
# The ball is in, at three or more over par.
score-holed-out = Holed Out
# The player ran out of strokes.
score-picked-up = Picked Up
new-best = A new best!
# $strokes
result =
    { $state ->
        [best] { strokes }, par { $par }, best { $best }.
       *[new] { strokes }, par { $par }.
    }
result-picked-up =
    { $state ->
        [best] Out of strokes, so it scores { $strokes }, par { $par }, best { $best }.
       *[new] Out of strokes, so it scores { $strokes }, par { $par }.
    }
# $strokes, $side, $gap
total-so-far = In all, { strokes }, { against-par }.
# $score names the last hole's score, such as Birdie. $strokes, $side, $gap
total-of-round = { $score }. The round took { strokes }, { against-par }.
# $holes, $strokes, $side, $gap
total-on-card = After { holes }: { strokes }, { against-par }.
your-best = Your best is { $best }.
round-complete = Round Complete
done = Done
new-round = New Round
next-hole = Next Hole
replay-hole = Replay Hole
score-card = Score Card
none-finished = No hole is finished yet.
# Of a hole or a course.
standing =
    { $state ->
        [unplayable] Cannot be played yet
        [best] Par { $par }, best { $best }
       *[new] Par { $par }
    }
# Under a course in the list. $holes
standing-of-course =
    { $state ->
        [unplayable] { holes }, cannot be played yet
        [best] { holes }, par { $par }, best { $best }
       *[new] { holes }, par { $par }
    }
# Under a finished hole on the score card. $strokes
standing-on-card =
    { $state ->
        [best] { strokes }, par { $par }, best { $best }
       *[new] { strokes }, par { $par }
    }
card-entry = { $name }: { $standing }

## Drawn on the paper score card. Each has room for about 7 letters, and is made smaller past that.

card-hole = Hole
card-par = Par
card-score = Score
card-total = Total

## Courses and holes

make-course = Make a Course
import-course = Import a Course
# The same word as `back` in the engine's file. No course may take it as its name.
back = Back
play-round = Play a Round
gives-up-round = This gives up the round that you are playing.
hole-list = Holes
practise-a-hole = Practise a Hole
edit-copy = Edit a Copy
add-hole = Add a Hole
edit = Edit
practise = Practise
rename = Rename
export = Export
delete = Delete
close = Close
course-name = Course Name
hole-name = Hole Name
no-room-for-course =
    { $count ->
        [one] There is room for { $count } course. Delete one first.
       *[other] There is room for { $count } courses. Delete one first.
    }
# $holes
no-room-for-hole = A course has at most { holes }
# $name is a hole's.
not-playable-yet = { $name } cannot be played yet
deletes-course = This deletes { $name } and all its holes.
deletes-round = It ends the round that you are playing there.
deletes-hole = This deletes { $name }.
only-hole = A course needs one hole. Delete the course instead.
course-made = { $name } was made
course-copied = Copied as { $name }
course-deleted = { $name } was deleted
hole-added = Hole { $number } was added
hole-deleted = { $name } was deleted
renamed = Renamed { $name }
name-kept = It keeps its name

## The names that new things start with, of at most 21 characters

name-new-course = My Course
name-new-hole = New Hole
# A copy of The Garden.
name-copy = My Garden
name-unnamed-course = Course
name-unnamed-hole = Hole { $number }

## The editor

editor = Editor
editor-help = Choose a tool, then choose each square to put it on. Choose a slope or a bank again to turn it. Par is worked out for you, and every change is saved.
# $verdict is one of the next two.
editor-status = { $number }. { $name }. { $verdict }
editor-par = Par { $par }
editor-unplayable = Cannot be played yet
editor-where = The tee is at { $tee }, and the cup at { $cup }.
row = Row { $number }
next-tool = Next Tool
# A button, which plays the hole.
test = Test
turned-to-hole = Hole { $number }, { $name }
tool-taken = { $name }: { $meaning }
# $name is what is now on the square, and $tile is its id, such as slope-up.
placed = { $name } at { $square }.
new-par = Par { $par }.
change-undone = Undone. { $verdict }.
already-so = { $square } is that already
move-tee-first = Move the tee first
move-cup-first = Move the cup first
tunnel-complete = The tunnel has both its ends. Cover one first.
fault-open-tunnel = The tunnel needs a second end.
fault-no-dry-way = There is no dry way from the tee to the cup.
# $strokes
fault-too-hard = No way to the cup was found in { strokes }. Widen the way, or clear some of it.

## The editor's tools. A name has room for about 8 letters.

tool-wall = Wall
tool-wall-meaning = Blocks the way
tool-wall-prompt = Choose a square for wall.
# Plain turf.
tool-green = Green
tool-green-meaning = Clears a square
tool-green-prompt = Choose a square for green.
tool-sand = Sand
tool-sand-meaning = Slows the ball
tool-sand-prompt = Choose a square for sand.
tool-water = Water
tool-water-meaning = Costs a stroke
tool-water-prompt = Choose a square for water.
tool-slope = Slope
# Choosing its square again turns it.
tool-slope-meaning = Again turns it
tool-slope-prompt = Choose a square for slope.
# A diagonal rail.
tool-bank = Bank
tool-bank-meaning = Again flips it
tool-bank-prompt = Choose a square for bank.
tool-bumper = Bumper
tool-bumper-meaning = Kicks the ball
tool-bumper-prompt = Choose a square for bumper.
tool-tunnel = Tunnel
tool-tunnel-meaning = Needs two ends
tool-tunnel-prompt = Choose a square for tunnel.
tool-tee = Tee
tool-tee-meaning = Moves the start
tool-tee-prompt = Choose a square for tee.
tool-cup = Cup
tool-cup-meaning = Moves the flag
tool-cup-prompt = Choose a square for cup.

## What is on a square

tile-wall = Wall
tile-green = Green
tile-tee = Tee
tile-cup = Cup
tile-sand = Sand
tile-water = Water
# The way that the ball rolls on it, on the screen.
tile-slope-up = Slope up
tile-slope-right = Slope right
tile-slope-down = Slope down
tile-slope-left = Slope left
# Like /
tile-rising-bank = Rising bank
# Like \
tile-falling-bank = Falling bank
tile-bumper = Bumper
tile-tunnel = Tunnel

## Course files. A file is the same in every language, so keep its symbols, and its four words
## Course, Hole, Par and About, as they are. Each $name is a hole's unless a comment says otherwise.

# It heads an exported file.
file-key =
    A course for Curbcut Golf. A hole is up to 11 squares wide and 7 high.
    T tee   O cup   . green   # wall   s sand   ~ water   * bumper
    / \ banks   ^ > v < slopes, pointing downhill   @ each end of a tunnel
exported = Exported as { $file }
# $name is the course's. $holes
imported = Imported { holes }, as { $name }
not-imported = Not Imported
courses-unchanged = Your courses are as they were.
# $cause is one of the phrases that follow.
refusal-on-line = Line { $line }: { $cause }
refusal-too-large = It is past the limit of { $most } KB.
refusal-no-holes = It has no holes.
refusal-no-tee = { $name } has no tee. Mark it T.
refusal-no-cup = { $name } has no cup. Mark it O.
refusal-no-heading = A hole must start with a line such as "Hole: The Pond".
refusal-unknown-field = Only Course, Hole, Par or About may come before a colon.
refusal-long-name = The name is past the limit of { $most } characters.
refusal-long-text = The text is past the limit of { $most } characters.
refusal-second-course = A file holds only one course.
refusal-many-holes = The course is past the limit of { $most } holes.
refusal-bad-par = Par must be a whole number from 1 to { $most }.
refusal-many-rows = { $name } is past the limit of { $most } rows.
refusal-not-a-square = "{ $symbol }", in column { $column }, is not a square.
refusal-second-tee = A hole can have only one tee.
refusal-second-cup = A hole can have only one cup.
refusal-third-tunnel-end = A hole can have only two tunnel ends.
refusal-long-row = The row is past the limit of { $most } squares.
# Both are numbers of squares.
refusal-uneven-row = The row is { $width } wide, but the one above is { $above }.
# $fault is one of the editor's three sentences that say why.
refusal-unplayable = { $name } cannot be played. { $fault }
