## Hints

technique-rules = Las dos reglas
technique-hidden_single = Único sitio
technique-naked_single = Único candidato
technique-touches_every_spot = Toca todos los sitios
technique-whole_region = Toca toda una región
technique-naked_pair = Pareja desnuda
technique-naked_triple = Trío desnudo
technique-hidden_pair = Pareja oculta
technique-hidden_triple = Trío oculto
technique-touching_pair = Pareja en contacto
technique-touching_triple = Trío en contacto
technique-twins = Gemelas
technique-twins_see_every_spot = Gemelas ven cada sitio
technique-seeing_set = Grupo a la vista
technique-xy_wing = XY-wing
technique-number_chain = Cadena de un número
technique-xyz_wing = XYZ-wing
technique-w_wing = W-wing
technique-what_if = ¿Y si…?
technique-deep_what_if = «¿Y si…?» profundo
explanation = Explicación
hint-wrong-number = Un número equivocado
hint-lost-note = Falta una nota
hint-last-cell = La última casilla
hint-not-noted = Tus notas ya lo dejan fuera. La próxima pista parte de ahí.
hint-noted-by-hand = Tus notas ya lo reflejan, pero pueden estar incompletas. Las pistas solo cuentan lo que tachas de notas completas.
hint-searching = Buscando la razón más corta…
hint-none = La búsqueda agotó sus pasos sin hallar una razón. Coloca tú un número y vuelve a preguntar.
show-reason = Explicar
apply = Aplicar
open-lesson = Lección sobre esta técnica
step-through = Paso a paso
step-previous = Paso anterior
step-next = Paso siguiente
look-region = Mira la región de { $cell }.
look-around = Mira { $cell } y las casillas que la rodean.
reason-wrong-number = El { $digit } de { $cell } está mal, así que quítalo antes de seguir.
reason-lost-note = Las notas de { $cell } ya no incluyen su número, así que repón sus candidatos.
reason-one-cell = { $cell } es una región de una sola casilla, así que es { $digit }.
reason-hidden_single = { $cell } es la única casilla de su región que queda para el { $digit }.
reason-naked_single = { $cell } solo puede ser { $digit }.
reason-touches_every_spot =
    El { $digits } de esta región está en { $spots }. { $targets } { $count ->
        [one] toca todas esas casillas, así que no puede
       *[other] tocan todas esas casillas, así que no pueden
    } ser { $digits }.
reason-whole-region =
    { $targets } { $count ->
        [one] toca todas las casillas de la región de { $region }, así que debe ser mayor
       *[other] tocan todas las casillas de la región de { $region }, así que deben ser mayores
    } que { $size }.
reason-naked_set = { $cells } se reparten { $digits }, así que en { $targets }, de la misma región, no cabe { $removed }.
reason-hidden_set = En esta región, { $digits } solo caben en { $cells }, así que en { $targets } no cabe { $removed }.
reason-touching_set =
    { $cells } se tocan y se reparten { $digits }. { $targets } { $count ->
        [one] las ve todas, así que no puede
       *[other] las ven todas, así que no pueden
    } ser { $removed }.
number-in-cell = el { $digit } de { $cell }
reason-last-cell = { $cell } es la última casilla vacía de su región, a la que solo le falta el { $digit }.
cause-region = Su región ya tiene { $digits }.
cause-touches = Toca { $numbers }.
cause-touches-ringed = Toca los { $digits } rodeados.
cause-earlier-digits = Los pasos anteriores descartaron { $digits }.
cause-blockers =
    { $count ->
        [one] El { $digit } de { $blockers } descarta
       *[other] Los { $digit } de { $blockers } descartan
    } { $cells }.
cause-ringed = Cada { $digit } rodeado descarta las casillas que toca.
cause-earlier-cells = Los pasos anteriores descartaron { $cells }.
then-last-note = Queda el { $digit } para { $cell }.
then-last-spot = Queda { $cell } para el { $digit } de su región.
reason-open-cells =
    { $targets } { $count ->
        [one] toca todas las casillas vacías de la región de { $region }, así que no puede
       *[other] tocan todas las casillas vacías de la región de { $region }, así que no pueden
    } ser { $removed }.
reason-spots-of-several =
    Los { $digits } de esta región están entre { $cells }. { $targets } { $count ->
        [one] toca todas esas casillas, así que no puede
       *[other] tocan todas esas casillas, así que no pueden
    } ser { $removed }.
reason-twins = { $outside } es { $digits }. La región iluminada también necesita ese número, y solo { $inside } puede llevarlo sin tocar { $outside }. Son gemelas, así que { $inside } no es { $removed }.
reason-twins-see-spots = { $outside } y { $inside } son gemelas: llevan el mismo número. Entre las dos tocan cada sitio de un { $digits } en la región de { $region }, así que ninguna es { $digits }.
reason-seeing-set =
    { $cells } se ven entre sí y se reparten { $digits }. { $targets } { $count ->
        [one] las ve todas, así que no puede
       *[other] las ven todas, así que no pueden
    } ser { $removed }.
reason-xy-wing =
    Si { $pivot } es { $a }, { $first } es { $removed }. Si { $pivot } es { $b }, { $second } es { $removed }. { $targets } { $count ->
        [one] ve a las dos, así que no puede
       *[other] ven a las dos, así que no pueden
    } ser { $removed }.
reason-number-chain = Un { $removed } en { $targets } forzaría un { $removed } en { $forced }, y la región de { $region } se quedaría sin sitio para él. Así que { $targets } no es { $removed }.
reason-xyz-wing =
    Si { $pivot } no es { $removed }, lo es { $first } o { $second }. { $targets } { $count ->
        [one] ve a las tres, así que no puede
       *[other] ven a las tres, así que no pueden
    } ser { $removed }.
reason-w-wing =
    { $cells } no pueden ser ambas { $digit }: la región de { $region } necesita uno. Una es { $removed }, y { $targets }, que { $count ->
        [one] ve a las dos, no puede
       *[other] ven a las dos, no pueden
    } serlo.
reason-chain-no_candidate =
    { $cell } no puede ser { $digit }: { $count ->
        [0] no
        [one] tras un número forzado, no
       *[other] tras { $count } números forzados, no
    } quedaría ningún número para { $where }.
reason-chain-no_spot =
    { $cell } no puede ser { $digit }: { $count ->
        [0] no
        [one] tras un número forzado, no
       *[other] tras { $count } números forzados, no
    } quedaría casilla para el { $missing } en la región de { $where }.
reason-steps-no_candidate =
    { $cell } no puede ser { $digit }: tras { $count ->
        [one] un paso
       *[other] { $count } pasos
    }, no quedaría ningún número para { $where }.
reason-steps-no_spot =
    { $cell } no puede ser { $digit }: tras { $count ->
        [one] un paso
       *[other] { $count } pasos
    }, no quedaría casilla para el { $missing } en la región de { $where }.
walk-suppose = Supón que { $cell } es { $digit }.
walk-conclusion = Así que { $cell } no puede ser { $digit }.
dead-end-no_candidate = No queda ningún número para { $where }.
dead-end-no_spot = La región de { $where } se queda sin casilla para su { $missing }.
why-wrong = ¿Por qué está mal?
why-touches = El { $digit } de { $cell } toca el { $digit } de { $other }.
why-repeats = La región de { $cell } ya tiene su { $digit }, en { $other }.
why-no-short-reason = El { $digit } de { $cell } está mal, pero ninguna cadena corta lo muestra desde aquí. Solo fallaría mucho después.
why-others-left-out =
    { $count ->
        [one] Tu número de { $cells } también está mal, así que se omite
       *[other] Tus números de { $cells } también están mal, así que se omiten
    } aquí.
why-earlier = Un número anterior también estaba mal, así que se retrocede hasta antes de él.
rewind =
    { $count ->
        [one] Volver una jugada
       *[other] Volver { $count } jugadas
    }
