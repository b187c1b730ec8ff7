## A game on its way to another device

continue-elsewhere = Verder op een ander apparaat
continue-game = Scan dit op je andere apparaat, of open daar de link. Je gaat verder met je cijfers, notities en tijd.
continue-result = Scan dit op je andere apparaat, of open daar de link. Het resultaat telt dan ook daar.
arrived-continued = Je spel gaat hier verder.
arrived-outdated = Je hebt verder gespeeld sinds die link is gemaakt.
arrived-parted = Dit spel ging op de twee apparaten verschillend verder. Beide blijven bewaard.
arrived-finished = Dit resultaat telt nu ook hier. ‘{ import-undo }’ bij { settings } draait dat terug.
cannot-play-bad_clock = Dat resultaat heeft een datum die niet kan kloppen. Controleer de klok van beide apparaten.

## Asking a friend

ask-friend = Vraag een vriend
ask-explanation = De ander ziet het bord zoals het nu is, kan zetten proberen en het terugsturen.
ask-message = Ik zit vast in deze Suguru. Zie jij de volgende stap? { $link }
visit-title = Bord van een vriend
visit-line = Probeer gerust: je eigen spellen blijven zoals ze zijn.
spoiler-warning = Deze link toont cijfers van een puzzel die je nog niet hebt opgelost. Kijken verandert niets aan je eigen spel.
spoiler-show = Toon de cijfers
spoiler-own = Eerst zelf oplossen
answer-send = Terugsturen
answer-explanation = De ander ziet wat je hebt veranderd en kan het overnemen.
answer-message = Hier is je Suguru terug, met mijn zetten. { $link }
answer-title = Het antwoord
answer-changes =
    { $count ->
        [0] Het is gelijk aan jouw bord.
        [one] Eén vakje is anders. Overnemen vervangt je bord en telt als een hint.
       *[other] { $count } vakjes zijn anders. Overnemen vervangt je bord en telt als een hint.
    }
answer-theirs = Bord van de ander
answer-own = Jouw bord
answer-take = Overnemen
answer-keep = Mijne houden

## What a link is for

purpose-ask = Bord van een vriend
purpose-answer = Een antwoord
purpose-continue = Een lopend spel
purpose-finished = Een voltooid spel
purpose-challenge = Uitdaging
purpose-reply = Antwoord
purpose-from = { $kind } van { $name }

## Friends

own-name = Je naam
own-name-detail = Niet verplicht. Hij gaat mee in je uitdagingen en antwoorden.
time-to-beat-named = Te verslaan: { $name }, { $time }, { $help }
duel-replied = { $name } heeft je uitdaging beantwoord.
duel-beat-by_copying = Je verslaat { $name }
duel-beat-by_time = Je verslaat { $name } met { $time } voorsprong
duel-beat-by_hints =
    { $hints ->
        [one] Je verslaat { $name } met één hint minder
       *[other] Je verslaat { $name } met { $hints } hints minder
    }
help-also =
    { $hints ->
        [0] { hints-used } (gebruikt: { $others })
       *[other] { hints-used } (en ook: { $others })
    }
help-copied = { $help }, elders begonnen
helped-usedCheck = controle
helped-sawWrong = foute cijfers
helped-sawSolution = de oplossing
friends = Vrienden
friend-unnamed = Een vriend zonder naam
tally-won = { $count } gewonnen
tally-lost = { $count } verloren
tally-tied = { $count } gelijk
tally-open = { $count } te spelen
rematch = Revanche
rematch-detail = Een nieuwe puzzel: { $kind }. Los hem op en stuur dan de uitdaging.
friend-name = Naam
friend-merge = Samenvoegen
friend-merge-with = Dit is dezelfde persoon als
friend-is-me = Ikzelf, op een ander apparaat
friend-remove = Verwijderen
friend-remove-warning = De naam en de resultaten van deze vriend verdwijnen voorgoed. Je eigen resultaten blijven.
