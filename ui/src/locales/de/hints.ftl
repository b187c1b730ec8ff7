## Hints

technique-rules = Die zwei Regeln
technique-hidden_single = Einziger Platz
technique-naked_single = Einziger Kandidat
technique-touches_every_spot = Berührt jeden Platz
technique-whole_region = Berührt ein ganzes Gebiet
technique-naked_pair = Offenes Paar
technique-naked_triple = Offenes Tripel
technique-hidden_pair = Verstecktes Paar
technique-hidden_triple = Verstecktes Tripel
technique-touching_pair = Berührendes Paar
technique-touching_triple = Berührendes Tripel
technique-twins = Zwillinge
technique-twins_see_every_spot = Zwillinge sehen jeden Platz
technique-seeing_set = Sichtgruppe
technique-xy_wing = XY-Wing
technique-number_chain = Kette einer Zahl
technique-xyz_wing = XYZ-Wing
technique-w_wing = W-Wing
technique-what_if = Annahme
technique-deep_what_if = Tiefe Annahme
explanation = Erklärung
hint-wrong-number = Eine falsche Zahl
hint-lost-note = Eine fehlende Notiz
hint-last-cell = Das letzte Feld
hint-not-noted = In deinen Notizen fehlt das schon. Der nächste Tipp baut darauf auf.
hint-noted-by-hand = Deine Notizen passen schon, könnten aber unfertig sein. Tipps zählen daher nur, was du aus vollständigen Notizen gestrichen hast.
hint-searching = Suche die kürzeste Begründung…
hint-none = Die Suche hat ihre Schritte verbraucht, ohne eine Begründung zu finden. Trage selbst eine Zahl ein und frage erneut.
show-reason = Begründen
apply = Anwenden
open-lesson = Lektion zu dieser Technik
step-through = Schritt für Schritt
step-previous = Voriger Schritt
step-next = Nächster Schritt
look-region = Sieh dir das Gebiet von { $cell } an.
look-around = Sieh dir { $cell } und die Felder ringsum an.
reason-wrong-number = Die { $digit } in { $cell } ist falsch; nimm sie heraus, bevor du weitermachst.
reason-lost-note = In den Notizen von { $cell } fehlt die richtige Zahl; trage die Kandidaten wieder ein.
reason-one-cell = { $cell } ist ein Gebiet aus einem Feld, also steht dort die { $digit }.
reason-hidden_single = { $cell } ist in seinem Gebiet das letzte Feld für die { $digit }.
reason-naked_single = { $cell } kann nur { $digit } sein.
reason-touches_every_spot =
    Die { $digits } dieses Gebiets liegt in { $spots }. { $targets } { $count ->
        [one] berührt sie alle und kann
       *[other] berühren sie alle und können
    } daher keine { $digits } sein.
reason-whole-region =
    { $targets } { $count ->
        [one] berührt jedes Feld des Gebiets von { $region } und muss
       *[other] berühren jedes Feld des Gebiets von { $region } und müssen
    } daher größer als { $size } sein.
reason-naked_set = { $cells } teilen sich { $digits }, also kann in { $targets } im selben Gebiet keine { $removed } stehen.
reason-hidden_set = In diesem Gebiet passen { $digits } nur in { $cells }, also kann in { $targets } keine { $removed } stehen.
reason-touching_set =
    { $cells } berühren sich und teilen sich { $digits }. { $targets } { $count ->
        [one] sieht sie alle und kann
       *[other] sehen sie alle und können
    } daher keine { $removed } sein.
number-in-cell = die { $digit } in { $cell }
reason-last-cell = { $cell } ist das letzte leere Feld seines Gebiets, dem nur die { $digit } fehlt.
cause-region = Sein Gebiet hat schon { $digits }.
cause-touches = Es berührt { $numbers }.
cause-touches-ringed = Es berührt die eingekreisten { $digits }.
cause-earlier-digits = Frühere Schritte haben { $digits } ausgeschlossen.
cause-blockers =
    { $count ->
        [one] Die { $digit } in { $blockers } schließt
       *[other] Die Zahlen { $digit } in { $blockers } schließen
    } { $cells } aus.
cause-ringed = Jede eingekreiste { $digit } schließt die Felder aus, die sie berührt.
cause-earlier-cells = Frühere Schritte haben { $cells } ausgeschlossen.
then-last-note = Damit bleibt für { $cell } die { $digit }.
then-last-spot = Damit bleibt { $cell } für die { $digit } seines Gebiets.
reason-open-cells =
    { $targets } { $count ->
        [one] berührt jedes leere Feld des Gebiets von { $region } und kann
       *[other] berühren jedes leere Feld des Gebiets von { $region } und können
    } daher keine { $removed } sein.
reason-spots-of-several =
    { $digits } dieses Gebiets liegen irgendwo in { $cells }. { $targets } { $count ->
        [one] berührt sie alle und kann
       *[other] berühren sie alle und können
    } daher keine { $removed } sein.
reason-twins = { $outside } ist { $digits }. Das helle Gebiet braucht diese Zahl auch, und nur in { $inside } berührt sie { $outside } nicht. Beide sind also Zwillinge, und { $inside } ist keine { $removed }.
reason-twins-see-spots = { $outside } und { $inside } sind Zwillinge, also gleich. Zusammen berühren sie jeden Platz für eine { $digits } im Gebiet von { $region }, also ist keiner { $digits }.
reason-seeing-set =
    { $cells } sehen einander und teilen sich { $digits }. { $targets } { $count ->
        [one] sieht sie alle und kann
       *[other] sehen sie alle und können
    } daher keine { $removed } sein.
reason-xy-wing =
    Ist { $pivot } { $a }, dann ist { $first } { $removed }. Ist { $pivot } { $b }, dann ist { $second } { $removed }. { $targets } { $count ->
        [one] sieht beide und kann
       *[other] sehen beide und können
    } daher keine { $removed } sein.
reason-number-chain = Eine { $removed } in { $targets } erzwänge eine { $removed } in { $forced }, und dem Gebiet von { $region } bliebe kein Platz dafür. Also ist { $targets } keine { $removed }.
reason-xyz-wing =
    Ist { $pivot } keine { $removed }, dann ist es { $first } oder { $second }. { $targets } { $count ->
        [one] sieht alle drei und kann
       *[other] sehen alle drei und können
    } daher keine { $removed } sein.
reason-w-wing =
    { $cells } sind nicht beide { $digit }: Das Gebiet von { $region } braucht eine. Eins ist also { $removed }. { $targets } { $count ->
        [one] sieht beide und kann
       *[other] sehen beide und können
    } es nicht sein.
reason-chain-no_candidate =
    { $cell } kann keine { $digit } sein: { $count ->
        [0] Dann
        [one] Nach einer erzwungenen Zahl
       *[other] Nach { $count } erzwungenen Zahlen
    } bliebe keine Zahl für { $where }.
reason-chain-no_spot =
    { $cell } kann keine { $digit } sein: { $count ->
        [0] Dann
        [one] Nach einer erzwungenen Zahl
       *[other] Nach { $count } erzwungenen Zahlen
    } bliebe im Gebiet von { $where } kein Feld für die { $missing }.
reason-steps-no_candidate =
    { $cell } kann keine { $digit } sein: Nach { $count ->
        [one] einem Schritt
       *[other] { $count } Schritten
    } bliebe keine Zahl für { $where }.
reason-steps-no_spot =
    { $cell } kann keine { $digit } sein: Nach { $count ->
        [one] einem Schritt
       *[other] { $count } Schritten
    } bliebe im Gebiet von { $where } kein Feld für die { $missing }.
walk-suppose = Angenommen, { $cell } ist { $digit }.
walk-conclusion = Also kann { $cell } keine { $digit } sein.
dead-end-no_candidate = Für { $where } bleibt keine Zahl.
dead-end-no_spot = Im Gebiet von { $where } bleibt kein Feld für die { $missing }.
why-wrong = Warum falsch?
why-touches = Die { $digit } in { $cell } berührt die { $digit } in { $other }.
why-repeats = Das Gebiet von { $cell } hat seine { $digit } schon in { $other }.
why-no-short-reason = Die { $digit } in { $cell } ist falsch, aber keine kurze Kette zeigt das von hier aus. Es ginge erst viel später schief.
why-others-left-out =
    { $count ->
        [one] Deine Zahl in { $cells } ist auch falsch und fehlt
       *[other] Deine Zahlen in { $cells } sind auch falsch und fehlen
    } deshalb hier.
why-earlier = Eine frühere Zahl war auch falsch, daher geht es bis davor zurück.
rewind =
    { $count ->
        [one] Einen Zug zurück
       *[other] { $count } Züge zurück
    }
