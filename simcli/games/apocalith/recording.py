"""What a game tells its recorder."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.apocalith import measures
from simcli.games.apocalith.board import Side
from simcli.games.apocalith.definitions import Design
from simcli.kernel.recorder import Layout, Recorder

if TYPE_CHECKING:
    from simcli.games.apocalith.state import Game

# Every way in which Apocalith moves, in the order of the items of measures.FLOWS.
EXTRACTED: Final = 0
GAINED: Final = 1
STOLEN: Final = 2
PAID_TO_BUILD: Final = 3
PAID_TO_RECHARGE: Final = 4
PAID_TO_UPGRADE: Final = 5
PAID_FOR_TECHNOLOGY: Final = 6
PAID_FOR_ABILITY: Final = 7
LOST_WITH_EXTRACTOR: Final = 8
DRAINED: Final = 9
BUILT_IN: Final = 10
RECHARGED: Final = 11
ARRIVED_WITH: Final = 12
CHARGED: Final = 13
DEVOURED: Final = 14
LOST_IN_COMBAT: Final = 15
DAMAGED: Final = 16
LEFT_PLAY: Final = 17
OVERFLOWED: Final = 18
FLOW_NAMES: Final = [item for measure in measures.FLOWS for item in measure.items]

# How an attack ends, in the order of measures.OUTCOMES.
DESTROYED: Final = 0
BOTH_DRAINED: Final = 1
REPELLED: Final = 2
EXECUTED: Final = 3
EXTRACTOR_DESTROYED: Final = 4
CALLED_OFF: Final = 5


class Rows:
    """The first row of each measure."""

    def __init__(self, layout: Layout, cards: list[Design]) -> None:
        attackers = _numbered([card for card in cards if card.is_attacker])
        defenders = _numbered([card for card in cards if card.is_defender])
        self.attacks: int = layout.reserve(measures.ATTACKS)
        self.intercepted: int = layout.reserve(measures.INTERCEPTED)
        self.traded: int = layout.reserve(measures.CHARGE_TRADED)
        self.flows: int = min([layout.reserve(measure) for measure in measures.FLOWS])
        self.card_attacks: int = layout.reserve(measures.CARD_ATTACKS, attackers)
        self.card_outcomes: list[int] = [layout.reserve(one, attackers) for one in measures.CARD_OUTCOMES]
        self.card_intercepted: int = layout.reserve(measures.CARD_INTERCEPTED, attackers)
        self.card_traded: int = layout.reserve(measures.CARD_CHARGE_TRADED, attackers)
        self.card_interceptions: int = layout.reserve(measures.CARD_INTERCEPTIONS, defenders)


def _numbered(cards: list[Design]) -> list[str]:
    for row, card in enumerate(cards):
        card.row = row
    return [card.name for card in cards]


def record_curves(game: Game, recorder: Recorder, side: Side) -> None:
    seat = side.seat
    recorder.sample(seat, side.reserve)
    recorder.sample(seat, side.total_charge())
    recorder.sample(seat, game.valley)
    recorder.sample(seat, side.level)
    recorder.sample(seat, 1 if side.alert else 0)


def record_attack(recorder: Recorder, rows: Rows, seat: int, attacker: Design, outcome: int) -> None:
    recorder.count(seat, rows.attacks + outcome, 1)
    recorder.count(seat, rows.card_attacks + attacker.row, 1)
    recorder.observe_one_of(seat, rows.card_outcomes, attacker.row, outcome)


def record_combat(
    recorder: Recorder, rows: Rows, seat: int, attacker: Design, traded: int, interceptor: Design | None
) -> None:
    intercepted = 0 if interceptor is None else 1
    recorder.observe(seat, rows.intercepted, intercepted)
    recorder.observe(seat, rows.card_intercepted + attacker.row, intercepted)
    recorder.observe(seat, rows.traded, traded)
    recorder.observe(seat, rows.card_traded + attacker.row, traded)
    if interceptor is not None:
        recorder.count(1 - seat, rows.card_interceptions + interceptor.row, 1)
