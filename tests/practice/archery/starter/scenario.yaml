game: archery
cards: [pool.yaml]
decks: [misread.txt, retinue.txt, windy.txt]
games: 400
