"""What a seat sees, as plain data."""

from simcli.games.chaotic.model.definitions import Creature
from simcli.games.chaotic.model.position import Position
from simcli.games.chaotic.model.terms import NONE, PHASE_NAMES, PICKING, PLACING, STRIKING
from simcli.kernel.cards import Card


def view(state: Position, seat: int) -> dict[str, object]:
    return {
        "turn": state.turn,
        "phase": PHASE_NAMES[state.phase],
        "my_turn": state.phase != PLACING and state.active == seat,
        "location": None if state.location == NONE else _card(state, state.location),
        "fought_this_turn": state.fought,
        "turns_without_combat": state.quiet_turns,
        "neighbours": [list(spaces) for spaces in state.rules.board.neighbours[0]],
        "me": _side(state, seat, seat) | {"hand": [_card(state, card) for card in state.sides[seat].hand]},
        "opponent": _side(state, 1 - seat, seat),
        "combat": _combat(state, seat),
    }


def _card(state: Position, card_id: int) -> dict[str, object]:
    return card_shown(state.rules.cards[card_id])


def card_shown(card: Card) -> dict[str, object]:
    fields = {name: list(value) if isinstance(value, tuple) else value for name, value in card.fields.items()}
    return {"name": card.name, **fields}


def _side(state: Position, seat: int, viewer: int) -> dict[str, object]:
    side = state.sides[seat]
    unseen = state.phase == PLACING and seat != viewer

    def shown(creature: Creature) -> dict[str, object]:
        space = state.spaces[creature.index]
        return _card(state, creature.card) | {
            "space": None if unseen or space == NONE else space,
            "moved": bool(state.moved >> creature.index & 1),
        }

    return {
        "creatures": [shown(creature) for creature in side.army],
        "hand_size": len(side.hand),
        "deck_size": len(side.deck),
        "discards": [state.rules.names[card] for card in side.discards],
        "locations_seen": [state.rules.names[card] for card in side.locations[: side.revealed]],
    }


def _combat(state: Position, seat: int) -> dict[str, object] | None:
    """In a showdown that waits for its second pick, only the first is there."""
    fighters: list[tuple[Creature, int]] = []
    if state.phase == STRIKING:
        fighters = [(state.striker, state.striker_energy), (state.target, state.target_energy)]
    elif state.phase == PICKING and state.seat != state.active:
        fighters = [(state.target, state.target.energy)]
    if not fighters:
        return None
    return {
        "harmless_strikes": state.harmless_strikes if state.phase == STRIKING else 0,
        **{
            "mine" if creature.seat == seat else "theirs": {
                "name": creature.name,
                "space": state.spaces[creature.index],
                "energy_left": energy,
            }
            for creature, energy in fighters
        },
    }
