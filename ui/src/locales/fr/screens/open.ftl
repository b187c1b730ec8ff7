## Open a puzzle

open-paste = Coller
open-file = Choisir un fichier
open-text = Lien, message ou grille
open-submit = Ouvrir
open-reading = Lecture…
open-clipboard-empty = Le presse-papiers ne contient pas de texte. Copiez d’abord un lien ou une grille.
open-clipboard-refused = Le presse-papiers n’a pas pu être lu. Collez plutôt dans le cadre.
open-formats = Un message entier convient, s’il contient un lien ou un code Suguru. De même qu’une adresse puzz.link, un fichier de janko.at, du CSV ou du JSON.
open-typing = Pour taper une grille, écrivez ses chiffres avec un point par case vide. En dessous, donnez à chaque case la lettre de sa zone.
open-draw = Plutôt la recopier du papier
open-choose = Quelle grille ?
open-choice = Grille { $place } · { $size }
open-refused = Autres grilles du texte qui n’ont pas pu être lues : { $count }.
open-unlisted = Seules les { $count } premières sont affichées.
open-only-number = Un numéro ne fait que nommer une grille. Utilisez son lien ou son code QR, ou scannez ou dessinez la grille.
