### German. It is model-translated, and no native speaker has reviewed it.
### The player and the carer are addressed as "du".

title = Curbcut

## The front page

choose = Wähle ein Spiel.
no-games = Es gibt keine Spiele.
chosen-genre = Genre: { $name }.
continue = Fortsetzen
nothing-played = Noch nichts gespielt
genres = Genre
about = Info

## The list of genres

all = Alle
games =
    { $count ->
        [one] Ein Spiel
       *[other] { $count } Spiele
    }
genre-action = Action
genre-arcade = Geschicklichkeit
genre-board = Brettspiele
genre-casino = Kasino
genre-classic = Klassiker
genre-educational = Lernen
genre-interactive = Geschichten
genre-memory = Gedächtnis
genre-puzzle = Knobeln
genre-racing = Rennen
genre-simulation = Simulation
genre-sports = Sport
genre-strategy = Strategie
genre-trivia = Quiz

## About

statement-heading = { $title }, { $page } von { $pages }
next = Weiter
previous = Davor

statement-reporting-title = Ein Problem melden
statement-reporting-text = Nenne das Spiel, den Browser und die Steuerung, und beschreibe, was passiert ist.
write-to = Schreib an { $address }
tell-whoever = Sag es der Person, von der du den Link zu dieser Webseite hast.
report = Problem melden

statement-tested-title = Was getestet wurde
statement-tested-text = Automatische Tests spielen diese Spiele in Chromium unter Linux: mit Tastatur, Maus, einem und zwei Schaltern sowie auf emulierten Handys und Gamepads. Sie prüfen die Seiten mit axe und hören dem echten Screenreader Orca zu.

statement-untested-title = Was nicht getestet wurde
statement-untested-text = Bisher hat niemand diese Spiele geprüft, der täglich einen Schalter oder Screenreader benutzt. Sie wurden weder auf einem echten Handy noch in Safari oder mit einem anderen Screenreader als Orca ausprobiert. Die Stimmen von iPad und Android und die Tasten von NVDA wurden nur als Nachbildungen getestet.

statement-translations-title = Übersetzungen
statement-translations-text = Diese Spiele wurden auf Englisch geschrieben. Die Übersetzungen stammen von einem KI-Sprachmodell, und kein Muttersprachler hat sie geprüft.

statement-privacy-title = Datenschutz
statement-privacy-text = Es gibt keine Konten, kein Tracking und keine Anfragen an andere Server. Deine Optionen und dein Fortschritt bleiben in diesem Browser.

statement-saves-title = Spielstände behalten
statement-saves-text = Füge diese Webseite zuerst zum Home-Bildschirm hinzu und spiele von dort. Sonst kann Safari Optionen und Fortschritt nach sieben Tagen ohne Besuch löschen.

## Mistakes in the list of games

fault-unreadable = Die Spieleliste ließ sich nicht lesen: { $cause }.
fault-no-games = Die Spieleliste ließ sich nicht lesen: Sie enthält keine Liste namens „games“.
fault-encoding = Ein Teil des Textes in der Spieleliste war nicht lesbar und wurde ausgelassen. Speichere games.json als UTF-8.
fault-report = Die Adresse für Meldungen ist keine Web- oder E-Mail-Adresse.
fault-too-many = Einträge über der Grenze von { $limit } wurden übersprungen.
fault-missing = Eintrag { $entry } wurde übersprungen: Das Feld „{ $field }“ fehlt.
fault-too-long =
    { $limit ->
        [one] Eintrag { $entry } wurde übersprungen: Das Feld „{ $field }“ überschreitet die Grenze von einem Zeichen.
       *[other] Eintrag { $entry } wurde übersprungen: Das Feld „{ $field }“ überschreitet die Grenze von { $limit } Zeichen.
    }
fault-unquoted = Eintrag { $entry } wurde übersprungen: Das Feld „{ $field }“ steht nicht in Anführungszeichen.
fault-path = Eintrag { $entry } wurde übersprungen: Das Feld „path“ ist keine Webadresse.
fault-repeated = Eintrag { $entry } wurde übersprungen: Ein früherer Eintrag hat dieselbe „id“.
more-faults =
    { $count ->
        [one] Und ein weiterer Fehler.
       *[other] Und { $count } weitere Fehler.
    }
