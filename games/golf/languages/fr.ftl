### French. Model-translated; no native speaker has reviewed it.
### The player is addressed as "vous", in wording that shows no gender.

title = Golf
summary = Neuf pistes de minigolf

## Counts. Other phrases use these by name, as in { strokes }. Where your grammar needs another
## form, write it out in that phrase, with the same blank.

strokes =
    { $strokes ->
        [one] { $strokes } coup
       *[other] { $strokes } coups
    }
holes =
    { $holes ->
        [one] { $holes } piste
       *[other] { $holes } pistes
    }
distance =
    { $metres ->
        [0] un demi-mètre
        [one] { $metres } mètre
       *[other] { $metres } mètres
    }
degrees =
    { $degrees ->
        [one] { $degrees } degré
       *[other] { $degrees } degrés
    }
against-par =
    { $side ->
        [under] { $gap } sous le par
        [over] { $gap } au-dessus du par
       *[level] dans le par
    }
square = { $column }{ $row }
numbered-hole = { $number }. { $name }

## The title screen, Help and Settings

help = Mettez la balle dans le trou en un minimum de coups. Visez, puis choisissez la force. Les murs et les bandes dévient la balle, les pentes l’entraînent, le sable la freine, et l’eau coûte un coup. Annuler ne coûte jamais rien.
play = Jouer
continue = Continuer
continue-at = { $course }, piste { $hole }
continue-as-it-was = { $course } avant modification, piste { $hole }
courses = Parcours
courses-detail = S’entraîner, créer, partager
difficulty = Difficulté
difficulty-description = La quantité de conseils à chaque coup, pour qui débute comme pour qui maîtrise le jeu.
difficulty-now = Niveau actuel : { $name }.
difficulty-set = { $name }. { $meaning }.
difficulty-easy = Facile
difficulty-easy-meaning = Dit où la balle s’arrêtera
difficulty-medium = Moyen
difficulty-medium-meaning = Signale les obstacles
difficulty-hard = Difficile
difficulty-hard-meaning = Ne signale que l’eau
no-fail = Mode sans défaite
no-fail-description = Le nombre de coups n’est pas limité, pour qui supporte mal de perdre.
no-fail-on = Mode sans défaite activé. Jouez autant de coups que vous voulez.
no-fail-off = Mode sans défaite désactivé. Une piste s’arrête à trois coups au-dessus du par.
was-reset = Scores remis à zéro. Vos parcours sont conservés.
not-now = Impossible pour l’instant
nothing-to-undo = Rien à annuler

## The course that comes with the game. A name has at most 24 characters, and what is said about a
## hole has at most 200. A bank is a diagonal rail, and a bumper is a post, as in pinball.

course-garden = Le Jardin
hole-opening-putt = Coup d’envoi
hole-opening-putt-about = Une allée droite et plate, avec le trou au bout, à droite.
hole-dog-leg = Le Coude
hole-dog-leg-about = L’allée part à droite, puis tourne vers le haut. Il y a une bande dans l’angle.
hole-sandy-lie = La Sablière
hole-sandy-lie-about = Une fosse de sable garde le trou. Les murs permettent de la contourner.
hole-mill-pond = L’Étang du moulin
hole-mill-pond-about = Le trou est juste en face, derrière un étang. Pour rester au sec, passez par le bas.
hole-hillside = Le Coteau
hole-hillside-about = Le milieu de l’allée penche vers le sable. Visez haut.
hole-pinball = Le Flipper
hole-pinball-about = Six plots barrent le passage, et chacun renvoie la balle plus fort.
hole-rabbit-hole = Le Terrier
hole-rabbit-hole-about = Deux pelouses, reliées par un tunnel. La balle en sort dans le sens où elle y est entrée.
hole-switchback = Les Lacets
hole-switchback-about = À droite par le haut, retour en descendant une rampe, puis de nouveau à droite, le long du sable.
hole-island = L’Île
hole-island-about = Vers le bas, tout du long, puis une rampe étroite monte à une île. Trop fort, et c’est le bain.

## On the tee

introduction = Piste { $number }, { $name }, par { $par }.
introduction-practice = { $name }, par { $par }.
has-no-hazards = Aucun obstacle.
has-hazards = Il y a { $hazards }.
hazard-sand = du sable
hazard-water = de l’eau
hazard-slope = une pente
hazard-bumper = un plot
hazard-tunnel = un tunnel
status = Piste { $number }, par { $par }, { strokes }
status-practice = Entraînement, par { $par }, { strokes }

## Where things are. Each $bearing is one of these eight, and $way is its id, such as up-right.

bearing-up = vers le haut
bearing-up-right = en haut à droite
bearing-right = à droite
bearing-down-right = en bas à droite
bearing-down = vers le bas
bearing-down-left = en bas à gauche
bearing-left = à gauche
bearing-up-left = en haut à gauche
cup-in-sight = Trou à { distance }, { $bearing }.
cup-past-water = Trou à { distance }, en contournant l’eau.
cup-out-of-sight = Trou à { distance }, hors de vue.
lie-tee = La balle est au départ, en { $square }.
lie-sand = La balle est dans le sable, en { $square }.
lie-slope = La balle est sur une pente, en { $square }.
lie-green = La balle est sur le gazon, en { $square }.
way-on = Le chemin continue { $bearing }.
near-sand = Du sable, à { distance } { $bearing }.
near-water = De l’eau, à { distance } { $bearing }.
near-slope = Une pente, à { distance } { $bearing }.
near-bumper = Un plot, à { distance } { $bearing }.
near-tunnel = Un tunnel, à { distance } { $bearing }.

## Aiming. A line is a way to aim, named for what the ball meets first. Its button has little room.

stroke = Coup { $number }
last-stroke = Dernier coup
set-power = Doser la force
line-cup = Vers le trou
line-onward = Le long du gazon
line-tunnel = Dans le tunnel
line-slope = Par la pente
line-lay-up = Terrain dégagé
line-up = Par le mur du haut
line-right = Par le mur de droite
line-down = Par le mur du bas
line-left = Par le mur de gauche
line-bank = Par la bande
line-bumper = Par un plot

## Under a line: its heading, which is the nearest of four ways and how far it leans from that.

heading-up = Vers le haut
heading-right = À droite
heading-down = Vers le bas
heading-left = À gauche
heading-up-left = En haut, { degrees } à gauche
heading-up-right = En haut, { degrees } à droite
heading-right-up = À droite, { degrees } vers le haut
heading-right-down = À droite, { degrees } vers le bas
heading-down-right = En bas, { degrees } à droite
heading-down-left = En bas, { degrees } à gauche
heading-left-down = À gauche, { degrees } vers le bas
heading-left-up = À gauche, { degrees } vers le haut

## Advice, under a line or a power. A fast scan cuts it short, so warnings and praise come first.

risks-water = Gare à l’eau. { $heading }
risks-sand = Gare au sable. { $heading }
meets-slope = Pente en chemin. { $heading }
can-go-in = Peut rentrer
goes-in = Dans le trou
ends-in-water = Dans l’eau
ends-in-sand = Dans le sable
leaves =
    { $praise ->
        [steady] Prudent, reste { distance }
        [best] Idéal, reste { distance }
       *[none] Reste { distance }
    }
leaves-in-sand =
    { $praise ->
        [steady] Prudent, reste { distance }, dans le sable
        [best] Idéal, reste { distance }, dans le sable
       *[none] Reste { distance }, dans le sable
    }
rolls = Roule sur { distance }

## Power. The six run from the softest to the hardest, and each needs a word of its own.

power = Force
putt = Frapper
power-tap = Effleuré
power-gentle = Doux
power-medium = Moyen
power-firm = Assez fort
power-hard = Fort
power-full = À fond

## What a stroke did: "Off the top wall, through sand, and into the cup!" It tells up to three
## events, and then its end. $order is "first" for the event that opens the sentence.

rolling = La balle roule
event-up =
    { $order ->
        [first] Contre le mur du haut
       *[later] contre le mur du haut
    }
event-right =
    { $order ->
        [first] Contre le mur de droite
       *[later] contre le mur de droite
    }
event-down =
    { $order ->
        [first] Contre le mur du bas
       *[later] contre le mur du bas
    }
event-left =
    { $order ->
        [first] Contre le mur de gauche
       *[later] contre le mur de gauche
    }
event-bank =
    { $order ->
        [first] Contre une bande
       *[later] contre une bande
    }
event-bumper =
    { $order ->
        [first] Contre un plot
       *[later] contre un plot
    }
event-sand =
    { $order ->
        [first] À travers le sable
       *[later] à travers le sable
    }
event-slope =
    { $order ->
        [first] Par une pente
       *[later] par une pente
    }
event-tunnel =
    { $order ->
        [first] Par le tunnel
       *[later] par le tunnel
    }
event-lip =
    { $order ->
        [first] Trop vite sur le trou
       *[later] trop vite sur le trou
    }
events = { $earlier }, { $next }
end-in-cup =
    { $count ->
        [0] Dans le trou !
       *[other] { $events }, et dans le trou !
    }
end-in-water =
    { $count ->
        [0] Dans l’eau. Un coup de pénalité, et la balle revient.
       *[other] { $events }, et dans l’eau. Un coup de pénalité, et la balle revient.
    }
end-in-sand =
    { $count ->
        [0] Dans le sable.
       *[other] { $events }, et dans le sable.
    }
end-on-green =
    { $count ->
        [0] Arrêt sur le gazon.
       *[other] { $events }, et arrêt sur le gazon.
    }
stroke-undone = Coup annulé
restart-undone = Retour au départ annulé
restarted = Retour au départ

## Captions of sounds

sound-wall = Contre le mur
sound-bank = Contre la bande
sound-bumper = Contre un plot
sound-sand = Dans le sable
sound-slope = Sur une pente
sound-tunnel = Par le tunnel
sound-lip = Sur le bord du trou
sound-cup = Dans le trou
sound-splash = Plouf

## Scores. $best is the player's fewest strokes. $state is "best" if there is one, "new" if there
## is none yet, and "unplayable" for a hole that cannot be finished, which has no $par either.

score-hole-in-one = Trou en un
score-albatross = Albatros
score-eagle = Aigle
score-birdie = Birdie
score-par = Par
score-bogey = Boguey
score-double-bogey = Double boguey
score-holed-out = Balle rentrée
score-picked-up = Balle relevée
new-best = Nouveau record !
result =
    { $state ->
        [best] { strokes }, par { $par }, record { $best }.
       *[new] { strokes }, par { $par }.
    }
result-picked-up =
    { $state ->
        [best] Coups épuisés : on compte { $strokes }, par { $par }, record { $best }.
       *[new] Coups épuisés : on compte { $strokes }, par { $par }.
    }
total-so-far = En tout, { strokes }, { against-par }.
total-of-round = { $score }. Partie jouée en { strokes }, { against-par }.
total-on-card = Après { holes } : { strokes }, { against-par }.
your-best = Votre record : { $best }.
round-complete = Partie terminée
done = Terminé
new-round = Nouvelle partie
next-hole = Piste suivante
replay-hole = Rejouer la piste
score-card = Carte de score
none-finished = Aucune piste n’est encore terminée.
standing =
    { $state ->
        [unplayable] Pas encore jouable
        [best] Par { $par }, record { $best }
       *[new] Par { $par }
    }
standing-of-course =
    { $state ->
        [unplayable] { holes }, pas encore jouable
        [best] { holes }, par { $par }, record { $best }
       *[new] { holes }, par { $par }
    }
standing-on-card =
    { $state ->
        [best] { strokes }, par { $par }, record { $best }
       *[new] { strokes }, par { $par }
    }
card-entry = { $name } : { $standing }

## Drawn on the paper score card. Each has room for about 7 letters, and is made smaller past that.

card-hole = Piste
card-par = Par
card-score = Score
card-total = Total

## Courses and holes

make-course = Créer un parcours
import-course = Importer un parcours
back = Retour
play-round = Jouer une partie
gives-up-round = Votre partie en cours sera abandonnée.
hole-list = Pistes
practise-a-hole = S’entraîner sur une piste
edit-copy = Modifier une copie
add-hole = Ajouter une piste
edit = Modifier
practise = S’entraîner
rename = Renommer
export = Exporter
delete = Supprimer
close = Fermer
course-name = Nom du parcours
hole-name = Nom de la piste
no-room-for-course = Il y a de la place pour { $count } parcours. Supprimez-en un d’abord.
no-room-for-hole = Un parcours a au maximum { holes }
not-playable-yet = La piste { $name } n’est pas encore jouable
deletes-course = Le parcours { $name } et toutes ses pistes seront supprimés.
deletes-round = La partie que vous y jouez prendra fin.
deletes-hole = La piste { $name } sera supprimée.
only-hole = Un parcours doit garder une piste. Supprimez plutôt le parcours.
course-made = Parcours créé : { $name }
course-copied = Copié sous le nom { $name }
course-deleted = Parcours supprimé : { $name }
hole-added = Piste { $number } ajoutée
hole-deleted = Piste supprimée : { $name }
renamed = Nouveau nom : { $name }
name-kept = Le nom ne change pas

## The names that new things start with, of at most 21 characters

name-new-course = Mon parcours
name-new-hole = Nouvelle piste
name-copy = Mon jardin
name-unnamed-course = Parcours
name-unnamed-hole = Piste { $number }

## The editor

editor = Éditeur
editor-help = Choisissez un outil, puis chaque case où le poser. Choisissez de nouveau une pente ou une bande pour la tourner. Le par est calculé pour vous, et chaque changement est enregistré.
editor-status = { $number }. { $name }. { $verdict }
editor-par = Par { $par }
editor-unplayable = Pas encore jouable
editor-where = Le départ est en { $tee }, et le trou en { $cup }.
row = Ligne { $number }
next-tool = Outil suivant
test = Tester
turned-to-hole = Piste { $number }, { $name }
tool-taken = { $name } : { $meaning }
placed = { $name } en { $square }.
new-par = Par { $par }.
change-undone = Annulé. { $verdict }.
already-so = C’est déjà ainsi en { $square }
move-tee-first = Déplacez d’abord le départ
move-cup-first = Déplacez d’abord le trou
tunnel-complete = Le tunnel a ses deux bouts. Recouvrez-en un d’abord.
fault-open-tunnel = Il manque un bout au tunnel.
fault-no-dry-way = Aucun chemin sec ne mène du départ au trou.
fault-too-hard = Aucun chemin trouvé jusqu’au trou en { strokes }. Élargissez le passage, ou dégagez-le un peu.

## The editor's tools. A name has room for about 8 letters.

tool-wall = Mur
tool-wall-meaning = Barre le passage
tool-wall-prompt = Choisissez une case pour le mur.
tool-green = Gazon
tool-green-meaning = Vide une case
tool-green-prompt = Choisissez une case pour le gazon.
tool-sand = Sable
tool-sand-meaning = Freine la balle
tool-sand-prompt = Choisissez une case pour le sable.
tool-water = Eau
tool-water-meaning = Coûte un coup
tool-water-prompt = Choisissez une case pour l’eau.
tool-slope = Pente
tool-slope-meaning = Pivote si on la repose
tool-slope-prompt = Choisissez une case pour la pente.
tool-bank = Bande
tool-bank-meaning = Bascule si on la repose
tool-bank-prompt = Choisissez une case pour la bande.
tool-bumper = Plot
tool-bumper-meaning = Renvoie la balle
tool-bumper-prompt = Choisissez une case pour le plot.
tool-tunnel = Tunnel
tool-tunnel-meaning = Il faut deux bouts
tool-tunnel-prompt = Choisissez une case pour le tunnel.
tool-tee = Départ
tool-tee-meaning = Déplace le départ
tool-tee-prompt = Choisissez une case pour le départ.
tool-cup = Trou
tool-cup-meaning = Déplace le drapeau
tool-cup-prompt = Choisissez une case pour le trou.

## What is on a square

tile-wall = Mur
tile-green = Gazon
tile-tee = Départ
tile-cup = Trou
tile-sand = Sable
tile-water = Eau
tile-slope-up = Pente vers le haut
tile-slope-right = Pente vers la droite
tile-slope-down = Pente vers le bas
tile-slope-left = Pente vers la gauche
tile-rising-bank = Bande montante
tile-falling-bank = Bande descendante
tile-bumper = Plot
tile-tunnel = Tunnel

## Course files. A file is the same in every language, so keep its symbols, and its four words
## Course, Hole, Par and About, as they are. Each $name is a hole's unless a comment says otherwise.

file-key =
    Un parcours pour Curbcut Golf. Une piste fait au plus 11 cases de large et 7 de haut.
    T départ   O trou   . gazon   # mur   s sable   ~ eau   * plot
    / \ bandes   ^ > v < pentes, dans le sens de la descente   @ chaque bout d’un tunnel
exported = Exporté sous le nom { $file }
imported =
    { $holes ->
        [one] { holes } importée, sous le nom { $name }
       *[other] { holes } importées, sous le nom { $name }
    }
not-imported = Importation refusée
courses-unchanged = Vos parcours n’ont pas changé.
refusal-on-line = Ligne { $line } : { $cause }
refusal-too-large = Le fichier dépasse la limite de { $most } kilooctets.
refusal-no-holes = Le fichier ne contient aucune piste.
refusal-no-tee = La piste { $name } n’a pas de départ. Marquez-le d’un T.
refusal-no-cup = La piste { $name } n’a pas de trou. Marquez-le d’un O.
refusal-no-heading = Une piste doit commencer par une ligne comme « Hole: La Mare ».
refusal-unknown-field = Seuls les mots Course, Hole, Par et About peuvent précéder un deux-points.
refusal-long-name = Le nom dépasse la limite de { $most } caractères.
refusal-long-text = Le texte dépasse la limite de { $most } caractères.
refusal-second-course = Un fichier ne contient qu’un seul parcours.
refusal-many-holes = Le parcours dépasse la limite de { $most } pistes.
refusal-bad-par = Le par doit être un nombre entier de 1 à { $most }.
refusal-many-rows = La piste { $name } dépasse la limite de { $most } lignes.
refusal-not-a-square = « { $symbol } », colonne { $column }, n’est pas une case.
refusal-second-tee = Une piste ne peut avoir qu’un départ.
refusal-second-cup = Une piste ne peut avoir qu’un trou.
refusal-third-tunnel-end = Une piste ne peut avoir que deux bouts de tunnel.
refusal-long-row = La ligne dépasse la limite de { $most } cases.
refusal-uneven-row =
    { $width ->
        [one] La ligne a { $width } case, mais celle du dessus en a { $above }.
       *[other] La ligne a { $width } cases, mais celle du dessus en a { $above }.
    }
refusal-unplayable = La piste { $name } est injouable. { $fault }
