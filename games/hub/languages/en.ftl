### The hub: the front page, which lists the games. docs/languages.md says how to translate this file.
### It is all spoken too, often to a player who cannot read and hears it at each visit, so it is short.
### Each game's title and line are in that game's own file.

# A name. Keep it, or spell it in your script so that a voice says it well.
title = Curbcut

## The front page

choose = Choose a game.
no-games = There are no games.
# It follows one of those two while only one genre is listed. $name is its name, from below. $genre is
# its id, such as puzzle, or other for a genre that is not below.
chosen-genre = Genre: { $name }.
# A button, which goes back into the game that was played last. That game's title follows it.
continue = Continue
# Why Continue cannot be chosen.
nothing-played = Nothing played yet
# A short button, and the heading of the list that it opens: the kinds of game.
genres = Genre
# A short button, which opens the pages about this site.
about = About

## The list of genres

# Its first button: all games, of every genre.
all = All
# It follows each genre's name.
games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
genre-action = Action
genre-arcade = Arcade
# Board games, such as chess.
genre-board = Board
genre-casino = Casino
# Old and well-known games.
genre-classic = Classic
genre-educational = Educational
# Stories in which the player takes part.
genre-interactive = Interactive
# Games of remembering, such as finding pairs of cards.
genre-memory = Memory
# Games of logic, and not jigsaws.
genre-puzzle = Puzzle
genre-racing = Racing
genre-simulation = Simulation
genre-sports = Sports
genre-strategy = Strategy
# Quizzes.
genre-trivia = Trivia

## About
##
## The accessibility statement, a page at a time. It is mostly read by parents and teachers.
## Keep the names Chromium, Linux, axe, Orca, Safari, iPad, Android and NVDA.

# A page's heading. $title is one of the titles below, and it is page $page of $pages.
statement-heading = { $title }, { $page } of { $pages }
# Buttons, which turn the page. That page's title follows each.
next = Next
previous = Previous

statement-reporting-title = Reporting a problem
statement-reporting-text = Say which game, browser and controls you used, and what happened.
# One of these two comes before that text. $address is a web or mail address.
write-to = Write to { $address }
tell-whoever = Tell whoever gave you the link to this site.
# A button, which opens that address.
report = Report a Problem

statement-tested-title = What was tested
# A switch is a large button for a player who cannot use a keyboard: use the engine's word for it.
# axe is a program that checks accessibility.
statement-tested-text = Automated tests play these games in Chromium on Linux: by keyboard, mouse, one switch and two, and on emulated phones and gamepads. They check the screens with axe, and listen to the real Orca screen reader.

statement-untested-title = What was not tested
# "Models" are imitations in software.
statement-untested-text = Nobody who uses a switch or a screen reader every day has audited these games yet. They have not been tried on a real phone, in Safari, or with any screen reader but Orca. The voices of iPads and Android, and NVDA's keys, were tested only as models.

statement-translations-title = Translations
# "Model-translated" is translated by an AI language model.
statement-translations-text = These games were written in English. The translations are model-translated, and no native speaker has reviewed them.

statement-privacy-title = Your privacy
# "Hosts" are servers on the internet.
statement-privacy-text = There are no accounts, no tracking and no requests to other hosts. Your settings and progress stay in this browser.

statement-saves-title = Keeping saved games
# The home screen of a phone or a tablet.
statement-saves-text = Add this site to the home screen first, and play from there. Otherwise Safari can erase its settings and progress after seven days without a visit.

## Mistakes in the list of games
##
## The list is a file, games.json, which a teacher may edit. These follow "Choose a game."
## Keep "games", "games.json", "UTF-8", "id" and "path" as they are: they are names in that file or of it.

# $cause is a technical clause in English, with no full stop.
fault-unreadable = The list of games could not be read: { $cause }.
fault-no-games = The list of games could not be read: it has no list named "games".
fault-encoding = Some text in the list of games could not be read, and was left out. Save games.json as UTF-8.
# The address to which problems are reported.
fault-report = The address for reports is not a web or mail address.
# An entry is one game in the list. $limit is a number of entries.
fault-too-many = Entries past the limit of { $limit } were skipped.
# In these five, $entry is the entry's number, from 1. $field is id, title or path, and stays in English.
fault-missing = Entry { $entry } was skipped: it has no { $field }.
# $limit is a number of characters.
fault-too-long =
    { $limit ->
        [one] Entry { $entry } was skipped: its { $field } is past the limit of { $limit } character.
       *[other] Entry { $entry } was skipped: its { $field } is past the limit of { $limit } characters.
    }
fault-unquoted = Entry { $entry } was skipped: its { $field } is not in quotes.
fault-path = Entry { $entry } was skipped: its path is not a web address.
fault-repeated = Entry { $entry } was skipped: an earlier entry has its id.
# It follows the first three mistakes. $count is how many more there are.
more-faults = And { $count } more.
