## Storage that a browser may erase

risk-none = Vos parties restent sur cet appareil tant que vous ne les supprimez pas.
risk-week = Ce navigateur efface vos parties après une semaine d’absence.
risk-space = Ce navigateur peut effacer vos parties pour faire de la place.
backup-last = Dernière sauvegarde : { $date }.
backup-never = Aucune sauvegarde n’a encore été faite ici.
keep-title = Garder vos parties
keep-why = Sur l’écran d’accueil, elles sont à l’abri.
keep-export = Faites une sauvegarde
keep-install = Ajoutez Suguru à l’écran d’accueil
keep-install-week = Ouvrez le menu Partager du navigateur et choisissez « Sur l’écran d’accueil », ou sur Mac « Ajouter au Dock ».
keep-install-space = Ouvrez le menu du navigateur et choisissez « Installer » ou « Ajouter à l’écran d’accueil ». À défaut, faites une sauvegarde de temps en temps.
keep-import = Ouvrez-le de là
keep-import-detail = S’il démarre vide, touchez « { restore-title } » et choisissez la sauvegarde.
keep-later = Me le rappeler dans un mois
restore-title = J’ai déjà joué
restore-how = Importez une sauvegarde pour retrouver vos parties, vos résultats et votre série.
restore-where = Pas encore de sauvegarde ? Ouvrez Suguru dans le navigateur ou sur l’appareil où vous avez joué, et choisissez « { backup-export } » dans les { settings }.
