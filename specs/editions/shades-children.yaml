# yaml-language-server: $schema=../schema/spec.json
#
# Shades for two to seven children of about eight: bright colours, round numbers and large cards. Nobody goes out.
# Start a file with `extends: shades-children` to change it, for instance with `languages: [fr]` or `print: {sets: 4}`.

extends: shades
title: {nl: Bonte rondjes, de: Bunte Kreise, en: Bright Circles, fr: Ronds de couleur}
rounds: 8                      # with fewer, most games of seven good players end in a tie
deck:
  cards: 28                    # enough for seven hands of four
  values: {min: 0, max: 100}
  step: 5
  inks: [c, m, y]
  seed: 23                     # few seeds keep all circles well apart with these numbers
card: {width: 70 mm, height: 95 mm, circle: 60 mm}
fit: [card.circle]             # for a web shop, whose cards are smaller

texts:
  en:
    shades-cyan: blue
    shades-magenta: pink
    shades-goal: "Circles are mixed from inks. *Find more and more of one ink!*"
    shades-sides: The back shows how much of each ink.
    shades-setup: Shuffle. Deal *{ $hand } cards each*, circles up. No peeking!
    shades-rounds-next: Write down the points, shuffle and deal again.
    shades-rounds-winner: "*Most points after round { $rounds } wins.* Ties share the win."
    shades-box: "*Can you see what is in a colour?* Find more and more of one ink."
  nl:
    shades-cyan: blauw
    shades-magenta: roze
    shades-goal: "Elke cirkel is gemengd. *Zoek steeds meer van één kleur!*"
    shades-sides: Achterop staat hoeveel erin zit.
    shades-setup: Schud. Geef iedereen *{ $hand } kaarten*, cirkel boven. Niet spieken!
    shades-rounds-next: Noteer de punten, schud en deel opnieuw.
    shades-rounds-winner: "*De meeste punten na ronde { $rounds }? Gewonnen!* Dat kan ook samen."
    shades-step-first: "*Draai een kaart om* met weinig van één kleur."
    shades-step-second: "*Draai er nog een om.* Welke kleuren zijn gestegen?"
    shades-box: "*Zie jij wat er in een kleur zit?* Zoek steeds meer van één kleur."
  de:
    shades-cyan: Blau
    shades-magenta: Pink
    shades-goal: "Jeder Kreis ist gemischt. *Finde immer mehr von einer Farbe!*"
    shades-sides: Hinten steht, wie viel drin ist.
    shades-setup: Mischt. Alle bekommen *{ $hand } Karten*, Kreis nach oben. Nicht spicken!
    shades-rounds-next: Punkte aufschreiben, mischen, neu geben.
    shades-rounds-winner: "*Die meisten Punkte nach Runde { $rounds } gewinnen,* auch gemeinsam."
    shades-step-first: "*Drehe eine Karte um,* die wenig von einer Farbe hat."
    shades-step-second: "*Drehe noch eine um.* Welche Farben sind gestiegen?"
    shades-box: "*Siehst du, was in einer Farbe steckt?* Finde immer mehr von einer Farbe."
  fr:
    shades-cyan: bleu
    shades-magenta: rose
    shades-goal: "Chaque rond est un mélange d’encres. *Faites monter une encre de carte en carte !*"
    shades-sides: Les quantités sont au dos.
    shades-setup: Mélangez. Donnez *{ $hand } cartes à chacun*, rond visible. Ne regardez pas le dos !
    shades-rounds-next: Notez les points, mélangez et redistribuez.
    shades-rounds-winner: "*Le meilleur total après la manche { $rounds } gagne,* ex æquo compris."
    shades-box: "*Que cache une couleur ?* Faites monter une encre de carte en carte."
