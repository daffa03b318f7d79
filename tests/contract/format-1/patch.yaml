format: 1
rules: {start_reserve: 9}
cards:
  Ember Fox: {max_charge: 4}
decks:
  foxes: {Short Circuit: 1, Gravel Ox: 2}
