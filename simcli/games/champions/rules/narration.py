"""A game in words and in plain data: moves, the replay's lines, and what a seat can see."""

from __future__ import annotations

from simcli.games.champions.model import keywords, terms
from simcli.games.champions.model.moves import (
    NO_UNIT,
    PASS,
    card_of,
    is_power,
    number_of,
    position_of,
    seat_of,
    unit_of,
)
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.units import Boost, Unit
from simcli.kernel.core.scripts import Frame

_BY_NAME = {terms.BAN: "ban", terms.PICK: "pick", terms.MULLIGAN: "shuffle back", terms.DISCARD: "discard"}
_PASSES = {
    terms.MULLIGAN: "keep the rest",
    terms.PREPARATION: "end the preparation",
    terms.CHARGE: "end the charge",
    terms.PURSUIT: "do not pursue",
}


def label(unit: Unit) -> str:
    """The number tells equal cards apart, on either side."""
    return f"{unit.card.name} #{number_of(unit.uid)}"


def boost(one: Boost) -> str:
    stat, amount = one.stat, one.amount
    if stat in keywords.NAMES:
        what = keywords.NAMES[stat] if amount > 0 else f"no {keywords.NAMES[stat]}"
    elif stat < len(terms.STATS):
        what = f"{amount:+} {terms.STATS[stat]}"
    elif stat >= terms.BASE_STRENGTH:
        what = f"a {terms.STATS[stat - terms.BASE_STRENGTH]} of {amount}"
    elif stat == terms.POINTS_SHIELDED:
        what = f"protection from {amount} damage each turn"
    else:
        what = f"protection from {amount} {'damage' if stat == terms.POINTS_PREVENTED else 'blow(s)'}"
    what += "" if one.scope is None else f" ({one.scope.text})"
    if one.last_turn >= terms.FOREVER:
        return what if one.last_turn == terms.FOREVER else f"{what} for its next attack"
    return f"{what} until the end of turn {one.last_turn}"


def source_of(state: Position, frame: Frame) -> str:
    return state.cards[frame.script.card].name


def tell(state: Position, frame: Frame, what: str) -> None:
    state.note(frame.seat, "effect", f"{source_of(state, frame)}: {what}")


def describe(state: Position, action: int) -> str:
    phase = state.phase
    if state.asking is not None and state.current is not None:
        option = state.asking.name_option(state, state.current, action)
        return f"choose {option} for {source_of(state, state.current)}"
    if phase in (terms.ATTACK, terms.DEFENCE):
        return _describe_order(state, action)
    if action == PASS:
        return _PASSES.get(phase, "pass")
    if phase in _BY_NAME:
        return f"{_BY_NAME[phase]} {state.cards[card_of(action)].name}"
    if phase == terms.PURSUIT:
        return f"pursue {label(state.unit(action))}"
    if phase == terms.PURSUER:
        return f"send {label(state.unit(action))} after {label(state.unit(state.quarry))}"
    unit = state.unit(unit_of(action))
    if is_power(action):
        position = position_of(action)
        power = unit.powers[position]
        twins = [other for other in unit.powers[:position] if other.text == power.text]
        return f"use {label(unit)}: {power.text}" + (f" (copy {len(twins) + 1})" if twins else "")
    card = state.cards[state.sides[state.actor].hand[position_of(action)]]
    if card.kind == terms.SERVANT:
        return f"recruit {card.name} under {label(unit)}"
    if card.kind == terms.ITEM:
        return f"equip {card.name} on {label(unit)}"
    return f"cast {card.name} with {label(unit)}"


def _describe_order(state: Position, action: int) -> str:
    subject = label(state.unit(state.agenda[-1]))
    other = label(state.unit(action))
    if state.phase == terms.ATTACK:
        return f"hold {subject} back" if action == PASS else f"attack {other} with {subject}"
    return f"add no blocker to {subject}" if action == PASS else f"block {subject} with {other}"


def tell_play(state: Position, action: int) -> None:
    """Call before the move is made."""
    seen = " (hidden)" if state.is_hidden and state.spy != 1 - state.actor else ""
    state.note(state.seat, terms.PHASES[state.phase], describe(state, action) + seen)


def _with_numbers(unit: Unit) -> str:
    return (
        f"{label(unit)} ({unit.strength}/{unit.health_left()}{f' of {unit.health}' if unit.damage else ''})"
    )


def tell_meeting(state: Position, unit: Unit, verb: str, other: Unit) -> None:
    in_vain = ", which has itself turned to block" if verb == "block" and other.target == NO_UNIT else ""
    state.note(unit.seat, verb, f"{_with_numbers(unit)} {verb}s {_with_numbers(other)}{in_vain}")


def tell_blow(state: Position, striker: Unit, victim: Unit, edge: int, amount: int) -> None:
    strength, resistance = striker.strength + max(0, edge), victim.strength + max(0, -edge)
    why = f"{strength} against {resistance}"
    if amount != max(0, strength - resistance):
        is_proof = victim.is_proof_against(striker)
        armour = victim.toward(terms.ARMOUR, terms.COMBAT, striker)
        why += (
            ", Indestructible" if is_proof else f", {armour} armour" if armour else ", changed by an ability"
        )
    state.note(striker.seat, "damage", f"{label(striker)} deals {amount} to {label(victim)} ({why})")


def side_in_words(side: Side) -> str:
    """Each champion as (strength/health), with its servants after it."""
    groups = []
    for champion in side.champions:
        servants = [unit for unit in side.field if unit.commander == champion.uid and not unit.is_champion]
        leads = " leads " + ", ".join(map(_with_numbers, servants)) if servants else ""
        groups.append(f"{_with_numbers(champion)} with {champion.ap} AP{leads}")
    counters = [f"{count} {name}" for name, count in side.savings.items()]
    return "; ".join([*groups, *counters, f"{len(side.hand)} in the Legion"])


def view(state: Position, seat: int) -> dict[str, object]:
    """In the hidden rounds the opponent is shown as the turn began, unless `seat` has Foresight."""
    is_acting = seat == state.actor
    if state.is_hidden and not is_acting:
        state = _as_seen_while_waiting(state, seat)
    own, other = state.sides[seat], state.sides[1 - seat]
    is_secret = state.is_hidden and not is_acting and state.spy != seat
    orders = [number_of(uid) for uid in (state.orders if is_acting else state.sealed)]
    pending = None if is_secret else state.current
    spied = {"charge_plays": _charges(state, other)} if state.spy == seat else {}
    shown = {"hand": _names(state, other.hand)} if other.is_exposed else {}
    return {
        "turn": state.turn,
        "phase": "hidden rounds" if is_secret else terms.PHASES[state.phase],
        "priority": state.priority == seat,
        "banned": _names(state, state.banned),
        "you": _side_view(state, own)
        | {"hand": _names(state, own.hand), "charge_plays": _charges(state, own)},
        "opponent": _side_view(state, other) | spied | shown,
        "orders": [orders[index : index + 2] for index in range(0, len(orders), 2)],
        "deciding_on": number_of(state.agenda[-1]) if state.agenda and is_acting else None,
        "choosing_for": None if pending is None else source_of(state, pending),
    }


def _as_seen_while_waiting(state: Position, seat: int) -> Position:
    """A copy with the waiting seat's true side, and the actor's as the turn began."""
    seen = state.clone()
    assert isinstance(seen, Position)
    if seen.concealed is not None:
        seen.sides[seat] = seen.concealed
    if seen.dawn is not None and seen.spy != seat:
        seen.sides[1 - seat] = seen.dawn
    return seen


def _number(uid: int) -> int | None:
    return None if uid == NO_UNIT else number_of(uid)


def _names(state: Position, cards: list[int]) -> list[str]:
    return [state.cards[card].name for card in cards]


def _charges(state: Position, side: Side) -> list[dict[str, object]]:
    return [
        {
            "card": source_of(state, frame),
            "ability": frame.script.text,
            "targets": [
                chooser.name_option(state, frame, choice)
                for chooser, choice in zip(frame.script.choosers, frame.choices, strict=False)
                if choice != NO_UNIT
            ],
        }
        for frame in side.charges
    ]


def _side_view(state: Position, side: Side) -> dict[str, object]:
    lasting = [
        {
            "name": attachment.card.name,
            "on": _number(attachment.bearer),
            "counters": state.sides[seat_of(attachment.source)].counters_on(attachment.source),
            "last_turn": None if attachment.last_turn == terms.FOREVER else attachment.last_turn,
        }
        for attachment in side.attached
    ]
    return {
        "roster": _names(state, side.roster),
        "units": [_unit_view(side, unit) for unit in side.field],
        "items_and_magic": lasting,
        "counters": dict(side.savings),
        "losses": side.losses,
        "hand_size": len(side.hand),
        "stack_size": len(side.stack),
        "abyss": _names(state, side.abyss),
        "banished": _names(state, side.banished),
        "delayed": [source_of(state, waiting.frame) for waiting in side.delayed],
    }


def _unit_view(side: Side, unit: Unit) -> dict[str, object]:
    common: dict[str, object] = {
        "number": _number(unit.uid),
        "name": unit.card.name,
        "type": "champion" if unit.is_champion else "servant",
        "strength": unit.strength,
        "health": unit.health,
        "damage": unit.damage,
        "tapped": unit.tapped,
        "keywords": [name for bit, name in keywords.NAMES.items() if unit.keywords & bit],
        "changes": [boost(one) for one in unit.boosts],
        "armour": unit.extra(terms.ARMOUR),
        "counters": side.counters_on(unit.uid),
        "attacks": _number(unit.target),
        "blocks": _number(unit.blocks),
    }
    if not unit.is_champion:
        return common | {"commander": _number(unit.commander)}
    return common | {
        "action_points": unit.ap,
        "command_points": unit.command,
        "command_used": unit.command_used,
    }
