"""A game of Chaotic in words: its actions, its log, and what a seat sees."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from simcli.games.chaotic.actions import (
    END_TURN,
    NONE,
    PHASE_NAMES,
    PICKING,
    PLACING,
    SPACE_BITS,
    SPACE_MASK,
    STRIKING,
)
from simcli.games.chaotic.cards import DISCIPLINES, ELEMENTS
from simcli.kernel.state import NOBODY, Log

if TYPE_CHECKING:
    from simcli.games.chaotic.definitions import Creature
    from simcli.games.chaotic.state import ChaoticState


def describe(state: ChaoticState, action: int) -> str:
    rules = state.rules
    if state.phase == PLACING:
        space = rules.board.homes_by_exposure[state.seat][state.placed]
        return f"place {rules.creatures[action].name} on space {space}"
    if state.phase == STRIKING:
        return f"strike with {rules.names[action]} for {state.striker.damage[action]}"
    if state.phase == PICKING:
        return f"pick {_on_its_space(state, action)} for the showdown"
    if action == END_TURN:
        return "end the turn"
    mover, space = _on_its_space(state, action >> SPACE_BITS), action & SPACE_MASK
    if state.occupants[space] == NONE:
        return f"move {mover} to space {space}"
    return f"attack {_on_its_space(state, state.occupants[space])} with {mover}"


def _on_its_space(state: ChaoticState, creature: int) -> str:
    return f"{state.rules.creatures[creature].name} (space {state.spaces[creature]})"


def _listed(state: ChaoticState, cards: Iterable[int]) -> str:
    return "; ".join(state.rules.names[card] for card in cards) or "nothing"


def log_set_up(state: ChaoticState, log: Log) -> None:
    for seat, side in enumerate(state.sides):
        for creature in side.army:
            log.add(0, seat, "place", f"places {creature.name} on space {state.spaces[creature.index]}")
        log.add(0, seat, "draw", f"draws {_listed(state, side.hand)}")
    log.add(0, state.first, "start", "goes first")


def log_location(state: ChaoticState, log: Log) -> None:
    location = state.rules.cards[state.location]
    text = f"reveals {location.name} (initiative: {location.text('initiative') or 'none'})"
    log.add(state.turn, state.active, "location", text)


def log_choice(state: ChaoticState, log: Log, event: str, action: int) -> None:
    verb, _, rest = describe(state, action).partition(" ")
    log.add(state.turn, state.seat, "attack" if verb == "attack" else event, f"{verb}s {rest}")


def log_initiative(state: ChaoticState, log: Log) -> None:
    named = state.rules.cards[state.location].text("initiative")
    own, other = state.striker.ranks[state.location], state.target.ranks[state.location]
    if own == other:
        reason = "a tie goes to the active player"
    elif named in (*DISCIPLINES, "mugic", "energy", "most elements", "fewest elements"):
        reason = f"{named}, {abs(own)} against {abs(other)}"
    else:
        reason = f"it alone has {named}" if named in ELEMENTS else f"it alone is {named}"
    log.add(state.turn, state.striker.seat, "initiative", f"{state.striker.name} strikes first: {reason}")


def log_reshuffle(state: ChaoticState, log: Log) -> None:
    log.add(state.turn, state.seat, "reshuffle", "shuffles the discards into a new attack deck")


def log_draw(state: ChaoticState, log: Log, drawn: int) -> None:
    kept = state.sides[state.seat].hand[: None if drawn == NONE else -1]
    text = f"draws {_listed(state, [] if drawn == NONE else [drawn])}, holding {_listed(state, kept)}"
    log.add(state.turn, state.seat, "draw", text)


def log_strike(state: ChaoticState, log: Log, attack: int) -> None:
    striker, target, card = state.striker, state.target, state.rules.cards[attack]
    elements = state.rules.cards[striker.card].values("elements")
    sources = ["base", *(element for element in ELEMENTS if element in elements)]
    parts = " + ".join(f"{card.number(source)} {source}" for source in sources if card.number(source))
    damage = striker.damage[attack]
    dealt = f"{damage} ({parts})" if damage else "no damage"
    left = f"{target.name} has {max(0, state.target_energy - damage)} of {target.energy} energy left"
    log.add(state.turn, state.seat, "strike", f"{striker.name} plays {card.name} for {dealt}: {left}")


def log_combat_end(state: ChaoticState, log: Log, stalemate: bool) -> None:
    striker, target = state.striker, state.target
    if stalemate:
        text = f"{striker.name} and {target.name} both fall after {state.harmless_strikes} harmless strikes"
        log.add(state.turn, NOBODY, "stalemate", text)
    else:
        verb = "takes" if striker.seat == state.active else "holds"
        text = f"{striker.name} defeats {target.name} and {verb} space {state.spaces[striker.index]}"
        log.add(state.turn, striker.seat, "defeat", text)


def view(state: ChaoticState, seat: int) -> dict[str, object]:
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


def _card(state: ChaoticState, card_id: int) -> dict[str, object]:
    card = state.rules.cards[card_id]
    fields = {name: list(value) if isinstance(value, tuple) else value for name, value in card.fields.items()}
    return {"name": card.name, **fields}


def _side(state: ChaoticState, seat: int, viewer: int) -> dict[str, object]:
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


def _combat(state: ChaoticState, seat: int) -> dict[str, object] | None:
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
