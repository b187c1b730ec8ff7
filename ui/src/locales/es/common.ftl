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
