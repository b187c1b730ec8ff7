## A screen that fails to load

screen-failed = Diese Seite ging nicht auf
screen-failed-detail = Deine Spiele sind sicher. Wenn du im Browser spielst, prüfe deine Verbindung.
screen-still-offline = Es gibt noch immer keine Verbindung. Deine Spiele sind sicher.
