# The rulebook says both that a unit is built with any charge from its minimum to its maximum, and that it is
# built with just the minimum. By default the player chooses. Do the decks stay balanced, and does the first
# player gain, if every unit starts with its minimum?
#
#   simcli compare apocalith --change scenarios/experiments/apocalith-building.yaml
rules: {build_amount: minimum}
