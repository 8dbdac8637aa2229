# yaml-language-server: $schema=../schema/spec.json
#
# XL-Masters for a kitchen table: the same game, on a few sheets from a home printer.
# Start a file with `extends: masters-small` to change it, for instance with `languages: [en]`.

extends: masters
title: XS-Masters
table: {width: 450 mm, height: 210 mm}
pawns: {diameter: 25 mm}
pegs: {diameter: 11 mm}
