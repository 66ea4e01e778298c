### Spanish, for both Spain and Latin America. It is model-translated, and no native speaker has reviewed it.
### The player is addressed as "tú", in words that show no gender. Buttons are infinitives or nouns.

title = Sokoban
summary = 155 retos de empujar cajas
help = Empuja cada caja hasta una meta. Solo puedes empujar una caja a la vez, y nunca tirar de ella.
warn = Aviso de atasco
warn-about = Al activarlo, avisa en cuanto una caja se atasca, para quien aún está aprendiendo.
progress-reset = Progreso borrado

## Menus

microban = Microban
microban-credit = Microban, de David W. Skinner
play = Jugar
continue = Continuar
level = Nivel { $level }
levels = Niveles
levels-solved = { $count } de { $total } resueltos
levels-status = { $name }, { $solved }
level-solved = Resuelto
level-started = Empezado
credits = Créditos
credits-text = Los 155 niveles de Microban son de David W. Skinner. Sokoban fue inventado por Hiroyuki Imabayashi.
close = Cerrar
no-such-level = No existe el nivel «{ $value }». Van del 1 al { $last }.

## The start of a level

status =
    { $moves ->
        [one] Nivel { $level }, { $moves } paso
       *[other] Nivel { $level }, { $moves } pasos
    }
status-best =
    { $moves ->
        [one] Nivel { $level }, { $moves } paso, récord { $best }
       *[other] Nivel { $level }, { $moves } pasos, récord { $best }
    }
level-title = { $title }.
task =
    { $count ->
        [one] Empuja la caja hasta la meta.
       *[other] Empuja { $count } cajas hasta las metas.
    }
task-short =
    { $count ->
        [one] Una caja.
       *[other] { $count } cajas.
    }
task-all-home = Mueve una caja y luego vuelve a dejarlas todas en las metas.
stuck = Una caja ya no puede llegar a ninguna meta.
stuck-advice = Elige Deshacer o Reiniciar.

## Places and directions

spot = { $column }, { $row }
way-up = arriba
way-right = a la derecha
way-down = abajo
way-left = a la izquierda
side-up = Arriba
side-right = Derecha
side-down = Abajo
side-left = Izquierda

## The pushes to choose from. A fast scan cuts these short, so put the direction first, then what
## comes of the push, and the box's square last. $direction is up, right, down or left, untranslated.

push = Empujar { $way }, { $spot }
push-goal = Empujar { $way }, meta, { $spot }
push-stuck = Empujar { $way }, atasco, { $spot }
push-again = Empujar { $way } otra vez
push-again-goal = Empujar { $way } otra vez, meta
push-again-stuck = Empujar { $way } otra vez, atasco

## What came of a move

stepped = { $side }, { $spot }
stepped-goal = { $side }, { $spot }, meta
pushed =
    { $direction ->
        [left] Caja a la izquierda
        [right] Caja a la derecha
       *[other] Caja hacia { $way }
    }, hasta { $spot }
pushed-stuck =
    { $direction ->
        [left] Caja a la izquierda
        [right] Caja a la derecha
       *[other] Caja hacia { $way }
    }, hasta { $spot }.
pushed-goal =
    { $direction ->
        [left] Caja a la izquierda
        [right] Caja a la derecha
       *[other] Caja hacia { $way }
    }, hasta { $spot }, en meta, { $count } de { $total }
boxes-home = Cajas en meta: { $count } de { $total }
no-pushes = No puedes empujar ninguna caja
bump-wall = Pared
bump-box = La caja está bloqueada
impossible = Ahora no se puede
undone = Deshecho
undone-at = Deshecho, vuelves a { $spot }
nothing-to-undo = Nada que deshacer
restarted = Nivel reiniciado
restart-undone = Reinicio deshecho
at-the-start = Ya estás al principio

## A level is solved

solved = Resuelto
solved-in =
    { $count ->
        [one] Resuelto en un paso.
       *[other] Resuelto en { $count } pasos.
    }
solved-moves =
    { $count ->
        [one] Un paso.
       *[other] { $count } pasos.
    }
new-best = ¡Nuevo récord!
old-best = Tu récord es { $count }.
all-solved = ¡Era el último nivel sin resolver!
next-level = Nivel siguiente
play-again = Jugar otra vez

## Where am I

position = Estás en la columna { $column }, fila { $row }.
neighbour = { $side }, { $thing }.
spots = { $first }; { $second }
loose-boxes = Cajas sueltas: { $spots }.
empty-goals = Metas vacías: { $spots }.
filled-goals = Cajas en meta: { $spots }.
loose-boxes-many = Cajas sueltas: { $count } en total.
empty-goals-many = Metas vacías: { $count } en total.
filled-goals-many = Cajas en meta: { $count } en total.

## Exploring the board. Each thing has its name alone, inside a sentence, and with a number.

board = Tablero
landmark = tu personaje
name-floor = Suelo
name-box = Caja
name-box-on-goal = Caja en meta
name-goal = Meta
name-player = Personaje
name-player-on-goal = Personaje en meta
name-wall = Pared
noun-floor = suelo
noun-box = caja
noun-box-on-goal = caja en meta
noun-goal = meta
noun-player = personaje
noun-player-on-goal = personaje en meta
noun-wall = pared
count-floor = { $count } de suelo
count-box =
    { $count ->
        [one] una caja
       *[other] { $count } cajas
    }
count-box-on-goal =
    { $count ->
        [one] una caja en meta
       *[other] { $count } cajas en meta
    }
count-goal =
    { $count ->
        [one] una meta
       *[other] { $count } metas
    }
count-player =
    { $count ->
        [one] un personaje
       *[other] { $count } personajes
    }
count-player-on-goal =
    { $count ->
        [one] un personaje en meta
       *[other] { $count } personajes en meta
    }
count-wall =
    { $count ->
        [one] una pared
       *[other] { $count } paredes
    }

## Collections of levels, which a carer imports. $name is a collection's name, taken from its file.

collections = Colecciones
unnamed = Colección
import = Importar archivo
import-formats = XSB, SOK, TXT o SLC
remove = Quitar { $name }
remove-question = Se quitará { $name } de este dispositivo. Para volver a jugar necesitarás su archivo.
removed = Se quitó { $name }
unreadable = Ya no se puede leer una colección que importaste
report = Importación
loaded =
    { $count ->
        [one] Se cargó un nivel de { $name }.
       *[other] Se cargaron { $count } niveles de { $name }.
    }
loaded-none = No se pudo cargar ningún nivel.
refused =
    { $count ->
        [one] Se rechazó un nivel.
       *[other] Se rechazaron { $count } niveles.
    }

## Why a level was refused. $line is a line of the file, and $row and $column are within the level.

refused-no-player = El nivel { $level }, en la línea { $line }, no se puede jugar: no tiene personaje.
refused-players = El nivel { $level }, en la línea { $line }, no se puede jugar: tiene { $count } personajes y debe tener solo uno.
refused-no-boxes = El nivel { $level }, en la línea { $line }, no se puede jugar: no tiene cajas en la zona del personaje.
refused-unequal =
    El nivel { $level }, en la línea { $line }, no se puede jugar: tiene { $boxes ->
        [one] una caja
       *[other] { $boxes } cajas
    } pero { $goals ->
        [one] una meta
       *[other] { $goals } metas
    } en la zona del personaje.
refused-open = El nivel { $level }, en la línea { $line }, no se puede jugar: su pared está abierta cerca de la fila { $row }, columna { $column }.
refused-symbol = El nivel { $level }, en la línea { $line }, no se puede jugar: la fila { $row } tiene «{ $symbol }», que no es un símbolo de Sokoban.
refused-control = El nivel { $level }, en la línea { $line }, no se puede jugar: la fila { $row } tiene un carácter de control, que no es un símbolo de Sokoban.
refused-tab = El nivel { $level }, en la línea { $line }, no se puede jugar: la fila { $row } tiene una tabulación donde debe haber espacios.
refused-run-length = El nivel { $level }, en la línea { $line }, no se puede jugar: la fila { $row } tiene un número de repeticiones o un paréntesis fuera de lugar.
refused-size = El nivel { $level }, en la línea { $line }, no se puede jugar: supera el límite de { $limit } por { $limit }.

## Why a whole file was refused. $file is its name.

file-no-levels = { $file }: el archivo no tiene niveles de Sokoban. Elige un archivo de niveles XSB, SOK, TXT o SLC.
file-size = { $file }: el archivo supera el límite de { $limit } megas.
file-size-unpacked = { $file }: al descomprimirse, los tableros del archivo superan el límite de { $limit } megas.
file-levels = { $file }: el archivo supera el límite de { $limit } niveles.
file-xml = { $file }: el XML del archivo está dañado o cortado en la línea { $line }.
file-damaged = { $file }: los niveles están dañados, o los comprimió una versión más reciente del juego.
