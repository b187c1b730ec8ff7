## The Solver lab

lab-views = Oplosser om te bekijken
lab-backtracking = Backtracking
lab-coloring = Kleuring
lab-genetic = Genetisch
lab-race = Race
lab-about = Zo werkt het
lab-play = Afspelen
lab-replay = Opnieuw afspelen
lab-position = Voortgang
lab-speed = Snelheid: { $speed }×
lab-working = Bezig…
lab-solved = Opgelost
lab-unsolvable = Geen oplossing
lab-gave_up = Opgegeven
lab-move = Zet { $number }
lab-fast-forward = Versneld: { $count } zetten tegelijk.
lab-steps-exact =
    { $count ->
        [one] { $count } zoekstap
       *[other] { $count } zoekstappen
    }
lab-steps-logic =
    { $count ->
        [one] { $count } redenering
       *[other] { $count } redeneringen
    }
lab-steps-backtracking =
    { $count ->
        [one] { $count } cijfer geprobeerd
       *[other] { $count } cijfers geprobeerd
    }
lab-steps-coloring =
    { $count ->
        [one] { $count } kleur geprobeerd
       *[other] { $count } kleuren geprobeerd
    }
lab-steps-genetic =
    { $count ->
        [one] { $count } bord gekweekt
       *[other] { $count } borden gekweekt
    }
lab-begin-backtracking = Vul het eerste lege vakje, en ga terug als niets past.
lab-wrote = De { $digit } past voorlopig in { $cell }.
lab-wiped = Dit loopt dood, dus { $cell } wordt gewist.
lab-filled = Vakjes gevuld
lab-begin-coloring = Elk vakje is een punt. Een lijn verbindt punten die moeten verschillen.
lab-graph = Punten van de graaf
lab-tap-vertex = Tik op een punt om zijn lijnen te zien.
lab-palette-vertex = Palet { $number }
lab-vertex-colored = { $vertex }, kleur { $color }
lab-vertex-edges =
    { $count ->
        [one] { $vertex }: { $count } lijn
       *[other] { $vertex }: { $count } lijnen
    }
lab-layer-edges =
    { $count ->
        [one] { $layer }: { $count } lijn
       *[other] { $layer }: { $count } lijnen
    }
lab-joined = { $layer }: { $vertices }.
lab-layer-side = Zijden
lab-layer-corner = Hoeken
lab-layer-region = Blokken
lab-layer-clue = Gegevens
lab-layer-size = Blokgroottes
lab-layer-palette = Palet
lab-why-side = Vakjes met een gedeelde zijde moeten verschillen.
lab-why-corner = Vakjes die elkaar schuin raken moeten verschillen.
lab-why-region = Alle vakjes van een blok moeten verschillen.
lab-why-clue = Een gegeven is verbonden met elk gegeven met een ander cijfer.
lab-why-size = Een vakje is verbonden met elk gegeven dat te groot is voor zijn blok.
lab-why-palette = Eén punt per cijfer koppelt elke kleur aan haar cijfer.
lab-painted = { $vertex } krijgt een kleur die geen buur heeft.
lab-unpainted = Dit loopt dood, dus { $vertex } verliest de kleur.
lab-colored = Punten gekleurd
lab-generation = Generatie { $number }
lab-clashing =
    { $count ->
        [0] Het beste bord overtreedt geen regel.
        [one] Eén vakje van het beste bord overtreedt een regel.
       *[other] { $count } vakjes van het beste bord overtreden een regel.
    }
lab-penalty-best = Beste
lab-penalty-mean = Gem.
lab-plain = Simpel
lab-reseed = Begin met een andere populatie
lab-name-exact = Exacte teller
lab-name-logic = Hints
lab-name-backtracking = { lab-backtracking }
lab-name-coloring = Graafkleuring
lab-name-genetic = { lab-genetic }
lab-name-plain_genetic = Genetisch, simpel
lab-winner = Snelste: { $solver }
lab-race-scale = Gemeten op dit apparaat. De balken zijn logaritmisch: elk even lang stuk vermenigvuldigt de tijd.
lab-timing = Meting { $position } van { $count }…
lab-timed = Gemeten
lab-about-backtracking = Neem het eerste lege vakje en probeer 1, 2, 3 enzovoort. Botst een cijfer met niets in zijn blok of eromheen, ga dan naar het volgende vakje. Past er geen, ga dan terug en verander het vakje ervoor.
lab-footnote-backtracking = Zo wordt geen oplossing gemist, maar een vroege fout op een groot bord kan miljoenen zetten kosten.
lab-about-coloring = De regels en de gegevens worden lijnen tussen punten die moeten verschillen. Een methode die niets van Suguru weet (DSATUR) kleurt dan de graaf, steeds bij het punt met de minste kleuren over. Het palet onder het bord maakt van de kleuren weer cijfers.
lab-footnote-coloring = Naar een bijdrage van Alejandra Ortiz Duran in de Wolfram Community.
lab-about-genetic = Honderd volle borden krijgen strafpunten voor elke overtreden regel. De beste worden ouders; hun kinderen mengen hun rijen of blokken en muteren. De grafiek toont de beste en de gemiddelde straf; 0 is opgelost. De mutatie mikt op de botsingen, tenzij je Simpel kiest: dat muteert blind en loopt vaak vast.
lab-footnote-genetic = Naar suguru-ga van Luiz Cartolano.
lab-about-race = De klassieke oplossers nemen het op tegen de twee van het spel zelf: de hints, die redeneren als een mens, en de exacte teller, die ook bewijst dat er geen tweede oplossing is.
lab-footnote-race = Elk heeft een beperkt aantal stappen. Opgeven zegt niets over de puzzel.
