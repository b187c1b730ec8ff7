## Sharing

share = Delen
link-copied = Link gekopieerd.
more-ways = QR-code en meer
qr-code = QR-code
qr-explanation = Wie dit scant of de link opent, krijgt precies dezelfde puzzel.
send = Versturen…
open-in-app = Openen in de app
