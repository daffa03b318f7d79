cards:
  - {name: Plain, type: card}
  - {name: Gem, type: card, look: 70, worth: 12}
  - {name: Dud, type: card, look: 130, worth: 0}
  - {name: Knight, type: card, tags: [Knight]}
  - {name: Squire, type: card, look: 110, worth: 1, abilities: 'Follows "Knight"'}
  - {name: Breeze, type: card, wind: -5}
