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
