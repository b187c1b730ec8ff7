## About

about-title = Über Suguru
about-version = Version { $version }
about-licenses = Lizenzen
about-licenses-detail = Suguru ist freie Software unter der MIT- oder der Apache-2.0-Lizenz. Es baut auf der Arbeit anderer auf:
about-licenses-failed = Die Lizenzen konnten nicht geladen werden.
