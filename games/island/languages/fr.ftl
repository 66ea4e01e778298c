### French. Model-translated; no native speaker has reviewed it.
### The player is addressed as "vous", in wording that shows no gender.

title = L’Île
summary = Peuplez un archipel
help = Peuplez trois îles, et allumez un phare sur chacune. Objectif dit toujours quoi faire ensuite, et Montrer vous y mène. Couper marque un arbre que vos ouvriers abattront, et Construire place un bâtiment. Chaque lieu de travail demande un ouvrier, et les logements en font venir d’autres. Un bon site produit davantage : Inspecter vous dit combien. Attendre laisse passer le temps. Rien ne se gâte, et Démolir rend le prix d’un bâtiment. Les Techniques changent les règles : à vous de les choisir. Plus vous finissez tôt, plus vous gagnez d’étoiles.
island-alder = Aulnaie
island-skerry = Brisant
island-barley = Orgère

## The title screen

motto = Trois îles, trois lumières
continue = Continuer
new-game = Nouvelle partie
previous-game = Partie précédente
stage = Objectif { $number } sur { $total }
stage-finished = Terminé
difficulty = Difficulté
difficulty-gentle = Facile
difficulty-steady = Normale
difficulty-hard = Difficile
best = { $difficulty }, record : jour { $day }, { $stars }
stars =
    { $count ->
        [1] une étoile
        [2] deux étoiles
       *[3] trois étoiles
    }
new-question = Commencer une nouvelle partie ? Celle-ci sera gardée sous Partie précédente.
new-question-full = Commencer une nouvelle partie ? Une seule ancienne partie peut être gardée.
restart-question = Recommencer ces îles ? Cette partie sera gardée sous Partie précédente.
restart-question-full = Recommencer ces îles ? Une seule ancienne partie peut être gardée.
restarted = Partie recommencée
progress-reset = Progression remise à zéro
link-kept = Votre dernière partie est gardée dans le Menu principal, sous Partie précédente.
link-full = Deux parties sont déjà gardées, donc celle-ci continue. Nouvelle partie est dans le Menu principal.
no-such-seed = Il n’y a pas d’archipel numéro « { $value } ». Ils vont de 0 à { $last }.

## The map's commands, on small buttons. A player picks them by ear, so no two may be alike, nor
## like one of the engine's map-… commands.

goal = Objectif
show = Montrer
chop = Couper
survey = Inspecter
remove = Démolir
crafts = Techniques

## Goods. Each has its name alone, and an amount of it.

good-wood = Bois
amount-wood = { $count } bois
good-stone = Pierre
amount-stone =
    { $count ->
        [one] { $count } pierre
       *[other] { $count } pierres
    }
good-food = Vivres
amount-food =
    { $count ->
        [1] { $count } ration de vivres
       *[other] { $count } vivres
    }
good-iron = Fer
amount-iron =
    { $count ->
        [one] { $count } fer
       *[other] { $count } fers
    }
good-tools = Outils
amount-tools =
    { $count ->
        [one] { $count } outil
       *[other] { $count } outils
    }
goods = { $first }, { $second }
rate = { $goods } par minute
rate-from = { $goods } par minute, avec { $input }
workers = Ouvriers
workers-amount =
    { $free ->
        [one] { $count }, dont { $free } libre
       *[other] { $count }, dont { $free } libres
    }
day = Jour
status = { $goods }, { $count } ouvriers, jour { $day }

## What is on a tile. Each has its name alone, and a number of such tiles.

name-sea = Mer
count-sea =
    { $count ->
        [one] { $count } case de mer
       *[other] { $count } cases de mer
    }
name-water = Eau
count-water =
    { $count ->
        [one] { $count } case d’eau
       *[other] { $count } cases d’eau
    }
name-sand = Sable
count-sand =
    { $count ->
        [one] { $count } case de sable
       *[other] { $count } cases de sable
    }
name-grass = Herbe
count-grass =
    { $count ->
        [one] { $count } case d’herbe
       *[other] { $count } cases d’herbe
    }
name-fertile = Terre fertile
count-fertile =
    { $count ->
        [one] { $count } terre fertile
       *[other] { $count } terres fertiles
    }
name-tree = Arbre
count-tree =
    { $count ->
        [one] { $count } arbre
       *[other] { $count } arbres
    }
name-sapling = Jeune arbre
count-sapling =
    { $count ->
        [one] { $count } jeune arbre
       *[other] { $count } jeunes arbres
    }
name-rock = Rocher
count-rock =
    { $count ->
        [one] { $count } rocher
       *[other] { $count } rochers
    }
name-ore = Minerai
count-ore =
    { $count ->
        [one] { $count } minerai
       *[other] { $count } minerais
    }
name-keep = Donjon
count-keep =
    { $count ->
        [one] { $count } donjon
       *[other] { $count } donjons
    }
name-marked = marqué
name-being-built = en chantier
name-idle = à l’arrêt
nearest-tree = arbre
nearest-rock = rocher
nearest-fertile = terre fertile
nearest-ore = minerai
nearest-smithy = forge

## Buildings. A phrase about one may use three blanks:
##   $name is its name-…, which is also its label in the build menu.
##   $noun is its noun-…, for the inside of a sentence. Only this file uses it, so give it the article
##     and the case that your sentences need.
##   $id is the end of those keys, such as quarry, for choosing a form that agrees with it.
## In the build menu its purpose-… follows its price, and its site-… says where it can go.

name-woodcutter = Scierie
noun-woodcutter = une scierie
count-woodcutter =
    { $count ->
        [one] { $count } scierie
       *[other] { $count } scieries
    }
purpose-woodcutter = produit du bois
site-woodcutter = Sur l’herbe, à côté d’un arbre
name-quarry = Carrière
noun-quarry = une carrière
count-quarry =
    { $count ->
        [one] { $count } carrière
       *[other] { $count } carrières
    }
purpose-quarry = produit de la pierre
site-quarry = Sur un rocher
name-mine = Mine
noun-mine = une mine
count-mine =
    { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    }
purpose-mine = produit du fer avec des vivres
site-mine = Sur du minerai, à Brisant
name-smithy = Forge
noun-smithy = une forge
count-smithy =
    { $count ->
        [one] { $count } forge
       *[other] { $count } forges
    }
purpose-smithy = produit des outils avec du fer
site-smithy = Sur l’herbe
name-cottage = Chaumière
noun-cottage = une chaumière
count-cottage =
    { $count ->
        [one] { $count } chaumière
       *[other] { $count } chaumières
    }
purpose-cottage = loge 2 ouvriers
site-cottage = Sur l’herbe
name-longhouse = Longère
noun-longhouse = une longère
count-longhouse =
    { $count ->
        [one] { $count } longère
       *[other] { $count } longères
    }
purpose-longhouse = loge 4 ouvriers
site-longhouse = Sur l’herbe
name-well = Puits
noun-well = un puits
count-well = { $count } puits
purpose-well = une place de plus par logement proche
site-well = Sur l’herbe, près d’un logement
name-farm = Ferme
noun-farm = une ferme
count-farm =
    { $count ->
        [one] { $count } ferme
       *[other] { $count } fermes
    }
purpose-farm = produit des vivres
site-farm = Sur une terre fertile
name-fishery = Pêcherie
noun-fishery = une pêcherie
count-fishery =
    { $count ->
        [one] { $count } pêcherie
       *[other] { $count } pêcheries
    }
purpose-fishery = produit des vivres
site-fishery = Sur le sable
name-windmill = Moulin
noun-windmill = un moulin
count-windmill =
    { $count ->
        [one] { $count } moulin
       *[other] { $count } moulins
    }
purpose-windmill = les fermes proches produisent davantage
site-windmill = Sur l’herbe, près d’une ferme
name-harbour = Port
noun-harbour = un port
count-harbour =
    { $count ->
        [one] { $count } port
       *[other] { $count } ports
    }
purpose-harbour = ouvre une île
site-harbour = Sur le sable
name-lighthouse = Phare
noun-lighthouse = un phare
count-lighthouse =
    { $count ->
        [one] { $count } phare
       *[other] { $count } phares
    }
purpose-lighthouse = éclaire une île
site-lighthouse = Sur le sable, loin du donjon
category-works = Ateliers
category-homes = Logements
category-food = Vivres
category-sea = Mer
price = { $goods } ; { $purpose }

## The goals. Each goal-… is also drawn on one line of a phone, so keep it under 40 letters. Its
## story-… is told when it is met.

opening = La flotte reviendra quand trois îles auront chacune leur lumière.
heading = Objectif { $number } sur { $total } : { $task }.
goal-fell =
    { $count ->
        [one] Couper { $count } arbre
       *[other] Couper { $count } arbres
    }
story-fell = Le premier bois est rentré.
goal-woodcutter = Construire une scierie
story-woodcutter = Désormais, le bois viendra tout seul.
goal-house = Loger { $count } ouvriers
story-house = La fumée monte d’une cheminée neuve.
goal-quarry = Construire une carrière
story-quarry = Les marteaux sonnent sur la roche.
goal-voyage = Réunir { $count } vivres pour un voyage
story-voyage = Les vivres sont en tonneaux. Il ne manque qu’un bateau.
goal-harbour = Construire un port
story-harbour = Un bateau rapporte des pierres rouges. Il y a du minerai à Brisant.
goal-tools = Forger { $count } outils pour les maçons
story-tools = Les maçons prennent les outils, et tracent les plans d’une tour.
goal-lighthouse = Allumer un phare
story-lighthouse = Dans son faisceau, une vigie aperçoit des champs verts, au sud.
goal-second-harbour = Construire un deuxième port
story-second-harbour = Orgère a la terre la plus riche qu’on ait jamais vue.
goal-feast = Réunir { $count } vivres pour un festin
story-feast = On mange tout, et on danse jusqu’à l’aube.
goal-second-lighthouse = Allumer un deuxième phare
story-second-lighthouse = Deux lumières se répondent par-dessus les flots.
goal-last-lighthouse = Allumer le dernier phare
standing-count = Vous en êtes à { $count }.
standing-short = Il vous manque { $goods }.
standing-built = Le chantier en est à { $percent } %.
finished = Les trois phares sont allumés. Construisez à votre guise.

## The next step

next-wait = À faire : attendre.
short-for = Pour { $noun }, il vous manque { $goods }.
next-chop =
    { $count ->
        [one] À faire : chercher un arbre, et le couper.
       *[other] À faire : chercher des arbres, et en couper { $count }.
    }
next-chop-on =
    { $count ->
        [one] À faire, à { $island } : chercher un arbre, et le couper.
       *[other] À faire, à { $island } : chercher des arbres, et en couper { $count }.
    }
next-chop-here = À faire : couper cet arbre.
next-build = À faire : construire { $noun }.
next-build-on = À faire, à { $island } : construire { $noun }.
next-build-here = À faire, ici : construire { $noun }.
how-to-build = Choisissez Construire, puis { $category }.
place-elsewhere = L’endroit se trouve à { $island }.
how-to-cross = Pour y aller, choisissez Plus, puis Île suivante.
how-to-stop = Choisissez Terminé.
how-to-stop-first = Choisissez d’abord Terminé.

## Answers to orders

marked = Arbre marqué
marked-more = Arbre marqué. Encore { $count } à marquer.
marked-enough = Arbre marqué. À faire : attendre.
unmarked = Marque retirée
ordered = { $name } en chantier.
will-make = Production prévue : { $rate }.
will-house =
    { $count ->
        [one] De quoi loger { $count } ouvrier.
       *[other] De quoi loger { $count } ouvriers.
    }
remove-question = Démolir ce bâtiment ? Vous récupérez son prix, mais pas le temps passé à le construire.
removed =
    { $id ->
        [well] { $name } démoli. Vous récupérez { $goods }.
        [windmill] { $name } démoli. Vous récupérez { $goods }.
        [harbour] { $name } démoli. Vous récupérez { $goods }.
        [lighthouse] { $name } démoli. Vous récupérez { $goods }.
       *[other] { $name } démolie. Vous récupérez { $goods }.
    }
undone-mark = L’arbre n’est plus marqué
undone-unmark = L’arbre est de nouveau marqué
undone-build = { $name } : chantier annulé
undone-remove = { $name } de nouveau en chantier

## Why an order is refused

no-tree = Pas d’arbre ici
no-tree-advice = Pas d’arbre ici. Montrer mène à l’étape suivante.
no-building = Pas de bâtiment ici
closed = Il faut un port pour ouvrir cette île
taken = Cette île a déjà { $noun }
not-until = Pas avant l’objectif { $number }
no-more = Impossible d’en construire davantage
short = Il vous manque { $goods }
ground-grass = Il faut une case d’herbe libre
ground-sand = Il faut une case de sable libre
ground-fertile = Il faut une terre fertile
ground-rock = Se place sur un rocher
ground-ore = Se place sur du minerai, à Brisant
needs-tree = Il faut un arbre à côté
needs-farm = Il faut une ferme à 2 cases ou moins
needs-cottage = Il faut un logement à 2 cases ou moins
too-near-woodcutter = Trop près d’une autre scierie
too-near-quarry = Trop près d’une autre carrière
too-near-mine = Trop près d’une autre mine
too-near-farm = Trop près d’une autre ferme
too-near-fishery = Trop près d’une autre pêcherie
too-near-keep = Trop près du donjon
nothing-to-undo = Rien à annuler
already-felled = Cet arbre est déjà coupé
already-built = C’est déjà construit. Pour l’enlever, choisissez Démolir.
not-on-offer = Cette technique n’est pas proposée

## News, as time passes

felled = Les arbres marqués sont coupés.
built =
    { $id ->
        [well] { $name } construit.
        [windmill] { $name } construit.
        [harbour] { $name } construit.
        [lighthouse] { $name } construit.
       *[other] { $name } construite.
    }
built-home =
    { $id ->
        [well] { $name } construit. { $count } ouvriers.
        [windmill] { $name } construit. { $count } ouvriers.
        [harbour] { $name } construit. { $count } ouvriers.
        [lighthouse] { $name } construit. { $count } ouvriers.
       *[other] { $name } construite. { $count } ouvriers.
    }
built-no-worker =
    { $id ->
        [well] { $name } construit, mais sans ouvrier.
        [windmill] { $name } construit, mais sans ouvrier.
        [harbour] { $name } construit, mais sans ouvrier.
        [lighthouse] { $name } construit, mais sans ouvrier.
       *[other] { $name } construite, mais sans ouvrier.
    }
built-harbour = Port construit. { $island } est accessible.
built-lighthouse = Phare allumé.
crafts-first = Vous pouvez apprendre une technique : choisissez Plus, puis Techniques.
crafts-again = De nouvelles techniques vous attendent.
sound-goal = Objectif atteint
sound-built = Bâtiment terminé
sound-ready = Tout est prêt pour la suite
sound-felled = Un arbre tombe
sound-ending = Fanfare

## Survey, on a tile that has no building

tree-gives = Le couper donne { $count } bois. Il repousse.
sapling-grown = Jeune arbre, à { $percent } % de sa taille.
keeps-share = Les donjons partagent la même réserve.
would-make = Ici, { $noun } produirait { $rate }.
room-for-home = De la place pour un logement.
room-for-harbour = De la place pour un port.
no-room-water = On ne construit rien sur l’eau.
no-room = Trop près d’un lieu de travail qui exploite ce terrain.

## How a building is doing. Survey says the survey-… form. The detail-… form says the same with no
## name, since it is shown after one.

survey-building = { $name }, chantier à { $percent } %.
detail-building = Chantier à { $percent } %.
survey-no-worker = { $name }, sans ouvrier. Les logements en font venir.
detail-no-worker = Sans ouvrier. Les logements en font venir.
survey-full = { $name }, au repos. La réserve est pleine.
detail-full = Au repos. La réserve est pleine.
survey-lacks-food = { $name }, pas de vivres disponibles.
detail-lacks-food = Pas de vivres disponibles.
survey-lacks-iron = { $name }, pas de fer disponible.
detail-lacks-iron = Pas de fer disponible.
survey-making = { $name }, produit { $rate }.
detail-making = Produit { $rate }.
survey-housing =
    { $count ->
        [one] { $name }, loge { $count } ouvrier.
       *[other] { $name }, loge { $count } ouvriers.
    }
detail-housing =
    { $count ->
        [one] Loge { $count } ouvrier.
       *[other] Loge { $count } ouvriers.
    }
survey-well = Puits, une place de plus par logement proche.
detail-well = Une place de plus par logement proche.
survey-windmill = Moulin, les fermes proches produisent davantage.
detail-windmill = Les fermes proches produisent davantage.
survey-harbour = Port, ouvre une île.
detail-harbour = Ouvre une île.
survey-lighthouse = Phare, éclaire une île.
detail-lighthouse = Éclaire une île.

## Crafts

crafts-title = Apprendre une technique
crafts-text = Choisissez-en une, pour le reste de la partie.
crafts-known =
    { $count ->
        [one] Technique acquise : { $crafts }.
       *[other] Techniques acquises : { $crafts }.
    }
learn-question = { $effect }. Apprendre cette technique, et renoncer aux deux autres ?
learned = Technique acquise : { $craft }.
craft-saws = Scies
effect-saws = Chaque scierie produit 12 bois de plus par minute
craft-forestry = Sylviculture
effect-forestry = Un arbre coupé donne deux fois plus de bois
craft-wedges = Burins
effect-wedges = Chaque carrière produit 12 pierres de plus par minute
craft-ploughs = Charrues
effect-ploughs = Chaque ferme produit 24 vivres de plus par minute
craft-nets = Filets
effect-nets = Chaque pêcherie produit 18 vivres de plus par minute
craft-carts = Chariots
effect-carts = Chaque mine produit 18 fers de plus par minute
craft-bellows = Soufflets
effect-bellows = Chaque forge produit 12 outils de plus par minute
craft-lofts = Mansardes
effect-lofts = Chaque logement a une place de plus
craft-cranes = Grues
effect-cranes = Les chantiers avancent deux fois plus vite
craft-thrift = Épargne
effect-thrift = Les prix montent deux fois moins vite à chaque construction
craft-masonry = Maçonnerie
effect-masonry = Ports et phares coûtent un cinquième de moins
craft-salvage = Récupération
effect-salvage = Une épave donne tout de suite 60 bois et 60 pierres

## The ending

ending = Trois lumières
ending-story = La dernière lampe s’allume. Au loin, dans la nuit, la flotte qui avait déposé ici votre équipage prend le chemin du retour.
ending-tally = Vous étiez deux, avec une seule hache. Vous voilà { $count }, avec { $buildings } bâtiments, et les îles sont à vous.
ending-stars = Finir au jour { $day } vous vaut { $stars }.
ending-aim = Finissez au plus tard le jour { $day } pour en gagner une autre.
ending-best = Votre record : jour { $day }.
play-on = Continuer à jouer
new-game-about = D’autres îles, et d’autres techniques.
