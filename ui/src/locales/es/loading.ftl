## A screen that fails to load

screen-failed = Esta pantalla no se abrió
screen-failed-detail = Tus partidas están a salvo. Si juegas en un navegador, comprueba la conexión.
screen-still-offline = Sigue sin haber conexión. Tus partidas están a salvo.
