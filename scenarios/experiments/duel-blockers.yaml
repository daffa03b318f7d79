# Which decks gain if the defender assigns blockers, and minions heal as each turn ends?
#
#   simcli compare duel --change scenarios/experiments/duel-blockers.yaml
format: 1
rules:
  combat: blocked
  damage_persists: false
