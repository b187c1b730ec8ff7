## Settings

show-mistakes = Montrer les erreurs tout de suite
mistakes-off = Non
mistakes-off-detail = Rien n’est marqué tant que vous n’appuyez pas sur Vérifier.
mistakes-clashes = Conflits avec les règles
mistakes-clashes-detail = Marque les chiffres qui enfreignent une règle. Un chiffre non marqué peut quand même être faux.
mistakes-wrong = Chiffres faux
mistakes-wrong-detail = Marque tout chiffre qui diffère de la solution.
quick-fill = Remplissage rapide
quick-fill-detail = Un appui remplit une case où il ne reste qu’un chiffre
show-timer = Afficher le chrono
show-timer-detail = Votre temps est toujours enregistré
keep-awake = Garder l’écran allumé en jeu
pad-on-left = Pavé à gauche
pad-on-left-detail = Quand l’écran est à l’horizontale
theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
language = Langue
language-system = Système
tint-regions = Colorer toutes les zones
tint-regions-detail = Dès le début, comme dans les magazines
sounds = Sons discrets
reminder-detail = Aucun rappel si elle est déjà résolue
reminder-hour = Heure du rappel
reminder-refused = Les notifications de Suguru sont désactivées. Autorisez-les dans les réglages du téléphone, puis réessayez.
