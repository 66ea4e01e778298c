### Rally's phrases. Most are spoken, often to a player who cannot read, so they are short.
### docs/languages.md says how to translate this file.
###
### The car drives itself, and the player picks one of three lanes at each "gate", which is a row of
### things across the road. Left and right are the screen's, in every language.

title = Rally
summary = A racer of ten stages
help = The car drives itself, and you choose its lane at each gate. Flags in a row are worth more and more. Rocks, mud and trucks cost time, and so does each change of lane. The inside of a bend saves time. Boost pads and ice hold you in your lane through the next gate. Line up for a ramp one gate early. Undo takes back a gate, and in Cruise you cannot lose.
was-reset = Progress was reset
# One item after another, in a call or a list of medals. It has no "and", to save time.
series = { $earlier }, { $next }

## Counts. Other phrases use these by name, as in { points }. Where your grammar needs another
## form, write it out in that phrase, with the same blank. NUMBER says how the digits are written.

points =
    { $points ->
        [one] { $points } point
       *[other] { NUMBER($points, useGrouping: "false") } points
    }
# A time to a tenth of a second: "52.0 seconds".
seconds = { NUMBER($seconds, minimumFractionDigits: 1) } seconds
# $seconds, $points
result = { seconds }, { points }

## Save files. Each is one driver's progress.

files = Save files
file = File { $number }
file-named = File { $number }, { $name }
file-new = New driver
# $golds counts gold medals.
file-progress = { $cleared } of { $stages } stages, { $golds } gold
erase-file = Erase a File
erase-which = Erase which file?
erase-question = Erase { $name }, with every medal and time?
erased = { $name } was erased
rename-file = Rename a File
rename-which = Rename which file?
renamed = { $old } is now { $new }
name-question = What is your name?
call-me = Call Me { $name }
spell-name = Spell a Name
your-name = Your name
# Three nicknames for a driver of any gender, of at most 12 characters each.
ready-name-1 = Ace
ready-name-2 = Dash
ready-name-3 = Sunny

## Modes

mode = Mode
mode-cruise = Cruise
mode-cruise-terms = You cannot lose
mode-rally = Rally
mode-rally-terms = A time limit, and three crashes end a run
mode-pro = Pro
mode-pro-terms = A tight limit, and one crash ends a run
# A button. $mode is the mode's id: cruise, rally or pro.
change-mode = Mode: { $name }
# $mode
current-mode = Now { $name }
# $mode
chosen-mode = { $name } mode

## Stages. A name must fit a button that is a third of a phone's width. An idea is what is new there.

stages = Stages
# $golds counts gold medals.
driver-status = { $name }, { $golds } gold
numbered-stage = { $number } { $name }
# To clear a stage is to finish it.
clear-first = Clear stage { $number } first
locked = That stage is locked
cleared = Cleared
# The medal that has been won for time.
won-for-time =
    { $medal ->
        [gold] Gold time
        [silver] Silver time
       *[bronze] Bronze time
    }
# The same for score. $role is "start" if there is no medal for time before it.
won-for-score =
    { $role ->
        [start]
            { $medal ->
                [gold] Gold score
                [silver] Silver score
               *[bronze] Bronze score
            }
       *[later]
            { $medal ->
                [gold] gold score
                [silver] silver score
               *[bronze] bronze score
            }
    }
stage-lane = Clover Lane
stage-lane-idea = Flags and rocks
stage-harbour = Harbour Bends
stage-harbour-idea = The inside line
stage-wood = Bramble Wood
stage-wood-idea = Mud
stage-flats = Salt Flats
stage-flats-idea = Boost pads
stage-valley = Otter Valley
stage-valley-idea = Fords
stage-canyon = Red Canyon
stage-canyon-idea = Ramps
stage-market = Market Road
stage-market-idea = Slow trucks
stage-glacier = Glacier Pass
stage-glacier-idea = Ice
stage-fork = Cinder Fork
stage-fork-idea = Forks and short cuts
stage-summit = Starlight Summit
stage-summit-idea = Night and lanterns

## The coach, a dry and kindly woman in her sixties. The driver's gender is not known.

coach = Marge
coach-title = Your coach
welcome-1 = So you're { $name }. I'm Marge: coach, co-driver, maker of tea.
welcome-2 = The car does the going. I call the road. You pick left, middle or right.
welcome-3 = We start in Cruise, where nobody can lose. Ask for a harder mode when you feel brave.
briefing-lane-1 = Flags are points, and each one in a row is worth more. Rocks are rocks.
briefing-lane-2 = Every change of lane costs a little speed. So the fastest way isn't always the richest.
briefing-harbour-1 = When I call a bend, the lane on that side saves time. Never mind the gulls.
briefing-wood-1 = Mud slows you, then clings for three gates. Is the flag worth it? I never could resist.
briefing-flats-1 = Boost pads! Very fast, but you can't steer until the next gate is behind you.
briefing-flats-2 = So listen for where they lead. I once took a boost to rocks. Once.
briefing-valley-1 = A ford is a little slow, but it washes the mud off. Wave to the otters.
briefing-canyon-1 = Be in a ramp's lane one gate early, and stay there. Then you fly. Swerve late, and you hop.
briefing-market-1 = Market day. A truck does no harm, but you'll crawl behind it, smelling cabbages.
briefing-glacier-1 = On ice you slide straight through the next gate. Check what's there before you go for it.
# A streak is a run of flags with none missed.
briefing-fork-1 = The road forks round the bales. A short cut saves two seconds, but it costs your streak.
briefing-summit-1 = The summit, by night. A lantern is worth three flags, so keep your streak alive.
briefing-summit-2 = Everything you've learned is up there. So is my old hubcap, if you see it.
champion = Champion
farewell-1 = All ten stages, { $name }! You're the champion.
farewell-2 = Thirty years I've sat in that seat, and I hardly screamed at all.
farewell-3 = There are twenty gold medals on these roads. Finish your tea, and let's go and get them.

## What lies in a lane. A call names up to five of these while the car drives on, so use the
## shortest words that you have, with no articles. $role is "start" where the thing opens a sentence,
## "to" after the "to" of `leads-to`, and otherwise "later". If you need only one form, write just that.

thing-rocks =
    { $role ->
        [start] Rocks
       *[later] rocks
    }
# Of straw.
thing-bales =
    { $role ->
        [start] Bales
       *[later] bales
    }
thing-mud =
    { $role ->
        [start] Mud
       *[later] mud
    }
# Shallow water across the road.
thing-ford =
    { $role ->
        [start] Ford
       *[later] ford
    }
thing-truck =
    { $role ->
        [start] Truck
       *[later] truck
    }
thing-ice =
    { $role ->
        [start] Ice
       *[later] ice
    }
# A pad that speeds the car up.
thing-boost =
    { $role ->
        [start] Boost
       *[later] boost
    }
thing-ramp =
    { $role ->
        [start] Ramp
       *[later] ramp
    }
thing-short-cut =
    { $role ->
        [start] Short cut
       *[later] short cut
    }
thing-flag =
    { $role ->
        [start] Flag
       *[later] flag
    }
thing-flag-mud =
    { $role ->
        [start] Flag in mud
       *[later] flag in mud
    }
thing-flag-ford =
    { $role ->
        [start] Flag in ford
       *[later] flag in ford
    }
thing-flag-ice =
    { $role ->
        [start] Flag in ice
       *[later] flag in ice
    }
thing-flag-truck =
    { $role ->
        [start] Flag by truck
       *[later] flag by truck
    }
thing-lantern =
    { $role ->
        [start] Lantern
       *[later] lantern
    }
thing-lantern-mud =
    { $role ->
        [start] Lantern in mud
       *[later] lantern in mud
    }
thing-lantern-truck =
    { $role ->
        [start] Lantern by truck
       *[later] lantern by truck
    }
# A boost or ice carries the car into what is at the next gate: "boost to rocks".
leads-to = { $thing } to { $next }

## The call of a gate: "Left bend, rocks left, flag right, then ramp middle". The game's tests fail
## if one takes too long to say at full speed.

bend-left = Left bend
bend-right = Right bend
# $role is the same as the thing's.
call-left = { $thing } left
# $role
call-middle = { $thing } middle
# $role
call-right = { $thing } right
# In the left lane and the right. $role
call-both-sides = { $thing } both sides
then-ramp-left = then ramp left
then-ramp-middle = then ramp middle
then-ramp-right = then ramp right
finish-next = The finish is next

## The three lanes' buttons, and what is said under each

lane-left = Left
lane-middle = Middle
lane-right = Right
# Nothing is in the lane.
clear = Clear
# The car came along this lane, so the ramp will work.
lined-up = { $thing }, lined up
not-lined-up = { $thing }, not lined up
washes-mud = { $thing }, washes mud off
# The lane is on the inside of a bend.
inside-line = { $thing }, inside line
then-comes = { $thing }, then { $next }

## While driving. These are said between calls, so a word or two is best.

# The top bar. $points
progress = Gate { $gate } of { $gates }, { points }
# The caption of a sound, counting down from 3.
beep = Beep, { $count }
ready = Ready
go = Go
# That is all the time that is left.
hurry = Ten seconds
outcome-crash = Crash
outcome-last-chance = Crash, last chance
outcome-points = Plus { NUMBER($points, useGrouping: "false") }
# A full jump.
outcome-flew = Big air
outcome-hop = Just a hop
outcome-washed = Washed
# The car took the inside of a bend.
outcome-line = Good line
outcome-streak-over = Streak over
halfway = { $outcome }, halfway
# After the last gate.
home = { $outcome }, and home
restart-question = Start this stage again?
stages-question = Leave this run for the stage list?
title-question = Leave this run for the title?
nothing-to-undo = There is no gate to take back
undone =
    { $lane ->
        [left] Gate { $gate } again, left lane
        [right] Gate { $gate } again, right lane
       *[middle] Gate { $gate } again, middle lane
    }
# The run goes on in Cruise mode.
cruising = Cruising
to-start-line = To the start line

## Where Am I

where-start = On the start line.
where-ice = Sliding on ice.
where-boost = Held by the boost.
where-call = { $call }.
where-after = After that, { $call }.
where-streak = Streak of { $count }.
where-muddy = Muddy tyres.
where-time-left =
    { $count ->
        [one] { $count } second left.
       *[other] { $count } seconds left.
    }
where-time-gone =
    { $count ->
        [one] { $count } second gone.
       *[other] { $count } seconds gone.
    }
where-crashes = Crashes, { $count } of { $most }.
where-stage = { $name }.

## The end of a run

wrecked = Wrecked
out-of-time = Out of time
out-advice = Take back the last gate, or carry on with no limits.
finish-in-cruise = Finish in Cruise
again = Again
stage-clear = Stage clear
# $seconds
time-taken = { seconds }.
# What it takes to win gold. $seconds, $points
gold-is = Gold is { result }
# $name is the stage's. $seconds, $points
your-best = { $name }. Your best is { result }.
score = Score
tally-flags = Flags
tally-jumps = Jumps
tally-time = Time bonus
tally-no-crashes = No crashes
# The two medals that the run has won.
verdict =
    { $time ->
        [gold] Gold
        [silver] Silver
        [bronze] Bronze
       *[none] No medal
    } for time, { $score ->
        [gold] gold
        [silver] silver
        [bronze] bronze
       *[none] no medal
    } for score.
next-stage = Next Stage
to-podium = To the Podium

## Watching the last run again, with the coach's remarks

replay = Replay
nothing-to-replay = Finish a run first
# $seconds, $points
replay-over = End of the replay. { result }.
remark-crash = That one hurt
remark-flew = Look at you fly
remark-boost = Full boost
remark-short-cut = The sneaky way
remark-mud = Straight through the mud
remark-lantern = A lantern
remark-streak = Three in a row
remark-halfway = Halfway there

## Drawn in the picture, and never spoken. Write them in capitals if your script has them. Each
## comment says about how many letters fit; a longer text is made smaller, and then narrower.

# The logo: 6.
sign-title = RALLY
# 13
sign-garage = GARAGE
# 8
sign-file = FILE { $number }
# The coach's name: 10.
sign-coach = MARGE
# 13
sign-stage = STAGE { $number }
# The three modes: 9 each.
sign-cruise = CRUISE
sign-rally = RALLY
sign-pro = PRO
# 20
sign-no-limits = NO LIMITS
# Over the clock: 7.
sign-time = TIME
# Over the clock, when it shows the time that is left: 7.
sign-time-left = LEFT
# 7
sign-score = SCORE
# The clock's figures.
sign-clock = { NUMBER($seconds, minimumFractionDigits: 1) }
# 10
sign-replay = REPLAY
# 6
sign-go = GO!
# The three ends of a run: 9 each.
sign-finish = FINISH!
sign-wrecked = WRECKED
sign-time-up = TIME UP
# 13
sign-stage-clear = STAGE CLEAR
# The rest flash up at a gate: 10 each.
sign-crash = CRASH!
sign-mud = MUD
sign-washed = WASHED
# Behind a truck.
sign-stuck = STUCK
sign-sliding = SLIDING
sign-boost = BOOST!
sign-flew = BIG AIR!
sign-points = +{ NUMBER($points, useGrouping: "false") }
# Seconds that were taken off the clock.
sign-saved = -{ NUMBER($seconds, minimumFractionDigits: 1) } SEC
