### Spanish, for both Spain and Latin America. It is model-translated, and no native speaker has reviewed it.
### The player is addressed as "tú", in words that show no gender. The people of the story say "usted" to Inés.
### To wind is "dar cuerda", the bob is the "lenteja", the crank is the "manivela", and the chair is the "sillón".

title = La carta muerta
summary = Un relato para jugar o leer

## Speakers

speaker-ines = Inés
speaker-conductor = Revisor
speaker-porter = Mozo
speaker-tomas = Tomás
speaker-marit = Marit
quoted = «{ $text }»
line = { $speaker }: { $text }

## CHAPTER 1
## Ines wakes in a railway carriage at night. This chapter teaches the controls.

chapter-night-train-title = El tren nocturno

## The story begins

beat-wake-1-narrator = Desperté a oscuras, en el último tren del año. Cerca de mi codo, una lámpara estaba a punto de apagarse.

## She turns up the lamp

beat-light-lamp-hint = Está muy oscuro, y hay una lámpara.
beat-light-lamp-1-narrator = Avivé la lámpara. La carta seguía en la mesa: me había quedado dormida encima. La dirección estaba tan desvaída que había que mirar de cerca.

## She looks at the letter

beat-read-address-hint = La carta hay que mirarla, no recogerla.
beat-read-address-1-narrator = «Para quien da cuerda al reloj, apeadero de Varn». Sin nombre. Enviada treinta y un años atrás, y devuelta desde entonces por todos los carteros.
beat-read-address-2-narrator = Yo era la última empleada de la Oficina de Cartas Muertas. Había cerrado el viernes, con todos los cajones vacíos menos uno.

## She takes the letter

beat-take-letter-hint = La carta no debería quedarse en un tren.
beat-take-letter-too-soon = Todavía no. Quería mirar una vez más aquella dirección.
beat-take-letter-1-narrator = La guardé en el bolso. No me gusta dejar nada a medias. A mi espalda, alguien tosió con carácter oficial.
keepsake-letter-name = Carta
keepsake-letter-look = Para quien da cuerda al reloj, apeadero de Varn.

## She talks to the conductor

beat-meet-conductor-hint = Alguien espera a que le hagan caso.
beat-meet-conductor-1-conductor = Apeadero de Varn en cinco minutos, si está usted segura. Su boleto, por favor.
beat-meet-conductor-2-narrator = No estaba en el abrigo, ni en el guante. He encontrado direcciones en sacos de correo quemados, y no lograba recordar dónde lo había puesto. Me habría venido bien una pista.

## The player asks for a hint

beat-remember-1-narrator = Piensa, Inés. ¿Qué hace una oficinista con cualquier trocito de cartón? Marcar la página. Mi libro estaba en el asiento.

## She opens the book

beat-find-ticket-hint = Un boleto sirve muy bien para marcar una página.
beat-find-ticket-1-narrator = Página noventa. Por pura costumbre, metí el boleto directamente en el bolso, mientras el revisor lo veía pasar.
keepsake-ticket-name = Boleto
keepsake-ticket-look = Solo de ida. Eso no lo había pensado bien.

## She gives the conductor the ticket

beat-show-ticket-hint = El boleto está en el bolso. Al revisor le gustaría tenerlo.
beat-show-ticket-1-narrator = Volví a sacarlo, y él lo perforó.
beat-show-ticket-2-conductor = Nadie se ha bajado en Varn desde que se paró el reloj. Pasamos de vuelta a las seis. Al fondo del pasillo, señora.

## She walks to the end of the aisle

beat-walk-aisle-hint = La puerta queda a unos pasos.
beat-walk-aisle-1-narrator = Recorrí el vagón mientras el tren empezaba a frenar.

## She opens the door

beat-leave-train-hint = El tren no va a esperar.
beat-leave-train-1-narrator = Abrí la puerta, y el frío entró a ver quién era.

## Chapter 1, things to use: Carriage

place-carriage-name = Vagón
place-carriage-description = Un vagón de madera. Por la ventanilla pasa la nieve.
thing-lamp-verb = Avivar
thing-lamp-name = Lámpara
thing-lamp-look = Una gota de llama azul, casi apagada.
thing-lamp-later = Latón ferroviario, gastado de tanto pulirlo.
thing-lamp-idle = Ya daba todo lo que tenía.
thing-letter-verb = Recoger
thing-letter-name = Carta
thing-letter-look = Con las esquinas blandas, de treinta y un años en un cajón.
thing-letter-not-yet = Había algo pálido en la mesa. Me hacía falta más luz.
thing-window-verb = Limpiar
thing-window-name = Ventanilla
thing-window-look = Pinos, nieve y mi propia cara, poco convencida.
thing-window-not-yet = Pinos y nieve, que pasaban en la oscuridad.
thing-window-idle = Más pinos.
thing-conductor-verb = Hablar con el
thing-conductor-name = Revisor
thing-conductor-look = Tenía la calma de quien nunca llega antes de tiempo.
thing-conductor-later = Fingía no sentir curiosidad por mí.
thing-conductor-idle = Su boleto, por favor. No hay prisa. Bueno, un poco.
thing-book-verb = Abrir
thing-book-name = Libro
thing-book-look = Guía de los Valles Altos. A Varn le tocaba una línea.
thing-book-not-yet = Mi guía de viaje, con la página marcada. Todavía no me hacía falta.
thing-book-idle = «Apeadero de Varn: no hay cantina».
thing-aisle-verb = Ir al
thing-aisle-name = Fondo del pasillo
thing-aisle-look = Una tira de alfombra gastada, que llevaba a la puerta.
thing-aisle-not-yet = Todavía no tenía sentido hacer cola ante la puerta.
thing-aisle-idle = Me quedé allí, balanceándome.
thing-door-verb = Abrir
thing-door-name = Puerta del vagón
thing-door-look = Escarcha por dentro del cristal.
thing-door-not-yet = El tren seguía en marcha, y nadie me había perforado el boleto.

## Chapter 1, scenery

sight-seat-name = Asiento
sight-seat-look = Había adoptado mi forma, en algún punto después del empalme.
sight-table-name = Mesa
sight-table-look = Llena de círculos: cuarenta años de té ajeno.
sight-rack-name = Portaequipajes
sight-rack-look = Una maleta y un sombrero. No había tardado mucho en hacer el equipaje.
sight-poster-name = Cartel
sight-poster-look = «Visite los Valles Altos». No decía por qué.
sight-far-window-name = Otra ventanilla
sight-far-window-look = Los mismos pinos, un momento antes.

## CHAPTER 2
## The halt, at midnight, in snow. Ines must thaw the gate to the clock tower.

chapter-varn-halt-title = El apeadero de Varn

## She is left on the platform

beat-arrive-1-narrator = El tren se llevó sus luces valle arriba. El apeadero de Varn era un andén, un farol y una torre que le quedaba grande, con el reloj parado en las cuatro y diez.

## She talks to the porter

beat-meet-porter-hint = El mozo de estación sabrá quién da cuerda al reloj.
beat-meet-porter-1-porter = Buenas noches, señor. O señora. ¿O es la leche?
beat-meet-porter-2-ines = Es el correo. ¿Quién da cuerda al reloj?
beat-meet-porter-3-porter = Nadie. Tomás vive allá arriba, pasando la verja del jardín, pero no le da cuerda. Eso sí, la verja está helada. Yo le pondría el hervidor al fuego, pero sin mis anteojos no me atrevo a encender un fósforo.
beat-meet-porter-4-porter = Me los pidieron prestados los niños de la escuela. Dijeron que eran para un caballero del patio.

## She may ask him about the clock

beat-ask-clock-topic = El reloj
beat-ask-clock-1-ines = ¿Por qué se paró el reloj?
beat-ask-clock-2-porter = Era el reloj de Marit. Le daba cuerda cada mañana, y cantaba por la escalera. Un invierno enfermó, y después Tomás dejó que se parara. Hasta las cuatro y diez llegó.

## She may ask him about Tomas

beat-ask-tomas-topic = Tomás
beat-ask-tomas-1-ines = ¿Tomás no baja nunca?
beat-ask-tomas-2-porter = Yo le subo los víveres con una soga. Él me baja la cesta sin una mota de polvo. Estamos muy unidos.

## She searches the snowman

beat-take-spectacles-hint = Hay un caballero muy quieto en el patio.
beat-take-spectacles-1-narrator = El único caballero del patio era de nieve. Le retiré los anteojos de la zanahoria, y se lo tomó bien.
keepsake-spectacles-name = Anteojos
keepsake-spectacles-look = Gruesos como frascos de mermelada, e igual de fríos.

## She gives the porter his spectacles

beat-return-spectacles-hint = Al mozo le alegraría lo que hay en el bolso.
beat-return-spectacles-1-narrator = Le devolví al mozo sus anteojos.
beat-return-spectacles-2-porter = ¡Ah! Ahí está usted. Y ahí está la montaña. Tenga, señorita, quédese con los fósforos. Yo quiero mirarlo todo un ratito.
keepsake-matches-name = Fósforos
keepsake-matches-look = Quedaban tres. A mí me bastaba con uno.

## She uses the matches on the brazier

beat-light-brazier-hint = El brasero está preparado, y solo le falta una llama.
beat-light-brazier-1-narrator = El brasero prendió con el primer fósforo. La nieve se volvió de oro en tres metros a la redonda.

## She takes the kettle

beat-take-kettle-hint = El agua caliente empieza por un hervidor.
beat-take-kettle-1-narrator = Recogí el hervidor del banco. Estaba vacío, y el grifo de la estación lucía un carámbano tan largo como mi brazo.
keepsake-kettle-name = Hervidor vacío
keepsake-kettle-look = Abollado, tiznado y seco.

## She uses the kettle on the snowdrift

beat-fill-kettle-hint = Hay agua por todo el patio, en cierto modo.
beat-fill-kettle-1-narrator = Agua no faltaba, si una no era exigente con la forma. Llené el hervidor en el montón de nieve.
keepsake-snow-kettle-name = Hervidor con nieve
keepsake-snow-kettle-look = Lleno hasta la tapa. Pedía un fuego.

## She puts the kettle on the brazier

beat-boil-kettle-hint = Con nieve y fuego se hace agua caliente.
beat-boil-kettle-too-soon = El brasero estaba tan frío como la nieve. Antes había que encenderlo.
beat-boil-kettle-1-narrator = Puse el hervidor sobre las brasas, y esperamos juntos. Dicen que quien espera desespera, pero hirvió antes.
keepsake-hot-kettle-name = Hervidor caliente
keepsake-hot-kettle-look = Refunfuñaba por lo bajo.

## She pours the kettle over the gate

beat-thaw-gate-hint = La verja está helada, y el hervidor está caliente.
beat-thaw-gate-1-narrator = Vertí el agua sobre la verja. El hielo se volvió transparente, crujió dos veces y se desprendió entero del pestillo.

## She opens the gate

beat-open-gate-hint = Ahora la verja se abrirá.
beat-open-gate-1-narrator = La verja daba a un jardín bajo la nieve, y a una puerta, y a ochenta y cuatro escalones. Los conté. Es una costumbre.

## Chapter 2, things to use: Platform

place-platform-name = Andén
place-platform-description = Un farol, un banco y un mozo de estación junto a un brasero frío.
thing-timetable-verb = Leer
thing-timetable-name = Horario
thing-timetable-look = Dos trenes al día, en un marco hecho para cuarenta.
thing-timetable-idle = Subida, once cincuenta de la noche. Bajada, seis de la mañana. No había más.
thing-kettle-verb = Recoger
thing-kettle-name = Hervidor
thing-kettle-look = Esperaba en el banco, como un pasajero.
thing-porter-verb = Hablar con el
thing-porter-name = Mozo
thing-porter-look = Un hombre grande y apacible, que entornaba los ojos hacia un punto a mi lado.
thing-porter-later = No paraba de mirar cosas, por puro gusto.
thing-porter-idle = ¿Sí, señorita?
thing-brazier-verb = Tocar
thing-brazier-name = Brasero
thing-brazier-look = Preparado con carbón y astillas, y nunca encendido.
thing-brazier-later = El único color cálido en leguas.
thing-brazier-idle = Era un buen sitio para un fuego.
thing-to-yard-verb = Ir al
thing-to-yard-name = Patio
thing-to-yard-look = Un sendero daba la vuelta hasta el pie de la torre.

## Chapter 2, things to use: Yard

place-yard-name = Patio
place-yard-description = Un muñeco de nieve, un buen montón de nieve y una verja de hierro bajo la torre del reloj.
thing-to-platform-verb = Ir al
thing-to-platform-name = Andén
thing-to-platform-look = Mis propias huellas, que volvían hasta el farol.
thing-snowman-verb = Registrar
thing-snowman-name = Muñeco de nieve
thing-snowman-look = Un muñeco de nieve con aire de erudito. Algo le brillaba en la zanahoria.
thing-snowman-later = Sin ellos parecía más joven.
thing-snowman-idle = No tenía nada más que declarar.
thing-drift-verb = Cavar en el
thing-drift-name = Montón de nieve
thing-drift-look = Limpio, hondo, y más de lo que nadie podría pedir.
thing-drift-idle = Agua, a su manera. Solo hacía falta algo en que llevarla.
thing-gate-verb = Abrir
thing-gate-name = Verja del jardín
thing-gate-look = El pestillo era un solo bloque de hielo.
thing-gate-later = Goteaba, un poco avergonzada.
thing-gate-idle = Helada del todo. Pedía que le vertieran algo caliente encima.
thing-tower-verb = Llamar a la
thing-tower-name = Torre del reloj
thing-tower-look = Las agujas marcaban las cuatro y diez. Debajo había una ventana encendida.
thing-tower-idle = Llamé. Una cortina se movió, y volvió a su sitio.

## Chapter 2, scenery

sight-lamp-room-name = Cuarto de faroles
sight-lamp-room-look = Cerrado con llave, y con olor a queroseno. El grifo de fuera se había helado a media gota.
sight-trunk-name = Baúl
sight-trunk-look = La etiqueta decía: «Pasarán a recogerlo». No habían pasado.
sight-bench-name = Banco
sight-bench-look = Cabían cuatro personas, o una y la nieve.
sight-name-board-name = Letrero
sight-name-board-look = Varn. Se ve que el pintor cobraba por letra.
sight-lamp-post-name = Farol del andén
sight-lamp-post-look = Alumbraba el andén, y le dejaba el resto a la luna.
sight-lantern-name = Farolillo
sight-lantern-look = Señalaba el sendero entre el andén y el patio.
sight-hare-name = Liebre
sight-hare-look = La única que había ido a recibir el tren.
sight-wall-name = Muro del jardín
sight-wall-look = Demasiado hielo para que lo trepara alguien con una carta por entregar.

## CHAPTER 3
## The top of the tower. Tomas will not take the letter, so Ines gets the clock going.

chapter-clock-room-title = El cuarto del reloj

## She reaches the top of the stairs

beat-climb-1-narrator = Arriba había un cuarto estrecho y cálido, y un anciano que había oído cada uno de los escalones y no se había levantado.

## She offers Tomas the letter

beat-offer-letter-hint = Hay una carta en el bolso, y viene de muy lejos.
beat-offer-letter-1-narrator = Le tendí la carta. Miró la letra un largo rato, y metió las manos bajo las rodillas.
beat-offer-letter-2-tomas = Eso es para quien da cuerda al reloj. Nadie da cuerda al reloj. Ya se lo dije a los últimos nueve carteros.
beat-offer-letter-3-ines = ¿Y si alguien le diera cuerda?
beat-offer-letter-4-tomas = No andaría.
beat-offer-letter-5-narrator = Pero al decirlo se le fueron los ojos hacia el arco, y no me dijo que no lo intentara.

## She may ask him about Marit

beat-ask-marit-topic = Marit
beat-ask-marit-1-ines = Hábleme de Marit.
beat-ask-marit-2-tomas = Ella llevaba el reloj de la torre, y yo los de bolsillo. Decía que yo ponía la paciencia y ella los brazos. Siempre sabía lo que yo iba a hacer. Era muy irritante.

## She may ask him about the time that the clock shows

beat-ask-time-topic = Las cuatro y diez
beat-ask-time-1-ines = ¿Por qué las cuatro y diez?
beat-ask-time-2-tomas = La gente cree que es la hora en que murió. Solo es la hora en que se acabó la última cuerda que ella le dio. Día y medio estuve sentado, escuchándolo.

## She reads the card, which Marit wrote

beat-read-card-hint = Quien cuidaba el reloj quizá dejó instrucciones a su lado.
beat-read-card-1-narrator = Junto a la maquinaria había una nota clavada, con la misma letra que mi carta. «Darle aceite. Colgar la lenteja. Cuarenta vueltas, y sin miedo».

## She searches the shelf

beat-take-oil-hint = La nota dice que hay que darle aceite. Tomás guarda sus herramientas en la sala.
beat-take-oil-1-narrator = En el estante de la sala había una aceitera. El aceite era nuevo. Lo había seguido comprando todo ese tiempo.
keepsake-oil-name = Aceitera
keepsake-oil-look = De pico largo, y medio llena.

## She oils the clock's wheels

beat-oil-wheels-hint = Los engranajes están secos.
beat-oil-wheels-1-narrator = Le di una gota a cada engranaje.
beat-oil-wheels-2-tomas = ¡En los pivotes, no en los dientes!
beat-oil-wheels-3-narrator = Era imposible que lo hubiera visto desde allí.

## She lifts the teapot

beat-take-bob-hint = La lenteja de un péndulo es redonda, plana y de latón. Igual que la base donde se apoya una tetera.
beat-take-bob-1-narrator = Debajo de la tetera había un disco de latón con un gancho por detrás. Lo había puesto donde tuviera que verlo todos los días.
keepsake-bob-name = Disco de latón
keepsake-bob-look = Pesado, con un gancho por detrás y una mancha de té por delante.

## She hangs the disc on the pendulum

beat-hang-bob-hint = El péndulo tiene una argolla vacía.
beat-hang-bob-1-narrator = Enganché el disco al péndulo. Aceptó el peso como un caballo acepta el arnés.

## She talks to Tomas again

beat-ask-for-crank-hint = Solo falta la manivela, y solo una persona puede tenerla.
beat-ask-for-crank-1-narrator = Faltaba la manivela. Tengo olfato para saber dónde están las cosas, así que fui y me planté delante de él.
beat-ask-for-crank-2-tomas = Si usted le da cuerda, ya no será ella la última que se la dio. No será más que un reloj.
beat-ask-for-crank-3-ines = Ahora es cuando no es más que un reloj. Antes era la hora.
beat-ask-for-crank-4-narrator = Al cabo de un rato, metió la mano bajo su chaqueta de lana. La manivela estaba tibia.
keepsake-crank-name = Manivela
keepsake-crank-look = El mango se había gastado con la forma de una mano más pequeña.

## She uses the crank on the drum

beat-wind-clock-hint = El tambor tiene un eje cuadrado.
beat-wind-clock-1-narrator = Cuarenta vueltas. Las di sin miedo. El péndulo se asomó, y volvió, y la torre entera empezó, en voz baja, a contar.

## She offers the letter again, and it is hers to read

beat-deliver-letter-hint = Alguien ha dado cuerda al reloj. Ya se puede entregar la carta.
beat-deliver-letter-too-soon = Negó con la cabeza. El reloj aún no andaba.
beat-deliver-letter-1-narrator = Volví a tenderle la carta. Tenía la cara mojada, y le faltaba muy poco para sonreír.
beat-deliver-letter-2-tomas = Lea el sobre, señora cartera. Yo no le he dado cuerda.
beat-deliver-letter-3-narrator = En veintiséis años, nunca había abierto una carta dirigida a mí. Destrocé la solapa.
beat-deliver-letter-4-marit = A usted, sea quien sea. Él dejará que se pare, y no le aceptará esta carta a nadie. Así que dará vueltas y más vueltas, hasta encontrar a una persona tan terca como él.
beat-deliver-letter-5-marit = Si está leyendo esto, es que él le dio la manivela. Gracias. Ahora hágale bajar esa escalera, y que se coma un huevo. Hay un sillón, si usted lo quiere. Para eso estuvo siempre: para sentarse.

## She looks at the empty chair

beat-look-at-chair-hint = La carta habla de un sillón. Vale la pena mirarlo.
beat-look-at-chair-1-narrator = Miré el sillón. Tomás se levantó, quitó la bufanda roja del respaldo y se la puso.
beat-look-at-chair-2-tomas = ¿Qué dice ella?
beat-look-at-chair-3-ines = Dice que se coma un huevo.

## Chapter 3, things to use: Parlour

place-parlour-name = Sala
place-parlour-description = Una estufa, dos sillones y un anciano en uno de ellos.
thing-shelf-verb = Registrar
thing-shelf-name = Estante
thing-shelf-look = Herramientas pequeñas, por orden de tamaño. Algo tenía un largo pico de hojalata.
thing-shelf-later = Herramientas pequeñas, y un círculo limpio donde había estado la aceitera.
thing-shelf-idle = Las demás eran demasiado delicadas para una oficinista.
thing-tomas-verb = Hablar con
thing-tomas-name = Tomás
thing-tomas-look = Muy pulcro, como un cuarto que nadie usa.
thing-tomas-later = Tenía la cabeza ladeada. Estaba contando.
thing-tomas-idle = ¿Y bien? No habrá subido hasta aquí por las vistas.
thing-teapot-verb = Levantar
thing-teapot-name = Tetera
thing-teapot-look = Se apoyaba en algo redondo y de latón, demasiado bueno para una tetera.
thing-teapot-later = Se apoyaba en la mesa desnuda, y no le iba peor.
thing-teapot-idle = Té pasado, y solo para uno.
thing-chair-verb = Sentarse en el
thing-chair-name = Sillón vacío
thing-chair-look = Le quitaban el polvo a diario. Del respaldo colgaba una bufanda roja.
thing-chair-idle = En ese sillón, no. No hizo falta que lo dijera.
thing-to-works-verb = Ir a la
thing-to-works-name = Maquinaria
thing-to-works-look = Más allá del arco, la luna entraba por la esfera del reloj.

## Chapter 3, things to use: Clockwork

place-works-name = Maquinaria
place-works-description = Grandes engranajes de latón, quietos ante la esfera que ilumina la luna.
thing-to-parlour-verb = Ir a la
thing-to-parlour-name = Sala
thing-to-parlour-look = La luz de la estufa, sobre las tablas.
thing-card-verb = Leer
thing-card-name = Nota
thing-card-look = Darle aceite. Colgar la lenteja. Cuarenta vueltas, y sin miedo.
thing-wheels-verb = Empujar
thing-wheels-name = Engranajes
thing-wheels-look = Ni una mota de polvo, ni una gota de aceite.
thing-wheels-later = Brillaban como piedras mojadas.
thing-wheels-idle = Lo de empujar se lo dejé al reloj.
thing-rod-verb = Balancear
thing-rod-name = Péndulo
thing-rod-look = Una varilla larga, con una argolla vacía donde debería colgar su peso.
thing-rod-later = Entero otra vez, con la mancha de té hacia la pared.
thing-rod-idle = Osciló dos veces, y lo pensó mejor.
thing-drum-verb = Girar
thing-drum-name = Tambor
thing-drum-look = Un eje cuadrado, hecho para una manivela.
thing-drum-later = Repleto de soga. Tenía para un día y una noche.
thing-drum-idle = Con los dedos no había manera.

## Chapter 3, scenery

sight-workbench-name = Mesa de trabajo
sight-workbench-look = Seis cajones de relojes ajenos, todos reparados y ninguno devuelto.
sight-tower-window-name = Ventana
sight-tower-window-look = Desde allí él podía ver a todos los que no se bajaban del tren.
sight-portrait-name = Retrato
sight-portrait-look = Una mujer menuda con bufanda roja, a punto de decir algo.
sight-stove-name = Estufa
sight-stove-look = Lo único de la torre que se había mantenido en marcha.
sight-dial-name = Esfera del reloj
sight-dial-look = Por detrás eran las ocho menos diez. No se ganaba nada.
sight-ladder-name = Escalera de mano
sight-ladder-look = Subía hasta la campana. Con ochenta y cuatro escalones ya había tenido bastante.
sight-bell-name = Campana
sight-bell-look = Llevaba treinta y un años conteniendo el aliento.
sight-stairs-name = Escalones
sight-stairs-look = No los había subido todos para bajar con el trabajo sin hacer.

## CHAPTER 4
## The platform at dawn. The player chooses one of two endings.

chapter-first-light-title = Al alba

## She and Tomas come down from the tower

beat-descend-1-narrator = No llegamos abajo hasta casi las seis, contando los descansos. Por todo el valle, la gente había salido en camisón a poner en hora sus relojes.

## She talks to Tomas

beat-breakfast-hint = Tomás tiene algo que decir.
beat-breakfast-1-tomas = Hay que darle cuerda todos los días, ¿sabe? Yo no tengo brazos para eso. Solo lo comento.
beat-breakfast-2-narrator = El tren de bajada había llegado, y esperaba resoplando. Mi oficina estaba cerrada, y mi bolso, vacío. Por una vez, nadie había escrito adónde tenía que ir yo.

## She may ask the porter about the post

beat-ask-post-topic = El correo
beat-ask-post-1-ines = ¿Llega mucho correo aquí?
beat-ask-post-2-porter = En el cuarto de faroles hay un saco de cartas que no hay quien descifre. Lleva años ahí. Pero no creo que usted entienda de esas cosas.

## One ending: she boards the train

beat-go-home-hint = Sube al tren, o quédate. Las dos cosas son un final.
beat-go-home-too-soon = No podía irme sin hablar con Tomás.
beat-go-home-1-narrator = Subí al tren. Cuando arrancaba, el reloj dio las seis, y una bufanda roja se agitó en el aire hasta que la taparon los pinos.
beat-go-home-2-narrator = Ahora es el mozo quien da cuerda al reloj. Tomás me escribe cada semana para contarme lo mal que lo hace. En el sobre nunca pone más que «La terca», y todavía no se ha perdido ninguna carta.

## The other ending: she stays

beat-stay-too-soon = Tomás me buscaba con la mirada.
beat-stay-1-narrator = Le dije al revisor que solo había pagado la ida. El reloj dio las seis, y el tren salió a su hora por primera vez en treinta y un años.
beat-stay-2-narrator = Son ochenta y cuatro escalones, y cuarenta vueltas. El sillón es muy cómodo. Si alguna vez quieres escribir, ya sabes la dirección.

## Chapter 4, things to use: Platform at dawn

place-dawn-name = Andén al alba
place-dawn-description = Nieve rosada, dos hombres desayunando y el tren de bajada, que espera.
thing-train-verb = Subir al
thing-train-name = Tren de bajada
thing-train-look = El mismo revisor, sujetando la misma puerta.
thing-dawn-tomas-verb = Hablar con
thing-dawn-tomas-name = Tomás
thing-dawn-tomas-look = Al aire libre era más alto.
thing-dawn-tomas-idle = El huevo no está nada mal. No se lo diga a ella.
thing-dawn-porter-verb = Hablar con el
thing-dawn-porter-name = Mozo
thing-dawn-porter-look = Freía huevos en la pala del carbón.
thing-dawn-porter-idle = Queda uno, señorita, si gusta.
thing-path-verb = Quedarse en la
thing-path-name = Torre del reloj
thing-path-look = Dos minutos para las seis, y estaba en hora.

## Chapter 4, scenery

sight-engine-name = Locomotora
sight-engine-look = Esperaba echando vaho, como un caballo que sabe el camino a casa.
sight-dawn-lamp-room-name = Cuarto de faroles
sight-dawn-lamp-room-look = El grifo de fuera había empezado a gotear.
sight-notice-name = Horario
sight-notice-look = Bajada, seis de la mañana. Por una vez iba a ser cierto.
sight-dawn-bench-name = Banco
sight-dawn-bench-look = Alguien había quitado la nieve de un extremo.
sight-dawn-name-board-name = Letrero
sight-dawn-name-board-look = Varn. Empezaba a parecer una dirección.
sight-fire-name = Brasero
sight-fire-look = Seguía ardiendo, con mi único fósforo.
sight-dawn-hare-name = Liebre
sight-dawn-hare-look = Había trasnochado para ver en qué acababa todo.
sight-dawn-snowman-name = Muñeco de nieve
sight-dawn-snowman-look = El amanecer le estaba sentando mal.

## Menus

subtitle = Un relato breve, para jugar o para leer
play = Jugar
continue = Continuar
chapters = Capítulos
numbered-chapter = { $number }. { $title }
earlier = Donde estaba antes
forget-question = Solo se puede guardar un punto de la historia. ¿Olvidar dónde estabas antes, en «{ $title }»?
restart-question = ¿Volver a empezar este capítulo?
restart-warning = Solo se puede guardar un punto anterior.
new-refused = Ya hay guardado un punto anterior, así que esta historia continúa. En { chapters } puedes volver a empezarla.
progress-reset = Progreso borrado
guided = Solo lo importante
guided-description = Al activarlo, solo se ofrece lo que hace avanzar la historia, si buscar cansa.
help = Usa las cosas, míralas y habla con la gente. Para usar algo del bolso, tómalo en la mano y luego elige con qué usarlo. { hint } te da un empujoncito, y después el paso exacto. Nada puede salir mal, y no hay límite de tiempo.
the-end = Fin
ending = La carta está entregada. El último capítulo tiene otro final.
last-chapter-again = Repetir el último capítulo

## In a scene
##
## Some phrases here are given ids, which a translation may select on, to agree in gender or case.
## A keepsake's id is one of: ticket, spectacles, matches, kettle, snow-kettle, hot-kettle, oil, bob, crank, letter.
## A thing's id is the middle of its keys above, less any "dawn-": lamp, to-yard, tomas and so on.

status = Capítulo { $number }, { $title }
status-in-hand = { $chapter }. { $name } en la mano
bag = Bolso
hint = Pista
put-away = Guardar
again = Contar otra vez
give-to =
    { $thing ->
        [tomas] Dar a
       *[other] Dar al
    }
use-on = Usar con
gained = En el bolso: { $name }
in-hand = { $name } en la mano.
was-put-away = De vuelta al bolso
no-use = Eso no me sirve de nada.
no-good =
    No habría servido de nada. { $keepsake ->
        [letter] La guardé
        [oil] La guardé
        [crank] La guardé
        [spectacles] Los guardé
        [matches] Los guardé
       *[other] Lo guardé
    } de nuevo en el bolso.
empty-bag = El bolso está vacío
busy = Un momento
not-now = Ahora no se puede

## The second hint, which tells the player the very button to choose

step-use = { $verb } { $name }.
step-look = Mirar { $name }.
step-hold = Elige { bag } y luego { $name }.
step-put-away = Elige { put-away }.

## Captions of sounds, for a player who cannot hear them

sound-rails = Ruedas sobre las vías
sound-flame = Prende una llama
sound-whistle = Silba el hervidor
sound-ice = Cruje el hielo
sound-clock = El reloj hace tictac y da la hora
sound-marit = La melodía de Marit
sound-found = Aparece algo

## The prose page

prose-chapter = Capítulo { $number }: { $title }
prose-speaker = { $speaker }:
prose-other-ending = O quizá terminó así
prose-play-link = Pasar al juego
prose-hub-link = Todos los juegos
prose-next = Siguiente
prose-again = Otra vez
prose-previous = Anterior
prose-play = Jugar
prose-help = La historia completa, para leer o escuchar. { prose-next } lee el próximo párrafo.
prose-beginning = Este es el principio
prose-missing = Esa parte de la historia no existe
