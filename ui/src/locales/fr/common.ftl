## Everywhere

back = Retour
close = Fermer
cancel = Annuler
dismiss = Masquer
unexpected = Un problème est survenu : { $reason }
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
level-beyond = Maître
bigger-regions = Grandes zones
puzzle-number = Nº { $number }
counter-down = { $name } : une de moins
counter-up = { $name } : une de plus
settings = Réglages
haptics = Vibrer au toucher
about = Suguru est gratuit et fonctionne hors ligne. Ni compte, ni publicité, ni pistage.
reminder = Me rappeler la grille du jour
reminder-title = Le Suguru du jour vous attend
backup-export = Exporter
import-undo = Annuler l’import
