## Storage that a browser may erase

risk-none = Tus partidas se quedan en este dispositivo hasta que las borres.
risk-week = Este navegador borra tus partidas tras una semana sin entrar.
risk-space = Este navegador puede borrar tus partidas para hacer sitio.
backup-last = Última copia: { $date }.
backup-never = Aquí aún no se ha hecho ninguna copia.
keep-title = Conserva tus partidas
keep-why = En la pantalla de inicio están a salvo.
keep-export = Guarda una copia
keep-install = Añade Suguru a la pantalla de inicio
keep-install-week = Abre el menú Compartir del navegador y elige «Añadir a pantalla de inicio» o, en un Mac, «Añadir al Dock».
keep-install-space = Abre el menú del navegador y elige «Instalar» o «Añadir a pantalla de inicio». Si no están, haz una copia de vez en cuando.
keep-import = Ábrelo desde allí
keep-import-detail = Si empieza vacío, toca «{ restore-title }» y elige la copia.
keep-later = Recordármelo en un mes
restore-title = Ya he jugado antes
restore-how = Importa una copia para recuperar tus partidas, tus resultados y tu racha.
restore-where = ¿Aún no tienes copia? Abre Suguru en el navegador o el dispositivo donde jugabas y elige «{ backup-export }» en { settings }.
