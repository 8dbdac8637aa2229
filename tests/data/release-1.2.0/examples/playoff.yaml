extends: shades
fit: [playoff, penalty_limits]
playoff: kept
players: {max: 8}
print: {shop: card-shop.yml}
