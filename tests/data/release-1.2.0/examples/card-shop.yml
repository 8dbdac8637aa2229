extends: generic
name: Card shop
makes: [cards, reprint]
