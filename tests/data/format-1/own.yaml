extends: shades
players: {max: 2}
deck: {file: cards.csv, cards: 16, values: {min: 0, max: 75}}
penalty_limits: {2: 4}
texts: {en: {shades-winner: "*You win*, with { $hand } cards."}}
