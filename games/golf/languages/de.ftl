### German. It is model-translated, and no native speaker has reviewed it.
### The player is addressed as "du". As in German mini golf, a hole is a "Bahn" and its cup is the "Loch".

title = Golf
summary = Neun Bahnen Minigolf

## Counts. Other phrases use these by name, as in { strokes }. Where your grammar needs another
## form, write it out in that phrase, with the same blank.

strokes =
    { $strokes ->
        [one] ein Schlag
       *[other] { $strokes } Schläge
    }
holes =
    { $holes ->
        [one] eine Bahn
       *[other] { $holes } Bahnen
    }
distance =
    { $metres ->
        [0] einen halben Meter
        [one] einen Meter
       *[other] { $metres } Meter
    }
degrees =
    { $degrees ->
        [one] ein Grad
       *[other] { $degrees } Grad
    }
against-par =
    { $side ->
        [under] { $gap } unter Par
        [over] { $gap } über Par
       *[level] genau Par
    }
square = { $column }{ $row }
numbered-hole = { $number }: { $name }

## The title screen, Help and Settings

help = Bring den Ball mit möglichst wenigen Schlägen ins Loch. Erst zielen, dann die Kraft wählen. Banden und Schrägen lenken den Ball ab, ein Hang trägt ihn mit, Sand bremst ihn, und Wasser kostet einen Schlag. Rückgängig kostet nie etwas.
play = Spielen
continue = Fortsetzen
continue-at = { $course }, Bahn { $hole }
continue-as-it-was = { $course }, alter Stand, Bahn { $hole }
courses = Anlagen
courses-detail = Üben, bauen und teilen
difficulty = Schwierigkeit
difficulty-description = Wie viel Rat es zu jedem Schlag gibt, damit Neulinge wie Könner Spaß haben.
difficulty-now = Zurzeit: { $name }.
difficulty-set = { $name }. { $meaning }.
difficulty-easy = Leicht
difficulty-easy-meaning = Sagt, wo ein Schlag endet
difficulty-medium = Mittel
difficulty-medium-meaning = Warnt vor Hindernissen
difficulty-hard = Schwer
difficulty-hard-meaning = Warnt nur vor Wasser
no-fail = Ohne Limit
no-fail-description = Auf jeder Bahn sind beliebig viele Schläge erlaubt, für alle, die ungern verlieren.
no-fail-on = Ohne Limit ist eingeschaltet. Schlag, so oft du willst.
no-fail-off = Ohne Limit ist ausgeschaltet. Eine Bahn endet bei drei über Par.
was-reset = Die Ergebnisse wurden gelöscht. Deine eigenen Anlagen bleiben erhalten.
not-now = Das geht jetzt nicht
nothing-to-undo = Nichts rückgängig zu machen

## The course that comes with the game. A name has at most 24 characters, and what is said about a
## hole has at most 200. A bank is a diagonal rail, and a bumper is a post, as in pinball.

course-garden = Der Garten
hole-opening-putt = Auftakt
hole-opening-putt-about = Eine gerade, ebene Bahn, mit dem Loch am rechten Ende.
hole-dog-leg = Der Knick
hole-dog-leg-about = Die Bahn läuft nach rechts und biegt dann nach oben ab. In der Ecke steht eine Schräge.
hole-sandy-lie = Sandgrube
hole-sandy-lie-about = Ein Sandbunker bewacht das Loch. Über die Banden kommst du daran vorbei.
hole-mill-pond = Mühlteich
hole-mill-pond-about = Das Loch liegt geradeaus hinter einem Teich. Der trockene Weg führt unten entlang.
hole-hillside = Hanglage
hole-hillside-about = In der Mitte fällt die Bahn zum Sand hin ab. Ziele weit oben.
hole-pinball = Flipper
hole-pinball-about = Sechs Poller stehen im Weg, und jeder wirft den Ball härter zurück.
hole-rabbit-hole = Kaninchenbau
hole-rabbit-hole-about = Zwei Rasenflächen, durch einen Tunnel verbunden. Der Ball behält darin seine Richtung.
hole-switchback = Serpentine
hole-switchback-about = Oben nach rechts, eine Rampe hinab zurück, dann wieder nach rechts, am Sand vorbei.
hole-island = Die Insel
hole-island-about = Nach unten, quer hinüber und eine schmale Rampe hinauf zur Insel. Wer zu hart schlägt, geht baden.

## On the tee

introduction = Bahn { $number }, { $name }, Par { $par }.
introduction-practice = { $name }, Par { $par }.
has-no-hazards = Es gibt keine Hindernisse.
has-hazards = Es gibt { $hazards }.
hazard-sand = Sand
hazard-water = Wasser
hazard-slope = einen Hang
hazard-bumper = einen Poller
hazard-tunnel = einen Tunnel
status = Bahn { $number }, Par { $par }, { strokes }
status-practice = Übung, Par { $par }, { strokes }

## Where things are. Each $bearing is one of these eight, and $way is its id, such as up-right.

bearing-up = nach oben
bearing-up-right = nach rechts oben
bearing-right = nach rechts
bearing-down-right = nach rechts unten
bearing-down = nach unten
bearing-down-left = nach links unten
bearing-left = nach links
bearing-up-left = nach links oben
cup-in-sight = Loch { distance } entfernt, { $bearing }.
cup-past-water = Loch { distance } entfernt, ums Wasser herum.
cup-out-of-sight = Loch { distance } entfernt, außer Sicht.
lie-tee = Der Ball liegt am Abschlag, auf { $square }.
lie-sand = Der Ball liegt im Sand, auf { $square }.
lie-slope = Der Ball liegt am Hang, auf { $square }.
lie-green = Der Ball liegt auf dem Grün, auf { $square }.
way-on = Weiter geht es { $bearing }.
near-sand = Sand, { distance } { $bearing }.
near-water = Wasser, { distance } { $bearing }.
near-slope = Ein Hang, { distance } { $bearing }.
near-bumper = Ein Poller, { distance } { $bearing }.
near-tunnel = Ein Tunnel, { distance } { $bearing }.

## Aiming. A line is a way to aim, named for what the ball meets first. Its button has little room.

stroke = Schlag { $number }
last-stroke = Letzter Schlag
set-power = Kraft wählen
line-cup = Aufs Loch
line-onward = Übers Grün
line-tunnel = In den Tunnel
line-slope = Über den Hang
line-lay-up = Ins Freie
line-up = Obere Bande
line-right = Rechte Bande
line-down = Untere Bande
line-left = Linke Bande
line-bank = Über Schräge
line-bumper = Über Poller

## Under a line: its heading, which is the nearest of four ways and how far it leans from that.

heading-up = Nach oben
heading-right = Nach rechts
heading-down = Nach unten
heading-left = Nach links
heading-up-left = Hoch, { degrees } links
heading-up-right = Hoch, { degrees } rechts
heading-right-up = Rechts, { degrees } hoch
heading-right-down = Rechts, { degrees } runter
heading-down-right = Runter, { degrees } rechts
heading-down-left = Runter, { degrees } links
heading-left-down = Links, { degrees } runter
heading-left-up = Links, { degrees } hoch

## Advice, under a line or a power. A fast scan cuts it short, so warnings and praise come first.

risks-water = Wasser droht. { $heading }
risks-sand = Sand droht. { $heading }
meets-slope = Hang im Weg. { $heading }
can-go-in = Kann reingehen
goes-in = Geht rein
ends-in-water = Ins Wasser
ends-in-sand = In den Sand
leaves =
    { $praise ->
        [steady] Sicher, dann noch { distance }
        [best] Ideal, dann noch { distance }
       *[none] Dann noch { distance }
    }
leaves-in-sand =
    { $praise ->
        [steady] Sicher, dann noch { distance }, im Sand
        [best] Ideal, dann noch { distance }, im Sand
       *[none] Dann noch { distance }, im Sand
    }
rolls = Rollt { distance }

## Power. The six run from the softest to the hardest, and each needs a word of its own.

power = Kraft
putt = Schlagen
power-tap = Minimal
power-gentle = Sanft
power-medium = Mittel
power-firm = Fest
power-hard = Hart
power-full = Voll

## What a stroke did: "Off the top wall, through sand, and into the cup!" It tells up to three
## events, and then its end. $order is "first" for the event that opens the sentence.

rolling = Der Ball rollt
event-up =
    { $order ->
        [first] An die obere Bande
       *[later] an die obere Bande
    }
event-right =
    { $order ->
        [first] An die rechte Bande
       *[later] an die rechte Bande
    }
event-down =
    { $order ->
        [first] An die untere Bande
       *[later] an die untere Bande
    }
event-left =
    { $order ->
        [first] An die linke Bande
       *[later] an die linke Bande
    }
event-bank =
    { $order ->
        [first] An eine Schräge
       *[later] an eine Schräge
    }
event-bumper =
    { $order ->
        [first] An einen Poller
       *[later] an einen Poller
    }
event-sand =
    { $order ->
        [first] Durch Sand
       *[later] durch Sand
    }
event-slope =
    { $order ->
        [first] Über einen Hang
       *[later] über einen Hang
    }
event-tunnel =
    { $order ->
        [first] Durch den Tunnel
       *[later] durch den Tunnel
    }
event-lip =
    { $order ->
        [first] Zu schnell übers Loch
       *[later] zu schnell übers Loch
    }
events = { $earlier }, { $next }
end-in-cup =
    { $count ->
        [0] Ins Loch!
       *[other] { $events }, und ins Loch!
    }
end-in-water =
    { $count ->
        [0] Ins Wasser. Das kostet einen Schlag, und der Ball kommt zurück.
       *[other] { $events }, und ins Wasser. Das kostet einen Schlag, und der Ball kommt zurück.
    }
end-in-sand =
    { $count ->
        [0] In den Sand.
       *[other] { $events }, und in den Sand.
    }
end-on-green =
    { $count ->
        [0] Der Ball liegt auf dem Grün.
       *[other] { $events }, und der Ball liegt auf dem Grün.
    }
stroke-undone = Schlag zurückgenommen
restart-undone = Neustart zurückgenommen
restarted = Wieder am Abschlag

## Captions of sounds

sound-wall = An die Bande
sound-bank = An die Schräge
sound-bumper = An einen Poller
sound-sand = In den Sand
sound-slope = Am Hang
sound-tunnel = Durch den Tunnel
sound-lip = Über den Lochrand
sound-cup = Im Loch
sound-splash = Platsch

## Scores. $best is the player's fewest strokes. $state is "best" if there is one, "new" if there
## is none yet, and "unplayable" for a hole that cannot be finished, which has no $par either.

score-hole-in-one = Ein Ass
score-albatross = Albatros
score-eagle = Eagle
score-birdie = Birdie
score-par = Par
score-bogey = Bogey
score-double-bogey = Doppel-Bogey
score-holed-out = Eingelocht
score-picked-up = Limit erreicht
new-best = Neuer Rekord!
result =
    { $state ->
        [best] { $strokes ->
            [one] Ein Schlag
           *[other] { $strokes } Schläge
        }, Par { $par }, Rekord { $best }.
       *[new] { $strokes ->
            [one] Ein Schlag
           *[other] { $strokes } Schläge
        }, Par { $par }.
    }
result-picked-up =
    { $state ->
        [best] Keine Schläge mehr, gewertet werden { $strokes }, Par { $par }, Rekord { $best }.
       *[new] Keine Schläge mehr, gewertet werden { $strokes }, Par { $par }.
    }
total-so-far = Insgesamt { strokes }, { against-par }.
total-of-round = { $score }. Die ganze Runde: { strokes }, { against-par }.
total-on-card =
    { $holes ->
        [one] Nach einer Bahn: { strokes }, { against-par }.
       *[other] Nach { $holes } Bahnen: { strokes }, { against-par }.
    }
your-best = Dein Rekord ist { $best }.
round-complete = Runde beendet
done = Fertig
new-round = Neue Runde
next-hole = Nächste Bahn
replay-hole = Bahn nochmal
score-card = Ergebnisse
none-finished = Noch ist keine Bahn beendet.
standing =
    { $state ->
        [unplayable] Noch nicht spielbar
        [best] Par { $par }, Rekord { $best }
       *[new] Par { $par }
    }
standing-of-course =
    { $state ->
        [unplayable] { holes }, noch nicht spielbar
        [best] { holes }, Par { $par }, Rekord { $best }
       *[new] { holes }, Par { $par }
    }
standing-on-card =
    { $state ->
        [best] { $strokes ->
            [one] Ein Schlag
           *[other] { $strokes } Schläge
        }, Par { $par }, Rekord { $best }
       *[new] { $strokes ->
            [one] Ein Schlag
           *[other] { $strokes } Schläge
        }, Par { $par }
    }
card-entry = { $name }: { $standing }

## Drawn on the paper score card. Each has room for about 7 letters, and is made smaller past that.

card-hole = Bahn
card-par = Par
card-score = Schläge
card-total = Summe

## Courses and holes

make-course = Anlage bauen
import-course = Anlage importieren
back = Zurück
play-round = Runde spielen
gives-up-round = Damit gibst du die laufende Runde auf.
hole-list = Bahnen
practise-a-hole = Bahn üben
edit-copy = Kopie ändern
add-hole = Neue Bahn
edit = Ändern
practise = Üben
rename = Umbenennen
export = Exportieren
delete = Löschen
close = Schließen
course-name = Name der Anlage
hole-name = Name der Bahn
no-room-for-course =
    { $count ->
        [one] Es ist nur Platz für eine Anlage. Lösche sie zuerst.
       *[other] Es ist nur Platz für { $count } Anlagen. Lösche zuerst eine.
    }
no-room-for-hole = Eine Anlage hat höchstens { holes }
not-playable-yet = { $name } ist noch nicht spielbar
deletes-course = Das löscht „{ $name }“ mit allen Bahnen.
deletes-round = Deine laufende Runde dort endet damit.
deletes-hole = Das löscht „{ $name }“.
only-hole = Eine Anlage braucht eine Bahn. Lösche stattdessen die Anlage.
course-made = { $name } wurde erstellt
course-copied = Kopiert als „{ $name }“
course-deleted = { $name } wurde gelöscht
hole-added = Bahn { $number } wurde hinzugefügt
hole-deleted = { $name } wurde gelöscht
renamed = Neuer Name: { $name }
name-kept = Der Name bleibt

## The names that new things start with, of at most 21 characters

name-new-course = Meine Anlage
name-new-hole = Meine Bahn
name-copy = Mein Garten
name-unnamed-course = Anlage
name-unnamed-hole = Bahn { $number }

## The editor

editor = Editor
editor-help = Wähle ein Werkzeug und dann jedes Feld, auf das es soll. Wähle einen Hang oder eine Schräge noch einmal, um sie zu drehen. Par wird für dich berechnet, und jede Änderung wird gespeichert.
editor-status = { $number }: { $name }. { $verdict }
editor-par = Par { $par }
editor-unplayable = Noch nicht spielbar
editor-where = Der Abschlag liegt auf { $tee }, das Loch auf { $cup }.
row = Zeile { $number }
next-tool = Nächstes Werkzeug
test = Testen
turned-to-hole = Bahn { $number }, { $name }
tool-taken = { $name }: { $meaning }
placed = { $name } auf { $square }.
new-par = Par { $par }.
change-undone = Zurückgenommen. { $verdict }.
already-so = Das liegt schon auf { $square }
move-tee-first = Versetze zuerst den Abschlag
move-cup-first = Versetze zuerst das Loch
tunnel-complete = Der Tunnel hat schon beide Enden. Überdecke zuerst eines.
fault-open-tunnel = Der Tunnel braucht ein zweites Ende.
fault-no-dry-way = Vom Abschlag führt kein trockener Weg zum Loch.
fault-too-hard =
    { $strokes ->
        [one] Mit einem Schlag fand sich kein Weg zum Loch. Mach den Weg breiter, oder räume etwas weg.
       *[other] Mit { $strokes } Schlägen fand sich kein Weg zum Loch. Mach den Weg breiter, oder räume etwas weg.
    }

## The editor's tools. A name has room for about 8 letters.

tool-wall = Bande
tool-wall-meaning = Sperrt den Weg
tool-wall-prompt = Wähle ein Feld für die Bande.
tool-green = Grün
tool-green-meaning = Leert ein Feld
tool-green-prompt = Wähle ein Feld für das Grün.
tool-sand = Sand
tool-sand-meaning = Bremst den Ball
tool-sand-prompt = Wähle ein Feld für den Sand.
tool-water = Wasser
tool-water-meaning = Kostet einen Schlag
tool-water-prompt = Wähle ein Feld für das Wasser.
tool-slope = Hang
tool-slope-meaning = Erneut wählen dreht ihn
tool-slope-prompt = Wähle ein Feld für den Hang.
tool-bank = Schräge
tool-bank-meaning = Erneut wählen dreht sie
tool-bank-prompt = Wähle ein Feld für die Schräge.
tool-bumper = Poller
tool-bumper-meaning = Stößt den Ball weg
tool-bumper-prompt = Wähle ein Feld für den Poller.
tool-tunnel = Tunnel
tool-tunnel-meaning = Braucht zwei Enden
tool-tunnel-prompt = Wähle ein Feld für den Tunnel.
tool-tee = Abschlag
tool-tee-meaning = Versetzt den Start
tool-tee-prompt = Wähle ein Feld für den Abschlag.
tool-cup = Loch
tool-cup-meaning = Versetzt die Fahne
tool-cup-prompt = Wähle ein Feld für das Loch.

## What is on a square

tile-wall = Bande
tile-green = Grün
tile-tee = Abschlag
tile-cup = Loch
tile-sand = Sand
tile-water = Wasser
tile-slope-up = Hang nach oben
tile-slope-right = Hang nach rechts
tile-slope-down = Hang nach unten
tile-slope-left = Hang nach links
tile-rising-bank = Steigende Schräge
tile-falling-bank = Fallende Schräge
tile-bumper = Poller
tile-tunnel = Tunnel

## Course files. A file is the same in every language, so keep its symbols, and its four words
## Course, Hole, Par and About, as they are. Each $name is a hole's unless a comment says otherwise.

file-key =
    Eine Anlage für Curbcut Golf. Eine Bahn ist bis zu 11 Felder breit und 7 hoch.
    T Abschlag   O Loch   . Grün   # Bande   s Sand   ~ Wasser   * Poller
    / \ Schrägen   ^ > v < Hänge, Spitze bergab   @ die beiden Enden eines Tunnels
exported = Exportiert als { $file }
imported = Importiert: { holes }, als „{ $name }“
not-imported = Nicht importiert
courses-unchanged = Deine Anlagen sind unverändert.
refusal-on-line = Zeile { $line }: { $cause }
refusal-too-large = Die Datei überschreitet die Grenze von { $most } Kilobyte.
refusal-no-holes = Die Datei enthält keine Bahn.
refusal-no-tee = { $name } hat keinen Abschlag. Markiere ihn mit T.
refusal-no-cup = { $name } hat kein Loch. Markiere es mit O.
refusal-no-heading = Eine Bahn muss mit einer Zeile wie „Hole: Der Teich“ beginnen.
refusal-unknown-field = Vor einem Doppelpunkt darf nur Course, Hole, Par oder About stehen.
refusal-long-name = Der Name überschreitet die Grenze von { $most } Zeichen.
refusal-long-text = Der Text überschreitet die Grenze von { $most } Zeichen.
refusal-second-course = Eine Datei kann nur eine Anlage enthalten.
refusal-many-holes = Die Anlage überschreitet die Grenze von { $most } Bahnen.
refusal-bad-par = Par muss eine ganze Zahl von 1 bis { $most } sein.
refusal-many-rows = { $name } überschreitet die Grenze von { $most } Zeilen.
refusal-not-a-square = „{ $symbol }“ in Spalte { $column } ist kein Feld.
refusal-second-tee = Eine Bahn kann nur einen Abschlag haben.
refusal-second-cup = Eine Bahn kann nur ein Loch haben.
refusal-third-tunnel-end = Eine Bahn kann nur zwei Tunnelenden haben.
refusal-long-row = Die Zeile überschreitet die Grenze von { $most } Feldern.
refusal-uneven-row = Die Zeile hat die Breite { $width }, die darüber aber { $above }.
refusal-unplayable = { $name } ist nicht spielbar. { $fault }
