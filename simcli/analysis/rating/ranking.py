"""The order in which a rating's cards deserve a look."""

from __future__ import annotations

import pandas as pd


def surest_ends_out(rated: pd.DataFrame) -> pd.DataFrame:
    """From surely strong to surely weak, by the end of each interval that faces 0.

    It is in margins, or the few cards that are always in play would fill both ends.
    """
    keys = pd.DataFrame(
        {"sure": rated["low"].clip(lower=0) + rated["high"].clip(upper=0), "worth": rated["worth"]}
    )
    keys = keys.div(rated["margin"], axis=0)
    return rated.loc[keys.sort_values(["sure", "worth"], ascending=False).index]
