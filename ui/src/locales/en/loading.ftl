## A screen that fails to load

screen-failed = This screen did not open
screen-failed-detail = Your games are safe. If you are playing in a browser, check your connection.
screen-still-offline = There is still no connection. Your games are safe.
