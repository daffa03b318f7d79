# Proposed by simcli report.
# Ember Fox: max charge 3 → 4
# Gravel Ox: on build: may discard 1, if you do: draw 2 → 3
format: 1
cards:
  Ember Fox: {max_charge: 4}
  Gravel Ox:
    abilities: ['on build: may discard 1, if you do: draw 3']
