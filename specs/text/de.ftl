# Die deutschen Texte. Wie diese Datei funktioniert, steht in en.ftl.

common-contents = Spielmaterial
common-setup = Vorbereitung
common-round = Eine Runde
common-example = Beispiel
common-end = Spielende
common-score-sheet = Wertungsblatt
common-round-number = Runde
common-name = Name

