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
counter-down = { $name }: eins weniger
counter-up = { $name }: eins mehr
settings = Optionen
haptics = Beim Tippen vibrieren
about = Suguru ist kostenlos und läuft offline. Kein Konto, keine Werbung, kein Tracking.
reminder = An das Tagesrätsel erinnern
reminder-title = Das Suguru von heute wartet
backup-export = Exportieren
import-undo = Import rückgängig machen
