# Les textes français. Le fonctionnement de ce fichier est expliqué dans en.ftl.

common-contents = Matériel
common-setup = Mise en place
common-round = Une manche
common-example = Exemple
common-end = Fin de la partie
common-score-sheet = Feuille de score
common-round-number = Manche
common-name = Nom

