# De Nederlandse teksten. In en.ftl staat hoe dit bestand werkt.

common-contents = Inhoud
common-setup = Voorbereiding
common-round = Een ronde
common-example = Voorbeeld
common-end = Einde van het spel
common-score-sheet = Scoreblad
common-round-number = Ronde
common-name = Naam

