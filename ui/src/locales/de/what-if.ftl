## What if

what-if = Annahme
keep = Behalten
discard = Verwerfen
what-if-start = Nimm eine Zahl an und sieh, was daraus folgt.
what-if-supposing = Angenommen, { $cell } ist { $digit }.
what-if-clash = Die { $digit } kollidiert in { $cells }.
what-if-not-forced = Nicht jeder Schritt war zwingend, das beweist also nichts.
what-if-strike = { $digit } in { $cell } streichen
what-if-broken = Das Gitter verletzt schon die Regeln, eine Annahme beweist so nichts.
what-if-discarded = Annahme verworfen.
what-if-resume = Zurückholen
