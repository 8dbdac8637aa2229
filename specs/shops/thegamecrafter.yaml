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
