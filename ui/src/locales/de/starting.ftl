## A game that cannot start. The build writes these into the page.

start-too-old = Suguru braucht einen neueren Browser. Aktualisiere unter Android Chrome und Android System WebView im Play Store, auf einem iPhone iOS.
start-no-webassembly = Suguru braucht WebAssembly, das in diesem Browser fehlt oder ausgeschaltet ist. Aktualisiere den Browser oder nimm einen anderen.
start-failed = Suguru konnte nicht starten. Deine Spiele sind sicher. Wenn du im Browser spielst, prüfe deine Verbindung.
screen-try-again = Erneut versuchen
