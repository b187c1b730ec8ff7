## Sharing

share = Teilen
link-copied = Link kopiert.
more-ways = QR-Code und mehr
qr-code = QR-Code
qr-explanation = Wer das scannt oder den Link öffnet, bekommt genau dasselbe Rätsel.
send = Senden…
open-in-app = In der App öffnen
