"""The register of Apocalith's ability words."""

from __future__ import annotations

from simcli.games.apocalith.words import (
    actions,
    changes,
    conditions,
    hands,
    moving,
    piles,
    quantities,
    reserves,
    selectors,
    units,
)
from simcli.games.apocalith.words.triggers import KEYWORDS, TRIGGERS
from simcli.kernel.core import sums
from simcli.kernel.core import words as shared
from simcli.kernel.lexicon import Lexicon

LEXICON = Lexicon(
    [
        *(reserves, piles, hands, actions, moving, units, changes, conditions, quantities, selectors, sums),
        *(
            shared.PutCounters,
            shared.RemoveCounters,
            shared.CountersOn,
            shared.YouDo,
            shared.YouDoNot,
            shared.TheX,
        ),
    ],
    has_control=True,
    has_where=True,
    has_computed_bounds=True,
    has_called=True,
    bounded_stats=selectors.BOUNDED_STATS,
    keywords=[head.word for head in KEYWORDS],
    triggers=[head.word for head in TRIGGERS],
    moments=changes.MOMENTS,
    delays=changes.DELAYS,
    picks=selectors.PICKS,
    nouns=selectors.NOUNS,
    pronouns=selectors.PRONOUNS,
)
