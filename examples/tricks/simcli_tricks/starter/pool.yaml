# These cards are invented for this project.
cards:
  - {name: Mouse, type: animal, power: 1, prize: 0}
  - {name: Hare, type: animal, power: 2}
  - {name: Stoat, type: animal, power: 3, abilities: [Bounty 2]}
  - {name: Fox, type: animal, power: 4, abilities: [Bounty 1]}
  - {name: Wolf, type: animal, power: 5}
  - {name: Boar, type: animal, power: 6, prize: 2}
  - {name: Bear, type: animal, power: 8, prize: 0}
