## A game that cannot start. The build writes these into the page.

start-too-old = Suguru heeft een nieuwere browser nodig. Werk op Android Chrome en Android System WebView bij in de Play Store. Werk op een iPhone iOS bij.
start-no-webassembly = Suguru heeft WebAssembly nodig, maar in deze browser ontbreekt dat of staat het uit. Werk de browser bij of probeer een andere.
start-failed = Suguru kon niet starten. Je spellen zijn veilig. Speel je in een browser, controleer dan je verbinding.
screen-try-again = Opnieuw proberen
