# These figures are from the shop's published guide to card files.
# Shops change their requirements: compare these with the shop's current guide. generic.yaml explains the keys.

extends: generic
name: DriveThruCards
makes: [cards]
card: {width: 2.5 in, height: 3.5 in}
standard: x-1a
ink_limit: 240
bleed: 0.125 in
safe: 0.125 in
upload: {faces: deck, backs: deck}
