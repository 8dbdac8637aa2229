extends: masters
own_table: yes
languages: [nl, en]
pieces: [table-rules, score-sheet]
colours: [red, yellow, green, blue, white, purple]
rows: 12
pawns: {count: 52}
pegs: {count: 48}
texts:
  en:
    masters-setup-sides: Each pawn has one colour.
