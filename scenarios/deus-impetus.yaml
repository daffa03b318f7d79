# Deus Impetus's starter scenario. Its cards and decks were invented for this project.
game: deus-impetus
cards: [../cards/deus-impetus/pool.yaml]
decks: [../cards/deus-impetus/decks]
player: heuristic
games: 10000
seed: 1
targets:
  deck_win_rate: [0.45, 0.55]
  matchup_win_rate: [0.35, 0.65]
  # The rules favour the first assault, and let specialisations buy it, so this target is wide.
  first_player: [0.47, 0.65]
  unfinished: 0.01
