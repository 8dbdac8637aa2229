extends: whole-shades.yaml
languages: [eo]
players: {max: 2}
deck: {cards: 24, seed: 5}
print: {shop: shop.yaml}
