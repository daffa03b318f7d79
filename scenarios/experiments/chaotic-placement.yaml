# The beginner rules lay the six creatures on the board without saying who chooses their spaces. By default
# each player does. Do the decks stay balanced if creatures go down in the order of the deck list instead?
#
#   simcli compare chaotic --change scenarios/experiments/chaotic-placement.yaml
rules: {placement: listed}
