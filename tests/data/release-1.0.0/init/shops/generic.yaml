# Any commercial printer. To describe your own shop, copy this file or start one with `extends: generic`,
# and pass its path to --shop or print.shop.

name: any print shop
standard: x-4          # PDF/X-4; or x-1a for PDF/X-1a:2003
ink_limit: 300         # the most ink on one spot, in percent; dark artwork is lightened to suit, a card never
bleed: 3 mm
board_bleed: 5 mm      # for the board, the screen and the box; 18 mm to wrap a board
safe: 3 mm             # kept free inside the cut
marks: no              # crop marks, outside the bleed
least_text: 6 pt
least_line: 0.5 pt     # thinner lines are thickened

# makes: [cards]       # the pieces that this shop makes, if not all; the others come out as for generic
# card: {width: 59 mm, height: 91 mm, corner: 5 mm}    # if the shop makes one size only
order: back-first      # the side that shows when a card lies face down comes first; or face-first
split: no              # yes: one file for each side of the cards
pack: 1                # blank cards fill the deck up to a multiple of this
