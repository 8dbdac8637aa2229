# For the lawn, with colours of its own and pawns in fixed pairs.
extends: masters
title: {nl: Tuin-Masters, de: Garten-Masters, en: Garden Masters}
colours:
  - {name: poppy, cmyk: [0, 100, 95, 5], symbol: flower, label: {nl: klaproos, de: Mohnrot, en: poppy}}
  - {name: sun, cmyk: [0, 8, 100, 0], symbol: sun, label: {nl: zon, de: Sonnengelb, en: sun}}
  - green
  - blue
  - white
  - black
table: {width: 3 m, height: 1.6 m}
pawns: {diameter: 17 cm, pairs: [[poppy, green], [sun, blue], [white, black]]}
pegs: {diameter: 5 cm}
