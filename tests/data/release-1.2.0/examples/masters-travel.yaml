# A table that a home printer gives on one sheet of A4 or Letter.
extends: masters
title: XS-Masters
table: {width: 260 mm, height: 150 mm}
pawns: {diameter: 15 mm}
pegs: {diameter: 6 mm}
