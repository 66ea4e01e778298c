### Spanish, for both Spain and Latin America. It is model-translated, and no native speaker has reviewed it.
### The player is addressed as "tú", in words that show no gender. Buttons are infinitives or nouns.

title = Curbcut

## The front page

choose = Elige un juego.
no-games = No hay juegos.
chosen-genre = Género: { $name }.
continue = Continuar
nothing-played = Aún no has jugado
genres = Género
about = Acerca de

## The list of genres

all = Todos
games =
    { $count ->
        [one] { $count } juego
       *[other] { $count } juegos
    }
genre-action = Acción
genre-arcade = Arcade
genre-board = De mesa
genre-casino = Casino
genre-classic = Clásicos
genre-educational = Educativos
genre-interactive = Interactivos
genre-memory = Memoria
genre-puzzle = Lógica
genre-racing = Carreras
genre-simulation = Simulación
genre-sports = Deportes
genre-strategy = Estrategia
genre-trivia = Preguntas

## About
##
## The accessibility statement, a page at a time. It is mostly read by parents and teachers.
## Keep the names Chromium, Linux, axe, Orca, Safari, iPad, Android and NVDA.

statement-heading = { $title }, { $page } de { $pages }
next = Siguiente
previous = Anterior
statement-reporting-title = Cómo avisar de un problema
statement-reporting-text = Indica qué juego, navegador y controles usaste, y qué pasó.
write-to = Escribe a { $address }
tell-whoever = Avisa a quien te dio el enlace de este sitio.
report = Avisar de un problema
statement-tested-title = Qué se ha probado
statement-tested-text = Unas pruebas automáticas juegan a estos juegos en Chromium, en Linux: con teclado, ratón, uno y dos pulsadores, y en teléfonos y mandos emulados. Revisan las pantallas con axe y escuchan al lector de pantalla Orca real.
statement-untested-title = Qué no se ha probado
statement-untested-text = Nadie que use a diario un pulsador o un lector de pantalla ha evaluado aún estos juegos. No se han probado en un teléfono real, ni en Safari, ni con lectores de pantalla distintos de Orca. Las voces de iPad y Android, y las teclas de NVDA, solo se probaron con simulaciones.
statement-translations-title = Traducciones
statement-translations-text = Estos juegos se escribieron en inglés. Las traducciones son de un modelo de inteligencia artificial, y ningún hablante nativo las ha revisado.
statement-privacy-title = Tu privacidad
statement-privacy-text = No hay cuentas, ni rastreo, ni solicitudes a otros servidores. Tus ajustes y tu progreso se quedan en este navegador.
statement-saves-title = Conservar las partidas
statement-saves-text = Primero añade este sitio a la pantalla de inicio, y juega desde allí. Si no, Safari puede borrar los ajustes y el progreso tras siete días sin visitas.

## Mistakes in the list of games
##
## The list is a file, games.json, which a teacher may edit. These follow "Choose a game."
## Keep "games", "games.json", "UTF-8", "id" and "path" as they are: they are names in that file or of it.

fault-unreadable = No se pudo leer la lista de juegos: { $cause }.
fault-no-games = No se pudo leer la lista de juegos: no tiene ninguna lista llamada «games».
fault-encoding = Parte del texto de la lista de juegos no se pudo leer y se omitió. Guarda games.json como UTF-8.
fault-report = La dirección para avisos no es una dirección web ni de correo.
fault-too-many = Se omitieron las entradas que superan el límite de { $limit }.
fault-missing = Se omitió la entrada { $entry }: le falta el campo { $field }.
fault-too-long =
    { $limit ->
        [one] Se omitió la entrada { $entry }: su campo { $field } supera el límite de un carácter.
       *[other] Se omitió la entrada { $entry }: su campo { $field } supera el límite de { $limit } caracteres.
    }
fault-unquoted = Se omitió la entrada { $entry }: su campo { $field } no está entre comillas.
fault-path = Se omitió la entrada { $entry }: su campo path no es una dirección web.
fault-repeated = Se omitió la entrada { $entry }: una entrada anterior tiene el mismo id.
more-faults = Y { $count } más.
