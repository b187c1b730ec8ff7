## Settings

settings = Instellingen
show-mistakes = Fouten meteen tonen
mistakes-off = Uit
mistakes-off-detail = Er wordt niets gemarkeerd tot je op Nakijken drukt.
mistakes-clashes = Botsingen met de regels
mistakes-clashes-detail = Markeert cijfers die een regel breken. Een ongemarkeerd cijfer kan nog steeds fout zijn.
mistakes-wrong = Foute cijfers
mistakes-wrong-detail = Markeert elk cijfer dat afwijkt van de oplossing.
number-first = Cijfer eerst
number-first-detail = Kies een cijfer en tik dan op de vakjes
show-timer = Klok tonen
show-timer-detail = Je tijd wordt altijd bijgehouden
haptics = Trillen bij tikken
keep-awake = Scherm aan tijdens het spelen
pad-on-left = Toetsen links
pad-on-left-detail = Als het scherm ligt
theme = Thema
theme-system = Systeem
theme-light = Licht
theme-dark = Donker
language = Taal
language-system = Systeem
about = Suguru is gratis en werkt offline. Geen account, geen advertenties, geen tracking.
