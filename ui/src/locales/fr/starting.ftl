## A game that cannot start. The build writes these into the page.

start-too-old = Suguru a besoin d’un navigateur plus récent. Sur Android, mettez à jour Chrome et Android System WebView dans le Play Store. Sur un iPhone, mettez à jour iOS.
start-no-webassembly = Suguru a besoin de WebAssembly, qui est absent ou désactivé dans ce navigateur. Mettez le navigateur à jour ou essayez-en un autre.
start-failed = Suguru n’a pas pu démarrer. Vos parties sont intactes. Si vous jouez dans un navigateur, vérifiez votre connexion.
screen-try-again = Réessayer
