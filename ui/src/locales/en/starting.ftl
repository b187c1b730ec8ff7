## A game that cannot start. The build writes these into the page.

start-too-old = Suguru needs a newer browser than this one. On Android, update Chrome and Android System WebView in the Play Store. On an iPhone, update iOS.
start-no-webassembly = Suguru needs WebAssembly, which this browser lacks or has switched off. Update the browser, or try another one.
start-failed = Suguru could not start. Your games are safe. If you are playing in a browser, check your connection.
screen-try-again = Try again
