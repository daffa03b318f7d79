# The rulebook heals every tapped card at the end of the turn, and attacking taps, so a champion
# must be killed within one turn. What happens to the decks and the length if wounds stay?
#
#   simcli compare champions --change scenarios/experiments/champions-healing.yaml
rules: {healing: none}
