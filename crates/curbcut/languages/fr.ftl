### French. Model-translated; no native speaker has reviewed it.
### The player is addressed as "vous", in wording that shows no gender.

language = fr
language-name = Français
full-stop = .
pair = { $first }, { $second }
seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
percent = { $count } %
passes =
    { $count ->
        [one] Après { $count } tour
       *[other] Après { $count } tours
    }
on = Activé
off = Désactivé
locked = indisponible
current = Actuel
selected = { $label }, validé
line = { $speaker } : { $text }
hint = Indice

## Commands

up = Haut
right = Droite
down = Bas
left = Gauche
move = Déplacer
select = Valider
next = Suivant
undo = Annuler
restart = Recommencer
back = Retour
main-menu = Menu principal
pause = Pause
continue = Continuer
cancel = Renoncer
slower = Plus lent
settings = Réglages
exit = Quitter le jeu
actions = Actions
help = Aide
fullscreen = Plein écran
mute = Silence
repeat = Répéter
where = Où suis-je
general = Général
commands = Commandes
pad = Manette tactile
board = Plateau
scene = Scène

## Scenes and dialogue

hotspot = { $name } : { $verb }
use = Utiliser
look = Regarder
look-at = Regarder quoi ?
marks = Repères
gone = Ce n’est plus là
ignored-dialogue = Choisissez Suivant pour continuer
previous-line = Phrase précédente
first-line = C’est la première phrase
skip = Passer
skip-question = Passer la suite du dialogue ?
goodbye = C’est tout
read = Mode texte
picture = Impossible d’afficher l’image
picture-text = Vous pouvez continuer sans elle.
picture-back = L’image est revenue

## Handheld screens

press-start = Commencer
ignored-watching = Rien à choisir ici

## Lists

range = { $first } à { $last }
choices = Choix { $first } à { $last }
page = Page { $page } sur { $pages }
previous-page = Page précédente
next-page = Page suivante
more-text = Lire la suite
place = { $place } sur { $size }

## Answers

paused = En pause
waiting = En attente
resting = En veille. Appuyez sur un contacteur pour reprendre.
press-to-choose = Appuyez sur { $key } pour choisir
nothing-selected = Rien n’a été choisi
nothing-said = Rien n’a encore été dit
slowest = C’est le défilement le plus lent
ignored-direction = Rien à déplacer ici
use-arrows = Déplacez-vous avec les flèches
ignored-back = C’est le premier écran
ignored-pause = Rien à mettre en pause
ignored-transition = Un instant
speech-blocked = Pour activer la voix, appuyez sur une touche, un contacteur ou l’écran
speech-still-blocked = Pour activer la voix, touchez l’écran une fois ou appuyez sur une touche du clavier
gamepad-connected = Manette connectée
gamepad-gone = Manette déconnectée
bad-link = Dans le lien, { $name } ne peut pas valoir « { $value } » : ce réglage reste inchangé
save-failed = Cet appareil n’enregistre pas. Vous pouvez jouer, mais il ne gardera rien.
not-stored = Cet appareil est plein, ou n’enregistre pas.
file-not-kept = Impossible d’enregistrer ce fichier : il disparaîtra quand vous quitterez ce jeu
file-not-forgotten = Impossible de supprimer ce fichier : il sera encore là la prochaine fois
restored = Les données enregistrées étaient abîmées : leur dernière copie intacte les remplace
set-aside = Les données enregistrées étaient illisibles : elles ont été mises de côté
file-unreadable = Impossible de lire ce fichier
broken-screen = Le jeu n’a pas pu afficher l’écran suivant

## Questions

careful = Vous confirmez ?
slip-pointer = C’était peut-être involontaire. Pour continuer, attendez, puis appuyez ailleurs sur le bouton.
slip-undo = Rien n’a été annulé. Pour annuler, bougez d’abord, ou passez par le menu Pause.
door-switch = Là-bas, le défilement par contacteur ne marchera plus. Il vous faudra peut-être de l’aide pour revenir.
door-gamepad = Là-bas, la manette ne marchera pas.
door-dwell = Là-bas, le survol ne validera plus. Il vous faudra peut-être de l’aide pour revenir.
trial = Garder ce changement ?
trial-prompt = Choisissez Garder, sinon il sera annulé.
keep = Garder
trial-wait = Ou attendez pour revenir en arrière.
trial-kept = C’est gardé
trial-undone = Changement annulé
reset = Remettre à zéro
reset-question = Toute votre progression dans ce jeu sera effacée, définitivement.

## Hints and Help

mode-direct = Sans contacteur
mode-one-switch = Un contacteur
mode-two-switch = Deux contacteurs
mode-step-and-wait = Avancer et attendre
mode-inverse = Maintenir pour défiler
hint-spoken = { $control } : { $does }
scan-backwards = Défiler à l’envers
leave-game = Quitter le jeu
in-actions = Dans le menu Actions
help-unused = Sans effet ici
help-rest = Tout le reste
help-button = Touchez son bouton
help-on-pad = { $key } à l’écran
help-last = En fin de liste
controls-switches = Aide contacteurs
controls-touch = Aide tactile
controls-keyboard = Aide clavier
controls-gamepad = Aide manette
control-ctrl = Contrôle+{ $key }
control-alt = Alt+{ $key }
control-shift = Majuscule+{ $key }
control-hold = Maintenir { $key }
control-arrows = Flèches
control-d-pad = Croix directionnelle
control-cross = Flèches à l’écran
control-click = Clic
control-tap = Toucher
control-long-tap = Appui long
control-either-side = Appuyer d’un côté
control-pull = Glisser et relâcher
control-drag = Glisser
control-drag-gauge = Glisser sur la jauge
control-ContextMenu = Touche Menu
control-left = { $key } de gauche
control-right = { $key } de droite
control-numpad = { $key } du pavé numérique
control-Add = Plus
control-Subtract = Moins
control-Multiply = Étoile
control-Divide = Barre oblique
control-Decimal = Point
control-Equal = Égal
control-Period = Point
control-Backquote = Accent grave
control-Bracket = Crochet
control-Control = Contrôle
control-Meta = Touche Windows ou Commande
control-wait = Attendre
control-let-go = Relâcher
control-mouse = Bouton { $number } de la souris
control-Mouse0 = Clic
control-Mouse1 = Clic du milieu
control-Mouse2 = Clic droit
control-Touch = Écran tactile
control-ArrowUp = Flèche haut
control-ArrowRight = Flèche droite
control-ArrowDown = Flèche bas
control-ArrowLeft = Flèche gauche
control-Enter = Entrée
control-Space = Espace
control-Escape = Échap
control-Backspace = Retour arrière
control-Tab = Tabulation
control-Shift = Majuscule
control-Alt = Alt
control-Delete = Supprimer
control-Insert = Insérer
control-Home = Début
control-End = Fin
control-PageUp = Page haut
control-PageDown = Page bas
control-CapsLock = Verrouillage majuscule
control-Comma = Virgule
control-Minus = Moins
control-Slash = Barre oblique
control-Backslash = Barre oblique inverse
control-Semicolon = Point-virgule
control-Quote = Apostrophe
control-full-stop = Point
control-question-mark = Point d’interrogation
control-button = Bouton { $number } de la manette
control-axis-less = Stick { $number } dans un sens
control-axis-more = Stick { $number } dans l’autre sens
control-Axis0-less = Stick à gauche
control-Axis0-more = Stick à droite
control-Axis1-less = Stick en haut
control-Axis1-more = Stick en bas
control-Axis2-less = Stick droit à gauche
control-Axis2-more = Stick droit à droite
control-Axis3-less = Stick droit en haut
control-Axis3-more = Stick droit en bas
control-Button0 = A
control-Button1 = B
control-Button2 = X
control-Button3 = Y
control-Button4 = Bouton de tranche gauche
control-Button5 = Bouton de tranche droit
control-Button6 = Gâchette gauche
control-Button7 = Gâchette droite
control-Button9 = Start
control-Button10 = Clic du stick gauche
control-Button11 = Clic du stick droit
control-Button12 = Haut
control-Button13 = Bas
control-Button14 = Gauche
control-Button15 = Droite

## Choosing keys

keys = Touches et boutons
keys-reset = Touches d’origine
keys-were-reset = Touches d’origine rétablies
keys-reset-question = Oublier les touches et boutons que vous avez choisis ?
listen = Appuyez sur une touche ou un bouton
listen-prompt = Sa fonction sera : { $target }. Pour renoncer, attendez.
listen-cancelled = Rien n’a changé
bound = { $control } devient { $target }
bound-taken = Ce n’est plus { $target }
bound-exchanged = { $target } passe sur { $control }
refused-browser = Les navigateurs se réservent { $control }
refused-fixed = Impossible de changer { $control }
refused-needed = { $control } est indispensable pour { $target }
target-select = Contacteur Valider
target-step = Contacteur Suivant
target-up = Haut
target-right = Droite
target-down = Bas
target-left = Gauche
target-a = Valider (A)
target-b = Retour (B)
target-start = Pause (Start)

## Settings

text-to-speech = Synthèse vocale
voice = Voix
voice-default = Par défaut
voice-none = Aucune
voice-sample = Voici ma voix.
voice-online = { $name }, en ligne
voice-all-online = Cet appareil n’a pas de voix à lui. Pour une voix en ligne, choisissez Voix dans Réglages.
voice-failed = La voix { $name } ne marche pas : une autre la remplace.
voice-all-failed = Aucune voix ne marche sur cet appareil.
voices = Toutes les voix
voices-online = Une voix en ligne envoie tout ce qu’elle dit à son éditeur.
voice-only = Il n’y a pas d’autre voix
languages = Langue
languages-text = Les traductions viennent d’une intelligence artificielle. Aucun locuteur natif ne les a relues.
languages-no-voice = Pas de voix
languages-voiceless = Cet appareil n’a pas de voix pour cette langue. Vous pouvez en ajouter une dans ses réglages de synthèse vocale.
languages-loading = Un instant
languages-failed = Impossible de charger cette langue. Vérifiez votre connexion.
more = Plus
more-speeds = Autres vitesses
section-controls = Contrôles
section-scanning = Défilement
section-presses = Délais d’appui
section-appearance = Apparence
section-voice = Parole
section-sound = Son
high-contrast = Cet appareil est en contraste élevé : cette couleur n’apparaîtra qu’une fois ce mode désactivé.
setting-scheme = Défilement auto
setting-scheme-direct = Sans contacteur
setting-scheme-one-switch = Activé, un contacteur
setting-scheme-two-switch = Désactivé, deux contacteurs
setting-scheme-step-and-wait = Avancer et attendre
setting-scheme-inverse = Maintenir pour défiler
setting-scheme-step-and-wait-means = Appuyez pour avancer, et attendez pour valider.
setting-scheme-inverse-means = Maintenez le contacteur pour avancer, et relâchez pour valider.
setting-scheme-direct-means = Jouez au clavier, à la manette, au doigt ou au pointeur.
setting-scheme-one-switch-means = La surbrillance avance toute seule.
setting-scheme-two-switch-means = Un contacteur avance, l’autre valide.
setting-scan = Vitesse de défilement
setting-sound = Effets sonores
setting-muted = Silence
setting-speech = Qui parle
setting-speech-voice = Le jeu
setting-speech-reader = Un lecteur d’écran
setting-speech-off = Personne
setting-speech-auto-means = Le jeu parle quand vous utilisez des contacteurs.
setting-speech-voice-means = Synthèse vocale activée. Le jeu parle.
setting-speech-reader-means = Synthèse vocale désactivée. Seul un lecteur d’écran parle.
setting-speech-off-means = Rien n’est dit à voix haute.
setting-rate = Débit de la voix
setting-pitch = Ton de la voix
setting-volume = Volume de la voix
setting-effects-volume = Volume des effets
setting-mono = Son mono
setting-sound-captions = Sons sous-titrés
setting-first-delay = Délai au premier choix
setting-wait-for-speech = Attendre la voix
setting-blank-step = Temps mort
setting-rest-after = Mise en veille
setting-pause-every-cycle = Proposer Pause partout
setting-act-on-press = Agir dès l’appui
setting-lockout = Ignorer les répétitions
setting-min-press = Appui minimal
setting-late-press = Retard toléré
setting-pause-hold = Maintenir pour Pause
setting-reverse-hold = Maintenir pour reculer
setting-preset = Touches de base
setting-preset-arrows = Flèches, W ou Z, et X
setting-preset-wasd = ZQSD ou WASD, Entrée et Échap
setting-preset-ijkl = IJKL, W ou Z, et X
setting-swap-ab = Inverser Valider et Retour
setting-dead-zone = Zone morte du stick
setting-show-pad = Manette tactile
setting-show-pad-auto = Sur écran tactile
setting-show-pad-always = Toujours
setting-show-pad-never = Jamais
setting-touch-layout = Disposition
setting-touch-layout-auto = Celle du jeu
setting-touch-layout-one-thumb = Un pouce
setting-touch-layout-handheld = Deux mains
setting-mirror-pad = Inverser les côtés
setting-vibration = Vibration
setting-dwell = Valider par survol
setting-double-press = Délai du double appui
setting-double-tap = Ignorer le second toucher
setting-look-hold = Maintenir pour regarder
setting-size = Taille
setting-font = Police
setting-font-plain = Simple et espacée
setting-highlight = Couleur de surbrillance
setting-highlight-style = Style de surbrillance
setting-text-colour = Couleur du texte
setting-background = Fond
setting-motion = Animations
value-auto = Automatique
value-system = Comme l’appareil
value-full-cell = Case pleine
value-default = Par défaut
value-large = Grande
value-larger = Très grande
value-largest = Maximale
value-outline = Contour
value-reduced = Réduites
value-full = Complètes
value-yellow = Jaune
value-blue = Bleu
value-green = Vert
value-purple = Violet
value-red = Rouge
value-white = Blanc
value-gold = Doré
value-black = Noir
value-ocean = Océan
value-forest = Forêt
value-sunset = Crépuscule
value-midnight = Minuit
value-rose = Rose
value-sky = Ciel
value-cream = Crème
value-mint = Menthe
value-lavender = Lavande
value-peach = Pêche

## What each setting does, and whom it helps: one plain sentence of under 90 characters

text-to-speech-about = Le jeu dit tout à voix haute, pour qui ne peut pas lire ou voir l’écran.
voice-about = Change de voix, pour trouver la plus facile à comprendre.
voices-about = Liste toutes les voix de l’appareil, si aucune des voix habituelles ne convient.
languages-about = La langue de tout ce qui est affiché et dit, dans tous les jeux.
more-about = Taille, couleurs, contrôles, délais d’appui, parole, son et sauvegardes.
reset-about = Efface la progression de ce jeu, pour qui veut repartir de zéro.
keys-about = Choisit le rôle des touches, boutons et contacteurs, selon ce qui est à portée.
timing-about = Chronomètre quelques appuis et propose une vitesse de défilement, si vous hésitez.
backup-about = Copie réglages et progression dans un fichier, à garder ou pour changer d’appareil.
carers-about = Configure les profils, masque des jeux, verrouille les réglages : pour les aidants.
section-controls-about = Clavier, manette, tactile et regard, si les contrôles habituels conviennent mal.
section-scanning-about = Comment la surbrillance passe d’un choix à l’autre, pour qui joue au contacteur.
section-presses-about = Quels appuis comptent, pour qui appuie deux fois, en retard ou longtemps.
section-appearance-about = Taille, police, couleurs et animations, pour qui voit mal l’écran.
section-voice-about = Qui parle, à quel débit et à quel volume, pour qui joue à l’oreille.
section-sound-about = Volume, mono et sous-titres, pour qui entend mal ou n’aime pas le bruit.
setting-scheme-about = Une surbrillance parcourt les choix, pour qui joue avec un ou deux contacteurs.
setting-scan-about = Le temps passé sur chaque choix ; allongez-le si l’appui tarde à venir.
setting-sound-about = Un son bref marque chaque action, pour qui joue à l’oreille.
setting-speech-about = Le jeu parle lui-même, ou laisse parler le lecteur d’écran d’une personne aveugle.
setting-rate-about = La vitesse de la voix ; la ralentir laisse le temps de saisir les mots.
setting-pitch-about = Voix aiguë ou grave ; une voix grave peut aider si l’on entend mal les aigus.
setting-volume-about = Le niveau de la voix, pour qui sursaute quand on parle fort.
setting-effects-volume-about = Le niveau des effets sonores ; baissez-le pour mieux entendre la voix.
setting-mono-about = Le même son dans les deux oreilles, pour qui n’entend que d’un côté.
setting-sound-captions-about = Les sons importants s’affichent en mots, pour qui ne les entend pas.
setting-first-delay-about = Reste plus longtemps sur le premier choix, pour laisser le temps de se préparer.
setting-wait-for-speech-about = La surbrillance attend que chaque nom soit dit, pour qui joue à l’oreille.
setting-blank-step-about = Marque un temps avant de reprendre la liste : un appui tardif reste sans effet.
setting-rest-after-about = Arrête le défilement si personne n’appuie, pour qui se fatigue ou regarde ailleurs.
setting-pause-every-cycle-about = Propose aussi Pause dans chaque ligne, pour qui a souvent besoin de souffler.
setting-act-on-press-about = Le contacteur agit dès qu’on l’enfonce, pour qui tarde à relâcher.
setting-lockout-about = Après chaque appui, ignore un instant les suivants, pour une main qui tremble.
setting-min-press-about = Ignore les appuis plus courts, pour qui heurte le contacteur sans le vouloir.
setting-late-press-about = Un appui un peu tardif compte pour le choix précédent, pour qui réagit lentement.
setting-pause-hold-about = La durée d’appui qui met en pause ; allongez-la si l’on tarde à relâcher.
setting-reverse-hold-about = La durée d’appui sur le contacteur Suivant pour reculer, quand on va trop loin.
setting-preset-about = Les touches qui déplacent et valident, selon la main utilisée.
setting-swap-ab-about = Échange les boutons Valider et Retour, si l’autre est plus facile à atteindre.
setting-dead-zone-about = La zone où le stick ne réagit pas ; élargissez-la si la main tremble.
setting-show-pad-about = Quand afficher des flèches et des boutons à l’écran, pour jouer sans clavier.
setting-touch-layout-about = La place des boutons à l’écran, pour jouer d’un pouce ou à deux mains.
setting-mirror-pad-about = Les boutons à l’écran changent de côté, pour jouer de la main gauche.
setting-vibration-about = Les jeux peuvent faire vibrer l’appareil, pour qui aime sentir chaque action.
setting-dwell-about = Valide là où le pointeur s’arrête, pour qui pointe avec les yeux ou la tête.
setting-double-press-about = Le temps permis entre les deux appuis ; allongez-le si le geste est lent.
setting-double-tap-about = Ignore un second toucher au même endroit, pour un doigt qui tremble.
setting-look-hold-about = La durée d’appui pour regarder un objet ; allongez-la si l’on tarde à relâcher.
setting-size-about = Agrandit les textes et les boutons, pour qui voit mal ou vise avec peine.
setting-font-about = Des lettres simples et espacées, pour débuter en lecture ou en cas de dyslexie.
setting-highlight-about = La couleur qui marque le choix en cours ; prenez celle qui se voit le mieux.
setting-highlight-style-about = Remplit le choix en cours ou l’entoure ; la case pleine se voit mieux.
setting-text-colour-about = La couleur des mots, pour qui lit mieux certaines couleurs.
setting-background-about = La couleur du fond, pour qui supporte mal un écran trop vif ou trop sombre.
setting-motion-about = Réduit les animations, si elles donnent le tournis ou distraient.
setting-aiming-about = Visez dans une liste pendant que le jeu attend, ou arrêtez un curseur au bon moment.
setting-aim-speed-about = La vitesse du curseur de visée ; réduisez-la si l’appui arrive trop tard.
setting-charging-about = Choisissez la force dans une liste, ou maintenez si vous pouvez relâcher à temps.
setting-steering-about = Choisissez une voie pendant que le jeu attend, ou en roulant si vous réagissez vite.
setting-driving-speed-about = La vitesse de la voiture ; la réduire laisse plus de temps pour tourner.

## Sounds, for a player who reads them

caption = { $before } [{ $sound }]
caption-refuse = Impossible
caption-short = Cet appui n’a pas compté
caption-target = Sur la cible
caption-bump = Choc
caption-undo = Action annulée
caption-score = Carillon joyeux
caption-warn = Sonnerie d’alerte
caption-win = Air de victoire
caption-lose = Air de défaite

## A new player

first-run = Comment jouez-vous ?
first-run-text = Choisissez, ou appuyez sur votre contacteur.
first-run-direct = Clavier, tactile, souris ou manette
first-run-voiced = Clavier ou tactile, avec voix
first-run-one-switch = Un contacteur
first-run-two-switch = Deux contacteurs
first-run-scanning = Comment jouez-vous ? Appuyez quand vous entendez votre réponse.
first-run-second = C’est un deuxième contacteur.
switch-question = Est-ce votre contacteur ?
switch-question-text = Vous utilisez souvent { $control }. Appuyez dessus maintenant pour dire oui. Toute autre action ferme cette question.
switch-question-pointer = Si vous ne pouvez pas pointer, appuyez encore pour dire oui : les choix défileront un par un. Sinon, choisissez Non.
switch-question-yes = Oui
switch-question-no = Non
stuck = { $control } : l’appui semble bloqué. Il est ignoré jusqu’au relâchement
stuck-pointer = Quelque chose appuie sur l’écran ou la souris. Cet appui est ignoré tant qu’il dure
timing = Trouver ma vitesse
timing-prompt = Attendez le carillon, puis appuyez sur votre contacteur.
timing-now = Maintenant !
timing-good = Bien. Encore.
timing-early = Attendez le carillon.
timing-result = Votre vitesse
timing-use = Choisir { $speed }

## Text entry. Each grid is its keys in order, with no spaces, and no key twice. In a grid, _ is
## Space, < is Delete, > is Done, # flips between letters and digits, and ~ is the accent key.

typing-letters = ABCDEFGHIJKLMNOPQRSTUVWXYZÇÉÈË~-_#<>
typing-columns = 6
typing-by-frequency = EASI>NTRL<UO_DCMPÉV~GFBHQJXYZÈ-KWÇË#
typing-digits = 1234567890-'._~#<>
typing-accents = aàâäáãæ cç eéèêë iïîí nñ oôöóœ uùûüú yÿ
typing-accent = Accent
typing-no-accent = Cette lettre ne prend pas d’accent
typing-dash = Tiret
typing-quote = Apostrophe
typing-dot = Point
typing-space = Espace
typing-delete = Effacer
typing-done = Terminé
typing-to-digits = 123
typing-to-letters = ABC
typing-full = Il n’y a plus de place
typing-empty = Rien n’est écrit

## Backups and carers

backup = Sauvegarde
backup-save = Créer un fichier
backup-load = Charger un fichier
backup-saved = La sauvegarde arrive dans vos téléchargements
backup-saved-part = La sauvegarde arrive dans vos téléchargements, mais certains fichiers importés n’ont pas pu y être inclus
backup-not-made = Pas de sauvegarde : la progression dépasse la limite de 32 mégaoctets
backup-owner = C’est la sauvegarde du profil { $name }, datée du { $date }.
backup-nameless = Cette sauvegarde ne dit pas à qui elle appartient.
backup-replaces = Elle remplace les réglages du profil { $name }, et sa progression dans les jeux qu’elle contient.
backup-by-switch = Avec un contacteur, les réglages sont conservés.
backup-replace = Remplacer { $name }
backup-add = Ajouter comme profil
backup-loaded = Sauvegarde chargée pour { $name }. Pour annuler, rouvrez Sauvegarde.
backup-loaded-same = Sauvegarde chargée pour { $name }. Elle n’a rien remplacé.
backup-loaded-part = La progression enregistrée ici par une version plus récente reste intacte.
backup-added = Profil { $name } ajouté depuis la sauvegarde
backup-not-loaded = La sauvegarde n’a pas été chargée, et rien n’a changé.
backup-undo = Annuler le chargement
backup-undo-question = Ce que la dernière sauvegarde a remplacé sera remis en place. Vous pourrez rétablir le chargement.
backup-undone = Tout ce que la sauvegarde avait remplacé est revenu
backup-redo = Rétablir le chargement
backup-redo-question = Vous retrouverez ce que vous aviez avant d’annuler le chargement. Vous pourrez l’annuler de nouveau.
backup-redone = La sauvegarde est rechargée
backup-not-undone = Rien n’a changé.
backup-other = Rien n’a changé : ce fichier n’est pas une sauvegarde Curbcut. Le nom d’une sauvegarde commence par « curbcut-backup ».
backup-newer = Rien n’a changé : ce fichier vient d’une version plus récente. Mettez ce jeu à jour, puis réessayez.
backup-damaged = Rien n’a changé : ce fichier est abîmé ou incomplet. Essayez une autre copie.
backup-too-large = Rien n’a changé : ce fichier est trop gros pour une sauvegarde. La limite est de 32 mégaoctets, ou 256 avec des fichiers importés.
players = Profils
player-unnamed = Profil { $number }
player-name = Nom
player-add = Ajouter un profil
player-rename = Renommer
player-remove = Supprimer le profil
player-remove-question = Les réglages et la progression du profil { $name } seront effacés, définitivement.
player-taken = Un profil s’appelle déjà { $name }
player-added = Profil ajouté : { $name }
player-removed = Profil supprimé : { $name }
player-not-added = Le profil n’a pas été ajouté.
player-not-renamed = Le nom n’a pas changé.
player-not-removed = Le profil n’a pas été supprimé.
player = Profil
player-play = Faire jouer { $name }
player-picture = Changer d’image
player-not-set-up = Non configuré
player-locked = verrouillé
player-unlocked = non verrouillé
player-star = Étoile
player-moon = Lune
player-heart = Cœur
player-sun = Soleil
player-leaf = Feuille
player-drop = Goutte
player-cat = Chat
player-fish = Poisson
player-car = Voiture
player-boat = Bateau
player-flower = Fleur
player-rocket = Fusée
player-apple = Pomme
player-tree = Arbre
player-music = Musique
player-crown = Couronne
player-flag = Drapeau
player-house = Maison
carers = Espace aidants
carers-text = Choisissez un profil à configurer, ou ajoutez-en un.
carers-only = C’est réservé aux aidants. Un contacteur ne peut pas le faire.
carers-busy = Cette page est pour les aidants. Attendez un peu, puis appuyez de nouveau pour revenir.
carers-closed = L’espace aidants s’est fermé
carers-not-changed = Rien n’a changé.
carers-unlock = Tapez le mot de passe des aidants
carers-wrong = Ce n’est pas le bon mot de passe. En cas d’oubli, voyez le manuel des aidants.
carers-letters =
    { $count ->
        [one] { $count } lettre
       *[other] { $count } lettres
    }
carers-choose-word = Choisissez un mot de passe connu des seuls aidants
carers-word-again = Retapez le mot de passe
carers-words-differ = Les deux sont différents. Recommencez.
carers-language = Langue de ces pages
carers-change-word = Changer le mot de passe
carers-word-changed = Mot de passe changé
carers-word = aidant
carers-forgot = mot perdu
carers-prove = Espace aidants : tapez { $word }
carers-proof = ouvrir
handover = Qui joue maintenant ?
shown = Afficher ou masquer
shown-mute = Le bouton Silence
shown-text = { $name } n’a accès qu’à ce qui est activé.
shown-hidden = Ce jeu est masqué. Choisissez-en un autre.
lock = Verrou
lock-text = Avec le verrou, { $name } ne peut ni modifier les réglages, ni changer de profil, ni ouvrir les jeux masqués.
lock-reason = Demandez à qui vous aide

## The guided set-up

way-direct = Tactile, souris ou clavier
way-direct-text = Pour qui peut toucher ou pointer son choix, ou utiliser une manette.
way-one-switch = Un contacteur
way-one-switch-text = Les choix s’allument tour à tour, et un appui valide.
way-two-switch = Deux contacteurs
way-two-switch-text = Un contacteur passe au choix suivant, l’autre le valide.
way-step-and-wait = Appuyer, puis attendre
way-step-and-wait-text = Un contacteur passe au choix suivant, et il suffit d’attendre pour valider.
way-inverse = Maintenir, puis relâcher
way-inverse-text = Les choix défilent tant qu’on maintient le contacteur, et on le relâche pour valider.
set-up = Configurer
set-up-next = Suivant
set-up-skip = Passer
set-up-way = Comment joue { $name } ?
set-up-way-text = Choisissez, et { $name } pourra essayer.
set-up-switch = { $name }, appuyez sur votre contacteur
set-up-step-switch = { $name }, appuyez sur le contacteur qui avance
set-up-select-switch = { $name }, appuyez sur le contacteur qui valide
set-up-switch-text = Branchez-le ou jumelez-le d’abord. Si { $name } n’est pas là, choisissez Passer.
set-up-touch = L’écran sert de contacteur
set-up-same-switch = C’est le contacteur qui avance. Appuyez sur l’autre.
set-up-practice = { $name }, choisissez une image
set-up-practice-text = Essayez le contacteur.
set-up-picked = { $picture } ! Le contacteur fonctionne.
set-up-speed = Le contacteur agit comme { $select }. Chaque choix reste allumé { $speed }.
set-up-switches = { $step } avance, et { $select } valide.
set-up-slower = Plus lent
set-up-faster = Plus rapide
set-up-voice = Une voix pour { $name }
set-up-voice-text = Choisissez-en une pour l’entendre.
set-up-voice-on = À voix haute
set-up-voice-off = Pas de voix
set-up-sample = Bonjour, { $name }. Voici la voix de vos jeux.
set-up-size = Une taille pour { $name }
set-up-size-text = Choisissez-en une pour la voir.
set-up-lock = Activer le verrou pour { $name } ?
set-up-locked = Verrouiller
set-up-unlocked = Ne pas verrouiller
set-up-done = { $name } peut jouer
set-up-done-locked = { $name } peut jouer, avec le verrou

## Maps: the commands

map = Carte
map-group-go = Aller
map-group-look = Regarder
map-group-time = Temps
map-menu = Plus
map-back = Retour
map-pan = Déplacer la carte
map-tile-menu = Menu de la case
map-explore = Explorer
map-stepping = Déplacer
map-step-up = Au nord
map-step-right = À l’est
map-step-down = Au sud
map-step-left = À l’ouest
map-leap-up = Dix au nord
map-leap-right = Dix à l’est
map-leap-down = Dix au sud
map-leap-left = Dix à l’ouest
map-look = Regarder autour
map-count-around = Compter autour
map-side = Regarder d’un côté
map-side-up = Côté nord
map-side-right = Côté est
map-side-down = Côté sud
map-side-left = Côté ouest
map-along-up = Vue au nord
map-along-right = Vue à l’est
map-along-down = Vue au sud
map-along-left = Vue à l’ouest
map-count-up = Compter au nord
map-count-right = Compter à l’est
map-count-down = Compter au sud
map-count-left = Compter à l’ouest
map-locate = Où est { $landmark }
map-go-to-landmark = Rejoindre { $landmark }
map-next-region = Île suivante
map-previous-region = Île précédente
map-find = Chercher
map-next-match = Résultat suivant
map-previous-match = Résultat précédent
map-go-to = Aller vers
map-part-north = Le nord
map-part-east = L’est
map-part-south = Le sud
map-part-west = L’ouest
map-part-north-west = Nord-ouest
map-part-north-east = Nord-est
map-part-south-west = Sud-ouest
map-part-south-east = Sud-est
map-bookmarks = Signets
map-bookmark = Signet { $number }
map-set-bookmark = Poser un signet
map-set-number = Poser le signet { $number }
map-name-bookmark = Nommer un signet
map-resources = Ressources
map-amount = Dire une quantité
map-nearest = Aller au plus près : { $kind }
chop = Couper
map-build = Construire
map-place = Placer
map-next-site = Site suivant
map-previous-site = Site précédent
map-best-site = Meilleur site
map-done = Terminé
map-wait = Attendre
map-stop = Ne plus attendre
map-faster = Accélérer
map-slower = Ralentir

## Maps: the answers

map-spot = { $x }, { $y }
map-edge = Bord
map-edges = { $count } hors carte
map-leg-up = { $count } au nord
map-leg-right = { $count } à l’est
map-leg-down = { $count } au sud
map-leg-left = { $count } à l’ouest
map-count = { $count } { $kind }
map-sighted = { $kind } à { $count }
map-nothing-up = Rien au nord
map-nothing-right = Rien à l’est
map-nothing-down = Rien au sud
map-nothing-left = Rien à l’ouest
map-keep = le donjon
map-at-landmark = Voici { $landmark }
map-no-landmark = Impossible de trouver { $landmark } ici
map-no-other-region = Il n’y a pas d’autre île
map-elsewhere = C’est { $name }. Choisissez Île suivante pour traverser.
map-exploring = Exploration
map-explored = Retour au jeu
map-none = Rien
map-no-other-match = Aucune autre case de ce type
map-no-other-site = Aucun autre site sur cette île
map-which-side = Quel côté ?
map-which-part = Vers quelle zone ?
map-which-resource = Quelle ressource ?
map-which-bookmark = Nommer quel signet ?
map-no-resource = Il n’y a pas de ressource { $number }
map-empty = Vide
map-bookmark-set = Signet { $number } posé
map-bookmark-empty = Le signet { $number } est vide
map-no-bookmarks = Aucun signet à nommer
map-name-for = Nom du signet { $number }
map-named = Le signet { $number } s’appelle maintenant { $name }
map-nothing-to-chop = Rien à couper ici
map-placing = À placer : { $name }
map-fits = Possible ici
map-near = { $things } à proximité
map-placed = Placement terminé
map-speed-stopped = Temps arrêté
map-speed-slow = Vitesse lente
map-speed-medium = Vitesse moyenne
map-speed-fast = Vitesse rapide
map-waiting = Le temps passe
map-waited = Le temps a passé
map-nothing-to-wait-for = Rien n’est en cours

## A tally

ignored-tally = Calcul du score en cours
tally-row = { $label } : { $points }
tally-final = Score final

## Aim, charge and steering

offer-aim = Comment voulez-vous viser ?
offer-charge = Comment voulez-vous doser la force ?
offer-steering = Comment voulez-vous conduire ?
offer-speed = À quelle vitesse voulez-vous rouler ?
offer-slowest = Tout le temps qu’il faut
offer-slow = Sans se presser
offer-medium = À bonne allure
offer-fast = À fond
offer-text = Vous pourrez changer cela dans Réglages.
offer-list = Le jeu attend
offer-moving = Il faut agir à temps
brush = Peindre
gauge-fire = Feu
gauge-shoot = Tirer
gauge-then = Appuyez sur { $verb } quand vous voulez.
gauge-list = Liste
gauge-next = Repère suivant
gauge-previous = Repère précédent
aim = Viser
aim-point = Appuyez là où vous voulez viser.
aim-pull = Glissez en arrière, et relâchez pour tirer.
aim-others = Autres angles
aim-ahead = Droit devant
aim-left = { $count } à gauche
aim-right = { $count } à droite
aim-near = { $mark }, puis { $aside }
aim-next-left = Ensuite : à gauche
aim-next-right = Ensuite : à droite
aim-sweep = Appuyez quand le curseur pointe où vous voulez.
aim-drive = Un contacteur déplace le curseur, dans un sens puis dans l’autre, et plus loin à chaque appui bref. L’autre valide.
charge = Maintenir pour doser
charge-drag = Appuyez ou glissez sur la jauge pour doser la force.
charge-less = Moins fort
charge-more = Plus fort
charge-full = À fond
charge-others = Autres forces
charge-hold = Maintenez le contacteur pour doser la force, puis relâchez.
steer = Tourner
steer-left = Maintenir : à gauche
steer-right = Maintenir : à droite
steer-lane = Voie { $lane } sur { $lanes }
steer-armed = Maintenez le contacteur pour tourner. Chaque appui change de côté. Trois appuis brefs arrêtent la voiture.
steer-both = Un contacteur tourne à gauche, l’autre à droite.

## Their settings

setting-aiming = Visée
setting-aiming-moving = Curseur mobile
setting-aim-speed = Vitesse de visée
setting-charging = Force
setting-charging-moving = Maintenir et relâcher
setting-steering = Conduite
setting-steering-moving = Tourner en roulant
setting-driving-speed = Vitesse de conduite
value-list = Choisir dans une liste
value-super-slow = Très lente
value-slow = Lente
value-medium = Moyenne
value-fast = Rapide

## A game of another make, in a frame

guest-keep-playing = Continuer à jouer
guest-no-picker = Il faut quelqu’un avec une souris ou un écran tactile : un contacteur ne peut pas choisir de fichier.
guest-way-out = Pour quitter, cessez d’appuyer et attendez.
guest-slow = { $title } : chargement en cours.
guest-stalled = { $title } met longtemps à se charger.
guest-failed = Impossible de charger { $title }.
guest-unreachable = Le jeu { $title } a été fermé : il menait à un autre site, où votre contacteur ne marcherait pas.

## A web page that has its own buttons, or an old game that Curbcut has been added to

adopted-disabled = Pas maintenant
retrofit-title = Jeu
retrofit-row = Ligne { $row }
retrofit-place = Ligne { $row }, colonne { $column }
retrofit-right-click = Clic droit
retrofit-armed = { $action } : choisissez où
retrofit-disarm = { $action } : renoncer
retrofit-point = Pointer
retrofit-closer = Plus près
retrofit-held = { $key }, touche maintenue
retrofit-let-go = Relâcher { $key }
retrofit-released = { $key }, touche relâchée
retrofit-ok = OK
retrofit-wait = Attendre
retrofit-waits = Le jeu m’attend
retrofit-waits-about = Le jeu s’arrête entre deux actions, pour qui a besoin de temps.
retrofit-speed = Vitesse du jeu
retrofit-speed-about = Ralentit tout le jeu, pour qui ne peut pas réagir vite.
retrofit-restart-question = Recommencer le jeu ?

## A browser that may erase what is saved

install = Installer pour ne rien perdre
install-ask = Aidants : ce navigateur peut effacer les parties. Installez d’abord le site, par le menu Partager.
install-why = Ce navigateur peut effacer les parties et les réglages après une semaine sans visite. Une copie installée les conserve.
install-touch = Touchez Partager, puis Sur l’écran d’accueil, et ouvrez le site de là. Avant iOS 18.4, mettez aussi Verrouillage automatique sur Jamais, dans les Réglages de l’appareil.
install-desktop = Choisissez Fichier, puis Ajouter au Dock, et ouvrez le site de là.
install-move = Cette copie est vide au départ. Pour y amener un profil, faites une Sauvegarde ici et chargez-la là-bas.
keep-saves = Protéger les parties

## A page whose game is not running. The site builder reads these.

page-load-loading = Chargement…
page-load-slow = { $title } : chargement en cours.
page-load-stalled = { $title } met trop de temps à se charger.
page-load-failed = Impossible de charger { $title }. Vérifiez votre connexion.
page-load-crashed = { $title } a cessé de fonctionner.
page-load-press-for-hub = Appuyez sur n’importe quel bouton pour revenir aux jeux.
page-load-press-to-retry = Appuyez sur n’importe quel bouton pour réessayer.
page-load-read = Mode texte
page-load-hub = Retour aux jeux
page-load-retry = Réessayer
page-load-too-old = Ce navigateur est trop ancien pour ces jeux. Il faut au moins Safari 15.4 (iOS 15.4) ou Chrome 100.
page-load-no-webassembly = Ces jeux ont besoin de WebAssembly, qui est désactivé dans ce navigateur. Sur iPhone ou iPad, c’est l’effet du mode Isolement.

## Desktop programs

desktop-no-backup = Aucune sauvegarde dans vos téléchargements. Mettez-en une là, ou déposez-la sur cette fenêtre.
desktop-not-written = Impossible d’enregistrer le fichier
desktop-drop-file = Déposez le fichier sur cette fenêtre
desktop-no-browser = Cela ne s’ouvre que dans un navigateur
