## The Daily, games in progress and stats

daily = Dagpuzzel
daily-named =
    { $kind ->
        [quick] Snelle dagpuzzel
        [tough] Pittige dagpuzzel
       *[classic] Dagpuzzel
    }
daily-of = { daily-named } van { $date }
daily-kinds = Drie puzzels per dag
kind-quick = Snel
kind-classic = Klassiek
kind-tough = Pittig
calendar = Kalender
month-previous = Vorige maand
month-next = Volgende maand
day-solved = opgelost
day-solved_late = later opgelost
day-started = begonnen
day-unplayed = niet gespeeld
day-unavailable = niet beschikbaar
calendar-explanation = Elk van de drie dagpuzzels telt voor je reeks als je hem op zijn dag opent en uiterlijk de dag erna afmaakt. Elke eerdere dag kun je nog spelen.
days-in-a-row = Dagpuzzels op rij
streak-current = Nu
streak-best = Langste reeks
delete-game = Deze puzzel verwijderen
delete-game-warning = De cijfers en notities zijn dan voorgoed weg. De tijd en hints tellen mee als je hem later weer speelt.
delete = Verwijderen
stats-solved = Opgelost
stats-best = Beste tijd
stats-average = Gemiddeld
stats-recent = Recente tijden: { $times }
stats-explanation = De staven zijn je recente tijden. Bij de holle nam je hints; die tellen niet als beste tijd. Een puzzel die je elders begon, telt niet mee voor de tijden.
delete-replay-warning = De cijfers en notities zijn dan voorgoed weg. Je eerste resultaat blijft staan.
delete-ends-streak = Maak je deze dagpuzzel vandaag af, dan houd je je reeks. Verwijder je hem, dan stopt de reeks.
month-complete = Een perfecte maand: elke dag is opgelost.
month-solved = { $solved } van de { $days } opgelost
stats-unaided = Zonder hints
stats-weeks = De laatste twaalf weken
stats-weeks-chart = Opgeloste puzzels per week: { $counts }
stats-this-week = Deze week
stats-trend = Een gewone tijd: eerst { $first }, nu { $latest }.
day-hinted = met hints of elders begonnen
day-other = andere soort opgelost
stats-total = Puzzels opgelost
no-games = Een puzzel die je niet afmaakt, wacht hier op je.
progress = { $percent }% ingevuld
history = Laatst opgelost
record-empty = Maak een puzzel af, dan verschijnen hier het resultaat en je tijden.
