## The Daily, games in progress and stats

daily = Dagpuzzel
daily-of = Dagpuzzel van { $date }
calendar = Kalender
month-previous = Vorige maand
month-next = Volgende maand
day-solved = opgelost
day-solved_late = later opgelost
day-started = begonnen
day-unplayed = niet gespeeld
day-unavailable = niet beschikbaar
calendar-explanation = Een dagpuzzel telt voor je reeks als je hem op zijn dag opent en uiterlijk de dag erna afmaakt. Elke eerdere dag kun je nog spelen.
days-in-a-row = Dagpuzzels op rij
streak-current = Nu
streak-best = Langste reeks
games = Lopende puzzels
no-games = Er wacht geen puzzel.
progress = { $percent }% ingevuld · { $time }
delete-game = Deze puzzel verwijderen
delete-game-warning = De cijfers, notities en tijd zijn dan voorgoed weg.
delete = Verwijderen
stats-solved = Opgelost
stats-best = Beste tijd
stats-average = Gemiddeld
stats-recent = Recente tijden: { $times }
stats-explanation = De staven zijn je recente tijden. Bij de holle nam je hints; die tellen niet als beste tijd.
stats-empty = Los een puzzel op, en je tijden verschijnen hier per formaat en niveau.
