"""The experiments behind `blame`: a card of a deck replaced, and what the deck then loses."""

from __future__ import annotations

import math
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean, median
from typing import Literal

from simcli.analysis.experiments.swaps import Swap, swap_for, swaps_of
from simcli.analysis.tuning.knobs import Patch
from simcli.analysis.tuning.ordinary import (
    movable_numbers,
    with_ordinary_numbers,
    without_odd_numbers,
)
from simcli.analysis.tuning.trials import Pair, Trials, paired_fall
from simcli.inputs.scenario import Scenario
from simcli.kernel.tally import Tally

LEAST_PEERS = 2
# The standard error of a median, over that of a mean.
_MEDIAN_ERROR = math.sqrt(math.pi / 2)


@dataclass(eq=False)
class Probe:
    """One card of one deck replaced, and what the deck lost by it."""

    swap: Swap
    # What takes its place: its blank, the card with every number ordinary, or with only its odd ones so.
    kind: Literal["blank", "ordinary", "odd"]
    pairs: list[Pair]
    tallies: dict[Pair, Tally] = field(default_factory=dict)
    loss: float = 0.0
    error: float = math.inf
    peers: list[Probe] = field(default_factory=list)

    @property
    def games(self) -> int:
        return self.tallies[self.pairs[0]].games if self.tallies else 0

    def excess(self) -> tuple[float, float]:
        """The loss beyond that of as many copies of its middle peer, and the standard error of that."""
        if not self.peers:
            return self.loss, self.error
        typical = median(peer.loss / peer.swap.copies for peer in self.peers)
        doubt = fmean(peer.error / peer.swap.copies for peer in self.peers) / math.sqrt(len(self.peers))
        copies = self.swap.copies
        return self.loss - copies * typical, math.hypot(self.error, copies * _MEDIAN_ERROR * doubt)


def probes_of(scenario: Scenario, deck: str, opponents: Sequence[str], is_weak: bool) -> Iterator[Probe]:
    pairs = [(min(deck, other), max(deck, other)) for other in opponents]
    for swap in swaps_of(scenario, deck, None):
        card = blank = swap.card if isinstance(swap, Swap) else scenario.pool[swap.card]
        if isinstance(swap, Swap):
            blank = swap.scenario.pool[swap.replacement]
            yield Probe(swap, "blank", pairs)
        if not scenario.is_for_decks(card):
            continue
        if (tamed := without_odd_numbers(scenario, card)) != card:
            yield Probe(swap_for(scenario, deck, card, tamed), "odd", pairs)
        # Some blanks keep their card's numbers, and a weak card differs little from any blank.
        elif is_weak or movable_numbers(scenario, blank) == movable_numbers(scenario, card):
            ordinary = with_ordinary_numbers(scenario, card)
            if ordinary != card and all(p.warning for p in scenario.spec.check_card(ordinary, scenario.pool)):
                yield Probe(swap_for(scenario, deck, card, ordinary), "ordinary", pairs)


def peers_of(scenario: Scenario, probe: Probe, own: Sequence[Probe]) -> list[Probe]:
    """Blanked cards of its type: in its deck, or else in those that it meets."""
    if probe.kind != "blank":
        return []
    card, deck = probe.swap.card, probe.swap.deck
    alike = [p for p in own if p.kind == "blank" and p.swap.card.type == card.type and p is not probe]
    if len(alike) >= LEAST_PEERS:
        return alike
    for pair in probe.pairs[: 2 * LEAST_PEERS]:
        rival = pair[pair[0] == deck]
        swaps = (swap for swap in swaps_of(scenario, rival, None) if isinstance(swap, Swap))
        alike += [Probe(swap, "blank", [pair]) for swap in swaps if swap.card.type == card.type][:1]
    return alike


class Prober:
    """Plays probes on the search's seeds and budget, beside the game as `patch` leaves it."""

    def __init__(self, trials: Trials, patch: Patch) -> None:
        self._trials, self._patch = trials, patch
        self._played: dict[Probe, None] = {}

    def play(self, probes: Sequence[Probe], allowance: int, most: int) -> None:
        """Brings the probes to as many games a matchup as the allowance pays for. Even, for fair starts."""
        trials, patch = self._trials, self._patch
        pairs = list(dict.fromkeys(pair for probe in probes for pair in probe.pairs))

        def cost(games: int) -> int:
            own = sum(len(probe.pairs) * max(0, games - probe.games) for probe in probes)
            return own + trials.cost([patch], pairs, games)

        games = 2 * bisect(range(2, most + 1, 2), allowance, key=cost)
        trials.play([patch], pairs, games)
        wanted = [(probe, pair) for probe in probes if probe.games < games for pair in probe.pairs]
        jobs = [
            replace(
                probe.swap.job(trials.job(pair, patch), pair.index(probe.swap.deck)),
                start=probe.games + 1,
                games=games - probe.games,
            )
            for probe, pair in wanted
        ]
        for (probe, pair), tally in zip(wanted, trials.spend(jobs), strict=True):
            probe.tallies.setdefault(pair, Tally()).add(tally)
        # The longer the unchanged game has been played, the better all earlier figures are too.
        self._played.update(dict.fromkeys(probe for probe, _ in wanted))
        for probe in self._played:
            self._read(probe)

    def _read(self, probe: Probe) -> None:
        losses, variance = [], 0.0
        for pair, tally in probe.tallies.items():
            base = self._trials.tally(pair, self._patch, self._patch)
            fall, doubt = paired_fall(tally, base)
            losses.append(fall if pair[0] == probe.swap.deck else -fall)
            variance += doubt
        probe.loss, probe.error = fmean(losses), math.sqrt(variance) / len(losses)
