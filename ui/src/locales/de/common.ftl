## Everywhere

back = Zurück
close = Schließen
cancel = Abbrechen
dismiss = Ausblenden
unexpected = Etwas ist schiefgegangen: { $reason }
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Experte
level-beyond = Meister
bigger-regions = Größere Gebiete
puzzle-number = Nr. { $number }
