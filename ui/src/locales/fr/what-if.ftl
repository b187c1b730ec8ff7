## What if

what-if = Et si
keep = Garder
discard = Abandonner
what-if-start = Supposez un chiffre et voyez ce qui en découle.
what-if-supposing = Supposons que { $cell } vaille { $digit }.
what-if-clash = Les { $digit } en { $cells } sont en conflit.
what-if-not-forced = Tout n’était pas forcé : cela ne prouve rien.
what-if-strike = Rayer { $digit } en { $cell }
what-if-broken = La grille enfreint déjà les règles : une hypothèse ne prouve rien.
what-if-discarded = Hypothèse abandonnée.
what-if-resume = La reprendre
