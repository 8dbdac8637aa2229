extends: masters
languages: [eo]
colours: [red, green, blue, white, black, {name: sun, cmyk: [0, 8, 100, 0], symbol: sun, label: {eo: suna}}]
pawns: {pairs: [[red, green], [sun, blue], [white, black]]}
