format: 1
game: apocalith
cards: [pool.csv]
decks: [decks]
rules: {deck_size: 6, max_copies: 3, max_turns: 12, extractor_levels: from_lowest}
player: {foxes: "practised:100"}
games: 4
