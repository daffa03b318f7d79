format: 1
cards:
  - name: Ember Fox
    type: attacker
    max_charge: 3
    recharge: 2
    min_charge: 1
  - name: Gravel Ox
    type: attacker
    max_charge: 6
    recharge: 2
    min_charge: 3
    tags: [Beast, Slow]
    abilities:
      - Devour
      - 'on build: draw 1'
    text: 'It eats what it tramples. When built, draw a card.'
  - name: Tin Sentry
    type: defender
    max_charge: 5
    recharge: 1
    min_charge: 1
  - name: Short Circuit
    type: technology
    cost: 1
    abilities:
      - 'on play: drain 2 from opponent'
  - name: Hand Pump
    type: extractor
    power: 2
    max_charge: 4
    recharge: 1
