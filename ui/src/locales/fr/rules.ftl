## The rules

rules = Règles du jeu
rule-regions = Remplissez chaque zone avec les chiffres de 1 à sa taille, une fois chacun.
rule-touching = Deux chiffres égaux ne se touchent jamais, même par un coin.
rules-footnote = Aucune règle ne porte sur les lignes ou les colonnes. Chaque grille a une seule solution, que la logique suffit à trouver.
try-lesson = Essayer dans une courte leçon
