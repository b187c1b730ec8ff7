## Settings

show-mistakes = Fouten meteen tonen
mistakes-off = Uit
mistakes-off-detail = Er wordt niets gemarkeerd tot je op Nakijken drukt.
mistakes-clashes = Botsingen met de regels
mistakes-clashes-detail = Markeert cijfers die een regel breken. Een ongemarkeerd cijfer kan nog steeds fout zijn.
mistakes-wrong = Foute cijfers
mistakes-wrong-detail = Markeert elk cijfer dat afwijkt van de oplossing.
quick-fill = Snel invullen
quick-fill-detail = Eén tik vult een vakje waar nog maar één cijfer kan
show-timer = Klok tonen
show-timer-detail = Je tijd wordt altijd bijgehouden
keep-awake = Scherm aan tijdens het spelen
pad-on-left = Toetsen links
pad-on-left-detail = Als het scherm ligt
theme = Thema
theme-system = Systeem
theme-light = Licht
theme-dark = Donker
language = Taal
language-system = Systeem
tint-regions = Alle blokken kleuren
tint-regions-detail = Vanaf het begin, zoals in puzzelboekjes
sounds = Zachte geluiden
reminder-detail = Stil op een dag die je al hebt opgelost
reminder-hour = Tijd van de herinnering
reminder-refused = Meldingen staan uit voor Suguru. Sta ze toe in de instellingen van je telefoon en probeer het opnieuw.
