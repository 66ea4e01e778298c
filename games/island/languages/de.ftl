### German. It is model-translated, and no native speaker has reviewed it.
### The player is addressed as "du". Each noun-… is in the accusative, with its indefinite article.

title = Insel
summary = Besiedle eine Inselgruppe
help = Besiedle drei Inseln, und lass auf jeder einen Leuchtturm strahlen. „Ziel“ sagt dir immer, was als Nächstes zu tun ist, und „Zeigen“ führt dich hin. „Fällen“ markiert einen Baum für deine Arbeiter, und „Bauen“ setzt ein Gebäude. Jeder Betrieb braucht einen Arbeiter, und Wohnhäuser bringen weitere. An einem guten Platz liefert ein Betrieb mehr: „Prüfen“ sagt dir, wie viel. „Warten“ lässt Zeit vergehen. Nichts verdirbt, und „Abreißen“ erstattet den Preis eines Gebäudes. Unter „Handwerk“ wählst du Fertigkeiten, die die Regeln ändern. Je früher du fertig bist, desto mehr Sterne bekommst du.
island-alder = Erlau
island-skerry = Felsholm
island-barley = Kornland

## The title screen

motto = Drei Inseln, drei Lichter
continue = Fortsetzen
new-game = Neues Spiel
previous-game = Voriges Spiel
stage = Ziel { $number } von { $total }
stage-finished = Geschafft
difficulty = Schwierigkeit
difficulty-gentle = Leicht
difficulty-steady = Mittel
difficulty-hard = Schwer
best = { $difficulty }, Rekord: Tag { $day }, { $stars }
stars =
    { $count ->
        [1] ein Stern
        [2] zwei Sterne
       *[3] drei Sterne
    }
new-question = Ein neues Spiel beginnen? Dieses bleibt als Voriges Spiel erhalten.
new-question-full = Ein neues Spiel beginnen? Nur ein früheres Spiel kann erhalten bleiben.
restart-question = Auf diesen Inseln neu beginnen? Dieses Spiel bleibt als Voriges Spiel erhalten.
restart-question-full = Auf diesen Inseln neu beginnen? Nur ein früheres Spiel kann erhalten bleiben.
restarted = Neu gestartet
progress-reset = Der Fortschritt wurde gelöscht
link-kept = Dein letztes Spiel bleibt erhalten. Du findest es im Hauptmenü als Voriges Spiel.
link-full = Zwei Spiele sind schon gespeichert, daher geht dieses weiter. Im Hauptmenü findest du Neues Spiel.
no-such-seed = Den Startwert „{ $value }“ gibt es nicht. Die Werte gehen von 0 bis { $last }.

## The map's commands, on small buttons. A player picks them by ear, so no two may be alike, nor
## like one of the engine's map-… commands.

goal = Ziel
show = Zeigen
chop = Fällen
survey = Prüfen
remove = Abreißen
crafts = Handwerk

## Goods. Each has its name alone, and an amount of it.

good-wood = Holz
amount-wood = { $count } Holz
good-stone = Stein
amount-stone = { $count } Stein
good-food = Nahrung
amount-food = { $count } Nahrung
good-iron = Eisen
amount-iron = { $count } Eisen
good-tools = Werkzeug
amount-tools =
    { $count ->
        [one] { $count } Werkzeug
       *[other] { $count } Werkzeuge
    }
goods = { $first }, { $second }
rate = { $goods } pro Minute
rate-from = { $goods } pro Minute, aus { $input }
workers = Arbeiter
workers-amount = { $count }, davon { $free } frei
day = Tag
status = { $goods }, { $count } Arbeiter, Tag { $day }

## What is on a tile. Each has its name alone, and a number of such tiles.

name-sea = Meer
count-sea =
    { $count ->
        [one] einmal Meer
       *[other] { $count }-mal Meer
    }
name-water = Wasser
count-water =
    { $count ->
        [one] einmal Wasser
       *[other] { $count }-mal Wasser
    }
name-sand = Sand
count-sand =
    { $count ->
        [one] einmal Sand
       *[other] { $count }-mal Sand
    }
name-grass = Gras
count-grass =
    { $count ->
        [one] einmal Gras
       *[other] { $count }-mal Gras
    }
name-fertile = Ackerland
count-fertile =
    { $count ->
        [one] einmal Ackerland
       *[other] { $count }-mal Ackerland
    }
name-tree = Baum
count-tree =
    { $count ->
        [one] ein Baum
       *[other] { $count } Bäume
    }
name-sapling = Setzling
count-sapling =
    { $count ->
        [one] ein Setzling
       *[other] { $count } Setzlinge
    }
name-rock = Fels
count-rock =
    { $count ->
        [one] ein Fels
       *[other] { $count } Felsen
    }
name-ore = Erz
count-ore =
    { $count ->
        [one] einmal Erz
       *[other] { $count }-mal Erz
    }
name-keep = Burg
count-keep =
    { $count ->
        [one] eine Burg
       *[other] { $count } Burgen
    }
name-marked = markiert
name-being-built = im Bau
name-idle = steht still
nearest-tree = Baum
nearest-rock = Fels
nearest-fertile = Ackerland
nearest-ore = Erz
nearest-smithy = Schmiede

## Buildings. A phrase about one may use three blanks:
##   $name is its name-…, which is also its label in the build menu.
##   $noun is its noun-…, for the inside of a sentence. Only this file uses it, so give it the article
##     and the case that your sentences need.
##   $id is the end of those keys, such as quarry, for choosing a form that agrees with it.
## In the build menu its purpose-… follows its price, and its site-… says where it can go.

name-woodcutter = Sägewerk
noun-woodcutter = ein Sägewerk
count-woodcutter =
    { $count ->
        [one] ein Sägewerk
       *[other] { $count } Sägewerke
    }
purpose-woodcutter = liefert Holz
site-woodcutter = Auf Gras neben einem Baum
name-quarry = Steinbruch
noun-quarry = einen Steinbruch
count-quarry =
    { $count ->
        [one] ein Steinbruch
       *[other] { $count } Steinbrüche
    }
purpose-quarry = liefert Stein
site-quarry = Auf Fels
name-mine = Bergwerk
noun-mine = ein Bergwerk
count-mine =
    { $count ->
        [one] ein Bergwerk
       *[other] { $count } Bergwerke
    }
purpose-mine = liefert Eisen gegen Nahrung
site-mine = Auf Erz, nur auf Felsholm
name-smithy = Schmiede
noun-smithy = eine Schmiede
count-smithy =
    { $count ->
        [one] eine Schmiede
       *[other] { $count } Schmieden
    }
purpose-smithy = macht Werkzeug aus Eisen
site-smithy = Auf Gras
name-cottage = Hütte
noun-cottage = eine Hütte
count-cottage =
    { $count ->
        [one] eine Hütte
       *[other] { $count } Hütten
    }
purpose-cottage = Platz für 2
site-cottage = Auf Gras
name-longhouse = Langhaus
noun-longhouse = ein Langhaus
count-longhouse =
    { $count ->
        [one] ein Langhaus
       *[other] { $count } Langhäuser
    }
purpose-longhouse = Platz für 4
site-longhouse = Auf Gras
name-well = Brunnen
noun-well = einen Brunnen
count-well =
    { $count ->
        [one] ein Brunnen
       *[other] { $count } Brunnen
    }
purpose-well = ein Platz mehr in nahen Wohnhäusern
site-well = Auf Gras nahe einem Wohnhaus
name-farm = Hof
noun-farm = einen Hof
count-farm =
    { $count ->
        [one] ein Hof
       *[other] { $count } Höfe
    }
purpose-farm = liefert Nahrung
site-farm = Auf Ackerland
name-fishery = Fischerei
noun-fishery = eine Fischerei
count-fishery =
    { $count ->
        [one] eine Fischerei
       *[other] { $count } Fischereien
    }
purpose-fishery = liefert Nahrung
site-fishery = Auf Sand
name-windmill = Mühle
noun-windmill = eine Mühle
count-windmill =
    { $count ->
        [one] eine Mühle
       *[other] { $count } Mühlen
    }
purpose-windmill = nahe Höfe liefern mehr
site-windmill = Auf Gras nahe einem Hof
name-harbour = Hafen
noun-harbour = einen Hafen
count-harbour =
    { $count ->
        [one] ein Hafen
       *[other] { $count } Häfen
    }
purpose-harbour = erschließt eine Insel
site-harbour = Auf Sand
name-lighthouse = Leuchtturm
noun-lighthouse = einen Leuchtturm
count-lighthouse =
    { $count ->
        [one] ein Leuchtturm
       *[other] { $count } Leuchttürme
    }
purpose-lighthouse = gibt einer Insel Licht
site-lighthouse = Auf Sand, fern der Burg
category-works = Gewerbe
category-homes = Wohnen
category-food = Nahrung
category-sea = Seefahrt
price = { $goods }; { $purpose }

## The goals. Each goal-… is also drawn on one line of a phone, so keep it under 40 letters. Its
## story-… is told when it is met.

opening = Die Flotte kehrt zurück, wenn auf drei Inseln ein Licht brennt.
heading = Ziel { $number } von { $total }: { $task }.
goal-fell =
    { $count ->
        [one] Fälle einen Baum
       *[other] Fälle { $count } Bäume
    }
story-fell = Das erste Holz ist eingebracht.
goal-woodcutter = Baue ein Sägewerk
story-woodcutter = Holz kommt jetzt von selbst.
goal-house = Bringe { $count } Arbeiter unter
story-house = Aus einem neuen Schornstein steigt Rauch.
goal-quarry = Baue einen Steinbruch
story-quarry = Hämmer klingen auf dem Fels.
goal-voyage = Sammle { $count } Nahrung für eine Reise
story-voyage = Der Proviant ist in den Fässern. Fehlt nur noch ein Boot.
goal-harbour = Baue einen Hafen
story-harbour = Ein Boot kehrt mit roten Steinen zurück. Auf Felsholm gibt es Erz.
goal-tools = Schmiede { $count } Werkzeuge für die Maurer
story-tools = Die Maurer nehmen das Werkzeug und planen einen Turm.
goal-lighthouse = Baue einen Leuchtturm
story-lighthouse = In seinem Schein sieht ein Späher grüne Felder im Süden.
goal-second-harbour = Baue einen zweiten Hafen
story-second-harbour = Kornland hat den besten Boden, den du je gesehen hast.
goal-feast = Sammle { $count } Nahrung fürs Erntefest
story-feast = Sie essen alles auf und tanzen bis zum Morgen.
goal-second-lighthouse = Baue einen zweiten Leuchtturm
story-second-lighthouse = Zwei Lichter antworten einander über das Wasser.
goal-last-lighthouse = Baue den letzten Leuchtturm
standing-count = Du hast { $count } davon.
standing-short =
    { $count ->
        [one] Dir fehlt { $goods }.
       *[other] Dir fehlen { $goods }.
    }
standing-built = Der Bau ist zu { $percent } % fertig.
finished = Alle drei Leuchttürme strahlen. Baue, was du magst.

## The next step

next-wait = Als Nächstes: Warten.
short-for =
    { $count ->
        [one] Für { $noun } fehlt dir { $goods }.
       *[other] Für { $noun } fehlen dir { $goods }.
    }
next-chop =
    { $count ->
        [one] Als Nächstes: einen Baum suchen und fällen.
       *[other] Als Nächstes: Bäume suchen und { $count } fällen.
    }
next-chop-on =
    { $count ->
        [one] Als Nächstes, auf { $island }: einen Baum suchen und fällen.
       *[other] Als Nächstes, auf { $island }: Bäume suchen und { $count } fällen.
    }
next-chop-here = Als Nächstes: diesen Baum fällen.
next-build = Als Nächstes: { $noun } bauen.
next-build-on = Als Nächstes, auf { $island }: { $noun } bauen.
next-build-here = Als Nächstes, hier: { $noun } bauen.
how-to-build = Wähle Bauen, dann { $category }.
place-elsewhere = Der Platz liegt auf { $island }.
how-to-cross = Um hinzukommen, wähle Mehr, dann Nächste Insel.
how-to-stop = Wähle Fertig.
how-to-stop-first = Wähle zuerst Fertig.

## Answers to orders

marked = Markiert
marked-more =
    { $count ->
        [one] Markiert. Noch einen markieren.
       *[other] Markiert. Noch { $count } markieren.
    }
marked-enough = Markiert. Als Nächstes: Warten.
unmarked = Nicht mehr markiert
ordered = { $name } in Auftrag gegeben.
will-make = Das bringt { $rate }.
will-house = Das schafft Platz für { $count } Arbeiter.
remove-question = Abreißen? Den Preis bekommst du zurück, die Bauzeit nicht.
removed = { $name } abgerissen. Du bekommst { $goods } zurück.
undone-mark = Der Baum ist nicht mehr markiert
undone-unmark = Der Baum ist wieder markiert
undone-build = Auftrag für { $noun } zurückgezogen
undone-remove = { $name } wieder in Auftrag gegeben

## Why an order is refused

no-tree = Hier ist kein Baum
no-tree-advice = Hier ist kein Baum. Zeigen führt zum nächsten Schritt.
no-building = Hier ist kein Gebäude
closed = Erst ein Hafen erschließt diese Insel
taken = Diese Insel hat schon { $noun }
not-until = Erst ab Ziel { $number }
no-more = Mehr lassen sich nicht bauen
short =
    { $count ->
        [one] Dir fehlt { $goods }
       *[other] Dir fehlen { $goods }
    }
ground-grass = Braucht freies Gras
ground-sand = Braucht freien Sand
ground-fertile = Braucht Ackerland
ground-rock = Gehört auf Fels
ground-ore = Gehört auf Erz, und das gibt es auf Felsholm
needs-tree = Braucht einen Baum daneben
needs-farm = Braucht einen Hof im Umkreis von 2 Feldern
needs-cottage = Braucht ein Wohnhaus im Umkreis von 2 Feldern
too-near-woodcutter = Zu nah an einem anderen Sägewerk
too-near-quarry = Zu nah an einem anderen Steinbruch
too-near-mine = Zu nah an einem anderen Bergwerk
too-near-farm = Zu nah an einem anderen Hof
too-near-fishery = Zu nah an einer anderen Fischerei
too-near-keep = Zu nah an der Burg
nothing-to-undo = Nichts rückgängig zu machen
already-felled = Dieser Baum ist schon gefällt
already-built = Das ist schon gebaut. Mit Abreißen kommt es weg.
not-on-offer = Dieses Handwerk steht nicht zur Wahl

## News, as time passes

felled = Die markierten Bäume sind gefällt.
built = { $name } gebaut.
built-home = { $name } gebaut. { $count } Arbeiter.
built-no-worker = { $name } gebaut. Dort fehlt ein Arbeiter.
built-harbour = Hafen gebaut. { $island } ist erschlossen.
built-lighthouse = Der Leuchtturm strahlt.
crafts-first = Du kannst ein Handwerk lernen: Wähle Mehr, dann Handwerk.
crafts-again = Neues Handwerk steht zur Wahl.
sound-goal = Ziel erreicht
sound-built = Gebäude fertig
sound-ready = Bereit für den nächsten Schritt
sound-felled = Ein Baum fällt
sound-ending = Fanfare

## Survey, on a tile that has no building

tree-gives = Fällen bringt { $count } Holz. Der Baum wächst nach.
sapling-grown = Setzling, zu { $percent } % ausgewachsen.
keeps-share = Die Burgen teilen sich ein Lager.
would-make = { $name } an dieser Stelle: { $rate }.
room-for-home = Platz für ein Wohnhaus.
room-for-harbour = Platz für einen Hafen.
no-room-water = Auf Wasser lässt sich nichts bauen.
no-room = Zu nah an einem Betrieb, der diesen Boden nutzt.

## How a building is doing. Survey says the survey-… form. The detail-… form says the same with no
## name, since it is shown after one.

survey-building = { $name }, zu { $percent } % fertig.
detail-building = Zu { $percent } % fertig.
survey-no-worker = { $name }, ohne Arbeiter. Wohnhäuser bringen weitere.
detail-no-worker = Ohne Arbeiter. Wohnhäuser bringen weitere.
survey-full = { $name }, ruht. Das Lager ist voll.
detail-full = Ruht. Das Lager ist voll.
survey-lacks-food = { $name }, es ist keine Nahrung übrig.
detail-lacks-food = Es ist keine Nahrung übrig.
survey-lacks-iron = { $name }, es ist kein Eisen übrig.
detail-lacks-iron = Es ist kein Eisen übrig.
survey-making = { $name }, liefert { $rate }.
detail-making = Liefert { $rate }.
survey-housing = { $name }, Platz für { $count } Arbeiter.
detail-housing = Platz für { $count } Arbeiter.
survey-well = Brunnen, ein Platz mehr in nahen Wohnhäusern.
detail-well = Ein Platz mehr in nahen Wohnhäusern.
survey-windmill = Mühle, nahe Höfe liefern mehr.
detail-windmill = Nahe Höfe liefern mehr.
survey-harbour = Hafen, erschließt eine Insel.
detail-harbour = Erschließt eine Insel.
survey-lighthouse = Leuchtturm, gibt einer Insel Licht.
detail-lighthouse = Gibt einer Insel Licht.

## Crafts

crafts-title = Ein Handwerk lernen
crafts-text = Wähle eines, für den Rest dieses Spiels.
crafts-known = Schon gelernt: { $crafts }.
learn-question = { $effect }. Lernen, und auf die anderen beiden verzichten?
learned = Neu gelernt: { $craft }.
craft-saws = Sägen
effect-saws = Jedes Sägewerk liefert 12 Holz mehr pro Minute
craft-forestry = Waldbau
effect-forestry = Ein gefällter Baum bringt doppelt so viel Holz
craft-wedges = Keile
effect-wedges = Jeder Steinbruch liefert 12 Stein mehr pro Minute
craft-ploughs = Pflüge
effect-ploughs = Jeder Hof liefert 24 Nahrung mehr pro Minute
craft-nets = Netze
effect-nets = Jede Fischerei liefert 18 Nahrung mehr pro Minute
craft-carts = Loren
effect-carts = Jedes Bergwerk liefert 18 Eisen mehr pro Minute
craft-bellows = Blasebalg
effect-bellows = Jede Schmiede liefert 12 Werkzeuge mehr pro Minute
craft-lofts = Dachböden
effect-lofts = Jedes Wohnhaus hat einen Platz mehr
craft-cranes = Kräne
effect-cranes = Gebäude entstehen doppelt so schnell
craft-thrift = Sparsamkeit
effect-thrift = Die Preise steigen mit jedem Bau nur halb so stark
craft-masonry = Mauerwerk
effect-masonry = Häfen und Leuchttürme kosten ein Fünftel weniger
craft-salvage = Bergung
effect-salvage = Ein Wrack bringt sofort 60 Holz und 60 Stein

## The ending

ending = Drei Lichter
ending-story = Die letzte Lampe flammt auf. Weit draußen im Dunkeln nimmt die Flotte, die euch hier zurückließ, Kurs auf die Heimat.
ending-tally = Ihr wart zu zweit, mit einer Axt. Jetzt seid ihr { $count }, mit { $buildings } Gebäuden, und die Inseln gehören euch.
ending-stars = Geschafft an Tag { $day }: { $stars }.
ending-aim = Schaffst du es bis Tag { $day }, gibt es einen mehr.
ending-best = Dein Rekord ist Tag { $day }.
play-on = Weiterspielen
new-game-about = Andere Inseln und anderes Handwerk.
