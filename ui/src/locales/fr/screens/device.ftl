## The device check

device-title = Test de l’appareil
device-intro = Essaie en une dizaine de minutes ce que seul votre appareil peut montrer. Vos parties restent intactes, et le rapport ne dit rien de vous.
device-start = Lancer le test
device-go-on = Continuer
device-anew = Refaire
device-report = Copier le rapport
device-place = Test { $place } sur { $count }
device-skip = Passer
device-yes = Oui
device-no = Non
device-stuck = Ça n’a pas marché

device-is-passed = Fonctionne
device-is-failed = Échec
device-is-lacking = Indisponible ici
device-is-untried = Pas essayé
device-is-running = En cours…
device-by-owner = Votre réponse

device-name-storage = Stockage
device-storage-erasable = Le navigateur peut l’effacer.
device-name-puzzle = Créer une grille
device-name-scan = Lire une photo
device-scan-sideways = La photo s’est ouverte de côté.
device-scan-misread = La grille a été mal lue.

device-name-tap = Touchers
device-task-tap = Touchez cinq cases vides.

device-name-haptics = Vibration
device-task-haptics = Tenez l’appareil en main.
device-vibrate = Vibrer
device-ask-haptics = L’avez-vous senti ?

device-name-insets = Bords de l’écran
device-task-insets = Regardez le cadre en pointillé, en portrait et en paysage. Aucune barre ni encoche ne doit le couvrir.
device-ask-insets = Les quatre côtés sont-ils dégagés ?

device-name-clipboard = Presse-papiers
device-task-clipboard = Copiez quelques mots, puis collez-les. Ils remplacent le contenu du presse-papiers.
device-copy = Copier

device-name-share = Menu de partage
device-task-share = Ouvrez le menu de partage. Vous pouvez le fermer sans rien envoyer.
device-send-text = Partager un texte
device-send-picture = Partager une image
device-ask-share = S’est-il ouvert à chaque fois ?

device-name-file = Fichiers
device-task-file = Enregistrez un petit fichier, puis choisissez-le. Vous pourrez le supprimer ensuite.
device-save = Enregistrer le fichier
device-reopen = Choisir le fichier

device-name-camera = Appareil photo
device-task-camera = Tenez l’appareil droit et photographiez n’importe quoi. La photo n’est pas gardée.
device-ask-camera = La photo est-elle à l’endroit ?

device-name-text = Taille du texte
device-task-text = Changez la taille du texte dans les réglages de l’appareil, puis revenez.
device-ask-text = Ce texte a-t-il suivi ?

device-name-link = Liens
device-task-link = Copiez un lien de test et collez-le dans une note ou une discussion. Fermez Suguru, puis touchez le lien.
device-link-waiting = Copié. En attente du lien…

device-name-reminder = Rappel
device-task-reminder = Programmez un rappel dans 15 secondes, puis quittez Suguru. Android peut avoir des minutes de retard.
device-remind = Programmer le rappel
device-ask-reminder = Est-il arrivé ?
