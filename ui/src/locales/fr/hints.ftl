## Hints

technique-rules = Les deux règles
technique-hidden_single = Seule place
technique-naked_single = Seul candidat
technique-touches_every_spot = Touche chaque place
technique-whole_region = Touche toute une zone
technique-naked_pair = Paire nue
technique-naked_triple = Triplet nu
technique-hidden_pair = Paire cachée
technique-hidden_triple = Triplet caché
technique-touching_pair = Paire en contact
technique-touching_triple = Triplet en contact
technique-what_if = Et si
technique-deep_what_if = « Et si » profond
explanation = Explication
hint-wrong-number = Un chiffre faux
hint-lost-note = Une note manquante
hint-searching = Recherche de la raison la plus courte…
hint-none = La recherche a épuisé ses étapes sans trouver de raison. Placez un chiffre vous-même, puis redemandez.
show-reason = Expliquer
apply = Appliquer
open-lesson = Leçon sur cette technique
step-through = Pas à pas
step-previous = Étape précédente
step-next = Étape suivante
look-region = Regardez la zone de { $cell }.
look-around = Regardez { $cell } et les cases voisines.
reason-wrong-number = Le { $digit } en { $cell } est faux : retirez-le avant de continuer.
reason-lost-note = Les notes de { $cell } ne contiennent plus son chiffre : remettez ses candidats.
reason-one-cell = { $cell } est une zone d’une seule case, donc elle vaut { $digit }.
reason-hidden_single = { $cell } est la dernière case de sa zone possible pour le { $digit }.
reason-naked_single = { $cell } ne peut valoir que { $digit } : tous les autres chiffres sont exclus.
reason-touches_every_spot =
    Le { $digits } de cette zone est en { $spots } ; { $targets } { $count ->
        [one] touche chacune de ces cases et ne peut
       *[other] touchent chacune de ces cases et ne peuvent
    } donc pas valoir { $digits }.
reason-whole-region =
    { $targets } { $count ->
        [one] touche toutes les cases de la zone de { $region } et doit
       *[other] touchent toutes les cases de la zone de { $region } et doivent
    } donc dépasser { $size }.
reason-naked_set = { $cells } se partagent { $digits } : dans la même zone, pas de { $removed } en { $targets }.
reason-hidden_set = Dans cette zone, { $digits } ne vont qu’en { $cells } : pas de { $removed } en { $targets }.
reason-touching_set =
    { $cells } se touchent et se partagent { $digits } ; { $targets } { $count ->
        [one] les voit toutes et ne peut
       *[other] les voient toutes et ne peuvent
    } donc pas valoir { $removed }.
reason-chain-no_candidate =
    { $cell } ne peut pas valoir { $digit } : { $count ->
        [0] il
        [one] après un chiffre forcé, il
       *[other] après { $count } chiffres forcés, il
    } ne resterait aucun chiffre pour { $where }.
reason-chain-no_spot =
    { $cell } ne peut pas valoir { $digit } : { $count ->
        [0] il
        [one] après un chiffre forcé, il
       *[other] après { $count } chiffres forcés, il
    } ne resterait aucune case pour le { $missing } dans la zone de { $where }.
reason-steps-no_candidate =
    { $cell } ne peut pas valoir { $digit } : après { $count ->
        [one] une étape
       *[other] { $count } étapes
    }, il ne resterait aucun chiffre pour { $where }.
reason-steps-no_spot =
    { $cell } ne peut pas valoir { $digit } : après { $count ->
        [one] une étape
       *[other] { $count } étapes
    }, il ne resterait aucune case pour le { $missing } dans la zone de { $where }.
walk-suppose = Supposons que { $cell } vaille { $digit }.
walk-conclusion = Donc { $cell } ne peut pas valoir { $digit }.
dead-end-no_candidate = Il ne reste aucun chiffre pour { $where }.
dead-end-no_spot = La zone de { $where } n’a plus de case pour son { $missing }.
why-wrong = Pourquoi faux ?
why-touches = Le { $digit } en { $cell } touche le { $digit } en { $other }.
why-repeats = La zone de { $cell } a déjà son { $digit }, en { $other }.
why-no-short-reason = Le { $digit } en { $cell } est faux, mais aucune chaîne courte ne le montre d’ici. Il n’échouerait que bien plus tard.
rewind =
    { $count ->
        [one] Reculer d’un coup
       *[other] Reculer de { $count } coups
    }
