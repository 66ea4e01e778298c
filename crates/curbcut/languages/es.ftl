### Spanish, for both Spain and Latin America. It is model-translated, and no native speaker has reviewed it.
### The player is addressed as "tú", in words that show no gender. Buttons are infinitives or nouns.

language = es
language-name = Español
full-stop = .
pair = { $first }, { $second }
seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
percent = { $count } %
passes =
    { $count ->
        [one] Tras una vuelta
       *[other] Tras { $count } vueltas
    }
on = Sí
off = No
locked = no disponible
current = Actual
selected = Has elegido { $label }
line = { $speaker }: { $text }
hint = Pista

## Commands

up = Arriba
right = Derecha
down = Abajo
left = Izquierda
move = Mover
select = Elegir
next = Siguiente
undo = Deshacer
restart = Reiniciar
back = Atrás
main-menu = Menú principal
pause = Pausa
continue = Continuar
cancel = Cancelar
slower = Más lento
settings = Ajustes
exit = Salir del juego
actions = Acciones
help = Ayuda
fullscreen = Pantalla completa
mute = Silenciar
repeat = Repetir
where = Dónde estoy
general = General
commands = Comandos
pad = Mando en pantalla
board = Tablero
scene = Escena

## Scenes and dialogue

hotspot = { $verb } { $name }
use = Usar
look = Mirar
look-at = ¿Qué quieres mirar?
marks = Marcas
gone = Eso ya no está
ignored-dialogue = Elige Siguiente para continuar
previous-line = Frase anterior
first-line = Esta es la primera frase
skip = Omitir
skip-question = ¿Omitir el resto del diálogo?
goodbye = Eso es todo
read = Solo leer
picture = No se puede mostrar la imagen
picture-text = Puedes seguir sin ella.
picture-back = La imagen ha vuelto

## Handheld screens

press-start = Empezar
ignored-watching = Aquí no hay nada que elegir

## Lists

range = De { $first } a { $last }
choices = Opciones { $first } a { $last }
page = Página { $page } de { $pages }
previous-page = Página anterior
next-page = Página siguiente
more-text = Leer más
place = { $place } de { $size }

## Answers

paused = En pausa
waiting = Esperando
resting = En reposo. Presiona un pulsador para seguir.
press-to-choose = Presiona { $key } para elegir
nothing-selected = No has elegido nada
nothing-said = Aún no se ha dicho nada
slowest = Este es el barrido más lento
ignored-direction = Aquí no hay nada que mover
use-arrows = Usa las flechas para moverte
ignored-back = Esta es la primera pantalla
ignored-pause = No hay nada que pausar
ignored-transition = Un momento
speech-blocked = Para activar la voz, presiona una tecla o un pulsador, o toca la pantalla
speech-still-blocked = Para activar la voz, toca una vez la pantalla o presiona una tecla
gamepad-connected = Mando conectado
gamepad-gone = Mando desconectado
bad-link = En el enlace, { $name } no puede ser «{ $value }», así que queda como estaba
save-failed = Este dispositivo no está guardando. Puedes seguir jugando, pero el progreso se perderá.
not-stored = Este dispositivo está lleno o no está guardando.
file-not-kept = No se pudo guardar ese archivo, así que se perderá cuando salgas del juego
file-not-forgotten = No se pudo quitar ese archivo, así que volverá a aparecer
restored = Los datos guardados estaban dañados, así que se usa la última copia en buen estado
set-aside = No se pudieron leer los datos guardados, así que se han dejado aparte
file-unreadable = No se pudo leer ese archivo
broken-screen = El juego no pudo mostrar la siguiente pantalla

## Questions

careful = ¿Seguro?
slip-pointer = Quizá fue sin querer. Para continuar, espera y presiona otra parte del botón.
slip-undo = No se deshizo nada. Para deshacer, muévete antes o usa el menú de pausa.
door-switch = Allí no funcionará el barrido con tu pulsador. Quizá necesites ayuda para volver.
door-gamepad = Allí no funcionará el mando.
door-dwell = Allí no podrás elegir por permanencia. Quizá necesites ayuda para volver.
trial = ¿Conservar este cambio?
trial-prompt = Elige Conservar, o se deshará.
keep = Conservar
trial-wait = O espera para volver atrás.
trial-kept = Cambio conservado
trial-undone = Cambio deshecho
reset = Borrar progreso
reset-question = Se borrará todo tu progreso en este juego. No se puede deshacer.

## Hints and Help

mode-direct = Sin pulsadores
mode-one-switch = Un pulsador
mode-two-switch = Dos pulsadores
mode-step-and-wait = Avanzar y esperar
mode-inverse = Mantener y soltar
hint-spoken = { $control }: { $does }
scan-backwards = Barrido hacia atrás
leave-game = Salir del juego
in-actions = En el menú Acciones
help-unused = Aquí no se usa
help-rest = Todo lo demás
help-button = Toca su botón
help-on-pad = { $key } en la pantalla
help-last = Al final de la lista
controls-switches = Ayuda de pulsadores
controls-touch = Ayuda táctil
controls-keyboard = Ayuda de teclado
controls-gamepad = Ayuda de mando
control-ctrl = Control+{ $key }
control-alt = Alt+{ $key }
control-shift = Mayúsculas+{ $key }
control-hold = Mantener { $key }
control-arrows = Flechas
control-d-pad = Cruceta
control-cross = Flechas en pantalla
control-click = Clic
control-tap = Tocar
control-long-tap = Mantener
control-either-side = Presionar a un lado
control-pull = Estirar y soltar
control-drag = Arrastrar
control-drag-gauge = Arrastrar la barra
control-ContextMenu = Tecla Menú
control-left = { $key } de la izquierda
control-right = { $key } de la derecha
control-numpad = { $key } del teclado numérico
control-Add = Más
control-Subtract = Menos
control-Multiply = Asterisco
control-Divide = Barra
control-Decimal = Punto
control-Equal = Igual
control-Period = Punto
control-Backquote = Acento grave
control-Bracket = Corchete
control-Control = Control
control-Meta = Tecla Windows o Comando
control-wait = Esperar
control-let-go = Soltar
control-mouse = Botón { $number } del ratón
control-Mouse0 = Clic
control-Mouse1 = Clic central
control-Mouse2 = Clic derecho
control-Touch = Toque
control-ArrowUp = Flecha arriba
control-ArrowRight = Flecha derecha
control-ArrowDown = Flecha abajo
control-ArrowLeft = Flecha izquierda
control-Enter = Enter
control-Space = Espacio
control-Escape = Escape
control-Backspace = Retroceso
control-Tab = Tabulador
control-Shift = Mayúsculas
control-Alt = Alt
control-Delete = Suprimir
control-Insert = Insertar
control-Home = Tecla Inicio
control-End = Tecla Fin
control-PageUp = Retroceder página
control-PageDown = Avanzar página
control-CapsLock = Bloqueo de mayúsculas
control-Comma = Coma
control-Minus = Menos
control-Slash = Barra
control-Backslash = Barra invertida
control-Semicolon = Punto y coma
control-Quote = Apóstrofo
control-full-stop = Punto
control-question-mark = Interrogación
control-button = Botón { $number } del mando
control-axis-less = Palanca { $number } a un lado
control-axis-more = Palanca { $number } al otro lado
control-Axis0-less = Palanca a la izquierda
control-Axis0-more = Palanca a la derecha
control-Axis1-less = Palanca arriba
control-Axis1-more = Palanca abajo
control-Axis2-less = Palanca derecha a la izquierda
control-Axis2-more = Palanca derecha a la derecha
control-Axis3-less = Palanca derecha arriba
control-Axis3-more = Palanca derecha abajo
control-Button0 = A
control-Button1 = B
control-Button2 = X
control-Button3 = Y
control-Button4 = Botón superior izquierdo
control-Button5 = Botón superior derecho
control-Button6 = Gatillo izquierdo
control-Button7 = Gatillo derecho
control-Button9 = Inicio
control-Button10 = Clic de palanca izquierda
control-Button11 = Clic de palanca derecha
control-Button12 = Arriba
control-Button13 = Abajo
control-Button14 = Izquierda
control-Button15 = Derecha

## Choosing keys

keys = Teclas y botones
keys-reset = Teclas estándar
keys-were-reset = Vuelven las teclas estándar
keys-reset-question = ¿Olvidar las teclas y los botones que elegiste?
listen = Presiona una tecla o un botón
listen-prompt = Pasará a ser { $target }. Para cancelar, espera.
listen-cancelled = No se cambió nada
bound = { $control } ahora es { $target }
bound-taken = Ya no es { $target }
bound-exchanged = { $target } ahora está en { $control }
refused-browser = Los navegadores se reservan { $control }
refused-fixed = { $control } no se puede cambiar
refused-needed = { $control } hace falta para { $target }
target-select = Pulsador de elegir
target-step = Pulsador de avanzar
target-up = Arriba
target-right = Derecha
target-down = Abajo
target-left = Izquierda
target-a = Elegir (A)
target-b = Atrás (B)
target-start = Pausa (Inicio)

## Settings

text-to-speech = Texto a voz
voice = Voz
voice-default = Predeterminada
voice-none = Ninguna
voice-sample = Así suena mi voz.
voice-online = { $name }, en línea
voice-all-online = Este dispositivo no tiene voz propia. Para usar una voz en línea, elige Voz en Ajustes.
voice-failed = La voz { $name } no funciona, así que habla otra.
voice-all-failed = No funciona ninguna voz en este dispositivo.
voices = Todas las voces
voices-online = Una voz en línea envía todo lo que dice a su fabricante.
voice-only = No hay otra voz
languages = Idioma
languages-text = Las traducciones son de un modelo de inteligencia artificial. Ningún hablante nativo las ha revisado.
languages-no-voice = Sin voz
languages-voiceless = Este dispositivo no tiene voz para este idioma. Puedes añadir una en los ajustes de voz del dispositivo.
languages-loading = Un momento
languages-failed = No se pudo cargar ese idioma. Revisa tu conexión.
more = Más
more-speeds = Más ritmos
section-controls = Controles
section-scanning = Barrido
section-presses = Pulsaciones
section-appearance = Aspecto
section-voice = Habla
section-sound = Sonido
high-contrast = Este dispositivo usa contraste alto, así que este color solo se verá al desactivarlo.
setting-scheme = Barrido automático
setting-scheme-direct = Sin pulsadores
setting-scheme-one-switch = Sí: un pulsador
setting-scheme-two-switch = No: dos pulsadores
setting-scheme-step-and-wait = Avanzar y esperar
setting-scheme-inverse = Mantener y soltar
setting-scheme-step-and-wait-means = Presiona para avanzar y espera para elegir.
setting-scheme-inverse-means = Mantén el pulsador para avanzar y suéltalo para elegir.
setting-scheme-direct-means = Juega con teclas, mando, pantalla táctil o puntero.
setting-scheme-one-switch-means = El resaltado avanza solo.
setting-scheme-two-switch-means = Un pulsador avanza y el otro elige.
setting-scan = Ritmo de barrido
setting-sound = Efectos de sonido
setting-muted = Silenciar
setting-speech = Quién habla
setting-speech-voice = El juego
setting-speech-reader = Un lector de pantalla
setting-speech-off = Nadie
setting-speech-auto-means = El juego habla cuando usas pulsadores.
setting-speech-voice-means = Texto a voz activado. Habla el juego.
setting-speech-reader-means = Texto a voz desactivado. Solo habla el lector de pantalla.
setting-speech-off-means = No se dice nada.
setting-rate = Velocidad de voz
setting-pitch = Tono de voz
setting-volume = Volumen de voz
setting-effects-volume = Volumen de efectos
setting-mono = Sonido mono
setting-sound-captions = Subtitular sonidos
setting-first-delay = Más tiempo al empezar
setting-wait-for-speech = Esperar a la voz
setting-blank-step = Paso en blanco
setting-rest-after = Entrar en reposo
setting-pause-every-cycle = Ofrecer siempre Pausa
setting-act-on-press = Actuar al presionar
setting-lockout = Ignorar repeticiones
setting-min-press = Pulsación mínima
setting-late-press = Margen de retraso
setting-pause-hold = Mantener para pausar
setting-reverse-hold = Mantener para retroceder
setting-preset = Teclas principales
setting-preset-arrows = Flechas, Z y X
setting-preset-wasd = W A S D, Enter y Escape
setting-preset-ijkl = I J K L, Z y X
setting-swap-ab = Invertir Elegir y Atrás
setting-dead-zone = Margen de la palanca
setting-show-pad = Mando en pantalla
setting-show-pad-auto = En pantallas táctiles
setting-show-pad-always = Siempre
setting-show-pad-never = Nunca
setting-touch-layout = Diseño del mando
setting-touch-layout-auto = El del juego
setting-touch-layout-one-thumb = Un pulgar
setting-touch-layout-handheld = Dos manos
setting-mirror-pad = Invertir el mando
setting-vibration = Vibración
setting-dwell = Elegir por permanencia
setting-double-press = Plazo de doble pulsación
setting-double-tap = Ignorar segundo toque
setting-look-hold = Mantener para mirar
setting-size = Tamaño
setting-font = Letra
setting-font-plain = Simple y espaciada
setting-highlight = Color de resaltado
setting-highlight-style = Tipo de resaltado
setting-text-colour = Color del texto
setting-background = Fondo
setting-motion = Movimiento
value-auto = Automático
value-system = Según el dispositivo
value-full-cell = Relleno
value-default = Estándar
value-large = Grande
value-larger = Muy grande
value-largest = Máximo
value-outline = Contorno
value-reduced = Reducido
value-full = Completo
value-yellow = Amarillo
value-blue = Azul
value-green = Verde
value-purple = Morado
value-red = Rojo
value-white = Blanco
value-gold = Dorado
value-black = Negro
value-ocean = Océano
value-forest = Bosque
value-sunset = Atardecer
value-midnight = Medianoche
value-rose = Rosa
value-sky = Cielo
value-cream = Crema
value-mint = Menta
value-lavender = Lavanda
value-peach = Melocotón

## What each setting does, and whom it helps: one plain sentence of under 90 characters

text-to-speech-about = Al activarlo, el juego lo dice todo en voz alta, para quien no puede leerlo o verlo.
voice-about = Cambia quién habla, para que encuentres la voz que mejor se entiende.
voices-about = Muestra todas las voces del dispositivo, por si no sirve ninguna de las habituales.
languages-about = El idioma de todo lo que se ve y se oye, en todos los juegos.
more-about = Tamaño, colores, controles, pulsaciones, habla, sonido y respaldos.
reset-about = Borra el progreso guardado de este juego, para quien quiere empezar de cero.
keys-about = Decide qué hace cada tecla, botón o pulsador, según lo que alcance quien juega.
timing-about = Mide unas pulsaciones y sugiere un ritmo de barrido, si no sabes cuál conviene.
backup-about = Guarda ajustes y progreso en un archivo, para conservarlos o cambiar de dispositivo.
carers-about = Configura jugadores, oculta juegos y bloquea los Ajustes, para docentes y familias.
section-controls-about = Teclas, mando, toques y mirada, para quien no se maneja con los controles habituales.
section-scanning-about = Cómo pasa el resaltado de una opción a otra, para quien usa pulsadores.
section-presses-about = Qué pulsaciones cuentan, para quien presiona dos veces, tarde o mucho tiempo.
section-appearance-about = Tamaño, letra, colores y movimiento, para quien no ve bien la pantalla.
section-voice-about = Quién habla, a qué velocidad y a qué volumen, para quien se guía por el oído.
section-sound-about = Volumen, sonido mono y subtítulos, para quien oye poco o no tolera el ruido.
setting-scheme-about = Resalta las opciones una a una, para quien usa uno o dos pulsadores.
setting-scan-about = Cuánto dura el resaltado en cada opción; más tiempo ayuda a quien tarda en presionar.
setting-sound-about = Al activarlo, cada movimiento hace un sonido breve, para quien se guía por el oído.
setting-speech-about = Decide si habla el propio juego o el lector de pantalla de una persona ciega.
setting-rate-about = Lo rápido que habla la voz; más lento ayuda a quien necesita tiempo para entender.
setting-pitch-about = Lo aguda que es la voz; más grave puede ayudar a quien oye mal los agudos.
setting-volume-about = Lo fuerte que suena la voz, para quien se sobresalta con las voces fuertes.
setting-effects-volume-about = Lo fuerte que suenan los efectos; bajarlos ayuda a oír mejor la voz.
setting-mono-about = Al activarlo, los dos oídos reciben el mismo sonido, para quien oye de un solo lado.
setting-sound-captions-about = Al activarlo, los sonidos importantes aparecen escritos, para quien no puede oírlos.
setting-first-delay-about = Se detiene más en la primera opción, para quien necesita un momento para prepararse.
setting-wait-for-speech-about = Al activarlo, el resaltado espera a que se diga cada opción, para guiarse por el oído.
setting-blank-step-about = Al activarlo, hay un hueco antes de repetir la lista, por si se presiona tarde.
setting-rest-after-about = Detiene el resaltado si nadie presiona, para quien se cansa o aparta la vista.
setting-pause-every-cycle-about = Al activarlo, Pausa aparece también en cada fila, para quien descansa a menudo.
setting-act-on-press-about = Al activarlo, el pulsador actúa en cuanto se presiona, para quien tarda en soltarlo.
setting-lockout-about = Tras cada pulsación, ignora otras por un momento, para quien tiene temblor.
setting-min-press-about = Ignora las pulsaciones que duren menos, para quien golpea el pulsador sin querer.
setting-late-press-about = Si la pulsación llega algo tarde, elige la opción anterior, para quien va despacio.
setting-pause-hold-about = Cuánto hay que mantener el pulsador para pausar; auméntalo si cuesta soltarlo.
setting-reverse-hold-about = Cuánto mantener el pulsador de avanzar para retroceder, por si se pasa la opción.
setting-preset-about = Qué teclas mueven y eligen, según la mano que use quien juega.
setting-swap-ab-about = Al activarlo, Elegir y Atrás cambian de lugar, por si el otro botón queda más a mano.
setting-dead-zone-about = Cuánto hay que mover la palanca para que cuente; auméntalo si tiembla la mano.
setting-show-pad-about = Cuándo aparecen flechas y botones en la pantalla, para quien no tiene teclado.
setting-touch-layout-about = Dónde van los botones de la pantalla, para jugar con un pulgar o con dos manos.
setting-mirror-pad-about = Al activarlo, los botones de la pantalla cambian de lado, para personas zurdas.
setting-vibration-about = Al activarlo, el dispositivo puede vibrar, para quien quiere sentir cada movimiento.
setting-dwell-about = Elige aquello donde se detiene el puntero, para quien señala con los ojos o la cabeza.
setting-double-press-about = El plazo para que dos pulsaciones cuenten como una doble; auméntalo si hace falta.
setting-double-tap-about = Ignora un segundo toque en el mismo lugar, para quien tiene temblor en los dedos.
setting-look-hold-about = Cuánto hay que presionar algo para mirarlo; auméntalo si cuesta soltar.
setting-size-about = Agranda los textos y los botones, para quien tiene baja visión o poca precisión.
setting-font-about = La letra simple y espaciada puede ayudar a quien aprende a leer o tiene dislexia.
setting-highlight-about = El color que marca la opción actual; elige el que mejor vea quien juega.
setting-highlight-style-about = Rellena la opción actual o solo la bordea; con baja visión se ve mejor el relleno.
setting-text-colour-about = El color de las palabras, para quien lee mejor unos colores que otros.
setting-background-about = El color que hay detrás de todo, por si molesta el brillo o la oscuridad.
setting-motion-about = Reduce las animaciones, para quien se marea o se distrae.
setting-aiming-about = Apunta con una lista mientras el juego espera, o detén a tiempo un indicador móvil.
setting-aim-speed-about = Lo rápido que se mueve el indicador; más lento ayuda a quien presiona tarde.
setting-charging-about = Elige la fuerza en una lista, o mantén para cargarla si puedes soltar a tiempo.
setting-steering-about = Elige un carril mientras el juego espera, o gira en marcha si reaccionas rápido.
setting-driving-speed-about = Lo rápido que va el auto; más lento da más tiempo para girar.

## Sounds, for a player who reads them

caption = { $before } [{ $sound }]
caption-refuse = No se puede
caption-short = Esa pulsación no contó
caption-target = En el blanco
caption-bump = Golpe
caption-undo = Deshecho
caption-score = Campanilla alegre
caption-warn = Campana de aviso
caption-win = Música de victoria
caption-lose = Música de derrota

## A new player

first-run = ¿Cómo juegas?
first-run-text = Elige una opción o presiona tu pulsador.
first-run-direct = Teclas, toques, ratón o mando
first-run-voiced = Teclas o toques, con voz
first-run-one-switch = Un pulsador
first-run-two-switch = Dos pulsadores
first-run-scanning = ¿Cómo juegas? Presiona cuando oigas tu opción.
first-run-second = Ese es un segundo pulsador.
switch-question = ¿Este es tu pulsador?
switch-question-text = Estás usando mucho { $control }. Presiónalo ahora para decir que sí. Cualquier otra cosa cierra la pregunta.
switch-question-pointer = Si no puedes señalar, presiona otra vez para decir que sí, y las opciones pasarán una a una. De lo contrario, elige No.
switch-question-yes = Sí
switch-question-no = No
stuck = Parece que { $control } se ha atascado, así que se ignora hasta que se suelte
stuck-pointer = Hay algo apoyado en la pantalla o en el ratón, así que se ignora hasta que se levante
timing = Medir mi ritmo
timing-prompt = Espera a la campanilla y presiona tu pulsador.
timing-now = ¡Ahora!
timing-good = Bien. Otra vez.
timing-early = Espera a la campanilla.
timing-result = Tu ritmo
timing-use = Usar { $speed }

## Text entry. Each grid is its keys in order, with no spaces, and no key twice. In a grid, _ is
## Space, < is Delete, > is Done, # flips between letters and digits, and ~ is the accent key.

typing-letters = ABCDEFGHIJKLMNÑOPQRSTUVWXYZ~_#<>
typing-columns = 7
typing-by-frequency = EAOS>RNID<LC_TUMP~BGVYQHFZJÑXKW#
typing-digits = 1234567890-'._~#<>
typing-accents = aáàâäãå cç eéèêë iíìîï nñ oóòôöõø uúüùû
typing-accent = Tilde
typing-no-accent = Esa letra no tiene otra forma
typing-dash = Guion
typing-quote = Apóstrofo
typing-dot = Punto
typing-space = Espacio
typing-delete = Borrar
typing-done = Listo
typing-to-digits = 123
typing-to-letters = ABC
typing-full = No cabe más
typing-empty = No hay nada escrito

## Backups and carers

backup = Respaldo
backup-save = Guardar en archivo
backup-load = Cargar de archivo
backup-saved = El respaldo va camino de tus descargas
backup-saved-part = El respaldo va camino de tus descargas, pero no se pudieron incluir algunos archivos importados
backup-not-made = No se hizo el respaldo: el progreso supera el límite de 32 megas
backup-owner = Este es el respaldo de { $name }, con fecha { $date }.
backup-nameless = Este respaldo no dice de quién es.
backup-replaces = Reemplaza los ajustes de { $name } y su progreso en los juegos que incluye.
backup-by-switch = Con un pulsador, los ajustes se conservan.
backup-replace = Reemplazar a { $name }
backup-add = Añadir como otro jugador
backup-loaded = Respaldo cargado para { $name }. Para deshacerlo, vuelve a abrir Respaldo.
backup-loaded-same = Respaldo cargado para { $name }. No reemplazó nada.
backup-loaded-part = El progreso que guardó aquí una versión más reciente queda como estaba.
backup-added = Se añadió a { $name } desde el respaldo
backup-not-loaded = No se cargó el respaldo ni se cambió nada.
backup-undo = Deshacer última carga
backup-undo-question = Se recuperará lo que reemplazó el último respaldo. Podrás rehacer la carga.
backup-undone = Se recuperó todo lo que reemplazó el respaldo
backup-redo = Rehacer última carga
backup-redo-question = Se recuperará lo que tenías antes de deshacer la carga. Podrás volver a deshacerla.
backup-redone = El respaldo vuelve a estar cargado
backup-not-undone = No se cambió nada.
backup-other = No se cambió nada: ese archivo no es un respaldo de Curbcut. Sus nombres empiezan por «curbcut-backup».
backup-newer = No se cambió nada: es de una versión más reciente. Actualiza el juego y vuelve a intentarlo.
backup-damaged = No se cambió nada: está dañado o solo se copió una parte. Prueba con otra copia.
backup-too-large = No se cambió nada: es demasiado grande para ser un respaldo. El límite es de 32 megas, o 256 con archivos importados.
players = Jugadores
player-unnamed = Jugador { $number }
player-name = Nombre
player-add = Añadir jugador
player-rename = Cambiar nombre
player-remove = Eliminar jugador
player-remove-question = Se borrarán los ajustes y el progreso de { $name }. No se puede deshacer.
player-taken = Ya hay alguien que se llama { $name }
player-added = Se añadió a { $name }
player-removed = Se eliminó a { $name }
player-not-added = No se añadió a nadie.
player-not-renamed = No se cambió el nombre.
player-not-removed = No se eliminó a nadie.
player = Jugador
player-play = Jugar como { $name }
player-picture = Cambiar imagen
player-not-set-up = Sin configurar
player-locked = con bloqueo
player-unlocked = sin bloqueo
player-star = Estrella
player-moon = Luna
player-heart = Corazón
player-sun = Sol
player-leaf = Hoja
player-drop = Gota
player-cat = Gato
player-fish = Pez
player-car = Auto
player-boat = Barco
player-flower = Flor
player-rocket = Cohete
player-apple = Manzana
player-tree = Árbol
player-music = Música
player-crown = Corona
player-flag = Bandera
player-house = Casa
carers = Cuidadores
carers-text = Elige a quién configurar, o añade a alguien.
carers-only = Eso es para cuidadores. No se puede hacer con un pulsador.
carers-busy = Esta página es para cuidadores. Espera un poco y presiona otra vez para volver.
carers-closed = Se cerró la página de cuidadores
carers-not-changed = No se cambió nada.
carers-unlock = Escribe la clave de cuidadores
carers-wrong = Esa no es la clave. Si la olvidaste, consulta el manual de cuidadores.
carers-letters =
    { $count ->
        [one] Una letra
       *[other] { $count } letras
    }
carers-choose-word = Elige una clave que solo sepan los cuidadores
carers-word-again = Escribe la clave otra vez
carers-words-differ = No coinciden. Empieza de nuevo.
carers-language = Idioma de estas páginas
carers-change-word = Cambiar la clave
carers-word-changed = Clave cambiada
carers-word = cuidador
carers-forgot = clave olvidada
carers-prove = Para cuidadores: escribe «{ $word }»
carers-proof = abrir
handover = ¿Quién juega ahora?
shown = Mostrar u ocultar
shown-mute = El botón Silenciar
shown-text = { $name } solo verá lo marcado con Sí.
shown-hidden = Ese juego está oculto. Elige otro.
lock = Bloqueo
lock-text = Con el bloqueo, { $name } no puede cambiar los ajustes, cambiar de jugador ni abrir juegos ocultos.
lock-reason = Pídeselo a quien te cuida

## The guided set-up

way-direct = Toques, ratón o teclas
way-direct-text = Para quien puede tocar o señalar lo que quiere, o usar un mando.
way-one-switch = Un pulsador
way-one-switch-text = Las opciones se iluminan una a una, y al presionar se elige.
way-two-switch = Dos pulsadores
way-two-switch-text = Un pulsador avanza a la siguiente opción, y el otro la elige.
way-step-and-wait = Avanzar y esperar
way-step-and-wait-text = Un pulsador avanza a la siguiente opción, y al esperar se elige.
way-inverse = Mantener y soltar
way-inverse-text = Las opciones se iluminan mientras se mantiene el pulsador, y al soltarlo se elige.
set-up = Configurar
set-up-next = Siguiente
set-up-skip = Omitir
set-up-way = ¿Cómo juega { $name }?
set-up-way-text = Elige una opción, y { $name } podrá probarla.
set-up-switch = { $name }, presiona tu pulsador
set-up-step-switch = { $name }, presiona el pulsador de avanzar
set-up-select-switch = { $name }, presiona el pulsador de elegir
set-up-switch-text = Antes, conéctalo o vincúlalo. Si { $name } no está, elige Omitir.
set-up-touch = La pantalla es el pulsador
set-up-same-switch = Ese es el pulsador de avanzar. Presiona el otro.
set-up-practice = { $name }, elige una imagen
set-up-practice-text = Prueba el pulsador.
set-up-picked = ¡{ $picture }! El pulsador funciona.
set-up-speed = El pulsador funciona como { $select }. Cada opción dura { $speed }.
set-up-switches = { $step } avanza y { $select } elige.
set-up-slower = Más lento
set-up-faster = Más rápido
set-up-voice = Una voz para { $name }
set-up-voice-text = Elige una para oírla.
set-up-voice-on = Con voz
set-up-voice-off = Sin voz
set-up-sample = Hola, { $name }. Así sonarán tus juegos.
set-up-size = Un tamaño para { $name }
set-up-size-text = Elige uno para verlo.
set-up-lock = ¿Activar el bloqueo para { $name }?
set-up-locked = Bloquear
set-up-unlocked = No bloquear
set-up-done = { $name } ya puede jugar
set-up-done-locked = { $name } ya puede jugar, con bloqueo

## Maps: the commands

map = Mapa
map-group-go = Ir
map-group-look = Mirar
map-group-time = Tiempo
map-menu = Más
map-back = Atrás
map-pan = Mover el mapa
map-tile-menu = Menú de casilla
map-explore = Explorar
map-stepping = Mover
map-step-up = Norte
map-step-right = Este
map-step-down = Sur
map-step-left = Oeste
map-leap-up = Diez al norte
map-leap-right = Diez al este
map-leap-down = Diez al sur
map-leap-left = Diez al oeste
map-look = Mirar alrededor
map-count-around = Contar alrededor
map-side = Mirar a un lado
map-side-up = Lado norte
map-side-right = Lado este
map-side-down = Lado sur
map-side-left = Lado oeste
map-along-up = Mirar al norte
map-along-right = Mirar al este
map-along-down = Mirar al sur
map-along-left = Mirar al oeste
map-count-up = Contar al norte
map-count-right = Contar al este
map-count-down = Contar al sur
map-count-left = Contar al oeste
map-locate = Dónde está { $landmark }
map-go-to-landmark = Ir a { $landmark }
map-next-region = Isla siguiente
map-previous-region = Isla anterior
map-find = Buscar
map-next-match = Siguiente igual
map-previous-match = Anterior igual
map-go-to = Ir a
map-part-north = Norte
map-part-east = Este
map-part-south = Sur
map-part-west = Oeste
map-part-north-west = Noroeste
map-part-north-east = Noreste
map-part-south-west = Suroeste
map-part-south-east = Sureste
map-bookmarks = Marcadores
map-bookmark = Marcador { $number }
map-set-bookmark = Poner marcador
map-set-number = Poner marcador { $number }
map-name-bookmark = Nombrar marcador
map-resources = Recursos
map-amount = Decir cantidad
map-nearest = Ir a { $kind }
chop = Talar
map-build = Construir
map-place = Colocar
map-next-site = Sitio siguiente
map-previous-site = Sitio anterior
map-best-site = Mejor sitio
map-done = Listo
map-wait = Esperar
map-stop = Dejar de esperar
map-faster = Acelerar
map-slower = Frenar

## Maps: the answers

map-spot = { $x }, { $y }
map-edge = Borde
map-edges = { $count } de borde
map-leg-up = { $count } al norte
map-leg-right = { $count } al este
map-leg-down = { $count } al sur
map-leg-left = { $count } al oeste
map-count = { $count } { $kind }
map-sighted = { $kind } a { $count }
map-nothing-up = Nada al norte
map-nothing-right = Nada al este
map-nothing-down = Nada al sur
map-nothing-left = Nada al oeste
map-keep = la torre
map-at-landmark = Aquí está { $landmark }
map-no-landmark = Aquí no está { $landmark }
map-no-other-region = No hay otra isla
map-elsewhere = Eso es { $name }. Usa Isla siguiente para cruzar.
map-exploring = Explorando
map-explored = De vuelta al juego
map-none = No hay
map-no-other-match = No hay más casillas iguales
map-no-other-site = No hay otro sitio en esta isla
map-which-side = ¿Qué lado?
map-which-part = ¿A qué parte?
map-which-resource = ¿Qué recurso?
map-which-bookmark = ¿Qué marcador quieres nombrar?
map-no-resource = No existe el recurso { $number }
map-empty = Vacío
map-bookmark-set = Marcador { $number } puesto
map-bookmark-empty = El marcador { $number } está vacío
map-no-bookmarks = No hay marcadores que nombrar
map-name-for = Nombre del marcador { $number }
map-named = El marcador { $number } ahora se llama { $name }
map-nothing-to-chop = Aquí no hay nada que talar
map-placing = Colocando { $name }
map-fits = Puede ir aquí
map-near = { $things } cerca
map-placed = Colocación terminada
map-speed-stopped = Tiempo detenido
map-speed-slow = Velocidad lenta
map-speed-medium = Velocidad media
map-speed-fast = Velocidad rápida
map-waiting = Esperando
map-waited = Ha pasado el tiempo
map-nothing-to-wait-for = No hay nada en marcha

## A tally

ignored-tally = Se están contando los puntos
tally-row = { $label }: { $points }
tally-final = Puntuación final

## Aim, charge and steering

offer-aim = ¿Cómo quieres apuntar?
offer-charge = ¿Cómo quieres elegir la fuerza?
offer-steering = ¿Cómo quieres conducir?
offer-speed = ¿A qué velocidad quieres ir?
offer-slowest = Con tiempo de sobra
offer-slow = Sin prisa
offer-medium = A buen ritmo
offer-fast = A toda velocidad
offer-text = Puedes cambiarlo en Ajustes.
offer-list = El juego espera
offer-moving = Requiere reflejos
brush = Pintar
gauge-fire = Disparar
gauge-shoot = Lanzar
gauge-then = Presiona { $verb } cuando quieras.
gauge-list = Lista
gauge-next = Marca siguiente
gauge-previous = Marca anterior
aim = Apuntar
aim-point = Presiona donde quieras apuntar.
aim-pull = Estira hacia atrás y suelta para lanzar.
aim-others = Otros ángulos
aim-ahead = De frente
aim-left = { $count } a la izquierda
aim-right = { $count } a la derecha
aim-near = { $mark }, y { $aside }
aim-next-left = Ahora: izquierda
aim-next-right = Ahora: derecha
aim-sweep = Presiona cuando el indicador apunte adonde quieres.
aim-drive = Un pulsador mueve el indicador, a un lado y luego al otro, y más lejos con cada toque. El otro elige.
charge = Mantener para cargar
charge-drag = Presiona o arrastra la barra para elegir la fuerza.
charge-less = Más suave
charge-more = Más fuerte
charge-full = Al máximo
charge-others = Otras fuerzas
charge-hold = Mantén el pulsador para cargar fuerza, y suéltalo.
steer = Girar
steer-left = Mantener: izquierda
steer-right = Mantener: derecha
steer-lane = Carril { $lane } de { $lanes }
steer-armed = Mantén el pulsador para girar. Cada pulsación cambia de lado. Tres toques detienen el auto.
steer-both = Un pulsador gira a la izquierda, y el otro a la derecha.

## Their settings

setting-aiming = Puntería
setting-aiming-moving = Indicador móvil
setting-aim-speed = Ritmo al apuntar
setting-charging = Fuerza
setting-charging-moving = Mantener y soltar
setting-steering = Conducción
setting-steering-moving = Girar en marcha
setting-driving-speed = Velocidad del auto
value-list = Elegir en una lista
value-super-slow = Muy lento
value-slow = Lento
value-medium = Medio
value-fast = Rápido

## A game of another make, in a frame

guest-keep-playing = Seguir jugando
guest-no-picker = Hace falta alguien con ratón o pantalla táctil, porque un pulsador no puede elegir un archivo.
guest-way-out = Para salir, deja de presionar y espera.
guest-slow = { $title } aún se está cargando.
guest-stalled = { $title } tarda mucho en cargarse.
guest-failed = No se pudo cargar { $title }.
guest-unreachable = Se cerró { $title } porque pasó a otro sitio web, donde tu pulsador no funcionaría.

## A web page that has its own buttons, or an old game that Curbcut has been added to

adopted-disabled = Ahora no
retrofit-title = Juego
retrofit-row = Fila { $row }
retrofit-place = Fila { $row }, columna { $column }
retrofit-right-click = Clic derecho
retrofit-armed = { $action }: elige dónde
retrofit-disarm = Cancelar { $action }
retrofit-point = Señalar
retrofit-closer = Más cerca
retrofit-held = Manteniendo { $key }
retrofit-let-go = Soltar { $key }
retrofit-released = Has soltado { $key }
retrofit-ok = Aceptar
retrofit-wait = Esperar
retrofit-waits = El juego me espera
retrofit-waits-about = Al activarlo, el juego se detiene entre jugadas, para quien necesita tiempo.
retrofit-speed = Ritmo del juego
retrofit-speed-about = Hace más lento todo el juego, para quien no puede reaccionar rápido.
retrofit-restart-question = ¿Volver a empezar el juego?

## A browser that may erase what is saved

install = Instalar y conservar partidas
install-ask = Cuidadores: este navegador puede borrar las partidas guardadas. Antes de jugar, conviene instalar el sitio desde el menú Compartir.
install-why = Este navegador puede borrar las partidas y los ajustes tras una semana sin visitas. Una copia instalada los conserva.
install-touch = Toca Compartir, luego Añadir a pantalla de inicio, y ábrelo desde allí. Antes de iOS 18.4, pon también Bloqueo automático en Nunca, en los ajustes del dispositivo.
install-desktop = Elige Archivo, luego Añadir al Dock, y ábrelo desde allí.
install-move = Esa copia empieza vacía. Para llevar a un jugador, guarda aquí un Respaldo y cárgalo allí.
keep-saves = Proteger partidas

## A page whose game is not running. The site builder reads these.

page-load-loading = Cargando…
page-load-slow = { $title } aún se está cargando.
page-load-stalled = { $title } tarda demasiado en cargarse.
page-load-failed = No se pudo cargar { $title }. Revisa tu conexión.
page-load-crashed = { $title } ha dejado de funcionar.
page-load-press-for-hub = Presiona cualquier botón para volver a los juegos.
page-load-press-to-retry = Presiona cualquier botón para reintentar.
page-load-read = Solo leer
page-load-hub = Volver a los juegos
page-load-retry = Reintentar
page-load-too-old = Este navegador es demasiado antiguo para estos juegos. Necesitan Safari 15.4 (iOS 15.4) o Chrome 100, o una versión posterior.
page-load-no-webassembly = Estos juegos necesitan WebAssembly, que está desactivado en este navegador. En un iPhone o iPad, lo desactiva el modo de aislamiento, o modo hermético.

## Desktop programs

desktop-no-backup = No hay ningún respaldo en tus descargas. Pon uno allí, o arrástralo a esta ventana.
desktop-not-written = No se pudo guardar el archivo
desktop-drop-file = Arrastra el archivo a esta ventana
desktop-no-browser = Eso solo se abre en un navegador
