"""What must be true of every position."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from simcli.games.champions.model.moves import NO_UNIT, seat_of
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.terms import CAST, TURN_START
from simcli.games.champions.rules import passives
from simcli.games.champions.rules.narration import label
from simcli.kernel.outcomes import RUNNING

_DERIVED = ("strength", "health", "keywords", "command", "magic_tax", "item_tax", "powers")


def broken(state: Position) -> list[str]:
    sides = list(state.sides)
    if state.concealed is not None:
        sides[state.concealed.seat] = state.concealed
    waiting = [*state.queue, *state.unveiled, *sides[0].charges, *sides[1].charges]
    if state.current is not None:
        waiting.append(state.current)
    faults: list[str] = []
    for side in sides:
        casts = [one.script.card for one in waiting if one.script.trigger == CAST and one.seat == side.seat]
        faults.extend(f"seat {side.seat}: {fault}" for fault in _cards(state, side, casts))
        if state.winner == RUNNING and state.phase >= TURN_START:
            faults.extend(f"seat {side.seat}: {fault}" for fault in _units(state, side))
    if state.winner == RUNNING and state.phase >= TURN_START:
        faults.extend(_outdated(state))
    return faults


def _outdated(state: Position) -> Iterator[str]:
    """Numbers are worked out again only when they can have changed, which must miss nothing."""
    twin = state.clone()
    assert isinstance(twin, Position)
    for side in twin.sides:
        if side.is_stale or twin.sides[1 - side.seat].stirs_other or passives.has_shifted(twin, side):
            continue
        passives.refresh(twin, side)
        for unit, fresh in zip(state.sides[side.seat].field, side.field, strict=True):
            for name in _DERIVED:
                if getattr(unit, name) != getattr(fresh, name):
                    yield f"{label(unit)} has {name} {getattr(unit, name)}, not {getattr(fresh, name)}"


def _cards(state: Position, side: Side, casts: list[int]) -> Iterator[str]:
    roster = state.rules.rosters[side.seat]
    expected = Counter([*roster, *state.rules.decks[side.seat], *side.taken])
    found = Counter([*side.roster, *side.stack, *side.hand, *side.abyss, *side.banished, *side.seen, *casts])
    found.update(state.sides[1 - side.seat].taken)
    found.update(card for card in state.banned if card in roster)
    found.update(unit.card.id for unit in side.field if not unit.is_token)
    found.update(attachment.card.id for attachment in side.attached)
    for card in sorted(expected | found):
        if found[card] != expected[card]:
            yield f"{found[card]} copies of {state.cards[card].name}, and the deck has {expected[card]}"
    if any(count < 0 for count in side.savings.values()):
        yield f"counters below zero: {side.savings}"


def _units(state: Position, side: Side) -> Iterator[str]:
    if not side.champions and not state.is_hidden:
        yield "no champion, and the game goes on"
    if side.field != [unit for unit in side.roll if unit.alive]:
        yield "the units in play are not the living ones"
    for unit in side.field:
        if not 0 <= unit.damage < unit.health:
            yield f"{label(unit)} is in play with {unit.damage} damage and {unit.health} health"
        if not side.unit(unit.commander).alive:
            yield f"{label(unit)} has no commander"
        slots = [worn.card.slot for worn in side.attached if worn.bearer == unit.uid]
        if any(slot & other for index, slot in enumerate(slots) for other in slots[:index]):
            yield f"{label(unit)} carries two items in one slot"
    for champion in side.champions:
        used = sum(unit.upkeep for unit in side.field if unit.commander == champion.uid)
        if used != champion.command_used or used > champion.command:
            yield f"{label(champion)} commands {used} of {champion.command}, not {champion.command_used}"
        if not 0 <= champion.ap <= champion.most_points():
            yield f"{label(champion)} has {champion.ap} action points"
    for attachment in side.attached:
        is_own = attachment.bearer != NO_UNIT and seat_of(attachment.bearer) == side.seat
        if is_own and not side.unit(attachment.bearer).alive:
            yield f"{attachment.card.name} lies on a dead card"
