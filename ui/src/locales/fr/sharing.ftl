## Sharing

share = Partager
link-copied = Lien copié.
more-ways = Code QR et plus
qr-code = Code QR
qr-explanation = Qui scanne ce code ou ouvre le lien reçoit exactement la même grille.
send = Envoyer…
open-in-app = Ouvrir dans l’appli
