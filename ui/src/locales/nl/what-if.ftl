## What if

what-if = Stel dat
keep = Houden
discard = Verwerpen
what-if-start = Neem een cijfer aan en kijk wat eruit volgt.
what-if-supposing = Stel dat { $cell } een { $digit } is.
what-if-clash = De { $digit } botst in { $cells }.
what-if-not-forced = Niet elke stap was gedwongen, dus dit bewijst niets.
what-if-strike = Schrap { $digit } in { $cell }
what-if-broken = Het bord breekt de regels al, dus een aanname bewijst niets.
what-if-discarded = Aanname verworpen.
what-if-resume = Terughalen
