## A screen that fails to load

screen-failed = Dit scherm ging niet open
screen-failed-detail = Je spellen zijn veilig. Speel je in een browser, controleer dan je verbinding.
screen-still-offline = Er is nog steeds geen verbinding. Je spellen zijn veilig.
