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
counter-down = { $name }: één minder
counter-up = { $name }: één meer
settings = Instellingen
haptics = Trillen bij tikken
about = Suguru is gratis en werkt offline. Geen account, geen advertenties, geen tracking.
reminder = Herinner me aan de dagpuzzel
reminder-title = De Suguru van vandaag staat klaar
backup-export = Exporteren
import-undo = Importeren ongedaan maken
