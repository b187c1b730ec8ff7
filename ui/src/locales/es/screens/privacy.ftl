## The privacy statement, on the About screen and in privacy.html

privacy = Privacidad
privacy-nothing = Suguru no recoge datos sobre ti. No tiene cuenta, anuncios ni rastreo.
privacy-saves = Tus partidas, récords y ajustes se quedan en tu dispositivo, y en su copia de seguridad del sistema si la usas. Al quitar la aplicación o borrar los datos del sitio, se eliminan del dispositivo.
privacy-sharing = Un enlace, una imagen o un archivo solo sale de tu dispositivo cuando lo compartes o lo guardas. El portapapeles solo se lee cuando pegas.
privacy-links = Un reto o una respuesta lleva tu tiempo y tus ayudas, tu nombre si lo diste y un número aleatorio con el que tus amigos distinguen tus enlaces. El número se crea en tu dispositivo y no dice nada de ti. Los demás enlaces no llevan ni nombre ni número.
privacy-photos = La foto de un puzle se lee en tu dispositivo y nunca se envía. Los recordatorios también se programan en tu dispositivo.
privacy-website = En un navegador, quien aloja el sitio ve que descargas el juego, como con cualquier página web.
