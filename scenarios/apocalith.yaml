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
  # Wider than the usual 47-53%: the first player's units strike first, and in the swarm mirror, where
  # nearly all are cheap attackers, that decides most games. The other three mirrors are close to even.
  first_player: [0.47, 0.59]
  unfinished: 0.01
