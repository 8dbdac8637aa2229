# These figures are from the shop's published checklist for print files. It also sells packs of 33.
# Shops change their requirements: compare these with the shop's current guide. generic.yaml explains the keys.

extends: generic
name: MeinSpiel
makes: [cards]
card: {width: 59 mm, height: 91 mm, corner: 5 mm}
standard: x-4
ink_limit: 300
bleed: 3 mm
safe: 4 mm
outlines: yes
split: yes
pack: 55
upload: {faces: fronts, backs: backs, most_cards: 55}
