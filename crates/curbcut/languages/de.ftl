### German. It is model-translated, and no native speaker has reviewed it.
### The player and the carer are addressed as "du". Buttons are infinitives or nouns.

language = de
language-name = Deutsch
full-stop = .
pair = { $first }, { $second }
seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
percent = { $count } %
passes =
    { $count ->
        [one] Nach einem Durchlauf
       *[other] Nach { $count } Durchläufen
    }
on = Ein
off = Aus
locked = gesperrt
current = Aktuell
selected = { $label } ausgewählt
line = { $speaker }: { $text }
hint = Tipp

## Commands

up = Hoch
right = Rechts
down = Runter
left = Links
move = Bewegen
select = Wählen
next = Weiter
undo = Rückgängig
restart = Neustart
back = Zurück
main-menu = Hauptmenü
pause = Pause
continue = Fortsetzen
cancel = Abbrechen
slower = Langsamer
settings = Optionen
exit = Spiel beenden
actions = Aktionen
help = Hilfe
fullscreen = Vollbild
mute = Stumm
repeat = Wiederholen
where = Wo bin ich
general = Allgemein
commands = Befehle
pad = Bildschirmtasten
board = Spielfeld
scene = Szene

## Scenes and dialogue

hotspot = { $name } { $verb }
use = Benutzen
look = Ansehen
look-at = Was ansehen?
marks = Marker
gone = Das ist nicht mehr da
ignored-dialogue = Wähle Weiter, um fortzufahren
previous-line = Satz zurück
first-line = Das ist der erste Satz
skip = Überspringen
skip-question = Den Rest des Gesprächs überspringen?
goodbye = Das ist alles
read = Lieber lesen
picture = Das Bild lässt sich nicht anzeigen
picture-text = Du kannst ohne Bild weiterspielen.
picture-back = Das Bild ist wieder da

## Handheld screens

press-start = Drücke Start
ignored-watching = Hier gibt es nichts zu wählen

## Lists

range = { $first } bis { $last }
choices = Einträge { $first } bis { $last }
page = Seite { $page } von { $pages }
previous-page = Vorige Seite
next-page = Nächste Seite
more-text = Weiterlesen
place = { $place } von { $size }

## Answers

paused = Pausiert
waiting = Warten
resting = Ruhemodus. Drücke zum Wecken einen Schalter.
press-to-choose = Drücke { $key } zum Scannen
nothing-selected = Nichts ausgewählt
nothing-said = Bisher wurde nichts gesagt
slowest = Langsamer geht das Scannen nicht
ignored-direction = Hier gibt es nichts zu bewegen
use-arrows = Bewege dich mit den Pfeilen
ignored-back = Das ist die erste Seite
ignored-pause = Hier gibt es nichts zu pausieren
ignored-transition = Einen Moment
speech-blocked = Drücke eine Taste oder einen Schalter oder berühre den Bildschirm, um die Stimme einzuschalten
speech-still-blocked = Tippe einmal auf den Bildschirm oder drücke eine Taste der Tastatur, um die Stimme einzuschalten
gamepad-connected = Gamepad verbunden
gamepad-gone = Gamepad getrennt
bad-link = Im Link darf { $name } nicht „{ $value }“ sein, daher bleibt es wie bisher
save-failed = Dieses Gerät speichert nicht. Du kannst weiterspielen, aber es merkt sich nichts.
not-stored = Dieses Gerät ist voll oder speichert nicht.
file-not-kept = Die Datei ließ sich nicht speichern. Sie ist weg, sobald du das Spiel verlässt
file-not-forgotten = Die Datei ließ sich nicht entfernen. Beim nächsten Mal ist sie wieder da
restored = Die gespeicherten Daten waren beschädigt, daher gilt die letzte intakte Kopie
set-aside = Die gespeicherten Daten waren nicht lesbar und wurden beiseitegelegt
file-unreadable = Die Datei ließ sich nicht lesen
broken-screen = Das Spiel konnte die nächste Seite nicht anzeigen

## Questions

careful = Bist du sicher?
slip-pointer = Das war vielleicht ein Versehen. Um fortzufahren, warte kurz und drücke den Knopf an einer anderen Stelle.
slip-undo = Nichts wurde rückgängig gemacht. Beweg dich dafür zuerst, oder nimm das Pausenmenü.
door-switch = Dort kannst du mit deinem Schalter nicht scannen. Für den Rückweg brauchst du vielleicht Hilfe.
door-gamepad = Dort funktioniert das Gamepad nicht.
door-dwell = Dort kannst du nicht durch Verweilen wählen. Für den Rückweg brauchst du vielleicht Hilfe.
trial = Änderung behalten?
trial-prompt = Wähle Behalten, sonst wird sie rückgängig gemacht.
keep = Behalten
trial-wait = Oder warte, dann wird alles wie vorher.
trial-kept = Übernommen
trial-undone = Die Änderung wurde rückgängig gemacht
reset = Fortschritt löschen
reset-question = Das löscht deinen ganzen Fortschritt in diesem Spiel und lässt sich nicht rückgängig machen.

## Hints and Help

mode-direct = Ohne Schalter
mode-one-switch = Ein Schalter
mode-two-switch = Zwei Schalter
mode-step-and-wait = Drücken und warten
mode-inverse = Halten zum Scannen
hint-spoken = { $control }: { $does }
scan-backwards = Rückwärts scannen
leave-game = Spiel verlassen
in-actions = Im Menü Aktionen
help-unused = Hier ohne Funktion
help-rest = Alles andere
help-button = Knopf antippen
help-on-pad = { $key } auf dem Bildschirm
help-last = Am Ende der Liste
controls-switches = Schalter-Hilfe
controls-touch = Touch-Hilfe
controls-keyboard = Tastatur-Hilfe
controls-gamepad = Gamepad-Hilfe
control-ctrl = Steuerung+{ $key }
control-alt = Alt+{ $key }
control-shift = Umschalt+{ $key }
control-hold = { $key } halten
control-arrows = Pfeile
control-d-pad = Steuerkreuz
control-cross = Bildschirmpfeile
control-click = Klicken
control-tap = Tippen
control-long-tap = Halten
control-either-side = Links oder rechts drücken
control-pull = Ziehen und loslassen
control-drag = Ziehen
control-drag-gauge = Regler ziehen
control-ContextMenu = Menütaste
control-left = { $key } links
control-right = { $key } rechts
control-numpad = Ziffernblock { $key }
control-Add = Plus
control-Subtract = Minus
control-Multiply = Stern
control-Divide = Schrägstrich
control-Decimal = Komma
control-Equal = Gleich
control-Period = Punkt
control-Backquote = Gravis
control-Bracket = Klammer
control-Control = Steuerung
control-Meta = Windows- oder Befehlstaste
control-wait = Warten
control-let-go = Loslassen
control-mouse = Maustaste { $number }
control-Mouse0 = Klick
control-Mouse1 = Mittelklick
control-Mouse2 = Rechtsklick
control-Touch = Berührung
control-ArrowUp = Pfeil hoch
control-ArrowRight = Pfeil rechts
control-ArrowDown = Pfeil runter
control-ArrowLeft = Pfeil links
control-Enter = Eingabe
control-Space = Leertaste
control-Escape = Escape
control-Backspace = Rücktaste
control-Tab = Tabulator
control-Shift = Umschalt
control-Alt = Alt
control-Delete = Entfernen
control-Insert = Einfügen
control-Home = Position 1
control-End = Ende
control-PageUp = Bild auf
control-PageDown = Bild ab
control-CapsLock = Feststelltaste
control-Comma = Komma
control-Minus = Minus
control-Slash = Schrägstrich
control-Backslash = Rückstrich
control-Semicolon = Semikolon
control-Quote = Apostroph
control-full-stop = Punkt
control-question-mark = Fragezeichen
control-button = Gamepad-Taste { $number }
control-axis-less = Stick { $number } in eine Richtung
control-axis-more = Stick { $number } in Gegenrichtung
control-Axis0-less = Stick links
control-Axis0-more = Stick rechts
control-Axis1-less = Stick hoch
control-Axis1-more = Stick runter
control-Axis2-less = Rechter Stick links
control-Axis2-more = Rechter Stick rechts
control-Axis3-less = Rechter Stick hoch
control-Axis3-more = Rechter Stick runter
control-Button0 = A
control-Button1 = B
control-Button2 = X
control-Button3 = Y
control-Button4 = Linke Schultertaste
control-Button5 = Rechte Schultertaste
control-Button6 = Linker Trigger
control-Button7 = Rechter Trigger
control-Button9 = Start
control-Button10 = Linke Sticktaste
control-Button11 = Rechte Sticktaste
control-Button12 = Hoch
control-Button13 = Runter
control-Button14 = Links
control-Button15 = Rechts

## Choosing keys

keys = Tastenbelegung
keys-reset = Standardtasten
keys-were-reset = Die Standardtasten gelten wieder
keys-reset-question = Deine eigene Tastenbelegung verwerfen?
listen = Drücke eine Taste
listen-prompt = Sie wird mit „{ $target }“ belegt. Warte, um abzubrechen.
listen-cancelled = Nichts wurde geändert
bound = { $control } ist jetzt { $target }
bound-taken = Die Taste ist nicht mehr { $target }
bound-exchanged = { $target } liegt jetzt auf { $control }
refused-browser = Browser brauchen { $control } selbst
refused-fixed = { $control } lässt sich nicht ändern
refused-needed = { $control } wird für { $target } gebraucht
target-select = Wählen-Schalter
target-step = Weiter-Schalter
target-up = Hoch
target-right = Rechts
target-down = Runter
target-left = Links
target-a = Wählen (A)
target-b = Zurück (B)
target-start = Pause (Start)

## Settings

text-to-speech = Sprachausgabe
voice = Stimme
voice-default = Standard
voice-none = Keine
voice-sample = So klinge ich.
voice-online = { $name }, online
voice-all-online = Dieses Gerät hat keine eigene Stimme. Für eine Online-Stimme wähle Stimme in den Optionen.
voice-failed = Die Stimme { $name } funktioniert nicht, daher spricht eine andere.
voice-all-failed = Auf diesem Gerät funktioniert keine Stimme.
voices = Alle Stimmen
voices-online = Eine Online-Stimme sendet alles, was sie sagt, an ihren Hersteller.
voice-only = Es gibt keine andere Stimme
languages = Sprache
languages-text = Die Übersetzungen stammen von einem Sprachmodell. Kein Muttersprachler hat sie geprüft.
languages-no-voice = Keine Stimme
languages-voiceless = Dieses Gerät hat keine Stimme für diese Sprache. In seinen Spracheinstellungen kannst du eine hinzufügen.
languages-loading = Einen Moment
languages-failed = Die Sprache ließ sich nicht laden. Prüfe deine Verbindung.
more = Mehr
more-speeds = Weitere Zeiten
section-controls = Steuerung
section-scanning = Scannen
section-presses = Schalterzeiten
section-appearance = Anzeige
section-voice = Sprechen
section-sound = Ton
high-contrast = Dieses Gerät ist auf hohen Kontrast gestellt. Die Farbe erscheint erst, wenn das aus ist.
setting-scheme = Auto-Scannen
setting-scheme-direct = Ohne Schalter
setting-scheme-one-switch = Ein, mit einem Schalter
setting-scheme-two-switch = Aus, mit zwei Schaltern
setting-scheme-step-and-wait = Drücken und warten
setting-scheme-inverse = Halten zum Scannen
setting-scheme-step-and-wait-means = Drücken bewegt die Markierung, Warten wählt aus.
setting-scheme-inverse-means = Halten bewegt die Markierung, Loslassen wählt aus.
setting-scheme-direct-means = Spiele mit Tasten, Gamepad, Touch oder Zeiger.
setting-scheme-one-switch-means = Die Markierung wandert von selbst.
setting-scheme-two-switch-means = Ein Schalter bewegt die Markierung, der andere wählt aus.
setting-scan = Scantempo
setting-sound = Geräusche
setting-muted = Stumm
setting-speech = Wer spricht
setting-speech-voice = Das Spiel
setting-speech-reader = Ein Screenreader
setting-speech-off = Niemand
setting-speech-auto-means = Das Spiel spricht, wenn du Schalter benutzt.
setting-speech-voice-means = Sprachausgabe ein. Das Spiel spricht.
setting-speech-reader-means = Sprachausgabe aus. Nur ein Screenreader spricht.
setting-speech-off-means = Nichts wird gesprochen.
setting-rate = Sprechtempo
setting-pitch = Stimmhöhe
setting-volume = Lautstärke Stimme
setting-effects-volume = Lautstärke Geräusche
setting-mono = Mono-Ton
setting-sound-captions = Geräusche als Text
setting-first-delay = Mehr Zeit am Anfang
setting-wait-for-speech = Ausreden lassen
setting-blank-step = Leerschritt
setting-rest-after = Ruhemodus
setting-pause-every-cycle = Pause überall anbieten
setting-act-on-press = Sofort auslösen
setting-lockout = Wiederholung ignorieren
setting-min-press = Kürzester Druck
setting-late-press = Späten Druck zulassen
setting-pause-hold = Halten für Pause
setting-reverse-hold = Halten für rückwärts
setting-preset = Haupttasten
setting-preset-arrows = Pfeile, Z und X
setting-preset-wasd = W A S D, Eingabe und Escape
setting-preset-ijkl = I J K L, Z und X
setting-swap-ab = Wählen und Zurück tauschen
setting-dead-zone = Totzone des Sticks
setting-show-pad = Bildschirmtasten
setting-show-pad-auto = Auf Touchscreens
setting-show-pad-always = Immer
setting-show-pad-never = Nie
setting-touch-layout = Anordnung
setting-touch-layout-auto = Je nach Spiel
setting-touch-layout-one-thumb = Ein Daumen
setting-touch-layout-handheld = Zwei Hände
setting-mirror-pad = Seiten tauschen
setting-vibration = Vibration
setting-dwell = Verweilen wählt aus
setting-double-press = Zeit für Doppeldruck
setting-double-tap = Zweites Tippen ignorieren
setting-look-hold = Halten zum Ansehen
setting-size = Größe
setting-font = Schrift
setting-font-plain = Schlicht, mit Abstand
setting-highlight = Farbe der Markierung
setting-highlight-style = Art der Markierung
setting-text-colour = Textfarbe
setting-background = Hintergrund
setting-motion = Bewegung
value-auto = Automatisch
value-system = Wie im System
value-full-cell = Gefüllt
value-default = Standard
value-large = Groß
value-larger = Größer
value-largest = Am größten
value-outline = Rahmen
value-reduced = Reduziert
value-full = Voll
value-yellow = Gelb
value-blue = Blau
value-green = Grün
value-purple = Lila
value-red = Rot
value-white = Weiß
value-gold = Gold
value-black = Schwarz
value-ocean = Ozean
value-forest = Wald
value-sunset = Abendrot
value-midnight = Mitternacht
value-rose = Rosa
value-sky = Himmel
value-cream = Creme
value-mint = Minze
value-lavender = Lavendel
value-peach = Pfirsich

## What each setting does, and whom it helps: one plain sentence of under 90 characters

text-to-speech-about = Das Spiel liest alles vor, für alle, die es nicht lesen oder sehen können.
voice-about = Wechselt die Stimme, damit du die findest, die am besten zu verstehen ist.
voices-about = Zeigt jede Stimme auf diesem Gerät, falls keine der üblichen passt.
languages-about = Die Sprache für alles, was gezeigt und gesprochen wird, in jedem Spiel.
more-about = Größe, Farben, Steuerung, Schalterzeiten, Sprechen, Ton und Sicherung.
reset-about = Löscht den Fortschritt in diesem Spiel, für alle, die neu anfangen möchten.
keys-about = Legt fest, welche Taste oder welcher Schalter was tut, je nach Erreichbarkeit.
timing-about = Misst ein paar Reaktionen und schlägt ein Scantempo vor, falls du unsicher bist.
backup-about = Sichert Optionen und Fortschritt in einer Datei, zum Aufheben oder für ein neues Gerät.
carers-about = Richtet Spieler ein, verbirgt Spiele und sperrt Optionen, für Lehrkräfte und Eltern.
section-controls-about = Tasten, Gamepad, Touch und Augensteuerung, wenn das Übliche nicht gut passt.
section-scanning-about = Wie die Markierung von Eintrag zu Eintrag wandert, für alle mit Schaltern.
section-presses-about = Welcher Druck zählt, für alle, die doppelt, spät oder lange drücken.
section-appearance-about = Größe, Schrift, Farben und Bewegung, wenn der Bildschirm schwer zu erkennen ist.
section-voice-about = Wer spricht, wie schnell und wie laut, für alle, die nach Gehör spielen.
section-sound-about = Lautstärke, Mono und Untertitel, für alle, die wenig hören oder Lärm nicht mögen.
setting-scheme-about = Eine Markierung wandert durch die Einträge, für alle mit einem oder zwei Schaltern.
setting-scan-about = Wie lange die Markierung auf jedem Eintrag bleibt; länger hilft bei langsamem Drücken.
setting-sound-about = Kurze Geräusche begleiten jeden Schritt, für alle, die nach Gehör spielen.
setting-speech-about = Ob das Spiel selbst spricht oder das dem Screenreader blinder Spieler überlässt.
setting-rate-about = Wie schnell die Stimme spricht; langsamer lässt mehr Zeit zum Verstehen.
setting-pitch-about = Wie hoch die Stimme ist; tiefer kann helfen, wenn man hohe Töne schlecht hört.
setting-volume-about = Wie laut die Stimme ist, für alle, die bei lautem Sprechen erschrecken.
setting-effects-volume-about = Wie laut die Geräusche sind; leiser macht die Stimme besser hörbar.
setting-mono-about = Beide Ohren bekommen denselben Ton, für alle, die nur auf einer Seite hören.
setting-sound-captions-about = Wichtige Geräusche erscheinen als Text, für alle, die sie nicht hören können.
setting-first-delay-about = Bleibt länger auf dem ersten Eintrag, für alle, die erst einen Moment brauchen.
setting-wait-for-speech-about = Die Markierung wartet, bis jeder Name gesagt ist, für alle, die nach Gehör spielen.
setting-blank-step-about = Bevor eine Liste neu beginnt, kommt eine Lücke, damit spätes Drücken nicht schadet.
setting-rest-after-about = Hält die Markierung an, wenn niemand drückt, für alle, die ermüden oder wegsehen.
setting-pause-every-cycle-about = Bietet Pause auch in jeder Zeile an, für alle, die oft eine brauchen.
setting-act-on-press-about = Ein Schalter wirkt schon beim Drücken, für alle, die nur langsam loslassen.
setting-lockout-about = Ignoriert nach jedem Druck kurz alle weiteren, für alle, deren Hand zittert.
setting-min-press-about = Ignoriert jeden kürzeren Druck, für alle, die versehentlich an den Schalter stoßen.
setting-late-press-about = Ein knapp verspäteter Druck zählt noch für den Eintrag davor, bei langsamer Reaktion.
setting-pause-hold-about = Wie lange man den Schalter für Pause hält; länger hilft bei langsamem Loslassen.
setting-reverse-hold-about = Wie lange man den Weiter-Schalter hält, bis es rückwärts geht, wenn man zu weit ist.
setting-preset-about = Welche Tasten bewegen und wählen, passend zur Hand, mit der gespielt wird.
setting-swap-ab-about = Wählen und Zurück tauschen die Plätze, falls die andere Taste besser erreichbar ist.
setting-dead-zone-about = Wie weit ein Stick bewegt werden muss, bis es zählt; mehr hilft bei zitternder Hand.
setting-show-pad-about = Wann Pfeile und Tasten auf dem Bildschirm erscheinen, für alle ohne Tastatur.
setting-touch-layout-about = Wo die Bildschirmtasten liegen, zum Spielen mit einem Daumen oder zwei Händen.
setting-mirror-pad-about = Die Bildschirmtasten tauschen die Seiten, für alle, die mit links spielen.
setting-vibration-about = Spiele dürfen das Gerät vibrieren lassen, für alle, die jeden Zug gern spüren.
setting-dwell-about = Wählt aus, worauf der Zeiger ruht, für alle, die mit Augen oder Kopf steuern.
setting-double-press-about = Wie schnell zweimal Drücken als Doppeldruck gilt; länger hilft einer langsamen Hand.
setting-double-tap-about = Ignoriert ein zweites Tippen an derselben Stelle, für alle, deren Finger zittert.
setting-look-hold-about = Wie lange man drückt, um etwas anzusehen; länger hilft bei langsamem Loslassen.
setting-size-about = Vergrößert alle Texte und Knöpfe, für alle, die schlecht sehen oder schwer treffen.
setting-font-about = Schlichte Schrift mit viel Abstand kann beim Lesenlernen oder bei Legasthenie helfen.
setting-highlight-about = Die Farbe für den aktuellen Eintrag; nimm die, die am besten zu sehen ist.
setting-highlight-style-about = Füllt den aktuellen Eintrag oder umrahmt ihn nur; gefüllt hilft bei Sehschwäche.
setting-text-colour-about = Die Farbe der Schrift, für alle, die manche Farben leichter lesen.
setting-background-about = Die Farbe hinter allem, für alle, die grelles Licht oder Dunkelheit stört.
setting-motion-about = Weniger Animationen, für alle, denen schwindlig wird oder die leicht abgelenkt sind.
setting-aiming-about = Ziele per Liste, während das Spiel wartet, oder stoppe eine Zielmarke im rechten Moment.
setting-aim-speed-about = Wie schnell die Zielmarke wandert; langsamer hilft allen, die spät drücken.
setting-charging-about = Wähle die Kraft per Liste oder durch Halten, wenn du rechtzeitig loslassen kannst.
setting-steering-about = Wähle eine Spur, während das Spiel wartet, oder lenke beim Fahren, wenn du flink bist.
setting-driving-speed-about = Wie schnell das Auto fährt; langsamer lässt mehr Zeit zum Lenken.

## Sounds, for a player who reads them

caption = { $before } [{ $sound }]
caption-refuse = Das geht nicht
caption-short = Der Druck zählte nicht
caption-target = Im Ziel
caption-bump = Stoß
caption-undo = Zurückgenommen
caption-score = Fröhlicher Klang
caption-warn = Warnglocke
caption-win = Siegesmelodie
caption-lose = Traurige Melodie

## A new player

first-run = Wie spielst du?
first-run-text = Wähle eine Antwort, oder drücke deinen Schalter.
first-run-direct = Tasten, Touch, Maus oder Gamepad
first-run-voiced = Tasten oder Touch, mit Stimme
first-run-one-switch = Ein Schalter
first-run-two-switch = Zwei Schalter
first-run-scanning = Wie spielst du? Drücke, wenn du die passende Antwort hörst.
first-run-second = Das ist ein zweiter Schalter.
switch-question = Ist das dein Schalter?
switch-question-text = Du benutzt immer wieder { $control }. Drücke jetzt noch einmal für Ja. Alles andere schließt diese Frage.
switch-question-pointer = Wenn du nicht zeigen kannst, drücke noch einmal für Ja. Dann kommen die Einträge der Reihe nach zu dir. Sonst wähle Nein.
switch-question-yes = Ja
switch-question-no = Nein
stuck = { $control } klemmt wohl und wird bis zum Loslassen ignoriert
stuck-pointer = Etwas liegt auf dem Bildschirm oder der Maus und wird ignoriert, bis es weg ist
timing = Mein Tempo finden
timing-prompt = Warte auf den Ton, dann drücke deinen Schalter.
timing-now = Jetzt!
timing-good = Gut. Noch einmal.
timing-early = Warte auf den Ton.
timing-result = Dein Tempo
timing-use = { $speed } nehmen

## Text entry. Each grid is its keys in order, with no spaces, and no key twice. In a grid, _ is
## Space, < is Delete, > is Done, # flips between letters and digits, and ~ is the accent key.

typing-letters = ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜß_#<>
typing-columns = 6
typing-by-frequency = ENIS>RATD<HU_LCGMOBWFKZPVÜÄßJÖYXQ#
typing-digits = 1234567890-'._~#<>
typing-accents = aäáàâãå cçčć eéèêë gğ iíìîï nñ oöóòôõø sßşš uüúùû zž
typing-accent = Akzent
typing-no-accent = Dieser Buchstabe hat keine andere Form
typing-dash = Strich
typing-quote = Apostroph
typing-dot = Punkt
typing-space = Leer
typing-delete = Löschen
typing-done = Fertig
typing-to-digits = 123
typing-to-letters = ABC
typing-full = Mehr passt nicht hinein
typing-empty = Nichts eingegeben

## Backups and carers

backup = Sicherung
backup-save = In Datei sichern
backup-load = Aus Datei laden
backup-saved = Die Sicherung landet gleich in deinen Downloads
backup-saved-part = Die Sicherung landet gleich in deinen Downloads, aber einige importierte Dateien fehlen darin
backup-not-made = Keine Sicherung erstellt: Der Fortschritt überschreitet die Grenze von 32 Megabyte
backup-owner = Das ist die Sicherung von { $name }, Stand { $date }.
backup-nameless = In dieser Sicherung steht nicht, wem sie gehört.
backup-replaces = Sie ersetzt die Optionen von { $name } und den Fortschritt in den enthaltenen Spielen.
backup-by-switch = Mit einem Schalter bleiben die Optionen erhalten.
backup-replace = { $name } ersetzen
backup-add = Als neuen Spieler anlegen
backup-loaded = Die Sicherung ist für { $name } geladen. Um das rückgängig zu machen, öffne Sicherung erneut.
backup-loaded-same = Die Sicherung ist für { $name } geladen. Sie hat nichts ersetzt.
backup-loaded-part = Fortschritt, den eine neuere Version hier gespeichert hat, bleibt unverändert.
backup-added = { $name } wurde aus der Sicherung angelegt
backup-not-loaded = Die Sicherung wurde nicht geladen, und nichts wurde geändert.
backup-undo = Letztes Laden rückgängig
backup-undo-question = Das holt zurück, was die letzte Sicherung ersetzt hat. Du kannst das Laden danach wiederholen.
backup-undone = Alles, was die Sicherung ersetzt hat, ist wieder da
backup-redo = Letztes Laden wiederholen
backup-redo-question = Das holt zurück, was du hattest, bevor du das Laden rückgängig gemacht hast. Auch das kannst du rückgängig machen.
backup-redone = Die Sicherung ist wieder geladen
backup-not-undone = Nichts wurde geändert.
backup-other = Nichts wurde geändert: Die Datei ist keine Curbcut-Sicherung. Deren Name beginnt mit „curbcut-backup“.
backup-newer = Nichts wurde geändert: Die Datei stammt aus einer neueren Version. Aktualisiere das Spiel und versuche es erneut.
backup-damaged = Nichts wurde geändert: Die Datei ist beschädigt oder nur zum Teil kopiert. Versuche eine andere Kopie.
backup-too-large = Nichts wurde geändert: Die Datei ist zu groß für eine Sicherung. Die Grenze liegt bei 32 Megabyte, mit importierten Dateien bei 256 Megabyte.
players = Spieler
player-unnamed = Spieler { $number }
player-name = Name
player-add = Neuer Spieler
player-rename = Namen ändern
player-remove = Spieler löschen
player-remove-question = Das löscht Optionen und Fortschritt von { $name } und lässt sich nicht rückgängig machen.
player-taken = Der Name { $name } ist schon vergeben
player-added = { $name } wurde angelegt
player-removed = { $name } wurde gelöscht
player-not-added = Der Spieler wurde nicht angelegt.
player-not-renamed = Der Name wurde nicht geändert.
player-not-removed = Der Spieler wurde nicht gelöscht.
player = Spieler
player-play = Als { $name } spielen
player-picture = Bild ändern
player-not-set-up = Nicht eingerichtet
player-locked = gesperrt
player-unlocked = nicht gesperrt
player-star = Stern
player-moon = Mond
player-heart = Herz
player-sun = Sonne
player-leaf = Blatt
player-drop = Tropfen
player-cat = Katze
player-fish = Fisch
player-car = Auto
player-boat = Boot
player-flower = Blume
player-rocket = Rakete
player-apple = Apfel
player-tree = Baum
player-music = Musik
player-crown = Krone
player-flag = Fahne
player-house = Haus
carers = Für Betreuer
carers-text = Wähle einen Spieler zum Einrichten, oder lege einen neuen an.
carers-only = Das ist für Betreuer. Mit einem Schalter geht es nicht.
carers-busy = Diese Seite ist für Betreuer. Warte kurz und drücke noch einmal, um zurückzugehen.
carers-closed = Die Seite für Betreuer ist wieder zu
carers-not-changed = Nichts wurde geändert.
carers-unlock = Gib das Kennwort ein
carers-wrong = Das ist nicht das Kennwort. Falls du es vergessen hast, sieh in die Anleitung für Betreuer.
carers-letters =
    { $count ->
        [one] Ein Buchstabe
       *[other] { $count } Buchstaben
    }
carers-choose-word = Wähle ein Kennwort, das nur Betreuer kennen
carers-word-again = Gib das Kennwort noch einmal ein
carers-words-differ = Die beiden waren nicht gleich. Fang noch einmal an.
carers-language = Sprache dieser Seiten
carers-change-word = Kennwort ändern
carers-word-changed = Das Kennwort wurde geändert
carers-word = betreuer
carers-forgot = wort vergessen
carers-prove = Für Betreuer: Gib „{ $word }“ ein
carers-proof = offen
handover = Wer spielt jetzt?
shown = Zeigen oder verbergen
shown-mute = Der Stumm-Knopf
shown-text = Für { $name } gibt es nur, was eingeschaltet ist.
shown-hidden = Dieses Spiel ist verborgen. Wähle ein anderes.
lock = Sperre
lock-text = Mit der Sperre kann { $name } keine Optionen ändern, nicht den Spieler wechseln und keine verborgenen Spiele öffnen.
lock-reason = Frag deinen Betreuer

## The guided set-up

way-direct = Touch, Maus oder Tasten
way-direct-text = Für alle, die auf etwas tippen oder zeigen können oder ein Gamepad benutzen.
way-one-switch = Ein Schalter
way-one-switch-text = Die Einträge leuchten der Reihe nach auf, und ein Druck wählt einen aus.
way-two-switch = Zwei Schalter
way-two-switch-text = Ein Schalter geht zum nächsten Eintrag, der andere wählt ihn aus.
way-step-and-wait = Drücken, dann warten
way-step-and-wait-text = Ein Schalter geht zum nächsten Eintrag, und Warten wählt ihn aus.
way-inverse = Halten, dann loslassen
way-inverse-text = Die Einträge leuchten auf, solange ein Schalter gehalten wird. Loslassen wählt einen aus.
set-up = Einrichten
set-up-next = Weiter
set-up-skip = Überspringen
set-up-way = Wie spielt { $name }?
set-up-way-text = Wähle eine Steuerung, dann kann { $name } sie ausprobieren.
set-up-switch = { $name }, drücke deinen Schalter
set-up-step-switch = { $name }, drücke den Schalter zum Weitergehen
set-up-select-switch = { $name }, drücke den Schalter zum Wählen
set-up-switch-text = Schließe ihn vorher an oder kopple ihn. Ist { $name } nicht da, wähle Überspringen.
set-up-touch = Bildschirm als Schalter
set-up-same-switch = Das ist der Schalter zum Weitergehen. Drücke den anderen.
set-up-practice = { $name }, wähle ein Bild
set-up-practice-text = Probiere den Schalter aus.
set-up-picked = { $picture }! Der Schalter funktioniert.
set-up-speed = Der Schalter wirkt als { $select }. Jeder Eintrag bleibt { $speed } lang.
set-up-switches = { $step } geht weiter, und { $select } wählt aus.
set-up-slower = Langsamer
set-up-faster = Schneller
set-up-voice = Eine Stimme für { $name }
set-up-voice-text = Wähle eine, um sie zu hören.
set-up-voice-on = Vorlesen
set-up-voice-off = Keine Stimme
set-up-sample = Hallo, { $name }. So werden deine Spiele klingen.
set-up-size = Eine Größe für { $name }
set-up-size-text = Wähle eine, um sie zu sehen.
set-up-lock = Die Sperre für { $name } einschalten?
set-up-locked = Sperren
set-up-unlocked = Nicht sperren
set-up-done = { $name } kann jetzt spielen
set-up-done-locked = { $name } kann jetzt spielen, mit Sperre

## Maps: the commands

map = Karte
map-group-go = Gehen
map-group-look = Schauen
map-group-time = Zeit
map-menu = Mehr
map-back = Zurück
map-pan = Karte verschieben
map-tile-menu = Feldmenü
map-explore = Erkunden
map-stepping = Bewegen
map-step-up = Norden
map-step-right = Osten
map-step-down = Süden
map-step-left = Westen
map-leap-up = Zehn nach Norden
map-leap-right = Zehn nach Osten
map-leap-down = Zehn nach Süden
map-leap-left = Zehn nach Westen
map-look = Umsehen
map-count-around = Ringsum zählen
map-side = Blick zur Seite
map-side-up = Nordseite
map-side-right = Ostseite
map-side-down = Südseite
map-side-left = Westseite
map-along-up = Blick nach Norden
map-along-right = Blick nach Osten
map-along-down = Blick nach Süden
map-along-left = Blick nach Westen
map-count-up = Im Norden zählen
map-count-right = Im Osten zählen
map-count-down = Im Süden zählen
map-count-left = Im Westen zählen
map-locate = { $landmark } orten
map-go-to-landmark = { $landmark } aufsuchen
map-next-region = Nächste Insel
map-previous-region = Vorige Insel
map-find = Suchen
map-next-match = Nächster Treffer
map-previous-match = Voriger Treffer
map-go-to = Springen
map-part-north = Norden
map-part-east = Osten
map-part-south = Süden
map-part-west = Westen
map-part-north-west = Nordwesten
map-part-north-east = Nordosten
map-part-south-west = Südwesten
map-part-south-east = Südosten
map-bookmarks = Merkpunkte
map-bookmark = Merkpunkt { $number }
map-set-bookmark = Merkpunkt setzen
map-set-number = Merkpunkt { $number } setzen
map-name-bookmark = Merkpunkt benennen
map-resources = Vorräte
map-amount = Menge ansagen
map-nearest = { $kind } in der Nähe suchen
chop = Fällen
map-build = Bauen
map-place = Setzen
map-next-site = Nächster Platz
map-previous-site = Voriger Platz
map-best-site = Bester Platz
map-done = Fertig
map-wait = Warten
map-stop = Warten beenden
map-faster = Zeit schneller
map-slower = Zeit langsamer

## Maps: the answers

map-spot = { $x }, { $y }
map-edge = Rand
map-edges =
    { $count ->
        [one] einmal Rand
       *[other] { $count }-mal Rand
    }
map-leg-up = { $count } nach Norden
map-leg-right = { $count } nach Osten
map-leg-down = { $count } nach Süden
map-leg-left = { $count } nach Westen
map-count =
    { $count ->
        [one] einmal { $kind }
       *[other] { $count }-mal { $kind }
    }
map-sighted = { $kind } { $count }
map-nothing-up = Nichts im Norden
map-nothing-right = Nichts im Osten
map-nothing-down = Nichts im Süden
map-nothing-left = Nichts im Westen
map-keep = Burg
map-at-landmark = { $landmark } ist hier
map-no-landmark = { $landmark } gibt es hier nicht
map-no-other-region = Es gibt keine andere Insel
map-elsewhere = Das ist { $name }. Um hinzukommen, wähle Nächste Insel.
map-exploring = Du erkundest
map-explored = Zurück im Spiel
map-none = Nichts
map-no-other-match = Kein weiterer Treffer
map-no-other-site = Kein anderer Platz auf dieser Insel
map-which-side = Welche Seite?
map-which-part = In welchen Teil?
map-which-resource = Welcher Vorrat?
map-which-bookmark = Welchen Merkpunkt benennen?
map-no-resource = Vorrat { $number } gibt es nicht
map-empty = Leer
map-bookmark-set = Merkpunkt { $number } gesetzt
map-bookmark-empty = Merkpunkt { $number } ist leer
map-no-bookmarks = Es gibt keinen Merkpunkt zum Benennen
map-name-for = Name für Merkpunkt { $number }
map-named = Merkpunkt { $number } heißt jetzt { $name }
map-nothing-to-chop = Hier gibt es nichts zu fällen
map-placing = { $name } setzen
map-fits = Passt hier
map-near = { $things } in der Nähe
map-placed = Setzen beendet
map-speed-stopped = Zeit angehalten
map-speed-slow = Langsames Tempo
map-speed-medium = Mittleres Tempo
map-speed-fast = Schnelles Tempo
map-waiting = Du wartest
map-waited = Zeit ist vergangen
map-nothing-to-wait-for = Nichts ist im Gange

## A tally

ignored-tally = Die Punkte werden gezählt
tally-row = { $label }: { $points }
tally-final = Endstand

## Aim, charge and steering

offer-aim = Wie möchtest du zielen?
offer-charge = Wie möchtest du die Kraft wählen?
offer-steering = Wie möchtest du lenken?
offer-speed = Wie schnell möchtest du fahren?
offer-slowest = Viel Zeit
offer-slow = Ohne Eile
offer-medium = Flott
offer-fast = Volles Tempo
offer-text = Du kannst das in den Optionen ändern.
offer-list = Das Spiel wartet
offer-moving = Braucht gutes Timing
brush = Malen
gauge-fire = Feuern
gauge-shoot = Schießen
gauge-then = Drücke { $verb }, wenn du bereit bist.
gauge-list = Liste
gauge-next = Nächste Marke
gauge-previous = Vorige Marke
aim = Zielen
aim-point = Drücke dorthin, wohin du zielen willst.
aim-pull = Zieh zurück und lass los, um zu schießen.
aim-others = Andere Winkel
aim-ahead = Geradeaus
aim-left = { $count } Grad links
aim-right = { $count } Grad rechts
aim-near = { $mark }, dann { $aside }
aim-next-left = Gleich: links
aim-next-right = Gleich: rechts
aim-sweep = Drücke, wenn die Zielmarke in deine Richtung zeigt.
aim-drive = Ein Schalter bewegt die Zielmarke, abwechselnd hin und her, und mit jedem Tippen weiter. Der andere wählt aus.
charge = Halten für Kraft
charge-drag = Drücke oder ziehe den Regler, um die Kraft zu wählen.
charge-less = Sanfter
charge-more = Stärker
charge-full = Voll
charge-others = Andere Kraft
charge-hold = Halte den Schalter für mehr Kraft, dann lass los.
steer = Lenken
steer-left = Halten für links
steer-right = Halten für rechts
steer-lane = Spur { $lane } von { $lanes }
steer-armed = Halte den Schalter zum Lenken. Jeder Druck wechselt die Seite. Dreimal Tippen hält das Auto an.
steer-both = Ein Schalter lenkt nach links, der andere nach rechts.

## Their settings

setting-aiming = Zielen
setting-aiming-moving = Bewegte Zielmarke
setting-aim-speed = Zieltempo
setting-charging = Kraft
setting-charging-moving = Halten und loslassen
setting-steering = Lenkung
setting-steering-moving = Beim Fahren lenken
setting-driving-speed = Fahrtempo
value-list = Aus Liste wählen
value-super-slow = Sehr langsam
value-slow = Langsam
value-medium = Mittel
value-fast = Schnell

## A game of another make, in a frame

guest-keep-playing = Weiterspielen
guest-no-picker = Dafür braucht es jemanden mit Maus oder Touchscreen, denn ein Schalter kann keine Datei wählen.
guest-way-out = Zum Verlassen hör auf zu drücken und warte.
guest-slow = { $title } lädt noch.
guest-stalled = { $title } braucht lange zum Laden.
guest-failed = { $title } ließ sich nicht laden.
guest-unreachable = { $title } wollte zu einer anderen Webseite, auf der dein Schalter nicht funktioniert, und wurde deshalb geschlossen.

## A web page that has its own buttons, or an old game that Curbcut has been added to

adopted-disabled = Jetzt nicht
retrofit-title = Spiel
retrofit-row = Zeile { $row }
retrofit-place = Zeile { $row }, Spalte { $column }
retrofit-right-click = Rechtsklick
retrofit-armed = { $action }: Wähle die Stelle
retrofit-disarm = { $action } abbrechen
retrofit-point = Zeigen
retrofit-closer = Genauer
retrofit-held = { $key } gehalten
retrofit-let-go = { $key } loslassen
retrofit-released = { $key } losgelassen
retrofit-ok = OK
retrofit-wait = Warten
retrofit-waits = Spiel wartet auf mich
retrofit-waits-about = Das Spiel steht zwischen den Zügen still, für alle, die Zeit brauchen.
retrofit-speed = Spieltempo
retrofit-speed-about = Verlangsamt das ganze Spiel, für alle, die nicht schnell reagieren können.
retrofit-restart-question = Das Spiel neu starten?

## A browser that may erase what is saved

install = Installieren schützt Spielstände
install-ask = Für Betreuer: Dieser Browser kann Spielstände löschen. Installiere die Webseite zuerst über das Menü Teilen.
install-why = Dieser Browser kann Spielstände und Optionen nach einer Woche ohne Besuch löschen. Eine installierte Kopie behält sie.
install-touch = Tippe auf „Teilen“, dann auf „Zum Home-Bildschirm“, und öffne sie von dort. Vor iOS 18.4 stelle außerdem in den Einstellungen des Geräts „Automatische Sperre“ auf „Nie“.
install-desktop = Wähle „Ablage“, dann „Zum Dock hinzufügen“, und öffne sie von dort.
install-move = Diese Kopie ist anfangs leer. Um einen Spieler mitzunehmen, erstelle hier eine Sicherung und lade sie dort.
keep-saves = Spielstände schützen

## A page whose game is not running. The site builder reads these.

page-load-loading = Lädt …
page-load-slow = { $title } lädt noch.
page-load-stalled = { $title } braucht zu lange zum Laden.
page-load-failed = { $title } ließ sich nicht laden. Prüfe deine Verbindung.
page-load-crashed = { $title } funktioniert nicht mehr.
page-load-press-for-hub = Drücke eine beliebige Taste, um zu den Spielen zurückzukehren.
page-load-press-to-retry = Drücke eine beliebige Taste, um es erneut zu versuchen.
page-load-read = Lieber lesen
page-load-hub = Zurück zu den Spielen
page-load-retry = Neuer Versuch
page-load-too-old = Dieser Browser ist zu alt für diese Spiele. Sie brauchen mindestens Safari 15.4 (iOS 15.4) oder Chrome 100.
page-load-no-webassembly = Diese Spiele brauchen WebAssembly, das in diesem Browser ausgeschaltet ist. Auf iPhone und iPad liegt das am Blockierungsmodus.

## Desktop programs

desktop-no-backup = In deinen Downloads liegt keine Sicherung. Lege eine dorthin, oder ziehe eine auf dieses Fenster.
desktop-not-written = Die Datei ließ sich nicht speichern
desktop-drop-file = Ziehe die Datei auf dieses Fenster
desktop-no-browser = Das lässt sich nur im Browser öffnen
