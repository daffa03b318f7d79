"""What must be true of every state of a game with text."""

from collections import Counter

from simcli.games.chaotic.model import events, terms
from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.pieces import UNKNOWN, Piece
from simcli.games.chaotic.model.terms import NONE
from simcli.games.chaotic.rules.full import passives, plays
from simcli.kernel.core.scripts import NOTHING
from simcli.kernel.outcomes import RUNNING


def broken(state: Course) -> list[str]:
    is_running = state.winner == RUNNING
    is_at_rest = is_running and state.current is None and state.turn > 0
    shared = state.camps[0].held & state.camps[1].held
    is_met = state.in_combat or state.phase == terms.INTERCEPTING or not is_running
    checks = {
        "cards have appeared or vanished": _cards_found(state) == _cards_listed(state),
        "enemies share a space outside combat": not shared or (is_met and shared == 1 << state.mover.space),
        "a change went unnoticed by the passives or the plays": not is_at_rest or _is_up_to_date(state),
        "an attack is pending outside combat": state.in_combat or not state.attack.is_pending,
    }
    for camp in state.camps:
        seat = camp.seat
        spaces = [int(piece.space) for piece in camp.army]
        in_play = [piece.index for piece in state.pieces if piece.seat == seat and piece.in_play]
        checks |= {
            f"seat {seat}'s army is not its creatures in play": (
                sorted([piece.index for piece in camp.army]) == in_play
            ),
            f"seat {seat} is wrong about the spaces that it holds": (
                NONE not in spaces
                and len(set(spaces)) == len(spaces)
                and camp.held == sum([1 << one for one in spaces])
            ),
            f"seat {seat} has no creatures and plays on": bool(camp.army) or not is_at_rest,
        }
        for piece in camp.army:
            name = piece.card.name
            checks |= {
                f"{name}'s stats are not the sum of what it was given": piece.stats == _summed(state, piece),
                f"{name} has damage or counters below 0": piece.damage >= 0 and piece.counters >= 0,
                f"{name} should have been defeated": (
                    piece.energy_left() > 0 or not is_at_rest or state.phase == terms.PLACING_MIRAGE
                ),
                f"{name} is engaged, and not in the combat": (
                    not piece.is_engaged or (state.in_combat and piece is state.fighter(seat))
                ),
            }
    return [fault for fault, holds in checks.items() if not holds]


def _is_up_to_date(state: Course) -> bool:
    """Working everything out afresh must change nothing."""
    if state.is_stale:
        return True
    twin = state.clone()
    assert isinstance(twin, Course)
    twin.recast()
    passives.refresh(twin)
    for camp in state.camps:
        if camp.can_play != UNKNOWN and plays.can_play(state, camp) != plays.can_play(
            twin, twin.camps[camp.seat]
        ):
            return False
    return [piece.stats for piece in twin.pieces] == [piece.stats for piece in state.pieces]


def _summed(state: Course, piece: Piece) -> list[int]:
    values = piece.scanned.copy()
    for bonus in piece.text.bonuses + piece.gear_text.bonuses:
        values[bonus.stat] += bonus.amount
    for change in state.camps[piece.seat].changes + state.sustained:
        if change.target == piece.target:
            values[change.stat] += change.amount
    return values


def _cards_listed(state: Course) -> Counter[int]:
    lineup = state.lineup
    zones = lineup.attacks + lineup.locations + lineup.gear + lineup.mugic
    return Counter([card for zone in zones for card in zone])


def _cards_found(state: Course) -> Counter[int]:
    """All but the creatures."""
    found: list[int] = [state.location.id, state.mirage.id]
    found += [piece.gear.id for piece in state.pieces]
    if state.attack.is_pending:
        found.append(state.attack.card.id)
    for frame in state.burst + ([] if state.current is None else [state.current]):
        if frame.script.trigger == events.CAST and frame.agent != NOTHING:
            found.append(frame.script.card)
    for camp in state.camps:
        found += camp.deck + camp.hand + camp.discards + camp.seen + camp.locations + camp.mugic
        found += camp.spare_gear + camp.spent + camp.removed
    return Counter([card for card in found if card != NONE and state.cards[card].card.type != "creature"])
