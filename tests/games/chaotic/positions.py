"""Small cards and positions for Chaotic's tests. North is seat 0, on spaces 0 to 5."""

from simcli.games.chaotic.spec import SPEC
from tests.support import make_card, make_match, start


def creature(name, energy=10, **fields):
    return make_card(SPEC, name, "creature", energy=energy, **fields)


def attack(name, base=0, **fields):
    return make_card(SPEC, name, "attack", base=base, **fields)


def location(initiative, name=None):
    return make_card(SPEC, name or f"Place of {initiative}", "location", initiative=initiative)


JAB = attack("Jab", 5)
BLOW = attack("Blow", 10)
FEINT = attack("Feint")
PLAIN = location("active player", "Plain")


def army(prefix, size=6, **fields):
    return [creature(f"{prefix}{number}", **fields) for number in range(1, size + 1)]


def match_of(north, south, **rules):
    """A side with no attacks gets six Blows, and one with no locations the Plain."""

    def filled(cards):
        types = {card.type for card in cards}
        return [*cards, *([] if "attack" in types else [BLOW] * 6), *([] if "location" in types else [PLAIN])]

    size = sum(card.type == "creature" for card in north)
    return make_match(
        SPEC, filled(north), filled(south), **{"creatures": size, "placement": "listed", **rules}
    )


def position(north, south, spaces=None, first=0, game=1, recorder=None, log=None, **rules):
    """A game at its first move. With `spaces` (by name), the creatures that it leaves out are defeated."""
    state = start(match_of(north, south, **rules), first, game, recorder=recorder, log=log)
    if spaces:
        for piece in state.rules.creatures:
            state.lift(piece)
        for piece in state.rules.creatures:
            if piece.name in spaces:
                state.put(piece, spaces[piece.name])
            else:
                state.dismiss(piece)
    return state


def options(state):
    return [state.describe(action) for action in state.legal_actions()]


def do(state, *beginnings):
    """Takes, in turn, the one legal action whose words begin with each text."""
    for beginning in beginnings:
        (action,) = [
            action for action in state.legal_actions() if state.describe(action).startswith(beginning)
        ]
        state.apply(action)
        assert state.broken_invariants() == []


def hold(state, seat, *names):
    """Puts these attacks in the seat's hand, in place of as many others."""
    side = state.sides[seat]
    side.deck += side.hand
    side.hand = [state.rules.names.index(name) for name in names]
    for card in side.hand:
        side.deck.remove(card)


def board(state):
    return {piece.name: state.spaces[piece.index] for side in state.sides for piece in side.army}
