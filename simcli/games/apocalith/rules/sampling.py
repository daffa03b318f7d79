"""What a pilot's meter is shown besides the steps of abilities."""

from __future__ import annotations

from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.position import Position
from simcli.games.apocalith.rules.recording import record_keyword
from simcli.games.apocalith.rules.stats import holds, number_against
from simcli.games.apocalith.rules.triggers import listen
from simcli.kernel.core.meter import Meter
from simcli.kernel.core.scripts import NOTHING, Frame, Script


def join_lines(game: Position, meter: Meter, frame: Frame) -> None:
    """A card's lines with one trigger are one use, as they would be if written as one."""
    last, script = meter.frame, frame.script
    if last is not None and last.source == frame.source and last.seat == frame.seat:
        lines: list[Script] = [*game.cards[script.card].powers[script.trigger]]
        if script in lines and last.script in lines[: lines.index(script)]:
            meter.frame = frame


def show_turn(game: Position, meter: Meter) -> None:
    """Every built card has stayed a turn, and what just holds counts once a round."""
    for side in (game.mover, game.waiter):
        for piece in side.board:
            if piece.built:
                meter.stayed(side.seat, piece.card.id)
        if side.kit.commander is not None:
            meter.stayed(side.seat, side.kit.commander.id)
    side = game.mover
    passives: list[Frame] = []
    listen(side, terms.PASSIVE, side.seat, terms.ANY_CARD, NOTHING, passives)
    for frame in passives:
        meter.sample(game, frame)
    for piece in side.board:
        if piece.active and piece.card.heads >> terms.EVASION:
            for head in range(terms.EVASION, terms.ARMOUR):
                record_keyword(game, piece, head, 1 if holds(game, piece, head) else 0)
            for head in (terms.ARMOUR, terms.STRENGTH):
                amount = max(0, number_against(game, piece, head, NOTHING, piece.id))
                record_keyword(game, piece, head, min(amount, piece.card.max_charge))
