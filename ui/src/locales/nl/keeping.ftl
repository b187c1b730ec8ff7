## Storage that a browser may erase

risk-none = Je puzzels blijven op dit apparaat tot je ze verwijdert.
risk-week = Deze browser wist je puzzels als je een week wegblijft.
risk-space = Deze browser kan je puzzels wissen om ruimte te maken.
backup-last = Laatste back-up: { $date }.
backup-never = Hier is nog geen back-up gemaakt.
keep-title = Bewaar je puzzels
keep-why = Op het beginscherm zijn ze veilig.
keep-export = Maak een back-up
keep-install = Zet Suguru op het beginscherm
keep-install-week = Open het deelmenu van de browser en kies ‘Zet op beginscherm’, of op een Mac ‘Voeg toe aan Dock’.
keep-install-space = Open het menu van de browser en kies ‘Installeren’ of ‘Toevoegen aan startscherm’. Kan dat niet, maak dan af en toe een back-up.
keep-import = Open het daar
keep-import-detail = Begint het leeg, tik dan op ‘{ restore-title }’ en kies de back-up.
keep-later = Herinner me over een maand
restore-title = Ik heb al eerder gespeeld
restore-how = Importeer een back-up om je puzzels, resultaten en reeks terug te halen.
restore-where = Nog geen back-up? Open Suguru in de browser of op het apparaat waar je speelde, en kies ‘{ backup-export }’ bij { settings }.
