game: tricks
cards: [pool.yaml]
decks: [giants.txt, pack.txt, swarm.txt]
games: 2000
