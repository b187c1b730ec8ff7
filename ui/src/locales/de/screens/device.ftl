## The device check

device-title = Gerätetest
device-intro = Prüft in etwa zehn Minuten, was nur dein Gerät zeigen kann. Deine Spiele bleiben, wie sie sind, und der Bericht sagt nichts über dich.
device-start = Test starten
device-go-on = Weiter
device-anew = Von vorn
device-report = Bericht kopieren
device-place = Prüfung { $place } von { $count }
device-skip = Auslassen
device-yes = Ja
device-no = Nein
device-stuck = Hat nicht geklappt

device-is-passed = Funktioniert
device-is-failed = Fehlgeschlagen
device-is-lacking = Hier nicht verfügbar
device-is-untried = Nicht geprüft
device-is-running = Wird geprüft…
device-by-owner = Deine Antwort

device-name-storage = Speicher
device-storage-erasable = Der Browser darf ihn löschen.
device-name-puzzle = Rätsel erzeugen
device-name-scan = Foto lesen
device-scan-sideways = Das Foto wurde quer geöffnet.
device-scan-misread = Das Rätsel wurde falsch gelesen.

device-name-tap = Tippen
device-task-tap = Tippe auf fünf leere Felder.

device-name-haptics = Vibration
device-task-haptics = Halte das Gerät in der Hand.
device-vibrate = Vibrieren
device-ask-haptics = Hast du es gespürt?

device-name-insets = Bildschirmränder
device-task-insets = Sieh dir den gestrichelten Rahmen an, hochkant und quer. Keine Leiste und keine Kamera darf ihn verdecken.
device-ask-insets = Sind alle vier Seiten frei?

device-name-clipboard = Zwischenablage
device-task-clipboard = Kopiere ein paar Wörter und füge sie ein. Sie ersetzen, was in deiner Zwischenablage liegt.
device-copy = Kopieren

device-name-share = Teilen-Menü
device-task-share = Öffne das Teilen-Menü. Du kannst es schließen, ohne etwas zu senden.
device-send-text = Text teilen
device-send-picture = Bild teilen
device-ask-share = Ging es jedes Mal auf?

device-name-file = Dateien
device-task-file = Speichere eine kleine Datei und wähle sie dann wieder aus. Danach kannst du sie löschen.
device-save = Datei speichern
device-reopen = Datei wählen

device-name-camera = Kamera
device-task-camera = Halte das Gerät hochkant und fotografiere irgendetwas. Das Foto wird nicht behalten.
device-ask-camera = Steht das Foto richtig herum?

device-name-text = Textgröße
device-task-text = Ändere die Textgröße in den Einstellungen deines Geräts und komm zurück.
device-ask-text = Hat sich dieser Text angepasst?

device-name-link = Links
device-task-link = Kopiere einen Testlink und füge ihn in eine Notiz oder einen Chat ein. Schließe Suguru und tippe auf den Link.
device-link-waiting = Kopiert. Warten auf den Link…

device-name-reminder = Erinnerung
device-task-reminder = Stelle eine Erinnerung in 15 Sekunden und verlasse Suguru. Android kann sich um Minuten verspäten.
device-remind = Erinnerung stellen
device-ask-reminder = Ist sie angekommen?
