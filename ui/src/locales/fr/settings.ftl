## Settings

settings = Réglages
show-mistakes = Montrer les erreurs tout de suite
mistakes-off = Non
mistakes-off-detail = Rien n’est marqué tant que vous n’appuyez pas sur Vérifier.
mistakes-clashes = Conflits avec les règles
mistakes-clashes-detail = Marque les chiffres qui enfreignent une règle. Un chiffre non marqué peut quand même être faux.
mistakes-wrong = Chiffres faux
mistakes-wrong-detail = Marque tout chiffre qui diffère de la solution.
number-first = Chiffre d’abord
number-first-detail = Choisissez un chiffre, puis touchez ses cases
show-timer = Afficher le chrono
show-timer-detail = Votre temps est toujours enregistré
haptics = Vibrer au toucher
keep-awake = Garder l’écran allumé en jeu
pad-on-left = Pavé à gauche
pad-on-left-detail = Quand l’écran est à l’horizontale
theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
language = Langue
language-system = Système
about = Suguru est gratuit et fonctionne hors ligne. Ni compte, ni publicité, ni pistage.
