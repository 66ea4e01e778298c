### French. Model-translated; no native speaker has reviewed it.
### The player is addressed as "vous", in wording that shows no gender.

title = Curbcut

## The front page

choose = Choisissez un jeu.
no-games = Il n’y a aucun jeu.
chosen-genre = Genre : { $name }.
continue = Continuer
nothing-played = Aucune partie commencée
genres = Genre
about = À propos

## The list of genres

all = Tous
games =
    { $count ->
        [one] { $count } jeu
       *[other] { $count } jeux
    }
genre-action = Action
genre-arcade = Arcade
genre-board = Plateau
genre-casino = Casino
genre-classic = Classique
genre-educational = Éducatif
genre-interactive = Récit interactif
genre-memory = Mémoire
genre-puzzle = Réflexion
genre-racing = Course
genre-simulation = Simulation
genre-sports = Sport
genre-strategy = Stratégie
genre-trivia = Quiz

## About
##
## The accessibility statement, a page at a time. It is mostly read by parents and teachers.
## Keep the names Chromium, Linux, axe, Orca, Safari, iPad, Android and NVDA.

statement-heading = { $title }, { $page } sur { $pages }
next = Suivant
previous = Précédent

statement-reporting-title = Signaler un problème
statement-reporting-text = Indiquez le jeu, le navigateur et les contrôles utilisés, et ce qui s’est passé.
write-to = Écrivez à { $address }
tell-whoever = Prévenez la personne qui vous a donné le lien de ce site.
report = Signaler un problème

statement-tested-title = Ce qui a été testé
statement-tested-text = Des tests automatiques jouent à ces jeux dans Chromium sous Linux : au clavier, à la souris, avec un et deux contacteurs, et sur des téléphones et manettes émulés. Ils vérifient les écrans avec axe, et écoutent le vrai lecteur d’écran Orca.

statement-untested-title = Ce qui n’a pas été testé
statement-untested-text = Aucune personne utilisant chaque jour un contacteur ou un lecteur d’écran n’a encore évalué ces jeux. Ils n’ont été essayés ni sur un vrai téléphone, ni dans Safari, ni avec un autre lecteur d’écran qu’Orca. Les voix de l’iPad et d’Android, et les touches de NVDA, n’ont été testées qu’en simulation.

statement-translations-title = Traductions
statement-translations-text = Ces jeux ont été écrits en anglais. Les traductions viennent d’une intelligence artificielle, et aucun locuteur natif ne les a relues.

statement-privacy-title = Votre vie privée
statement-privacy-text = Il n’y a ni compte, ni pistage, ni requête vers d’autres serveurs. Vos réglages et votre progression restent dans ce navigateur.

statement-saves-title = Conserver les parties
statement-saves-text = Ajoutez d’abord ce site à l’écran d’accueil, et jouez à partir de là. Sinon, Safari peut effacer les réglages et la progression après sept jours sans visite.

## Mistakes in the list of games
##
## The list is a file, games.json, which a teacher may edit. These follow "Choose a game."
## Keep "games", "games.json", "UTF-8", "id" and "path" as they are: they are names in that file or of it.

fault-unreadable = Impossible de lire la liste des jeux : { $cause }.
fault-no-games = Impossible de lire la liste des jeux : elle ne contient pas de liste nommée « games ».
fault-encoding = Du texte illisible dans la liste des jeux a été omis. Enregistrez games.json en UTF-8.
fault-report = L’adresse de signalement n’est ni une adresse web ni une adresse de messagerie.
fault-too-many = Les entrées au-delà de la limite de { $limit } ont été ignorées.
fault-missing = Entrée { $entry } ignorée : il lui manque le champ { $field }.
fault-too-long =
    { $limit ->
        [one] Entrée { $entry } ignorée : son champ { $field } dépasse la limite de { $limit } caractère.
       *[other] Entrée { $entry } ignorée : son champ { $field } dépasse la limite de { $limit } caractères.
    }
fault-unquoted = Entrée { $entry } ignorée : son champ { $field } n’est pas entre guillemets.
fault-path = Entrée { $entry } ignorée : son champ path n’est pas une adresse web.
fault-repeated = Entrée { $entry } ignorée : une entrée précédente a le même champ id.
more-faults =
    { $count ->
        [one] Et { $count } autre.
       *[other] Et { $count } autres.
    }
