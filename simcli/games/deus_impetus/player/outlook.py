"""Who is ahead, for a search that stops before the end. Worths are in hundredths of a wound."""

from __future__ import annotations

from typing import Final

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.position import Position, Side
from simcli.games.deus_impetus.player.prices import Prices
from simcli.games.deus_impetus.player.style import WOUND
from simcli.kernel.engine.state import CERTAIN, prospects

THE_ASSAULT: Final = 200
WORST_CONDITION: Final = -80
# The first card in hand that suits the coming role; each further one counts half as much.
SUITABLE_CARD: Final = 120
# Cards matter once there are too few to see the duel out.
CARDS_A_LIFE: Final = 3
SPARE_CARD: Final = 12
MOST_SPARE_CARDS: Final = 30
LACKING_CARD: Final = 25
# The lead at which a duel is half won, and more for each point of life: a lead is safer near the end.
DOUBT: Final = 150
DOUBT_A_LIFE: Final = 25


def outlook(state: Position, prices: list[Prices]) -> int:
    """Seat 0's prospects in the duel, and in the match around it."""
    life = max(0, min(state.sides[0].life(), state.sides[1].life()))
    gap = _standing(state, state.sides[0], prices[0], life) - _standing(
        state, state.sides[1], prices[1], life
    )
    match = (prospects(gap, DOUBT + DOUBT_A_LIFE * life) + CERTAIN * state.duel_lead) // state.duels_left
    return max(-CERTAIN, min(CERTAIN, match))


def _standing(state: Position, side: Side, prices: Prices, least_life: int) -> int:
    attacking = side is state.attacker
    worth = (
        WOUND * side.life() + (THE_ASSAULT if attacking else 0) + prices.profile.reaching[state.distance] // 3
    )
    for card in side.in_play:
        if card.type == terms.PERMANENT:
            worth += prices.of(card).over(200)
        elif card.type == terms.CONDITION:
            worth += max(prices.of(card).over(100), WORST_CONDITION)
    suitable = SUITABLE_CARD
    for card in side.hand:
        worth += prices.of(card).in_hand // 3
        if prices.of(card).type == (terms.ATTACK if attacking else terms.DEFENCE):
            worth += suitable
            suitable //= 2
    spare = len(side.deck) + len(side.hand) - CARDS_A_LIFE * least_life
    return worth + (SPARE_CARD * min(spare, MOST_SPARE_CARDS) if spare > 0 else LACKING_CARD * spare)
