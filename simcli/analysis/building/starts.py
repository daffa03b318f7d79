"""The decks that a search starts from: legal, and within its limits."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from simcli.analysis.building.variations import Variations
from simcli.analysis.wording import counted, listed
from simcli.inputs.errors import InputError
from simcli.kernel.cards import Deck

# A required card may fit only one random deck in many: one of its own faction, say.
DRAWS_A_START = 10
EXCHANGES_TRIED = 60


def starting_decks(variations: Variations, known: Sequence[Deck], randoms: int) -> list[Deck]:
    """Those of the known decks that can be brought within the limits, and then up to so many random ones."""
    scenario = variations.scenario
    named = {name for card in scenario.pool.values() for name in scenario.spec.cards_named_by(card)}
    left_out = variations.limits.banned - named
    pool = {name: card for name, card in scenario.pool.items() if name not in left_out}
    draws = (
        scenario.spec.random_deck(pool, scenario.rules, variations.chance)
        for _ in range(randoms * DRAWS_A_START)
    )
    first = list(islice(draws, randoms))
    if not any(map(variations.is_legal, [*known, *first])):
        for deck in known or first:
            variations.tolerate(deck)
    starts = [*_fitting(variations, iter(known)), *islice(_fitting(variations, chain(first, draws)), randoms)]
    if not starts:
        raise InputError(_why_none(variations, [*known, *first][0]))
    return starts


def _fitting(variations: Variations, decks: Iterator[Deck]) -> Iterator[Deck]:
    for deck in filter(variations.is_legal, decks):
        while breaches := variations.limits.breaches(deck):
            mended = (
                each for each in _mends(variations, deck) if variations.limits.breaches(each) < breaches
            )
            if (legal := next(filter(variations.is_legal, mended), None)) is None:
                break
            deck = legal
        if variations.allows(deck):
            yield deck


def _mends(variations: Variations, deck: Deck) -> Iterator[Deck]:
    """The deck with one required card more, or else one banned card less. The least changed come first."""
    limits, zone_of = variations.limits, variations.zone_of

    def some(cards: Sequence[str], like: str) -> list[str]:
        fitting = [card for card in cards if zone_of[card] == zone_of[like]]
        return variations.chance.sample(fitting, min(len(fitting), EXCHANGES_TRIED))

    banned, exchanges = limits.banned_in(deck), list[tuple[str | None, str | None]]()
    for card in limits.missing_from(deck)[:1]:
        exchanges += [
            (out, card) for out in (*some(banned, card), None, *some(deck.zones[zone_of[card]], card))
        ]
    for card in banned[:1]:
        exchanges += [(card, coming) for coming in (*some(variations.offered, card), None)]
    yield from (variations.exchanged(deck, *exchange) for exchange in exchanges)
    for exchange in exchanges:
        yield variations.with_second_exchange(variations.exchanged(deck, *exchange), set(limits.required))


def _why_none(variations: Variations, example: Deck) -> str:
    limits, scenario, origin = variations.limits, variations.scenario, variations.origin
    wishes = []
    if limits.required:
        wishes.append("with " + listed(f"{copies} {card}" for card, copies in limits.required.items()))
    if limits.banned:
        wishes.append("without " + listed(sorted(limits.banned)))
    if origin and variations.most_swaps is not None:
        wishes.append(f"within {counted(variations.most_swaps, 'swap')}")
    for card in limits.missing_from(example):
        others = (name for name in example.zones[variations.zone_of[card]] if name not in limits.required)
        example = variations.exchanged(example, next(others, None), card)
    problems = scenario.spec.check_deck(example, scenario.pool, scenario.rules)
    reason = next((f" In one that it tried, {problem.message}." for problem in problems), "")
    if not wishes:
        return f"build found no legal deck in this pool.{reason} Give it one with --improve."
    place = "from the deck to --improve" if origin else "in this pool"
    return f"build found no legal deck {place} {', '.join(wishes)}.{reason}"
