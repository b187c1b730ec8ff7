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
technique-twins = Jumelles
technique-twins_see_every_spot = Jumelles sur chaque place
technique-seeing_set = Groupe en vue
technique-xy_wing = XY-wing
technique-number_chain = Chaîne d’un chiffre
technique-xyz_wing = XYZ-wing
technique-w_wing = W-wing
technique-what_if = Et si
technique-deep_what_if = « Et si » profond
explanation = Explication
hint-wrong-number = Un chiffre faux
hint-lost-note = Une note manquante
hint-last-cell = La dernière case
hint-not-noted = Vos notes l’excluent déjà. Le prochain indice en tiendra compte.
hint-noted-by-hand = Vos notes le disent déjà, mais peuvent être incomplètes. Les indices ne comptent que ce que vous rayez de notes complètes.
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
reason-naked_single = { $cell } ne peut valoir que { $digit }.
reason-touches_every_spot =
    Le { $digits } de cette zone est en { $spots }. { $targets } { $count ->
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
    { $cells } se touchent et se partagent { $digits }. { $targets } { $count ->
        [one] les voit toutes et ne peut
       *[other] les voient toutes et ne peuvent
    } donc pas valoir { $removed }.
number-in-cell = le { $digit } en { $cell }
reason-last-cell = { $cell } est la dernière case vide de sa zone, où il ne manque que le { $digit }.
cause-region = Sa zone contient déjà { $digits }.
cause-touches = Elle touche { $numbers }.
cause-touches-ringed = Elle touche les { $digits } entourés.
cause-earlier-digits = Les étapes précédentes ont exclu { $digits }.
cause-blockers =
    { $count ->
        [one] Le { $digit } en { $blockers } exclut
       *[other] Les { $digit } en { $blockers } excluent
    } { $cells }.
cause-ringed = Chaque { $digit } entouré exclut les cases qu’il touche.
cause-earlier-cells = Les étapes précédentes ont exclu { $cells }.
then-last-note = Il reste le { $digit } pour { $cell }.
then-last-spot = Il reste { $cell } pour le { $digit } de sa zone.
reason-open-cells =
    { $targets } { $count ->
        [one] touche toutes les cases vides de la zone de { $region } et ne peut
       *[other] touchent toutes les cases vides de la zone de { $region } et ne peuvent
    } donc pas valoir { $removed }.
reason-spots-of-several =
    Les { $digits } de cette zone sont parmi { $cells }. { $targets } { $count ->
        [one] touche chacune de ces cases et ne peut
       *[other] touchent chacune de ces cases et ne peuvent
    } donc pas valoir { $removed }.
reason-twins = { $outside } vaut { $digits }. Dans la zone éclairée, seule { $inside } peut prendre ce chiffre sans toucher { $outside }. Elles sont jumelles : { $inside } ne vaut pas { $removed }.
reason-twins-see-spots = { $outside } et { $inside } sont jumelles, donc égales. À deux, elles touchent chaque place d’un { $digits } dans la zone de { $region } : aucune ne vaut { $digits }.
reason-seeing-set =
    { $cells } se voient toutes et se partagent { $digits }. { $targets } { $count ->
        [one] les voit toutes et ne peut
       *[other] les voient toutes et ne peuvent
    } donc pas valoir { $removed }.
reason-xy-wing =
    Si { $pivot } vaut { $a }, { $first } vaut { $removed }. Si { $pivot } vaut { $b }, { $second } vaut { $removed }. { $targets } { $count ->
        [one] voit les deux et ne peut
       *[other] voient les deux et ne peuvent
    } donc pas valoir { $removed }.
reason-number-chain = Un { $removed } en { $targets } forcerait un { $removed } en { $forced }, et la zone de { $region } n’aurait plus de place pour lui. Donc pas de { $removed } en { $targets }.
reason-xyz-wing =
    Si { $pivot } ne vaut pas { $removed }, c’est { $first } ou { $second }. { $targets } { $count ->
        [one] voit les trois et ne peut
       *[other] voient les trois et ne peuvent
    } donc pas valoir { $removed }.
reason-w-wing =
    { $cells } ne valent pas { $digit } toutes deux : la zone de { $region } en a besoin. L’une vaut donc { $removed }, mais pas { $targets }, qui { $count ->
        [one] voit
       *[other] voient
    } les deux.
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
why-others-left-out =
    { $count ->
        [one] Votre chiffre en { $cells } est faux aussi : il est ignoré
       *[other] Vos chiffres en { $cells } sont faux aussi : ils sont ignorés
    } ici.
why-earlier = Un chiffre plus ancien était faux aussi : le retour remonte avant lui.
rewind =
    { $count ->
        [one] Reculer d’un coup
       *[other] Reculer de { $count } coups
    }
