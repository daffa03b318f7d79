format: 1
cards:
  - name: Ember Fox
    type: attacker
    max_charge: 3
    recharge: 2
    abilities:
      - 'on attack once a turn: either gain 1 or draw 1'
  - name: Gravel Ox
    type: attacker
    max_charge: 6
    recharge: 2
    abilities:
      - 'on build: may discard 1, if you do: draw 2'
  - name: Tin Sentry
    type: defender
    max_charge: 5
    recharge: 1
    abilities:
      - 'on turn start: put 1 "fuse" counter on self'
  - name: Short Circuit
    type: technology
    cost: 1
    abilities:
      - 'on play (cost X): drain X from opponent at the start of your next turn'
  - name: Hand Pump
    type: extractor
    power: 2
    max_charge: 4
    recharge: 1
