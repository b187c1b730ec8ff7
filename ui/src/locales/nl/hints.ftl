## Hints

technique-rules = De twee regels
technique-hidden_single = Enige plek
technique-naked_single = Enige kandidaat
technique-touches_every_spot = Raakt elke plek
technique-whole_region = Raakt een heel blok
technique-naked_pair = Open paar
technique-naked_triple = Open drietal
technique-hidden_pair = Verborgen paar
technique-hidden_triple = Verborgen drietal
technique-touching_pair = Rakend paar
technique-touching_triple = Rakend drietal
technique-twins = Tweeling
technique-twins_see_every_spot = Tweeling ziet elke plek
technique-seeing_set = Groep in zicht
technique-xy_wing = XY-wing
technique-number_chain = Keten van één cijfer
technique-xyz_wing = XYZ-wing
technique-w_wing = W-wing
technique-what_if = Stel dat
technique-deep_what_if = Diep ‘stel dat’
explanation = Uitleg
hint-wrong-number = Een fout cijfer
hint-lost-note = Een ontbrekende notitie
hint-last-cell = Het laatste vakje
hint-not-noted = In je notities staat dat al niet. De volgende hint bouwt erop voort.
hint-noted-by-hand = Je notities kloppen hier al, maar kunnen onaf zijn. Hints tellen daarom alleen wat je uit volledige notities streepte.
hint-searching = Op zoek naar de kortste reden…
hint-none = De zoektocht was door zijn stappen heen voor hij een reden vond. Vul zelf een cijfer in en vraag het opnieuw.
show-reason = Leg uit
apply = Toepassen
open-lesson = Les over deze techniek
step-through = Stap voor stap
step-previous = Vorige stap
step-next = Volgende stap
look-region = Kijk naar het blok van { $cell }.
look-around = Kijk naar { $cell } en de vakjes eromheen.
reason-wrong-number = De { $digit } in { $cell } is fout, dus haal die weg voor je verdergaat.
reason-lost-note = In de notities van { $cell } ontbreekt het juiste cijfer, dus zet de kandidaten terug.
reason-one-cell = { $cell } is een blok van één vakje, dus daar staat een { $digit }.
reason-hidden_single = { $cell } is in zijn blok het laatste vakje voor de { $digit }.
reason-naked_single = { $cell } kan alleen { $digit } zijn.
reason-touches_every_spot =
    De { $digits } van dit blok staat in { $spots }. { $targets } { $count ->
        [one] raakt die allemaal en kan
       *[other] raken die allemaal en kunnen
    } dus geen { $digits } zijn.
reason-whole-region =
    { $targets } { $count ->
        [one] raakt elk vakje van het blok van { $region } en moet
       *[other] raken elk vakje van het blok van { $region } en moeten
    } dus groter zijn dan { $size }.
reason-naked_set = { $cells } bevatten samen { $digits }, dus in { $targets } in hetzelfde blok kan geen { $removed } staan.
reason-hidden_set = In dit blok passen { $digits } alleen in { $cells }, dus in { $targets } kan geen { $removed } staan.
reason-touching_set =
    { $cells } raken elkaar en bevatten samen { $digits }. { $targets } { $count ->
        [one] ziet ze allemaal en kan
       *[other] zien ze allemaal en kunnen
    } dus geen { $removed } zijn.
number-in-cell = de { $digit } in { $cell }
reason-last-cell = { $cell } is het laatste lege vakje van zijn blok, waarin alleen de { $digit } nog ontbreekt.
cause-region = Zijn blok heeft al { $digits }.
cause-touches = Het raakt { $numbers }.
cause-touches-ringed = Het raakt de omcirkelde { $digits }.
cause-earlier-digits = Eerdere stappen sloten { $digits } uit.
cause-blockers =
    { $count ->
        [one] De { $digit } in { $blockers } sluit
       *[other] De cijfers { $digit } in { $blockers } sluiten
    } { $cells } uit.
cause-ringed = Elke omcirkelde { $digit } sluit de vakjes uit die hij raakt.
cause-earlier-cells = Eerdere stappen sloten { $cells } uit.
then-last-note = Dan blijft { $digit } over voor { $cell }.
then-last-spot = Dan blijft { $cell } over voor de { $digit } van zijn blok.
reason-open-cells =
    { $targets } { $count ->
        [one] raakt elk leeg vakje van het blok van { $region } en kan
       *[other] raken elk leeg vakje van het blok van { $region } en kunnen
    } dus geen { $removed } zijn.
reason-spots-of-several =
    De { $digits } van dit blok staan ergens in { $cells }. { $targets } { $count ->
        [one] raakt die allemaal en kan
       *[other] raken die allemaal en kunnen
    } dus geen { $removed } zijn.
reason-twins = { $outside } is { $digits }. Dat cijfer moet ook in het opgelichte blok, en alleen in { $inside } kan dat zonder { $outside } te raken. Ze zijn dus een tweeling, en { $inside } is geen { $removed }.
reason-twins-see-spots = { $outside } en { $inside } zijn een tweeling: ze hebben hetzelfde cijfer. Samen raken ze elke plek voor een { $digits } in het blok van { $region }, dus geen van beide is { $digits }.
reason-seeing-set =
    { $cells } zien elkaar allemaal en bevatten samen { $digits }. { $targets } { $count ->
        [one] ziet ze allemaal en kan
       *[other] zien ze allemaal en kunnen
    } dus geen { $removed } zijn.
reason-xy-wing =
    Is { $pivot } { $a }, dan is { $first } { $removed }. Is { $pivot } { $b }, dan is { $second } { $removed }. { $targets } { $count ->
        [one] ziet beide en kan
       *[other] zien beide en kunnen
    } dus geen { $removed } zijn.
reason-number-chain = Een { $removed } in { $targets } dwingt een { $removed } af in { $forced }, en dan heeft het blok van { $region } er geen plek meer voor. Dus { $targets } is geen { $removed }.
reason-xyz-wing =
    Is { $pivot } geen { $removed }, dan is { $first } of { $second } dat. { $targets } { $count ->
        [one] ziet alle drie en kan
       *[other] zien alle drie en kunnen
    } dus geen { $removed } zijn.
reason-w-wing =
    { $cells } zijn niet allebei { $digit }: het blok van { $region } heeft er een nodig. Eén is dus { $removed }. { $targets } { $count ->
        [one] ziet beide en kan
       *[other] zien beide en kunnen
    } dat niet zijn.
reason-chain-no_candidate =
    { $cell } kan geen { $digit } zijn: { $count ->
        [0] dan
        [one] na één gedwongen cijfer
       *[other] na { $count } gedwongen cijfers
    } blijft er geen cijfer over voor { $where }.
reason-chain-no_spot =
    { $cell } kan geen { $digit } zijn: { $count ->
        [0] dan
        [one] na één gedwongen cijfer
       *[other] na { $count } gedwongen cijfers
    } blijft er in het blok van { $where } geen vakje over voor de { $missing }.
reason-steps-no_candidate =
    { $cell } kan geen { $digit } zijn: na { $count ->
        [one] één stap
       *[other] { $count } stappen
    } blijft er geen cijfer over voor { $where }.
reason-steps-no_spot =
    { $cell } kan geen { $digit } zijn: na { $count ->
        [one] één stap
       *[other] { $count } stappen
    } blijft er in het blok van { $where } geen vakje over voor de { $missing }.
walk-suppose = Stel dat { $cell } een { $digit } is.
walk-conclusion = Dus { $cell } kan geen { $digit } zijn.
dead-end-no_candidate = Er is geen cijfer meer voor { $where }.
dead-end-no_spot = Het blok van { $where } heeft geen vakje meer voor de { $missing }.
why-wrong = Waarom fout?
why-touches = De { $digit } in { $cell } raakt de { $digit } in { $other }.
why-repeats = Het blok van { $cell } heeft al een { $digit }, in { $other }.
why-no-short-reason = De { $digit } in { $cell } is fout, maar geen korte keten laat dat van hieruit zien. Het zou pas veel later misgaan.
why-others-left-out =
    { $count ->
        [one] Je cijfer in { $cells } is ook fout en is
       *[other] Je cijfers in { $cells } zijn ook fout en zijn
    } hier weggelaten.
why-earlier = Een eerder cijfer was ook fout, dus je gaat terug tot daarvoor.
rewind =
    { $count ->
        [one] Eén zet terug
       *[other] { $count } zetten terug
    }
