### The phrases of Curbcut's own pages: Pause, Settings, Help and the rest. Most are spoken, often
### to a player who cannot read and hears each many times, so they are short.
### docs/languages.md says how to translate this file.

# This file's language tag.
language = en
# The language's name for itself.
language-name = English
# It closes a sentence that has no mark of its own.
full-stop = .
# Two parts of one phrase, such as a label and its value.
pair = { $first }, { $second }
seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
percent = { $count }%
passes =
    { $count ->
        [one] After { $count } pass
       *[other] After { $count } passes
    }
on = On
off = Off
# It follows the name of any button that cannot be chosen now.
locked = locked
current = Current
# $label is the name of any button.
selected = { $label } selected
line = { $speaker }: { $text }
hint = Hint

## Commands

up = Up
right = Right
down = Down
left = Left
move = Move
select = Select
next = Next
undo = Undo
restart = Restart
back = Back
main-menu = Main Menu
pause = Pause
continue = Continue
cancel = Cancel
slower = Slower
settings = Settings
exit = Exit Game
actions = Actions
help = Help
fullscreen = Fullscreen
mute = Mute
repeat = Repeat
where = Where am I
general = General
commands = Commands
pad = On-screen pad
board = Board
scene = Scene

## Scenes and dialogue

# A thing in a picture, with what is done to it: "Open door".
hotspot = { $verb } { $name }
use = Use
look = Look
look-at = Look at what?
marks = Marks
gone = That is no longer there
ignored-dialogue = Choose Next to go on
previous-line = Previous Line
first-line = This is the first line
skip = Skip
skip-question = Skip the rest of what is being said?
goodbye = That Is All
read = Read Instead
picture = The picture cannot be shown
picture-text = You can go on without it.
picture-back = The picture is back

## Handheld screens

press-start = Press Start
ignored-watching = There is nothing to choose here

## Lists

# A group of choices, by its first and its last.
range = { $first } to { $last }
choices = Choices { $first } to { $last }
page = Page { $page } of { $pages }
previous-page = Previous page
next-page = Next page
more-text = Read On
# Where the highlight is in a list: "3 of 7".
place = { $place } of { $size }

## Answers

paused = Paused
waiting = Waiting
resting = Resting. Press a switch to wake.
press-to-choose = Press { $key } to choose
nothing-selected = Nothing selected
nothing-said = Nothing has been said yet
slowest = This is the slowest scan
ignored-direction = There is nothing to move here
# The answer to a tap or a swipe on a board.
use-arrows = Use the arrows to move
ignored-back = This is the first screen
ignored-pause = There is nothing to pause
ignored-transition = One moment
speech-blocked = Press any key or switch, or touch the screen, to turn speech on
speech-still-blocked = Tap the screen once, or press a keyboard key, to turn speech on
gamepad-connected = Gamepad connected
gamepad-gone = Gamepad disconnected
bad-link = The link's { $name } cannot be "{ $value }", so it was left as it was
save-failed = This device is not saving. You can play on, but it will forget.
not-stored = This device is full, or is not saving.
file-not-kept = That file could not be stored, so it will be gone when you leave this game
file-not-forgotten = That file could not be removed, so it will be back next time
restored = Saved data was damaged, so its last good copy is being used
set-aside = Saved data could not be read, so it was set aside
file-unreadable = That file could not be read
broken-screen = The game could not show its next screen

## Questions

careful = Are you sure?
slip-pointer = That may have been a slip. To go on, wait, and press another part of the button.
slip-undo = Nothing was undone. To undo, move first, or use the pause menu.
door-switch = Scanning with your switch will stop working there. You may need help to come back.
door-gamepad = The gamepad will not work there.
door-dwell = Hovering will not select there. You may need help to come back.
trial = Keep this change?
trial-prompt = Choose Keep, or it will be undone.
keep = Keep
trial-wait = Or wait to go back.
trial-kept = Kept
trial-undone = The change was undone
reset = Reset Progress
reset-question = This erases all your progress in this game, and cannot be undone.

## Hints and Help

mode-direct = No Switches
mode-one-switch = One Switch
mode-two-switch = Two Switches
mode-step-and-wait = Step and Wait
mode-inverse = Hold to Scan
# A control, and what it does.
hint-spoken = { $control }: { $does }
scan-backwards = Scan backwards
leave-game = Leave the game
in-actions = In the Actions menu
help-unused = Not used here
help-rest = Everything else
help-button = Tap its button
help-on-pad = { $key } on the screen
help-last = Last in the list
controls-switches = Switch Help
controls-touch = Touch Help
controls-keyboard = Keyboard Help
controls-gamepad = Gamepad Help
control-ctrl = Ctrl+{ $key }
control-alt = Alt+{ $key }
control-shift = Shift+{ $key }
control-hold = Hold { $key }
control-arrows = Arrows
control-d-pad = Direction pad
control-cross = On-screen arrows
control-click = Click
control-tap = Tap
control-long-tap = Hold
control-either-side = Press either side
control-pull = Pull back and let go
control-drag = Drag
control-drag-gauge = Drag the gauge
control-ContextMenu = Menu key
# A key that the keyboard has two of: "Left Shift".
control-left = Left { $key }
control-right = Right { $key }
control-numpad = Number pad { $key }
control-Add = Plus
control-Subtract = Minus
control-Multiply = Star
control-Divide = Slash
control-Decimal = Dot
control-Equal = Equals
control-Period = Full stop
control-Backquote = Back quote
control-Bracket = bracket
control-Control = Ctrl
control-Meta = Windows or Command key
control-wait = Wait
control-let-go = Let go
control-mouse = Mouse button { $number }
control-Mouse0 = Click
control-Mouse1 = Middle click
control-Mouse2 = Right click
control-Touch = Touch
control-ArrowUp = Up arrow
control-ArrowRight = Right arrow
control-ArrowDown = Down arrow
control-ArrowLeft = Left arrow
control-Enter = Enter
control-Space = Space
control-Escape = Escape
control-Backspace = Backspace
control-Tab = Tab
control-Shift = Shift
control-Alt = Alt
control-Delete = Delete
control-Insert = Insert
control-Home = Home
control-End = End
control-PageUp = Page Up
control-PageDown = Page Down
control-CapsLock = Caps Lock
control-Comma = Comma
control-Minus = Minus
control-Slash = Slash
control-Backslash = Backslash
control-Semicolon = Semicolon
control-Quote = Quote
control-full-stop = Full stop
control-question-mark = Question mark
control-button = Gamepad button { $number }
control-axis-less = Stick { $number } one way
control-axis-more = Stick { $number } the other way
control-Axis0-less = Stick left
control-Axis0-more = Stick right
control-Axis1-less = Stick up
control-Axis1-more = Stick down
control-Axis2-less = Right stick left
control-Axis2-more = Right stick right
control-Axis3-less = Right stick up
control-Axis3-more = Right stick down
control-Button0 = A
control-Button1 = B
control-Button2 = X
control-Button3 = Y
control-Button4 = Left shoulder button
control-Button5 = Right shoulder button
control-Button6 = Left trigger
control-Button7 = Right trigger
control-Button9 = Start
control-Button10 = Left stick press
control-Button11 = Right stick press
control-Button12 = Up
control-Button13 = Down
control-Button14 = Left
control-Button15 = Right

## Choosing keys

keys = Keys and Buttons
keys-reset = Standard keys
keys-were-reset = The standard keys are back
keys-reset-question = Forget the keys and buttons that you chose?
listen = Press a key or button
listen-prompt = It will become { $target }. Wait to cancel.
listen-cancelled = Nothing was changed
bound = { $control } is now { $target }
bound-taken = It is no longer { $target }
bound-exchanged = { $target } is now on { $control }
refused-browser = Browsers keep { $control } for themselves
refused-fixed = { $control } cannot be changed
refused-needed = { $control } is needed for { $target }
target-select = Select switch
target-step = Next switch
target-up = Up
target-right = Right
target-down = Down
target-left = Left
target-a = Select (A)
target-b = Back (B)
target-start = Pause (Start)

## Settings

text-to-speech = Text to Speech
voice = Voice
voice-default = Default
voice-none = None
voice-sample = This is how I sound.
voice-online = { $name }, online
voice-all-online = This device has no voice of its own. To use an online voice, choose Voice in Settings.
voice-failed = The voice { $name } is not working, so another is speaking.
voice-all-failed = No voice is working on this device.
voices = All Voices
voices-online = An online voice sends all that it says to its maker.
voice-only = There is no other voice
languages = Language
languages-text = The translations are model-translated. No native speaker has reviewed them.
languages-no-voice = No voice
# A caption in the player's language. It is spoken in English, since that language has no voice.
languages-voiceless = This device has no voice for this language. One can be added in the device's speech settings.
languages-loading = One moment
languages-failed = That language could not be loaded. Check your connection.
more = More
more-speeds = More Speeds
section-controls = Controls
section-scanning = Scanning
section-presses = Switch Timing
section-appearance = Appearance
section-voice = Speech
section-sound = Sound
high-contrast = This device is set to high contrast, so this colour shows only once that is off.
setting-scheme = Auto Scan
setting-scheme-direct = No Switches
setting-scheme-one-switch = On — One Switch
setting-scheme-two-switch = Off — Two Switches
setting-scheme-step-and-wait = Step and Wait
setting-scheme-inverse = Hold to Scan
setting-scheme-step-and-wait-means = Press to move, and keep still to select.
setting-scheme-inverse-means = Hold the switch to move, and let go to select.
setting-scheme-direct-means = Play with keys, a gamepad, touch or a pointer.
setting-scheme-one-switch-means = The highlight moves by itself.
setting-scheme-two-switch-means = One switch moves, and the other selects.
setting-scan = Scan Speed
setting-sound = Sound Effects
setting-muted = Mute
setting-speech = Spoken By
setting-speech-voice = The game
setting-speech-reader = A screen reader
setting-speech-off = Nobody
setting-speech-auto-means = The game speaks when you use switches.
setting-speech-voice-means = Text to Speech, On. The game speaks.
setting-speech-reader-means = Text to Speech, Off. Only a screen reader speaks.
setting-speech-off-means = Nothing is spoken.
setting-rate = Voice Speed
setting-pitch = Voice Pitch
setting-volume = Voice Volume
setting-effects-volume = Effects Volume
setting-mono = Mono Sound
setting-sound-captions = Sound Captions
setting-first-delay = Extra Time on First Item
setting-wait-for-speech = Wait for Speech
setting-blank-step = Blank Step
setting-rest-after = Rest When Idle
setting-pause-every-cycle = Offer Pause Everywhere
setting-act-on-press = Act on Press
setting-lockout = Ignore Repeats For
setting-min-press = Shortest Press
setting-late-press = Allow Late Press
setting-pause-hold = Hold to Pause
setting-reverse-hold = Hold to Scan Backwards
setting-preset = Main Keys
setting-preset-arrows = Arrows, Z and X
setting-preset-wasd = WASD, Enter and Escape
setting-preset-ijkl = IJKL, Z and X
setting-swap-ab = Swap Select and Back
setting-dead-zone = Ignore Small Stick Moves
setting-show-pad = On-screen Pad
setting-show-pad-auto = On touch screens
setting-show-pad-always = Always
setting-show-pad-never = Never
setting-touch-layout = Pad Layout
setting-touch-layout-auto = The game's own
setting-touch-layout-one-thumb = One thumb
setting-touch-layout-handheld = Handheld
setting-mirror-pad = Swap Pad Sides
setting-vibration = Vibration
setting-dwell = Hover to Select
setting-double-press = Double Press Within
setting-double-tap = Ignore Second Tap For
setting-look-hold = Hold to Look
setting-size = UI Size
setting-font = Font
setting-font-plain = Plain and spaced
setting-highlight = Highlight Colour
setting-highlight-style = Highlight Style
setting-text-colour = Text Colour
setting-background = Background
setting-motion = Motion
value-auto = Automatic
value-system = As the device is set
value-full-cell = Full Cell
value-default = Default
value-large = Large
value-larger = Larger
value-largest = Largest
value-outline = Outline
value-reduced = Reduced
value-full = Full
value-yellow = Yellow
value-blue = Blue
value-green = Green
value-purple = Purple
value-red = Red
value-white = White
value-gold = Gold
value-black = Black
value-ocean = Ocean
value-forest = Forest
value-sunset = Sunset
value-midnight = Midnight
value-rose = Rose
value-sky = Sky
value-cream = Cream
value-mint = Mint
value-lavender = Lavender
value-peach = Peach

## What each setting does, and whom it helps: one plain sentence of under 90 characters

text-to-speech-about = When on, the game says everything aloud, for a player who cannot read or see it.
voice-about = Changes who speaks, so you can find the voice that is easiest to understand.
voices-about = Lists every voice on this device, if none of the usual few suits.
languages-about = The language of all that is shown and spoken, in every game.
more-about = Size, colours, controls, switch timing, speech, sound and backups.
reset-about = Erases this game's saved progress, for a player who wants a fresh start.
keys-about = Chooses which key, button or switch does what, to suit what the player can reach.
timing-about = Times a few presses and suggests a scan speed, if you are not sure which suits.
backup-about = Saves a player's settings and progress to a file, to keep or to move to a new device.
carers-about = Sets up players, hides games and locks Settings, for a teacher or a parent.
section-controls-about = Keys, gamepad, touch and eye gaze, for a player who finds the usual ones awkward.
section-scanning-about = How the highlight moves from choice to choice, for a player who uses switches.
section-presses-about = Which presses count, for a player who presses twice, late or for a long time.
section-appearance-about = Size, lettering, colours and movement, for a player who finds the screen hard to see.
section-voice-about = Who speaks, and how fast and how loud, for a player who goes by ear.
section-sound-about = Volume, mono and captions, for a player who hears little or dislikes noise.
setting-scheme-about = Moves a highlight through the choices, for a player who uses one or two switches.
setting-scan-about = How long the highlight stays on each choice; longer helps a slow press.
setting-sound-about = When on, short sounds mark each move, which helps a player who goes by ear.
setting-speech-about = Whether the game speaks for itself, or leaves that to a blind player's screen reader.
setting-rate-about = How fast the voice talks; slower helps a player who needs time to take words in.
setting-pitch-about = How high the voice is; lower can help a player who misses high sounds.
setting-volume-about = How loud the voice is, for a player who is startled by loud speech.
setting-effects-volume-about = How loud the sound effects are; lower helps a player to hear the voice over them.
setting-mono-about = When on, both ears get the same sound, for a player who hears on one side.
setting-sound-captions-about = When on, sounds that matter are shown in words, for a player who cannot hear them.
setting-first-delay-about = Stays longer on the first choice, for a player who needs a moment to get ready.
setting-wait-for-speech-about = When on, the highlight waits for each name to be said, for a player who goes by ear.
setting-blank-step-about = When on, a gap comes before a list starts again, so a late press does no harm.
setting-rest-after-about = Stops the highlight when nobody presses, for a player who tires or looks away.
setting-pause-every-cycle-about = When on, Pause is offered in every row too, for a player who needs frequent breaks.
setting-act-on-press-about = When on, a switch works as it goes down, for a player who is slow to let go.
setting-lockout-about = Ignores more presses for a moment after each one, for a player whose hand shakes.
setting-min-press-about = Ignores presses shorter than this, for a player who knocks the switch by accident.
setting-late-press-about = Counts a press that is just too late for the choice before, for a slow player.
setting-pause-hold-about = How long a held switch takes to pause; longer helps a player who is slow to let go.
setting-reverse-hold-about = How long a held Next switch takes to go backwards, for a player who overshoots.
setting-preset-about = Which keys move and select, to suit the hand that the player uses.
setting-swap-ab-about = When on, the Select and Back buttons change places, if the other is easier to reach.
setting-dead-zone-about = How far a stick must move before it counts; more helps a player whose hand shakes.
setting-show-pad-about = When arrows and buttons are drawn on the screen, for a player with no keyboard.
setting-touch-layout-about = Where the on-screen buttons go, for playing with one thumb or with two hands.
setting-mirror-pad-about = When on, the on-screen buttons change sides, for a left-handed player.
setting-vibration-about = When on, games can make the device buzz, for a player who likes to feel each move.
setting-dwell-about = Selects what the pointer rests on, for a player who points with eyes or head.
setting-double-press-about = How quickly two key presses must come to be a pair; longer helps a slow hand.
setting-double-tap-about = Ignores a second tap in the same place, for a player whose finger shakes.
setting-look-hold-about = How long a press takes to look at a thing; longer helps a player slow to let go.
setting-size-about = Makes all words and buttons bigger, for a player with low vision or unsteady aim.
setting-font-about = Plain, widely spaced letters can help a new reader or a player with dyslexia.
setting-highlight-about = The colour that marks the current choice; pick the one the player sees best.
setting-highlight-style-about = Fills the current choice or only outlines it; filled is easier with low vision.
setting-text-colour-about = The colour of the words, for a player who reads some colours more easily.
setting-background-about = The colour behind everything, for a player who is bothered by glare or by dark.
setting-motion-about = Cuts down moving pictures, for a player who gets dizzy or distracted.
setting-aiming-about = Aim from a list while the game waits, or stop a moving marker if timing is easy.
setting-aim-speed-about = How fast the aiming marker moves; slower helps a player who presses late.
setting-charging-about = Pick the power from a list, or hold for it if the player can let go on time.
setting-steering-about = Pick a lane while the game waits, or steer on the move if the player is quick.
setting-driving-speed-about = How fast the car goes; slower gives a player more time to steer.

## Sounds, for a player who reads them

caption = { $before } [{ $sound }]
caption-refuse = That cannot be done
caption-short = That press did not count
caption-target = On target
caption-bump = Bump
caption-undo = Taken back
caption-score = Happy chime
caption-warn = Warning bell
caption-win = Winning tune
caption-lose = Losing tune

## A new player

first-run = How do you play?
first-run-text = Choose one, or press your switch.
first-run-direct = Keys, touch, mouse or gamepad
first-run-voiced = Keys or touch, with a voice
first-run-one-switch = One switch
first-run-two-switch = Two switches
first-run-scanning = How do you play? Press when you hear your way.
first-run-second = That is a second switch.
switch-question = Is this your switch?
switch-question-text = You keep using { $control }. Press it now for yes. Anything else closes this.
switch-question-pointer = If you cannot point, press again for yes, and the choices will come to you in turn. Otherwise choose No.
switch-question-yes = Yes
switch-question-no = No
stuck = { $control } seems to be stuck, so it is ignored until it is let go
stuck-pointer = Something is resting on the screen or the mouse, so it is ignored until it is lifted
timing = Find my speed
timing-prompt = Wait for the chime, then press your switch.
timing-now = Now!
timing-good = Good. Again.
timing-early = Wait for the chime.
timing-result = Your speed
timing-use = Use { $speed }

## Text entry. Each grid is its keys in order, with no spaces, and no key twice. In a grid, _ is
## Space, < is Delete, > is Done, # flips between letters and digits, and ~ is the accent key.

# The language's own letters, as capitals, in the order of its alphabet.
typing-letters = ABCDEFGHIJKLMNOPQRSTUVWXYZ_#<>
# How many keys of that grid make a row.
typing-columns = 6
# The same keys for a scan, the commonest first.
typing-by-frequency = EATO>INSR<HL_DCUMFPGWYBVKXJQZ#
typing-digits = 1234567890-'._~#<>
# The accent key changes the last letter to the next in its group.
typing-accents = aáàâäãå cç eéèêë iíìîï nñ oóòôöõø uúùûü
typing-accent = Accent
typing-no-accent = That letter has no other form
typing-dash = Dash
typing-quote = Quote
typing-dot = Dot
typing-space = Space
typing-delete = Delete
typing-done = Done
typing-to-digits = 123
typing-to-letters = ABC
typing-full = There is no room for more
typing-empty = Nothing typed

## Backups and carers

backup = Backup
backup-save = Save to a File
backup-load = Load from a File
backup-saved = The backup is on its way to your downloads
backup-saved-part = The backup is on its way to your downloads, but some imported files could not be put in it
backup-not-made = No backup was made: the progress is past the limit of 32 MB
backup-owner = This is the backup of { $name }, from { $date }.
backup-nameless = This backup does not say whose it is.
backup-replaces = It replaces the settings of { $name }, and their progress in its games.
backup-by-switch = A switch keeps the settings.
backup-replace = Replace { $name }
backup-add = Add as a New Player
backup-loaded = The backup is loaded for { $name }. To undo that, open Backup again.
backup-loaded-same = The backup is loaded for { $name }. It replaced nothing.
backup-loaded-part = Progress that a newer version saved here was left as it is.
backup-added = { $name } was added from the backup
backup-not-loaded = The backup was not loaded, and nothing was changed.
backup-undo = Undo the Last Load
backup-undo-question = This puts back what the last backup replaced. You can redo it.
backup-undone = All that the backup replaced is back
backup-redo = Redo the Last Load
backup-redo-question = This puts back what you had before you undid the load. You can undo it again.
backup-redone = The backup is loaded again
backup-not-undone = Nothing was changed.
backup-other = Nothing was changed: that file is not a Curbcut backup. The name of one starts with "curbcut-backup".
backup-newer = Nothing was changed: it is from a newer version. Update this game, and try again.
backup-damaged = Nothing was changed: it is damaged, or only part of it was copied. Try another copy.
backup-too-large = Nothing was changed: it is too large to be a backup. The limit is 32 MB, or 256 MB with imported files.
players = Players
player-unnamed = Player { $number }
player-name = Name
player-add = Add a Player
player-rename = Change Name
player-remove = Remove Player
player-remove-question = This erases the settings and progress of { $name }, and cannot be undone.
player-taken = There is a player called { $name } already
player-added = { $name } was added
player-removed = { $name } was removed
player-not-added = The player was not added.
player-not-renamed = The name was not changed.
player-not-removed = The player was not removed.
player = Player
player-play = Play as { $name }
player-picture = Change Picture
player-not-set-up = Not set up
player-locked = locked
player-unlocked = not locked
player-star = Star
player-moon = Moon
player-heart = Heart
player-sun = Sun
player-leaf = Leaf
player-drop = Drop
player-cat = Cat
player-fish = Fish
player-car = Car
player-boat = Boat
player-flower = Flower
player-rocket = Rocket
player-apple = Apple
player-tree = Tree
player-music = Music
player-crown = Crown
player-flag = Flag
player-house = House
carers = For Carers
carers-text = Choose a player to set them up, or add one.
carers-only = That is for a carer. A switch cannot do it.
carers-busy = This page is for a carer. Wait a little, and press again to go back.
carers-closed = The carer's page has closed
carers-not-changed = Nothing was changed.
carers-unlock = Type the carer's word
carers-wrong = That is not the word. If you have forgotten it, see the carers' manual.
carers-letters =
    { $count ->
        [one] { $count } letter
       *[other] { $count } letters
    }
carers-choose-word = Choose a word that only carers will know
carers-word-again = Type the word again
carers-words-differ = The two were not the same. Start again.
carers-language = Language of These Pages
carers-change-word = Change the Word
carers-word-changed = The word was changed
# The word until a carer chooses one, and what to type if it is forgotten. The English ones always work too.
carers-word = carer
carers-forgot = forgot my word
carers-prove = For carers: type { $word }
# A short word that is typed to show that one can read.
carers-proof = open
handover = Who is playing now?
shown = Show or Hide
shown-mute = The Mute Button
shown-text = { $name } has only those that are on.
shown-hidden = That game is hidden. Choose another.
lock = Lock
lock-text = With the lock on, { $name } cannot change settings, change player or open hidden games.
lock-reason = Ask your carer

## The guided set-up

way-direct = Touch, mouse or keys
way-direct-text = For someone who can tap or point at what they want, or use a gamepad.
way-one-switch = One switch
way-one-switch-text = The choices light up in turn, and a press picks one.
way-two-switch = Two switches
way-two-switch-text = One switch moves to the next choice, and the other picks it.
way-step-and-wait = Press, then wait
way-step-and-wait-text = One switch moves to the next choice, and keeping still picks it.
way-inverse = Hold, then let go
way-inverse-text = The choices light up while one switch is held, and letting go picks one.
set-up = Set Up
set-up-next = Next
set-up-skip = Skip
set-up-way = How does { $name } play?
set-up-way-text = Choose one, and { $name } can try it.
set-up-switch = { $name }, press your switch
set-up-step-switch = { $name }, press the switch that moves
set-up-select-switch = { $name }, press the switch that picks
set-up-switch-text = Plug it in or pair it first. If { $name } is not here, choose Skip.
set-up-touch = The Screen Is the Switch
set-up-same-switch = That is the switch that moves. Press the other one.
set-up-practice = { $name }, pick a picture
set-up-practice-text = Try the switch.
set-up-picked = { $picture }! The switch works.
set-up-speed = The switch works as { $select }. Each choice stays for { $speed }.
set-up-switches = { $step } moves, and { $select } picks.
set-up-slower = Slower
set-up-faster = Faster
set-up-voice = A voice for { $name }
set-up-voice-text = Choose one to hear it.
set-up-voice-on = Speak aloud
set-up-voice-off = No voice
set-up-sample = Hello, { $name }. This is how your games will sound.
set-up-size = A size for { $name }
set-up-size-text = Choose one to see it.
set-up-lock = Turn the lock on for { $name }?
set-up-locked = Lock
set-up-unlocked = Leave Unlocked
set-up-done = { $name } is ready to play
set-up-done-locked = { $name } is ready to play, and locked

## Maps: the commands

map = Map
map-group-go = Go
map-group-look = Look
map-group-time = Time
map-menu = More
map-back = Back
map-pan = Move the map
map-tile-menu = Tile menu
map-explore = Explore
map-stepping = Move
map-step-up = North
map-step-right = East
map-step-down = South
map-step-left = West
map-leap-up = Ten North
map-leap-right = Ten East
map-leap-down = Ten South
map-leap-left = Ten West
map-look = Look Around
map-count-around = Count Around
map-side = Look to One Side
map-side-up = North Side
map-side-right = East Side
map-side-down = South Side
map-side-left = West Side
map-along-up = Look North
map-along-right = Look East
map-along-down = Look South
map-along-left = Look West
map-count-up = Count North
map-count-right = Count East
map-count-down = Count South
map-count-left = Count West
map-locate = Where is the { $landmark }
map-go-to-landmark = Go to { $landmark }
map-next-region = Next Island
map-previous-region = Previous Island
map-find = Find
map-next-match = Next Match
map-previous-match = Previous Match
map-go-to = Go To
map-part-north = North
map-part-east = East
map-part-south = South
map-part-west = West
map-part-north-west = North-west
map-part-north-east = North-east
map-part-south-west = South-west
map-part-south-east = South-east
map-bookmarks = Bookmarks
map-bookmark = Bookmark { $number }
map-set-bookmark = Set a Bookmark
map-set-number = Set Bookmark { $number }
map-name-bookmark = Name a Bookmark
map-resources = Resources
map-amount = Say an Amount
map-nearest = Go to nearest { $kind }
chop = Chop
map-build = Build
map-place = Place
map-next-site = Next Site
map-previous-site = Previous Site
map-best-site = Best Site
map-done = Done
map-wait = Wait
map-stop = Stop Waiting
map-faster = Speed Up
map-slower = Slow Down

## Maps: the answers

map-spot = { $x }, { $y }
map-edge = Edge
# How many of the tiles around the cursor are off the map.
map-edges = { $count } edge
# How many tiles away something is.
map-leg-up = { $count } north
map-leg-right = { $count } east
map-leg-down = { $count } south
map-leg-left = { $count } west
# $kind is a name that the game gave: "3 trees".
map-count = { $count } { $kind }
# $count is its distance in tiles.
map-sighted = { $kind } { $count }
map-nothing-up = Nothing to the north
map-nothing-right = Nothing to the east
map-nothing-down = Nothing to the south
map-nothing-left = Nothing to the west
# A castle's tower: the landmark of a map that names none.
map-keep = keep
map-at-landmark = At { $landmark }
map-no-landmark = There is no { $landmark } here
map-no-other-region = There is no other island
map-elsewhere = That is { $name }. Use Next Island to cross.
map-exploring = Exploring
map-explored = Back to the game
map-none = None
map-no-other-match = No other matching tiles
map-no-other-site = No other site on this island
map-which-side = Which side?
map-which-part = Go to which part?
map-which-resource = Which resource?
map-which-bookmark = Name which bookmark?
map-no-resource = There is no resource { $number }
map-empty = Empty
map-bookmark-set = Bookmark { $number } set
map-bookmark-empty = Bookmark { $number } is empty
map-no-bookmarks = There is no bookmark to name
map-name-for = Name for bookmark { $number }
map-named = Bookmark { $number } is now { $name }
map-nothing-to-chop = There is nothing to chop here
map-placing = Placing { $name }
map-fits = Can go here
# $things is a counted phrase, such as "3 trees", and $count is its number.
map-near = { $things } near
map-placed = Finished placing
map-speed-stopped = Time stopped
map-speed-slow = Slow speed
map-speed-medium = Medium speed
map-speed-fast = Fast speed
map-waiting = Waiting
map-waited = Time has passed
map-nothing-to-wait-for = Nothing is under way

## A tally

ignored-tally = The score is being counted
tally-row = { $label }: { $points }
tally-final = Final Score

## Aim, charge and steering

offer-aim = How do you want to aim?
offer-charge = How do you want to set the power?
offer-steering = How do you want to steer?
offer-speed = How fast do you want to go?
offer-slowest = Plenty of time
offer-slow = Unhurried
offer-medium = Lively
offer-fast = Full speed
offer-text = You can change this in Settings.
offer-list = The game waits
offer-moving = Needs timing
brush = Paint
gauge-fire = Fire
gauge-shoot = Shoot
gauge-then = Press { $verb } when you are ready.
gauge-list = List
gauge-next = Next Mark
gauge-previous = Previous Mark
aim = Aim
aim-point = Press where you want to aim.
aim-pull = Pull back and let go to shoot.
aim-others = Other Angles
aim-ahead = Straight ahead
# $count is in degrees.
aim-left = { $count } left
aim-right = { $count } right
# $aside is the phrase aim-left or aim-right.
aim-near = { $mark }, then { $aside }
aim-next-left = Next: left
aim-next-right = Next: right
aim-sweep = Press when the marker points your way.
aim-drive = One switch moves the marker, each way in turn, and further with each tap. The other selects.
charge = Hold to Charge
charge-drag = Press or drag the gauge to set the power.
charge-less = Softer
charge-more = Harder
charge-full = Full
charge-others = Other Powers
charge-hold = Hold the switch for power, and let go.
steer = Steer
steer-left = Hold for Left
steer-right = Hold for Right
steer-lane = Lane { $lane } of { $lanes }
steer-armed = Hold the switch to turn. Each press swaps sides. Three taps stop the car.
steer-both = One switch turns left, and the other right.

## Their settings

setting-aiming = Aiming
setting-aiming-moving = Moving Marker
setting-aim-speed = Aim Speed
setting-charging = Power
setting-charging-moving = Hold and Let Go
setting-steering = Steering
setting-steering-moving = Steer as You Go
setting-driving-speed = Driving Speed
value-list = Pick from a List
value-super-slow = Super Slow
value-slow = Slow
value-medium = Medium
value-fast = Fast

## A game of another make, in a frame

guest-keep-playing = Keep playing
guest-no-picker = That needs someone with a mouse or a touch screen, since a switch cannot pick a file.
guest-way-out = To leave, stop pressing and wait.
guest-slow = { $title } is still loading.
guest-stalled = { $title } is taking a long time to load.
guest-failed = { $title } could not be loaded.
guest-unreachable = { $title } went to another site, where your switch would not work, so it was closed.

## A web page that has its own buttons, or an old game that Curbcut has been added to

# Why a disabled button cannot be chosen.
adopted-disabled = Not now
# The title of a page that has none.
retrofit-title = Game
# A row of a grid, and one of its cells. The blanks are numbers, from 1.
retrofit-row = Row { $row }
retrofit-place = Row { $row }, column { $column }
# A button: the next choice is clicked with the mouse's right button.
retrofit-right-click = Right-click
# $action is that button's name, or the game's own for it, such as "Flag".
retrofit-armed = { $action }: choose where
retrofit-disarm = Cancel { $action }
# A button that lays a grid over the game, to pick a place to click.
retrofit-point = Point
# The title of the finer grid that comes next.
retrofit-closer = Closer
# $key is the name of a key that stays down until it is chosen again, such as "Left" or "Fire".
retrofit-held = { $key } held
retrofit-let-go = Let go of { $key }
retrofit-released = { $key } released
retrofit-ok = OK
# A button that lets the game run for a moment.
retrofit-wait = Wait
retrofit-waits = Game Waits for Me
retrofit-waits-about = When on, the game stands still between moves, for a player who needs time.
retrofit-speed = Game Speed
retrofit-speed-about = Slows the whole game down, for a player who cannot react quickly.
retrofit-restart-question = Start the game again?

## A browser that may erase what is saved

install = Install to Keep Saves
install-ask = Carers: this browser may erase saved games. Install the site first, from its Share menu.
install-why = This browser can erase saved games and settings after a week without a visit. An installed copy keeps them.
install-touch = Tap Share, then Add to Home Screen, and open it from there. Before iOS 18.4, also set Auto-Lock to Never in the device's Settings.
install-desktop = Choose File, then Add to Dock, and open it from there.
install-move = That copy starts empty. To bring a player along, save a Backup here and load it there.
keep-saves = Protect Saved Games

## A page whose game is not running. The site builder reads these.

page-load-loading = Loading…
page-load-slow = { $title } is still loading.
page-load-stalled = { $title } is taking too long to load.
page-load-failed = { $title } could not be loaded. Check your connection.
page-load-crashed = { $title } has stopped working.
page-load-press-for-hub = Press any button to go back to the games.
page-load-press-to-retry = Press any button to try again.
page-load-read = Read Instead
page-load-hub = Back to the games
page-load-retry = Try again
page-load-too-old = This browser is too old for these games. They need Safari 15.4 (iOS 15.4) or Chrome 100, or a later version.
page-load-no-webassembly = These games need WebAssembly, which is turned off in this browser. On an iPhone or iPad, Lockdown Mode does that.

## Desktop programs

desktop-no-backup = There is no backup in your downloads. Put one there, or drop one on this window.
desktop-not-written = The file could not be saved
desktop-drop-file = Drop the file on this window
desktop-no-browser = That opens only in a browser
