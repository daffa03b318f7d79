# A deck list: would wall do better with Salvage Claw in place of Iron Mole? Matchups without wall are
# played once.
#
#   simcli compare apocalith --change scenarios/experiments/apocalith-deck.yaml
decks:
  wall: {Iron Mole: 0, Salvage Claw: 2}
