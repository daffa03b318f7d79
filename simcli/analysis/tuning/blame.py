"""Which card is behind a deck's miss. As in `impact`, each is replaced in turn and set beside its peers.

Many cards of a strong deck can be weakened until it is fair, so a patch that works does not show that it
found the cause.
"""

from __future__ import annotations

import math
from bisect import bisect
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean, median
from typing import Literal

from simcli.analysis.corrections import threshold
from simcli.analysis.experiments.swaps import Swap, swap_for, swaps_of
from simcli.analysis.tuning.goals import Miss
from simcli.analysis.tuning.knobs import Patch
from simcli.analysis.tuning.ordinary import (
    ODD,
    movable_numbers,
    oddness,
    with_ordinary_numbers,
    without_odd_numbers,
)
from simcli.analysis.tuning.trials import Pair, Trials, paired_fall
from simcli.kernel.cards import Card
from simcli.kernel.tally import Tally

# Each heat's share of the games, and the share of the suspects that it keeps for the next.
HEATS = (0.5, 0.25, 0.25)
KEPT, LEAST_KEPT = 0.3, 3
# However large the budget, a heat plays no more than so many times the search's full measurement.
MOST_DEPTHS = (0.25, 1, 2)
# With fewer peers than the second, all stay in every heat. The median of more is sure enough after one.
LEAST_PEERS, MANY_PEERS = 2, 5
# A card is blamed only if it accounts for this much of the miss, or its odd numbers for the second.
LEAST_PART, LEAST_ODD_PART = 0.5, 0.3
# Of suspects this near to the first, or that may be ahead of it, the one with the oddest numbers is blamed.
NEARLY = 0.75
# Standard errors by which the whole miss must have stood out in the first heat, to call every card innocent.
FIRST_HEAT_ERRORS = 1.5
# The standard error of a median, over that of a mean.
_MEDIAN_ERROR = math.sqrt(math.pi / 2)


@dataclass(frozen=True)
class Blame:
    """With no `card`, `is_spread` tells a miss that no one card is behind from games too few to tell."""

    card: str | None = None
    is_spread: bool = False


@dataclass(eq=False)
class _Probe:
    """One card of one deck replaced, and what the deck lost by it."""

    swap: Swap
    # What takes its place: its blank, the card with every number ordinary, or with only its odd ones so.
    kind: Literal["blank", "ordinary", "odd"]
    pairs: list[Pair]
    tallies: dict[Pair, Tally] = field(default_factory=dict)
    loss: float = 0.0
    error: float = math.inf
    peers: list[_Probe] = field(default_factory=list)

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


class Inquiry:
    """Into the game as `patch` leaves it. Only `editable` cards can be blamed."""

    def __init__(
        self, trials: Trials, patch: Patch, misses: Sequence[Miss], editable: Collection[str]
    ) -> None:
        scenario = trials.patched(patch)
        assert scenario is not None
        self._trials, self._patch, self._scenario = trials, patch, scenario
        self._played: dict[_Probe, None] = {}
        self._misses: dict[_Probe, float] = {}
        for miss in misses:
            own = list(self._probes(miss.deck, miss.opponents, is_weak=miss.size < 0))
            # A strong deck makes the others weak, so beside it a weak deck's cards must be odd to be suspect.
            only_odd = miss.size < 0 and len(misses) > 1
            for probe in (probe for probe in own if probe.kind == "odd" or not only_odd):
                if probe.swap.card.name in editable and not self._is_in_all_alike(probe.swap.card):
                    self._misses[probe] = miss.size
                    probe.peers = self._peers(probe, own)

    def blame(self, allowance: int, depth: int) -> Blame:
        """Successive halving, in at most `allowance` games."""
        suspects = list(self._misses)
        if not suspects:
            return Blame(is_spread=True)
        z, end = threshold(len(suspects) * len(HEATS)), self._trials.spent + allowance
        was_telling = True
        for heat, most in enumerate(MOST_DEPTHS):
            peers = [
                peer
                for probe in suspects
                for peer in probe.peers
                if not heat or len(probe.peers) < MANY_PEERS
            ]
            share = HEATS[heat] / sum(HEATS[heat:])
            probes = list(dict.fromkeys([*suspects, *peers]))
            self._play(probes, int(share * (end - self._trials.spent)), max(2, int(most * depth)))
            if not all(probe.games for probe in probes):
                return Blame()
            suspects.sort(key=lambda probe: -self._guilt(probe))
            if not heat:
                was_telling = self._would_show(suspects, FIRST_HEAT_ERRORS)
            odd = self._by_numbers(suspects)
            leaders = self._leaders(odd or suspects)
            if self._is_proven(leaders[0], z) and len({probe.swap.card.name for probe in leaders}) == 1:
                break
            kept = max(LEAST_KEPT, math.ceil(KEPT * len(suspects)))
            props = [probe for probe in suspects if self._is_odd_prop(probe, 0)]
            suspects = list(dict.fromkeys([*suspects[:kept], *[*odd, *props][:LEAST_KEPT]]))
        if odd and self._guilt(odd[0]) < self._least_guilt(odd[0]):
            leaders = self._leaders(suspects)
        proven = [probe for probe in leaders if self._is_proven(probe, z)]
        if not odd:
            proven += [probe for probe in (leaders if proven else suspects) if self._is_odd_prop(probe, z)]
        if proven:
            cards = (probe.swap.card for probe in proven)
            return Blame(max(cards, key=lambda card: oddness(self._scenario, card)).name)
        are_minor = not any(map(self._may_explain, suspects))
        return Blame(is_spread=are_minor and was_telling and self._would_show(suspects, z))

    def _by_numbers(self, ranked: Sequence[_Probe]) -> list[_Probe]:
        """A fair deck has key cards too, so odd numbers that matter come before what any blank shows.

        If they leave much of the miss unexplained, they share that place with other cards' numbers.
        """
        odd = [probe for probe in ranked if probe.kind == "odd" and self._may_explain(probe)]
        if not odd or self._guilt(odd[0]) >= NEARLY * abs(self._misses[odd[0]]):
            return odd
        return [probe for probe in ranked if probe in odd or probe.kind == "ordinary"]

    def _guilt(self, probe: _Probe) -> float:
        """In win rate: what the card adds to a strong deck, or fails to add to a weak one."""
        return math.copysign(1, self._misses[probe]) * probe.excess()[0]

    def _is_proven(self, probe: _Probe, z: float) -> bool:
        return self._guilt(probe) > max(z * probe.excess()[1], self._least_guilt(probe))

    def _is_odd_prop(self, probe: _Probe, z: float) -> bool:
        """Whether the deck leans on a card with an odd number, though no more than it does on its peers."""
        is_odd = probe.kind == "blank" and oddness(self._scenario, probe.swap.card) >= ODD
        return is_odd and probe.loss > max(z * probe.error, self._least_guilt(probe))

    def _may_explain(self, probe: _Probe) -> bool:
        return self._guilt(probe) + probe.excess()[1] >= self._least_guilt(probe)

    def _least_guilt(self, probe: _Probe) -> float:
        return (LEAST_ODD_PART if probe.kind == "odd" else LEAST_PART) * abs(self._misses[probe])

    def _leaders(self, ranked: Sequence[_Probe]) -> list[_Probe]:
        most, error = self._guilt(ranked[0]), ranked[0].excess()[1]
        return [
            probe
            for probe in ranked
            if self._guilt(probe) >= min(NEARLY * most, most - 2 * math.hypot(error, probe.excess()[1]))
        ]

    def _would_show(self, probes: Sequence[_Probe], errors: float) -> bool:
        """Whether a card that was behind the whole miss would stand out by so many standard errors."""
        return median(abs(self._misses[probe]) / probe.excess()[1] for probe in probes) > errors

    def _probes(self, deck: str, opponents: Sequence[str], is_weak: bool) -> Iterator[_Probe]:
        scenario = self._scenario
        pairs = [(min(deck, other), max(deck, other)) for other in opponents]
        in_play = {zone.name for zone in scenario.spec.zones if zone.plays}
        for swap in swaps_of(scenario, deck, None):
            card = blank = swap.card if isinstance(swap, Swap) else scenario.pool[swap.card]
            if isinstance(swap, Swap):
                blank = swap.scenario.pool[swap.replacement]
                yield _Probe(swap, "blank", pairs)
            if scenario.spec.card_type(card.type).zone not in in_play:
                continue
            if (tamed := without_odd_numbers(scenario, card)) != card:
                yield _Probe(swap_for(scenario, deck, card, tamed), "odd", pairs)
            # Some blanks keep their card's numbers, and a weak card differs little from any blank.
            elif is_weak or movable_numbers(scenario, blank) == movable_numbers(scenario, card):
                ordinary = with_ordinary_numbers(scenario, card)
                if ordinary != card and all(
                    p.warning for p in scenario.spec.check_card(ordinary, scenario.pool)
                ):
                    yield _Probe(swap_for(scenario, deck, card, ordinary), "ordinary", pairs)

    def _peers(self, probe: _Probe, own: Sequence[_Probe]) -> list[_Probe]:
        """Blanked cards of its type: in its deck, or else in those that it meets."""
        if probe.kind != "blank":
            return []
        card, deck = probe.swap.card, probe.swap.deck
        alike = [p for p in own if p.kind == "blank" and p.swap.card.type == card.type and p is not probe]
        if len(alike) >= LEAST_PEERS:
            return alike
        for pair in probe.pairs[: 2 * LEAST_PEERS]:
            rival = pair[pair[0] == deck]
            swaps = (swap for swap in swaps_of(self._scenario, rival, None) if isinstance(swap, Swap))
            alike += [_Probe(swap, "blank", [pair]) for swap in swaps if swap.card.type == card.type][:1]
        return alike

    def _is_in_all_alike(self, card: Card) -> bool:
        return len({deck.counts()[card.name] for deck in self._scenario.decks.values()}) == 1

    def _play(self, probes: Sequence[_Probe], allowance: int, most: int) -> None:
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

    def _read(self, probe: _Probe) -> None:
        losses, variance = [], 0.0
        for pair, tally in probe.tallies.items():
            base = self._trials.tally(pair, self._patch, self._patch)
            fall, doubt = paired_fall(tally, base)
            losses.append(fall if pair[0] == probe.swap.deck else -fall)
            variance += doubt
        probe.loss, probe.error = fmean(losses), math.sqrt(variance) / len(losses)
