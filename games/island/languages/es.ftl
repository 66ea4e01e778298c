### Island en español. Traducido por un modelo, sin revisión de un hablante nativo.

title = La Isla
summary = Puebla un archipiélago
help = Puebla tres islas y enciende un faro en cada una. Objetivo siempre te dice qué hacer, y Muéstrame te lleva allí. Talar marca un árbol para que lo corten, y Construir coloca un edificio. Cada taller necesita un trabajador, y las viviendas traen más. En un buen sitio se produce más: Examinar te dice cuánto. Esperar deja pasar el tiempo. Nada se estropea, y Quitar devuelve el precio de un edificio. Los Oficios cambian las reglas, y los eliges tú. Cuanto antes termines, más estrellas ganas.
island-alder = Aliso
island-skerry = Peñón
island-barley = Cebada

motto = Tres islas, tres luces
continue = Continuar
new-game = Nueva partida
previous-game = Partida anterior
stage = Objetivo { $number } de { $total }
stage-finished = Terminada
difficulty = Dificultad
difficulty-gentle = Suave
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
restarted = Empiezas de nuevo
progress-reset = Se ha borrado el progreso
link-kept = Tu última partida está guardada. Búscala en Menú principal, como Partida anterior.
link-full = Ya hay dos partidas guardadas, así que sigues con esta. En Menú principal tienes Nueva partida.
no-such-seed = No existe la semilla «{ $value }». Van de 0 a { $last }.

goal = Objetivo
show = Muéstrame
chop = Talar
survey = Examinar
remove = Quitar
crafts = Oficios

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
        [one] { $count } árbol
       *[other] { $count } árboles
    }
name-sapling = Brote
count-sapling =
    { $count ->
        [one] { $count } brote
       *[other] { $count } brotes
    }
name-rock = Roca
count-rock =
    { $count ->
        [one] { $count } roca
       *[other] { $count } rocas
    }
name-ore = Mineral
count-ore = { $count } de mineral
name-keep = Torre
count-keep =
    { $count ->
        [one] { $count } torre
       *[other] { $count } torres
    }
name-marked = marcado
name-being-built = en obras
name-idle = sin actividad
nearest-tree = árbol
nearest-rock = roca
nearest-fertile = tierra fértil
nearest-ore = mineral
nearest-smithy = herrería

name-woodcutter = Aserradero
noun-woodcutter = un aserradero
count-woodcutter =
    { $count ->
        [one] { $count } aserradero
       *[other] { $count } aserraderos
    }
purpose-woodcutter = produce madera
site-woodcutter = En hierba, junto a un árbol
name-quarry = Cantera
noun-quarry = una cantera
count-quarry =
    { $count ->
        [one] { $count } cantera
       *[other] { $count } canteras
    }
purpose-quarry = produce piedra
site-quarry = En roca
name-mine = Mina
noun-mine = una mina
count-mine =
    { $count ->
        [one] { $count } mina
       *[other] { $count } minas
    }
purpose-mine = produce hierro y gasta comida
site-mine = En mineral, en Peñón
name-smithy = Herrería
noun-smithy = una herrería
count-smithy =
    { $count ->
        [one] { $count } herrería
       *[other] { $count } herrerías
    }
purpose-smithy = hace herramientas con hierro
site-smithy = En hierba
name-cottage = Cabaña
noun-cottage = una cabaña
count-cottage =
    { $count ->
        [one] { $count } cabaña
       *[other] { $count } cabañas
    }
purpose-cottage = aloja a 2
site-cottage = En hierba
name-longhouse = Casona
noun-longhouse = una casona
count-longhouse =
    { $count ->
        [one] { $count } casona
       *[other] { $count } casonas
    }
purpose-longhouse = aloja a 4
site-longhouse = En hierba
name-well = Pozo
noun-well = un pozo
count-well =
    { $count ->
        [one] { $count } pozo
       *[other] { $count } pozos
    }
purpose-well = las viviendas cercanas alojan a 1 más
site-well = En hierba, cerca de una vivienda
name-farm = Granja
noun-farm = una granja
count-farm =
    { $count ->
        [one] { $count } granja
       *[other] { $count } granjas
    }
purpose-farm = produce comida
site-farm = En tierra fértil
name-fishery = Pesquería
noun-fishery = una pesquería
count-fishery =
    { $count ->
        [one] { $count } pesquería
       *[other] { $count } pesquerías
    }
purpose-fishery = produce comida
site-fishery = En arena
name-windmill = Molino
noun-windmill = un molino
count-windmill =
    { $count ->
        [one] { $count } molino
       *[other] { $count } molinos
    }
purpose-windmill = las granjas cercanas producen más
site-windmill = En hierba, cerca de una granja
name-harbour = Puerto
noun-harbour = un puerto
count-harbour =
    { $count ->
        [one] { $count } puerto
       *[other] { $count } puertos
    }
purpose-harbour = abre una isla
site-harbour = En arena
name-lighthouse = Faro
noun-lighthouse = un faro
count-lighthouse =
    { $count ->
        [one] { $count } faro
       *[other] { $count } faros
    }
purpose-lighthouse = alumbra una isla
site-lighthouse = En arena, lejos de la torre
category-works = Talleres
category-homes = Viviendas
category-food = Comida
category-sea = Mar
price = { $goods }; { $purpose }

opening = La flota volverá cuando brille una luz en tres islas.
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
story-tools = Los albañiles toman las herramientas y planean un faro.
goal-lighthouse = Enciende un faro
story-lighthouse = Con su luz, un vigía ve campos verdes al sur.
goal-second-harbour = Construye otro puerto
story-second-harbour = Cebada tiene la mejor tierra que has visto.
goal-feast = Reúne { $count } de comida para la fiesta
story-feast = Se lo comen todo y bailan hasta el amanecer.
goal-second-lighthouse = Enciende otro faro
story-second-lighthouse = Dos luces se responden sobre el mar.
goal-last-lighthouse = Enciende el último faro
standing-count = Llevas { $count }.
standing-short =
    { $count ->
        [one] Te falta { $goods }.
       *[other] Te faltan { $goods }.
    }
standing-built = La obra va por el { $percent } %.
finished = Los tres faros están encendidos. Construye lo que quieras.

next-wait = Ahora: espera.
short-for =
    { $count ->
        [one] Para { $noun } te falta { $goods }.
       *[other] Para { $noun } te faltan { $goods }.
    }
next-chop =
    { $count ->
        [one] Ahora: busca un árbol y tálalo.
       *[other] Ahora: busca árboles y tala { $count }.
    }
next-chop-on =
    { $count ->
        [one] Ahora, en { $island }: busca un árbol y tálalo.
       *[other] Ahora, en { $island }: busca árboles y tala { $count }.
    }
next-chop-here = Ahora: tala este árbol.
next-build = Ahora: construye { $noun }.
next-build-on = Ahora, en { $island }: construye { $noun }.
next-build-here = Ahora, aquí: construye { $noun }.
how-to-build = Elige Construir y luego { $category }.
place-elsewhere = El sitio está en { $island }.
how-to-cross = Para ir, elige Más y luego Isla siguiente.
how-to-stop = Elige Listo.
how-to-stop-first = Antes, elige Listo.

marked = Marcado
marked-more =
    { $count ->
        [one] Marcado. Falta { $count }.
       *[other] Marcado. Faltan { $count }.
    }
marked-enough = Marcado. Ahora: espera.
unmarked = Desmarcado
ordered = Has encargado { $noun }.
will-make = Producirá { $rate }.
will-house = Alojará a { $count }.
remove-question = ¿Quitar el edificio? Recuperas su precio, pero no el tiempo de la obra.
removed = Has quitado { $noun }. Recuperas { $goods }.
undone-mark = El árbol ya no está marcado
undone-unmark = El árbol vuelve a estar marcado
undone-build = Has cancelado { $noun }
undone-remove = Has vuelto a encargar { $noun }

no-tree = Aquí no hay ningún árbol
no-tree-advice = Aquí no hay ningún árbol. Muéstrame te lleva al siguiente paso.
no-building = Aquí no hay ningún edificio
closed = Hace falta un puerto para abrir esta isla
taken = Esta isla ya tiene uno
not-until = No hasta el objetivo { $number }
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
nothing-to-undo = No hay nada que deshacer
already-felled = Ese árbol ya está talado
already-built = Eso ya está construido. Usa Quitar si no lo quieres.
not-on-offer = Ese oficio no está disponible

felled = Los árboles marcados ya están talados.
built = Has terminado { $noun }.
built-home = Has terminado { $noun }. Ya hay { $count } trabajadores.
built-no-worker = Has terminado { $noun }. No tiene trabajador.
built-harbour = Puerto terminado. Se abre la isla { $island }.
built-lighthouse = Faro encendido.
crafts-first = Puedes aprender un oficio: elige Más y luego Oficios.
crafts-again = Hay oficios nuevos.
sound-goal = Objetivo cumplido
sound-built = Edificio terminado
sound-ready = Listo para el siguiente paso
sound-felled = Cae un árbol
sound-ending = Fanfarria

tree-gives = Talarlo da { $count } de madera. Vuelve a crecer.
sapling-grown = Brote, crecido al { $percent } %.
keeps-share = Las torres comparten un mismo almacén.
would-make = Aquí, { $noun } produciría { $rate }.
room-for-home = Aquí cabe una vivienda.
room-for-harbour = Aquí cabe un puerto.
no-room-water = No se puede construir en el agua.
no-room = Demasiado cerca de un taller que usa este terreno.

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
survey-well = Pozo, las viviendas cercanas alojan a 1 más.
detail-well = Las viviendas cercanas alojan a 1 más.
survey-windmill = Molino, las granjas cercanas producen más.
detail-windmill = Las granjas cercanas producen más.
survey-harbour = Puerto, abre una isla.
detail-harbour = Abre una isla.
survey-lighthouse = Faro, alumbra una isla.
detail-lighthouse = Alumbra una isla.

crafts-title = Aprende un oficio
crafts-text = Elige uno para el resto de la partida.
crafts-known = Ya conoces: { $crafts }.
learn-question = { $effect }. ¿Aprenderlo y renunciar a los otros dos?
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
effect-lofts = Cada vivienda aloja a 1 más
craft-cranes = Grúas
effect-cranes = Las obras van el doble de rápido
craft-thrift = Ahorro
effect-thrift = Los precios suben la mitad al construir más
craft-masonry = Albañilería
effect-masonry = Los puertos y los faros cuestan una quinta parte menos
craft-salvage = Rescate
effect-salvage = Un naufragio te da ahora 60 de madera y 60 de piedra

ending = Tres luces
ending-story = Prende la última lámpara. Lejos, en la oscuridad, la flota que te dejó aquí pone rumbo a casa.
ending-tally = Empezaste con dos personas y un hacha. Ahora son { $count }, con { $buildings } edificios, y las islas son tuyas.
ending-stars = Terminar el día { $day } te da { $stars }.
ending-aim = Termina el día { $day } o antes para ganar otra.
ending-best = Tu récord es el día { $day }.
play-on = Seguir jugando
new-game-about = Otras islas y otros oficios.
