# These figures are from the shop's published guide to card files.
# Shops change their requirements: compare these with the shop's current guide. generic.yaml explains the keys.

extends: generic
name: DriveThruCards
note: >
  This shop asks for the colour profile US Web Coated (SWOP) v2. With files for another profile, the tints stay true
  to their numbers and the colours look a little different. To prove the deck for this shop's press, get that
  profile as an .icc file, and name it as print.profile.
makes: [cards]
card: {width: 2.5 in, height: 3.5 in}
standard: x-1a
ink_limit: 240
bleed: 0.125 in
safe: 0.125 in
upload: {faces: deck, backs: deck}
