# The table in plywood, for a laser: wood/ has the sheets to cut and the drawing to build from.
extends: masters
title: XL-Masters
wood:
  thickness: 6 mm              # as measured: plywood is often thinner than its name
  bed: {width: 600 mm, height: 400 mm}
  kerf: 0.15 mm                # the width of the cut; for a router, the diameter of the bit
