## What if

what-if = ¿Y si…?
keep = Conservar
discard = Descartar
what-if-start = Supón un número y mira qué se deduce.
what-if-supposing = Suponiendo que { $cell } es { $digit }.
what-if-clash = El { $digit } choca en { $cells }.
what-if-not-forced = No todos los pasos eran forzados: esto no prueba nada.
what-if-strike = Tachar { $digit } en { $cell }
what-if-broken = El tablero ya incumple las reglas, así que suponer no demuestra nada.
what-if-discarded = Suposición descartada.
what-if-resume = Recuperarla
