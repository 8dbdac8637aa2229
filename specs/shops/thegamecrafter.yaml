# The shop's poker card: an RGB picture of 825 × 1125 pixels at 300 dpi, with 1/8 in of bleed.
# These figures are second-hand: public tools that upload to the shop use them. The safe area is the usual 1/8 in.
# Shops change their requirements: compare these with the shop's current guide. generic.yaml explains the keys.

extends: generic
name: The Game Crafter
makes: [cards]
card: {width: 2.5 in, height: 3.5 in}
bleed: 0.125 in
safe: 0.125 in
pictures: {dpi: 300}
upload: {faces: "NN[face]", backs: "NN[back]"}

# The shop's poker tuck boxes, from copies of its templates in the public repository templative/templative-electron.
boxes:
  - {cards: 36, size: [2100, 1800], x: [37, 202, 961, 1126, 1884], y: [351, 1409], hinge: 120}
  - {cards: 54, size: [2325, 1950], x: [36, 279, 1038, 1281, 2039], y: [429, 1488], hinge: 120}
  - {cards: 72, size: [2550, 1950], x: [37, 361, 1120, 1444, 2202], y: [512, 1571], hinge: 120}
  - {cards: 90, size: [2775, 2100], x: [37, 442, 1200, 1605, 2363], y: [596, 1654], hinge: 120}
  - {cards: 108, size: [3075, 2250], x: [75, 555, 1313, 1793, 2552], y: [671, 1729], hinge: 120}
