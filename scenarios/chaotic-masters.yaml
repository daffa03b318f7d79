# Chaotic's starter scenario for the full game. Its cards and decks were invented for this project.
game: chaotic
cards: [../cards/chaotic/masters/pool.yaml]
decks: [../cards/chaotic/masters/decks]
rules: {level: masters, tournament_limits: true}
player: heuristic
games: 10000
seed: 1
targets:
  deck_win_rate: [0.45, 0.55]
  matchup_win_rate: [0.35, 0.65]
  first_player: [0.47, 0.53]
  unfinished: 0.01
