# A card: several decks hold Iron Mole. Who gains if it holds more charge and recharges faster?
#
#   simcli compare apocalith --change scenarios/experiments/apocalith-card.yaml
cards:
  Iron Mole: {max_charge: 7, recharge: 3}
