## Sharing

share = Compartir
link-copied = Enlace copiado.
more-ways = Código QR y más
qr-code = Código QR
qr-explanation = Quien escanee esto o abra el enlace recibe exactamente el mismo puzle.
send = Enviar…
open-in-app = Abrir en la app
