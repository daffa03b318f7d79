"""Which card is behind a deck's miss. As in `impact`, each is replaced in turn and set beside its peers.

Many cards of a strong deck can be weakened until it is fair, so a patch that works does not show that it
found the cause.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import median

from simcli.analysis.corrections import threshold
from simcli.analysis.tuning.goals import Miss
from simcli.analysis.tuning.knobs import Patch
from simcli.analysis.tuning.ordinary import (
    ODD,
    oddness,
)
from simcli.analysis.tuning.probes import Probe, Prober, peers_of, probes_of
from simcli.analysis.tuning.trials import Trials
from simcli.kernel.cards import Card

# Each heat's share of the games, and the share of the suspects that it keeps for the next.
HEATS = (0.5, 0.25, 0.25)
KEPT, LEAST_KEPT = 0.3, 3
# However large the budget, a heat plays no more than so many times the search's full measurement.
MOST_DEPTHS = (0.25, 1, 2)
# Fewer peers than this all stay in every heat. The median of more is sure enough after one.
MANY_PEERS = 5
# A card is blamed only if it accounts for this much of the miss, or its odd numbers for the second.
LEAST_PART, LEAST_ODD_PART = 0.5, 0.3
# Of suspects this near to the first, or that may be ahead of it, the one with the oddest numbers is blamed.
NEARLY = 0.75
# Numbers no odder than this break no tie, and the guiltiest card is blamed.
USUAL = 1.0
# Standard errors by which the whole miss must have stood out in the first heat, to call every card innocent.
FIRST_HEAT_ERRORS = 1.5


@dataclass(frozen=True)
class Blame:
    """With no `card`, `is_spread` tells a miss that no one card is behind from games too few to tell."""

    card: str | None = None
    is_spread: bool = False
    # The other cards that would explain the miss about as well.
    rivals: tuple[str, ...] = ()


class Inquiry:
    """Into the game as `patch` leaves it. Only `editable` cards can be blamed."""

    def __init__(
        self, trials: Trials, patch: Patch, misses: Sequence[Miss], editable: Collection[str]
    ) -> None:
        scenario = trials.patched(patch)
        assert scenario is not None
        self._trials, self._scenario, self._prober = trials, scenario, Prober(trials, patch)
        self._misses: dict[Probe, float] = {}
        for miss in misses:
            own = list(probes_of(scenario, miss.deck, miss.opponents, is_weak=miss.size < 0))
            # A strong deck makes the others weak, so beside it a weak deck's cards must be odd to be suspect.
            only_odd = miss.size < 0 and len(misses) > 1
            for probe in (probe for probe in own if probe.kind == "odd" or not only_odd):
                if probe.swap.card.name in editable and not self._is_in_all_alike(probe.swap.card):
                    self._misses[probe] = miss.size
                    probe.peers = peers_of(scenario, probe, own)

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
            self._prober.play(probes, int(share * (end - self._trials.spent)), max(2, int(most * depth)))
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
            cards = [probe.swap.card for probe in proven]
            worst = max(cards, key=lambda card: max(USUAL, oddness(self._scenario, card))).name
            return Blame(worst, rivals=tuple(card.name for card in cards if card.name != worst))
        are_minor = not any(map(self._may_explain, suspects))
        return Blame(is_spread=are_minor and was_telling and self._would_show(suspects, z))

    def _by_numbers(self, ranked: Sequence[Probe]) -> list[Probe]:
        """A fair deck has key cards too, so odd numbers that matter come before what any blank shows.

        If they leave much of the miss unexplained, they share that place with other cards' numbers.
        """
        odd = [probe for probe in ranked if probe.kind == "odd" and self._may_explain(probe)]
        if not odd or self._guilt(odd[0]) >= NEARLY * abs(self._misses[odd[0]]):
            return odd
        return [probe for probe in ranked if probe in odd or probe.kind == "ordinary"]

    def _guilt(self, probe: Probe) -> float:
        """In win rate: what the card adds to a strong deck, or fails to add to a weak one."""
        return math.copysign(1, self._misses[probe]) * probe.excess()[0]

    def _is_proven(self, probe: Probe, z: float) -> bool:
        return self._guilt(probe) > max(z * probe.excess()[1], self._least_guilt(probe))

    def _is_odd_prop(self, probe: Probe, z: float) -> bool:
        """Whether the deck leans on a card with an odd number, though no more than it does on its peers."""
        is_odd = probe.kind == "blank" and oddness(self._scenario, probe.swap.card) >= ODD
        return is_odd and probe.loss > max(z * probe.error, self._least_guilt(probe))

    def _may_explain(self, probe: Probe) -> bool:
        return self._guilt(probe) + probe.excess()[1] >= self._least_guilt(probe)

    def _least_guilt(self, probe: Probe) -> float:
        return (LEAST_ODD_PART if probe.kind == "odd" else LEAST_PART) * abs(self._misses[probe])

    def _leaders(self, ranked: Sequence[Probe]) -> list[Probe]:
        most, error = self._guilt(ranked[0]), ranked[0].excess()[1]
        return [
            probe
            for probe in ranked
            if self._guilt(probe) >= min(NEARLY * most, most - 2 * math.hypot(error, probe.excess()[1]))
        ]

    def _would_show(self, probes: Sequence[Probe], errors: float) -> bool:
        """Whether a card that was behind the whole miss would stand out by so many standard errors."""
        return median(abs(self._misses[probe]) / probe.excess()[1] for probe in probes) > errors

    def _is_in_all_alike(self, card: Card) -> bool:
        return len({deck.counts()[card.name] for deck in self._scenario.decks.values()}) == 1
