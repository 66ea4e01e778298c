### French. Model-translated; no native speaker has reviewed it.
### The player is addressed as "vous", in wording that shows no gender.

title = Sokoban
summary = 155 casse-tête de caisses à pousser
help = Poussez chaque caisse sur une cible. Vous ne pouvez pousser qu’une caisse à la fois, et jamais tirer.
warn = Alerte caisse coincée
warn-about = Prévient dès qu’une caisse est coincée, pour qui apprend encore.
progress-reset = Progression remise à zéro

## Menus

microban = Microban
microban-credit = Microban, de David W. Skinner
play = Jouer
continue = Continuer
level = Niveau { $level }
levels = Niveaux
levels-solved =
    { $count ->
        [one] { $count } résolu sur { $total }
       *[other] { $count } résolus sur { $total }
    }
levels-status = { $name }, { $solved }
level-solved = Résolu
level-started = En cours
credits = Crédits
credits-text = Les 155 casse-tête de Microban sont de David W. Skinner. Sokoban a été inventé par Hiroyuki Imabayashi.
close = Fermer
no-such-level = Il n’y a pas de niveau « { $value } ». Ils vont de 1 à { $last }.

## The start of a level

status =
    { $moves ->
        [one] Niveau { $level }, { $moves } coup
       *[other] Niveau { $level }, { $moves } coups
    }
status-best =
    { $moves ->
        [one] Niveau { $level }, { $moves } coup, record { $best }
       *[other] Niveau { $level }, { $moves } coups, record { $best }
    }
level-title = { $title }.
task =
    { $count ->
        [one] Poussez la caisse sur la cible.
       *[other] Poussez { $count } caisses sur les cibles.
    }
task-short =
    { $count ->
        [one] Une caisse.
       *[other] { $count } caisses.
    }
task-all-home = Déplacez une caisse, puis ramenez chaque caisse sur une cible.
stuck = Une caisse ne peut plus atteindre de cible.
stuck-advice = Annulez, ou recommencez.

## Places and directions

spot = { $column }, { $row }
way-up = en haut
way-right = à droite
way-down = en bas
way-left = à gauche
side-up = En haut
side-right = À droite
side-down = En bas
side-left = À gauche

## The pushes to choose from. A fast scan cuts these short, so put the direction first, then what
## comes of the push, and the box's square last. $direction is up, right, down or left, untranslated.

push = Pousser { $way }, { $spot }
push-goal = Pousser { $way }, cible, { $spot }
push-stuck = Pousser { $way }, coincée, { $spot }
push-again = Encore { $way }
push-again-goal = Encore { $way }, cible
push-again-stuck = Encore { $way }, coincée

## What came of a move

stepped = { $side }, { $spot }
stepped-goal = { $side }, { $spot }, cible
pushed = Caisse poussée { $way }, en { $spot }
pushed-stuck = Caisse poussée { $way }, en { $spot }.
pushed-goal = Caisse poussée { $way }, en { $spot }, sur cible, { $count } sur { $total }
boxes-home = Caisses sur cible : { $count } sur { $total }
no-pushes = Plus rien à pousser
bump-wall = Mur
bump-box = La caisse est bloquée
impossible = Impossible pour l’instant
undone = Coup annulé
undone-at = Coup annulé, retour en { $spot }
nothing-to-undo = Rien à annuler
restarted = Niveau recommencé
restart-undone = Retour au début annulé
at-the-start = Vous êtes déjà au début

## A level is solved

solved = Résolu
solved-in =
    { $count ->
        [one] Résolu en { $count } coup.
       *[other] Résolu en { $count } coups.
    }
solved-moves =
    { $count ->
        [one] { $count } coup.
       *[other] { $count } coups.
    }
new-best = Nouveau record !
old-best = Votre record : { $count }.
all-solved = C’était le dernier niveau à résoudre !
next-level = Niveau suivant
play-again = Rejouer

## Where am I

position = Vous êtes en colonne { $column }, ligne { $row }.
neighbour = { $side }, { $thing }.
spots = { $first } ; puis { $second }
loose-boxes =
    { $count ->
        [one] Caisse à placer : { $spots }.
       *[other] Caisses à placer : { $spots }.
    }
empty-goals =
    { $count ->
        [one] Cible libre : { $spots }.
       *[other] Cibles libres : { $spots }.
    }
filled-goals =
    { $count ->
        [one] Caisse sur cible : { $spots }.
       *[other] Caisses sur cible : { $spots }.
    }
loose-boxes-many = Caisses à placer : { $count } en tout.
empty-goals-many = Cibles libres : { $count } en tout.
filled-goals-many = Caisses sur cible : { $count } en tout.

## Exploring the board. Each thing has its name alone, inside a sentence, and with a number.

board = Plateau
landmark = le personnage
name-floor = Sol
name-box = Caisse
name-box-on-goal = Caisse sur cible
name-goal = Cible
name-player = Personnage
name-player-on-goal = Personnage sur cible
name-wall = Mur
noun-floor = sol
noun-box = caisse
noun-box-on-goal = caisse sur cible
noun-goal = cible
noun-player = personnage
noun-player-on-goal = personnage sur cible
noun-wall = mur
count-floor =
    { $count ->
        [one] { $count } case de sol
       *[other] { $count } cases de sol
    }
count-box =
    { $count ->
        [one] { $count } caisse
       *[other] { $count } caisses
    }
count-box-on-goal =
    { $count ->
        [one] { $count } caisse sur cible
       *[other] { $count } caisses sur cible
    }
count-goal =
    { $count ->
        [one] { $count } cible
       *[other] { $count } cibles
    }
count-player =
    { $count ->
        [one] { $count } personnage
       *[other] { $count } personnages
    }
count-player-on-goal =
    { $count ->
        [one] { $count } personnage sur cible
       *[other] { $count } personnages sur cible
    }
count-wall =
    { $count ->
        [one] { $count } mur
       *[other] { $count } murs
    }

## Collections of levels, which a carer imports. $name is a collection's name, taken from its file.

collections = Collections
unnamed = Collection
import = Importer un fichier
import-formats = XSB, SOK, TXT ou SLC
remove = Retirer { $name }
remove-question = La collection { $name } sera retirée de cet appareil. Pour y rejouer, il vous faudra son fichier.
removed = Collection { $name } retirée
unreadable = Une collection que vous avez importée n’est plus lisible
report = Importation
loaded =
    { $count ->
        [one] { $name } : { $count } niveau chargé.
       *[other] { $name } : { $count } niveaux chargés.
    }
loaded-none = Aucun niveau n’a pu être chargé.
refused =
    { $count ->
        [one] { $count } niveau a été refusé.
       *[other] { $count } niveaux ont été refusés.
    }

## Why a level was refused. $line is a line of the file, and $row and $column are within the level.

refused-no-player = Le niveau { $level }, ligne { $line }, est injouable : il n’a pas de personnage.
refused-players = Le niveau { $level }, ligne { $line }, est injouable : il a { $count } personnages, et il n’en faut qu’un.
refused-no-boxes = Le niveau { $level }, ligne { $line }, est injouable : il n’a aucune caisse dans la zone du personnage.
refused-unequal =
    Le niveau { $level }, ligne { $line }, est injouable : il a { $boxes ->
        [one] { $boxes } caisse
       *[other] { $boxes } caisses
    } pour { $goals ->
        [one] { $goals } cible
       *[other] { $goals } cibles
    } dans la zone du personnage.
refused-open = Le niveau { $level }, ligne { $line }, est injouable : son mur est ouvert vers la rangée { $row }, colonne { $column }.
refused-symbol = Le niveau { $level }, ligne { $line }, est injouable : la rangée { $row } contient « { $symbol } », qui n’est pas un symbole de Sokoban.
refused-control = Le niveau { $level }, ligne { $line }, est injouable : la rangée { $row } contient un caractère de contrôle, qui n’est pas un symbole de Sokoban.
refused-tab = Le niveau { $level }, ligne { $line }, est injouable : la rangée { $row } contient une tabulation, là où il faut des espaces.
refused-run-length = Le niveau { $level }, ligne { $line }, est injouable : dans la rangée { $row }, un nombre de répétitions ou une parenthèse n’est pas à sa place.
refused-size = Le niveau { $level }, ligne { $line }, est injouable : il dépasse la limite de { $limit } cases sur { $limit }.

## Why a whole file was refused. $file is its name.

file-no-levels = { $file } : ce fichier ne contient aucun niveau de Sokoban. Choisissez un fichier de niveaux XSB, SOK, TXT ou SLC.
file-size = { $file } : ce fichier dépasse la limite de { $limit } mégaoctets.
file-size-unpacked = { $file } : une fois décompressés, ses plateaux dépassent la limite de { $limit } mégaoctets.
file-levels = { $file } : ce fichier dépasse la limite de { $limit } niveaux.
file-xml = { $file } : son XML est incorrect ou tronqué à la ligne { $line }.
file-damaged = { $file } : les niveaux sont abîmés, ou viennent d’une version plus récente du jeu.
