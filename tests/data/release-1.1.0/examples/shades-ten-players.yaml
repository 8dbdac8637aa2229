# For a party. Ten hands leave few cards to keep as penalties, so those go on the score sheet.
extends: shades
title:
  nl: 49 Shades Darker voor tien
  de: 49 Schattierungen dunkler – das Farbwahrnehmungsgesellschaftsspiel für die ganz große Runde
  en: 49 Shades Darker for Ten
languages: [de, nl, en]
players: {max: 10}
penalty_limits: {10: 2, 9: 2, 8: 3}
penalty_cards: noted
