"""What the control words of an ability mean: the pieces that the grammar finds, put together as steps."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from simcli.kernel.abilities import Ability, AbilityError, Phrase, Step

Steps: TypeAlias = tuple[Step, ...]


@dataclass(frozen=True)
class Chain:
    text: str
    steps: Steps


@dataclass(frozen=True)
class Clause:
    """What stands between two commas. A `condition` that is written after it covers it alone."""

    steps: Steps
    condition: Phrase | None = None


@dataclass(frozen=True)
class If:
    """It covers what follows, up to the next `if`, `otherwise` or full stop."""

    condition: Phrase


@dataclass(frozen=True)
class Later:
    """It covers the rest of its sentence."""

    moment: str


class Otherwise:
    """It belongs to the nearest `if` before it."""


class FullStop:
    pass


Piece: TypeAlias = Clause | If | Later | Otherwise | FullStop


def step(action: Phrase, until: str = "") -> Step:
    """The `steps` that a word takes are its branch."""
    slots: dict[str, Any] = dict(action.slots)
    branches = (slots.pop("steps"),) if "steps" in slots else ()
    return Step(Phrase(action.word, slots), until, branches)


def chain(text: str, *units: Steps) -> Chain:
    return Chain(text, sum(units, ()))


def either(text: str, *chains: Chain) -> Chain:
    branches, labels = tuple(one.steps for one in chains), tuple(one.text for one in chains)
    return Chain(text, (Step(Phrase("either"), branches=branches, labels=labels),))


def may(offered: Chain) -> Steps:
    return (Step(Phrase("may"), branches=(offered.steps,), labels=(offered.text,)),)


def delayed(steps: Steps, moment: str) -> Steps:
    return (Step(Phrase("delay", {"text": moment}), branches=(steps,)),)


def repeated(step: Step, times: int | Phrase) -> Step:
    return Step(Phrase("repeat", {"amount": times}), branches=((step,),))


def for_each(step: Step, count: Phrase) -> Step:
    """An amount is multiplied, and an action that has none is repeated."""
    action = step.action
    if "amount" not in action.slots:
        return repeated(step, count)
    amount = Phrase("*", {"left": action.amount(), "right": count})
    return replace(step, action=Phrase(action.word, action.slots | {"amount": amount}))


def several(pick: str, is_up_to: bool) -> Callable[[int], dict[str, Any]]:
    def meaning(count: int) -> dict[str, Any]:
        if count == 0:
            raise AbilityError("an action needs 1 target or more", "0")
        return {"pick": pick, "count": count, "is_up_to": is_up_to}

    return meaning


def prices(*found: int | Phrase) -> dict[str, Any]:
    steps = tuple(Step(price, is_cost=True) for price in found if isinstance(price, Phrase))
    return {"cost": sum(price for price in found if isinstance(price, int)), "steps": steps}


def ability(head: Phrase, guards: Sequence[dict[str, Any]], body: list[Piece]) -> Ability:
    names = [name for guard in guards for name in guard]
    for name, word in (("cost", "cost"), ("condition", "if"), ("limit", "")):
        if names.count(name) > 1:
            raise AbilityError(f"an ability has one {name} before its colon: join them into one", word)
    slots = {name: value for guard in guards for name, value in guard.items()}
    costs: Steps = slots.pop("steps", ())
    steps, rest = _sequence(body)
    if rest and "condition" in slots:
        steps, rest = _conditional(slots.pop("condition"), steps, rest)
        # What follows a full stop after "otherwise" happens either way.
        steps += steps_of(rest)
    elif rest:
        raise _stray_otherwise()
    return Ability("", head, steps=costs + steps, **slots)


def steps_of(body: list[Piece]) -> Steps:
    steps, rest = _sequence(body)
    if rest:
        raise _stray_otherwise()
    return steps


def _stray_otherwise() -> AbilityError:
    return AbilityError(
        "'otherwise' needs an 'if' before it, as in: if you do: draw 2, otherwise draw 1", "otherwise"
    )


def _sequence(pieces: list[Piece], ends: tuple[type, ...] = ()) -> tuple[Steps, list[Piece]]:
    """The steps before an `otherwise` that is not theirs or a piece that `ends` them, and the pieces left."""
    steps: Steps = ()
    while pieces and not isinstance(pieces[0], Otherwise) and not (steps and isinstance(pieces[0], ends)):
        piece, *pieces = pieces
        found: Steps = ()
        if isinstance(piece, If):
            found, pieces = _conditional(piece.condition, *_sequence(pieces, (If, FullStop)))
        elif isinstance(piece, Later):
            found, pieces = _sequence(pieces, (FullStop,))
            found = delayed(found, piece.moment)
        elif isinstance(piece, Clause) and piece.condition is not None:
            found, pieces = _conditional(piece.condition, piece.steps, pieces)
        elif isinstance(piece, Clause):
            found = piece.steps
        steps += found
    return steps, pieces


def _conditional(condition: Phrase, then: Steps, rest: list[Piece]) -> tuple[Steps, list[Piece]]:
    if not then:
        raise _stray_otherwise()
    branches = [then]
    ahead = rest[1:] if rest and isinstance(rest[0], FullStop) else rest
    if ahead and isinstance(ahead[0], Otherwise):
        otherwise, rest = _sequence(ahead[1:], (If, FullStop))
        branches.append(otherwise)
    return (Step(Phrase("if", {"left": condition}), branches=tuple(branches)),), rest
