## About

about-title = À propos de Suguru
about-version = Version { $version }
about-licenses = Licences
about-licenses-detail = Suguru est un logiciel libre, sous licence MIT ou Apache 2.0. Il s’appuie sur le travail d’autres personnes :
about-licenses-failed = Les licences n’ont pas pu être chargées.
