## Saves and backups

save-recovered = Un enregistrement était abîmé : sa dernière bonne copie est utilisée. L’abîmé a été mis de côté.
save-lost = Une partie de vos données était irrécupérable et a été mise de côté. Le reste est intact.
save-newer = Vos données viennent d’une version plus récente de Suguru et restent intactes. Mettez l’appli à jour : d’ici là, rien n’est enregistré.
save-failed = Vos coups ne sont pas enregistrés. Le stockage est-il plein ? Vous pouvez continuer. ({ $reason })
backup = Sauvegarde
backup-explanation = Un seul fichier contient vos parties, vos statistiques et votre série. L’importer l’ajoute à ce qui est déjà là.
backup-export = Exporter
backup-import = Importer
backup-exported = La sauvegarde a été exportée.
backup-not-written = La sauvegarde n’a pas pu être écrite : { $reason }
backup-imported =
    Ajout de { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, { $solves ->
        [one] { $solves } grille résolue
       *[other] { $solves } grilles résolues
    } et { $days ->
        [one] { $days } grille du jour
       *[other] { $days } grilles du jour
    }.
backup-too_large = Ce fichier dépasse { $megabytes } Mo, trop pour une sauvegarde. Rien n’a changé.
backup-not_a_backup = Ce fichier n’est pas une sauvegarde de Suguru. Rien n’a changé.
backup-newer = Cette sauvegarde vient d’une version plus récente. Mettez Suguru à jour, puis importez-la. Rien n’a changé.
backup-damaged = Cette sauvegarde est abîmée ou tronquée. Rien n’a changé.
