"""A rating as tables and in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

import pandas as pd

from simcli.analysis.rating import pairs, verdicts
from simcli.analysis.rating.figures import Figure
from simcli.analysis.rating.remedies import beyond_cost, cost_advice
from simcli.analysis.rating.stages import RatedPool
from simcli.analysis.rating.verdicts import FAIR, STRONG, UNDECIDED, WEAK, Rating
from simcli.analysis.result import Answer, Finding
from simcli.analysis.unfinished import TOO_MANY_UNFINISHED
from simcli.analysis.wording import counted, listed, percent

COLUMNS = [
    "card", "type", "cost", "worth", "low", "high", "verdict", "fair_cost", "reason", "margin",
    "bred_worth", "bred_low", "bred_high", "when_bred",
    "confirmed_worth", "confirmed_low", "confirmed_high", "fair_worth", "fair_low", "fair_high",
    "cost_hint",
]  # fmt: skip
MOST_NAMED = 4
# From winning half of all games to winning every one.
MOST_WORTH = 0.5


def answer_of(rated: RatedPool, only: Sequence[str]) -> Answer:
    """`only` are the choices of --only, which a suggested rerun keeps."""
    ranked = sorted(
        rated.ratings, key=lambda each: -each.worth.value if each.worth.is_known else float("inf")
    )
    table = pd.DataFrame([_row(rated, each) for each in ranked], columns=COLUMNS)
    tables = {
        "ratings": table.astype({"cost": "Int64", "fair_cost": "Int64"}),
        "pairs": rated.pairs.table,
        "prices": rated.prices.table,
    }
    # A commander is worth more than any one card of thirty, so the worst are those most margins away.
    worst = sorted(
        (each for each in ranked if each.worth.is_known),
        key=lambda each: -abs(each.worth.value) / each.margin,
    )
    findings = [
        *_flagged(rated, worst),
        *beyond_cost(rated.catalogue, rated.prices, worst),
        *_disputes(worst),
        *_disagreements(worst),
        *_pairs(rated),
        *_open_questions(rated, only),
        *_unfinished(rated),
    ]
    return Answer(tables, findings, list(_summary(rated, worst)))


def _row(rated: RatedPool, rating: Rating) -> tuple[object, ...]:
    def spread(figure: Figure) -> tuple[float, float, float]:
        return figure.value, max(figure.low, -MOST_WORTH), min(figure.high, MOST_WORTH)

    cost = rated.catalogue.cost(rating.card)
    return (
        rating.card,
        rated.catalogue.scenario.pool[rating.card].type,
        cost,
        *spread(rating.worth),
        rating.verdict,
        cost if rating.verdict == FAIR else rating.fair.cost,
        rating.reason or rating.fair.reason or None,
        rating.margin,
        *spread(rating.bred),
        rating.when_bred,
        *spread(rating.confirmed),
        *spread(rating.fair.worth),
        rating.fair.hint or None,
    )


def _summary(rated: RatedPool, worst: Sequence[Rating]) -> Iterator[str]:
    counts = Counter(each.verdict for each in rated.ratings)
    parts = [
        f"{counts[verdict]:,} {verdict}" for verdict in (STRONG, WEAK, FAIR, UNDECIDED) if counts[verdict]
    ]
    parts += [f"{counts[None]:,} that cannot be rated"] * bool(counts[None])
    games = counted(rated.referee.games, "game")
    yield f"Of {counted(len(rated.ratings), 'card')}: {listed(parts)}. ({games})"
    for verdict, lead in ((STRONG, "Strongest"), (WEAK, "Weakest")):
        if first := next((each for each in worst if each.verdict == verdict), None):
            size, advice = _sizes(first, " points a copy"), cost_advice(rated.catalogue, first)
            yield f"{lead} for its place: {first.card}, at {size}. {advice}".strip()
    for pair in [pair for pair in rated.pairs.measured if pair.is_combination][:1]:
        yield f"Strongest pair: {pair.card} with {pair.partner}, at {pair.extra} points beyond the two apart."


def _sizes(rating: Rating, unit: str = "") -> str:
    return f"{rating.worth}{unit}" + f", but {rating.confirmed} in paired games" * rating.is_disputed


def _flagged(rated: RatedPool, worst: Sequence[Rating]) -> Iterator[Finding]:
    for verdict, more in ((STRONG, "more"), (WEAK, "less")):
        cards = [each for each in worst if each.verdict == verdict]
        if not cards:
            continue
        closer: tuple[str, ...] = ()
        for each in [each for each in cards if each.fair.cost is not None][:1]:
            field = rated.catalogue.cost_field(each.card)
            assert field is not None
            closer = (
                "rate",
                "--set",
                f"cards.{each.card}.{field.name}={each.fair.cost}",
                "--only",
                each.card,
            )
        named = listed((f"{each.card} ({_sizes(each)})" for each in cards), MOST_NAMED)
        message = (
            f"{counted(len(cards), 'card adds', 'cards add')} clearly {more} than an average card in "
            f"{'its' if len(cards) == 1 else 'their'} place, in random decks and again in paired games: "
            f"{named}."
        )
        weight = 100 * abs(cards[0].worth.value) * (2 if verdict == STRONG else 1)
        yield Finding("problem", f"{verdict}_cards", message, closer, weight)


def _disputes(worst: Sequence[Rating]) -> Iterator[Finding]:
    if cards := [each for each in worst if each.is_flagged and each.is_disputed]:
        named = listed((each.card for each in cards), MOST_NAMED)
        message = (
            f"The two sets of games agree on the side, and not on the size, for {named}. In random decks a "
            "card meets every opponent, and in paired games only those that could hold it too, with a player "
            "tuned to the two decks. Fair costs come from paired games, so rate again after a change."
        )
        yield Finding("info", "disputed_worth", message, weight=2)


def _disagreements(worst: Sequence[Rating]) -> Iterator[Finding]:
    leads = {
        verdicts.STRONG_WHEN_BRED: (
            "strong_when_bred",
            "Strong in decks bred to win, and not in random ones",
        ),
        verdicts.NEEDS_ITS_DECK: ("needs_its_deck", "Weak in random decks, and not in decks of their own"),
    }
    groups: dict[tuple[str, str], list[Rating]] = {}
    for each in worst:
        if each.when_bred:
            other = (
                f"{each.when_bred}_when_bred",
                f"Clearly {each.when_bred} in bred decks than in random ones",
            )
            groups.setdefault(leads.get(each.reason, other), []).append(each)
    for (code, lead), cards in groups.items():
        cards.sort(key=lambda each: -abs(each.bred.value - each.worth.value) / each.margin)
        named = (f"{each.card} ({each.worth} random, {each.bred} bred)" for each in cards)
        weight = 3 if code == "strong_when_bred" else 1
        yield Finding("info", code, f"{lead}: {listed(named, MOST_NAMED)}.", weight=weight)


def _named(some: Sequence[pairs.Pair]) -> str:
    names = (
        f"{each.card} with {each.partner} ({each.extra if each.extra.is_known else 'not measured'})"
        for each in some
    )
    return listed(names, MOST_NAMED - 1)


def _pairs(rated: RatedPool) -> Iterator[Finding]:
    measured = rated.pairs.measured
    if own := [each for each in measured if each.is_combination]:
        yield Finding("info", "strong_pairs", f"Worth more together than apart: {_named(own)}.", weight=4)
    if own := rated.pairs.unsettled:
        closer = ("rate", "--only", own[0].card, "--only", own[0].partner)
        more = ("--games", str(4 * rated.plan.games_a_card)) * (len(rated.ratings) <= 2)
        message = f"Not settled, and may be worth more together than apart: {_named(own)}."
        yield Finding("info", "unsettled_pairs", message, (*closer, *more), 3.5)
    placed: dict[str, list[pairs.Pair]] = {}
    for each in measured:
        if each.is_significant and each.source == pairs.ZONE:
            placed.setdefault(rated.catalogue.zone_of[each.card], []).append(each)
    for zone, own in placed.items():
        message = (
            f"'{zone}' has so few places that what one card does there depends on the others. That is likely "
            f"the rules, and no combination, in {_named(own)}."
        )
        yield Finding("info", "zone_pairs", message, weight=0.5)
    if rated.pairs.untried:
        message = (
            f"{counted(rated.pairs.untried, 'more pair')} whose text refers to each other had no games of "
            "their own, being the least likely by the random decks. --only gives the room to fewer cards."
        )
        yield Finding("info", "untried_pairs", message, weight=-1)


def _open_questions(rated: RatedPool, only: Sequence[str]) -> Iterator[Finding]:
    ratings = rated.ratings
    if unsure := [
        each for each in ratings if each.verdict == UNDECIDED and each.reason in ("", verdicts.UNCONFIRMED)
    ]:
        message = (
            f"More games may decide {counted(len(unsure), 'card')}. This run had "
            f"{counted(rated.plan.games_a_card, 'game')} a card."
        )
        kept = (word for choice in only for word in ("--only", choice))
        closer = ("rate", *kept, "--games", str(4 * rated.plan.games_a_card))
        yield Finding("info", "undecided", message, closer, 0.2)
    if unrated := [each for each in ratings if each.verdict is None]:
        first = unrated[0]
        message = f"{counted(len(unrated), 'card')} cannot be rated, such as {first.card}: {first.reason}."
        yield Finding("info", "unrated", message, weight=0.1)


def _unfinished(rated: RatedPool) -> Iterator[Finding]:
    referee = rated.referee
    share = referee.unfinished / referee.games
    if share > TOO_MANY_UNFINISHED:
        message = (
            f"{percent(share)} of the games never finished, and the ratings leave them out. A card that "
            "stalls games may be worth more or less than it seems."
        )
        if referee.loops:
            message += f" The abilities of {listed(name for name, _ in referee.loops.most_common())} loop."
        yield Finding("warning", "unfinished", message, weight=100 * share)
