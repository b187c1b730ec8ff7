## Everywhere

back = Atrás
close = Cerrar
cancel = Cancelar
dismiss = Ocultar
unexpected = Algo ha fallado: { $reason }
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
level-beyond = Maestro
bigger-regions = Regiones grandes
puzzle-number = N.º { $number }
counter-down = { $name }: restar uno
counter-up = { $name }: sumar uno
settings = Ajustes
haptics = Vibrar al tocar
about = Suguru es gratis y funciona sin conexión. Sin cuenta, sin anuncios y sin rastreo.
reminder = Recordarme el puzle del día
reminder-title = El Suguru de hoy te espera
backup-export = Exportar
import-undo = Deshacer la importación
