## The device check

device-title = Probar el dispositivo
device-intro = Prueba en unos diez minutos lo que solo tu dispositivo puede mostrar. Tus partidas no cambian y el informe no dice nada de ti.
device-start = Empezar la prueba
device-go-on = Seguir
device-anew = Repetir
device-report = Copiar informe
device-place = Prueba { $place } de { $count }
device-skip = Omitir
device-yes = Sí
device-no = No
device-stuck = No funcionó

device-is-passed = Funciona
device-is-failed = Falló
device-is-lacking = No disponible aquí
device-is-untried = Sin probar
device-is-running = Probando…
device-by-owner = Tu respuesta

device-name-storage = Memoria
device-storage-erasable = El navegador puede borrarla.
device-name-puzzle = Crear un puzle
device-name-scan = Leer una foto
device-scan-sideways = La foto se abrió de lado.
device-scan-misread = El puzle se leyó mal.

device-name-tap = Toques
device-task-tap = Toca cinco casillas vacías.

device-name-haptics = Vibración
device-task-haptics = Sujeta el dispositivo en la mano.
device-vibrate = Vibrar
device-ask-haptics = ¿Lo has notado?

device-name-insets = Bordes de pantalla
device-task-insets = Mira el marco discontinuo, en vertical y en horizontal. Ninguna barra ni muesca debe taparlo.
device-ask-insets = ¿Se ven los cuatro lados?

device-name-clipboard = Portapapeles
device-task-clipboard = Copia unas palabras y pégalas. Sustituyen lo que haya en tu portapapeles.
device-copy = Copiar

device-name-share = Compartir
device-task-share = Abre el menú de compartir. Puedes cerrarlo sin enviar nada.
device-send-text = Compartir un texto
device-send-picture = Compartir una imagen
device-ask-share = ¿Se abrió cada vez?

device-name-file = Archivos
device-task-file = Guarda un archivo pequeño y luego elígelo. Después puedes borrarlo.
device-save = Guardar el archivo
device-reopen = Elegir el archivo

device-name-camera = Cámara
device-task-camera = Sujeta el dispositivo en vertical y haz una foto de lo que sea. No se guarda.
device-ask-camera = ¿Está derecha la foto?

device-name-text = Tamaño del texto
device-task-text = Cambia el tamaño del texto en los ajustes del dispositivo y vuelve.
device-ask-text = ¿Cambió este texto?

device-name-link = Enlaces
device-task-link = Copia un enlace de prueba y pégalo en una nota o un chat. Cierra Suguru y toca el enlace.
device-link-waiting = Copiado. Esperando el enlace…

device-name-reminder = Aviso
device-task-reminder = Pon un aviso para dentro de 15 segundos y sal de Suguru. Android puede tardar unos minutos.
device-remind = Poner el aviso
device-ask-reminder = ¿Ha llegado?
