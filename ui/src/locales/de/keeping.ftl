## Storage that a browser may erase

risk-none = Deine Rätsel bleiben auf diesem Gerät, bis du sie löschst.
risk-week = Dieser Browser löscht deine Rätsel nach einer Woche Pause.
risk-space = Dieser Browser kann deine Rätsel löschen, um Platz zu schaffen.
backup-last = Letzte Sicherung: { $date }.
backup-never = Hier wurde noch keine Sicherung erstellt.
keep-title = Rätsel behalten
keep-why = Auf dem Startbildschirm sind sie sicher.
keep-export = Sicherung speichern
keep-install = Suguru installieren
keep-install-week = Öffne im Browser das Menü „Teilen“ und wähle „Zum Home-Bildschirm“, am Mac „Zum Dock hinzufügen“.
keep-install-space = Öffne das Menü des Browsers und wähle „Installieren“ oder „Zum Startbildschirm hinzufügen“. Fehlt beides, sichere ab und zu.
keep-import = Von dort öffnen
keep-import-detail = Startet es leer, tippe auf „{ restore-title }“ und wähle die Sicherung.
keep-later = In einem Monat erinnern
restore-title = Ich habe schon gespielt
restore-how = Importiere eine Sicherung, um deine Rätsel, Ergebnisse und Serie zurückzuholen.
restore-where = Noch keine Sicherung? Öffne Suguru in dem Browser oder auf dem Gerät, wo du gespielt hast, und wähle „{ backup-export }“ unter { settings }.
