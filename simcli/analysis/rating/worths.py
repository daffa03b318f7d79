"""What a copy of each card adds in random decks, against an average card that could take its place."""

from __future__ import annotations

import math
from random import Random

import numpy as np
from scipy.sparse import csr_array, hstack

from simcli.analysis.rating.archetypes import Archetypes
from simcli.analysis.rating.bouts import Bouts, Floats
from simcli.analysis.rating.catalogue import Catalogue, copies_to_try, with_card
from simcli.analysis.rating.figures import UNKNOWN, Figure
from simcli.analysis.rating.regression import Fit, differences, fit
from simcli.inputs.scenario import Targets
from simcli.kernel.cards import Deck

# In a zone with fewer places, so many peers are each tried in a card's place, in so many decks.
FEW_PLACES, MOST_TRIED_PEERS, TRIED_DECKS = 4, 40, 5
# Under a budget, a peer's share is multiplied by this for each point between its cost and the card's.
FARTHER_COST = 0.4
LEAST_HOLDERS = 4
# A card is fair if it is surely within so many margins. So one that is near the margin can have a verdict.
FAIR_MARGINS = 2


class Worths:
    """Arrays are by the catalogue's columns. Each row of `peers` has the shares of that card's stand-ins."""

    def __init__(self, catalogue: Catalogue, bouts: Bouts) -> None:
        self.catalogue, self.bouts = catalogue, bouts
        self.copies = catalogue.copies(bouts.decks)
        self.archetypes = Archetypes(self.copies)
        self.fit = self.fitted_to(self.copies, bouts)
        self.effects = self.fit.effects[: len(catalogue.names)]
        self._by_card = self.copies.tocsc()
        self.decks_holding = np.diff(self._by_card.indptr)
        most = self.copies.max(axis=0).toarray().ravel().astype(int).tolist()
        self.most_copies: dict[str, int] = dict(zip(catalogue.names, most, strict=True))
        self.places = {
            zone: sum(len(deck.zones[zone]) for deck in bouts.decks) / len(bouts.decks)
            for zone in catalogue.by_zone
        }
        self._charges = np.array([catalogue.charge.get(name, 0) for name in catalogue.names], float)
        self.peers = self._peers()
        self._budget_slopes = {kind: self._budget_slope(kind) for kind in catalogue.budgets}
        self.figures = self.figures_by(self.fit, self.decks_holding)

    def fitted_to(self, copies: csr_array, bouts: Bouts) -> Fit:
        return fit(differences(csr_array(hstack([copies, self.archetypes.terms(copies)]))), bouts)

    def holders(self, card: str) -> list[int]:
        """The places, in `bouts.decks`, of the decks that hold it."""
        column = self.catalogue.column[card]
        found: list[int] = self._by_card.indices[slice(*self._by_card.indptr[column : column + 2])].tolist()
        return found

    def full_copies(self, card: str) -> int:
        """Those at which a pair is reported: two, unless its zone is small or no deck had so many."""
        usual = copies_to_try(self.bouts.decks[0], self.catalogue.zone_of[card])
        return max(1, min(usual, self.most_copies[card]))

    def effect(self, card: str) -> float:
        return float(self.effects[self.catalogue.column[card]])

    def margin(self, card: str) -> float:
        """With all of its zone off by this much, either way, a usual deck would just miss its target."""
        low, high = self.catalogue.scenario.targets.deck_win_rate or Targets().deck_win_rate or (0, 1)
        return (high - low) / 2 / math.sqrt(max(self.places[self.catalogue.zone_of[card]], 1))

    def figures_by(self, fitted: Fit, decks_holding: np.ndarray) -> dict[str, Figure]:
        names = self.catalogue.names
        contrasts = np.eye(len(names))
        for column, name in enumerate(names):
            contrasts[column] -= self.baseline(name)
        is_rated = (decks_holding >= LEAST_HOLDERS) & self.peers.any(axis=1)
        figures = zip(names, fitted.figures(contrasts), is_rated, strict=True)
        return {name: figure if rated else UNKNOWN for name, figure, rated in figures}

    def stand_ins(self, card: str, cost: int | None = None) -> Floats:
        """The share of each card in those that could take this one's place, if it had this cost."""
        shares: Floats = self.peers[self.catalogue.column[card]]
        if card not in self.catalogue.charge or not shares.any():
            return shares
        apart = np.abs(self._charges - (self.catalogue.charge[card] if cost is None else cost))
        near: Floats = shares * FARTHER_COST ** (apart - apart[shares > 0].min()).clip(0)
        return near / float(near.sum())

    def baseline(self, card: str, cost: int | None = None) -> Floats:
        """Weights on the effects that make an average card. Under a budget, one of just the same cost."""
        shares = self.stand_ins(card, cost)
        if card not in self.catalogue.charge:
            return shares
        short = (self.catalogue.charge[card] if cost is None else cost) - float(shares @ self._charges)
        return shares + short * self._budget_slopes[self.catalogue.scenario.pool[card].type]

    def budget_point(self, kind: str) -> Figure:
        """What a point of a deck's budget buys among cards of this type."""
        return self.fit.figures(self._budget_slopes[kind][None, :])[0]

    def _budget_slope(self, kind: str) -> Floats:
        pool = self.catalogue.scenario.pool
        is_own = np.array([pool[name].type == kind for name in self.catalogue.names])
        is_own &= self.decks_holding >= LEAST_HOLDERS
        spread: Floats = is_own * (self._charges - self._charges[is_own].sum() / max(is_own.sum(), 1))
        return spread / (float(spread @ spread) or 1.0)

    def _peers(self) -> Floats:
        """In a large zone, the other cards of the decks that hold it: so a faction's card meets its own."""
        catalogue = self.catalogue
        together = ((self.copies > 0).T @ self.copies).toarray()
        peers = np.zeros_like(together)
        for zone, names in catalogue.by_zone.items():
            held = [name for name in names if self.decks_holding[catalogue.column[name]] >= LEAST_HOLDERS]
            columns = [catalogue.column[name] for name in held]
            square = np.ix_(columns, columns)
            if self.places[zone] >= FEW_PLACES:
                peers[square] = together[square]
            elif held:
                peers[square] = [self._legal_shares(name, held) for name in held]
                peers[square] *= self.decks_holding[columns]
        np.fill_diagonal(peers, 0)
        shares: Floats = peers / peers.sum(axis=1, keepdims=True).clip(1e-9)
        return shares

    def _legal_shares(self, card: str, held: list[str]) -> list[float]:
        """How often each may stand in its place. If none may, all count: other changes could admit them."""
        catalogue, zone = self.catalogue, self.catalogue.zone_of[card]
        decks = [self.bouts.decks[place] for place in self.holders(card)[: 4 * TRIED_DECKS]]
        before = [catalogue.faults(deck) for deck in decks]

        def fits(deck: Deck, faults: float, peer: str) -> bool:
            return catalogue.is_within(with_card(deck, zone, deck.zones[zone].index(card), peer), faults)

        def share(peer: str) -> float:
            others = [each for each in zip(decks, before, strict=True) if peer not in each[0].zones[zone]]
            return sum(fits(*each, peer) for each in others[:TRIED_DECKS]) / TRIED_DECKS

        tried = set(Random(0).sample(held, min(len(held), MOST_TRIED_PEERS)))
        shares = [share(peer) if peer in tried else 0.0 for peer in held]
        return shares if any(shares) else [1.0] * len(held)
