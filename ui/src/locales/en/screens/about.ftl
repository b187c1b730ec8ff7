## About

about-title = About Suguru
about-version = Version { $version }
about-licenses = Licences
about-licenses-detail = Suguru is free software, under the MIT or Apache 2.0 licence. It is built on the work of others:
about-licenses-failed = The licences could not be loaded.
