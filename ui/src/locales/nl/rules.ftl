## The rules

rules = Spelregels
rule-regions = Vul elk blok met de cijfers van 1 tot en met zijn aantal vakjes, elk één keer.
rule-touching = Gelijke cijfers raken elkaar nooit, ook niet schuin.
rules-footnote = Voor rijen en kolommen is er geen regel. Elke Tectonic heeft één oplossing, die je met logica alleen vindt.
try-lesson = Probeer het in een korte les
