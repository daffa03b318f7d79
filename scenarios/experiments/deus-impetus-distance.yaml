# The rules do not say where the champions start, and we start them distant. How much do the decks that
# fight up close gain if they start adjacent?
#
#   simcli compare deus-impetus --change scenarios/experiments/deus-impetus-distance.yaml
rules: {start_distance: adjacent}
