## A game that cannot start. The build writes these into the page.

start-too-old = Suguru necesita un navegador más reciente. En Android, actualiza Chrome y Android System WebView en Play Store. En un iPhone, actualiza iOS.
start-no-webassembly = Suguru necesita WebAssembly, que falta o está desactivado en este navegador. Actualiza el navegador o prueba con otro.
start-failed = Suguru no pudo iniciarse. Tus partidas están a salvo. Si juegas en un navegador, comprueba la conexión.
screen-try-again = Reintentar
