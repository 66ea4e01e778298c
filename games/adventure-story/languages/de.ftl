### German. It is model-translated, and no native speaker has reviewed it.
### The player and the reader are addressed as "du". The people in the story say "Sie" to each other.
### The address names a hand, "die Hand, die die Uhr aufzieht", so that it shows no gender.

title = Unzustellbar
summary = Eine Geschichte zum Spielen oder Lesen

## Speakers

speaker-ines = Ines
speaker-conductor = Schaffner
speaker-porter = Bahnwärter
speaker-tomas = Tomas
speaker-marit = Marit
quoted = „{ $text }“
line = { $speaker }: { $text }

## CHAPTER 1
## Ines wakes in a railway carriage at night. This chapter teaches the controls.

chapter-night-train-title = Der Nachtzug

## The story begins

beat-wake-1-narrator = Ich erwachte im Dunkeln, im letzten Zug des Jahres. Irgendwo neben meinem Ellbogen war eine Lampe fast erloschen.

## She turns up the lamp

beat-light-lamp-hint = Es ist sehr dunkel, und da ist eine Lampe.
beat-light-lamp-1-narrator = Ich drehte die Lampe auf. Der Brief lag auf dem Tisch, wo ich über ihm eingeschlafen war. Die Anschrift war so blass, dass man sie genau ansehen musste.

## She looks at the letter

beat-read-address-hint = Den Brief muss man ansehen, nicht nehmen.
beat-read-address-1-narrator = „An die Hand, die die Uhr aufzieht, Haltepunkt Varn.“ Kein Name. Vor einunddreißig Jahren aufgegeben, und seither von jedem Briefträger zurückgeschickt.
beat-read-address-2-narrator = Ich war die letzte Beamtin im Amt für unzustellbare Briefe. Am Freitag war es geschlossen worden, und alle Schubladen waren leer, bis auf eine.

## She takes the letter

beat-take-letter-hint = Der Brief sollte nicht im Zug liegen bleiben.
beat-take-letter-too-soon = Noch nicht. Ich wollte mir die Anschrift noch einmal ansehen.
beat-take-letter-1-narrator = Ich steckte ihn in meine Tasche. Ich lasse ungern etwas unerledigt. Hinter mir hustete jemand dienstlich.
keepsake-letter-name = Brief
keepsake-letter-look = An die Hand, die die Uhr aufzieht, Haltepunkt Varn.

## She talks to the conductor

beat-meet-conductor-hint = Jemand wartet darauf, bemerkt zu werden.
beat-meet-conductor-1-conductor = Haltepunkt Varn in fünf Minuten, wenn Sie sicher sind. Die Fahrkarte, bitte.
beat-meet-conductor-2-narrator = Sie war nicht im Mantel und nicht im Handschuh. Ich habe schon Anschriften in verbrannten Postsäcken gefunden, und mir fiel nicht ein, wo ich sie gelassen hatte. Ein Tipp wäre mir recht gewesen.

## The player asks for a hint

beat-remember-1-narrator = Denk nach, Ines. Was tut eine Beamtin mit jedem Stückchen Pappe? Sie merkt sich damit die Seite. Mein Buch lag auf dem Sitz.

## She opens the book

beat-find-ticket-hint = Eine Fahrkarte ist ein gutes Lesezeichen.
beat-find-ticket-1-narrator = Seite neunzig. Aus reiner Gewohnheit steckte ich die Fahrkarte gleich in meine Tasche, und der Schaffner sah ihr nach.
keepsake-ticket-name = Fahrkarte
keepsake-ticket-look = Nur Hinfahrt. Das hatte ich nicht zu Ende gedacht.

## She gives the conductor the ticket

beat-show-ticket-hint = Die Fahrkarte ist in der Tasche. Der Schaffner hätte sie gern.
beat-show-ticket-1-narrator = Ich holte sie wieder heraus, und er lochte sie.
beat-show-ticket-2-conductor = In Varn ist niemand mehr ausgestiegen, seit die Uhr steht. Um sechs Uhr früh kommen wir wieder durch. Am Ende des Gangs, gnädige Frau.

## She walks to the end of the aisle

beat-walk-aisle-hint = Bis zur Tür sind es ein paar Schritte.
beat-walk-aisle-1-narrator = Ich ging durch den Wagen, während die Bremsen griffen.

## She opens the door

beat-leave-train-hint = Der Zug wird nicht warten.
beat-leave-train-1-narrator = Ich öffnete die Tür, und die Kälte kam herein, um mich zu mustern.

## Chapter 1, things to use: Carriage

place-carriage-name = Wagen
place-carriage-description = Ein hölzerner Wagen, und vor dem Fenster zieht Schnee vorbei.

thing-lamp-verb = aufdrehen
thing-lamp-name = Lampe
thing-lamp-look = Eine blaue Flammenperle, so gut wie aus.
thing-lamp-later = Eisenbahnmessing, dünn poliert.
thing-lamp-idle = Sie gab schon alles, was sie hatte.

thing-letter-verb = nehmen
thing-letter-name = Brief
thing-letter-look = Weich an den Ecken, von einunddreißig Jahren Schublade.
thing-letter-not-yet = Auf dem Tisch lag etwas Helles. Ich brauchte mehr Licht.

thing-window-verb = abwischen
thing-window-name = Fenster
thing-window-look = Kiefern, Schnee und mein eigenes Gesicht, das Zweifel hatte.
thing-window-not-yet = Kiefern und Schnee zogen im Dunkeln vorbei.
thing-window-idle = Noch mehr Kiefern.

thing-conductor-verb = ansprechen
thing-conductor-name = Schaffner
thing-conductor-look = Er hatte die Ruhe eines Mannes, der nie zu früh kommt.
thing-conductor-later = Er tat, als wundere er sich nicht über mich.
thing-conductor-idle = Die Fahrkarte, bitte. Es eilt nicht. Nun ja, ein wenig.

thing-book-verb = öffnen
thing-book-name = Buch
thing-book-look = Reiseführer durch die Hochtäler. Varn bekam eine Zeile.
thing-book-not-yet = Mein Reiseführer, mit einem Lesezeichen darin. Noch brauchte ich ihn nicht.
thing-book-idle = „Haltepunkt Varn: keine Bewirtung.“

thing-aisle-verb = entlanggehen
thing-aisle-name = Gang
thing-aisle-look = Ein abgetretener Läufer, der zur Tür führte.
thing-aisle-not-yet = Es hatte noch keinen Sinn, an der Tür anzustehen.
thing-aisle-idle = Da stand ich und schwankte.

thing-door-verb = öffnen
thing-door-name = Wagentür
thing-door-look = Reif auf der Innenseite der Scheibe.
thing-door-not-yet = Der Zug fuhr noch, und niemand hatte meine Fahrkarte gelocht.

## Chapter 1, scenery

sight-seat-name = Sitz
sight-seat-look = Irgendwo hinter dem Abzweig hatte er meine Form angenommen.
sight-table-name = Tisch
sight-table-look = Voller Ringe, von vierzig Jahren Tee anderer Leute.
sight-rack-name = Gepäcknetz
sight-rack-look = Ein Koffer und ein Hut. Das Packen hatte nicht lange gedauert.
sight-poster-name = Plakat
sight-poster-look = „Besuchen Sie die Hochtäler.“ Warum, stand nicht dabei.
sight-far-window-name = Vorderes Fenster
sight-far-window-look = Dieselben Kiefern, einen Augenblick früher.

## CHAPTER 2
## The halt, at midnight, in snow. Ines must thaw the gate to the clock tower.

chapter-varn-halt-title = Haltepunkt Varn

## She is left on the platform

beat-arrive-1-narrator = Der Zug nahm seine Lichter mit, das Tal hinauf. Varn bestand aus einem Bahnsteig, einer Lampe und einem viel zu guten Uhrturm, stehen geblieben um zehn nach vier.

## She talks to the porter

beat-meet-porter-hint = Der Bahnwärter wird wissen, wer die Uhr aufzieht.
beat-meet-porter-1-porter = Guten Abend, mein Herr. Oder meine Dame. Oder ist es die Milch?
beat-meet-porter-2-ines = Es ist die Post. Wer zieht die Uhr auf?
beat-meet-porter-3-porter = Niemand. Da oben wohnt Tomas, hinterm Gartentor, aber der zieht sie nicht auf. Das Tor ist übrigens zugefroren. Ich würd Ihnen ja einen Kessel heiß machen, bloß trau ich mich ohne Brille an kein Streichholz.
beat-meet-porter-4-porter = Die Schulkinder haben sie sich geborgt. Für einen Herrn im Hof, haben sie gesagt.

## She may ask him about the clock

beat-ask-clock-topic = Die Uhr
beat-ask-clock-1-ines = Warum ist die Uhr stehen geblieben?
beat-ask-clock-2-porter = Das war Marits Uhr. Jeden Morgen hat sie sie aufgezogen, und auf der Treppe gesungen. Einen Winter lang war sie krank, und danach hat Tomas die Uhr ablaufen lassen. Bis zehn nach vier ist sie gekommen.

## She may ask him about Tomas

beat-ask-tomas-topic = Tomas
beat-ask-tomas-1-ines = Kommt Tomas nie herunter?
beat-ask-tomas-2-porter = Ich schick ihm die Einkäufe am Seil hoch. Er schickt den Korb runter, bis in die Ecken abgestaubt. Wir stehen uns recht nah.

## She searches the snowman

beat-take-spectacles-hint = Im Hof steht ein sehr stiller Herr.
beat-take-spectacles-1-narrator = Der einzige Herr im Hof war aus Schnee. Ich nahm ihm die Brille von der Möhre, und er trug es mit Fassung.
keepsake-spectacles-name = Brille
keepsake-spectacles-look = Dick wie Einmachgläser, und ebenso kalt.

## She gives the porter his spectacles

beat-return-spectacles-hint = Der Bahnwärter wäre froh über das, was in der Tasche ist.
beat-return-spectacles-1-narrator = Ich gab dem Bahnwärter seine Brille zurück.
beat-return-spectacles-2-porter = Oh! Da sind Sie ja. Und da ist der Berg. Hier, Fräulein, nehmen Sie die Streichhölzer. Ich möcht mir erst mal alles angucken.
keepsake-matches-name = Streichhölzer
keepsake-matches-look = Noch drei. Mir genügt eines.

## She uses the matches on the brazier

beat-light-brazier-hint = Der Feuerkorb ist gefüllt, ihm fehlt nur eine Flamme.
beat-light-brazier-1-narrator = Der Feuerkorb brannte mit dem ersten Streichholz. Drei Schritte im Umkreis wurde der Schnee golden.

## She takes the kettle

beat-take-kettle-hint = Heißes Wasser fängt mit einem Kessel an.
beat-take-kettle-1-narrator = Ich nahm den Kessel von der Bank. Er war leer, und der Wasserhahn der Station trug einen Eiszapfen, so lang wie mein Arm.
keepsake-kettle-name = Leerer Kessel
keepsake-kettle-look = Verbeult, verrußt und trocken.

## She uses the kettle on the snowdrift

beat-fill-kettle-hint = Der ganze Hof liegt voller Wasser, gewissermaßen.
beat-fill-kettle-1-narrator = An Wasser fehlte es nicht, wenn man es mit der Form nicht so genau nahm. Ich stopfte den Kessel an der Schneewehe voll.
keepsake-snow-kettle-name = Kessel voll Schnee
keepsake-snow-kettle-look = Voll bis zum Deckel. Ihm fehlte ein Feuer.

## She puts the kettle on the brazier

beat-boil-kettle-hint = Schnee und Feuer ergeben heißes Wasser.
beat-boil-kettle-too-soon = Der Feuerkorb war so kalt wie der Schnee. Er musste erst angezündet werden.
beat-boil-kettle-1-narrator = Ich setzte den Kessel auf die Kohlen. Wasser kocht nie, wenn man zusieht, heißt es. Wir sahen beide zu. Es kochte trotzdem.
keepsake-hot-kettle-name = Heißer Kessel
keepsake-hot-kettle-look = Er brodelte und murmelte vor sich hin.

## She pours the kettle over the gate

beat-thaw-gate-hint = Das Tor ist zugefroren, und der Kessel ist heiß.
beat-thaw-gate-1-narrator = Ich goss das Wasser über das Tor. Das Eis wurde klar, tickte zweimal und glitt in einem Stück vom Riegel.

## She opens the gate

beat-open-gate-hint = Jetzt lässt sich das Tor öffnen.
beat-open-gate-1-narrator = Hinter dem Tor lagen ein verschneiter Garten, eine Tür und vierundachtzig Stufen. Ich habe gezählt. Das ist so eine Gewohnheit.

## Chapter 2, things to use: Platform

place-platform-name = Bahnsteig
place-platform-description = Eine Lampe, eine Bank, und ein Bahnwärter neben einem kalten Feuerkorb.

thing-timetable-verb = lesen
thing-timetable-name = Fahrplan
thing-timetable-look = Zwei Züge am Tag, in einem Rahmen für vierzig.
thing-timetable-idle = Bergwärts, zehn vor Mitternacht. Talwärts, sechs Uhr früh. Das war alles.

thing-kettle-verb = nehmen
thing-kettle-name = Kessel
thing-kettle-look = Er saß auf der Bank wie ein Fahrgast.

thing-porter-verb = ansprechen
thing-porter-name = Bahnwärter
thing-porter-look = Ein großer, sanfter Mann, der eine Stelle neben mir anblinzelte.
thing-porter-later = Er sah sich immerzu Dinge an, nur zum Vergnügen.
thing-porter-idle = Ja, Fräulein?

thing-brazier-verb = befühlen
thing-brazier-name = Feuerkorb
thing-brazier-look = Mit Kohle und Spänen gefüllt, und nie angezündet.
thing-brazier-later = Die einzige warme Farbe weit und breit.
thing-brazier-idle = Es war ein guter Platz für ein Feuer.

thing-to-yard-verb = betreten
thing-to-yard-name = Hof
thing-to-yard-look = Ein Pfad führte hinüber zum Fuß des Turms.

## Chapter 2, things to use: Yard

place-yard-name = Hof
place-yard-description = Ein Schneemann, eine tiefe Schneewehe und ein eisernes Tor unter dem Uhrturm.

thing-to-platform-verb = betreten
thing-to-platform-name = Bahnsteig
thing-to-platform-look = Meine eigenen Fußspuren, die zur Lampe zurückführten.

thing-snowman-verb = absuchen
thing-snowman-name = Schneemann
thing-snowman-look = Ein gelehrter Schneemann. Auf seiner Möhre blitzte etwas.
thing-snowman-later = Ohne Brille sah er jünger aus.
thing-snowman-idle = Er hatte weiter nichts zu verzollen.

thing-drift-verb = aufwühlen
thing-drift-name = Schneewehe
thing-drift-look = Sauber, tief, und so viel man nur wollte.
thing-drift-idle = Wasser, in gewisser Weise. Es fehlte nur etwas, worin man es tragen konnte.

thing-gate-verb = öffnen
thing-gate-name = Gartentor
thing-gate-look = Der Riegel war ein einziger Eisklumpen.
thing-gate-later = Es tropfte und schämte sich ein wenig.
thing-gate-idle = Festgefroren. Man musste etwas Heißes darübergießen.

thing-tower-verb = hinaufrufen
thing-tower-name = Uhrturm
thing-tower-look = Die Zeiger standen auf zehn nach vier. Darunter war ein Fenster erleuchtet.
thing-tower-idle = Ich rief. Ein Vorhang bewegte sich und fiel zurück.

## Chapter 2, scenery

sight-lamp-room-name = Lampenkammer
sight-lamp-room-look = Verschlossen, und es roch nach Petroleum. Der Hahn davor war mitten im Tropfen gefroren.
sight-trunk-name = Reisetruhe
sight-trunk-look = „Wird abgeholt“ stand darauf. Wurde sie nicht.
sight-bench-name = Bank
sight-bench-look = Sie bot Platz für vier, oder für einen und den Schnee.
sight-name-board-name = Ortsschild
sight-name-board-look = Varn. Man hatte wohl pro Buchstabe bezahlt.
sight-lamp-post-name = Bahnsteiglampe
sight-lamp-post-look = Sie beleuchtete den Bahnsteig und überließ den Rest dem Mond.
sight-lantern-name = Laterne
sight-lantern-look = Sie zeigte den Pfad zwischen Bahnsteig und Hof.
sight-hare-name = Hase
sight-hare-look = Der Einzige, der zum Zug gekommen war.
sight-wall-name = Gartenmauer
sight-wall-look = Zu vereist zum Klettern, wenn man einen Brief zuzustellen hat.

## CHAPTER 3
## The top of the tower. Tomas will not take the letter, so Ines gets the clock going.

chapter-clock-room-title = Die Uhrenstube

## She reaches the top of the stairs

beat-climb-1-narrator = Oben war ein warmes, enges Zimmer, und darin ein alter Mann, der jede einzelne Stufe gehört hatte und nicht aufgestanden war.

## She offers Tomas the letter

beat-offer-letter-hint = In der Tasche ist ein Brief, und er hat einen weiten Weg hinter sich.
beat-offer-letter-1-narrator = Ich hielt ihm den Brief hin. Er sah lange auf die Schrift und schob die Hände unter die Knie.
beat-offer-letter-2-tomas = Der ist für die Hand, die die Uhr aufzieht. Niemand zieht die Uhr auf. Das habe ich schon den letzten neun Briefträgern gesagt.
beat-offer-letter-3-ines = Und wenn es jemand täte?
beat-offer-letter-4-tomas = Sie würde nicht gehen.
beat-offer-letter-5-narrator = Aber er blickte dabei zum Türbogen, und er verbot es mir nicht.

## She may ask him about Marit

beat-ask-marit-topic = Marit
beat-ask-marit-1-ines = Erzählen Sie mir von Marit.
beat-ask-marit-2-tomas = Sie hatte die Turmuhr, ich die Taschenuhren. Ich hätte die Geduld, sagte sie, und sie die Kraft in den Armen. Sie wusste immer, was ich als Nächstes tun würde. Es war sehr lästig.

## She may ask him about the time that the clock shows

beat-ask-time-topic = Zehn nach vier
beat-ask-time-1-ines = Warum zehn nach vier?
beat-ask-time-2-tomas = Die Leute glauben, da sei sie gestorben. Dabei ist da nur die Uhr abgelaufen, die sie ein letztes Mal aufgezogen hatte. Anderthalb Tage habe ich dagesessen und zugehört.

## She reads the card, which Marit wrote

beat-read-card-hint = Wer die Uhr versorgt hat, hat vielleicht eine Anleitung daneben hinterlassen.
beat-read-card-1-narrator = Am Uhrwerk hing ein Zettel, in derselben Schrift wie mein Brief. „Öl geben. Pendellinse einhängen. Vierzig Umdrehungen, und nicht zaghaft sein.“

## She searches the shelf

beat-take-oil-hint = Auf dem Zettel steht: Öl geben. Tomas hat sein Werkzeug in der Stube.
beat-take-oil-1-narrator = Im Regal in der Stube stand eine Ölkanne. Das Öl war frisch. Er hatte all die Jahre welches gekauft.
keepsake-oil-name = Ölkanne
keepsake-oil-look = Langnasig und halb voll.

## She oils the clock's wheels

beat-oil-wheels-hint = Die Räder sind trocken.
beat-oil-wheels-1-narrator = Ich gab jedem Rad einen Tropfen.
beat-oil-wheels-2-tomas = Die Zapfen, nicht die Zähne!
beat-oil-wheels-3-narrator = Von dort konnte er es unmöglich gesehen haben.

## She lifts the teapot

beat-take-bob-hint = Eine Pendellinse ist rund, flach und aus Messing. Der Untersetzer einer Teekanne auch.
beat-take-bob-1-narrator = Unter der Teekanne lag eine Messingscheibe mit einem Haken auf der Rückseite. Er hatte sie dorthin gelegt, wo er sie jeden Tag sehen musste.
keepsake-bob-name = Messingscheibe
keepsake-bob-look = Schwer, hinten ein Haken und vorn ein Teefleck.

## She hangs the disc on the pendulum

beat-hang-bob-hint = Das Pendel hat eine leere Öse.
beat-hang-bob-1-narrator = Ich hängte die Scheibe am Pendel ein. Es nahm das Gewicht an wie ein Pferd sein Geschirr.

## She talks to Tomas again

beat-ask-for-crank-hint = Nur die Kurbel fehlt noch, und nur einer kann sie haben.
beat-ask-for-crank-1-narrator = Blieb die Kurbel. Ich habe eine Nase dafür, wo Dinge sind, und ich ging hin und stellte mich vor ihn.
beat-ask-for-crank-2-tomas = Wenn Sie sie aufziehen, ist Marit nicht mehr die Letzte, die sie aufgezogen hat. Dann ist es nur noch eine Uhr.
beat-ask-for-crank-3-ines = Nur eine Uhr ist sie jetzt schon. Früher war sie die Zeit.
beat-ask-for-crank-4-narrator = Nach einer Weile griff er in seine Strickjacke. Die Kurbel war warm.
keepsake-crank-name = Kurbel
keepsake-crank-look = Der Griff hatte die Form einer kleineren Hand angenommen.

## She uses the crank on the drum

beat-wind-clock-hint = Die Trommel hat einen Vierkant.
beat-wind-clock-1-narrator = Vierzig Umdrehungen. Ich war nicht zaghaft. Das Pendel lehnte sich hinaus und kam zurück, und der ganze Turm begann leise zu zählen.

## She offers the letter again, and it is hers to read

beat-deliver-letter-hint = Jemand hat die Uhr aufgezogen. Der Brief kann zugestellt werden.
beat-deliver-letter-too-soon = Er schüttelte den Kopf. Die Uhr ging noch nicht.
beat-deliver-letter-1-narrator = Ich hielt ihm den Brief wieder hin. Sein Gesicht war nass, und um ein Haar hätte er gelächelt.
beat-deliver-letter-2-tomas = Lesen Sie den Umschlag, Frau Postmeisterin. Ich habe die Uhr nicht aufgezogen.
beat-deliver-letter-3-narrator = In sechsundzwanzig Jahren hatte ich nie einen Brief geöffnet, der an mich gerichtet war. Ich riss die Lasche ganz schief auf.
beat-deliver-letter-4-marit = Lieber fremder Mensch. Er wird die Uhr stehen bleiben lassen, und diesen Brief wird er von niemandem annehmen. Also wird der Brief im Kreis reisen, bis er an einen ebensolchen Dickkopf gerät.
beat-deliver-letter-5-marit = Wenn Sie dies lesen, hat er Ihnen die Kurbel gegeben. Danke. Nun schaffen Sie ihn die Treppe hinunter, und sorgen Sie dafür, dass er ein Ei isst. Da ist ein Sessel, wenn Sie mögen. Er war immer zum Sitzen gedacht.

## She looks at the empty chair

beat-look-at-chair-hint = Im Brief stand etwas von einem Sessel. Den sollte man sich ansehen.
beat-look-at-chair-1-narrator = Ich sah den Sessel an. Tomas stand auf, nahm den roten Schal von der Lehne und band ihn sich um.
beat-look-at-chair-2-tomas = Was schreibt sie?
beat-look-at-chair-3-ines = Sie schreibt: ein Ei.

## Chapter 3, things to use: Parlour

place-parlour-name = Stube
place-parlour-description = Ein Ofen, zwei Sessel, und in einem davon ein alter Mann.

thing-shelf-verb = absuchen
thing-shelf-name = Regal
thing-shelf-look = Kleine Werkzeuge, der Größe nach. Etwas hatte eine lange Blechnase.
thing-shelf-later = Kleine Werkzeuge, und ein sauberer Kreis, wo die Kanne gestanden hatte.
thing-shelf-idle = Der Rest war zu fein für eine Beamtin.

thing-tomas-verb = ansprechen
thing-tomas-name = Tomas
thing-tomas-look = Sehr ordentlich, wie ein Zimmer, das niemand benutzt.
thing-tomas-later = Er hielt den Kopf schräg. Er zählte mit.
thing-tomas-idle = Nun? Wegen der Aussicht sind Sie nicht den ganzen Weg heraufgestiegen.

thing-teapot-verb = anheben
thing-teapot-name = Teekanne
thing-teapot-look = Sie stand auf etwas Rundem aus Messing, zu gut für eine Teekanne.
thing-teapot-later = Sie stand auf dem bloßen Tisch, und es schadete ihr nicht.
thing-teapot-idle = Zu lange gezogen, und nur genug für einen.

thing-chair-verb = probesitzen
thing-chair-name = Sessel
thing-chair-look = Leer, und jeden Tag abgestaubt. Über der Lehne hing ein roter Schal.
thing-chair-idle = Nicht dieser Sessel. Er brauchte es nicht zu sagen.

thing-to-works-verb = aufsuchen
thing-to-works-name = Uhrwerk
thing-to-works-look = Hinter dem Türbogen schien der Mond durchs Zifferblatt.

## Chapter 3, things to use: Clockwork

place-works-name = Uhrwerk
place-works-description = Große Messingräder, reglos vor dem mondhellen Zifferblatt.

thing-to-parlour-verb = betreten
thing-to-parlour-name = Stube
thing-to-parlour-look = Ofenlicht auf den Dielen.

thing-card-verb = lesen
thing-card-name = Zettel
thing-card-look = Öl geben. Pendellinse einhängen. Vierzig Umdrehungen, und nicht zaghaft sein.

thing-wheels-verb = anschieben
thing-wheels-name = Räder
thing-wheels-look = Kein Körnchen Staub, und kein Tropfen Öl.
thing-wheels-later = Sie glänzten wie nasse Steine.
thing-wheels-idle = Das Schieben überließ ich der Uhr.

thing-rod-verb = anstoßen
thing-rod-name = Pendel
thing-rod-look = Eine lange Stange, mit einer leeren Öse, wo ihr Gewicht hängen sollte.
thing-rod-later = Wieder ganz, mit dem Teefleck zur Wand.
thing-rod-idle = Es schwang zweimal und überlegte es sich anders.

thing-drum-verb = drehen
thing-drum-name = Seiltrommel
thing-drum-look = Ein Vierkant, gemacht für eine Kurbel.
thing-drum-later = Prall mit Seil umwickelt. Genug für einen Tag und eine Nacht.
thing-drum-idle = Mit den Fingern war da nichts zu machen.

## Chapter 3, scenery

sight-workbench-name = Werkbank
sight-workbench-look = Sechs Schubladen voller Taschenuhren anderer Leute, alle repariert, keine zurückgeschickt.
sight-tower-window-name = Fenster
sight-tower-window-look = Von hier aus sah er jeden, der nicht aus dem Zug stieg.
sight-portrait-name = Porträt
sight-portrait-look = Eine kleine Frau mit rotem Schal, die gerade etwas sagen wollte.
sight-stove-name = Ofen
sight-stove-look = Das Einzige im Turm, was in Gang gehalten worden war.
sight-dial-name = Zifferblatt
sight-dial-look = Von hinten war es zehn vor acht. Das war auch nicht besser.
sight-ladder-name = Leiter
sight-ladder-look = Sie führte zur Glocke hinauf. Vierundachtzig Stufen hatten genügt.
sight-bell-name = Glocke
sight-bell-look = Sie hielt seit einunddreißig Jahren den Atem an.
sight-stairs-name = Treppe
sight-stairs-look = Ich war nicht all diese Stufen heraufgekommen, um unverrichteter Dinge hinunterzugehen.

## CHAPTER 4
## The platform at dawn. The player chooses one of two endings.

chapter-first-light-title = Erstes Licht

## She and Tomas come down from the tower

beat-descend-1-narrator = Wir brauchten bis kurz vor sechs, um hinunterzukommen, mit Pausen. Im ganzen Tal waren die Leute im Nachthemd vor die Tür getreten, um ihre Uhren zu vergleichen.

## She talks to Tomas

beat-breakfast-hint = Tomas hat etwas zu sagen.
beat-breakfast-1-tomas = Sie will jeden Tag aufgezogen werden, wissen Sie. Mir fehlt die Kraft in den Armen. Ich erwähne es nur.
beat-breakfast-2-narrator = Der Talzug war eingefahren, stand da und atmete. Mein Amt war geschlossen, meine Tasche leer. Ausnahmsweise hatte niemand aufgeschrieben, wohin ich sollte.

## She may ask the porter about the post

beat-ask-post-topic = Die Post
beat-ask-post-1-ines = Bekommen Sie hier viel Post?
beat-ask-post-2-porter = In der Lampenkammer liegt ein Sack, aus dem keiner schlau geworden ist. Seit Jahren schon. Aber das ist wohl nicht Ihr Fach.

## One ending: she boards the train

beat-go-home-hint = Nimm den Zug, oder bleib. Beides ist ein Ende.
beat-go-home-too-soon = Ich konnte nicht ohne ein Wort zu Tomas gehen.
beat-go-home-1-narrator = Ich stieg in den Zug. Als er anfuhr, schlug die Uhr sechs, und ein roter Schal ging auf und ab, bis sich die Kiefern davorschoben.
beat-go-home-2-narrator = Jetzt zieht der Bahnwärter die Uhr auf. Tomas schreibt mir jede Woche, wie schlecht. Auf den Umschlag setzt er nie mehr als „An den Dickkopf“, und noch ist keiner verloren gegangen.

## The other ending: she stays

beat-stay-too-soon = Tomas suchte meinen Blick.
beat-stay-1-narrator = Ich sagte dem Schaffner, ich hätte nur die Hinfahrt bezahlt. Die Uhr schlug sechs, und zum ersten Mal seit einunddreißig Jahren fuhr der Morgenzug pünktlich ab.
beat-stay-2-narrator = Es sind vierundachtzig Stufen und vierzig Umdrehungen. Der Sessel ist sehr bequem. Falls du einmal schreiben möchtest: Die Anschrift kennst du ja.

## Chapter 4, things to use: Platform at dawn

place-dawn-name = Bahnsteig im Morgenrot
place-dawn-description = Rosa Schnee, zwei Männer beim Frühstück, und der Talzug wartet.

thing-train-verb = besteigen
thing-train-name = Talzug
thing-train-look = Derselbe Schaffner hielt dieselbe Tür auf.

thing-dawn-tomas-verb = ansprechen
thing-dawn-tomas-name = Tomas
thing-dawn-tomas-look = Im Freien war er größer.
thing-dawn-tomas-idle = Es ist ein tadelloses Ei. Sagen Sie es ihr nicht.

thing-dawn-porter-verb = ansprechen
thing-dawn-porter-name = Bahnwärter
thing-dawn-porter-look = Er briet Eier auf der Kohlenschaufel.
thing-dawn-porter-idle = Eins wär noch zu haben, Fräulein.

thing-path-verb = als Zuhause wählen
thing-path-name = Uhrturm
thing-path-look = Zwei Minuten vor sechs, und es stimmte.

## Chapter 4, scenery

sight-engine-name = Lokomotive
sight-engine-look = Sie stand da und dampfte, wie ein Pferd, das den Heimweg kennt.
sight-dawn-lamp-room-name = Lampenkammer
sight-dawn-lamp-room-look = Der Hahn davor hatte zu tropfen begonnen.
sight-notice-name = Fahrplan
sight-notice-look = Talwärts, sechs Uhr früh. Ausnahmsweise würde es stimmen.
sight-dawn-bench-name = Bank
sight-dawn-bench-look = Jemand hatte an einem Ende den Schnee weggefegt.
sight-dawn-name-board-name = Ortsschild
sight-dawn-name-board-look = Varn. Es sah allmählich aus wie eine Anschrift.
sight-fire-name = Feuerkorb
sight-fire-look = Er brannte noch, von meinem einen Streichholz.
sight-dawn-hare-name = Hase
sight-dawn-hare-look = Er war aufgeblieben, um zu sehen, wie es ausging.
sight-dawn-snowman-name = Schneemann
sight-dawn-snowman-look = Der Sonnenaufgang ging ihm sehr nahe.

## Menus

subtitle = Eine kurze Geschichte zum Spielen oder Lesen
play = Spielen
continue = Fortsetzen
chapters = Kapitel
numbered-chapter = { $number }: { $title }
earlier = Wo ich vorher war
forget-question = Das Spiel kann sich nur eine Stelle merken. Soll es die vorige vergessen, im Kapitel „{ $title }“?
restart-question = Dieses Kapitel neu beginnen?
restart-warning = Das Spiel kann sich nur eine frühere Stelle merken.
new-refused = Eine frühere Stelle ist schon gemerkt, daher geht die Geschichte weiter. Unter { chapters } beginnst du sie neu.
progress-reset = Der Fortschritt wurde gelöscht
guided = Nur das Wichtige
guided-description = Bietet nur an, was die Geschichte voranbringt, für alle, die das Suchen ermüdet.
help = Du kannst Dinge benutzen und ansehen und mit Leuten sprechen. Um etwas aus deiner Tasche zu benutzen, nimm es in die Hand und wähle dann, wofür. { hint } gibt erst einen Wink und dann den genauen Schritt. Nichts kann schiefgehen, und du hast alle Zeit.
the-end = Ende
ending = Der Brief ist zugestellt. Das letzte Kapitel hat noch ein anderes Ende.
last-chapter-again = Letztes Kapitel noch einmal

## In a scene
##
## Some phrases here are given ids, which a translation may select on, to agree in gender or case.
## A keepsake's id is one of: ticket, spectacles, matches, kettle, snow-kettle, hot-kettle, oil, bob, crank, letter.
## A thing's id is the middle of its keys above, less any "dawn-": lamp, to-yard, tomas and so on.

status = Kapitel { $number }, { $title }
status-in-hand = { $chapter }. In der Hand: { $name }
bag = Tasche
hint = Tipp
put-away = Einstecken
again = Noch einmal
give-to =
    { $keepsake ->
        [ticket] Fahrkarte geben
        [spectacles] Brille geben
        [matches] Streichhölzer geben
        [kettle] Kessel geben
        [snow-kettle] Kessel geben
        [hot-kettle] Kessel geben
        [oil] Ölkanne geben
        [bob] Scheibe geben
        [crank] Kurbel geben
       *[letter] Brief geben
    }
use-on =
    { $keepsake ->
        [ticket] mit Fahrkarte benutzen
        [spectacles] mit Brille benutzen
        [matches] mit Streichholz benutzen
        [kettle] mit Kessel benutzen
        [snow-kettle] mit Kessel benutzen
        [hot-kettle] mit Kessel benutzen
        [oil] mit Ölkanne benutzen
        [bob] mit Scheibe benutzen
        [crank] mit Kurbel benutzen
       *[letter] mit Brief benutzen
    }
gained = In der Tasche: { $name }
in-hand = In der Hand: { $name }.
was-put-away = Eingesteckt
no-use = Damit kann ich nichts anfangen.
no-good =
    Das hätte nichts genützt. Ich steckte { $keepsake ->
        [letter] den Brief
        [kettle] den Kessel
        [snow-kettle] den Kessel
        [hot-kettle] den Kessel
       *[other] sie
    } wieder in die Tasche.
empty-bag = Die Tasche ist leer
busy = Einen Moment
not-now = Das geht jetzt nicht

## The second hint, which tells the player the very button to choose

step-use = { $name } { $verb }.
step-look = { $name } ansehen.
step-hold = Wähle { bag }, dann { $name }.
step-put-away = Wähle { put-away }.

## Captions of sounds, for a player who cannot hear them

sound-rails = Räder auf den Schienen
sound-flame = Eine Flamme lodert auf
sound-whistle = Der Kessel pfeift
sound-ice = Eis knackt
sound-clock = Die Uhr tickt und schlägt
sound-marit = Marits Melodie
sound-found = Etwas gefunden

## The prose page

prose-chapter = Kapitel { $number }: { $title }
prose-speaker = { $speaker }:
prose-other-ending = Oder es ging so aus
prose-play-link = Lieber spielen
prose-hub-link = Alle Spiele
prose-next = Weiter
prose-again = Nochmal
prose-previous = Davor
prose-play = Lieber spielen
prose-help = Die ganze Geschichte, zum Lesen oder Hören. { prose-next } liest den nächsten Absatz vor.
prose-beginning = Das ist der Anfang
prose-missing = Diese Stelle gibt es in der Geschichte nicht
