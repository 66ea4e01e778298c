### German. It is model-translated, and no native speaker has reviewed it.
### The player is addressed as "du".

title = Sokoban
summary = 155 Rätsel zum Kistenschieben
help = Schiebe jede Kiste auf ein Ziel. Du kannst immer nur eine Kiste schieben und nie ziehen.
warn = Vor Sackgassen warnen
warn-about = Sagt dir sofort, wenn eine Kiste feststeckt, für alle, die noch üben.
progress-reset = Der Fortschritt wurde gelöscht

## Menus

microban = Mikroban
microban-credit = Mikroban, von David W. Skinner
play = Spielen
continue = Fortsetzen
level = Level { $level }
levels = Levelwahl
levels-solved = { $count } von { $total } gelöst
levels-status = { $name }, { $solved }
level-solved = Gelöst
level-started = Begonnen
credits = Urheber
credits-text = Die 155 Mikroban-Rätsel stammen von David W. Skinner. Sokoban wurde von Hiroyuki Imabayashi erfunden.
close = Schließen
no-such-level = Level „{ $value }“ gibt es nicht. Die Level gehen von 1 bis { $last }.

## The start of a level

status =
    { $moves ->
        [one] Level { $level }, ein Zug
       *[other] Level { $level }, { $moves } Züge
    }
status-best =
    { $moves ->
        [one] Level { $level }, ein Zug, Rekord { $best }
       *[other] Level { $level }, { $moves } Züge, Rekord { $best }
    }
level-title = { $title }.
task =
    { $count ->
        [one] Schiebe die Kiste auf das Ziel.
       *[other] Schiebe { $count } Kisten auf die Ziele.
    }
task-short =
    { $count ->
        [one] Eine Kiste.
       *[other] { $count } Kisten.
    }
task-all-home = Verschiebe eine Kiste, und bring dann alle wieder auf ein Ziel.
stuck = Eine Kiste kann kein Ziel mehr erreichen.
stuck-advice = Wähle Rückgängig oder Neustart.

## Places and directions

spot = { $column }, { $row }
way-up = hoch
way-right = rechts
way-down = runter
way-left = links
side-up = Oben
side-right = Rechts
side-down = Unten
side-left = Links

## The pushes to choose from. A fast scan cuts these short, so put the direction first, then what
## comes of the push, and the box's square last. $direction is up, right, down or left, untranslated.

push = Schub { $way }, { $spot }
push-goal = Schub { $way }, Ziel, { $spot }
push-stuck = Schub { $way }, Sackgasse, { $spot }
push-again = Weiter { $way }
push-again-goal = Weiter { $way }, Ziel
push-again-stuck = Weiter { $way }, Sackgasse

## What came of a move

stepped = { $side }, { $spot }
stepped-goal = { $side }, { $spot }, Ziel
pushed = Kiste { $way } auf { $spot }
pushed-stuck = Kiste { $way } auf { $spot } geschoben.
pushed-goal = Kiste { $way } auf { $spot }, im Ziel, { $count } von { $total }
boxes-home =
    { $total ->
        [one] { $count } von einer Kiste im Ziel
       *[other] { $count } von { $total } Kisten im Ziel
    }
no-pushes = Kein Schub mehr möglich
bump-wall = Wand
bump-box = Die Kiste ist blockiert
impossible = Das geht jetzt nicht
undone = Zurückgenommen
undone-at = Zurückgenommen, wieder auf { $spot }
nothing-to-undo = Nichts rückgängig zu machen
restarted = Neu gestartet
restart-undone = Neustart zurückgenommen
at-the-start = Du bist schon am Anfang

## A level is solved

solved = Gelöst
solved-in =
    { $count ->
        [one] In einem Zug gelöst.
       *[other] In { $count } Zügen gelöst.
    }
solved-moves =
    { $count ->
        [one] Ein Zug.
       *[other] { $count } Züge.
    }
new-best = Neuer Rekord!
old-best =
    { $count ->
        [one] Dein Rekord: ein Zug.
       *[other] Dein Rekord: { $count } Züge.
    }
all-solved = Das war das letzte ungelöste Level!
next-level = Nächstes Level
play-again = Noch einmal

## Where am I

position = Du stehst in Spalte { $column }, Zeile { $row }.
neighbour = { $side }: { $thing }.
spots = { $first } und { $second }
loose-boxes = Freie Kisten: { $spots }.
empty-goals = Leere Ziele: { $spots }.
filled-goals = Kisten im Ziel: { $spots }.
loose-boxes-many = Freie Kisten: { $count } insgesamt.
empty-goals-many = Leere Ziele: { $count } insgesamt.
filled-goals-many = Kisten im Ziel: { $count } insgesamt.

## Exploring the board. Each thing has its name alone, inside a sentence, and with a number.

board = Spielfeld
landmark = Figur
name-floor = Boden
name-box = Kiste
name-box-on-goal = Kiste im Ziel
name-goal = Ziel
name-player = Figur
name-player-on-goal = Figur im Ziel
name-wall = Wand
noun-floor = Boden
noun-box = Kiste
noun-box-on-goal = Kiste im Ziel
noun-goal = Ziel
noun-player = Figur
noun-player-on-goal = Figur im Ziel
noun-wall = Wand
count-floor =
    { $count ->
        [one] einmal Boden
       *[other] { $count }-mal Boden
    }
count-box =
    { $count ->
        [one] eine Kiste
       *[other] { $count } Kisten
    }
count-box-on-goal =
    { $count ->
        [one] eine Kiste im Ziel
       *[other] { $count } Kisten im Ziel
    }
count-goal =
    { $count ->
        [one] ein Ziel
       *[other] { $count } Ziele
    }
count-player =
    { $count ->
        [one] eine Figur
       *[other] { $count } Figuren
    }
count-player-on-goal =
    { $count ->
        [one] eine Figur im Ziel
       *[other] { $count } Figuren im Ziel
    }
count-wall =
    { $count ->
        [one] eine Wand
       *[other] { $count } Wände
    }

## Collections of levels, which a carer imports. $name is a collection's name, taken from its file.

collections = Sammlungen
unnamed = Sammlung
import = Datei importieren
import-formats = XSB, SOK, TXT oder SLC
remove = { $name } löschen
remove-question = Das löscht { $name } von diesem Gerät. Um die Sammlung wieder zu spielen, brauchst du ihre Datei.
removed = { $name } wurde gelöscht
unreadable = Eine importierte Sammlung lässt sich nicht mehr lesen
report = Import
loaded =
    { $count ->
        [one] Ein Level aus { $name } geladen.
       *[other] { $count } Level aus { $name } geladen.
    }
loaded-none = Kein Level ließ sich laden.
refused =
    { $count ->
        [one] Ein Level wurde abgelehnt.
       *[other] { $count } Level wurden abgelehnt.
    }

## Why a level was refused. $line is a line of the file, and $row and $column are within the level.

refused-no-player = Level { $level } in Dateizeile { $line } ist nicht spielbar: Es hat keine Figur.
refused-players = Level { $level } in Dateizeile { $line } ist nicht spielbar: Es hat { $count } Figuren, braucht aber genau eine.
refused-no-boxes = Level { $level } in Dateizeile { $line } ist nicht spielbar: Im Bereich der Figur steht keine Kiste.
refused-unequal =
    Level { $level } in Dateizeile { $line } ist nicht spielbar: Im Bereich der Figur gibt es { $boxes ->
        [one] eine Kiste
       *[other] { $boxes } Kisten
    }, aber { $goals ->
        [one] ein Ziel
       *[other] { $goals } Ziele
    }.
refused-open = Level { $level } in Dateizeile { $line } ist nicht spielbar: Die Wand ist bei Zeile { $row }, Spalte { $column } offen.
refused-symbol = Level { $level } in Dateizeile { $line } ist nicht spielbar: Zeile { $row } enthält „{ $symbol }“, und das ist kein Sokoban-Zeichen.
refused-control = Level { $level } in Dateizeile { $line } ist nicht spielbar: Zeile { $row } enthält ein Steuerzeichen, und das ist kein Sokoban-Zeichen.
refused-tab = Level { $level } in Dateizeile { $line } ist nicht spielbar: Zeile { $row } enthält einen Tabulator, wo Leerzeichen stehen müssen.
refused-run-length = Level { $level } in Dateizeile { $line } ist nicht spielbar: In Zeile { $row } steht eine Wiederholungszahl oder Klammer an falscher Stelle.
refused-size = Level { $level } in Dateizeile { $line } ist nicht spielbar: Es überschreitet die Grenze von { $limit } mal { $limit } Feldern.

## Why a whole file was refused. $file is its name.

file-no-levels = { $file }: Die Datei enthält keine Sokoban-Level. Wähle eine Leveldatei im Format XSB, SOK, TXT oder SLC.
file-size = { $file }: Die Datei überschreitet die Grenze von { $limit } Megabyte.
file-size-unpacked = { $file }: Entpackt überschreiten die Spielfelder die Grenze von { $limit } Megabyte.
file-levels = { $file }: Die Datei überschreitet die Grenze von { $limit } Leveln.
file-xml = { $file }: Das XML der Datei ist in Zeile { $line } fehlerhaft oder abgeschnitten.
file-damaged = { $file }: Die Level sind beschädigt oder wurden von einer neueren Version des Spiels gepackt.
