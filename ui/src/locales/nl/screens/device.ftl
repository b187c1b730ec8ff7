## The device check

device-title = Apparaattest
device-intro = Probeert in zo’n tien minuten wat alleen jouw apparaat kan laten zien. Je spellen blijven zoals ze zijn en het verslag zegt niets over jou.
device-start = Test starten
device-go-on = Verder
device-anew = Opnieuw
device-report = Verslag kopiëren
device-place = Test { $place } van { $count }
device-skip = Overslaan
device-yes = Ja
device-no = Nee
device-stuck = Het lukte niet

device-is-passed = Werkt
device-is-failed = Mislukt
device-is-lacking = Hier niet beschikbaar
device-is-untried = Niet geprobeerd
device-is-running = Bezig…
device-by-owner = Jouw antwoord

device-name-storage = Opslag
device-storage-erasable = De browser kan het wissen.
device-name-puzzle = Een puzzel maken
device-name-scan = Een foto lezen
device-scan-sideways = De foto werd op zijn kant geopend.
device-scan-misread = De puzzel werd verkeerd gelezen.

device-name-tap = Tikken
device-task-tap = Tik op vijf lege vakjes.

device-name-haptics = Trillen
device-task-haptics = Houd het apparaat in je hand.
device-vibrate = Trillen
device-ask-haptics = Voelde je het?

device-name-insets = Schermranden
device-task-insets = Bekijk het gestreepte kader, staand en liggend. Er mag geen balk of inkeping overheen vallen.
device-ask-insets = Zijn alle vier de zijden vrij?

device-name-clipboard = Klembord
device-task-clipboard = Kopieer een paar woorden en plak ze. Ze vervangen wat er op je klembord staat.
device-copy = Kopiëren

device-name-share = Deelmenu
device-task-share = Open het deelmenu. Je kunt het sluiten zonder iets te versturen.
device-send-text = Tekst delen
device-send-picture = Afbeelding delen
device-ask-share = Ging het elke keer open?

device-name-file = Bestanden
device-task-file = Sla een klein bestand op en kies daarna datzelfde bestand. Je kunt het daarna verwijderen.
device-save = Bestand opslaan
device-reopen = Bestand kiezen

device-name-camera = Camera
device-task-camera = Houd het apparaat rechtop en maak een foto van iets. Die wordt niet bewaard.
device-ask-camera = Staat de foto rechtop?

device-name-text = Tekstgrootte
device-task-text = Verander de tekstgrootte in de instellingen van je apparaat en kom terug.
device-ask-text = Veranderde deze tekst mee?

device-name-link = Links
device-task-link = Kopieer een testlink en plak die in een notitie of chat. Sluit Suguru en tik op de link.
device-link-waiting = Gekopieerd. Wachten op de link…

device-name-reminder = Herinnering
device-task-reminder = Zet een herinnering voor over 15 seconden en verlaat Suguru. Android kan minuten te laat zijn.
device-remind = Herinnering zetten
device-ask-reminder = Is die gekomen?
