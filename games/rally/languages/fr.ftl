### French. Model-translated; no native speaker has reviewed it.
### The player is addressed as "vous", in wording that shows no gender.

title = Rallye
summary = Une course en dix étapes
help = La voiture roule toute seule, et vous choisissez sa voie à chaque porte. Les fanions pris à la suite valent de plus en plus. Les rocs, la boue et les camions coûtent du temps, comme chaque changement de voie. La corde d’un virage en fait gagner. Le turbo et la glace vous retiennent dans votre voie jusqu’après la porte suivante. Alignez-vous sur un tremplin une porte à l’avance. Annuler revient d’une porte en arrière, et en Balade, impossible de perdre.
was-reset = Progression remise à zéro
series = { $earlier }, { $next }

## Counts. Other phrases use these by name, as in { points }. Where your grammar needs another
## form, write it out in that phrase, with the same blank. NUMBER says how the digits are written.

points =
    { $points ->
        [one] { $points } point
       *[other] { NUMBER($points, useGrouping: "false") } points
    }
seconds =
    { $seconds ->
        [one] { NUMBER($seconds, minimumFractionDigits: 1) } seconde
       *[other] { NUMBER($seconds, minimumFractionDigits: 1) } secondes
    }
result = { seconds }, { points }

## Save files. Each is one driver's progress.

files = Parties
file = Partie { $number }
file-named = Partie { $number }, { $name }
file-new = Place libre
file-progress =
    { $cleared ->
        [one] { $cleared } étape
       *[other] { $cleared } étapes
    } sur { $stages }, { $golds ->
        [one] { $golds } médaille
       *[other] { $golds } médailles
    } d’or
erase-file = Effacer une partie
erase-which = Effacer quelle partie ?
erase-question = Effacer { $name }, avec toutes ses médailles et tous ses temps ?
erased = Partie effacée : { $name }
rename-file = Renommer une partie
rename-which = Renommer quelle partie ?
renamed = { $old } s’appelle maintenant { $new }
name-question = Quel est votre nom ?
call-me = Appelez-moi { $name }
spell-name = Épeler un nom
your-name = Votre nom
ready-name-1 = Bolide
ready-name-2 = Éclair
ready-name-3 = Comète

## Modes

mode = Mode
mode-cruise = Balade
mode-cruise-terms = Impossible de perdre
mode-rally = Rallye
mode-rally-terms = Temps limité, et trois accidents arrêtent la course
mode-pro = Pro
mode-pro-terms = Temps serré, et un seul accident arrête la course
change-mode = Mode : { $name }
current-mode = Actuellement : { $name }
chosen-mode = Mode { $name }

## Stages. A name must fit a button that is a third of a phone's width. An idea is what is new there.

stages = Étapes
driver-status =
    { $golds ->
        [one] { $name }, { $golds } médaille d’or
       *[other] { $name }, { $golds } médailles d’or
    }
numbered-stage = { $number } { $name }
clear-first = Finissez d’abord l’étape { $number }
locked = Cette étape est verrouillée
cleared = Finie
won-for-time =
    { $medal ->
        [gold] Or au temps
        [silver] Argent au temps
       *[bronze] Bronze au temps
    }
won-for-score =
    { $role ->
        [start]
            { $medal ->
                [gold] Or au score
                [silver] Argent au score
               *[bronze] Bronze au score
            }
       *[later]
            { $medal ->
                [gold] or au score
                [silver] argent au score
               *[bronze] bronze au score
            }
    }
stage-lane = Pré aux trèfles
stage-lane-idea = Fanions et rocs
stage-harbour = Virages du port
stage-harbour-idea = La corde
stage-wood = Bois des ronces
stage-wood-idea = Boue
stage-flats = Les Salines
stage-flats-idea = Turbos
stage-valley = Val des loutres
stage-valley-idea = Gués
stage-canyon = Canyon rouge
stage-canyon-idea = Tremplins
stage-market = Rue du marché
stage-market-idea = Camions lents
stage-glacier = Col du glacier
stage-glacier-idea = Glace
stage-fork = Fourche noire
stage-fork-idea = Fourches et raccourcis
stage-summit = Pic des étoiles
stage-summit-idea = Nuit et lanternes

## The coach, a dry and kindly woman in her sixties. The driver's gender is not known.

coach = Marge
coach-title = Votre entraîneuse
welcome-1 = Alors c’est vous, { $name }. Moi, c’est Marge : entraîneuse, copilote, préposée au thé.
welcome-2 = La voiture roule. Moi, j’annonce la route. Vous, vous choisissez : gauche, centre ou droite.
welcome-3 = On commence en Balade, où personne ne perd. Demandez un mode plus dur quand le cœur vous en dira.
briefing-lane-1 = Les fanions, c’est des points, et à la suite, chacun vaut davantage. Les rocs, c’est des rocs.
briefing-lane-2 = Chaque changement de voie coûte un peu de vitesse. Le plus rapide n’est donc pas toujours le plus payant.
briefing-harbour-1 = Quand j’annonce un virage, la voie de ce côté, la corde, fait gagner du temps. Ignorez les mouettes.
briefing-wood-1 = La boue vous freine, puis colle pendant trois portes. Le fanion en vaut-il la peine ? Je n’ai jamais su résister.
briefing-flats-1 = Des turbos ! Très rapides, mais impossible de tourner avant d’avoir passé la porte suivante.
briefing-flats-2 = Alors écoutez le mot d’après : c’est là qu’ils mènent. Une fois, j’ai pris un « turbo-roc ». Une seule fois.
briefing-valley-1 = Un gué ralentit un peu, mais il lave la boue. Saluez les loutres.
briefing-canyon-1 = Prenez la voie du tremplin une porte à l’avance, et restez-y. Là, vous volez. Braquez trop tard, et vous sautillez.
briefing-market-1 = Jour de marché. Un camion ne fait pas de mal, mais on se traîne derrière, dans l’odeur des choux.
briefing-glacier-1 = Sur la glace, vous glissez tout droit jusqu’après la porte suivante. Voyez ce qui s’y trouve avant de foncer.
briefing-fork-1 = La route se divise autour des bottes de paille. Un raccourci fait gagner deux secondes, mais il casse votre série.
briefing-summit-1 = Le sommet, de nuit. Une lanterne vaut trois fanions, alors gardez votre série.
briefing-summit-2 = Tout ce que vous avez appris est là-haut. Mon vieil enjoliveur aussi, si vous le voyez.
champion = Victoire
farewell-1 = Les dix étapes, { $name } ! Le titre est à vous.
farewell-2 = Trente ans que j’occupe ce siège, et je n’ai presque pas crié.
farewell-3 = Il y a vingt médailles d’or sur ces routes. Finissez votre thé, et allons les chercher.

## What lies in a lane. A call names up to five of these while the car drives on, so use the
## shortest words that you have, with no articles. $role is "start" where the thing opens a sentence,
## "to" after the "to" of `leads-to`, and otherwise "later". If you need only one form, write just that.

thing-rocks =
    { $role ->
        [start] Roc
       *[later] roc
    }
thing-bales =
    { $role ->
        [start] Paille
       *[later] paille
    }
thing-mud =
    { $role ->
        [start] Boue
       *[later] boue
    }
thing-ford =
    { $role ->
        [start] Gué
       *[later] gué
    }
thing-truck =
    { $role ->
        [start] Camion
       *[later] camion
    }
thing-ice =
    { $role ->
        [start] Glace
       *[later] glace
    }
thing-boost =
    { $role ->
        [start] Turbo
       *[later] turbo
    }
thing-ramp =
    { $role ->
        [start] Tremplin
       *[later] tremplin
    }
thing-short-cut =
    { $role ->
        [start] Raccourci
       *[later] raccourci
    }
thing-flag =
    { $role ->
        [start] Fanion
       *[later] fanion
    }
thing-flag-mud =
    { $role ->
        [start] Fanion et boue
       *[later] fanion et boue
    }
thing-flag-ford =
    { $role ->
        [start] Fanion au gué
       *[later] fanion au gué
    }
thing-flag-ice =
    { $role ->
        [start] Fanion gelé
       *[later] fanion gelé
    }
thing-flag-truck =
    { $role ->
        [start] Fanion et camion
       *[later] fanion et camion
    }
thing-lantern =
    { $role ->
        [start] Lanterne
       *[later] lanterne
    }
thing-lantern-mud =
    { $role ->
        [start] Lanterne et boue
       *[later] lanterne et boue
    }
thing-lantern-truck =
    { $role ->
        [start] Lanterne et camion
       *[later] lanterne et camion
    }
leads-to = { $thing }-{ $next }

## The call of a gate: "Left bend, rocks left, flag right, then ramp middle". The game's tests fail
## if one takes too long to say at full speed.

bend-left = Virage gauche
bend-right = Virage droite
call-left = { $thing } gauche
call-middle = { $thing } centre
call-right = { $thing } droite
call-both-sides = { $thing } deux côtés
then-ramp-left = puis tremplin gauche
then-ramp-middle = puis tremplin centre
then-ramp-right = puis tremplin droite
finish-next = Arrivée en vue

## The three lanes' buttons, and what is said under each

lane-left = Gauche
lane-middle = Centre
lane-right = Droite
clear = Libre
lined-up = { $thing }, dans l’axe
not-lined-up = { $thing }, pas dans l’axe
washes-mud = { $thing }, lave la boue
inside-line = { $thing }, à la corde
then-comes = { $thing }, puis { $next }

## While driving. These are said between calls, so a word or two is best.

progress = Porte { $gate } sur { $gates }, { points }
beep = Bip, { $count }
ready = Attention
go = Partez
hurry = Dix secondes
outcome-crash = Accident
outcome-last-chance = Accident, dernière chance
outcome-points = Plus { NUMBER($points, useGrouping: "false") }
outcome-flew = Grand saut
outcome-hop = Petit bond
outcome-washed = Boue lavée
outcome-line = Belle corde
outcome-streak-over = Série finie
halfway = { $outcome }, mi-course
home = { $outcome }, et arrivée
restart-question = Recommencer cette étape ?
stages-question = Quitter cette course pour la liste des étapes ?
title-question = Quitter cette course pour l’écran titre ?
nothing-to-undo = Aucune porte à annuler
undone =
    { $lane ->
        [left] Retour porte { $gate }, voie de gauche
        [right] Retour porte { $gate }, voie de droite
       *[middle] Retour porte { $gate }, voie du centre
    }
cruising = En Balade
to-start-line = Sur la ligne de départ

## Where Am I

where-start = Sur la ligne de départ.
where-ice = En glissade sur la glace.
where-boost = Le turbo vous retient dans la voie.
where-call = { $call }.
where-after = Ensuite, { $call }.
where-streak = Série de { $count }.
where-muddy = Pneus boueux.
where-time-left =
    { $count ->
        [one] Il reste { $count } seconde.
       *[other] Il reste { $count } secondes.
    }
where-time-gone =
    { $count ->
        [one] { $count } seconde écoulée.
       *[other] { $count } secondes écoulées.
    }
where-crashes = Accidents : { $count } sur { $most }.
where-stage = { $name }.

## The end of a run

wrecked = Voiture détruite
out-of-time = Temps écoulé
out-advice = Annulez la dernière porte, ou continuez sans limites.
finish-in-cruise = Finir en Balade
again = Rejouer
stage-clear = Étape finie
time-taken = { seconds }.
gold-is = Pour l’or : { result }
your-best = { $name }. Votre record : { result }.
score = Score
tally-flags = Fanions
tally-jumps = Sauts
tally-time = Bonus de temps
tally-no-crashes = Sans accident
verdict =
    { $time ->
        [gold] Or
        [silver] Argent
        [bronze] Bronze
       *[none] Pas de médaille
    } pour le temps, { $score ->
        [gold] or
        [silver] argent
        [bronze] bronze
       *[none] pas de médaille
    } pour le score.
next-stage = Étape suivante
to-podium = Au podium

## Watching the last run again, with the coach's remarks

replay = Revoir
nothing-to-replay = Finissez d’abord une course
replay-over = Fin de la vidéo. { result }.
remark-crash = Ça, ça fait mal
remark-flew = Regardez-moi ce vol
remark-boost = Turbo à fond
remark-short-cut = Le chemin des malins
remark-mud = En plein dans la boue
remark-lantern = Une lanterne
remark-streak = Trois de suite
remark-halfway = Déjà la moitié

## Drawn in the picture, and never spoken. Write them in capitals if your script has them. Each
## comment says about how many letters fit; a longer text is made smaller, and then narrower.

sign-title = RALLYE
sign-garage = GARAGE
sign-file = PARTIE { $number }
sign-coach = MARGE
sign-stage = ÉTAPE { $number }
sign-cruise = BALADE
sign-rally = RALLYE
sign-pro = PRO
sign-no-limits = SANS LIMITES
sign-time = TEMPS
sign-time-left = RESTE
sign-score = SCORE
sign-clock = { NUMBER($seconds, minimumFractionDigits: 1) }
sign-replay = VIDÉO
sign-go = PARTEZ
sign-finish = ARRIVÉE !
sign-wrecked = ÉPAVE
sign-time-up = TROP TARD
sign-stage-clear = ÉTAPE FINIE
sign-crash = ACCIDENT !
sign-mud = BOUE
sign-washed = BOUE LAVÉE
sign-stuck = BOUCHON
sign-sliding = GLISSADE
sign-boost = TURBO !
sign-flew = ENVOL !
sign-points = +{ NUMBER($points, useGrouping: "false") }
sign-saved = -{ NUMBER($seconds, minimumFractionDigits: 1) } SEC
