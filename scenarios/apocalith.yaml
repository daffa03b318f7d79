# Apocalith's starter scenario. The cards and decks are invented for this project.
game: apocalith
cards: [../cards/apocalith/pool.yaml]
decks: [../cards/apocalith/decks]
rules: {start_reserve: 8}
player: heuristic
games: 10000
seed: 1
targets:
  deck_win_rate: [0.45, 0.55]
  matchup_win_rate: [0.35, 0.65]
  first_player: [0.47, 0.53]
  unfinished: 0.01
