## Sharing

share = Share
link-copied = Link copied.
more-ways = QR code and more
qr-code = QR code
qr-explanation = A friend who scans this, or opens the link, gets the very same grid.
send = Send…
open-in-app = Open in the app
