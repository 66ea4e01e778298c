### Island, in which a player settles three islands. A blind player can finish it by doing what the
### advice says, so wherever a phrase names a command, use exactly that command's label: from this
### file, or from the engine's file where the comment gives its key, such as map-build.
### docs/languages.md says how to translate this file.

title = Island
# The game's line in the hub.
summary = Settle an archipelago
# It names the commands goal, show, chop, survey, remove and crafts, and the engine's map-build and map-wait.
help = Settle three islands, and light a lighthouse on each. Goal always says what to do next, and Show Me goes there. Chop marks a tree for your workers to fell, and Build places a building. Each workplace needs a worker, and homes bring more. Workplaces make more on a good site: Survey tells you how much. Wait lets time pass. Nothing spoils, and Remove gives back a building's price. Crafts change the rules, and are yours to choose. The sooner you finish, the more stars you earn.
# The islands: wooded, rocky and fertile. Translate or respell them, so that your voice can say them.
# They are drawn on a small map, so keep them short. Each is every $island below.
island-alder = Alder
island-skerry = Skerry
island-barley = Barley

## The title screen

motto = Three islands, three lights
continue = Continue
new-game = New Game
previous-game = Previous Game
# How far a game has come. It is also drawn in small type on the map.
stage = Goal { $number } of { $total }
stage-finished = Finished
difficulty = Difficulty
difficulty-gentle = Gentle
difficulty-steady = Steady
difficulty-hard = Hard
# The soonest that the player has finished. $stars is the phrase below.
best = { $difficulty }, best: day { $day }, { $stars }
# $count is 1, 2 or 3.
stars =
    { $count ->
        [1] one star
        [2] two stars
       *[3] three stars
    }
# It names previous-game.
new-question = Start a new game? This one will be kept as Previous Game.
new-question-full = Start a new game? Only one earlier game can be kept.
# It names previous-game.
restart-question = Start these islands again? This game will be kept as Previous Game.
restart-question-full = Start these islands again? Only one earlier game can be kept.
restarted = Restarted
progress-reset = Progress was reset
# It names previous-game, and the engine's main-menu.
link-kept = Your last game is kept. Main Menu has it, as Previous Game.
# It names new-game, and the engine's main-menu.
link-full = Two games are kept already, so this one goes on. Main Menu has New Game.
# A seed is the number that a set of islands is made from. $value is what a link asked for.
no-such-seed = There is no seed "{ $value }". They go from 0 to { $last }.

## The map's commands, on small buttons. A player picks them by ear, so no two may be alike, nor
## like one of the engine's map-… commands.

# Says the goal and the next step.
goal = Goal
# Takes the cursor to the place for that step.
show = Show Me
# Marks a tree for felling.
chop = Chop
# Says what a tile is doing, or is good for.
survey = Survey
remove = Remove
# Skills that the islanders can learn.
crafts = Crafts

## Goods. Each has its name alone, and an amount of it.

good-wood = Wood
amount-wood = { $count } wood
good-stone = Stone
amount-stone = { $count } stone
good-food = Food
amount-food = { $count } food
good-iron = Iron
amount-iron = { $count } iron
good-tools = Tools
amount-tools =
    { $count ->
        [one] { $count } tool
       *[other] { $count } tools
    }
# Joins amounts into every $goods below: "10 wood, 5 stone".
goods = { $first }, { $second }
# What a workplace makes. It is every $rate below.
rate = { $goods } a minute
# The same, for one that uses up the amount $input.
rate-from = { $goods } a minute, from { $input }
workers = Workers
# It follows that name: how many there are, and how many have no job.
workers-amount = { $count }, { $free } free
day = Day
# There are always at least 2 workers.
status = { $goods }, { $count } workers, day { $day }

## What is on a tile. Each has its name alone, and a number of such tiles.

name-sea = Sea
count-sea = { $count } sea
name-water = Water
count-water = { $count } water
name-sand = Sand
count-sand = { $count } sand
name-grass = Grass
count-grass = { $count } grass
name-fertile = Fertile land
count-fertile = { $count } fertile land
name-tree = Tree
count-tree =
    { $count ->
        [one] { $count } tree
       *[other] { $count } trees
    }
name-sapling = Sapling
count-sapling =
    { $count ->
        [one] { $count } sapling
       *[other] { $count } saplings
    }
name-rock = Rock
count-rock =
    { $count ->
        [one] { $count } rock
       *[other] { $count } rocks
    }
# Rock that has iron in it.
name-ore = Ore
count-ore = { $count } ore
# A castle's tower. Use the word that the engine's map-keep has.
name-keep = Keep
count-keep =
    { $count ->
        [one] { $count } keep
       *[other] { $count } keeps
    }
# These follow a tile's name and place. The first is only for a tree, and the others for any building.
name-marked = marked
name-being-built = being built
name-idle = idle
# These fill the blank of the engine's map-nearest: "Go to nearest tree". Give them the form that it takes.
nearest-tree = tree
nearest-rock = rock
nearest-fertile = fertile land
nearest-ore = ore
nearest-smithy = smithy

## Buildings. A phrase about one may use three blanks:
##   $name is its name-…, which is also its label in the build menu.
##   $noun is its noun-…, for the inside of a sentence. Only this file uses it, so give it the article
##     and the case that your sentences need.
##   $id is the end of those keys, such as quarry, for choosing a form that agrees with it.
## In the build menu its purpose-… follows its price, and its site-… says where it can go.

# A woodcutter's hut, not the person.
name-woodcutter = Woodcutter
noun-woodcutter = woodcutter
count-woodcutter =
    { $count ->
        [one] { $count } woodcutter
       *[other] { $count } woodcutters
    }
purpose-woodcutter = makes wood
site-woodcutter = On grass beside a tree
name-quarry = Quarry
noun-quarry = quarry
count-quarry =
    { $count ->
        [one] { $count } quarry
       *[other] { $count } quarries
    }
purpose-quarry = makes stone
site-quarry = On rock
name-mine = Mine
noun-mine = mine
count-mine =
    { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    }
purpose-mine = makes iron from food
site-mine = On ore, on Skerry
name-smithy = Smithy
noun-smithy = smithy
count-smithy =
    { $count ->
        [one] { $count } smithy
       *[other] { $count } smithies
    }
purpose-smithy = makes tools from iron
site-smithy = On grass
name-cottage = Cottage
noun-cottage = cottage
count-cottage =
    { $count ->
        [one] { $count } cottage
       *[other] { $count } cottages
    }
purpose-cottage = houses 2
site-cottage = On grass
# A large home.
name-longhouse = Longhouse
noun-longhouse = longhouse
count-longhouse =
    { $count ->
        [one] { $count } longhouse
       *[other] { $count } longhouses
    }
purpose-longhouse = houses 4
site-longhouse = On grass
name-well = Well
noun-well = well
count-well =
    { $count ->
        [one] { $count } well
       *[other] { $count } wells
    }
purpose-well = homes near it house 1 more
site-well = On grass near a home
name-farm = Farm
noun-farm = farm
count-farm =
    { $count ->
        [one] { $count } farm
       *[other] { $count } farms
    }
purpose-farm = makes food
site-farm = On fertile land
name-fishery = Fishery
noun-fishery = fishery
count-fishery =
    { $count ->
        [one] { $count } fishery
       *[other] { $count } fisheries
    }
purpose-fishery = makes food
site-fishery = On sand
name-windmill = Windmill
noun-windmill = windmill
count-windmill =
    { $count ->
        [one] { $count } windmill
       *[other] { $count } windmills
    }
purpose-windmill = farms near it make more
site-windmill = On grass near a farm
name-harbour = Harbour
noun-harbour = harbour
count-harbour =
    { $count ->
        [one] { $count } harbour
       *[other] { $count } harbours
    }
purpose-harbour = opens an island
site-harbour = On sand
name-lighthouse = Lighthouse
noun-lighthouse = lighthouse
count-lighthouse =
    { $count ->
        [one] { $count } lighthouse
       *[other] { $count } lighthouses
    }
purpose-lighthouse = lights an island
site-lighthouse = On sand, far from the keep
# The parts of the build menu. No two may be alike. Works are workplaces for wood, stone, iron and tools.
category-works = Works
category-homes = Homes
category-food = Food
category-sea = Sea
price = { $goods }; { $purpose }

## The goals. Each goal-… is also drawn on one line of a phone, so keep it under 40 letters. Its
## story-… is told when it is met.

opening = The fleet will return when three islands show a light.
# $task is one of the phrases goal-….
heading = Goal { $number } of { $total }: { $task }.
goal-fell = Fell { $count } trees
story-fell = The first timber is in.
goal-woodcutter = Build a woodcutter
story-woodcutter = Wood will come by itself now.
goal-house = House { $count } workers
story-house = Smoke rises from a new chimney.
goal-quarry = Build a quarry
story-quarry = Hammers ring on the rock.
goal-voyage = Gather { $count } food for a voyage
story-voyage = The food is packed in barrels. Now for a boat.
goal-harbour = Build a harbour
story-harbour = A boat comes back with red stones. There is ore on Skerry.
goal-tools = Forge { $count } tools for the masons
story-tools = The masons take the tools, and plan a tower.
goal-lighthouse = Light a lighthouse
story-lighthouse = By its beam, a lookout sees green fields to the south.
goal-second-harbour = Build a second harbour
story-second-harbour = Barley has the richest soil you ever saw.
goal-feast = Gather { $count } food for a harvest feast
story-feast = They eat it all, and dance until dawn.
goal-second-lighthouse = Light a second lighthouse
story-second-lighthouse = Two lights answer each other across the water.
goal-last-lighthouse = Light the last lighthouse
# How a goal stands. $count is how many of the trees, workers or goods that it asks for.
standing-count = You have { $count }.
# $count is the sum of the amounts.
standing-short = You are short of { $goods }.
# Also $name, $noun and $id.
standing-built = It is { $percent }% built.
finished = All three lighthouses are lit. Build as you please.

## The next step

# The player then has to find the engine's map-wait, so use that verb.
next-wait = Next: wait.
# It follows that. $count is the sum of the amounts. Also $name and $id.
short-for = For a { $noun }, you are short of { $goods }.
# Use the verbs of the engine's map-find, and of chop.
next-chop =
    { $count ->
        [one] Next: find a tree, and chop it.
       *[other] Next: find trees, and chop { $count }.
    }
next-chop-on =
    { $count ->
        [one] Next, on { $island }: find a tree, and chop it.
       *[other] Next, on { $island }: find trees, and chop { $count }.
    }
next-chop-here = Next: chop this tree.
# Also $name and $id.
next-build = Next: build a { $noun }.
# Also $name and $id.
next-build-on = Next, on { $island }: build a { $noun }.
# Also $name and $id.
next-build-here = Next, here: build a { $noun }.
# It follows those, and names the engine's map-build.
how-to-build = Choose Build, then { $category }.
place-elsewhere = The place is on { $island }.
# It names the engine's map-menu and map-next-region.
how-to-cross = To get there, choose More, then Next Island.
# After a building is placed. It names the engine's map-done.
how-to-stop = Choose Done.
# The same, when it follows a next step that has to wait for it.
how-to-stop-first = First choose Done.

## Answers to orders

# A tree is now marked for felling.
marked = Marked
marked-more = Marked. { $count } more to mark.
# It ends as next-wait does.
marked-enough = Marked. Next: wait.
unmarked = Unmarked
# Workers will now come and build it. Also $noun and $id.
ordered = { $name } ordered.
# Also $name, $noun and $id.
will-make = It will make { $rate }.
# $count is a number of workers. Also $name, $noun and $id.
will-house = It will house { $count }.
remove-question = Remove it? You get its price back, but not the time that it took to build.
# Also $noun and $id.
removed = { $name } removed. You get back { $goods }.
undone-mark = The tree is unmarked
undone-unmark = The tree is marked again
# Also $noun and $id.
undone-build = { $name } cancelled
# Also $noun and $id.
undone-remove = { $name } ordered again

## Why an order is refused

no-tree = No tree here
# It names the command show.
no-tree-advice = No tree here. Show Me goes to the next step.
no-building = No building here
closed = It takes a harbour to open this island
# Of a harbour or a lighthouse. Also $name, $noun and $id.
taken = This island has one already
not-until = Not until goal { $number }
no-more = You have all that can be built
# $count is the sum of the amounts.
short = You are short of { $goods }
ground-grass = Needs clear grass
ground-sand = Needs clear sand
ground-fertile = Needs fertile land
ground-rock = Goes on rock
ground-ore = Goes on ore, which is on Skerry
needs-tree = Needs a tree beside it
needs-farm = Needs a farm within 2 tiles
needs-cottage = Needs a home within 2 tiles
too-near-woodcutter = Too near another woodcutter
too-near-quarry = Too near another quarry
too-near-mine = Too near another mine
too-near-farm = Too near another farm
too-near-fishery = Too near another fishery
too-near-keep = Too near the keep
nothing-to-undo = Nothing to undo
already-felled = That tree is already down
# It names the command remove.
already-built = That is already built. Remove takes it away.
not-on-offer = That craft is not on offer

## News, as time passes

felled = The marked trees are down.
# Also $noun and $id.
built = { $name } built.
# $count is how many there now are in all, at least 2. Also $noun and $id.
built-home = { $name } built. { $count } workers.
# Also $noun and $id.
built-no-worker = { $name } built. It has no worker.
built-harbour = Harbour built. { $island } is open.
built-lighthouse = Lighthouse lit.
# It names the engine's map-menu, and the command crafts.
crafts-first = You can learn a craft: choose More, then Crafts.
crafts-again = New crafts are ready.
# Captions of sounds, for a player who cannot hear them.
sound-goal = Goal met
sound-built = Building done
sound-ready = Ready for the next step
sound-felled = A tree falls
sound-ending = Fanfare

## Survey, on a tile that has no building

tree-gives = Felling it gives { $count } wood. It grows back.
sapling-grown = Sapling, { $percent }% grown.
keeps-share = The keeps share one store of goods.
# Also $name and $id.
would-make = A { $noun } here would make { $rate }.
room-for-home = Room for a home.
room-for-harbour = Room for a harbour.
no-room-water = Nothing can be built on water.
no-room = Too near a workplace that uses this ground.

## How a building is doing. Survey says the survey-… form. The detail-… form says the same with no
## name, since it is shown after one.

# Also $noun and $id.
survey-building = { $name }, { $percent }% built.
# Also $id.
detail-building = { $percent }% built.
# Also $noun and $id.
survey-no-worker = { $name }, it has no worker. Homes bring more.
# Also $id.
detail-no-worker = It has no worker. Homes bring more.
# Also $noun and $id.
survey-full = { $name }, resting. The store is full.
# Also $id.
detail-full = Resting. The store is full.
# Also $noun and $id.
survey-lacks-food = { $name }, it has no food to spare.
# Also $id.
detail-lacks-food = It has no food to spare.
# Also $noun and $id.
survey-lacks-iron = { $name }, it has no iron to spare.
# Also $id.
detail-lacks-iron = It has no iron to spare.
# Also $noun and $id.
survey-making = { $name }, making { $rate }.
# Also $id.
detail-making = Making { $rate }.
# Also $noun and $id.
survey-housing = { $name }, housing { $count }.
# Also $id.
detail-housing = Housing { $count }.
survey-well = Well, homes near it house 1 more.
detail-well = Homes near it house 1 more.
survey-windmill = Windmill, farms near it make more.
detail-windmill = Farms near it make more.
survey-harbour = Harbour, opens an island.
detail-harbour = Opens an island.
survey-lighthouse = Lighthouse, lights an island.
detail-lighthouse = Lights an island.

## Crafts

crafts-title = Learn a Craft
crafts-text = Choose one, for the rest of this game.
# $crafts is a list of $count names.
crafts-known = You know { $crafts }.
# $effect is one of the phrases effect-….
learn-question = { $effect }. Learn it, and give up the other two?
# $id is the end of its key, such as saws.
learned = You have learned { $craft }.
craft-saws = Saws
effect-saws = Each woodcutter makes 12 more wood a minute
craft-forestry = Forestry
effect-forestry = A felled tree gives twice the wood
craft-wedges = Wedges
effect-wedges = Each quarry makes 12 more stone a minute
craft-ploughs = Ploughs
effect-ploughs = Each farm makes 24 more food a minute
craft-nets = Nets
effect-nets = Each fishery makes 18 more food a minute
craft-carts = Carts
effect-carts = Each mine makes 18 more iron a minute
craft-bellows = Bellows
effect-bellows = Each smithy makes 12 more tools a minute
craft-lofts = Lofts
effect-lofts = Each home houses 1 more
# For lifting.
craft-cranes = Cranes
effect-cranes = Buildings go up twice as fast
craft-thrift = Thrift
effect-thrift = Prices rise half as fast as you build more
craft-masonry = Masonry
effect-masonry = Harbours and lighthouses cost a fifth less
craft-salvage = Salvage
effect-salvage = A wreck gives 60 wood and 60 stone now

## The ending

ending = Three Lights
ending-story = The last lamp catches. Far out in the dark, the fleet that left you here turns for home.
# "You" are the settlers, who now number $count.
ending-tally = You were two, with one axe. Now you are { $count }, with { $buildings } buildings, and the islands are yours.
# $stars is the phrase stars.
ending-stars = Day { $day } earns { $stars }.
# For another star.
ending-aim = Finish by day { $day } for another.
ending-best = Your best is day { $day }.
play-on = Play On
# It describes new-game there.
new-game-about = Other islands, and other crafts.
