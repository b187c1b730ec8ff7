## Saves and backups

backup = Sauvegarde
backup-explanation = Un seul fichier contient vos parties, vos statistiques et votre série. L’importer l’ajoute à ce qui est déjà là.
backup-import = Importer
backup-exported = La sauvegarde a été exportée.
backup-not-written = La sauvegarde n’a pas pu être écrite : { $reason }
backup-too_large = Ce fichier dépasse { $megabytes } Mo, trop pour une sauvegarde. Rien n’a changé.
backup-not_a_backup = Ce fichier n’est pas une sauvegarde de Suguru. Rien n’a changé.
backup-newer = Cette sauvegarde vient d’une version plus récente. Mettez Suguru à jour, puis importez-la. Rien n’a changé.
backup-damaged = Cette sauvegarde est abîmée ou tronquée. Rien n’a changé.
backup-read_only = Vos données viennent d’une version plus récente : rien ne peut être importé. Mettez d’abord Suguru à jour.
import-title = Ce qui va changer
merge-new_solve =
    { $count ->
        [one] Une grille résolue est ajoutée.
       *[other] { $count } grilles résolues sont ajoutées.
    }
merge-earlier_solve =
    { $count ->
        [one] Une grille a été résolue plus tôt dans la sauvegarde, et ce premier résultat comptera.
       *[other] { $count } grilles ont été résolues plus tôt dans la sauvegarde, et ces premiers résultats compteront.
    }
merge-new_day =
    { $count ->
        [one] Une grille du jour est cochée dans le calendrier.
       *[other] { $count } grilles du jour sont cochées dans le calendrier.
    }
merge-timely_day =
    { $count ->
        [one] Une grille du jour en retard comptera comme résolue à temps.
       *[other] { $count } grilles du jour en retard compteront comme résolues à temps.
    }
merge-new_game =
    { $count ->
        [one] Une partie en cours est ajoutée.
       *[other] { $count } parties en cours sont ajoutées.
    }
merge-second_game =
    { $count ->
        [one] Une partie d’une grille déjà résolue est ajoutée, à rejouer.
       *[other] { $count } parties de grilles déjà résolues sont ajoutées, à rejouer.
    }
merge-further_game =
    { $count ->
        [one] Une de vos parties a été poursuivie dans la sauvegarde et avance.
       *[other] { $count } de vos parties ont été poursuivies dans la sauvegarde et avancent.
    }
merge-parted_game =
    { $count ->
        [one] Une partie a pris un autre tour dans la sauvegarde. La vôtre reste sur la grille, d’où vous pourrez ouvrir l’autre.
       *[other] { $count } parties ont pris un autre tour dans la sauvegarde. Les vôtres restent sur la grille, d’où vous pourrez ouvrir les autres.
    }
merge-solved_game =
    { $count ->
        [one] Une de vos parties a été terminée dans la sauvegarde et quitte votre liste.
       *[other] { $count } de vos parties ont été terminées dans la sauvegarde et quittent votre liste.
    }
merge-hinted_game =
    { $count ->
        [one] Une de vos parties comptera aussi l’aide reçue dans la sauvegarde.
       *[other] { $count } de vos parties compteront aussi l’aide reçue dans la sauvegarde.
    }
merge-lesson =
    { $count ->
        [one] Une leçon progresse.
       *[other] { $count } leçons progressent.
    }
merge-draft = La grille que vous dessiniez est ajoutée.
merge-new_pack =
    { $count ->
        [one] Un recueil imprimé est ajouté.
       *[other] { $count } recueils imprimés sont ajoutés.
    }
merge-later_pack =
    { $count ->
        [one] Un recueil imprimé reprend les choix de sa copie plus récente.
       *[other] { $count } recueils imprimés reprennent les choix de leur copie plus récente.
    }
merge-detail = Des détails d’anciennes parties sont ajoutés, comme les temps de vos amis.
import-only-settings = Vos parties et vos résultats contiennent déjà tout ce qu’il y a dans cette sauvegarde.
import-settings = Reprendre aussi ses réglages
import-settings-detail = Réglé autrement dans la sauvegarde : { $names }.
import-recipe = Taille et niveau des nouvelles grilles
import-undoable = Vous pouvez annuler l’import pendant une semaine.
import-confirm = Importer la sauvegarde
import-nothing = Tout le contenu de cette sauvegarde est déjà là. Rien n’a changé.
import-busy = Import en cours…
import-done = La sauvegarde a été importée.
import-not-stored = La sauvegarde n’a pas pu être enregistrée et n’a donc pas été importée. Le stockage est-il plein ?
import-undone =
    { $count ->
        [0] L’import a été annulé.
        [one] L’import a été annulé, sauf pour une partie que vous avez poursuivie depuis.
       *[other] L’import a été annulé, sauf pour { $count } parties que vous avez poursuivies depuis.
    }
import-not-undone = L’import n’a pas pu être annulé dans vos données enregistrées. Le stockage est-il plein ?
