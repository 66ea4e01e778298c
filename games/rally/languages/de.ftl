### German. It is model-translated, and no native speaker has reviewed it.
### The player is addressed as "du". The coach is Margot, since a German voice reads "Marge" as a common noun.

title = Rallye
summary = Ein Rennen über zehn Etappen
help = Das Auto fährt von selbst, und du wählst an jedem Tor die Spur. In einer Serie zählt jede Fahne mehr als die vorige. Felsen, Matsch und Laster kosten Zeit, jeder Spurwechsel auch. Die Innenspur einer Kurve spart Zeit. Turbo und Eis halten dich bis hinter das nächste Tor in deiner Spur. Ordne dich für eine Rampe ein Tor früher ein. Rückgängig nimmt ein Tor zurück, und im Modus Ausflug kannst du nicht verlieren.
was-reset = Der Fortschritt wurde gelöscht
series = { $earlier }, { $next }

## Counts. Other phrases use these by name, as in { points }. Where your grammar needs another
## form, write it out in that phrase, with the same blank. NUMBER says how the digits are written.

points =
    { $points ->
        [one] ein Punkt
       *[other] { NUMBER($points, useGrouping: "false") } Punkte
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 1) } Sekunden
result = { seconds }, { points }

## Save files. Each is one driver's progress.

files = Profile
file = Profil { $number }
file-named = Profil { $number }, { $name }
file-new = Neu anlegen
file-progress =
    { $cleared } von { $stages } Etappen, { $golds ->
        [0] kein Gold
        [one] einmal Gold
       *[other] { $golds }-mal Gold
    }
erase-file = Profil löschen
erase-which = Welches Profil löschen?
erase-question = { $name } löschen, mit allen Medaillen und Zeiten?
erased = { $name } wurde gelöscht
rename-file = Namen ändern
rename-which = Welches Profil umbenennen?
renamed = { $old } heißt jetzt { $new }
name-question = Wie heißt du?
call-me = Ich bin { $name }
spell-name = Namen eingeben
your-name = Dein Name
ready-name-1 = Blitz
ready-name-2 = Falke
ready-name-3 = Komet

## Modes

mode = Modus
mode-cruise = Ausflug
mode-cruise-terms = Du kannst nicht verlieren
mode-rally = Rallye
mode-rally-terms = Mit Zeitlimit, und nach drei Unfällen ist Schluss
mode-pro = Profi
mode-pro-terms = Knappes Limit, und nach einem Unfall ist Schluss
change-mode = Modus: { $name }
current-mode = Zurzeit { $name }
chosen-mode = Modus { $name }

## Stages. A name must fit a button that is a third of a phone's width. An idea is what is new there.

stages = Etappen
driver-status =
    { $name }, { $golds ->
        [0] kein Gold
        [one] einmal Gold
       *[other] { $golds }-mal Gold
    }
numbered-stage = { $number }: { $name }
clear-first = Schaffe erst Etappe { $number }
locked = Diese Etappe ist gesperrt
cleared = Geschafft
won-for-time =
    { $medal ->
        [gold] Gold für Zeit
        [silver] Silber für Zeit
       *[bronze] Bronze für Zeit
    }
won-for-score =
    { $medal ->
        [gold] Gold für Punkte
        [silver] Silber für Punkte
       *[bronze] Bronze für Punkte
    }
stage-lane = Kleeweg
stage-lane-idea = Fahnen und Felsen
stage-harbour = Am Hafen
stage-harbour-idea = Die Innenspur
stage-wood = Dornwald
stage-wood-idea = Matsch
stage-flats = Salzsee
stage-flats-idea = Turbofelder
stage-valley = Ottertal
stage-valley-idea = Furten
stage-canyon = Rote Schlucht
stage-canyon-idea = Rampen
stage-market = Am Markt
stage-market-idea = Lahme Laster
stage-glacier = Eispass
stage-glacier-idea = Glatteis
stage-fork = Ascheweg
stage-fork-idea = Gabelungen und Abkürzungen
stage-summit = Sterngipfel
stage-summit-idea = Nacht und Laternen

## The coach, a dry and kindly woman in her sixties. The driver's gender is not known.

coach = Margot
coach-title = Deine Trainerin
welcome-1 = Du bist also { $name }. Ich bin Margot: Trainerin, Beifahrerin, Teeköchin.
welcome-2 = Das Auto fährt. Ich sage die Strecke an. Du wählst links, Mitte oder rechts.
welcome-3 = Wir fangen im Modus Ausflug an, da kann niemand verlieren. Wenn dich der Mut packt, nimm einen härteren.
briefing-lane-1 = Fahnen sind Punkte, und in Serie zählt jede mehr. Felsen sind Felsen.
briefing-lane-2 = Jeder Spurwechsel kostet etwas Tempo. Der schnellste Weg bringt also nicht immer am meisten ein.
briefing-harbour-1 = Sage ich eine Kurve an, spart die Spur auf dieser Seite Zeit. Kümmer dich nicht um die Möwen.
briefing-wood-1 = Matsch bremst und klebt dann drei Tore lang. Ist die Fahne das wert? Ich konnte nie widerstehen.
briefing-flats-1 = Turbofelder! Sehr schnell, aber lenken kannst du erst wieder hinter dem nächsten Tor.
briefing-flats-2 = Hör also zu, wohin sie führen. Ich habe einmal einen Turbo vor Felsen genommen. Ein einziges Mal.
briefing-valley-1 = Eine Furt bremst ein wenig, wäscht aber den Matsch ab. Wink den Ottern zu.
briefing-canyon-1 = Fahr schon ein Tor vorher in die Spur der Rampe, und bleib dort. Dann fliegst du. Lenkst du spät, hopst du nur.
briefing-market-1 = Markttag. Ein Laster tut dir nichts, aber du kriechst hinterher und riechst den Kohl.
briefing-glacier-1 = Auf Eis rutschst du geradeaus durchs nächste Tor. Prüf erst, was dort wartet.
briefing-fork-1 = Am Stroh gabelt sich die Straße. Eine Abkürzung spart zwei Sekunden, kostet aber deine Serie.
briefing-summit-1 = Der Gipfel, bei Nacht. Eine Laterne zählt wie drei Fahnen, also halte deine Serie.
briefing-summit-2 = Alles, was du gelernt hast, wartet da oben. Meine alte Radkappe auch, falls du sie siehst.
champion = Gesamtsieg
farewell-1 = Alle zehn Etappen, { $name }! Der Pokal gehört dir.
farewell-2 = Dreißig Jahre fahre ich nun auf diesem Sitz mit, und ich habe kaum geschrien.
farewell-3 = Auf diesen Straßen liegen zwanzig Goldmedaillen. Trink deinen Tee aus, dann holen wir sie uns.

## What lies in a lane. A call names up to five of these while the car drives on, so use the
## shortest words that you have, with no articles. $role is "start" where the thing opens a sentence,
## "to" after the "to" of `leads-to`, and otherwise "later". If you need only one form, write just that.

thing-rocks = Fels
thing-bales = Stroh
thing-mud = Matsch
thing-ford = Furt
thing-truck = Laster
thing-ice = Eis
thing-boost = Turbo
thing-ramp = Rampe
thing-short-cut = Abkürzung
thing-flag = Fahne
thing-flag-mud = Fahne im Matsch
thing-flag-ford = Fahne in Furt
thing-flag-ice = Fahne auf Eis
thing-flag-truck = Fahne am Laster
thing-lantern = Laterne
thing-lantern-mud = Laterne im Matsch
thing-lantern-truck = Laterne am Laster
leads-to = { $thing } vor { $next }

## The call of a gate: "Left bend, rocks left, flag right, then ramp middle". The game's tests fail
## if one takes too long to say at full speed.

bend-left = Linkskurve
bend-right = Rechtskurve
call-left = { $thing } links
call-middle = { $thing } Mitte
call-right = { $thing } rechts
call-both-sides = { $thing } beidseits
then-ramp-left = dann Rampe links
then-ramp-middle = dann Rampe Mitte
then-ramp-right = dann Rampe rechts
finish-next = Gleich kommt das Ziel

## The three lanes' buttons, and what is said under each

lane-left = Links
lane-middle = Mitte
lane-right = Rechts
clear = Frei
lined-up = { $thing }, mit Anlauf
not-lined-up = { $thing }, ohne Anlauf
washes-mud = { $thing }, wäscht Matsch ab
inside-line = { $thing }, Innenspur
then-comes = { $thing }, dann { $next }

## While driving. These are said between calls, so a word or two is best.

progress = Tor { $gate } von { $gates }, { points }
beep = Piep, { $count }
ready = Achtung
go = Los
hurry = Zehn Sekunden
outcome-crash = Unfall
outcome-last-chance = Unfall, letzte Chance
outcome-points = Plus { NUMBER($points, useGrouping: "false") }
outcome-flew = Weiter Flug
outcome-hop = Nur gehopst
outcome-washed = Sauber
outcome-line = Gute Linie
outcome-streak-over = Serie vorbei
halfway = { $outcome }, Halbzeit
home = { $outcome }, und im Ziel
restart-question = Diese Etappe neu starten?
stages-question = Fahrt abbrechen und zu den Etappen?
title-question = Fahrt abbrechen und zum Titelbild?
nothing-to-undo = Es gibt kein Tor zurückzunehmen
undone =
    { $lane ->
        [left] Noch einmal Tor { $gate }, linke Spur
        [right] Noch einmal Tor { $gate }, rechte Spur
       *[middle] Noch einmal Tor { $gate }, mittlere Spur
    }
cruising = Jetzt im Modus Ausflug
to-start-line = Zur Startlinie

## Where Am I

where-start = An der Startlinie.
where-ice = Du rutschst auf Eis.
where-boost = Der Turbo hält dich in der Spur.
where-call = { $call }.
where-after = Danach: { $call }.
where-streak = { $count } in Serie.
where-muddy = Matsch an den Reifen.
where-time-left =
    { $count ->
        [one] Noch eine Sekunde.
       *[other] Noch { $count } Sekunden.
    }
where-time-gone =
    { $count ->
        [one] Eine Sekunde gefahren.
       *[other] { $count } Sekunden gefahren.
    }
where-crashes = Unfälle: { $count } von { $most }.
where-stage = { $name }.

## The end of a run

wrecked = Totalschaden
out-of-time = Zeit abgelaufen
out-advice = Nimm das letzte Tor zurück, oder fahr ohne Limit weiter.
finish-in-cruise = Weiter als Ausflug
again = Nochmal
stage-clear = Etappe geschafft
time-taken = { seconds }.
gold-is = Für Gold: { result }
your-best = { $name }. Dein Rekord: { result }.
score = Punkte
tally-flags = Fahnen
tally-jumps = Sprünge
tally-time = Zeitbonus
tally-no-crashes = Unfallfrei
verdict =
    { $time ->
        [gold] Gold
        [silver] Silber
        [bronze] Bronze
       *[none] Keine Medaille
    } für die Zeit, { $score ->
        [gold] Gold
        [silver] Silber
        [bronze] Bronze
       *[none] keine Medaille
    } für die Punkte.
next-stage = Nächste Etappe
to-podium = Zum Podest

## Watching the last run again, with the coach's remarks

replay = Rückblick
nothing-to-replay = Beende erst eine Fahrt
replay-over = Ende des Rückblicks. { result }.
remark-crash = Das tat weh
remark-flew = Du kannst ja fliegen
remark-boost = Voller Turbo
remark-short-cut = Der Schleichweg
remark-mud = Mitten durch den Matsch
remark-lantern = Eine Laterne
remark-streak = Drei in Serie
remark-halfway = Die Hälfte ist geschafft

## Drawn in the picture, and never spoken. Write them in capitals if your script has them. Each
## comment says about how many letters fit; a longer text is made smaller, and then narrower.

sign-title = RALLYE
sign-garage = GARAGE
sign-file = PROFIL { $number }
sign-coach = MARGOT
sign-stage = ETAPPE { $number }
sign-cruise = AUSFLUG
sign-rally = RALLYE
sign-pro = PROFI
sign-no-limits = OHNE LIMIT
sign-time = ZEIT
sign-time-left = REST
sign-score = PUNKTE
sign-clock = { NUMBER($seconds, minimumFractionDigits: 1) }
sign-replay = RÜCKBLICK
sign-go = LOS!
sign-finish = ZIEL!
sign-wrecked = SCHROTT
sign-time-up = ZEIT UM
sign-stage-clear = GESCHAFFT
sign-crash = UNFALL!
sign-mud = MATSCH
sign-washed = SAUBER
sign-stuck = STAU
sign-sliding = GLATTEIS
sign-boost = TURBO!
sign-flew = ABGEHOBEN!
sign-points = +{ NUMBER($points, useGrouping: "false") }
sign-saved = -{ NUMBER($seconds, minimumFractionDigits: 1) } SEK
