## The privacy statement, on the About screen and in privacy.html

privacy = Datenschutz
privacy-nothing = Suguru sammelt keine Daten über dich. Es gibt kein Konto, keine Werbung und kein Tracking.
privacy-saves = Deine Spiele, Rekorde und Einstellungen bleiben auf deinem Gerät und, falls du eine nutzt, in dessen Systemsicherung. Entfernst du die App oder die Daten der Website, werden sie vom Gerät gelöscht.
privacy-sharing = Ein Link, ein Bild oder eine Datei verlässt dein Gerät nur, wenn du sie teilst oder speicherst. Die Zwischenablage wird nur gelesen, wenn du einfügst.
privacy-links = Eine Herausforderung oder Antwort enthält deine Zeit und Hilfen, deinen Namen, falls angegeben, und eine Zufallszahl, an der andere deine Links erkennen. Die Zahl entsteht auf deinem Gerät und sagt nichts über dich. Andere Links enthalten weder Name noch Zahl.
privacy-photos = Das Foto eines Rätsels wird auf deinem Gerät gelesen und nie gesendet. Auch Erinnerungen werden auf deinem Gerät gestellt.
privacy-website = Im Browser sieht der Betreiber der Website wie bei jeder Seite, dass du das Spiel herunterlädst.
