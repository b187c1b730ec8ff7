## The privacy statement, on the About screen and in privacy.html

privacy = Confidentialité
privacy-nothing = Suguru ne recueille aucune donnée sur vous. Il n’y a ni compte, ni publicité, ni suivi.
privacy-saves = Vos parties, records et réglages restent sur votre appareil, et dans sa sauvegarde système si vous en utilisez une. Supprimer l’application ou les données du site les efface de l’appareil.
privacy-sharing = Un lien, une image ou un fichier ne quitte votre appareil que si vous le partagez ou l’enregistrez. Le presse-papiers n’est lu que lorsque vous collez.
privacy-links = Un défi ou une réponse contient votre temps et vos aides, votre nom si vous en avez donné un, et un nombre aléatoire qui distingue vos liens de ceux des autres. Ce nombre est créé sur votre appareil et ne dit rien de vous. Les autres liens ne contiennent ni nom ni nombre.
privacy-photos = La photo d’une grille est lue sur votre appareil et n’est jamais envoyée. Les rappels aussi sont programmés sur votre appareil.
privacy-website = Dans un navigateur, l’hébergeur du site voit que vous téléchargez le jeu, comme pour toute page web.
