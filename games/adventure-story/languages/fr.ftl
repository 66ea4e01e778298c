### French. Model-translated; no native speaker has reviewed it.
### The player is addressed as "vous", in wording that shows no gender.

title = Lettre morte
summary = Une histoire à jouer ou à lire

## Speakers

speaker-ines = Inès
speaker-conductor = Contrôleur
speaker-porter = Porteur
speaker-tomas = Tomas
speaker-marit = Marit
quoted = « { $text } »
line = { $speaker } : { $text }

## CHAPTER 1
## Ines wakes in a railway carriage at night. This chapter teaches the controls.

chapter-night-train-title = Le train de nuit

## The story begins

beat-wake-1-narrator = Je me suis réveillée dans le noir, à bord du dernier train de l’année. Quelque part près de mon coude, une lampe était sur le point de s’éteindre.

## She turns up the lamp

beat-light-lamp-hint = Il fait très sombre, et il y a une lampe.
beat-light-lamp-1-narrator = J’ai ravivé la lampe. La lettre était sur la table : je m’étais endormie dessus. L’adresse avait tant pâli qu’il fallait la regarder de près.

## She looks at the letter

beat-read-address-hint = La lettre demande à être regardée, pas ramassée.
beat-read-address-1-narrator = « À la personne qui remonte l’horloge, halte de Varn. » Pas de nom. Postée trente et un ans plus tôt, et renvoyée depuis par tous les facteurs.
beat-read-address-2-narrator = J’étais la dernière employée du Bureau des lettres mortes. Il avait fermé le vendredi, tous ses tiroirs vides, sauf un.

## She takes the letter

beat-take-letter-hint = On ne laisse pas une lettre dans un train.
beat-take-letter-too-soon = Pas encore. Je voulais regarder cette adresse une fois de plus.
beat-take-letter-1-narrator = Je l’ai mise dans mon sac. Je n’aime pas laisser les choses en plan. Derrière moi, quelqu’un a toussé de façon réglementaire.
keepsake-letter-name = Lettre
keepsake-letter-look = À la personne qui remonte l’horloge, halte de Varn.

## She talks to the conductor

beat-meet-conductor-hint = Quelqu’un attend qu’on le remarque.
beat-meet-conductor-1-conductor = Halte de Varn dans cinq minutes, si vous y tenez. Votre billet, s’il vous plaît.
beat-meet-conductor-2-narrator = Il n’était ni dans mon manteau, ni dans mon gant. Moi qui ai retrouvé des adresses dans du courrier brûlé, je ne savais plus où je l’avais mis. Un indice n’aurait pas été de refus.

## The player asks for a hint

beat-remember-1-narrator = Réfléchis, Inès. Que fait une employée du moindre bout de carton ? Elle marque sa page avec. Mon livre était sur la banquette.

## She opens the book

beat-find-ticket-hint = Un billet fait un bon marque-page.
beat-find-ticket-1-narrator = Page quatre-vingt-dix. Par pure habitude, j’ai aussitôt rangé le billet dans mon sac, sous les yeux du contrôleur.
keepsake-ticket-name = Billet
keepsake-ticket-look = Un aller simple. Je n’avais pas pensé à tout.

## She gives the conductor the ticket

beat-show-ticket-hint = Le billet est dans le sac. Il ferait plaisir au contrôleur.
beat-show-ticket-1-narrator = Je l’ai ressorti, et il l’a poinçonné.
beat-show-ticket-2-conductor = Personne n’est descendu à Varn depuis que l’horloge s’est arrêtée. Nous repassons à six heures. Au bout du couloir, madame.

## She walks to the end of the aisle

beat-walk-aisle-hint = La portière est à quelques pas.
beat-walk-aisle-1-narrator = J’ai traversé le wagon tandis que les freins mordaient.

## She opens the door

beat-leave-train-hint = Le train n’attendra pas.
beat-leave-train-1-narrator = J’ai ouvert la portière, et le froid est entré me dévisager.

## Chapter 1, things to use: Carriage

place-carriage-name = Wagon
place-carriage-description = Un wagon de bois, et la neige qui passe à la fenêtre.

thing-lamp-verb = Raviver
thing-lamp-name = Lampe
thing-lamp-look = Une perle de flamme bleue, presque éteinte.
thing-lamp-later = Du laiton de chemin de fer, aminci à force d’être astiqué.
thing-lamp-idle = Elle donnait déjà tout ce qu’elle avait.

thing-letter-verb = Prendre
thing-letter-name = Lettre
thing-letter-look = Les coins ramollis par trente et un ans de tiroir.
thing-letter-not-yet = Il y avait quelque chose de pâle sur la table. Il me fallait plus de lumière.

thing-window-verb = Essuyer
thing-window-name = Fenêtre
thing-window-look = Des sapins, de la neige, et mon propre visage, l’air sceptique.
thing-window-not-yet = Des sapins et de la neige, qui passaient dans le noir.
thing-window-idle = D’autres sapins.

thing-conductor-verb = Parler
thing-conductor-name = Contrôleur
thing-conductor-look = Il avait le calme d’un homme qui n’est jamais en avance.
thing-conductor-later = Il faisait semblant de ne pas se poser de questions sur moi.
thing-conductor-idle = Votre billet, s’il vous plaît. Rien ne presse. Enfin, un peu.

thing-book-verb = Ouvrir
thing-book-name = Livre
thing-book-look = Guide des Hautes Vallées. Varn y avait droit à une ligne.
thing-book-not-yet = Mon guide, avec ma page marquée. Je n’en avais pas encore l’usage.
thing-book-idle = « Halte de Varn : pas de buffet. »

thing-aisle-verb = Y aller
thing-aisle-name = Bout du couloir
thing-aisle-look = Une bande de tapis usé, qui menait à la portière.
thing-aisle-not-yet = Il était trop tôt pour faire la queue à la portière.
thing-aisle-idle = Je suis restée là, à tanguer.

thing-door-verb = Ouvrir
thing-door-name = Portière
thing-door-look = Du givre sur la vitre, côté intérieur.
thing-door-not-yet = Le train roulait encore, et personne n’avait poinçonné mon billet.

## Chapter 1, scenery

sight-seat-name = Banquette
sight-seat-look = Elle avait pris ma forme, quelque part après l’embranchement.
sight-table-name = Table
sight-table-look = Quarante ans du thé des autres y avaient laissé leurs ronds.
sight-rack-name = Porte-bagages
sight-rack-look = Une valise et un chapeau. Les bagages avaient été vite faits.
sight-poster-name = Affiche
sight-poster-look = « Visitez les Hautes Vallées. » Elle ne disait pas pourquoi.
sight-far-window-name = Fenêtre du fond
sight-far-window-look = Les mêmes sapins, un instant plus tôt.

## CHAPTER 2
## The halt, at midnight, in snow. Ines must thaw the gate to the clock tower.

chapter-varn-halt-title = La halte de Varn

## She is left on the platform

beat-arrive-1-narrator = Le train a emporté ses lumières vers le haut de la vallée. La halte de Varn, c’était un quai, un réverbère, et une tour bien trop belle pour l’endroit, dont l’horloge était arrêtée à quatre heures dix.

## She talks to the porter

beat-meet-porter-hint = Le porteur doit savoir qui remonte l’horloge.
beat-meet-porter-1-porter = Bonsoir, monsieur. Ou madame. Ou bien c’est le laitier ?
beat-meet-porter-2-ines = C’est le courrier. Qui remonte l’horloge ?
beat-meet-porter-3-porter = Personne. Tomas habite là-haut, passé la grille du jardin, mais il ne la remonte pas. La grille est gelée, notez. Je vous ferais bien chauffer une bouilloire, seulement je n’ose pas gratter une allumette sans mes lunettes.
beat-meet-porter-4-porter = Les écoliers me les ont empruntées. Ils ont dit que c’était pour un monsieur, dans la cour.

## She may ask him about the clock

beat-ask-clock-topic = L’horloge
beat-ask-clock-1-ines = Pourquoi l’horloge s’est-elle arrêtée ?
beat-ask-clock-2-porter = C’était l’horloge de Marit. Elle la remontait tous les matins, et elle chantait dans l’escalier. Un hiver, elle est tombée malade, et après, Tomas a laissé l’horloge s’arrêter. Jusqu’à quatre heures dix, qu’elle a tenu.

## She may ask him about Tomas

beat-ask-tomas-topic = Tomas
beat-ask-tomas-1-ines = Tomas ne descend jamais ?
beat-ask-tomas-2-porter = Je lui monte ses provisions au bout d’une corde. Il me renvoie le panier épousseté dans les coins. On est très liés.

## She searches the snowman

beat-take-spectacles-hint = Il y a dans la cour un monsieur qui ne bouge pas du tout.
beat-take-spectacles-1-narrator = Le seul monsieur de la cour était en neige. J’ai ôté les lunettes de sa carotte, et il l’a bien pris.
keepsake-spectacles-name = Lunettes
keepsake-spectacles-look = Épaisses comme des culs de bouteille, et aussi froides.

## She gives the porter his spectacles

beat-return-spectacles-hint = Ce qu’il y a dans le sac ferait plaisir au porteur.
beat-return-spectacles-1-narrator = J’ai rendu ses lunettes au porteur.
beat-return-spectacles-2-porter = Oh ! Vous voilà. Et voilà la montagne. Tenez, mademoiselle, prenez les allumettes. Moi, je veux tout regarder un moment.
keepsake-matches-name = Allumettes
keepsake-matches-look = Il en restait trois. Une seule me suffit.

## She uses the matches on the brazier

beat-light-brazier-hint = Le brasero est garni. Il ne lui manque qu’une flamme.
beat-light-brazier-1-narrator = Le brasero a pris à la première allumette. La neige s’est dorée sur trois mètres à la ronde.

## She takes the kettle

beat-take-kettle-hint = L’eau chaude commence par une bouilloire.
beat-take-kettle-1-narrator = J’ai pris la bouilloire sur le banc. Elle était vide, et le robinet de la gare portait un glaçon long comme mon bras.
keepsake-kettle-name = Bouilloire vide
keepsake-kettle-look = Cabossée, noire de suie, et à sec.

## She uses the kettle on the snowdrift

beat-fill-kettle-hint = Il y a de l’eau plein la cour, si l’on peut dire.
beat-fill-kettle-1-narrator = L’eau ne manquait pas, pourvu qu’on ne soit pas difficile sur la forme. J’ai rempli la bouilloire au tas de neige.
keepsake-snow-kettle-name = Bouilloire de neige
keepsake-snow-kettle-look = Remplie jusqu’au couvercle. Il lui fallait un feu.

## She puts the kettle on the brazier

beat-boil-kettle-hint = De la neige et du feu, cela fait de l’eau chaude.
beat-boil-kettle-too-soon = Le brasero était aussi froid que la neige. Il fallait d’abord l’allumer.
beat-boil-kettle-1-narrator = J’ai posé la bouilloire sur les braises. On dit que l’eau ne bout jamais quand on la surveille. Nous l’avons surveillée à deux. Elle a bouilli quand même.
keepsake-hot-kettle-name = Bouilloire brûlante
keepsake-hot-kettle-look = Elle marmonnait toute seule.

## She pours the kettle over the gate

beat-thaw-gate-hint = La grille est gelée, et la bouilloire est brûlante.
beat-thaw-gate-1-narrator = J’ai versé l’eau sur la grille. La glace est devenue claire, a craqué deux fois, et a glissé du loquet d’un seul bloc.

## She opens the gate

beat-open-gate-hint = La grille peut s’ouvrir, maintenant.
beat-open-gate-1-narrator = La grille donnait sur un jardin sous la neige, une porte, et quatre-vingt-quatre marches. J’ai compté. C’est une habitude.

## Chapter 2, things to use: Platform

place-platform-name = Quai
place-platform-description = Un réverbère, un banc, et un porteur à côté d’un brasero éteint.

thing-timetable-verb = Lire
thing-timetable-name = Horaires
thing-timetable-look = Deux trains par jour, dans un cadre prévu pour quarante.
thing-timetable-idle = Aller, minuit moins dix. Retour, six heures du matin. C’était tout.

thing-kettle-verb = Prendre
thing-kettle-name = Bouilloire
thing-kettle-look = Elle attendait sur le banc, comme une voyageuse.

thing-porter-verb = Parler
thing-porter-name = Porteur
thing-porter-look = Un homme massif et doux, qui plissait les yeux vers un point à côté de moi.
thing-porter-later = Il n’arrêtait pas de regarder les choses, pour le plaisir.
thing-porter-idle = Oui, mademoiselle ?

thing-brazier-verb = Toucher
thing-brazier-name = Brasero
thing-brazier-look = Garni de charbon et de petit bois, et jamais allumé.
thing-brazier-later = La seule couleur chaude à des lieues à la ronde.
thing-brazier-idle = C’était un bon endroit pour un feu.

thing-to-yard-verb = Y aller
thing-to-yard-name = Cour
thing-to-yard-look = Un sentier menait, par-derrière, au pied de la tour.

## Chapter 2, things to use: Yard

place-yard-name = Cour
place-yard-description = Un bonhomme de neige, un gros tas de neige, et une grille de fer au pied de la tour de l’horloge.

thing-to-platform-verb = Y aller
thing-to-platform-name = Quai
thing-to-platform-look = Mes propres pas, qui retournaient vers le réverbère.

thing-snowman-verb = Fouiller
thing-snowman-name = Bonhomme de neige
thing-snowman-look = Un bonhomme de neige à l’air savant. Quelque chose brillait sur sa carotte.
thing-snowman-later = Sans elles, il faisait plus jeune.
thing-snowman-idle = Il n’avait plus rien à déclarer.

thing-drift-verb = Creuser
thing-drift-name = Tas de neige
thing-drift-look = Propre, profond, et à volonté.
thing-drift-idle = De l’eau, en un sens. Il ne manquait qu’un récipient pour l’emporter.

thing-gate-verb = Ouvrir
thing-gate-name = Grille du jardin
thing-gate-look = Le loquet n’était qu’un bloc de glace.
thing-gate-later = Ruisselante, et un peu honteuse.
thing-gate-idle = Complètement gelée. Il aurait fallu verser dessus quelque chose de chaud.

thing-tower-verb = Appeler
thing-tower-name = Tour de l’horloge
thing-tower-look = Les aiguilles marquaient quatre heures dix. En dessous, une seule fenêtre était éclairée.
thing-tower-idle = J’ai appelé. Un rideau a bougé, puis s’est ravisé.

## Chapter 2, scenery

sight-lamp-room-name = Lampisterie
sight-lamp-room-look = Fermée à clé, et sentant le pétrole. Dehors, le robinet avait gelé au milieu d’une goutte.
sight-trunk-name = Malle
sight-trunk-look = L’étiquette disait : « On viendra la chercher. » On n’était pas venu.
sight-bench-name = Banc
sight-bench-look = Quatre places, ou une seule avec la neige.
sight-name-board-name = Panneau
sight-name-board-look = Varn. Le peintre facturait chaque lettre.
sight-lamp-post-name = Réverbère
sight-lamp-post-look = Il éclairait le quai, et laissait le reste à la lune.
sight-lantern-name = Lanterne
sight-lantern-look = Elle montrait le chemin entre le quai et la cour.
sight-hare-name = Lièvre
sight-hare-look = Le seul à être venu attendre le train.
sight-wall-name = Mur du jardin
sight-wall-look = Trop verglacé pour l’escalade, quand on a une lettre à remettre.

## CHAPTER 3
## The top of the tower. Tomas will not take the letter, so Ines gets the clock going.

chapter-clock-room-title = La chambre de l’horloge

## She reaches the top of the stairs

beat-climb-1-narrator = En haut, il y avait une pièce étroite et chaude, et un vieil homme qui avait entendu chacune des marches et ne s’était pas levé.

## She offers Tomas the letter

beat-offer-letter-hint = Il y a dans le sac une lettre qui vient de loin.
beat-offer-letter-1-narrator = J’ai tendu la lettre. Il a longuement regardé l’écriture, puis il a glissé ses mains sous ses genoux.
beat-offer-letter-2-tomas = C’est pour la personne qui remonte l’horloge. Personne ne remonte l’horloge. Je l’ai dit aux neuf derniers facteurs.
beat-offer-letter-3-ines = Et si quelqu’un la remontait ?
beat-offer-letter-4-tomas = Elle ne marcherait pas.
beat-offer-letter-5-narrator = Mais en le disant, il a jeté un coup d’œil vers l’arche, et il ne m’a rien interdit.

## She may ask him about Marit

beat-ask-marit-topic = Marit
beat-ask-marit-1-ines = Parlez-moi de Marit.
beat-ask-marit-2-tomas = Elle s’occupait de l’horloge, et moi des montres. Elle disait que j’avais la patience, et elle, les bras. Elle savait toujours ce que j’allais faire. C’était très agaçant.

## She may ask him about the time that the clock shows

beat-ask-time-topic = Quatre heures dix
beat-ask-time-1-ines = Pourquoi quatre heures dix ?
beat-ask-time-2-tomas = Les gens croient que c’est l’heure de sa mort. Non. Elle avait remonté l’horloge une dernière fois, et l’horloge a tenu jusque-là. Un jour et demi, je suis resté assis à l’écouter.

## She reads the card, which Marit wrote

beat-read-card-hint = La personne qui s’occupait de l’horloge a peut-être laissé des consignes à côté.
beat-read-card-1-narrator = Une fiche était épinglée près du mécanisme, de la même écriture que ma lettre. « Huilez-la. Accrochez la lentille. Quarante tours, et ne soyez pas timide. »

## She searches the shelf

beat-take-oil-hint = La fiche dit d’huiler l’horloge. Tomas range ses outils au salon.
beat-take-oil-1-narrator = Il y avait une burette sur l’étagère du salon. L’huile était fraîche. Il n’avait jamais cessé d’en acheter.
keepsake-oil-name = Burette d’huile
keepsake-oil-look = Le nez long, et à moitié pleine.

## She oils the clock's wheels

beat-oil-wheels-hint = Les rouages sont secs.
beat-oil-wheels-1-narrator = J’ai donné une goutte à chaque roue.
beat-oil-wheels-2-tomas = Les pivots, pas les dents !
beat-oil-wheels-3-narrator = De là où il était, il ne pouvait absolument rien voir.

## She lifts the teapot

beat-take-bob-hint = La lentille d’un balancier est ronde, plate, en laiton. Un dessous de théière aussi.
beat-take-bob-1-narrator = Sous la théière se trouvait un disque de laiton, avec un crochet au dos. Il l’avait mis là où il serait obligé de le voir tous les jours.
keepsake-bob-name = Disque de laiton
keepsake-bob-look = Lourd, avec un crochet au dos et une tache de thé devant.

## She hangs the disc on the pendulum

beat-hang-bob-hint = Le balancier a un anneau vide.
beat-hang-bob-1-narrator = J’ai accroché le disque au balancier. Il a reçu ce poids comme un cheval reçoit son collier.

## She talks to Tomas again

beat-ask-for-crank-hint = Il ne manque que la manivelle, et une seule personne peut l’avoir.
beat-ask-for-crank-1-narrator = Restait la manivelle. J’ai du flair pour savoir où sont les choses, et je suis allée me planter devant lui.
beat-ask-for-crank-2-tomas = Si vous la remontez, Marit ne sera plus la dernière à l’avoir remontée. Ce ne sera plus qu’une horloge.
beat-ask-for-crank-3-ines = C’est maintenant qu’elle n’est qu’une horloge. Avant, elle était l’heure.
beat-ask-for-crank-4-narrator = Au bout d’un moment, il a glissé la main sous son gilet. La manivelle était tiède.
keepsake-crank-name = Manivelle
keepsake-crank-look = La poignée s’était usée à la forme d’une main plus petite.

## She uses the crank on the drum

beat-wind-clock-hint = Le tambour a un axe carré.
beat-wind-clock-1-narrator = Quarante tours. Je n’ai pas été timide. Le balancier s’est penché, il est revenu, et la tour entière s’est mise, tout bas, à compter.

## She offers the letter again, and it is hers to read

beat-deliver-letter-hint = Quelqu’un a remonté l’horloge. La lettre peut être remise.
beat-deliver-letter-too-soon = Il a secoué la tête. L’horloge ne marchait pas encore.
beat-deliver-letter-1-narrator = J’ai de nouveau tendu la lettre. Il avait le visage mouillé, et il s’en fallait de peu qu’il sourie.
beat-deliver-letter-2-tomas = Lisez l’enveloppe, madame la postière. Ce n’est pas moi qui ai remonté l’horloge.
beat-deliver-letter-3-narrator = En vingt-six ans, je n’avais jamais ouvert une lettre qui me soit adressée. J’ai massacré le rabat.
beat-deliver-letter-4-marit = À vous que je ne connais pas. Il va laisser l’horloge s’arrêter, et il n’acceptera cette lettre de personne. Alors elle tournera, et tournera, jusqu’à tomber sur une tête de mule comme lui.
beat-deliver-letter-5-marit = Si vous lisez ceci, c’est qu’il vous a donné la manivelle. Merci. Maintenant, faites-lui descendre cet escalier, et faites-lui manger un œuf. Il y a un fauteuil, si vous en voulez. Il a toujours été fait pour qu’on s’y assoie.

## She looks at the empty chair

beat-look-at-chair-hint = La lettre parle d’un fauteuil. Il mérite qu’on le regarde.
beat-look-at-chair-1-narrator = J’ai regardé le fauteuil. Tomas s’est levé, a pris l’écharpe rouge sur le dossier, et l’a mise à son cou.
beat-look-at-chair-2-tomas = Que dit-elle ?
beat-look-at-chair-3-ines = Elle dit : un œuf.

## Chapter 3, things to use: Parlour

place-parlour-name = Salon
place-parlour-description = Un poêle, deux fauteuils, et un vieil homme dans l’un des deux.

thing-shelf-verb = Fouiller
thing-shelf-name = Étagère
thing-shelf-look = De petits outils, par ordre de taille. Quelque chose avait un long nez de fer-blanc.
thing-shelf-later = De petits outils, et un rond propre à la place de la burette.
thing-shelf-idle = Le reste était trop délicat pour une employée de bureau.

thing-tomas-verb = Parler
thing-tomas-name = Tomas
thing-tomas-look = Très soigné, comme une pièce où personne n’entre.
thing-tomas-later = Il penchait la tête de côté. Il comptait.
thing-tomas-idle = Eh bien ? Vous n’êtes pas montée jusqu’ici pour la vue.

thing-teapot-verb = Soulever
thing-teapot-name = Théière
thing-teapot-look = Elle était posée sur quelque chose de rond, en laiton, trop beau pour une théière.
thing-teapot-later = Elle était posée à même la table, et ne s’en portait pas plus mal.
thing-teapot-idle = Du thé trop infusé, et juste de quoi faire une tasse.

thing-chair-verb = S’asseoir
thing-chair-name = Fauteuil vide
thing-chair-look = Épousseté chaque jour. Une écharpe rouge pendait au dossier.
thing-chair-idle = Pas ce fauteuil-là. Il n’a pas eu besoin de le dire.

thing-to-works-verb = Y aller
thing-to-works-name = Mécanisme
thing-to-works-look = Derrière l’arche, la lune passait à travers le cadran.

## Chapter 3, things to use: Clockwork

place-works-name = Mécanisme
place-works-description = De grands rouages de laiton, immobiles devant le cadran éclairé par la lune.

thing-to-parlour-verb = Y aller
thing-to-parlour-name = Salon
thing-to-parlour-look = La lueur du poêle, sur le plancher.

thing-card-verb = Lire
thing-card-name = Fiche
thing-card-look = Huilez-la. Accrochez la lentille. Quarante tours, et ne soyez pas timide.

thing-wheels-verb = Pousser
thing-wheels-name = Rouages
thing-wheels-look = Pas un grain de poussière, et pas une goutte d’huile.
thing-wheels-later = Ils luisaient comme des galets mouillés.
thing-wheels-idle = J’ai laissé à l’horloge le soin de pousser.

thing-rod-verb = Lancer
thing-rod-name = Balancier
thing-rod-look = Une longue tige, avec un anneau vide là où son poids aurait dû pendre.
thing-rod-later = De nouveau entier, la tache de thé côté mur.
thing-rod-idle = Il a oscillé deux fois, puis il a changé d’avis.

thing-drum-verb = Tourner
thing-drum-name = Tambour
thing-drum-look = Un axe carré, fait pour une manivelle.
thing-drum-later = Tout gonflé de corde. De quoi tenir un jour et une nuit.
thing-drum-idle = Les doigts n’y pouvaient rien.

## Chapter 3, scenery

sight-workbench-name = Établi
sight-workbench-look = Six tiroirs pleins des montres des autres, toutes réparées, aucune rendue.
sight-tower-window-name = Fenêtre
sight-tower-window-look = D’ici, il voyait tous ceux qui ne descendaient pas du train.
sight-portrait-name = Portrait
sight-portrait-look = Une petite femme en écharpe rouge, sur le point de dire quelque chose.
sight-stove-name = Poêle
sight-stove-look = La seule chose de la tour qu’on n’avait pas laissée s’arrêter.
sight-dial-name = Cadran
sight-dial-look = Vu de derrière, il marquait huit heures moins dix. Ce n’était pas mieux.
sight-ladder-name = Échelle
sight-ladder-look = Elle menait à la cloche. Quatre-vingt-quatre marches m’avaient suffi.
sight-bell-name = Cloche
sight-bell-look = Elle retenait son souffle depuis trente et un ans.
sight-stairs-name = Escalier
sight-stairs-look = Je n’avais pas gravi tout cela pour redescendre sans avoir fini.

## CHAPTER 4
## The platform at dawn. The player chooses one of two endings.

chapter-first-light-title = Le point du jour

## She and Tomas come down from the tower

beat-descend-1-narrator = Avec les pauses, il était près de six heures quand nous sommes arrivés en bas. Dans toute la vallée, les gens étaient sortis en chemise de nuit pour régler leur montre.

## She talks to Tomas

beat-breakfast-hint = Tomas a quelque chose à dire.
beat-breakfast-1-tomas = Cette horloge, il faut la remonter tous les jours, vous savez. Je n’ai pas les bras. Je dis cela en passant.
beat-breakfast-2-narrator = Le train du retour était à quai, et reprenait son souffle. Mon bureau était fermé, et mon sac était vide. Pour une fois, personne n’avait écrit où je devais aller.

## She may ask the porter about the post

beat-ask-post-topic = Le courrier
beat-ask-post-1-ines = Vous recevez beaucoup de courrier, ici ?
beat-ask-post-2-porter = Il y en a tout un ballot à la lampisterie, que personne n’a jamais su déchiffrer. Des années qu’il est là. Mais ce n’est pas votre rayon, j’imagine.

## One ending: she boards the train

beat-go-home-hint = Prendre le train, ou rester. Chaque choix mène à une fin.
beat-go-home-too-soon = Je ne pouvais pas partir sans un mot à Tomas.
beat-go-home-1-narrator = Je suis montée dans le train. Comme il s’ébranlait, l’horloge a sonné six heures, et une écharpe rouge s’est agitée jusqu’à ce que les sapins se referment.
beat-go-home-2-narrator = C’est le porteur qui remonte l’horloge, à présent. Tomas m’écrit chaque semaine pour me dire à quel point il s’y prend mal. Sur l’enveloppe, il ne met jamais que « À la tête de mule », et pas une lettre ne s’est encore perdue.

## The other ending: she stays

beat-stay-too-soon = Tomas cherchait mon regard.
beat-stay-1-narrator = J’ai dit au contrôleur que je n’avais payé que l’aller. L’horloge a sonné six heures, et le train est parti à l’heure, pour la première fois en trente et un ans.
beat-stay-2-narrator = Cela fait quatre-vingt-quatre marches, et quarante tours. Le fauteuil est très confortable. Si l’envie vous prend de m’écrire, vous connaissez l’adresse.

## Chapter 4, things to use: Platform at dawn

place-dawn-name = Quai à l’aube
place-dawn-description = De la neige rose, deux hommes au petit déjeuner, et le train du retour qui attend.

thing-train-verb = Monter
thing-train-name = Train du retour
thing-train-look = Le même contrôleur, tenant la même portière.

thing-dawn-tomas-verb = Parler
thing-dawn-tomas-name = Tomas
thing-dawn-tomas-look = Dehors, il était plus grand.
thing-dawn-tomas-idle = Il est très bien, cet œuf. N’allez pas le lui dire, à elle.

thing-dawn-porter-verb = Parler
thing-dawn-porter-name = Porteur
thing-dawn-porter-look = Il faisait frire des œufs sur la pelle à charbon.
thing-dawn-porter-idle = Il en reste un, mademoiselle.

thing-path-verb = Rester ici
thing-path-name = Tour de l’horloge
thing-path-look = Six heures moins deux, et c’était l’heure exacte.

## Chapter 4, scenery

sight-engine-name = Locomotive
sight-engine-look = Elle fumait sur place, comme un cheval qui sent l’écurie.
sight-dawn-lamp-room-name = Lampisterie
sight-dawn-lamp-room-look = Dehors, le robinet s’était remis à goutter.
sight-notice-name = Horaires
sight-notice-look = Retour, six heures du matin. Pour une fois, ce serait vrai.
sight-dawn-bench-name = Banc
sight-dawn-bench-look = Quelqu’un en avait déneigé un bout.
sight-dawn-name-board-name = Panneau
sight-dawn-name-board-look = Varn. Cela commençait à ressembler à une adresse.
sight-fire-name = Brasero
sight-fire-look = Il brûlait toujours, grâce à ma seule allumette.
sight-dawn-hare-name = Lièvre
sight-dawn-hare-look = Il avait veillé pour connaître la fin.
sight-dawn-snowman-name = Bonhomme de neige
sight-dawn-snowman-look = Il prenait mal le lever du soleil.

## Menus

subtitle = Une courte histoire, à jouer ou à lire
play = Jouer
continue = Continuer
chapters = Chapitres
numbered-chapter = { $number }. { $title }
earlier = Là où j’en étais
forget-question = Un seul point de reprise peut être gardé. Oublier où vous en étiez, dans « { $title } » ?
restart-question = Recommencer ce chapitre ?
restart-warning = Un seul point de reprise peut être gardé.
new-refused = Un point de reprise est déjà gardé, donc cette histoire continue. Pour la recommencer, choisissez { chapters }.
progress-reset = Progression remise à zéro
guided = Juste l’essentiel
guided-description = Ne propose que ce qui fait avancer l’histoire, pour qui se lasse de chercher.
help = Utilisez les objets, regardez-les, et parlez aux gens. Pour utiliser un objet de votre sac, prenez-le en main, puis choisissez sur quoi l’essayer. { hint } donne une piste, puis l’étape exacte. Rien ne peut mal tourner, et rien n’est chronométré.
the-end = Fin
ending = La lettre est remise. Le dernier chapitre a une autre fin.
last-chapter-again = Rejouer le dernier chapitre

## In a scene
##
## Some phrases here are given ids, which a translation may select on, to agree in gender or case.
## A keepsake's id is one of: ticket, spectacles, matches, kettle, snow-kettle, hot-kettle, oil, bob, crank, letter.
## A thing's id is the middle of its keys above, less any "dawn-": lamp, to-yard, tomas and so on.

status = Chapitre { $number }, { $title }
status-in-hand = { $chapter }. En main : { $name }
bag = Sac
hint = Indice
put-away = Ranger
again = Réécouter
give-to =
    { $keepsake ->
        [ticket] Donner le billet
        [spectacles] Donner les lunettes
        [matches] Donner les allumettes
        [kettle] Donner la bouilloire
        [snow-kettle] Donner la bouilloire
        [hot-kettle] Donner la bouilloire
        [oil] Donner la burette
        [bob] Donner le disque
        [crank] Donner la manivelle
        [letter] Donner la lettre
       *[other] Donner l’objet
    }
use-on =
    { $keepsake ->
        [ticket] Essayer le billet
        [spectacles] Essayer les lunettes
        [matches] Essayer les allumettes
        [kettle] Essayer la bouilloire
        [snow-kettle] Essayer la bouilloire
        [hot-kettle] Essayer la bouilloire
        [oil] Essayer la burette
        [bob] Essayer le disque
        [crank] Essayer la manivelle
        [letter] Essayer la lettre
       *[other] Essayer l’objet
    }
gained = Dans le sac : { $name }
in-hand = En main : { $name }.
was-put-away = C’est rangé
no-use = Je n’en ai pas l’usage.
no-good = Cela n’aurait servi à rien. J’ai remis l’objet dans mon sac.
empty-bag = Le sac est vide
busy = Un instant
not-now = Impossible pour l’instant

## The second hint, which tells the player the very button to choose

step-use = { $name } : { $verb }.
step-look = À regarder : { $name }.
step-hold = Choisissez { bag }, puis { $name }.
step-put-away = Choisissez { put-away }.

## Captions of sounds, for a player who cannot hear them

sound-rails = Les roues sur les rails
sound-flame = Une flamme prend
sound-whistle = La bouilloire siffle
sound-ice = La glace craque
sound-clock = L’horloge fait tic-tac, et sonne
sound-marit = L’air de Marit
sound-found = Une trouvaille

## The prose page

prose-chapter = Chapitre { $number } : { $title }
prose-speaker = { $speaker } :
prose-other-ending = Ou peut-être cela s’est-il terminé ainsi
prose-play-link = Mode jeu
prose-hub-link = Tous les jeux
prose-next = Suivant
prose-again = Relire
prose-previous = Précédent
prose-play = Mode jeu
prose-help = Toute l’histoire, à lire ou à écouter. { prose-next } lit le paragraphe d’après.
prose-beginning = C’est le début
prose-missing = Ce passage n’existe pas dans l’histoire
