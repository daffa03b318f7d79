# Duel's starter scenario. The cards and decks are invented for this project.
game: duel
cards: [../cards/duel/pool.yaml]
decks: [../cards/duel/decks]
# With these cards, going first is even under these two.
rules: {life: 20, second_player_cards: 2}
player: heuristic
games: 10000
seed: 1
targets:
  deck_win_rate: [0.45, 0.55]
  matchup_win_rate: [0.35, 0.65]
  first_player: [0.47, 0.53]
  unfinished: 0.01
