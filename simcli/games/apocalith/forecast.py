"""What the cards on the table could do to a player's reserve in the opponent's next turn."""

from __future__ import annotations

from simcli.games.apocalith.board import Side


def extractor_losses(side: Side, strikes: list[int], shields: list[int]) -> int:
    """Attacks of these strengths, weakest first, wear down the shields and then hit the extractor."""
    replacement = side.kit.extractors[0]
    power, resistance = replacement.power, replacement.min_charge
    if side.level:
        power, resistance = side.board[0].card.power, side.board[0].charge
    lost = 0
    broken = 0
    worn = 0
    for strike in strikes:
        if broken < len(shields):
            worn += strike
            if worn >= shields[broken]:
                broken += 1
                worn = 0
        elif strike > resistance:
            lost += power
            power, resistance = replacement.power, replacement.min_charge
        else:
            resistance -= strike
    return lost
