format: 1
game: duel
cards: [pool.csv]
decks: [{path: pool.csv, name: crew}]
rules: {life: 20, deck_size: 5, max_copies: 3, mana_source: cards, coloured_mana: true, combat: blocked}
