"""Deals again all that one seat cannot see. Deck lists are known, so a mugic hand is no secret (rule 4)."""

from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.pieces import Camp
from simcli.games.chaotic.rules.full import set_up
from simcli.kernel.piles import redeal_unseen, reshuffle_unseen
from simcli.kernel.rng import Rng


def resample(state: Course, seat: int, rng: Rng) -> None:
    own, other = state.camps[seat], state.camps[1 - seat]
    reshuffle_unseen(own.deck, rng)
    redeal_unseen(other.hand, other.deck, rng)
    for camp in (own, other):
        unseen = camp.locations[camp.known_locations :]
        reshuffle_unseen(unseen, rng)
        camp.locations = camp.locations[: camp.known_locations] + unseen
        camp.shuffles, camp.chance = rng.fork(), rng.fork()
    if state.turn == 0:
        set_up.resample(state, seat, rng)
    else:
        _redeal_gear(state, other, rng)


def _redeal_gear(state: Course, camp: Camp, rng: Rng) -> None:
    """Among the creatures whose battlegear has never been face up."""
    wearers = [
        piece
        for piece in camp.army
        if piece.is_equipped() and not piece.gear_was_seen and piece.gear_owner == camp.seat
    ]
    gear: list[int] = [piece.gear.id for piece in wearers]
    reshuffle_unseen(gear, rng)
    for piece, card in zip(wearers, gear, strict=True):
        piece.gear = state.cards[card]
