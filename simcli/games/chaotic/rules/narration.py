"""A game in words: its actions and its log."""

from collections.abc import Iterable

from simcli.games.chaotic.declarations.cards import DISCIPLINES, ELEMENTS
from simcli.games.chaotic.model.moves import END_TURN, destination_of, mover_of
from simcli.games.chaotic.model.position import Position
from simcli.games.chaotic.model.terms import NONE, PICKING, PLACING, STRIKING
from simcli.kernel.state import NOBODY, Log


def describe(state: Position, action: int) -> str:
    rules = state.rules
    if state.phase == PLACING and rules.placement == "random":
        return f"field {rules.creatures[action].name}"
    if state.phase == PLACING:
        return f"place {rules.creatures[action].name} on space {state.next_home()}"
    if state.phase == STRIKING:
        return f"strike with {rules.names[action]} for {state.striker.damage[action]}"
    if state.phase == PICKING:
        return f"pick {_on_its_space(state, action)} for the showdown"
    if action == END_TURN:
        return "end the turn"
    mover, space = _on_its_space(state, mover_of(action)), destination_of(action)
    if state.occupants[space] == NONE:
        return f"move {mover} to space {space}"
    return f"attack {_on_its_space(state, state.occupants[space])} with {mover}"


def _on_its_space(state: Position, creature: int) -> str:
    return f"{state.rules.creatures[creature].name} (space {state.spaces[creature]})"


def _listed(state: Position, cards: Iterable[int]) -> str:
    return "; ".join(state.rules.names[card] for card in cards) or "nothing"


def log_set_up(state: Position, log: Log) -> None:
    for seat, side in enumerate(state.sides):
        for creature in side.army:
            log.add(0, seat, "place", f"places {creature.name} on space {state.spaces[creature.index]}")
        log.add(0, seat, "draw", f"draws {_listed(state, side.hand)}")
    log.add(0, state.first, "start", "goes first")


def log_location(state: Position, log: Log) -> None:
    location = state.rules.cards[state.location]
    text = f"reveals {location.name} (initiative: {location.text('initiative') or 'none'})"
    log.add(state.turn, state.active, "location", text)


def log_choice(state: Position, log: Log, event: str, action: int) -> None:
    verb, _, rest = describe(state, action).partition(" ")
    log.add(state.turn, state.seat, "attack" if verb == "attack" else event, f"{verb}s {rest}")


def log_initiative(state: Position, log: Log) -> None:
    named = state.rules.cards[state.location].text("initiative")
    own, other = state.striker.ranks[state.location], state.target.ranks[state.location]
    if own == other:
        reason = "a tie goes to the active player"
    elif named in DISCIPLINES or named in ("mugic", "energy", "most elements", "fewest elements"):
        reason = f"{named}, {abs(own)} against {abs(other)}"
    else:
        reason = f"it alone has {named}" if named in ELEMENTS else f"it alone is {named}"
    log.add(state.turn, state.striker.seat, "initiative", f"{state.striker.name} strikes first: {reason}")


def log_reshuffle(state: Position, log: Log) -> None:
    log.add(state.turn, state.seat, "reshuffle", "shuffles the discards into a new attack deck")


def log_draw(state: Position, log: Log, drawn: int) -> None:
    kept = state.sides[state.seat].hand[: None if drawn == NONE else -1]
    text = f"draws {_listed(state, [] if drawn == NONE else [drawn])}, holding {_listed(state, kept)}"
    log.add(state.turn, state.seat, "draw", text)


def log_strike(state: Position, log: Log, attack: int) -> None:
    striker, target, card = state.striker, state.target, state.rules.cards[attack]
    elements = state.rules.cards[striker.card].values("elements")
    sources = ["base", *(element for element in ELEMENTS if element in elements)]
    parts = " + ".join(f"{card.number(source)} {source}" for source in sources if card.number(source))
    damage = striker.damage[attack]
    dealt = f"{damage} ({parts})" if damage else "no damage"
    left = f"{target.name} has {max(0, state.target_energy - damage)} of {target.energy} energy left"
    log.add(state.turn, state.seat, "strike", f"{striker.name} plays {card.name} for {dealt}: {left}")


def log_combat_end(state: Position, log: Log, stalemate: bool) -> None:
    striker, target = state.striker, state.target
    if stalemate:
        text = f"{striker.name} and {target.name} both fall after {state.harmless_strikes} harmless strikes"
        log.add(state.turn, NOBODY, "stalemate", text)
    else:
        verb = "takes" if striker.seat == state.active else "holds"
        text = f"{striker.name} defeats {target.name} and {verb} space {state.spaces[striker.index]}"
        log.add(state.turn, striker.seat, "defeat", text)
