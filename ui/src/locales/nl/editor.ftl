## The editor

cell-label-undrawn = { $cell }, { $content }, nog in geen blok
editor-region = Blok
editor-clear = Leeg
editor-cleared = Het rooster is leeg. Met Ongedaan krijg je het terug.
editor-columns = Kolommen
editor-rows = Rijen
editor-size-detail = Kolommen komen en gaan aan de rechterkant, rijen aan de onderkant.
editor-done = Klaar
editor-play = Spelen
editor-show = Toon
editor-start = Kies het formaat en sleep over de vakjes van elk blok. Tik op een vakje voor een cijfer.
editor-undrawn = { $count } vakjes horen nog bij geen blok.
editor-pick = Tik op de vakjes van één blok, en dan op Klaar.
editor-picked = Nieuw blok: { $cells }.
editor-too-large = Een blok heeft hoogstens { $limit } vakjes.
editor-select-first = Tik eerst op een vakje en dan op het cijfer.
editor-no-clues = De blokken zijn af. Tik nu op een vakje en dan op het cijfer.
editor-checking = Nakijken…
clash-too_large = De { $digit } in { $cell } is groter dan zijn blok.
verdict-one_solution =
    Eén oplossing.
    Niveau: { $level }.
verdict-several-named = Meerdere oplossingen, die verschillen in { $cells }. Ontbreekt er een cijfer?
verdict-several-marked = Meerdere oplossingen, die verschillen in de { $count } gemarkeerde vakjes. Ontbreekt er een cijfer?
verdict-wrong-clue-named = Geen oplossing. Zonder het cijfer in { $cells } is er wel een.
verdict-wrong-clue-marked = Geen oplossing. Zonder één van de gemarkeerde cijfers is er wel een. Kijk eerst naar { $cell }.
verdict-conflicting_clues = Geen oplossing. De gemarkeerde cijfers kunnen niet alle kloppen, en er is meer dan één fout.
verdict-unfillable = Geen oplossing. De gemarkeerde vakjes rond { $cell } zijn nooit te vullen. Kijk hun randen na.
verdict-unlocated = Geen oplossing. De zoektocht was door zijn stappen heen voor hij de plek vond.
verdict-undecided = De zoektocht was door zijn stappen heen voor hij de oplossingen kon tellen. Meer cijfers helpen.
