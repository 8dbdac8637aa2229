# Any commercial printer: the figures are the trade's usual ones.
# To describe your own shop, copy this file or start one with `extends: generic`,
# and pass its path to --shop or print.shop.

name: any print shop
# note: Deliver flat.  # a sentence for the job ticket
standard: x-4          # PDF/X-4; or x-1a for PDF/X-1a:2003
ink_limit: 300         # the most ink on one spot, in percent; dark artwork is lightened to fit, but never a card's circle
bleed: 3 mm
board_bleed: 5 mm      # for the board, the hood and the box; 18 mm to wrap a board
safe: 3 mm             # kept free inside the cut
marks: no              # crop marks, outside the bleed
least_text: 6 pt
least_line: 0.5 pt     # thinner lines are thickened
outlines: no           # yes: type as shapes, with no fonts in the file

# makes: [cards]       # the pieces that this shop makes, if not all; the others come out as for generic.
#                        Whoever makes cards makes rule-cards too
# card: {width: 59 mm, height: 91 mm, corner: 5 mm}    # if the shop makes one size only
order: back-first      # the side that shows when a card lies face down comes first; or face-first
split: no              # yes: one file for each side of the cards
pack: 1                # rule cards, and then blank ones, fill each deck up to a multiple of this

# pictures: {dpi: 300} # RGB PNGs with bleed, in place of a PDF
# sheet: {width: 320 mm, height: 450 mm, margin: 10 mm}    # cards are imposed on it; the margin stays blank

# Either key below makes this a shop with a web form, which gets the cards and the box in the folder upload/.
# upload: {faces: fronts, backs: backs}    # names without a suffix: fronts.pdf, or with `pictures` fronts/01.png.
#                        NN stands for a card's number, as in "NN[face]". With one name for both, the sides alternate.
#                        With most_cards: 55, a larger deck is divided into parts of that size
# boxes:               # the shop's tuck box templates, from the top left, as plain numbers: pixels with `pictures`, else mm
#   - cards: 54        # how many cards the box holds
#     size: [2325, 1950]
#     x: [36, 279, 1038, 1281, 2039]    # the edges of the four walls, without the glue flap
#     y: [429, 1488]   # their top and bottom
#     lid: left        # which of the two wide walls carries the lid: left or right
#     hinge: 120       # if a crease crosses that wall, how far below its top
