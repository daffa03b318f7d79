"""A game in words and in plain data: moves, the replay's lines, and what a seat can see."""

from __future__ import annotations

from simcli.games.champions import actions
from simcli.games.champions.actions import ACTIVATES, PASS, POSITION, UID_SHIFT
from simcli.games.champions.keywords import KEYWORDS
from simcli.games.champions.state import FOREVER, KEYWORD, NO_UNIT, Board, Boost, Side, Unit

PHASES = {
    actions.BAN: "ban",
    actions.PICK: "pick",
    actions.MULLIGAN: "mulligan",
    actions.TURN_START: "turn start",
    actions.PREPARATION: "preparation",
    actions.CHARGE: "charge",
    actions.UNVEILING: "charge plays",
    actions.MAGIC_PHASE: "magic",
    actions.ATTACK: "attack",
    actions.AFTER_ATTACKS: "after attacks",
    actions.DEFENCE: "defence",
    actions.AFTER_BLOCKS: "after blocks",
    actions.DAMAGE: "damage",
    actions.FINISHING: "finishing",
    actions.PURSUIT: "pursuit",
    actions.PURSUER: "pursuit",
    actions.RETURN: "return",
    actions.DISCARD: "discard",
    actions.HEALING: "turn end",
    actions.TURN_END: "turn end",
}
_BY_NAME = {
    actions.BAN: "ban",
    actions.PICK: "pick",
    actions.MULLIGAN: "shuffle back",
    actions.DISCARD: "discard",
}
_PASSES = {
    actions.MULLIGAN: "keep the rest",
    actions.PREPARATION: "end the preparation",
    actions.CHARGE: "end the charge",
    actions.PURSUIT: "do not pursue",
}
_STATS = ("strength", "health", "command points", "magic cost", "item cost")


def label(unit: Unit) -> str:
    """The number tells equal cards apart, on either side."""
    return f"{unit.card.name} #{unit.uid - 1}"


def _keywords(bits: int) -> list[str]:
    return [keyword.word.pattern for keyword in KEYWORDS.values() if keyword.grantable and bits & keyword.bit]


def boost(given: Boost) -> str:
    what = _keywords(given.amount)[0] if given.stat == KEYWORD else f"{given.amount:+} {_STATS[given.stat]}"
    return what if given.last_turn == FOREVER else f"{what} until the end of turn {given.last_turn}"


def describe(state: Board, action: int) -> str:
    phase = state.phase
    if state.pending is not None:
        script = state.pending.script
        option = script.choosers[len(state.pending.choices)].name_option(state, action)
        return f"choose {option} for {script.card.name}"
    if phase in (actions.ATTACK, actions.DEFENCE):
        return _describe_order(state, action)
    if action == PASS:
        return _PASSES.get(phase, "pass")
    if phase in _BY_NAME:
        return f"{_BY_NAME[phase]} {state.cards[action - 1].name}"
    if phase == actions.PURSUIT:
        return f"pursue {label(state.unit(action))}"
    if phase == actions.PURSUER:
        return f"send {label(state.unit(action))} after {label(state.unit(state.quarry))}"
    unit = state.unit(action >> UID_SHIFT)
    if action & ACTIVATES:
        position = action & POSITION
        power = unit.powers[position]
        twins = [other for other in unit.powers[:position] if other.text == power.text]
        return f"use {label(unit)}: {power.text}" + (f" (copy {len(twins) + 1})" if twins else "")
    card = state.cards[state.sides[state.actor].hand[action & POSITION]]
    if card.kind == actions.SERVANT:
        return f"recruit {card.name} under {label(unit)}"
    if card.kind == actions.ITEM:
        return f"equip {card.name} on {label(unit)}"
    return f"cast {card.name} with {label(unit)}"


def _describe_order(state: Board, action: int) -> str:
    subject = label(state.unit(state.agenda[-1]))
    if state.phase == actions.ATTACK:
        return (
            f"hold {subject} back" if action == PASS else f"attack {label(state.unit(action))} with {subject}"
        )
    return (
        f"add no blocker to {subject}"
        if action == PASS
        else f"block {subject} with {label(state.unit(action))}"
    )


def tell_play(state: Board, action: int) -> None:
    """Call before the move is made."""
    seen = " (hidden)" if state.is_hidden and state.spy != 1 - state.actor else ""
    state.note(state.seat, PHASES[state.phase], describe(state, action) + seen)


def _with_numbers(unit: Unit) -> str:
    left = unit.health - unit.damage
    return f"{label(unit)} ({unit.strength}/{left}{f' of {unit.health}' if unit.damage else ''})"


def tell_meeting(state: Board, unit: Unit, verb: str, other: Unit) -> None:
    in_vain = ", which has itself turned to block" if verb == "block" and other.target == NO_UNIT else ""
    state.note(unit.uid & 1, verb, f"{_with_numbers(unit)} {verb}s {_with_numbers(other)}{in_vain}")


def tell_blow(state: Board, striker: Unit, strength: int, victim: Unit, resistance: int, amount: int) -> None:
    why = f"{strength} against {resistance}" + (
        ", Indestructible" if strength > resistance and not amount else ""
    )
    state.note(striker.uid & 1, "damage", f"{label(striker)} deals {amount} to {label(victim)} ({why})")


def side_in_words(state: Board, side: Side) -> str:
    """Each champion as (strength/health), with its servants after it."""
    groups = []
    for champion in side.champions:
        servants = [unit for unit in side.field if unit.commander == champion.uid and not unit.is_champion]
        leads = " leads " + ", ".join(map(_with_numbers, servants)) if servants else ""
        groups.append(f"{_with_numbers(champion)} with {champion.ap} AP{leads}")
    counters = [f"{count} {name}" for name, count in side.counters.items()]
    return "; ".join([*groups, *counters, f"{len(side.hand)} in the Legion"])


def view(state: Board, seat: int) -> dict[str, object]:
    """In the hidden rounds the opponent is shown as the turn began, unless `seat` has Foresight."""
    is_acting = seat == state.actor
    if state.is_hidden and not is_acting:
        state = _as_seen_while_waiting(state, seat)
    own, other = state.sides[seat], state.sides[1 - seat]
    is_secret = state.is_hidden and not is_acting and state.spy != seat
    orders = state.orders if is_acting else state.sealed
    pending = None if is_secret else state.pending
    spied = {"charge_plays": _charges(state, other)} if state.spy == seat else {}
    return {
        "turn": state.turn,
        "phase": "hidden rounds" if is_secret else PHASES[state.phase],
        "priority": state.priority == seat,
        "banned": _names(state, state.banned),
        "you": _side_view(state, own)
        | {"hand": _names(state, own.hand), "charge_plays": _charges(state, own)},
        "opponent": _side_view(state, other) | spied,
        "orders": [[orders[index] - 1, orders[index + 1] - 1] for index in range(0, len(orders), 2)],
        "deciding_on": state.agenda[-1] - 1 if state.agenda and is_acting else None,
        "choosing_for": None if pending is None else pending.script.card.name,
    }


def _as_seen_while_waiting(state: Board, seat: int) -> Board:
    """A copy with the waiting seat's true side, and the actor's as the turn began."""
    seen = state.clone()
    assert isinstance(seen, Board)
    if seen.concealed is not None:
        seen.sides[seat] = seen.concealed
    if seen.dawn is not None and seen.spy != seat:
        seen.sides[1 - seat] = seen.dawn
    return seen


def _names(state: Board, cards: list[int]) -> list[str]:
    return [state.cards[card].name for card in cards]


def _charges(state: Board, side: Side) -> list[dict[str, object]]:
    return [
        {
            "card": use.script.card.name,
            "ability": use.script.text,
            "targets": [
                effect.name_option(state, choice)
                for effect, choice in zip(use.script.choosers, use.choices, strict=False)
                if choice != NO_UNIT
            ],
        }
        for use in side.charges
    ]


def _side_view(state: Board, side: Side) -> dict[str, object]:
    lasting = [
        {
            "name": attachment.card.name,
            "on": attachment.bearer - 1 if attachment.bearer else None,
            "last_turn": None if attachment.last_turn == FOREVER else attachment.last_turn,
        }
        for attachment in side.attached
    ]
    return {
        "roster": _names(state, side.roster),
        "units": [_unit_view(unit) for unit in side.field],
        "items_and_magic": lasting,
        "counters": dict(side.counters),
        "losses": side.losses,
        "hand_size": len(side.hand),
        "stack_size": len(side.stack),
        "abyss": _names(state, side.abyss),
    }


def _unit_view(unit: Unit) -> dict[str, object]:
    """`number` is the one that moves and replays show after #."""
    common: dict[str, object] = {
        "number": unit.uid - 1,
        "name": unit.card.name,
        "type": "champion" if unit.is_champion else "servant",
        "strength": unit.strength,
        "health": unit.health,
        "damage": unit.damage,
        "tapped": unit.tapped,
        "keywords": _keywords(unit.keywords),
        "attacks": unit.target - 1 if unit.target else None,
        "blocks": unit.blocks - 1 if unit.blocks else None,
    }
    if unit.is_champion:
        return common | {
            "action_points": unit.ap,
            "command_points": unit.command,
            "command_used": unit.command_used,
        }
    return common | {"commander": unit.commander - 1}
