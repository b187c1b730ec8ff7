## The privacy statement, on the About screen and in privacy.html

privacy = Privacy
privacy-nothing = Suguru collects no data about you. It has no account, no ads and no tracking.
privacy-saves = Your games, records and settings stay on your device, and in its system backup if you use one. Removing the app, or clearing the site’s data, deletes them from the device.
privacy-sharing = A link, picture or file leaves your device only when you share or save it. The clipboard is read only when you paste.
privacy-links = A challenge or a reply carries your time and help, your name if you gave one, and a random number by which friends tell your links from other people’s. The number is made on your device and says nothing about you. Other links carry no name or number.
privacy-photos = A photo of a puzzle is read on your device and is never sent. Reminders are set on your device too.
privacy-website = In a browser, the host of the site sees that you download the game, as with any web page.
