### Sokoban, in which a player pushes boxes onto goals. Most phrases are spoken, often to a player
### who cannot see or read and hears each many times, so they are short.
### docs/languages.md says how to translate this file.

title = Sokoban
# The game's line in the hub.
summary = 155 box-pushing puzzles
help = Push every box onto a goal. You can push one box at a time, and never pull.
warn = Stuck Box Warning
warn-about = When on, it tells you as soon as a box is stuck, for a player who is still learning.
progress-reset = Progress was reset

## Menus

# The built-in collection. Spell each name so that a voice of your language can say it.
microban = Microban
microban-credit = Microban, by David W. Skinner
play = Play
continue = Continue
level = Level { $level }
levels = Levels
levels-solved = { $count } of { $total } solved
# $name is a collection's name, and $solved is the phrase levels-solved.
levels-status = { $name }, { $solved }
# These two follow a level's number, on a small button.
level-solved = Solved
level-started = Started
credits = Credits
credits-text = The 155 Microban puzzles are by David W. Skinner. Sokoban was invented by Hiroyuki Imabayashi.
close = Close
# $value is what a link asked for.
no-such-level = There is no level "{ $value }". They go from 1 to { $last }.

## The start of a level

status =
    { $moves ->
        [one] Level { $level }, { $moves } move
       *[other] Level { $level }, { $moves } moves
    }
# $best is the fewest moves in which the player has solved it.
status-best =
    { $moves ->
        [one] Level { $level }, { $moves } move, best { $best }
       *[other] Level { $level }, { $moves } moves, best { $best }
    }
# A level's own title, as a sentence. It comes from the level file and is not translated.
level-title = { $title }.
task =
    { $count ->
        [one] Push the box onto the goal.
       *[other] Push { $count } boxes onto goals.
    }
# In place of that, for a player who has solved a level.
task-short =
    { $count ->
        [one] { $count } box.
       *[other] { $count } boxes.
    }
# For a level that starts with every box on a goal.
task-all-home = Move a box, then bring every box back onto a goal.
stuck = A box can no longer reach any goal.
# It names the commands Undo and Restart of the engine's file.
stuck-advice = Undo, or restart.

## Places and directions

# A square of the board. It is every $spot below.
spot = { $column }, { $row }
# The way that a box goes. It is every $way below.
way-up = up
way-right = right
way-down = down
way-left = left
# A direction at the start of a phrase. It is every $side below.
side-up = Up
side-right = Right
side-down = Down
side-left = Left

## The pushes to choose from. A fast scan cuts these short, so put the direction first, then what
## comes of the push, and the box's square last. $direction is up, right, down or left, untranslated.

# Also $direction.
push = Push { $way }, { $spot }
# The box would land on a goal. Also $direction.
push-goal = Push { $way }, goal, { $spot }
# The box could then never reach a goal. Also $direction.
push-stuck = Push { $way }, stuck, { $spot }
# The same box as last time, the same way. Also $direction.
push-again = Push { $way } again
# Also $direction.
push-again-goal = Push { $way } again, goal
# Also $direction.
push-again-stuck = Push { $way } again, stuck

## What came of a move

# The player took one step. Also $direction.
stepped = { $side }, { $spot }
# And now stands on a goal. Also $direction.
stepped-goal = { $side }, { $spot }, goal
# Also $direction.
pushed = Pushed { $way } to { $spot }
# The phrase "stuck" follows it. Also $direction.
pushed-stuck = Pushed { $way } to { $spot }.
# $count of the $total boxes are now on goals. Also $direction.
pushed-goal = Pushed { $way } to { $spot }, on goal, { $count } of { $total }
# The caption that is shown for it.
boxes-home = { $count } of { $total } boxes on goals
no-pushes = No pushes left
# The player walked into one.
bump-wall = Wall
bump-box = The box is blocked
impossible = That cannot be done now
undone = Undone
undone-at = Undone, back at { $spot }
nothing-to-undo = Nothing to undo
restarted = Restarted
restart-undone = Restart undone
at-the-start = Already at the start

## A level is solved

solved = Solved
solved-in =
    { $count ->
        [one] Solved in { $count } move.
       *[other] Solved in { $count } moves.
    }
# Under the heading Solved.
solved-moves =
    { $count ->
        [one] { $count } move.
       *[other] { $count } moves.
    }
new-best = A new best!
# $count is a number of moves.
old-best = Your best is { $count }.
all-solved = That was the last unsolved level!
next-level = Next Level
play-again = Play Again

## Where am I

position = You are in column { $column }, row { $row }.
# What is next to the player. $thing is one of the phrases noun-…. Also $direction.
neighbour = { $side }, { $thing }.
# Joins squares into the $spots below. It must sound unlike the join in "spot".
spots = { $first }; { $second }
# Boxes that are not on goals. Also $count.
loose-boxes = Loose boxes: { $spots }.
# Also $count.
empty-goals = Empty goals: { $spots }.
# Also $count.
filled-goals = Boxes on goals: { $spots }.
# When there are too many to list.
loose-boxes-many = Loose boxes: { $count } in all.
empty-goals-many = Empty goals: { $count } in all.
filled-goals-many = Boxes on goals: { $count } in all.

## Exploring the board. Each thing has its name alone, inside a sentence, and with a number.

board = Board
# It fills the blank of the engine's map-locate, map-go-to-landmark and map-at-landmark: "Where is
# the player". Give it the form that those phrases take, as map-keep has there.
landmark = player
name-floor = Floor
name-box = Box
name-box-on-goal = Box on goal
name-goal = Goal
name-player = Player
name-player-on-goal = Player on goal
name-wall = Wall
noun-floor = floor
noun-box = box
noun-box-on-goal = box on goal
noun-goal = goal
noun-player = player
noun-player-on-goal = player on goal
noun-wall = wall
# Squares of floor.
count-floor = { $count } floor
count-box =
    { $count ->
        [one] { $count } box
       *[other] { $count } boxes
    }
count-box-on-goal =
    { $count ->
        [one] { $count } box on goal
       *[other] { $count } boxes on goals
    }
count-goal =
    { $count ->
        [one] { $count } goal
       *[other] { $count } goals
    }
count-player =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
count-player-on-goal =
    { $count ->
        [one] { $count } player on goal
       *[other] { $count } players on goals
    }
count-wall =
    { $count ->
        [one] { $count } wall
       *[other] { $count } walls
    }

## Collections of levels, which a carer imports. $name is a collection's name, taken from its file.

collections = Collections
# The name of one whose file has none.
unnamed = Collection
import = Import a File
import-formats = XSB, SOK, TXT or SLC
remove = Remove { $name }
remove-question = This removes { $name } from this device. To play it again you will need its file.
removed = { $name } was removed
unreadable = A collection that you imported can no longer be read
# The heading of the page that lists the levels that were refused.
report = Import
loaded =
    { $count ->
        [one] { $count } level loaded from { $name }.
       *[other] { $count } levels loaded from { $name }.
    }
loaded-none = No level could be loaded.
refused =
    { $count ->
        [one] { $count } level was refused.
       *[other] { $count } levels were refused.
    }

## Why a level was refused. $line is a line of the file, and $row and $column are within the level.

refused-no-player = Level { $level }, at line { $line }, cannot be played: it has no player.
# $count is at least 2.
refused-players = Level { $level }, at line { $line }, cannot be played: it has { $count } players, and needs just one.
refused-no-boxes = Level { $level }, at line { $line }, cannot be played: it has no boxes in the player's area.
refused-unequal =
    Level { $level }, at line { $line }, cannot be played: it has { $boxes ->
        [one] { $boxes } box
       *[other] { $boxes } boxes
    } but { $goals ->
        [one] { $goals } goal
       *[other] { $goals } goals
    } in the player's area.
refused-open = Level { $level }, at line { $line }, cannot be played: its wall is open near row { $row }, column { $column }.
refused-symbol = Level { $level }, at line { $line }, cannot be played: row { $row } has "{ $symbol }", which is not a Sokoban symbol.
refused-control = Level { $level }, at line { $line }, cannot be played: row { $row } has a control character, which is not a Sokoban symbol.
# The character that the Tab key types.
refused-tab = Level { $level }, at line { $line }, cannot be played: row { $row } has a tab, where it needs spaces.
# In a run-length row, "5#" stands for five walls.
refused-run-length = Level { $level }, at line { $line }, cannot be played: row { $row } has a run-length count or bracket that is out of place.
# $limit is a number of squares.
refused-size = Level { $level }, at line { $line }, cannot be played: it is larger than the limit of { $limit } by { $limit }.

## Why a whole file was refused. $file is its name.

file-no-levels = { $file }: The file has no Sokoban levels in it. Choose an XSB, SOK, TXT or SLC level file.
file-size = { $file }: The file is larger than the limit of { $limit } MB.
file-size-unpacked = { $file }: The file's boards unpack to more than the limit of { $limit } MB.
file-levels = { $file }: The file has more than the limit of { $limit } levels.
file-xml = { $file }: The file's XML is broken or cut short at line { $line }.
file-damaged = { $file }: The levels are damaged, or were packed by a newer version of the game.
