### Spanish, for both Spain and Latin America. It is model-translated, and no native speaker has reviewed it.
### The player is addressed as "tú", in words that show no gender. Buttons are infinitives or nouns.

title = La isla
summary = Puebla un archipiélago
help = Puebla tres islas y enciende un faro en cada una. Objetivo siempre te dice qué hacer, y Mostrar te lleva allí. Talar marca un árbol para que lo corten tus trabajadores, y Construir coloca un edificio. Cada lugar de trabajo necesita un trabajador, y las viviendas traen más. En un buen sitio se produce más: Examinar te dice cuánto. Esperar deja pasar el tiempo. Nada se echa a perder, y Quitar devuelve el precio de un edificio. Las Técnicas cambian las reglas, y las eliges tú. Cuanto antes termines, más estrellas ganas.
island-alder = Alisal
island-skerry = Peñón
island-barley = Cebadal

## The title screen

motto = Tres islas, tres luces
continue = Continuar
new-game = Nueva partida
previous-game = Partida anterior
stage = Objetivo { $number } de { $total }
stage-finished = Terminada
difficulty = Dificultad
difficulty-gentle = Fácil
difficulty-steady = Normal
difficulty-hard = Difícil
best = { $difficulty }, récord: día { $day }, { $stars }
stars =
    { $count ->
        [1] una estrella
        [2] dos estrellas
       *[3] tres estrellas
    }
new-question = ¿Empezar otra partida? Esta se guardará como Partida anterior.
new-question-full = ¿Empezar otra partida? Solo se puede guardar una anterior.
restart-question = ¿Volver a empezar estas islas? Esta partida se guardará como Partida anterior.
restart-question-full = ¿Volver a empezar estas islas? Solo se puede guardar una partida anterior.
restarted = Partida reiniciada
progress-reset = Progreso borrado
link-kept = Tu última partida está guardada. Búscala en Menú principal, como Partida anterior.
link-full = Ya hay dos partidas guardadas, así que sigues con esta. En Menú principal tienes Nueva partida.
no-such-seed = No existe la semilla «{ $value }». Van de 0 a { $last }.

## The map's commands, on small buttons. A player picks them by ear, so no two may be alike, nor
## like one of the engine's map-… commands.

goal = Objetivo
show = Mostrar
chop = Talar
survey = Examinar
remove = Quitar
crafts = Técnicas

## Goods. Each has its name alone, and an amount of it.

good-wood = Madera
amount-wood = { $count } de madera
good-stone = Piedra
amount-stone = { $count } de piedra
good-food = Comida
amount-food = { $count } de comida
good-iron = Hierro
amount-iron = { $count } de hierro
good-tools = Herramientas
amount-tools =
    { $count ->
        [one] { $count } herramienta
       *[other] { $count } herramientas
    }
goods = { $first }, { $second }
rate = { $goods } por minuto
rate-from = { $goods } por minuto, gastando { $input }
workers = Trabajadores
workers-amount = { $count }, { $free } sin tarea
day = Día
status = { $goods }, { $count } trabajadores, día { $day }

## What is on a tile. Each has its name alone, and a number of such tiles.

name-sea = Mar
count-sea = { $count } de mar
name-water = Agua
count-water = { $count } de agua
name-sand = Arena
count-sand = { $count } de arena
name-grass = Hierba
count-grass = { $count } de hierba
name-fertile = Tierra fértil
count-fertile = { $count } de tierra fértil
name-tree = Árbol
count-tree =
    { $count ->
        [one] un árbol
       *[other] { $count } árboles
    }
name-sapling = Retoño
count-sapling =
    { $count ->
        [one] un retoño
       *[other] { $count } retoños
    }
name-rock = Roca
count-rock =
    { $count ->
        [one] una roca
       *[other] { $count } rocas
    }
name-ore = Mineral
count-ore = { $count } de mineral
name-keep = Torre
count-keep =
    { $count ->
        [one] una torre
       *[other] { $count } torres
    }
name-marked = marcado
name-being-built = en obras
name-idle = sin actividad
nearest-tree = un árbol cercano
nearest-rock = una roca cercana
nearest-fertile = tierra fértil cercana
nearest-ore = mineral cercano
nearest-smithy = una herrería cercana

## Buildings. A phrase about one may use three blanks:
##   $name is its name-…, which is also its label in the build menu.
##   $noun is its noun-…, for the inside of a sentence. Only this file uses it, so give it the article
##     and the case that your sentences need.
##   $id is the end of those keys, such as quarry, for choosing a form that agrees with it.
## In the build menu its purpose-… follows its price, and its site-… says where it can go.

name-woodcutter = Aserradero
noun-woodcutter = un aserradero
count-woodcutter =
    { $count ->
        [one] un aserradero
       *[other] { $count } aserraderos
    }
purpose-woodcutter = produce madera
site-woodcutter = En hierba, junto a un árbol
name-quarry = Cantera
noun-quarry = una cantera
count-quarry =
    { $count ->
        [one] una cantera
       *[other] { $count } canteras
    }
purpose-quarry = produce piedra
site-quarry = En roca
name-mine = Mina
noun-mine = una mina
count-mine =
    { $count ->
        [one] una mina
       *[other] { $count } minas
    }
purpose-mine = produce hierro y gasta comida
site-mine = En mineral, en Peñón
name-smithy = Herrería
noun-smithy = una herrería
count-smithy =
    { $count ->
        [one] una herrería
       *[other] { $count } herrerías
    }
purpose-smithy = hace herramientas con hierro
site-smithy = En hierba
name-cottage = Cabaña
noun-cottage = una cabaña
count-cottage =
    { $count ->
        [one] una cabaña
       *[other] { $count } cabañas
    }
purpose-cottage = aloja a 2
site-cottage = En hierba
name-longhouse = Casona
noun-longhouse = una casona
count-longhouse =
    { $count ->
        [one] una casona
       *[other] { $count } casonas
    }
purpose-longhouse = aloja a 4
site-longhouse = En hierba
name-well = Pozo
noun-well = un pozo
count-well =
    { $count ->
        [one] un pozo
       *[other] { $count } pozos
    }
purpose-well = cada vivienda cercana aloja a uno más
site-well = En hierba, cerca de una vivienda
name-farm = Granja
noun-farm = una granja
count-farm =
    { $count ->
        [one] una granja
       *[other] { $count } granjas
    }
purpose-farm = produce comida
site-farm = En tierra fértil
name-fishery = Pesquería
noun-fishery = una pesquería
count-fishery =
    { $count ->
        [one] una pesquería
       *[other] { $count } pesquerías
    }
purpose-fishery = produce comida
site-fishery = En arena
name-windmill = Molino
noun-windmill = un molino
count-windmill =
    { $count ->
        [one] un molino
       *[other] { $count } molinos
    }
purpose-windmill = las granjas cercanas producen más
site-windmill = En hierba, cerca de una granja
name-harbour = Puerto
noun-harbour = un puerto
count-harbour =
    { $count ->
        [one] un puerto
       *[other] { $count } puertos
    }
purpose-harbour = abre una isla
site-harbour = En arena
name-lighthouse = Faro
noun-lighthouse = un faro
count-lighthouse =
    { $count ->
        [one] un faro
       *[other] { $count } faros
    }
purpose-lighthouse = alumbra una isla
site-lighthouse = En arena, lejos de la torre
category-works = Talleres
category-homes = Viviendas
category-food = Comida
category-sea = Mar
price = { $goods }; { $purpose }

## The goals. Each goal-… is also drawn on one line of a phone, so keep it under 40 letters. Its
## story-… is told when it is met.

opening = La flota volverá cuando tres islas tengan su luz.
heading = Objetivo { $number } de { $total }: { $task }.
goal-fell = Tala { $count } árboles
story-fell = Ya tienes la primera madera.
goal-woodcutter = Construye un aserradero
story-woodcutter = Ahora la madera llegará sola.
goal-house = Aloja a { $count } trabajadores
story-house = Sale humo de una chimenea nueva.
goal-quarry = Construye una cantera
story-quarry = Los martillos resuenan en la roca.
goal-voyage = Reúne { $count } de comida para un viaje
story-voyage = La comida ya está en barriles. Ahora falta un barco.
goal-harbour = Construye un puerto
story-harbour = Un barco vuelve con piedras rojas. Hay mineral en Peñón.
goal-tools = Forja { $count } herramientas para la obra
story-tools = Los albañiles se llevan las herramientas y planean un faro.
goal-lighthouse = Enciende un faro
story-lighthouse = Con su luz, un vigía ve campos verdes al sur.
goal-second-harbour = Construye un segundo puerto
story-second-harbour = Cebadal tiene la mejor tierra que hayas visto.
goal-feast = Reúne { $count } de comida para la fiesta
story-feast = Se lo comen todo y bailan hasta el amanecer.
goal-second-lighthouse = Enciende un segundo faro
story-second-lighthouse = Dos luces se responden sobre el mar.
goal-last-lighthouse = Enciende el último faro
standing-count = Tienes { $count }.
standing-short =
    { $count ->
        [one] Te falta { $goods }.
       *[other] Te faltan { $goods }.
    }
standing-built = La obra está al { $percent } %.
finished = Los tres faros están encendidos. Construye lo que quieras.

## The next step

next-wait = Ahora: esperar.
short-for =
    { $count ->
        [one] Para { $noun } te falta { $goods }.
       *[other] Para { $noun } te faltan { $goods }.
    }
next-chop =
    { $count ->
        [one] Ahora: buscar un árbol y talarlo.
       *[other] Ahora: buscar árboles y talar { $count }.
    }
next-chop-on =
    { $count ->
        [one] Ahora, en { $island }: buscar un árbol y talarlo.
       *[other] Ahora, en { $island }: buscar árboles y talar { $count }.
    }
next-chop-here = Ahora: talar este árbol.
next-build = Ahora: construir { $noun }.
next-build-on = Ahora, en { $island }: construir { $noun }.
next-build-here = Ahora, aquí: construir { $noun }.
how-to-build = Elige Construir y luego { $category }.
place-elsewhere = El sitio está en { $island }.
how-to-cross = Para ir, elige Más y luego Isla siguiente.
how-to-stop = Elige Listo.
how-to-stop-first = Primero elige Listo.

## Answers to orders

marked = Marcado
marked-more =
    { $count ->
        [one] Marcado. Falta uno.
       *[other] Marcado. Faltan { $count }.
    }
marked-enough = Marcado. Ahora: esperar.
unmarked = Desmarcado
ordered = Has encargado { $noun }.
will-make = Producirá { $rate }.
will-house = Alojará a { $count }.
remove-question = ¿Quitar el edificio? Recuperas su precio, pero no el tiempo de la obra.
removed = Has quitado { $noun }. Recuperas { $goods }.
undone-mark = El árbol ya no está marcado
undone-unmark = El árbol vuelve a estar marcado
undone-build = Has cancelado la obra de { $noun }
undone-remove = Has vuelto a encargar { $noun }

## Why an order is refused

no-tree = Aquí no hay ningún árbol
no-tree-advice = Aquí no hay ningún árbol. Mostrar te lleva al siguiente paso.
no-building = Aquí no hay ningún edificio
closed = Hace falta un puerto para abrir esta isla
taken = Esta isla ya tiene uno
not-until = A partir del objetivo { $number }
no-more = Ya no se pueden construir más
short =
    { $count ->
        [one] Te falta { $goods }
       *[other] Te faltan { $goods }
    }
ground-grass = Necesita hierba despejada
ground-sand = Necesita arena despejada
ground-fertile = Necesita tierra fértil
ground-rock = Va sobre roca
ground-ore = Va sobre mineral, que está en Peñón
needs-tree = Necesita un árbol al lado
needs-farm = Necesita una granja a 2 casillas o menos
needs-cottage = Necesita una vivienda a 2 casillas o menos
too-near-woodcutter = Demasiado cerca de otro aserradero
too-near-quarry = Demasiado cerca de otra cantera
too-near-mine = Demasiado cerca de otra mina
too-near-farm = Demasiado cerca de otra granja
too-near-fishery = Demasiado cerca de otra pesquería
too-near-keep = Demasiado cerca de la torre
nothing-to-undo = Nada que deshacer
already-felled = Ese árbol ya está talado
already-built = Eso ya está construido. Usa Quitar si no lo quieres.
not-on-offer = Esa técnica no está disponible

## News, as time passes

felled = Los árboles marcados ya están talados.
built = Has terminado { $noun }.
built-home = Has terminado { $noun }. Ya hay { $count } trabajadores.
built-no-worker = Has terminado { $noun }. No tiene trabajador.
built-harbour = Puerto terminado. Ya puedes ir a { $island }.
built-lighthouse = Faro encendido.
crafts-first = Puedes aprender una técnica: elige Más y luego Técnicas.
crafts-again = Hay técnicas nuevas.
sound-goal = Objetivo cumplido
sound-built = Edificio terminado
sound-ready = Todo listo para el siguiente paso
sound-felled = Cae un árbol
sound-ending = Fanfarria

## Survey, on a tile that has no building

tree-gives = Talarlo da { $count } de madera. Vuelve a crecer.
sapling-grown = Retoño, al { $percent } % de su tamaño.
keeps-share = Las torres comparten un mismo almacén.
would-make = Aquí, { $noun } produciría { $rate }.
room-for-home = Aquí cabe una vivienda.
room-for-harbour = Aquí cabe un puerto.
no-room-water = No se puede construir en el agua.
no-room = Demasiado cerca de un edificio que usa este terreno.

## How a building is doing. Survey says the survey-… form. The detail-… form says the same with no
## name, since it is shown after one.

survey-building = { $name }, obra al { $percent } %.
detail-building = Obra al { $percent } %.
survey-no-worker = { $name }, no tiene trabajador. Las viviendas traen más.
detail-no-worker = No tiene trabajador. Las viviendas traen más.
survey-full = { $name }, en reposo. El almacén está lleno.
detail-full = En reposo. El almacén está lleno.
survey-lacks-food = { $name }, no hay comida de sobra.
detail-lacks-food = No hay comida de sobra.
survey-lacks-iron = { $name }, no hay hierro de sobra.
detail-lacks-iron = No hay hierro de sobra.
survey-making = { $name }, produce { $rate }.
detail-making = Produce { $rate }.
survey-housing = { $name }, aloja a { $count }.
detail-housing = Aloja a { $count }.
survey-well = Pozo, cada vivienda cercana aloja a uno más.
detail-well = Cada vivienda cercana aloja a uno más.
survey-windmill = Molino, las granjas cercanas producen más.
detail-windmill = Las granjas cercanas producen más.
survey-harbour = Puerto, abre una isla.
detail-harbour = Abre una isla.
survey-lighthouse = Faro, alumbra una isla.
detail-lighthouse = Alumbra una isla.

## Crafts

crafts-title = Aprende una técnica
crafts-text = Elige una para el resto de la partida.
crafts-known = Ya conoces: { $crafts }.
learn-question = { $effect }. ¿Aprender esta técnica y renunciar a las otras dos?
learned = Has aprendido: { $craft }.
craft-saws = Sierras
effect-saws = Cada aserradero produce 12 más de madera por minuto
craft-forestry = Silvicultura
effect-forestry = Cada árbol talado da el doble de madera
craft-wedges = Cuñas
effect-wedges = Cada cantera produce 12 más de piedra por minuto
craft-ploughs = Arados
effect-ploughs = Cada granja produce 24 más de comida por minuto
craft-nets = Redes
effect-nets = Cada pesquería produce 18 más de comida por minuto
craft-carts = Vagonetas
effect-carts = Cada mina produce 18 más de hierro por minuto
craft-bellows = Fuelles
effect-bellows = Cada herrería hace 12 herramientas más por minuto
craft-lofts = Desvanes
effect-lofts = Cada vivienda aloja a uno más
craft-cranes = Grúas
effect-cranes = Las obras van el doble de rápido
craft-thrift = Ahorro
effect-thrift = Al construir más, los precios suben solo la mitad
craft-masonry = Albañilería
effect-masonry = Los puertos y los faros cuestan una quinta parte menos
craft-salvage = Rescate
effect-salvage = Un naufragio te da ahora 60 de madera y 60 de piedra

## The ending

ending = Tres luces
ending-story = Se enciende la última lámpara. Lejos, en la oscuridad, la flota que te dejó aquí pone rumbo a casa.
ending-tally = Empezaste con dos personas y un hacha. Ahora tienes { $count } habitantes y { $buildings } edificios, y las islas son tuyas.
ending-stars = Terminar el día { $day } te da { $stars }.
ending-aim = Termina el día { $day } o antes para ganar otra.
ending-best = Tu récord es el día { $day }.
play-on = Seguir jugando
new-game-about = Otras islas y otras técnicas.
