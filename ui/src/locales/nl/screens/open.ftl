## Open a puzzle

open-paste = Plakken
open-file = Bestand kiezen
open-text = Link, bericht of rooster
open-submit = Openen
open-reading = Lezen…
open-clipboard-empty = Op het klembord staat geen tekst. Kopieer eerst een link of een rooster.
open-clipboard-refused = Het klembord kon niet worden gelezen. Plak de tekst zelf in het vak.
open-formats = Een heel chatbericht mag ook, als er een Suguru-link of -code in staat. Net als een adres van puzz.link, een bestand van janko.at, CSV of JSON.
open-typing = Typ je een puzzel over, schrijf dan de cijfers met een punt voor elk leeg vakje. Schrijf daaronder voor elk vakje de letter van zijn blok.
open-draw = Liever natekenen van papier
open-choose = Welke puzzel?
open-choice = Puzzel { $place } · { $size }
open-refused = Andere puzzels in de tekst die niet te lezen waren: { $count }.
open-unlisted = Alleen de eerste { $count } staan hier.
open-only-number = Een nummer is alleen de naam van een puzzel. Gebruik de link of QR-code, of scan of teken het rooster.
