"""A game with text in words: its actions, and the parts of its log that no rule writes itself."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.declarations.measures import SOURCES
from simcli.games.chaotic.model import events, stats, terms
from simcli.games.chaotic.model.blows import UNSET
from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.moves import END_TURN, PASS, destination_of, mover_of, number_of, payer_of
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.model.targets import is_creature
from simcli.games.chaotic.rules.full.damage import energy_told
from simcli.games.chaotic.rules.full.names import of_piece
from simcli.kernel.core.scripts import NOTHING, Frame
from simcli.kernel.state import NOBODY

if TYPE_CHECKING:
    from mypy_extensions import i64


def describe(state: Course, action: int) -> str:
    phase, camp = state.phase, state.camps[state.seat]
    if phase == terms.CHOOSING:
        frame, asking = state.current, state.asking
        assert frame is not None and asking is not None
        return f"choose {asking.name_option(state, frame, action)} for {state.cards[frame.script.card].name}"
    if phase == terms.PLACING:
        name = state.pieces[action].card.name
        if state.lineup.placement == "random":
            return f"field {name}"
        return f"place {name} on space {state.board.homes_by_exposure[camp.seat][len(camp.army)]}"
    if phase == terms.EQUIPPING:
        bare = [piece for piece in camp.army if not piece.is_equipped()]
        return f"give {state.cards[action].name} to {of_piece(bare[0])}"
    if phase == terms.STRIKING:
        return f"strike with {state.cards[action].name}"
    if phase == terms.PICKING:
        return f"pick {of_piece(state.pieces[action])} for the showdown"
    if phase == terms.PLACING_MIRAGE:
        return f"put {state.mirage.name} on space {action}"
    if phase == terms.MOVING:
        return "end the turn" if action == END_TURN else _move(state, action)
    if action == PASS:
        return "pass"
    if phase == terms.INTERCEPTING:
        return f"intercept with {of_piece(state.piece(action))}"
    power, payer = state.book.playable[number_of(action)], of_piece(state.pieces[payer_of(action)])
    if power.trigger == events.CAST:
        return f"cast {state.cards[power.card].name} with {payer}"
    return f"use {payer}: {power.text}"


def _move(state: Course, action: int) -> str:
    mover, space = state.pieces[mover_of(action)], destination_of(action)
    enemy = state.creature_on(space, 1 - mover.seat)
    if enemy is None:
        return f"move {of_piece(mover)} to space {space}"
    return f"attack {of_piece(enemy)} with {of_piece(mover)}"


def log_action(state: Course, action: int) -> None:
    """Set-up and strikes are told elsewhere, and passing is not worth a line."""
    phase = state.phase
    if state.turn == 0 or phase == terms.STRIKING:
        return
    verb, _, rest = describe(state, action).partition(" ")
    if verb != "pass" and verb != "end":
        state.note(state.seat, "showdown" if verb == "pick" else verb, f"{verb}s {rest}")


def log_set_up(state: Course) -> None:
    for camp in state.camps:
        for piece in camp.army:
            gear = f", with {piece.gear.name} face {'up' if piece.gear_is_up else 'down'}"
            text = f"places {piece.card.name} on space {piece.space}{gear if piece.is_equipped() else ''}"
            state.note(camp.seat, "place", text)
        drawn = "; ".join([state.cards[card].name for card in camp.hand]) or "nothing"
        state.note(camp.seat, "draw", f"draws {drawn}")
    state.note(state.first, "start", "goes first")


def log_fighters(state: Course) -> None:
    for piece in (state.mover, state.defender):
        disciplines = [f"{stats.NAMES[stat]} {piece.value(stat)}" for stat in range(stats.ENERGY + 1)]
        state.note(
            piece.seat, "engage", f"{piece.card.name}: {', '.join(disciplines + traits(state, piece))}"
        )


def traits(state: Course, piece: Piece) -> list[str]:
    """Its keywords, elements and all else that it has now, but for its tribe and types."""
    book = state.book
    found: list[str] = []
    for stat in range(stats.ENERGY + 1, len(piece.stats)):
        amount, name = piece.stats[stat], book.stat_names[stat]
        if (stat < stats.STATES and piece.is_silent) or (
            stat >= stats.FIXED_STATS and not book.is_rider[stat]
        ):
            continue
        if amount > 0 or (amount and book.is_rider[stat] and not book.is_flag[stat]):
            is_plain = book.is_flag[stat] or (amount == 1 and stat >= stats.FLUIDMORPH)
            found.append(name if is_plain else f"{name.removesuffix(' X')} {amount}")
    return found + ["Infected"] * piece.is_infected


def log_put_on_burst(state: Course, frame: Frame) -> None:
    script = frame.script
    name = state.cards[script.card].name
    if script.trigger != events.CAST and script.trigger != events.ACTIVATE:
        about = f" (for {state.piece(frame.subject).card.name})" if _is_about_another(frame) else ""
        state.note(frame.seat, "trigger", f"{name}{about}: {script.text}")
    elif script.trigger == events.CAST:
        state.note(frame.seat, "burst", f"{name}: {script.text}")


def _is_about_another(frame: Frame) -> bool:
    return is_creature(frame.subject) and frame.subject != frame.source and frame.agent != NOTHING


def log_landing(state: Course, enemy: Piece, amount: i64) -> None:
    attack = state.attack
    card, seat = attack.card, attack.dealer & 1
    for tests, verb in ((attack.tests_passed, "passes"), (attack.tests_failed, "fails")):
        for test in tests:
            state.note(seat, "test", f"{verb} {state.book.test_labels[test].removeprefix(f'{card.name}: ')}")
    parts = [f"{card.base} base"] if card.base else []
    for element, name in enumerate(stats.ELEMENT_NAMES):
        if attack.nature & events.WITH_ELEMENT << element and card.elemental[element]:
            parts.append(f"{card.elemental[element]} {name.lower()}")
    additions = state.additions
    parts += [f"{additions[at + 1]} {SOURCES[additions[at]]}" for at in range(0, len(additions), 2)]
    how = " + ".join(parts)
    how += f", times {attack.factor}" if attack.factor != 1 else ""
    how += f", divided by {attack.divisor}" if attack.divisor != 1 else ""
    how += f", less {attack.less}" if attack.less else ""
    how += f", set to {attack.fixed}" if attack.fixed != UNSET else ""
    how += f", at most {attack.cap}" if attack.cap != UNSET else ""
    dealt = f"{amount or 'no damage'}" + (f" ({how.removeprefix(', ')})" if how else "")
    left = energy_told(enemy) if enemy.in_play else f"{enemy.card.name} has left play"
    state.note(seat, "damage", f"{card.name} deals {dealt}: {left}")


def log_combat_end(state: Course) -> None:
    winners = [piece for piece in (state.mover, state.defender) if piece.is_engaged]
    if len(winners) == 1:
        verb = "takes" if winners[0].seat == state.active else "holds"
        state.note(
            winners[0].seat, "combat", f"{winners[0].card.name} wins and {verb} space {winners[0].space}"
        )
    else:
        state.note(NOBODY, "combat", "neither creature wins")
