## The privacy statement, on the About screen and in privacy.html

privacy = Privacy
privacy-nothing = Suguru verzamelt geen gegevens over jou. Er is geen account, geen reclame en geen tracking.
privacy-saves = Je spellen, records en instellingen blijven op je apparaat, en in de systeemback-up als je die gebruikt. Verwijder je de app of wis je de gegevens van de site, dan verdwijnen ze van het apparaat.
privacy-sharing = Een link, afbeelding of bestand verlaat je apparaat alleen als jij het deelt of opslaat. Het klembord wordt alleen gelezen als je plakt.
privacy-links = Een uitdaging of antwoord bevat je tijd en hulp, je naam als je die opgaf, en een willekeurig nummer waaraan vrienden jouw links herkennen. Het nummer wordt op je apparaat gemaakt en zegt niets over jou. Andere links bevatten geen naam of nummer.
privacy-photos = Een foto van een puzzel wordt op je apparaat gelezen en nooit verstuurd. Ook herinneringen worden op je apparaat ingesteld.
privacy-website = In een browser ziet de host van de site dat je het spel downloadt, zoals bij elke webpagina.
