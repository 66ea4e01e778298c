### Spanish, for both Spain and Latin America. It is model-translated, and no native speaker has reviewed it.
### The player is addressed as "tú", in words that show no gender. Buttons are infinitives or nouns.

title = Rally
summary = Una carrera de diez etapas
help = El auto avanza solo, y tú eliges su carril en cada puerta. Las banderas seguidas valen cada vez más. Las rocas, el barro y los camiones cuestan tiempo, y cada cambio de carril también. El interior de una curva ahorra tiempo. El turbo y el hielo te mantienen en tu carril hasta pasar la siguiente puerta. Ponte en el carril de una rampa una puerta antes. Deshacer retrocede una puerta, y en Paseo no puedes perder.
was-reset = Progreso borrado
series = { $earlier }, { $next }

## Counts. Other phrases use these by name, as in { points }. Where your grammar needs another
## form, write it out in that phrase, with the same blank. NUMBER says how the digits are written.

points =
    { $points ->
        [one] { $points } punto
       *[other] { NUMBER($points, useGrouping: "false") } puntos
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 1) } segundos
result = { seconds }, { points }

## Save files. Each is one driver's progress.

files = Partidas
file = Partida { $number }
file-named = Partida { $number }, { $name }
file-new = Sin estrenar
file-progress =
    { $cleared } de { $stages } etapas, { $golds ->
        [one] { $golds } oro
       *[other] { $golds } oros
    }
erase-file = Borrar partida
erase-which = ¿Qué partida quieres borrar?
erase-question = ¿Borrar la partida de { $name }, con todas sus medallas y tiempos?
erased = Se borró la partida de { $name }
rename-file = Cambiar nombre
rename-which = ¿Qué partida quieres renombrar?
renamed = { $old } ahora se llama { $new }
name-question = ¿Cómo te llamas?
call-me = Soy { $name }
spell-name = Escribir nombre
your-name = Tu nombre
ready-name-1 = As
ready-name-2 = Rayo
ready-name-3 = Chispa

## Modes

mode = Modo
mode-cruise = Paseo
mode-cruise-terms = No puedes perder
mode-rally = Rally
mode-rally-terms = Tiempo limitado, y pierdes al tercer choque
mode-pro = Pro
mode-pro-terms = Tiempo muy justo, y pierdes al primer choque
change-mode = Modo: { $name }
current-mode = Ahora, { $name }
chosen-mode = Modo { $name }

## Stages. A name must fit a button that is a third of a phone's width. An idea is what is new there.

stages = Etapas
driver-status =
    { $golds ->
        [one] { $name }, { $golds } oro
       *[other] { $name }, { $golds } oros
    }
numbered-stage = { $number } { $name }
clear-first = Primero supera la etapa { $number }
locked = Esa etapa está bloqueada
cleared = Superada
won-for-time =
    { $medal ->
        [gold] Oro en tiempo
        [silver] Plata en tiempo
       *[bronze] Bronce en tiempo
    }
won-for-score =
    { $role ->
        [start]
            { $medal ->
                [gold] Oro en puntos
                [silver] Plata en puntos
               *[bronze] Bronce en puntos
            }
       *[later]
            { $medal ->
                [gold] oro en puntos
                [silver] plata en puntos
               *[bronze] bronce en puntos
            }
    }
stage-lane = Senda del Trébol
stage-lane-idea = Banderas y rocas
stage-harbour = Curvas del Puerto
stage-harbour-idea = Por el interior
stage-wood = El Zarzal
stage-wood-idea = Barro
stage-flats = Las Salinas
stage-flats-idea = Turbos
stage-valley = Valle de Nutrias
stage-valley-idea = Vados
stage-canyon = Cañón Rojo
stage-canyon-idea = Rampas
stage-market = Ruta del Mercado
stage-market-idea = Camiones lentos
stage-glacier = Paso del Glaciar
stage-glacier-idea = Hielo
stage-fork = Cruce de Ceniza
stage-fork-idea = Desvíos y atajos
stage-summit = Cumbre del Lucero
stage-summit-idea = Noche y faroles

## The coach, a dry and kindly woman in her sixties. The driver's gender is not known.

coach = Marga
coach-title = Tu entrenadora
welcome-1 = Así que tú eres { $name }. Yo soy Marga: entrenadora, copiloto y encargada del té.
welcome-2 = El auto corre. Yo canto la ruta. Tú eliges izquierda, centro o derecha.
welcome-3 = Empezamos en Paseo, donde nadie pierde. Pide un modo más difícil cuando te sientas valiente.
briefing-lane-1 = Las banderas son puntos, y seguidas valen cada vez más. Las rocas son rocas.
briefing-lane-2 = Cada cambio de carril quita algo de velocidad. Así que el camino más rápido no siempre es el que mejor paga.
briefing-harbour-1 = Cuando cante una curva, el carril de ese lado ahorra tiempo. A las gaviotas, ni caso.
briefing-wood-1 = El barro te frena, y se queda pegado tres puertas. ¿Compensa la bandera? Yo nunca supe resistirme.
briefing-flats-1 = ¡Turbos! Rapidísimos, pero no puedes girar hasta dejar atrás la siguiente puerta.
briefing-flats-2 = Así que escucha adónde llevan. Una vez tomé un turbo a rocas. Una vez.
briefing-valley-1 = Un vado frena un poco, pero quita el barro. Saluda a las nutrias.
briefing-canyon-1 = Ponte en el carril de la rampa una puerta antes, y quédate ahí. Así vuelas. Si giras tarde, das un saltito.
briefing-market-1 = Día de mercado. Un camión no hace daño, pero irás detrás a paso de tortuga, oliendo a repollo.
briefing-glacier-1 = En el hielo patinas recto hasta pasar la siguiente puerta. Fíjate en lo que hay allí antes de lanzarte.
briefing-fork-1 = La ruta se divide en los fardos. Un atajo ahorra dos segundos, pero te cuesta la racha.
briefing-summit-1 = La cumbre, de noche. Un farol vale tres banderas, así que cuida tu racha.
briefing-summit-2 = Allá arriba está todo lo que has aprendido. Y mi viejo tapacubos, por si lo ves.
champion = Campeonato ganado
farewell-1 = ¡Las diez etapas, { $name }! El campeonato es tuyo.
farewell-2 = Treinta años llevo en ese asiento, y casi no he gritado.
farewell-3 = Hay veinte medallas de oro en estas rutas. Termínate el té, y vamos a buscarlas.

## What lies in a lane. A call names up to five of these while the car drives on, so use the
## shortest words that you have, with no articles. $role is "start" where the thing opens a sentence,
## "to" after the "to" of `leads-to`, and otherwise "later". If you need only one form, write just that.

thing-rocks =
    { $role ->
        [start] Rocas
       *[later] rocas
    }
thing-bales =
    { $role ->
        [start] Fardos
       *[later] fardos
    }
thing-mud =
    { $role ->
        [start] Barro
       *[later] barro
    }
thing-ford =
    { $role ->
        [start] Vado
       *[later] vado
    }
thing-truck =
    { $role ->
        [start] Camión
       *[later] camión
    }
thing-ice =
    { $role ->
        [start] Hielo
       *[later] hielo
    }
thing-boost =
    { $role ->
        [start] Turbo
       *[later] turbo
    }
thing-ramp =
    { $role ->
        [start] Rampa
       *[later] rampa
    }
thing-short-cut =
    { $role ->
        [start] Atajo
       *[later] atajo
    }
thing-flag =
    { $role ->
        [start] Bandera
       *[later] bandera
    }
thing-flag-mud =
    { $role ->
        [start] Bandera en barro
       *[later] bandera en barro
    }
thing-flag-ford =
    { $role ->
        [start] Bandera en vado
       *[later] bandera en vado
    }
thing-flag-ice =
    { $role ->
        [start] Bandera en hielo
       *[later] bandera en hielo
    }
thing-flag-truck =
    { $role ->
        [start] Bandera con camión
       *[later] bandera con camión
    }
thing-lantern =
    { $role ->
        [start] Farol
       *[later] farol
    }
thing-lantern-mud =
    { $role ->
        [start] Farol en barro
       *[later] farol en barro
    }
thing-lantern-truck =
    { $role ->
        [start] Farol con camión
       *[later] farol con camión
    }
leads-to = { $thing } a { $next }

## The call of a gate: "Left bend, rocks left, flag right, then ramp middle". The game's tests fail
## if one takes too long to say at full speed.

bend-left = Curva izquierda
bend-right = Curva derecha
call-left = { $thing } izquierda
call-middle = { $thing } centro
call-right = { $thing } derecha
call-both-sides = { $thing } a los lados
then-ramp-left = luego rampa izquierda
then-ramp-middle = luego rampa centro
then-ramp-right = luego rampa derecha
finish-next = Ya viene la meta

## The three lanes' buttons, and what is said under each

lane-left = Izquierda
lane-middle = Centro
lane-right = Derecha
clear = Libre
lined-up = { $thing }, alineada
not-lined-up = { $thing }, sin alinear
washes-mud = { $thing }, quita el barro
inside-line = { $thing }, por el interior
then-comes = { $thing }, luego { $next }

## While driving. These are said between calls, so a word or two is best.

progress = Puerta { $gate } de { $gates }, { points }
beep = Pitido, { $count }
ready = Atención
go = Ya
hurry = Diez segundos
outcome-crash = Choque
outcome-last-chance = Choque, último aviso
outcome-points = Más { NUMBER($points, useGrouping: "false") }
outcome-flew = Gran salto
outcome-hop = Saltito
outcome-washed = Sin barro
outcome-line = Buena curva
outcome-streak-over = Racha rota
halfway = { $outcome }, mitad
home = { $outcome }, y meta
restart-question = ¿Volver a empezar esta etapa?
stages-question = ¿Dejar esta carrera e ir a la lista de etapas?
title-question = ¿Dejar esta carrera e ir al menú principal?
nothing-to-undo = No hay ninguna puerta que deshacer
undone =
    { $lane ->
        [left] Otra vez la puerta { $gate }, carril izquierdo
        [right] Otra vez la puerta { $gate }, carril derecho
       *[middle] Otra vez la puerta { $gate }, carril central
    }
cruising = De paseo
to-start-line = A la línea de salida

## Where Am I

where-start = En la línea de salida.
where-ice = Patinando en el hielo.
where-boost = Con turbo, sin poder girar.
where-call = { $call }.
where-after = Después, { $call }.
where-streak = Racha de { $count }.
where-muddy = Ruedas con barro.
where-time-left =
    { $count ->
        [one] Queda un segundo.
       *[other] Quedan { $count } segundos.
    }
where-time-gone =
    { $count ->
        [one] Llevas un segundo.
       *[other] Llevas { $count } segundos.
    }
where-crashes = Choques, { $count } de { $most }.
where-stage = { $name }.

## The end of a run

wrecked = Auto averiado
out-of-time = Tiempo agotado
out-advice = Deshaz la última puerta, o sigue sin límites.
finish-in-cruise = Terminar en Paseo
again = Otra vez
stage-clear = Etapa superada
time-taken = { seconds }.
gold-is = Para el oro: { result }
your-best = { $name }. Tu récord: { result }.
score = Puntos
tally-flags = Banderas
tally-jumps = Saltos
tally-time = Extra por tiempo
tally-no-crashes = Sin choques
verdict =
    { $time ->
        [gold] Oro
        [silver] Plata
        [bronze] Bronce
       *[none] Sin medalla
    } en tiempo, { $score ->
        [gold] oro
        [silver] plata
        [bronze] bronce
       *[none] sin medalla
    } en puntos.
next-stage = Etapa siguiente
to-podium = Ir al podio

## Watching the last run again, with the coach's remarks

replay = Repetición
nothing-to-replay = Primero termina una carrera
replay-over = Fin de la repetición. { result }.
remark-crash = Eso dolió
remark-flew = Mira cómo vuelas
remark-boost = A todo turbo
remark-short-cut = Qué picardía
remark-mud = De lleno por el barro
remark-lantern = Un farol
remark-streak = Tres seguidas
remark-halfway = Ya va la mitad

## Drawn in the picture, and never spoken. Write them in capitals if your script has them. Each
## comment says about how many letters fit; a longer text is made smaller, and then narrower.

sign-title = RALLY
sign-garage = GARAJE
sign-file = PARTIDA { $number }
sign-coach = MARGA
sign-stage = ETAPA { $number }
sign-cruise = PASEO
sign-rally = RALLY
sign-pro = PRO
sign-no-limits = SIN LÍMITES
sign-time = TIEMPO
sign-time-left = QUEDAN
sign-score = PUNTOS
sign-clock = { NUMBER($seconds, minimumFractionDigits: 1) }
sign-replay = REPETICIÓN
sign-go = ¡YA!
sign-finish = ¡META!
sign-wrecked = AVERÍA
sign-time-up = ¡TIEMPO!
sign-stage-clear = ¡SUPERADA!
sign-crash = ¡CHOQUE!
sign-mud = BARRO
sign-washed = SIN BARRO
sign-stuck = ATASCO
sign-sliding = PATINANDO
sign-boost = ¡TURBO!
sign-flew = ¡A VOLAR!
sign-points = +{ NUMBER($points, useGrouping: "false") }
sign-saved = -{ NUMBER($seconds, minimumFractionDigits: 1) } SEG
