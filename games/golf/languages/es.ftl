### Spanish, for both Spain and Latin America. It is model-translated, and no native speaker has reviewed it.
### The player is addressed as "tú", in words that show no gender. Buttons are infinitives or nouns.
### A hole is a "hoyo", and its cup is the "agujero". Scores are told against par, since a voice stumbles on "birdie".

title = Golf
summary = Nueve hoyos de minigolf

## Counts. Other phrases use these by name, as in { strokes }. Where your grammar needs another
## form, write it out in that phrase, with the same blank.

strokes =
    { $strokes ->
        [one] { $strokes } golpe
       *[other] { $strokes } golpes
    }
holes =
    { $holes ->
        [one] { $holes } hoyo
       *[other] { $holes } hoyos
    }
distance =
    { $metres ->
        [0] medio metro
        [one] un metro
       *[other] { $metres } metros
    }
degrees =
    { $degrees ->
        [one] un grado
       *[other] { $degrees } grados
    }
against-par =
    { $side ->
        [under] { $gap } bajo par
        [over] { $gap } sobre par
       *[level] al par
    }
square = { $column }{ $row }
numbered-hole = { $number }. { $name }

## The title screen, Help and Settings

help = Mete la bola en el agujero con el menor número de golpes. Apunta y luego elige la fuerza. Las paredes y las bandas desvían la bola, las rampas la arrastran, la arena la frena y el agua cuesta un golpe. Deshacer nunca penaliza.
play = Jugar
continue = Continuar
continue-at = { $course }, hoyo { $hole }
continue-as-it-was = { $course } como estaba, hoyo { $hole }
courses = Campos
courses-detail = Practicar, crear y compartir
difficulty = Dificultad
difficulty-description = Cuántos consejos hay en cada golpe, para disfrutar con o sin experiencia.
difficulty-now = Ahora está en { $name }.
difficulty-set = { $name }. { $meaning }.
difficulty-easy = Fácil
difficulty-easy-meaning = Dice dónde acabará la bola
difficulty-medium = Normal
difficulty-medium-meaning = Avisa de los obstáculos
difficulty-hard = Difícil
difficulty-hard-meaning = Solo avisa del agua
no-fail = Modo sin límite
no-fail-description = Al activarlo, los hoyos no tienen límite de golpes, para quien se frustra al perder.
no-fail-on = Modo sin límite activado. Da todos los golpes que quieras.
no-fail-off = Modo sin límite desactivado. El hoyo termina con tres sobre par.
was-reset = Resultados borrados. Tus campos se conservan.
not-now = Ahora no se puede
nothing-to-undo = Nada que deshacer

## The course that comes with the game. A name has at most 24 characters, and what is said about a
## hole has at most 200. A bank is a diagonal rail, and a bumper is a post, as in pinball.

course-garden = El jardín
hole-opening-putt = Primer golpe
hole-opening-putt-about = Una calle recta y llana, con el agujero en el extremo derecho.
hole-dog-leg = El codo
hole-dog-leg-about = La calle va a la derecha y luego gira hacia arriba. Hay una banda en la esquina.
hole-sandy-lie = El arenal
hole-sandy-lie-about = Una trampa de arena protege el agujero. Las paredes permiten rodearla.
hole-mill-pond = El estanque
hole-mill-pond-about = El agujero está justo al otro lado de un estanque. El camino seco va por abajo.
hole-hillside = La ladera
hole-hillside-about = El centro de la calle cae hacia la arena. Apunta hacia arriba.
hole-pinball = Carambola
hole-pinball-about = Hay seis postes en el camino, y cada uno devuelve la bola con más fuerza.
hole-rabbit-hole = La madriguera
hole-rabbit-hole-about = Dos prados unidos por un túnel. La bola sale en la misma dirección en que entró.
hole-switchback = Zigzag
hole-switchback-about = A la derecha por arriba, de vuelta bajando una rampa, y otra vez a la derecha junto a la arena.
hole-island = La isla
hole-island-about = Baja, sigue recto y sube por una rampa estrecha hasta una isla. Si te pasas, te mojas.

## On the tee

introduction = Hoyo { $number }, { $name }, par { $par }.
introduction-practice = { $name }, par { $par }.
has-no-hazards = No tiene obstáculos.
has-hazards = Tiene { $hazards }.
hazard-sand = arena
hazard-water = agua
hazard-slope = una rampa
hazard-bumper = un poste
hazard-tunnel = un túnel
status = Hoyo { $number }, par { $par }, { strokes }
status-practice = Práctica, par { $par }, { strokes }

## Where things are. Each $bearing is one of these eight, and $way is its id, such as up-right.

bearing-up = hacia arriba
bearing-up-right = arriba a la derecha
bearing-right = a la derecha
bearing-down-right = abajo a la derecha
bearing-down = hacia abajo
bearing-down-left = abajo a la izquierda
bearing-left = a la izquierda
bearing-up-left = arriba a la izquierda
cup-in-sight = Agujero a { distance }, { $bearing }.
cup-past-water = Agujero a { distance }, rodeando el agua.
cup-out-of-sight = Agujero a { distance }, fuera de la vista.
lie-tee = La bola está en la salida, en { $square }.
lie-sand = La bola está en la arena, en { $square }.
lie-slope = La bola está en una rampa, en { $square }.
lie-green = La bola está en el césped, en { $square }.
way-on = El camino sigue { $bearing }.
near-sand = Arena a { distance }, { $bearing }.
near-water = Agua a { distance }, { $bearing }.
near-slope = Una rampa a { distance }, { $bearing }.
near-bumper = Un poste a { distance }, { $bearing }.
near-tunnel = Un túnel a { distance }, { $bearing }.

## Aiming. A line is a way to aim, named for what the ball meets first. Its button has little room.

stroke = Golpe { $number }
last-stroke = Último golpe
set-power = Elegir fuerza
line-cup = Al agujero
line-onward = Por el césped
line-tunnel = Al túnel
line-slope = Por la rampa
line-lay-up = A zona abierta
line-up = Rebote arriba
line-right = Rebote a la derecha
line-down = Rebote abajo
line-left = Rebote a la izquierda
line-bank = Rebote en banda
line-bumper = Rebote en poste

## Under a line: its heading, which is the nearest of four ways and how far it leans from that.

heading-up = Hacia arriba
heading-right = A la derecha
heading-down = Hacia abajo
heading-left = A la izquierda
heading-up-left = Arriba, { degrees } a la izquierda
heading-up-right = Arriba, { degrees } a la derecha
heading-right-up = Derecha, { degrees } arriba
heading-right-down = Derecha, { degrees } abajo
heading-down-right = Abajo, { degrees } a la derecha
heading-down-left = Abajo, { degrees } a la izquierda
heading-left-down = Izquierda, { degrees } abajo
heading-left-up = Izquierda, { degrees } arriba

## Advice, under a line or a power. A fast scan cuts it short, so warnings and praise come first.

risks-water = Riesgo de agua. { $heading }
risks-sand = Riesgo de arena. { $heading }
meets-slope = Hay rampa. { $heading }
can-go-in = Puede entrar
goes-in = Entra
ends-in-water = Cae al agua
ends-in-sand = Cae en la arena
leaves =
    { $praise ->
        [steady] Prudente, queda a { distance }
        [best] El mejor, queda a { distance }
       *[none] Queda a { distance }
    }
leaves-in-sand =
    { $praise ->
        [steady] Prudente, queda a { distance }, en la arena
        [best] El mejor, queda a { distance }, en la arena
       *[none] Queda a { distance }, en la arena
    }
rolls = Rueda { distance }

## Power. The six run from the softest to the hardest, and each needs a word of its own.

power = Fuerza
putt = Golpear
power-tap = Toque
power-gentle = Suave
power-medium = Media
power-firm = Firme
power-hard = Fuerte
power-full = Máxima

## What a stroke did: "Off the top wall, through sand, and into the cup!" It tells up to three
## events, and then its end. $order is "first" for the event that opens the sentence.

rolling = Rodando
event-up =
    { $order ->
        [first] Da en la pared superior
       *[later] da en la pared superior
    }
event-right =
    { $order ->
        [first] Da en la pared derecha
       *[later] da en la pared derecha
    }
event-down =
    { $order ->
        [first] Da en la pared inferior
       *[later] da en la pared inferior
    }
event-left =
    { $order ->
        [first] Da en la pared izquierda
       *[later] da en la pared izquierda
    }
event-bank =
    { $order ->
        [first] Da en una banda
       *[later] da en una banda
    }
event-bumper =
    { $order ->
        [first] Da en un poste
       *[later] da en un poste
    }
event-sand =
    { $order ->
        [first] Cruza la arena
       *[later] cruza la arena
    }
event-slope =
    { $order ->
        [first] Pasa por una rampa
       *[later] pasa por una rampa
    }
event-tunnel =
    { $order ->
        [first] Cruza el túnel
       *[later] cruza el túnel
    }
event-lip =
    { $order ->
        [first] Pasa muy rápido sobre el agujero
       *[later] pasa muy rápido sobre el agujero
    }
events = { $earlier }, { $next }
end-in-cup =
    { $count ->
        [0] ¡Entra en el agujero!
       *[other] { $events }, ¡y entra!
    }
end-in-water =
    { $count ->
        [0] Cae al agua. Eso cuesta un golpe, y la bola vuelve atrás.
       *[other] { $events } y cae al agua. Eso cuesta un golpe, y la bola vuelve atrás.
    }
end-in-sand =
    { $count ->
        [0] Cae en la arena.
       *[other] { $events } y cae en la arena.
    }
end-on-green =
    { $count ->
        [0] Se detiene en el césped.
       *[other] { $events } y se detiene en el césped.
    }
stroke-undone = Golpe deshecho
restart-undone = Reinicio deshecho
restarted = De vuelta en la salida

## Captions of sounds

sound-wall = Rebote en la pared
sound-bank = Rebote en la banda
sound-bumper = Rebote en un poste
sound-sand = En la arena
sound-slope = En una rampa
sound-tunnel = Por el túnel
sound-lip = Por el borde del agujero
sound-cup = En el agujero
sound-splash = Chapuzón

## Scores. $best is the player's fewest strokes. $state is "best" if there is one, "new" if there
## is none yet, and "unplayable" for a hole that cannot be finished, which has no $par either.

score-hole-in-one = Hoyo en uno
score-albatross = Albatros
score-eagle = Dos bajo par
score-birdie = Uno bajo par
score-par = Par
score-bogey = Uno sobre par
score-double-bogey = Dos sobre par
score-holed-out = Bola dentro
score-picked-up = Bola levantada
new-best = ¡Nuevo récord!
result =
    { $state ->
        [best] { strokes }, par { $par }, récord { $best }.
       *[new] { strokes }, par { $par }.
    }
result-picked-up =
    { $state ->
        [best] No quedan golpes, así que se anotan { $strokes }, par { $par }, récord { $best }.
       *[new] No quedan golpes, así que se anotan { $strokes }, par { $par }.
    }
total-so-far = En total, { strokes }, { against-par }.
total-of-round = { $score }. Terminas la ronda con { strokes }, { against-par }.
total-on-card = Tras { holes }: { strokes }, { against-par }.
your-best = Tu récord es { $best }.
round-complete = Ronda completa
done = Listo
new-round = Nueva ronda
next-hole = Hoyo siguiente
replay-hole = Repetir hoyo
score-card = Tarjeta
none-finished = Aún no has terminado ningún hoyo.
standing =
    { $state ->
        [unplayable] Aún no se puede jugar
        [best] Par { $par }, récord { $best }
       *[new] Par { $par }
    }
standing-of-course =
    { $state ->
        [unplayable] { holes }, aún no se puede jugar
        [best] { holes }, par { $par }, récord { $best }
       *[new] { holes }, par { $par }
    }
standing-on-card =
    { $state ->
        [best] { strokes }, par { $par }, récord { $best }
       *[new] { strokes }, par { $par }
    }
card-entry = { $name }: { $standing }

## Drawn on the paper score card. Each has room for about 7 letters, and is made smaller past that.

card-hole = Hoyo
card-par = Par
card-score = Golpes
card-total = Total

## Courses and holes

make-course = Crear campo
import-course = Importar campo
back = Atrás
play-round = Jugar una ronda
gives-up-round = Abandonarás la ronda que estás jugando.
hole-list = Hoyos
practise-a-hole = Practicar un hoyo
edit-copy = Editar una copia
add-hole = Añadir hoyo
edit = Editar
practise = Practicar
rename = Renombrar
export = Exportar
delete = Borrar
close = Cerrar
course-name = Nombre del campo
hole-name = Nombre del hoyo
no-room-for-course =
    { $count ->
        [one] Solo cabe un campo. Primero borra uno.
       *[other] Solo caben { $count } campos. Primero borra uno.
    }
no-room-for-hole = Un campo tiene como máximo { holes }
not-playable-yet = { $name } aún no se puede jugar
deletes-course = Se borrará { $name } con todos sus hoyos.
deletes-round = Terminará la ronda que estás jugando allí.
deletes-hole = Se borrará { $name }.
only-hole = Un campo necesita al menos un hoyo. Puedes borrar el campo entero.
course-made = Se creó { $name }
course-copied = Copiado como { $name }
course-deleted = Se borró { $name }
hole-added = Se añadió el hoyo { $number }
hole-deleted = Se borró { $name }
renamed = Ahora se llama { $name }
name-kept = Conserva su nombre

## The names that new things start with, of at most 21 characters

name-new-course = Mi campo
name-new-hole = Hoyo nuevo
name-copy = Mi jardín
name-unnamed-course = Campo
name-unnamed-hole = Hoyo { $number }

## The editor

editor = Editor
editor-help = Elige una herramienta y luego cada casilla donde quieras usarla. Vuelve a elegir una rampa o una banda para girarla. El par se calcula solo, y todos los cambios se guardan.
editor-status = { $number }. { $name }. { $verdict }
editor-par = Par { $par }
editor-unplayable = Aún no se puede jugar
editor-where = La salida está en { $tee }, y el agujero en { $cup }.
row = Fila { $number }
next-tool = Otra herramienta
test = Probar
turned-to-hole = Hoyo { $number }, { $name }
tool-taken = { $name }: { $meaning }
placed = { $name } en { $square }.
new-par = Par { $par }.
change-undone = Deshecho. { $verdict }.
already-so = En { $square } ya hay eso
move-tee-first = Primero mueve la salida
move-cup-first = Primero mueve el agujero
tunnel-complete = El túnel ya tiene sus dos bocas. Primero tapa una.
fault-open-tunnel = Al túnel le falta la segunda boca.
fault-no-dry-way = No hay camino seco de la salida al agujero.
fault-too-hard = No se encontró cómo llegar al agujero en { strokes }. Ensancha el camino o despéjalo un poco.

## The editor's tools. A name has room for about 8 letters.

tool-wall = Pared
tool-wall-meaning = Cierra el paso
tool-wall-prompt = Elige una casilla para la pared.
tool-green = Césped
tool-green-meaning = Despeja la casilla
tool-green-prompt = Elige una casilla para el césped.
tool-sand = Arena
tool-sand-meaning = Frena la bola
tool-sand-prompt = Elige una casilla para la arena.
tool-water = Agua
tool-water-meaning = Cuesta un golpe
tool-water-prompt = Elige una casilla para el agua.
tool-slope = Rampa
tool-slope-meaning = Gira al repetir
tool-slope-prompt = Elige una casilla para la rampa.
tool-bank = Banda
tool-bank-meaning = Se invierte al repetir
tool-bank-prompt = Elige una casilla para la banda.
tool-bumper = Poste
tool-bumper-meaning = Impulsa la bola
tool-bumper-prompt = Elige una casilla para el poste.
tool-tunnel = Túnel
tool-tunnel-meaning = Necesita dos bocas
tool-tunnel-prompt = Elige una casilla para el túnel.
tool-tee = Salida
tool-tee-meaning = Mueve el inicio
tool-tee-prompt = Elige una casilla para la salida.
tool-cup = Agujero
tool-cup-meaning = Mueve la bandera
tool-cup-prompt = Elige una casilla para el agujero.

## What is on a square

tile-wall = Pared
tile-green = Césped
tile-tee = Salida
tile-cup = Agujero
tile-sand = Arena
tile-water = Agua
tile-slope-up = Rampa hacia arriba
tile-slope-right = Rampa a la derecha
tile-slope-down = Rampa hacia abajo
tile-slope-left = Rampa a la izquierda
tile-rising-bank = Banda ascendente
tile-falling-bank = Banda descendente
tile-bumper = Poste
tile-tunnel = Túnel

## Course files. A file is the same in every language, so keep its symbols, and its four words
## Course, Hole, Par and About, as they are. Each $name is a hole's unless a comment says otherwise.

file-key =
    Un campo para Curbcut Golf. Un hoyo mide hasta 11 casillas de ancho y 7 de alto.
    T salida   O agujero   . césped   # pared   s arena   ~ agua   * poste
    / \ bandas   ^ > v < rampas, apuntando cuesta abajo   @ cada boca de un túnel
exported = Exportado como { $file }
imported = Se importó { $name }, con { holes }
not-imported = No se importó
courses-unchanged = Tus campos siguen como estaban.
refusal-on-line = Línea { $line }: { $cause }
refusal-too-large = Supera el límite de { $most } KB.
refusal-no-holes = No tiene hoyos.
refusal-no-tee = { $name } no tiene salida. Márcala con una T.
refusal-no-cup = { $name } no tiene agujero. Márcalo con una O.
refusal-no-heading = Un hoyo debe empezar con una línea como «Hole: El estanque».
refusal-unknown-field = Antes de los dos puntos solo puede ir Course, Hole, Par o About.
refusal-long-name = El nombre supera el límite de { $most } caracteres.
refusal-long-text = El texto supera el límite de { $most } caracteres.
refusal-second-course = Un archivo solo puede tener un campo.
refusal-many-holes = El campo supera el límite de { $most } hoyos.
refusal-bad-par = El par debe ser un número entero de 1 a { $most }.
refusal-many-rows = { $name } supera el límite de { $most } filas.
refusal-not-a-square = «{ $symbol }», en la columna { $column }, no es una casilla.
refusal-second-tee = Un hoyo solo puede tener una salida.
refusal-second-cup = Un hoyo solo puede tener un agujero.
refusal-third-tunnel-end = Un hoyo solo puede tener dos bocas de túnel.
refusal-long-row = La fila supera el límite de { $most } casillas.
refusal-uneven-row = La fila mide { $width } de ancho, pero la de arriba mide { $above }.
refusal-unplayable = { $name } no se puede jugar. { $fault }
