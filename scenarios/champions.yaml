# The Champions starter scenario. Its cards and decks were invented for this project.
game: champions
cards: [../cards/champions/pool.yaml]
decks: [../cards/champions/decks]
player: heuristic
games: 10000
seed: 1
targets:
  deck_win_rate: [0.45, 0.55]
  matchup_win_rate: [0.35, 0.65]
  first_player: [0.47, 0.53]
  unfinished: 0.01
