# Unbalanced on purpose, for docs/tutorial.md: three new cards have joined Apocalith, and one is too good.
# All of the cards and decks are invented for this project.
game: apocalith
cards: [../cards/apocalith/pool.yaml, tutorial/new-cards.csv]
decks:
  - tutorial/raiders.txt
  - ../cards/apocalith/decks/morph.txt
  - ../cards/apocalith/decks/swarm.txt
  - ../cards/apocalith/decks/wall.txt
games: 4000
targets:
  deck_win_rate: [0.45, 0.55]
  matchup_win_rate: [0.35, 0.65]
  first_player: null
