# A longer code from more colours, with twelve rows.
extends: masters
title: {nl: XL-Masters 5 uit 8, de: XL-Masters 5 aus 8, en: XL-Masters 5 of 8}
code: {length: 5}
colours: [red, yellow, green, blue, white, black, orange, purple]
rows: 12
pawns: {count: 65, diameter: 60 mm}
pegs: {count: 60, diameter: 18 mm}
