# The classic rules: the code may repeat colours, which makes 1296 codes.
extends: masters
title: XL-Masters Classic
code: {repeats: true}
scoring: {uncracked_bonus: 1}
