format: 1
game: apocalith
cards: [pool.yaml]
decks: [decks]
rules: {deck_size: 6, max_copies: 3, max_turns: 40}
player: {foxes: aggressive}
games: 20
seed: 7
first: fair
targets: {deck_win_rate: [0.4, 0.6], length: [2, 60], draws: 0.1, unfinished: 0.01}
tune:
  lock: [Hand Pump]
  ranges: {rules.valley: "30..50:10"}
