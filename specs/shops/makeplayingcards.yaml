# The shop's poker card: a picture of 822 × 1122 pixels at 300 dpi, with 36 pixels of bleed and as many kept free.
# These figures are second-hand: several public projects that order there quote them from the shop's pages, and agree.
# They also list decks of up to 18, 36, 55, 72 and more cards, which need not be full, so no blank cards are added.
# Shops change their requirements: compare these with the shop's current guide. generic.yaml explains the keys.

extends: generic
name: MakePlayingCards
makes: [cards]
card: {width: 2.5 in, height: 3.5 in}
bleed: 0.12 in
safe: 0.12 in
pictures: {dpi: 300}
upload: {faces: fronts, backs: backs}
