"""Chaotic's ability words."""

from __future__ import annotations

from typing import Final

from simcli.games.chaotic.words import (
    adjectives,
    aiming,
    changes,
    conditions,
    damage,
    field,
    keywords,
    permissions,
    piles,
    quantities,
    reading,
    selectors,
    strikes,
    triggers,
)
from simcli.kernel.core import sums
from simcli.kernel.core import words as shared
from simcli.kernel.lexicon import Lexicon

LEXICON: Final = Lexicon(
    [
        damage,
        changes,
        permissions,
        field,
        piles,
        aiming,
        reading,
        strikes,
        conditions,
        quantities,
        adjectives,
        shared,
        sums,
    ],
    has_control=True,
    has_where=True,
    bounded_stats=tuple(selectors.BOUNDED_STATS),
    keywords=keywords.KEYWORDS,
    triggers=[word for _, word in triggers.TRIGGERS],
    conditions=conditions.PLACES,
    moments=triggers.MOMENTS,
    delays=triggers.DELAYS,
    picks=selectors.PICKS,
    nouns=selectors.NOUNS,
    pronouns=selectors.PRONOUNS,
)
