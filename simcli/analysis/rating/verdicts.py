"""From a card's figures to its verdict."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from simcli.analysis.corrections import LEVEL, benjamini_hochberg
from simcli.analysis.rating.breeding import Bred
from simcli.analysis.rating.dealer import Dealer
from simcli.analysis.rating.fair_costs import FairCost
from simcli.analysis.rating.figures import UNKNOWN, Figure
from simcli.analysis.rating.pairs import Pair
from simcli.analysis.rating.worths import FAIR_MARGINS, LEAST_HOLDERS, Worths

STRONG, WEAK, FAIR, UNDECIDED = "strong", "weak", "fair", "undecided"
BETTER, WORSE = "better", "worse"

UNMODELLED = "some of its text is not played"
NEEDS_ITS_DECK = "weak in random decks, and not in decks bred round it"
STRONG_WHEN_BRED = "strong in bred decks, and not in random ones"
UNCONFIRMED = "paired games did not confirm it"
UNPAIRED = "no other card can take its place in the same deck, so paired games cannot confirm it"
FAIR_ALONE = "fair alone"


@dataclass
class Rating:
    """With no worth it has a `reason`, and no verdict. `when_bred` is set where bred decks disagree."""

    card: str
    worth: Figure = UNKNOWN
    margin: float = float("nan")
    verdict: str | None = None
    reason: str = ""
    bred: Figure = UNKNOWN
    when_bred: str | None = None
    confirmed: Figure = UNKNOWN
    fair: FairCost = field(default_factory=FairCost)

    @property
    def is_flagged(self) -> bool:
        return self.verdict in (STRONG, WEAK)

    @property
    def is_confirmed(self) -> bool:
        """The fresh games must surely show the same side, and must not show that it is within the margin."""
        fresh = self.confirmed
        near, far = (fresh.low, fresh.high) if self.worth.value > 0 else (-fresh.high, -fresh.low)
        return near > 0 and far > self.margin

    @property
    def is_disputed(self) -> bool:
        """Whether the paired games, whose opponents can hold the card too, give it clearly another size."""
        return self.confirmed.less(self.worth).p_beyond() <= LEVEL

    @property
    def paired_worth(self) -> Figure:
        """The figure to set beside those at other costs, which all come from paired games."""
        return self.confirmed if self.is_disputed else self.worth

    def doubt(self, reason: str) -> None:
        self.verdict, self.reason = UNDECIDED, reason

    def side(self, figure: Figure) -> int:
        return (figure.value > self.margin) - (figure.value < -self.margin)


def screened(worths: Worths, chosen: Collection[str]) -> list[Rating]:
    """By the random decks alone, in pool order. The correction is for the number of chosen cards."""
    scenario, dealer = worths.catalogue.scenario, Dealer(worths.catalogue, "reasons")
    ratings = [
        Rating(name, worths.figures[name], worths.margin(name))
        if worths.figures.get(name, UNKNOWN).is_known
        else Rating(name, reason=_why_unrated(worths, dealer, name))
        for name in scenario.pool
        if name in chosen
    ]
    beyond = benjamini_hochberg(each.worth.p_beyond(each.margin) for each in ratings)
    within = benjamini_hochberg(each.worth.p_within(FAIR_MARGINS * each.margin) for each in ratings)
    for rating, q_beyond, q_within in zip(ratings, beyond, within, strict=True):
        if not rating.worth.is_known:
            continue
        if scenario.is_unmodelled(scenario.pool[rating.card]):
            rating.doubt(UNMODELLED)
        elif q_beyond <= LEVEL:
            rating.verdict = STRONG if rating.worth.value > 0 else WEAK
        else:
            is_fair = q_within <= LEVEL < rating.worth.p_beyond(rating.margin)
            rating.verdict = FAIR if is_fair else UNDECIDED
    return ratings


def _why_unrated(worths: Worths, dealer: Dealer, name: str) -> str:
    catalogue = worths.catalogue
    kind = catalogue.scenario.spec.card_type(catalogue.scenario.pool[name].type)
    if name not in catalogue.column:
        return (
            f"the rules leave {kind.name} cards out of play" if kind.zone else f"no deck lists a {kind.name}"
        )
    decks = worths.decks_holding[catalogue.column[name]]
    if not decks:
        return dealer.why_never_held(name, worths.bouts.decks[0])
    if decks < LEAST_HOLDERS:
        return "too few random decks held it: give more --games"
    if not worths.peers[catalogue.column[name]].any():
        return f"no other card could take its place: add another {kind.name} to compare it with"
    if not worths.bouts.games.any():
        return "no game finished: allow more turns, or look for a loop with validate"
    smaller = " (--set rules.deck_size=N)" * ("deck_size" in catalogue.scenario.rules)
    return (
        "the decks that held it were too alike to tell it from its company: add cards that they could "
        f"hold instead, or rate with smaller decks{smaller} or fewer limits on what may go together"
    )


def note_partners(ratings: Sequence[Rating], pairs: Sequence[Pair]) -> None:
    """A worth is an average over decks that mostly lack the partner, so "fair" is not the whole answer."""
    for rating in (each for each in ratings if each.verdict == FAIR):
        if own := [pair for pair in pairs if pair.is_combination and rating.card in pair.cards]:
            (partner,) = set(own[0].cards) - {rating.card}
            rating.reason = f"{FAIR_ALONE}, and with {partner} a deck gains {own[0].extra} more"


def weigh_bred(ratings: Sequence[Rating], bred: Bred) -> None:
    """A card with partners keeps its good name on less evidence than a disagreement otherwise takes."""
    for rating in ratings:
        rating.bred = bred.figures[rating.card] if rating.worth.is_known else UNKNOWN
    gaps = [each.bred.less(each.worth.times(bred.scale)) for each in ratings]
    differs = benjamini_hochberg(gap.p_beyond(each.margin) for gap, each in zip(gaps, ratings, strict=True))
    beyond = benjamini_hochberg(each.bred.p_beyond(each.margin) for each in ratings)
    for rating, gap, q_differs, q_beyond in zip(ratings, gaps, differs, beyond, strict=True):
        if not gap.is_known or rating.side(rating.bred) == rating.side(rating.worth):
            continue
        is_better = rating.bred.value > rating.worth.value
        is_clear = q_differs <= LEVEL or (
            rating.verdict == WEAK and rating.card in bred.partnered and gap.low > 0
        )
        if not is_clear or is_better != (gap.value > 0):
            continue
        rating.when_bred = BETTER if is_better else WORSE
        if is_better and rating.verdict == WEAK:
            rating.doubt(NEEDS_ITS_DECK)
        elif is_better and rating.bred.value > 0 and q_beyond <= LEVEL and not rating.reason:
            rating.doubt(STRONG_WHEN_BRED)
