## About

about-title = Over Suguru
about-version = Versie { $version }
about-licenses = Licenties
about-licenses-detail = Suguru is vrije software, onder de MIT- of Apache 2.0-licentie. Het bouwt op het werk van anderen:
about-licenses-failed = De licenties konden niet worden geladen.
