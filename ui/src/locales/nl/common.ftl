## Everywhere

back = Terug
close = Sluiten
cancel = Annuleren
dismiss = Verbergen
unexpected = Er ging iets mis: { $reason }
level-easy = Makkelijk
level-medium = Normaal
level-hard = Moeilijk
level-expert = Expert
level-beyond = Meester
bigger-regions = Grotere blokken
puzzle-number = Nr. { $number }
