## About

about-title = Acerca de Suguru
about-version = Versión { $version }
about-licenses = Licencias
about-licenses-detail = Suguru es software libre, con licencia MIT o Apache 2.0. Se apoya en el trabajo de otras personas:
about-licenses-failed = No se pudieron cargar las licencias.
