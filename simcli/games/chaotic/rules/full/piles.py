"""Attacks, mugic and locations as they go from pile to pile."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model import events
from simcli.games.chaotic.model.battle import Battle
from simcli.games.chaotic.model.book import NO_TEXT
from simcli.games.chaotic.model.pieces import Camp
from simcli.games.chaotic.model.targets import LOCATION, target_of
from simcli.games.chaotic.model.terms import NONE
from simcli.games.chaotic.rules.full.triggers import fire, fire_at
from simcli.kernel.core.scripts import NOTHING

if TYPE_CHECKING:
    from mypy_extensions import i64


def without(cards: list[int], card: int) -> list[int]:
    """For the piles that are replaced and never changed."""
    rest = cards.copy()
    rest.remove(card)
    return rest


def shuffle_attacks(state: Battle, camp: Camp, with_discards: bool) -> None:
    if with_discards:
        camp.deck.extend(camp.discards)
        camp.discards.clear()
    camp.shuffles.shuffle(camp.deck)
    if state.log is not None:
        state.note(camp.seat, "reshuffle", f"shuffles the attack deck{' and discards' * with_discards}")
    fire(state, events.SHUFFLES_ATTACKS, camp.target)


def draw_attack(state: Battle, camp: Camp) -> None:
    """7.2.5.1."""
    if not camp.deck and camp.discards:
        shuffle_attacks(state, camp, True)
    if camp.deck:
        camp.hand.append(camp.deck.pop())
        if state.log is not None:
            kept = "; ".join([state.cards[card].name for card in camp.hand[:-1]]) or "nothing"
            state.note(camp.seat, "draw", f"draws {state.cards[camp.hand[-1]].name}, holding {kept}")


def discard_attack(state: Battle, camp: Camp, card: int) -> None:
    camp.hand.remove(card)
    camp.discards.append(card)
    if state.recorder is not None:
        state.recorder.drawn(camp.seat, card)
    if state.log is not None:
        state.note(camp.seat, "discard", f"discards {state.cards[card].name}")


def discard_mugic(state: Battle, camp: Camp, card: int) -> None:
    """From the hand."""
    camp.mugic = without(camp.mugic, card)
    if state.log is not None:
        state.note(camp.seat, "discard", f"discards {state.cards[card].name}")
    spend_mugic(state, camp, card)


def spend_mugic(state: Battle, camp: Camp, card: int) -> None:
    camp.spent = [*camp.spent, card]
    state.stir()


def recover_mugic(state: Battle, camp: Camp, card: int) -> None:
    camp.spent = without(camp.spent, card)
    camp.mugic = [*camp.mugic, card]
    state.stir()
    if state.log is not None:
        state.note(camp.seat, "effect", f"returns {state.cards[card].name} to hand")


def shuffle_locations(state: Battle, camp: Camp) -> None:
    camp.shuffles.shuffle(camp.locations)
    camp.known_locations = 0
    if state.log is not None:
        state.note(camp.seat, "reshuffle", "shuffles the location deck")


def put_under(camp: Camp, location: int, is_public: bool) -> None:
    camp.locations.insert(0, location)
    camp.known_locations = min(camp.known_locations + 1, len(camp.locations)) if is_public else 0


def retire_location(state: Battle) -> None:
    """The active one goes under its deck. A Mirage waits in `mirage`, with no space, to be placed (9.3.2)."""
    card = state.location
    if card.is_mirage and state.location_text is card:
        retire_mirage(state)
        state.mirage, state.mirage_owner = card, state.location_owner
    elif card is not NO_TEXT:
        put_under(state.camps[state.location_owner], card.id, True)
    state.location = state.location_text = NO_TEXT
    state.is_stale = True


def retire_mirage(state: Battle) -> None:
    if state.mirage is not NO_TEXT:
        put_under(state.camps[state.mirage_owner], state.mirage.id, True)
        state.mirage, state.mirage_space = NO_TEXT, NONE
        state.is_stale = True


def reveal_location(state: Battle, seat: i64) -> None:
    """6.2.1, 6.2.5."""
    retire_location(state)
    camp = state.camps[seat]
    if not camp.locations:
        return
    card = state.location = state.location_text = state.cards[camp.locations.pop()]
    state.location_owner = seat
    camp.known_locations = min(camp.known_locations, len(camp.locations))
    state.triggers |= card.triggers
    state.count_play(seat, card.id)
    if state.log is not None:
        state.note(
            seat, "location", f"reveals {card.name} (initiative: {card.card.text('initiative') or 'none'})"
        )
    fire_at(state, events.REVEALED, NOTHING, card, target_of(LOCATION, 0, seat))


def blank_location(state: Battle) -> None:
    """It loses all abilities, and keeps its initiative."""
    state.location_text = NO_TEXT
    state.is_stale = True
    if state.log is not None:
        state.note(state.location_owner, "effect", f"{state.location.name} loses all abilities")
